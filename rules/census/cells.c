#include "rules/census/cells.h"

#include <assert.h>
#include <stdlib.h>

bool cells_copy(Cells *cells, const Cells *from) {
    cells->count = 0;
    if (!array_reserve(cells, from->count))
        return false;
    cells->count = from->count;
    if (from->count > 0)
        memcpy(cells->items, from->items, from->count * sizeof(Cell));
    return true;
}

bool cells_of_board(Cells *cells, const Board *board) {
    cells->count = 0;
    for (Patch patch = {0}; board_next_patch(board, &patch);) {
        for (uint64_t rest = patch.squares; rest; rest &= rest - 1) {
            const Point at = {patch.start.row, patch.start.column + bits_lowest(rest)};
            if (!cells_add(cells, (Cell){at, .state = patch.state}))
                return false;
        }
    }
    cells_sort(cells);
    return true;
}

static int compare_cells(const void *a, const void *b) {
    const Point first = ((const Cell *)a)->at;
    const Point second = ((const Cell *)b)->at;
    return point_precedes(second, first) - point_precedes(first, second);
}

void cells_sort(Cells *cells) {
    if (cells->count > 1)
        qsort(cells->items, cells->count, sizeof(Cell), compare_cells);
}

void cells_free(Cells *cells) {
    array_free(cells);
}

const Cell *cells_from(const Cell *cells, size_t count, Point point) {
    while (count > 0) {
        const size_t half = count / 2;
        const bool later = point_precedes(cells[half].at, point);
        cells += later ? half + 1 : 0;
        count = later ? count - half - 1 : half;
    }
    return cells;
}

const Cell *cells_find(const Cells *cells, Point point, State state) {
    const Cell *found = cells_from(cells->items, cells->count, point);
    const bool same = found < cells->items + cells->count && point_equals(found->at, point) &&
                      found->state == state;
    return same ? found : NULL;
}

Range cells_bounds(const Cell *cells, size_t count) {
    assert(count > 0);
    Range bounds = {cells->at, cells->at};
    for (size_t i = 1; i < count; i++)
        bounds = range_union(bounds, (Range){cells[i].at, cells[i].at});
    return bounds;
}

bool cells_alike(const Cell *a, const Cell *b, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (a[i].state != b[i].state ||
            !point_equals(point_minus(a[i].at, a->at), point_minus(b[i].at, b->at)))
            return false;
    return true;
}

// ---- The tracer

// Nine squares in a word: the columns from right to left, and within each from the top down.
typedef uint64_t Nine;
enum { STATE_BITS = 7, COLUMN_BITS = 3 * STATE_BITS, SQUARES = 9 };

static unsigned shift_of(int64_t down, int64_t across) {
    return (unsigned)((1 - across) * COLUMN_BITS + (1 + down) * STATE_BITS);
}

static State state_at(Nine nine, int64_t down, int64_t across) {
    return (State)((nine >> shift_of(down, across)) & bits_below(STATE_BITS));
}

static State ask_law(Tracer *tracer, Nine nine) {
    unsigned arrangement = 0;
    Neighbourhood squares = {.centre = state_at(nine, 0, 0)};
    for (Neighbour i = 0; i < NEIGHBOURS; i++) {
        const int64_t place = neighbour_place(i);
        squares.around[i] = state_at(nine, place / 3 - 1, place % 3 - 1);
        arrangement |= (unsigned)(squares.around[i] != STATE_EMPTY) << i;
    }
    tracer->met[squares.centre != STATE_EMPTY][arrangement] = true;
    return law_next(tracer->law, squares);
}

// Gives what law_next would, through a small cache. The factor was found by trial, and gives all
// the neighbourhoods of two states a slot of their own.
static State next_state(Tracer *tracer, Nine nine) {
    const size_t slot = (size_t)(nine * UINT64_C(0xdc6e03233dde9983) >> (64 - TRACER_MEMO_BITS));
    if (tracer->asked[slot] != nine) {
        tracer->asked[slot] = nine;
        tracer->answers[slot] = ask_law(tracer, nine);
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
} PartsAround;

// Sorts the nine squares around one by their parts. The rows must have been read up to the column
// after it.
static PartsAround parts_around(const Row rows[3], Point square) {
    PartsAround around = {0};
    for (const Row *row = rows; row < rows + 3; row++) {
        for (const Cell *end = row->at;
             end > row->first && end[-1].at.column >= square.column - 1;) {
            const Cell *cell = --end;
            const Point offset = point_minus(cell->at, square);
            unsigned i = 0;
            while (i < around.count && around.parts[i] != cell->part)
                i++;
            around.count = MAX(around.count, i + 1);
            around.parts[i] = cell->part;
            around.shares[i] |= (Nine)cell->state << shift_of(offset.row, offset.column);
        }
    }
    return around;
}

// Whether the parts, each alone, make the square what it becomes. If so, and it becomes a counter,
// that is given the part which made it.
static bool adds_up(Tracer *tracer, const PartsAround *around, Cell *result) {
    unsigned makers = 0;
    for (unsigned i = 0; i < around->count; i++) {
        const State alone = next_state(tracer, around->shares[i]);
        if (alone == STATE_EMPTY)
            continue;
        if (alone != result->state)
            return false;
        result->part = around->parts[i];
        makers++;
    }
    return makers == (result->state != STATE_EMPTY);
}

// Picks two parts to join, at a square where the parts do not add up. The choice is forced unless
// several pairs would mend it, or there are too many parts to tell.
static Interaction choose_interaction(Tracer *tracer, const PartsAround *around, Cell result) {
    Interaction interaction = {result.at, {around->parts[0], around->parts[1]}, true};
    unsigned ways = 0;
    for (unsigned b = 1; b < around->count; b++) {
        for (unsigned a = 0; a < b; a++) {
            PartsAround joined = *around;
            joined.shares[a] |= joined.shares[b];
            joined.shares[b] = 0;
            if (adds_up(tracer, &joined, &result) && ways++ == 0)
                interaction = (Interaction){result.at, {around->parts[a], around->parts[b]}, true};
        }
    }
    interaction.forced = ways <= 1 && around->count <= 3;
    return interaction;
}

// Gives the result the part that made it, or else lists an interaction. All the counters around a
// counter touch it, so there any two parts interact.
static bool trace_square(Tracer *tracer, const Row rows[3], Nine nine, Cell *result) {
    const PartsAround around = parts_around(rows, result->at);
    const bool touching = around.count > 1 && state_at(nine, 0, 0) != STATE_EMPTY;
    if (!touching && adds_up(tracer, &around, result))
        return true;
    const Interaction found =
        touching ? (Interaction){result->at, {around.parts[0], around.parts[1]}, true}
                 : choose_interaction(tracer, &around, *result);
    return array_add(&tracer->interactions, found);
}

// ---- Stepping

static int64_t next_column(const Row rows[3]) {
    int64_t column = INT64_MAX;
    for (const Row *row = rows; row < rows + 3; row++)
        if (row->at < row->end)
            column = MIN(column, row->at->at.column);
    return column;
}

// Steps one row, by sliding the nine squares along it and the two beside it. It skips the stretches
// where they are all empty.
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
        if (column <= mixed && !trace_square(tracer, rows, nine, &result))
            return false;
        next->items[next->count] = result;
        next->count += result.state != STATE_EMPTY;
    }
}

bool tracer_step(Tracer *tracer, const Cells *now, Cells *next) {
    tracer->interactions.count = next->count = 0;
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
        if (!array_reserve(next, 3 * (size_t)(starts[3] - starts[0])) ||
            !step_row(tracer, rows, row, next))
            return false;
    }
    return true;
}

void tracer_free(Tracer *tracer) {
    array_free(&tracer->interactions);
}
