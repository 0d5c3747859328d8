// A band of the plane, between two sides that are dead or joined. A tile at a side is stepped in a
// copy, with what lies beyond filled in, so nothing is ever off the band in the field itself.
#ifndef LIFE_BAND_H
#define LIFE_BAND_H

#include "rules/engine/kernel.h"

typedef struct {
    Range squares; // in the tree's coordinates
    bool sideways; // whether its sides are the left and the right
    bool joined;
} Band;

// The coordinate that runs across the band.
static inline int64_t band_across(const Band *band, Point point) {
    return band->sideways ? point.column : point.row;
}

// For a tile at a side that is joined, gives the one that faces it, if that is another.
bool band_opposite(const Band *band, Point place, Point *opposite);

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

void band_step(const Band *band, const TileStep *step, Point place, TileJob *job);

#endif
