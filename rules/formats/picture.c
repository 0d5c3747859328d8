#include "rules/formats/picture.h"

#include "rules/base/memory.h"

enum { BATCH_BYTES = 1 << 16, BYTE_BITS = 8 };

#define EVERY_BYTE UINT64_C(0x0101010101010101)

bool picture_init(Picture *picture, const World *world, bool wide, const Place *where) {
    picture->world = world;
    picture->wide = wide;
    for (unsigned bits = 0; bits < COUNT_OF(picture->spread); bits++) {
        uint8_t bytes[BYTE_BITS];
        for (unsigned i = 0; i < BYTE_BITS; i++)
            bytes[i] = (bits >> i) & 1;
        memcpy(&picture->spread[bits], bytes, sizeof bytes);
    }
    // A line is drawn in whole words before it is cut to length.
    const size_t longest = (size_t)picture_width(world->board.size, wide) + WORD_BITS + 1;
    picture->lines = memory_resize(NULL, BATCH_BYTES + longest);
    return picture->lines || fail_memory(where);
}

void picture_free(Picture *picture) {
    memory_free(picture->lines);
    picture->lines = NULL;
}

// With two symbols, arithmetic picks eight of them at once.
static void draw_two_states(const Picture *picture, uint64_t word, char *line) {
    const char *symbols = picture->world->law->symbols;
    const uint64_t fill = EVERY_BYTE * (uint8_t)symbols[0];
    const uint64_t change = (uint8_t)(symbols[0] ^ symbols[1]);
    UNROLLED
    for (unsigned bit = 0; bit < WORD_BITS; bit += BYTE_BITS) {
        const uint64_t eight = fill ^ (picture->spread[(uint8_t)(word >> bit)] * change);
        memcpy(line + bit, &eight, sizeof eight);
    }
}

static void draw_states(const Picture *picture, const uint64_t *word, char *restrict line) {
    const Board *board = &picture->world->board;
    const char *symbols = picture->world->law->symbols;
    uint64_t eights[WORD_BITS / BYTE_BITS] = {0};
    for (unsigned plane = 0; plane < board->planes; plane++, word += board->plane_words) {
        UNROLLED
        for (unsigned i = 0; i < COUNT_OF(eights); i++)
            eights[i] |= picture->spread[(uint8_t)(*word >> (i * BYTE_BITS))] << plane;
    }
    const State *states = (const State *)eights;
    UNROLLED
    for (unsigned i = 0; i < WORD_BITS; i++)
        line[i] = symbols[states[i]];
}

// Returns the length of the line, with its end.
static size_t draw_row(const Picture *picture, uint32_t row, char *line) {
    const Board *board = &picture->world->board;
    for (uint32_t stripe = 0; stripe < board->stripes; stripe++) {
        const uint64_t *word = board_word(board, stripe, row);
        if (board->planes == 1)
            draw_two_states(picture, *word, line + (size_t)stripe * WORD_BITS);
        else
            draw_states(picture, word, line + (size_t)stripe * WORD_BITS);
    }
    for (size_t column = board->size.columns - 1; picture->wide && column > 0; column--) {
        line[2 * column] = line[column];
        line[2 * column - 1] = ' ';
    }
    const size_t width = (size_t)picture_width(board->size, picture->wide);
    line[width] = '\n';
    return width + 1;
}

void picture_write(const Picture *picture, FILE *out) {
    const uint32_t rows = picture->world->board.size.rows;
    for (uint32_t row = 0; row < rows && !ferror(out);) {
        size_t length = 0;
        while (row < rows && length < BATCH_BYTES)
            length += draw_row(picture, row++, picture->lines + length);
        fwrite(picture->lines, 1, length, out);
    }
}

// One digit of the column numbers: every unit, and the higher digits of every tenth column.
static void write_ruler(const Picture *picture, int margin, uint32_t place, FILE *out) {
    const uint32_t stride = place == 1 ? 1 : 10;
    int skipped = margin;
    for (uint32_t column = 1; column <= picture->world->board.size.columns; column++) {
        if (column % stride == 0 && column >= place) {
            fprintf(out, "%*u", skipped + 1, column / place % 10);
            skipped = picture->wide;
        } else {
            skipped += 1 + picture->wide;
        }
    }
    putc('\n', out);
}

void picture_write_numbered(const Picture *picture, FILE *out) {
    const Size size = picture->world->board.size;
    const int digits = snprintf(NULL, 0, "%u", size.rows);
    for (uint32_t place = SIDE_LIMIT; place > 0; place /= 10)
        if (place <= size.columns)
            write_ruler(picture, digits + 1, place, out);
    for (uint32_t row = 0; row < size.rows && !ferror(out); row++) {
        fprintf(out, "%*u ", digits, row + 1);
        fwrite(picture->lines, 1, draw_row(picture, row, picture->lines), out);
    }
}
