// Compiles a law for the kernels, by the cheapest of five methods that its meaning allows. A law is
// compiled once, and keeps its program.
#ifndef LIFE_COMPILE_H
#define LIFE_COMPILE_H

#include "rules/board/storage.h"
#include "rules/law/law.h"
#include "rules/law/statements.h"

typedef enum {
    METHOD_LIFE,    // Conway's laws
    METHOD_COUNTS,  // any other two-state law that only counts
    METHOD_CIRCUIT, // any law with statements, or with a transition table for each state
    METHOD_LOOKUP,  // any function of nine squares
    METHOD_RANGE,   // Larger than Life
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

// After those come the throws: for each statement with a die, the squares where that has come up.
static inline Wire die_wire(unsigned bit_planes, size_t die) {
    return input_wire(bit_planes, SIDE_WEST) + (Wire)die;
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

// ---- Larger than Life, for kernel_range.h

// For each bit of a byte, how many are set below it, and in all.
typedef struct {
    uint16_t below[BYTE_BITS];
    uint16_t all[BYTE_BITS];
} ByteSums;

// Neighbouring squares of the row so far down, which a neighbourhood gains or loses as it moves
// down. Their counters are the row's sum at `plus` less that at `minus`, both counted from the left
// end of the range.
typedef struct {
    int16_t down;
    uint16_t plus;
    uint16_t minus;
} Stretch;

typedef struct {
    ByteSums byte_sums[UINT8_MAX + 1];
    Ranged rule;     // as it is if the square counts itself
    int reach;       // the most rows or columns beyond all counters that one can be born
    bool carries;    // whether a count may need more than 16 bits
    bool alternates; // whether the stretches are for moving two rows, as a checkerboard's must be
    ARRAY_OF(Stretch);
} RangeCode;

// The stripes that hold so many columns.
static inline int64_t stripes_for(int64_t columns) {
    return (columns + WORD_BITS - 1) / WORD_BITS;
}

// The kernel steps so many rows of each stripe in turn. More would not let the longest range have a
// ring of 1024.
enum { BAND_ROWS = 20 };

// The rows whose sums are kept: a power of two, and enough for a band and the two rows before it.
static inline size_t sums_ring(int range) {
    return (size_t)2 << bits_highest(2 * (uint64_t)range + BAND_ROWS + 1);
}

// The sums from one row to the next. They are an odd number of cache lines, so that the rows do not
// compete for a few.
static inline size_t sums_pitch(int range, size_t stripes) {
    enum { LINE = 32 };
    return (((stripes * WORD_BITS + 2 * (size_t)range) / LINE + 1) | 1) * LINE;
}

// ---- Programs

// The most rows or columns in a block (blocks.h).
enum { BLOCK_SIDE_LIMIT = 1024 };

typedef struct Program {
    Compiled compiled;
    Method method;
    unsigned bit_planes;
    bool fills_empty;
    const Law *law;
    size_t spare_words; // of a workspace, after its slots: at least a vector, to read past the last
    uint64_t cost;      // of stepping one tile, roughly, in nanoseconds

    Term terms[NEIGHBOURS + 1]; // for METHOD_COUNTS

    Instruction *code; // for METHOD_CIRCUIT
    size_t length;
    uint32_t slots; // these two are for METHOD_LOOKUP too
    uint32_t results[MAX_BIT_PLANES];

    // For a wide law.
    RangeCode *range;       // for METHOD_RANGE
    const Statement **dice; // for a circuit: the statements that throw one
    Size block;             // that suits it
    size_t sums;            // where those start in the workspace, after a copy of the squares
} Program;

static inline bool program_counts(const Program *program) {
    return program->method <= METHOD_COUNTS;
}

// Returns the law's program, which lasts as long as the law does; or NULL when memory runs out.
const Program *program_of(const Law *law);

// For METHOD_LOOKUP the slots of a workspace are followed by the law's answers, and then by memos
// of tiles (lookup.h). They start as zeros. More memos would serve patterns that are busy in more
// tiles, and take longer to clear for the smallest.
enum { ANSWER_WORDS = (1 << 15) + (1 << 9), MEMO_BITS = 9 };

static inline size_t memo_words(unsigned bit_planes) {
    return MAX_LANES + (1 + 2 * (size_t)bit_planes) * SLOT_WORDS;
}

// Makes the words that one thread needs to run the program, to be freed with words_free. A law that
// counts needs none, and gets NULL. Returns false when memory runs out.
bool workspace_new(const Program *program, uint64_t **workspace);

#endif
