// The eight ways to turn and mirror the grid, and which of them leave a law the same.
#ifndef LIFE_SYMMETRY_H
#define LIFE_SYMMETRY_H

#include "rules/law/law.h"

// Any of these, done in this order.
typedef unsigned Symmetry;
enum { NEGATE_ROW = 1, NEGATE_COLUMN = 2, TRANSPOSE = 4, SYMMETRIES = 8 };

// A set of them: bit i stands for Symmetry i.
typedef uint8_t Symmetries;

// A law too tangled to compare with itself in a moment is taken to differ. Returns false when
// memory runs out.
bool law_symmetries(const Law *law, Symmetries *symmetries);

#endif
