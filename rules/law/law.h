// The laws of an automaton: its symbols, and what becomes of a square among its eight neighbours.
// That function, law_next, is all that a law means. Behind it stands either a list of statements
// (statements.h) or a procedure. Once made, a law does not change, and its holders share it.
//
// Two kinds of law are "wide": they are no fixed function of nine squares. One has a range above 1
// (ranged.h), and the other has statements that throw dice (dice.h). Such a law is only stepped.
#ifndef LIFE_LAW_H
#define LIFE_LAW_H

#include "rules/base/memory.h"
#include "rules/base/report.h"
#include "rules/law/ranged.h"

typedef struct Law Law;
typedef struct Statements Statements;

// A law's meaning as a function that can only be asked: one of Golly's tables, trees or History
// rules. It is the first member of the struct that implements it.
typedef struct Procedure Procedure;

struct Procedure {
    State (*next)(const Procedure *self, Neighbourhood nine);
    void (*free)(Procedure *self);
    unsigned states;
    unsigned around;       // the arrangement of the neighbours that it looks at
    Symmetries symmetries; // that it is known to have
    uint64_t cost;         // of asking it once, roughly, in nanoseconds

    // For a table: the line of its file that decides, or 0 if none matches. Otherwise NULL.
    uint32_t (*cite)(const Procedure *self, Neighbourhood nine);

    // Returns the one state that squares in state `centre` watch (see Transitions), if that shows
    // in the way that the procedure is written; or else STATE_ANY. It may be NULL.
    State (*watched)(const Procedure *self, State centre);
};

// Whether turning the grid this way changes no answer. It tries every neighbourhood, and gives "no"
// if that would take more than a moment.
bool procedure_is_symmetric(const Procedure *procedure, Symmetry way);

// ---- Making. NULL or false means that memory ran out.

// Makes a law with one holder and no states, which changes no square.
Law *law_new(void);

// Returns the symbol's state, which is a new one unless the law has the symbol already.
State law_add_symbol(Law *law, char symbol);

// Gives a new law so many states, with the symbols of Golly's rules: . * a-z A-Z 0-9 and the rest.
void law_add_numbered_symbols(Law *law, unsigned states);

// Gives a state another name, which must be new. The name "live" makes it the live state.
bool law_add_alias(Law *law, Text name, State state);

// Gives the law the meaning of these statements. It takes them over, and leaves the list empty.
void law_define(Law *law, Statements *statements);

// Makes a law with numbered symbols from a procedure, which it takes over even if it fails.
Law *law_of_procedure(Procedure *procedure);

// Makes a law with numbered symbols from a rule whose range is above 1.
Law *law_of_ranged(const Ranged *rule);

// Gives a law that fills an empty board two others, which stand for it on the plane. It holds them.
void law_set_on_plane(Law *law, Law *from_even, Law *from_odd);

// Gives the plain law of a History rule the one with seven states. It holds it.
void law_set_history(Law *law, Law *history);

// What the name of a law leads to.
typedef enum {
    NAMED_BY_STRING,  // nothing: it says it all
    NAMED_BY_FILE,    // a rule file
    NAMED_BY_PATH,    // a rule file with some other extension, which no search finds
    NAMED_IN_PATTERN, // the rule that follows a pattern in its file
} Naming;

// Records what the law is to be saved as, and the text that it was made from.
bool law_set_name(Law *law, Text name, Naming naming, Text definition);

typedef struct {
    uint8_t red;
    uint8_t green;
    uint8_t blue;
    bool given;
} Colour;

void law_set_colour(Law *law, State state, Colour colour);

// These add a holder and take one away. The last to let go frees the law. The law may be NULL, and
// several threads may hold and release it at once.
Law *law_hold(Law *law);
void law_release(Law *law);

// ---- The compiled form, which the engine makes once and the law keeps

// The first member of the engine's own struct.
typedef struct Compiled {
    void (*free)(struct Compiled *self);
} Compiled;

// Returns the compiled form, or NULL until one is kept.
const Compiled *law_compiled(const Law *law);

// Takes `compiled` over, and returns the one that the law now has. If another thread was first,
// that one stays and this one is freed.
const Compiled *law_keep_compiled(const Law *law, Compiled *compiled);

// ---- Meaning

// The law must have no range. If it has chance, this changes the square if any throws could.
State law_next(const Law *law, Neighbourhood nine);

// Whether an empty board is filled by the next generation, or could be.
bool law_fills_empty(const Law *law);

// Returns the law that is played on the plane, in the step from an even or an odd generation. That
// is the law itself unless it fills an empty board, and then may be NULL.
const Law *law_on_plane(const Law *law, bool odd);

static inline bool law_alternates(const Law *law) {
    return law_on_plane(law, false) != law_on_plane(law, true);
}

// Returns the law with seven states if this is the plain law of a History rule, or else NULL.
Law *law_history(const Law *law);

// Whether two laws do the same to a board, however they are spelt. It gives "no" if only asking
// about too many neighbourhoods would tell.
bool law_means_same(const Law *a, const Law *b);

// Whether they also have the same symbols, and the same meaning on the plane.
bool law_equals(const Law *a, const Law *b);

// Whether it means B3/S23, however it is spelt.
bool law_is_life(const Law *law);

// A transition table: law_next for the squares of one state, if all that matters to them is which
// neighbours hold one particular state. That is so for most laws, however they are written.
typedef struct {
    State watched;            // 1 whenever the law has two states, or the neighbours do not matter
    State next[ARRANGEMENTS]; // by the arrangement of the neighbours that hold it
} Transitions;

// Tabulates the law for the squares in one state. Returns false if anything else may matter.
bool law_transitions(const Law *law, State state, Transitions *table);

// Whether only the number of watched neighbours matters.
bool transitions_only_count(const Transitions *table);

// Returns the counts whose next state has this bit set, for a table that only counts.
Counts transitions_counts(const Transitions *table, unsigned bit);

// ---- Wide laws

// Returns the rule if the law has a range above 1, or else NULL.
const Ranged *law_ranged(const Law *law);
bool law_has_chance(const Law *law);

static inline bool law_is_wide(const Law *law) {
    return law_ranged(law) || law_has_chance(law);
}

// Returns how many rows or columns away a square's neighbours may be.
static inline int law_range(const Law *law) {
    return law_ranged(law) ? law_ranged(law)->range : 1;
}

// Checks that the law is not wide. If it is, this reports what it `lacks`, such as "no census", and
// why. All that needs a function of nine squares asks here.
bool law_check_narrow(const Law *law, const char *lacks, const Place *where);

// ---- How it was written

// It has statements, or else a procedure or a range. To play it, prefer law_next and
// law_transitions.
const Statements *law_statements(const Law *law);
const Procedure *law_procedure(const Law *law);

// These give what law_set_name recorded. The name is empty if the law's meaning tells it.
Text law_name(const Law *law);
Naming law_naming(const Law *law);
Text law_definition(const Law *law);

// Whether the law came from a rule file, be that on its own or after a pattern.
static inline bool law_is_filed(const Law *law) {
    return law_naming(law) != NAMED_BY_STRING;
}

// ---- Symbols and their names

unsigned law_states(const Law *law);

// Returns a string with a character for each state.
const char *law_symbols(const Law *law);
bool law_find_symbol(const Law *law, char symbol, State *state);

Colour law_colour(const Law *law, State state);

// Returns the state of a typed counter, or the empty state if the law has no other.
State law_live(const Law *law);

// Gives the aliases in the order they were set, from 0. Returns false past the last.
bool law_alias(const Law *law, size_t number, Text *name, State *state);
bool law_find_alias(const Law *law, Text name, State *state);

// Returns a state's first alias, or else its symbol. "live" counts only if it has no other.
Text law_state_name(const Law *law, State state);

// Finds the alias that `name` may be a slip for.
Nearest law_nearest_alias(const Law *law, Text name);

#endif
