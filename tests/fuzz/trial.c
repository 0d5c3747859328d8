#include "tests/fuzz/trial.h"

#include <stdio.h>
#include <stdlib.h>

#include "help/console/voice.h"
#include "rules/engine/survey.h"
#include "rules/game/load.h"
#include "rules/game/save.h"
#include "tests/fuzz/sandbox.h"

enum { GENERATIONS = 4, MOST_COUNTERS_SAVED = 2000 };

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

static void hear(Listener *self, Severity severity, const Place *place, const char *at,
                 const char *message) {
    (void)self;
    errors += severity == SEVERITY_ERROR;
    out_of_memory |= strstr(message, "out of memory") != NULL;
    Voice voice = voice_new();
    voice.listener.hear(&voice.listener, severity, place, at, message);
    trial_require(is_plain(text_of(message)), "a message is printable ASCII");
    trial_require(!at || !place->text.at || (at >= place->text.at && at <= text_end(place->text)),
                  "a message points into its line");
}

Place trial_place(void) {
    static Listener listener = {hear};
    return (Place){.listener = &listener};
}

// Gives the format that `text` looks like, or FORMAT_NONE.
static Format format_of(Text text) {
    const Place place = trial_place();
    Source source;
    Format format;
    trial_require(source_from_text(&source, "input", text, &place), "there is room for the input");
    const bool known = format_detect(&source, &format);
    source_close(&source);
    return known ? format : FORMAT_NONE;
}

Game *trial_load(Text text, Format format, const Overrides *overrides) {
    const Place place = trial_place();
    Source source;
    errors = 0;
    out_of_memory = false;
    trial_require(source_from_text(&source, "input", text, &place), "there is room for the input");
    Game *game = load_game(&source, format, overrides, &(Random){.seed = 1});
    source_close(&source);
    trial_require(errors == (game ? 0 : 1), "a refusal gives one error, and a success none");
    return game;
}

static void play(Game *game) {
    const Plan plan = {.kind = RUN_TO_ENDING,
                       .stop = GENERATIONS,
                       .tuning = tuning_for(1),
                       .listener = trial_place().listener};
    while (game_play(game, &plan, plan.stop) == OUTCOME_BUSY)
        continue;
}

static bool same_world(const World *a, const World *b) {
    return size_equals(a->board.size, b->board.size) && a->edge == b->edge &&
           (a->board.planes != b->board.planes ||
            survey_same(&a->board, &b->board, &a->board.used, &(TileRun){0}));
}

// Lists are read by the console, and an empty board leaves plaintext nothing to be known by.
static void open_again(Game *game, Format format, Text saved) {
    const uint64_t population = survey_population(&game->world.board);
    if (format == FORMAT_PLAINTEXT && population == 0)
        return;
    trial_require(format_of(saved) == format, "a saved file is known for what it is");
    Game *copy = format == FORMAT_LIST ? NULL : trial_load(saved, format, &(Overrides){0});
    if (!copy) {
        trial_require(format == FORMAT_LIST || out_of_memory, "a saved file opens");
        return;
    }
    trial_require(survey_population(&copy->world.board) == population,
                  "a saved file keeps the counters");
    if (format == FORMAT_SCRIPT || (format == FORMAT_RLE && !game->loose))
        trial_require(same_world(&game->world, &copy->world),
                      "a saved file keeps the board and the edge");
    game_free(copy);
}

static void save_in_each_format(Game *game) {
    static const Format FORMATS[] = {FORMAT_RLE, FORMAT_PLAINTEXT, FORMAT_LIFE_106, FORMAT_SCRIPT,
                                     FORMAT_LIST};
    Text saved;
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++)
        if (save_game(game, "saved", FORMATS[i], SILENTLY) && sandbox_saved(&saved))
            open_again(game, FORMATS[i], saved);
}

void trial_run(Game *game) {
    if (!game)
        return;
    play(game);
    if (survey_population(&game->world.board) <= MOST_COUNTERS_SAVED)
        save_in_each_format(game);
    game_free(game);
}
