// Cuts a board into strips for the kernels. This is where the three edges get their meaning.
#ifndef LIFE_STRIP_H
#define LIFE_STRIP_H

#include "rules/engine/edge.h"
#include "rules/engine/kernel.h"

// The strip that steps some rows of `board` into `next`.
Strip strip_of(const Board *board, Edge edge, uint32_t stripe, uint32_t row, uint32_t rows,
               Board *next);

// Whether a step would fill a square that is off the board, next to these tiles.
bool strip_spills(const Board *board, TileRun run, const Kernels *kernels, const Program *program,
                  uint64_t *workspace);

#endif
