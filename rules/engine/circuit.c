#include "rules/engine/circuit.h"

#include "rules/base/bits.h"
#include "rules/base/compiler.h"

enum { MAX_CHOICES = 256 };

static Wire append(Circuit *circuit, Gate gate) {
    Gate *gates = array_grow(circuit->gates, &circuit->capacity, circuit->count + 1, sizeof gate);
    if (!gates) {
        circuit->failed = true;
        return WIRE_FALSE;
    }
    circuit->gates = gates;
    gates[circuit->count] = gate;
    return (Wire)circuit->count++;
}

static uint32_t hash_of(Gate gate) {
    const uint64_t hash = bits_mix((uint64_t)gate.kind << 32 | gate.in[0]);
    return (uint32_t)bits_mix(hash ^ ((uint64_t)gate.in[1] << 32 | gate.in[2]));
}

void circuit_init(Circuit *circuit, unsigned inputs) {
    *circuit = (Circuit){.inputs = FIRST_INPUT + inputs};
    for (Wire wire = 0; wire < circuit->inputs; wire++)
        append(circuit, (Gate){.kind = GATE_INPUT});
}

void circuit_free(Circuit *circuit) {
    memory_free(circuit->gates);
    index_free(&circuit->index);
}

Wire circuit_gate(Circuit *circuit, GateKind kind, Wire a, Wire b, Wire c) {
    if (circuit->failed)
        return WIRE_FALSE;
    const bool swap = (kind == GATE_AND || kind == GATE_OR) && a > b;
    const Gate gate = {kind, {swap ? b : a, swap ? a : b, c}};
    Lookup lookup = {.hash = hash_of(gate)};
    while (index_next(&circuit->index, &lookup)) {
        const Gate *found = &circuit->gates[lookup.item];
        if (found->kind == kind && memcmp(found->in, gate.in, sizeof gate.in) == 0)
            return lookup.item;
    }
    const Wire wire = append(circuit, gate);
    if (!index_add(&circuit->index, lookup.hash, wire))
        circuit->failed = true;
    return wire;
}

Wire circuit_select(Circuit *circuit, Wire selector, Wire if_set, Wire if_clear) {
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

Wire circuit_and(Circuit *circuit, Wire a, Wire b) {
    return circuit_select(circuit, a, b, WIRE_FALSE);
}

Wire circuit_or(Circuit *circuit, Wire a, Wire b) {
    return circuit_select(circuit, a, WIRE_TRUE, b);
}

// Each selector halves the field, as a round of a tournament does; an odd one out has a bye.
Wire circuit_choose(Circuit *circuit, const Wire *selectors, unsigned bits, const Wire *choices,
                    unsigned count) {
    Wire field[MAX_CHOICES];
    memcpy(field, choices, count * sizeof *field);
    for (unsigned bit = 0; bit < bits; bit++, count = (count + 1) / 2)
        for (unsigned i = 0; i < count; i += 2)
            field[i / 2] = i + 1 < count
                               ? circuit_select(circuit, selectors[bit], field[i + 1], field[i])
                               : field[i];
    return field[0];
}
