// Each of these makes a new tree from the bottom up, and remembers what it has made of each node.
// So a block that comes a million times is dealt with once.
#include "rules/board/rearrange.h"

#include "rules/board/plane.h"
#include "rules/board/storage.h"
#include "rules/board/symmetry.h"

typedef struct Remaking Remaking;

// One pass over a node, or over two that lie on each other.
struct Remaking {
    Tree *tree;
    Work work;
    Memo memo;
    Symmetry way; // in which each node's quarters and each leaf's squares are turned
    Mixer *mixer; // or NULL, to keep the first node's states
};

// Counts a new node, and makes room for it.
static bool prepare_node(Remaking *job) {
    enum { NODE_COST = 1000 };
    return work_spend(&job->work, NODE_COST) &&
           work_check(&job->work, tree_reserve(job->tree, 1, 1));
}

static Node remake_leaf(const Remaking *job, Node own, Node other) {
    LeafPlane bit_planes[MAX_BIT_PLANES] = {0};
    for (unsigned row = 0; row < LEAF_SIDE; row++) {
        for (uint64_t rest = leaf_filled(job->tree, own, row) | leaf_filled(job->tree, other, row);
             rest; rest &= rest - 1) {
            const unsigned column = bits_lowest(rest);
            const Point to =
                square_turned((Point){row, column}, (Size){LEAF_SIDE, LEAF_SIDE}, job->way);
            State state = leaf_get(job->tree, own, row, column);
            if (job->mixer)
                state = job->mixer(state, leaf_get(job->tree, other, row, column));
            for (unsigned i = 0; i < job->tree->bit_planes; i++)
                bit_planes[i].rows[to.row] |= (uint16_t)((state >> i & 1U) << to.column);
        }
    }
    return tree_make_leaf(job->tree, bit_planes);
}

// NOLINTNEXTLINE(misc-no-recursion): it goes down a level each time
static Node remake(Remaking *job, Node own, Node other, unsigned level) {
    const uint64_t key = (uint64_t)own << 32 | other;
    Population made = 0;
    if (key == 0 || !work_goes_on(&job->work) || memo_find(&job->memo, key, &made))
        return (Node)made;
    Node quarters[QUARTERS] = {0};
    for (unsigned i = 0; i < QUARTERS && level > LEAF_LEVEL; i++) {
        const Point to = square_turned((Point){i / 2, i % 2}, (Size){2, 2}, job->way);
        quarters[2 * to.row + to.column] =
            remake(job, tree_branch(job->tree, own)->quarters[i],
                   tree_branch(job->tree, other)->quarters[i], level - 1);
    }
    if (!prepare_node(job))
        return 0;
    made = level > LEAF_LEVEL ? tree_join(job->tree, quarters) : remake_leaf(job, own, other);
    work_check(&job->work, memo_add(&job->memo, key, made));
    return (Node)made;
}

static Remaking remaking_of(Board *board, const Place *where) {
    return (Remaking){&board_plane(board)->tree, .work = {where, .limit = NO_LIMIT}};
}

// Gives the board its new root, if all has gone well.
static bool finish(Remaking *job, Board *board, Root root) {
    memo_free(&job->memo);
    if (!work_goes_on(&job->work) ||
        !work_check(&job->work, tree_reserve(job->tree, BRANCHES_PER_TILE, 0)))
        return false;
    plane_set_root(board_plane(board), root_shrunk(job->tree, root));
    tree_tidy(job->tree);
    return true;
}

Board *board_on_plane(const Board *board, unsigned states, const Place *where) {
    const Topology plane = {board_size(board), .edge = EDGE_ENDLESS};
    return board_converted(board, plane, states, NULL, where);
}

// ---- Cutting a torus open

// Returns the row, or the column, before which to cut. `used` is scratch, with room for them all.
static int64_t find_cut(const Board *board, bool columns, int64_t enough, bool *used) {
    const int64_t lines = columns ? board_size(board).columns : board_size(board).rows;
    const Size box = board_bounds(board).size;
    int64_t widest = lines - (columns ? box.columns : box.rows); // so far, the gap at the seam
    if (widest >= enough)
        return 0;
    memset(used, 0, (size_t)lines);
    for (Patch patch = {0}; board_next_patch(board, &patch);)
        for (uint64_t rest = patch.squares; rest; rest &= rest - 1)
            used[columns ? patch.start.column + bits_lowest(rest) : patch.start.row] = true;
    int64_t cut = 0;
    for (int64_t line = 0, gap = 0; line < lines; line++) {
        gap = used[line] ? 0 : gap + 1;
        cut = gap > widest ? line + 1 : cut;
        widest = MAX(widest, gap);
    }
    return cut;
}

Board *board_cut_open(const Board *board, unsigned states, int64_t enough, const Place *where) {
    const Size size = board_size(board);
    bool *used = memory_alloc((size_t)MAX(size.rows, size.columns), sizeof *used);
    if (!check_memory(used, where))
        return NULL;
    const Point cut = {find_cut(board, false, enough, used), find_cut(board, true, enough, used)};
    memory_free(used);
    if (point_is_zero(cut))
        return board_on_plane(board, states, where);
    Board *plane = board_new_endless(size, states, where);
    for (Patch patch = {0}; plane && board_next_patch(board, &patch);) {
        const Point start = {patch.start.row + (patch.start.row < cut.row ? size.rows : 0),
                             patch.start.column};
        const uint64_t before = bits_below((uint64_t)MAX(cut.column - start.column, 0));
        board_paint(plane, start, patch.squares & ~before, patch.state);
        board_paint(plane, (Point){start.row, start.column + size.columns}, patch.squares & before,
                    patch.state);
    }
    return board_if_whole(plane, where);
}

// ---- Cropping, one side at a time. A side crosses every node of a level at the same place, or not
// at all, so what is left of a node can be remembered.

typedef struct {
    bool upright;      // whether it runs between columns, and not between rows
    uint64_t place;    // of the first row or column after it, from the root's own first
    bool keeps_before; // or else what is after it
} Side;

static Node crop_leaf(const Remaking *job, Node leaf, Side side) {
    const uint64_t before = bits_below(side.place % LEAF_SIDE);
    const uint64_t kept = side.keeps_before ? before : ~before;
    LeafPlane bit_planes[MAX_BIT_PLANES];
    for (unsigned i = 0; i < job->tree->bit_planes; i++)
        for (unsigned row = 0; row < LEAF_SIDE; row++)
            bit_planes[i].rows[row] = tree_leaf(job->tree, leaf)[i].rows[row] &
                                      (uint16_t)(side.upright ? kept : -(kept >> row & 1));
    return tree_make_leaf(job->tree, bit_planes);
}

// Crops a node that the side crosses.
// NOLINTNEXTLINE(misc-no-recursion): it goes down a level each time
static Node crop_node(Remaking *job, Node node, unsigned level, Side side) {
    Population made = 0;
    if (node == 0 || !work_goes_on(&job->work) || memo_find(&job->memo, node, &made))
        return (Node)made;
    Node quarters[QUARTERS] = {0};
    for (unsigned i = 0; i < QUARTERS && level > LEAF_LEVEL; i++) {
        const Node quarter = tree_branch(job->tree, node)->quarters[i];
        const unsigned half = side.upright ? i % 2 : i / 2;
        const unsigned crossed = side.place >> (level - 1) & 1;
        if (half == crossed)
            quarters[i] = crop_node(job, quarter, level - 1, side);
        else if ((half < crossed) == side.keeps_before)
            quarters[i] = quarter;
    }
    if (!prepare_node(job))
        return 0;
    made = level > LEAF_LEVEL ? tree_join(job->tree, quarters) : crop_leaf(job, node, side);
    work_check(&job->work, memo_add(&job->memo, node, made));
    return (Node)made;
}

bool board_crop(Board *board, Range range, const Place *where) {
    Plane *const plane = board_plane(board);
    Remaking job = remaking_of(board, where);
    Root root = plane_root(plane);
    const Range all = range_moved(board_range(board), point_times(plane->offset, -1));
    const Range kept = range_within(all, plane_to_tree(plane, range));
    const int64_t sides[] = {kept.first.row, kept.first.column, kept.last.row + 1,
                             kept.last.column + 1};
    const int64_t bounds[] = {all.first.row, all.first.column, all.last.row + 1,
                              all.last.column + 1};
    root.node = range_is_empty(kept) ? 0 : root.node;
    for (unsigned i = 0; i < COUNT_OF(sides); i++) {
        const Side side = {i % 2, (uint64_t)sides[i] + (UINT64_C(1) << (root.level - 1)), i >= 2};
        if (sides[i] != bounds[i])
            root.node = crop_node(&job, root.node, root.level, side);
        memo_free(&job.memo);
    }
    return finish(&job, board, root);
}

// ---- Turning and mixing

bool board_turn(Board *board, Symmetry way, const Place *where) {
    Plane *const plane = board_plane(board);
    Remaking job = remaking_of(board, where);
    Root root = plane_root(plane);
    job.way = way;
    if (way != 0)
        root.node = remake(&job, root.node, 0, root.level);
    plane->offset = (Point){0, 0};
    if (root.node && work_goes_on(&job.work))
        work_check(&job.work, root_shift(job.tree, &root,
                                         point_times(measure_bounds(job.tree, root).first, -1)));
    return finish(&job, board, root);
}

bool board_mix(Board *board, const Board *other, Point shift, Mixer *mixer, const Place *where) {
    Plane *const plane = board_plane(board);
    Remaking job = remaking_of(board, where);
    Root roots[2] = {plane_root(plane)};
    job.mixer = mixer;
    shift = point_plus(shift, point_minus(board_plane(other)->offset, plane->offset));
    if (work_check(&job.work, plane_copy_root(board_plane(other), plane, NULL, &roots[1]) &&
                                  root_shift(job.tree, &roots[1], shift) &&
                                  tree_reserve(job.tree, 2 * (uint64_t)BRANCHES_PER_TILE, 0))) {
        roots[1] = root_shrunk(job.tree, roots[1]);
        while (roots[0].level != roots[1].level) {
            Root *lower = &roots[roots[1].level < roots[0].level];
            *lower = root_grown(job.tree, *lower);
        }
        roots[0].node = remake(&job, roots[0].node, roots[1].node, roots[0].level);
    }
    return finish(&job, board, roots[0]);
}
