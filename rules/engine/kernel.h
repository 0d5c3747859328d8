// The inner loops. They are written once, in kernel_body.h and the files that it includes, and
// compiled for each vector width. The widest that the processor has is chosen at run time.
#ifndef LIFE_KERNEL_H
#define LIFE_KERNEL_H

#include "rules/board/quadtree.h"
#include "rules/engine/compile.h"
#include "rules/engine/soup_tiles.h"

// Some rows of one stripe, and where their neighbours are. The edge is all in here: for a torus
// the pointers and row numbers lead to the opposite side, and otherwise to the board's margins.
typedef struct {
    const uint64_t *west; // the strip's first row in bit plane 0 of the stripe on its left,
    const uint64_t *centre;
    const uint64_t *east;
    size_t bit_plane_words;
    ptrdiff_t above; // the row above the strip, counted from the strip's first
    ptrdiff_t below;
    uint32_t rows;     // of at most 64 tiles
    unsigned west_bit; // the last square of a word of `west`
    unsigned last_bit; // the last square of a word of `centre`
    uint64_t *next;    // where the result goes, padded with zeros to whole vectors
    size_t next_bit_plane_words;
} Strip;

// Where a result differs from what it overwrote. Bit i of each stands for the i-th tile.
typedef struct {
    uint64_t anywhere;
    uint64_t north; // in the tile's first row
    uint64_t south;
    uint64_t west; // in its first column
    uint64_t east;
} Changes;

// ---- A tile of the plane has its bit planes one after another, and lies among eight others.

// The nine are numbered in reading order.
enum { AROUND = 9, SELF = 4 };

// Which word of a bit plane holds a row. For the laws that count, word 8k + n holds row 8n + k.
// Either way, the first and the last row are in their own places.
static inline unsigned row_place(const Program *program, unsigned row) {
    return program_counts(program) ? row % MAX_LANES * MAX_LANES + row / MAX_LANES : row;
}

// Which of the nine a change touches, given its columns: in the first row, in any, and in the last.
static inline unsigned touched_by(uint64_t first, uint64_t any, uint64_t last) {
    const uint64_t rows[] = {first, any, last};
    unsigned touched = 0;
    UNROLLED
    for (unsigned i = 0; i < 3; i++)
        touched |= (unsigned)((rows[i] & 1) | (uint64_t)(rows[i] != 0) << 1 |
                              rows[i] >> (WORD_BITS - 1) << 2)
                   << (3 * i);
    return touched;
}

typedef struct {
    uint64_t *around[AROUND]; // the words of the nine
    unsigned touched;         // by the difference between the result and what it overwrote
} TileJob;

typedef struct {
    uint16_t filled; // the squares that are not empty
    uint16_t common; // those of them that are filled in another generation too
} TileCounts;

// ---- The four leaves of a branch

typedef struct {
    const LeafPlane *leaves[QUARTERS];
    LeafPlane middle[MAX_BIT_PLANES]; // what it becomes
} LeafJob;

// ---- Squares under a wide law

// Words that lie in stripes and bit planes, by the first of them.
typedef struct {
    uint64_t *first;
    size_t stripe_words;
    size_t bit_plane_words;
} Words;

static inline uint64_t *words_at(Words words, unsigned bit_plane, ptrdiff_t stripe) {
    return words.first + bit_plane * words.bit_plane_words + stripe * (ptrdiff_t)words.stripe_words;
}

// Copies so many rows of one stripe.
static inline void words_copy(Words to, Words from, unsigned bit_planes, size_t rows) {
    for (unsigned plane = 0; plane < bit_planes; plane++)
        memcpy(words_at(to, plane, 0), words_at(from, plane, 0), rows * sizeof(uint64_t));
}

// Whole stripes of some rows, with squares to step. All that is within range of those lies around
// `now`. What becomes of the others does not matter.
typedef struct {
    Words now;
    Words next;
    uint32_t rows;
    uint32_t stripes;
    Range squares; // from the first word
} Area;

// Neighbouring rows or columns.
typedef struct {
    int64_t first;
    int64_t count;
} Lines;

static inline int64_t stripe_of(int64_t column) {
    return shifted_down(column, TILE_LEVEL);
}

// Returns the columns of a stripe that are in a range, as bits. There must be some.
static inline uint64_t stripe_within(int64_t stripe, Range range) {
    return bits_below((uint64_t)(range.last.column - stripe * WORD_BITS + 1)) &
           ~bits_below((uint64_t)MAX(range.first.column - stripe * WORD_BITS, 0));
}

// ---- The kernels

typedef struct Kernels {
    const char *name;
    // Steps a strip of a bounded board.
    void (*step)(const Program *program, const Strip *strip, uint64_t *workspace, Changes *changes);
    // Hashes one bit plane of a tile, given a random key for each row.
    uint64_t (*hash)(const uint64_t *tile, uint32_t rows, const uint64_t keys[TILE_ROWS]);
    // Steps each tile from its words at `from` to those at `to`. One of these is 0, and the other
    // is the words of a generation.
    void (*step_tiles)(const Program *program, TileJob *const *jobs, size_t count, size_t from,
                       size_t to, uint64_t *workspace);
    // Counts the words of one generation of a tile, given those of another.
    TileCounts (*count_tile)(const uint64_t *words, const uint64_t *other, unsigned bit_planes);
    // Moves one job or two on by at most 8 generations. The law must not be one that is looked up.
    void (*step_leaves)(const Program *program, LeafJob *jobs, size_t count, unsigned generations,
                        uint64_t *workspace);
    // Moves the bands that are awake on by SOUP_MARGIN generations.
    void (*step_soup)(const Program *program, SoupTiles *tiles);
    // Steps one bit plane of counters under Larger than Life, given the rows that have any, and
    // room for their sums. In the words that it writes, the other squares are empty.
    void (*step_range)(const RangeCode *code, const Area *area, Lines filled, uint16_t *sums);
    // Does die_throw for so many rows from `row` on, in place. It may spoil a vector after them.
    void (*throw_rows)(Die die, int64_t row, uint64_t *wanted, size_t count);
} Kernels;

extern const Kernels KERNELS_PORTABLE, KERNELS_AVX2, KERNELS_AVX512;

// Those that this processor can run, widest first; NULL past the last.
const Kernels *kernels_available(unsigned number);

#endif
