// The soup grid; and soups in it, and on several threads, against the same soups played as games.
#include <inttypes.h>

#include "rules/census/soup_search.h"
#include "rules/engine/run.h"
#include "rules/engine/soup_grid.h"
#include "rules/engine/stepper.h"
#include "tests/unit/naive.h"
#include "tests/unit/other_widths.h"
#include "tests/unit/samples.h"
#include "tests/unit/unit.h"

// Gives each width of kernel in turn.
static const Kernels *some_kernels(uint64_t number) {
    const Kernels *const all[] = {kernels_available(0), kernels_available(1), &KERNELS_PORTABLE,
                                  &KERNELS_ONE_WORD, &KERNELS_EIGHT_WORDS};
    return all[number % COUNT_OF(all)] ? all[number % COUNT_OF(all)] : &KERNELS_PORTABLE;
}

// ---- The grid, against the naive stepper

enum { GRID_STEPS = 4, GRID_MARGIN = GRID_STEPS * SOUP_STEP };

// What the naive stepper has, and what has been seen of it in the soup grid.
typedef struct {
    Grid grid;
    Point corner;
    Point probe;
    Point last;
    uint64_t count;
    int64_t nearest; // of the counters to the probe
} Comparison;

static bool is_expected(void *context, Point square) {
    Comparison *seen = context;
    const Point at = point_minus(square, seen->corner);
    const Point offset = point_minus(square, seen->probe);
    const bool in_order = seen->count++ == 0 || point_precedes(seen->last, square);
    seen->last = square;
    seen->nearest = MIN(seen->nearest, MAX(imaxabs(offset.row), imaxabs(offset.column)));
    return in_order && range_holds(range_of((Box){.size = seen->grid.size}), (Range){at, at}) &&
           seen->grid.squares[at.row * seen->grid.size.columns + at.column] != STATE_EMPTY;
}

// The clearance may fall short by less than the width of a stripe.
static bool soup_grid_matches(const SoupGrid *soup, Grid grid, Point corner, Point probe) {
    Comparison seen = {grid, corner, probe, .nearest = INT32_MAX};
    const int64_t clearance = soup_grid_clearance(soup, (Range){probe, probe});
    return soup_grid_visit(soup, is_expected, &seen) && seen.count == grid_population(grid) &&
           seen.count == soup_grid_population(soup) && clearance <= seen.nearest &&
           clearance > seen.nearest - SOUP_STRIPE;
}

// Plays a random board that lies about where two rows of tiles meet.
static bool grid_steps_board(SoupGrid *soup, Law *law, Random *random) {
    const Size size = {1 + random_below(random, 70), 1 + random_below(random, 40)};
    const Point corner = {(random_below(random, 2) ? 40 : -220) +
                              (int64_t)random_below(random, 100),
                          (int64_t)random_below(random, 100) - 50};
    World world = empty_world(
        law_hold(law),
        (Size){size.rows + 2 * (int64_t)GRID_MARGIN, size.columns + 2 * (int64_t)GRID_MARGIN},
        EDGE_DEAD);
    sprinkle(&world, random, (Point){GRID_MARGIN, GRID_MARGIN}, size);
    Grid grid = grid_of(world.board);
    bool passed = true;
    soup_grid_clear(soup);
    for (Patch patch = {0}; board_next_patch(world.board, &patch);)
        passed &= soup_grid_flip(soup, point_plus(corner, patch.start), patch.squares);
    for (unsigned generation = 1; passed && generation <= GRID_MARGIN; generation++) {
        const Grid next = naive_step(grid, law, EDGE_DEAD);
        grid_free(grid);
        grid = next;
        if (generation % SOUP_STEP == 0)
            passed = soup_grid_step(soup) &&
                     soup_grid_matches(soup, grid, corner,
                                       point_plus(corner, any_point(random, (Size){150, 150})));
    }
    grid_free(grid);
    world_free(&world);
    return passed;
}

static bool grid_steps_any_law(void) {
    static const char *const RULES[] = {"life",          "B3678/S34678", "B3/S2-i34q",
                                        "B1/S012345678", "B2-a/S12",     "B2/S34H"};
    enum { SEEDS = 45 };
    bool passed = true;
    for (uint64_t seed = 0; passed && seed < SEEDS; seed++) {
        Random random = {seed, 0};
        Law *law = seed < 5 * COUNT_OF(RULES) ? named_law(RULES[seed % COUNT_OF(RULES)])
                                              : sample_law(&random, 2);
        SoupGrid *soup = NULL;
        if (law_states(law) == 2 && !law_fills_empty(law))
            passed =
                (soup_grid_new(law, some_kernels(seed), &soup) && soup &&
                 grid_steps_board(soup, law, &random) && grid_steps_board(soup, law, &random)) ||
                failure("seed %" PRIu64, seed);
        soup_grid_free(soup);
        law_release(law);
    }
    return passed;
}

// ---- Soups, against games

static Recipe recipe_for(const char *rule, Size size, uint64_t stop) {
    return (Recipe){named_law(rule),
                    {size, .edge = EDGE_ENDLESS},
                    CHANCE_CERTAIN / 2,
                    {RUN_TO_ENDING, stop, tuning_for(1), .turnover = false},
                    .describe = NULL};
}

static bool same_soups(Soup a, Soup b) {
    return a.seed == b.seed && a.outcome == b.outcome && a.ending == b.ending &&
           a.generation == b.generation && a.population == b.population;
}

// It sorts both.
static bool same_censuses(Census *a, Census *b) {
    census_sort(a);
    census_sort(b);
    bool same = a->rows.count == b->rows.count;
    for (size_t i = 0; same && i < a->rows.count; i++)
        same = a->rows.items[i].count == b->rows.items[i].count &&
               a->rows.items[i].seed == b->rows.items[i].seed &&
               strcmp(a->rows.items[i].code.bytes, b->rows.items[i].code.bytes) == 0;
    return same;
}

static void count_objects(Census *census, Separator *separator, uint64_t seed) {
    for (size_t i = 0; i < separator->objects.count; i++)
        census_count(census, &separator->table, separator->objects.items[i].type, seed);
}

// The fast way may give up on a few.
static bool fast_way_agrees(Recipe recipe, uint64_t first, uint64_t count) {
    Separator *separators[] = {separator_new(recipe.law, EDGE_ENDLESS),
                               separator_new(recipe.law, EDGE_ENDLESS)};
    Census censuses[2] = {{.strays = 0}, {.strays = 0}};
    FastSoup *fast = fast_soup_new(&recipe, separators[0], SILENTLY);
    uint64_t played = 0;
    bool passed = true;
    for (uint64_t seed = first; passed && seed < first + count; seed++) {
        Soup quick;
        if (!fast_soup_play(fast, seed, &quick))
            continue;
        played++;
        count_objects(&censuses[0], separators[0], seed);
        const Soup game = soup_play(&recipe, seed, separators[1], &LOUD);
        count_objects(&censuses[1], separators[1], seed);
        passed = (game.generation <= quick.generation && fast_soup_refine(fast, &quick) &&
                  same_soups(quick, game)) ||
                 failure("seed %" PRIu64, seed);
    }
    passed = passed && played > count / 2 && same_censuses(&censuses[0], &censuses[1]);
    fast_soup_free(fast);
    for (size_t i = 0; i < 2; i++) {
        census_free(&censuses[i]);
        separator_free(separators[i]);
    }
    law_release(recipe.law);
    return passed;
}

static bool every_kernel(void) {
    static const char *const RULES[] = {"life", "B36/S23", "B3/S2-i34q"};
    enum { SOUPS = 6, WIDTHS = 5 };
    bool passed = true;
    for (size_t i = 0; i < WIDTHS * COUNT_OF(RULES); i++) {
        Recipe recipe = recipe_for(RULES[i / WIDTHS], (Size){10, 10}, 5000);
        recipe.plan.tuning.kernels = some_kernels(i);
        passed &= fast_way_agrees(recipe, i * SOUPS, SOUPS) ||
                  failure("with %s", recipe.plan.tuning.kernels->name);
    }
    return passed;
}

static bool other_recipes(void) {
    return fast_way_agrees(recipe_for("life", (Size){3, 100}, 3000), 1, 6) &&
           fast_way_agrees(recipe_for("life", (Size){4, 4}, 100), 1, 60) &&
           fast_way_agrees(recipe_for("B3678/S34678", (Size){30, 30}, 3000), 1, 10) &&
           fast_way_agrees(recipe_for("B2-a/S12", (Size){16, 16}, 3000), 35, 12) &&
           fast_way_agrees(recipe_for("B36/S125", (Size){16, 16}, 3000), 1, 10);
}

static SoupSearch *search_with(unsigned threads, uint64_t count) {
    Recipe recipe = recipe_for("life", (Size){8, 8}, 100000);
    recipe.plan.tuning.threads = threads;
    SoupSearch *search = soup_search_start(recipe, 1, true, &LOUD);
    const Totals *totals = soup_search_totals(search);
    const Soup *soups;
    while (totals->soups < count &&
           soup_search_play(search, MIN(count - totals->soups, 40 * (uint64_t)threads), &soups,
                            &(size_t){0}) == OUTCOME_DONE)
        continue;
    law_release(recipe.law);
    return search;
}

static bool any_threads(void) {
    enum { SOUPS = 300 };
    SoupSearch *searches[] = {search_with(1, SOUPS), search_with(4, SOUPS)};
    Totals *alone = soup_search_totals(searches[0]);
    Totals *shared = soup_search_totals(searches[1]);
    const bool passed = alone->soups == SOUPS && shared->soups == SOUPS &&
                        alone->census.rows.count > 5 &&
                        same_soups(alone->longest, shared->longest) &&
                        same_censuses(&alone->census, &shared->census);
    soup_search_free(searches[0]);
    soup_search_free(searches[1]);
    return passed;
}

const Test SOUP_TESTS[] = {
    {"soups: the grid steps any two-state law as the naive stepper does", grid_steps_any_law},
    {"soups: the grid gives what a game does, with every kernel", every_kernel},
    {"soups: and with other sizes, limits and laws", other_recipes},
    {"soups: the same with any number of threads", any_threads},
    {0},
};
