// The laws of an automaton, as statements. Built-in Life, rule strings and scripts all become
// one of these. Once built, a law does not change, and its holders share it.
#ifndef LIFE_LAW_H
#define LIFE_LAW_H

#include "rules/engine/aliases.h"

// The neighbours are numbered in reading order.
typedef enum { NW, N, NE, W, E, SW, S, SE, NEIGHBOURS } Neighbour;

enum { STATEMENT_LIMIT = 100000 };

// A set of neighbour counts: bit n stands for n neighbours.
typedef uint16_t Counts;
enum { ALL_COUNTS = (1 << (NEIGHBOURS + 1)) - 1 };

// Holds when the number of neighbours in `state` is among `counts`.
typedef struct {
    State state;
    Counts counts;
} Condition;

// A square in state `from` goes to `to` if its neighbours match `squares` and meet all the
// conditions. The first statement that holds wins; if none does, the square stays as it is.
typedef struct {
    State from;
    State to;
    State squares[NEIGHBOURS];
    uint8_t condition_count; // at most one for each state
    uint32_t first_condition;
} Statement;

// Which of its two tests a law's statements use. Only writing a script needs to know.
typedef enum { LAW_COUNT, LAW_PATTERN } LawKind;

typedef struct {
    LawKind kind;
    unsigned states;
    char symbols[STATE_LIMIT + 1]; // one for each state, as a string
    Aliases aliases;
    Statement *statements;
    size_t statement_count;
    size_t statement_capacity;
    Condition *conditions;
    size_t condition_count;
    size_t condition_capacity;
    unsigned holders;
} Law;

// Building. A new law has one holder and no states. NULL or false means that memory ran out.
Law *law_new(LawKind kind);
State law_add_symbol(Law *law, char symbol); // gives the old state for a symbol it has
bool law_add_statement(Law *law, State from, State to, const State squares[NEIGHBOURS]);
bool law_add_condition(Law *law, Condition condition); // to the last statement

// For law_add_statement: eight squares that match anything.
extern const State ANY_SQUARES[NEIGHBOURS];

Law *law_hold(Law *law);
void law_release(Law *law);

static inline Condition law_condition(const Law *law, const Statement *statement, unsigned i) {
    return law->conditions[statement->first_condition + i];
}

bool law_find_symbol(const Law *law, char symbol, State *state);

// How many bit planes a board needs.
unsigned law_planes(const Law *law);

// The state of a typed counter. It is the empty state if the law has none to give.
State law_live(const Law *law);

// Whether an empty board is filled by the next generation.
bool law_fills_empty(const Law *law);

// Whether two laws have the same symbols and the same statements.
bool law_equals(const Law *a, const Law *b);

#endif
