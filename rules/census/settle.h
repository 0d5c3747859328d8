// The endings of the endless plane.
#ifndef LIFE_SETTLE_H
#define LIFE_SETTLE_H

#include "rules/engine/run.h"

// Starts a run that knows every ending, within any edge. The arguments are those of run_start. On
// the plane it may give the world another board.
Run *run_start_to_ending(World *world, uint64_t generation, const Plan *plan, const Place *where);

// GROWING is tested at each age that is a power of two, from this one up. Without a period, it
// needs so many counters.
enum { FIRST_GROWTH_TEST = 1024, LEAST_GROWN = 100000 };

// Whether some populations in a row grow with a period up to `longest`: over one period they always
// gain, and that gain repeats. If so, it gives the period and the gains. They may be modulo 2^64.
bool grows_periodically(const uint64_t *populations, size_t count, size_t longest, Ending *ending);

#endif
