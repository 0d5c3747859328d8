// A ribbon of the plane, between two sides that are dead or joined. A tile at a side is stepped in
// a copy, with what lies beyond filled in, so nothing is ever off the ribbon in the field itself.
#ifndef LIFE_RIBBON_H
#define LIFE_RIBBON_H

#include "rules/engine/kernel.h"

typedef struct {
    Range squares; // in the tree's coordinates
    bool sideways; // whether its sides are the left and the right
    bool joined;
} Ribbon;

// The coordinate that runs across the ribbon.
static inline int64_t ribbon_across(const Ribbon *ribbon, Point point) {
    return ribbon->sideways ? point.column : point.row;
}

// For a tile at a side that is joined, gives the one that faces it, if that is another.
bool ribbon_opposite(const Ribbon *ribbon, Point place, Point *opposite);

// What Kernels.step_tiles is given, and where to find the present words of any tile.
typedef struct {
    const Kernels *kernels;
    const Program *program;
    size_t from;
    size_t to;
    uint64_t *workspace;
    const uint64_t *(*words_at)(const void *field, Point place);
    const void *field;
} TileStep;

void ribbon_step(const Ribbon *ribbon, const TileStep *step, Point place, TileJob *job);

#endif
