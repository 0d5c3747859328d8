// Finds the statements that can never be the one that holds.
#ifndef LIFE_SHADOW_H
#define LIFE_SHADOW_H

#include "rules/law/statements.h"

typedef enum {
    SHADOW_UNKNOWN, // the search was given up, after about a second
    SHADOW_NONE,    // some nine squares reach it
    SHADOW_IMPOSSIBLE,
    SHADOW_COVERED, // by earlier statements
} Shadow;

// Gives a block with one for each statement of a law with so many states, or NULL.
Shadow *shadows_find(const Statements *list, unsigned states);

#endif
