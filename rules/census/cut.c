// Each island of touching counters starts as a part. The board is played on, and parts that clash
// are joined. A part is closed when it has come back, and the board is settled when all are closed
// and none will ever meet another.
#include "rules/census/cut.h"

#include "rules/census/rim.h"

#define END UINT32_MAX

// The parts form trees, and a root stands for all of its own.
typedef struct Part {
    uint32_t parent;
    uint32_t firsts[INSTANTS]; // of its cells, or END
    uint32_t counts[INSTANTS];
    uint32_t next_member; // of the last search that it was in
    uint64_t search;
    bool closed;
    bool has_object; // until it comes back as a member of a larger part
    Object object;
} Part;

Cutter *cutter_new(const Law *law) {
    Cutter *cutter = memory_alloc(1, sizeof *cutter);
    if (cutter)
        cutter->zoo.tracer.law = law;
    return cutter;
}

void cutter_free(Cutter *cutter) {
    if (!cutter)
        return;
    zoo_free(&cutter->zoo);
    for (Instant instant = 0; instant < INSTANTS; instant++) {
        cells_free(&cutter->cells[instant]);
        memory_free(cutter->links[instant]);
    }
    memory_free(cutter->objects.items);
    memory_free(cutter->parts);
    cells_free(&cutter->spare);
    meetings_free(&cutter->meetings);
    memory_free(cutter);
}

// ---- Parts

static uint32_t root_of(Cutter *cutter, uint32_t part) {
    Part *const parts = cutter->parts;
    while (parts[part].parent != part)
        part = parts[part].parent = parts[parts[part].parent].parent;
    return part;
}

static void join(Cutter *cutter, uint32_t a, uint32_t b) {
    a = root_of(cutter, a);
    b = root_of(cutter, b);
    if (a == b)
        return;
    Part *const root = &cutter->parts[MIN(a, b)];
    Part *const other = &cutter->parts[MAX(a, b)];
    cutter->open = cutter->open + 1 - !root->closed - !other->closed;
    root->closed = false;
    other->parent = root->parent;
}

static bool add_part(Cutter *cutter, Cell *cell) {
    Part *parts =
        array_grow(cutter->parts, &cutter->part_capacity, cutter->part_count + 1, sizeof *parts);
    if (!parts)
        return false;
    cutter->parts = parts;
    cell->part = (uint32_t)cutter->part_count++;
    parts[cell->part] = (Part){.parent = cell->part};
    cutter->open++;
    return true;
}

static void note_touch(Cutter *cutter, Cell *cell, const Cell *earlier) {
    if (cell->part == END)
        cell->part = earlier->part;
    else
        join(cutter, cell->part, earlier->part);
}

static bool find_islands(Cutter *cutter) {
    const Cells *cells = &cutter->cells[AT_START];
    cutter->part_count = cutter->open = 0;
    for (size_t i = 0, above = 0; i < cells->count; i++) {
        Cell *const cell = &cells->items[i];
        cell->part = END;
        if (i > 0 && point_equals(cell[-1].at, point_plus(cell->at, (Point){0, -1})))
            note_touch(cutter, cell, cell - 1);
        while (point_precedes(cells->items[above].at, point_plus(cell->at, (Point){-1, -1})))
            above++;
        for (const Cell *other = &cells->items[above];
             point_precedes(other->at, point_plus(cell->at, (Point){-1, 2})); other++)
            note_touch(cutter, cell, other);
        if (cell->part == END && !add_part(cutter, cell))
            return false;
    }
    return true;
}

// Lists each root's cells, in reading order.
static bool link_cells(Cutter *cutter, Instant instant) {
    const Cells *cells = &cutter->cells[instant];
    uint32_t *links = array_grow(cutter->links[instant], &cutter->link_capacities[instant],
                                 cells->count, sizeof *links);
    if (!links)
        return false;
    cutter->links[instant] = links;
    for (size_t i = 0; i < cutter->part_count; i++) {
        cutter->parts[i].firsts[instant] = END;
        cutter->parts[i].counts[instant] = 0;
    }
    for (uint32_t i = (uint32_t)cells->count; i-- > 0;) {
        Part *const part = &cutter->parts[root_of(cutter, cells->items[i].part)];
        links[i] = part->firsts[instant];
        part->firsts[instant] = i;
        part->counts[instant]++;
    }
    return true;
}

// Adds the part's first counters to the spare list.
static bool add_cells_of(Cutter *cutter, const Part *part) {
    for (uint32_t i = part->firsts[AT_START]; i != END; i = cutter->links[AT_START][i])
        if (!cells_add(&cutter->spare, cutter->cells[AT_START].items[i]))
            return false;
    return true;
}

// ---- Playing on

// Joins the parts that must be. Only if none must is a choice made, since that may prove needless.
static bool join_clashing(Cutter *cutter) {
    const Tracer *tracer = &cutter->zoo.tracer;
    bool joined = false;
    for (unsigned choosing = 0; choosing < 2 && !joined; choosing++) {
        for (size_t i = 0; i < tracer->clash_count; i++) {
            const Clash *clash = &tracer->clashes[i];
            const bool apart = root_of(cutter, clash->parts[0]) != root_of(cutter, clash->parts[1]);
            if (apart && (clash->forced || choosing) &&
                rim_encloses(cutter->topology, (Range){clash->at, clash->at})) {
                join(cutter, clash->parts[0], clash->parts[1]);
                joined = true;
            }
        }
    }
    return joined;
}

static Verdict step(Cutter *cutter) {
    Cells *const now = &cutter->cells[AT_PRESENT];
    if (edge_is_joined(cutter->topology.edge) && !rim_add_border(cutter->topology, now))
        return VERDICT_NO_MEMORY;
    do {
        for (size_t i = 0; i < now->count; i++)
            now->items[i].part = root_of(cutter, now->items[i].part);
        if (!budget_spend(cutter->budget, now->count + cutter->cells[AT_START].count / 8 + 1))
            return VERDICT_UNKNOWN;
        if (!tracer_step(&cutter->zoo.tracer, now, &cutter->spare))
            return VERDICT_NO_MEMORY;
    } while (join_clashing(cutter));
    const Cells next = cutter->spare;
    cutter->spare = *now;
    *now = next;
    if (cutter->topology.edge != EDGE_ENDLESS)
        rim_trim(cutter->topology, now);
    return VERDICT_YES;
}

// ---- Coming back

// A part need not come back alone. A spark dies and is made again by its ship, and each glider of a
// stream takes the place of the next. So this gathers the parts whose places it has taken, and
// those whose places they have taken, and tells whether they are together as they were.
static bool comes_back(Cutter *cutter, uint32_t first, Point shift) {
    Part *const parts = cutter->parts;
    uint32_t last = first;
    int64_t gain = 0;
    parts[first].search = ++cutter->searches;
    parts[first].next_member = END;
    for (uint32_t member = first; member != END; member = parts[member].next_member) {
        gain += (int64_t)parts[member].counts[AT_PRESENT] - parts[member].counts[AT_START];
        for (uint32_t i = parts[member].firsts[AT_PRESENT]; i != END;
             i = cutter->links[AT_PRESENT][i]) {
            const Cell *now = &cutter->cells[AT_PRESENT].items[i];
            const Cell *cell = cells_find(
                &cutter->cells[AT_START],
                topology_fold(cutter->topology, point_minus(now->at, shift)), now->state);
            if (!budget_spend(cutter->budget, i % 2) || !cell)
                return false;
            const uint32_t owner = root_of(cutter, cell->part);
            if (parts[owner].search != cutter->searches) {
                parts[owner].search = cutter->searches;
                parts[owner].next_member = END;
                last = parts[last].next_member = owner;
            }
        }
    }
    return gain == 0;
}

// In place, or with any of its counters now where its first one has gone.
static bool find_return(Cutter *cutter, uint32_t number, Point *shift) {
    const Part *part = &cutter->parts[number];
    const Cell *anchor = &cutter->cells[AT_START].items[part->firsts[AT_START]];
    *shift = (Point){0, 0};
    if (comes_back(cutter, number, *shift))
        return true;
    if (part->counts[AT_PRESENT] < part->counts[AT_START])
        return false;
    // No more counters can come before that one than the part has gained, unless the seam is
    // crossed.
    uint32_t tries = edge_is_joined(cutter->topology.edge)
                         ? END
                         : part->counts[AT_PRESENT] - part->counts[AT_START] + 1;
    for (uint32_t i = part->firsts[AT_PRESENT]; i != END && tries-- > 0;
         i = cutter->links[AT_PRESENT][i]) {
        *shift = point_minus(cutter->cells[AT_PRESENT].items[i].at, anchor->at);
        if (comes_back(cutter, number, *shift))
            return true;
    }
    return false;
}

// Whether the object, alone on the plane, does what it has just done on this board.
static bool does_the_same(const Cutter *cutter, Object object, Point shift) {
    const Object later = object_after(&cutter->zoo, object, cutter->age);
    const Point arrival = topology_fold(cutter->topology, point_plus(object.origin, shift));
    const Range sweep = range_moved(cutter->zoo.kinds[object.kind].sweep, object.origin);
    return later.phase == object.phase &&
           point_equals(topology_fold(cutter->topology, later.origin), arrival) &&
           (edge_is_joined(cutter->topology.edge) || rim_encloses(cutter->topology, sweep));
}

// Makes one part of those that came back together. It may be no object, if it leans on the edge.
static Verdict close_members(Cutter *cutter, uint32_t first, Point shift) {
    Cells *const cells = &cutter->spare;
    cells->count = 0;
    for (uint32_t member = first; member != END; member = cutter->parts[member].next_member)
        if (!add_cells_of(cutter, &cutter->parts[member]))
            return VERDICT_NO_MEMORY;
    if (cutter->parts[first].next_member != END)
        cells_sort(cells);
    if (!rim_unfold(cutter->topology, cells))
        return VERDICT_NO_MEMORY;
    Object object;
    const Verdict learnt = zoo_learn(&cutter->zoo, cells, cutter->age, cutter->budget, &object);
    if (learnt != VERDICT_YES && learnt != VERDICT_NO)
        return learnt;
    const bool is_object = learnt == VERDICT_YES && does_the_same(cutter, object, shift);
    if (!is_object && cutter->topology.edge == EDGE_ENDLESS)
        return VERDICT_YES;

    for (size_t i = 0; i < cells->count; i++) {
        join(cutter, first, cells->items[i].part);
        cutter->parts[cells->items[i].part].has_object = false;
    }
    Part *const root = &cutter->parts[root_of(cutter, first)];
    root->closed = true;
    cutter->open--;
    root->has_object = is_object;
    if (is_object)
        root->object = object;
    return VERDICT_YES;
}

static Verdict close_parts(Cutter *cutter) {
    if (!link_cells(cutter, AT_START) || !link_cells(cutter, AT_PRESENT))
        return VERDICT_NO_MEMORY;
    Verdict verdict = VERDICT_YES;
    for (uint32_t i = 0; i < cutter->part_count && verdict == VERDICT_YES; i++) {
        Point shift;
        if (cutter->parts[i].parent == i && !cutter->parts[i].closed &&
            find_return(cutter, i, &shift))
            verdict = close_members(cutter, i, shift);
    }
    return verdict;
}

// ---- The whole

static bool list_objects(Cutter *cutter) {
    cutter->objects.count = cutter->known;
    for (size_t i = 0; i < cutter->part_count; i++)
        if (cutter->parts[i].has_object && !objects_add(&cutter->objects, cutter->parts[i].object))
            return false;
    return true;
}

static Verdict check_meetings(Cutter *cutter) {
    int64_t when = 0;
    const Verdict meet =
        meetings_find(&cutter->meetings, &cutter->zoo, &cutter->objects, cutter->budget, &when);
    cutter->meeting = meet == VERDICT_YES ? when + 1 : 0;
    return verdict_negated(meet);
}

// Objects that meet soon may be one larger object, such as a glider between reflectors.
static Verdict play_on(Cutter *cutter, uint32_t longest) {
    for (int64_t due = 0; cutter->age < longest;) {
        Verdict verdict = step(cutter);
        cutter->age += verdict == VERDICT_YES;
        if (verdict == VERDICT_YES && cutter->open > 0)
            verdict = close_parts(cutter);
        if (verdict != VERDICT_YES)
            return verdict;
        if (cutter->open > 0 || (cutter->age < due && cutter->age < longest))
            continue;
        verdict = list_objects(cutter) ? check_meetings(cutter) : VERDICT_NO_MEMORY;
        if (verdict != VERDICT_NO || cutter->meeting > longest)
            return verdict;
        due = cutter->meeting > cutter->age ? cutter->meeting : 2 * (int64_t)cutter->age;
    }
    return cutter->budget->left < 0 ? VERDICT_UNKNOWN : VERDICT_NO;
}

// The objects that are known stay, and are not played.
static Verdict cut_the_rest(Cutter *cutter, uint32_t longest) {
    cutter->known = cutter->objects.count;
    if (!find_islands(cutter) || !cells_copy(&cutter->cells[AT_PRESENT], &cutter->cells[AT_START]))
        return VERDICT_NO_MEMORY;
    const Verdict verdict = play_on(cutter, longest);
    return list_objects(cutter) ? verdict : VERDICT_NO_MEMORY;
}

static void begin(Cutter *cutter, Topology topology, Budget *budget) {
    cutter->topology = topology;
    cutter->budget = budget;
    cutter->age = 0;
    cutter->meeting = 0;
}

Verdict cutter_cut(Cutter *cutter, Topology topology, uint32_t longest, Budget *budget) {
    begin(cutter, topology, budget);
    cutter->objects.count = 0;
    return cut_the_rest(cutter, longest);
}

// Makes an object of each island that is of a known kind, and leaves only the other counters.
static bool take_known_islands(Cutter *cutter) {
    Cells *const cells = &cutter->cells[AT_START];
    if (!find_islands(cutter) || !link_cells(cutter, AT_START))
        return false;
    for (size_t i = 0; i < cutter->part_count; i++) {
        Part *part = &cutter->parts[i];
        cutter->spare.count = 0;
        if (!add_cells_of(cutter, part))
            return false;
        part->closed =
            cutter->spare.count > 0 && zoo_find(&cutter->zoo, &cutter->spare, &part->object);
        cutter->open -= part->closed;
        if (part->closed && !objects_add(&cutter->objects, part->object))
            return false;
    }
    size_t kept = 0;
    for (size_t i = 0; i < cells->count && cutter->open > 0; i++)
        if (!cutter->parts[root_of(cutter, cells->items[i].part)].closed)
            cells->items[kept++] = cells->items[i];
    cells->count = kept;
    return true;
}

bool cutter_try(Cutter *cutter, Budget *budget) {
    enum { LONGEST = 4 };
    begin(cutter, (Topology){.edge = EDGE_ENDLESS}, budget);
    if (!take_known_islands(cutter))
        return false;
    return (cutter->open > 0 ? cut_the_rest(cutter, LONGEST) : check_meetings(cutter)) ==
           VERDICT_YES;
}

static bool cells_have(const Cells *cells, const Zoo *zoo, Object object) {
    const Phase *phase = phase_of(zoo, object);
    const Cell *own = phase_cells(zoo, phase);
    for (size_t i = 0; i < phase->count; i++)
        if (!cells_find(cells, point_plus(own[i].at, object.origin), own[i].state))
            return false;
    return true;
}

Verdict cutter_recall(Cutter *cutter, const Objects *later, uint64_t generations, Budget *budget) {
    begin(cutter, (Topology){.edge = EDGE_ENDLESS}, budget);
    cutter->objects.count = 0;
    if (objects_population(&cutter->zoo, later, -(int64_t)generations) !=
        cutter->cells[AT_START].count)
        return VERDICT_NO;
    for (size_t i = 0; i < later->count; i++) {
        const Object object = object_after(&cutter->zoo, later->items[i], -(int64_t)generations);
        if (!cells_have(&cutter->cells[AT_START], &cutter->zoo, object))
            return VERDICT_NO;
        if (!objects_add(&cutter->objects, object))
            return VERDICT_NO_MEMORY;
    }
    return check_meetings(cutter);
}

void cutter_swap_objects(Cutter *cutter, Objects *objects) {
    const Objects own = cutter->objects;
    cutter->objects = *objects;
    *objects = own;
}

bool cutter_scatters(const Cutter *cutter) {
    const Kind *kinds = cutter->zoo.kinds;
    const Object *objects = cutter->objects.items;
    for (size_t i = 1; i < cutter->objects.count; i++)
        if (!kinds_keep_pace(&kinds[objects->kind], &kinds[objects[i].kind]))
            return true;
    return false;
}
