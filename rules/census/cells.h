// Counters as a plain list, and the tracer that steps one. Objects are small and far apart, so the
// census works on these and not on boards.
#ifndef LIFE_CELLS_H
#define LIFE_CELLS_H

#include "rules/board/board.h"

typedef struct {
    Point at;
    uint32_t part; // which part of the board it belongs to
    State state;
} Cell;

// Whatever reads one expects it in reading order.
typedef ARRAY_OF(Cell) Cells;

// These return false when memory runs out.
bool cells_copy(Cells *cells, const Cells *from);
bool cells_of_board(Cells *cells, const Board *board);

static inline bool cells_add(Cells *cells, Cell cell) {
    return array_add(cells, cell);
}

void cells_sort(Cells *cells);
void cells_free(Cells *cells);

// The first of `count` cells that does not come before the point, or their end.
const Cell *cells_from(const Cell *cells, size_t count, Point point);

// The cell that is at the point and in this state, or NULL.
const Cell *cells_find(const Cells *cells, Point point, State state);

// The bounds of some cells, of which there must be at least one.
Range cells_bounds(const Cell *cells, size_t count);

// Whether two lists of one length differ only in where they lie.
bool cells_alike(const Cell *a, const Cell *b, size_t count);

// ---- The tracer. It steps a list, and keeps track of which part each counter comes from. Wherever
// the parts do not each do just what they would alone, it says which of them need one another.

// The effort of stepping one counter.
enum { COUNTER_COST = 50 };

static inline bool spend_on_counters(Work *work, size_t counters) {
    return work_spend(work, (uint64_t)counters * COUNTER_COST);
}

// Two parts that touch at a square, or that together make it something else than they would apart.
typedef struct {
    Point at;
    uint32_t parts[2];
    bool forced; // false if joining some other pair might do as well
} Interaction;

enum { TRACER_MEMO_BITS = 12 };

// Start it with the law alone, which must leave an empty board empty.
typedef struct {
    const Law *law;
    ARRAY_OF(Interaction) interactions; // of the last step

    // What law_next gave for some neighbourhoods.
    uint64_t asked[1 << TRACER_MEMO_BITS];
    State answers[1 << TRACER_MEMO_BITS];

    // The arrangements of counters that it has met round an empty square, and round a counter.
    bool met[2][ARRANGEMENTS];
} Tracer;

// Makes the next generation, and lists the interactions. The parts in `next` are right only if
// there was none. Returns false when memory runs out.
bool tracer_step(Tracer *tracer, const Cells *now, Cells *next);
void tracer_free(Tracer *tracer);

#endif
