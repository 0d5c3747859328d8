// Sets of tiles. A board is cut into stripes 64 columns wide and bands 64 rows high, and where a
// stripe crosses a band is a tile. Going through a set costs in proportion to what is in it.
#ifndef LIFE_TILES_H
#define LIFE_TILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "rules/base/bits.h"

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

#endif
