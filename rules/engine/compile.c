// The kernels step 64 squares and more at a time, a bit each, so a law must become operations on
// bits. Life and the other two-state laws that count have kernels of their own, and need only a few
// masks. For the rest, each bit of the next state is built as a Boolean circuit over the bit
// planes, and the gates are then put in order and given slots of a workspace, as a compiler gives
// out registers. A law with too many cases for that is looked up (lookup.c). Larger than Life is
// counted by running sums, and needs to know how its neighbourhood changes from row to row.
#include "rules/engine/compile.h"

#include "rules/base/memory.h"

// ---- A Boolean circuit under construction. It folds constants and never makes the same gate
// twice, so the code that builds on it can be naive, and still get a small circuit.

typedef struct {
    GateKind kind;
    Wire in[GATE_INPUTS]; // a, b and c; WIRE_FALSE where not used
} Gate;

enum { TALLY_BITS = 4 };

typedef struct {
    unsigned states;
    unsigned bit_planes;
    ARRAY_OF(Gate) gates;
    Wire inputs; // the wires below this are constants and inputs
    Index index; // of the other gates
    bool failed; // memory ran out, and the wires given since then mean nothing
    // Wires that are asked for again and again. WIRE_FALSE means not made yet.
    Wire holding[STATE_LIMIT][SIDES];
    Wire tallies[STATE_LIMIT][TALLY_BITS];
    Wire next[MAX_BIT_PLANES][STATE_LIMIT]; // each bit plane's next bit, for a square in each state
} Circuit;

static Wire append(Circuit *circuit, Gate gate) {
    if (array_add(&circuit->gates, gate))
        return (Wire)circuit->gates.count - 1;
    circuit->failed = true;
    return WIRE_FALSE;
}

static uint32_t hash_of(Gate gate) {
    const uint64_t hash = bits_mix((uint64_t)gate.kind << 32 | gate.in[0]);
    return (uint32_t)bits_mix(hash ^ ((uint64_t)gate.in[1] << 32 | gate.in[2]));
}

// Returns the output of such a gate, and makes it only if there is none.
static Wire circuit_gate(Circuit *circuit, GateKind kind, Wire a, Wire b, Wire c) {
    if (circuit->failed)
        return WIRE_FALSE;
    const bool swap = (kind == GATE_AND || kind == GATE_OR) && a > b;
    const Gate gate = {kind, {swap ? b : a, swap ? a : b, c}};
    Probe probe = {.hash = hash_of(gate)};
    while (index_next(&circuit->index, &probe)) {
        const Gate *found = &circuit->gates.items[probe.item];
        if (found->kind == kind && memcmp(found->in, gate.in, sizeof gate.in) == 0)
            return probe.item;
    }
    const Wire wire = append(circuit, gate);
    if (!index_add(&circuit->index, probe.hash, wire))
        circuit->failed = true;
    return wire;
}

static Wire circuit_select(Circuit *circuit, Wire selector, Wire if_set, Wire if_clear) {
    if (selector == WIRE_TRUE || if_set == if_clear)
        return if_set;
    if (selector == WIRE_FALSE)
        return if_clear;
    if (if_set == WIRE_TRUE && if_clear == WIRE_FALSE)
        return selector;
    if (if_clear == WIRE_FALSE)
        return circuit_gate(circuit, GATE_AND, selector, if_set, WIRE_FALSE);
    if (if_set == WIRE_TRUE)
        return circuit_gate(circuit, GATE_OR, selector, if_clear, WIRE_FALSE);
    if (if_set == WIRE_FALSE)
        return circuit_gate(circuit, GATE_AND_NOT, if_clear, selector, WIRE_FALSE);
    return circuit_gate(circuit, GATE_SELECT, selector, if_set, if_clear);
}

static Wire circuit_and(Circuit *circuit, Wire a, Wire b) {
    return circuit_select(circuit, a, b, WIRE_FALSE);
}

static Wire circuit_or(Circuit *circuit, Wire a, Wire b) {
    return circuit_select(circuit, a, WIRE_TRUE, b);
}

// Returns the choice whose number the `bits` selectors spell, lowest bit first. There are `count`
// choices, and the selectors never spell a higher number. Each selector halves the choices.
static Wire circuit_choose(Circuit *circuit, const Wire *selectors, unsigned bits,
                           const Wire *choices, unsigned count) {
    Wire left[ARRANGEMENTS] = {0};
    memcpy(left, choices, count * sizeof *left);
    for (unsigned bit = 0; bit < bits; bit++, count = (count + 1) / 2)
        for (unsigned i = 0; i < count; i += 2)
            left[i / 2] =
                circuit_select(circuit, selectors[bit], left[MIN(i + 1, count - 1)], left[i]);
    return left[0];
}

// ---- From a law to a circuit over the bit planes

static Wire constant(unsigned value, unsigned bit) {
    return (value >> bit) & 1 ? WIRE_TRUE : WIRE_FALSE;
}

static Wire moved(Circuit *circuit, GateKind direction, Wire wire) {
    return circuit_gate(circuit, direction, wire, WIRE_FALSE, WIRE_FALSE);
}

// Builds a function of a square's state, from one choice for each state.
static Wire by_state(Circuit *circuit, Side side, const Wire *choices) {
    Wire bit_planes[MAX_BIT_PLANES];
    for (unsigned bit_plane = 0; bit_plane < circuit->bit_planes; bit_plane++)
        bit_planes[bit_plane] = input_wire(bit_plane, side);
    return circuit_choose(circuit, bit_planes, circuit->bit_planes, choices, circuit->states);
}

// Whether the square on that side holds `state`.
static Wire holding(Circuit *circuit, Side side, State state) {
    if (circuit->holding[state][side] == WIRE_FALSE) {
        Wire choices[STATE_LIMIT] = {WIRE_FALSE};
        choices[state] = WIRE_TRUE;
        circuit->holding[state][side] = by_state(circuit, side, choices);
    }
    return circuit->holding[state][side];
}

static Wire neighbour_holding(Circuit *circuit, Neighbour neighbour, State state) {
    static const Side SIDE_OF[NEIGHBOURS] = {SIDE_WEST, SIDE_CENTRE, SIDE_EAST,   SIDE_WEST,
                                             SIDE_EAST, SIDE_WEST,   SIDE_CENTRE, SIDE_EAST};
    const Wire level = holding(circuit, SIDE_OF[neighbour], state);
    if (neighbour == W || neighbour == E)
        return level;
    return moved(circuit, neighbour < W ? GATE_ABOVE : GATE_BELOW, level);
}

typedef struct {
    Wire low;
    Wire high;
} Sum;

static Sum add(Circuit *circuit, Wire a, Wire b, Wire c) {
    const Wire low = circuit_gate(circuit, GATE_SUM, a, b, c);
    return (Sum){low, circuit_gate(circuit, GATE_CARRY, a, b, c)};
}

// Adds `level` to what `row` is one row up and one row down.
static Sum add_rows(Circuit *circuit, Wire row, Wire level) {
    const Wire above = moved(circuit, GATE_ABOVE, row);
    return add(circuit, above, level, moved(circuit, GATE_BELOW, row));
}

// Builds the number of neighbours that hold `state`, in binary. Each row of three is summed once.
static const Wire *count_of(Circuit *circuit, State state) {
    Wire *bits = circuit->tallies[state];
    if (bits[0] != WIRE_FALSE)
        return bits;
    const Wire west = holding(circuit, SIDE_WEST, state);
    const Wire east = holding(circuit, SIDE_EAST, state);
    const Sum three = add(circuit, west, east, holding(circuit, SIDE_CENTRE, state));
    const Sum beside = add(circuit, west, east, WIRE_FALSE);
    const Sum ones = add_rows(circuit, three.low, beside.low);
    const Sum row_twos = add_rows(circuit, three.high, beside.high);
    const Sum twos = add(circuit, ones.high, row_twos.low, WIRE_FALSE);
    const Sum fours = add(circuit, twos.high, row_twos.high, WIRE_FALSE);
    memcpy(bits, (Wire[]){ones.low, twos.low, fours.low, fours.high}, TALLY_BITS * sizeof *bits);
    return bits;
}

static Wire meets(Circuit *circuit, Condition condition) {
    Wire choices[NEIGHBOURS + 1];
    for (unsigned n = 0; n <= NEIGHBOURS; n++)
        choices[n] = constant(condition.counts, n);
    // In its low three bits 8 looks like 0, which is often good enough.
    const unsigned count = choices[NEIGHBOURS] == choices[0] ? NEIGHBOURS : NEIGHBOURS + 1;
    return circuit_choose(circuit, count_of(circuit, condition.state), TALLY_BITS, choices, count);
}

// Builds one bit of the next state, straight from the table.
static Wire follow_table(Circuit *circuit, const Transitions *table, unsigned bit_plane) {
    if (transitions_only_count(table))
        return meets(circuit, (Condition){table->watched, transitions_counts(table, bit_plane)});
    Wire neighbours[NEIGHBOURS];
    Wire choices[ARRANGEMENTS];
    for (Neighbour neighbour = NW; neighbour < NEIGHBOURS; neighbour++)
        neighbours[neighbour] = neighbour_holding(circuit, neighbour, table->watched);
    for (unsigned around = 0; around < ARRANGEMENTS; around++)
        choices[around] = constant(table->next[around], bit_plane);
    return circuit_choose(circuit, neighbours, NEIGHBOURS, choices, ARRANGEMENTS);
}

static Wire holds(Circuit *circuit, const Statements *list, const Statement *statement) {
    Wire all = WIRE_TRUE;
    for (Neighbour neighbour = NW; neighbour < NEIGHBOURS; neighbour++)
        if (statement->squares[neighbour] != STATE_ANY)
            all = circuit_and(circuit, all,
                              neighbour_holding(circuit, neighbour, statement->squares[neighbour]));
    for (unsigned i = 0; i < statement->condition_count; i++)
        all = circuit_and(circuit, all, meets(circuit, condition_of(list, statement, i)));
    return all;
}

static void overrule(Circuit *circuit, State from, Wire when, State to) {
    for (unsigned bit_plane = 0; bit_plane < circuit->bit_planes; bit_plane++)
        circuit->next[bit_plane][from] =
            circuit_select(circuit, when, constant(to, bit_plane), circuit->next[bit_plane][from]);
}

// Builds the next state of a square in state `from`. Each statement overrules the later ones, and
// those in a row with one outcome do so together.
static void follow_statements(Circuit *circuit, const Statements *list, State from) {
    Wire when = WIRE_TRUE;
    State to = from;
    size_t die = list->dice;
    for (size_t i = list->count; i-- > 0;) {
        const Statement *statement = &list->items[i];
        die -= statement->throws;
        if (statement->from != from)
            continue;
        if (statement->to != to) {
            overrule(circuit, from, when, to);
            when = WIRE_FALSE;
            to = statement->to;
        }
        const Wire thrown = statement->throws ? die_wire(circuit->bit_planes, die) : WIRE_TRUE;
        when = circuit_or(circuit, when,
                          circuit_and(circuit, thrown, holds(circuit, list, statement)));
    }
    overrule(circuit, from, when, to);
}

// Gives one wire for each bit plane of the next generation. Returns false when memory runs out.
static bool build_circuit(Circuit *circuit, const Law *law, Wire results[MAX_BIT_PLANES]) {
    while (circuit->gates.count < circuit->inputs && !circuit->failed)
        append(circuit, (Gate){.kind = GATE_INPUT});
    for (unsigned state = 0; state < circuit->states; state++) {
        Transitions table;
        if (law_transitions(law, (State)state, &table))
            for (unsigned bit_plane = 0; bit_plane < circuit->bit_planes; bit_plane++)
                circuit->next[bit_plane][state] = follow_table(circuit, &table, bit_plane);
        else
            follow_statements(circuit, law_statements(law), (State)state);
    }
    for (unsigned bit_plane = 0; bit_plane < circuit->bit_planes; bit_plane++)
        results[bit_plane] = by_state(circuit, SIDE_CENTRE, circuit->next[bit_plane]);
    return !circuit->failed;
}

// ---- From a circuit to instructions. Gates that no result needs are dropped, and a slot of the
// workspace is used again as soon as its wire has been read for the last time.

typedef struct {
    uint32_t readers; // still to come
    uint32_t slot;
    Wire next_retired;
} Use;

typedef struct {
    const Circuit *circuit;
    Program *program;
    Use *uses;    // one for each wire
    Wire retired; // a stack of the wires whose slots are free again; WIRE_FALSE ends it
} Scheduler;

// The wire that has a wire's slot. One that is moved up or down has none of its own.
static Wire unmoved(const Circuit *circuit, Wire wire) {
    const Gate *gate = &circuit->gates.items[wire];
    return gate->kind == GATE_ABOVE || gate->kind == GATE_BELOW ? gate->in[0] : wire;
}

// Counts the readers of each wire that a result needs, and returns the number of those gates.
static size_t count_readers(Scheduler *scheduler, const Wire *results) {
    const Circuit *circuit = scheduler->circuit;
    size_t needed = 0;
    for (unsigned bit_plane = 0; bit_plane < scheduler->program->bit_planes; bit_plane++)
        scheduler->uses[unmoved(circuit, results[bit_plane])].readers++;
    for (size_t wire = circuit->gates.count; wire-- > circuit->inputs;) {
        if (scheduler->uses[wire].readers == 0)
            continue;
        needed++;
        for (unsigned i = 0; i < GATE_INPUTS; i++)
            scheduler->uses[unmoved(circuit, circuit->gates.items[wire].in[i])].readers++;
    }
    return needed;
}

static uint32_t offset_of(const Scheduler *scheduler, Wire wire) {
    const GateKind kind = scheduler->circuit->gates.items[wire].kind;
    const uint32_t slot = scheduler->uses[unmoved(scheduler->circuit, wire)].slot;
    return slot_offset(slot) + (kind == GATE_BELOW) - (kind == GATE_ABOVE);
}

static uint32_t take_slot(Scheduler *scheduler) {
    if (scheduler->retired == WIRE_FALSE)
        return scheduler->program->slots++;
    const Use *retired = &scheduler->uses[scheduler->retired];
    scheduler->retired = retired->next_retired;
    return retired->slot;
}

static void note_read(Scheduler *scheduler, Wire wire) {
    if (--scheduler->uses[wire].readers == 0 && wire >= scheduler->circuit->inputs) {
        scheduler->uses[wire].next_retired = scheduler->retired;
        scheduler->retired = wire;
    }
}

// Adds the instruction for a gate. The output's slot is taken before the inputs' are freed: writing
// over a wire while it is read one row up would spoil it.
static void emit(Scheduler *scheduler, Wire wire) {
    const Gate *gate = &scheduler->circuit->gates.items[wire];
    scheduler->uses[wire].slot = take_slot(scheduler);
    Instruction instruction = {.kind = gate->kind, .out = offset_of(scheduler, wire)};
    for (unsigned i = 0; i < GATE_INPUTS; i++) {
        instruction.in[i] = offset_of(scheduler, gate->in[i]);
        note_read(scheduler, unmoved(scheduler->circuit, gate->in[i]));
    }
    scheduler->program->code[scheduler->program->length++] = instruction;
}

// Fills in the program's code, slots and results. Returns false when memory runs out.
static bool schedule(const Circuit *circuit, const Wire results[MAX_BIT_PLANES], Program *program) {
    Scheduler scheduler = {circuit, program, memory_alloc(circuit->gates.count, sizeof(Use)),
                           WIRE_FALSE};
    if (!scheduler.uses)
        return false;
    program->code = memory_alloc(count_readers(&scheduler, results), sizeof *program->code);
    if (program->code) {
        for (Wire wire = 0; wire < circuit->gates.count; wire++) {
            if (wire < circuit->inputs)
                scheduler.uses[wire].slot = program->slots++;
            else if (scheduler.uses[wire].readers > 0)
                emit(&scheduler, wire);
        }
        for (unsigned bit_plane = 0; bit_plane < program->bit_planes; bit_plane++)
            program->results[bit_plane] = offset_of(&scheduler, results[bit_plane]);
    }
    memory_free(scheduler.uses);
    return program->code != NULL;
}

// ---- Wide laws

// Makes room in the workspace for a copy of a block with its margins, in one more bit plane than it
// has. The kernel reads one stripe further.
static void make_room_for_copy(Program *program) {
    const int64_t range = law_range(program->law);
    const int64_t stripes = stripes_for(program->block.columns) + 2 * stripes_for(range) + 1;
    const size_t words = (size_t)((program->block.rows + 2 * range) * stripes);
    program->spare_words = ((program->bit_planes + 1) * words / MAX_LANES + 2) * MAX_LANES;
}

// Lists the statements that throw a die, for a circuit that has been compiled. Higher blocks
// would be looked up less often, and sleep less.
static bool compile_dice(Program *program, const Statements *list) {
    enum { DIE_COST = 300, COPY_COST = 200, TILES_A_BLOCK = 4 };
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
    program->dice = memory_alloc(list->dice, sizeof *program->dice);
    for (size_t i = 0, die = 0; program->dice && i < list->count; i++)
        if (list->items[i].throws)
            program->dice[die++] = &list->items[i];
    program->cost += COPY_COST + list->dice * DIE_COST;
    program->block = (Size){(int64_t)TILES_A_BLOCK * TILE_ROWS, WORD_BITS};
    make_room_for_copy(program);
    return program->dice != NULL;
}

// Adds the stretches of one row: where the neighbourhood differs from that of the square above.
static bool add_stretches(RangeCode *code, int down) {
    const int range = code->rule.range;
    int start = 0;
    int gain = 0;
    for (int i = 0; i <= 2 * range + 1; i++) {
        const int own = ranged_sees(&code->rule, i - range, down) -
                        ranged_sees(&code->rule, i - range, down + 1 + code->alternates);
        if (own == gain)
            continue;
        const Stretch stretch = {(int16_t)down, (uint16_t)(gain > 0 ? i : start),
                                 (uint16_t)(gain > 0 ? start : i)};
        if (gain != 0 && !array_add(code, stretch))
            return false;
        start = i;
        gain = own;
    }
    return true;
}

// Finds the furthest row whose squares, with those beyond it, are enough for a birth. Every
// neighbourhood has as many in each of the four directions.
static int reach_of(const Ranged *rule) {
    uint32_t needed = UINT32_MAX;
    for (unsigned i = 0; i < rule->birth.count; i++)
        needed = MIN(needed, rule->birth.items[i].least);
    int down = rule->range;
    for (uint32_t seen = 0; down > 0; down--) {
        for (int right = -rule->range; right <= rule->range; right++)
            seen += ranged_sees(rule, right, down);
        if (seen >= needed)
            break;
    }
    return down;
}

// A block is some times as high as the range, since the counts start that far above it. Only for
// Moore's square is it as wide: there the margins of a row would cost more than all the rest.
static bool compile_range(Program *program, const Ranged *rule) {
    enum { RANGES_A_BLOCK = 16, ROW_COST = 6 };
    RangeCode *code = program->range = memory_alloc(1, sizeof *code);
    if (!code)
        return false;
    for (unsigned byte = 0; byte <= UINT8_MAX; byte++) {
        for (unsigned i = 0; i < BYTE_BITS; i++) {
            code->byte_sums[byte].below[i] = (uint16_t)bits_count(byte & bits_below(i));
            code->byte_sums[byte].all[i] = (uint16_t)bits_count(byte);
        }
    }
    code->rule = *rule;
    code->rule.counts_itself = true;
    for (unsigned i = 0; i < rule->survival.count && !rule->counts_itself; i++) {
        code->rule.survival.items[i].least++;
        code->rule.survival.items[i].most++;
    }
    code->reach = reach_of(rule);
    code->carries = ranged_size(&code->rule) > UINT16_MAX;
    code->alternates = is_one_of(rule->shape, "BD");
    for (int down = -rule->range - 1 - code->alternates; down <= rule->range; down++)
        if (!add_stretches(code, down))
            return false;

    int64_t side = INT64_C(2) * TILE_ROWS;
    while (side < RANGES_A_BLOCK * (int64_t)rule->range && side < BLOCK_SIDE_LIMIT)
        side *= 2;
    program->method = METHOD_RANGE;
    program->cost = TILE_ROWS * (ROW_COST + code->count + rule->birth.count + rule->survival.count);
    program->block = (Size){side, rule->shape == 'M' ? side : WORD_BITS};
    program->slots = FIRST_INPUT;
    make_room_for_copy(program);
    program->sums = slot_offset(program->slots) + program->spare_words;
    program->spare_words += sums_ring(rule->range) *
                            sums_pitch(rule->range, (size_t)stripes_for(program->block.columns)) *
                            sizeof(uint16_t) / sizeof(uint64_t);
    return true;
}

// ---- Choosing the method

// What stepping one tile costs. These steer the choice between stepping and leaping, and the use of
// threads; no board depends on them.
enum { LIFE_COST = 64, COUNTS_COST = 128, PLANE_COST = 64, GATE_COST = 12, LOOKUP_COST = 10000 };

// The mask for term n of the function that is true at `counts`: its Moebius transform.
static uint64_t coefficient(unsigned counts, unsigned n) {
    unsigned parity = 0;
    for (unsigned part = 0; part <= n; part++)
        if ((part & n) == part)
            parity ^= (counts >> part) & 1;
    return parity ? UINT64_MAX : 0;
}

// Compiles a two-state law that only counts. Returns false for any other.
static bool compile_counts(Program *program, const Law *law) {
    Transitions empty;
    Transitions counter;
    if (law_states(law) > 2 || !law_transitions(law, STATE_EMPTY, &empty) ||
        !law_transitions(law, 1, &counter) || !transitions_only_count(&empty) ||
        !transitions_only_count(&counter))
        return false;
    const Counts birth = transitions_counts(&empty, 0);
    const Counts survival = transitions_counts(&counter, 0);
    const bool is_life = law_is_life(law);
    program->method = is_life ? METHOD_LIFE : METHOD_COUNTS;
    program->cost = is_life ? LIFE_COST : COUNTS_COST;
    for (unsigned n = 0; n <= NEIGHBOURS; n++)
        program->terms[n] = (Term){coefficient(birth, n), coefficient(birth ^ survival, n)};
    return true;
}

static bool compile_circuit(Program *program, const Law *law) {
    Circuit circuit = {law_states(law), program->bit_planes,
                       .inputs = die_wire(program->bit_planes, law_statements(law)->dice)};
    Wire results[MAX_BIT_PLANES] = {0};
    const bool done = build_circuit(&circuit, law, results) && schedule(&circuit, results, program);
    array_free(&circuit.gates);
    index_free(&circuit.index);
    program->method = METHOD_CIRCUIT;
    program->cost = (uint64_t)program->bit_planes * PLANE_COST + program->length * GATE_COST;
    return done;
}

// Whether each state of a procedure has a transition table, so that it can be made into a circuit.
static bool is_tabulated(const Law *law) {
    Transitions table;
    for (unsigned state = 0; state < law_states(law); state++)
        if (!law_transitions(law, (State)state, &table))
            return false;
    return true;
}

// Compiles a procedure to a circuit if it has a short one. Otherwise it is looked up, which changes
// its inputs where they lie.
static bool compile_procedure(Program *program, const Law *law) {
    enum { MOST_GATES = 2000 }; // as slow as asking about every square
    if (is_tabulated(law) && !compile_circuit(program, law))
        return false;
    if (program->code && program->length <= MOST_GATES)
        return true;
    program->method = METHOD_LOOKUP;
    program->cost = LOOKUP_COST;
    program->spare_words = ANSWER_WORDS + (memo_words(program->bit_planes) << MEMO_BITS);
    program->slots = FIRST_INPUT + program->bit_planes * SIDES;
    for (unsigned bit_plane = 0; bit_plane < program->bit_planes; bit_plane++)
        program->results[bit_plane] = slot_offset(input_wire(bit_plane, SIDE_CENTRE));
    return true;
}

static void free_program(Compiled *compiled) {
    Program *program = (Program *)compiled;
    if (program->range)
        array_free(program->range);
    memory_free(program->range);
    memory_free((void *)program->dice);
    memory_free(program->code);
    memory_free(program);
}

static bool compile_by_method(Program *program, const Law *law) {
    if (law_ranged(law))
        return compile_range(program, law_ranged(law));
    if (law_has_chance(law))
        return compile_circuit(program, law) && compile_dice(program, law_statements(law));
    if (compile_counts(program, law))
        return true;
    return law_procedure(law) ? compile_procedure(program, law) : compile_circuit(program, law);
}

static Program *compile(const Law *law) {
    Program *program = memory_alloc(1, sizeof *program);
    if (!program)
        return NULL;
    *program = (Program){{free_program},
                         .bit_planes = bit_planes_for(law_states(law)),
                         .fills_empty = law_fills_empty(law),
                         .law = law,
                         .spare_words = MAX_LANES};
    if (compile_by_method(program, law))
        return program;
    free_program(&program->compiled);
    return NULL;
}

const Program *program_of(const Law *law) {
    if (law_compiled(law))
        return (const Program *)law_compiled(law);
    Program *program = compile(law);
    return program ? (const Program *)law_keep_compiled(law, &program->compiled) : NULL;
}

bool workspace_new(const Program *program, uint64_t **workspace) {
    *workspace = NULL;
    if (program_counts(program))
        return true;
    *workspace = words_alloc(slot_offset(program->slots) + program->spare_words);
    if (*workspace)
        memset(*workspace + slot_offset(WIRE_TRUE), 0xff, SLOT_WORDS * sizeof **workspace);
    return *workspace != NULL;
}
