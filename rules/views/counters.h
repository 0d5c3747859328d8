// The counters of a board as cells, several to a line, which can be typed again.
#ifndef LIFE_COUNTERS_H
#define LIFE_COUNTERS_H

#include "rules/formats/format.h"

// It stops once the output is too long or has been cancelled.
void counters_write(const World *world, Output *out);

#endif
