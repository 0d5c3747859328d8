#include "tests/unit/naive_cells.h"

#include <stdlib.h>

#include "tests/unit/naive.h"

static void add(Cells *cells, Cell cell) {
    if (!cells_add(cells, cell))
        abort();
}

void naive_step_cells(Cells *cells, const Law *law) {
    if (cells->count == 0)
        return;
    const Range range = range_grown(cells_bounds(cells->items, cells->count), 1);
    const Size size = box_between(range.first, range.last).size;
    const Grid grid = {size, calloc((size_t)(size.rows * size.columns), sizeof(State))};
    for (size_t i = 0; i < cells->count; i++) {
        const Point at = point_minus(cells->items[i].at, range.first);
        grid.squares[at.row * size.columns + at.column] = cells->items[i].state;
    }
    const Grid next = naive_step(grid, law, EDGE_DEAD);
    cells->count = 0;
    for (int64_t i = 0; i < size.rows * size.columns; i++)
        if (next.squares[i] != STATE_EMPTY)
            add(cells, (Cell){point_plus(range.first, (Point){i / size.columns, i % size.columns}),
                              0, next.squares[i]});
    grid_free(grid);
    grid_free(next);
}

void lay_cells(Cells *cells, const Cell *more, size_t count, Point shift, uint32_t part) {
    for (size_t i = 0; i < count; i++)
        add(cells, (Cell){point_plus(more[i].at, shift), part, more[i].state});
    cells_sort(cells);
}

void lay_object(Cells *cells, const ObjectTable *table, Object object, uint32_t part) {
    const Phase *phase = phase_of(table, object);
    lay_cells(cells, phase_cells(table, phase), phase->count, object.origin, part);
}

bool cells_equal(const Cells *a, const Cells *b) {
    bool same = a->count == b->count;
    for (size_t i = 0; same && i < a->count; i++)
        same =
            point_equals(a->items[i].at, b->items[i].at) && a->items[i].state == b->items[i].state;
    return same;
}

static bool parts_touch(const Cells *cells) {
    const Cell *const end = cells->items + cells->count;
    for (const Cell *a = cells->items; a < end; a++)
        for (const Cell *b = a; b < end && b->at.row <= a->at.row + 1; b++)
            if (a->part != b->part && llabs(a->at.column - b->at.column) <= 1)
                return true;
    return false;
}

int64_t naive_collision(const ObjectTable *table, const Objects *objects, int64_t generations) {
    Cells *alone = calloc(objects->count + 1, sizeof *alone);
    Cells whole = {0};
    Cells laid = {0};
    for (uint32_t i = 0; i < objects->count; i++) {
        lay_object(&alone[i], table, objects->items[i], i);
        lay_object(&laid, table, objects->items[i], i);
    }
    int64_t time = 0;
    for (; time < generations && laid.count > 0 && !parts_touch(&laid); time++) {
        whole.count = 0;
        lay_cells(&whole, laid.items, laid.count, (Point){0, 0}, 0);
        naive_step_cells(&whole, table->tracer.law);
        laid.count = 0;
        for (uint32_t i = 0; i < objects->count; i++) {
            naive_step_cells(&alone[i], table->tracer.law);
            for (size_t k = 0; k < alone[i].count; k++)
                add(&laid, (Cell){alone[i].items[k].at, i, alone[i].items[k].state});
        }
        cells_sort(&laid);
        if (!cells_equal(&whole, &laid))
            break;
    }
    for (size_t i = 0; i < objects->count; i++)
        cells_free(&alone[i]);
    free(alone);
    cells_free(&whole);
    cells_free(&laid);
    return objects->count > 0 ? time : generations;
}
