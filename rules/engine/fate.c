#include "rules/engine/fate.h"

#include "rules/base/bits.h"

// A statement's test, in terms of the watched state.
typedef struct {
    unsigned asked; // the neighbours that it asks about
    unsigned held;  // those of them that must hold the watched state
    Counts counts;
} Test;

static Counts reversed(Counts counts) {
    unsigned result = 0;
    for (unsigned n = 0; n <= NEIGHBOURS; n++)
        result |= ((counts >> n) & 1U) << (NEIGHBOURS - n);
    return (Counts)result;
}

// Notes that `state` is asked about, and says whether the table can still tell. With only two
// states it always can: the empty neighbours are the ones that are not counters.
static bool watch(const Law *law, State state, State *watched) {
    if (*watched == STATE_ANY)
        *watched = state;
    return state == *watched || law->states <= 2;
}

static bool test_of(const Law *law, const Statement *statement, State *watched, Test *test) {
    *test = (Test){.counts = ALL_COUNTS};
    for (unsigned i = 0; i < NEIGHBOURS; i++) {
        const State square = statement->squares[i];
        if (square == STATE_ANY)
            continue;
        if (!watch(law, square, watched))
            return false;
        test->asked |= 1U << i;
        test->held |= (unsigned)(square == *watched) << i;
    }
    for (unsigned i = 0; i < statement->condition_count; i++) {
        const Condition condition = law_condition(law, statement, i);
        if (condition.counts == ALL_COUNTS)
            continue;
        if (!watch(law, condition.state, watched))
            return false;
        test->counts &= condition.state == *watched ? condition.counts : reversed(condition.counts);
    }
    return true;
}

bool fate_of(const Law *law, State state, Fate *fate) {
    fate->watched = law->states <= 2 ? 1 : STATE_ANY;
    memset(fate->next, state, sizeof fate->next);
    // Last to first, so that the first statement that holds has the last word.
    for (size_t i = law->statement_count; i-- > 0;) {
        const Statement *statement = &law->statements[i];
        Test test;
        if (statement->from != state)
            continue;
        if (!test_of(law, statement, &fate->watched, &test))
            return false;
        for (unsigned around = 0; around < ARRANGEMENTS; around++)
            if ((around & test.asked) == test.held && ((test.counts >> bits_count(around)) & 1))
                fate->next[around] = statement->to;
    }
    if (memcmp(fate->next, fate->next + 1, sizeof fate->next - 1) == 0)
        fate->watched = 1;
    return true;
}

bool fate_only_counts(const Fate *fate) {
    for (unsigned around = 0; around < ARRANGEMENTS; around++)
        if (fate->next[around] != fate->next[bits_below(bits_count(around))])
            return false;
    return true;
}

Counts fate_counts(const Fate *fate, State next) {
    unsigned counts = 0;
    for (unsigned n = 0; n <= NEIGHBOURS; n++)
        counts |= (unsigned)(fate->next[bits_below(n)] == next) << n;
    return (Counts)counts;
}
