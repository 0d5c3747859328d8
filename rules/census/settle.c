// On the plane a game does not look for its own ending. A search plays copies of it ahead
// (lookahead.h), and the game shows only generations that the search has "cleared": proved to come
// before any ending. So the ending does not depend on what the game prints, or where it stops.
//
// A board is settled if it is objects that will never interact (separate.h). All the proofs rest on
// one fact: a board that is settled, or in a cycle, stays so. So if some board is neither, all the
// earlier ones are cleared with it. And if it is, the first such is found by bisecting.
//
// The "near" copy moves on steadily, by steps or leaps, and leaves checkpoints ever further apart.
// It has three duties.
//
//   Settling. It judges each checkpoint by the population a STRIDE later. If that differs widely,
//   the board is not settled, which is the cheap disproof. If it is the same, the board may well
//   be, and separate() is asked for a proof. In between, proofs get a share of the effort, until
//   that is enough for decide_settling(), which always gives an answer.
//
//   Repeats. It hashes only every g-th generation, where g is about the square root of the age; and
//   after each checkpoint g in a row. If the checkpoint is an earlier board again, then one of
//   those g is a board that was hashed. (This is Shanks's "baby steps and giant steps".) A
//   pattern that spreads can do without baby steps: after a repeat, no board is larger than all
//   before it.
//
//   Growth. It is tested at each age that is a power of two. The populations at the giant steps,
//   and in a row before the test, mostly rule it out. Only if not is each generation counted.
//
// The "far" copy gets a share of the effort, and only leaps. It goes eight times as far with each
// checkpoint. On a regular pattern it is soon beyond 2^50. It may find an ending that the near copy
// would take years to reach. Or it may find a board so large that no earlier one can have been
// settled or a repeat. GROWING is said only when it has had a fixed effort more, and has found no
// ending; or when the game has been proved an engine (engine_proof.h), which can have none.
//
// A game that is watched must keep its pace, and goes on after its ending anyway. So it is
// "hurried": it waits only a little for each generation to be cleared, and is told of the same
// ending when that is found.
#include "rules/census/settle.h"

#include <assert.h>

#include "rules/census/census.h"
#include "rules/census/engine_proof.h"
#include "rules/census/lookahead.h"
#include "rules/engine/repeat.h"

#define NEVER UINT64_MAX

// Checkpoints are multiples of STRIDE apart, since the commonest periods divide it. Other periods
// are "long". Only objects with those change the population of a settled board over a STRIDE.
enum { STRIDE = 120 };

// The limits on SETTLED, without which chaos could not be told in good time from a vast oscillator.
// The objects with long periods may swing the population by SWING_LIMIT, times the square of the
// first board's regularity. And either the different long periods add up to at most PERIODS_LIMIT,
// or the board is so small that its counters times its longest period are at most SIZE_LIMIT.
// Higher limits make a game wait longer.
enum { SWING_LIMIT = 10000, PERIODS_LIMIT = 1024, SIZE_LIMIT = 1000000 };

// The effort that is enough for a proof within SIZE_LIMIT, which steps each counter a few times
// over.
enum { SMALL_PROOF = 4 * SIZE_LIMIT * COUNTER_COST };

// How many more counts than are needed must fit a period, for that to be believed.
enum { RUNNING = 32 };

// The generations that have been hashed.
typedef struct {
    HashLog log;
    ARRAY_OF(uint64_t) ages;
    uint64_t extent; // of the last
} Samples;

// No board up to this age has a greater extent.
typedef struct {
    uint64_t age;
    uint64_t extent;
} Spread;

typedef struct Search Search;

// Tells something of a board that, once it is true, is true of all later ones.
typedef bool BoardTest(Search *search, const Checkpoint *checkpoint);

struct Search {
    Run base;
    Run *shown;       // plays the world's own board; or NULL
    uint64_t goal;    // the last that was asked for
    int64_t patience; // the effort that a hurried game will still wait for
    Lookahead ahead;

    // The least age at which each kind of ending may still come.
    uint64_t settled_from;
    uint64_t repeat_from;
    uint64_t growth_from; // and this one is the next to be tested
    Ending found; // tentative until all three are NEVER; till then its generation is not set

    Copy near;
    uint64_t near_goal;
    uint64_t near_checkpoint; // the age of its last
    Samples samples;
    uint64_t baby_steps_end;      // the age after the last of them
    Spread spread;                // up to the last sample
    Spread earlier_spread;        // the same, when a sample last exceeded this
    ARRAY_OF(Counting) countings; // from half the age of the next test for growth

    Copy far;
    uint64_t far_goal; // NEVER once it can go no further
    uint64_t far_spent;
    uint64_t far_resumes; // the effort of the search before which it has no turn
    uint64_t far_owed;    // the effort that it must have spent before GROWING is said

    uint64_t proofs_spent; // of their share of the effort
    uint64_t decided_to;   // the ages below this are cleared of settling too, at the game's asking
    uint64_t decision_due; // the effort from which it may ask again

    // For is_settled(): the objects that a board has been proved to be, and its age.
    Separator *separator;
    Objects objects;
    uint64_t proved;

    // For is_in_cycle(): the period, and how far the counters moved when that last held.
    uint64_t period;
    Point moved;

    // Once some board is known to have come to an ending.
    BoardTest *has_ended;
    uint64_t failing; // the ages below this fail that test
    uint64_t passing; // and this one passes
};

// The ages below this have been cleared of settling, in their turn or at the game's asking.
static uint64_t cleared_of_settling(const Search *search) {
    return MAX(search->settled_from, search->decided_to);
}

// The ages below this have been cleared of every ending.
static uint64_t cleared(const Search *search) {
    return MIN(MIN(cleared_of_settling(search), search->repeat_from), search->growth_from);
}

// ---- From a board that has come to an ending, to the first that had

// Whether the search is still looking for such a board.
static bool goes_on(const Search *search) {
    return work_goes_on(&search->ahead.work) && !search->has_ended;
}

// Takes note that the board of this age passes the test. The ending comes with the first that does;
// or for a repeat, a period later.
static void begin_bisecting(Search *search, BoardTest *has_ended, uint64_t age, Ending ending) {
    if (!work_goes_on(&search->ahead.work))
        return;
    search->has_ended = has_ended;
    search->passing = age;
    search->found = ending;
    search->growth_from = NEVER;
}

// Ends the search, with its ending at this age. If that is past the limits or is not wanted, none
// will come.
static void conclude(Search *search, uint64_t age) {
    Ending *found = &search->found;
    found->generation = search->ahead.origin + age;
    if ((found->kind == ENDING_SETTLED && age < cleared_of_settling(search)) ||
        (found->kind == ENDING_SPACESHIP && search->base.plan.kind == RUN_TO_REST))
        found->kind = ENDING_NONE;
    assert(found->kind == ENDING_NONE || age >= cleared(search));
    search->settled_from = search->repeat_from = search->growth_from = NEVER;
}

// Tests one more board: the latest checkpoint that is in doubt, or else the middle of what is. One
// that fails is cleared, and kept for the game to go on from.
static void bisect(Search *search) {
    assert(search->failing <= search->passing);
    if (search->failing == search->passing) {
        conclude(search, search->passing + search->found.period);
        return;
    }
    Checkpoint probe = *checkpoint_up_to(&search->ahead, search->passing - 1);
    const uint64_t middle = search->failing + (search->passing - search->failing - 1) / 2;
    const bool is_new = probe.age < search->failing;
    if (is_new &&
        !checkpoint_after(&search->ahead, checkpoint_up_to(&search->ahead, middle), middle, &probe))
        return;
    const bool passes = search->has_ended(search, &probe);
    if (passes)
        search->passing = probe.age;
    else if (work_goes_on(&search->ahead.work))
        search->failing = probe.age + 1;
    if (is_new && search->failing > probe.age)
        checkpoint_keep(&search->ahead, probe);
    else if (is_new)
        board_free(probe.board);
    search->settled_from = MAX(search->settled_from, search->failing);
    search->repeat_from = MAX(search->repeat_from, search->failing);
}

// ---- Repeats

// Whether a board is itself again after the search's period, in place or moved. If it is in a tube,
// it must not have moved across; and laws that alternate must be at the same turn.
static bool is_in_cycle(Search *search, const Checkpoint *checkpoint) {
    const World *world = search->base.world;
    Checkpoint later;
    Point moved;
    if ((law_alternates(world->law) && search->period % 2) ||
        !checkpoint_after(&search->ahead, checkpoint, checkpoint->age + search->period, &later))
        return false;
    const bool same =
        board_has_shape(later.board, checkpoint->board, &moved) &&
        !(edge_is_tube(world->edge) && (world->seam.sideways ? moved.column : moved.row));
    search->ahead.work.failed |= !board_check(later.board, &search->base.place);
    board_free(later.board);
    search->moved = same ? moved : search->moved;
    return same;
}

typedef struct {
    Search *search;
    Checkpoint checkpoint;
} CycleTrial;

static bool has_period(void *context, uint64_t period) {
    CycleTrial *trial = context;
    trial->search->period = period;
    return is_in_cycle(trial->search, &trial->checkpoint);
}

// Tries whether a copy is in a cycle whose period divides `multiple`. An empty board is in one, and
// is an ending as soon as it comes; any other is when it comes again.
static void try_cycle(Search *search, Copy *copy, uint64_t multiple) {
    CycleTrial trial = {.search = search};
    if (copy_checkpoint(&search->ahead, copy, &trial.checkpoint) && has_period(&trial, multiple)) {
        const uint64_t period = search->period = least_period(multiple, has_period, &trial);
        const bool moves = !point_equals(search->moved, (Point){0, 0});
        const Ending repeat = {moves ? ENDING_SPACESHIP : ENDING_STABLE, .period = period,
                               .moved = search->moved};
        begin_bisecting(search, is_in_cycle, trial.checkpoint.age,
                        trial.checkpoint.population ? repeat : (Ending){.kind = ENDING_EXTINCT});
    }
    board_free(trial.checkpoint.board);
}

// The longer side of a pattern's bounds. In a tube it is the length, since what crosses the seam
// seems as wide as the tube at once.
static uint64_t extent_of(const Search *search, Size size) {
    const World *world = search->base.world;
    if (edge_is_tube(world->edge))
        return (uint64_t)(world->seam.sideways ? size.rows : size.columns);
    return (uint64_t)MAX(size.rows, size.columns);
}

// The most that an extent can gain in a generation.
static uint64_t top_speed(const Search *search) {
    return 2 * (uint64_t)law_range(search->base.world->law);
}

// Clears the ages at which the pattern cannot yet have had an extent that it has later, since after
// a repeat there are only the boards before it. Returns whether that extent exceeds the spread.
static bool disprove_repeats(Search *search, Spread spread, uint64_t extent) {
    if (extent <= spread.extent)
        return false;
    search->repeat_from =
        MAX(search->repeat_from, spread.age + 1 + (extent - spread.extent) / top_speed(search));
    return true;
}

// Hashes a copy's generation, and tries the cycle that each earlier one with that hash proposes.
static bool sample(Search *search, Copy *copy, Samples *samples) {
    Size size;
    const uint64_t hash = copy_shape(&search->ahead, copy, &size);
    const uint64_t age = copy_age(&search->ahead, copy);
    for (uint32_t number = 0; goes_on(search) && hash_log_find(&samples->log, hash, &number);
         number++)
        if (samples->ages.items[number] < age)
            try_cycle(search, copy, age - samples->ages.items[number]);
    if (!goes_on(search))
        return false;
    samples->extent = extent_of(search, size);
    return work_check(&search->ahead.work,
                      array_add(&samples->ages, age) && hash_log_add(&samples->log, hash));
}

static void samples_free(Samples *samples) {
    hash_log_free(&samples->log);
    array_free(&samples->ages);
}

// Looks for a cycle with a period up to STEPS * STEPS, by so many baby steps and giant steps.
static void probe_for_cycle(Search *search, const Checkpoint *checkpoint) {
    enum { STEPS = 64 };
    Samples samples = {0};
    Copy copy = {0};
    bool going = copy_start(&search->ahead, &copy, checkpoint, COPY_BRIEF);
    for (uint64_t ahead = 0; going && ahead <= (uint64_t)STEPS * STEPS;
         ahead += ahead < STEPS ? 1 : STEPS)
        going = copy_play(&search->ahead, &copy, checkpoint->age + ahead) &&
                sample(search, &copy, &samples);
    copy_free(&copy);
    samples_free(&samples);
}

// ---- Settling

// Whether a board is the proved objects, played backwards. The population mostly tells, and spares
// listing the counters. If some would come near each other too late to be tried, there is no
// ending.
static bool is_settled(Search *search, const Checkpoint *checkpoint) {
    Separator *separator = search->separator;
    Work *const work = &search->ahead.work;
    const uint64_t later = search->proved - checkpoint->age;
    if (objects_population(&separator->table, &search->objects, -(int64_t)later) !=
            checkpoint->population ||
        !work_check(work, cells_of_board(&separator->cells[AT_START], checkpoint->board)))
        return false;
    const bool settled = separate_earlier(separator, &search->objects, later, work);
    if (separator->collision > FAR_FUTURE)
        search->found.kind = ENDING_NONE;
    return settled;
}

// The limit on the swing in this game. It goes by the first board, so that a proof and a disproof
// at different ages agree on it.
static double widest_swing(const Search *search) {
    const double regularity = MAX(search->ahead.checkpoints.items[0].regularity, 1);
    return SWING_LIMIT * regularity * regularity;
}

// The most counters that the objects of one period have between them, less the fewest.
static uint64_t swing_of(const ObjectTable *table, const Objects *objects, uint32_t period) {
    uint64_t counts[SETTLED_PERIOD] = {0};
    for (size_t i = 0; i < objects->count; i++)
        if (table->types.items[objects->items[i].type].period == period)
            for (uint32_t later = 0; later < period; later++)
                counts[later] +=
                    phase_of(table, object_after(table, objects->items[i], later))->count;
    uint64_t fewest = UINT64_MAX;
    uint64_t most = 0;
    for (uint32_t later = 0; later < period; later++) {
        fewest = MIN(fewest, counts[later]);
        most = MAX(most, counts[later]);
    }
    return most - fewest;
}

// Whether the proved objects are within the limits. That is the same in all their phases.
static bool objects_are_allowed(const Search *search) {
    const ObjectTable *table = &search->separator->table;
    const Objects *objects = &search->objects;
    bool seen[SETTLED_PERIOD + 1] = {false};
    uint64_t long_periods = 0;
    uint64_t swing = 0;
    uint64_t longest = 0;
    uint64_t counters = 0;
    for (size_t i = 0; i < objects->count; i++) {
        const ObjectType *type = &table->types.items[objects->items[i].type];
        if (!seen[type->period] && STRIDE % type->period != 0) {
            long_periods += type->period;
            swing += swing_of(table, objects, type->period);
        }
        seen[type->period] = true;
        longest = MAX(longest, type->period);
        counters += type->most_counters;
    }
    return counters <= CENSUS_LIMIT && (double)swing <= widest_swing(search) &&
           (long_periods <= PERIODS_LIMIT || counters * longest <= SIZE_LIMIT);
}

// The ending that the proved objects make. A proof may succeed past the limits, but must then not
// count, since at another time the board might have been taken for not settled.
static Ending ending_of_objects(Search *search) {
    ObjectTable *table = &search->separator->table;
    const Ending ending = objects_ending(table, &search->objects, 0, &search->ahead.work);
    const bool allowed = ending.kind != ENDING_SETTLED || objects_are_allowed(search);
    return allowed ? ending : (Ending){.kind = ENDING_NONE};
}

// Clears the checkpoints that a later population shows not to be settled within the limits.
static void disprove_settled(Search *search, uint64_t age, Population population) {
    assert(age % STRIDE == 0);
    for (size_t i = 0;
         i < search->ahead.checkpoints.count && search->ahead.checkpoints.items[i].age < age; i++) {
        const Checkpoint *earlier = &search->ahead.checkpoints.items[i];
        const Population most = MAX(population, earlier->population);
        const Population swing = most - MIN(population, earlier->population);
        if (earlier->age % STRIDE == 0 &&
            (most > CENSUS_LIMIT || (double)swing > widest_swing(search)))
            search->settled_from = MAX(search->settled_from, earlier->age + 1);
    }
}

// Whether the population goes on from a checkpoint as it would if that were settled, with its long
// periods within their limit. It also raises `most` to what the population is seen to reach.
static bool population_is_periodic(Search *search, const Checkpoint *checkpoint, Population *most) {
    const uint64_t last = checkpoint->age + STRIDE + UINT64_C(2) * PERIODS_LIMIT + RUNNING;
    const unsigned most_bits = bits_highest(law_states(search->base.world->law) - 1) + 1;
    CountSeries counts = {0};
    const bool periodic = count_each(&search->ahead, checkpoint->age, last, COUNT_BITS, &counts) &&
                          counts_are_periodic(counts.items, counts.count, STRIDE, PERIODS_LIMIT);
    for (size_t i = 0; i < counts.count; i++)
        *most = MAX(*most, counts.items[i] / most_bits);
    array_free(&counts);
    return periodic;
}

// The greatest population of the checkpoints from an age on; at least 1.
static Population most_counters_from(const Search *search, uint64_t age) {
    Population most = 1;
    for (size_t i = 0; i < search->ahead.checkpoints.count; i++)
        if (search->ahead.checkpoints.items[i].age >= age)
            most = MAX(most, search->ahead.checkpoints.items[i].population);
    return most;
}

// Asks a new separator whether a checkpoint is settled with periods up to `longest`, and if so
// keeps it and begins to bisect. Returns whether it could answer, yes or no, within the effort.
static bool ask_separator(Search *search, const Checkpoint *checkpoint, uint32_t longest,
                          uint64_t effort) {
    Work *const work = &search->ahead.work;
    Work proof = {work->where, .limit = effort};
    const World *world = search->base.world;
    Separator *separator = separator_new(world->law, world->edge);
    const bool settled = work_check(&proof, separator && cells_of_board(&separator->cells[AT_START],
                                                                        checkpoint->board)) &&
                         separate(separator, world_topology(world), longest, &proof);
    work->failed |= proof.failed;
    if (is_cancelled(work->where))
        work->limit = 0;
    if (work_spend(work, proof.spent) && settled) {
        search->separator = separator;
        search->proved = checkpoint->age;
        separator_swap_objects(separator, &search->objects);
        begin_bisecting(search, is_settled, checkpoint->age, ending_of_objects(search));
    } else {
        separator_free(separator);
    }
    return work_goes_on(&proof);
}

// Decides whether a checkpoint is settled. Returns true if it is not, or is past the limits. Where
// a proof is likely to succeed, a cycle is looked for first, since that is far quicker to prove.
static bool decide_settling(Search *search, const Checkpoint *checkpoint) {
    enum { LEAST_LONGEST = 45 }; // periods below this cannot add up to their limit
    Population most = most_counters_from(search, checkpoint->age);
    if (checkpoint->population > CENSUS_LIMIT)
        return true;
    if (population_is_periodic(search, checkpoint, &most)) {
        probe_for_cycle(search, checkpoint);
        if (goes_on(search))
            ask_separator(search, checkpoint, SETTLED_PERIOD, NO_LIMIT);
    } else if (goes_on(search) && SIZE_LIMIT / most >= LEAST_LONGEST) {
        ask_separator(search, checkpoint, (uint32_t)MIN(SIZE_LIMIT / most, SETTLED_PERIOD),
                      SMALL_PROOF);
    }
    return goes_on(search);
}

// Whether the population has gained fast since the checkpoint before, and well above its mean gain
// over all its age. If that goes on, the cheap disproof will come before a decision could.
static bool is_rising_fast(const Search *search, const Checkpoint *checkpoint) {
    enum { FAST = 16 }; // counters a generation
    const Checkpoint *before = search->ahead.checkpoints.items;
    for (size_t i = 1; i < search->ahead.checkpoints.count && before[1].age < checkpoint->age; i++)
        before++;
    if (checkpoint->population <= before->population)
        return false;
    const double gain = (double)(checkpoint->population - before->population) /
                        (double)(checkpoint->age - before->age);
    return gain > MAX(FAST, 1.25 * (double)checkpoint->population / (double)checkpoint->age);
}

// Tries to prove a checkpoint settled, as far as is cheap. If it is `calm`, with the same
// population as at another age, a proof gets enough for the usual ashes. Apart from that, proofs
// get a share of all the effort, in amounts that double until one is enough to decide. With no
// answer, a later checkpoint will give it.
static void judge(Search *search, Checkpoint checkpoint, bool calm) {
    enum { STEPS_WHEN_CALM = 40, LEAST_STEPS = 16, SHARE_OF_EFFORT = 5 };
    if (checkpoint.age < search->settled_from || checkpoint.population > CENSUS_LIMIT ||
        (!calm && is_rising_fast(search, &checkpoint)))
        return;
    const uint64_t step = ((uint64_t)checkpoint.population + 1) * COUNTER_COST;
    const uint64_t earned = search->ahead.work.spent / SHARE_OF_EFFORT;
    const uint64_t paid = search->proofs_spent;
    const uint64_t share = earned >= 2 * paid + LEAST_STEPS * step ? earned - paid : 0;
    const uint64_t effort = MAX(share, calm ? STEPS_WHEN_CALM * step : 0);
    search->proofs_spent += share;
    bool refuted = false;
    if (share > SMALL_PROOF)
        refuted = decide_settling(search, &checkpoint);
    else if (effort > 0)
        refuted = ask_separator(search, &checkpoint, SETTLED_PERIOD, effort) && goes_on(search);
    if (refuted)
        search->settled_from = checkpoint.age + 1;
}

// Decides a checkpoint out of turn, if the game has waited a while for just that. The effort is not
// counted, and a no is kept apart, so that the copies take their turns as if the game had not
// asked.
static void decide_for(Search *search, uint64_t goal) {
    enum { WAIT = 4 * STRIDE };
    const uint64_t spent = search->ahead.work.spent;
    if (search->found.kind != ENDING_NONE || cleared_of_settling(search) > goal ||
        spent < search->decision_due || search->near_checkpoint < goal ||
        search->near_goal < goal + WAIT)
        return;
    const Checkpoint checkpoint = *checkpoint_up_to(&search->ahead, search->near_checkpoint);
    if (is_rising_fast(search, &checkpoint))
        return;
    if (decide_settling(search, &checkpoint))
        search->decided_to = checkpoint.age + 1;
    work_spend(&search->base.work, search->ahead.work.spent - spent);
    search->decision_due = search->ahead.work.spent;
    search->ahead.work.spent = spent;
}

// ---- The near copy

// The generations from one giant step to the next, and the number of baby steps. It is a power of
// two, which suits leaping, and never shrinks.
static uint64_t gap_at(uint64_t age) {
    return UINT64_C(1) << bits_highest(MAX(age, 256)) / 2;
}

// The age of the near copy's next checkpoint. Closer ones cost more copying, and wider ones more
// play beyond the ending.
static uint64_t next_checkpoint(uint64_t age) {
    enum { SHARE_OF_AGE = 6 };
    return age + MAX(age / SHARE_OF_AGE / STRIDE, 1) * STRIDE;
}

static size_t longest_growth_period(uint64_t test) {
    return (size_t)MIN(test / 8, 4096);
}

// The age from which the near copy counts each population, for a test. With the giant steps, that
// gives even the longest period about PAIRS pairs of generations at the same phase.
static uint64_t first_counted(uint64_t test) {
    enum { PAIRS = 16 };
    return test - PAIRS * longest_growth_period(test) / (test / 2 / gap_at(test / 2)) - 1;
}

// Counts each population from an age up to the test, and looks for growth in them all.
static bool grows_from(Search *search, uint64_t first, uint64_t test, Growth *growth) {
    CountSeries all = {0};
    const bool grows = count_each(&search->ahead, first, test, COUNT_COUNTERS, &all) &&
                       counts_grow(all.items, all.count, longest_growth_period(test), growth);
    array_free(&all);
    return grows;
}

// Whether the population has grown in a regular cycle since half the age of the test. The cheaper
// disproofs come first: even the longest period must hold for some generations running.
static bool grows_regularly(Search *search, uint64_t test, Growth *growth) {
    const size_t longest = longest_growth_period(test);
    return countings_may_grow(search->countings.items, search->countings.count, longest) &&
           grows_from(search, test - 2 * longest - RUNNING, test, growth) &&
           grows_from(search, test / 2, test, growth);
}

// Whether the near copy, growing with this period, can be proved an engine within some effort. That
// is not counted, so that if it cannot, the copies take their turns as if it had not been tried.
static bool is_engine(Search *search, uint64_t period, uint64_t effort) {
    const World *world = search->base.world;
    Work *const work = &search->ahead.work;
    const Work before = *work;
    Checkpoint checkpoint = {0};
    Engine engine = {0};
    work->limit = work->spent + effort;
    const bool proved = world->edge == EDGE_ENDLESS &&
                        census_check_laws(world->law, world->edge, SILENTLY) &&
                        copy_checkpoint(&search->ahead, &search->near, &checkpoint) &&
                        engine_prove(&search->ahead, &checkpoint, period, &engine);
    engine_free(&engine);
    board_free(checkpoint.board);
    work_spend(&search->base.work, work->spent - before.spent);
    work->limit = before.limit;
    work->spent = before.spent;
    return proved;
}

// Makes the test for growth that is due. If the game is growing, that is its tentative ending, and
// the far copy must first spend LOOK_AHEAD on finding another. More would be noticed as a pause.
static void test_growth(Search *search) {
    enum { LEAST_FACTOR = 3, LOOK_AHEAD = 30000000 };
    const uint64_t test = search->growth_from;
    const Counting half_way = search->countings.items[0];
    const Counting now = search->countings.items[search->countings.count - 1];
    Growth growth;
    assert(half_way.age == test / 2 && now.age == test);
    if (grows_regularly(search, test, &growth))
        search->found = (Ending){ENDING_GROWING, .period = growth.period,
                                 .least_gain = growth.least, .most_gain = growth.most};
    else if (!goes_on(search))
        return;
    else if (now.population >= LEAST_GROWN && now.population / LEAST_FACTOR >= half_way.population)
        search->found = (Ending){ENDING_GROWING, .earlier = search->ahead.origin + half_way.age,
                                 .population = half_way.population};
    if (search->found.period > 0 && is_engine(search, search->found.period, LOOK_AHEAD))
        search->settled_from = search->repeat_from = NEVER;
    else if (search->found.kind == ENDING_GROWING)
        search->far_owed = search->far_spent + LOOK_AHEAD;
    else
        search->growth_from = 2 * test;
    search->countings.items[0] = now;
    search->countings.count = 1;
}

static bool is_watching_growth(const Search *search) {
    return search->growth_from != NEVER && search->found.kind == ENDING_NONE;
}

static void watch_growth(Search *search, uint64_t age) {
    const size_t count = search->countings.count;
    if (age < FIRST_GROWTH_TEST / 2)
        return;
    const Counting now = {age, copy_count(&search->ahead, &search->near, COUNT_COUNTERS)};
    search->countings.count -= count > 0 && search->countings.items[count - 1].age == age;
    if (work_check(&search->ahead.work, array_add(&search->countings, now)) &&
        age == search->growth_from)
        test_growth(search);
}

// Whether the near copy hashes every generation up to this age, and so need be only one ahead of
// the game. It does so at first under a range, where a few generations more may be vastly larger.
static bool samples_all(const Search *search, uint64_t age) {
    return law_range(search->base.world->law) > 1 && age <= FIRST_GROWTH_TEST;
}

// Hashes the near copy, and clears what that shows to be no repeat.
static bool watch_repeats(Search *search, uint64_t age) {
    const uint64_t reach = search->samples.extent + (age - search->spread.age) * top_speed(search);
    if (!sample(search, &search->near, &search->samples))
        return false;
    search->spread = (Spread){age, MAX(search->spread.extent, MAX(reach, search->samples.extent))};
    if (age == 0 || disprove_repeats(search, search->earlier_spread, search->samples.extent))
        search->earlier_spread = search->spread;
    if (age + 1 == search->baby_steps_end)
        search->repeat_from = MAX(search->repeat_from, search->near_checkpoint + 1);
    if (samples_all(search, age)) // an empty board shows only when it comes again
        search->repeat_from = MAX(search->repeat_from, age);
    return true;
}

// Does all that is due at the near copy's age. If that is cancelled, it can be done again. Baby
// steps are left out when the spread has cleared repeats past the last checkpoint, and the board is
// regular enough to be leapt, which they would prevent.
static bool visit(Search *search, uint64_t age) {
    enum { REGULAR_ENOUGH = 2 };
    const uint64_t last = search->near_checkpoint;
    if (age == last + STRIDE) {
        const Checkpoint earlier = *checkpoint_up_to(&search->ahead, last);
        const Population population = run_count(search->near.run, COUNT_COUNTERS);
        disprove_settled(search, age, population);
        judge(search, earlier, population == earlier.population);
    }
    if (goes_on(search) && is_watching_growth(search))
        watch_growth(search, age);
    const bool checkpoint_due = age == next_checkpoint(last);
    const bool sample_due = checkpoint_due || samples_all(search, age) || age % gap_at(age) == 0 ||
                            age < search->baby_steps_end;
    if (!goes_on(search) || (sample_due && !watch_repeats(search, age)))
        return false;
    if (!checkpoint_due)
        return true;
    Checkpoint checkpoint;
    search->near_checkpoint = age;
    search->baby_steps_end = age + gap_at(age);
    if (!copy_checkpoint(&search->ahead, &search->near, &checkpoint))
        return false;
    if (search->repeat_from > last + 1 && checkpoint.regularity > REGULAR_ENOUGH)
        search->baby_steps_end = 0;
    return checkpoint_keep(&search->ahead, checkpoint);
}

// The first age after this one at which anything is due.
static uint64_t next_visit(const Search *search, uint64_t age) {
    const uint64_t last = search->near_checkpoint;
    uint64_t next = MIN(age - age % gap_at(age) + gap_at(age), next_checkpoint(last));
    if (age + 1 < search->baby_steps_end || samples_all(search, age + 1))
        return age + 1;
    if (age < last + STRIDE)
        next = MIN(next, last + STRIDE);
    if (is_watching_growth(search))
        next = MIN(next, MAX(first_counted(search->growth_from), age + 1));
    return next;
}

static void advance_near(Search *search) {
    const uint64_t age = search->near_goal;
    if (copy_advance(&search->ahead, &search->near, age) == OUTCOME_DONE && visit(search, age))
        search->near_goal = next_visit(search, age);
}

// ---- The far copy

// The next age for the far copy, or NEVER. It avoids round ages, at which replicators are smallest.
static uint64_t far_goal_after(uint64_t age) {
    enum { FACTOR = 8 };
    const uint64_t last = (uint64_t)STRIDE << 56;
    if (age == last)
        return NEVER;
    return age < last / FACTOR ? FACTOR * age + STRIDE : last;
}

// Keeps the far copy's board, and learns what it can from it. A proof, or a probe, is tried only if
// the population has stopped growing; and a probe only if it is short against the way here. If that
// is cancelled, it can be done again.
static bool examine_far(Search *search) {
    enum { LEAST_PROBED = 1 << 15 };
    const Population before = checkpoint_up_to(&search->ahead, search->far_goal - 1)->population;
    Checkpoint checkpoint = *checkpoint_up_to(&search->ahead, search->far_goal);
    if (checkpoint.age < search->far_goal &&
        !(copy_checkpoint(&search->ahead, &search->far, &checkpoint) &&
          checkpoint_keep(&search->ahead, checkpoint)))
        return false;
    disprove_repeats(search, search->spread,
                     extent_of(search, board_bounds(checkpoint.board).size));
    disprove_settled(search, checkpoint.age, checkpoint.population);
    const bool level = checkpoint.population <= before + before / 2;
    if (level)
        judge(search, checkpoint, before == checkpoint.population);
    if (level && goes_on(search) && checkpoint.age >= LEAST_PROBED)
        probe_for_cycle(search, &checkpoint);
    if (goes_on(search))
        search->far_goal = far_goal_after(checkpoint.age);
    return true;
}

// Moves the far copy on for a slice. If it has fallen far behind the near one, it starts again from
// there. It ends at the plane's limit. When memory is short it is put aside for as long again,
// unless GROWING waits for it. That must not be said for want of memory, so then it forgets
// nothing.
static void advance_far(Search *search) {
    enum { FAR_BEHIND = 2 };
    Work *const work = &search->ahead.work;
    const uint64_t before = work->spent;
    const bool awaited = search->far_spent < search->far_owed;
    const Checkpoint *start = checkpoint_up_to(&search->ahead, search->near_checkpoint);
    bool going = true;
    if (!search->far.run || copy_age(&search->ahead, &search->far) < start->age / FAR_BEHIND) {
        copy_free(&search->far);
        search->far_goal = far_goal_after(start->age);
        going = copy_start(&search->ahead, &search->far, start, COPY_SPECULATIVE);
    } else {
        search->far.run->plan.tuning.collecting =
            awaited ? COLLECT_NEVER : search->ahead.tuning.collecting;
        const Outcome outcome = copy_advance(&search->ahead, &search->far, search->far_goal);
        going = outcome == OUTCOME_BUSY || (outcome == OUTCOME_DONE && examine_far(search));
    }
    search->far_spent += work->spent - before;
    if (search->far.run && search->far.run->ending.kind == ENDING_LIMIT)
        search->far_goal = NEVER;
    else if (awaited)
        work_check(work, going);
    const bool put_aside = !awaited && (!going || memory_room() == 0);
    if (put_aside)
        search->far_resumes = 2 * work->spent;
    if (put_aside || search->far_goal == NEVER)
        copy_free(&search->far);
}

// Whether the far copy is to go next. It gets a small share of the effort, or half if it is well
// ahead, or all while GROWING waits for it. It waits until it can pay for a start.
static bool is_turn_of_far(const Search *search) {
    enum { SHARE = 16, WELL_AHEAD = 4 };
    if (search->far_goal == NEVER || search->near_checkpoint == 0)
        return false;
    if (search->far_spent < search->far_owed)
        return true;
    if (search->ahead.work.spent < search->far_resumes)
        return false;
    if (search->far.run && copy_age(&search->ahead, &search->far) / WELL_AHEAD > search->near_goal)
        return search->far_spent < search->ahead.work.spent / 2;
    const uint64_t start =
        2 * checkpoint_cost(checkpoint_up_to(&search->ahead, search->near_checkpoint));
    return search->far_spent + start < search->ahead.work.spent / SHARE;
}

// ---- The search as a whole

// Works a little. GROWING becomes the ending when all before it is cleared, and the far copy has
// had its effort.
static void search_on(Search *search) {
    const uint64_t end =
        MIN(cleared(search), search->has_ended ? search->failing : search->settled_from);
    checkpoints_drop(&search->ahead, end - (end > 0));
    const uint64_t far_spent = search->far_spent;
    const uint64_t proofs_spent = search->proofs_spent;
    if (search->has_ended)
        bisect(search);
    else if (is_turn_of_far(search))
        advance_far(search);
    else
        advance_near(search);
    if (!work_goes_on(&search->ahead.work)) { // what was cancelled will be paid for again
        search->far_spent = far_spent;
        search->proofs_spent = proofs_spent;
    }
    if (search->found.kind == ENDING_GROWING &&
        MIN(search->settled_from, search->repeat_from) > search->growth_from &&
        (search->far_spent >= search->far_owed || search->far_goal == NEVER))
        conclude(search, search->growth_from);
    if (search->has_ended || cleared(search) == NEVER) {
        copy_free(&search->near);
        copy_free(&search->far);
    }
}

// ---- The game itself

static bool has_ending(const Search *search) {
    return cleared(search) == NEVER && search->found.kind != ENDING_NONE;
}

static uint64_t shown_to(const Search *search) {
    return search->shown ? search->shown->reached : search->base.generation;
}

// Lets a hurried game wait for the search again: a little for each goal that it has reached, and a
// share of the effort on the way to one.
static void renew_patience(Search *search, bool reached, uint64_t effort) {
    enum { GOALS = 32, SHARE = 4 };
    const uint64_t most = search->base.plan.tuning.patience;
    const uint64_t more = reached ? most / GOALS : effort / SHARE;
    search->patience = MIN(search->patience + (int64_t)more, (int64_t)most);
}

// Gives the world the board of a checkpoint on the way to a generation, if that spares playing.
// Births and deaths are known only of a generation that has been played. A hurried game keeps its
// own board, with all that HashLife knows of it.
static bool skip_towards(Search *search, uint64_t generation) {
    enum { WORTH_SKIPPING = 8 };
    Run *base = &search->base;
    const uint64_t age = generation - search->ahead.origin;
    const Checkpoint *checkpoint =
        checkpoint_up_to(&search->ahead, age - (base->plan.turnover && age > 0));
    const uint64_t reached = shown_to(search);
    if (base->plan.hurried || search->ahead.origin + checkpoint->age < reached + WORTH_SKIPPING ||
        !range_holds(WHOLE_PLANE, board_range(checkpoint->board)))
        return true;
    Board *board = board_clone(checkpoint->board, &base->place);
    if (!board)
        return false;
    run_free(search->shown);
    search->shown = NULL;
    board_free(base->world->board);
    base->world->board = board;
    board_confine(board, world_topology(base->world));
    base->generation = search->ahead.origin + checkpoint->age;
    return true;
}

// Plays the world's own board towards a generation that has been cleared.
static Outcome show(Search *search, uint64_t generation) {
    Run *base = &search->base;
    if (!skip_towards(search, generation))
        return OUTCOME_FAILED;
    if (!search->shown) {
        Plan plan = base->plan;
        plan.tuning.memory /= cleared(search) == NEVER ? 1 : 4;
        search->shown = run_start(run_methods_for(base->world), base->world, base->generation,
                                  &plan, &base->place);
    }
    if (!search->shown)
        return OUTCOME_FAILED;
    const uint64_t before = search->shown->work.spent;
    search->shown->plan.turnover = base->plan.turnover;
    const Outcome outcome = run_advance(search->shown, generation);
    work_spend(&base->work, search->shown->work.spent - before);
    renew_patience(search, outcome == OUTCOME_DONE, search->shown->work.spent - before);
    base->reached = search->shown->reached;
    return outcome;
}

// Whether the game is to wait for the search before it plays to a generation.
static bool must_wait(const Search *search, uint64_t goal) {
    return cleared(search) <= goal - search->ahead.origin &&
           (!search->base.plan.hurried || search->patience > 0);
}

// Searches a little on behalf of a game that waits for an age.
static void search_for(Search *search, uint64_t age) {
    const uint64_t before = search->ahead.work.spent;
    search_on(search);
    if (search->base.plan.hurried)
        search->patience -= (int64_t)(search->ahead.work.spent - before);
    else if (goes_on(search))
        decide_for(search, age);
    work_spend(&search->base.work, search->ahead.work.spent - before);
}

static Outcome advance(Run *base, uint64_t goal) {
    Search *search = (Search *)base;
    search->goal = goal;
    search->ahead.work.limit = base->plan.effort ? base->plan.effort : NO_LIMIT;
    while (must_wait(search, goal)) {
        search_for(search, goal - search->ahead.origin);
        base->reached = MAX(base->reached, MIN(search->ahead.origin + search->near_goal, goal));
        if (!work_goes_on(&search->ahead.work) || !work_goes_on(&base->work))
            return search->ahead.work.failed ? OUTCOME_FAILED : OUTCOME_BUSY;
    }
    const bool ends = has_ending(search) && search->found.generation <= goal;
    search->goal = ends ? MAX(search->found.generation, shown_to(search)) : goal;
    const Outcome outcome = show(search, search->goal);
    if (outcome == OUTCOME_DONE && ends) {
        base->ending = search->found;
        base->period = base->ending.kind == ENDING_GROWING ? 0 : base->ending.period;
    }
    return outcome;
}

// Brings the board as far as has been cleared and needs no more playing.
static bool halt(Run *base) {
    Search *search = (Search *)base;
    const uint64_t known =
        has_ending(search) ? search->found.generation - search->ahead.origin : cleared(search);
    const uint64_t age = MIN(search->goal - search->ahead.origin, known - (known > 0));
    if (!skip_towards(search, search->ahead.origin + age) ||
        (search->shown && !run_halt(search->shown)))
        return false;
    base->generation = search->shown ? search->shown->generation : base->generation;
    base->reached = base->generation;
    return true;
}

static Turnover turnover(Run *base) {
    return run_turnover(((Search *)base)->shown);
}

static bool has_figures(const Run *base) {
    const Run *shown = ((const Search *)base)->shown;
    return shown && run_has_figures(shown);
}

static Population figures(Run *base, Population *counts, Range *bounds) {
    return run_figures(((Search *)base)->shown, counts, bounds);
}

static bool begin(Run *base) {
    enum { FIRST_DECISION = 8000000 }; // most small patterns have come to their ending by then
    Search *search = (Search *)base;
    const World *world = base->world;
    const bool has_census =
        base->plan.kind != RUN_TO_REST && census_check_laws(world->law, world->edge, SILENTLY);
    search->goal = base->generation;
    search->settled_from = has_census ? 0 : NEVER;
    search->baby_steps_end = gap_at(0);
    search->decision_due = FIRST_DECISION;
    search->patience = (int64_t)base->plan.tuning.patience;
    search->growth_from = base->plan.kind == RUN_TO_ENDING ? FIRST_GROWTH_TEST : NEVER;
    return lookahead_init(&search->ahead, base) &&
           copy_start(&search->ahead, &search->near, checkpoint_up_to(&search->ahead, 0),
                      COPY_LASTING);
}

static void finish(Run *base) {
    Search *search = (Search *)base;
    run_free(search->shown);
    copy_free(&search->near);
    copy_free(&search->far);
    lookahead_free(&search->ahead);
    samples_free(&search->samples);
    array_free(&search->countings);
    separator_free(search->separator);
    array_free(&search->objects);
}

Run *run_start_to_ending(World *world, uint64_t generation, const Plan *plan, const Place *where) {
    static const RunMethods SEARCHING_RUN = {
        sizeof(Search),    begin, advance, halt, turnover, finish, .has_figures = has_figures,
        .figures = figures};
    const bool searches =
        edge_is_open(world->edge) && plan->kind != RUN_REGARDLESS && !law_has_chance(world->law);
    return run_start(searches ? &SEARCHING_RUN : run_methods_for(world), world, generation, plan,
                     where);
}
