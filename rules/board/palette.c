#include "rules/board/board.h"

#include "rules/board/storage.h"

enum { BYTE_BITS = 8, TABLED_PLANES = 2 };

// With few planes, an index of the table holds all the bits of several squares, a plane after a
// plane, and the entry has their bytes. With more, an entry only spreads one plane's bits into
// bytes.
void palette_init(Palette *palette, const Board *board, const char *bytes, unsigned states) {
    memset(palette->bytes, 0, sizeof palette->bytes);
    memcpy(palette->bytes, bytes, states);
    const bool tabled = board->bit_planes <= TABLED_PLANES;
    const unsigned squares = tabled ? BYTE_BITS / board->bit_planes : BYTE_BITS;
    for (unsigned byte = 0; byte < COUNT_OF(palette->table); byte++) {
        char entry[BYTE_BITS] = {0};
        for (unsigned i = 0; i < squares; i++) {
            const unsigned state = ((byte >> i) & 1) | ((byte >> (squares + i)) & 1) << 1;
            entry[i] = (char)(tabled ? palette->bytes[state] : (char)state);
        }
        memcpy(&palette->table[byte], entry, sizeof entry);
    }
}

static ALWAYS_INLINE void render_by_table(const Palette *palette, uint64_t low, uint64_t high,
                                          unsigned squares, char *out) {
    UNROLLED
    for (unsigned i = 0; i < WORD_BITS; i += squares, low >>= squares, high >>= squares) {
        const uint8_t byte = (uint8_t)((low & bits_below(squares)) | high << squares);
        memcpy(out + i, &palette->table[byte], squares);
    }
}

static void render_by_state(const Board *board, const Palette *palette, const uint64_t *word,
                            char *restrict out) {
    uint64_t eights[WORD_BITS / BYTE_BITS] = {0};
    for (unsigned plane = 0; plane < board->bit_planes; plane++, word += board->plane_words) {
        UNROLLED
        for (unsigned i = 0; i < COUNT_OF(eights); i++)
            eights[i] |= palette->table[(uint8_t)(*word >> (i * BYTE_BITS))] << plane;
    }
    const State *states = (const State *)eights;
    UNROLLED
    for (unsigned i = 0; i < WORD_BITS; i++)
        out[i] = palette->bytes[states[i]];
}

// Whole words are rendered, and then the squares left of `start` are dropped.
void board_render(const Board *board, const Palette *palette, Point start, size_t length,
                  char *out) {
    const size_t skipped = (uint32_t)start.column % WORD_BITS;
    const uint64_t *word =
        board_word(board, (uint32_t)start.column / WORD_BITS, (ptrdiff_t)start.row);
    const size_t stride = board->stripe_words;
    const unsigned bit_planes = board->bit_planes;
    for (char *at = out; at < out + skipped + length; at += WORD_BITS, word += stride) {
        if (bit_planes == 1)
            render_by_table(palette, *word, 0, BYTE_BITS, at);
        else if (bit_planes == TABLED_PLANES)
            render_by_table(palette, *word, word[board->plane_words], BYTE_BITS / TABLED_PLANES,
                            at);
        else
            render_by_state(board, palette, word, at);
    }
    if (skipped)
        memmove(out, out + skipped, length);
}
