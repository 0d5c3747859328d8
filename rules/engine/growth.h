// Tells from its populations that a game seems to grow for ever. The test is made when the
// generation n is a power of two from 1,024 up, and looks back to n/2.
#ifndef LIFE_GROWTH_H
#define LIFE_GROWTH_H

#include "rules/engine/plan.h"

typedef struct Growth Growth;

// One that is `suspicious` looks back only to the first generation that it is told of, and so says
// whether the next test may find growth. NULL when memory runs out; else free it with memory_free.
Growth *growth_new(bool suspicious);

// The first generation after this one that is tested, and where to start to be suspicious of it.
uint64_t growth_next_test(uint64_t generation);
uint64_t growth_suspicion_start(uint64_t test);

// To be called for each generation in turn. If the game is growing, it says how.
bool growth_note(Growth *growth, uint64_t generation, uint64_t population, Findings *findings);

// Whether growth_note could have reported growth, given the populations of generations 0, `stride`,
// and so on up to `last` times that, which is a power of two. The stride is 1, 2 or 4.
bool growth_is_possible(const uint32_t *samples, size_t last, unsigned stride);

#endif
