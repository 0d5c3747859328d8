// The judge of endings against one that keeps every board and compares them all.
#include <inttypes.h>

#include "rules/engine/repeat.h"
#include "rules/engine/run.h"
#include "tests/unit/naive.h"
#include "tests/unit/samples.h"
#include "tests/unit/unit.h"

enum { LONGEST_GAME = 300, TRIALS = 300 };

typedef struct {
    Grid boards[LONGEST_GAME + 1];
    uint64_t last;
    EndingKind ending; // ENDING_NONE if it was still going
    uint64_t period;
} Story;

static EndingKind judge(Story *story, const World *world) {
    const Grid now = story->boards[story->last];
    if (grid_population(now) == 0 && !naive_fills_empty(world->law)) {
        story->period = 1;
        return ENDING_EXTINCT;
    }
    for (story->period = 1; story->period <= story->last; story->period++)
        if (grid_equals(now, story->boards[story->last - story->period]))
            return ENDING_STABLE;
    story->period = 0;
    return world->edge == EDGE_STOP && naive_spills(now, world->law) ? ENDING_LIMIT : ENDING_NONE;
}

static void tell(Story *story, const World *world) {
    story->boards[story->last = 0] = grid_of(world->board);
    while ((story->ending = judge(story, world)) == ENDING_NONE && story->last < LONGEST_GAME) {
        story->boards[story->last + 1] =
            naive_step(story->boards[story->last], world->law, world->edge);
        story->last++;
    }
}

// The board of any generation, if the story has a period.
static Grid board_at(const Story *story, uint64_t generation) {
    if (generation > story->last)
        generation =
            story->last + 1 - story->period + (generation - story->last - 1) % story->period;
    return story->boards[generation];
}

// A failure comes back as an ending that no story has.
static EndingKind play(Run *run, uint64_t age) {
    return run_all_the_way(run, age) == OUTCOME_DONE ? run->ending.kind : ENDING_INTERRUPTED;
}

typedef bool Check(Run *run, const World *world, const Story *story);

static bool ends_exactly(Run *run, const World *world, const Story *story) {
    return play(run, LONGEST_GAME) == story->ending && run->generation == story->last &&
           (story->ending != ENDING_STABLE || run->ending.period == story->period) &&
           grid_matches(story->boards[story->last], world->board);
}

static bool ends_late_with_least_period(Run *run, const World *world, const Story *story) {
    if (story->ending != ENDING_STABLE)
        return story->ending == ENDING_NONE || ends_exactly(run, world, story);
    return play(run, INT64_MAX) == ENDING_STABLE && run->ending.period == story->period &&
           run->generation >= story->last &&
           grid_matches(board_at(story, run->generation), world->board);
}

static bool skips_ahead(Run *run, const World *world, const Story *story) {
    const uint64_t far = UINT64_C(1000000000000000000) + story->last;
    if (story->period == 0)
        return ends_exactly(run, world, story);
    return play(run, far) == ENDING_NONE && run->generation == far &&
           grid_matches(board_at(story, far), world->board) &&
           run_turnover(run).births ==
               grid_births(board_at(story, far - 1), board_at(story, far)) &&
           run_turnover(run).deaths == grid_births(board_at(story, far), board_at(story, far - 1));
}

// Random laws soon settle, so some are shipped ones, which run long and have long periods.
static World world_for(uint64_t seed) {
    static const char *const LIVELY[] = {"life", "seeds", "brians-brain", "langtons-ant"};
    Random random = {.seed = seed};
    const int64_t rows = 1 + random_below(&random, 9);
    const Size size = {rows, 1 + random_below(&random, seed % 7 ? 9 : 70)};
    Law *law = seed % 2 ? sample_law(&random, 4) : named_law(LIVELY[seed / 2 % COUNT_OF(LIVELY)]);
    return sample_world(&random, law, size);
}

static bool over_random_games(Tuning tuning, RunKind kind, Check *check) {
    static Story story;
    unsigned seen[ENDING_LIMIT + 1] = {0};
    uint64_t longest_period = 0;
    bool passed = true;
    for (uint64_t seed = 0; passed && seed < TRIALS; seed++) {
        World world = world_for(seed);
        tell(&story, &world);
        Run *run = run_start(&BOUNDED_RUN, &world, 0, &(Plan){kind, .tuning = tuning}, &LOUD);
        passed = (run && check(run, &world, &story)) || failure("seed %" PRIu64, seed);
        seen[story.ending]++;
        longest_period = MAX(longest_period, story.period);
        run_free(run);
        world_free(&world);
        for (uint64_t i = 0; i <= story.last; i++)
            grid_free(story.boards[i]);
    }
    return passed && ((seen[ENDING_EXTINCT] && seen[ENDING_STABLE] && seen[ENDING_LIMIT] &&
                       longest_period > 30) ||
                      failure("the games were too much alike to prove anything"));
}

static bool first_repeat(void) {
    return over_random_games(tuning_for(1), RUN_TO_ENDING, ends_exactly);
}

// With so few bits nearly every proposal is false, and with so small a slice every proof is
// interrupted.
static bool colliding_hashes(void) {
    Tuning tuning = tuning_for(1);
    tuning.hash_mask = 15;
    tuning.slice = 1;
    return over_random_games(tuning, RUN_TO_ENDING, ends_exactly);
}

static bool past_the_log(void) {
    Tuning tuning = tuning_for(1);
    tuning.log_limit = 3;
    return over_random_games(tuning, RUN_TO_ENDING, ends_late_with_least_period);
}

static bool far_generation(void) {
    return over_random_games(tuning_for(1), RUN_REGARDLESS, skips_ahead);
}

static bool full_log(void) {
    const uint32_t limit = tuning_for(1).log_limit;
    HashLog log = {0};
    bool passed = true;
    for (uint32_t age = 0; passed && age <= limit; age++) {
        uint32_t found = 0;
        passed = !hash_log_find(&log, bits_mix(age), &found) && hash_log_add(&log, bits_mix(age));
    }
    for (uint32_t age = 0; passed && age <= limit; age += 125) {
        uint32_t found = 0;
        passed = hash_log_find(&log, bits_mix(age), &found) && found == age;
    }
    hash_log_free(&log);
    return passed;
}

// Takes a few generations of a series that gains the same at each phase of a period. Growth must
// stay possible, whichever they are; and no longer, once a generation is lower than all before.
static bool growth_from_few(void) {
    enum { LENGTH = 600, LONGEST = 40 };
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        Random random = {.seed = seed};
        const uint32_t period = 1 + random_below(&random, LONGEST);
        uint64_t counts[LENGTH] = {0};
        Counting few[LENGTH];
        size_t taken = 0;
        for (uint32_t age = 0; age < LENGTH; age++) {
            const uint64_t before = age < period ? 100 : counts[age - period];
            counts[age] = before + (age < 2 * period ? 1 + random_below(&random, 9)
                                                     : before - counts[age - 2 * period]);
            if (age >= LENGTH - LONGEST - 1 || random_below(&random, 8) == 0)
                few[taken++] = (Counting){age, counts[age]};
        }
        const bool kept = counts_grow(counts, LENGTH, LONGEST, &(Growth){0}) &&
                          countings_may_grow(few, taken, LONGEST);
        few[taken - 1].population = 1;
        if (!kept || countings_may_grow(few, taken, LONGEST))
            return failure("seed %" PRIu64, seed);
    }
    return true;
}

const Test ENDING_TESTS[] = {
    {"endings: the first of each kind, and the period", first_repeat},
    {"endings: the same when hashes collide and proofs are interrupted", colliding_hashes},
    {"endings: past the hash log, still the least period", past_the_log},
    {"endings: generation 10^18 and the one before", far_generation},
    {"endings: the hash log holds a million generations", full_log},
    {"endings: a few generations rule out only what is no regular growth", growth_from_few},
    {0},
};
