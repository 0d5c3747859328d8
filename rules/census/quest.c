#include "rules/census/quest.h"

#include <inttypes.h>

#include "rules/base/memory.h"
#include "rules/census/scout.h"

struct Quest {
    World *world;
    Plan plan;
    Place place;
    Run *run;
    Scout *scout; // NULL if SETTLED is no ending, or once it has no more to tell
    News news;
    uint64_t seen; // the last generation that play arrived or was halted at
};

Quest *quest_start(World *world, uint64_t generation, const Plan *plan, const Place *where) {
    const bool scouted = world->edge == EDGE_ENDLESS && !law_alternates(world->law) &&
                         (plan->kind == RUN_TO_ENDING || plan->kind == RUN_TO_PROOF);
    Quest *quest = memory_alloc(1, sizeof *quest);
    if (!check_memory(quest, where))
        return NULL;
    *quest =
        (Quest){world, *plan, *where, .news = {UINT64_MAX, .settled = NEVER_SETTLED}, generation};
    quest->plan.shares_memory = scouted;
    quest->run = run_start(world, generation, &quest->plan, where);
    if (quest->run && scouted)
        quest->scout = scout_start(world, generation, &quest->plan, where);
    if (quest->scout)
        quest->news = *scout_news(quest->scout);
    if (quest->run && scouted == (quest->scout != NULL))
        return quest;
    quest_free(quest);
    return NULL;
}

void quest_free(Quest *quest) {
    if (!quest)
        return;
    scout_free(quest->scout);
    run_free(quest->run);
    memory_free(quest);
}

// Goes on from the scout's board.
static bool take_over(Quest *quest) {
    World *world = quest->world;
    Board *const own = world->board;
    uint64_t generation;
    world->board = scout_take_board(quest->scout, &generation);
    quest->plan.kind = RUN_REGARDLESS;
    Run *run = run_start(world, generation, &quest->plan, &quest->place);
    if (!run) {
        board_free(world->board);
        world->board = own;
        return false;
    }
    run_free(quest->run);
    board_free(own);
    quest->run = run;
    return true;
}

// With the last news the run may have overshot, or may have nothing to find on the way.
static bool send_scout(Quest *quest, uint64_t goal) {
    News *news = &quest->news;
    if (!scout_go(quest->scout, goal, run_work(quest->run)))
        return false;
    *news = *scout_news(quest->scout);
    if (news->cleared < UINT64_MAX)
        return true;
    if (news->settled < quest->seen)
        warn(&quest->place, NULL,
             "generation %" PRIu64 " was the first settled one, but the proof has taken until now",
             news->settled);
    news->settled = MAX(news->settled, quest->seen);
    const uint64_t progress = run_progress(quest->run);
    const bool skips = progress < news->settled && news->settled <= goal && !news->may_grow;
    const bool ready = (progress <= news->settled && !skips) || take_over(quest);
    scout_free(quest->scout);
    quest->scout = NULL;
    return ready;
}

// The run may come to another ending, so it follows the scout. It gets a share of the work, and
// more if the scout is far ahead.
static bool is_turn_of_run(const Quest *quest, uint64_t goal) {
    enum { SHARE = 4, MOST_LEAD = 32, FREE_LEAD = 1024 };
    const News *news = &quest->news;
    const uint64_t progress = run_progress(quest->run);
    if (goal <= news->likely || progress >= news->likely)
        return false;
    return news->may_grow || run_work(quest->run) < news->work / SHARE ||
           (news->likely - progress) / MOST_LEAD > progress - quest->seen + FREE_LEAD;
}

// Only a little at a time, since it has only a share.
static Outcome follow_scout(Quest *quest) {
    enum { LEAST = 256 };
    const uint64_t generation = run_generation(quest->run);
    const uint64_t further =
        MAX(generation + LEAST + (generation - quest->seen) / 4, run_progress(quest->run));
    const Outcome outcome = run_to(quest->run, MIN(further, quest->news.likely));
    return outcome == OUTCOME_ARRIVED ? OUTCOME_BUSY : outcome;
}

Outcome quest_to(Quest *quest, uint64_t goal) {
    if (goal >= quest->news.cleared && is_turn_of_run(quest, goal))
        return follow_scout(quest);
    if (goal >= quest->news.cleared)
        return send_scout(quest, goal) ? OUTCOME_BUSY : OUTCOME_FAILED;
    const Outcome outcome = run_to(quest->run, MIN(goal, quest->news.settled));
    if (outcome != OUTCOME_ARRIVED && outcome != OUTCOME_GROWING)
        return outcome;
    quest->seen = run_generation(quest->run);
    return quest->seen == quest->news.settled ? OUTCOME_SETTLED : outcome;
}

bool quest_halt(Quest *quest) {
    const bool halted = run_halt(quest->run);
    quest->seen = run_generation(quest->run);
    return halted;
}

void quest_want_turnover(Quest *quest, bool wanted) {
    quest->plan.turnover = wanted;
    run_want_turnover(quest->run, wanted);
}

Run *quest_run(const Quest *quest) {
    return quest ? quest->run : NULL;
}

Findings quest_findings(const Quest *quest) {
    Findings findings = run_findings(quest_run(quest));
    findings.staying = quest ? quest->news.staying : 0;
    findings.leaving = quest ? quest->news.leaving : 0;
    return findings;
}
