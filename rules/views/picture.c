// A board as the teletype prints it: a line a row, a character a square.
#include <inttypes.h>

#include "rules/views/view.h"

enum { BATCH_BYTES = 1 << 16, PIECE_SQUARES = 1 << 12 };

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

static uint64_t picture_bytes(Size size, bool wide) {
    return (uint64_t)((picture_width(size.columns, wide) + 1) * size.rows);
}

// ---- The views

Phrase picture_heading(Generation generation) {
    return phrase("GENERATION %" PRIu64 "  POPULATION %s", generation.number,
                  population_text(board_population(generation.world->board)).text);
}

static bool print_heading(void *state, Page *page, Generation generation) {
    (void)state;
    fprintf(page->out, "%s\n", picture_heading(generation).text);
    return true;
}

static void begin_pictures(void *palette, Page *page, const World *world) {
    (void)page;
    palette_init(palette, world->board, law_symbols(world->law), law_states(world->law));
}

static bool print_window(Window *window, const Palette *palette, Page *page,
                         Generation generation) {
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
    Window window;
    const bool printed =
        window_open(&window, generation.world, page->viewport, TELETYPE_PAGE, page->where) &&
        print_window(&window, palette, page, generation);
    window_close(&window);
    return printed;
}

const View HEADING_VIEW = {.generation = print_heading};
const View PICTURE_VIEW = {sizeof(Palette), begin_pictures, print_picture, .animated = true};

// ---- With numbers

static int width_of(int64_t number) {
    return (number < 0) + digits_of((uint64_t)(number < 0 ? -number : number));
}

// One line, so that a teletype's page and a prompt still fit a screen. Each number ends above its
// column: all of them while they have one digit, and otherwise every fifth that there is room for.
static void write_ruler(const Window *window, bool wide, int margin, FILE *out) {
    const int64_t columns = window->size.columns;
    const bool all =
        window_column_number(window, 0) >= 0 && window_column_number(window, columns - 1) < 10;
    int64_t written = -margin;
    for (int64_t column = 0; column < columns; column++) {
        const int64_t number = window_column_number(window, column);
        const int room = (int)(picture_width(column + 1, wide) - written);
        const bool fifth = (window->shift ? window->first.column + column : number) % 5 == 0;
        if (all || ((column == 0 || fifth) && room > width_of(number)))
            written += fprintf(out, "%*" PRId64, room, number);
    }
    putc('\n', out);
}

static int margin_of(const Window *window) {
    return MAX(width_of(window_row_number(window, 0)),
               width_of(window_row_number(window, window->size.rows - 1)));
}

bool picture_write_numbered(Window *window, bool wide, FILE *out, const Place *where) {
    const int margin = margin_of(window);
    Palette palette;
    begin_pictures(&palette, NULL, window->world);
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

// The numbers take a margin, and one line.
uint64_t picture_numbered_bytes(const Window *window, bool wide) {
    const Size size = {window->size.rows + 1, window->size.columns + margin_of(window) + 1};
    return picture_bytes(size, wide) + sizeof(Phrase);
}
