#include "rules/census/zoo.h"

bool objects_add(Objects *objects, Object object) {
    Object *items =
        array_grow(objects->items, &objects->capacity, objects->count + 1, sizeof object);
    if (!items)
        return false;
    objects->items = items;
    items[objects->count++] = object;
    return true;
}

void zoo_free(Zoo *zoo) {
    tracer_free(&zoo->tracer);
    memory_free(zoo->kinds);
    memory_free(zoo->phases);
    cells_free(&zoo->cells);
    index_free(&zoo->index);
    cells_free(&zoo->steps[0]);
    cells_free(&zoo->steps[1]);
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

bool zoo_find(const Zoo *zoo, const Cells *cells, Object *object) {
    Probe probe = {.hash = hash_of_shape(cells->items, cells->count)};
    while (index_next(&zoo->index, &probe)) {
        const Phase *phase = &zoo->phases[probe.item];
        const Cell *known = phase_cells(zoo, phase);
        if (phase->count == cells->count && cells_alike(known, cells->items, cells->count)) {
            *object = (Object){phase->kind, probe.item - zoo->kinds[phase->kind].first_phase,
                               point_minus(cells->items->at, known->at)};
            return true;
        }
    }
    return false;
}

// ---- Learning

static bool add_phase(Zoo *zoo, const Cells *cells) {
    Phase *phases =
        array_grow(zoo->phases, &zoo->phase_capacity, zoo->phase_count + 1, sizeof *phases);
    zoo->phases = phases ? phases : zoo->phases;
    if (!phases || !cells_reserve(&zoo->cells, cells->count))
        return false;
    phases[zoo->phase_count++] =
        (Phase){zoo->cells.count, cells->count, cells_bounds(cells->items, cells->count),
                (uint32_t)zoo->kind_count};
    memcpy(zoo->cells.items + zoo->cells.count, cells->items, cells->count * sizeof(Cell));
    zoo->cells.count += cells->count;
    return true;
}

static bool add_kind(Zoo *zoo, Kind kind) {
    Kind *kinds = array_grow(zoo->kinds, &zoo->kind_capacity, zoo->kind_count + 1, sizeof kind);
    if (!kinds)
        return false;
    zoo->kinds = kinds;
    kinds[zoo->kind_count++] = kind;
    for (uint32_t i = kind.first_phase; i < zoo->phase_count; i++) {
        const Phase *phase = &zoo->phases[i];
        if (!index_add(&zoo->index, hash_of_shape(phase_cells(zoo, phase), phase->count), i))
            return false;
    }
    return true;
}

// Plays the counters alone, and adds each generation as a phase until they are back.
static Verdict play_alone(Zoo *zoo, const Cells *cells, uint32_t longest, Budget *budget,
                          Kind *kind) {
    Cells *now = &zoo->steps[0];
    now->count = 0;
    for (const Cell *cell = cells->items; cell < cells->items + cells->count; cell++)
        if (!cells_add(now, (Cell){point_minus(cell->at, cells->items->at), 0, cell->state}))
            return VERDICT_NO_MEMORY;
    while (kind->period < longest && now->count > 0) {
        Cells *next = &zoo->steps[++kind->period % 2];
        if (!budget_spend(budget, now->count))
            return VERDICT_UNKNOWN;
        if (!add_phase(zoo, now) || !tracer_step(&zoo->tracer, now, next))
            return VERDICT_NO_MEMORY;
        kind->sweep = range_union(kind->sweep, zoo->phases[zoo->phase_count - 1].bounds);
        now = next;
        if (now->count == cells->count && cells_alike(now->items, cells->items, now->count)) {
            kind->moved = now->items->at;
            return VERDICT_YES;
        }
    }
    return VERDICT_NO;
}

Verdict zoo_learn(Zoo *zoo, const Cells *cells, uint32_t longest, Budget *budget, Object *object) {
    if (zoo_find(zoo, cells, object))
        return zoo->kinds[object->kind].period <= longest ? VERDICT_YES : VERDICT_NO;
    Kind kind = {.first_phase = (uint32_t)zoo->phase_count};
    const size_t cell_count = zoo->cells.count;
    const Verdict verdict = play_alone(zoo, cells, longest, budget, &kind);
    *object = (Object){(uint32_t)zoo->kind_count, 0, cells->items->at};
    if (verdict == VERDICT_YES)
        return add_kind(zoo, kind) ? VERDICT_YES : VERDICT_NO_MEMORY;
    zoo->phase_count = kind.first_phase;
    zoo->cells.count = cell_count;
    return verdict;
}

// Most periods spare the division.
Object object_after(const Zoo *zoo, Object object, int64_t generations) {
    const Kind *kind = &zoo->kinds[object.kind];
    const int64_t time = object.phase + generations;
    const int64_t periods = is_power_of_two(kind->period)
                                ? shifted_down(time, bits_lowest(kind->period))
                                : time / kind->period - (time % kind->period < 0);
    return (Object){object.kind, (uint32_t)(time - periods * kind->period),
                    point_plus(object.origin, point_times(kind->moved, periods))};
}

uint64_t objects_population(const Zoo *zoo, const Objects *objects, int64_t generations) {
    uint64_t population = 0;
    for (size_t i = 0; i < objects->count; i++)
        population += phase_of(zoo, object_after(zoo, objects->items[i], generations))->count;
    return population;
}
