// What becomes of one square in the next generation, and why.
#ifndef LIFE_WHY_H
#define LIFE_WHY_H

#include "rules/views/view.h"

// Prints the square that `text` names among its neighbours, and then one line. Gives the bytes
// printed, or 0 if there is no such square.
uint64_t why_print(Generation generation, Text text, FILE *out, const Place *where);

// Returns the nine squares that decide it. Beyond the edge they are those that stand there.
Neighbourhood why_neighbourhood(const World *world, Point square);

#endif
