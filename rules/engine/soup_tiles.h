// How the soup grid is stored, for it and its kernel.
//
// A soup tile is 24 squares across, and is stepped with a margin of 4 all round. Each row of that
// is a word, and they lie in four sets of eight: word n of set k holds row 4n + k. As a tile is
// stored, its margin is empty.
#ifndef LIFE_SOUP_TILES_H
#define LIFE_SOUP_TILES_H

#include "rules/base/basics.h"

enum {
    SOUP_TILE_SIDE = 24,
    SOUP_TILE_MARGIN = 4,
    SOUP_TILE_LANES = 8,
    SOUP_TILE_WORDS = SOUP_TILE_MARGIN * SOUP_TILE_LANES
};
enum { SOUP_TILE_BITS = ((1 << SOUP_TILE_SIDE) - 1) << SOUP_TILE_MARGIN };

// In tiles. With the stride, those above and below fall in other lines of the cache.
enum {
    SOUP_GRID_SIDE = WORD_BITS,
    SOUP_GRID_STRIDE = SOUP_GRID_SIDE + 1,
    SOUP_GRID_TILES = SOUP_GRID_SIDE * SOUP_GRID_STRIDE
};

// From the first or last word of a set to the one that fills it, in the tile above or below.
enum { SOUP_TILE_END_WORDS = SOUP_GRID_STRIDE * SOUP_TILE_WORDS - (SOUP_TILE_LANES - 2) };

// A set of tiles: a word for each row of them.
typedef struct {
    uint64_t used; // the rows that may have any
    uint64_t rows[SOUP_GRID_SIDE];
} SoupTileSet;

typedef struct {
    uint32_t *words;
    uint32_t population;
    uint32_t populations[SOUP_GRID_TILES];
    SoupTileSet filled;
    SoupTileSet awake;
} SoupTiles;

typedef struct {
    uint32_t row;
    uint32_t column;
    uint32_t changed; // bit 4n + b, for byte b of word n in any set
    uint32_t gain;    // in population, modulo 2^32
} SoupJob;

static inline size_t soup_tile_number(size_t row, size_t column) {
    return row * SOUP_GRID_STRIDE + column;
}

static inline uint32_t *soup_tile_words(const SoupTiles *tiles, size_t row, size_t column) {
    return tiles->words + soup_tile_number(row, column) * SOUP_TILE_WORDS;
}

// Of three tiles side by side, those that a change in these bytes of the middle one's words can
// reach. Only the squares of the first and the last byte are within a margin of the side.
static inline uint64_t soup_tiles_reached(uint32_t bytes) {
    static const uint8_t REACHED[] = {0, 3, 2, 3, 2, 3, 2, 3, 6, 7, 6, 7, 6, 7, 6, 7};
    return REACHED[bytes % COUNT_OF(REACHED)];
}

// Takes note of a change to a tile: wakes those that it reaches, and updates the populations. The
// words, and the rows that the sets use, are left to the caller.
static ALWAYS_INLINE void soup_tiles_note(SoupTiles *tiles, SoupJob *job, uint32_t population) {
    const SoupJob done = *job;
    uint32_t *const counted = &tiles->populations[soup_tile_number(done.row, done.column)];
    const uint32_t before = *counted;
    uint64_t *const awake = &tiles->awake.rows[done.row];
    uint32_t any = done.changed | done.changed >> 16;
    any |= any >> 8;
    awake[-1] |= soup_tiles_reached(done.changed >> 4) << (done.column - 1);
    awake[0] |= soup_tiles_reached(any | any >> 4) << (done.column - 1);
    awake[1] |= soup_tiles_reached(done.changed >> 4 * (SOUP_TILE_LANES - 2)) << (done.column - 1);
    tiles->filled.rows[done.row] ^= (uint64_t)(!population != !before) << done.column;
    tiles->population += job->gain = population - before;
    *counted = population;
}

#endif
