// A board as the teletype prints it: a line a row, a character a square.
#include <inttypes.h>

#include "rules/views/view.h"

enum { BATCH_BYTES = 1 << 16, PIECE_SQUARES = 1 << 12 };

// Writes `rows` rows from `first` on. They are gathered and written together, since one write a
// line is slow for narrow boards.
static void write_rows(const Board *board, const Palette *palette, int64_t first, int64_t rows,
                       bool wide, FILE *out) {
    char batch[BATCH_BYTES + 2 * PIECE_SQUARES + RENDER_SPARE];
    size_t length = 0;
    const int64_t columns = board_size(board).columns;
    for (Point at = {first, 0}; at.row < first + rows; at = (Point){at.row + 1, 0}) {
        for (; at.column < columns; at.column += PIECE_SQUARES) {
            if (length >= BATCH_BYTES) {
                if (fwrite(batch, 1, length, out) < length)
                    return;
                length = 0;
            }
            const size_t squares = (size_t)MIN(columns - at.column, PIECE_SQUARES);
            board_render(board, palette, at, squares, batch + length);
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

static bool print_picture(void *palette, Page *page, Generation generation) {
    const Phrase heading = picture_heading(generation);
    const Size size = board_size(generation.world->board);
    if (!page_reserve(page, strlen(heading.text) + 2 + picture_bytes(size, page->wide)))
        return false;
    fputs(heading.text, page->out);
    putc('\n', page->out);
    write_rows(generation.world->board, palette, 0, size.rows, page->wide, page->out);
    putc('\n', page->out);
    return true;
}

const View HEADING_VIEW = {.generation = print_heading};
const View PICTURE_VIEW = {sizeof(Palette), begin_pictures, print_picture, .animated = true};

// ---- With numbers

// One line, so that a teletype's page and a prompt still fit a screen. Each number ends above its
// column: all of them while they have one digit, and otherwise every fifth that there is room for.
static void write_ruler(int64_t columns, bool wide, int margin, FILE *out) {
    int written = -margin;
    for (int64_t column = 1; column <= columns; column++) {
        const int room = (int)picture_width(column, wide) - written;
        if (columns < 10 || column == 1 || (column % 5 == 0 && room > digits_of((uint64_t)column)))
            written += fprintf(out, "%*" PRId64, room, column);
    }
    putc('\n', out);
}

void picture_write_numbered(const World *world, bool wide, FILE *out) {
    const Size size = board_size(world->board);
    const int digits = digits_of((uint64_t)size.rows);
    Palette palette;
    begin_pictures(&palette, NULL, world);
    write_ruler(size.columns, wide, digits + 1, out);
    for (int64_t row = 0; row < size.rows && !ferror(out); row++) {
        fprintf(out, "%*" PRId64 " ", digits, row + 1);
        write_rows(world->board, &palette, row, 1, wide, out);
    }
}

// The numbers take up to eight characters, and one line.
uint64_t picture_numbered_bytes(Size size, bool wide) {
    return picture_bytes((Size){size.rows + 1, size.columns + 8}, wide);
}
