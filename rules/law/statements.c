// Lists of statements. Those with the same `from` are chained, so a square tries only its own.
#include "rules/law/statements.h"

#include <assert.h>

const State ANY_SQUARES[NEIGHBOURS] = {STATE_ANY, STATE_ANY, STATE_ANY, STATE_ANY,
                                       STATE_ANY, STATE_ANY, STATE_ANY, STATE_ANY};

bool statements_add(Statements *list, State from, State to, const State squares[NEIGHBOURS]) {
    Statement added = {from, to, .chance = CHANCE_CERTAIN,
                       .first_condition = (uint32_t)list->conditions.count};
    memcpy(added.squares, squares, sizeof added.squares);
    if (!array_add(list, added))
        return false;
    uint32_t *link =
        list->last[from] ? &list->items[list->last[from] - 1].next : &list->first[from];
    *link = list->last[from] = (uint32_t)list->count;
    return true;
}

bool statements_add_condition(Statements *list, Condition condition) {
    assert(list->count > 0);
    Statement *last = &list->items[list->count - 1];
    for (size_t i = last->first_condition; i < list->conditions.count; i++) {
        if (list->conditions.items[i].state == condition.state) {
            list->conditions.items[i].counts &= condition.counts;
            return true;
        }
    }
    if (!array_add(&list->conditions, condition))
        return false;
    last->condition_count++;
    return true;
}

void statements_add_chance(Statements *list, Chance chance) {
    assert(list->count > 0 && !list->items[list->count - 1].throws);
    Statement *last = &list->items[list->count - 1];
    last->throws = true;
    last->throws_after = last->condition_count;
    last->chance = chance;
    list->dice++;
}

void statements_free(Statements *list) {
    memory_free(list->items);
    array_free(&list->conditions);
    buffer_free(&list->wording);
    *list = (Statements){0};
}

// Whether the neighbours meet a statement. `tally` has the number of them in each state.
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

bool statement_comes_up(const Statements *list, const Statement *statement, const Throws *throws) {
    if (!throws)
        return statement_may_change(statement);
    const int64_t stripe = shifted_down(throws->column, bits_lowest(WORD_BITS));
    return die_throw(statement_die(list, statement, throws->dice, stripe), throws->row,
                     UINT64_C(1) << (uint64_t)throws->column % WORD_BITS);
}

const Statement *statements_find(const Statements *list, Neighbourhood nine, const Throws *throws) {
    uint8_t tally[STATE_LIMIT] = {0};
    for (unsigned i = 0; i < NEIGHBOURS; i++)
        tally[nine.around[i]]++;
    for (uint32_t n = list->first[nine.centre]; n > 0; n = list->items[n - 1].next)
        if (holds(list, &list->items[n - 1], nine.around, tally) &&
            statement_comes_up(list, &list->items[n - 1], throws))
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
    bool same = a->count == b->count && a->conditions.count == b->conditions.count;
    for (size_t i = 0; same && i < a->count; i++) {
        const Statement *x = &a->items[i];
        const Statement *y = &b->items[i];
        same = x->from == y->from && x->to == y->to && x->condition_count == y->condition_count &&
               x->throws == y->throws && x->chance == y->chance &&
               memcmp(x->squares, y->squares, sizeof x->squares) == 0;
    }
    for (size_t i = 0; same && i < a->conditions.count; i++)
        same = a->conditions.items[i].state == b->conditions.items[i].state &&
               a->conditions.items[i].counts == b->conditions.items[i].counts;
    return same;
}
