// Which of the ways to turn and mirror the grid leave a law the same: of the square's eight, or
// if the law is hexagonal, of the hexagon's twelve.
#ifndef LIFE_SYMMETRY_H
#define LIFE_SYMMETRY_H

#include "rules/law/law.h"

// A law too tangled to compare with itself in a moment is taken to differ. Returns false when
// memory runs out.
bool law_symmetries(const Law *law, Symmetries *symmetries);

#endif
