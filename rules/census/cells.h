// Counters as a plain list. Objects are small and far apart, so the census works on these and not
// on boards.
#ifndef LIFE_CELLS_H
#define LIFE_CELLS_H

#include "rules/board/board.h"

typedef struct {
    Point at;
    uint32_t part; // which part of the board it belongs to
    State state;
} Cell;

// All zeros is an empty list. Whatever reads one expects it in reading order.
typedef struct {
    Cell *items;
    size_t count;
    size_t capacity;
} Cells;

// These return false when memory runs out.
bool cells_reserve(Cells *cells, size_t more);
bool cells_copy(Cells *cells, const Cells *from);
bool cells_of_board(Cells *cells, const Board *board);

static inline bool cells_add(Cells *cells, Cell cell) {
    if (cells->count == cells->capacity && !cells_reserve(cells, 1))
        return false;
    cells->items[cells->count++] = cell;
    return true;
}

void cells_sort(Cells *cells);
void cells_free(Cells *cells);

// The first of `count` cells that does not come before the point, or their end.
const Cell *cells_from(const Cell *cells, size_t count, Point point);

// The cell that is at the point and in this state, or NULL.
const Cell *cells_find(const Cells *cells, Point point, State state);

// There must be some.
Range cells_bounds(const Cell *cells, size_t count);

// Whether two lists of one length differ only in where they lie.
bool cells_alike(const Cell *a, const Cell *b, size_t count);

#endif
