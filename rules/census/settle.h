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

#endif
