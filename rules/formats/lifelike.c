#include "rules/formats/lifelike.h"

#include "rules/base/bits.h"
#include "rules/base/compiler.h"

enum { COUNTER = 1 };

static const char SYMBOLS[LIFELIKE_STATE_LIMIT + 1] =
    ".*abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

bool lifelike_counts(const bool table[ARRANGEMENTS], unsigned around, Counts *counts) {
    unsigned yes = 0;
    unsigned no = 0;
    for (unsigned arrangement = 0; arrangement < ARRANGEMENTS; arrangement++)
        *(table[arrangement] ? &yes : &no) |= 1U << bits_count(arrangement & around);
    *counts = (Counts)yes;
    return (yes & no) == 0;
}

// What a state becomes when it is not a counter in the next generation.
static State faded(const Lifelike *rule, unsigned state) {
    return (State)(state == STATE_EMPTY || state + 1 == rule->states ? STATE_EMPTY : state + 1);
}

static State next_state(const Lifelike *rule, unsigned state, unsigned arrangement) {
    const bool counter = (state == STATE_EMPTY && rule->birth[arrangement]) ||
                         (state == COUNTER && rule->survival[arrangement]);
    return counter ? COUNTER : faded(rule, state);
}

static bool add_counting(Law *law, State from, State to, Counts counts) {
    return law_add_statement(law, from, to, ANY_SQUARES) &&
           law_add_condition(law, (Condition){COUNTER, counts});
}

// A pattern cannot ask for "anything but a counter". But if the fuller arrangements come first,
// each need only name its counters: the first that matches is the exact one.
static bool add_patterns(Law *law, const Lifelike *rule, State from) {
    for (unsigned arrangement = ARRANGEMENTS; arrangement-- > 0;) {
        State squares[NEIGHBOURS];
        for (unsigned i = 0; i < NEIGHBOURS; i++)
            squares[i] = (arrangement >> i) & 1 ? COUNTER : STATE_ANY;
        if (!law_add_statement(law, from, next_state(rule, from, arrangement), squares))
            return false;
    }
    return true;
}

Law *lifelike_to_law(const Lifelike *rule) {
    Counts birth;
    Counts survival;
    const bool counts = lifelike_counts(rule->birth, AROUND_ALL, &birth) &&
                        lifelike_counts(rule->survival, AROUND_ALL, &survival);
    Law *law = law_new(counts ? LAW_COUNT : LAW_PATTERN);
    if (!law)
        return NULL;
    for (unsigned state = 0; state < rule->states; state++)
        law_add_symbol(law, SYMBOLS[state]);
    bool built = counts
                     ? add_counting(law, STATE_EMPTY, COUNTER, birth) &&
                           add_counting(law, COUNTER, faded(rule, COUNTER), survival ^ ALL_COUNTS)
                     : add_patterns(law, rule, STATE_EMPTY) && add_patterns(law, rule, COUNTER);
    for (unsigned state = COUNTER + 1; built && state < rule->states; state++)
        built = law_add_statement(law, (State)state, faded(rule, state), ANY_SQUARES);
    if (built)
        return law;
    law_release(law);
    return NULL;
}

bool lifelike_from_law(const Law *law, Lifelike *rule) {
    *rule = (Lifelike){.states = MAX(law->states, 2)};
    for (unsigned state = 0; state < rule->states; state++) {
        Fate fate;
        if (!fate_of(law, (State)state, &fate) || fate.watched != COUNTER)
            return false;
        for (unsigned arrangement = 0; arrangement < ARRANGEMENTS; arrangement++) {
            if (state <= COUNTER)
                (state == COUNTER ? rule->survival : rule->birth)[arrangement] =
                    fate.next[arrangement] == COUNTER;
            if (fate.next[arrangement] != next_state(rule, state, arrangement))
                return false;
        }
    }
    return rule->states <= LIFELIKE_STATE_LIMIT;
}
