#include "rules/engine/hashlife.h"

#include <assert.h>

#include "rules/base/memory.h"
#include "rules/engine/lookup.h"
#include "rules/engine/twins.h"

// The effort of working out one node, and of turning a leaf into its twin or back.
enum { NODE_COST = 100, TWIN_LEAF_COST = 1000 };

// A root may have to grow above TOP_LEVEL for the length of a leap.
enum { LEAP_LEVELS = TOP_LEVEL + 4 };

// A node's middle is found from nine overlapping nodes of the level below: its quarters, and the
// five between them. Their results, four at a time, make four more.
enum { NORTH, WEST, MIDDLE, EAST, SOUTH, BETWEEN };
enum { PARTS = QUARTERS + BETWEEN + QUARTERS };

// A larger batch hides more waiting, and needs more scratch space and spare nodes.
enum { BATCH = 256 };

// More would make a leap's first slice in a larger index too long for a key to wait.
enum { INDEXED_AT_ONCE = 1 << 19 };

// In place of Branch.leap, while a node is in a batch.
enum { IN_BATCH = UINT8_MAX };

struct Scratch {
    Quad quads[BETWEEN * BATCH]; // what is about to be joined
    uint64_t hashes[BETWEEN * BATCH];
    Node results[BATCH];
    Node pins[LEAP_LEVELS * PARTS * BATCH]; // a stack of the parts of each batch
};

bool leaper_init(Leaper *leaper, Tree *tree, const Program *program, const Tuning *tuning) {
    *leaper = (Leaper){tree, program, tuning, .scratch = memory_resize(NULL, 1, sizeof(Scratch))};
    return leaper->scratch && workspace_new(program, &leaper->workspace);
}

void leaper_free(Leaper *leaper) {
    memory_free(leaper->scratch);
    words_free(leaper->workspace);
    *leaper = (Leaper){0};
}

// ---- The stages of a batch

// The value of Branch.leap for a result that serves the leap in hand, in a node of this level.
static uint8_t leap_of(const Leaper *leaper, unsigned level) {
    return (uint8_t)(MIN(leaper->exponent, level - 2) + 1);
}

static bool has_twins(const Leaper *leaper) {
    return leaper->program->method == METHOD_LOOKUP;
}

static bool has_room(const Leaper *leaper) {
    return leaper->tree->branches.count <= leaper->branch_limit &&
           leaper->tree->leaves.count <= leaper->leaf_limit;
}

// Finds or makes the node for each of the scratch quads. That is two waits for memory, one for its
// slot and one for the node itself. All the waits of one kind are begun before any is needed.
static void join_quads(Leaper *leaper, size_t count, Node *restrict joined) {
    Tree *const tree = leaper->tree;
    const Quad *const quads = leaper->scratch->quads;
    uint64_t *const hashes = leaper->scratch->hashes;
    const NodeTable table = tree->branches;
    const Branch *const branches = table.items;
    for (size_t i = 0; i < count; i++) {
        hashes[i] = quad_hash(quads[i]);
        PREFETCH(table_slot(&table, hashes[i], 0));
    }
    for (size_t i = 0; i < count; i++) {
        joined[i] = table_guess(&table, hashes[i]);
        PREFETCH(branches[joined[i]].quarters);
        PREFETCH(&branches[joined[i]].leap);
    }
    for (size_t i = 0; i < count; i++)
        if (!branch_is(&branches[joined[i]], quads[i]))
            joined[i] = tree_join_hashed(tree, quads[i], hashes[i]);
}

static void list_quarters(const Tree *tree, const Node *nodes, size_t count, Node *quarters) {
    for (size_t i = 0; i < count; i++, quarters += QUARTERS) {
        memcpy(quarters, tree_branch(tree, nodes[i])->quarters, sizeof(Node[QUARTERS]));
        UNROLLED
        for (unsigned k = 0; k < QUARTERS; k++)
            PREFETCH(tree_branch(tree, quarters[k]));
    }
}

// Lists the five nodes that lie between the quarters of each node.
static void list_between(const Tree *tree, const Node *quarters, size_t count, Quad *quads) {
    for (size_t i = 0; i < count; i++, quarters += QUARTERS, quads += BETWEEN) {
        const Node *const nw = tree_branch(tree, quarters[0])->quarters;
        const Node *const ne = tree_branch(tree, quarters[1])->quarters;
        const Node *const sw = tree_branch(tree, quarters[2])->quarters;
        const Node *const se = tree_branch(tree, quarters[3])->quarters;
        quads[NORTH] = quad_of(nw[1], ne[0], nw[3], ne[2]);
        quads[WEST] = quad_of(nw[2], nw[3], sw[0], sw[1]);
        quads[MIDDLE] = quad_of(nw[3], ne[2], sw[1], se[0]);
        quads[EAST] = quad_of(ne[2], ne[3], se[0], se[1]);
        quads[SOUTH] = quad_of(sw[1], se[0], sw[3], se[2]);
    }
}

static ALWAYS_INLINE Quad results_of(const Tree *tree, Node nw, Node ne, Node sw, Node se) {
    return quad_of(tree_branch(tree, nw)->result, tree_branch(tree, ne)->result,
                   tree_branch(tree, sw)->result, tree_branch(tree, se)->result);
}

// Lists the four nodes of the second stage, from the nine results of the first.
static void list_fours(const Tree *tree, const Node *quarters, const Node *between, size_t count,
                       Quad *restrict quads) {
    for (size_t i = 0; i < count; i++, quarters += QUARTERS, between += BETWEEN) {
        *quads++ = results_of(tree, quarters[0], between[NORTH], between[WEST], between[MIDDLE]);
        *quads++ = results_of(tree, between[NORTH], quarters[1], between[MIDDLE], between[EAST]);
        *quads++ = results_of(tree, between[WEST], between[MIDDLE], quarters[2], between[SOUTH]);
        *quads++ = results_of(tree, between[MIDDLE], between[EAST], between[SOUTH], quarters[3]);
    }
}

// Finds the node in the middle of each of the scratch quads, whose quarters have this level.
static void take_middles(Leaper *leaper, size_t count, unsigned level, Node *middles) {
    Tree *const tree = leaper->tree;
    Quad *const quads = leaper->scratch->quads;
    const bool of_branches = level > (has_twins(leaper) ? TETRAD_LEVEL : LEAF_LEVEL);
    for (size_t i = 0; i < count; i++) {
        const Branch four = branch_of(quads[i]);
        if (of_branches)
            quads[i] = inner_quad(tree, four.quarters);
        else if (level == TETRAD_LEVEL)
            middles[i] = middle_tetrad(four.quarters);
        else
            middles[i] = middle_leaf(tree, four.quarters);
    }
    if (of_branches)
        join_quads(leaper, count, middles);
}

// Finds the results of nodes of four leaves, by stepping them.
static void step_leaves(Leaper *leaper, const Node *nodes, size_t count) {
    Tree *const tree = leaper->tree;
    const unsigned generations = 1U << (leap_of(leaper, LEAF_LEVEL + 1) - 1);
    for (size_t first = 0; first < count; first += 2) {
        LeafJob jobs[2];
        const size_t size = MIN(count - first, COUNT_OF(jobs));
        for (size_t i = 0; i < size; i++)
            for (unsigned k = 0; k < QUARTERS; k++)
                jobs[i].leaves[k] =
                    tree_leaf(tree, tree_branch(tree, nodes[first + i])->quarters[k]);
        leaper->tuning->kernels->step_leaves(leaper->program, jobs, size, generations,
                                             leaper->workspace);
        for (size_t i = 0; i < size; i++)
            leaper->scratch->results[first + i] = tree_make_leaf(tree, jobs[i].middle);
    }
    work_spend(leaper->work, count * leaper->program->cost);
}

// Finds the results of nodes of four tetrads, by asking the law.
static void step_tetrads(Leaper *leaper, const Node *nodes, size_t count) {
    for (size_t i = 0; i < count; i++)
        leaper->scratch->results[i] = lookup_tetrad(leaper->program, leaper->workspace,
                                                    tree_branch(leaper->tree, nodes[i])->quarters);
}

// ---- Results. These return false if the slice ends first.
// NOLINTBEGIN(misc-no-recursion): it goes down a level each time

static bool find_results(Leaper *leaper, const Node *nodes, size_t count, unsigned level);

// Finds the results of a batch of larger nodes, by the two stages, and leaves them in the scratch.
static bool leap_branches(Leaper *leaper, const Node *nodes, size_t count, unsigned level) {
    Tree *const tree = leaper->tree;
    Quad *const quads = leaper->scratch->quads;
    const size_t pinned = leaper->pin_count;
    Node *const quarters = leaper->scratch->pins + pinned;
    Node *const between = quarters + QUARTERS * count;
    Node *const fours = between + BETWEEN * count;
    assert(count <= BATCH && pinned + PARTS * count <= COUNT_OF(leaper->scratch->pins));

    list_quarters(tree, nodes, count, quarters);
    list_between(tree, quarters, count, quads);
    join_quads(leaper, BETWEEN * count, between);
    leaper->pin_count += (QUARTERS + BETWEEN) * count;
    if (!find_results(leaper, quarters, (QUARTERS + BETWEEN) * count, level - 1))
        return false;

    list_fours(tree, quarters, between, count, quads);
    if (leaper->exponent < level - 2) {
        take_middles(leaper, QUARTERS * count, level - 2, fours);
        for (size_t i = 0; i < count; i++)
            quads[i] = quad_from(fours + QUARTERS * i);
    } else {
        join_quads(leaper, QUARTERS * count, fours);
        leaper->pin_count += QUARTERS * count;
        if (!find_results(leaper, fours, QUARTERS * count, level - 1))
            return false;
        const Node *four = fours;
        for (size_t i = 0; i < count; i++, four += QUARTERS)
            quads[i] = results_of(tree, four[0], four[1], four[2], four[3]);
    }
    join_quads(leaper, count, leaper->scratch->results);
    leaper->pin_count = pinned;
    return true;
}

// Finds the results of a batch, and stores them in its nodes. Effort is counted only when results
// have been found, so every slice finds some, or makes nodes.
static bool work_out(Leaper *leaper, const Node *batch, size_t count, unsigned level) {
    bool done = work_goes_on(leaper->work) && has_room(leaper);
    if (done && level == TETRAD_LEVEL + 1)
        step_tetrads(leaper, batch, count);
    else if (done && level == LEAF_LEVEL + 1 && !has_twins(leaper))
        step_leaves(leaper, batch, count);
    else if (done)
        done = leap_branches(leaper, batch, count, level);
    for (size_t i = 0; i < count; i++) {
        Branch *const branch = tree_branch(leaper->tree, batch[i]);
        branch->result = done ? leaper->scratch->results[i] : 0;
        branch->leap = done ? leap_of(leaper, level) : 0;
    }
    work_spend(leaper->work, done ? count * NODE_COST : 0);
    return done;
}

// Takes nodes that lack the result into a batch, once each, from `*next` on. It has no branches,
// since which nodes do is unpredictable.
static size_t fill_batch(Branch *branches, const Node **next, const Node *end, uint8_t leap,
                         Node batch[BATCH]) {
    size_t lacking = 0;
    size_t size = 0;
    const Node *node = *next;
    branches[0].leap = leap; // the empty node is its own result
    for (; node < end && lacking < BATCH; node++) {
        batch[lacking] = *node;
        lacking += branches[*node].leap != leap;
    }
    for (size_t i = 0; i < lacking; i++) {
        const Node taken = batch[size] = batch[i];
        size += branches[taken].leap != IN_BATCH;
        branches[taken].leap = IN_BATCH;
    }
    *next = node;
    return size;
}

// Sees to it that each of the nodes has its result. On success there is room for the caller's next
// stage.
static bool find_results(Leaper *leaper, const Node *nodes, size_t count, unsigned level) {
    for (const Node *next = nodes; next < nodes + count;) {
        Node batch[BATCH];
        const size_t size = fill_batch(tree_branch(leaper->tree, 0), &next, nodes + count,
                                       leap_of(leaper, level), batch);
        if (size > 0 && !work_out(leaper, batch, size, level))
            return false;
    }
    return has_room(leaper);
}
// NOLINTEND(misc-no-recursion)

// ---- Twins (twins.h). These too return false if the slice ends first.

// Replaces a node by its twin, or a twin by its node. Its note is left pinned, so that the next
// slice finds it whatever is collected.
// NOLINTNEXTLINE(misc-no-recursion): it goes down a level each time
static bool find_twin(Leaper *leaper, Node *node, unsigned level) {
    Tree *const tree = leaper->tree;
    if (*node == 0)
        return true;
    const Node note = leaper->scratch->pins[leaper->pin_count++] = twin_note(tree, *node);
    const size_t pinned = leaper->pin_count;
    Node twin = tree_branch(tree, note)->result;
    if (twin) {
        *node = twin;
        return true;
    }
    if (!work_goes_on(leaper->work) || !has_room(leaper))
        return false;
    if (level == LEAF_LEVEL) {
        twin = *node & LEAF_FLAG ? twin_of_leaf(tree, *node) : leaf_of_twin(tree, *node);
    } else {
        Branch branch = *tree_branch(tree, *node);
        for (unsigned i = 0; i < QUARTERS; i++)
            if (!find_twin(leaper, &branch.quarters[i], level - 1))
                return false;
        twin = tree_join(tree, branch.quarters);
    }
    tree_branch(tree, twin_note(tree, twin))->result = *node;
    tree_branch(tree, note)->result = twin;
    *node = twin;
    leaper->pin_count = pinned;
    work_spend(leaper->work, level == LEAF_LEVEL ? TWIN_LEAF_COST : NODE_COST);
    return true;
}

// Replaces a root by its result, in the least root that holds that.
static bool take_result(Leaper *leaper, Root *root) {
    Tree *const tree = leaper->tree;
    if (!find_results(leaper, &root->node, 1, root->level))
        return false;
    *root = root_shrunk(tree, (Root){tree_branch(tree, root->node)->result, root->level - 1});
    return true;
}

// The same by way of twins. The new root's twin is stored as its result, so that the collector
// keeps the twin, and all that is known of it.
static bool take_result_of_twin(Leaper *leaper, Root *root) {
    if (!find_twin(leaper, &root->node, root->level))
        return false;
    leaper->scratch->pins[leaper->pin_count++] = root->node;
    if (!take_result(leaper, root))
        return false;
    const Node twin = root->node;
    if (!find_twin(leaper, &root->node, root->level))
        return false;
    Branch *const branch = tree_branch(leaper->tree, root->node);
    branch->result = twin;
    branch->leap = 0;
    return true;
}

// ---- Slices

// The nodes reserved beyond a slice's limits: for one stage of a batch, for growing and shrinking a
// root, and for finishing twins.
enum { SPARE_NODES = BETWEEN * BATCH + 6 * LEAP_LEVELS };

// The count that a slice may bring a table to.
static uint32_t limit_for(const NodeTable *table) {
    enum { LEAST = 2 * SPARE_NODES, SHARE = 32 };
    return table->count + table->count / SHARE + LEAST;
}

static bool reserve_slice(Leaper *leaper) {
    Tree *const tree = leaper->tree;
    leaper->branch_limit = limit_for(&tree->branches);
    leaper->leaf_limit = limit_for(&tree->leaves);
    return tree_begin_reserving(tree, leaper->branch_limit - tree->branches.count + SPARE_NODES,
                                leaper->leaf_limit - tree->leaves.count + SPARE_NODES);
}

// Collects once before each growth of the branches' index. Twins make many nodes that are never met
// again, so this halves their memory, and the smaller index makes up for the results that are lost.
static void thin_out(Leaper *leaper) {
    enum { FEW_SLOTS = 1 << 18 };
    const NodeTable *const table = &leaper->tree->branches;
    if (table->mask < MAX(leaper->thinned_slots, FEW_SLOTS) ||
        table_holds(table, (uint64_t)limit_for(table) + SPARE_NODES))
        return;
    leaper->thinned_slots = (uint64_t)table->mask + 1;
    tree_collect(leaper->tree, KEEP_ALL_RESULTS, leaper->scratch->pins, leaper->pin_count);
}

// Whether the tree has taken its share of the memory, and has grown since it was last collected.
static bool is_crowded(const Leaper *leaper) {
    const uint64_t bytes = tree_bytes(leaper->tree);
    return (bytes > leaper->tuning->memory || memory_room() == 0) &&
           bytes > leaper->kept_bytes + leaper->kept_bytes / 4;
}

// Reserves the room for a slice, and collects first if need be. Remembered results are given up
// only if that is the way to free half of the tree. It fails if what must be kept leaves little
// room under the limit, or little can be freed, since collecting would then take all the time.
static bool make_room(Leaper *leaper) {
    Tree *const tree = leaper->tree;
    if (leaper->tuning->collecting == COLLECT_NEVER)
        return reserve_slice(leaper);
    if (has_twins(leaper))
        thin_out(leaper);
    const bool always = leaper->tuning->collecting == COLLECT_ALWAYS;
    const bool by_choice = always || is_crowded(leaper);
    if (!by_choice && reserve_slice(leaper))
        return true;
    const uint64_t full = tree_bytes(tree);
    tree_collect(tree, KEEP_ALL_RESULTS, leaper->scratch->pins, leaper->pin_count);
    if (always ? tree->kept % 2 : tree_bytes(tree) > full / 2)
        tree_collect(tree, KEEP_PINNED_RESULTS, leaper->scratch->pins, leaper->pin_count);
    leaper->kept_bytes = tree_bytes(tree);
    return memory_allows(leaper->kept_bytes + leaper->kept_bytes / 4) &&
           (by_choice || leaper->kept_bytes <= full - full / 8) && reserve_slice(leaper);
}

Outcome leap(Leaper *leaper, Root *root, unsigned exponent, Work *work) {
    Tree *const tree = leaper->tree;
    if (!work_check(work, make_room(leaper)))
        return OUTCOME_FAILED;
    if (!tree_finish_reserving(tree, INDEXED_AT_ONCE)) {
        work_spend(work, leaper->tuning->slice);
        return OUTCOME_BUSY;
    }
    // Nothing moves faster than a square a generation, so the result will hold all the counters.
    Root padded = *root;
    while (padded.level < exponent + 2 || !root_has_margin(tree, padded))
        padded = root_grown(tree, padded);
    padded = root_grown(tree, padded);

    leaper->exponent = exponent;
    leaper->work = work;
    leaper->pin_count = 0;
    const bool done =
        has_twins(leaper) ? take_result_of_twin(leaper, &padded) : take_result(leaper, &padded);
    work_spend(work, NODE_COST);
    if (!done)
        return OUTCOME_BUSY;
    *root = padded;
    return OUTCOME_DONE;
}
