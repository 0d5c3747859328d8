#include "tests/unit/naive.h"

#include <stdlib.h>

static size_t area(Size size) {
    return (size_t)(size.rows * size.columns);
}

static Grid grid_new(Size size) {
    const Grid grid = {size, calloc(area(size), sizeof(State))};
    if (!grid.squares)
        abort();
    return grid;
}

Grid grid_of(const Board *board) {
    const Grid grid = grid_new(board_size(board));
    State *square = grid.squares;
    for (int64_t row = 0; row < grid.size.rows; row++)
        for (int64_t column = 0; column < grid.size.columns; column++)
            *square++ = board_get(board, (Point){row, column});
    return grid;
}

void grid_free(Grid grid) {
    free(grid.squares);
}

bool grid_equals(Grid a, Grid b) {
    return size_equals(a.size, b.size) && memcmp(a.squares, b.squares, area(a.size)) == 0;
}

bool grid_matches(Grid grid, const Board *board) {
    const Grid other = grid_of(board);
    const bool same = grid_equals(grid, other);
    grid_free(other);
    return same;
}

uint64_t grid_population(Grid grid) {
    uint64_t population = 0;
    for (size_t i = 0; i < area(grid.size); i++)
        population += grid.squares[i] != STATE_EMPTY;
    return population;
}

uint64_t grid_births(Grid before, Grid after) {
    uint64_t births = 0;
    for (size_t i = 0; i < area(before.size); i++)
        births += before.squares[i] == STATE_EMPTY && after.squares[i] != STATE_EMPTY;
    return births;
}

static State state_at(Grid grid, Edge edge, int64_t row, int64_t column) {
    const int64_t rows = grid.size.rows;
    const int64_t columns = grid.size.columns;
    if (row >= 0 && row < rows && column >= 0 && column < columns)
        return grid.squares[row * columns + column];
    if (edge != EDGE_WRAP)
        return STATE_EMPTY;
    return grid.squares[(row + rows) % rows * columns + (column + columns) % columns];
}

static State next_at(Grid grid, const Law *law, Edge edge, int64_t row, int64_t column) {
    static const int STEPS[NEIGHBOURS][2] = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1},
                                             {0, 1},   {1, -1}, {1, 0},  {1, 1}};
    Neighbourhood nine = {.centre = state_at(grid, edge, row, column)};
    for (unsigned i = 0; i < NEIGHBOURS; i++)
        nine.around[i] = state_at(grid, edge, row + STEPS[i][0], column + STEPS[i][1]);
    return law_next(law, nine);
}

Grid naive_step(Grid grid, const Law *law, Edge edge) {
    const Grid next = grid_new(grid.size);
    State *square = next.squares;
    for (int64_t row = 0; row < grid.size.rows; row++)
        for (int64_t column = 0; column < grid.size.columns; column++)
            *square++ = next_at(grid, law, edge, row, column);
    return next;
}

bool naive_spills(Grid grid, const Law *law) {
    const int64_t rows = grid.size.rows;
    const int64_t columns = grid.size.columns;
    for (int64_t row = -1; row <= rows; row++)
        for (int64_t column = -1; column <= columns;
             column += row < 0 || row == rows ? 1 : columns + 1)
            if (next_at(grid, law, EDGE_DEAD, row, column) != STATE_EMPTY)
                return true;
    return false;
}

bool naive_fills_empty(const Law *law) {
    State empty = STATE_EMPTY;
    return next_at((Grid){{1, 1}, &empty}, law, EDGE_DEAD, 0, 0) != STATE_EMPTY;
}
