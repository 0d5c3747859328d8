// Larger than Life: a counter is born or survives by how many counters lie within some range of it
// (Kellie Evans, "Larger than Life: it's so nonlinear", 1996). The others fade as in Generations.
#ifndef LIFE_RANGED_H
#define LIFE_RANGED_H

#include "rules/law/state.h"

// A rule string has up to SPELLING_LIMIT characters, and an interval takes two of those at least.
enum { RANGE_LIMIT = 500, SPELLING_LIMIT = 2000, INTERVAL_LIMIT = SPELLING_LIMIT / 2 };

// The letters of the neighbourhoods. ranged_sees defines them.
#define RANGED_SHAPES "MNC2+X*#BDHA3"

typedef struct {
    uint32_t least;
    uint32_t most;
} Interval;

// The counts that lie in any of some intervals.
typedef struct {
    unsigned count;
    Interval items[INTERVAL_LIMIT];
} CountSet;

typedef struct {
    int range;
    char shape;
    bool counts_itself; // whether a counter is among its own neighbours
    unsigned states;
    CountSet birth;
    CountSet survival;
} Ranged;

// Whether the square so far to the right and down is counted.
bool ranged_sees(const Ranged *rule, int right, int down);

// Returns how many squares are counted.
uint32_t ranged_size(const Ranged *rule);

// Returns what a square becomes if so many of those are counters. That is all that the rule means.
State ranged_next(const Ranged *rule, State state, uint32_t count);

// Whether two rules do the same, whether or not they count the square itself.
bool ranged_equals(const Ranged *a, const Ranged *b);

#endif
