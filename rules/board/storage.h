// How a board is stored. Only rules/board/ and rules/engine/ may include this.
#ifndef LIFE_STORAGE_H
#define LIFE_STORAGE_H

#include "rules/board/survey.h"

// ---- Sets of tiles. A board is cut into stripes 64 columns wide and bands 64 rows high, and where
// a stripe crosses a band is a tile. Going through a set costs in proportion to what is in it.

enum { TILE_ROWS = 64 };

// One bit a tile, each stripe starting a new word; and, so that empty stretches can be jumped,
// a summary with one bit for each word that is not 0.
typedef struct {
    uint64_t *words;
    uint64_t *summary;
    uint32_t words_per_stripe;
    uint32_t summary_words;
} TileSet;

// Tiles below one another, all within one word of the set, so at most 64.
typedef struct {
    uint32_t stripe;
    uint32_t band;
    uint32_t count;
} TileRun;

bool tiles_init(TileSet *set, uint32_t stripes, uint32_t bands);
void tiles_free(TileSet *set);

static inline size_t tiles_word(const TileSet *set, uint32_t stripe, uint32_t band) {
    return (size_t)stripe * set->words_per_stripe + band / WORD_BITS;
}

// Adds the tile in band `band + i` for each bit i of `which`. They must lie within one word.
static inline void tiles_add(TileSet *set, uint32_t stripe, uint32_t band, uint64_t which) {
    const size_t word = tiles_word(set, stripe, band);
    set->words[word] |= which << (band % WORD_BITS);
    set->summary[word / WORD_BITS] |= (uint64_t)(which != 0) << (word % WORD_BITS);
}

static inline bool tiles_has(const TileSet *set, uint32_t stripe, uint32_t band) {
    return (set->words[tiles_word(set, stripe, band)] >> (band % WORD_BITS)) & 1;
}

void tiles_remove(TileSet *set, TileRun run);

// Moves `run` on to the next in the set; start from all zeros. The current run may be removed.
bool tiles_next(const TileSet *set, TileRun *run);

// ---- A board

// What a back end does. Each is the function of board.h that has its name.
typedef struct Board Board;
typedef struct {
    State (*get)(const Board *board, Point point);
    void (*paint)(Board *board, Point start, uint64_t squares, State state);
    bool (*next_span)(const Board *board, Range range, Span *span);
    bool (*next_patch)(const Board *board, Patch *patch);
    bool (*is_empty)(Board *board);
    Population (*population)(Board *board);
    Population (*population_in)(const Board *board, Range range);
    void (*count_states)(const Board *board, unsigned states, Population counts[STATE_LIMIT]);
    State (*least_state)(const Board *board, State least);
    Range (*range)(const Board *board);
    Point (*origin)(const Board *board);
    void (*survey)(const Board *board, Survey *survey); // its blocks have been emptied
    uint64_t (*bytes)(const Board *board);
    // Makes a board of the same kind, as board_converted and board_moved would together.
    Board *(*copy)(const Board *board, Size size, unsigned states, const State numbers[STATE_LIMIT],
                   Point shift, const Place *where);
    void (*free)(Board *board);
} BoardMethods;

// The most words in any kernel's vector, and the bit planes that the most states need.
enum { MAX_LANES = 8, MAX_BIT_PLANES = 7 };

static inline unsigned bit_planes_for(unsigned states) {
    return states > 2 ? bits_highest(states - 1) + 1 : 1;
}

// Bit plane p holds bit p of each square's state. On a bounded board a word holds 64 squares of one
// row, the leftmost in bit 0, and the words of a stripe lie together from top to bottom. So a tile
// is 512 bytes in a row, a vector of any width is a few rows of it, and a page of memory covers a
// compact patch.
//
// Whatever is off the board is 0 and stays so: the high bits of the last stripe, at least
// MAX_LANES words above and below each stripe, and one whole blank stripe after the last. A
// kernel reads these as the squares beyond the edge, so a twisted edge fills them for one step.
struct Board {
    const BoardMethods *methods;
    uint32_t rows;
    uint32_t columns;
    unsigned bit_planes;
    Range reach;
    bool failed; // whether some painting has been lost for want of memory

    struct Plane *plane; // has the squares of an endless board

    // These have those of a bounded one.
    uint32_t stripes;
    uint32_t bands;
    size_t stripe_words;    // from one stripe to the next
    size_t bit_plane_words; // from one bit plane to the next
    uint64_t *words;
    TileSet used; // every tile that is not empty, and perhaps some that are
};

// ---- The words of a bounded board

// Returns zeroed words that start on a vector's boundary, with MAX_LANES more before them; or NULL.
uint64_t *words_alloc(size_t count);
void words_free(uint64_t *words);

// Counts the filled squares of a tile whose bit planes lie one after another.
uint64_t words_population(const uint64_t *words, unsigned bit_planes);

// Adds how many of its squares have each state but the empty one.
void words_count_states(const uint64_t *words, unsigned bit_planes, Population counts[STATE_LIMIT]);

// Makes `*copy`, which is NULL or was made by an earlier call, the same as `board`.
bool board_copy(Board **copy, const Board *board, const Place *where);

// Compares two boards of one shape. It looks first at `witness`, which remembers a tile where they
// differed, and then at the `likely` tiles. So comparing a changing board with a fixed one, again
// and again, seldom goes further.
bool board_equals(const Board *a, const Board *b, const TileSet *likely, TileRun *witness);

// A word of bit plane 0. Those of the others follow at intervals of `bit_plane_words`.
static inline uint64_t *board_word(const Board *board, uint32_t stripe, ptrdiff_t row) {
    return board->words + stripe * board->stripe_words + row;
}

// The first word of a run of tiles, in one bit plane.
static inline uint64_t *board_tiles(const Board *board, TileRun run, unsigned bit_plane) {
    return board_word(board, run.stripe, (ptrdiff_t)run.band * TILE_ROWS) +
           bit_plane * board->bit_plane_words;
}

// The bits of a stripe's words that are on the board.
static inline uint64_t board_stripe_mask(const Board *board, uint32_t stripe) {
    return bits_below(board->columns - stripe * WORD_BITS);
}

static inline uint32_t board_rows_in(const Board *board, TileRun run) {
    return MIN(run.count * TILE_ROWS, board->rows - run.band * TILE_ROWS);
}

// Which squares of one word are not empty.
static inline uint64_t board_filled(const Board *board, uint32_t stripe, uint32_t row) {
    const uint64_t *word = board_word(board, stripe, row);
    uint64_t filled = word[0];
    for (unsigned bit_plane = 1; bit_plane < board->bit_planes; bit_plane++)
        filled |= word[bit_plane * board->bit_plane_words];
    return filled;
}

// Which squares of one word hold `state`.
uint64_t board_matching(const Board *board, uint32_t stripe, uint32_t row, State state);

// Takes from `which`, which must not be 0, some squares of one word that hold the same state.
uint64_t board_take_alike(const Board *board, uint32_t stripe, uint32_t row, uint64_t *which,
                          State *state);

#endif
