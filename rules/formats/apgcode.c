// A file that holds one object's code and nothing else. It is only read. A code that is given in
// the place of a file's name is read as such a file.
#include "rules/census/apgcode.h"
#include "rules/formats/format.h"

static bool next_filled_line(Source *source, Text *line) {
    while (source_line(source, line))
        if ((*line = text_trim(*line)).length > 0)
            return true;
    return false;
}

// With anything after it, the line is the title of a list.
static bool recognise_code(Source *source) {
    Text line;
    return next_filled_line(source, &line) && code_is_meant(line) &&
           !next_filled_line(source, &line);
}

// Like any pattern of two states, one bit plane goes with any laws. More are the player's own.
static bool add_cells(Pattern *pattern, const Cells *cells, unsigned bit_planes,
                      const Place *where) {
    if (bit_planes > 1)
        pattern_note_numbered(pattern);
    for (const Cell *cell = cells->items; cell < cells->items + cells->count; cell++)
        if (!pattern_add(pattern, cell->at, 1, cell->state, 1, where))
            return false;
    return true;
}

static bool read_code(Source *source, Pattern *pattern) {
    Text line;
    Cells cells = {0};
    unsigned bit_planes = 0;
    if (!next_filled_line(source, &line))
        line = source->place.text;
    const bool read = code_parse(line, pattern->fallback, &source->place, &cells, &bit_planes) &&
                      add_cells(pattern, &cells, bit_planes, &source->place);
    cells_free(&cells);
    return read;
}

const Format CODE_FORMAT = {.read = read_code, .recognise = recognise_code, .lawless = true};
