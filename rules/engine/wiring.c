#include "rules/engine/wiring.h"

#include "rules/engine/fate.h"
#include "rules/engine/program.h"

enum { COUNT_BITS = 4 };

typedef struct {
    Circuit *circuit;
    const Law *law;
    unsigned planes;
    // Wires that are asked for again and again. WIRE_FALSE means not made yet.
    Wire holding[STATE_LIMIT][SIDES];
    Wire count[STATE_LIMIT][COUNT_BITS];
    Wire next[MAX_PLANES][STATE_LIMIT]; // each plane's next bit, for a square in each state
} Wiring;

static Wire constant(unsigned value, unsigned bit) {
    return (value >> bit) & 1 ? WIRE_TRUE : WIRE_FALSE;
}

static Wire moved(Circuit *circuit, GateKind direction, Wire wire) {
    return circuit_gate(circuit, direction, wire, WIRE_FALSE, WIRE_FALSE);
}

// A function of a square's state, with one choice for each state.
static Wire by_state(const Wiring *wiring, Side side, const Wire *choices) {
    Wire planes[MAX_PLANES];
    for (unsigned plane = 0; plane < wiring->planes; plane++)
        planes[plane] = input_wire(plane, side);
    return circuit_choose(wiring->circuit, planes, wiring->planes, choices, wiring->law->states);
}

// Whether the square on that side holds `state`.
static Wire holding(Wiring *wiring, Side side, State state) {
    if (wiring->holding[state][side] == WIRE_FALSE) {
        Wire choices[STATE_LIMIT] = {WIRE_FALSE};
        choices[state] = WIRE_TRUE;
        wiring->holding[state][side] = by_state(wiring, side, choices);
    }
    return wiring->holding[state][side];
}

static Wire neighbour_holding(Wiring *wiring, Neighbour neighbour, State state) {
    static const Side SIDE_OF[NEIGHBOURS] = {SIDE_WEST, SIDE_CENTRE, SIDE_EAST,   SIDE_WEST,
                                             SIDE_EAST, SIDE_WEST,   SIDE_CENTRE, SIDE_EAST};
    const Wire level = holding(wiring, SIDE_OF[neighbour], state);
    if (neighbour == W || neighbour == E)
        return level;
    return moved(wiring->circuit, neighbour < W ? GATE_ABOVE : GATE_BELOW, level);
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

// The number of neighbours that hold `state`, in binary. Each row of three is summed once.
static const Wire *count_of(Wiring *wiring, State state) {
    Circuit *circuit = wiring->circuit;
    Wire *bits = wiring->count[state];
    if (bits[0] != WIRE_FALSE)
        return bits;
    const Wire west = holding(wiring, SIDE_WEST, state);
    const Wire east = holding(wiring, SIDE_EAST, state);
    const Sum three = add(circuit, west, east, holding(wiring, SIDE_CENTRE, state));
    const Sum beside = add(circuit, west, east, WIRE_FALSE);
    const Sum ones = add_rows(circuit, three.low, beside.low);
    const Sum row_twos = add_rows(circuit, three.high, beside.high);
    const Sum twos = add(circuit, ones.high, row_twos.low, WIRE_FALSE);
    const Sum fours = add(circuit, twos.high, row_twos.high, WIRE_FALSE);
    memcpy(bits, (Wire[]){ones.low, twos.low, fours.low, fours.high}, COUNT_BITS * sizeof *bits);
    return bits;
}

static Wire meets(Wiring *wiring, Condition condition) {
    Wire choices[NEIGHBOURS + 1];
    for (unsigned n = 0; n <= NEIGHBOURS; n++)
        choices[n] = constant(condition.counts, n);
    // In its low three bits 8 looks like 0, which is often good enough.
    const unsigned count = choices[NEIGHBOURS] == choices[0] ? NEIGHBOURS : NEIGHBOURS + 1;
    return circuit_choose(wiring->circuit, count_of(wiring, condition.state), COUNT_BITS, choices,
                          count);
}

// One plane's next bit, straight from the table.
static Wire follow_fate(Wiring *wiring, const Fate *fate, unsigned plane) {
    if (fate_only_counts(fate)) {
        Condition condition = {.state = fate->watched};
        for (unsigned n = 0; n <= NEIGHBOURS; n++)
            condition.counts |= (Counts)(((fate->next[bits_below(n)] >> plane) & 1U) << n);
        return meets(wiring, condition);
    }
    Wire neighbours[NEIGHBOURS];
    Wire choices[ARRANGEMENTS];
    for (Neighbour neighbour = NW; neighbour < NEIGHBOURS; neighbour++)
        neighbours[neighbour] = neighbour_holding(wiring, neighbour, fate->watched);
    for (unsigned around = 0; around < ARRANGEMENTS; around++)
        choices[around] = constant(fate->next[around], plane);
    return circuit_choose(wiring->circuit, neighbours, NEIGHBOURS, choices, ARRANGEMENTS);
}

static Wire holds(Wiring *wiring, const Statement *statement) {
    Wire all = WIRE_TRUE;
    for (Neighbour neighbour = NW; neighbour < NEIGHBOURS; neighbour++)
        if (statement->squares[neighbour] != STATE_ANY)
            all = circuit_and(wiring->circuit, all,
                              neighbour_holding(wiring, neighbour, statement->squares[neighbour]));
    for (unsigned i = 0; i < statement->condition_count; i++)
        all = circuit_and(wiring->circuit, all,
                          meets(wiring, law_condition(wiring->law, statement, i)));
    return all;
}

static void overrule(Wiring *wiring, State from, Wire when, State to) {
    for (unsigned plane = 0; plane < wiring->planes; plane++)
        wiring->next[plane][from] =
            circuit_select(wiring->circuit, when, constant(to, plane), wiring->next[plane][from]);
}

// Each statement overrules the later ones. Those in a row with one outcome do so together.
static void follow_statements(Wiring *wiring, State from) {
    Wire when = WIRE_TRUE;
    State to = from;
    for (size_t i = wiring->law->statement_count; i-- > 0;) {
        const Statement *statement = &wiring->law->statements[i];
        if (statement->from != from)
            continue;
        if (statement->to != to) {
            overrule(wiring, from, when, to);
            when = WIRE_FALSE;
            to = statement->to;
        }
        when = circuit_or(wiring->circuit, when, holds(wiring, statement));
    }
    overrule(wiring, from, when, to);
}

bool wire_law(Circuit *circuit, const Law *law, Wire results[MAX_PLANES]) {
    Wiring wiring = {.circuit = circuit, .law = law, .planes = law_planes(law)};
    for (State state = 0; state < law->states; state++) {
        Fate fate;
        if (fate_of(law, state, &fate))
            for (unsigned plane = 0; plane < wiring.planes; plane++)
                wiring.next[plane][state] = follow_fate(&wiring, &fate, plane);
        else
            follow_statements(&wiring, state);
    }
    for (unsigned plane = 0; plane < wiring.planes; plane++)
        results[plane] = by_state(&wiring, SIDE_CENTRE, wiring.next[plane]);
    return !circuit->failed;
}
