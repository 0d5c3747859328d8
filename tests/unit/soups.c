// Soups in a dish, and on several threads, against the same soups played as games.
#include <inttypes.h>

#include "rules/census/culture.h"
#include "rules/census/search.h"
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
                    NULL};
}

static bool same_soups(Soup a, Soup b) {
    return a.seed == b.seed && a.outcome == b.outcome && a.generation == b.generation &&
           a.population == b.population;
}

// It sorts both.
static bool same_censuses(Census *a, Census *b) {
    census_sort(a);
    census_sort(b);
    bool same = a->count == b->count;
    for (size_t i = 0; same && i < a->count; i++)
        same = a->rows[i].count == b->rows[i].count && a->rows[i].seed == b->rows[i].seed &&
               strcmp(a->rows[i].code.bytes, b->rows[i].code.bytes) == 0;
    return same;
}

static void count_objects(Census *census, Cutter *cutter, uint64_t seed) {
    for (size_t i = 0; i < cutter->objects.count; i++)
        census_count(census, &cutter->zoo, cutter->objects.items[i].kind, seed);
}

// The culture may give up on a few.
static bool culture_agrees(Recipe recipe, uint64_t first, uint64_t count) {
    Cutter *cutters[] = {cutter_new(recipe.law), cutter_new(recipe.law)};
    Census censuses[2] = {{0}, {0}};
    Culture *culture = culture_new(&recipe, cutters[0]);
    uint64_t played = 0;
    bool passed = true;
    for (uint64_t seed = first; passed && seed < first + count; seed++) {
        Soup quick;
        if (!culture_play(culture, seed, &quick))
            continue;
        played++;
        count_objects(&censuses[0], cutters[0], seed);
        const Soup game = soup_play(&recipe, seed, cutters[1], &LOUD);
        count_objects(&censuses[1], cutters[1], seed);
        passed = (game.generation <= quick.generation && culture_refine(culture, &quick) &&
                  same_soups(quick, game)) ||
                 failure("seed %" PRIu64, seed);
    }
    passed = passed && played > count / 2 && same_censuses(&censuses[0], &censuses[1]);
    culture_free(culture);
    for (size_t i = 0; i < 2; i++) {
        census_free(&censuses[i]);
        cutter_free(cutters[i]);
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
        passed &= culture_agrees(recipe, i * SOUPS, SOUPS) ||
                  failure("with %s", recipe.plan.tuning.kernels->name);
    }
    return passed;
}

static bool other_recipes(void) {
    return culture_agrees(recipe_for("life", (Size){3, 100}, 3000), 1, 6) &&
           culture_agrees(recipe_for("life", (Size){4, 4}, 100), 1, 60) &&
           culture_agrees(recipe_for("B3678/S34678", (Size){30, 30}, 3000), 1, 10) &&
           culture_agrees(recipe_for("B36/S125", (Size){16, 16}, 3000), 1, 10);
}

static Search *search_with(unsigned threads, uint64_t count) {
    Recipe recipe = recipe_for("life", (Size){8, 8}, 100000);
    recipe.plan.tuning.threads = threads;
    Search *search = search_start(recipe, 1, true, &LOUD);
    const Totals *totals = search_totals(search);
    const Soup *soups;
    while (totals->soups < count &&
           search_play(search, MIN(count - totals->soups, 40 * (uint64_t)threads), &soups,
                       &(size_t){0}) == OUTCOME_ARRIVED)
        continue;
    law_release(recipe.law);
    return search;
}

static bool any_threads(void) {
    enum { SOUPS = 300 };
    Search *searches[] = {search_with(1, SOUPS), search_with(4, SOUPS)};
    Totals *alone = search_totals(searches[0]);
    Totals *shared = search_totals(searches[1]);
    const bool passed = alone->soups == SOUPS && shared->soups == SOUPS &&
                        alone->census.count > 5 && same_soups(alone->longest, shared->longest) &&
                        same_censuses(&alone->census, &shared->census);
    search_free(searches[0]);
    search_free(searches[1]);
    return passed;
}

const Test SOUP_TESTS[] = {
    {"soups: a dish gives what a game does, with every kernel", every_kernel},
    {"soups: and with other sizes, limits and laws", other_recipes},
    {"soups: the same with any number of threads", any_threads},
    {0},
};
