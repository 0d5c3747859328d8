// Objects: sets of counters that, alone on the plane, are themselves again after a period, in place
// or moved.
//
// A table has the types that have been met under one law, each with all its phases. A type lies one
// way round, so a glider has four. An object is then just a type, a phase and a place, and is moved
// through time by arithmetic.
#ifndef LIFE_OBJECTS_H
#define LIFE_OBJECTS_H

#include "rules/census/cells.h"
#include "rules/engine/run.h"

// One generation of a type. Its points count from the first counter of its type's phase 0.
typedef struct {
    size_t first; // of its cells in the table's
    size_t count;
    Range bounds;
    uint32_t type;
} Phase;

typedef struct {
    uint32_t period;
    Point moved;            // in each period
    Range sweep;            // of all its phases
    uint32_t most_counters; // that any phase has
    uint32_t first_phase;
    uint32_t row; // for the census that counts it: its row there, from 1; or 0
} ObjectType;

// One of a type, somewhere on the plane at some moment.
typedef struct {
    uint32_t type;
    uint32_t phase;
    Point origin; // where the points of the phase count from
} Object;

typedef ARRAY_OF(Object) Objects;

// Start it with the tracer's law alone.
typedef struct {
    Tracer tracer;
    ARRAY_OF(ObjectType) types;
    ARRAY_OF(Phase) phases;
    Cells cells;
    Index index; // of the phases, by their shape
    Cells steps[2];
} ObjectTable;

void object_table_free(ObjectTable *table);

// Whether these counters, of which there must be some, are a phase of a known type.
bool object_table_find(const ObjectTable *table, const Cells *cells, Object *object);

// Whether the counters are, alone, themselves again within `longest` generations. If so, their type
// is known from now on.
bool object_table_learn(ObjectTable *table, const Cells *cells, uint32_t longest, Work *work,
                        Object *object);

static inline const Phase *phase_of(const ObjectTable *table, Object object) {
    return &table->phases.items[table->types.items[object.type].first_phase + object.phase];
}

static inline const Cell *phase_cells(const ObjectTable *table, const Phase *phase) {
    return table->cells.items + phase->first;
}

static inline bool type_moves(const ObjectType *type) {
    return type->moved.row != 0 || type->moved.column != 0;
}

// The second's velocity less the first's, times both their periods.
static inline Point relative_velocity(const ObjectType *a, const ObjectType *b) {
    return (Point){b->moved.row * a->period - a->moved.row * b->period,
                   b->moved.column * a->period - a->moved.column * b->period};
}

static inline bool same_velocity(const ObjectType *a, const ObjectType *b) {
    return point_equals(relative_velocity(a, b), (Point){0, 0});
}

// Returns the object `generations` later, or earlier if negative.
Object object_after(const ObjectTable *table, Object object, int64_t generations);

// Adds the object's counters to the end of a list. Returns false when memory runs out.
bool object_add_cells(const ObjectTable *table, Object object, Cells *cells);

// Whether a list has all the counters of the object.
bool object_is_among(const ObjectTable *table, Object object, const Cells *cells);

// Counts the counters that the objects have so many generations later.
uint64_t objects_population(const ObjectTable *table, const Objects *objects, int64_t generations);

// Whether they do not all have one velocity.
bool objects_scatter(const ObjectTable *table, const Objects *objects);

// The least common multiple of their periods, or UINT64_MAX.
uint64_t objects_common_period(const ObjectTable *table, const Objects *objects);

// Gives the ending of a game whose first settled generation is `first`, with these objects in any
// of their phases. It is ENDING_NONE if that lies past the limit on generations.
Ending objects_ending(ObjectTable *table, const Objects *objects, uint64_t first, Work *work);

#endif
