// COMPARE: how the counters of two worlds differ.
#ifndef LIFE_COMPARE_H
#define LIFE_COMPARE_H

#include "rules/views/view.h"

// Prints how a world's counters differ from another's, whose place counts only if it is `placed`.
// Returns a bound on the bytes, or 0 if it fails.
uint64_t compare_worlds(const World *here, const World *there, bool placed, const Page *page);

#endif
