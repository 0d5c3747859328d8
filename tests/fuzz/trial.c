// Loads, plays, saves and reopens what the fuzzer has made up, and checks each promise on the way.
#include "tests/fuzz/trial.h"

#include <stdio.h>
#include <stdlib.h>

#include "help/console/messages.h"
#include "rules/board/board.h"
#include "rules/game/list.h"
#include "rules/game/save.h"
#include "tests/fuzz/sandbox.h"

enum { GENERATIONS = 4, LEAPT = 8, MOST_COUNTERS_SAVED = 2000, MOST_COUNTERS_LEAPT = 200 };

// Since the last load began.
static unsigned errors;
static bool out_of_memory;

void trial_require(bool holds, const char *promise) {
    if (holds)
        return;
    fprintf(stderr, "broken: %s\n", promise);
    fflush(stderr);
    abort();
}

static bool is_plain(Text text) {
    for (; text.length; text_skip(&text, 1))
        if (*text.at < ' ' || *text.at > '~')
            return false;
    return true;
}

// Counts a message, prints it as the program would, and checks its text and its place.
static void hear(Listener *self, Severity severity, const Place *place, const char *at,
                 const char *message) {
    (void)self;
    errors += severity == SEVERITY_ERROR;
    out_of_memory |= strstr(message, "out of memory") != NULL;
    Messages messages;
    messages_init(&messages);
    messages.listener.hear(&messages.listener, severity, place, at, message);
    trial_require(is_plain(text_of(message)), "a message is printable ASCII");
    trial_require(!at || !place->text.at || (at >= place->text.at && at <= text_end(place->text)),
                  "a message points into its line");
}

Place trial_place(void) {
    static Listener listener = {.hear = hear};
    return (Place){.listener = &listener};
}

// Gives the format that `text` looks like, or NULL.
static const Format *format_of(Text text) {
    const Place place = trial_place();
    Source source;
    trial_require(source_from_text(&source, "input", text, &place), "there is room for the input");
    const Format *format = format_detect(&source);
    source_close(&source);
    return format;
}

Game *trial_load(Text text, const Format *format, Settings settings) {
    const Place place = trial_place();
    Source source;
    errors = 0;
    out_of_memory = false;
    trial_require(source_from_text(&source, "input", text, &place), "there is room for the input");
    Game *game =
        load_source(&(Context){settings, .random = &(Random){.seed = 1}}, &source, format).game;
    source_close(&source);
    trial_require(errors == (game ? 0 : 1), "a refusal gives one error, and a success none");
    return game;
}

static void play(Game *game, RunKind kind, Way way, uint64_t generations) {
    Plan plan = {kind, game->generation + generations, .tuning = tuning_for(1)};
    plan.tuning.way = way;
    plan.tuning.memory = 32 << 20;
    const Place place = trial_place();
    Outcome outcome = OUTCOME_BUSY;
    sandbox_reset();
    while (outcome == OUTCOME_BUSY)
        outcome = game_play(game, &plan, plan.stop, &place);
}

// Checks that a leap on the plane agrees with a copy that is stepped.
static void leap_beside_steps(Game *game) {
    const Settings endless = {.edge = {EDGE_ENDLESS, .origin = ORIGIN_PLAYER}};
    if (!game_choose(game, endless, SILENTLY))
        return;
    Game stepped = {game->world, .generation = game->generation, .forgetful = true};
    const uint64_t goal = game->generation + LEAPT;
    stepped.world.board = board_clone(game->world.board, SILENTLY);
    if (stepped.world.board) {
        play(&stepped, RUN_REGARDLESS, WAY_STEP, LEAPT);
        play(game, RUN_REGARDLESS, WAY_LEAP, LEAPT);
    }
    if (game->generation == goal && stepped.generation == goal)
        trial_require(board_population(game->world.board) == board_population(stepped.world.board),
                      "leaping and stepping agree");
    game_restart(&stepped);
    board_free(stepped.world.board);
}

// Whether b is the world a. If the board `has_grown`, its counters may be numbered from elsewhere.
static bool same_world(const World *a, const World *b, bool has_grown) {
    const Point shift = has_grown
                            ? point_minus(board_range(b->board).first, board_range(a->board).first)
                            : (Point){0, 0};
    bool same = a->edge == b->edge &&
                (has_grown || size_equals(board_size(a->board), board_size(b->board)));
    for (Patch patch = {0}; same && board_next_patch(a->board, &patch);) {
        const Point start = point_plus(patch.start, shift);
        for (int64_t i = 0; i < PATCH_WIDTH; i++)
            if ((patch.squares >> i) & 1)
                same &= board_get(b->board, (Point){start.row, start.column + i}) == patch.state;
    }
    return same;
}

// Checks that a saved file opens as the same game. It leaves out an empty board in plaintext, which
// has nothing to be known by, and a fuzzed rule file, which is in no folder.
static void open_again(Game *game, const Format *format, Text saved) {
    const Population population = board_population(game->world.board);
    if ((strcmp(format->name, "cells") == 0 && population == 0) || law_is_filed(game->world.law))
        return;
    trial_require(format_of(saved) == format, "a saved file is known for what it is");
    Game *copy = trial_load(saved, format, (Settings){0});
    if (!copy) {
        trial_require(out_of_memory, "a saved file opens");
        return;
    }
    trial_require(board_population(copy->world.board) == population,
                  "a saved file keeps the counters");
    const Board *board = game->world.board;
    const bool has_grown = format->plane == PLANE_ON_BOARD &&
                           !range_holds(range_of_size(board_size(board)), board_range(board));
    if (format->holds != HOLDS_COUNTERS &&
        (format->holds != HOLDS_PUBLIC_LAWS || settings_give_board(game->settings)))
        trial_require(same_world(&game->world, &copy->world, has_grown),
                      "a saved file keeps the board and the edge");
    game_free(copy);
}

static void save_in_each_format(Game *game) {
    Text saved;
    for (const Format *const *format = FORMATS; *format; format++)
        if ((*format)->write && save_game(game, (Destination){"saved", *format, NULL}, SILENTLY) &&
            sandbox_saved(&saved))
            open_again(game, *format, saved);
}

void trial_run(Game *game) {
    if (!game)
        return;
    play(game, RUN_TO_ENDING, WAY_BEST, GENERATIONS);
    if (board_population(game->world.board) <= MOST_COUNTERS_SAVED)
        save_in_each_format(game);
    if (board_population(game->world.board) <= MOST_COUNTERS_LEAPT)
        leap_beside_steps(game);
    game_free(game);
}
