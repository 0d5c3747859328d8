#include "rules/engine/twins.h"

_Static_assert((TETRAD_FLAGS & ((UINT32_C(1) << QUARTERS * MAX_BIT_PLANES) - 1)) == 0,
               "four states must fit beside the flags");

// NOLINTBEGIN(misc-no-recursion): these go down a level each time

// Makes the twin for the part of a leaf that has this top left square and level.
static Node twin_at(Tree *tree, Node leaf, unsigned row, unsigned column, unsigned level) {
    if (level == TETRAD_LEVEL)
        return tetrad_of(leaf_get(tree, leaf, row, column), leaf_get(tree, leaf, row, column + 1),
                         leaf_get(tree, leaf, row + 1, column),
                         leaf_get(tree, leaf, row + 1, column + 1));
    const unsigned half = 1U << (level - 1);
    Node quarters[QUARTERS];
    for (unsigned i = 0; i < QUARTERS; i++)
        quarters[i] = twin_at(tree, leaf, row + i / 2 * half, column + i % 2 * half, level - 1);
    return tree_join(tree, quarters);
}

// Adds the counters of a twin to a leaf, from this top left square.
static void paint(const Tree *tree, Node twin, unsigned row, unsigned column, unsigned level,
                  LeafPlane leaf[]) {
    const unsigned half = 1U << (level - 1);
    for (unsigned i = 0; i < QUARTERS && twin; i++) {
        const unsigned down = row + i / 2 * half;
        const unsigned across = column + i % 2 * half;
        if (level > TETRAD_LEVEL)
            paint(tree, tree_branch(tree, twin)->quarters[i], down, across, level - 1, leaf);
        else
            for (unsigned bit_plane = 0; bit_plane < tree->bit_planes; bit_plane++)
                leaf[bit_plane].rows[down] |=
                    (uint16_t)((tetrad_get(twin, i) >> bit_plane & 1U) << across);
    }
}
// NOLINTEND(misc-no-recursion)

Node twin_of_leaf(Tree *tree, Node leaf) {
    return twin_at(tree, leaf, 0, 0, LEAF_LEVEL);
}

Node leaf_of_twin(Tree *tree, Node twin) {
    LeafPlane leaf[MAX_BIT_PLANES] = {0};
    paint(tree, twin, 0, 0, LEAF_LEVEL, leaf);
    return tree_make_leaf(tree, leaf);
}
