// Finds which of the known names a mistyped one was meant to be.
#ifndef LIFE_NEAREST_H
#define LIFE_NEAREST_H

#include "rules/base/text.h"

typedef struct {
    Text word;
    Text best; // empty until a name is offered
    size_t distance;
} Nearest;

Nearest nearest_to(Text word);
void nearest_offer(Nearest *nearest, Text name);

#endif
