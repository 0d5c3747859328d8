#include "rules/game/journey.h"

struct Journey {
    Game *game;
    Plan plan;
    Place place;
    Moment at; // it owns its board and holds its law
    Run *run;
};

// Takes on a moment's laws and edge, and a copy of its board if it has one.
static bool become(Journey *journey, const Moment *moment) {
    World *world = &journey->at.world;
    run_free(journey->run);
    journey->run = NULL;
    Board *board = world->board;
    if (moment->world.board) {
        board_free(board);
        board = board_clone(moment->world.board, &journey->place);
    }
    law_hold(moment->world.law);
    law_release(world->law);
    journey->at = *moment;
    world->board = board;
    if (board)
        board_confine(board, world_topology(world));
    return board != NULL;
}

// Births and deaths are known only of a generation that has been played.
static const Moment *find_start(const Game *game, const Moment *present, const Plan *plan) {
    const uint64_t latest = plan->stop - (plan->turnover && plan->stop > 0);
    const Moment *start = timeline_find(&game->timeline, latest);
    const bool nearer =
        !start || (present->generation <= latest && moment_precedes(start, present));
    return nearer && present->generation <= plan->stop ? present : start;
}

Journey *journey_start(Game *game, const Plan *plan, const Place *where) {
    game_note_changes(game);
    const Moment present = game_moment(game);
    const Moment *start = find_start(game, &present, plan);
    if (!start) {
        complain(where, NULL, "that generation was not kept, since the game ran out of memory");
        return NULL;
    }
    Journey *journey = memory_alloc(1, sizeof *journey);
    if (!check_memory(journey, where))
        return NULL;
    *journey = (Journey){game, *plan, .place = *where};
    if (become(journey, start))
        return journey;
    journey_free(journey);
    return NULL;
}

void journey_free(Journey *journey) {
    if (!journey)
        return;
    run_free(journey->run);
    board_free(journey->at.world.board);
    law_release(journey->at.world.law);
    memory_free(journey);
}

static bool redo(Journey *journey, const Edit *edit) {
    if (!become(journey, &edit->after))
        return false;
    if (edit->changes)
        journal_redo(edit->changes, journey->at.world.board);
    return board_check(journey->at.world.board, &journey->place);
}

// The journey is left with the game's old world, to free.
static Outcome arrive(Journey *journey, Outcome outcome) {
    Game *game = journey->game;
    const World old = game->world;
    game_restart(game);
    game->world = journey->at.world;
    game->settings = journey->at.settings;
    journey->at.world = old;
    game_move(game, journey->at.generation);
    game_show_again(game);
    return outcome;
}

static Outcome play_to(Journey *journey, uint64_t goal) {
    Timeline *timeline = &journey->game->timeline;
    Moment *at = &journey->at;
    const uint64_t starting = journey->run ? 0 : WORK_OF_EDIT;
    if (!journey->run)
        journey->run = run_start(&at->world, at->generation, &journey->plan, &journey->place);
    if (!journey->run)
        return OUTCOME_FAILED;
    const uint64_t work = run_work(journey->run);
    const Outcome outcome = run_to(journey->run, goal);
    const bool due = timeline_is_due(timeline, starting + run_work(journey->run) - work);
    if (outcome == OUTCOME_FAILED || (due && !run_halt(journey->run)))
        return OUTCOME_FAILED;
    const bool moved = at->generation != run_generation(journey->run);
    at->generation = run_generation(journey->run);
    if (due && moved)
        timeline_add_checkpoint(timeline, *at, journey->plan.tuning.memory);
    return outcome == OUTCOME_LIMIT && at->generation < goal ? arrive(journey, outcome)
                                                             : OUTCOME_BUSY;
}

Outcome journey_on(Journey *journey) {
    const Timeline *timeline = &journey->game->timeline;
    const Moment *at = &journey->at;
    const Edit *next = at->edits < timeline->edit_count ? &timeline->edits[at->edits] : NULL;
    if (next && next->after.generation == at->generation)
        return redo(journey, next) ? OUTCOME_BUSY : OUTCOME_FAILED;
    if (at->generation == journey->plan.stop)
        return arrive(journey, OUTCOME_ARRIVED);
    return play_to(journey, MIN(journey->plan.stop, next ? next->after.generation : UINT64_MAX));
}

uint64_t journey_progress(const Journey *journey) {
    return journey->run ? run_progress(journey->run) : journey->at.generation;
}

Run *journey_run(const Journey *journey) {
    return journey->run;
}
