#include "rules/game/seek.h"

typedef struct {
    Run base;
    Game *game;
    Moment at; // it owns its board and holds its law
    Run *run;  // that plays it; or NULL
} Seek;

// Takes on a moment's laws and edge, and a copy of its board if it has one.
static bool become(Seek *seek, const Moment *moment) {
    World *world = &seek->at.world;
    run_free(seek->run);
    seek->run = NULL;
    Board *board = world->board;
    if (moment->world.board) {
        board_free(board);
        board = board_clone(moment->world.board, &seek->base.place);
    }
    law_hold(moment->world.law);
    law_release(world->law);
    seek->at = *moment;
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

static bool redo(Seek *seek, const Edit *edit) {
    if (!become(seek, &edit->after))
        return false;
    if (edit->changes)
        journal_redo(edit->changes, seek->at.world.board);
    return board_check(seek->at.world.board, &seek->base.place);
}

// Gives the game the world that the seek has come to. The seek is left with the old one, to free.
static Outcome arrive(Seek *seek, EndingKind kind) {
    Game *game = seek->game;
    const World old = game->world;
    game_restart(game);
    game->world = seek->at.world;
    game->settings = seek->at.settings;
    seek->at.world = old;
    game_move(game, seek->at.generation);
    game_show_again(game);
    seek->base.generation = seek->base.reached = game->generation;
    seek->base.period = seek->run ? seek->run->period : 0;
    seek->base.ending = (Ending){kind, .generation = game->generation};
    return OUTCOME_DONE;
}

// Plays the copy a little towards a generation, and leaves checkpoints on the way.
static Outcome play_to(Seek *seek, uint64_t goal) {
    Timeline *timeline = &seek->game->timeline;
    const Plan *plan = &seek->base.plan;
    Moment *at = &seek->at;
    const uint64_t starting = seek->run ? 0 : WORK_OF_EDIT;
    if (!seek->run)
        seek->run = run_start(run_methods_for(at->world.edge), &at->world, at->generation, plan,
                              &seek->base.place);
    Run *const run = seek->run;
    if (!run)
        return OUTCOME_FAILED;
    const uint64_t spent = run->work.spent;
    const Outcome outcome = run_to(run, goal);
    const bool due = timeline_is_due(timeline, starting + run->work.spent - spent);
    if (outcome == OUTCOME_FAILED || (due && !run_halt(run)))
        return OUTCOME_FAILED;
    const bool moved = at->generation != run->generation;
    at->generation = run->generation;
    seek->base.reached = run->reached;
    if (due && moved)
        timeline_add_checkpoint(timeline, *at, plan->tuning.memory);
    return run->ending.kind == ENDING_LIMIT && at->generation < goal ? arrive(seek, ENDING_LIMIT)
                                                                     : OUTCOME_BUSY;
}

static Outcome advance(Run *base, uint64_t goal) {
    Seek *seek = (Seek *)base;
    const Timeline *timeline = &seek->game->timeline;
    const Moment *at = &seek->at;
    const Edit *next = at->edits < timeline->edit_count ? &timeline->edits[at->edits] : NULL;
    if (next && next->after.generation == at->generation)
        return redo(seek, next) ? OUTCOME_BUSY : OUTCOME_FAILED;
    if (at->generation == goal)
        return arrive(seek, ENDING_NONE);
    return play_to(seek, MIN(goal, next ? next->after.generation : UINT64_MAX));
}

static Turnover turnover(Run *base) {
    return run_turnover(((Seek *)base)->run);
}

static void finish(Run *base) {
    Seek *seek = (Seek *)base;
    run_free(seek->run);
    board_free(seek->at.world.board);
    law_release(seek->at.world.law);
}

Run *seek_start(Game *game, const Plan *plan, const Place *where) {
    static const RunMethods SEEK = {sizeof(Seek), .advance = advance, .turnover = turnover,
                                    .finish = finish};
    game_note_changes(game);
    const Moment present = game_moment(game);
    const Moment *start = find_start(game, &present, plan);
    if (!start) {
        complain(where, NULL, "that generation was not kept, since the game ran out of memory");
        return NULL;
    }
    Run *run = run_start(&SEEK, &game->world, start->generation, plan, where);
    if (run)
        ((Seek *)run)->game = game;
    if (run && become((Seek *)run, start))
        return run;
    run_free(run);
    return NULL;
}
