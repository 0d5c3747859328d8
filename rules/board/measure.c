#include "rules/board/measure.h"

// Each function here goes down a level when it calls itself.
// NOLINTBEGIN(misc-no-recursion)

// The least level whose answers are remembered. Smaller nodes are quicker to go through again.
enum { LEAST_REMEMBERED = TILE_LEVEL + 1 };

// ---- Parts of a node

// Rows or columns of a node, counted from its top left, both ends included.
typedef struct {
    uint64_t first;
    uint64_t last;
} Stretch;

typedef struct {
    Stretch rows;
    Stretch columns;
} Clip;

// These four cut a range down to a root, and that to a quarter. They return false if nothing is
// left.
static bool stretch_of_root(Root root, int64_t first, int64_t last, Stretch *stretch) {
    const int64_t end = (int64_t)bits_below(root.level - 1);
    const uint64_t half = (uint64_t)end + 1;
    *stretch = (Stretch){(uint64_t)MAX(first, -end - 1) + half, (uint64_t)MIN(last, end) + half};
    return first <= last && first <= end && last >= -end - 1;
}

static bool clip_of_root(Root root, Range range, Clip *clip) {
    return stretch_of_root(root, range.first.row, range.last.row, &clip->rows) &&
           stretch_of_root(root, range.first.column, range.last.column, &clip->columns);
}

static bool stretch_of_half(Stretch whole, uint64_t half, bool second, Stretch *part) {
    *part = second ? (Stretch){whole.first - MIN(whole.first, half), whole.last - half}
                   : (Stretch){whole.first, MIN(whole.last, half - 1)};
    return second ? whole.last >= half : whole.first < half;
}

static bool clip_of_quarter(Clip whole, unsigned level, unsigned quarter, Clip *part) {
    const uint64_t half = UINT64_C(1) << (level - 1);
    return stretch_of_half(whole.rows, half, quarter / 2, &part->rows) &&
           stretch_of_half(whole.columns, half, quarter % 2, &part->columns);
}

static uint64_t columns_of(Clip clip) {
    return bits_below(clip.columns.last + 1) & ~bits_below(clip.columns.first);
}

// Which of a node's four sides the clip cuts, a bit each.
static unsigned sides_cut(Clip clip, unsigned level) {
    const uint64_t end = bits_below(level);
    return (clip.rows.first > 0) + 2U * (clip.rows.last < end) + 4U * (clip.columns.first > 0) +
           8U * (clip.columns.last < end);
}

static int64_t from_middle(Root root, uint64_t place) {
    return (int64_t)(place - (UINT64_C(1) << (root.level - 1)));
}

// ---- Totals, and the least state

typedef struct {
    const Tree *tree;
    Memo *memo;
    unsigned counted_level; // of the nodes that are counted; or 0
    State least;            // of the states that are looked for; or 0, to count
    uint64_t side;          // of the grid whose squares share the memo; or 0
    State counted;          // the one state that is counted; or 0
    bool by_bits;           // whether a counter counts once for each bit of its state
} Question;

// Counts the counters of a whole leaf, or their bits, four rows at a time.
static unsigned count_leaf(const Question *question, Node leaf) {
    unsigned count = 0;
    for (unsigned row = 0; row < LEAF_SIDE; row += 4) {
        uint64_t filled = 0;
        for (unsigned i = 0; i < question->tree->bit_planes; i++) {
            uint64_t rows;
            memcpy(&rows, &tree_leaf(question->tree, leaf)[i].rows[row], sizeof rows);
            count += bits_count(question->by_bits ? rows : rows & ~filled);
            filled |= rows;
        }
    }
    return count;
}

// Answers for a part of a leaf: with a count, or with the score of its least state. That is how far
// the state is below STATE_ANY, so that the best is the greatest.
static Population ask_leaf(const Question *question, Node leaf, Clip clip) {
    unsigned answer = 0;
    if (!question->least && !question->counted && sides_cut(clip, LEAF_LEVEL) == 0)
        return count_leaf(question, leaf);
    for (unsigned row = (unsigned)clip.rows.first; row <= clip.rows.last; row++) {
        uint64_t filled = leaf_filled(question->tree, leaf, row) & columns_of(clip);
        for (unsigned i = 0; question->counted && i < question->tree->bit_planes; i++) {
            const uint64_t bits = tree_leaf(question->tree, leaf)[i].rows[row];
            filled &= (question->counted >> i) & 1 ? bits : ~bits;
        }
        if (!question->least)
            answer += bits_count(filled);
        for (; question->least && filled; filled &= filled - 1) {
            const State state = leaf_get(question->tree, leaf, row, bits_lowest(filled));
            answer = state >= question->least ? MAX(answer, (unsigned)STATE_ANY - state) : answer;
        }
    }
    return answer;
}

// The key of a node's answer in the memo. A side of the range cuts all the nodes of one level at
// the same place, so which sides cut a node is all that need be known of its clip.
static uint64_t key_of(Node node, unsigned level, Clip clip) {
    return (uint64_t)sides_cut(clip, level) << 32 | node;
}

// Answers for a part of a node, by adding up its quarters' counts or taking the best of their
// scores.
static Population ask(const Question *question, Node node, unsigned level, Clip clip) {
    if (node == 0 || level == question->counted_level)
        return node != 0;
    if (level == LEAF_LEVEL)
        return ask_leaf(question, node, clip);
    const bool remembered =
        level >= LEAST_REMEMBERED && (!question->side || bits_below(level) < question->side);
    Population answer = 0;
    if (remembered && memo_find(question->memo, key_of(node, level, clip), &answer))
        return answer;
    const unsigned best = question->least ? (unsigned)STATE_ANY - question->least : 0;
    for (unsigned i = 0; i < QUARTERS && !(best && answer == best); i++) {
        Clip part;
        const Node quarter = tree_branch(question->tree, node)->quarters[i];
        if (quarter == 0 || !clip_of_quarter(clip, level, i, &part))
            continue;
        const Population found = ask(question, quarter, level - 1, part);
        answer = question->least ? MAX(answer, found) : answer + found;
    }
    if (remembered)
        memo_add(question->memo, key_of(node, level, clip), answer);
    return answer;
}

static Population ask_root(Question question, Root root, Range range) {
    Memo own = {0};
    Clip clip;
    question.memo = question.memo ? question.memo : &own;
    const Population answer =
        clip_of_root(root, range, &clip) ? ask(&question, root.node, root.level, clip) : 0;
    memo_free(&own);
    return answer;
}

Population measure_population(const Tree *tree, Root root, Range range) {
    return ask_root((Question){.tree = tree}, root, range);
}

Population measure_bits(const Tree *tree, Root root) {
    return ask_root((Question){tree, .by_bits = true}, root, EVERYWHERE);
}

Population measure_state(const Tree *tree, Root root, State state) {
    return ask_root((Question){tree, .counted = state}, root, EVERYWHERE);
}

Population measure_nodes(const Tree *tree, Root root, unsigned level) {
    return ask_root((Question){tree, .counted_level = level}, root, EVERYWHERE);
}

State measure_least_state(const Tree *tree, Root root, Range range, State least, uint64_t side,
                          Memo *memo) {
    return (State)(STATE_ANY -
                   ask_root((Question){tree, memo, .least = least, .side = side}, root, range));
}

// ---- Bounds

typedef struct {
    bool across; // the left or the right, and not the top or the bottom
    bool far;    // the bottom or the right
} Border;

static uint64_t leaf_gap(const Tree *tree, Node leaf, Border border) {
    uint64_t used = 0;
    for (unsigned row = 0; row < LEAF_SIDE; row++) {
        const uint64_t filled = leaf_filled(tree, leaf, row);
        used |= border.across ? filled : (uint64_t)(filled != 0) << row;
    }
    return border.far ? LEAF_SIDE - 1 - bits_highest(used) : bits_lowest(used);
}

// How many empty rows or columns lie between a border and the counters. There must be some.
static uint64_t gap(const Tree *tree, Node node, unsigned level, Border border, Memo *memo) {
    Population least = UINT64_MAX;
    if (level <= LEAF_LEVEL)
        return leaf_gap(tree, node, border);
    if (level >= LEAST_REMEMBERED && memo_find(memo, node, &least))
        return (uint64_t)least;
    for (unsigned beyond = 0; beyond < 2 && least == UINT64_MAX; beyond++) {
        const unsigned half = beyond != border.far;
        for (unsigned i = 0; i < 2; i++) {
            const Node quarter =
                tree_branch(tree, node)->quarters[border.across ? 2 * i + half : 2 * half + i];
            const uint64_t within = quarter ? gap(tree, quarter, level - 1, border, memo) : 0;
            if (quarter)
                least = MIN(least, ((uint64_t)beyond << (level - 1)) + within);
        }
    }
    if (level >= LEAST_REMEMBERED)
        memo_add(memo, node, least);
    return (uint64_t)least;
}

static int64_t bound(const Tree *tree, Root root, Border border) {
    Memo memo = {0};
    const uint64_t empty = gap(tree, root.node, root.level, border, &memo);
    memo_free(&memo);
    return from_middle(root, border.far ? bits_below(root.level) - empty : empty);
}

Range measure_bounds(const Tree *tree, Root root) {
    return (Range){
        {bound(tree, root, (Border){false, false}), bound(tree, root, (Border){true, false})},
        {bound(tree, root, (Border){false, true}), bound(tree, root, (Border){true, true})}};
}

// ---- Gains

static Population gains(const Tree *tree, Node node, Node other, unsigned level, Memo *memo) {
    const uint64_t key = (uint64_t)other << 32 | node;
    Population count = 0;
    if (node == 0 || node == other || (level >= LEAST_REMEMBERED && memo_find(memo, key, &count)))
        return count;
    for (unsigned row = 0; level == LEAF_LEVEL && row < LEAF_SIDE; row++)
        count +=
            bits_count(leaf_filled(tree, node, row) & ~(uint64_t)leaf_filled(tree, other, row));
    for (unsigned i = 0; level > LEAF_LEVEL && i < QUARTERS; i++)
        count += gains(tree, tree_branch(tree, node)->quarters[i],
                       tree_branch(tree, other)->quarters[i], level - 1, memo);
    if (level >= LEAST_REMEMBERED)
        memo_add(memo, key, count);
    return count;
}

// Goes through the four quarters. Those of the lower root lie in the inner corners of the other's.
Population measure_gains(const Tree *tree, Root root, Root other) {
    Memo memo = {0};
    Population count = 0;
    for (unsigned i = 0; i < QUARTERS; i++) {
        const unsigned inner = QUARTERS - 1 - i;
        Node node = tree_branch(tree, root.node)->quarters[i];
        Node compared = tree_branch(tree, other.node)->quarters[i];
        for (unsigned level = other.level; level > root.level; level--)
            compared = tree_branch(tree, compared)->quarters[inner];
        for (unsigned level = root.level; level > other.level; level--) {
            const Node *quarters = tree_branch(tree, node)->quarters;
            for (unsigned k = 0; k < QUARTERS; k++)
                count += k == inner ? 0 : gains(tree, quarters[k], 0, level - 2, &memo);
            node = quarters[inner];
        }
        count += gains(tree, node, compared, MIN(root.level, other.level) - 1, &memo);
    }
    memo_free(&memo);
    return count;
}

// ---- The next counter

// Finds the first counter of a part of a node, counted from the node's top left.
static bool first_in(const Tree *tree, Node node, unsigned level, Clip clip, uint64_t *row,
                     uint64_t *column) {
    if (level == LEAF_LEVEL) {
        for (*row = clip.rows.first; *row <= clip.rows.last; ++*row) {
            const uint64_t filled = leaf_filled(tree, node, (unsigned)*row) & columns_of(clip);
            *column = filled ? bits_lowest(filled) : 0;
            if (filled)
                return true;
        }
        return false;
    }
    const uint64_t half = UINT64_C(1) << (level - 1);
    bool found = false;
    for (unsigned i = 0; i < QUARTERS; i++) {
        const Node quarter = tree_branch(tree, node)->quarters[i];
        Clip part;
        uint64_t down;
        uint64_t across;
        if (!quarter || !clip_of_quarter(clip, level, i, &part) ||
            !first_in(tree, quarter, level - 1, part, &down, &across))
            continue;
        found = true;
        *row = i / 2 * half + down;
        *column = i % 2 * half + across;
        if (*row == clip.rows.first)
            break;
        clip.rows.last = *row - 1; // further on, only a higher row can come first
    }
    return found;
}

static bool first_in_range(const Tree *tree, Root root, Range range, Point *at) {
    Clip clip;
    uint64_t row = 0;
    uint64_t column = 0;
    if (!clip_of_root(root, range, &clip) ||
        !first_in(tree, root.node, root.level, clip, &row, &column))
        return false;
    *at = (Point){from_middle(root, row), from_middle(root, column)};
    return true;
}

bool measure_next(const Tree *tree, Root root, Range range, Point *at) {
    const Range rest_of_row = {*at, {MIN(at->row, range.last.row), range.last.column}};
    range.first.row = at->row + 1;
    return first_in_range(tree, root, rest_of_row, at) || first_in_range(tree, root, range, at);
}
// NOLINTEND(misc-no-recursion)
