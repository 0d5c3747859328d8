#include "rules/law/law.h"

#include <stdatomic.h>

#include "rules/base/memory.h"
#include "rules/base/report.h"
#include "rules/law/statements.h"

typedef struct {
    uint32_t start; // of its name in `alias_names`
    uint32_t length;
    State state;
} Alias;

struct Law {
    atomic_uint holders;
    _Atomic(Compiled *) compiled;
    unsigned states;
    char symbols[STATE_LIMIT + 1];
    State live; // STATE_ANY until an alias or a statement tells
    Statements statements;
    Procedure *procedure;
    State watched[STATE_LIMIT];     // by the procedure, for each state
    State answers[2][ARRANGEMENTS]; // all that it can be asked, if it has two states
    Law *on_plane[2];
    Law *trail;
    Buffer name;
    Naming naming;
    Buffer definition;
    Colour colours[STATE_LIMIT];
    Alias *aliases;
    size_t alias_capacity;
    Index alias_index;
    Buffer alias_names;
};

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
    memcpy(law->symbols, SYMBOLS, states);
    law->states = states;
}

bool law_add_alias(Law *law, Text name, State state) {
    const size_t count = law->alias_index.count;
    Alias *aliases = array_grow(law->aliases, &law->alias_capacity, count + 1, sizeof *aliases);
    if (!aliases)
        return false;
    law->aliases = aliases;
    if (text_equals(name, text_of("live")))
        law->live = state;
    aliases[count] = (Alias){(uint32_t)law->alias_names.length, (uint32_t)name.length, state};
    return buffer_add(&law->alias_names, name) &&
           index_add(&law->alias_index, text_hash(name), (uint32_t)count);
}

void law_define(Law *law, Statements *statements) {
    for (size_t i = 0; i < statements->count && law->live == STATE_ANY; i++)
        if (statements->items[i].from == STATE_EMPTY && statements->items[i].to != STATE_EMPTY)
            law->live = statements->items[i].to;
    law->statements = *statements;
    *statements = (Statements){0};
}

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

void law_set_on_plane(Law *law, Law *from_even, Law *from_odd) {
    law->on_plane[0] = law_hold(from_even);
    law->on_plane[1] = law_hold(from_odd);
}

void law_set_history(Law *law, Law *trail) {
    law->trail = law_hold(trail);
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
    law_release(law->on_plane[0]);
    law_release(law->on_plane[1]);
    law_release(law->trail);
    buffer_free(&law->name);
    buffer_free(&law->definition);
    memory_free(law->aliases);
    index_free(&law->alias_index);
    buffer_free(&law->alias_names);
    memory_free(law);
}

// ---- The compiled form

// The cast is sound since no law is defined const, and what it keeps here is no part of its
// meaning.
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
    if (!law->procedure) {
        const Statement *statement = statements_find(&law->statements, nine);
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
    return law_next(law, (Neighbourhood){STATE_EMPTY, {STATE_EMPTY}}) != STATE_EMPTY;
}

const Law *law_on_plane(const Law *law, bool odd) {
    return law_fills_empty(law) ? law->on_plane[odd] : law;
}

static bool find_watched(const Law *law, State state, State *watched) {
    if (!law->procedure)
        return statements_watch(&law->statements, state, watched);
    *watched = law->watched[state];
    return *watched != STATE_ANY;
}

// With two states there is always a table: the neighbours that are not counters are empty.
bool law_transitions(const Law *law, State state, Transitions *table) {
    State watched = STATE_ANY;
    if (law->states > 2 && !find_watched(law, state, &watched))
        return false;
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
    return law->trail;
}

// Asks about every nine squares. It gives "no" if there are too many.
static bool same_answers(const Law *a, const Law *b) {
    enum { MOST_STATES = 4, BITS = 2 };
    const unsigned states = a->states;
    bool same = states <= MOST_STATES;
    for (uint32_t number = 0; same && number < 1U << BITS * (NEIGHBOURS + 1); number++) {
        Neighbourhood nine = {.centre = (State)(number % MOST_STATES % states)};
        for (unsigned i = 0; i < NEIGHBOURS; i++)
            nine.around[i] = (State)((number >> BITS * (i + 1)) % MOST_STATES % states);
        same = law_next(a, nine) == law_next(b, nine);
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
    if (a == b || (same && are_written_alike(a, b)))
        return true;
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
    if (number >= law->alias_index.count)
        return false;
    const Alias alias = law->aliases[number];
    *name = (Text){law->alias_names.bytes + alias.start, alias.length};
    *state = alias.state;
    return true;
}

bool law_find_alias(const Law *law, Text name, State *state) {
    Text found;
    for (Probe probe = {.hash = text_hash(name)}; index_next(&law->alias_index, &probe);)
        if (law_alias(law, probe.item, &found, state) && text_equals(found, name))
            return true;
    return false;
}

Nearest law_nearest_alias(const Law *law, Text name) {
    Nearest nearest = nearest_to(name);
    Text alias;
    for (size_t i = 0; law_alias(law, i, &alias, &(State){0}); i++)
        nearest_offer(&nearest, alias);
    return nearest;
}
