// One way to make a law: a list of statements, as in a rule script. The first statement that holds
// gives a square's next state; if none does, the square stays as it is.
#ifndef LIFE_STATEMENTS_H
#define LIFE_STATEMENTS_H

#include "rules/base/memory.h"
#include "rules/law/dice.h"
#include "rules/law/state.h"

enum { STATEMENT_LIMIT = 100000 };

// Holds when the number of neighbours in `state` is among `counts`.
typedef struct {
    State state;
    Counts counts;
} Condition;

// A square in state `from` goes to `to` if its neighbours match `squares` and meet the conditions,
// and its die, if it throws one, comes up.
typedef struct {
    State from;
    State to;
    State squares[NEIGHBOURS];
    uint8_t condition_count; // at most one for each state
    bool throws;
    uint8_t throws_after; // how many of the conditions are written before its chance
    Chance chance;
    uint32_t first_condition;
    uint32_t next;  // the number, from 1, of the next statement with the same `from`; or 0
    uint32_t line;  // of its script, if it has one
    uint32_t words; // where the script's words for it start in the list's `wording`
} Statement;

// All zeros is an empty list.
typedef struct Statements {
    bool scripted;   // whether they were written by someone, rather than made from a rule string
    bool by_pattern; // whether they test squares rather than conditions; a script must say which
    size_t dice;     // how many of them throw one
    ARRAY_OF(Statement);
    ARRAY_OF(Condition) conditions;
    uint32_t first[STATE_LIMIT]; // the ends of each state's chain of `next`
    uint32_t last[STATE_LIMIT];
    Buffer wording;
} Statements;

// Eight squares that match anything.
extern const State ANY_SQUARES[NEIGHBOURS];

// These add a statement, and a condition to the last one. They return false when memory runs out.
bool statements_add(Statements *list, State from, State to, const State squares[NEIGHBOURS]);
bool statements_add_condition(Statements *list, Condition condition);

// Gives the last statement a die.
void statements_add_chance(Statements *list, Chance chance);
void statements_free(Statements *list);

static inline Condition condition_of(const Statements *list, const Statement *statement,
                                     unsigned i) {
    return list->conditions.items[statement->first_condition + i];
}

static inline Die statement_die(const Statements *list, const Statement *statement, Dice dice,
                                int64_t stripe) {
    return die_of(dice, (uint64_t)(statement - list->items), statement->chance, stripe);
}

// Whether a statement's die comes up under the throws that change a square if any throws can. One
// that would keep the square as it is then fails, and leaves the later ones their turn.
static inline bool statement_may_change(const Statement *statement) {
    return statement->chance == CHANCE_CERTAIN ||
           (statement->chance > 0 && statement->to != statement->from);
}

// Where and when the dice are thrown.
typedef struct {
    Dice dice;
    int64_t row;
    int64_t column;
} Throws;

// Whether a statement's die comes up. For NULL the throws are those of statement_may_change.
bool statement_comes_up(const Statements *list, const Statement *statement, const Throws *throws);

// Returns the first statement that holds under such throws, or NULL.
const Statement *statements_find(const Statements *list, Neighbourhood nine, const Throws *throws);

// Returns a statement as its script has it, but on one line and without comments.
Text statement_words(const Statements *list, const Statement *statement);

// Gives the one state that the statements from `from` look for among the neighbours, or STATE_ANY
// if they look for none. Returns false if they look for several.
bool statements_watch(const Statements *list, State from, State *watched);

bool statements_equal(const Statements *a, const Statements *b);

#endif
