#include "rules/law/golly_rules.h"

#include "rules/base/memory.h"

// The neighbour that each level asks for, from level 2 up.
static const Neighbour ASKED[NEIGHBOURS] = {S, E, W, N, SE, SW, NE, NW};

struct RuleTree {
    Procedure procedure;
    unsigned neighbours;
    uint32_t *nodes; // each is its entries, and then its level
    size_t count;
    size_t capacity;
};

static uint32_t *entries_of(const RuleTree *tree, size_t node) {
    return tree->nodes + node * (tree->procedure.states + 1);
}

static State next_by_tree(const Procedure *self, Neighbourhood nine) {
    const RuleTree *tree = (const RuleTree *)self;
    size_t node = tree->count - 1;
    for (unsigned i = tree->neighbours; i-- > 0;)
        node = entries_of(tree, node)[nine.around[ASKED[i]]];
    return (State)entries_of(tree, node)[nine.centre];
}

static void free_tree(Procedure *self) {
    memory_free(((RuleTree *)self)->nodes);
    memory_free(self);
}

RuleTree *rule_tree_new(unsigned states, unsigned neighbours) {
    enum { COST = 25 };
    RuleTree *tree = memory_alloc(1, sizeof *tree);
    if (!tree)
        return NULL;
    *tree = (RuleTree){{next_by_tree, free_tree, states, .cost = COST}, .neighbours = neighbours};
    for (unsigned i = 0; i < neighbours; i++)
        tree->procedure.around |= 1U << ASKED[i];
    return tree;
}

bool rule_tree_add(RuleTree *tree, unsigned level, const uint32_t entries[]) {
    const unsigned states = tree->procedure.states;
    uint32_t *nodes =
        array_grow(tree->nodes, &tree->capacity, tree->count + 1, (states + 1) * sizeof *nodes);
    if (!nodes)
        return false;
    tree->nodes = nodes;
    memcpy(entries_of(tree, tree->count), entries, states * sizeof *entries);
    entries_of(tree, tree->count++)[states] = level;
    return true;
}

size_t rule_tree_count(const RuleTree *tree) {
    return tree->count;
}

unsigned rule_tree_level(const RuleTree *tree, size_t node) {
    return entries_of(tree, node)[tree->procedure.states];
}

// A hash of the turned law. Each state of each square gets a scrambled weight, and it adds up, for
// every nine squares, the product of their weights and that of the next state. The sum does not
// depend on the order in which the squares are asked for, and takes one pass through the nodes.
static uint64_t hash_turned(const RuleTree *tree, Symmetry way, uint64_t *sums) {
    for (size_t node = 0; node < tree->count; node++) {
        const unsigned level = rule_tree_level(tree, node);
        const uint64_t square = level > 1 ? neighbour_turned(ASKED[level - 2], way) : NEIGHBOURS;
        const uint32_t *entries = entries_of(tree, node);
        sums[node] = 0;
        for (unsigned state = 0; state < tree->procedure.states; state++)
            sums[node] += bits_mix((square + 1) * STATE_LIMIT + state) *
                          (level > 1 ? sums[entries[state]] : bits_mix(entries[state]));
    }
    return sums[tree->count - 1];
}

bool rule_tree_finish(RuleTree *tree) {
    uint64_t *sums = memory_alloc(tree->count, sizeof *sums);
    if (!sums)
        return false;
    const uint64_t own = hash_turned(tree, 0, sums);
    for (Symmetry way = 0; way < SQUARE_SYMMETRIES; way++)
        tree->procedure.symmetries |= (Symmetries)((hash_turned(tree, way, sums) == own) << way);
    memory_free(sums);
    return true;
}

Procedure *rule_tree_procedure(RuleTree *tree) {
    return &tree->procedure;
}
