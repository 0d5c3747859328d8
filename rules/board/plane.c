#include "rules/board/plane.h"

#include "rules/board/storage.h"

Plane *plane_for_states(unsigned states) {
    const unsigned bit_planes = bit_planes_for(states);
    Plane *plane = memory_alloc(1, sizeof *plane);
    if (!plane)
        return NULL;
    plane->root.level = LEAST_ROOT_LEVEL;
    plane->cached =
        memory_resize(NULL, (uint64_t)CACHED_TILES * bit_planes, sizeof(uint64_t[TILE_SIDE]));
    if (plane->cached && tree_init(&plane->tree, bit_planes)) {
        tree_hold(&plane->tree, &plane->root);
        return plane;
    }
    plane_free(plane);
    return NULL;
}

void plane_free(Plane *plane) {
    if (!plane)
        return;
    tree_free(&plane->tree);
    memory_free(plane->cached);
    memory_free(plane);
}

// ---- The cache

static uint64_t *words_of(const Plane *plane, const CacheEntry *entry) {
    return plane->cached + (size_t)(entry - plane->entries) * plane->tree.bit_planes * TILE_SIDE;
}

static void write_back(Plane *plane, CacheEntry *entry) {
    if (!entry->dirty)
        return;
    const Node node = tile_node(&plane->tree, words_of(plane, entry));
    plane->root =
        root_put_tile(&plane->tree, plane->root, entry->tile.row, entry->tile.column, node);
    entry->dirty = false;
    plane->dirty--;
}

// The tile that holds a square, in the tree's coordinates. Each tile has one entry that it may
// use, and CACHED_TILES of them in a row or in a column never share one.
static CacheEntry *entry_for(Plane *plane, Point square) {
    const Point tile = {shifted_down(square.row, TILE_LEVEL),
                        shifted_down(square.column, TILE_LEVEL)};
    CacheEntry *entry = &plane->entries[(uint64_t)(tile.column + 17 * tile.row) % CACHED_TILES];
    if (entry->loaded && point_equals(entry->tile, tile))
        return entry;
    write_back(plane, entry);
    plane->loaded += !entry->loaded;
    *entry = (CacheEntry){tile, .loaded = true};
    tile_words(&plane->tree, root_get_tile(&plane->tree, plane->root, tile.row, tile.column),
               words_of(plane, entry));
    return entry;
}

// The room is reserved now, so that reading, which may write tiles back, cannot fail.
static bool make_dirty(Plane *plane, CacheEntry *entry) {
    if (entry->dirty)
        return true;
    if (plane->dirty == 0)
        tree_tidy(&plane->tree);
    const uint64_t tiles = plane->dirty + 1;
    if (!tree_reserve(&plane->tree, tiles * (TOP_LEVEL + 1) + BRANCHES_PER_TILE,
                      tiles * LEAVES_PER_TILE))
        return false;
    entry->dirty = true;
    plane->dirty++;
    return true;
}

Root plane_root(Plane *plane) {
    for (CacheEntry *entry = plane->entries; plane->dirty > 0; entry++)
        write_back(plane, entry);
    return plane->root;
}

void plane_set_root(Plane *plane, Root root) {
    if (plane->loaded > 0)
        memset(plane->entries, 0, sizeof plane->entries);
    plane->loaded = 0;
    plane->root = root;
}

static int64_t limited(int64_t offset) {
    return MIN(MAX(offset, -OFFSET_LIMIT), OFFSET_LIMIT);
}

bool plane_move(Plane *plane, Point shift) {
    const Point wanted = point_plus(plane->offset, shift);
    plane->offset = (Point){limited(wanted.row), limited(wanted.column)};
    return point_equals(plane->offset, wanted);
}

// ---- Squares

static Point in_tree(const Plane *plane, Point point) {
    return point_minus(point, plane->offset);
}

static void paint_word(Plane *plane, Point square, uint64_t which, State state) {
    if (which == 0)
        return;
    // Much garbage is collected at once, and that needs a clean cache.
    if (tree_nodes(&plane->tree) >
        4 * plane->tree.kept + (uint64_t)CACHED_TILES * BRANCHES_PER_TILE)
        plane_root(plane);
    CacheEntry *entry = entry_for(plane, square);
    plane->failed = plane->failed || !make_dirty(plane, entry);
    uint64_t *word = words_of(plane, entry) + (uint64_t)square.row % TILE_SIDE;
    for (unsigned i = 0; i < plane->tree.bit_planes && !plane->failed; i++, word += TILE_SIDE)
        *word = (state >> i) & 1 ? *word | which : *word & ~which;
}

void plane_paint(Plane *plane, Point start, uint64_t squares, State state) {
    const Point square = in_tree(plane, start);
    const unsigned shift = (uint64_t)square.column % TILE_SIDE;
    paint_word(plane, square, squares << shift, state);
    if (shift)
        paint_word(plane, (Point){square.row, square.column + TILE_SIDE},
                   squares >> (TILE_SIDE - shift), state);
}

// One word for each plane.
static void read_words(Plane *plane, Point start, uint64_t words[MAX_BIT_PLANES]) {
    Point square = in_tree(plane, start);
    const unsigned shift = (uint64_t)square.column % TILE_SIDE;
    const uint64_t *word =
        words_of(plane, entry_for(plane, square)) + (uint64_t)square.row % TILE_SIDE;
    for (size_t i = 0; i < plane->tree.bit_planes; i++)
        words[i] = word[i * TILE_SIDE] >> shift;
    if (shift == 0)
        return;
    square.column += TILE_SIDE;
    word = words_of(plane, entry_for(plane, square)) + (uint64_t)square.row % TILE_SIDE;
    for (size_t i = 0; i < plane->tree.bit_planes; i++)
        words[i] |= word[i * TILE_SIDE] << (TILE_SIDE - shift);
}

uint64_t plane_filled(Plane *plane, Point start) {
    uint64_t words[MAX_BIT_PLANES] = {0};
    uint64_t filled = 0;
    read_words(plane, start, words);
    for (unsigned i = 0; i < plane->tree.bit_planes; i++)
        filled |= words[i];
    return filled;
}

uint64_t plane_alike(Plane *plane, Point start, unsigned which, State *state) {
    uint64_t words[MAX_BIT_PLANES] = {0};
    uint64_t alike = UINT64_MAX;
    read_words(plane, start, words);
    *state = STATE_EMPTY;
    for (unsigned i = 0; i < plane->tree.bit_planes; i++) {
        const bool set = (words[i] >> which) & 1;
        *state |= (State)(set << i);
        alike &= set ? words[i] : ~words[i];
    }
    return alike;
}

// ---- The whole

// Nothing lies beyond the limits, so a side that reaches one need cut nothing.
static int64_t side_in_tree(int64_t side, int64_t offset, bool last) {
    if (side < -PLANE_LIMIT - last)
        return INT64_MIN;
    return side > PLANE_LIMIT - 1 - last ? INT64_MAX : side - offset;
}

Range plane_to_tree(const Plane *plane, Range range) {
    const Point offset = plane->offset;
    return (Range){{side_in_tree(range.first.row, offset.row, false),
                    side_in_tree(range.first.column, offset.column, false)},
                   {side_in_tree(range.last.row, offset.row, true),
                    side_in_tree(range.last.column, offset.column, true)}};
}

bool plane_next(Plane *plane, Range range, Point *at) {
    Point square = in_tree(plane, *at);
    if (!measure_next(&plane->tree, plane_root(plane), plane_to_tree(plane, range), &square))
        return false;
    *at = point_plus(square, plane->offset);
    return true;
}

Population plane_population(Plane *plane, Range range) {
    return measure_population(&plane->tree, plane_root(plane), plane_to_tree(plane, range));
}

State plane_least_state(Plane *plane, Range range, uint64_t side, Memo *memo) {
    return measure_least_state(&plane->tree, plane_root(plane), plane_to_tree(plane, range), 1,
                               side, memo);
}

Population plane_leaves(Plane *plane) {
    return measure_nodes(&plane->tree, plane_root(plane), LEAF_LEVEL);
}

Range plane_bounds(Plane *plane) {
    const Root root = plane_root(plane);
    return root.node ? range_moved(measure_bounds(&plane->tree, root), plane->offset)
                     : range_of((Box){0});
}

bool plane_check_limits(const Plane *plane, Root root, const Place *where) {
    enum { SAFE_LEVEL = 61 }; // with any offset
    if (root.node == 0 || root.level <= SAFE_LEVEL)
        return true;
    const Range allowed = {in_tree(plane, WHOLE_PLANE.first), in_tree(plane, WHOLE_PLANE.last)};
    if (root.level <= TOP_LEVEL && range_holds(allowed, measure_bounds(&plane->tree, root)))
        return true;
    return fail(where, NULL, "a counter would lie beyond " PLANE_LIMIT_WORDS);
}

// ---- Other states

typedef struct {
    const Tree *from;
    Tree *to;
    const State *numbers;
    Memo memo;
    bool failed;
} Renumbering;

static Node renumber_leaf(const Renumbering *job, Node leaf) {
    if (!job->numbers)
        return tree_make_leaf(job->to, tree_leaf(job->from, leaf));
    LeafPlane bit_planes[MAX_BIT_PLANES] = {0};
    for (unsigned row = 0; row < LEAF_SIDE; row++) {
        for (uint64_t rest = leaf_filled(job->from, leaf, row); rest; rest &= rest - 1) {
            const unsigned state = job->numbers[leaf_get(job->from, leaf, row, bits_lowest(rest))];
            for (unsigned i = 0; i < job->to->bit_planes; i++)
                bit_planes[i].rows[row] |= (uint16_t)(((state >> i) & 1U) << bits_lowest(rest));
        }
    }
    return tree_make_leaf(job->to, bit_planes);
}

// NOLINTNEXTLINE(misc-no-recursion): it goes down a level each time
static Node renumber(Renumbering *job, Node node) {
    Population copy = 0;
    if (node == 0 || job->failed || memo_find(&job->memo, node, &copy))
        return (Node)copy;
    Node quarters[QUARTERS] = {0};
    for (unsigned i = 0; i < QUARTERS && !(node & LEAF_FLAG); i++)
        quarters[i] = renumber(job, tree_branch(job->from, node)->quarters[i]);
    job->failed = job->failed || !tree_reserve(job->to, 1, 1);
    if (job->failed)
        return 0;
    copy = node & LEAF_FLAG ? renumber_leaf(job, node) : tree_join(job->to, quarters);
    job->failed = !memo_add(&job->memo, node, copy);
    return (Node)copy;
}

Plane *plane_copy(Plane *plane, unsigned states, const State numbers[STATE_LIMIT]) {
    const Root root = plane_root(plane);
    Plane *copy = plane_for_states(states);
    if (!copy)
        return NULL;
    Renumbering job = {&plane->tree, &copy->tree, numbers, .failed = false};
    copy->root = (Root){renumber(&job, root.node), root.level};
    copy->offset = plane->offset;
    memo_free(&job.memo);
    if (!job.failed)
        return copy;
    plane_free(copy);
    return NULL;
}
