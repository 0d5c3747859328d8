// Questions about the counters of a tree. Each costs by the number of distinct nodes, never by the
// area, since what has been found for a node is remembered.
#ifndef LIFE_MEASURE_H
#define LIFE_MEASURE_H

#include "rules/base/memory.h"
#include "rules/board/geometry.h"
#include "rules/board/quadtree.h"

// The points are a root's own, from its middle.

Population measure_population(const Tree *tree, Root root, Range range);

// Counts the bits that are set in the states of all the squares.
Population measure_bits(const Tree *tree, Root root);

// How many squares hold `state`, which must not be the empty one.
Population measure_state(const Tree *tree, Root root, State state);

// How many nodes of a level are not empty, counting each as often as it appears.
Population measure_nodes(const Tree *tree, Root root, unsigned level);

// The least state from `least` on that a square of the range has, or STATE_ANY. A memo serves one
// `least`, and either one range or those of one grid: squares of `side`, a power of two.
State measure_least_state(const Tree *tree, Root root, Range range, State least, uint64_t side,
                          Memo *memo);

// The least range that holds the counters. There must be some.
Range measure_bounds(const Tree *tree, Root root);

// How many squares are filled in one root and empty in another.
Population measure_gains(const Tree *tree, Root root, Root other);

// Moves `at` on to the first counter from there, in reading order and within the range. This one
// costs by the nodes that are level with the rows which it passes.
bool measure_next(const Tree *tree, Root root, Range range, Point *at);

#endif
