#include "rules/census/tracer.h"

#include "rules/base/memory.h"

// Nine squares in a word: the columns from right to left, and within each from the top down.
typedef uint64_t Nine;
enum { STATE_BITS = 7, COLUMN_BITS = 3 * STATE_BITS, SQUARES = 9 };

static unsigned shift_of(int64_t down, int64_t across) {
    return (unsigned)((1 - across) * COLUMN_BITS + (1 + down) * STATE_BITS);
}

static State state_at(Nine nine, int64_t down, int64_t across) {
    return (State)((nine >> shift_of(down, across)) & bits_below(STATE_BITS));
}

static State ask_law(const Law *law, Nine nine) {
    Neighbourhood squares = {.centre = state_at(nine, 0, 0)};
    for (Neighbour i = 0; i < NEIGHBOURS; i++) {
        const int64_t place = neighbour_place(i);
        squares.around[i] = state_at(nine, place / 3 - 1, place % 3 - 1);
    }
    return law_next(law, squares);
}

static State next_state(Tracer *tracer, Nine nine) {
    const size_t slot = (size_t)(nine * GOLDEN_RATIO >> (64 - TRACER_MEMO_BITS));
    if (tracer->asked[slot] != nine) {
        tracer->asked[slot] = nine;
        tracer->answers[slot] = ask_law(tracer->law, nine);
    }
    return tracer->answers[slot];
}

// One row's counters, and how far they have been read.
typedef struct {
    const Cell *first;
    const Cell *at;
    const Cell *end;
} Row;

// ---- A square that has several parts around it

typedef struct {
    unsigned count;
    uint32_t parts[SQUARES];
    Nine shares[SQUARES]; // each one's own counters
} Company;

// The rows have been read up to the column after the square.
static Company company_of(const Row rows[3], Point square) {
    Company company = {0};
    for (const Row *row = rows; row < rows + 3; row++) {
        for (const Cell *end = row->at;
             end > row->first && end[-1].at.column >= square.column - 1;) {
            const Cell *cell = --end;
            const Point offset = point_minus(cell->at, square);
            unsigned i = 0;
            while (i < company.count && company.parts[i] != cell->part)
                i++;
            company.count = MAX(company.count, i + 1);
            company.parts[i] = cell->part;
            company.shares[i] |= (Nine)cell->state << shift_of(offset.row, offset.column);
        }
    }
    return company;
}

// Whether the parts, each alone, make the square what it becomes. If so, and it becomes a counter,
// that is given the part which made it.
static bool adds_up(Tracer *tracer, const Company *company, Cell *result) {
    unsigned makers = 0;
    for (unsigned i = 0; i < company->count; i++) {
        const State alone = next_state(tracer, company->shares[i]);
        if (alone == STATE_EMPTY)
            continue;
        if (alone != result->state)
            return false;
        result->part = company->parts[i];
        makers++;
    }
    return makers == (result->state != STATE_EMPTY);
}

static Clash clash_of_influence(Tracer *tracer, const Company *company, Cell result) {
    Clash clash = {result.at, {company->parts[0], company->parts[1]}, true};
    unsigned ways = 0;
    for (unsigned b = 1; b < company->count; b++) {
        for (unsigned a = 0; a < b; a++) {
            Company joined = *company;
            joined.shares[a] |= joined.shares[b];
            joined.shares[b] = 0;
            if (adds_up(tracer, &joined, &result) && ways++ == 0)
                clash = (Clash){result.at, {company->parts[a], company->parts[b]}, true};
        }
    }
    clash.forced = ways <= 1 && company->count <= 3;
    return clash;
}

static bool add_clash(Tracer *tracer, Clash clash) {
    Clash *clashes =
        array_grow(tracer->clashes, &tracer->clash_capacity, tracer->clash_count + 1, sizeof clash);
    if (!clashes)
        return false;
    tracer->clashes = clashes;
    clashes[tracer->clash_count++] = clash;
    return true;
}

// All the counters around a counter touch it.
static bool trace_company(Tracer *tracer, const Row rows[3], Nine nine, Cell *result) {
    const Company company = company_of(rows, result->at);
    if (company.count > 1 && state_at(nine, 0, 0) != STATE_EMPTY)
        return add_clash(tracer, (Clash){result->at, {company.parts[0], company.parts[1]}, true});
    return adds_up(tracer, &company, result) ||
           add_clash(tracer, clash_of_influence(tracer, &company, *result));
}

// ---- Stepping

static int64_t next_column(const Row rows[3]) {
    int64_t column = INT64_MAX;
    for (const Row *row = rows; row < rows + 3; row++)
        if (row->at < row->end)
            column = MIN(column, row->at->at.column);
    return column;
}

// Slides the nine squares along the rows, and skips the stretches where they are all empty.
static bool step_row(Tracer *tracer, Row rows[3], int64_t row, Cells *next) {
    uint32_t part = 0;         // of the last counter read
    int64_t mixed = INT64_MIN; // the last column at which the nine may hold several parts
    Nine nine = 0;
    for (int64_t column = 0;; column++) {
        nine = (nine & bits_below(2 * (uint64_t)COLUMN_BITS)) << COLUMN_BITS;
        if (nine == 0 && (column = next_column(rows)) == INT64_MAX)
            return true;
        UNROLLED
        for (unsigned i = 0; i < 3; i++) {
            if (rows[i].at == rows[i].end || rows[i].at->at.column != column)
                continue;
            const Cell *cell = rows[i].at++;
            mixed = nine != 0 && cell->part != part ? column + 2 : mixed;
            part = cell->part;
            nine |= (Nine)cell->state << (i * STATE_BITS);
        }
        Cell result = {{row, column - 1}, part, next_state(tracer, nine)};
        if (column <= mixed && !trace_company(tracer, rows, nine, &result))
            return false;
        next->items[next->count] = result;
        next->count += result.state != STATE_EMPTY;
    }
}

bool tracer_step(Tracer *tracer, const Cells *now, Cells *next) {
    tracer->clash_count = next->count = 0;
    if (now->count == 0)
        return true;
    const Cell *const end = now->items + now->count;
    const Cell *starts[4] = {now->items, now->items, now->items, now->items};
    for (int64_t row = 0; starts[1] < end; row++) {
        if (starts[1] == starts[3])
            row = starts[3]->at.row - 1;
        memmove(starts, starts + 1, 3 * sizeof(const Cell *));
        while (starts[3] < end && starts[3]->at.row == row + 1)
            starts[3]++;
        Row rows[3];
        for (size_t i = 0; i < 3; i++)
            rows[i] = (Row){starts[i], starts[i], starts[i + 1]};
        if (!cells_reserve(next, 3 * (size_t)(starts[3] - starts[0])) ||
            !step_row(tracer, rows, row, next))
            return false;
    }
    return true;
}

void tracer_free(Tracer *tracer) {
    memory_free(tracer->clashes);
}
