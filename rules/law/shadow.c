// The neighbours are settled a question at a time: for patterns the state of each square, and for
// conditions the count of each state. Each answer narrows the statements that may still hold, and
// when none is left to ask, the first of those is the one that does.
#include "rules/law/analysis.h"

enum { MOST_WORK = 1 << 28 };

typedef struct {
    const Statements *list;
    unsigned states;
    unsigned questions;
    Shadow *shadows;
    uint32_t *stack; // the candidates after each answer so far, one list after another
    int64_t work;
} Search;

// Statements by their numbers, in order.
typedef struct {
    uint32_t *numbers;
    size_t count;
} Candidates;

// The neighbours that no count has taken yet.
typedef struct {
    unsigned left;
    bool spare; // whether some state that nothing asks about can take them
} Rest;

static Counts counts_of(const Statements *list, const Statement *statement, unsigned state) {
    for (unsigned i = 0; i < statement->condition_count; i++)
        if (condition_of(list, statement, i).state == state)
            return condition_of(list, statement, i).counts;
    return ALL_COUNTS;
}

// Whether some counts that meet its conditions add up to eight.
static bool is_possible(const Search *search, const Statement *statement) {
    unsigned sums = statement->condition_count < search->states ? ALL_COUNTS : 1;
    for (unsigned i = 0; i < statement->condition_count; i++) {
        const unsigned before = sums;
        sums = 0;
        for (uint64_t rest = condition_of(search->list, statement, i).counts; rest;
             rest &= rest - 1)
            sums |= (before << bits_lowest(rest)) & ALL_COUNTS;
    }
    return (sums >> NEIGHBOURS) & 1;
}

static bool cares(const Search *search, const Statement *statement, unsigned question) {
    return search->list->by_pattern ? statement->squares[question] != STATE_ANY
                                    : counts_of(search->list, statement, question) != ALL_COUNTS;
}

static bool accepts(const Search *search, const Statement *statement, unsigned question,
                    unsigned answer) {
    if (search->list->by_pattern)
        return statement->squares[question] == STATE_ANY || statement->squares[question] == answer;
    return (counts_of(search->list, statement, question) >> answer) & 1;
}

// Whether it holds whatever the answers from this question on.
static bool is_sure(const Search *search, const Statement *statement, unsigned question) {
    for (unsigned i = 0; i < statement->condition_count; i++)
        if (condition_of(search->list, statement, i).state >= question)
            return false;
    for (unsigned i = question; i < NEIGHBOURS; i++)
        if (statement->squares[i] != STATE_ANY)
            return false;
    return true;
}

// Keeps those that accept an answer, up to the last that is in doubt and can still be reached.
static Candidates narrow(Search *search, Candidates from, unsigned question, unsigned answer) {
    Candidates kept = {from.numbers + from.count, 0};
    size_t count = 0;
    for (size_t i = 0; i < from.count; i++) {
        const Statement *statement = &search->list->items[from.numbers[i]];
        search->work += 1 + statement->condition_count;
        if (!accepts(search, statement, question, answer))
            continue;
        kept.numbers[count++] = from.numbers[i];
        if (search->shadows[from.numbers[i]] == SHADOW_UNKNOWN)
            kept.count = count;
        if (is_sure(search, statement, question + 1))
            break;
    }
    return kept;
}

// NOLINTNEXTLINE(misc-no-recursion): it asks one more question each time
static void ask(Search *search, Candidates candidates, unsigned question, Rest rest) {
    if (candidates.count == 0 || search->work > MOST_WORK)
        return;
    const bool counting = !search->list->by_pattern;
    if (question == search->questions) {
        if (!counting || rest.left == 0 || rest.spare)
            search->shadows[*candidates.numbers] = SHADOW_NONE;
        return;
    }
    bool matters = false;
    for (size_t i = 0; i < candidates.count && !matters; i++, search->work++)
        matters = cares(search, &search->list->items[candidates.numbers[i]], question);
    if (!matters)
        ask(search, candidates, question + 1, (Rest){rest.left, true});
    const unsigned answers = counting ? rest.left + 1 : search->states;
    for (unsigned answer = 0; matters && answer < answers; answer++)
        ask(search, narrow(search, candidates, question, answer), question + 1,
            (Rest){rest.left - (counting ? answer : 0), rest.spare});
}

static void search_from(Search *search, State from) {
    const Statements *list = search->list;
    Candidates all = {search->stack, 0};
    for (uint32_t n = list->first[from]; n > 0; n = list->items[n - 1].next) {
        if (is_possible(search, &list->items[n - 1]))
            all.numbers[all.count++] = n - 1;
        else
            search->shadows[n - 1] = SHADOW_IMPOSSIBLE;
    }
    ask(search, all, 0, (Rest){NEIGHBOURS, false});
    for (size_t i = 0; i < all.count && search->work <= MOST_WORK; i++)
        if (search->shadows[all.numbers[i]] == SHADOW_UNKNOWN)
            search->shadows[all.numbers[i]] = SHADOW_COVERED;
}

Shadow *shadows_find(const Statements *list, unsigned states) {
    Search search = {list, states, .questions = list->by_pattern ? NEIGHBOURS : states};
    search.stack = memory_alloc(list->count + 1, (search.questions + 1) * sizeof *search.stack);
    search.shadows = search.stack ? memory_alloc(list->count + 1, sizeof(Shadow)) : NULL;
    for (State from = 0; search.shadows && from < states; from++)
        search_from(&search, from);
    memory_free(search.stack);
    return search.shadows;
}
