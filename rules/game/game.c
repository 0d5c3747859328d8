// Decides between settings, makes a game from them or from a pattern, converts its board whenever
// other laws or another edge ask for that, and plays it. The world always follows from the
// settings, through game_configure.
#include "rules/game/game.h"

#include "rules/census/settle.h"
#include "rules/law/golly_rules.h"

// ---- Settings

// Whether a later value wins over an earlier one. A comment is a part of its file, so it yields to
// whatever was chosen before the file was opened.
static bool overrules(Origin later, Origin earlier) {
    return later != ORIGIN_DEFAULT && (later == ORIGIN_COMMENT ? ORIGIN_FILE : later) >= earlier;
}

// Warns if a rule's suffix asked for another size than the one that is played.
static void warn_of_suffix(Settings asked, Size size, const Place *where) {
    if (asked.size.origin == ORIGIN_SUFFIX &&
        !size_equals(size_filled(asked.size.value, size), size))
        warn(where, NULL, "the rule's suffix asks for a board of %s: this one stays %s",
             size_text(size_filled(asked.size.value, size)).text, size_text(size).text);
}

Settings settings_resolve(Settings earlier, Settings later, const Place *where) {
    Settings resolved = {
        .size = overrules(later.size.origin, earlier.size.origin) ? later.size : earlier.size,
        .law = overrules(later.law.origin, earlier.law.origin) ? later.law : earlier.law,
        .edge = overrules(later.edge.origin, earlier.edge.origin) ? later.edge : earlier.edge};
    resolved.size.value =
        size_filled(size_filled(resolved.size.value, later.size.value), earlier.size.value);
    warn_of_suffix(later.size.origin == ORIGIN_SUFFIX ? later : earlier, resolved.size.value,
                   where);
    return resolved;
}

bool settings_topology(Settings settings, const Law *law, Size size, const Place *where,
                       Topology *topology) {
    const Edge edge = settings.edge.value;
    const bool fills = law_fills_empty(law);
    if ((edge == EDGE_STOP && fills) || (edge_is_open(edge) && !law_on_plane(law, false)))
        return fail(where, NULL,
                    "these laws fill an empty board, so the edge cannot be %s: choose dead or wrap",
                    edge_name(edge));
    if ((edge_is_tube(edge) || edge_is_twisted(edge)) &&
        !law_check_narrow(law, phrase("no edge %s", quote(text_of(edge_name(edge))).text).text,
                          where))
        return false;
    if (edge == EDGE_SPHERE && size.rows != size.columns)
        return fail(where, NULL, "a sphere must be square, and the board is %s",
                    size_text(size).text);
    const Edge by_default = fills ? EDGE_DEAD : EDGE_STOP;
    *topology = (Topology){size, settings.edge.origin == ORIGIN_DEFAULT ? by_default : edge,
                           settings.edge.seam};
    return true;
}

// ---- Making a game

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

Game *game_like(const Game *game, Board *board, const Place *where) {
    Game *like = memory_alloc(1, sizeof *like);
    if (!check_memory(like, where)) {
        board_free(board);
        return NULL;
    }
    like->world = game->world;
    like->world.board = board;
    like->settings = game->settings;
    law_hold(like->world.law);
    return like;
}

// Whether a law is a rule string with B0, which Golly plays on its plane.
static bool has_b0(const Law *law) {
    return law && law_fills_empty(law) && law_on_plane(law, false);
}

// Returns what a file says of its size and edge, if it is played under the `chosen` laws; or for
// NULL under its own.
static Settings settings_of_pattern(const Pattern *pattern, const Law *chosen) {
    // A file with B0 and no suffix means it as Golly does, unless its notes are those of our own.
    const bool golly_b0 = has_b0(pattern->law) && pattern->law != chosen &&
                          (!chosen || has_b0(chosen)) &&
                          !notes_are_shipped(buffer_text(&pattern->notes));
    const Law *law = chosen ? chosen : pattern->law;
    const bool wants_plane = golly_b0 || (law && law_ranged(law)) || pattern_wants_plane(pattern);
    Settings own = settings_of_topology(pattern->topology, ORIGIN_FILE);
    if (pattern_stated_edge(pattern) == EDGE_ENDLESS && pattern->comment_board.rows)
        own = settings_of_topology((Topology){pattern->comment_board, .edge = EDGE_ENDLESS},
                                   ORIGIN_FILE);
    if (edge_is_tube(pattern->topology.edge))
        own.size.value = size_filled(own.size.value, pattern->comment_board);
    if (pattern_stated_edge(pattern) != EDGE_NONE) {
        own.edge.value = pattern_stated_edge(pattern);
        own.edge.origin = ORIGIN_COMMENT;
    } else if (pattern->topology.edge == EDGE_NONE && wants_plane) {
        own.edge.value = EDGE_ENDLESS;
        own.edge.origin = ORIGIN_FILE;
    }
    return own;
}

// Gives a new game the board and notes of a pattern. It is drawn under the game's present laws,
// which are its own, and then converted to those of the settings.
static bool take_pattern(Game *game, Pattern *pattern, Settings settings, Random *random,
                         const Place *where) {
    Settings own = settings_of_pattern(pattern, settings.law.value);
    own.law = game->settings.law;
    settings = settings_resolve(settings, own, where);
    const Topology topology = {size_filled(settings.size.value, pattern_roomy_size(pattern)),
                               settings.edge.value, settings.edge.seam};
    const Size needed = pattern->bounds.size;
    if (!edge_is_open(topology.edge) && !size_is_possible(needed))
        return size_make((uint64_t)needed.rows, (uint64_t)needed.columns, where, NULL, &(Size){0});
    const bool framed = settings.size.origin == ORIGIN_FILE ||
                        (settings.size.origin == ORIGIN_SUFFIX && !pattern->comment_board.rows);
    game->epoch = pattern->epoch;
    game->world.odd = pattern->epoch.number % 2;
    game->world.seed = random->seed;
    game->notes = pattern->notes;
    pattern->notes = (Buffer){0};
    game->world.board =
        pattern_draw(pattern, topology, framed, law_states(game->world.law), random, where);
    return game->world.board && game_configure(game, settings, where);
}

Game *game_from_pattern(Pattern *pattern, Settings settings, Random *random, const Place *where) {
    Game *game = game_new((Settings){.law = {pattern->law, ORIGIN_FILE}}, where);
    if (game && take_pattern(game, pattern, settings, random, where))
        return game;
    game_free(game);
    return NULL;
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

    // The states with no place are the last ones.
    const State *const first = memchr(numbers, STATE_ANY, STATE_LIMIT);
    const State lacking = board_least_state(from->board, (State)(first - numbers));
    if (lacking == STATE_ANY)
        return true;
    const bool alone = board_least_state(from->board, 1) == lacking &&
                       board_least_state(from->board, (State)(lacking + 1)) == STATE_ANY;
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

// Checks that a world can leave the plane, or the part of it that it is on.
static bool check_counters_fit(const World *world, const Law *law, Topology topology,
                               const Place *where) {
    const Edge edge = topology.edge;
    if (edge == EDGE_ENDLESS || !edge_is_open(world->edge))
        return true;
    if (law_fills_empty(world->law) && law_fills_empty(law) && !edge_is_open(edge))
        return fail(where, NULL,
                    "the edge cannot be %s: \"B0\" has Golly's meaning on the plane, and another "
                    "on a board",
                    edge_name(edge));
    const Range counters = board_range(world->board);
    const Size size = board_size(world->board);
    if (range_is_empty(counters) || range_holds(topology_reach(topology), counters))
        return true;
    return fail(
        where, NULL,
        "the edge cannot be %s while a counter is off the board: that is %s, and the counters lie "
        "in %s.  SIZE FIT makes a board for them",
        edge_name(edge), size_text(size).text, range_text(counters).text);
}

// Makes the board and its journal suit other laws and another edge. If the journal cannot follow,
// nothing is left to undo.
static bool convert_board(Game *game, const Law *law, Topology topology, const Place *where) {
    World *world = &game->world;
    const Range reach = board_reach(world->board);
    State numbers[STATE_LIMIT];
    for (unsigned state = 0; state < STATE_LIMIT; state++)
        numbers[state] = (State)state;
    if (!check_counters_fit(world, law, topology, where) ||
        (law != world->law && !renumber_states(world, law, where, numbers)))
        return false;
    bool same = law_states(law) == law_states(world->law);
    for (unsigned state = 0; state < law_states(law); state++)
        same &= numbers[state] == state;
    if (!same || edge_is_open(topology.edge) != board_is_endless(world->board)) {
        Board *board = board_converted(world->board, topology, law_states(law), numbers, where);
        if (!board)
            return false;
        game_restart(game);
        board_free(world->board);
        world->board = board;
        game->journal_complete = false;
        if (!journal_renumber(game->journal, numbers))
            history_forget(game);
    }
    if (!range_holds(topology_reach(topology), reach) &&
        !journal_keeps_within(game->journal, topology_reach(topology))) {
        warn(where, NULL,
             "the changes so far can no longer be undone, since some were off the board");
        history_forget(game);
    }
    if (!same || strcmp(law_symbols(world->law), law_symbols(law)) != 0)
        game_show_again(game);
    return true;
}

static Size size_for(const Game *game, Settings settings) {
    return game->world.board ? board_size(game->world.board) : settings.size.value;
}

// Returns the laws that the settings come to. A History rule is the plain one, unless the board has
// its seven states already.
static Law *law_for(const Game *game, Settings settings) {
    Law *law = settings.law.value ? settings.law.value : game->world.law;
    return law_history(law) && is_history_law(game->world.law) ? law_history(law) : law;
}

bool game_can_configure(const Game *game, Settings settings) {
    State numbers[STATE_LIMIT];
    const Law *law = law_for(game, settings);
    Topology topology;
    return settings_topology(settings, law, size_for(game, settings), SILENTLY, &topology) &&
           (!game->world.board || check_counters_fit(&game->world, law, topology, SILENTLY)) &&
           (law == game->world.law || renumber_states(&game->world, law, SILENTLY, numbers));
}

bool game_configure(Game *game, Settings settings, const Place *where) {
    World *world = &game->world;
    Law *law = law_for(game, settings);
    Topology topology;
    if (!settings_topology(settings, law, size_for(game, settings), where, &topology))
        return false;
    if (world->board && !convert_board(game, law, topology, where))
        return false;
    if (!world->board && settings.size.origin >= ORIGIN_LIST) {
        world->board = board_for(topology, law_states(law), where);
        if (!world->board)
            return false;
    }
    game_restart(game);
    game->revision += !world_is_played_like(
        world, &(World){.law = law, .edge = topology.edge, .seam = topology.seam});
    settings.law.value = law_hold(law);
    law_release(world->law);
    world->law = law;
    world->edge = topology.edge;
    world->seam = topology.seam;
    if (world->board)
        board_confine(world->board, topology);
    game->settings = settings;
    return true;
}

void game_note_chosen(Game *game, Settings chosen) {
    chosen = settings_resolve(game->chosen_since, chosen, SILENTLY);
    law_hold(chosen.law.value);
    law_release(game->chosen_since.law.value);
    game->chosen_since = chosen;
}

void game_share_law(Game *game, const Game *other) {
    Law *own = game->world.law;
    Law *law = other->world.law;
    if (law_is_filed(own) || law_is_filed(law) || !text_equals(law_name(own), law_name(law)) ||
        !law_equals(own, law))
        return;
    game->settings.law.value = game->world.law = law_hold(law);
    law_release(own);
}

bool game_choose(Game *game, Settings chosen, const Place *where) {
    const Settings asked = chosen;
    if (game->world.board)
        chosen.size = (Settings){0}.size;
    if (!game_configure(game, settings_resolve(game->settings, chosen, where), where))
        return false;
    if (game->world.board)
        warn_of_suffix(asked, board_size(game->world.board), where);
    game_note_chosen(game, chosen);
    return true;
}

bool game_lift_limit(Game *game, Origin origin, const Place *where) {
    return game->world.edge != EDGE_STOP ||
           game_choose(game, (Settings){.edge = {EDGE_ENDLESS, .origin = origin}}, where);
}

// ---- Playing

bool game_halt(Game *game) {
    if (!game->run)
        return true;
    const bool halted = run_halt(game->run);
    timeline_move(game, game->run->generation);
    return halted;
}

Outcome game_play(Game *game, const Plan *plan, uint64_t goal, const Place *where) {
    if (!game->run) {
        timeline_note(game);
        game->run = run_start_to_ending(&game->world, game->generation, plan, where);
    }
    Run *const run = game->run;
    if (!run)
        return OUTCOME_FAILED;
    if (goal > game->generation)
        timeline_drop_future(game);
    run->plan.turnover = plan->turnover;
    run->plan.hurried = plan->hurried;
    const uint64_t before = game->generation;
    const uint64_t spent = run->work.spent;
    Outcome outcome = run_advance(run, goal);
    timeline_move(game, run->generation);
    const bool checkpoint_due = timeline_is_due(game, run->work.spent - spent);
    const bool needs_board = checkpoint_due || !plan->figures_only || !run_has_figures(run);
    if (outcome == OUTCOME_DONE && needs_board && !game_halt(game))
        outcome = OUTCOME_FAILED;
    if (checkpoint_due && game->generation != before)
        timeline_add_checkpoint(game, game, plan->tuning.memory);
    return outcome;
}

Ending game_ending(const Game *game, const Plan *plan) {
    const Run *run = game->run;
    const EndingKind kind = run->ending.kind;
    // Under --at, reaching the generation is STOPPED even if the board limit would come next.
    const bool goes_on =
        kind == ENDING_NONE || (kind == ENDING_LIMIT && plan->kind == RUN_REGARDLESS);
    if (goes_on && game->generation == plan->stop)
        return (Ending){ENDING_STOPPED, game->generation, .period = run->period};
    return run->ending;
}
