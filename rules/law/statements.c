#include "rules/law/statements.h"

const State ANY_SQUARES[NEIGHBOURS] = {STATE_ANY, STATE_ANY, STATE_ANY, STATE_ANY,
                                       STATE_ANY, STATE_ANY, STATE_ANY, STATE_ANY};

bool statements_add(Statements *list, State from, State to, const State squares[NEIGHBOURS]) {
    Statement *items = array_grow(list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items)
        return false;
    list->items = items;
    Statement *added = &items[list->count++];
    *added =
        (Statement){.from = from, .to = to, .first_condition = (uint32_t)list->condition_count};
    memcpy(added->squares, squares, sizeof added->squares);
    uint32_t *link = list->last[from] ? &items[list->last[from] - 1].next : &list->first[from];
    *link = list->last[from] = (uint32_t)list->count;
    return true;
}

bool statements_add_condition(Statements *list, Condition condition) {
    Statement *last = &list->items[list->count - 1];
    for (size_t i = last->first_condition; i < list->condition_count; i++) {
        if (list->conditions[i].state == condition.state) {
            list->conditions[i].counts &= condition.counts;
            return true;
        }
    }
    Condition *conditions = array_grow(list->conditions, &list->condition_capacity,
                                       list->condition_count + 1, sizeof *conditions);
    if (!conditions)
        return false;
    list->conditions = conditions;
    conditions[list->condition_count++] = condition;
    last->condition_count++;
    return true;
}

void statements_free(Statements *list) {
    memory_free(list->items);
    memory_free(list->conditions);
    buffer_free(&list->wording);
    *list = (Statements){0};
}

// `tally` has the number of neighbours in each state.
static bool holds(const Statements *list, const Statement *statement, const State *around,
                  const uint8_t *tally) {
    for (unsigned i = 0; i < statement->condition_count; i++) {
        const Condition condition = condition_of(list, statement, i);
        if (!((condition.counts >> tally[condition.state]) & 1))
            return false;
    }
    for (unsigned i = 0; i < NEIGHBOURS; i++)
        if (statement->squares[i] != STATE_ANY && statement->squares[i] != around[i])
            return false;
    return true;
}

const Statement *statements_find(const Statements *list, Neighbourhood nine) {
    uint8_t tally[STATE_LIMIT] = {0};
    for (unsigned i = 0; i < NEIGHBOURS; i++)
        tally[nine.around[i]]++;
    for (uint32_t n = list->first[nine.centre]; n > 0; n = list->items[n - 1].next)
        if (holds(list, &list->items[n - 1], nine.around, tally))
            return &list->items[n - 1];
    return NULL;
}

Text statement_words(const Statements *list, const Statement *statement) {
    const Text all = buffer_text(&list->wording);
    const bool last = statement + 1 == list->items + list->count;
    return text_trim(text_between(all.at + statement->words,
                                  last ? text_end(all) : all.at + statement[1].words));
}

// Notes that `state` is looked for. Returns false if another state already is.
static bool watch(State state, State *watched) {
    if (*watched == STATE_ANY)
        *watched = state;
    return state == *watched || state == STATE_ANY;
}

bool statements_watch(const Statements *list, State from, State *watched) {
    *watched = STATE_ANY;
    for (uint32_t n = list->first[from]; n > 0; n = list->items[n - 1].next) {
        const Statement *statement = &list->items[n - 1];
        for (unsigned i = 0; i < NEIGHBOURS; i++)
            if (!watch(statement->squares[i], watched))
                return false;
        for (unsigned i = 0; i < statement->condition_count; i++) {
            const Condition condition = condition_of(list, statement, i);
            if (condition.counts != ALL_COUNTS && !watch(condition.state, watched))
                return false;
        }
    }
    return true;
}

bool statements_equal(const Statements *a, const Statements *b) {
    bool same = a->count == b->count && a->condition_count == b->condition_count;
    for (size_t i = 0; same && i < a->count; i++) {
        const Statement *x = &a->items[i];
        const Statement *y = &b->items[i];
        same = x->from == y->from && x->to == y->to && x->condition_count == y->condition_count &&
               memcmp(x->squares, y->squares, sizeof x->squares) == 0;
    }
    for (size_t i = 0; same && i < a->condition_count; i++)
        same = a->conditions[i].state == b->conditions[i].state &&
               a->conditions[i].counts == b->conditions[i].counts;
    return same;
}
