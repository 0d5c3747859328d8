// The two formats that start with "#Life". Version 1.05 has blocks of "." and "*", each after
// "#P x y", and is only read. Version 1.06 has "x y" for each counter.
#include <inttypes.h>

#include "rules/formats/format.h"

static bool declares(Text line, const char *version) {
    return text_eat(&line, "#Life") && text_is(text_word(&line), version);
}

static Claim detect_life_105(Text line) {
    if (declares(line, "1.05") || declares(line, ""))
        return CLAIM_DECLARED;
    return is_block_line(line) ? CLAIM_HINTED : CLAIM_NONE;
}

static Claim detect_life_106(Text line) {
    return declares(line, "1.06") ? CLAIM_DECLARED : CLAIM_NONE;
}

// An empty line is not a row here.
static bool read_life_105(Source *source, Pattern *pattern) {
    Rows rows = {.indent = -1};
    bool read = true;
    for (Text line; read && source_line(source, &line);) {
        line = text_trim(line);
        if (is_block_line(line) && text_eat(&line, "#P")) {
            rows = (Rows){.indent = -1};
            if (line.length)
                read = point_parse(line, &source->place, &rows.at);
        } else if (is_comment_line(line)) {
            read = comment_read(pattern, line, &source->place);
        } else if (line.length) {
            read = pattern_add_row(pattern, &rows, line, &source->place);
        }
    }
    return read && !source->failed;
}

static bool read_life_106(Source *source, Pattern *pattern) {
    Point counter;
    bool read = true;
    for (Text line; read && source_line(source, &line);) {
        line = text_trim(line);
        if (is_comment_line(line))
            read = comment_read(pattern, line, &source->place);
        else if (line.length)
            read = point_parse(line, &source->place, &counter) &&
                   pattern_add(pattern, counter, 1, 1, 1, &source->place);
    }
    return read && !source->failed;
}

static void write_life_106(Output *out, const Saving *saving) {
    const Board *board = saving->world->board;
    const Box box = board_bounds(board);
    const Point origin = top_left_of(board_size(board));
    output_string(out, "#Life 1.06\n");
    saving_write_rule(out, saving, "#R ", "#D ");
    notes_write(out, saving->notes, (NoteStyle){.prefixes = {"#D Name: ", "#D Author: ", "#D "}});
    for (Span span = {0}; output_next_span(out, board, range_of(box), &span);)
        for (int64_t i = 0; i < span.length; i++)
            output_format(out, "%" PRId64 " %" PRId64 "\n", origin.column + span.start.column + i,
                          origin.row + span.start.row);
}

const Format LIFE_105_FORMAT = {.detect = detect_life_105, .read = read_life_105};
const Format LIFE_106_FORMAT = {"life106",     {".lif", ".life"}, detect_life_106,
                                read_life_106, write_life_106,    .holds = HOLDS_COUNTERS};
