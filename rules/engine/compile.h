// Compiles a law for the kernels, by the cheapest of four methods that its meaning allows. A law is
// compiled once, and keeps its program.
#ifndef LIFE_COMPILE_H
#define LIFE_COMPILE_H

#include "rules/board/storage.h"
#include "rules/law/law.h"

typedef enum {
    METHOD_LIFE,    // Conway's laws
    METHOD_COUNTS,  // any other two-state law that only counts
    METHOD_CIRCUIT, // any law with statements, or with a transition table for each state
    METHOD_LOOKUP,  // anything
} Method;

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

// A circuit's inputs are the planes as seen from each square: on its left, itself, on its right.
typedef enum { SIDE_WEST, SIDE_CENTRE, SIDE_EAST, SIDES } Side;

static inline Wire input_wire(unsigned bit_plane, Side side) {
    return FIRST_INPUT + bit_plane * SIDES + side;
}

// A circuit runs on one tile at a time, and a wire's value is a slot of the workspace: a word for
// the row above the tile, one for each row, one for the row below, and padding to whole vectors.
// So "one row up" is only an offset of one word. The first slots are the constants and inputs.
enum { SLOT_WORDS = TILE_ROWS + MAX_LANES };

static inline uint32_t slot_offset(uint32_t slot) {
    return MAX_LANES + slot * SLOT_WORDS;
}

// One gate, with offsets into the workspace for wires.
typedef struct {
    GateKind kind;
    uint32_t out;
    uint32_t in[GATE_INPUTS];
} Instruction;

// The next state of a square as an exclusive-or of terms, one for each n from 0 to 8. A term
// counts when every bit of n is set in the number of neighbours. Each mask is all ones or zeros.
typedef struct {
    uint64_t always;
    uint64_t if_counter;
} Term;

typedef struct Program {
    Compiled compiled;
    Method method;
    unsigned bit_planes;
    bool fills_empty;
    uint64_t cost; // of stepping one tile, roughly, in nanoseconds

    Term terms[NEIGHBOURS + 1]; // for METHOD_COUNTS

    Instruction *code; // for METHOD_CIRCUIT
    size_t length;
    const Law *law; // for METHOD_LOOKUP
    uint32_t slots; // these two are for both
    uint32_t results[MAX_BIT_PLANES];
} Program;

static inline bool program_counts(const Program *program) {
    return program->method <= METHOD_COUNTS;
}

// Returns the law's program, which lasts as long as the law does; or NULL when memory runs out.
const Program *program_of(const Law *law);

// For METHOD_LOOKUP, so many words follow the slots of a workspace. They start as zeros.
enum { LOOKUP_WORDS = 1 << 16 };

// Makes the words that one thread needs to run the program, to be freed with words_free. A law that
// counts needs none, and gets NULL. Returns false when memory runs out.
bool workspace_new(const Program *program, uint64_t **workspace);

#endif
