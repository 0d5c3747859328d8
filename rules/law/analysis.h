// What can be told from a law without playing it: its unreachable statements and its symmetries.
#ifndef LIFE_ANALYSIS_H
#define LIFE_ANALYSIS_H

#include "rules/law/law.h"
#include "rules/law/statements.h"

// Whether a statement is ever the first that holds.
typedef enum {
    REACH_UNKNOWN,    // the search was given up, after about a second
    REACH_POSSIBLE,   // some nine squares reach it
    REACH_IMPOSSIBLE, // no eight neighbours meet its conditions
    REACH_COVERED,    // earlier statements take all its cases
} Reachability;

// Returns a block with the answer for each statement of a law with so many states, or NULL.
Reachability *statements_reachability(const Statements *list, unsigned states);

// Finds the ways to turn and mirror the grid that leave a law the same: of the square's eight, or
// if the law is hexagonal, of the hexagon's twelve. A law too tangled to compare with itself in a
// moment is taken to differ. Returns false when memory runs out.
bool law_symmetries(const Law *law, Symmetries *symmetries);

#endif
