// Pictures of a board as the teletype prints them, a line a row and a character a square: one below
// another, with numbered rows and columns, or side by side.
#include <inttypes.h>

#include "rules/views/view.h"

// Larger batches would mean fewer writes, and more stack.
enum { BATCH_BYTES = 1 << 16, PIECE_SQUARES = 1 << 12 };

enum { GAP = 2 }; // between pictures side by side

bool page_reserve(Page *page, uint64_t bytes) {
    page->counted += page->limited ? bytes : 0;
    page->refused = page->counted > PRINTOUT_LIMIT;
    if (!page->refused)
        return true;
    return fail(page->where, NULL,
                "the printout would pass its limit of %d MiB: to go on without one, give "
                "\"--generations forever\"",
                PRINTOUT_LIMIT_MIB);
}

bool page_show_window(void *state, Page *page, Generation generation, WindowShower *show) {
    Window window;
    const bool shown =
        window_open(&window, generation.world, page->viewport, TELETYPE_PAGE, page->where) &&
        show(state, page, generation, &window);
    window_close(&window);
    return shown;
}

// ---- Rows

int64_t picture_width(int64_t columns, bool wide, int64_t pictures) {
    return pictures * ((wide ? 2 * columns - 1 : columns) + GAP) - GAP;
}

static uint64_t picture_bytes(Size size, bool wide) {
    return (uint64_t)((picture_width(size.columns, wide, 1) + 1) * size.rows);
}

static void use_symbols(Palette *palette, const World *world) {
    palette_init(palette, world->board, law_symbols(world->law), law_states(world->law));
}

// Writes `rows` rows from `first` on. They are gathered and written together, since one write a
// line is slow for narrow boards.
static void write_rows(Window *window, const Palette *palette, int64_t first, int64_t rows,
                       bool wide, FILE *out) {
    char batch[BATCH_BYTES + 2 * PIECE_SQUARES + RENDER_SPARE];
    size_t length = 0;
    const int64_t columns = window->size.columns;
    for (Point at = {first, 0}; at.row < first + rows; at = (Point){at.row + 1, 0}) {
        for (; at.column < columns; at.column += PIECE_SQUARES) {
            if (length >= BATCH_BYTES) {
                if (fwrite(batch, 1, length, out) < length)
                    return;
                length = 0;
            }
            const size_t squares = (size_t)MIN(columns - at.column, PIECE_SQUARES);
            window_render(window, palette, at, squares, batch + length);
            for (size_t i = squares; wide && i-- > 0;) {
                batch[length + 2 * i] = batch[length + i];
                batch[length + 2 * i + 1] = ' ';
            }
            length += wide ? 2 * squares : squares;
        }
        length -= wide; // the last square has no space after it
        batch[length++] = '\n';
    }
    fwrite(batch, 1, length, out);
}

// ---- One below another

Phrase heading_text(uint64_t generation, Population population) {
    return phrase("GENERATION %" PRIu64 "  POPULATION %s", generation,
                  population_text(population).text);
}

Phrase picture_heading(Generation generation) {
    return heading_text(generation.number, board_population(generation.world->board));
}

static bool print_heading(void *state, Page *page, Generation generation) {
    (void)state;
    fprintf(page->out, "%s\n", picture_heading(generation).text);
    return true;
}

static void begin_pictures(void *palette, Page *page, Generation first) {
    (void)page;
    use_symbols(palette, first.world);
}

static bool print_window(void *palette, Page *page, Generation generation, Window *window) {
    const Phrase heading = picture_heading(generation);
    const Phrase rest = window_heading(window);
    if (!page_reserve(page, strlen(heading.text) + strlen(rest.text) + 2 +
                                picture_bytes(window->size, page->wide)))
        return false;
    fputs(heading.text, page->out);
    fputs(rest.text, page->out);
    putc('\n', page->out);
    write_rows(window, palette, 0, window->size.rows, page->wide, page->out);
    putc('\n', page->out);
    return true;
}

static bool print_picture(void *palette, Page *page, Generation generation) {
    return page_show_window(palette, page, generation, print_window);
}

const View HEADING_VIEW = {.generation = print_heading};
const View PICTURE_VIEW = {sizeof(Palette), begin_pictures, print_picture, .for_soups = true,
                           .pictures = true};

// ---- With numbers

static int width_of(int64_t number) {
    return (number < 0) + digits_of((uint64_t)(number < 0 ? -number : number));
}

// Writes the columns' numbers in one line, so that a teletype's page and a prompt still fit a
// screen. Each number ends above its column: all of them while they have one digit, and otherwise
// every fifth that there is room for.
static void write_ruler(const Window *window, bool wide, int margin, FILE *out) {
    const int64_t columns = window->size.columns;
    const bool all =
        window_column_number(window, 0) >= 0 && window_column_number(window, columns - 1) < 10;
    int64_t written = -margin;
    for (int64_t column = 0; column < columns; column++) {
        const int64_t number = window_column_number(window, column);
        const int room = (int)(picture_width(column + 1, wide, 1) - written);
        const bool fifth = (window->shift ? window->first.column + column : number) % 5 == 0;
        if (all || ((column == 0 || fifth) && room > width_of(number)))
            written += fprintf(out, "%*" PRId64, room, number);
    }
    putc('\n', out);
}

// Returns the width of the rows' numbers.
static int margin_of(const Window *window) {
    return MAX(width_of(window_row_number(window, 0)),
               width_of(window_row_number(window, window->size.rows - 1)));
}

bool picture_write_numbered(Window *window, bool wide, FILE *out, const Place *where) {
    const int margin = margin_of(window);
    Palette palette;
    use_symbols(&palette, window->world);
    if (!window->plain)
        fprintf(out, "%s\n", window_heading(window).text + strlen("  "));
    write_ruler(window, wide, margin + 1, out);
    for (int64_t row = 0; row < window->size.rows && !ferror(out); row++) {
        if (is_cancelled(where))
            return false;
        fprintf(out, "%*" PRId64 " ", margin, window_row_number(window, row));
        write_rows(window, &palette, row, 1, wide, out);
    }
    return true;
}

uint64_t picture_numbered_bytes(const Window *window, bool wide) {
    const Size size = {window->size.rows + 1, window->size.columns + margin_of(window) + 1};
    return picture_bytes(size, wide) + sizeof(Phrase);
}

// ---- Side by side, each under its number. Within one play, every picture has the same size.

// The pictures that wait for the rest of their row.
typedef struct {
    Palette palette; // first, for begin_pictures
    Size size;
    ARRAY_OF(Phrase) labels;
    ARRAY_OF(char) squares; // picture after picture
} Sheet;

// Writes one row of a picture, and returns its width.
static int write_squares(const char *squares, int64_t count, bool wide, FILE *out) {
    for (int64_t i = 0; i < count; i++) {
        if (wide && i > 0)
            putc(' ', out);
        putc(squares[i], out);
    }
    return (int)picture_width(count, wide, 1);
}

// Writes one row of all the pictures, or for -1 their labels. A picture that is narrower than its
// label takes the label's room.
static void write_line(const Sheet *sheet, int64_t row, const Page *page) {
    const Size size = sheet->size;
    const int width = (int)picture_width(size.columns, page->wide, 1);
    for (size_t i = 0; i < sheet->labels.count; i++) {
        const char *const label = sheet->labels.items[i].text;
        const int64_t line = (int64_t)i * size.rows + row;
        const int written = row < 0 ? fprintf(page->out, "%s", label)
                                    : write_squares(sheet->squares.items + line * size.columns,
                                                    size.columns, page->wide, page->out);
        if (i + 1 < sheet->labels.count)
            fprintf(page->out, "%*s", MAX(width, (int)strlen(label)) + GAP - written, "");
    }
    putc('\n', page->out);
}

static void write_sheet(Sheet *sheet, const Page *page) {
    if (sheet->labels.count == 0)
        return;
    for (int64_t row = -1; row < sheet->size.rows; row++)
        write_line(sheet, row, page);
    putc('\n', page->out);
    sheet->labels.count = sheet->squares.count = 0;
}

// Adds a picture to the row, and prints that if it is full. A label tells of the view too, if there
// is room.
static bool add_window(void *state, Page *page, Generation generation, Window *window) {
    Sheet *sheet = state;
    const Size size = sheet->size = window->size;
    const uint64_t squares = (uint64_t)(size.rows * size.columns);
    const int64_t width = picture_width(size.columns, page->wide, 1);
    Phrase label = phrase("%" PRIu64 "%s", generation.number, window_heading(window).text);
    if ((int64_t)strlen(label.text) > width)
        label = phrase("%" PRIu64, generation.number);
    const int64_t room = MAX(width, (int64_t)strlen(label.text)) + GAP;
    if (!page_reserve(page, (uint64_t)(room * (size.rows + 1))))
        return false;
    page->refused = sheet->squares.count + squares > PRINTOUT_LIMIT;
    if (page->refused)
        return fail(page->where, NULL,
                    "pictures side by side would pass their limit of %d MiB: give a larger scale",
                    PRINTOUT_LIMIT_MIB);
    if (!check_memory(array_reserve(&sheet->squares, (size_t)squares + RENDER_SPARE) &&
                          array_add(&sheet->labels, label),
                      page->where))
        return false;
    for (int64_t row = 0; row < size.rows; row++) {
        window_render(window, &sheet->palette, (Point){row, 0}, (size_t)size.columns,
                      sheet->squares.items + sheet->squares.count);
        sheet->squares.count += (size_t)size.columns;
    }
    if (sheet->labels.count == page->across)
        write_sheet(sheet, page);
    return true;
}

static bool add_picture(void *sheet, Page *page, Generation generation) {
    return page_show_window(sheet, page, generation, add_window);
}

static bool end_sheet(void *state, Page *page, Generation last) {
    (void)last;
    Sheet *sheet = state;
    write_sheet(sheet, page);
    array_free(&sheet->labels);
    array_free(&sheet->squares);
    return true;
}

const View ACROSS_VIEW = {sizeof(Sheet),    begin_pictures,   add_picture,
                          .end = end_sheet, .pictures = true, .side_by_side = true};
