#include "rules/engine/law.h"

#include "rules/base/memory.h"

const State ANY_SQUARES[NEIGHBOURS] = {STATE_ANY, STATE_ANY, STATE_ANY, STATE_ANY,
                                       STATE_ANY, STATE_ANY, STATE_ANY, STATE_ANY};

Law *law_new(LawKind kind) {
    Law *law = memory_alloc(1, sizeof *law);
    if (law)
        *law = (Law){.kind = kind, .holders = 1};
    return law;
}

State law_add_symbol(Law *law, char symbol) {
    State state = (State)law->states;
    if (!law_find_symbol(law, symbol, &state))
        law->symbols[law->states++] = symbol;
    return state;
}

bool law_add_statement(Law *law, State from, State to, const State squares[NEIGHBOURS]) {
    Statement *statements = array_grow(law->statements, &law->statement_capacity,
                                       law->statement_count + 1, sizeof *statements);
    if (!statements)
        return false;
    law->statements = statements;
    Statement *added = &statements[law->statement_count++];
    *added = (Statement){.from = from, .to = to, .first_condition = (uint32_t)law->condition_count};
    memcpy(added->squares, squares, sizeof added->squares);
    return true;
}

bool law_add_condition(Law *law, Condition condition) {
    Statement *last = &law->statements[law->statement_count - 1];
    for (size_t i = last->first_condition; i < law->condition_count; i++) {
        if (law->conditions[i].state == condition.state) {
            law->conditions[i].counts &= condition.counts;
            return true;
        }
    }
    Condition *conditions = array_grow(law->conditions, &law->condition_capacity,
                                       law->condition_count + 1, sizeof *conditions);
    if (!conditions)
        return false;
    law->conditions = conditions;
    conditions[law->condition_count++] = condition;
    last->condition_count++;
    return true;
}

Law *law_hold(Law *law) {
    law->holders++;
    return law;
}

void law_release(Law *law) {
    if (!law || --law->holders > 0)
        return;
    aliases_free(&law->aliases);
    memory_free(law->statements);
    memory_free(law->conditions);
    memory_free(law);
}

bool law_find_symbol(const Law *law, char symbol, State *state) {
    const char *found = memchr(law->symbols, symbol, law->states);
    if (found)
        *state = (State)(found - law->symbols);
    return found != NULL;
}

unsigned law_planes(const Law *law) {
    unsigned planes = 1;
    while (law->states > 1U << planes)
        planes++;
    return planes;
}

State law_live(const Law *law) {
    State live;
    if (aliases_find(&law->aliases, text_of("live"), &live))
        return live;
    for (size_t i = 0; i < law->statement_count; i++)
        if (law->statements[i].from == STATE_EMPTY && law->statements[i].to != STATE_EMPTY)
            return law->statements[i].to;
    return law->states > 1;
}

static bool holds_among_empty(const Law *law, const Statement *statement) {
    for (unsigned i = 0; i < NEIGHBOURS; i++)
        if (statement->squares[i] != STATE_ANY && statement->squares[i] != STATE_EMPTY)
            return false;
    for (unsigned i = 0; i < statement->condition_count; i++) {
        const Condition condition = law_condition(law, statement, i);
        if (!((condition.counts >> (condition.state == STATE_EMPTY ? NEIGHBOURS : 0)) & 1))
            return false;
    }
    return true;
}

bool law_fills_empty(const Law *law) {
    for (size_t i = 0; i < law->statement_count; i++)
        if (law->statements[i].from == STATE_EMPTY && holds_among_empty(law, &law->statements[i]))
            return law->statements[i].to != STATE_EMPTY;
    return false;
}

bool law_equals(const Law *a, const Law *b) {
    bool same = strcmp(a->symbols, b->symbols) == 0 && a->statement_count == b->statement_count &&
                a->condition_count == b->condition_count;
    for (size_t i = 0; same && i < a->statement_count; i++) {
        const Statement *x = &a->statements[i];
        const Statement *y = &b->statements[i];
        same = x->from == y->from && x->to == y->to && x->condition_count == y->condition_count &&
               memcmp(x->squares, y->squares, sizeof x->squares) == 0;
    }
    for (size_t i = 0; same && i < a->condition_count; i++)
        same = a->conditions[i].state == b->conditions[i].state &&
               a->conditions[i].counts == b->conditions[i].counts;
    return same;
}
