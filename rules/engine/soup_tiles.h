// How the soup grid is stored, for it and its kernel.
//
// It is cut into stripes of 24 columns, and bands of 4 rows. A row of a stripe is a word, with an
// empty margin of 4 squares on either side. A stripe has its words in four sets: word n of set k is
// row k of band n. A fifth set has the population of each band. A soup tile is 64 bands of one
// stripe, so that any of its bands can be the bits of a word.
#ifndef LIFE_SOUP_TILES_H
#define LIFE_SOUP_TILES_H

#include "rules/base/basics.h"

enum { SOUP_BAND = 4, SOUP_STRIPE = 24, SOUP_MARGIN = 4 }; // in squares
enum { SOUP_STRIPES = WORD_BITS, SOUP_TILE_ROWS = 7, SOUP_BANDS = SOUP_TILE_ROWS * WORD_BITS };
enum { POPULATION_SET = SOUP_BAND, SOUP_SETS };

// A job is copied as so many words of each set: its bands, and one above and below.
enum { JOB_WORDS = 16, JOB_BANDS = JOB_WORDS - 2 };
enum { MOST_SOUP_JOBS = SOUP_STRIPES * SOUP_TILE_ROWS * (WORD_BITS / JOB_BANDS + 1) };

// The words in a set of the grid, and of the strip. Both are an odd number of cache lines, so that
// the sets do not compete for a few.
enum { SET_WORDS = SOUP_BANDS + JOB_WORDS, STRIP_WORDS = (MOST_SOUP_JOBS + 1) * JOB_WORDS };
enum { STRIPE_WORDS = SOUP_SETS * SET_WORDS };

// Some of the bands of each stripe.
typedef struct {
    uint64_t stripes[SOUP_TILE_ROWS]; // the tiles of each row that have any
    uint64_t bands[SOUP_TILE_ROWS][SOUP_STRIPES];
} SoupBands;

// Neighbouring bands of one tile, which are stepped together.
typedef struct {
    size_t row;
    size_t stripe;
    size_t first; // band of the tile
    size_t count;
    uint64_t changed; // of the tile's bands
    uint32_t gain;    // in population, modulo 2^32
} SoupJob;

typedef struct {
    uint32_t *words;
    uint32_t *strip;     // room for the kernel: five sets, in which it lays the jobs end to end
    uint64_t *workspace; // for a circuit
    uint32_t population;
    uint64_t rows;    // of tiles, that have ever been awake
    SoupBands filled; // its stripes include all that have been stepped
    SoupBands awake;
    size_t job_count; // of the last step
    SoupJob jobs[MOST_SOUP_JOBS];
} SoupTiles;

// The word of a tile's first band, in set 0.
static inline uint32_t *soup_tile_words(const SoupTiles *tiles, size_t row, size_t stripe) {
    return tiles->words + stripe * STRIPE_WORDS + row * WORD_BITS;
}

static inline uint64_t bits_widened(uint64_t bits) {
    return bits << 1 | bits | bits >> 1;
}

// The bands of a tile that have changed: within a margin of its left side, anywhere, and on the
// right. Each can reach one of three tiles that lie side by side.
typedef struct {
    uint64_t bands[3];
} SoupChange;

static ALWAYS_INLINE void soup_bands_add(SoupBands *set, size_t row, size_t stripe,
                                         SoupChange added) {
    uint64_t stripes = 0;
    UNROLLED
    for (unsigned i = 0; i < 3; i++) {
        set->bands[row][stripe - 1 + i] |= added.bands[i];
        stripes |= (uint64_t)(added.bands[i] != 0) << i;
    }
    set->stripes[row] |= stripes << (stripe - 1);
}

// Wakes the bands that a change to a tile can reach in one step.
static ALWAYS_INLINE void soup_tiles_wake(SoupTiles *tiles, size_t row, size_t stripe,
                                          SoupChange change) {
    enum { LAST = WORD_BITS - 1 };
    const uint64_t *const bands = change.bands;
    soup_bands_add(
        &tiles->awake, row, stripe,
        (SoupChange){{bits_widened(bands[0]), bits_widened(bands[1]), bits_widened(bands[2])}});
    if (!(bands[1] << LAST | bands[1] >> LAST))
        return;
    soup_bands_add(&tiles->awake, row - 1, stripe,
                   (SoupChange){{bands[0] << LAST, bands[1] << LAST, bands[2] << LAST}});
    soup_bands_add(&tiles->awake, row + 1, stripe,
                   (SoupChange){{bands[0] >> LAST, bands[1] >> LAST, bands[2] >> LAST}});
    tiles->rows |= ((bands[1] & 1) | bands[1] >> LAST << 2) << (row - 1);
}

#endif
