// A law: making it, asking it, and comparing it with another.
#include "rules/law/law.h"

#include <assert.h>
#include <stdatomic.h>

#include "rules/law/statements.h"

struct Law {
    atomic_uint holders;
    _Atomic(Compiled *) compiled;
    unsigned states;
    char symbols[STATE_LIMIT + 1];
    State live; // STATE_ANY until an alias or a statement tells
    Statements statements;
    Procedure *procedure;
    Ranged *ranged;
    State watched[STATE_LIMIT];     // by the procedure, for each state
    State answers[2][ARRANGEMENTS]; // all that it can be asked, if it has two states
    Law *on_plane[2];               // see law_set_on_plane
    Law *history;                   // see law_set_history
    Buffer name;
    Naming naming;
    Buffer definition;
    Colour colours[STATE_LIMIT];
    Dictionary aliases;
};

// ---- Trying every neighbourhood

// Moves on to the next states of the neighbours `around`, as an odometer does. Returns false when
// they are all empty again.
static bool next_neighbours(Neighbourhood *nine, unsigned around, unsigned states) {
    for (unsigned rest = around; rest; rest &= rest - 1) {
        State *const state = &nine->around[bits_lowest(rest)];
        *state = (State)((*state + 1U) % states);
        if (*state != STATE_EMPTY)
            return true;
    }
    return false;
}

// Whether every neighbourhood can be asked about within a moment. A longer one would slow the
// loading of all rule files, to speed up the play of a few more.
static bool is_small(const Procedure *procedure) {
    const double nanoseconds = 5e7;
    double cost = (double)procedure->cost * procedure->states;
    for (unsigned i = 0; i < bits_count(procedure->around); i++)
        cost *= procedure->states;
    return cost < nanoseconds;
}

// Whether all that matters to a square in state `centre` is which neighbours are `watched`.
static bool watches(const Procedure *procedure, State centre, State watched) {
    Neighbourhood nine = {.centre = centre};
    do {
        Neighbourhood plain = nine;
        for (unsigned i = 0; i < NEIGHBOURS; i++)
            plain.around[i] = nine.around[i] == watched ? watched : state_other_than(watched);
        if (procedure->next(procedure, nine) != procedure->next(procedure, plain))
            return false;
    } while (next_neighbours(&nine, procedure->around, procedure->states));
    return true;
}

// Returns the one state that squares in state `centre` watch, or STATE_ANY if none is found.
static State procedure_watched(const Procedure *procedure, State centre) {
    const State evident = procedure->watched ? procedure->watched(procedure, centre) : STATE_ANY;
    if (evident != STATE_ANY)
        return evident;
    for (State watched = 0; watched < procedure->states && is_small(procedure); watched++)
        if (watches(procedure, centre, watched))
            return watched;
    return STATE_ANY;
}

bool procedure_is_symmetric(const Procedure *procedure, Symmetry way) {
    if (!is_small(procedure) || (arrangement_turned(procedure->around, way) & ~procedure->around))
        return false;
    for (Neighbourhood nine = {0}; nine.centre < procedure->states; nine.centre++) {
        do {
            if (procedure->next(procedure, nine) !=
                procedure->next(procedure, neighbourhood_turned(nine, way)))
                return false;
        } while (next_neighbours(&nine, procedure->around, procedure->states));
    }
    return true;
}

// ---- Making

Law *law_new(void) {
    Law *law = memory_alloc(1, sizeof *law);
    if (law)
        *law = (Law){.holders = 1, .live = STATE_ANY};
    return law;
}

State law_add_symbol(Law *law, char symbol) {
    State state = (State)law->states;
    if (!law_find_symbol(law, symbol, &state))
        law->symbols[law->states++] = symbol;
    return state;
}

void law_add_numbered_symbols(Law *law, unsigned states) {
    static const char SYMBOLS[STATE_LIMIT + 1] =
        ".*abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
        "!\"#$%&'()+,-/:;<=>?@[\\]^_`{|}~ ";
    assert(law->states == 0 && states <= STATE_LIMIT);
    memcpy(law->symbols, SYMBOLS, states);
    law->states = states;
}

bool law_add_alias(Law *law, Text name, State state) {
    assert(!dictionary_find(&law->aliases, name));
    if (text_equals(name, text_of("live")))
        law->live = state;
    return dictionary_set(&law->aliases, name, state);
}

void law_define(Law *law, Statements *statements) {
    for (size_t i = 0; i < statements->count && law->live == STATE_ANY; i++)
        if (statements->items[i].from == STATE_EMPTY && statements->items[i].to != STATE_EMPTY)
            law->live = statements->items[i].to;
    law->statements = *statements;
    *statements = (Statements){0};
}

// Returns the neighbourhood in which just this arrangement of neighbours is `watched`.
static Neighbourhood arranged(State centre, unsigned arrangement, State watched) {
    Neighbourhood nine = {.centre = centre};
    for (unsigned i = 0; i < NEIGHBOURS; i++)
        nine.around[i] = (arrangement >> i) & 1 ? watched : state_other_than(watched);
    return nine;
}

Law *law_of_procedure(Procedure *procedure) {
    Law *law = law_new();
    if (!law) {
        procedure->free(procedure);
        return NULL;
    }
    law_add_numbered_symbols(law, procedure->states);
    law->procedure = procedure;
    for (State state = 0; state < law->states && law->states > 2; state++)
        law->watched[state] = procedure_watched(procedure, state);
    for (State state = 0; state < law->states && law->states == 2; state++)
        for (unsigned i = 0; i < ARRANGEMENTS; i++)
            law->answers[state][i] = procedure->next(procedure, arranged(state, i, 1));
    return law;
}

Law *law_of_ranged(const Ranged *rule) {
    assert(rule->range > 1);
    Law *law = law_new();
    if (law)
        law->ranged = memory_alloc(1, sizeof *rule);
    if (!law || !law->ranged) {
        law_release(law);
        return NULL;
    }
    law_add_numbered_symbols(law, rule->states);
    *law->ranged = *rule;
    return law;
}

void law_set_on_plane(Law *law, Law *from_even, Law *from_odd) {
    law->on_plane[0] = law_hold(from_even);
    law->on_plane[1] = law_hold(from_odd);
}

void law_set_history(Law *law, Law *history) {
    law->history = law_hold(history);
}

bool law_set_name(Law *law, Text name, Naming naming, Text definition) {
    law->naming = naming;
    return buffer_add(&law->name, name) && buffer_add(&law->definition, definition);
}

void law_set_colour(Law *law, State state, Colour colour) {
    law->colours[state] = colour;
}

Law *law_hold(Law *law) {
    if (law)
        atomic_fetch_add(&law->holders, 1);
    return law;
}

// NOLINTNEXTLINE(misc-no-recursion): the laws that a law holds hold none
void law_release(Law *law) {
    if (!law || atomic_fetch_sub(&law->holders, 1) > 1)
        return;
    Compiled *compiled = atomic_load(&law->compiled);
    if (compiled)
        compiled->free(compiled);
    statements_free(&law->statements);
    if (law->procedure)
        law->procedure->free(law->procedure);
    memory_free(law->ranged);
    law_release(law->on_plane[0]);
    law_release(law->on_plane[1]);
    law_release(law->history);
    buffer_free(&law->name);
    buffer_free(&law->definition);
    dictionary_free(&law->aliases);
    memory_free(law);
}

// ---- The compiled form

// Returns where the compiled form is kept. The cast is sound, since no law is defined const.
static _Atomic(Compiled *) *compiled_slot(const Law *law) {
    return &((Law *)law)->compiled;
}

const Compiled *law_compiled(const Law *law) {
    return atomic_load(compiled_slot(law));
}

const Compiled *law_keep_compiled(const Law *law, Compiled *compiled) {
    Compiled *kept = NULL;
    if (atomic_compare_exchange_strong(compiled_slot(law), &kept, compiled))
        return compiled;
    compiled->free(compiled);
    return kept;
}

// ---- Meaning

State law_next(const Law *law, Neighbourhood nine) {
    assert(!law_ranged(law));
    if (!law->procedure) {
        const Statement *statement = statements_find(&law->statements, nine, NULL);
        return statement ? statement->to : nine.centre;
    }
    if (law->states != 2)
        return law->procedure->next(law->procedure, nine);
    unsigned arrangement = 0;
    for (unsigned i = 0; i < NEIGHBOURS; i++)
        arrangement |= (unsigned)nine.around[i] << i;
    return law->answers[nine.centre][arrangement];
}

bool law_fills_empty(const Law *law) {
    if (law_ranged(law))
        return ranged_next(law->ranged, STATE_EMPTY, 0) != STATE_EMPTY;
    return law_next(law, (Neighbourhood){STATE_EMPTY, {STATE_EMPTY}}) != STATE_EMPTY;
}

const Law *law_on_plane(const Law *law, bool odd) {
    return law_fills_empty(law) ? law->on_plane[odd] : law;
}

bool law_transitions(const Law *law, State state, Transitions *table) {
    State watched = STATE_ANY;
    if (law_is_wide(law))
        return false;
    // With two states there is always a table: the neighbours that are not counters are empty.
    if (law->states > 2) {
        watched = law->watched[state];
        if (law->procedure ? watched == STATE_ANY
                           : !statements_watch(&law->statements, state, &watched))
            return false;
    }
    table->watched = watched == STATE_ANY ? 1 : watched;
    for (unsigned i = 0; i < ARRANGEMENTS; i++)
        table->next[i] = law_next(law, arranged(state, i, table->watched));
    if (memcmp(table->next, table->next + 1, sizeof table->next - 1) == 0)
        table->watched = 1;
    return true;
}

bool transitions_only_count(const Transitions *table) {
    for (unsigned arrangement = 0; arrangement < ARRANGEMENTS; arrangement++)
        if (table->next[arrangement] != table->next[bits_below(bits_count(arrangement))])
            return false;
    return true;
}

Counts transitions_counts(const Transitions *table, unsigned bit) {
    unsigned counts = 0;
    for (unsigned n = 0; n <= NEIGHBOURS; n++)
        counts |= ((table->next[bits_below(n)] >> bit) & 1U) << n;
    return (Counts)counts;
}

Law *law_history(const Law *law) {
    return law->history;
}

// Compares two laws on every neighbourhood. It gives "no" if there are too many.
static bool same_answers(const Law *a, const Law *b) {
    enum { MOST_STATES = 4 };
    bool same = a->states <= MOST_STATES;
    for (Neighbourhood nine = {0}; same && nine.centre < a->states; nine.centre++) {
        do
            same = law_next(a, nine) == law_next(b, nine);
        while (same && next_neighbours(&nine, ARRANGEMENTS - 1, a->states));
    }
    return same;
}

static bool are_written_alike(const Law *a, const Law *b) {
    if (!a->procedure && !b->procedure)
        return statements_equal(&a->statements, &b->statements);
    return a->definition.length > 0 && text_equals(law_definition(a), law_definition(b));
}

bool law_means_same(const Law *a, const Law *b) {
    bool same = a->states == b->states;
    if (a == b)
        return true;
    if (law_ranged(a) || law_ranged(b))
        return law_ranged(a) && law_ranged(b) && ranged_equals(a->ranged, b->ranged);
    if (same && are_written_alike(a, b))
        return true;
    same &= !law_has_chance(a) && !law_has_chance(b);
    for (State state = 0; state < a->states && same; state++) {
        Transitions tables[2];
        if (!law_transitions(a, state, &tables[0]) || !law_transitions(b, state, &tables[1]))
            return same_answers(a, b);
        same = memcmp(&tables[0], &tables[1], sizeof *tables) == 0;
    }
    return same;
}

bool law_equals(const Law *a, const Law *b) {
    return strcmp(a->symbols, b->symbols) == 0 && !a->on_plane[0] == !b->on_plane[0] &&
           law_means_same(a, b);
}

bool law_is_life(const Law *law) {
    static const Counts FILLED_AT[] = {1 << 3, 1 << 2 | 1 << 3};
    bool same = law->states == COUNT_OF(FILLED_AT);
    Transitions table;
    for (State state = 0; state < law->states && same; state++)
        same = law_transitions(law, state, &table) && transitions_only_count(&table) &&
               transitions_counts(&table, 0) == FILLED_AT[state];
    return same;
}

// ---- Wide laws

const Ranged *law_ranged(const Law *law) {
    return law->ranged;
}

bool law_has_chance(const Law *law) {
    return law->statements.dice > 0;
}

bool law_check_narrow(const Law *law, const char *lacks, const Place *where) {
    if (!law_is_wide(law))
        return true;
    const Phrase kind =
        law_ranged(law) ? phrase("a range of %d", law_range(law)) : (Phrase){"chance"};
    return fail(where, NULL, "laws with %s are only stepped, so they have %s", kind.text, lacks);
}

// ---- How it was written

const Statements *law_statements(const Law *law) {
    return &law->statements;
}

const Procedure *law_procedure(const Law *law) {
    return law->procedure;
}

Text law_name(const Law *law) {
    return buffer_text(&law->name);
}

Naming law_naming(const Law *law) {
    return law->naming;
}

Text law_definition(const Law *law) {
    return buffer_text(&law->definition);
}

// ---- Symbols and their names

unsigned law_states(const Law *law) {
    return law->states;
}

const char *law_symbols(const Law *law) {
    return law->symbols;
}

bool law_find_symbol(const Law *law, char symbol, State *state) {
    const char *found = memchr(law->symbols, symbol, law->states);
    if (found)
        *state = (State)(found - law->symbols);
    return found != NULL;
}

Colour law_colour(const Law *law, State state) {
    return law->colours[state];
}

State law_live(const Law *law) {
    return law->live != STATE_ANY ? law->live : law->states > 1;
}

bool law_alias(const Law *law, size_t number, Text *name, State *state) {
    if (number >= law->aliases.entries.count)
        return false;
    *name = dictionary_name(&law->aliases, &law->aliases.entries.items[number]);
    *state = (State)law->aliases.entries.items[number].value;
    return true;
}

bool law_find_alias(const Law *law, Text name, State *state) {
    const DictionaryEntry *alias = dictionary_find(&law->aliases, name);
    if (alias)
        *state = (State)alias->value;
    return alias != NULL;
}

Text law_state_name(const Law *law, State state) {
    Text name = {&law->symbols[state], 1};
    Text alias;
    State named;
    for (size_t i = 0; law_alias(law, i, &alias, &named); i++) {
        name = named == state ? alias : name;
        if (named == state && !text_equals(alias, text_of("live")))
            break;
    }
    return name;
}

Nearest law_nearest_alias(const Law *law, Text name) {
    Nearest nearest = nearest_to(name);
    Text alias;
    for (size_t i = 0; law_alias(law, i, &alias, &(State){0}); i++)
        nearest_offer(&nearest, alias);
    return nearest;
}
