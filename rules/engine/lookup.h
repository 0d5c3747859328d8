// Steps a law that is too large for a circuit, a square at a time. Each thread remembers what the
// law has answered, and asks it only about nine squares that it has not met lately.
#ifndef LIFE_LOOKUP_H
#define LIFE_LOOKUP_H

#include "rules/engine/compile.h"

// Steps a tile in the input slots of the workspace, and leaves the result in those of the centre.
void lookup_step(const Program *program, uint64_t *workspace, unsigned rows, unsigned last_column);

#endif
