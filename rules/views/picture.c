#include "rules/views/picture.h"

#include <inttypes.h>

enum { BATCH_BYTES = 1 << 16, PIECE_SQUARES = 1 << 12 };

// Lines are gathered here and written together, since one write a line is slow for narrow boards.
typedef struct {
    const Board *board;
    Palette palette;
    bool wide;
    FILE *out;
    size_t length;
    char bytes[BATCH_BYTES + 2 * PIECE_SQUARES + RENDER_SPARE];
} Batch;

static void batch_begin(Batch *batch, const World *world, bool wide, FILE *out) {
    batch->board = world->board;
    palette_init(&batch->palette, world->board, law_symbols(world->law), law_states(world->law));
    batch->wide = wide;
    batch->out = out;
    batch->length = 0;
}

// After an error nothing more is written, so that errno still tells the cause.
static void batch_flush(Batch *batch) {
    if (!ferror(batch->out))
        fwrite(batch->bytes, 1, batch->length, batch->out);
    batch->length = 0;
}

static void batch_add_row(Batch *batch, int64_t row, int64_t columns) {
    for (int64_t column = 0; column < columns; column += PIECE_SQUARES) {
        if (batch->length >= BATCH_BYTES)
            batch_flush(batch);
        char *const piece = batch->bytes + batch->length;
        const size_t squares = (size_t)MIN(columns - column, PIECE_SQUARES);
        board_render(batch->board, &batch->palette, (Point){row, column}, squares, piece);
        for (size_t i = squares; batch->wide && i-- > 0;) {
            piece[2 * i] = piece[i];
            piece[2 * i + 1] = ' ';
        }
        batch->length += batch->wide ? 2 * squares : squares;
    }
    batch->length -= batch->wide; // the last square has no space after it
    batch->bytes[batch->length++] = '\n';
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

static void begin_pictures(void *batch, Page *page, const World *world) {
    batch_begin(batch, world, page->wide, page->out);
}

static bool print_picture(void *batch, Page *page, Generation generation) {
    const Phrase heading = picture_heading(generation);
    const Size size = board_size(generation.world->board);
    if (!page_reserve(page, strlen(heading.text) + 2 + picture_bytes(size, page->wide)))
        return false;
    fputs(heading.text, page->out);
    putc('\n', page->out);
    for (int64_t row = 0; row < size.rows; row++)
        batch_add_row(batch, row, size.columns);
    batch_flush(batch);
    putc('\n', page->out);
    return true;
}

const View HEADING_VIEW = {.generation = print_heading};
const View PICTURE_VIEW = {sizeof(Batch), begin_pictures, print_picture, .animated = true};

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
    Batch batch;
    batch_begin(&batch, world, wide, out);
    write_ruler(size.columns, wide, digits + 1, out);
    for (int64_t row = 0; row < size.rows && !ferror(out); row++) {
        fprintf(out, "%*" PRId64 " ", digits, row + 1);
        batch_add_row(&batch, row, size.columns);
        batch_flush(&batch);
    }
}

// The numbers take up to eight characters, and one line.
uint64_t picture_numbered_bytes(Size size, bool wide) {
    return picture_bytes((Size){size.rows + 1, size.columns + 8}, wide);
}
