#include "rules/game/game.h"

#include "rules/formats/rule_string.h"

Game *game_new(Settings settings, const Place *where) {
    Game *game = memory_alloc(1, sizeof *game);
    if (!check_memory(game, where))
        return NULL;
    if (settings.law.value)
        game->world.law = law_hold(settings.law.value);
    else
        game->world.law = rule_law(text_of(LIFE_RULE), where);
    if (game->world.law && game_configure(game, settings, where))
        return game;
    game_free(game);
    return NULL;
}

// The pattern is drawn under the game's present laws, which are its own, and then given the others.
static bool take_pattern(Game *game, Pattern *pattern, Settings settings, Random *random,
                         const Place *where) {
    Settings own = settings_of_frame(pattern->frame, ORIGIN_FILE);
    own.law = game->settings.law;
    if (pattern_stated_edge(pattern) != EDGE_NONE) {
        own.edge.value = pattern_stated_edge(pattern);
        own.edge.origin = ORIGIN_COMMENT;
    }
    settings = settings_resolve(settings, own, where);
    const Size size =
        settings.size.origin == ORIGIN_DEFAULT ? pattern_roomy_size(pattern) : settings.size.value;
    const bool framed =
        settings.size.origin == ORIGIN_FILE || settings.size.origin == ORIGIN_SUFFIX;
    // Whether a board suits laws with fewer states depends on what is left on it.
    pattern->unseen &= law_states(settings.law.value) >= law_states(game->world.law);
    game->notes = pattern->notes;
    pattern->notes = (Buffer){0};
    game->world.board = board_new(size, law_states(game->world.law), where);
    return game->world.board && pattern_draw(pattern, game->world.board, framed, random, where) &&
           game_configure(game, settings, where);
}

Game *game_from_pattern(Pattern *pattern, Settings settings, Random *random, const Place *where) {
    Game *game = game_new((Settings){.law = {pattern->law, ORIGIN_FILE}}, where);
    if (game && take_pattern(game, pattern, settings, random, where))
        return game;
    game_free(game);
    return NULL;
}

void game_free(Game *game) {
    for (Game *next; game; game = next) {
        next = game->replaced;
        run_free(game->run);
        journal_free(game->journal);
        buffer_free(&game->notes);
        law_release(game->world.law);
        board_free(game->world.board);
        memory_free(game);
    }
}

void game_restart(Game *game) {
    run_free(game->run);
    game->run = NULL;
}

void game_forget_changes(Game *game) {
    journal_free(game->journal);
    game->journal = NULL;
    game_free(game->replaced);
    game->replaced = NULL;
}

// ---- Following the settings

bool renumber_states(const World *from, const Law *to, const Place *where,
                     State numbers[STATE_LIMIT]) {
    const State live = law_live(to) != STATE_EMPTY ? law_live(to) : STATE_ANY;
    const bool counters = law_states(from->law) <= 2;
    for (unsigned state = 0; state < STATE_LIMIT; state++)
        numbers[state] = state < law_states(to) ? (State)state : STATE_ANY;
    if (counters)
        numbers[1] = live;
    if (!from->board || !memchr(numbers, STATE_ANY, law_states(from->law)))
        return true;

    State lacking = STATE_EMPTY; // the first found that has no place
    bool alone = true;
    for (Patch patch = {0}; board_next_patch(from->board, &patch);) {
        if (lacking == STATE_EMPTY && numbers[patch.state] == STATE_ANY)
            lacking = patch.state;
        alone &= patch.state == lacking;
    }
    if (lacking == STATE_EMPTY)
        return true;
    if (alone && live != STATE_ANY) {
        numbers[lacking] = live;
        return true;
    }
    if (counters)
        return fail(where, NULL, "these laws have no live symbol for a counter to be");
    return fail(where, NULL, "%s is state %u, and these laws have only states 0 to %u",
                quote((Text){&law_symbols(from->law)[lacking], 1}).text, lacking,
                law_states(to) - 1);
}

static bool convert_board(Game *game, const Law *law, const Place *where) {
    World *world = &game->world;
    State numbers[STATE_LIMIT];
    if (!renumber_states(world, law, where, numbers))
        return false;
    bool same = law_states(law) == law_states(world->law);
    for (unsigned state = 0; state < law_states(law); state++)
        same &= numbers[state] == state;
    if (!same) {
        Board *board = board_new(board_size(world->board), law_states(law), where);
        if (!board)
            return false;
        for (Patch patch = {0}; board_next_patch(world->board, &patch);)
            board_paint(board, patch.start, patch.squares, numbers[patch.state]);
        board_free(world->board);
        world->board = board;
        if (!journal_renumber(game->journal, numbers))
            game_forget_changes(game);
    }
    game->shown &= same && strcmp(law_symbols(world->law), law_symbols(law)) == 0;
    return true;
}

bool game_can_configure(const Game *game, Settings settings) {
    State numbers[STATE_LIMIT];
    const Law *law = settings.law.value;
    return settings_edge(settings, law, SILENTLY, &(Edge){0}) &&
           (law == game->world.law || renumber_states(&game->world, law, SILENTLY, numbers));
}

bool game_configure(Game *game, Settings settings, const Place *where) {
    World *world = &game->world;
    Law *law = settings.law.value ? settings.law.value : world->law;
    Edge edge;
    if (!settings_edge(settings, law, where, &edge))
        return false;
    if (world->board && law != world->law && !convert_board(game, law, where))
        return false;
    if (!world->board && settings.size.origin >= ORIGIN_LIST) {
        world->board = board_new(settings.size.value, law_states(law), where);
        if (!world->board)
            return false;
    }
    game_restart(game);
    settings.law.value = law_hold(law);
    law_release(world->law);
    world->law = law;
    world->edge = edge;
    game->settings = settings;
    return true;
}

bool game_choose(Game *game, Settings chosen, const Place *where) {
    const Settings asked = chosen;
    if (game->world.board)
        chosen.size = (Settings){0}.size;
    if (!game_configure(game, settings_resolve(game->settings, chosen, where), where))
        return false;
    if (game->world.board)
        settings_warn_of_suffix(asked, board_size(game->world.board), where);
    game->chosen_since = settings_resolve(game->chosen_since, chosen, SILENTLY);
    return true;
}

// ---- Playing

Outcome game_play(Game *game, const Plan *plan, uint64_t goal, const Place *where) {
    if (!game->run)
        game->run = run_start(&game->world, game->generation, plan->kind, plan->tuning, where);
    if (!game->run)
        return OUTCOME_FAILED;
    const Outcome outcome = run_to(game->run, goal);
    const uint64_t generation = run_generation(game->run);
    if (generation != game->generation) {
        game->generation = generation;
        game->shown = false;
        game_forget_changes(game);
    }
    // Under --at, reaching the generation is STOPPED even if the board limit would come next.
    const bool goes_on =
        outcome == OUTCOME_ARRIVED || (outcome == OUTCOME_LIMIT && plan->kind == RUN_REGARDLESS);
    return goes_on && generation == plan->stop ? OUTCOME_STOPPED : outcome;
}
