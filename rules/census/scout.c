// The scout stops at checkpoints, ever further apart. Most boards are plainly not settled, and
// proving so is dear, so it tries a proof at only three kinds of checkpoint: where the population
// is as at the last one, where play has paid for it, and where the game is waiting to show a
// generation. After a proof the objects can be played backwards, and it bisects.
#include "rules/census/scout.h"

#include "rules/board/plane.h"
#include "rules/census/census.h"
#include "rules/engine/growth.h"

// Checkpoints are multiples of this apart, since the commonest periods divide it.
enum { STRIDE = 120, SHARE_OF_AGE = 8 };

// A generation that the scout can go back to.
typedef struct {
    Root root;
    uint64_t generation;
} Mark;

enum { ORIGIN, OLDER, NEWER, MARKS };

struct Scout {
    World world;
    Plane *plane;
    Plan plan;
    Place place;
    Run *run;            // or NULL
    uint64_t generation; // of the board
    uint64_t test;       // for growth, that the run is watching for; or 0
    Cutter *cutter;
    News news;

    Mark marks[MARKS];
    Population population; // at the NEWER mark
    uint64_t played;       // the game's own work
    uint64_t paid;         // for proofs so far, out of what play has earned

    // After the proof.
    bool bisecting;
    bool bracketed;  // whether the NEWER mark is known not to be settled
    uint64_t proved; // the generation that the objects are of
    uint64_t high;   // the first that is known to be settled
    Objects objects;
};

Scout *scout_start(const World *world, uint64_t generation, const Plan *plan, const Place *where) {
    Scout *scout = memory_alloc(1, sizeof *scout);
    if (!check_memory(scout, where))
        return NULL;
    *scout = (Scout){.world = {NULL, world->law, .edge = world->edge},
                     .plan = *plan,
                     *where,
                     .generation = generation,
                     .cutter = cutter_new(census_law(world->law, world->edge)),
                     {generation, generation, .settled = NEVER_SETTLED}};
    scout->plan.turnover = false;
    Plane *plane =
        scout->cutter ? plane_copy(board_plane(world->board), law_states(world->law), NULL) : NULL;
    if (check_memory(plane, where))
        scout->world.board =
            board_new_endless(board_size(world->board), law_states(world->law), plane, where);
    if (!scout->world.board) {
        scout_free(scout);
        return NULL;
    }
    scout->plane = plane;
    scout->population = board_population(scout->world.board);
    for (Mark *mark = scout->marks; mark < scout->marks + MARKS; mark++) {
        *mark = (Mark){plane_root(plane), generation};
        tree_hold(&plane->tree, &mark->root);
    }
    return scout;
}

void scout_free(Scout *scout) {
    if (!scout)
        return;
    run_free(scout->run);
    board_free(scout->world.board);
    cutter_free(scout->cutter);
    memory_free(scout->objects.items);
    memory_free(scout);
}

const News *scout_news(const Scout *scout) {
    return &scout->news;
}

static void end_run(Scout *scout) {
    run_free(scout->run);
    scout->run = NULL;
    scout->test = 0;
}

static void go_back(Scout *scout) {
    end_run(scout);
    plane_set_root(scout->plane, scout->marks[NEWER].root);
    scout->generation = scout->marks[NEWER].generation;
}

Board *scout_take_board(Scout *scout, uint64_t *generation) {
    Board *board = scout->world.board;
    if (scout->high == scout->marks[ORIGIN].generation)
        scout->marks[NEWER] = scout->marks[ORIGIN];
    go_back(scout);
    for (const Mark *mark = scout->marks; mark < scout->marks + MARKS; mark++)
        tree_release(&scout->plane->tree, &mark->root);
    scout->world.board = NULL;
    *generation = scout->generation;
    return board;
}

static Outcome play_to(Scout *scout, uint64_t generation) {
    Plan plan = scout->plan;
    plan.kind = scout->test ? RUN_TO_SUSPICION : RUN_REGARDLESS;
    if (!scout->run)
        scout->run = run_start(&scout->world, scout->generation, &plan, &scout->place);
    if (!scout->run)
        return OUTCOME_FAILED;
    const uint64_t work = run_work(scout->run);
    const Outcome outcome = run_to(scout->run, generation);
    scout->news.work += run_work(scout->run) - work;
    scout->generation = run_generation(scout->run);
    return outcome;
}

// The scout may leap, and the game need not follow it at all, if only it cannot end GROWING on the
// way. To rule that out, it is enough to step through the generations just before each test.
static Outcome play_warily_to(Scout *scout, uint64_t generation, uint64_t goal) {
    const uint64_t test = growth_next_test(scout->generation);
    const uint64_t start = growth_suspicion_start(test);
    const uint64_t progress = scout->run ? run_progress(scout->run) : scout->generation;
    const bool wary = scout->plan.kind == RUN_TO_ENDING;
    scout->news.may_grow |= wary && !scout->test && (progress > start || test >= goal);
    if (!wary || (scout->news.may_grow && !scout->test))
        return play_to(scout, generation);
    if (!scout->test && scout->generation == start) {
        end_run(scout);
        scout->test = test;
    }
    const Outcome outcome = play_to(scout, MIN(generation, scout->test ? test : start));
    if (outcome != OUTCOME_ARRIVED && outcome != OUTCOME_GROWING)
        return outcome;
    scout->news.may_grow = outcome == OUTCOME_GROWING;
    if (scout->generation == test)
        end_run(scout);
    return scout->generation == generation ? OUTCOME_ARRIVED : OUTCOME_BUSY;
}

// ---- Bisecting

// The population mostly tells, and spares listing the counters.
static Verdict is_settled(Scout *scout) {
    Cutter *cutter = scout->cutter;
    const uint64_t ahead = scout->proved - scout->generation;
    Budget budget = {NO_BUDGET, scout->plan.interruption, 0};
    if (objects_population(&cutter->zoo, &scout->objects, -(int64_t)ahead) !=
        board_population(scout->world.board))
        return VERDICT_NO;
    if (!cells_of_board(&cutter->cells[AT_START], scout->world.board))
        return VERDICT_NO_MEMORY;
    return cutter_recall(cutter, &scout->objects, ahead, &budget);
}

static void announce(Scout *scout) {
    const Objects *objects = &scout->objects;
    scout->news.cleared = UINT64_MAX;
    scout->news.settled = scout->high;
    for (size_t i = 0; i < objects->count; i++)
        scout->news.leaving += kind_moves(&scout->cutter->zoo.kinds[objects->items[i].kind]);
    scout->news.staying = objects->count - scout->news.leaving;
}

// Each mark is tried in turn, newest first, until one is not settled. After that the NEWER one is
// moved on, and the run goes on from it if there is one.
static bool bisect(Scout *scout) {
    Mark *const low = &scout->marks[NEWER];
    const bool marks_left = !scout->bracketed;
    if (!marks_left && scout->high == low->generation + 1) {
        announce(scout);
        return true;
    }
    const uint64_t middle =
        low->generation + (marks_left ? 0 : (scout->high - low->generation) / 2);
    const Outcome outcome = play_to(scout, middle);
    if (outcome != OUTCOME_ARRIVED)
        return outcome == OUTCOME_BUSY;
    const Verdict verdict = is_settled(scout);
    if (verdict == VERDICT_NO) {
        *low = (Mark){plane_root(scout->plane), middle};
        scout->bracketed = true;
    } else if (verdict == VERDICT_YES) {
        scout->high = middle;
        if (middle == scout->marks[ORIGIN].generation)
            announce(scout);
        else if (marks_left)
            *low = scout->marks[scout->marks[OLDER].generation < middle ? OLDER : ORIGIN];
        go_back(scout);
    }
    return check_memory(verdict != VERDICT_NO_MEMORY, &scout->place);
}

// ---- Looking ahead

// The generation that must be cleared for `goal`: so far on that it is seldom asked again.
static uint64_t due_for(const Scout *scout, uint64_t goal) {
    const uint64_t cleared = scout->news.cleared;
    const uint64_t stop = goal <= scout->plan.stop ? scout->plan.stop : INT64_MAX;
    const uint64_t doubled = cleared + (cleared - scout->marks[ORIGIN].generation) + STRIDE;
    return MAX(MAX(goal, MIN(stop, doubled)),
               scout->run ? run_progress(scout->run) : scout->generation);
}

// What a proof may take now, or 0 if it is not worth starting one. A generation that is leapt earns
// something too, since without a proof the game will have to step it.
static uint64_t allowance(Scout *scout, bool due, uint64_t goal, Population population) {
    enum { WHEN_DUE = 1 << 18, BEFORE_SHOWING = 1 << 21 };
    enum { STEPS_WHEN_CALM = 40, LEAST_STEPS = 16, SHARE_OF_WORK = 4 };
    const uint64_t origin = scout->marks[ORIGIN].generation;
    if (population > CENSUS_LIMIT)
        return 0;
    const uint64_t counters = (uint64_t)population + 1;
    const uint64_t work = MAX(scout->news.work, scout->played);
    const uint64_t earned = (work / COUNTER_COST + scout->generation - origin) / SHARE_OF_WORK;
    uint64_t allowed = population == scout->population ? STEPS_WHEN_CALM * counters : 0;
    if (due) {
        const bool first_to_show = scout->news.cleared == origin && goal < scout->plan.stop;
        allowed += (first_to_show ? BEFORE_SHOWING : WHEN_DUE) + earned;
    } else if (earned >= 2 * scout->paid + LEAST_STEPS * counters) {
        allowed += earned - scout->paid;
        scout->paid = earned;
    }
    return allowed >= LEAST_STEPS * counters ? allowed : 0;
}

static bool look_ahead(Scout *scout, uint64_t goal) {
    Mark *const marks = scout->marks;
    const uint64_t age = marks[NEWER].generation - marks[ORIGIN].generation;
    const uint64_t due = due_for(scout, goal);
    const uint64_t next = marks[NEWER].generation + MAX(age / SHARE_OF_AGE / STRIDE, 1) * STRIDE;
    const uint64_t checkpoint = MIN(next, due);
    const Outcome outcome = play_warily_to(scout, checkpoint, goal);
    if (outcome == OUTCOME_EXTINCT || outcome == OUTCOME_STABLE || outcome == OUTCOME_SPACESHIP)
        scout->news.cleared = UINT64_MAX;
    if (outcome != OUTCOME_ARRIVED)
        return outcome != OUTCOME_FAILED;

    const Population population = board_population(scout->world.board);
    Budget budget = {(int64_t)allowance(scout, checkpoint == due, goal, population),
                     scout->plan.interruption, 0};
    const Verdict verdict =
        budget.left > 0 ? census_cut(scout->cutter, &scout->world, 0, &budget) : VERDICT_UNKNOWN;
    if (verdict == VERDICT_YES) {
        scout->bisecting = true;
        scout->proved = scout->high = checkpoint;
        go_back(scout);
        if (!cutter_scatters(scout->cutter)) // then a repeat will come
            scout->news.cleared = UINT64_MAX;
        cutter_swap_objects(scout->cutter, &scout->objects);
        return true;
    }
    if (verdict == VERDICT_UNKNOWN && is_interrupted(budget.interruption))
        return true;
    if (verdict == VERDICT_NO || checkpoint == due)
        scout->news.cleared = checkpoint + 1;
    scout->news.likely = marks[OLDER].generation;
    marks[OLDER] = marks[NEWER];
    marks[NEWER] = (Mark){plane_root(scout->plane), checkpoint};
    scout->population = population;
    return check_memory(verdict != VERDICT_NO_MEMORY, &scout->place);
}

bool scout_go(Scout *scout, uint64_t goal, uint64_t played) {
    scout->played = played;
    return scout->bisecting ? bisect(scout) : look_ahead(scout, goal);
}
