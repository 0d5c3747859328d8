// Statements that count are the same every way round the square. Those that test squares are
// compared with their turned copies a neighbour at a time, for each state that one of them looks
// for there and for one that none does.
#include "rules/law/analysis.h"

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

// Adds a statement's test, unless it asks for a counter on a square that turning leaves empty.
static void add_test(const Statement *statement, Symmetry way, Test *tests, size_t *count) {
    Test test = {.to = statement->to, .turned = way != 0};
    memset(test.squares, STATE_ANY, sizeof test.squares);
    for (Neighbour i = 0; i < NEIGHBOURS; i++) {
        const State state = statement->squares[i];
        const Neighbour image = neighbour_turned(i, way);
        if (state == STATE_ANY || (image == NEIGHBOURS && state == STATE_EMPTY))
            continue;
        if (image == NEIGHBOURS)
            return;
        test.squares[image] = state;
        test.decided_by = (uint8_t)MAX(test.decided_by, image + 1U);
    }
    tests[(*count)++] = test;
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
    const Procedure *procedure = law_procedure(law);
    const Statements *list = law_statements(law);
    if (procedure)
        return (procedure->symmetries >> way & 1) || procedure_is_symmetric(procedure, way);
    if (!list->by_pattern)
        return way < SQUARE_SYMMETRIES;
    Comparison job = {law_states(law), .effort = EFFORT_LIMIT};
    for (; job.from < job.states; job.from++) {
        size_t count = 0;
        for (uint32_t n = list->first[job.from]; n > 0; n = list->items[n - 1].next) {
            add_test(&list->items[n - 1], 0, tests, &count);
            add_test(&list->items[n - 1], way, tests, &count);
        }
        if (!agree(&job, tests, count, 0))
            return false;
    }
    return true;
}

// Those of the `tried` that the law has. The first way changes nothing.
static Symmetries symmetries_among(const Law *law, Symmetries tried, Test *tests) {
    Symmetries found = 1;
    for (Symmetry way = 1; way < SYMMETRIES; way++)
        if ((tried >> way & 1) && is_symmetric(law, way, tests))
            found |= 1U << way;
    return found;
}

// A law is hexagonal if a third of a turn leaves it the same.
bool law_symmetries(const Law *law, Symmetries *symmetries) {
    const Statements *list = law_statements(law);
    Test *tests = memory_alloc(2 * list->count + 1, (NEIGHBOURS + 1) * sizeof *tests);
    if (!tests)
        return false;
    *symmetries = symmetries_among(law, OF_SQUARE, tests);
    if (*symmetries != OF_SQUARE && is_symmetric(law, 2 * SIXTH_TURN, tests))
        *symmetries = symmetries_among(law, OF_HEXAGON, tests);
    memory_free(tests);
    return true;
}
