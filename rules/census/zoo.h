// The kinds of object that have been met under one law, each with all its phases. A kind lies one
// way round: a glider has four.
#ifndef LIFE_ZOO_H
#define LIFE_ZOO_H

#include "rules/base/memory.h"
#include "rules/census/budget.h"
#include "rules/census/tracer.h"

// Its points count from the first counter of its kind's phase 0.
typedef struct {
    size_t first; // of its cells in the zoo's
    size_t count;
    Range bounds;
    uint32_t kind;
} Phase;

typedef struct {
    uint32_t period;
    Point moved; // in each period
    Range sweep; // of all its phases
    uint32_t first_phase;
    uint32_t row; // for the census that counts it: its row there, from 1; or 0
} Kind;

// One of a kind, somewhere on the plane at some moment.
typedef struct {
    uint32_t kind;
    uint32_t phase;
    Point origin; // where the points of the phase count from
} Object;

// All zeros is an empty list.
typedef struct {
    Object *items;
    size_t count;
    size_t capacity;
} Objects;

// Returns false when memory runs out.
bool objects_add(Objects *objects, Object object);

// Start it with the tracer's law alone.
typedef struct {
    Tracer tracer;
    Kind *kinds;
    size_t kind_count;
    size_t kind_capacity;
    Phase *phases;
    size_t phase_count;
    size_t phase_capacity;
    Cells cells;
    Index index; // of the phases, by their shape
    Cells steps[2];
} Zoo;

void zoo_free(Zoo *zoo);

// Whether these counters, of which there must be some, are a phase of a known kind.
bool zoo_find(const Zoo *zoo, const Cells *cells, Object *object);

// Whether they are, alone, themselves again within `longest` generations. If so, they are known
// from now on.
Verdict zoo_learn(Zoo *zoo, const Cells *cells, uint32_t longest, Budget *budget, Object *object);

static inline const Phase *phase_of(const Zoo *zoo, Object object) {
    return &zoo->phases[zoo->kinds[object.kind].first_phase + object.phase];
}

static inline const Cell *phase_cells(const Zoo *zoo, const Phase *phase) {
    return zoo->cells.items + phase->first;
}

static inline bool kind_moves(const Kind *kind) {
    return kind->moved.row != 0 || kind->moved.column != 0;
}

// The second's velocity less the first's, times both their periods.
static inline Point kinds_drift(const Kind *a, const Kind *b) {
    return (Point){b->moved.row * a->period - a->moved.row * b->period,
                   b->moved.column * a->period - a->moved.column * b->period};
}

static inline bool kinds_keep_pace(const Kind *a, const Kind *b) {
    return point_equals(kinds_drift(a, b), (Point){0, 0});
}

// The same object so many generations later, or earlier.
Object object_after(const Zoo *zoo, Object object, int64_t generations);

// Their counters then.
uint64_t objects_population(const Zoo *zoo, const Objects *objects, int64_t generations);

#endif
