// Each island of touching counters starts as a "part". The board is then played on by the tracer,
// with each counter marked by its part. Where two parts interact, they are joined, and the step is
// taken again; so at all times each part has done just what it would have done alone. A part is
// "closed" when it has come back, in place or moved, and is then an object. The board is settled
// when all are closed, and no two objects will ever collide.
#include "rules/census/separate.h"

#include <assert.h>

#define END UINT32_MAX

// Joined parts form a tree (union-find), and its root stands for them all.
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

Separator *separator_new(const Law *law, Edge edge) {
    Separator *separator = memory_alloc(1, sizeof *separator);
    if (separator)
        separator->table.tracer.law = edge_is_open(edge) ? law_on_plane(law, false) : law;
    return separator;
}

void separator_free(Separator *separator) {
    if (!separator)
        return;
    object_table_free(&separator->table);
    for (Instant instant = 0; instant < INSTANTS; instant++) {
        cells_free(&separator->cells[instant]);
        array_free(&separator->links[instant]);
    }
    array_free(&separator->objects);
    array_free(&separator->parts);
    cells_free(&separator->spare);
    collisions_free(&separator->collisions);
    memory_free(separator);
}

// ---- The edge of a bounded board. A list is in reading order, before and after.

static bool encloses(Topology topology, Range range) {
    return topology.edge == EDGE_ENDLESS ||
           range_holds(range_of((Box){.size = topology.size}), range);
}

// Leaves only the counters that are on the board.
static void trim_to_board(Topology topology, Cells *cells) {
    size_t kept = 0;
    for (size_t i = 0; i < cells->count; i++)
        if (encloses(topology, (Range){cells->items[i].at, cells->items[i].at}))
            cells->items[kept++] = cells->items[i];
    cells->count = kept;
}

static bool is_near_edge(Topology topology, Point point, int64_t reach) {
    return !encloses(topology, range_grown((Range){point, point}, reach));
}

// One of the squares within `reach` of a point, by its number in reading order.
static Point around(Point point, int64_t reach, int64_t number) {
    const int64_t side = 2 * reach + 1;
    return point_plus(point, (Point){number / side - reach, number % side - reach});
}

// Adds a ghost copy of this cell at each place off the board that folds onto it.
static bool add_ghosts_of(Topology topology, Cell cell, Cells *cells) {
    enum { NINE = 9 };
    for (int64_t i = 0; i < NINE; i++) {
        const Point beyond = around(cell.at, 1, i);
        for (int64_t k = 0; k < NINE && is_near_edge(topology, beyond, 0); k++) {
            const Point at = around(topology_fold(topology, beyond), 1, k);
            if (is_near_edge(topology, at, 0) &&
                point_equals(topology_fold(topology, at), cell.at) &&
                !cells_add(cells, (Cell){at, cell.part, cell.state}))
                return false;
        }
    }
    return true;
}

// Adds the ghost cells: copies of counters on the squares just beyond a joined edge.
static bool add_ghosts(Topology topology, Cells *cells) {
    const size_t count = cells->count;
    for (size_t i = 0; i < count; i++)
        if (is_near_edge(topology, cells->items[i].at, 1) &&
            !add_ghosts_of(topology, cells->items[i], cells))
            return false;
    if (cells->count == count)
        return true;
    cells_sort(cells);
    size_t kept = 1;
    for (size_t i = 1; i < cells->count; i++)
        if (!point_equals(cells->items[i].at, cells->items[kept - 1].at))
            cells->items[kept++] = cells->items[i];
    cells->count = kept;
    return true;
}

// Lays counters of a torus on the plane, with the widest gap between them at the seam. It does so
// for the rows, and then with rows and columns changed over.
static void unwrap(Cells *cells, Size size) {
    for (unsigned axis = 0; axis < 2; axis++) {
        const int64_t side = axis ? size.columns : size.rows;
        Cell *const items = cells->items;
        int64_t widest = items->at.row + side - items[cells->count - 1].at.row;
        size_t cut = 0;
        for (size_t i = 1; i < cells->count; i++) {
            if (items[i].at.row - items[i - 1].at.row > widest) {
                widest = items[i].at.row - items[i - 1].at.row;
                cut = i;
            }
        }
        for (size_t i = 0; i < cells->count; i++)
            items[i].at = (Point){items[i].at.column, items[i].at.row + (i < cut ? side : 0)};
        cells_sort(cells);
    }
}

// Does that for a twisted edge: each counter is laid beside one that it is near, if there is one,
// and else stays where it is. `laid` and `done` start empty.
static bool spread_out(Topology topology, const Cells *cells, Cells *laid, bool *done) {
    enum { REACH = 3, SQUARES = (2 * REACH + 1) * (2 * REACH + 1) };
    for (size_t first = 0, next = 0; first < cells->count; first++) {
        if (!done[first] && !cells_add(laid, cells->items[first]))
            return false;
        for (done[first] = true; next < laid->count * SQUARES; next++) {
            const Point at =
                around(laid->items[next / SQUARES].at, REACH, (int64_t)(next % SQUARES));
            const Point square = topology_fold(topology, at);
            const size_t found =
                (size_t)(cells_from(cells->items, cells->count, square) - cells->items);
            if (found == cells->count || done[found] ||
                !point_equals(cells->items[found].at, square))
                continue;
            done[found] = true;
            if (!cells_add(laid, (Cell){at, cells->items[found].part, cells->items[found].state}))
                return false;
        }
    }
    return true;
}

// Lays some counters on the plane, so that those which lie across a joined edge are together.
static bool unfold(Topology topology, Cells *cells) {
    if (topology.edge == EDGE_WRAP)
        unwrap(cells, topology.size);
    if (!edge_is_twisted(topology.edge) ||
        encloses(topology, range_grown(cells_bounds(cells->items, cells->count), 3)))
        return true;
    Cells laid = {0};
    bool *done = memory_alloc(cells->count, sizeof *done);
    const bool spread =
        done && spread_out(topology, cells, &laid, done) && cells_copy(cells, &laid);
    cells_sort(cells);
    cells_free(&laid);
    memory_free(done);
    return spread;
}

// ---- Parts

static uint32_t root_of(Separator *separator, uint32_t part) {
    Part *const parts = separator->parts.items;
    while (parts[part].parent != part)
        part = parts[part].parent = parts[parts[part].parent].parent;
    return part;
}

static void join(Separator *separator, uint32_t a, uint32_t b) {
    a = root_of(separator, a);
    b = root_of(separator, b);
    if (a == b)
        return;
    Part *const root = &separator->parts.items[MIN(a, b)];
    Part *const other = &separator->parts.items[MAX(a, b)];
    separator->open = separator->open + 1 - !root->closed - !other->closed;
    root->closed = false;
    other->parent = root->parent;
}

static bool add_part(Separator *separator, Cell *cell) {
    cell->part = (uint32_t)separator->parts.count;
    separator->open++;
    return array_add(&separator->parts, (Part){.parent = cell->part});
}

static void note_touch(Separator *separator, Cell *cell, const Cell *earlier) {
    if (cell->part == END)
        cell->part = earlier->part;
    else
        join(separator, cell->part, earlier->part);
}

// Makes a part of each set of counters that touch.
static bool find_islands(Separator *separator) {
    const Cells *cells = &separator->cells[AT_START];
    separator->parts.count = separator->open = 0;
    for (size_t i = 0, above = 0; i < cells->count; i++) {
        Cell *const cell = &cells->items[i];
        cell->part = END;
        if (i > 0 && point_equals(cell[-1].at, point_plus(cell->at, (Point){0, -1})))
            note_touch(separator, cell, cell - 1);
        while (point_precedes(cells->items[above].at, point_plus(cell->at, (Point){-1, -1})))
            above++;
        for (const Cell *other = &cells->items[above];
             point_precedes(other->at, point_plus(cell->at, (Point){-1, 2})); other++)
            note_touch(separator, cell, other);
        if (cell->part == END && !add_part(separator, cell))
            return false;
    }
    return true;
}

// Lists each root's cells, in reading order.
static bool link_cells(Separator *separator, Instant instant) {
    const Cells *cells = &separator->cells[instant];
    if (!array_reserve(&separator->links[instant], cells->count))
        return false;
    uint32_t *const links = separator->links[instant].items;
    for (size_t i = 0; i < separator->parts.count; i++) {
        separator->parts.items[i].firsts[instant] = END;
        separator->parts.items[i].counts[instant] = 0;
    }
    for (uint32_t i = (uint32_t)cells->count; i-- > 0;) {
        Part *const part = &separator->parts.items[root_of(separator, cells->items[i].part)];
        links[i] = part->firsts[instant];
        part->firsts[instant] = i;
        part->counts[instant]++;
    }
    return true;
}

// Adds the part's first counters to the spare list.
static bool add_cells_of(Separator *separator, const Part *part) {
    for (uint32_t i = part->firsts[AT_START]; i != END; i = separator->links[AT_START].items[i])
        if (!cells_add(&separator->spare, separator->cells[AT_START].items[i]))
            return false;
    return true;
}

// ---- Playing on

// Joins the parts that have interacted, and tells whether there were any. Only if none must be
// joined is a choice made, since that may prove needless.
static bool join_interacting(Separator *separator) {
    const Tracer *tracer = &separator->table.tracer;
    bool joined = false;
    for (unsigned choosing = 0; choosing < 2 && !joined; choosing++) {
        for (size_t i = 0; i < tracer->interactions.count; i++) {
            const Interaction *interaction = &tracer->interactions.items[i];
            const bool apart = root_of(separator, interaction->parts[0]) !=
                               root_of(separator, interaction->parts[1]);
            if (apart && (interaction->forced || choosing) &&
                encloses(separator->topology, (Range){interaction->at, interaction->at})) {
                join(separator, interaction->parts[0], interaction->parts[1]);
                joined = true;
            }
        }
    }
    return joined;
}

// Takes one step, again and again until no more parts need joining.
static bool step(Separator *separator) {
    Work *const work = separator->work;
    Cells *const now = &separator->cells[AT_PRESENT];
    if (edge_is_joined(separator->topology.edge) &&
        !work_check(work, add_ghosts(separator->topology, now)))
        return false;
    do {
        for (size_t i = 0; i < now->count; i++)
            now->items[i].part = root_of(separator, now->items[i].part);
        if (!spend_on_counters(work, now->count + separator->cells[AT_START].count / 8 + 1) ||
            !work_check(work, tracer_step(&separator->table.tracer, now, &separator->spare)))
            return false;
    } while (join_interacting(separator));
    const Cells next = separator->spare;
    separator->spare = *now;
    *now = next;
    if (separator->topology.edge != EDGE_ENDLESS)
        trim_to_board(separator->topology, now);
    separator->age++;
    return true;
}

// ---- Coming back

// Makes members of the parts that had, or now have, the places that this member has at `instant`.
// Returns false if one of those places has no such counter at the other instant.
static bool gather_from(Separator *separator, uint32_t member, Instant instant, Point shift,
                        uint32_t *last) {
    Part *const parts = separator->parts.items;
    const Cells *others = &separator->cells[instant == AT_START ? AT_PRESENT : AT_START];
    for (uint32_t i = parts[member].firsts[instant]; i != END;
         i = separator->links[instant].items[i]) {
        const Cell *own = &separator->cells[instant].items[i];
        const Point at = point_plus(own->at, point_times(shift, instant == AT_START ? 1 : -1));
        const Cell *cell = cells_find(others, topology_fold(separator->topology, at), own->state);
        if (!spend_on_counters(separator->work, i % 2) || !cell)
            return false;
        const uint32_t owner = root_of(separator, cell->part);
        if (parts[owner].search != separator->searches) {
            parts[owner].search = separator->searches;
            parts[owner].next_member = END;
            *last = parts[*last].next_member = owner;
        }
    }
    return true;
}

// Whether a part is back, moved by `shift`. It need not come back alone: a spark dies and is made
// again by its ship, and each glider of a stream takes the place of the next. So this gathers as
// "members" the parts whose places it has taken, and those whose places they have taken, and tells
// whether they are together as they were. While they have fewer counters than they had, it also
// gathers the parts that have taken their places: where two streams meet, that is the other stream.
static bool comes_back(Separator *separator, uint32_t first, Point shift) {
    Part *const parts = separator->parts.items;
    uint32_t last = first;
    int64_t gain = 0;
    parts[first].search = ++separator->searches;
    parts[first].next_member = END;
    for (uint32_t member = first, back = first; member != END; member = parts[member].next_member) {
        gain += (int64_t)parts[member].counts[AT_PRESENT] - parts[member].counts[AT_START];
        if (!gather_from(separator, member, AT_PRESENT, shift, &last))
            return false;
        for (; gain < 0 && member == last && back != END; back = parts[back].next_member)
            if (!gather_from(separator, back, AT_START, shift, &last))
                return false;
    }
    return gain == 0;
}

// Finds a shift by which the part has come back: none, or one that takes its first counter to any
// that it now has.
static bool find_return(Separator *separator, uint32_t number, Point *shift) {
    const Part *part = &separator->parts.items[number];
    const Cell *anchor = &separator->cells[AT_START].items[part->firsts[AT_START]];
    *shift = (Point){0, 0};
    if (comes_back(separator, number, *shift))
        return true;
    if (part->counts[AT_PRESENT] < part->counts[AT_START])
        return false;
    // No more counters can come before that one than the part has gained, unless the seam is
    // crossed.
    uint32_t tries = edge_is_joined(separator->topology.edge)
                         ? END
                         : part->counts[AT_PRESENT] - part->counts[AT_START] + 1;
    for (uint32_t i = part->firsts[AT_PRESENT]; i != END && tries-- > 0;
         i = separator->links[AT_PRESENT].items[i]) {
        *shift = point_minus(separator->cells[AT_PRESENT].items[i].at, anchor->at);
        if (comes_back(separator, number, *shift))
            return true;
    }
    return false;
}

// Whether the object, alone on the plane, does what it has just done on this board.
static bool does_the_same(const Separator *separator, Object object, Point shift) {
    const Object later = object_after(&separator->table, object, separator->age);
    const Point arrival = topology_fold(separator->topology, point_plus(object.origin, shift));
    const Range sweep = range_moved(separator->table.types.items[object.type].sweep, object.origin);
    return later.phase == object.phase &&
           point_equals(topology_fold(separator->topology, later.origin), arrival) &&
           (edge_is_joined(separator->topology.edge) || encloses(separator->topology, sweep));
}

// Makes one closed part of those that came back together. It may be no object, if it leans on the
// edge.
static void close_members(Separator *separator, uint32_t first, Point shift) {
    Work *const work = separator->work;
    Cells *const cells = &separator->spare;
    cells->count = 0;
    for (uint32_t member = first; member != END;
         member = separator->parts.items[member].next_member)
        if (!work_check(work, add_cells_of(separator, &separator->parts.items[member])))
            return;
    if (separator->parts.items[first].next_member != END)
        cells_sort(cells);
    Object object;
    const bool is_object =
        work_check(work, unfold(separator->topology, cells)) &&
        object_table_learn(&separator->table, cells, separator->age, work, &object) &&
        does_the_same(separator, object, shift);
    if (!is_object && (separator->topology.edge == EDGE_ENDLESS || !work_goes_on(work)))
        return;

    for (size_t i = 0; i < cells->count; i++) {
        join(separator, first, cells->items[i].part);
        separator->parts.items[cells->items[i].part].has_object = false;
    }
    Part *const root = &separator->parts.items[root_of(separator, first)];
    root->closed = true;
    separator->open--;
    root->has_object = is_object;
    if (is_object)
        root->object = object;
}

// Closes each open part that has come back in this generation.
static void close_parts(Separator *separator) {
    Work *const work = separator->work;
    work_check(work, link_cells(separator, AT_START) && link_cells(separator, AT_PRESENT));
    for (uint32_t i = 0; i < separator->parts.count && work_goes_on(work); i++) {
        const Part *part = &separator->parts.items[i];
        Point shift;
        if (part->parent == i && !part->closed && find_return(separator, i, &shift))
            close_members(separator, i, shift);
    }
}

// ---- The whole

static bool list_objects(Separator *separator) {
    separator->objects.count = separator->known;
    for (size_t i = 0; i < separator->parts.count; i++) {
        const Part *part = &separator->parts.items[i];
        if (part->has_object &&
            !work_check(separator->work, array_add(&separator->objects, part->object)))
            return false;
    }
    return true;
}

static bool never_collide(Separator *separator) {
    int64_t when = 0;
    const bool collide = find_collision(&separator->collisions, &separator->table,
                                        &separator->objects, separator->work, &when);
    separator->collision = collide ? when + 1 : 0;
    return !collide && work_goes_on(separator->work);
}

// Plays on until all the parts are objects that never collide. Objects that collide soon may be one
// larger object, such as a glider between reflectors, so then it plays on to see.
static bool play_on(Separator *separator, uint32_t longest) {
    for (int64_t due = 0; separator->age < longest && step(separator);) {
        if (separator->open > 0)
            close_parts(separator);
        if (separator->open > 0 || (separator->age < due && separator->age < longest))
            continue;
        if (list_objects(separator) && never_collide(separator))
            return true;
        if (separator->collision > longest)
            return false;
        due = separator->collision > separator->age ? separator->collision
                                                    : 2 * (int64_t)separator->age;
    }
    return false;
}

// Separates the cells. The objects that it has already stay, and are not played.
static bool separate_the_rest(Separator *separator, uint32_t longest) {
    separator->known = separator->objects.count;
    if (!work_check(separator->work,
                    find_islands(separator) &&
                        cells_copy(&separator->cells[AT_PRESENT], &separator->cells[AT_START])))
        return false;
    const bool settled = play_on(separator, longest);
    return list_objects(separator) && settled;
}

static void begin(Separator *separator, Topology topology, Work *work) {
    assert(!law_fills_empty(separator->table.tracer.law));
    separator->topology = topology;
    separator->work = work;
    separator->age = 0;
    separator->collision = 0;
}

bool separate(Separator *separator, Topology topology, uint32_t longest, Work *work) {
    begin(separator, topology, work);
    separator->objects.count = 0;
    return separate_the_rest(separator, longest);
}

// Separates the counters of a world. Under laws that fill an empty board it finds no object, since
// nothing is ever alone on the plane.
bool separate_world(Separator *separator, const World *world, uint64_t period, Work *work) {
    Topology topology = world_topology(world);
    topology.edge = topology.edge == EDGE_STOP ? EDGE_ENDLESS : topology.edge;
    separator->objects.count = 0;
    return !law_fills_empty(separator->table.tracer.law) &&
           work_check(work, cells_of_board(&separator->cells[AT_START], world->board)) &&
           separate(separator, topology, (uint32_t)MIN(MAX(period, SETTLED_PERIOD), INT32_MAX),
                    work);
}

// Makes an object of each island that is of a known type, and leaves only the other counters.
static bool take_known_islands(Separator *separator) {
    Cells *const cells = &separator->cells[AT_START];
    if (!find_islands(separator) || !link_cells(separator, AT_START))
        return false;
    for (size_t i = 0; i < separator->parts.count; i++) {
        Part *part = &separator->parts.items[i];
        separator->spare.count = 0;
        if (!add_cells_of(separator, part))
            return false;
        part->closed = separator->spare.count > 0 &&
                       object_table_find(&separator->table, &separator->spare, &part->object);
        separator->open -= part->closed;
        if (part->closed && !array_add(&separator->objects, part->object))
            return false;
    }
    size_t kept = 0;
    for (size_t i = 0; i < cells->count && separator->open > 0; i++)
        if (!separator->parts.items[root_of(separator, cells->items[i].part)].closed)
            cells->items[kept++] = cells->items[i];
    cells->count = kept;
    return true;
}

bool separate_quickly(Separator *separator, uint32_t longest, Work *work) {
    begin(separator, (Topology){.edge = EDGE_ENDLESS}, work);
    if (!work_check(work, take_known_islands(separator)))
        return false;
    return separator->open > 0 ? separate_the_rest(separator, longest) : never_collide(separator);
}

// Plays the objects backwards, and compares them with the board. If the board is settled, it must
// be just those objects then, and they must not have been about to interact.
bool separate_earlier(Separator *separator, const Objects *later, uint64_t generations,
                      Work *work) {
    const ObjectTable *table = &separator->table;
    begin(separator, (Topology){.edge = EDGE_ENDLESS}, work);
    separator->objects.count = 0;
    if (objects_population(table, later, -(int64_t)generations) != separator->cells[AT_START].count)
        return false;
    for (size_t i = 0; i < later->count; i++) {
        const Object object = object_after(table, later->items[i], -(int64_t)generations);
        if (!object_is_among(table, object, &separator->cells[AT_START]) ||
            !work_check(work, array_add(&separator->objects, object)))
            return false;
    }
    return never_collide(separator);
}

void separator_swap_objects(Separator *separator, Objects *objects) {
    const Objects own = separator->objects;
    separator->objects = *objects;
    *objects = own;
}
