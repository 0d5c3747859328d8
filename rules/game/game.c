#include "rules/game/game.h"

#include "rules/base/memory.h"
#include "rules/engine/survey.h"

Game *game_new(const Overrides *overrides, const Place *where) {
    Game *game = memory_alloc(1, sizeof *game);
    if (!game) {
        fail_memory(where);
        return NULL;
    }
    game->chosen_edge = overrides->edge;
    game->default_edge = EDGE_STOP;
    Law *law = overrides->law ? law_hold(overrides->law) : rule_law(text_of(LIFE_RULE), where);
    const bool made = law && game_set_law(game, law, overrides->frame, where);
    law_release(law);
    game->laws_chosen = overrides->law != NULL;
    if (made)
        return game;
    game_free(game);
    return NULL;
}

void game_free(Game *game) {
    while (game) {
        Game *replaced = game->replaced;
        run_free(game->run);
        journal_free(&game->journal);
        notes_free(&game->notes);
        law_release(game->world.law);
        board_free(&game->world.board);
        memory_free(game);
        game = replaced;
    }
}

void game_restart(Game *game) {
    run_free(game->run);
    game->run = NULL;
}

void game_forget_changes(Game *game) {
    journal_free(&game->journal);
    game_free(game->replaced);
    game->replaced = NULL;
}

// ---- The size

static void check_rule_size(Game *game, const Place *where) {
    const Size size = game->world.board.size;
    if (size.rows == 0)
        return;
    if (game->rule_size.rows && !size_equals(game->rule_size, size))
        warn(where, NULL, "the rule's suffix asks for a board of %u,%u: this one stays %u,%u",
             game->rule_size.rows, game->rule_size.columns, size.rows, size.columns);
    game->rule_size = (Size){0};
}

bool game_set_size(Game *game, Size size, const Place *where) {
    if (!board_init(&game->world.board, size, planes_for(law_states(game->world.law)), where))
        return false;
    check_rule_size(game, where);
    return true;
}

// ---- The edge

static bool check_edge(Edge chosen, const Law *law, const Place *where) {
    return chosen != EDGE_STOP || !law_fills_empty(law) ||
           fail(where, NULL,
                "these laws fill an empty board, so the edge cannot be stop: choose dead or wrap");
}

static void settle_edge(Game *game) {
    const Edge edge = game->chosen_edge != EDGE_NONE ? game->chosen_edge : game->default_edge;
    game->world.edge = edge == EDGE_STOP && law_fills_empty(game->world.law) ? EDGE_DEAD : edge;
    game_restart(game);
}

bool game_set_edge(Game *game, Edge edge, const Place *where) {
    if (!check_edge(edge, game->world.law, where))
        return false;
    game->chosen_edge = edge;
    game->loose = false;
    settle_edge(game);
    return true;
}

void game_set_default_edge(Game *game, Edge edge) {
    game->default_edge = edge;
    settle_edge(game);
}

// ---- The laws

void renumber_states(const Law *from, const Law *to, State renumbered[STATE_LIMIT]) {
    for (unsigned state = 0; state < STATE_LIMIT; state++)
        renumbered[state] = state < law_states(to) ? (State)state : STATE_ANY;
    if (law_states(from) <= 2)
        renumbered[1] = law_live(to) != STATE_EMPTY ? law_live(to) : STATE_ANY;
}

bool refuse_state(const Law *from, const Law *to, State state, const Place *where) {
    if (law_states(from) <= 2)
        return fail(where, NULL, "these laws have no live symbol for a counter to be");
    return fail(where, NULL, "%s is state %u, and these laws have only states 0 to %u",
                quote((Text){&law_symbols(from)[state], 1}).text, state, law_states(to) - 1);
}

static bool renumber_word(const World *world, const Law *law, const State *renumbered, Square at,
                          Board *board, const Place *where) {
    const uint32_t stripe = at.column / WORD_BITS;
    for (uint64_t rest = board_filled(&world->board, stripe, at.row); rest;) {
        State state;
        const uint64_t alike = board_take_alike(&world->board, stripe, at.row, &rest, &state);
        if (renumbered[state] == STATE_ANY)
            return refuse_state(world->law, law, state, where);
        board_paint(board, at, alike, renumbered[state]);
    }
    return true;
}

static bool renumber_board(World *world, const Law *law, const State *renumbered,
                           const Place *where) {
    Board board;
    bool done = board_init(&board, world->board.size, planes_for(law_states(law)), where);
    for (TileRun run = {0}; done && tiles_next(&world->board.used, &run);)
        for (uint32_t i = 0; done && i < board_rows_in(&world->board, run); i++)
            done = renumber_word(world, law, renumbered,
                                 (Square){run.band * TILE_ROWS + i, run.stripe * WORD_BITS}, &board,
                                 where);
    board_free(done ? &world->board : &board);
    if (done)
        world->board = board;
    return done;
}

static bool convert_board(Game *game, const Law *law, const Place *where) {
    World *world = &game->world;
    State renumbered[STATE_LIMIT];
    renumber_states(world->law, law, renumbered);
    bool fits = world->board.planes == planes_for(law_states(law));
    for (unsigned state = 0; state < law_states(world->law); state++)
        fits &= renumbered[state] == state;
    if (!fits && !renumber_board(world, law, renumbered, where))
        return false;
    journal_renumber(&game->journal, renumbered);
    game->shown &= fits && strcmp(law_symbols(world->law), law_symbols(law)) == 0;
    return true;
}

bool game_set_law(Game *game, Law *law, Frame frame, const Place *where) {
    if (!check_edge(game->chosen_edge, law, where) ||
        (game_has_board(game) && !convert_board(game, law, where)))
        return false;
    law_hold(law);
    law_release(game->world.law);
    game->world.law = law;
    game->laws_chosen = true;
    game->rule_size = frame.size;
    game->loose &= frame.edge == EDGE_NONE;
    check_rule_size(game, where);
    game_set_default_edge(game, frame.edge != EDGE_NONE ? frame.edge : game->default_edge);
    return true;
}

// ---- Playing

Outcome game_play(Game *game, const Plan *plan, uint64_t goal) {
    if (!game->run) {
        game->run =
            run_start(&game->world, plan->kind, plan->tuning, &(Place){.listener = plan->listener});
        game->run_began = game->generation;
        if (!game->run)
            return OUTCOME_FAILED;
    }
    const Outcome outcome = run_to(game->run, goal - game->run_began);
    const uint64_t generation = game->run_began + run_age(game->run);
    if (generation != game->generation) {
        game->generation = generation;
        game->shown = false;
        game_forget_changes(game);
    }
    // Whoever asks for one generation regardless has got it, whatever would come next.
    const bool goes_on =
        outcome == OUTCOME_ARRIVED || (outcome == OUTCOME_LIMIT && plan->kind == RUN_REGARDLESS);
    return goes_on && generation == plan->stop ? OUTCOME_STOPPED : outcome;
}

uint64_t game_period(const Game *game) {
    return game->run ? run_period(game->run) : 0;
}

Census game_census(Game *game) {
    Board *board = &game->world.board;
    const Board *previous = game->run ? run_previous(game->run) : NULL;
    return (Census){.population = survey_population(board),
                    .births = previous ? survey_gains(board, previous) : 0,
                    .deaths = previous ? survey_gains(previous, board) : 0};
}
