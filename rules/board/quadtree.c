#include "rules/board/quadtree.h"

#include <assert.h>

#include "rules/base/memory.h"
#include "rules/board/storage.h"

// ---- Tables

enum { FIRST_SLOTS = 1 << 10, LOOK_AHEAD = 64 };

static void *item_of(const NodeTable *table, uint32_t number) {
    return (char *)table->items + number * table->item_size;
}

static ALWAYS_INLINE uint64_t leaf_hash(const void *leaf, size_t size) {
    uint64_t hash = 0;
    for (size_t i = 0; i < size; i += sizeof(Node[QUARTERS])) {
        Node words[QUARTERS];
        memcpy(words, (const char *)leaf + i, sizeof words);
        hash = (hash >> 23 | hash << 41) + quad_hash(quad_from(words));
    }
    return hash;
}

// Hashes an item of either table. A branch's key is as long as one step of a leaf's hash.
static uint64_t item_hash(const NodeTable *table, uint32_t number) {
    return leaf_hash(item_of(table, number), table->key_size);
}

// Goes on with building the index: it clears the slots, and then enters the items. It does about as
// much as entering `most` takes.
static void index_items(NodeTable *table, uint32_t most) {
    enum { SLOTS_PER_ITEM = 4 };
    const size_t cleared = (size_t)MIN(table->uncleared, (uint64_t)SLOTS_PER_ITEM * most);
    table->uncleared -= cleared;
    memset(table->slots + table->uncleared, 0, cleared * sizeof *table->slots);
    if (table->uncleared > 0)
        return;
    for (const uint32_t left = table->lacking - MIN(table->lacking, most); table->lacking > left;) {
        const uint32_t count = MIN(LOOK_AHEAD, table->lacking);
        const uint32_t first = table->count - table->lacking;
        table->lacking -= count;
        uint64_t hashes[LOOK_AHEAD];
        for (uint32_t i = 0; i < count; i++) {
            hashes[i] = item_hash(table, first + i);
            PREFETCH(table_slot(table, hashes[i], 0));
        }
        for (uint32_t i = 0; i < count; i++) {
            uint32_t tries = 0;
            while (*table_slot(table, hashes[i], tries))
                tries++;
            *table_slot(table, hashes[i], tries) = table_tag(table, hashes[i]) | (first + i);
        }
    }
}

// The slots that so many items need.
static uint64_t slots_for(uint64_t items) {
    return items <= FIRST_SLOTS / 2 ? FIRST_SLOTS : UINT64_C(4) << bits_highest(items - 1);
}

static uint64_t table_bytes(const NodeTable *table) {
    return table->count * table->item_size + ((uint64_t)table->mask + 1) * sizeof *table->slots;
}

// Gives the index so many slots, which are then to be rebuilt. On failure the old index stays.
static bool resize_index(NodeTable *table, uint64_t slots) {
    uint32_t *resized = memory_resize(table->slots, slots, sizeof *resized);
    if (resized) {
        memory_advise_scattered(resized, (size_t)slots * sizeof *resized);
        table->slots = resized;
        table->mask = (uint32_t)(slots - 1);
    }
    return resized != NULL;
}

static void restart_index(NodeTable *table) {
    table->uncleared = (size_t)table->mask + 1;
    table->lacking = table->count - 1;
}

static bool is_indexed(const NodeTable *table) {
    return table->uncleared == 0 && table->lacking == 0;
}

// Makes room for more items. If the index has to grow for that, it is left to be built.
static bool table_reserve(NodeTable *table, uint64_t more) {
    const uint64_t needed = table->count + more;
    const size_t capacity = table->capacity;
    if (needed >= TETRAD_FLAGS - LEAF_FLAG ||
        !array_make_room(&table->items, &table->capacity, (size_t)needed, table->item_size))
        return false;
    if (table->capacity != capacity)
        memory_advise_scattered(table->items, table->capacity * table->item_size);
    if (table_holds(table, needed))
        return true;
    if (!resize_index(table, slots_for(needed)))
        return false;
    restart_index(table);
    return true;
}

static bool table_init(NodeTable *table, size_t item_size, size_t key_size) {
    *table = (NodeTable){.item_size = item_size, .key_size = key_size, .count = 1};
    if (!table_reserve(table, 0))
        return false;
    index_items(table, UINT32_MAX);
    memset(table->items, 0, item_size);
    return true;
}

bool tree_init(Tree *tree, unsigned bit_planes) {
    const size_t leaf_size = bit_planes * sizeof(LeafPlane);
    *tree = (Tree){.bit_planes = bit_planes};
    return table_init(&tree->branches, sizeof(Branch), sizeof(Node[QUARTERS])) &&
           table_init(&tree->leaves, leaf_size, leaf_size);
}

void tree_free(Tree *tree) {
    memory_free(tree->branches.items);
    memory_free(tree->branches.slots);
    memory_free(tree->leaves.items);
    memory_free(tree->leaves.slots);
}

uint64_t tree_bytes(const Tree *tree) {
    return table_bytes(&tree->branches) + table_bytes(&tree->leaves);
}

bool tree_begin_reserving(Tree *tree, uint64_t branches, uint64_t leaves) {
    return table_reserve(&tree->branches, branches) && table_reserve(&tree->leaves, leaves);
}

bool tree_finish_reserving(Tree *tree, uint32_t most) {
    index_items(&tree->branches, most);
    index_items(&tree->leaves, most);
    return is_indexed(&tree->branches) && is_indexed(&tree->leaves);
}

bool tree_reserve(Tree *tree, uint64_t branches, uint64_t leaves) {
    const bool reserved = tree_begin_reserving(tree, branches, leaves);
    tree_finish_reserving(tree, UINT32_MAX);
    return reserved;
}

// ---- Leaves

uint16_t leaf_filled(const Tree *tree, Node leaf, unsigned row) {
    uint16_t filled = 0;
    for (unsigned bit_plane = 0; bit_plane < tree->bit_planes; bit_plane++)
        filled |= tree_leaf(tree, leaf)[bit_plane].rows[row];
    return filled;
}

State leaf_get(const Tree *tree, Node leaf, unsigned row, unsigned column) {
    unsigned state = 0;
    for (unsigned bit_plane = 0; bit_plane < tree->bit_planes; bit_plane++)
        state |= ((tree_leaf(tree, leaf)[bit_plane].rows[row] >> column) & 1U) << bit_plane;
    return (State)state;
}

// Finds the leaf that has these squares, or makes it. It is quickest where the size is a constant.
static ALWAYS_INLINE Node make_leaf(Tree *tree, const LeafPlane bit_planes[], size_t size) {
    if (memcmp(bit_planes, tree->leaves.items, size) == 0)
        return 0;
    NodeTable *const table = &tree->leaves;
    const uint64_t hash = leaf_hash(bit_planes, size);
    const uint32_t tag = table_tag(table, hash);
    for (uint32_t tries = 0;; tries++) {
        uint32_t *const slot = table_slot(table, hash, tries);
        if (*slot == 0) {
            assert(table->count < table->capacity);
            memcpy(item_of(table, table->count), bit_planes, size);
            *slot = tag | table->count++;
        }
        const uint32_t number = *slot ^ tag;
        if (number <= table->mask && memcmp(item_of(table, number), bit_planes, size) == 0)
            return number | LEAF_FLAG;
    }
}

Node tree_make_leaf(Tree *tree, const LeafPlane bit_planes[]) {
    return tree->bit_planes == 1 ? make_leaf(tree, bit_planes, sizeof *bit_planes)
                                 : make_leaf(tree, bit_planes, tree->leaves.item_size);
}

Node middle_leaf(Tree *tree, const Node leaves[QUARTERS]) {
    enum { HALF = LEAF_SIDE / 2 };
    LeafPlane middle[MAX_BIT_PLANES];
    for (unsigned bit_plane = 0; bit_plane < tree->bit_planes; bit_plane++) {
        for (size_t south = 0; south < 2; south++) {
            const uint16_t *west =
                tree_leaf(tree, leaves[2 * south])[bit_plane].rows + (south ? 0 : HALF);
            const uint16_t *east =
                tree_leaf(tree, leaves[2 * south + 1])[bit_plane].rows + (south ? 0 : HALF);
            for (size_t row = 0; row < HALF; row++)
                middle[bit_plane].rows[south * HALF + row] =
                    (uint16_t)(west[row] >> HALF | east[row] << HALF);
        }
    }
    return tree_make_leaf(tree, middle);
}

// ---- Roots. Quarter 3 - i is the one opposite to quarter i.

Root root_grown(Tree *tree, Root root) {
    Node quarters[QUARTERS];
    for (unsigned i = 0; i < QUARTERS; i++) {
        Node padded[QUARTERS] = {0};
        padded[3 - i] = tree_branch(tree, root.node)->quarters[i];
        quarters[i] = tree_join(tree, padded);
    }
    return (Root){tree_join(tree, quarters), root.level + 1};
}

bool root_has_margin(const Tree *tree, Root root) {
    for (unsigned i = 0; i < QUARTERS; i++) {
        const Branch *quarter = tree_branch(tree, tree_branch(tree, root.node)->quarters[i]);
        for (unsigned k = 0; k < QUARTERS; k++)
            if (k != 3 - i && quarter->quarters[k])
                return false;
    }
    return true;
}

Root root_shrunk(Tree *tree, Root root) {
    for (; root.level > LEAST_ROOT_LEVEL && root_has_margin(tree, root); root.level--) {
        const Quad inner = inner_quad(tree, tree_branch(tree, root.node)->quarters);
        root.node = tree_join_hashed(tree, inner, quad_hash(inner));
    }
    return root;
}

// ---- Tiles

// The row of a tile where leaf k of its quarter i starts; and the column.
static unsigned leaf_row(unsigned i, unsigned k) {
    return (i / 2 * 2 + k / 2) * LEAF_SIDE;
}

static unsigned leaf_column(unsigned i, unsigned k) {
    return (i % 2 * 2 + k % 2) * LEAF_SIDE;
}

Node tile_node(Tree *tree, const uint64_t *words) {
    Node quarters[QUARTERS];
    for (unsigned i = 0; i < QUARTERS; i++) {
        Node leaves[QUARTERS];
        for (unsigned k = 0; k < QUARTERS; k++) {
            LeafPlane leaf[MAX_BIT_PLANES];
            for (size_t bit_plane = 0; bit_plane < tree->bit_planes; bit_plane++) {
                const uint64_t *rows = words + bit_plane * TILE_SIDE + leaf_row(i, k);
                for (unsigned row = 0; row < LEAF_SIDE; row++)
                    leaf[bit_plane].rows[row] = (uint16_t)(rows[row] >> leaf_column(i, k));
            }
            leaves[k] = tree_make_leaf(tree, leaf);
        }
        quarters[i] = tree_join(tree, leaves);
    }
    return tree_join(tree, quarters);
}

void tile_words(const Tree *tree, Node node, uint64_t *words) {
    memset(words, 0, (size_t)tree->bit_planes * TILE_SIDE * sizeof *words);
    for (unsigned n = 0; n < QUARTERS * QUARTERS; n++) {
        const unsigned i = n / QUARTERS;
        const unsigned k = n % QUARTERS;
        const Node leaf = tree_branch(tree, tree_branch(tree, node)->quarters[i])->quarters[k];
        for (size_t bit_plane = 0; leaf && bit_plane < tree->bit_planes; bit_plane++) {
            uint64_t *rows = words + bit_plane * TILE_SIDE + leaf_row(i, k);
            for (unsigned row = 0; row < LEAF_SIDE; row++)
                rows[row] |= (uint64_t)tree_leaf(tree, leaf)[bit_plane].rows[row]
                             << leaf_column(i, k);
        }
    }
}

// Counts a tile's row or column from the root's top left.
static uint64_t from_corner(Root root, int64_t number) {
    assert(root.level >= LEAST_ROOT_LEVEL && root.level <= TOP_LEVEL);
    return (uint64_t)number + (UINT64_C(1) << (root.level - 1 - TILE_LEVEL));
}

static bool root_reaches(Root root, int64_t row, int64_t column) {
    return (from_corner(root, row) | from_corner(root, column)) >> (root.level - TILE_LEVEL) == 0;
}

// Which quarter leads to a tile, from a node of this level.
static unsigned quarter_towards(Root root, int64_t row, int64_t column, unsigned level) {
    const unsigned bit = level - 1 - TILE_LEVEL;
    return (unsigned)((from_corner(root, row) >> bit & 1) * 2 +
                      (from_corner(root, column) >> bit & 1));
}

Node root_get_tile(const Tree *tree, Root root, int64_t row, int64_t column) {
    Node node = root_reaches(root, row, column) ? root.node : 0;
    for (unsigned level = root.level; node && level > TILE_LEVEL; level--)
        node = tree_branch(tree, node)->quarters[quarter_towards(root, row, column, level)];
    return node;
}

// Finds the first tile of a node that is not empty, or the first `after` the one at `row`,
// `column`. Those count from the root's top left, and only their bits below the node's level are
// changed.
// NOLINTNEXTLINE(misc-no-recursion): it goes down a level each time
static bool next_tile_in(const Tree *tree, Node node, unsigned level, bool after, uint64_t *row,
                         uint64_t *column) {
    if (node == 0 || level == TILE_LEVEL)
        return node != 0 && !after;
    const uint64_t half = UINT64_C(1) << (level - 1 - TILE_LEVEL);
    const unsigned start = after ? 2U * ((*row & half) != 0) + ((*column & half) != 0) : 0;
    for (unsigned i = start; i < QUARTERS; i++) {
        *row = (*row & ~half) | i / 2 * half;
        *column = (*column & ~half) | i % 2 * half;
        if (next_tile_in(tree, tree_branch(tree, node)->quarters[i], level - 1, after && i == start,
                         row, column))
            return true;
    }
    return false;
}

bool root_next_tile(const Tree *tree, Root root, bool first, int64_t *row, int64_t *column) {
    uint64_t down = first ? 0 : from_corner(root, *row);
    uint64_t across = first ? 0 : from_corner(root, *column);
    const bool found = next_tile_in(tree, root.node, root.level, !first, &down, &across);
    *row = (int64_t)(down - from_corner(root, 0));
    *column = (int64_t)(across - from_corner(root, 0));
    return found;
}

Root root_put_tile(Tree *tree, Root root, int64_t row, int64_t column, Node tile) {
    while (!root_reaches(root, row, column))
        root = root_grown(tree, root);
    Node path[TOP_LEVEL + 1];
    path[root.level] = root.node;
    for (unsigned level = root.level; level > TILE_LEVEL; level--)
        path[level - 1] =
            tree_branch(tree, path[level])->quarters[quarter_towards(root, row, column, level)];
    root.node = tile;
    for (unsigned level = TILE_LEVEL + 1; level <= root.level; level++) {
        Branch changed = *tree_branch(tree, path[level]);
        changed.quarters[quarter_towards(root, row, column, level)] = root.node;
        root.node = tree_join(tree, changed.quarters);
    }
    return root;
}

// ---- Collecting. The index has to be built anew afterwards, so meanwhile its slots hold first a
// mark for each item that is kept, and then that item's new number.

void tree_hold(Tree *tree, Root *root) {
    size_t place = 0;
    while (place < HOLD_LIMIT && tree->held[place])
        place++;
    assert(place < HOLD_LIMIT);
    tree->held[place] = root;
}

void tree_release(Tree *tree, const Root *root) {
    for (size_t i = 0; i < HOLD_LIMIT; i++)
        if (tree->held[i] == root)
            tree->held[i] = NULL;
}

// The slot that has a node's mark, or its new number.
static uint32_t *note_of(const Tree *tree, Node node) {
    return &(node & LEAF_FLAG ? &tree->leaves : &tree->branches)->slots[node & ~LEAF_FLAG];
}

// NOLINTNEXTLINE(misc-no-recursion): it goes down a level each time
static void mark(const Tree *tree, Node node, Keeping keeping) {
    if (node == 0 || node >= TETRAD_FLAGS || *note_of(tree, node))
        return;
    *note_of(tree, node) = 1;
    if (node & LEAF_FLAG)
        return;
    const Branch *branch = tree_branch(tree, node);
    for (unsigned i = 0; i < QUARTERS; i++)
        mark(tree, branch->quarters[i], keeping);
    if (keeping == KEEP_ALL_RESULTS)
        mark(tree, branch->result, keeping);
}

// Moves the marked items together, and leaves each one's new number in its slot.
static void compact(NodeTable *table) {
    const uint32_t count = table->count;
    table->count = 1;
    for (uint32_t number = 1; number < count; number++) {
        if (table->slots[number]) {
            memmove(item_of(table, table->count), item_of(table, number), table->item_size);
            table->slots[number] = table->count++;
        }
    }
}

// The new number of a node, or 0 if it was not kept.
static Node renumbered(const Tree *tree, Node node) {
    if (node >= TETRAD_FLAGS)
        return node;
    const uint32_t number = *note_of(tree, node);
    return number ? number | (node & LEAF_FLAG) : 0;
}

// Gives back the room that a table does not need, if it can, and rebuilds its index.
static void table_trim(NodeTable *table) {
    void *items = memory_resize(table->items, table->count, table->item_size);
    if (items) {
        table->items = items;
        table->capacity = table->count;
    }
    resize_index(table, slots_for(table->count));
    restart_index(table);
    index_items(table, UINT32_MAX);
}

void tree_collect(Tree *tree, Keeping keeping, Node *pins, size_t pin_count) {
    memset(tree->branches.slots, 0, tree->branches.count * sizeof(uint32_t));
    memset(tree->leaves.slots, 0, tree->leaves.count * sizeof(uint32_t));
    for (size_t i = 0; i < HOLD_LIMIT; i++)
        mark(tree, tree->held[i] ? tree->held[i]->node : 0, keeping);
    for (size_t i = 0; i < pin_count; i++) {
        mark(tree, pins[i], keeping);
        mark(tree, tree_branch(tree, pins[i])->result, keeping);
    }
    compact(&tree->branches);
    compact(&tree->leaves);

    for (Node node = 1; node < tree->branches.count; node++) {
        Branch *branch = tree_branch(tree, node);
        for (unsigned i = 0; i < QUARTERS; i++)
            branch->quarters[i] = renumbered(tree, branch->quarters[i]);
        if (branch->result && !renumbered(tree, branch->result))
            branch->leap = 0;
        branch->result = renumbered(tree, branch->result);
    }
    for (size_t i = 0; i < HOLD_LIMIT; i++)
        if (tree->held[i])
            tree->held[i]->node = renumbered(tree, tree->held[i]->node);
    for (size_t i = 0; i < pin_count; i++)
        pins[i] = renumbered(tree, pins[i]);
    table_trim(&tree->branches);
    table_trim(&tree->leaves);
    tree->kept = tree_nodes(tree);
}

void tree_tidy(Tree *tree) {
    enum { SMALL_TREE = 1 << 14 };
    if (tree_nodes(tree) > 2 * tree->kept + SMALL_TREE)
        tree_collect(tree, KEEP_ALL_RESULTS, NULL, 0);
}

void tree_forget_results(Tree *tree) {
    for (Node node = 1; node < tree->branches.count; node++) {
        tree_branch(tree, node)->result = 0;
        tree_branch(tree, node)->leap = 0;
    }
}
