// A quadtree in which equal blocks of squares share one node ("hash consing"), so that a regular
// pattern takes little room however large it is.
//
// A node of level k is 2^k squares across. A leaf has level 4, and holds its squares as bits. A
// branch has four nodes of the level below, its quarters, in reading order. Nodes are made only
// through an index of their contents, and never change. So two nodes of one tree hold the same
// squares just if they have the same number.
//
// Nodes are never freed one by one. The collector keeps those that the held roots lead to, and
// closes the gaps.
#ifndef LIFE_QUADTREE_H
#define LIFE_QUADTREE_H

#include "rules/base/report.h"
#include "rules/law/state.h"

// A branch's number, or a leaf's with LEAF_FLAG. 0 is an empty node of any level.
typedef uint32_t Node;

#define LEAF_FLAG UINT32_C(0x80000000)

// HashLife may go on halving below the leaves (twins.h), down to 2 by 2 squares. Such a "tetrad"
// is stored nowhere: it has these bits set, and its squares in the others. No root leads to one.
#define TETRAD_FLAGS UINT32_C(0xf0000000)

enum { LEAF_LEVEL = 4, LEAF_SIDE = 16, TILE_LEVEL = 6, TILE_SIDE = 64, QUARTERS = 4 };

// A root has whole tiles for its quarters. At the top level it spans all 64-bit coordinates.
enum { LEAST_ROOT_LEVEL = TILE_LEVEL + 1, TOP_LEVEL = 64 };

// One bit of the state of each square of a leaf: a word a row, the leftmost square in bit 0. A leaf
// is one of these for each bit plane.
typedef struct {
    uint16_t rows[LEAF_SIDE];
} LeafPlane;

typedef struct {
    Node quarters[QUARTERS];
    Node result;  // what HashLife has found its middle to become,
    uint8_t leap; // after 2^(leap - 1) generations; or 0 if there is no result

    // Its sum, once a survey has needed that. These take room that would be padding.
    State least;       // of its states; or 0
    uint16_t counters; // the upper half of a float
} Branch;

// Items of one size, and an index to them by their content. The key of item 0 is all zeros.
typedef struct {
    void *items;
    size_t item_size;
    size_t key_size; // how many of an item's first bytes identify it
    uint32_t count;
    size_t capacity;
    uint32_t *slots; // an item's number in the bits of `mask` and its hash in the rest; or 0
    uint32_t mask;

    // While the index is being built.
    size_t uncleared; // the first slots
    uint32_t lacking; // the last items
} NodeTable;

// A whole pattern. The middle of the node is at 0,0.
typedef struct {
    Node node;
    unsigned level;
} Root;

// The most roots that are held at once: one by the plane, and two by its run.
enum { HOLD_LIMIT = 3 };

typedef struct {
    unsigned bit_planes;
    NodeTable branches;
    NodeTable leaves;
    Root *held[HOLD_LIMIT]; // what the collector keeps
    uint64_t kept;          // nodes, by the last collection
} Tree;

// Makes an empty tree. Whether or not there is the memory, it must be freed.
bool tree_init(Tree *tree, unsigned bit_planes);
void tree_free(Tree *tree);

// ---- Reading

static inline Branch *tree_branch(const Tree *tree, Node node) {
    return (Branch *)tree->branches.items + node;
}

static inline const LeafPlane *tree_leaf(const Tree *tree, Node node) {
    return (const LeafPlane *)tree->leaves.items + (size_t)(node & ~LEAF_FLAG) * tree->bit_planes;
}

// Which squares of a leaf's row are not empty.
uint16_t leaf_filled(const Tree *tree, Node leaf, unsigned row);
State leaf_get(const Tree *tree, Node leaf, unsigned row, unsigned column);

// ---- Making nodes. That cannot fail, since room must have been reserved for them first.

bool tree_reserve(Tree *tree, uint64_t branches, uint64_t leaves);

// The same in parts, since a large index takes long to grow. The second enters at most so many
// nodes in it, and returns whether that was all. Until then nodes may be read, but not made.
bool tree_begin_reserving(Tree *tree, uint64_t branches, uint64_t leaves);
bool tree_finish_reserving(Tree *tree, uint32_t most);

// Four quarters in two words, so that they can stay in registers.
typedef struct {
    uint64_t north;
    uint64_t south;
} Quad;

static inline Quad quad_of(Node nw, Node ne, Node sw, Node se) {
    return (Quad){nw | (uint64_t)ne << 32, sw | (uint64_t)se << 32};
}

static inline Quad quad_from(const Node quarters[QUARTERS]) {
    return quad_of(quarters[0], quarters[1], quarters[2], quarters[3]);
}

static inline Branch branch_of(Quad quad) {
    return (Branch){.quarters = {(Node)quad.north, (Node)(quad.north >> 32), (Node)quad.south,
                                 (Node)(quad.south >> 32)}};
}

static inline uint64_t quad_hash(Quad quad) {
    const Wide product = wide_add_product((Wide){0}, quad.north ^ GOLDEN_RATIO,
                                          quad.south ^ UINT64_C(0xbf58476d1ce4e5b9));
    return (product.low ^ product.high) * UINT64_C(0x94d049bb133111eb);
}

// Whether the index has room for so many items. It is at most half full.
static inline bool table_holds(const NodeTable *table, uint64_t items) {
    return 2 * items <= (uint64_t)table->mask + 1;
}

static inline uint32_t *table_slot(const NodeTable *table, uint64_t hash, uint32_t tries) {
    return &table->slots[((uint32_t)(hash >> 32) + tries) & table->mask];
}

static inline uint32_t table_tag(const NodeTable *table, uint64_t hash) {
    return (uint32_t)hash & ~table->mask;
}

// Guesses the item that a search will end at, or 0. It has no branches, so the loads of a batch
// overlap.
static inline uint32_t table_guess(const NodeTable *table, uint64_t hash) {
    uint32_t least = UINT32_MAX;
    UNROLLED
    for (uint32_t tries = 0; tries < 3; tries++)
        least = MIN(least, *table_slot(table, hash, tries) ^ table_tag(table, hash));
    return least & -(uint32_t)(least <= table->mask);
}

static inline bool branch_is(const Branch *branch, Quad quad) {
    const Quad own = quad_from(branch->quarters);
    return ((own.north ^ quad.north) | (own.south ^ quad.south)) == 0;
}

// Finds the branch that has these quarters, or makes it.
static ALWAYS_INLINE Node tree_join_hashed(Tree *tree, Quad quad, uint64_t hash) {
    NodeTable *const table = &tree->branches;
    const uint32_t tag = table_tag(table, hash);
    if ((quad.north | quad.south) == 0)
        return 0;
    for (uint32_t tries = 0;; tries++) {
        uint32_t *const slot = table_slot(table, hash, tries);
        const Node node = *slot ^ tag;
        if (*slot == 0) {
            *tree_branch(tree, table->count) = branch_of(quad);
            *slot = tag | table->count;
            return table->count++;
        }
        if (node <= table->mask && branch_is(tree_branch(tree, node), quad))
            return node;
    }
}

static ALWAYS_INLINE Node tree_join(Tree *tree, const Node quarters[QUARTERS]) {
    return tree_join_hashed(tree, quad_from(quarters), quad_hash(quad_from(quarters)));
}

Node tree_make_leaf(Tree *tree, const LeafPlane bit_planes[]);

// Makes the leaf in the middle of four.
Node middle_leaf(Tree *tree, const Node leaves[QUARTERS]);

// Returns the quarters of the branch in the middle of four.
static inline Quad inner_quad(const Tree *tree, const Node branches[QUARTERS]) {
    return quad_of(
        tree_branch(tree, branches[0])->quarters[3], tree_branch(tree, branches[1])->quarters[2],
        tree_branch(tree, branches[2])->quarters[1], tree_branch(tree, branches[3])->quarters[0]);
}

// Returns the same pattern in a root that is one level higher. It makes five branches.
Root root_grown(Tree *tree, Root root);

// Whether all the counters are in the middle, so that the root could be one level lower.
bool root_has_margin(const Tree *tree, Root root);

// Returns the same pattern in the least root that holds it. It makes a branch for each level.
Root root_shrunk(Tree *tree, Root root);

// ---- Tiles: 64 words of rows for each bit plane. They are numbered as squares are, from 0,0.

// The room that putting a tile may need.
enum { BRANCHES_PER_TILE = 6 * TOP_LEVEL, LEAVES_PER_TILE = 16 };

// Makes the node of a tile, with five branches at most; and reads a tile back.
Node tile_node(Tree *tree, const uint64_t *words);
void tile_words(const Tree *tree, Node node, uint64_t *words);

// Moves on to the next tile that is not empty, in the order of the tree; or else to the `first`.
bool root_next_tile(const Tree *tree, Root root, bool first, int64_t *row, int64_t *column);

Node root_get_tile(const Tree *tree, Root root, int64_t row, int64_t column);
Root root_put_tile(Tree *tree, Root root, int64_t row, int64_t column, Node tile);

// ---- Collecting. It renumbers the nodes: only those in held roots, and in `pins`, stay good.

// Has the collector keep a root, and keep it up to date, until it is released.
void tree_hold(Tree *tree, Root *root);
void tree_release(Tree *tree, const Root *root);

typedef enum {
    KEEP_ALL_RESULTS, // of the nodes that are kept
    KEEP_PINNED_RESULTS,
} Keeping;

// Frees the nodes that neither a held root nor a pin leads to, and renumbers those and the pins.
void tree_collect(Tree *tree, Keeping keeping, Node *pins, size_t pin_count);

// Collects if most of the tree may be garbage.
void tree_tidy(Tree *tree);

void tree_forget_results(Tree *tree);

static inline uint64_t tree_nodes(const Tree *tree) {
    return (uint64_t)tree->branches.count + tree->leaves.count;
}

uint64_t tree_bytes(const Tree *tree);

#endif
