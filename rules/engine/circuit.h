// A Boolean circuit under construction. It folds constants and never makes the same gate twice,
// so those who build on it can be naive, and still get a small circuit.
#ifndef LIFE_CIRCUIT_H
#define LIFE_CIRCUIT_H

#include "rules/base/memory.h"

// A gate's output, by the gate's number. A gate's inputs come before it.
typedef uint32_t Wire;
enum { WIRE_FALSE, WIRE_TRUE, FIRST_INPUT };

typedef enum {
    GATE_INPUT,
    GATE_ABOVE, // a, as it is one row up; such a wire must not be moved again
    GATE_BELOW, // a, as it is one row down
    GATE_AND,
    GATE_OR,
    GATE_AND_NOT, // a and not b
    GATE_SELECT,  // a ? b : c
    GATE_SUM,     // the low bit of a + b + c
    GATE_CARRY,   // the high bit
} GateKind;

enum { GATE_INPUTS = 3 };

typedef struct {
    GateKind kind;
    Wire in[GATE_INPUTS]; // a, b and c; WIRE_FALSE where not used
} Gate;

typedef struct {
    Gate *gates;
    size_t count;
    size_t capacity;
    Wire inputs; // the wires below this are constants and inputs
    Index index; // of the other gates
    bool failed; // memory ran out, and the wires given since then mean nothing
} Circuit;

void circuit_init(Circuit *circuit, unsigned inputs);
void circuit_free(Circuit *circuit);

Wire circuit_gate(Circuit *circuit, GateKind kind, Wire a, Wire b, Wire c);
Wire circuit_select(Circuit *circuit, Wire selector, Wire if_set, Wire if_clear);
Wire circuit_and(Circuit *circuit, Wire a, Wire b);
Wire circuit_or(Circuit *circuit, Wire a, Wire b);

// The choice whose number the `bits` selectors spell, lowest bit first. There are `count`
// choices, and the selectors never spell a higher number.
Wire circuit_choose(Circuit *circuit, const Wire *selectors, unsigned bits, const Wire *choices,
                    unsigned count);

#endif
