// Several generations side by side, each under its number. Within one play, every picture has the
// same size.
#include <inttypes.h>

#include "rules/views/view.h"

// Those that wait for the rest of their row.
typedef struct {
    Palette palette;
    Size size;
    size_t count;
    Phrase *labels;
    size_t label_capacity;
    char *squares; // picture after picture
    size_t square_capacity;
} Sheet;

static void begin_sheet(void *state, Page *page, const World *world) {
    (void)page;
    palette_init(&((Sheet *)state)->palette, world->board, law_symbols(world->law),
                 law_states(world->law));
}

static int write_squares(const char *squares, int64_t count, bool wide, FILE *out) {
    for (int64_t i = 0; i < count; i++) {
        if (wide && i > 0)
            putc(' ', out);
        putc(squares[i], out);
    }
    return (int)picture_width(count, wide);
}

// Row -1 has the labels. A picture that is narrower than its label takes the label's room.
static void write_line(const Sheet *sheet, int64_t row, const Page *page) {
    const Size size = sheet->size;
    const int width = (int)picture_width(size.columns, page->wide);
    for (size_t i = 0; i < sheet->count; i++) {
        const char *const label = sheet->labels[i].text;
        const int64_t line = (int64_t)i * size.rows + row;
        const int written = row < 0 ? fprintf(page->out, "%s", label)
                                    : write_squares(sheet->squares + line * size.columns,
                                                    size.columns, page->wide, page->out);
        if (i + 1 < sheet->count)
            fprintf(page->out, "%*s", MAX(width, (int)strlen(label)) + ACROSS_GAP - written, "");
    }
    putc('\n', page->out);
}

static void write_sheet(Sheet *sheet, const Page *page) {
    if (sheet->count == 0)
        return;
    for (int64_t row = -1; row < sheet->size.rows; row++)
        write_line(sheet, row, page);
    putc('\n', page->out);
    sheet->count = 0;
}

static bool make_room(Sheet *sheet, uint64_t squares, Page *page) {
    const uint64_t all = squares * (sheet->count + 1);
    page->refused = all > PRINTOUT_LIMIT;
    if (page->refused)
        return fail(page->where, NULL,
                    "pictures side by side would pass their limit of %d MiB: give a larger scale",
                    PRINTOUT_LIMIT_MIB);
    Phrase *labels =
        array_grow(sheet->labels, &sheet->label_capacity, sheet->count + 1, sizeof *labels);
    sheet->labels = labels ? labels : sheet->labels;
    char *grown =
        array_grow(sheet->squares, &sheet->square_capacity, (size_t)all + RENDER_SPARE, 1);
    sheet->squares = grown ? grown : sheet->squares;
    return check_memory(labels && grown, page->where);
}

// A label tells of the view too, if there is room.
static bool add_window(Sheet *sheet, Window *window, Page *page, uint64_t generation) {
    const Size size = sheet->size = window->size;
    const int64_t width = picture_width(size.columns, page->wide);
    Phrase label = phrase("%" PRIu64 "%s", generation, window_heading(window).text);
    if ((int64_t)strlen(label.text) > width)
        label = phrase("%" PRIu64, generation);
    const int64_t room = MAX(width, (int64_t)strlen(label.text)) + ACROSS_GAP;
    if (!page_reserve(page, (uint64_t)(room * (size.rows + 1))) ||
        !make_room(sheet, (uint64_t)(size.rows * size.columns), page))
        return false;
    char *out = sheet->squares + (int64_t)sheet->count * size.rows * size.columns;
    for (int64_t row = 0; row < size.rows; row++, out += size.columns)
        window_render(window, &sheet->palette, (Point){row, 0}, (size_t)size.columns, out);
    sheet->labels[sheet->count++] = label;
    if (sheet->count == page->across)
        write_sheet(sheet, page);
    return true;
}

static bool add_picture(void *sheet, Page *page, Generation generation) {
    Window window;
    const bool added =
        window_open(&window, generation.world, page->viewport, TELETYPE_PAGE, page->where) &&
        add_window(sheet, &window, page, generation.number);
    window_close(&window);
    return added;
}

static bool end_sheet(void *state, Page *page, const World *world, const Ending *ending) {
    (void)world;
    (void)ending;
    Sheet *sheet = state;
    write_sheet(sheet, page);
    memory_free(sheet->labels);
    memory_free(sheet->squares);
    return true;
}

const View ACROSS_VIEW = {sizeof(Sheet), begin_sheet, add_picture, .end = end_sheet,
                          .animated = true};
