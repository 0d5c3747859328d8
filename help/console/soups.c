#include "help/console/soups.h"

#include "help/console/play.h"
#include "help/console/signals.h"
#include "rules/formats/format.h"
#include "rules/game/edit.h"
#include "rules/views/json.h"
#include "rules/views/table.h"

enum { USUAL_SIDE = 16, USUAL_GENERATIONS = 100000 };

// The recipe's law is held, or NULL, whatever comes of it.
static bool make_recipe(const Options *options, Settings settings, const Place *where,
                        Recipe *recipe) {
    const Settings usual = {.size.value = {USUAL_SIDE, USUAL_SIDE},
                            .edge = {EDGE_ENDLESS, .origin = ORIGIN_RANDOM}};
    settings = settings_resolve(usual, settings, where);
    if (settings.edge.value == EDGE_STOP)
        settings.edge.value = EDGE_ENDLESS;
    *recipe = (Recipe){
        settings.law.value ? law_hold(settings.law.value) : rule_law(text_of(LIFE_RULE), where),
        {.edge = EDGE_NONE},
        options->random ? options->chance : CHANCE_CERTAIN / 2,
        play_plan(options, RUN_TO_ENDING,
                  options->generations.given ? options->generations.value : USUAL_GENERATIONS),
        options->view == &JSON_VIEW ? json_describe_soup : NULL};
    recipe->plan.turnover = false;
    if (!recipe->law ||
        !settings_topology(settings, recipe->law, settings.size.value, where, &recipe->topology) ||
        !census_check_laws(recipe->law, recipe->topology.edge, where))
        return false;
    return find_live(recipe->law, where, &(State){0});
}

static void print_soup(const Soup *soup, bool first) {
    if (soup->text.length > 0)
        fputs(soup->text.bytes, stdout);
    else
        table_print_soup(soup, first, stdout);
}

static Outcome play_batches(SoupSearch *search, uint64_t count, bool rows,
                            const Messages *messages) {
    const Totals *totals = soup_search_totals(search);
    Progress progress = progress_start("SOUP", 0, count);
    Outcome outcome = OUTCOME_DONE;
    while (outcome == OUTCOME_DONE && totals->soups < count) {
        const Soup *soups;
        size_t done;
        outcome = soup_search_play(search, count - totals->soups, &soups, &done);
        if (rows)
            progress_wipe(&progress, false);
        for (size_t i = 0; i < done && rows; i++)
            print_soup(&soups[i], soups[i].seed == totals->first_seed);
        if (!messages_check_output(messages, true))
            outcome = OUTCOME_FAILED;
        progress_tick(&progress, totals->soups);
    }
    progress_wipe(&progress, outcome == OUTCOME_BUSY);
    return outcome;
}

// The soups that are done are printed even if a later one has failed.
Status soups_run(const Options *options, Settings settings, Messages *messages) {
    const Place *where = &messages->nowhere;
    const bool rows = options->view->for_programs;
    Recipe recipe;
    SoupSearch *search = NULL;
    Outcome outcome = OUTCOME_FAILED;
    signals_catch();
    messages->listener.cancellation = signals_interrupted;
    if (make_recipe(options, settings, where, &recipe))
        search = soup_search_start(recipe, options->seed.value, !rows, where);
    if (search)
        outcome = play_batches(search, options->soups.value, rows, messages);
    if (search && !rows && (outcome != OUTCOME_FAILED || soup_search_totals(search)->soups > 0)) {
        census_sort(&soup_search_totals(search)->census);
        table_print_totals(soup_search_totals(search), stdout);
        fflush(stdout);
    }
    soup_search_free(search);
    law_release(recipe.law);
    signals_release();
    return outcome == OUTCOME_FAILED ? STATUS_BAD_INPUT : STATUS_OK;
}
