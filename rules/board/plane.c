#include "rules/board/plane.h"

#include <assert.h>
#include <inttypes.h>

#include "rules/board/storage.h"

Plane *board_plane(const Board *board) {
    assert(board->plane);
    return board->plane;
}

// ---- The cache

static uint64_t *words_of(const Plane *plane, const CacheEntry *entry) {
    return plane->cached + (size_t)(entry - plane->entries) * plane->tree.bit_planes * TILE_SIDE;
}

// Puts a changed tile into the tree.
static void write_back(Plane *plane, CacheEntry *entry) {
    if (!entry->dirty)
        return;
    const uint64_t before = tree_nodes(&plane->tree);
    const Node node = tile_node(&plane->tree, words_of(plane, entry));
    plane->root =
        root_put_tile(&plane->tree, plane->root, entry->tile.row, entry->tile.column, node);
    plane->painted += tree_nodes(&plane->tree) - before;
    entry->dirty = false;
    plane->dirty--;
}

// Loads the tile that holds a square, which is in the tree's coordinates. Each tile has one entry
// that it may use, and CACHED_TILES of them in a row or in a column never share one.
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

static bool reserve_for_writing(Plane *plane, uint64_t tiles) {
    return tree_reserve(&plane->tree, tiles * (TOP_LEVEL + 1) + BRANCHES_PER_TILE,
                        tiles * LEAVES_PER_TILE);
}

// Collects the tree if it is mostly what edits have left, which needs a clean cache. Other garbage
// is left alone, since it has HashLife's results.
static void tidy_after_edits(Plane *plane) {
    const uint64_t nodes = tree_nodes(&plane->tree);
    if (4 * plane->painted > 3 * nodes + (uint64_t)CACHED_TILES * BRANCHES_PER_TILE)
        plane_root(plane);
    if (plane->dirty > 0 || 2 * plane->painted <= nodes)
        return;
    tree_tidy(&plane->tree);
    plane->painted = 0;
}

// Marks a tile as changed, and reserves the room for writing it back. That is done now so that
// reading, which may write tiles back, cannot fail.
static bool make_dirty(Plane *plane, CacheEntry *entry) {
    if (entry->dirty)
        return true;
    if (!reserve_for_writing(plane, plane->dirty + 1)) {
        plane_root(plane);
        tree_tidy(&plane->tree);
        if (!reserve_for_writing(plane, 1))
            return false;
    }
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
    assert(plane->dirty == 0);
    if (plane->loaded > 0)
        memset(plane->entries, 0, sizeof plane->entries);
    plane->loaded = 0;
    plane->root = root;
}

void plane_keep_results_for(Plane *plane, Law *law) {
    if (law == plane->law)
        return;
    tree_forget_results(&plane->tree);
    plane->leapt = 0;
    law_release(plane->law);
    plane->law = law_hold(law);
}

// ---- Squares

static Point in_tree(const Plane *plane, Point point) {
    return point_minus(point, plane->offset);
}

static void paint_word(Board *board, Point square, uint64_t which, State state) {
    Plane *const plane = board->plane;
    if (which == 0 || board->failed)
        return;
    tidy_after_edits(plane);
    CacheEntry *entry = entry_for(plane, square);
    board->failed = !make_dirty(plane, entry);
    uint64_t *word = words_of(plane, entry) + (uint64_t)square.row % TILE_SIDE;
    for (unsigned i = 0; i < plane->tree.bit_planes && !board->failed; i++, word += TILE_SIDE)
        *word = (state >> i) & 1 ? *word | which : *word & ~which;
}

static void paint(Board *board, Point start, uint64_t squares, State state) {
    const Point square = in_tree(board->plane, start);
    const unsigned shift = (uint64_t)square.column % TILE_SIDE;
    paint_word(board, square, squares << shift, state);
    if (shift)
        paint_word(board, (Point){square.row, square.column + TILE_SIDE},
                   squares >> (TILE_SIDE - shift), state);
}

// Reads the 64 squares from `start`, as one word for each bit plane.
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

static State get(const Board *board, Point point) {
    State state;
    plane_alike(board->plane, point, 0, &state);
    return state;
}

// ---- Going through the filled squares

// Turns one side of a range into the tree's coordinates. A side that reaches the plane's limit cuts
// nothing off.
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

// Moves `at` on to the first counter from there, in reading order and within the range.
static bool next_counter(Plane *plane, Range range, Point *at) {
    Point square = in_tree(plane, *at);
    if (!measure_next(&plane->tree, plane_root(plane), plane_to_tree(plane, range), &square))
        return false;
    *at = point_plus(square, plane->offset);
    return true;
}

static bool next_span(const Board *board, Range range, Span *span) {
    Plane *const plane = board->plane;
    Point at = range.first;
    if (span->length)
        at = (Point){span->start.row, span->start.column + span->length};
    if (!next_counter(plane, range, &at))
        return false;
    *span = (Span){.start = at};
    uint64_t alike = plane_alike(plane, at, 0, &span->state);
    for (State state = span->state; state == span->state && at.column <= range.last.column;
         alike = plane_alike(plane, at, 0, &state))
        at.column += bits_run(alike);
    span->length = MIN(at.column, range.last.column + 1) - span->start.column;
    return true;
}

// Goes through the rows of one tile after another. A patch's `rest` is of the tile's whole row.
static bool next_patch(const Board *board, Patch *patch) {
    Plane *const plane = board->plane;
    bool first = patch->squares == 0;
    const Point square = first ? (Point){TILE_SIDE - 1, 0} : in_tree(plane, patch->start);
    Point tile = {shifted_down(square.row, TILE_LEVEL), shifted_down(square.column, TILE_LEVEL)};
    int64_t row = square.row - tile.row * TILE_SIDE;
    for (; patch->rest == 0; first = false) {
        row = (row + 1) % TILE_SIDE;
        if (row == 0 &&
            !root_next_tile(&plane->tree, plane_root(plane), first, &tile.row, &tile.column))
            return false;
        const uint64_t *word =
            words_of(plane, entry_for(plane, point_times(tile, TILE_SIDE))) + row;
        for (size_t i = 0; i < plane->tree.bit_planes; i++)
            patch->rest |= word[i * TILE_SIDE];
    }
    const Point start = point_plus(point_times(tile, TILE_SIDE), (Point){row, 0});
    const unsigned skipped = bits_lowest(patch->rest);
    patch->start = point_plus(start, (Point){plane->offset.row, plane->offset.column + skipped});
    patch->squares = patch->rest >> skipped & plane_alike(plane, patch->start, 0, &patch->state);
    patch->rest &= ~(patch->squares << skipped);
    return true;
}

// ---- Questions about all the counters

static bool is_empty(Board *board) {
    return plane_root(board->plane).node == 0;
}

static Population population_in(const Board *board, Range range) {
    Plane *const plane = board->plane;
    return measure_population(&plane->tree, plane_root(plane), plane_to_tree(plane, range));
}

static Population population(Board *board) {
    return population_in(board, WHOLE_PLANE);
}

static void count_states(const Board *board, unsigned states, Population counts[STATE_LIMIT]) {
    for (unsigned state = 1; state < states; state++)
        counts[state] = measure_state(&board->plane->tree, plane_root(board->plane), (State)state);
}

static State least_state(const Board *board, State least) {
    return measure_least_state(&board->plane->tree, plane_root(board->plane), EVERYWHERE, least, 0,
                               NULL);
}

State board_least_in_grid(const Board *board, Range square, uint64_t side, Memo *memo) {
    Plane *const plane = board_plane(board);
    return measure_least_state(&plane->tree, plane_root(plane), plane_to_tree(plane, square), 1,
                               side, memo);
}

Population board_leaves(const Board *board) {
    Plane *const plane = board_plane(board);
    return measure_nodes(&plane->tree, plane_root(plane), LEAF_LEVEL);
}

uint32_t board_stored_leaves(const Board *board) {
    return board_plane(board)->tree.leaves.count - 1;
}

static Range range(const Board *board) {
    const Root root = plane_root(board->plane);
    return root.node ? range_moved(measure_bounds(&board->plane->tree, root), board->plane->offset)
                     : range_of((Box){0});
}

static uint64_t bytes(const Board *board) {
    return tree_bytes(&board->plane->tree);
}

// A root of this level is within the limits, with any offset.
enum { SAFE_LEVEL = 61 };

bool plane_has_room(const Plane *plane, uint64_t generations, unsigned range) {
    return plane->root.level < SAFE_LEVEL &&
           generations < (UINT64_C(1) << (SAFE_LEVEL - 2)) / range;
}

bool plane_check_limits(const Plane *plane, Root root, const Place *where) {
    if (root.node == 0 || root.level <= SAFE_LEVEL)
        return true;
    const Range allowed = {in_tree(plane, WHOLE_PLANE.first), in_tree(plane, WHOLE_PLANE.last)};
    if (root.level <= TOP_LEVEL && range_holds(allowed, measure_bounds(&plane->tree, root)))
        return true;
    return fail(where, NULL, "a counter would lie beyond " PLANE_LIMIT_WORDS);
}

// ---- Surveying. The blocks of a survey are nodes, or parts of leaves. A branch keeps its sum, so
// only new ones are looked into.

static BlockSum sum_of_leaf(const Tree *tree, Node leaf) {
    enum { ROWS_PER_WORD = WORD_BITS / LEAF_SIDE };
    BlockSum sum = {0};
    for (unsigned row = 0; row < LEAF_SIDE; row += ROWS_PER_WORD) {
        uint64_t words[MAX_BIT_PLANES];
        uint64_t filled = 0;
        for (unsigned i = 0; i < tree->bit_planes; i++) {
            memcpy(&words[i], &tree_leaf(tree, leaf)[i].rows[row], sizeof *words);
            filled |= words[i];
        }
        if (filled)
            block_add(&sum, block_of(words, tree->bit_planes, filled));
    }
    return sum;
}

// Sums up a node that is not empty.
// NOLINTNEXTLINE(misc-no-recursion): it goes down a level each time
static BlockSum sum_of(const Tree *tree, Node node) {
    if (node & LEAF_FLAG)
        return sum_of_leaf(tree, node);
    Branch *branch = tree_branch(tree, node);
    union {
        float number;
        uint32_t bits;
    } counters;
    if (branch->least == STATE_EMPTY) {
        BlockSum sum = {0};
        for (unsigned i = 0; i < QUARTERS; i++)
            if (branch->quarters[i])
                block_add(&sum, sum_of(tree, branch->quarters[i]));
        counters.number = sum.counters;
        branch->counters = (uint16_t)((counters.bits + INT16_MAX) >> 16);
        branch->least = sum.least;
    }
    counters.bits = (uint32_t)branch->counters << 16;
    return (BlockSum){counters.number, branch->least};
}

// Adds a node whose top left is at `corner`.
// NOLINTNEXTLINE(misc-no-recursion): it goes down a level each time
static void survey_node(const Tree *tree, Node node, unsigned level, Point corner, Survey *survey) {
    const int64_t last = (int64_t)bits_below(level);
    if (node == 0 ||
        !survey_meets(survey, (Range){corner, point_plus(corner, (Point){last, last})}))
        return;
    if (level <= survey->shift) {
        block_add(survey_block(survey, corner), sum_of(tree, node));
    } else if (level == LEAF_LEVEL) {
        for (unsigned row = 0; row < LEAF_SIDE; row++) {
            uint64_t words[MAX_BIT_PLANES];
            for (unsigned i = 0; i < tree->bit_planes; i++)
                words[i] = tree_leaf(tree, node)[i].rows[row];
            survey_add_row(survey, point_plus(corner, (Point){row, 0}), words, tree->bit_planes);
        }
    } else {
        for (unsigned i = 0; i < QUARTERS; i++)
            survey_node(tree, tree_branch(tree, node)->quarters[i], level - 1,
                        point_plus(corner, point_times((Point){i / 2, i % 2}, last / 2 + 1)),
                        survey);
    }
}

static Point origin(const Board *board) {
    return board->plane->offset;
}

static void survey(const Board *board, Survey *survey) {
    const Tree *tree = &board->plane->tree;
    const Root root = plane_root(board->plane);
    const int64_t first = -(int64_t)bits_below(root.level - 1) - 1;
    for (unsigned i = 0; i < QUARTERS; i++)
        survey_node(tree, tree_branch(tree, root.node)->quarters[i], root.level - 1,
                    (Point){i / 2 ? 0 : first, i % 2 ? 0 : first}, survey);
}

// ---- Copying nodes from one tree to another

typedef struct {
    const Tree *from;
    Tree *to;
    const State *numbers; // the new state of each old one; or NULL for the same
    Memo memo;
    bool failed;
} NodeCopy;

static Node copy_leaf(const NodeCopy *job, Node leaf) {
    if (!job->numbers && job->from->bit_planes == job->to->bit_planes)
        return tree_make_leaf(job->to, tree_leaf(job->from, leaf));
    LeafPlane bit_planes[MAX_BIT_PLANES] = {0};
    for (unsigned row = 0; row < LEAF_SIDE; row++) {
        for (uint64_t rest = leaf_filled(job->from, leaf, row); rest; rest &= rest - 1) {
            const State old = leaf_get(job->from, leaf, row, bits_lowest(rest));
            const unsigned state = job->numbers ? job->numbers[old] : old;
            for (unsigned i = 0; i < job->to->bit_planes; i++)
                bit_planes[i].rows[row] |= (uint16_t)(((state >> i) & 1U) << bits_lowest(rest));
        }
    }
    return tree_make_leaf(job->to, bit_planes);
}

// NOLINTNEXTLINE(misc-no-recursion): it goes down a level each time
static Node copy_node(NodeCopy *job, Node node) {
    Population copy = 0;
    if (node == 0 || job->failed || memo_find(&job->memo, node, &copy))
        return (Node)copy;
    Node quarters[QUARTERS] = {0};
    for (unsigned i = 0; i < QUARTERS && !(node & LEAF_FLAG); i++)
        quarters[i] = copy_node(job, tree_branch(job->from, node)->quarters[i]);
    job->failed |= !tree_reserve(job->to, 1, 1);
    if (job->failed)
        return 0;
    copy = node & LEAF_FLAG ? copy_leaf(job, node) : tree_join(job->to, quarters);
    job->failed = !memo_add(&job->memo, node, copy);
    return (Node)copy;
}

bool plane_copy_root(Plane *from, Plane *to, const State numbers[STATE_LIMIT], Root *root) {
    const Root own = plane_root(from);
    NodeCopy job = {&from->tree, &to->tree, numbers, .failed = false};
    *root = (Root){copy_node(&job, own.node), own.level};
    memo_free(&job.memo);
    return !job.failed;
}

static int64_t limited(int64_t offset) {
    return MIN(MAX(offset, -OFFSET_LIMIT), OFFSET_LIMIT);
}

bool board_reframe(Board *board, Size size, Point shift) {
    Plane *const plane = board_plane(board);
    const Point wanted = point_plus(plane->offset, shift);
    board->rows = (uint32_t)size.rows;
    board->columns = (uint32_t)size.columns;
    plane->offset = (Point){limited(wanted.row), limited(wanted.column)};
    return point_equals(plane->offset, wanted);
}

static Board *copy(const Board *board, Size size, unsigned states, const State numbers[STATE_LIMIT],
                   Point shift, const Place *where) {
    Board *made = board_new_endless(size, states, where);
    if (made &&
        check_memory(plane_copy_root(board->plane, made->plane, numbers, &made->plane->root),
                     where)) {
        made->plane->offset = board->plane->offset;
        if (board_reframe(made, size, shift))
            return made;
        complain(where, NULL, "the counters cannot be moved by more than 2^61 squares in all");
    }
    board_free(made);
    return NULL;
}

// ---- Comparing

// Cuts a window out of nodes: the half as wide square whose corner is at an offset within the top
// left quarter. The offset within a node of each level is the low bits of one number, so a node's
// window can be remembered.
typedef struct {
    Tree *tree;
    Point offset;
    Memo memo;
    bool failed;
} WindowCut;

static Node cut_leaf(const WindowCut *cut, const Node leaves[QUARTERS]) {
    const unsigned down = (uint64_t)cut->offset.row % LEAF_SIDE;
    const unsigned across = (uint64_t)cut->offset.column % LEAF_SIDE;
    LeafPlane window[MAX_BIT_PLANES];
    for (unsigned i = 0; i < cut->tree->bit_planes * LEAF_SIDE; i++) {
        const unsigned row = i % LEAF_SIDE + down;
        const Node *pair = row < LEAF_SIDE ? leaves : leaves + 2;
        const uint32_t west = tree_leaf(cut->tree, pair[0])[i / LEAF_SIDE].rows[row % LEAF_SIDE];
        const uint32_t east = tree_leaf(cut->tree, pair[1])[i / LEAF_SIDE].rows[row % LEAF_SIDE];
        window[i / LEAF_SIDE].rows[i % LEAF_SIDE] =
            (uint16_t)((west | east << LEAF_SIDE) >> across);
    }
    return tree_make_leaf(cut->tree, window);
}

// Makes each quarter of the window from the four of the node's 4 by 4 grandchildren that it
// overlaps.
// NOLINTNEXTLINE(misc-no-recursion): it goes down a level each time
static Node cut_window(WindowCut *cut, Node node, unsigned level) {
    Population known = 0;
    cut->failed |= !tree_reserve(cut->tree, QUARTERS + 1, 1);
    if (node == 0 || cut->failed || memo_find(&cut->memo, node, &known))
        return (Node)known;
    const Branch whole = *tree_branch(cut->tree, node);
    if (level == LEAF_LEVEL + 1)
        return cut_leaf(cut, whole.quarters);
    const unsigned top = shifted_down(cut->offset.row, MIN(level - 2, WORD_BITS - 1)) & 1;
    const unsigned left = shifted_down(cut->offset.column, MIN(level - 2, WORD_BITS - 1)) & 1;
    Node quarters[QUARTERS];
    for (unsigned i = 0; i < QUARTERS; i++) {
        Node overlapped[QUARTERS];
        for (unsigned k = 0; k < QUARTERS; k++) {
            const unsigned row = top + i / 2 + k / 2;
            const unsigned column = left + i % 2 + k % 2;
            overlapped[k] = tree_branch(cut->tree, whole.quarters[row / 2 * 2 + column / 2])
                                ->quarters[row % 2 * 2 + column % 2];
        }
        quarters[i] = tree_join(cut->tree, overlapped);
    }
    for (unsigned i = 0; i < QUARTERS; i++)
        quarters[i] = cut_window(cut, quarters[i], level - 1);
    cut->failed |= !tree_reserve(cut->tree, 1, 0);
    known = cut->failed ? 0 : tree_join(cut->tree, quarters);
    memo_add(&cut->memo, node, known);
    return (Node)known;
}

// Puts the root in one quarter of a larger node, and cuts a window out of that at minus the shift.
bool root_shift(Tree *tree, Root *root, Point shift) {
    if (root->node == 0 || point_is_zero(shift))
        return true;
    if (!tree_reserve(tree, BRANCHES_PER_TILE, 0))
        return false;
    const unsigned bits =
        bits_highest((uint64_t)imaxabs(shift.row) | (uint64_t)imaxabs(shift.column) | 1);
    do
        *root = root_grown(tree, *root);
    while (root->level < bits + 3);
    Node quarters[QUARTERS] = {0};
    quarters[2 * (shift.row > 0) + (shift.column > 0)] = root->node;
    WindowCut cut = {tree, point_times(shift, -1), .failed = false};
    root->node = cut_window(&cut, tree_join(tree, quarters), root->level + 1);
    memo_free(&cut.memo);
    return !cut.failed;
}

// Copies `board` into the tree of `later`, and moves it to the same place. There the two are equal
// just if they are one node.
bool board_has_shape(Board *later, const Board *board, Point *moved) {
    Tree *const tree = &later->plane->tree;
    const Root own = plane_root(later->plane);
    Root other;
    assert(point_equals(later->plane->offset, board->plane->offset));
    *moved = point_minus(range(later).first, range(board).first);
    later->failed = !plane_copy_root(board->plane, later->plane, NULL, &other) ||
                    (own.node && !root_shift(tree, &other, *moved)) ||
                    !tree_reserve(tree, BRANCHES_PER_TILE, 0);
    return !later->failed && root_shrunk(tree, own).node == root_shrunk(tree, other).node;
}

// ---- Making and freeing

static void free_plane(Board *board) {
    if (!board->plane)
        return;
    tree_free(&board->plane->tree);
    law_release(board->plane->law);
    memory_free(board->plane->cached);
    memory_free(board->plane);
}

static const BoardMethods ENDLESS = {
    get,         paint, next_span, next_patch, is_empty, population, population_in, count_states,
    least_state, range, origin,    survey,     bytes,    copy,       free_plane};

Board *board_new_endless(Size size, unsigned states, const Place *where) {
    const unsigned bit_planes = bit_planes_for(states);
    Board *board = memory_alloc(1, sizeof *board);
    if (!check_memory(board, where))
        return NULL;
    Plane *plane = memory_alloc(1, sizeof *plane);
    *board = (Board){&ENDLESS,   (uint32_t)size.rows, (uint32_t)size.columns,
                     bit_planes, WHOLE_PLANE,         .plane = plane};
    if (plane) {
        plane->root.level = LEAST_ROOT_LEVEL;
        plane->cached =
            memory_resize(NULL, (uint64_t)CACHED_TILES * bit_planes, sizeof(uint64_t[TILE_SIDE]));
    }
    if (check_memory(plane && plane->cached && tree_init(&plane->tree, bit_planes), where)) {
        tree_hold(&plane->tree, &plane->root);
        return board;
    }
    board_free(board);
    return NULL;
}

Board *plane_blank_board(const Board *like, const Place *where) {
    Board *board = board_new_endless(board_size(like), 1U << like->bit_planes, where);
    if (board)
        board->plane->offset = like->plane->offset;
    return board;
}
