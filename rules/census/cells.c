#include "rules/census/cells.h"

#include <stdlib.h>

#include "rules/base/memory.h"

bool cells_reserve(Cells *cells, size_t more) {
    Cell *items = array_grow(cells->items, &cells->capacity, cells->count + more, sizeof *items);
    cells->items = items ? items : cells->items;
    return items != NULL;
}

bool cells_copy(Cells *cells, const Cells *from) {
    cells->count = 0;
    if (!cells_reserve(cells, from->count))
        return false;
    for (; cells->count < from->count; cells->count++)
        cells->items[cells->count] = from->items[cells->count];
    return true;
}

bool cells_of_board(Cells *cells, const Board *board) {
    cells->count = 0;
    for (Patch patch = {0}; board_next_patch(board, &patch);) {
        for (uint64_t rest = patch.squares; rest; rest &= rest - 1) {
            const Point at = {patch.start.row, patch.start.column + bits_lowest(rest)};
            if (!cells_add(cells, (Cell){at, .state = patch.state}))
                return false;
        }
    }
    cells_sort(cells);
    return true;
}

static int compare_cells(const void *a, const void *b) {
    const Point first = ((const Cell *)a)->at;
    const Point second = ((const Cell *)b)->at;
    return point_precedes(second, first) - point_precedes(first, second);
}

void cells_sort(Cells *cells) {
    if (cells->count > 1)
        qsort(cells->items, cells->count, sizeof(Cell), compare_cells);
}

void cells_free(Cells *cells) {
    memory_free(cells->items);
    *cells = (Cells){0};
}

const Cell *cells_from(const Cell *cells, size_t count, Point point) {
    while (count > 0) {
        const size_t half = count / 2;
        const bool later = point_precedes(cells[half].at, point);
        cells += later ? half + 1 : 0;
        count = later ? count - half - 1 : half;
    }
    return cells;
}

const Cell *cells_find(const Cells *cells, Point point, State state) {
    const Cell *found = cells_from(cells->items, cells->count, point);
    const bool same = found < cells->items + cells->count && point_equals(found->at, point) &&
                      found->state == state;
    return same ? found : NULL;
}

Range cells_bounds(const Cell *cells, size_t count) {
    Range bounds = {cells->at, cells->at};
    for (size_t i = 1; i < count; i++)
        bounds = range_union(bounds, (Range){cells[i].at, cells[i].at});
    return bounds;
}

bool cells_alike(const Cell *a, const Cell *b, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (a[i].state != b[i].state ||
            !point_equals(point_minus(a[i].at, a->at), point_minus(b[i].at, b->at)))
            return false;
    return true;
}
