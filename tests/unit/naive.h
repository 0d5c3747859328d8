// The reference that the engine is held against: a byte a square, and law_next asked about each.
// It is meant to be slow and plainly right.
#ifndef LIFE_NAIVE_H
#define LIFE_NAIVE_H

#include "rules/views/view.h"

typedef struct {
    Size size;
    State *squares; // row by row
} Grid;

Grid grid_of(const Board *board);
void grid_free(Grid grid);

bool grid_equals(Grid a, Grid b);
bool grid_matches(Grid grid, const Board *board);
uint64_t grid_population(Grid grid);
uint64_t grid_births(Grid before, Grid after);

// Whether board_count_states finds as many of each state as the grid has.
bool grid_counts_match(Grid grid, Board *board, unsigned states);

// Whether the population, the counts and the bounds of a generation are those of a grid, whose top
// left square is at `corner`.
bool grid_figures_match(Grid grid, Point corner, Generation generation);

Grid naive_step(Grid grid, const Law *law, Edge edge);

// For any edge. The ends of a tube or a strip are dead.
Grid naive_step_within(Grid grid, const Law *law, Topology topology);

// Whether the next step would fill a square just outside the grid.
bool naive_spills(Grid grid, const Law *law);

bool naive_fills_empty(const Law *law);

#endif
