#include "rules/census/objects.h"

#include <assert.h>

#include "rules/engine/repeat.h"

void object_table_free(ObjectTable *table) {
    tracer_free(&table->tracer);
    array_free(&table->types);
    array_free(&table->phases);
    cells_free(&table->cells);
    index_free(&table->index);
    cells_free(&table->steps[0]);
    cells_free(&table->steps[1]);
}

static uint32_t hash_of_shape(const Cell *cells, size_t count) {
    uint64_t hash = 0;
    for (size_t i = 0; i < count; i++) {
        const Point at = point_minus(cells[i].at, cells->at);
        hash = hash * GOLDEN_RATIO + ((uint64_t)at.row << 32) + ((uint64_t)at.column << 8) +
               cells[i].state;
    }
    return (uint32_t)bits_mix(hash);
}

bool object_table_find(const ObjectTable *table, const Cells *cells, Object *object) {
    Probe probe = {.hash = hash_of_shape(cells->items, cells->count)};
    while (index_next(&table->index, &probe)) {
        const Phase *phase = &table->phases.items[probe.item];
        const Cell *known = phase_cells(table, phase);
        if (phase->count == cells->count && cells_alike(known, cells->items, cells->count)) {
            *object =
                (Object){phase->type, probe.item - table->types.items[phase->type].first_phase,
                         point_minus(cells->items->at, known->at)};
            return true;
        }
    }
    return false;
}

// ---- Learning

static bool add_phase(ObjectTable *table, const Cells *cells) {
    const Phase phase = {table->cells.count, cells->count, cells_bounds(cells->items, cells->count),
                         (uint32_t)table->types.count};
    if (!array_add(&table->phases, phase) || !array_reserve(&table->cells, cells->count))
        return false;
    memcpy(table->cells.items + table->cells.count, cells->items, cells->count * sizeof(Cell));
    table->cells.count += cells->count;
    return true;
}

// Adds a type whose phases are the last ones, and enters those in the index.
static bool add_type(ObjectTable *table, ObjectType type) {
    bool added = array_add(&table->types, type);
    for (uint32_t i = type.first_phase; added && i < table->phases.count; i++) {
        const Phase *phase = &table->phases.items[i];
        added = index_add(&table->index, hash_of_shape(phase_cells(table, phase), phase->count), i);
    }
    return added;
}

// Plays the counters alone, and adds each generation as a phase. Returns whether they came back.
static bool play_alone(ObjectTable *table, const Cells *cells, uint32_t longest, Work *work,
                       ObjectType *type) {
    Cells *now = &table->steps[0];
    if (!work_check(work, cells_copy(now, cells)))
        return false;
    for (Cell *cell = now->items; cell < now->items + now->count; cell++)
        *cell = (Cell){point_minus(cell->at, cells->items->at), 0, cell->state};
    while (type->period < longest && now->count > 0 && spend_on_counters(work, now->count)) {
        Cells *next = &table->steps[++type->period % 2];
        if (!work_check(work, add_phase(table, now) && tracer_step(&table->tracer, now, next)))
            return false;
        type->sweep = range_union(type->sweep, table->phases.items[table->phases.count - 1].bounds);
        type->most_counters = MAX(type->most_counters, (uint32_t)now->count);
        now = next;
        if (now->count == cells->count && cells_alike(now->items, cells->items, now->count)) {
            type->moved = now->items->at;
            return true;
        }
    }
    return false;
}

bool object_table_learn(ObjectTable *table, const Cells *cells, uint32_t longest, Work *work,
                        Object *object) {
    assert(cells->count > 0);
    if (object_table_find(table, cells, object))
        return table->types.items[object->type].period <= longest;
    ObjectType type = {.first_phase = (uint32_t)table->phases.count};
    const size_t cell_count = table->cells.count;
    *object = (Object){(uint32_t)table->types.count, 0, cells->items->at};
    if (play_alone(table, cells, longest, work, &type))
        return work_check(work, add_type(table, type));
    table->phases.count = type.first_phase;
    table->cells.count = cell_count;
    return false;
}

// ---- One object

// Returns the object `generations` later, or earlier if negative. A period that is a power of two
// shifts instead of dividing.
Object object_after(const ObjectTable *table, Object object, int64_t generations) {
    const ObjectType *type = &table->types.items[object.type];
    const int64_t time = object.phase + generations;
    const int64_t periods = is_power_of_two(type->period)
                                ? shifted_down(time, bits_lowest(type->period))
                                : time / type->period - (time % type->period < 0);
    return (Object){object.type, (uint32_t)(time - periods * type->period),
                    point_plus(object.origin, point_times(type->moved, periods))};
}

bool object_add_cells(const ObjectTable *table, Object object, Cells *cells) {
    const Phase *phase = phase_of(table, object);
    const Cell *own = phase_cells(table, phase);
    for (size_t i = 0; i < phase->count; i++)
        if (!cells_add(cells, (Cell){point_plus(own[i].at, object.origin), .state = own[i].state}))
            return false;
    return true;
}

bool object_is_among(const ObjectTable *table, Object object, const Cells *cells) {
    const Phase *phase = phase_of(table, object);
    const Cell *own = phase_cells(table, phase);
    for (size_t i = 0; i < phase->count; i++)
        if (!cells_find(cells, point_plus(own[i].at, object.origin), own[i].state))
            return false;
    return true;
}

// ---- Objects that leave one another alone

static const ObjectType *type_at(const ObjectTable *table, const Objects *objects, size_t i) {
    return &table->types.items[objects->items[i].type];
}

uint64_t objects_population(const ObjectTable *table, const Objects *objects, int64_t generations) {
    uint64_t population = 0;
    for (size_t i = 0; i < objects->count; i++)
        population += phase_of(table, object_after(table, objects->items[i], generations))->count;
    return population;
}

bool objects_scatter(const ObjectTable *table, const Objects *objects) {
    for (size_t i = 1; i < objects->count; i++)
        if (!same_velocity(type_at(table, objects, 0), type_at(table, objects, i)))
            return true;
    return false;
}

uint64_t objects_common_period(const ObjectTable *table, const Objects *objects) {
    uint64_t period = 1;
    for (size_t i = 0; i < objects->count; i++)
        period = common_multiple(period, type_at(table, objects, i)->period);
    return period;
}

// Objects of one velocity, and all their counters.
typedef struct {
    const ObjectTable *table;
    const Objects *objects;
    const Cells *cells;
} Formation;

// How far they go in so many generations, rounded towards 0.
static Point distance_in(const Formation *formation, uint64_t generations) {
    const ObjectType *type = type_at(formation->table, formation->objects, 0);
    const int64_t rest = (int64_t)(generations % type->period);
    return point_plus(
        point_times(type->moved, (int64_t)(generations / type->period)),
        (Point){type->moved.row * rest / type->period, type->moved.column * rest / type->period});
}

// Whether they are together as they were, after a period. That may be so before each has come
// round, if they take one another's places.
static bool formation_repeats(void *context, uint64_t period) {
    const Formation *formation = context;
    const Objects *objects = formation->objects;
    const Point distance = distance_in(formation, period);
    for (size_t i = 0; i < objects->count; i++) {
        Object later = object_after(formation->table, objects->items[i], (int64_t)period);
        later.origin = point_minus(later.origin, distance);
        if (!object_is_among(formation->table, later, formation->cells))
            return false;
    }
    return objects_population(formation->table, objects, (int64_t)period) ==
           formation->cells->count;
}

Ending objects_ending(ObjectTable *table, const Objects *objects, uint64_t first, Work *work) {
    if (objects->count == 0)
        return (Ending){ENDING_EXTINCT, .generation = first};
    if (objects_scatter(table, objects)) {
        uint64_t leaving = 0;
        for (size_t i = 0; i < objects->count; i++)
            leaving += type_moves(type_at(table, objects, i));
        return (Ending){ENDING_SETTLED, first, .staying = objects->count - leaving,
                        .leaving = leaving};
    }
    uint64_t period = objects_common_period(table, objects);
    Formation formation = {table, objects, &table->steps[0]};
    table->steps[0].count = 0;
    for (size_t i = 0; i < objects->count && work_goes_on(work); i++)
        work_check(work, object_add_cells(table, objects->items[i], &table->steps[0]));
    if (period > PLANE_LIMIT || !work_goes_on(work))
        return (Ending){.kind = ENDING_NONE};
    cells_sort(&table->steps[0]);
    period = least_period(period, formation_repeats, &formation);
    return (Ending){type_moves(type_at(table, objects, 0)) ? ENDING_SPACESHIP : ENDING_STABLE,
                    first + period, period, .moved = distance_in(&formation, period)};
}
