#include "rules/formats/picture.h"

#include "rules/base/memory.h"

enum { BATCH_BYTES = 1 << 16, BYTE_BITS = 8, TABLED_PLANES = 2 };

// With few planes, a byte holds all the bits of several squares, a plane after a plane, and the
// table has their symbols. With more, it only spreads the bits of one plane into bytes.
static void fill_table(Picture *picture) {
    const bool tabled = picture->world->board.planes <= TABLED_PLANES;
    const unsigned squares = tabled ? BYTE_BITS / picture->world->board.planes : BYTE_BITS;
    for (unsigned byte = 0; byte < COUNT_OF(picture->table); byte++) {
        char entry[BYTE_BITS] = {0};
        for (unsigned i = 0; i < squares; i++) {
            const unsigned state = ((byte >> i) & 1) | ((byte >> (squares + i)) & 1) << 1;
            entry[i] = (char)(tabled ? law_symbols(picture->world->law)[state] : (char)state);
        }
        memcpy(&picture->table[byte], entry, sizeof entry);
    }
}

bool picture_init(Picture *picture, const World *world, bool wide, const Place *where) {
    picture->world = world;
    picture->wide = wide;
    fill_table(picture);
    // A line is drawn in whole words before it is cut to length.
    const size_t longest = (size_t)picture_width(world->board.size, wide) + WORD_BITS + 1;
    picture->lines = memory_alloc(BATCH_BYTES + longest, 1);
    return picture->lines || fail_memory(where);
}

void picture_free(Picture *picture) {
    memory_free(picture->lines);
    picture->lines = NULL;
}

static ALWAYS_INLINE void draw_by_table(const Picture *picture, uint64_t low, uint64_t high,
                                        unsigned squares, char *line) {
    UNROLLED
    for (unsigned i = 0; i < WORD_BITS; i += squares, low >>= squares, high >>= squares) {
        const uint8_t byte = (uint8_t)((low & bits_below(squares)) | high << squares);
        memcpy(line + i, &picture->table[byte], squares);
    }
}

static void draw_states(const Picture *picture, const uint64_t *word, char *restrict line) {
    const Board *board = &picture->world->board;
    const char *symbols = law_symbols(picture->world->law);
    uint64_t eights[WORD_BITS / BYTE_BITS] = {0};
    for (unsigned plane = 0; plane < board->planes; plane++, word += board->plane_words) {
        UNROLLED
        for (unsigned i = 0; i < COUNT_OF(eights); i++)
            eights[i] |= picture->table[(uint8_t)(*word >> (i * BYTE_BITS))] << plane;
    }
    const State *states = (const State *)eights;
    UNROLLED
    for (unsigned i = 0; i < WORD_BITS; i++)
        line[i] = symbols[states[i]];
}

// Returns the length of the line, with its end.
static size_t draw_row(const Picture *picture, uint32_t row, char *line) {
    const Board *board = &picture->world->board;
    const uint64_t *word = board_word(board, 0, row);
    const size_t stride = board->stripe_words;
    const unsigned planes = board->planes;
    for (char *at = line, *end = line + board->size.columns; at < end;
         at += WORD_BITS, word += stride) {
        if (planes == 1)
            draw_by_table(picture, *word, 0, BYTE_BITS, at);
        else if (planes == TABLED_PLANES)
            draw_by_table(picture, *word, word[board->plane_words], BYTE_BITS / TABLED_PLANES, at);
        else
            draw_states(picture, word, at);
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

// One line, so that a teletype's page and a prompt still fit a screen. Each number ends above its
// column: all of them while they have one digit, and otherwise every fifth that there is room for.
static void write_ruler(const Picture *picture, int margin, FILE *out) {
    const uint32_t columns = picture->world->board.size.columns;
    int written = -margin;
    for (uint32_t column = 1; column <= columns; column++) {
        const int room = (int)picture_width((Size){1, column}, picture->wide) - written;
        if (columns < 10 || column == 1 || (column % 5 == 0 && room > digits_of(column)))
            written += fprintf(out, "%*u", room, column);
    }
    putc('\n', out);
}

void picture_write_numbered(const Picture *picture, FILE *out) {
    const Size size = picture->world->board.size;
    const int digits = digits_of(size.rows);
    write_ruler(picture, digits + 1, out);
    for (uint32_t row = 0; row < size.rows && !ferror(out); row++) {
        fprintf(out, "%*u ", digits, row + 1);
        fwrite(picture->lines, 1, draw_row(picture, row, picture->lines), out);
    }
}
