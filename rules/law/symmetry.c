// Statements that count are the same every way round. Those that test squares are compared with
// their turned copies a neighbour at a time, for each state that one of them looks for there and
// for one that none does.
#include "rules/law/symmetry.h"

#include "rules/base/memory.h"
#include "rules/law/statements.h"

enum { EFFORT_LIMIT = 1 << 25 };

// A statement, as it is written or turned.
typedef struct {
    State squares[NEIGHBOURS];
    State to;
    uint8_t decided_by; // the number of neighbours after which it tests no more
    bool turned;
} Test;

typedef struct {
    unsigned states;
    State from;
    int64_t effort;
} Comparison;

static Test test_of(const Statement *statement, Symmetry way) {
    Test test = {.to = statement->to, .turned = way != 0};
    for (Neighbour i = 0; i < NEIGHBOURS; i++) {
        test.squares[neighbour_turned(i, way)] = statement->squares[i];
        if (statement->squares[i] != STATE_ANY)
            test.decided_by = (uint8_t)MAX(test.decided_by, neighbour_turned(i, way) + 1U);
    }
    return test;
}

// What one of the two laws gives, once `known` neighbours are; STATE_ANY if that is still open.
static State result_of(const Comparison *job, const Test *tests, size_t count, bool is_turned,
                       unsigned known) {
    for (const Test *test = tests; test < tests + count; test++)
        if (test->turned == is_turned)
            return test->decided_by <= known ? test->to : STATE_ANY;
    return job->from;
}

// The tests are those that the `known` neighbours pass. There is room for more after them.
// NOLINTNEXTLINE(misc-no-recursion): it takes one more neighbour each time
static bool agree(Comparison *job, Test *tests, size_t count, unsigned known) {
    const State results[] = {result_of(job, tests, count, false, known),
                             result_of(job, tests, count, true, known)};
    if (results[0] != STATE_ANY && results[1] != STATE_ANY)
        return results[0] == results[1];
    bool sought[STATE_ANY + 1] = {false};
    for (size_t i = 0; i < count; i++)
        sought[tests[i].squares[known]] = true;
    bool tried_other = false;
    for (unsigned state = 0; state < job->states; state++) {
        if (!sought[state] && tried_other)
            continue;
        tried_other |= !sought[state];
        size_t passed = 0;
        for (size_t i = 0; i < count; i++)
            if (tests[i].squares[known] == STATE_ANY || tests[i].squares[known] == state)
                tests[count + passed++] = tests[i];
        job->effort -= (int64_t)(count + STATE_LIMIT);
        if (job->effort < 0 || !agree(job, tests + count, passed, known + 1))
            return false;
    }
    return true;
}

static bool is_symmetric(const Law *law, Symmetry way, Test *tests) {
    const Statements *list = law_statements(law);
    Comparison job = {law_states(law), .effort = EFFORT_LIMIT};
    for (; job.from < job.states; job.from++) {
        size_t count = 0;
        for (uint32_t n = list->first[job.from]; n > 0; n = list->items[n - 1].next) {
            tests[count++] = test_of(&list->items[n - 1], 0);
            tests[count++] = test_of(&list->items[n - 1], way);
        }
        if (!agree(&job, tests, count, 0))
            return false;
    }
    return true;
}

static Symmetries symmetries_of(const Procedure *procedure) {
    Symmetries found = procedure->symmetries;
    for (Symmetry way = 1; way < SYMMETRIES; way++)
        if (!(found >> way & 1) && procedure_is_symmetric(procedure, way))
            found |= (Symmetries)(1U << way);
    return found;
}

bool law_symmetries(const Law *law, Symmetries *symmetries) {
    const Statements *list = law_statements(law);
    *symmetries = law_procedure(law) ? symmetries_of(law_procedure(law)) : UINT8_MAX;
    if (!list->by_pattern)
        return true;
    Test *tests = memory_alloc(2 * list->count, (NEIGHBOURS + 1) * sizeof *tests);
    for (Symmetry way = 1; way < SYMMETRIES && tests; way++)
        if (!is_symmetric(law, way, tests))
            *symmetries &= (Symmetries) ~(1U << way);
    memory_free(tests);
    return tests != NULL;
}
