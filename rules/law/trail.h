// Golly's History rules: a two-state rule with five more states. The odd ones are counters, 2 and 4
// are the trail that they leave, and 6 is a boundary that kills them.
#ifndef LIFE_TRAIL_H
#define LIFE_TRAIL_H

#include "rules/law/lifelike.h"

enum { TRAIL_BOUNDARY = 6, TRAIL_STATES = 7 };

// NULL when memory runs out.
Law *trail_law(const Lifelike *rule);

bool is_trail_law(const Law *law);

#endif
