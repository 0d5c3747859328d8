// What a law means for the squares of one state, however it was spelt. Most laws ask only which
// neighbours hold one particular state, and then a table of 256 entries says it all. Both the
// choice of a kernel and the naming of a law work from these tables.
#ifndef LIFE_FATE_H
#define LIFE_FATE_H

#include "rules/engine/law.h"

// An arrangement is a set of neighbours: bit i stands for Neighbour i.
enum { ARRANGEMENTS = 1 << NEIGHBOURS };

typedef struct {
    State watched;            // 1 whenever the law has two states, or the neighbours do not matter
    State next[ARRANGEMENTS]; // by the arrangement of the neighbours that hold it
} Fate;

// Returns false if the statements that start from `state` ask about several states.
bool fate_of(const Law *law, State state, Fate *fate);

// Whether only the number of watched neighbours matters.
bool fate_only_counts(const Fate *fate);

// For such a fate, the counts that lead to `next`.
Counts fate_counts(const Fate *fate, State next);

#endif
