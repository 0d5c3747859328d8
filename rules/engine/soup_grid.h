// The soup grid: the middle of the plane, for playing one small soup after another under a
// two-state law. It has a fixed size, so neighbours need no looking up. It moves SOUP_STEP
// generations at a time, and squares sleep while they and their surroundings repeat in that time.
#ifndef LIFE_SOUP_GRID_H
#define LIFE_SOUP_GRID_H

#include "rules/board/geometry.h"
#include "rules/engine/tuning.h"
#include "rules/law/law.h"

enum { SOUP_STEP = 4 };

typedef struct SoupGrid SoupGrid;

// Makes an empty grid, or gives NULL for a law that it cannot play. Returns false when memory runs
// out.
bool soup_grid_new(const Law *law, const Kernels *kernels, SoupGrid **grid);
void soup_grid_free(SoupGrid *grid);
void soup_grid_clear(SoupGrid *grid);

// The first flips the squares of a patch, and the second steps. They return false if a counter
// comes near the border, some 600 squares from 0,0. After that the grid can only be cleared.
bool soup_grid_flip(SoupGrid *grid, Point start, uint64_t squares); // of a patch
bool soup_grid_step(SoupGrid *grid);

uint32_t soup_grid_population(const SoupGrid *grid);

// Whether the last step changed nothing.
bool soup_grid_is_asleep(const SoupGrid *grid);

// A distance from the range within which there is no counter.
int64_t soup_grid_clearance(const SoupGrid *grid, Range range);

// Gives counters in reading order. Returns false to stop.
typedef bool Visitor(void *context, Point square);

// Visits each counter. Returns false if it was stopped.
bool soup_grid_visit(const SoupGrid *grid, Visitor *visit, void *context);

// Whether a square is further out than most soups reach, but for their ships.
static inline bool soup_grid_is_far(Point square) {
    enum { FAR = 128 };
    return !range_holds((Range){{-FAR, -FAR}, {FAR, FAR}}, (Range){square, square});
}

// An isolated cluster is a few counters, away from the rest, that the last step changed. Unless it
// is far, the step must have left as many. This visits the next, and returns false if there is
// none.
bool soup_grid_visit_cluster(SoupGrid *grid, Visitor *visit, void *context);

#endif
