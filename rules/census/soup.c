#include "rules/census/soup.h"

#include "rules/census/census.h"
#include "rules/census/quest.h"

static bool cut_ashes(const World *world, const Plan *plan, uint64_t period, Cutter *cutter,
                      Soup *soup, const Place *where) {
    Budget budget = {NO_BUDGET, plan->interruption, 0};
    if (!census_check(world, where))
        return false;
    const Verdict verdict = census_cut(cutter, world, period, &budget);
    soup->strays = soup->population - objects_population(&cutter->zoo, &cutter->objects, 0);
    if (verdict == VERDICT_UNKNOWN)
        soup->outcome = OUTCOME_INTERRUPTED;
    return check_memory(verdict != VERDICT_NO_MEMORY, where);
}

static Outcome play_to_end(Quest *quest, const Plan *plan) {
    Outcome outcome = OUTCOME_BUSY;
    while (outcome == OUTCOME_BUSY)
        outcome =
            is_interrupted(plan->interruption) ? OUTCOME_INTERRUPTED : quest_to(quest, plan->stop);
    return outcome == OUTCOME_ARRIVED ? OUTCOME_STOPPED : outcome;
}

// Its board is NULL if that fails.
static World soup_world(const Recipe *recipe, uint64_t seed, const Place *where) {
    Board *board = board_for(recipe->topology, law_states(recipe->law), where);
    Random random = {seed, 0};
    for (Patch patch = {0};
         board && scatter_next_patch(&random, recipe->topology.size, recipe->chance, &patch);)
        board_paint(board, patch.start, patch.squares, law_live(recipe->law));
    if (board && !board_check(board, where)) {
        board_free(board);
        board = NULL;
    }
    return (World){board, recipe->law, recipe->topology.edge, .seam = recipe->topology.seam};
}

bool soup_goes_on(const Recipe *recipe, uint64_t seed, uint64_t generation) {
    World world = soup_world(recipe, seed, SILENTLY);
    Run *run = world.board ? run_start(&world, 0, &recipe->plan, SILENTLY) : NULL;
    Outcome outcome = OUTCOME_BUSY;
    while (run && outcome == OUTCOME_BUSY && !is_interrupted(recipe->plan.interruption))
        outcome = run_to(run, generation);
    run_free(run);
    board_free(world.board);
    return outcome == OUTCOME_ARRIVED;
}

// An interruption may have cut the scribe short.
static void describe(const Recipe *recipe, const Ending *ending, Soup *soup, const Place *where) {
    if (!recipe->scribe(&soup->text, ending, soup->seed, recipe->plan.interruption, where))
        soup->outcome = OUTCOME_FAILED;
    else if (is_interrupted(recipe->plan.interruption))
        soup->outcome = OUTCOME_INTERRUPTED;
}

Soup soup_play(const Recipe *recipe, uint64_t seed, Cutter *cutter, const Place *where) {
    Soup soup = {seed, OUTCOME_FAILED, .rough = false};
    World world = soup_world(recipe, seed, where);
    Quest *quest = world.board ? quest_start(&world, 0, &recipe->plan, where) : NULL;
    if (quest) {
        soup.outcome = play_to_end(quest, &recipe->plan);
        soup.generation = run_generation(quest_run(quest));
        soup.population = (uint64_t)board_population(world.board);
    }
    if (cutter && soup_has_settled(&soup) &&
        !cut_ashes(&world, &recipe->plan, quest_findings(quest).period, cutter, &soup, where))
        soup.outcome = OUTCOME_FAILED;
    if (recipe->scribe && soup.outcome != OUTCOME_FAILED && soup.outcome != OUTCOME_INTERRUPTED)
        describe(recipe, &(Ending){&world, soup.generation, soup.outcome, quest_findings(quest)},
                 &soup, where);
    quest_free(quest);
    board_free(world.board);
    return soup;
}
