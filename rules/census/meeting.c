// Three sieves, each finer than the last: the pairs whose paths cross, the generations in which
// they are near, and the squares that both can affect then. The first two work in floating point
// with a margin, and only ever let too much through. The last is exact.
#include "rules/census/meeting.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#define NEVER INT64_MAX
#define FAR_FUTURE (INT64_C(1) << 61)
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
    Meetings *room;
    Zoo *zoo;
    const Object *objects;
    Budget *budget;
    bool one_class; // whether the extents in hand are two copies of the same
    bool failed;    // for want of memory
} Search;

static const Kind *kind_of(const Search *search, uint32_t object) {
    return &search->zoo->kinds[search->objects[object].kind];
}

static bool goes_on(const Search *search, size_t work) {
    return !search->failed && budget_spend(search->budget, work);
}

static double margin_for(int64_t moved, int64_t place) {
    return (double)(1 + imaxabs(moved)) + (double)imaxabs(place) * ROUNDING;
}

// Doubles are coarse far from 0, so places count from the first object, or from as near it as
// leaves room for their differences.
static Point from_first(const Search *search, Point place) {
    const int64_t limit = PLANE_LIMIT - INT32_MAX;
    const Point first = search->objects->origin;
    return point_minus(
        place, (Point){MIN(MAX(first.row, -limit), limit), MIN(MAX(first.column, -limit), limit)});
}

// In rows and columns. Moved on at the object's velocity, it holds every square that the object can
// affect, in every generation.
static Extent hull_of(const Search *search, uint32_t object) {
    const Kind *kind = kind_of(search, object);
    const Range sweep =
        range_moved(kind->sweep, from_first(search, search->objects[object].origin));
    const double margins[] = {margin_for(kind->moved.row, sweep.first.row),
                              margin_for(kind->moved.column, sweep.first.column)};
    return (Extent){{(double)sweep.first.row - margins[0], (double)sweep.first.column - margins[1]},
                    {(double)sweep.last.row + margins[0], (double)sweep.last.column + margins[1]},
                    object};
}

static bool extents_meet(const Extent *a, const Extent *b) {
    return (a->least[0] <= b->most[0]) & (b->least[0] <= a->most[0]) & (a->least[1] <= b->most[1]) &
           (b->least[1] <= a->most[1]);
}

// ---- When two objects are near

static void add_approach(Search *search, Approach approach) {
    Meetings *room = search->room;
    Approach *all = array_grow(room->approaches, &room->approach_capacity, room->approach_count + 2,
                               sizeof approach);
    search->failed |= !all;
    if (!all)
        return;
    room->approaches = all;
    all[room->approach_count++] = approach;
    all[room->approach_count++] =
        (Approach){approach.other, approach.object, approach.from, approach.to};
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

static void time_approach(Search *search, const Extent *first, const Extent *second) {
    const uint32_t a = first->object;
    const uint32_t b = second->object;
    const Point drift = kinds_drift(kind_of(search, a), kind_of(search, b));
    const double periods = (double)kind_of(search, a)->period * kind_of(search, b)->period;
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

// Two copies of one class give each pair twice. The copies are told apart by where they lie, since
// `pair_up` changes them over.
static bool is_double(const Search *search, const Extent *a, const Extent *b) {
    return search->one_class && MIN(a, b)->object >= MAX(a, b)->object;
}

// Times the approach of every pair whose extents meet. The longer list is cut in two, and each half
// is tried with only those of the other that reach it.
// NOLINTNEXTLINE(misc-no-recursion): a list's range is halved each time
static void pair_up(Search *search, Extent *a, size_t a_count, Extent *b, size_t b_count) {
    enum { FEW = 32, TESTS_A_UNIT = 16 };
    const Extent *hulls = search->room->extents;
    if (a_count < b_count) {
        pair_up(search, b, b_count, a, a_count);
        return;
    }
    const size_t half = a_count > FEW && b_count > 0 ? halve(a, a_count) : a_count;
    if (half < a_count && goes_on(search, a_count / TESTS_A_UNIT)) {
        pair_up(search, a, half, b, gather_meeting(b, b_count, bounds_of(a, half, false)));
        a += half;
        a_count -= half;
        pair_up(search, a, a_count, b, gather_meeting(b, b_count, bounds_of(a, a_count, false)));
        return;
    }
    for (const Extent *one = b; one < b + b_count && goes_on(search, a_count / TESTS_A_UNIT); one++)
        for (const Extent *other = a; other < a + a_count; other++)
            if (extents_meet(one, other) && !is_double(search, one, other))
                time_approach(search, &hulls[one->object], &hulls[other->object]);
}

// Casts hulls on new axes: across the drift, and along it.
static void cast(Extent *extents, const Extent *hulls, size_t count, Point drift, bool drifting) {
    const double axes[2][2] = {{(double)drift.column, (double)-drift.row},
                               {(double)drift.row, (double)drift.column}};
    for (size_t i = 0; i < count; i++) {
        extents[i] = (Extent){.object = hulls[i].object};
        for (unsigned axis = 0; axis < 2; axis++) {
            for (unsigned old = 0; old < 2; old++) {
                const double ends[] = {hulls[i].least[old] * axes[axis][old],
                                       hulls[i].most[old] * axes[axis][old]};
                extents[i].least[axis] += MIN(ends[0], ends[1]);
                extents[i].most[axis] += MAX(ends[0], ends[1]);
            }
        }
        if (drifting)
            extents[i].most[1] = INFINITY;
    }
}

// A class is the objects of one velocity. Returns the end of the one that starts at `first`.
static size_t gather_class(const Search *search, Extent *hulls, size_t first, size_t count) {
    const Kind *kind = kind_of(search, hulls[first].object);
    size_t end = first + 1;
    for (size_t i = end; i < count; i++)
        if (kinds_keep_pace(kind, kind_of(search, hulls[i].object)))
            swap_extents(&hulls[end++], &hulls[i]);
    return end;
}

// Three times as much room follows the hulls.
static void find_approaches(Search *search, Extent *in_order, size_t count) {
    Extent *const hulls = memcpy(in_order + count, in_order, count * sizeof *hulls);
    Extent *const a = hulls + count;
    Extent *const b = a + count;
    for (size_t first = 0, end; first < count && goes_on(search, 1); first = end) {
        end = gather_class(search, hulls, first, count);
        for (size_t other = first, other_end; other < count; other = other_end) {
            other_end = gather_class(search, hulls, other, count);
            search->one_class = other == first;
            const Point drift = search->one_class
                                    ? (Point){0, 1}
                                    : kinds_drift(kind_of(search, hulls[first].object),
                                                  kind_of(search, hulls[other].object));
            cast(a, hulls + first, end - first, drift, false);
            cast(b, hulls + other, other_end - other, drift, !search->one_class);
            pair_up(search, a, end - first, b, other_end - other);
        }
    }
}

// ---- What happens when they are near

// The approaches of one object.
typedef struct {
    const Approach *first;
    const Approach *end;
} Circle;

static int compare_approaches(const void *a, const void *b) {
    const uint32_t first = ((const Approach *)a)->object;
    const uint32_t second = ((const Approach *)b)->object;
    return (first > second) - (first < second);
}

static const Approach *approaches_from(const Meetings *room, uint32_t object) {
    size_t low = 0;
    for (size_t high = room->approach_count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (room->approaches[middle].object < object)
            low = middle + 1;
        else
            high = middle;
    }
    return room->approaches + low;
}

static Circle circle_of(const Meetings *room, uint32_t object) {
    return (Circle){approaches_from(room, object), approaches_from(room, object + 1)};
}

// The squares that an object can affect.
static Range reach_of(const Zoo *zoo, Object object) {
    return range_grown(range_moved(phase_of(zoo, object)->bounds, object.origin), 1);
}

// Adds the object's counters that can affect the zone. Returns whether there are any.
static bool add_near(Search *search, uint32_t number, int64_t time, Range zone) {
    const Object object = object_after(search->zoo, search->objects[number], time);
    if (range_is_empty(range_within(zone, reach_of(search->zoo, object))))
        return false;
    Cells *near = &search->room->near;
    const size_t before = near->count;
    const Range range = range_moved(range_grown(zone, 1), point_times(object.origin, -1));
    const Phase *phase = phase_of(search->zoo, object);
    const Cell *const cells = phase_cells(search->zoo, phase);
    for (const Cell *cell = cells_from(cells, phase->count, range.first);
         cell < cells + phase->count && cell->at.row <= range.last.row; cell++)
        if (range_holds(range, (Range){cell->at, cell->at}))
            search->failed |=
                !cells_add(near, (Cell){point_plus(cell->at, object.origin), number, cell->state});
    return near->count > before;
}

// Whether anything is amiss on the squares that both can affect. Three objects may do what no two
// of them would, so the rest of the circle takes part.
static bool clash_at(Search *search, Approach pair, Circle circle, int64_t time) {
    Meetings *room = search->room;
    Zoo *zoo = search->zoo;
    const Range zone =
        range_within(reach_of(zoo, object_after(zoo, search->objects[pair.object], time)),
                     reach_of(zoo, object_after(zoo, search->objects[pair.other], time)));
    room->near.count = 0;
    if (range_is_empty(zone) || !add_near(search, pair.object, time, zone) ||
        !add_near(search, pair.other, time, zone))
        return false;
    for (const Approach *third = circle.first; third < circle.end; third++)
        if (third->other != pair.other)
            add_near(search, third->other, time, zone);
    budget_spend(search->budget, room->near.count + (size_t)(circle.end - circle.first));
    cells_sort(&room->near);
    for (size_t i = 1; i < room->near.count; i++)
        if (point_equals(room->near.items[i - 1].at, room->near.items[i].at))
            return true;
    search->failed |= !tracer_step(&zoo->tracer, &room->near, &room->next);
    for (size_t i = 0; i < zoo->tracer.clash_count; i++)
        if (range_holds(zone, (Range){zoo->tracer.clashes[i].at, zoo->tracer.clashes[i].at}))
            return true;
    return false;
}

static bool is_near_both(const Search *search, Approach pair, const Approach *third) {
    const Extent *hulls = search->room->extents;
    return third->other != pair.other && third->to == NEVER &&
           extents_meet(&hulls[third->other], &hulls[pair.other]);
}

// Tells a pair that keeps pace from all others, if their phases and their distance are small enough
// numbers. Otherwise it is 0.
static uint64_t key_of(const Search *search, Approach pair) {
    enum { PHASE_BITS = 24, OFFSET_BITS = 8, HALF = 1 << (OFFSET_BITS - 1) };
    const Object a = search->objects[pair.object];
    const Object b = search->objects[pair.other];
    const Point offset = point_plus(point_minus(b.origin, a.origin), (Point){HALF, HALF});
    const uint64_t place = (uint64_t)offset.row << OFFSET_BITS | (uint64_t)offset.column;
    if (((uint64_t)offset.row | (uint64_t)offset.column) >> OFFSET_BITS ||
        search->zoo->phase_count >> PHASE_BITS)
        return 0;
    return (place << PHASE_BITS | (uint64_t)(phase_of(search->zoo, a) - search->zoo->phases))
               << PHASE_BITS |
           (uint64_t)(phase_of(search->zoo, b) - search->zoo->phases);
}

// The first generation of a clash, if that is before `when`; else `when`.
static int64_t clash_during(Search *search, Approach pair, Circle circle, int64_t when) {
    for (int64_t time = pair.from; time <= pair.to && time < when && goes_on(search, 1); time++)
        if (time == FAR_FUTURE || clash_at(search, pair, circle, time))
            return time;
    return when;
}

// Objects that keep pace repeat when they, and any that are near both, have all come round. A third
// that only passes by is seen to in its own pairs.
static int64_t clash_in_step(Search *search, Approach pair, Circle circle, int64_t when) {
    uint64_t period =
        common_multiple(kind_of(search, pair.object)->period, kind_of(search, pair.other)->period);
    uint64_t key = key_of(search, pair);
    for (const Approach *third = circle.first; third < circle.end; third++) {
        if (is_near_both(search, pair, third)) {
            period = common_multiple(period, kind_of(search, third->other)->period);
            key = 0;
        }
        key = third->to == NEVER ? key : 0;
    }
    uint64_t *const harmless = &search->room->harmless[bits_mix(key) % HARMLESS_PAIRS];
    if (key && *harmless == key)
        return when;
    pair.to = (int64_t)MIN(period - 1, (uint64_t)FAR_FUTURE);
    when = clash_during(search, pair, circle, when);
    if (when == NEVER && goes_on(search, 0))
        *harmless = key;
    return when;
}

// Each pair is looked at once, from the side of the smaller circle.
static int64_t first_clash(Search *search) {
    const Meetings *room = search->room;
    int64_t when = NEVER;
    for (size_t i = 0; i < room->approach_count; i++) {
        const Approach pair = room->approaches[i];
        const Circle circle = circle_of(room, pair.object);
        const Circle theirs = circle_of(room, pair.other);
        const ptrdiff_t excess = (circle.end - circle.first) - (theirs.end - theirs.first);
        if (excess < 0 || (excess == 0 && pair.object < pair.other))
            when = (pair.to == NEVER ? clash_in_step : clash_during)(search, pair, circle, when);
    }
    return when;
}

Verdict meetings_find(Meetings *meetings, Zoo *zoo, const Objects *objects, Budget *budget,
                      int64_t *when) {
    Search search = {meetings, zoo, objects->items, budget, .failed = false};
    Extent *extents = array_grow(meetings->extents, &meetings->extent_capacity, 4 * objects->count,
                                 sizeof *extents);
    if (!extents)
        return VERDICT_NO_MEMORY;
    meetings->extents = extents;
    meetings->approach_count = 0;
    for (uint32_t i = 0; i < objects->count; i++)
        extents[i] = hull_of(&search, i);
    find_approaches(&search, extents, objects->count);
    if (meetings->approach_count > 0)
        qsort(meetings->approaches, meetings->approach_count, sizeof(Approach), compare_approaches);
    *when = first_clash(&search);
    if (!goes_on(&search, 0))
        return search.failed ? VERDICT_NO_MEMORY : VERDICT_UNKNOWN;
    return *when == NEVER ? VERDICT_NO : VERDICT_YES;
}

void meetings_free(Meetings *meetings) {
    memory_free(meetings->extents);
    memory_free(meetings->approaches);
    cells_free(&meetings->near);
    cells_free(&meetings->next);
}
