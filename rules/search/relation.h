// A law of two states as a relation between ten variables: nine squares, and what the middle one
// becomes.
//
// As clauses that would take about 190 for each square. Instead, what is known of the ten is a
// number in base three, with a digit for each: unknown, false or true. One table, indexed by that
// KNOWLEDGE, tells all that follows from it.
#ifndef LIFE_RELATION_H
#define LIFE_RELATION_H

#include "rules/law/law.h"

// The inputs come first, in reading order.
enum { INPUTS = 9, LINK_SIZE = INPUTS + 1, KNOWLEDGE_STATES = 59049 }; // 3^10

typedef uint16_t Knowledge;

// Returns what it adds to the knowledge that variable i has a value.
static inline Knowledge knowledge_of(unsigned i, bool value) {
    static const Knowledge DIGITS[LINK_SIZE] = {1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683};
    return (Knowledge)(DIGITS[i] << value);
}

// The entry for knowledge that goes against the law.
#define IMPOSSIBLE ((UINT32_C(1) << 2 * LINK_SIZE) - 1)

typedef struct {
    bool outputs[1 << INPUTS]; // bit i of an index is input i
    // By knowledge. Bit 2i + v says that variable i, which is unknown, cannot be v.
    uint32_t ruled_out[KNOWLEDGE_STATES];
} Relation;

void relation_init(Relation *relation, const Law *law);

#endif
