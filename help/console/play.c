#include "help/console/play.h"

#include <inttypes.h>
#include <signal.h>
#include <unistd.h>

#include "help/console/signals.h"
#include "rules/game/save.h"
#include "rules/views/table.h"

enum { TERMINAL_DELAY = 150 };

// ---- Beginning

// Of --generations, --at and --through, the earliest is the last.
static uint64_t stop_of(const Options *options) {
    return MIN(options->generations.value, MIN(options->at.value, options->through.value));
}

static bool goes_regardless(const Options *options) {
    return options->at.given || options->through.given;
}

static bool has_stop(const Options *options) {
    return options->generations.given || goes_regardless(options);
}

// Play that has gone past SPACESHIP or SETTLED can come to no other ending.
static RunKind kind_for(const Options *options, const Game *game, bool passed_stop) {
    if ((goes_regardless(options) && !passed_stop) || game->passed == OUTCOME_SPACESHIP ||
        game->passed == OUTCOME_SETTLED)
        return RUN_REGARDLESS;
    if (game->passed == OUTCOME_GROWING)
        return RUN_TO_REST;
    return has_stop(options) ? RUN_TO_PROOF : RUN_TO_ENDING;
}

Plan play_plan(const Options *options, RunKind kind, uint64_t stop) {
    Plan plan = {kind, stop, tuning_for((unsigned)options->threads.value), options->view->turnover,
                 .interruption = signals_interrupted};
    if (options->memory.given)
        plan.tuning.memory = options->memory.value << 20;
    return plan;
}

// Once a game has been stopped by an option, CONT goes past that limit.
static Plan plan_for(const Options *options, const Game *game) {
    const uint64_t stop = stop_of(options);
    const bool passed = game->played && game->generation >= stop;
    return play_plan(options, kind_for(options, game, passed), passed ? GENERATION_LIMIT : stop);
}

static void warn_if_too_wide(Printer *printer, const World *world) {
    Window shown;
    const bool known = window_open(&shown, world, printer->page.viewport, TELETYPE_PAGE, SILENTLY);
    const int64_t width = known ? picture_width(shown.size.columns, printer->page.wide) : 0;
    const int64_t window = terminal_size(STDOUT_FILENO).columns;
    if (width > window && !printer->warned_of_width)
        warn(printer->page.where, NULL,
             "the %s is %" PRId64 " characters wide, and the terminal only %" PRId64,
             shown.plain ? "board" : "view", width, window);
    printer->warned_of_width |= width > window;
    window_close(&shown);
}

bool play_begin(Play *play, Printer *printer, Game *game, uint64_t steps) {
    const Options *options = printer->options;
    const bool terminal = isatty(STDOUT_FILENO);
    const View *view =
        options->view->in_place && !terminal_can_draw() ? &PICTURE_VIEW : options->view;
    const uint64_t usual_delay = terminal && view->animated ? TERMINAL_DELAY : 0;
    *play = (Play){printer, game, plan_for(options, game), .view = view,
                   .delay = options->delay.given ? options->delay.value : usual_delay};
    play->end = MIN(game->generation + steps, play->plan.stop);
    play->awaited = terminal || play->delay > 0;
    play->progress = progress_start("GENERATION", game->generation,
                                    play->end < GENERATION_LIMIT ? play->end : 0);
    // Only a game that nobody watches, and whose length was left open, can fill a disk unawares.
    printer->page.limited = !terminal && !(has_stop(options) && play->end <= stop_of(options));

    if (options->census && game->world.edge == EDGE_STOP &&
        !game_choose(game, (Settings){.edge = {EDGE_ENDLESS, .origin = ORIGIN_PLAYER}},
                     printer->page.where))
        return false;
    if (options->census &&
        !census_check_laws(game->world.law, game->world.edge, printer->page.where))
        return false;
    if (options->output && !save_check(game, options->output_format, printer->page.where))
        return false;
    if (terminal && view == &PICTURE_VIEW)
        warn_if_too_wide(printer, &game->world);
    play->view_state = memory_alloc(1, view->state_size);
    if (!check_memory(play->view_state, printer->page.where))
        return false;
    if (view->begin)
        view->begin(play->view_state, &printer->page, &game->world);
    printer->page.continued = true;
    return true;
}

// ---- Generation after generation

static Generation generation_of(const Game *game) {
    return (Generation){&game->world, game->generation, quest_run(game->quest)};
}

static uint64_t next_to_print(const Play *play) {
    const Options *options = play->printer->options;
    const Game *game = play->game;
    if (play->view->next)
        return play->begun ? play->view->next(play->view_state, generation_of(game), play->end)
                           : game->generation;
    if (options->last_only)
        return play->end;
    const uint64_t from = MAX(game->generation, game->unshown);
    const uint64_t every = options->every.value;
    const uint64_t wait = (every - from % every) % every;
    return MIN(from + wait, play->end);
}

Outcome play_on(Play *play) {
    return game_play(play->game, &play->plan, next_to_print(play), play->printer->page.where);
}

static bool check_output(Printer *printer, bool flush) {
    printer->broken = !messages_check_output(printer->messages, flush);
    return !printer->broken;
}

// A generation is printed once. But a summary starts from the present one, printed or not.
static bool print(Play *play) {
    const View *view = play->view;
    Game *game = play->game;
    const bool due = game->generation >= game->unshown || (view->next && !play->begun);
    play->begun = true;
    game->unshown = game->generation + 1;
    if (!due || !view->generation)
        return true;
    if (!view->next)
        progress_wipe(&play->progress, false);
    return view->generation(play->view_state, &play->printer->page, generation_of(game)) &&
           check_output(play->printer, play->awaited && !view->next);
}

bool play_print(Play *play) {
    if (!print(play))
        return false;
    if (!play->view->next && play->game->generation < play->end)
        signals_sleep(play->delay);
    return true;
}

void play_show_progress(Play *play) {
    fflush(stdout);
    progress_tick(&play->progress, run_progress(quest_run(play->game->quest)));
}

Outcome play_interruption(const Play *play) {
    if (!game_halt(play->game))
        return OUTCOME_FAILED;
    return play->printer->can_break && signals_pending() == SIGINT ? OUTCOME_BREAK
                                                                   : OUTCOME_INTERRUPTED;
}

// ---- Ending

static void print_ending(FILE *out, Outcome outcome, const Game *game) {
    static const char *const NAMES[] = {
        [OUTCOME_EXTINCT] = "EXTINCT",         [OUTCOME_STABLE] = "STABLE",
        [OUTCOME_LIMIT] = "BOARD LIMIT",       [OUTCOME_STOPPED] = "STOPPED",
        [OUTCOME_INTERRUPTED] = "INTERRUPTED", [OUTCOME_BREAK] = "BREAK",
        [OUTCOME_SPACESHIP] = "SPACESHIP",     [OUTCOME_GROWING] = "GROWING",
        [OUTCOME_SETTLED] = "SETTLED"};
    fprintf(out, "%s AT GENERATION %" PRIu64, NAMES[outcome], game->generation);
    const Findings found = quest_findings(game->quest);
    if (outcome == OUTCOME_STABLE || outcome == OUTCOME_SPACESHIP)
        fprintf(out, ": SAME AS GENERATION %" PRIu64 ", PERIOD %" PRIu64,
                game->generation - found.period, found.period);
    if (outcome == OUTCOME_SPACESHIP)
        fprintf(out, ", MOVED %" PRId64 ",%" PRId64, found.moved.row, found.moved.column);
    if (outcome == OUTCOME_GROWING && found.period)
        fprintf(out, ": %" PRIu64 " MORE EVERY %" PRIu64 " GENERATIONS", found.gain, found.period);
    if (outcome == OUTCOME_GROWING && !found.period)
        fprintf(out, ": POPULATION WAS %" PRIu64 " AT GENERATION %" PRIu64, found.half_way,
                game->generation / 2);
    if (outcome == OUTCOME_SETTLED)
        fprintf(out, ": %" PRIu64 " STAYING, %" PRIu64 " LEAVING", found.staying, found.leaving);
    if (outcome == OUTCOME_LIMIT)
        fputs(": A COUNTER WOULD BE BORN OFF THE BOARD", out);
    fputs(".\n", out);
    fflush(out);
}

static bool print_last(Play *play, Outcome outcome) {
    if (!print(play))
        return false;
    if (play->view->end)
        play->view->end(play->view_state, &play->printer->page);
    fflush(stdout);
    if (outcome != OUTCOME_PAUSED)
        print_ending(play->view->for_programs ? stderr : stdout, outcome, play->game);
    return check_output(play->printer, true);
}

static void hint_at_limit(const Messages *messages) {
    if (messages->in_dialogue)
        messages_say(messages,
                     "MORE plays on, on the endless plane.  or type EDGE WRAP or DEAD, and CONT");
    else
        messages_hint(messages,
                      "to play on, give --edge endless, wrap or dead, or a larger --size");
}

// Only someone who watches is told.
static void tell_what_is_left(const Game *game) {
    if (!isatty(STDOUT_FILENO) || !isatty(STDERR_FILENO))
        return;
    const Phrase left = table_summary(&game->world, quest_findings(game->quest).period);
    if (*left.text)
        fprintf(stderr, "LEFT: %s.\n", left.text);
}

// A game whose printout has been refused, or has gone with a hang-up, is still saved. The
// standard output takes one file for a game, so that is not written at a pause.
static bool is_to_be_saved(const Play *play, Outcome outcome) {
    const Printer *printer = play->printer;
    if (!printer->options->output)
        return false;
    if (outcome == OUTCOME_FAILED)
        return play->begun && (printer->page.refused || signals_pending());
    return !(outcome_is_pause(outcome) && printer->options->output_only);
}

bool play_end(Play *play, Outcome outcome) {
    const Options *options = play->printer->options;
    Game *game = play->game;
    // On Ctrl-C a terminal drops the output that it still holds, which may be half a picture. One
    // that is drawn in place can be drawn again.
    if (signals_pending() && play->view->in_place)
        game->unshown = game->generation;
    progress_wipe(&play->progress, signals_pending() != 0);
    bool ok = outcome != OUTCOME_FAILED && print_last(play, outcome);
    memory_free(play->view_state);
    if (!ok)
        outcome = OUTCOME_FAILED;
    if (is_to_be_saved(play, outcome))
        ok &= save_game(game, options->output, options->output_format, play->printer->page.where);
    if (!options->census &&
        (outcome == OUTCOME_STABLE || outcome == OUTCOME_SPACESHIP || outcome == OUTCOME_SETTLED))
        tell_what_is_left(game);
    if (outcome == OUTCOME_LIMIT)
        hint_at_limit(play->printer->messages);
    // The search for a repeat goes on where it was, unless the run has ended or was not searching.
    if (!outcome_is_pause(outcome) && (outcome != OUTCOME_STOPPED || goes_regardless(options)))
        game_restart(game);
    if (outcome == OUTCOME_SPACESHIP || outcome == OUTCOME_GROWING || outcome == OUTCOME_SETTLED)
        game->passed = outcome;
    game->played = true;
    if (play->printer->can_break)
        signals_forget_interrupt();
    return ok;
}
