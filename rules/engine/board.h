// A board: the state of every square, kept as bit planes.
#ifndef LIFE_BOARD_H
#define LIFE_BOARD_H

#include "rules/engine/size.h"
#include "rules/engine/tiles.h"
#include "rules/law/state.h"

// The most words in any kernel's vector, and the bit planes that the most states need.
enum { MAX_LANES = 8, MAX_PLANES = 7 };

static inline unsigned planes_for(unsigned states) {
    return states > 2 ? bits_highest(states - 1) + 1 : 1;
}

// Plane p holds bit p of each square's state. A word holds 64 squares of one row, the leftmost in
// bit 0, and the words of a stripe lie together from top to bottom. So a tile is 512 bytes in a
// row, a vector of any width is a few rows of it, and a page of memory covers a compact patch.
//
// Whatever is off the board is 0 and stays so: the high bits of the last stripe, at least
// MAX_LANES words above and below each stripe, and one whole blank stripe after the last. A
// kernel reads these as the empty squares beyond the edge.
typedef struct {
    Size size;
    unsigned planes;
    uint32_t stripes;
    uint32_t bands;
    size_t stripe_words; // from one stripe to the next
    size_t plane_words;  // from one plane to the next
    uint64_t *words;
    void *memory;
    TileSet used; // every tile that is not empty, and perhaps some that are
} Board;

// Zeroed words that start on a vector's boundary, or NULL. `memory` gets the block to free.
uint64_t *board_take_words(size_t count, void **memory);

// Makes an empty board. On failure it reports at `where`, and the board is all zeros.
bool board_init(Board *board, Size size, unsigned planes, const Place *where);
void board_free(Board *board);

// Makes `copy`, which is all zeros or was made by an earlier call, the same as `board`.
bool board_copy(Board *copy, const Board *board, const Place *where);

// Plane 0's word; the other planes follow at intervals of `plane_words`.
static inline uint64_t *board_word(const Board *board, uint32_t stripe, ptrdiff_t row) {
    return board->words + stripe * board->stripe_words + row;
}

// The first word of a run of tiles, in one plane.
static inline uint64_t *board_tiles(const Board *board, TileRun run, unsigned plane) {
    return board_word(board, run.stripe, (ptrdiff_t)run.band * TILE_ROWS) +
           plane * board->plane_words;
}

// The bits of a stripe's words that are on the board.
static inline uint64_t board_stripe_mask(const Board *board, uint32_t stripe) {
    return bits_below(board->size.columns - stripe * WORD_BITS);
}

static inline uint32_t board_rows_in(const Board *board, TileRun run) {
    return MIN(run.count * TILE_ROWS, board->size.rows - run.band * TILE_ROWS);
}

// Which squares of one word are not empty.
static inline uint64_t board_filled(const Board *board, uint32_t stripe, uint32_t row) {
    const uint64_t *word = board_word(board, stripe, row);
    uint64_t filled = word[0];
    for (unsigned plane = 1; plane < board->planes; plane++)
        filled |= word[plane * board->plane_words];
    return filled;
}

// Which squares of one word hold `state`.
uint64_t board_matching(const Board *board, uint32_t stripe, uint32_t row, State state);

State board_get(const Board *board, Square square);

// Takes from `which`, which must not be 0, some squares of one word that hold the same state.
uint64_t board_take_alike(const Board *board, uint32_t stripe, uint32_t row, uint64_t *which,
                          State *state);

// Gives `state` to the square i columns right of `start`, for each bit i of `which`.
void board_paint(Board *board, Square start, uint64_t which, State state);

// Gives `state` to `length` squares of a row.
void board_fill(Board *board, Square start, uint32_t length, State state);

#endif
