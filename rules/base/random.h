// Seeded random numbers (SplitMix64). A seed must give the same board on every machine and in
// every release, so neither the generator nor the way it is drawn on may change.
#ifndef LIFE_RANDOM_H
#define LIFE_RANDOM_H

#include "rules/base/report.h"

typedef struct {
    uint64_t seed;
    uint64_t draws;
} Random;

// A probability, in units of 2^-32.
typedef uint64_t Chance;
#define CHANCE_CERTAIN (UINT64_C(1) << 32)

// Reads a percentage, such as 30, 37.5 or 50%.
bool chance_parse(Text text, const Place *where, Chance *chance);

// Goes through percentages such as 10,20,30, where 5:95:5 stands for a first, a last and a step.
typedef struct {
    Text rest;
    uint64_t now; // these three are in millionths of a percent
    uint64_t last;
    uint64_t step;
    bool several; // whether they were written as more than one
} Densities;

// Checks them all, and stands at the first.
bool densities_parse(Text text, const Place *where, Densities *densities);

// Moves on to the next, unless there is none.
bool densities_next(Densities *densities);

// These give the present one. The text is a percentage, or empty unless there are several.
Chance densities_chance(const Densities *densities);
Phrase densities_text(const Densities *densities);

// Whether the text is a number from 0 to 1 or a percentage, such as 0.3, 1e-4 or 30%. Only 0 itself
// is rounded to 0.
bool probability_parse(Text text, Chance *chance);

// Spells a chance with the fewest digits that probability_parse reads it back from.
Phrase probability_text(Chance chance);

uint64_t random_next(Random *random);

// Draws a number from 0 to bound - 1.
uint32_t random_below(Random *random, uint32_t bound);

// Keeps each of the `wanted` bits with the given chance, drawing on a SplitMix64 stream. Each bit
// has a random fraction, and these are compared with the chance at once, from the highest binary
// digit down. A draw gives one digit of each, and decides half of those that are left. So about
// eight draws decide them all.
static inline uint64_t random_throw(uint64_t stream, uint64_t *draws, Chance chance,
                                    uint64_t wanted) {
    if (chance >= CHANCE_CERTAIN)
        return wanted;
    uint64_t below = 0;
    for (uint32_t digits = (uint32_t)chance; digits && wanted; digits <<= 1) {
        const uint64_t decided = wanted & bits_mix(stream + ++*draws * GOLDEN_RATIO);
        below |= digits >> 31 ? decided : 0;
        wanted ^= decided;
    }
    return below;
}

// Draws a word whose bits are each set with the given chance.
uint64_t random_bits(Random *random, Chance chance);

#endif
