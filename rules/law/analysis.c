// Two searches through the neighbourhoods that a list of statements can tell apart.
#include "rules/law/analysis.h"

// ---- Unreachable statements
//
// The neighbours are settled a question at a time: for patterns the state of each square, and for
// conditions the count of each state. Each answer narrows the candidates, which are the statements
// that may still hold. When no question is left, the first candidate is the one that does, and so
// is reachable; and if it is left to chance, so is the next. Any that is never so reached is not.

// About a second, in tests of a statement. More would decide larger scripts, and make --check
// slower.
enum { MOST_WORK = 1 << 28 };

typedef struct {
    const Statements *list;
    unsigned states;
    unsigned questions;
    Reachability *reach;
    uint32_t *stack; // the candidates after each answer so far, one list after another
    int64_t work;
} ReachSearch;

// Statements by their numbers, in order.
typedef struct {
    uint32_t *numbers;
    size_t count;
} Candidates;

// The neighbours that no count has taken yet.
typedef struct {
    unsigned left;
    bool spare; // whether some state that nothing asks about can take them
} Uncounted;

// Returns the counts of neighbours in `state` that a statement allows.
static Counts counts_of(const Statements *list, const Statement *statement, unsigned state) {
    for (unsigned i = 0; i < statement->condition_count; i++)
        if (condition_of(list, statement, i).state == state)
            return condition_of(list, statement, i).counts;
    return ALL_COUNTS;
}

// Whether some counts that meet a statement's conditions add up to eight.
static bool is_possible(const ReachSearch *search, const Statement *statement) {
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

static bool cares(const ReachSearch *search, const Statement *statement, unsigned question) {
    return search->list->by_pattern ? statement->squares[question] != STATE_ANY
                                    : counts_of(search->list, statement, question) != ALL_COUNTS;
}

static bool accepts(const ReachSearch *search, const Statement *statement, unsigned question,
                    unsigned answer) {
    if (search->list->by_pattern)
        return statement->squares[question] == STATE_ANY || statement->squares[question] == answer;
    return (counts_of(search->list, statement, question) >> answer) & 1;
}

// Whether a statement holds whatever the answers from this question on.
static bool is_sure(const ReachSearch *search, const Statement *statement, unsigned question) {
    for (unsigned i = 0; i < statement->condition_count; i++)
        if (condition_of(search->list, statement, i).state >= question)
            return false;
    for (unsigned i = question; i < NEIGHBOURS; i++)
        if (statement->squares[i] != STATE_ANY)
            return false;
    return statement->chance == CHANCE_CERTAIN;
}

// Marks the candidates that hold, up to the first that is not left to chance.
static void mark_reached(ReachSearch *search, Candidates candidates) {
    for (size_t i = 0; i < candidates.count; i++, search->work++) {
        search->reach[candidates.numbers[i]] = REACH_POSSIBLE;
        if (search->list->items[candidates.numbers[i]].chance == CHANCE_CERTAIN)
            return;
    }
}

// Returns the candidates that accept an answer, up to the last that is in doubt and can still be
// reached. They are stacked after the old ones.
static Candidates narrow(ReachSearch *search, Candidates from, unsigned question, unsigned answer) {
    Candidates kept = {from.numbers + from.count, 0};
    size_t count = 0;
    for (size_t i = 0; i < from.count; i++) {
        const Statement *statement = &search->list->items[from.numbers[i]];
        search->work += 1 + statement->condition_count;
        if (!accepts(search, statement, question, answer))
            continue;
        kept.numbers[count++] = from.numbers[i];
        if (search->reach[from.numbers[i]] == REACH_UNKNOWN)
            kept.count = count;
        if (is_sure(search, statement, question + 1))
            break;
    }
    return kept;
}

// Tries each answer to this question and to those after it, and marks the statements reached.
// NOLINTNEXTLINE(misc-no-recursion): it asks one more question each time
static void ask(ReachSearch *search, Candidates candidates, unsigned question, Uncounted rest) {
    if (candidates.count == 0 || search->work > MOST_WORK)
        return;
    const bool counting = !search->list->by_pattern;
    if (question == search->questions) {
        if (!counting || rest.left == 0 || rest.spare)
            mark_reached(search, candidates);
        return;
    }
    bool matters = false;
    for (size_t i = 0; i < candidates.count && !matters; i++, search->work++)
        matters = cares(search, &search->list->items[candidates.numbers[i]], question);
    if (!matters)
        ask(search, candidates, question + 1, (Uncounted){rest.left, true});
    const unsigned answers = counting ? rest.left + 1 : search->states;
    for (unsigned answer = 0; matters && answer < answers; answer++)
        ask(search, narrow(search, candidates, question, answer), question + 1,
            (Uncounted){rest.left - (counting ? answer : 0), rest.spare});
}

// Decides the statements from one state.
static void search_from(ReachSearch *search, State from) {
    const Statements *list = search->list;
    Candidates all = {search->stack, 0};
    for (uint32_t n = list->first[from]; n > 0; n = list->items[n - 1].next) {
        if (is_possible(search, &list->items[n - 1]))
            all.numbers[all.count++] = n - 1;
        else
            search->reach[n - 1] = REACH_IMPOSSIBLE;
    }
    ask(search, all, 0, (Uncounted){NEIGHBOURS, false});
    for (size_t i = 0; i < all.count && search->work <= MOST_WORK; i++)
        if (search->reach[all.numbers[i]] == REACH_UNKNOWN)
            search->reach[all.numbers[i]] = REACH_COVERED;
}

Reachability *statements_reachability(const Statements *list, unsigned states) {
    ReachSearch search = {list, states, .questions = list->by_pattern ? NEIGHBOURS : states};
    search.stack = memory_alloc(list->count + 1, (search.questions + 1) * sizeof *search.stack);
    search.reach = search.stack ? memory_alloc(list->count + 1, sizeof(Reachability)) : NULL;
    for (State from = 0; search.reach && from < states; from++)
        search_from(&search, from);
    memory_free(search.stack);
    return search.reach;
}

// ---- Symmetries
//
// Statements that count are the same every way round the square. Those that test squares are
// compared with their turned copies a neighbour at a time, for each state that one of them looks
// for there and for one that none does.

// A moment, in tests of a statement. More would find the symmetries of larger scripts, and make
// each census of them slower to start.
enum { EFFORT_LIMIT = 1 << 25 };

// A statement, as it is written or turned.
typedef struct {
    State squares[NEIGHBOURS];
    State to;
    uint8_t decided_by; // the number of neighbours after which it tests no more
    bool turned;
} SquareTest;

typedef struct {
    unsigned states;
    State from;
    int64_t effort;
} Comparison;

// Adds a statement's test, unless it asks for a counter on a square that turning leaves empty.
static void add_test(const Statement *statement, Symmetry way, SquareTest *tests, size_t *count) {
    SquareTest test = {.to = statement->to, .turned = way != 0};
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

// Returns what the law, or its turned copy, gives once `known` neighbours are; STATE_ANY if that is
// still open.
static State result_of(const Comparison *job, const SquareTest *tests, size_t count, bool is_turned,
                       unsigned known) {
    for (const SquareTest *test = tests; test < tests + count; test++)
        if (test->turned == is_turned)
            return test->decided_by <= known ? test->to : STATE_ANY;
    return job->from;
}

// Whether the law and its turned copy agree, whatever follows the `known` neighbours. The tests are
// those that these pass, and there is room for more after them.
// NOLINTNEXTLINE(misc-no-recursion): it takes one more neighbour each time
static bool agree(Comparison *job, SquareTest *tests, size_t count, unsigned known) {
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

// Whether a law is known to be the same this way round. `tests` is scratch.
static bool is_symmetric(const Law *law, Symmetry way, SquareTest *tests) {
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

// Returns those of the `tried` that the law has. The first way changes nothing.
static Symmetries symmetries_among(const Law *law, Symmetries tried, SquareTest *tests) {
    Symmetries found = 1;
    for (Symmetry way = 1; way < SYMMETRIES; way++)
        if ((tried >> way & 1) && is_symmetric(law, way, tests))
            found |= 1U << way;
    return found;
}

bool law_symmetries(const Law *law, Symmetries *symmetries) {
    const Statements *list = law_statements(law);
    SquareTest *tests = memory_alloc(2 * list->count + 1, (NEIGHBOURS + 1) * sizeof *tests);
    if (!tests)
        return false;
    *symmetries = symmetries_among(law, OF_SQUARE, tests);
    // A law is hexagonal if a third of a turn leaves it the same.
    if (*symmetries != OF_SQUARE && is_symmetric(law, 2 * SIXTH_TURN, tests))
        *symmetries = symmetries_among(law, OF_HEXAGON, tests);
    memory_free(tests);
    return true;
}
