// Soups in the soup grid, and on several threads, against the same soups played as games.
#include <inttypes.h>

#include "rules/census/soup_search.h"
#include "rules/engine/run.h"
#include "rules/engine/stepper.h"
#include "tests/unit/other_widths.h"
#include "tests/unit/samples.h"
#include "tests/unit/unit.h"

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
    enum { SOUPS = 8 };
    const Kernels *const kernels[] = {kernels_available(0), kernels_available(1), &KERNELS_PORTABLE,
                                      &KERNELS_ONE_WORD, &KERNELS_EIGHT_WORDS};
    bool passed = true;
    for (size_t i = 0; i < 2 * COUNT_OF(kernels); i++) {
        Recipe recipe = recipe_for(i % 2 ? "B36/S23" : "life", (Size){10, 10}, 5000);
        recipe.plan.tuning.kernels = kernels[i / 2] ? kernels[i / 2] : &KERNELS_PORTABLE;
        passed &= fast_way_agrees(recipe, i * SOUPS, SOUPS) ||
                  failure("with %s", recipe.plan.tuning.kernels->name);
    }
    return passed;
}

static bool other_recipes(void) {
    return fast_way_agrees(recipe_for("life", (Size){3, 100}, 3000), 1, 6) &&
           fast_way_agrees(recipe_for("life", (Size){4, 4}, 100), 1, 60) &&
           fast_way_agrees(recipe_for("B3678/S34678", (Size){30, 30}, 3000), 1, 10) &&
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
    {"soups: the grid gives what a game does, with every kernel", every_kernel},
    {"soups: and with other sizes, limits and laws", other_recipes},
    {"soups: the same with any number of threads", any_threads},
    {0},
};
