// Each object moves in a straight line, so whether two will ever come near is geometry, however far
// off that is. There are three sieves, each finer than the last.
//
//   1. An object's "hull" is a box that holds all that it can affect, if the box moves at its
//      velocity. For each two velocities, the hulls are cast across and along the relative motion,
//      and pairs whose images overlap are found by halving the plane, not by trying all.
//   2. For each such pair, the "approach" is the generations in which their hulls overlap.
//   3. In each of those, the squares that both can affect are stepped by the tracer.
//
// The first two work in floating point with a margin, and only ever let too much through. The last
// is exact.
#include "rules/census/collide.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#define NEVER INT64_MAX
#define ROUNDING 0x1p-48

// How far an object reaches along two axes.
typedef struct Extent {
    double least[2];
    double most[2];
    uint32_t object;
} Extent;

// Two objects, and the generations outside which they are far apart. Each pair is listed both ways.
typedef struct Approach {
    uint32_t object;
    uint32_t other;
    int64_t from;
    int64_t to; // NEVER if they keep pace
} Approach;

typedef struct {
    Collisions *room;
    ObjectTable *table;
    const Object *objects;
    Work *work;
} CollisionSearch;

static const ObjectType *type_of(const CollisionSearch *search, uint32_t object) {
    return &search->table->types.items[search->objects[object].type];
}

static bool spend(const CollisionSearch *search, size_t counters) {
    return spend_on_counters(search->work, counters);
}

static double margin_for(int64_t moved, int64_t place) {
    return (double)(1 + imaxabs(moved)) + (double)imaxabs(place) * ROUNDING;
}

// Counts a place from the first object, or from as near it as leaves room for the difference.
// Doubles are coarse far from 0.
static Point from_first(const CollisionSearch *search, Point place) {
    const int64_t limit = PLANE_LIMIT - INT32_MAX;
    const Point first = search->objects->origin;
    return point_minus(
        place, (Point){MIN(MAX(first.row, -limit), limit), MIN(MAX(first.column, -limit), limit)});
}

// Makes an object's hull, in rows and columns.
static Extent hull_of(const CollisionSearch *search, uint32_t object) {
    const ObjectType *type = type_of(search, object);
    const Range sweep =
        range_moved(type->sweep, from_first(search, search->objects[object].origin));
    const double margins[] = {margin_for(type->moved.row, sweep.first.row),
                              margin_for(type->moved.column, sweep.first.column)};
    return (Extent){{(double)sweep.first.row - margins[0], (double)sweep.first.column - margins[1]},
                    {(double)sweep.last.row + margins[0], (double)sweep.last.column + margins[1]},
                    object};
}

static bool extents_meet(const Extent *a, const Extent *b) {
    return (a->least[0] <= b->most[0]) & (b->least[0] <= a->most[0]) & (a->least[1] <= b->most[1]) &
           (b->least[1] <= a->most[1]);
}

// ---- When two objects are near

static void add_approach(CollisionSearch *search, Approach approach) {
    const Approach reverse = {approach.other, approach.object, approach.from, approach.to};
    work_check(search->work, array_add(&search->room->approaches, approach) &&
                                 array_add(&search->room->approaches, reverse));
}

typedef struct {
    double from;
    double to;
} Times;

// When something that leaves 0 at this speed is between two places.
static Times times_between(double speed, double least, double most) {
    if (speed == 0)
        return (Times){0, least <= 0 && 0 <= most ? INFINITY : -INFINITY};
    return (Times){(speed > 0 ? least : most) / speed * (1 - ROUNDING),
                   (speed > 0 ? most : least) / speed * (1 + ROUNDING)};
}

// Adds the approach of two objects, if their hulls ever overlap.
static void time_approach(CollisionSearch *search, const Extent *first, const Extent *second) {
    const uint32_t a = first->object;
    const uint32_t b = second->object;
    const Point drift = relative_velocity(type_of(search, a), type_of(search, b));
    const double periods = (double)type_of(search, a)->period * type_of(search, b)->period;
    double from = 0;
    double to = INFINITY;
    for (unsigned axis = 0; axis < 2; axis++) {
        const Times near = times_between((double)(axis ? drift.column : drift.row) / periods,
                                         first->least[axis] - second->most[axis],
                                         first->most[axis] - second->least[axis]);
        from = MAX(from, near.from);
        to = MIN(to, near.to);
    }
    if (from <= to)
        add_approach(search,
                     (Approach){a, b, (int64_t)MIN(from, (double)FAR_FUTURE),
                                to == INFINITY ? NEVER : (int64_t)MIN(to, (double)FAR_FUTURE)});
}

// ---- Whose paths cross

static Extent bounds_of(const Extent *extents, size_t count, bool corners_only) {
    Extent bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}, 0};
    for (const Extent *extent = extents; extent < extents + count; extent++) {
        const double *most = corners_only ? extent->least : extent->most;
        for (unsigned axis = 0; axis < 2; axis++) {
            bounds.least[axis] = MIN(bounds.least[axis], extent->least[axis]);
            bounds.most[axis] = MAX(bounds.most[axis], most[axis]);
        }
    }
    return bounds;
}

static void swap_extents(Extent *a, Extent *b) {
    const Extent spare = *a;
    *a = *b;
    *b = spare;
}

// Puts first those that meet the region, and counts them.
static size_t gather_meeting(Extent *extents, size_t count, Extent region) {
    size_t gathered = 0;
    for (size_t i = 0; i < count; i++)
        if (extents_meet(&extents[i], &region))
            swap_extents(&extents[gathered++], &extents[i]);
    return gathered;
}

// Puts first those on one side of their middle, and counts them.
static size_t halve(Extent *extents, size_t count) {
    const Extent bounds = bounds_of(extents, count, true);
    const bool axis = bounds.most[1] - bounds.least[1] > bounds.most[0] - bounds.least[0];
    Extent side = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}, 0};
    side.most[axis] = (bounds.least[axis] + bounds.most[axis]) / 2;
    return gather_meeting(extents, count, side);
}

// Lists of up to FEW extents are tried pair by pair. TESTS_A_UNIT such tests are a unit of effort.
enum { FEW = 32, TESTS_A_UNIT = 16 };

// Times the approach of one object to each of some others whose extent meets its own.
static void pair_with(CollisionSearch *search, const Extent *one, const Extent *others,
                      size_t count) {
    const Extent *hulls = search->room->extents.items;
    for (const Extent *other = others; other < others + count; other++)
        if (extents_meet(one, other))
            time_approach(search, &hulls[one->object], &hulls[other->object]);
}

// Times the approach of every pair whose extents meet. The longer list is cut in two, and each half
// is tried with only those of the other that reach it.
// NOLINTNEXTLINE(misc-no-recursion): a list's range is halved each time
static void pair_up(CollisionSearch *search, Extent *a, size_t a_count, Extent *b, size_t b_count) {
    if (a_count < b_count) {
        pair_up(search, b, b_count, a, a_count);
        return;
    }
    const size_t half = a_count > FEW && b_count > 0 ? halve(a, a_count) : a_count;
    if (half < a_count && spend(search, a_count / TESTS_A_UNIT)) {
        pair_up(search, a, half, b, gather_meeting(b, b_count, bounds_of(a, half, false)));
        a += half;
        a_count -= half;
        pair_up(search, a, a_count, b, gather_meeting(b, b_count, bounds_of(a, a_count, false)));
        return;
    }
    for (const Extent *one = b; one < b + b_count && spend(search, a_count / TESTS_A_UNIT); one++)
        pair_with(search, one, a, a_count);
}

// The same for the pairs of one list: those within each half, and those where the halves meet.
// NOLINTNEXTLINE(misc-no-recursion): the list's range is halved each time
static void pair_within(CollisionSearch *search, Extent *a, size_t count) {
    const size_t half = count > FEW ? halve(a, count) : count;
    if (half < count && spend(search, count / TESTS_A_UNIT)) {
        Extent *const b = a + half;
        pair_within(search, a, half);
        pair_within(search, b, count - half);
        const size_t a_count = gather_meeting(a, half, bounds_of(b, count - half, false));
        pair_up(search, a, a_count, b,
                gather_meeting(b, count - half, bounds_of(a, a_count, false)));
        return;
    }
    for (size_t i = 1; i < count && spend(search, i / TESTS_A_UNIT); i++)
        pair_with(search, &a[i], a, i);
}

// Casts hulls on new axes: across the drift, and along it. Those that are drifting reach all the
// way along.
static void cast(Extent *extents, const Extent *hulls, size_t count, Point drift, bool drifting) {
    const double axes[2][2] = {{(double)drift.column, (double)-drift.row},
                               {(double)drift.row, (double)drift.column}};
    for (size_t i = 0; i < count; i++) {
        Extent extent = {.object = hulls[i].object};
        UNROLLED
        for (unsigned axis = 0; axis < 2; axis++) {
            UNROLLED
            for (unsigned old = 0; old < 2; old++) {
                const double ends[] = {hulls[i].least[old] * axes[axis][old],
                                       hulls[i].most[old] * axes[axis][old]};
                extent.least[axis] += MIN(ends[0], ends[1]);
                extent.most[axis] += MAX(ends[0], ends[1]);
            }
        }
        extent.most[1] = drifting ? INFINITY : extent.most[1];
        extents[i] = extent;
    }
}

// Puts together the hulls of one class, which is the objects of one velocity. Returns the end of
// the class that starts at `first`.
static size_t gather_class(const CollisionSearch *search, Extent *hulls, size_t first,
                           size_t count) {
    const ObjectType *type = type_of(search, hulls[first].object);
    size_t end = first + 1;
    for (size_t i = end; i < count; i++)
        if (same_velocity(type, type_of(search, hulls[i].object)))
            swap_extents(&hulls[end++], &hulls[i]);
    return end;
}

// Lists the pairs whose paths may cross. `in_order` must hold 4 * count extents; three quarters of
// it is scratch.
static void find_approaches(CollisionSearch *search, Extent *in_order, size_t count) {
    Extent *const hulls = memcpy(in_order + count, in_order, count * sizeof *hulls);
    Extent *const a = hulls + count;
    Extent *const b = a + count;
    for (size_t first = 0, end; first < count && spend(search, 1); first = end) {
        end = gather_class(search, hulls, first, count);
        const size_t size = end - first;
        pair_within(search, hulls + first, size);
        for (size_t other = end, other_end; other < count; other = other_end) {
            other_end = gather_class(search, hulls, other, count);
            const Point drift = relative_velocity(type_of(search, hulls[first].object),
                                                  type_of(search, hulls[other].object));
            cast(a, hulls + first, size, drift, false);
            cast(b, hulls + other, other_end - other, drift, true);
            pair_up(search, a, size, b, other_end - other);
        }
    }
}

// ---- What happens when they are near

// The approaches of one object.
typedef struct {
    const Approach *first;
    const Approach *end;
} Neighbours;

static int compare_approaches(const void *a, const void *b) {
    const uint32_t first = ((const Approach *)a)->object;
    const uint32_t second = ((const Approach *)b)->object;
    return (first > second) - (first < second);
}

static const Approach *approaches_from(const Collisions *room, uint32_t object) {
    size_t low = 0;
    for (size_t high = room->approaches.count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (room->approaches.items[middle].object < object)
            low = middle + 1;
        else
            high = middle;
    }
    return room->approaches.items + low;
}

static Neighbours neighbours_of(const Collisions *room, uint32_t object) {
    return (Neighbours){approaches_from(room, object), approaches_from(room, object + 1)};
}

// The squares that an object can affect.
static Range reach_of(const ObjectTable *table, Object object) {
    return range_grown(range_moved(phase_of(table, object)->bounds, object.origin), 1);
}

// Adds the object's counters that can affect the zone. Returns whether there are any.
static bool add_near(CollisionSearch *search, uint32_t number, int64_t time, Range zone) {
    const Object object = object_after(search->table, search->objects[number], time);
    if (range_is_empty(range_within(zone, reach_of(search->table, object))))
        return false;
    Cells *near = &search->room->near;
    const size_t before = near->count;
    const Range range = range_moved(range_grown(zone, 1), point_times(object.origin, -1));
    const Phase *phase = phase_of(search->table, object);
    const Cell *const cells = phase_cells(search->table, phase);
    for (const Cell *cell = cells_from(cells, phase->count, range.first);
         cell < cells + phase->count && cell->at.row <= range.last.row; cell++)
        if (range_holds(range, (Range){cell->at, cell->at}))
            work_check(search->work, cells_add(near, (Cell){point_plus(cell->at, object.origin),
                                                            number, cell->state}));
    return near->count > before;
}

// Whether anything is amiss at this time, on the squares that both can affect. Three objects may do
// what no two of them would, so the other neighbours take part.
static bool interact_at(CollisionSearch *search, Approach pair, Neighbours neighbours,
                        int64_t time) {
    Collisions *room = search->room;
    ObjectTable *table = search->table;
    const Range zone =
        range_within(reach_of(table, object_after(table, search->objects[pair.object], time)),
                     reach_of(table, object_after(table, search->objects[pair.other], time)));
    room->near.count = 0;
    if (range_is_empty(zone) || !add_near(search, pair.object, time, zone) ||
        !add_near(search, pair.other, time, zone))
        return false;
    for (const Approach *third = neighbours.first; third < neighbours.end; third++)
        if (third->other != pair.other)
            add_near(search, third->other, time, zone);
    spend_on_counters(search->work, room->near.count + (size_t)(neighbours.end - neighbours.first));
    cells_sort(&room->near);
    for (size_t i = 1; i < room->near.count; i++)
        if (point_equals(room->near.items[i - 1].at, room->near.items[i].at))
            return true;
    work_check(search->work, tracer_step(&table->tracer, &room->near, &room->next));
    for (size_t i = 0; i < table->tracer.interactions.count; i++)
        if (range_holds(zone, (Range){table->tracer.interactions.items[i].at,
                                      table->tracer.interactions.items[i].at}))
            return true;
    return false;
}

static bool is_near_both(const CollisionSearch *search, Approach pair, const Approach *third) {
    const Extent *hulls = search->room->extents.items;
    return third->other != pair.other && third->to == NEVER &&
           extents_meet(&hulls[third->other], &hulls[pair.other]);
}

// Makes a key for a pair that keeps pace, from their phases and their distance. It is 0 if those
// are too large.
static uint64_t key_of(const CollisionSearch *search, Approach pair) {
    enum { PHASE_BITS = 24, OFFSET_BITS = 8, HALF = 1 << (OFFSET_BITS - 1) };
    const Object a = search->objects[pair.object];
    const Object b = search->objects[pair.other];
    const Point offset = point_plus(point_minus(b.origin, a.origin), (Point){HALF, HALF});
    const uint64_t place = (uint64_t)offset.row << OFFSET_BITS | (uint64_t)offset.column;
    if (((uint64_t)offset.row | (uint64_t)offset.column) >> OFFSET_BITS ||
        search->table->phases.count >> PHASE_BITS)
        return 0;
    return (place << PHASE_BITS |
            (uint64_t)(phase_of(search->table, a) - search->table->phases.items))
               << PHASE_BITS |
           (uint64_t)(phase_of(search->table, b) - search->table->phases.items);
}

// The first generation of an interaction, if that is before `when`; else `when`.
static int64_t first_interaction_of(CollisionSearch *search, Approach pair, Neighbours neighbours,
                                    int64_t when) {
    for (int64_t time = pair.from; time <= pair.to && time < when && spend(search, 1); time++)
        if (time == FAR_FUTURE || interact_at(search, pair, neighbours, time))
            return time;
    return when;
}

// The same for a pair that keeps pace. That repeats when both, and any that are near both, have all
// come round. A third that only passes by is seen to in its own pairs.
static int64_t first_interaction_in_step(CollisionSearch *search, Approach pair,
                                         Neighbours neighbours, int64_t when) {
    uint64_t period =
        common_multiple(type_of(search, pair.object)->period, type_of(search, pair.other)->period);
    uint64_t key = key_of(search, pair);
    for (const Approach *third = neighbours.first; third < neighbours.end; third++) {
        if (is_near_both(search, pair, third)) {
            period = common_multiple(period, type_of(search, third->other)->period);
            key = 0;
        }
        key = third->to == NEVER ? key : 0;
    }
    uint64_t *const harmless = &search->room->harmless[bits_mix(key) % HARMLESS_PAIRS];
    if (key && *harmless == key)
        return when;
    pair.to = (int64_t)MIN(period - 1, (uint64_t)FAR_FUTURE);
    when = first_interaction_of(search, pair, neighbours, when);
    if (when == NEVER && spend(search, 0))
        *harmless = key;
    return when;
}

// Finds the first generation in which any pair interacts, or NEVER. Each pair is looked at once,
// from the side that has fewer neighbours.
static int64_t first_interaction(CollisionSearch *search) {
    const Collisions *room = search->room;
    int64_t when = NEVER;
    for (size_t i = 0; i < room->approaches.count; i++) {
        const Approach pair = room->approaches.items[i];
        const Neighbours neighbours = neighbours_of(room, pair.object);
        const Neighbours theirs = neighbours_of(room, pair.other);
        const ptrdiff_t excess = (neighbours.end - neighbours.first) - (theirs.end - theirs.first);
        if (excess < 0 || (excess == 0 && pair.object < pair.other))
            when = (pair.to == NEVER ? first_interaction_in_step
                                     : first_interaction_of)(search, pair, neighbours, when);
    }
    return when;
}

bool find_collision(Collisions *collisions, ObjectTable *table, const Objects *objects, Work *work,
                    int64_t *when) {
    CollisionSearch search = {collisions, table, objects->items, work};
    if (!work_check(work, array_reserve(&collisions->extents, 4 * objects->count)))
        return false;
    collisions->approaches.count = 0;
    for (uint32_t i = 0; i < objects->count; i++)
        collisions->extents.items[i] = hull_of(&search, i);
    find_approaches(&search, collisions->extents.items, objects->count);
    if (collisions->approaches.count > 0)
        qsort(collisions->approaches.items, collisions->approaches.count, sizeof(Approach),
              compare_approaches);
    *when = first_interaction(&search);
    return work_goes_on(work) && *when != NEVER;
}

void collisions_free(Collisions *collisions) {
    array_free(&collisions->extents);
    array_free(&collisions->approaches);
    cells_free(&collisions->near);
    cells_free(&collisions->next);
}
