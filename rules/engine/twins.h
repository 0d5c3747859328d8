// A second form for the nodes of a tree, in which HashLife plays the laws that are looked up.
//
// Asking such a law about every square of four leaves would be too slow, so HashLife goes on
// halving instead. A node's "twin" has the same squares, in the same tree, but is made of branches
// all the way down to 2 by 2. Those four squares are a "tetrad", which is stored nowhere: they are
// in the bits of its number. The law is asked only about new branches of four tetrads.
//
// A leap goes from the root to its twin, to that one's result, and back. So the rest of the program
// never meets a twin.
#ifndef LIFE_TWINS_H
#define LIFE_TWINS_H

#include "rules/board/quadtree.h"
#include "rules/board/storage.h"

enum { TETRAD_LEVEL = 1 };

static inline Node tetrad_of(State nw, State ne, State sw, State se) {
    const uint32_t north = nw | (uint32_t)ne << MAX_BIT_PLANES;
    const uint32_t south = sw | (uint32_t)se << MAX_BIT_PLANES;
    return north | south ? north | south << 2 * MAX_BIT_PLANES | TETRAD_FLAGS : 0;
}

static inline State tetrad_get(Node tetrad, unsigned quarter) {
    return (State)(tetrad >> quarter * MAX_BIT_PLANES & bits_below(MAX_BIT_PLANES));
}

// Returns the tetrad in the middle of four.
static inline Node middle_tetrad(const Node tetrads[QUARTERS]) {
    return tetrad_of(tetrad_get(tetrads[0], 3), tetrad_get(tetrads[1], 2),
                     tetrad_get(tetrads[2], 1), tetrad_get(tetrads[3], 0));
}

// These make nodes, so there must be room for them: 21 branches, one leaf, and one branch.
Node twin_of_leaf(Tree *tree, Node leaf);
Node leaf_of_twin(Tree *tree, Node twin);

// Returns a node's "note": a branch that stands for no squares, and whose result is the node's
// other form once that is known. It is collected like any other.
static inline Node twin_note(Tree *tree, Node node) {
    return tree_join(tree, (Node[QUARTERS]){node, 0, 0, TETRAD_FLAGS});
}

#endif
