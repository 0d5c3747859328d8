// Most soups are played the fast way, in the soup grid. Ships that fly off are taken out of the
// grid and followed by arithmetic, and put back if anything comes near. When the population
// repeats, the separator is asked to prove that the soup has settled. That tells its objects, but
// not yet the generation of its ending, which is wanted of few soups.
//
// A soup that does not suit the grid, outgrows it or may be GROWING is played as a game.
#include "rules/census/soup.h"

#include <assert.h>

#include "rules/board/symmetry.h"
#include "rules/census/census.h"
#include "rules/census/settle.h"
#include "rules/engine/repeat.h"
#include "rules/engine/soup_grid.h"

// ---- As a game

// Makes the world of a soup. Its board is NULL if that fails.
static World soup_world(const Recipe *recipe, uint64_t seed, const Place *where) {
    Board *board = board_for(recipe->topology, law_states(recipe->law), where);
    Random random = {seed, 0};
    for (Patch patch = {0};
         board && symmetry_next_patch(recipe->symmetry, &random, recipe->topology.size,
                                      recipe->chance, &patch);)
        board_paint(board, patch.start, patch.squares, law_live(recipe->law));
    if (board && !board_check(board, where)) {
        board_free(board);
        board = NULL;
    }
    return (World){board, recipe->law, recipe->topology.edge, recipe->topology.seam, .seed = seed};
}

static Outcome separate_ashes(const World *world, uint64_t period, Separator *separator, Soup *soup,
                              const Place *where) {
    Work work = {where, .limit = NO_LIMIT};
    if (!census_check(world, where))
        return OUTCOME_FAILED;
    separate_world(separator, world, period, &work);
    soup->strays = soup->population - objects_population(&separator->table, &separator->objects, 0);
    return work_outcome(&work);
}

// Adds the description. If the search has been cancelled, that may have been cut short.
static Outcome describe(const Recipe *recipe, const World *world, const Ending *ending, Soup *soup,
                        const Place *where) {
    if (!recipe->describe(&soup->text, world, ending, soup->seed, where))
        return OUTCOME_FAILED;
    return is_cancelled(where) ? OUTCOME_BUSY : OUTCOME_DONE;
}

Soup soup_play(const Recipe *recipe, uint64_t seed, Separator *separator, const Place *where) {
    World world = soup_world(recipe, seed, where);
    Run *run = world.board ? run_start_to_ending(&world, 0, &recipe->plan, where) : NULL;
    Soup soup = {seed, .outcome = run ? run_all_the_way(run, recipe->plan.stop) : OUTCOME_FAILED};
    Ending ending = {ENDING_STOPPED, .generation = recipe->plan.stop};
    if (soup.outcome == OUTCOME_DONE) {
        ending = run->ending.kind == ENDING_NONE ? ending : run->ending;
        soup = (Soup){seed, OUTCOME_DONE, ending.kind, ending.generation,
                      .population = (uint64_t)board_population(world.board)};
    }
    run_free(run);
    if (separator && soup_has_settled(&soup))
        soup.outcome = separate_ashes(&world, ending.period, separator, &soup, where);
    if (recipe->describe && soup.outcome == OUTCOME_DONE)
        soup.outcome = describe(recipe, &world, &ending, &soup, where);
    board_free(world.board);
    return soup;
}

// ---- The fast way. Its age counts steps of the grid. A function that returns false has given up.

// Looking for ships more often costs more than is saved by taking them out sooner.
enum { AGE_LIMIT = 1 << 15, CLUSTER_INTERVAL = 12 };

// One that has been taken out of the grid.
typedef struct {
    Object object; // as it would be at age 0
    uint32_t due;  // the age until which nothing can come near it
} Ship;

struct FastSoup {
    const Recipe *recipe;
    Separator *separator;
    const Place *where; // that reports nothing
    SoupGrid *grid;     // NULL if the recipe does not suit one

    uint64_t seed;
    const Board *board; // that is played in place of the seed's, or NULL
    Ending ending;      // once it has been refined
    uint32_t age;
    uint64_t populations[AGE_LIMIT + 1];

    ARRAY_OF(Ship) away;
    uint32_t away_due;        // the earliest of theirs
    uint32_t away_population; // when they were last counted
    bool away_steady;         // whether that is so at the end of any step
    uint32_t long_trial_due;  // the age from which one may be tried for a long period
    uint32_t failed_trials;

    Objects objects; // that it has been proved to end with
    uint32_t proof_due;
    uint32_t failed_proofs;
};

FastSoup *fast_soup_new(const Recipe *recipe, Separator *separator, const Place *where) {
    FastSoup *fast = memory_alloc(1, sizeof *fast);
    if (!fast)
        return NULL;
    fast->recipe = recipe;
    fast->separator = separator;
    fast->where = where;
    if (recipe->topology.edge != EDGE_ENDLESS || recipe->plan.kind == RUN_REGARDLESS ||
        soup_grid_new(separator->table.tracer.law, recipe->plan.tuning.kernels, &fast->grid))
        return fast;
    fast_soup_free(fast);
    return NULL;
}

void fast_soup_free(FastSoup *fast) {
    if (!fast)
        return;
    soup_grid_free(fast->grid);
    array_free(&fast->away);
    array_free(&fast->objects);
    memory_free(fast);
}

static uint64_t generation_of(const FastSoup *fast) {
    return (uint64_t)fast->age * SOUP_STEP;
}

static Object ship_now(const FastSoup *fast, size_t number) {
    return object_after(&fast->separator->table, fast->away.items[number].object,
                        (int64_t)generation_of(fast));
}

static bool add_counter(void *cells, Point square) {
    return cells_add(cells, (Cell){square, .state = 1});
}

// Puts an object into the grid, or takes it out.
static bool flip_object(const FastSoup *fast, Object object) {
    const ObjectTable *table = &fast->separator->table;
    const Phase *phase = phase_of(table, object);
    for (size_t i = 0; i < phase->count; i++)
        if (!soup_grid_flip(fast->grid, point_plus(phase_cells(table, phase)[i].at, object.origin),
                            1))
            return false;
    return true;
}

// Gives the separator all the counters: those of the grid, and of the ships that are away.
static bool list_counters(const FastSoup *fast) {
    Cells *cells = &fast->separator->cells[AT_START];
    cells->count = 0;
    bool listed = soup_grid_visit(fast->grid, add_counter, cells);
    for (size_t i = 0; i < fast->away.count && listed; i++)
        listed = object_add_cells(&fast->separator->table, ship_now(fast, i), cells);
    cells_sort(cells);
    return listed;
}

// Whether the separator's counters are plainly settled, together with the ships that are away.
// Those are then its first objects.
static bool try_with_ships(const FastSoup *fast, uint32_t longest) {
    enum { STEPS = 16, FOR_COLLISIONS = 4096 };
    Separator *separator = fast->separator;
    Work work = {fast->where,
                 .limit = (FOR_COLLISIONS + STEPS * (uint64_t)separator->cells[AT_START].count) *
                          COUNTER_COST};
    separator->objects.count = 0;
    for (size_t i = 0; i < fast->away.count; i++)
        if (!array_add(&separator->objects, ship_now(fast, i)))
            return false;
    return separate_quickly(separator, longest, &work);
}

// ---- Ships that are away

// Finds how long a ship can stay away, or else puts it back. A gap closes by at most two squares a
// generation, and nothing is felt across three.
static bool watch_ship(FastSoup *fast, Ship *ship) {
    enum { FELT_WITHIN = 2, CLOSING = 2 * SOUP_STEP };
    const ObjectTable *table = &fast->separator->table;
    const Object now = ship_now(fast, (size_t)(ship - fast->away.items));
    const int64_t gap =
        soup_grid_clearance(fast->grid, range_moved(phase_of(table, now)->bounds, now.origin));
    if (gap >= FELT_WITHIN + CLOSING) {
        ship->due = fast->age + (uint32_t)((gap - FELT_WITHIN) / CLOSING);
        return true;
    }
    fast->away_steady = false;
    *ship = fast->away.items[--fast->away.count];
    for (size_t i = 0; i < fast->away.count; i++)
        fast->away.items[i].due = 0; // it may be near the others
    return flip_object(fast, now);
}

static bool watch_ships(FastSoup *fast) {
    while (fast->away_due <= fast->age) {
        for (size_t i = 0; i < fast->away.count; i++)
            if (fast->away.items[i].due <= fast->age && !watch_ship(fast, &fast->away.items[i]))
                return false;
        fast->away_due = UINT32_MAX;
        for (size_t i = 0; i < fast->away.count; i++)
            fast->away_due = MIN(fast->away_due, fast->away.items[i].due);
    }
    return true;
}

static uint32_t count_ships(FastSoup *fast) {
    const ObjectTable *table = &fast->separator->table;
    if (fast->away_steady)
        return fast->away_population;
    fast->away_population = 0;
    fast->away_steady = true;
    for (size_t i = 0; i < fast->away.count; i++) {
        const Object ship = ship_now(fast, i);
        fast->away_population += (uint32_t)phase_of(table, ship)->count;
        fast->away_steady &= SOUP_STEP % table->types.items[ship.type].period == 0;
    }
    return fast->away_population;
}

static bool send_away(FastSoup *fast, Object object) {
    const ObjectTable *table = &fast->separator->table;
    const Ship ship = {object_after(table, object, -(int64_t)generation_of(fast)), 0};
    if (!array_add(&fast->away, ship))
        return false;
    fast->away_steady = false;
    fast->away_due = 0;
    return flip_object(fast, object);
}

// Takes out each isolated cluster that is only ships, if they will never collide with those that
// are away. Only for one that has gone far is a long period worth waiting for, and ever more seldom
// if that is in vain, as it is for a replicator.
static bool send_ships_away(FastSoup *fast) {
    Separator *separator = fast->separator;
    Cells *cluster = &separator->cells[AT_START];
    const bool due = fast->age >= fast->long_trial_due;
    for (cluster->count = 0; soup_grid_visit_cluster(fast->grid, add_counter, cluster);
         cluster->count = 0) {
        const bool waits = due && soup_grid_is_far(cluster->items->at);
        bool leaves = try_with_ships(fast, waits ? SETTLED_PERIOD : SOUP_STEP);
        if (waits && !leaves)
            fast->long_trial_due = fast->age + ++fast->failed_trials * CLUSTER_INTERVAL;
        for (size_t i = fast->away.count; i < separator->objects.count; i++)
            leaves &= type_moves(&separator->table.types.items[separator->objects.items[i].type]);
        while (leaves && fast->away.count < separator->objects.count)
            if (!send_away(fast, separator->objects.items[fast->away.count]))
                return false;
    }
    return true;
}

// ---- The ending

// Whether the population has been what it was a period before, for so many steps running.
static bool population_repeats(const FastSoup *fast, uint32_t period, uint32_t times) {
    const uint64_t *now = &fast->populations[fast->age];
    return fast->age >= period + times && *now == *(now - period) &&
           memcmp(now - times + 1, now - times + 1 - period, times * sizeof *now) == 0;
}

// Returns the steps in which the soup seems to repeat, if a proof is worth trying; or else 0.
// Nearly every soup ends with periods that divide 12, so longer ones are looked for less often.
// Once a proof has failed, they must hold for a whole period. Those that are longer still are left
// to proofs that come ever more seldom.
static uint32_t calm_period(const FastSoup *fast) {
    enum {
        SHORT = 12 / SOUP_STEP,
        INTERVAL = 32,
        LONG = SETTLED_PERIOD / SOUP_STEP,
        SELDOM = 1024,
        RUNNING = 8
    };
    if (fast->age < fast->proof_due)
        return 0;
    if (fast->age >= SELDOM && is_power_of_two(fast->age))
        return 1;
    if ((population_repeats(fast, 1, 1) && soup_grid_is_asleep(fast->grid)) ||
        population_repeats(fast, SHORT, 4 * SHORT))
        return 1;
    for (uint32_t period = 2; fast->age % INTERVAL == 0 && period <= MIN(fast->age, LONG); period++)
        if (population_repeats(fast, period, MAX(fast->failed_proofs ? period : 0, RUNNING)))
            return period;
    return 0;
}

// Tries to prove that the soup has settled. Each failure doubles both the wait for the next proof
// and what that may cost.
static bool prove(FastSoup *fast, uint32_t period) {
    enum { QUICK_TRIES = 2, MOST_DOUBLINGS = 8, STEPS = 2, PERIODS = 3 };
    Separator *separator = fast->separator;
    const unsigned doublings = MIN(fast->failed_proofs, MOST_DOUBLINGS);
    const uint64_t steps =
        MAX((uint64_t)STEPS << doublings, (uint64_t)PERIODS * period * SOUP_STEP);
    Work work = {fast->where, .limit = fast->populations[fast->age] * steps * COUNTER_COST};
    separator->cells[AT_START].count = 0;
    if (soup_grid_visit(fast->grid, add_counter, &separator->cells[AT_START]) &&
        try_with_ships(fast, SOUP_STEP))
        return true;
    const int64_t collision = separator->collision;
    if ((doublings >= QUICK_TRIES || (period > 1 && collision == 0)) && list_counters(fast) &&
        separate(separator, fast->recipe->topology, SETTLED_PERIOD, &work))
        return true;
    fast->failed_proofs += collision <= SOUP_STEP;
    fast->proof_due =
        fast->age + (uint32_t)MIN(MAX(collision / SOUP_STEP, 1 << doublings), AGE_LIMIT);
    return false;
}

// The latest that the ending may be. Objects that do not part are a repeat when all have come round
// together.
static uint64_t latest_ending(const FastSoup *fast) {
    const ObjectTable *table = &fast->separator->table;
    const Objects *objects = &fast->separator->objects;
    if (objects_scatter(table, objects))
        return generation_of(fast);
    return generation_of(fast) + MIN(objects_common_period(table, objects), (uint64_t)INT64_MAX);
}

// ---- Playing

static bool fill_grid(FastSoup *fast, uint64_t seed) {
    const Recipe *recipe = fast->recipe;
    Random random = {seed, 0};
    fast->seed = seed;
    soup_grid_clear(fast->grid);
    const Point corner = fast->board ? board_bounds(fast->board).corner : (Point){0, 0};
    for (Patch patch = {0};
         fast->board ? board_next_patch(fast->board, &patch)
                     : symmetry_next_patch(recipe->symmetry, &random, recipe->topology.size,
                                           recipe->chance, &patch);)
        if (!soup_grid_flip(fast->grid, point_minus(patch.start, corner), patch.squares))
            return false;
    fast->age = fast->proof_due = fast->failed_proofs = 0;
    fast->long_trial_due = fast->failed_trials = 0;
    fast->away_steady = false;
    fast->away.count = 0;
    fast->away_due = UINT32_MAX;
    fast->populations[0] = soup_grid_population(fast->grid);
    return true;
}

// Whether the populations so far look like GROWING, as far as one in each step can tell. Growth
// that they do not show is no matter in a soup that settles: a game would look ahead and find that.
static bool may_be_growing(const FastSoup *fast) {
    const uint32_t half = fast->age / 2;
    if (!is_power_of_two(fast->age) || generation_of(fast) < FIRST_GROWTH_TEST)
        return false;
    return fast->populations[fast->age] >= LEAST_GROWN ||
           counts_grow(fast->populations + half, half + 1, half / 3, &(Growth){0});
}

static bool step(FastSoup *fast) {
    if (fast->age == AGE_LIMIT || generation_of(fast) >= fast->recipe->plan.stop)
        return false;
    if (fast->age % CLUSTER_INTERVAL == CLUSTER_INTERVAL - 1 &&
        (is_cancelled(fast->where) || !send_ships_away(fast)))
        return false;
    if (!watch_ships(fast) || !soup_grid_step(fast->grid))
        return false;
    fast->age++;
    fast->populations[fast->age] = soup_grid_population(fast->grid) + count_ships(fast);
    return !may_be_growing(fast);
}

bool fast_soup_play(FastSoup *fast, uint64_t seed, Soup *soup) {
    if (!fast->grid || !fill_grid(fast, seed))
        return false;
    for (uint32_t period = 0; period == 0 || !prove(fast, period); period = calm_period(fast))
        if (!step(fast))
            return false;
    *soup = (Soup){seed, OUTCOME_DONE, ENDING_SETTLED, latest_ending(fast), .rough = true};
    return soup->generation <= fast->recipe->plan.stop;
}

// ---- The exact ending

// Plays the soup again to the last step whose population shows that it had not settled.
static bool go_back(FastSoup *fast) {
    const int64_t proved = (int64_t)generation_of(fast);
    uint32_t age = fast->age;
    while (age > 0 &&
           fast->populations[age] == objects_population(&fast->separator->table, &fast->objects,
                                                        (int64_t)age * SOUP_STEP - proved))
        age--;
    bool played = fill_grid(fast, fast->seed);
    while (played && fast->age < age)
        played = step(fast);
    return played && list_counters(fast);
}

bool fast_soup_refine(FastSoup *fast, Soup *soup) {
    Separator *separator = fast->separator;
    Cells *now = &separator->cells[AT_START];
    const uint64_t proved = generation_of(fast);
    Work work = {fast->where, .limit = NO_LIMIT};
    separator_swap_objects(separator, &fast->objects);
    if (!go_back(fast))
        return false;
    uint64_t first = generation_of(fast);
    for (; !separate_earlier(separator, &fast->objects, proved - first, &work); first++) {
        if (!work_goes_on(&work) ||
            !tracer_step(&separator->table.tracer, now, &separator->spare) ||
            !cells_copy(now, &separator->spare))
            return false;
        assert(first < proved);
    }
    fast->ending = objects_ending(&separator->table, &separator->objects, first, &work);
    *soup = (Soup){soup->seed, OUTCOME_DONE, fast->ending.kind, fast->ending.generation,
                   .population = now->count};
    return fast->ending.kind != ENDING_NONE;
}

// ---- Forecasts

void forecaster_free(Forecaster *forecaster) {
    fast_soup_free(forecaster->fast);
    separator_free(forecaster->separator);
    law_release(forecaster->recipe.law);
    *forecaster = (Forecaster){0};
}

bool forecast_ending(Forecaster *forecaster, const World *world, const Plan *plan, Ending *ending) {
    enum { LONGEST_SIDE = 256, MOST_COUNTERS = 1000 }; // a larger pattern seldom stays in the grid
    enum {
        MOST_KEPT = 1 << 16
    }; // counters of known objects. More would be learnt again less often.
    if (world->edge != EDGE_ENDLESS || !census_check_laws(world->law, world->edge, SILENTLY) ||
        board_population(world->board) > MOST_COUNTERS ||
        !size_holds((Size){LONGEST_SIDE, LONGEST_SIDE}, board_bounds(world->board).size))
        return false;
    if (!forecaster->fast || forecaster->recipe.law != world->law ||
        forecaster->separator->table.cells.count > MOST_KEPT) {
        forecaster_free(forecaster);
        forecaster->recipe = (Recipe){law_hold(world->law), {.edge = EDGE_ENDLESS}, .plan = *plan};
        forecaster->separator = separator_new(world->law, world->edge);
        if (forecaster->separator)
            forecaster->fast = fast_soup_new(&forecaster->recipe, forecaster->separator, SILENTLY);
    }
    FastSoup *fast = forecaster->fast;
    Soup soup;
    if (!fast)
        return false;
    forecaster->recipe.plan = *plan;
    fast->board = world->board;
    const bool known = fast_soup_play(fast, 0, &soup) && fast_soup_refine(fast, &soup);
    *ending = known ? fast->ending : *ending;
    return known;
}
