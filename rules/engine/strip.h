// Cuts a board into strips for the kernels. This is where the three edges get their meaning.
#ifndef LIFE_STRIP_H
#define LIFE_STRIP_H

#include "rules/engine/edge.h"
#include "rules/engine/kernel.h"

// Makes the strip that steps some tiles of `board` into `next`.
void strip_for(Strip *strip, const Board *board, Edge edge, TileRun run, Board *next);

// Whether a step would fill a square that is off the board, next to these tiles.
bool strip_spills(const Board *board, TileRun run, const Kernels *kernels, const Program *program,
                  const Workspace *workspace);

#endif
