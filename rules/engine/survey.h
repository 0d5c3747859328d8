// Questions about a whole board. Each looks only at the tiles in use.
#ifndef LIFE_SURVEY_H
#define LIFE_SURVEY_H

#include "rules/engine/board.h"

// A rectangle of squares. An empty one has no rows.
typedef struct {
    Square corner;
    Size size;
} Box;

// Neighbouring squares of one row, all of one state that is not the empty one.
typedef struct {
    Square start;
    uint32_t length;
    State state;
} Span;

// These two also drop from `used` the tiles that they find empty.
bool survey_is_empty(Board *board);
uint64_t survey_population(Board *board);

// How many squares are filled on `a` and empty on `b`.
uint64_t survey_gains(const Board *a, const Board *b);

// Compares two boards of one shape. It looks first at `witness`, which remembers a tile where they
// differed, and then at the `likely` tiles. So comparing a changing board with a fixed one, again
// and again, seldom goes further.
bool survey_same(const Board *a, const Board *b, const TileSet *likely, TileRun *witness);

// The least box that holds every filled square.
Box survey_bounds(const Board *board);

// Moves `span` on to the next in reading order; start from all zeros.
bool survey_next_span(const Board *board, Box bounds, Span *span);

#endif
