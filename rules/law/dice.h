// The dice of a script's `chance`. Each statement throws its own for each square in each
// generation. A throw is a function of those and the seed, so any thread may make it, in any order
// and as often as it likes. As with random.h, no release may change what a seed gives.
//
// A throw is a fraction of 32 binary digits, and comes up if that is below the chance. The squares
// of a stripe of 64 columns draw on one SplitMix64 stream, in which each row has 32 words: one for
// each digit, with a bit for each square. random_throw reads only as many as it needs.
#ifndef LIFE_DICE_H
#define LIFE_DICE_H

#include "rules/base/random.h"

enum { THROW_DIGITS = 32 };

// The dice of all statements in one generation.
typedef struct {
    uint64_t seed;
    uint64_t generation;
} Dice;

// The die of one of them, in one stripe.
typedef struct {
    uint64_t stream;
    Chance chance;
} Die;

// Statements are numbered from 0, and stripe 0 starts at the board's first column.
static inline Die die_of(Dice dice, uint64_t statement, Chance chance, int64_t stripe) {
    uint64_t stream = bits_mix(dice.seed ^ GOLDEN_RATIO);
    const uint64_t keys[] = {dice.generation, statement, (uint64_t)stripe};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        stream = bits_mix(stream + (keys[i] + 1) * GOLDEN_RATIO);
    return (Die){stream, chance};
}

// Returns the place in the stream that comes before a row's first word.
static inline uint64_t die_place(Die die, int64_t row) {
    return die.stream + (uint64_t)row * THROW_DIGITS * GOLDEN_RATIO;
}

// Throws the die for the `wanted` squares of a row, and returns those for which it comes up.
static inline uint64_t die_throw(Die die, int64_t row, uint64_t wanted) {
    return random_throw(die_place(die, row), &(uint64_t){0}, die.chance, wanted);
}

#endif
