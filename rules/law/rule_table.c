// Lines are matched 64 at a time, a bit each, as if no variable were bound. Those that pass are
// then tried in turn with each choice of bound values that the nine squares can supply.
#include "rules/law/golly_rules.h"

#include "rules/base/memory.h"

enum { SQUARES = TABLE_FIELDS - 1, MOST_IMAGES = 2 * NEIGHBOURS };

struct RuleTable {
    Procedure procedure;
    Ring ring;
    unsigned image_count;                    // or EVERY_ORDER
    uint8_t images[MOST_IMAGES][NEIGHBOURS]; // for each field of the ring, its place there

    Variable *variables;
    size_t variable_count;
    size_t variable_capacity;
    TableLine *lines;
    size_t line_count;
    size_t line_capacity;
    uint64_t *blocks; // for each 64 lines, each field and each state, the lines that accept it
    size_t block_capacity;
};

static size_t block_words(const RuleTable *table) {
    return (size_t)(table->ring.count + 1) * table->procedure.states;
}

// ---- Matching

typedef struct {
    const RuleTable *table;
    State squares[SQUARES];           // the middle one, then the ring
    const uint64_t *accepts[SQUARES]; // for each field, by state, the lines that accept it
} Match;

// The neighbours, without their order. Any part of them has a number: the sum of its weights.
typedef struct {
    unsigned kinds;
    State states[NEIGHBOURS];
    unsigned counts[NEIGHBOURS];
    unsigned weights[NEIGHBOURS + 1]; // the last is the number of parts
} Bag;

static Bag bag_of(const Match *match) {
    Bag bag = {.weights = {1}};
    for (unsigned i = 1; i <= match->table->ring.count; i++) {
        unsigned kind = 0;
        while (kind < bag.kinds && bag.states[kind] != match->squares[i])
            kind++;
        bag.kinds += kind == bag.kinds;
        bag.states[kind] = match->squares[i];
        bag.counts[kind]++;
    }
    for (unsigned kind = 0; kind < bag.kinds; kind++)
        bag.weights[kind + 1] = bag.weights[kind] * (bag.counts[kind] + 1);
    return bag;
}

// For each part of the bag in turn, it finds the lines whose first fields can take just that.
static uint64_t in_any_order(const Match *match, uint64_t lines) {
    const Bag bag = bag_of(match);
    uint64_t taking[ARRANGEMENTS];
    unsigned taken[NEIGHBOURS] = {0};
    unsigned size = 0;
    taking[0] = lines;
    for (unsigned part = 1; part < bag.weights[bag.kinds]; part++) {
        unsigned kind = 0;
        for (; taken[kind] == bag.counts[kind]; taken[kind++] = 0)
            size -= taken[kind];
        taken[kind]++;
        size++;
        for (lines = 0; kind < bag.kinds; kind++)
            if (taken[kind])
                lines |= taking[part - bag.weights[kind]] & match->accepts[size][bag.states[kind]];
        taking[part] = lines;
    }
    return lines;
}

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
} Trial;

static bool matches_with_values(const Trial *trial) {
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
static bool choose_values(Trial *trial, uint8_t binding) {
    const RuleTable *table = trial->match.table;
    const Variable *variable = NULL;
    uint8_t uses = 0;
    for (unsigned field = 0; field <= table->ring.count; field++) {
        if (trial->line->bindings[field] == binding) {
            variable = &table->variables[trial->line->variables[field]];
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

// Returns STATE_ANY if the line does not match after all.
static State try_line(const Match *match, size_t number) {
    const RuleTable *table = match->table;
    const unsigned last = table->ring.count + 1;
    Trial trial = {*match, &table->lines[number], .bit = UINT64_C(1) << number % WORD_BITS};
    for (unsigned i = 0; i < last; i++)
        trial.spare[match->squares[i]]++;
    if (!choose_values(&trial, 1))
        return STATE_ANY;
    const uint8_t binding = trial.line->bindings[last];
    return binding ? trial.values[binding] : *table->variables[trial.line->variables[last]].states;
}

// Gives the first line that matches, or NULL, and the next state.
static const TableLine *find_line(const RuleTable *table, Neighbourhood nine, State *next) {
    Match match = {table, .squares = {nine.centre}};
    for (unsigned i = 0; i < table->ring.count; i++)
        match.squares[1 + i] = nine.around[table->ring.neighbours[i]];
    for (size_t first = 0; first < table->line_count; first += WORD_BITS) {
        const uint64_t *block = table->blocks + first / WORD_BITS * block_words(table);
        for (size_t field = 0; field <= table->ring.count; field++)
            match.accepts[field] = block + field * table->procedure.states;
        for (uint64_t lines = in_any_image(&match); lines; lines &= lines - 1) {
            *next = try_line(&match, first + bits_lowest(lines));
            if (*next != STATE_ANY)
                return &table->lines[first + bits_lowest(lines)];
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

// ---- Making

static void free_table(Procedure *self) {
    RuleTable *table = (RuleTable *)self;
    memory_free(table->variables);
    memory_free(table->lines);
    memory_free(table->blocks);
    memory_free(table);
}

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
static bool is_symmetric(const RuleTable *table, Symmetry way) {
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
    *table = (RuleTable){
        {next_by_table, free_table, states, .cost = LEAST_COST, .cite = cite_table}, .ring = ring};
    list_images(table, images);
    for (unsigned i = 0; i < ring.count; i++)
        table->procedure.around |= 1U << ring.neighbours[i];
    for (Symmetry way = 0; way < SYMMETRIES; way++)
        table->procedure.symmetries |= (Symmetries)(is_symmetric(table, way) << way);
    bool made = true;
    for (State state = 0; state < states && made; state++)
        made = rule_table_add_variable(table, &(Variable){1, {state}}, &(uint32_t){0});
    if (made)
        return table;
    free_table(&table->procedure);
    return NULL;
}

bool rule_table_add_variable(RuleTable *table, const Variable *variable, uint32_t *number) {
    Variable *variables = array_grow(table->variables, &table->variable_capacity,
                                     table->variable_count + 1, sizeof *variable);
    if (!variables)
        return false;
    table->variables = variables;
    *number = (uint32_t)table->variable_count++;
    variables[*number] = *variable;
    return true;
}

// The most that a line adds to a question: its share of a block, and a trial if it has bindings.
static uint64_t cost_of(const RuleTable *table, const TableLine *line) {
    enum { FOR_IMAGE = 8, FOR_TRIAL = 20 };
    const uint64_t match = table->image_count ? table->image_count * FOR_IMAGE : ARRANGEMENTS * 4;
    const bool bound = memchr(line->bindings, 1, sizeof line->bindings) != NULL;
    return (table->line_count % WORD_BITS == 0 ? match : 0) + (bound ? match + FOR_TRIAL : 0);
}

bool rule_table_add_line(RuleTable *table, const TableLine *line) {
    const size_t number = table->line_count;
    const size_t words = block_words(table);
    TableLine *lines = array_grow(table->lines, &table->line_capacity, number + 1, sizeof *line);
    table->lines = lines ? lines : table->lines;
    uint64_t *blocks = array_grow(table->blocks, &table->block_capacity, number / WORD_BITS + 1,
                                  words * sizeof *blocks);
    table->blocks = blocks ? blocks : table->blocks;
    if (!lines || !blocks)
        return false;
    uint64_t *accepts = blocks + number / WORD_BITS * words;
    if (number % WORD_BITS == 0)
        memset(accepts, 0, words * sizeof *blocks);
    for (unsigned field = 0; field <= table->ring.count; field++) {
        const Variable *variable = &table->variables[line->variables[field]];
        for (unsigned i = 0; i < variable->count; i++)
            accepts[variable->states[i]] |= UINT64_C(1) << number % WORD_BITS;
        accepts += table->procedure.states;
    }
    table->procedure.cost += cost_of(table, line);
    lines[table->line_count++] = *line;
    return true;
}

const Variable *rule_table_variable(const RuleTable *table, uint32_t number) {
    return &table->variables[number];
}

Procedure *rule_table_procedure(RuleTable *table) {
    return &table->procedure;
}
