// Answers for Golly's tables, trees and History rules, and finds the symmetries that each is known
// to have. formats/rule_file.c reads the first two.
#include "rules/law/golly_rules.h"

#include <assert.h>

// ---- Watched states

// Takes note of the states whose value differs from the usual one. `states` is at least 3. Returns
// false once more than one state has been noted. Until one is, `*odd` is STATE_ANY.
static bool note_odd_state(const uint64_t values[], unsigned states, State *odd) {
    const uint64_t usual = values[0] == values[1] ? values[0] : values[2];
    for (unsigned state = 0; state < states; state++) {
        if (values[state] == usual)
            continue;
        if (*odd != STATE_ANY && *odd != state)
            return false;
        *odd = (State)state;
    }
    return true;
}

// ---- Tables
//
// The first line that matches gives the next state. Lines are matched 64 at a time, a bit each: for
// each field and state a word says which lines accept it, and the words of the nine squares are
// ANDed, once for each image of the ring. That treats every variable as unbound. The lines that
// pass are then tried in turn, with each choice of bound values that the nine squares can supply.

enum { SQUARES = TABLE_FIELDS - 1, MOST_IMAGES = 2 * NEIGHBOURS };

struct RuleTable {
    Procedure procedure;
    Ring ring;
    unsigned image_count;                    // or EVERY_ORDER
    uint8_t images[MOST_IMAGES][NEIGHBOURS]; // for each field of the ring, its place there
    ARRAY_OF(Variable) variables;
    ARRAY_OF(TableLine) lines;
    // For each 64 lines, each field and each state, the lines that accept it.
    ARRAY_OF(uint64_t) blocks;
};

static size_t block_words(const RuleTable *table) {
    return (size_t)(table->ring.count + 1) * table->procedure.states;
}

// Nine squares, to be matched with 64 lines.
typedef struct {
    const RuleTable *table;
    State squares[SQUARES];           // the middle one, then the ring
    const uint64_t *accepts[SQUARES]; // for each field, by state, the lines that accept it
} Match;

// The neighbours, without their order. Each sub-multiset, or part, has a number: the sum of the
// weights of its members.
typedef struct {
    unsigned kinds;
    State states[NEIGHBOURS];
    unsigned counts[NEIGHBOURS];
    unsigned weights[NEIGHBOURS + 1]; // the last is the number of parts
} Multiset;

static Multiset multiset_of(const Match *match) {
    Multiset set = {.weights = {1}};
    for (unsigned i = 1; i <= match->table->ring.count; i++) {
        unsigned kind = 0;
        while (kind < set.kinds && set.states[kind] != match->squares[i])
            kind++;
        set.kinds += kind == set.kinds;
        set.states[kind] = match->squares[i];
        set.counts[kind]++;
    }
    for (unsigned kind = 0; kind < set.kinds; kind++)
        set.weights[kind + 1] = set.weights[kind] * (set.counts[kind] + 1);
    return set;
}

// Returns those of the lines that match the neighbours in some order. For each part in turn it
// finds, from the parts with one member fewer, the lines whose first fields can take just that. So
// "permute" costs at most 256 steps, and not 8! orders.
static uint64_t in_any_order(const Match *match, uint64_t lines) {
    const Multiset set = multiset_of(match);
    uint64_t taking[ARRANGEMENTS];
    unsigned taken[NEIGHBOURS] = {0};
    unsigned size = 0;
    taking[0] = lines;
    for (unsigned part = 1; part < set.weights[set.kinds]; part++) {
        unsigned kind = 0;
        for (; taken[kind] == set.counts[kind]; taken[kind++] = 0)
            size -= taken[kind];
        taken[kind]++;
        size++;
        for (lines = 0; kind < set.kinds; kind++)
            if (taken[kind])
                lines |= taking[part - set.weights[kind]] & match->accepts[size][set.states[kind]];
        taking[part] = lines;
    }
    return lines;
}

// Returns the lines that match in some order that the table's symmetries allow.
static uint64_t in_any_image(const Match *match) {
    const RuleTable *table = match->table;
    const uint64_t lines = match->accepts[0][match->squares[0]];
    if (lines && table->image_count == EVERY_ORDER)
        return in_any_order(match, lines);
    uint64_t found = 0;
    for (unsigned image = 0; image < table->image_count; image++) {
        uint64_t left = lines;
        for (unsigned i = 0; i < table->ring.count && left; i++)
            left &= match->accepts[1 + i][match->squares[1 + table->images[image][i]]];
        found |= left;
    }
    return found;
}

// One line, with values for some of its bindings.
typedef struct {
    Match match;
    const TableLine *line;
    uint64_t bit;               // of the line
    uint8_t spare[STATE_LIMIT]; // how many squares in each state no binding has claimed
    State values[TABLE_FIELDS]; // by binding
} LineTrial;

// Whether the line matches when each bound field accepts its value alone.
static bool matches_with_values(const LineTrial *trial) {
    uint64_t only[SQUARES][STATE_LIMIT];
    Match match = trial->match;
    const unsigned count = match.table->ring.count + 1;
    for (unsigned field = 0; field < count; field++) {
        const uint8_t binding = trial->line->bindings[field];
        for (unsigned i = 0; i < count && binding; i++)
            only[field][match.squares[i]] =
                match.squares[i] == trial->values[binding] ? trial->bit : 0;
        match.accepts[field] = binding ? only[field] : match.accepts[field];
    }
    return (in_any_image(&match) & trial->bit) != 0;
}

// Finds the first values, for this binding and those after it, with which the line matches.
// NOLINTNEXTLINE(misc-no-recursion): it takes one more binding each time
static bool choose_values(LineTrial *trial, uint8_t binding) {
    const RuleTable *table = trial->match.table;
    const Variable *variable = NULL;
    uint8_t uses = 0;
    for (unsigned field = 0; field <= table->ring.count; field++) {
        if (trial->line->bindings[field] == binding) {
            variable = &table->variables.items[trial->line->variables[field]];
            uses++;
        }
    }
    if (!variable)
        return binding == 1 || matches_with_values(trial);
    for (unsigned i = 0; i < variable->count; i++) {
        const State value = trial->values[binding] = variable->states[i];
        if (trial->spare[value] < uses)
            continue;
        trial->spare[value] -= uses;
        if (choose_values(trial, binding + 1))
            return true;
        trial->spare[value] += uses;
    }
    return false;
}

// Returns the next state that a line gives, or STATE_ANY if its bindings cannot be met.
static State try_line(const Match *match, size_t number) {
    const RuleTable *table = match->table;
    const unsigned last = table->ring.count + 1;
    LineTrial trial = {*match, &table->lines.items[number],
                       .bit = UINT64_C(1) << number % WORD_BITS};
    for (unsigned i = 0; i < last; i++)
        trial.spare[match->squares[i]]++;
    if (!choose_values(&trial, 1))
        return STATE_ANY;
    const uint8_t binding = trial.line->bindings[last];
    return binding ? trial.values[binding]
                   : *table->variables.items[trial.line->variables[last]].states;
}

// Gives the first line that matches, or NULL, and the next state.
static const TableLine *find_line(const RuleTable *table, Neighbourhood nine, State *next) {
    Match match = {table, .squares = {nine.centre}};
    for (unsigned i = 0; i < table->ring.count; i++)
        match.squares[1 + i] = nine.around[table->ring.neighbours[i]];
    for (size_t first = 0; first < table->lines.count; first += WORD_BITS) {
        const uint64_t *block = table->blocks.items + first / WORD_BITS * block_words(table);
        for (size_t field = 0; field <= table->ring.count; field++)
            match.accepts[field] = block + field * table->procedure.states;
        for (uint64_t lines = in_any_image(&match); lines; lines &= lines - 1) {
            *next = try_line(&match, first + bits_lowest(lines));
            if (*next != STATE_ANY)
                return &table->lines.items[first + bits_lowest(lines)];
        }
    }
    return NULL;
}

static State next_by_table(const Procedure *self, Neighbourhood nine) {
    State next;
    return find_line((const RuleTable *)self, nine, &next) ? next : nine.centre;
}

static uint32_t cite_table(const Procedure *self, Neighbourhood nine) {
    const TableLine *line = find_line((const RuleTable *)self, nine, &(State){0});
    return line ? line->number : 0;
}

static bool binds_neighbours(const RuleTable *table, size_t number) {
    static const uint8_t NONE[NEIGHBOURS];
    return memcmp(table->lines.items[number].bindings + 1, NONE, table->ring.count) != 0;
}

// Finds the one state of a neighbour that the lines for `centre` tell from the others.
static State watched_by_table(const Procedure *self, State centre) {
    const RuleTable *table = (const RuleTable *)self;
    State odd = STATE_ANY;
    for (size_t first = 0; first < table->lines.count; first += WORD_BITS) {
        const uint64_t *block = table->blocks.items + first / WORD_BITS * block_words(table);
        for (uint64_t lines = block[centre]; lines; lines &= lines - 1)
            if (binds_neighbours(table, first + bits_lowest(lines)))
                return STATE_ANY;
        for (size_t field = 1; field <= table->ring.count; field++) {
            uint64_t accepts[STATE_LIMIT] = {0};
            for (unsigned state = 0; state < self->states; state++)
                accepts[state] = block[field * self->states + state] & block[centre];
            if (!note_odd_state(accepts, self->states, &odd))
                return STATE_ANY;
        }
    }
    return odd == STATE_ANY ? STATE_EMPTY : odd;
}

static void free_table(Procedure *self) {
    RuleTable *table = (RuleTable *)self;
    array_free(&table->variables);
    array_free(&table->lines);
    array_free(&table->blocks);
    memory_free(table);
}

// Lists the orders of the ring: each turn, and then each turn mirrored.
static void list_images(RuleTable *table, Images images) {
    const unsigned count = table->ring.count;
    table->image_count = images.turns * (1U + images.mirrored);
    for (unsigned image = 0; image < table->image_count; image++)
        for (unsigned i = 0; i < count; i++)
            table->images[image][i] = (uint8_t)((image % images.turns * (count / images.turns) +
                                                 (image < images.turns ? i : count - i)) %
                                                count);
}

// Whether turning the grid only takes a line to another of its images.
static bool table_is_symmetric(const RuleTable *table, Symmetry way) {
    const Ring *ring = &table->ring;
    for (unsigned image = 0; image < table->image_count; image++) {
        bool same = true;
        for (unsigned i = 0; i < ring->count; i++)
            same &= neighbour_turned(ring->neighbours[i], way) ==
                    ring->neighbours[table->images[image][i]];
        if (same)
            return true;
    }
    const unsigned around = table->procedure.around;
    return table->image_count == EVERY_ORDER && arrangement_turned(around, way) == around;
}

RuleTable *rule_table_new(unsigned states, Ring ring, Images images) {
    RuleTable *table = memory_alloc(1, sizeof *table);
    if (!table)
        return NULL;
    enum { LEAST_COST = 30 };
    *table = (RuleTable){{next_by_table, free_table, states, .cost = LEAST_COST, .cite = cite_table,
                          .watched = watched_by_table},
                         .ring = ring};
    list_images(table, images);
    for (unsigned i = 0; i < ring.count; i++)
        table->procedure.around |= 1U << ring.neighbours[i];
    for (Symmetry way = 0; way < SYMMETRIES; way++)
        table->procedure.symmetries |= (Symmetries)(table_is_symmetric(table, way) << way);
    bool made = true;
    for (State state = 0; state < states && made; state++)
        made = rule_table_add_variable(table, &(Variable){1, {state}}, &(uint32_t){0});
    if (made)
        return table;
    free_table(&table->procedure);
    return NULL;
}

bool rule_table_add_variable(RuleTable *table, const Variable *variable, uint32_t *number) {
    *number = (uint32_t)table->variables.count;
    return array_add(&table->variables, *variable);
}

// Returns the most that a line adds to the procedure's cost: its share of a block, and a trial if
// it has bindings.
static uint64_t cost_of(const RuleTable *table, const TableLine *line) {
    enum { FOR_IMAGE = 8, FOR_TRIAL = 20 };
    const uint64_t match = table->image_count ? table->image_count * FOR_IMAGE : ARRANGEMENTS * 4;
    const bool bound = memchr(line->bindings, 1, sizeof line->bindings) != NULL;
    return (table->lines.count % WORD_BITS == 0 ? match : 0) + (bound ? match + FOR_TRIAL : 0);
}

bool rule_table_add_line(RuleTable *table, const TableLine *line) {
    const size_t number = table->lines.count;
    const size_t words = block_words(table);
    if (number % WORD_BITS == 0) {
        if (!array_reserve(&table->blocks, words))
            return false;
        memset(table->blocks.items + table->blocks.count, 0, words * sizeof(uint64_t));
        table->blocks.count += words;
    }
    uint64_t *accepts = table->blocks.items + number / WORD_BITS * words;
    for (unsigned field = 0; field <= table->ring.count; field++) {
        const Variable *variable = &table->variables.items[line->variables[field]];
        for (unsigned i = 0; i < variable->count; i++)
            accepts[variable->states[i]] |= UINT64_C(1) << number % WORD_BITS;
        accepts += table->procedure.states;
    }
    table->procedure.cost += cost_of(table, line);
    return array_add(&table->lines, *line);
}

const Variable *rule_table_variable(const RuleTable *table, uint32_t number) {
    return &table->variables.items[number];
}

Procedure *rule_table_procedure(RuleTable *table) {
    return &table->procedure;
}

// ---- Trees

// The neighbour that each level asks for, from level 2 up.
static const Neighbour ASKED[NEIGHBOURS] = {S, E, W, N, SE, SW, NE, NW};

struct RuleTree {
    Procedure procedure;
    unsigned neighbours;
    size_t count;             // of nodes
    ARRAY_OF(uint32_t) words; // for each node its entries, and then its level
    State watched[STATE_LIMIT];
};

static uint32_t *entries_of(const RuleTree *tree, size_t node) {
    return tree->words.items + node * (tree->procedure.states + 1);
}

static State next_by_tree(const Procedure *self, Neighbourhood nine) {
    const RuleTree *tree = (const RuleTree *)self;
    size_t node = tree->count - 1;
    for (unsigned i = tree->neighbours; i-- > 0;)
        node = entries_of(tree, node)[nine.around[ASKED[i]]];
    return (State)entries_of(tree, node)[nine.centre];
}

static State watched_by_tree(const Procedure *self, State centre) {
    return ((const RuleTree *)self)->watched[centre];
}

static void free_tree(Procedure *self) {
    array_free(&((RuleTree *)self)->words);
    memory_free(self);
}

RuleTree *rule_tree_new(unsigned states, unsigned neighbours) {
    enum { COST = 25 };
    RuleTree *tree = memory_alloc(1, sizeof *tree);
    if (!tree)
        return NULL;
    *tree = (RuleTree){{next_by_tree, free_tree, states, .cost = COST, .watched = watched_by_tree},
                       .neighbours = neighbours};
    for (unsigned i = 0; i < neighbours; i++)
        tree->procedure.around |= 1U << ASKED[i];
    return tree;
}

bool rule_tree_add(RuleTree *tree, unsigned level, const uint32_t entries[]) {
    const unsigned states = tree->procedure.states;
    if (!array_reserve(&tree->words, states + 1))
        return false;
    tree->words.count += states + 1;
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

// Returns a hash of the turned law. Each state of each square gets a scrambled weight, and it adds
// up, for every nine squares, the product of their weights and that of the next state. The sum does
// not depend on the order in which the squares are asked for, and takes one pass through the nodes.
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

// Finds the one state of a neighbour that matters to squares in state `centre`. Each node gets a
// hash of what it does to those, and a state matters if it leads to an unusual hash.
static State find_watched(const RuleTree *tree, State centre, uint64_t *hashes) {
    const unsigned states = tree->procedure.states;
    State odd = STATE_ANY;
    for (size_t node = 0; node < tree->count; node++) {
        const uint32_t *entries = entries_of(tree, node);
        hashes[node] = entries[centre];
        if (rule_tree_level(tree, node) == 1)
            continue;
        uint64_t below[STATE_LIMIT] = {0};
        hashes[node] = 0;
        for (unsigned state = 0; state < states; state++) {
            below[state] = hashes[entries[state]];
            hashes[node] = bits_mix(hashes[node] + GOLDEN_RATIO) ^ below[state];
        }
        if (!note_odd_state(below, states, &odd))
            return STATE_ANY;
    }
    return odd == STATE_ANY ? STATE_EMPTY : odd;
}

bool rule_tree_finish(RuleTree *tree) {
    enum { MOST_HASHES = 1 << 25 }; // more would slow the loading of the largest trees
    assert(tree->count > 0 && rule_tree_level(tree, tree->count - 1) == tree->neighbours + 1);
    uint64_t *sums = memory_alloc(tree->count, sizeof *sums);
    if (!sums)
        return false;
    const uint64_t own = hash_turned(tree, 0, sums);
    for (Symmetry way = 0; way < SQUARE_SYMMETRIES; way++)
        tree->procedure.symmetries |= (Symmetries)((hash_turned(tree, way, sums) == own) << way);
    const unsigned states = tree->procedure.states;
    const bool quick = states > 2 && tree->words.count * states < MOST_HASHES;
    for (State state = 0; state < states; state++)
        tree->watched[state] = quick ? find_watched(tree, state, sums) : STATE_ANY;
    memory_free(sums);
    return true;
}

Procedure *rule_tree_procedure(RuleTree *tree) {
    return &tree->procedure;
}

// ---- History rules

typedef struct {
    Procedure procedure;
    Lifelike rule;
} HistoryRule;

static State next_by_history(const Procedure *self, Neighbourhood nine) {
    static const State BORN[HISTORY_STATES] = {1, 1, 1, 3, 3, 5, HISTORY_BOUNDARY};
    static const State DEAD[HISTORY_STATES] = {0, 2, 2, 4, 4, 4, HISTORY_BOUNDARY};
    const Lifelike *rule = &((const HistoryRule *)self)->rule;
    unsigned counters = 0;
    unsigned boundaries = 0;
    for (unsigned i = 0; i < NEIGHBOURS; i++) {
        counters |= (nine.around[i] % 2U) << i;
        boundaries |= (unsigned)(nine.around[i] == HISTORY_BOUNDARY) << i;
    }
    const bool lives = nine.centre % 2 ? rule->survival[counters] && !(boundaries & self->around)
                                       : rule->birth[counters];
    return (lives ? BORN : DEAD)[nine.centre];
}

static void free_history(Procedure *self) {
    memory_free(self);
}

static bool lifelike_is_symmetric(const Lifelike *rule, Symmetry way) {
    bool same = arrangement_turned(rule->around, way) == rule->around;
    for (unsigned arrangement = 0; arrangement < ARRANGEMENTS; arrangement++) {
        const unsigned turned = arrangement_turned(arrangement, way);
        same &= rule->birth[arrangement] == rule->birth[turned] &&
                rule->survival[arrangement] == rule->survival[turned];
    }
    return same;
}

Law *history_law(const Lifelike *rule) {
    enum { COST = 25 };
    HistoryRule *history = memory_alloc(1, sizeof *history);
    if (!history)
        return NULL;
    *history = (HistoryRule){
        {next_by_history, free_history, HISTORY_STATES, rule->around, .cost = COST}, *rule};
    for (Symmetry way = 0; way < SYMMETRIES; way++)
        history->procedure.symmetries |= (Symmetries)(lifelike_is_symmetric(rule, way) << way);
    return law_of_procedure(&history->procedure);
}

bool is_history_law(const Law *law) {
    return law_procedure(law) && law_procedure(law)->next == next_by_history;
}
