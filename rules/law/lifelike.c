// Turns the tables of birth and survival into statements, and a law back into such tables.
#include "rules/law/lifelike.h"

#include "rules/law/statements.h"

enum { COUNTER = 1 };

bool lifelike_counts(const bool table[ARRANGEMENTS], unsigned around, Counts *counts) {
    unsigned seen[2] = {0, 0}; // the counts at which the table is false, and true
    for (unsigned arrangement = 0; arrangement < ARRANGEMENTS; arrangement++)
        seen[table[arrangement]] |= 1U << bits_count(arrangement & around);
    *counts = (Counts)seen[true];
    return (seen[true] & seen[false]) == 0;
}

// Returns what a state becomes when it is not a counter in the next generation.
static State faded(const Lifelike *rule, unsigned state) {
    return (State)(state == STATE_EMPTY || state + 1 == rule->states ? STATE_EMPTY : state + 1);
}

static State next_state(const Lifelike *rule, unsigned state, unsigned arrangement) {
    const bool counter = (state == STATE_EMPTY && rule->birth[arrangement]) ||
                         (state == COUNTER && rule->survival[arrangement]);
    return counter ? COUNTER : faded(rule, state);
}

static bool add_counting(Statements *list, State from, State to, Counts counts) {
    return statements_add(list, from, to, ANY_SQUARES) &&
           statements_add_condition(list, (Condition){COUNTER, counts});
}

// Adds a statement for each arrangement. A pattern cannot ask for "anything but a counter". But if
// the fuller arrangements come first, each need only name its counters: the first that matches is
// the exact one.
static bool add_patterns(Statements *list, const Lifelike *rule, State from) {
    for (unsigned arrangement = ARRANGEMENTS; arrangement-- > 0;) {
        State squares[NEIGHBOURS];
        for (unsigned i = 0; i < NEIGHBOURS; i++)
            squares[i] = (arrangement >> i) & 1 ? COUNTER : STATE_ANY;
        if (!statements_add(list, from, next_state(rule, from, arrangement), squares))
            return false;
    }
    return true;
}

// Adds statements that count if those can say it, and else patterns; then those that fade.
static bool add_statements(Statements *list, const Lifelike *rule) {
    Counts birth;
    Counts survival;
    bool added;
    if (lifelike_counts(rule->birth, AROUND_ALL, &birth) &&
        lifelike_counts(rule->survival, AROUND_ALL, &survival)) {
        added = add_counting(list, STATE_EMPTY, COUNTER, birth) &&
                add_counting(list, COUNTER, faded(rule, COUNTER), survival ^ ALL_COUNTS);
    } else {
        list->by_pattern = true;
        added = add_patterns(list, rule, STATE_EMPTY) && add_patterns(list, rule, COUNTER);
    }
    for (unsigned state = COUNTER + 1; added && state < rule->states; state++)
        added = statements_add(list, (State)state, faded(rule, state), ANY_SQUARES);
    return added;
}

// Makes the rule's law with no thought of a background, or returns NULL.
static Law *law_as_written(const Lifelike *rule) {
    Statements list = {0};
    Law *law = law_new();
    if (!law || !add_statements(&list, rule)) {
        statements_free(&list);
        law_release(law);
        return NULL;
    }
    law_add_numbered_symbols(law, rule->states);
    law_define(law, &list);
    return law;
}

// Makes the law for the squares that differ from a background, which is full or empty before the
// step and after it.
static Law *law_against(const Lifelike *rule, bool full_before, bool full_after) {
    const unsigned flip = full_before ? AROUND_ALL : 0;
    const bool *const tables[] = {rule->birth, rule->survival};
    Lifelike seen = *rule;
    for (unsigned arrangement = 0; arrangement < ARRANGEMENTS; arrangement++) {
        seen.birth[arrangement] = tables[full_before][arrangement ^ flip] != full_after;
        seen.survival[arrangement] = tables[!full_before][arrangement ^ flip] != full_after;
    }
    return law_as_written(&seen);
}

Law *lifelike_to_law(const Lifelike *rule) {
    Law *law = law_as_written(rule);
    if (!law || rule->states > 2 || !rule->birth[0])
        return law;
    const bool stays_full = rule->survival[AROUND_ALL];
    Law *from_even = law_against(rule, stays_full, true);
    Law *from_odd = stays_full ? NULL : law_against(rule, true, false);
    if (from_even && (stays_full || from_odd)) {
        law_set_on_plane(law, from_even, stays_full ? from_even : from_odd);
    } else {
        law_release(law);
        law = NULL;
    }
    law_release(from_even);
    law_release(from_odd);
    return law;
}

Law *lifelike_life(void) {
    Lifelike life = {.states = 2, .around = AROUND_ALL};
    for (unsigned arrangement = 0; arrangement < ARRANGEMENTS; arrangement++) {
        life.birth[arrangement] = bits_count(arrangement) == 3;
        life.survival[arrangement] = life.birth[arrangement] || bits_count(arrangement) == 2;
    }
    return lifelike_to_law(&life);
}

bool lifelike_from_law(const Law *law, Lifelike *rule) {
    *rule = (Lifelike){.states = MAX(law_states(law), 2), .around = AROUND_ALL};
    for (unsigned state = 0; state < rule->states; state++) {
        Transitions table;
        if (!law_transitions(law, (State)state, &table) || table.watched != COUNTER)
            return false;
        for (unsigned arrangement = 0; arrangement < ARRANGEMENTS; arrangement++) {
            if (state == STATE_EMPTY)
                rule->birth[arrangement] = table.next[arrangement] == COUNTER;
            if (state == COUNTER)
                rule->survival[arrangement] = table.next[arrangement] == COUNTER;
            if (table.next[arrangement] != next_state(rule, state, arrangement))
                return false;
        }
    }
    return true;
}

bool law_is_generations(const Law *law) {
    return law_states(law) > 2 && !law_procedure(law) && lifelike_from_law(law, &(Lifelike){0});
}

// ---- Isotropic letters

enum { HALF = NEIGHBOURS / 2, MOST_LETTERS = 13 };

static const char *const LETTERS[HALF + 1] = {"", "ce", "ceaikn", "ceaiknjqry", "ceaiknjqrytwz"};

// One arrangement for each of those letters. A count above 4 uses the letter of its empty squares.
#define AT(neighbour) (1U << (neighbour))
static const uint8_t EXAMPLES[HALF + 1][MOST_LETTERS] = {
    {0},
    {AT(NW), AT(N)},
    {AT(NW) | AT(NE), AT(N) | AT(W), AT(NW) | AT(N), AT(W) | AT(E), AT(NW) | AT(E),
     AT(NE) | AT(SW)},
    {
        AT(NW) | AT(NE) | AT(SW), // c
        AT(N) | AT(W) | AT(E),    // e
        AT(NW) | AT(N) | AT(W),   // a
        AT(NW) | AT(N) | AT(NE),  // i
        AT(N) | AT(E) | AT(SW),   // k
        AT(NW) | AT(NE) | AT(W),  // n
        AT(N) | AT(NE) | AT(W),   // j
        AT(N) | AT(NE) | AT(SW),  // q
        AT(NW) | AT(W) | AT(E),   // r
        AT(NW) | AT(E) | AT(SW),  // y
    },
    {
        AT(NW) | AT(NE) | AT(SW) | AT(SE), // c
        AT(N) | AT(W) | AT(E) | AT(S),     // e
        AT(NW) | AT(N) | AT(NE) | AT(W),   // a
        AT(NW) | AT(NE) | AT(W) | AT(E),   // i
        AT(NW) | AT(N) | AT(E) | AT(SW),   // k
        AT(NW) | AT(N) | AT(NE) | AT(SW),  // n
        AT(N) | AT(W) | AT(E) | AT(SW),    // j
        AT(N) | AT(NE) | AT(E) | AT(SW),   // q
        AT(NW) | AT(N) | AT(W) | AT(E),    // r
        AT(NW) | AT(NE) | AT(E) | AT(SW),  // y
        AT(NW) | AT(W) | AT(E) | AT(SW),   // t
        AT(N) | AT(NE) | AT(W) | AT(SW),   // w
        AT(NE) | AT(W) | AT(E) | AT(SW),   // z
    },
};

const char *isotropic_letters(unsigned around, unsigned count) {
    if (around == AROUND_ALL)
        return LETTERS[MIN(count, NEIGHBOURS - count)];
    return around == AROUND_H && count >= 2 && count <= 4 ? "omp" : "";
}

// Returns the letter of an arrangement round a hexagon. As in chemistry, ortho is side by side,
// para is evenly spread, and meta is the rest.
static char hexagonal_letter(unsigned arrangement) {
    const unsigned sides = HEXAGON_SIDES;
    unsigned ring = 0;
    for (unsigned i = 0; i < sides; i++)
        ring |= ((arrangement >> HEXAGON_RING[i]) & 1) << i;
    if (bits_count(ring) > sides / 2)
        ring ^= (unsigned)bits_below(sides);
    const unsigned count = bits_count(ring);
    const unsigned twice = ring | ring << sides;
    if (count < 2)
        return '\0';
    if (bits_count(ring & twice >> 1) == count - 1)
        return 'o';
    return (ring & twice >> sides / count) == ring ? 'p' : 'm';
}

char isotropic_letter(unsigned around, unsigned arrangement) {
    if (around == AROUND_H)
        return hexagonal_letter(arrangement);
    if (bits_count(arrangement) > HALF)
        arrangement ^= ARRANGEMENTS - 1;
    const unsigned count = bits_count(arrangement);
    for (Symmetry way = 0;; way++) {
        const uint8_t *found =
            memchr(EXAMPLES[count], (int)arrangement_turned(arrangement, way), MOST_LETTERS);
        if (found)
            return LETTERS[count][found - EXAMPLES[count]];
    }
}
