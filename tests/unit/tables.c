// Golly's tables and trees: what they mean, and what the rest of the program is told of them.
#include "rules/engine/compile.h"
#include "rules/law/analysis.h"
#include "rules/law/golly_rules.h"
#include "tests/unit/sample_table.h"
#include "tests/unit/samples.h"
#include "tests/unit/unit.h"

// Whether the law gives the same for these nine squares under each of its symmetries.
static bool is_symmetric_at(const Law *law, Symmetries symmetries, Neighbourhood nine) {
    const State next = law_next(law, nine);
    for (Symmetry way = 0; way < SYMMETRIES; way++)
        if (symmetries >> way & 1 && law_next(law, neighbourhood_turned(nine, way)) != next)
            return false;
    return true;
}

static bool table_is_read_plainly(unsigned kind, unsigned states, unsigned lines) {
    enum { QUESTIONS = 120 };
    Random random = {.seed = kind * 100 + states};
    const SampleTable table = sample_table(&random, kind, states, lines);
    Law *law = sample_table_law(&table);
    Symmetries symmetries;
    unsigned changes = 0;
    bool same = law_symmetries(law, &symmetries);
    for (unsigned i = 0; i < QUESTIONS && same; i++) {
        const Neighbourhood nine = sample_table_nine(&table, &random);
        const State next = sample_table_next(&table, nine);
        same = law_next(law, nine) == next && is_symmetric_at(law, symmetries, nine);
        changes += next != nine.centre;
    }
    law_release(law);
    return (same && changes > 0) || failure("kind %u, %u states", kind, states);
}

static bool tables_are_read_plainly(void) {
    bool passed = true;
    for (unsigned kind = 0; kind < TABLE_KINDS && passed; kind++)
        passed = table_is_read_plainly(kind, 2, 12) && table_is_read_plainly(kind, 6, 20) &&
                 table_is_read_plainly(kind, STATE_LIMIT, SAMPLE_LINES);
    return passed;
}

// Counts the symmetries of tables with so many states that only what they declare can tell.
static bool symmetries_are_declared(void) {
    static const unsigned WAYS[TABLE_KINDS - 3] = {1, 8, 4, 4, 8,  8, 2, 1, 8,
                                                   4, 8, 2, 1, 12, 2, 3, 6, 12};
    for (unsigned kind = 0; kind < COUNT_OF(WAYS); kind++) {
        const SampleTable table = sample_table(&(Random){.seed = kind}, kind, STATE_LIMIT, 9);
        Law *law = sample_table_law(&table);
        Symmetries found;
        const bool right = law_symmetries(law, &found) && bits_count(found) == WAYS[kind];
        law_release(law);
        if (!right)
            return failure("kind %u", kind);
    }
    return true;
}

// Makes the tree of a two-state law, with every node that it could have. Bit k of a path is the
// square that level k + 1 asks for.
static Law *tree_of(const Law *law) {
    static const Neighbour FROM_ROOT[] = {NW, NE, SW, SE, N, W, E, S};
    RuleTree *tree = rule_tree_new(2, NEIGHBOURS);
    for (uint32_t path = 0; path < ARRANGEMENTS; path++) {
        Neighbourhood nine = {0};
        for (unsigned i = 0; i < NEIGHBOURS; i++)
            nine.around[FROM_ROOT[i]] = path >> (NEIGHBOURS - 1 - i) & 1;
        const State if_empty = law_next(law, nine);
        nine.centre = 1;
        rule_tree_add(tree, 1, (uint32_t[]){if_empty, law_next(law, nine)});
    }
    for (uint32_t node = 0; node + 1 < rule_tree_count(tree); node += 2)
        rule_tree_add(tree, rule_tree_level(tree, node) + 1, (uint32_t[]){node, node + 1});
    rule_tree_finish(tree);
    return law_of_procedure(rule_tree_procedure(tree));
}

static bool trees_mean_their_laws(void) {
    static const char *const RULES[] = {"life", "B2/S34H", "W30", "W90", "B2-a/S12", "MAPITVN4g"};
    bool passed = true;
    for (size_t i = 0; i < COUNT_OF(RULES) && passed; i++) {
        Law *law = named_law(RULES[i]);
        Law *tree = tree_of(law);
        Symmetries symmetries;
        Symmetries of_tree;
        passed = law_symmetries(law, &symmetries) && law_symmetries(tree, &of_tree) &&
                 of_tree == symmetries &&
                 law_procedure(tree)->symmetries == (symmetries & OF_SQUARE);
        for (State state = 0; state < 2 && passed; state++) {
            Transitions tables[2];
            passed = law_transitions(law, state, &tables[0]) &&
                     law_transitions(tree, state, &tables[1]) &&
                     memcmp(&tables[0], &tables[1], sizeof *tables) == 0;
        }
        law_release(law);
        law_release(tree);
        passed = passed || failure("rule %s", RULES[i]);
    }
    return passed;
}

// ---- Laws with too many states to try every neighbourhood

// Counts the states that have a transition table, each of which must agree with the law.
static bool count_transitions(const Law *law, const SampleTable *table, unsigned *count) {
    enum { QUESTIONS = 200 };
    Random random = {.seed = 1};
    for (unsigned state = 0; state < law_states(law); state++) {
        Transitions found;
        if (!law_transitions(law, (State)state, &found))
            continue;
        ++*count;
        for (unsigned i = 0; i < QUESTIONS; i++) {
            Neighbourhood nine = sample_table_nine(table, &random);
            unsigned arrangement = 0;
            nine.centre = (State)state;
            for (unsigned k = 0; k < NEIGHBOURS; k++)
                arrangement |= (unsigned)(nine.around[k] == found.watched) << k;
            if (found.next[arrangement] != law_next(law, nine))
                return false;
        }
    }
    return true;
}

static bool tables_show_what_is_watched(void) {
    enum { STATES = 20 };
    unsigned count = 0;
    bool passed = true;
    for (unsigned seed = 0; seed < 4 * TABLE_KINDS && passed; seed++) {
        const SampleTable table =
            sample_table(&(Random){.seed = seed}, seed / 4, STATES, 1 + seed % 4);
        Law *law = sample_table_law(&table);
        passed = count_transitions(law, &table, &count) || failure("seed %u", seed);
        law_release(law);
    }
    for (unsigned eaters = 1; eaters <= 2 && passed; eaters++) {
        Law *law = cyclic_law(STATES, eaters);
        passed = (program_of(law)->method == METHOD_CIRCUIT) == (eaters == 1);
        law_release(law);
    }
    return passed && count > 0;
}

// Makes a tree in which a square takes the state `taken` if its northern neighbour has `seen`, and
// a square in state 5 does so for `also` too.
static Law *northern_tree(State seen, State also, State taken) {
    enum { STATES = 30 };
    RuleTree *tree = rule_tree_new(STATES, 4);
    uint32_t entries[STATES];
    for (unsigned node = 0; node < 4 * 3; node++) {
        for (unsigned state = 0; state < STATES; state++)
            entries[state] = node >= 3                                ? node - 3
                             : node == 1 || (node == 2 && state == 5) ? taken
                                                                      : state;
        rule_tree_add(tree, 1 + node / 3, entries);
    }
    for (unsigned state = 0; state < STATES; state++)
        entries[state] = state == seen ? 10 : state == also ? 11 : 9;
    rule_tree_add(tree, 5, entries);
    rule_tree_finish(tree);
    return law_of_procedure(rule_tree_procedure(tree));
}

static bool trees_show_what_is_watched(void) {
    bool passed = true;
    for (State seen = 0; seen < 4 && passed; seen++) {
        Law *law = northern_tree(seen, 17, 8);
        Transitions found;
        passed = !law_transitions(law, 5, &found) && law_transitions(law, 6, &found) &&
                 found.watched == seen && found.next[1 << N] == 8 && found.next[1 << S] == 6;
        law_release(law);
    }
    return passed;
}

const Test TABLE_TESTS[] = {
    {"tables: each neighbourhood and symmetry, against a plain reading", tables_are_read_plainly},
    {"tables: the ways of turning that their symmetries allow", symmetries_are_declared},
    {"tables: a tree has the meaning and the symmetries of its law", trees_mean_their_laws},
    {"tables: their lines show which state is watched", tables_show_what_is_watched},
    {"tables: so do the nodes of a tree", trees_show_what_is_watched},
    {0},
};
