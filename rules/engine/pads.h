// How the dish is stored, for it and its kernel.
//
// A pad is 24 squares across, and is stepped with a margin all round. Each row of that is a word,
// and they lie in four sets of eight: word n of set k holds row 4n + k. As a pad is stored, its
// margin is empty.
#ifndef LIFE_PADS_H
#define LIFE_PADS_H

#include "rules/base/basics.h"

enum { PAD_SIDE = 24, PAD_MARGIN = 4, PAD_LANES = 8, PAD_WORDS = PAD_MARGIN * PAD_LANES };
enum { PAD_BITS = ((1 << PAD_SIDE) - 1) << PAD_MARGIN };

// In pads. With the stride, those above and below fall in other lines of the cache.
enum { DISH_SIDE = WORD_BITS, DISH_STRIDE = DISH_SIDE + 1, DISH_PADS = DISH_SIDE * DISH_STRIDE };

// From the first or last word of a set to the one that fills it, in the pad above or below.
enum { PAD_END_WORDS = DISH_STRIDE * PAD_WORDS - (PAD_LANES - 2) };

// A set of pads: a word for each row of them.
typedef struct {
    uint64_t used; // the rows that may have any
    uint64_t rows[DISH_SIDE];
} PadSet;

typedef struct {
    uint32_t *words;
    uint32_t population;
    uint32_t populations[DISH_PADS];
    PadSet filled;
    PadSet awake;
} Pads;

typedef struct {
    uint32_t row;
    uint32_t column;
    uint32_t changed; // bit 4n + b, for byte b of word n in any set
    uint32_t gain;    // in population, modulo 2^32
} PadJob;

static inline size_t pad_number(size_t row, size_t column) {
    return row * DISH_STRIDE + column;
}

static inline uint32_t *pad_words(const Pads *pads, size_t row, size_t column) {
    return pads->words + pad_number(row, column) * PAD_WORDS;
}

// Of three pads side by side, those that a change in these bytes of the middle one's words can
// reach. Only the squares of the first and the last byte are within a margin of the side.
static inline uint64_t pads_reached(uint32_t bytes) {
    static const uint8_t REACHED[] = {0, 3, 2, 3, 2, 3, 2, 3, 6, 7, 6, 7, 6, 7, 6, 7};
    return REACHED[bytes % COUNT_OF(REACHED)];
}

// Keeps all but the words, and the rows that the sets use, up to date with a change.
static ALWAYS_INLINE void pads_note(Pads *pads, PadJob *job, uint32_t population) {
    const PadJob done = *job;
    uint32_t *const counted = &pads->populations[pad_number(done.row, done.column)];
    const uint32_t before = *counted;
    uint64_t *const awake = &pads->awake.rows[done.row];
    uint32_t any = done.changed | done.changed >> 16;
    any |= any >> 8;
    awake[-1] |= pads_reached(done.changed >> 4) << (done.column - 1);
    awake[0] |= pads_reached(any | any >> 4) << (done.column - 1);
    awake[1] |= pads_reached(done.changed >> 4 * (PAD_LANES - 2)) << (done.column - 1);
    pads->filled.rows[done.row] ^= (uint64_t)(!population != !before) << done.column;
    pads->population += job->gain = population - before;
    *counted = population;
}

#endif
