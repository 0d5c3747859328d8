// Tells from its populations that a game seems to grow for ever. The test is made when the
// generation n is a power of two from 1,024 up, and looks back to n/2.
#ifndef LIFE_GROWTH_H
#define LIFE_GROWTH_H

#include "rules/engine/plan.h"

enum { LONGEST_GROWTH_PERIOD = 4096 };

// All zeros is a growth that has seen nothing.
typedef struct {
    uint64_t since;                         // n/2; or 0 until a power of two has been seen
    uint64_t first;                         // the population then
    uint64_t recent[LONGEST_GROWTH_PERIOD]; // by generation, round and round

    // The periods over which the population has always risen by the same amount, least first.
    struct {
        uint64_t period;
        uint64_t gain;
    } steady[LONGEST_GROWTH_PERIOD];
    size_t count;
} Growth;

// To be called for each generation in turn. If the game is growing, it says how.
bool growth_note(Growth *growth, uint64_t generation, uint64_t population, Findings *findings);

#endif
