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

uint64_t random_next(Random *random);

// Draws a number from 0 to bound - 1.
uint32_t random_below(Random *random, uint32_t bound);

// Draws a word whose bits are each set with the given chance.
uint64_t random_bits(Random *random, Chance chance);

#endif
