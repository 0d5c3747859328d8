// A copy of the pattern is played to its ending, as a game would be. If that is a repeat, one
// period is played again and measured. If there is no ending but growth, it may be proved an
// engine.
#include "rules/census/facts.h"

#include "rules/board/rearrange.h"
#include "rules/board/symmetry.h"
#include "rules/census/engine_proof.h"
#include "rules/census/settle.h"
#include "rules/law/analysis.h"
#include "rules/law/lifelike.h"

// The effort for playing, of which a census and measuring each get double; and for a proof. More
// would identify larger patterns, and be slower to give up.
#define STAGE_EFFORT UINT64_C(1000000000)
#define PROOF_EFFORT UINT64_C(4500000000)

static void warn_of_omission(const char *job, const Place *where) {
    if (!is_cancelled(where))
        warn(where, NULL, "it would take too long to %s, so those facts are left out", job);
}

// ---- The periodic facts

// A square that has held a counter, and in how many generations it held the one that it had first.
typedef struct {
    Point at;
    State state;
    uint64_t times;
} Tenure;

// One period, as it is being measured.
typedef struct {
    Work work;
    Cells now;
    Cells next;
    Tracer *tracer; // steps it on the plane
    Run *run;       // and this on a board
    Symmetries ways;
    Cells images[SYMMETRIES]; // of its first generation, each of those ways round
    Range sweep;
    ARRAY_OF(Tenure) tenures;
    Index index; // of those, by their squares
} Measuring;

static bool turn_cells(Cells *cells, const Cells *from, Symmetry way) {
    if (!cells_copy(cells, from))
        return false;
    for (size_t i = 0; i < cells->count; i++)
        cells->items[i].at = point_turned(point_minus(cells->items[i].at, from->items->at), way);
    cells_sort(cells);
    return true;
}

// Returns the ways round in which the first generation is the present one.
static Symmetries ways_alike(const Measuring *job) {
    Symmetries alike = 0;
    for (uint64_t rest = job->ways; rest; rest &= rest - 1) {
        const Cells *image = &job->images[bits_lowest(rest)];
        if (image->count == job->now.count &&
            cells_alike(image->items, job->now.items, image->count))
            alike |= 1U << bits_lowest(rest);
    }
    return alike;
}

static bool note_tenure(Measuring *job, Cell cell) {
    Probe probe = {.hash = (uint32_t)bits_mix((uint64_t)cell.at.row * GOLDEN_RATIO +
                                              (uint64_t)cell.at.column)};
    while (index_next(&job->index, &probe)) {
        Tenure *tenure = &job->tenures.items[probe.item];
        if (point_equals(tenure->at, cell.at)) {
            tenure->times += tenure->state == cell.state;
            return true;
        }
    }
    return array_add(&job->tenures, (Tenure){cell.at, cell.state, 1}) &&
           index_add(&job->index, probe.hash, (uint32_t)job->tenures.count - 1);
}

// Counts the squares that differ between two lists.
static uint64_t count_changes(const Cells *a, const Cells *b) {
    uint64_t changes = a->count + b->count;
    for (size_t i = 0, k = 0; i < a->count; i++) {
        while (k < b->count && point_precedes(b->items[k].at, a->items[i].at))
            k++;
        if (k < b->count && point_equals(b->items[k].at, a->items[i].at))
            changes -= 1U + (b->items[k].state == a->items[i].state);
    }
    return changes;
}

static bool make_next(Measuring *job) {
    enum { STEPS_A_GENERATION = 3 };
    Run *run = job->run;
    if (!spend_on_counters(&job->work, STEPS_A_GENERATION * (job->now.count + 1)))
        return false;
    if (!run)
        return work_check(&job->work, tracer_step(job->tracer, &job->now, &job->next));
    const uint64_t before = run->work.spent;
    job->work.failed = run_all_the_way(run, run->generation + 1) != OUTCOME_DONE;
    return work_spend(&job->work, run->work.spent - before) &&
           work_check(&job->work, cells_of_board(&job->next, run->world->board));
}

// Adds the present generation to what is known, and moves on to the next.
static bool measure_generation(Measuring *job, bool moves, Cycle *cycle) {
    const Cells now = job->now;
    cycle->least_population = MIN(cycle->least_population, now.count);
    cycle->most_population = MAX(cycle->most_population, now.count);
    if (job->tracer) {
        const Range bounds = cells_bounds(now.items, now.count);
        job->sweep = moves ? bounds : range_union(job->sweep, bounds);
        const Size size = box_of(job->sweep).size;
        cycle->box = (Size){MAX(cycle->box.rows, size.rows), MAX(cycle->box.columns, size.columns)};
    }
    for (size_t i = 0; i < now.count && !moves; i++)
        if (!work_check(&job->work, note_tenure(job, now.items[i])))
            return false;
    if (!make_next(job))
        return false;
    cycle->changes += count_changes(&now, &job->next);
    job->now = job->next;
    job->next = now;
    return true;
}

static Phrase counts_text(unsigned counts) {
    Phrase digits = {""};
    for (size_t length = 0; counts; counts &= counts - 1)
        digits.text[length++] = (char)('0' + bits_lowest(counts));
    return digits;
}

// Spells the least and the most rule that agree with a counting law on all that the tracer has met.
static void find_rules(const Tracer *tracer, Phrase rules[2]) {
    static const struct {
        unsigned around;
        const char *suffix;
    } GRIDS[] = {{AROUND_ALL, ""}, {AROUND_H, "H"}, {AROUND_V, "V"}};
    Lifelike rule;
    if (!lifelike_from_law(tracer->law, &rule) || rule.states > 2)
        return;
    for (size_t i = 0; i < COUNT_OF(GRIDS) && !*rules->text; i++) {
        const unsigned around = GRIDS[i].around;
        const unsigned all = (unsigned)bits_below(bits_count(around) + 1);
        Counts birth;
        Counts survival;
        Counts met[2];
        if (!lifelike_counts(rule.birth, around, &birth) ||
            !lifelike_counts(rule.survival, around, &survival))
            continue;
        lifelike_counts(tracer->met[false], around, &met[false]);
        lifelike_counts(tracer->met[true], around, &met[true]);
        rules[0] = phrase("B%s/S%s%s", counts_text(birth & met[false]).text,
                          counts_text(survival & met[true]).text, GRIDS[i].suffix);
        rules[1] =
            phrase("B%s/S%s%s", counts_text(birth | (all & ~(met[false] | 1U))).text,
                   counts_text(survival | (all & ~(unsigned)met[true])).text, GRIDS[i].suffix);
    }
}

// Prepares to step on the plane, and finds the symmetry of the first generation.
static bool begin_on_plane(Measuring *job, const Law *law, Cycle *cycle) {
    job->tracer = memory_alloc(1, sizeof(Tracer));
    if (!job->tracer || !law_symmetries(law, &job->ways))
        return false;
    job->tracer->law = law;
    for (uint64_t rest = job->ways; rest; rest &= rest - 1)
        if (!turn_cells(&job->images[bits_lowest(rest)], &job->now, bits_lowest(rest)))
            return false;
    job->sweep = cells_bounds(job->now.items, job->now.count);
    cycle->symmetry = ways_alike(job);
    return true;
}

static void measuring_free(Measuring *job) {
    cells_free(&job->now);
    cells_free(&job->next);
    if (job->tracer)
        tracer_free(job->tracer);
    memory_free(job->tracer);
    run_free(job->run);
    for (Symmetry way = 0; way < SYMMETRIES; way++)
        cells_free(&job->images[way]);
    array_free(&job->tenures);
    index_free(&job->index);
}

// Plays a world that repeats for one period, and measures that. It stops short once the box has
// outgrown `room`.
static bool measure_cycle(Facts *facts, World *world, Size room, Tuning tuning,
                          const Place *where) {
    Measuring job = {.work = {where, .limit = 2 * STAGE_EFFORT}};
    Work *const work = &job.work;
    Cycle cycle = {.least_population = UINT64_MAX};
    const Plan plan = {RUN_REGARDLESS, facts->period, .tuning = tuning};
    work_check(work, cells_of_board(&job.now, world->board));
    if (!work->failed && world->edge == EDGE_ENDLESS)
        work_check(work, begin_on_plane(&job, law_on_plane(world->law, false), &cycle));
    else if (!work->failed)
        work->failed = !(job.run = run_start(&BOUNDED_RUN, world, 0, &plan, where));
    for (uint64_t age = 1;
         age <= facts->period && size_holds(room, cycle.box) && work_goes_on(work); age++)
        if (measure_generation(&job, facts->kind == KIND_SPACESHIP, &cycle) && !cycle.mod &&
            ways_alike(&job))
            cycle.mod = age;
    cycle.squares = job.tenures.count;
    for (size_t i = 0; i < job.tenures.count; i++)
        cycle.changing += job.tenures.items[i].times < facts->period;
    if (job.tracer && job.tracer->law == world->law)
        find_rules(job.tracer, cycle.rules);
    if (work_goes_on(work))
        facts->cycle = cycle;
    else if (!work->failed)
        warn_of_omission("measure a period", where);
    measuring_free(&job);
    return !work->failed;
}

// Measures the period of any world that repeats. Some facts are found only on the plane, so a torus
// is first tried there, cut open. That is the same game as long as two empty lines part it from
// itself round the torus.
static bool measure_repeat(Facts *facts, World *world, Tuning tuning, const Place *where) {
    if (world->edge == EDGE_WRAP && !law_fills_empty(world->law)) {
        const Size size = board_size(world->board);
        const Size room = {size.rows - 2, size.columns - 2};
        World opened = {board_cut_open(world->board, law_states(world->law), SIDE_LIMIT, where),
                        world->law, .edge = EDGE_ENDLESS};
        const bool fits = opened.board && size_holds(room, board_bounds(opened.board).size);
        const bool going =
            fits ? measure_cycle(facts, &opened, room, tuning, where) : opened.board != NULL;
        board_free(opened.board);
        if (!going || (fits && size_holds(room, facts->cycle.box)))
            return going;
        facts->cycle = (Cycle){0};
    }
    return measure_cycle(facts, world, (Size){INT64_MAX, INT64_MAX}, tuning, where);
}

// ---- The kind

bool facts_have_code(const Facts *facts) {
    const Census *census = &facts->census;
    return kind_is_periodic(facts->kind) && census->rows.count == 1 &&
           census->rows.items->count == 1 && census->strays == 0;
}

static Kind kind_of_repeat(uint64_t period, Point moved) {
    if (!point_equals(moved, (Point){0, 0}))
        return KIND_SPACESHIP;
    return period > 1 ? KIND_OSCILLATOR : KIND_STILL_LIFE;
}

// Moves the counters of a bounded world to the plane if they are one object, which has all its
// facts only there, and gives its type. `period` is that of the whole, or 0.
static bool lift_object(World *world, uint64_t period, Work *work, ObjectType *type) {
    Cells cells = {0};
    Separator *separator = separator_new(world->law, world->edge);
    Board *board = NULL;
    if (work_check(work, separator))
        separate_world(separator, world, period, work);
    if (work_goes_on(work) && separator->objects.count == 1 &&
        work_check(work, object_add_cells(&separator->table, *separator->objects.items, &cells)) &&
        cells.count == board_population(world->board)) {
        *type = separator->table.types.items[separator->objects.items->type];
        board = board_new_endless(board_size(world->board), law_states(world->law), work->where);
        for (size_t i = 0; board && i < cells.count; i++)
            board_paint(board, cells.items[i].at, 1, cells.items[i].state);
        work->failed = !board || !board_check(board, work->where);
    }
    if (board) {
        board_free(world->board);
        *world = (World){board, world->law, .edge = EDGE_ENDLESS};
    }
    cells_free(&cells);
    separator_free(separator);
    return board != NULL;
}

// Describes a world that has come to a repeat, or has settled.
static bool describe_remains(Facts *facts, World *world, Ending ending, Tuning tuning,
                             const Place *where) {
    Work work = {where, .limit = 2 * STAGE_EFFORT};
    const bool countable = board_population(world->board) <= CENSUS_LIMIT;
    facts->generation = ending.generation - ending.period;
    ObjectType type;
    if (countable && world->edge != EDGE_ENDLESS && lift_object(world, ending.period, &work, &type))
        ending = (Ending){.period = type.period, .moved = type.moved};
    facts->period = ending.period;
    facts->moved = ending.moved;
    facts->kind = ending.period ? kind_of_repeat(ending.period, ending.moved) : KIND_SETTLES;
    if (countable)
        census_take(&facts->census, world, ending.period, false, &work);
    if (!work_goes_on(&work)) // what was found so far may be mere parts of objects
        census_free(&facts->census);
    if ((!countable || !work_goes_on(&work)) && !work.failed)
        warn_of_omission("name the objects", where);
    const bool has_objects = facts->census.rows.count > 0;
    if (facts->generation > 0 && has_objects && !facts_have_code(facts))
        *facts = (Facts){KIND_SETTLES, facts->generation, .census = facts->census};
    if (work.failed || !countable || facts->kind == KIND_SETTLES)
        return !work.failed;
    return measure_repeat(facts, world, tuning, where);
}

// Describes the game of a look-ahead as an engine, if it can be proved one.
static bool describe_engine(Facts *facts, Lookahead *ahead, uint64_t generations) {
    Engine engine;
    ahead->work.limit = PROOF_EFFORT;
    if (engine_find(ahead, generations, &engine)) {
        ObjectTable *table = &engine.separator->table;
        *facts = (Facts){KIND_RAKE, .period = engine.period, .moved = engine.moved};
        for (size_t i = 0; i < engine.emitted.count && !ahead->work.failed; i++) {
            const uint32_t type = engine.emitted.items[i].type;
            facts->kind = type_moves(&table->types.items[type]) ? facts->kind : KIND_PUFFER;
            work_check(&ahead->work, census_count(&facts->census, table, type, 0));
        }
        facts->kind = point_equals(engine.moved, (Point){0, 0}) ? KIND_GUN : facts->kind;
        census_sort(&facts->census);
    }
    engine_free(&engine);
    return !ahead->work.failed;
}

// Plays a run towards its stop, until it has an ending or has spent its effort.
static bool play_to_ending(Run *run) {
    Outcome outcome = OUTCOME_BUSY;
    while (outcome == OUTCOME_BUSY && run->work.spent < STAGE_EFFORT && !is_cancelled(&run->place))
        outcome = run_to(run, run->plan.stop);
    return outcome != OUTCOME_FAILED;
}

// Plays a world, which is the facts' own to change, and describes it.
static bool describe(Facts *facts, World *world, const Plan *plan, const Place *where) {
    Lookahead ahead = {0};
    Run *run = run_start_to_ending(world, 0, plan, where);
    const bool on_plane = world->edge == EDGE_ENDLESS;
    bool described = run && (!on_plane || lookahead_init(&ahead, run)) && play_to_ending(run);
    const Ending ending = run ? run->ending : (Ending){0};
    facts->generation = run ? run->reached : 0;
    run_free(run);
    ahead.work.where = where; // in place of the run's own
    if (ending.kind == ENDING_EXTINCT)
        *facts = (Facts){KIND_DIES_OUT, .generation = ending.generation};
    else if (ending.kind == ENDING_GROWING)
        *facts = (Facts){KIND_GROWING, .growth = ending};
    if (described && (ending_is_repeat(ending.kind) || ending.kind == ENDING_SETTLED))
        described = describe_remains(facts, world, ending, plan->tuning, where);
    else if (described && on_plane && facts->kind != KIND_DIES_OUT)
        described = describe_engine(facts, &ahead, plan->stop);
    lookahead_free(&ahead);
    return described && !is_cancelled(where);
}

bool facts_find(Facts *facts, const World *world, uint64_t generations, Tuning tuning,
                const Place *where) {
    enum { SHARE_FOR_GLANCE = 100, MOST_AT_GLANCE = 10000 };
    const Plan plan = {RUN_TO_ENDING, generations, tuning, .effort = 2 * STAGE_EFFORT};
    World copy = *world;
    *facts = (Facts){0};
    if (!edge_is_joined(world->edge))
        copy = (World){world->board, world->law, .edge = EDGE_ENDLESS};
    if (!census_check_laws(copy.law, copy.edge, where))
        return false;
    if (copy.edge == EDGE_ENDLESS && !law_on_plane(world->law, false))
        return fail(where, NULL, "these laws fill the endless plane, so nothing is alone on it");
    copy.board =
        board_converted(world->board, world_topology(&copy), law_states(copy.law), NULL, where);
    // A lone ship may take very long to come round a torus, so that is looked for first.
    Work glance = {where, .limit = STAGE_EFFORT / SHARE_FOR_GLANCE, .failed = !copy.board};
    if (copy.board && copy.edge == EDGE_WRAP && board_population(copy.board) <= MOST_AT_GLANCE)
        lift_object(&copy, 0, &glance, &(ObjectType){0});
    const bool found = !glance.failed && describe(facts, &copy, &plan, where);
    board_free(copy.board);
    return found;
}

void facts_free(Facts *facts) {
    census_free(&facts->census);
}
