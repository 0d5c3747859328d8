// Twisted edges. The kernels read what lies beyond a board from its margins, so for the length of a
// step those are given the squares that they stand for.
#ifndef LIFE_BORDER_H
#define LIFE_BORDER_H

#include "rules/board/geometry.h"
#include "rules/engine/kernel.h"

// These two do the part of the border that touches some tiles.
void border_fill(Board *board, Topology topology, TileRun run);
void border_clear(Board *board, TileRun run);

// Adds the tiles that the changes touch across the edge.
void border_wake(const Board *board, Topology topology, TileRun run, const Changes *changes,
                 TileSet *awake);

#endif
