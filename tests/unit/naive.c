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

bool grid_counts_match(Grid grid, Board *board, unsigned states) {
    Population expected[STATE_LIMIT] = {0};
    Population found[STATE_LIMIT];
    for (size_t i = 0; i < area(grid.size); i++)
        expected[grid.squares[i]]++;
    board_count_states(board, states, found);
    return memcmp(found + 1, expected + 1, (states - 1) * sizeof *found) == 0;
}

bool grid_figures_match(Grid grid, Point corner, Generation generation) {
    Population expected[STATE_LIMIT] = {0};
    Range filled = NO_SQUARES;
    for (int64_t i = 0; i < (int64_t)area(grid.size); i++) {
        const Point at = point_plus(corner, (Point){i / grid.size.columns, i % grid.size.columns});
        expected[grid.squares[i]]++;
        if (grid.squares[i])
            filled = range_union(filled, (Range){at, at});
    }
    Population found[STATE_LIMIT];
    Range bounds;
    return generation_figures(generation, found, &bounds) == grid_population(grid) &&
           memcmp(found + 1, expected + 1,
                  (law_states(generation.world->law) - 1) * sizeof *found) == 0 &&
           (range_is_empty(filled) ? range_is_empty(bounds)
                                   : memcmp(&bounds, &filled, sizeof bounds) == 0);
}

static int64_t modulo(int64_t number, int64_t side) {
    return (number % side + side) % side;
}

// For a square at x, y that is above or below a board w by h, or else beside it, what stands for it
// if the seam is at the top and the bottom.
static Point across_seam(Topology topology, int64_t x, int64_t y, int64_t w, int64_t h) {
    const int64_t s = topology.seam.shift;
    const int64_t t = w % 2 == 0 && s % w != 0;
    if (y >= 0 && y < h)
        return (Point){y, modulo(x, w)};
    if (topology.edge == EDGE_KLEIN)
        return (Point){modulo(y, h), modulo(w - 1 - x - t, w)};
    return y < 0 ? (Point){h - 1, modulo(x - s, w)} : (Point){0, modulo(x + s, w)};
}

static Point across_corner_edge(Edge edge, int64_t x, int64_t y, int64_t w, int64_t h) {
    const bool above_or_below = y < 0 || y == h;
    if (above_or_below && (x < 0 || x == w))
        return (Point){y < 0 ? 0 : h - 1, x < 0 ? 0 : w - 1};
    if (edge == EDGE_CROSS)
        return above_or_below ? (Point){modulo(y, h), w - 1 - x} : (Point){h - 1 - y, modulo(x, w)};
    return above_or_below ? (Point){x, y < 0 ? 0 : w - 1} : (Point){x < 0 ? 0 : w - 1, y};
}

static State state_at(Grid grid, Topology topology, int64_t y, int64_t x) {
    const int64_t h = grid.size.rows;
    const int64_t w = grid.size.columns;
    const bool past_end = topology.seam.sideways ? y < 0 || y >= h : x < 0 || x >= w;
    if (y >= 0 && y < h && x >= 0 && x < w)
        return grid.squares[y * w + x];
    if (!edge_is_joined(topology.edge) && (topology.edge != EDGE_TUBE || past_end))
        return STATE_EMPTY;
    Point at = topology.seam.sideways ? point_turned(across_seam(topology, y, x, h, w), TRANSPOSE)
                                      : across_seam(topology, x, y, w, h);
    if (topology.edge == EDGE_CROSS || topology.edge == EDGE_SPHERE)
        at = across_corner_edge(topology.edge, x, y, w, h);
    return grid.squares[at.row * w + at.column];
}

static State next_at(Grid grid, const Law *law, Topology topology, int64_t row, int64_t column) {
    static const int STEPS[NEIGHBOURS][2] = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1},
                                             {0, 1},   {1, -1}, {1, 0},  {1, 1}};
    Neighbourhood nine = {.centre = state_at(grid, topology, row, column)};
    for (unsigned i = 0; i < NEIGHBOURS; i++)
        nine.around[i] = state_at(grid, topology, row + STEPS[i][0], column + STEPS[i][1]);
    return law_next(law, nine);
}

Grid naive_step(Grid grid, const Law *law, Edge edge) {
    return naive_step_within(grid, law, (Topology){.edge = edge});
}

Grid naive_step_within(Grid grid, const Law *law, Topology topology) {
    const Grid next = grid_new(grid.size);
    State *square = next.squares;
    for (int64_t row = 0; row < grid.size.rows; row++)
        for (int64_t column = 0; column < grid.size.columns; column++)
            *square++ = next_at(grid, law, topology, row, column);
    return next;
}

bool naive_spills(Grid grid, const Law *law) {
    const int64_t rows = grid.size.rows;
    const int64_t columns = grid.size.columns;
    for (int64_t row = -1; row <= rows; row++)
        for (int64_t column = -1; column <= columns;
             column += row < 0 || row == rows ? 1 : columns + 1)
            if (next_at(grid, law, (Topology){.edge = EDGE_DEAD}, row, column) != STATE_EMPTY)
                return true;
    return false;
}

bool naive_fills_empty(const Law *law) {
    State empty = STATE_EMPTY;
    return next_at((Grid){{1, 1}, &empty}, law, (Topology){.edge = EDGE_DEAD}, 0, 0) != STATE_EMPTY;
}
