// An engine is counters that are themselves again after p generations, moved by d, plus some
// objects. Let F be "play p generations, and move back by d". On a lone object F is arithmetic. A
// board is cut into a core C and objects O, some of which, N, are the newest. The claim is that
//
//   F^k(C + O) = C + O_k,  where  O_k = F^k(O) + N + F(N) + ... + F^(k-1)(N),
//
// for every k. The cut is a guess, and needs no trust: the claim follows from three checks.
//
//   1. It holds for k = 1. That is seen by playing the board.
//   2. Without the core, the objects of no O_k ever interact.
//   3. Every O_k has the same counters in the "zone": the squares within 2p of the core's box.
//
// Nothing travels faster than a square a generation. So further than p from the box, a period goes
// as if there were no core, and by 2 only moves the objects on. Within p of the box it depends on
// the zone alone, so by 3 it goes just as the first period did. That carries the claim from each k
// to the next, and never asks what the core does on the way.
//
// Checks 2 and 3 are about infinitely many objects. Each n of N starts a "stream" n, F(n), F^2(n)
// and so on, which O has up to some length; the first that it lacks is the stream's "head". The
// rest of O is "debris". Call heads and debris "outliers". Each moves in a straight line, so it is
// geometry to show that none will ever enter the zone, which gives 3; and that none will ever come
// near an object that is yet to be emitted. Then any meeting of objects is either among those of O,
// or among members of streams that are so close in age that the same meeting, some periods earlier,
// is among those of O. So find_collision() on O gives 2.
//
// An oscillator that keeps pace with the engine may stay in the zone, with a period that does not
// divide p. With such "bystanders" the zone repeats only after q periods, so check 1 is made for
// each k up to q; and once without them, to show that they are no part of the engine.
//
// The geometry only ever errs towards "may meet". So a board fails while its streams are short, or
// have yet to cross, and a later one is tried. It fails for good if objects of two speeds share a
// lane so closely that only their timing keeps them apart.
#include "rules/census/engine_proof.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "rules/census/census.h"
#include "rules/engine/repeat.h"

// Every period up to this is tried that is a small multiple of the population's.
enum { ENGINE_PERIOD = 4096 };

// The periods in which a stream leaves the zone, if it drifts from its engine at a 32nd of the
// speed of light.
enum { PERIODS_TO_CLEAR = 64 };

// How far a claim has been shown: not at all, for its first period, or for ever.
typedef enum { CLAIM_FAILS, CLAIM_BEGINS, CLAIM_HOLDS } Verdict;

// What earlier boards suggest for the next.
typedef struct {
    uint64_t period;  // of the engine, or at first of the population
    bool exact;       // whether the least period is wanted
    uint32_t longest; // of any object in a claim that has begun well
} Guess;

// One board on trial.
typedef struct {
    Lookahead *ahead;
    Work *work;
    Checkpoint checkpoint;
    Separator *separator; // has its counters, and every object that is among them
    Cells active;         // the counters in no object
    Cells later;          // the board some periods on
    Cells expected;
    Objects outliers;
    Engine claim;
    Engine *proved; // the last claim that held
} Trial;

void engine_free(Engine *engine) {
    separator_free(engine->separator);
    cells_free(&engine->core);
    array_free(&engine->objects);
    array_free(&engine->emitted);
    *engine = (Engine){0};
}

// ---- Objects, as the engine sees them

static const ObjectType *type_of(const Engine *engine, Object object) {
    return &engine->separator->table.types.items[object.type];
}

static Range bounds_of(const Engine *engine, Object object) {
    return range_moved(phase_of(&engine->separator->table, object)->bounds, object.origin);
}

static Object object_moved(Object object, Point shift) {
    return (Object){object.type, object.phase, point_plus(object.origin, shift)};
}

// Applies F to an object, so many times.
static Object carried(const Engine *engine, Object object, uint64_t periods) {
    return object_moved(
        object_after(&engine->separator->table, object, (int64_t)(periods * engine->period)),
        point_times(engine->moved, -(int64_t)periods));
}

// The direction in which F moves an object.
static Point drift_of(const Engine *engine, Object object) {
    const ObjectType own = {(uint32_t)engine->period, .moved = engine->moved};
    return relative_velocity(&own, type_of(engine, object));
}

static bool keeps_pace(const Engine *engine, Object object) {
    return point_equals(drift_of(engine, object), (Point){0, 0});
}

static bool is_bystander(const Engine *engine, Object object) {
    return keeps_pace(engine, object) && engine->period % type_of(engine, object)->period != 0;
}

static int compare_objects(const void *a, const void *b) {
    const Object *first = a;
    const Object *second = b;
    if (!point_equals(first->origin, second->origin))
        return point_precedes(first->origin, second->origin) ? -1 : 1;
    if (first->type != second->type)
        return first->type < second->type ? -1 : 1;
    return (first->phase > second->phase) - (first->phase < second->phase);
}

// Finds an object in a sorted list, or returns NULL.
static const Object *find_object(const Objects *objects, Object object) {
    if (objects->count == 0)
        return NULL;
    return bsearch(&object, objects->items, objects->count, sizeof object, compare_objects);
}

// ---- The claim, and check 1

static bool list_claimed(const Engine *engine, uint64_t periods, bool bystanders, Cells *cells) {
    const ObjectTable *table = &engine->separator->table;
    bool listed = cells_copy(cells, &engine->core);
    for (size_t i = 0; listed && i < engine->objects.count; i++)
        if (bystanders || !is_bystander(engine, engine->objects.items[i]))
            listed =
                object_add_cells(table, carried(engine, engine->objects.items[i], periods), cells);
    for (size_t i = 0; i < engine->emitted.count; i++)
        for (uint64_t k = 0; listed && k < periods; k++)
            listed = object_add_cells(table, carried(engine, engine->emitted.items[i], k), cells);
    for (size_t i = 0; i < cells->count; i++)
        cells->items[i].at =
            point_plus(cells->items[i].at, point_times(engine->moved, (int64_t)periods));
    cells_sort(cells);
    return listed;
}

bool engine_cells_after(const Engine *engine, uint64_t periods, Cells *cells) {
    return list_claimed(engine, periods, true, cells);
}

// Lists a checkpoint's counters, if they are few and near enough for the arithmetic here.
static bool list_counters(Work *work, const Checkpoint *checkpoint, Cells *cells) {
    enum { STEPS_A_SORT = 4 };
    const Point far = {PLANE_LIMIT / 4, PLANE_LIMIT / 4};
    return checkpoint->population <= CENSUS_LIMIT &&
           range_holds((Range){point_times(far, -1), far}, board_range(checkpoint->board)) &&
           spend_on_counters(work, STEPS_A_SORT * (size_t)checkpoint->population) &&
           work_check(work, cells_of_board(cells, checkpoint->board));
}

// Plays a board on, and lists its counters then.
static bool play_on(Trial *trial, const Checkpoint *from, uint64_t generations, Cells *cells) {
    Checkpoint later = {0};
    const bool played = checkpoint_after(trial->ahead, from, from->age + generations, &later) &&
                        list_counters(trial->work, &later, cells);
    board_free(later.board);
    return played;
}

// Whether some counters are those that the claim gives after so many periods.
static bool is_as_claimed(Trial *trial, const Cells *cells, uint64_t periods, bool bystanders) {
    Cells *expected = &trial->expected;
    return work_check(trial->work, list_claimed(&trial->claim, periods, bystanders, expected)) &&
           spend_on_counters(trial->work, expected->count) && expected->count == cells->count &&
           point_equals(expected->items->at, cells->items->at) &&
           cells_alike(expected->items, cells->items, cells->count);
}

// Makes check 1 for the periods after the first, and for the board without its bystanders.
static bool bystanders_stand_by(Trial *trial, uint64_t periods) {
    const Engine *claim = &trial->claim;
    Cells cells = {0};
    Checkpoint alone = trial->checkpoint;
    alone.board = board_clone(alone.board, trial->work->where);
    for (size_t i = 0; i < claim->objects.count; i++)
        if (is_bystander(claim, claim->objects.items[i]))
            work_check(trial->work,
                       object_add_cells(&claim->separator->table, claim->objects.items[i], &cells));
    for (size_t i = 0; alone.board && i < cells.count; i++)
        board_paint(alone.board, cells.items[i].at, 1, STATE_EMPTY);
    trial->work->failed |= !alone.board || !board_check(alone.board, trial->work->where);
    bool holds = work_goes_on(trial->work) && play_on(trial, &alone, claim->period, &cells) &&
                 is_as_claimed(trial, &cells, 1, false);
    for (uint64_t k = 2; holds && k <= periods; k++)
        holds = play_on(trial, &trial->checkpoint, k * claim->period, &cells) &&
                is_as_claimed(trial, &cells, k, true);
    board_free(alone.board);
    cells_free(&cells);
    return holds;
}

// ---- The geometry of checks 2 and 3
//
// Two things are never near if there is an axis along which the first is already well beyond the
// second, and on which it never loses ground.

// What is allowed for rounding: a share of each large term, and a little for all the small ones.
#define ROUNDING 0x1p-48
#define LEEWAY 0x1p-24

static int64_t dot(Point a, Point b) {
    return a.row * b.row + a.column * b.column;
}

// Returns a lower bound on the place of an object's counters along an axis, counted from `origin`,
// in any generation once its steady motion is taken off.
static double least_along(const Engine *engine, Object object, Point origin, Point axis) {
    const ObjectTable *table = &engine->separator->table;
    const ObjectType *type = type_of(engine, object);
    const double speed = (double)dot(axis, type->moved) / type->period;
    double least = INFINITY;
    for (uint32_t time = 0; time < type->period; time++) {
        const Phase *phase = &table->phases.items[type->first_phase + time];
        const Cell *const cells = phase_cells(table, phase);
        const double travelled = speed * ((double)time - object.phase);
        for (size_t i = 0; i < phase->count; i++)
            least = MIN(least, (double)dot(axis, cells[i].at) - travelled);
    }
    const Point place = point_minus(object.origin, origin);
    const double down = (double)axis.row * (double)place.row;
    const double across = (double)axis.column * (double)place.column;
    return least + down + across - (fabs(down) + fabs(across) + fabs(least)) * ROUNDING - LEEWAY;
}

enum { MOST_AXES = 8 };

// Lists the axes worth trying on which neither of two motions loses ground, and counts them.
static unsigned axes_for(Point first, Point second, Point axes[MOST_AXES]) {
    const Point lines[] = {
        {1, 0}, {0, 1}, {first.column, -first.row}, {second.column, -second.row}};
    unsigned count = 0;
    for (unsigned i = 0; i < MOST_AXES; i++) {
        const Point axis = point_times(lines[i / 2], i % 2 ? -1 : 1);
        if ((axis.row || axis.column) && dot(axis, first) >= 0 && dot(axis, second) >= 0)
            axes[count++] = axis;
    }
    return count;
}

// Whether F, however often it is applied, keeps an object out of a range.
static bool stays_out(const Engine *engine, Object object, Range zone) {
    Point axes[MOST_AXES];
    const Point span = point_minus(zone.last, zone.first);
    for (unsigned i = axes_for(drift_of(engine, object), (Point){0, 0}, axes); i-- > 0;) {
        const double most = (double)MAX(axes[i].row, 0) * (double)span.row +
                            (double)MAX(axes[i].column, 0) * (double)span.column;
        if (least_along(engine, object, zone.first, axes[i]) > most * (1 + ROUNDING))
            return true;
    }
    return false;
}

// Whether an object never shares a neighbouring square with any copy of an emitted one, from the
// moment when that is emitted. Until then it drifts from the engine, and after that from the copy.
static bool stays_clear(const Engine *engine, Object object, Object emitted) {
    Point axes[MOST_AXES];
    const unsigned count =
        axes_for(drift_of(engine, object),
                 relative_velocity(type_of(engine, emitted), type_of(engine, object)), axes);
    for (const Point *axis = axes; axis < axes + count; axis++) {
        const double gap = least_along(engine, object, emitted.origin, *axis) +
                           least_along(engine, emitted, emitted.origin, point_times(*axis, -1));
        if (gap > 2 * (double)(imaxabs(axis->row) + imaxabs(axis->column)))
            return true;
    }
    return false;
}

// Lists the heads of the streams, and the objects that are in no stream.
static bool list_outliers(Trial *trial) {
    const Engine *claim = &trial->claim;
    bool *in_stream = memory_alloc(claim->objects.count, sizeof *in_stream);
    bool listed = in_stream != NULL;
    trial->outliers.count = 0;
    for (size_t i = 0; listed && i < claim->emitted.count; i++) {
        Object head = claim->emitted.items[i];
        for (const Object *member; (member = find_object(&claim->objects, head));) {
            in_stream[member - claim->objects.items] = true;
            head = carried(claim, head, 1);
        }
        listed = array_add(&trial->outliers, head);
    }
    for (size_t i = 0; listed && i < claim->objects.count; i++)
        listed = in_stream[i] || array_add(&trial->outliers, claim->objects.items[i]);
    memory_free(in_stream);
    return work_check(trial->work, listed);
}

// Makes check 3. Returns the periods after which the zone repeats, or 0 if it may never.
static uint64_t period_of_zone(const Trial *trial) {
    const Engine *claim = &trial->claim;
    const Range zone =
        range_grown(cells_bounds(claim->core.items, claim->core.count), 2 * (int64_t)claim->period);
    uint64_t generations = claim->period;
    for (size_t i = 0; i < trial->outliers.count; i++) {
        const Object outlier = trial->outliers.items[i];
        if (stays_out(claim, outlier, zone))
            continue;
        if (!keeps_pace(claim, outlier))
            return 0;
        generations = common_multiple(generations, type_of(claim, outlier)->period);
    }
    return generations / claim->period;
}

// Makes check 2.
static bool objects_never_meet(Trial *trial) {
    const Engine *claim = &trial->claim;
    Separator *separator = trial->separator;
    for (size_t i = 0; i < trial->outliers.count; i++) {
        if (!spend_on_counters(trial->work, claim->emitted.count))
            return false;
        for (size_t k = 0; k < claim->emitted.count; k++)
            if (!stays_clear(claim, trial->outliers.items[i], claim->emitted.items[k]))
                return false;
    }
    return !find_collision(&separator->collisions, &separator->table, &claim->objects, trial->work,
                           &(int64_t){0}) &&
           work_goes_on(trial->work);
}

// Makes the three checks.
static Verdict check_claim(Trial *trial) {
    enum { MOST_PERIODS = 120 }; // more would allow more kinds of bystander at once, slowly
    if (!is_as_claimed(trial, &trial->later, 1, true) || !list_outliers(trial))
        return CLAIM_FAILS;
    const uint64_t periods = period_of_zone(trial);
    if (periods == 0)
        return CLAIM_BEGINS;
    if (periods > MOST_PERIODS || (periods > 1 && !bystanders_stand_by(trial, periods)))
        return CLAIM_FAILS;
    return objects_never_meet(trial) ? CLAIM_HOLDS : CLAIM_BEGINS;
}

// ---- Guessing the cut. A counter's part tells here whether some object accounts for it.

enum { LOOSE, ACCOUNTED };

static void mark_all(Cells *cells, uint32_t part) {
    for (size_t i = 0; i < cells->count; i++)
        cells->items[i].part = part;
}

// Marks the counters of an object that is among them.
static void mark_object(const ObjectTable *table, Object object, Cells *cells) {
    const Phase *phase = phase_of(table, object);
    const Cell *own = phase_cells(table, phase);
    for (size_t i = 0; i < phase->count; i++) {
        const Cell *found =
            cells_from(cells->items, cells->count, point_plus(own[i].at, object.origin));
        cells->items[found - cells->items].part = ACCOUNTED;
    }
}

// Lists the counters that none of some objects accounts for.
static bool list_loose(Trial *trial, const Objects *objects, Cells *loose) {
    Cells *cells = &trial->separator->cells[AT_START];
    mark_all(cells, LOOSE);
    for (size_t i = 0; i < objects->count; i++)
        mark_object(&trial->separator->table, objects->items[i], cells);
    loose->count = 0;
    for (size_t i = 0; i < cells->count; i++)
        if (cells->items[i].part == LOOSE &&
            !work_check(trial->work, cells_add(loose, cells->items[i])))
            return false;
    return spend_on_counters(trial->work, cells->count);
}

// Takes for the claim's objects those that come through the period unharmed. Gives the box of all
// else that is on the board at its start or its end, which is where the engine works.
static bool find_survivors(Trial *trial, Range *busy) {
    const ObjectTable *table = &trial->separator->table;
    const Objects *all = &trial->separator->objects;
    Engine *claim = &trial->claim;
    claim->objects.count = 0;
    mark_all(&trial->later, LOOSE);
    for (size_t i = 0; i < all->count; i++) {
        const Object later = object_after(table, all->items[i], (int64_t)claim->period);
        if (!object_is_among(table, later, &trial->later))
            continue;
        mark_object(table, later, &trial->later);
        if (!work_check(trial->work, array_add(&claim->objects, all->items[i])))
            return false;
    }
    if (!list_loose(trial, &claim->objects, &claim->core) || claim->core.count == 0)
        return false;
    *busy = cells_bounds(claim->core.items, claim->core.count);
    for (size_t i = 0; i < trial->later.count; i++) {
        const Point at = point_minus(trial->later.items[i].at, claim->moved);
        if (trial->later.items[i].part == LOOSE)
            *busy = range_union(*busy, (Range){at, at});
    }
    return true;
}

// Whether a survivor belongs to the core: it is on its way through the busy box, or it keeps step
// with the engine, near enough to be used by it.
static bool is_of_core(const Engine *claim, Object object, Range busy) {
    const int64_t reach = keeps_pace(claim, object) ? (int64_t)claim->period : 0;
    return !is_bystander(claim, object) &&
           !range_is_empty(range_within(range_grown(busy, reach), bounds_of(claim, object)));
}

// Cuts the board into a core and objects. The emitted ones are those that F takes out of the core.
static bool cut_board(Trial *trial) {
    Engine *claim = &trial->claim;
    Objects *objects = &claim->objects;
    Range busy;
    if (!find_survivors(trial, &busy))
        return false;
    claim->emitted.count = 0;
    for (size_t i = 0; i < objects->count; i++) {
        const Object next = carried(claim, objects->items[i], 1);
        if (is_of_core(claim, objects->items[i], busy) && !is_of_core(claim, next, busy) &&
            find_object(objects, next) &&
            !work_check(trial->work, array_add(&claim->emitted, next)))
            return false;
    }
    size_t kept = 0;
    for (size_t i = 0; i < objects->count; i++)
        if (!is_of_core(claim, objects->items[i], busy))
            objects->items[kept++] = objects->items[i];
    objects->count = kept;
    return claim->emitted.count > 0 && list_loose(trial, objects, &claim->core);
}

// ---- Guessing the period and the move

// Whether the later board has all the active counters, moved.
static bool active_is_back(const Trial *trial, Point moved) {
    for (const Cell *cell = trial->active.items; cell < trial->active.items + trial->active.count;
         cell++)
        if (!cells_find(&trial->later, point_plus(cell->at, moved), cell->state))
            return false;
    return true;
}

// Tries a claim, and keeps it if it holds.
static Verdict try_move(Trial *trial, uint64_t period, Point moved) {
    trial->claim.separator = trial->separator;
    trial->claim.age = trial->checkpoint.age;
    trial->claim.period = period;
    trial->claim.moved = moved;
    const Verdict verdict = cut_board(trial) ? check_claim(trial) : CLAIM_FAILS;
    if (verdict == CLAIM_HOLDS) {
        const Engine spare = *trial->proved;
        *trial->proved = trial->claim;
        trial->claim = spare;
    }
    return verdict;
}

// Tries the first few moves that bring the active counters back.
static Verdict try_moves_of_active(Trial *trial, uint64_t period) {
    enum { MOST_MOVES = 8 }; // more would help only if those are a spark or two
    const Point still = {0, 0};
    const Range reach = range_grown((Range){still, still}, (int64_t)period);
    Verdict verdict = CLAIM_FAILS;
    unsigned tries = MOST_MOVES;
    for (size_t i = 0; i < trial->later.count && tries > 0 && verdict == CLAIM_FAILS; i++) {
        const Point moved = point_minus(trial->later.items[i].at, trial->active.items->at);
        if (range_holds(reach, (Range){moved, moved}) && !point_equals(moved, still) &&
            active_is_back(trial, moved)) {
            verdict = try_move(trial, period, moved);
            tries--;
        }
    }
    return verdict;
}

// Tries the move of each type of ship, for an engine that is at this moment nothing but objects.
static Verdict try_moves_of_ships(Trial *trial, uint64_t period) {
    const ObjectTable *table = &trial->separator->table;
    Verdict verdict = CLAIM_FAILS;
    for (size_t i = 0; i < table->types.count && verdict == CLAIM_FAILS; i++) {
        const ObjectType *type = &table->types.items[i];
        if (type_moves(type) && period % type->period == 0)
            verdict =
                try_move(trial, period, point_times(type->moved, (int64_t)(period / type->period)));
    }
    return verdict;
}

// Tries a period, first with no move.
static Verdict try_period(Trial *trial, uint64_t period) {
    const Point still = {0, 0};
    if (!play_on(trial, &trial->checkpoint, period, &trial->later) || trial->later.count == 0)
        return CLAIM_FAILS;
    const Verdict verdict =
        active_is_back(trial, still) ? try_move(trial, period, still) : CLAIM_FAILS;
    if (verdict != CLAIM_FAILS)
        return verdict;
    return (trial->active.count > 0 ? try_moves_of_active : try_moves_of_ships)(trial, period);
}

static bool begins_with_period(void *trial, uint64_t period) {
    return try_period(trial, period) != CLAIM_FAILS;
}

// Finds the board's objects with periods up to `longest`, and tries the multiples of a period. The
// population's may be a fraction of the engine's, if that turns or mirrors itself on the way; or a
// multiple, if the objects have periods of their own. The guess learns of any that begins well.
static Verdict try_multiples(Trial *trial, uint32_t longest, Guess *guess) {
    enum { ALWAYS_TRIED = 4, MOST_TRIED = 16 };
    Separator *separator = trial->separator;
    Objects *objects = &separator->objects;
    separate(separator, (Topology){.edge = EDGE_ENDLESS}, longest, trial->work);
    if (!work_goes_on(trial->work) || objects->count == 0 ||
        !list_loose(trial, objects, &trial->active))
        return CLAIM_FAILS;
    qsort(objects->items, objects->count, sizeof(Object), compare_objects);
    for (uint64_t k = 1;
         k <= ALWAYS_TRIED || (k <= MOST_TRIED && k * guess->period <= ENGINE_PERIOD); k++) {
        if (try_period(trial, k * guess->period) == CLAIM_FAILS)
            continue;
        for (size_t i = 0; i < separator->table.types.count; i++)
            guess->longest = MAX(guess->longest, separator->table.types.items[i].period);
        guess->period = least_period(k * guess->period, begins_with_period, trial);
        return trial->proved->period == guess->period ? CLAIM_HOLDS : CLAIM_BEGINS;
    }
    return CLAIM_FAILS;
}

// Whether an engine emits each type so many times that it might have a shorter period.
static bool may_be_multiple(const Engine *engine) {
    const Objects *emitted = &engine->emitted;
    uint64_t divisor = engine->period;
    for (size_t i = 0; i < emitted->count && divisor > 1; i++) {
        uint64_t count = 0;
        for (size_t k = 0; k < emitted->count; k++)
            count += emitted->items[k].type == emitted->items[i].type;
        divisor = common_divisor(count, divisor);
    }
    return divisor > 1;
}

// Tries the board with its common objects, and then with as long periods as its age and size make
// worth while. A bystander that was not recognised is taken for a part of the engine, and
// multiplies its period; so a claim that holds may be tried again too.
static Verdict try_separations(Trial *trial, Guess *guess) {
    enum { COMMON_PERIOD = 4, RARE_PERIOD = 16, SHARE_OF_AGE = 32, MOST_STEPS = 1 << 23 };
    const uint64_t affordable =
        MIN((uint64_t)(MOST_STEPS / (trial->checkpoint.population + 1)), SETTLED_PERIOD);
    const uint64_t least = MIN(MAX(2 * guess->longest, RARE_PERIOD), SETTLED_PERIOD);
    const uint64_t longest = MAX(MIN(affordable, trial->checkpoint.age / SHARE_OF_AGE), least);
    Verdict verdict = CLAIM_FAILS;
    if (guess->longest <= COMMON_PERIOD)
        verdict = try_multiples(trial, COMMON_PERIOD, guess);
    if (verdict == CLAIM_FAILS)
        verdict = try_multiples(trial, (uint32_t)longest, guess);
    if (!work_goes_on(trial->work))
        return CLAIM_FAILS;
    const uint64_t thorough = MIN(affordable, guess->period);
    if (verdict == CLAIM_HOLDS && guess->exact && thorough > trial->separator->age &&
        may_be_multiple(trial->proved))
        try_multiples(trial, (uint32_t)thorough, guess);
    return trial->work->failed ? CLAIM_FAILS : verdict;
}

// Tries one board. Only a claim that holds is left in the engine.
static Verdict try_board(Lookahead *ahead, const Checkpoint *checkpoint, Guess *guess,
                         Engine *engine) {
    Trial trial = {ahead, &ahead->work, *checkpoint, separator_new(ahead->world->law, EDGE_ENDLESS),
                   .proved = engine};
    Verdict verdict = CLAIM_FAILS;
    *engine = (Engine){0};
    if (work_check(trial.work, trial.separator) &&
        list_counters(trial.work, checkpoint, &trial.separator->cells[AT_START]))
        verdict = try_separations(&trial, guess);
    engine->separator = trial.separator;
    trial.claim.separator = NULL;
    engine_free(&trial.claim);
    cells_free(&trial.active);
    cells_free(&trial.later);
    cells_free(&trial.expected);
    array_free(&trial.outliers);
    if (verdict != CLAIM_HOLDS)
        engine_free(engine);
    return verdict;
}

// Tries a board that is old enough for slow streams to have left the zone, and then ever older
// ones, while the claim begins well and the effort left seems enough.
bool engine_prove(Lookahead *ahead, const Checkpoint *checkpoint, uint64_t growth_period,
                  Engine *engine) {
    enum { STEPS_A_TRIAL = 40 }; // what a board costs to reach and try, roughly
    Guess guess = {.period = growth_period};
    const uint64_t wait = PERIODS_TO_CLEAR / 2 * growth_period;
    uint64_t age = checkpoint->age + (checkpoint->age < wait ? wait : 0);
    Verdict verdict = CLAIM_BEGINS;
    Copy copy;
    *engine = (Engine){0};
    bool going = copy_start(ahead, &copy, checkpoint, COPY_BRIEF);
    for (; going && verdict == CLAIM_BEGINS; age *= 2) {
        const Population counters = checkpoint->population * age / checkpoint->age;
        if (counters * STEPS_A_TRIAL * COUNTER_COST > ahead->work.limit - ahead->work.spent)
            break;
        Checkpoint later = {0};
        going = copy_play(ahead, &copy, age) && copy_checkpoint(ahead, &copy, &later);
        verdict = going ? try_board(ahead, &later, &guess, engine) : CLAIM_FAILS;
        board_free(later.board);
    }
    copy_free(&copy);
    return verdict == CLAIM_HOLDS;
}

// ---- Finding a board to try

// Plays a copy to an age, and gives the period with which the population grew on the way, or 0. The
// effort of a count goes by the leaves of the board.
static uint64_t count_to(Lookahead *ahead, Copy *copy, uint64_t age, uint64_t leaves) {
    enum { RUNNING = 64 }; // the fewest counts that must fit a period, for it to be tried
    enum { COST_A_LEAF = 20 };
    CountSeries counts = {0};
    Growth growth = {0};
    while (copy_age(ahead, copy) < age && work_spend(&ahead->work, leaves * COST_A_LEAF) &&
           copy_play(ahead, copy, copy_age(ahead, copy) + 1))
        work_check(&ahead->work,
                   array_add(&counts, (uint64_t)copy_count(ahead, copy, COUNT_COUNTERS)));
    const bool grows =
        work_goes_on(&ahead->work) && counts.count > RUNNING &&
        counts_grow(counts.items, counts.count, (counts.count - RUNNING) / 2, &growth);
    array_free(&counts);
    return grows ? growth.period : 0;
}

// Returns the age of the next board to try: about double, up to an end.
static uint64_t next_age(uint64_t age, uint64_t end) {
    enum { FIRST_AGE = 256 };
    return end / 3 < age ? end : MIN(MAX(2 * age, FIRST_AGE), end);
}

// Whether a population is too large to be tried, or has tripled since the last board when it was
// already large. An engine grows only in proportion.
static bool is_out_of_hand(Population population, Population before) {
    enum { LARGE = 1 << 16 };
    return population > CENSUS_LIMIT || (population > LARGE && population / 3 > before);
}

// Once a claim has begun well, its streams need only grow. So then the copy leaps, and may go some
// periods beyond the last age.
bool engine_find(Lookahead *ahead, uint64_t last, Engine *engine) {
    Copy copy;
    Checkpoint checkpoint = *checkpoint_up_to(ahead, 0);
    Population leaves = board_leaves(checkpoint.board);
    Verdict verdict = CLAIM_FAILS;
    Guess guess = {0};
    *engine = (Engine){0};
    bool going = copy_start(ahead, &copy, &checkpoint, COPY_LASTING) &&
                 checkpoint.population <= CENSUS_LIMIT;
    for (uint64_t end = last; going && verdict != CLAIM_HOLDS && checkpoint.age < end;) {
        const uint64_t age = next_age(checkpoint.age, end);
        const Population before = checkpoint.population;
        if (verdict == CLAIM_FAILS)
            guess = (Guess){count_to(ahead, &copy, age, (uint64_t)leaves), .exact = true};
        checkpoint.board = NULL;
        going = copy_play(ahead, &copy, age) && copy_checkpoint(ahead, &copy, &checkpoint) &&
                !is_out_of_hand(checkpoint.population, before);
        leaves = going ? board_leaves(checkpoint.board) : 0;
        if (going && guess.period > 0)
            verdict = try_board(ahead, &checkpoint, &guess, engine);
        board_free(checkpoint.board);
        end = last + (verdict == CLAIM_BEGINS ? PERIODS_TO_CLEAR * guess.period : 0);
    }
    copy_free(&copy);
    return verdict == CLAIM_HOLDS;
}
