// Finds the statements that can never be the one that holds.
#ifndef LIFE_ANALYSIS_H
#define LIFE_ANALYSIS_H

#include "rules/law/law.h"
#include "rules/law/statements.h"

typedef enum {
    SHADOW_UNKNOWN, // the search was given up, after about a second
    SHADOW_NONE,    // some nine squares reach it
    SHADOW_IMPOSSIBLE,
    SHADOW_COVERED, // by earlier statements
} Shadow;

// Gives a block with one for each statement of a law with so many states, or NULL.
Shadow *shadows_find(const Statements *list, unsigned states);

// Which of the ways to turn and mirror the grid leave a law the same: of the square's eight, or
// if the law is hexagonal, of the hexagon's twelve.

// A law too tangled to compare with itself in a moment is taken to differ. Returns false when
// memory runs out.
bool law_symmetries(const Law *law, Symmetries *symmetries);

#endif
