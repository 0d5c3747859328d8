// The laws of an automaton: its symbols, and what becomes of a square among its eight neighbours.
// That function, law_next, is all that a law means. Once made, a law does not change, and its
// holders share it.
#ifndef LIFE_LAW_H
#define LIFE_LAW_H

#include "rules/base/report.h"
#include "rules/law/procedure.h"

typedef struct Law Law;
typedef struct Statements Statements;

// ---- Making. NULL or false means that memory ran out.

// A new law has one holder and no states, and changes no square.
Law *law_new(void);

// Returns the symbol's state, which is a new one unless the law has the symbol already.
State law_add_symbol(Law *law, char symbol);

// Gives a new law so many states, with the symbols of Golly's rules: . * a-z A-Z 0-9 and the rest.
void law_add_numbered_symbols(Law *law, unsigned states);

// The name must be new.
bool law_add_alias(Law *law, Text name, State state);

// Gives the law the meaning of these statements. It takes them over, and leaves the list empty.
void law_define(Law *law, Statements *statements);

// A new law with numbered symbols. It takes the procedure over, even if it fails.
Law *law_of_procedure(Procedure *procedure);

// Gives a law that fills an empty board two others, which stand for it on the plane. It holds them.
void law_set_on_plane(Law *law, Law *from_even, Law *from_odd);

// Gives the plain law of a History rule the one with seven states. It holds it.
void law_set_history(Law *law, Law *trail);

// What the name of a law leads to.
typedef enum {
    NAMED_BY_STRING,  // nothing: it says it all
    NAMED_BY_FILE,    // a rule file
    NAMED_BY_PATH,    // a rule file with some other extension, which no search finds
    NAMED_IN_PATTERN, // the rule that follows a pattern in its file
} Naming;

// The `definition` is the text that the law was made from.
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

// Returns NULL until one is kept.
const Compiled *law_compiled(const Law *law);

// Takes `compiled` over, and returns the one that the law now has. If another thread was first,
// that one stays and this one is freed.
const Compiled *law_keep_compiled(const Law *law, Compiled *compiled);

// ---- Meaning

State law_next(const Law *law, Neighbourhood nine);

// Whether an empty board is filled by the next generation.
bool law_fills_empty(const Law *law);

// What is played on the plane, in the step from an even or an odd generation. That is the law
// itself unless it fills an empty board, and then may be NULL.
const Law *law_on_plane(const Law *law, bool odd);

static inline bool law_alternates(const Law *law) {
    return law_on_plane(law, false) != law_on_plane(law, true);
}

// NULL unless it is the plain law of a History rule.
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

// Returns false if no such table is known to say it all.
bool law_transitions(const Law *law, State state, Transitions *table);

// Whether only the number of watched neighbours matters.
bool transitions_only_count(const Transitions *table);

// For such a table, the counts whose next state has this bit set.
Counts transitions_counts(const Transitions *table, unsigned bit);

// How the law was written: it has statements, or else a procedure. To play it, prefer
// law_next and law_transitions.
const Statements *law_statements(const Law *law);
const Procedure *law_procedure(const Law *law);

// What it is to be saved as, if its meaning does not tell; or empty.
Text law_name(const Law *law);
Naming law_naming(const Law *law);
Text law_definition(const Law *law);

static inline bool law_is_filed(const Law *law) {
    return law_naming(law) != NAMED_BY_STRING;
}

// ---- Symbols and their names

unsigned law_states(const Law *law);

// One for each state, as a string.
const char *law_symbols(const Law *law);
bool law_find_symbol(const Law *law, char symbol, State *state);

Colour law_colour(const Law *law, State state);

// The state of a typed counter. It is the empty state if the law has none to give.
State law_live(const Law *law);

// Gives the aliases in the order they were set, from 0. Returns false past the last.
bool law_alias(const Law *law, size_t number, Text *name, State *state);
bool law_find_alias(const Law *law, Text name, State *state);

// The alias that `name` may be a slip for.
Nearest law_nearest_alias(const Law *law, Text name);

#endif
