#include "help/console/play.h"

#include <inttypes.h>
#include <signal.h>
#include <unistd.h>

#include "help/console/signals.h"
#include "help/console/terminal.h"
#include "rules/game/undo.h"
#include "rules/views/table.h"

enum { TERMINAL_DELAY = 150, FRAME_DELAY = 100 };

#define NEVER UINT64_MAX

// ---- Beginning

void printer_new_game(Printer *printer) {
    const Place *where = &printer->messages->nowhere;
    printer->page = (Page){stdout, where, .random = printer->random};
    printer->last_view = NULL;
    printer->film.path = printer->options->output;
}

static uint64_t frame_delay(const Options *options) {
    return options->delay.given ? options->delay.value : FRAME_DELAY;
}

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
    if ((goes_regardless(options) && !passed_stop) || game->passed == ENDING_SPACESHIP ||
        game->passed == ENDING_SETTLED)
        return RUN_REGARDLESS;
    if (game->passed == ENDING_GROWING)
        return RUN_TO_REST;
    return has_stop(options) ? RUN_TO_PROOF : RUN_TO_ENDING;
}

Plan play_plan(const Options *options, RunKind kind, uint64_t stop) {
    return (Plan){kind, stop, tuning_for((unsigned)options->threads.value),
                  .turnover = options_view(options)->turnover};
}

// Once a game has been stopped by an option, CONT goes past that limit.
static Plan plan_for(const Options *options, const Game *game) {
    const uint64_t stop = stop_of(options);
    const bool passed = game->played && game->generation >= stop;
    return play_plan(options, kind_for(options, game, passed), passed ? GENERATION_LIMIT : stop);
}

static void advise_on_width(const Printer *printer, bool across) {
    if (across)
        messages_hint(printer->messages,
                      "a smaller board or view, such as \"--size 8,8\", may fit");
    else if (printer->options->output_format == &GIF_FORMAT)
        messages_hint(printer->messages, "\"-q\" prints no pictures, and with \"--view all\" the "
                                         "animation follows the counters");
}

static void warn_if_too_wide(const Play *play) {
    Printer *printer = play->printer;
    const World *world = &play->game->world;
    const Page *page = &printer->page;
    Window shown;
    const bool known = window_open(&shown, world, page->viewport, TELETYPE_PAGE, SILENTLY);
    const int64_t count = play->view == &ACROSS_VIEW && !play->seek ? page->across : 1;
    const int64_t width =
        known ? count * (picture_width(shown.size.columns, page->wide) + ACROSS_GAP) - ACROSS_GAP
              : 0;
    const int64_t window = terminal_size(STDOUT_FILENO).columns;
    if (width > window && !printer->warned_of_width) {
        warn(page->where, NULL,
             "the %s is %" PRId64 " characters wide, and the terminal only %" PRId64,
             count > 1     ? "row of pictures"
             : shown.plain ? "board"
                           : "view",
             width, window);
        advise_on_width(printer, count > 1);
    }
    printer->warned_of_width |= width > window;
    window_close(&shown);
}

// A summary has nothing to say of one generation.
static const View *view_for(const Options *options, Goal goal) {
    const View *view = options_view(options);
    if (view->in_place && !terminal_can_draw())
        return &PICTURE_VIEW;
    return view->next && goal.direct ? &HEADING_VIEW : view;
}

static bool begin_view(Play *play) {
    Printer *printer = play->printer;
    const Options *options = printer->options;
    const View *view = play->view;
    const Game *game = play->game;
    const bool terminal = isatty(STDOUT_FILENO);
    Page *page = &printer->page;
    page->viewport = options->viewport;
    page->wide = options->wide;
    page->across = (unsigned)options->across.value;
    page->census = options->census;
    page->continued = view == printer->last_view;
    // Only a game that nobody watches, and whose length was left open, can fill a disk unawares.
    page->limited = !terminal && !play->bounded;
    if (!printer->film.animation.gif)
        printer->loop_start = game->generation;
    if (options->output_format == &GIF_FORMAT)
        play->unfilmed = printer->film.animation.gif && !printer->frame_withheld ? game->unshown
                                                                                 : game->generation;
    if (terminal && (view == &PICTURE_VIEW || view == &ACROSS_VIEW))
        warn_if_too_wide(play);
    play->view_state = memory_alloc(1, view->state_size);
    if (!check_memory(play->view_state, page->where))
        return false;
    if (view->begin)
        view->begin(play->view_state, page, &game->world);
    printer->last_view = view;
    return true;
}

// Puts aside the animation of another game. A stream cannot be gone back to, and is finished.
static bool begin_film(Play *play) {
    Film *film = &play->printer->film;
    if (play->game->filming == FILMING_BEGUN)
        return true;
    if (film->length == 0)
        return film_finish(film, play->printer->page.where);
    play->earlier = *film;
    *film = (Film){.path = film->path};
    return true;
}

bool play_begin(Play *play, Printer *printer, Game *game, Goal goal) {
    const Options *options = printer->options;
    const Place *where = printer->page.where;
    const bool terminal = isatty(STDOUT_FILENO);
    const View *view = view_for(options, goal);
    const uint64_t usual_delay = terminal && view->animated ? TERMINAL_DELAY : 0;
    const bool plays = !goal.direct && goal.generation > game->generation;
    *play = (Play){printer,
                   game,
                   goal.direct ? play_plan(options, RUN_REGARDLESS, goal.generation)
                               : plan_for(options, game),
                   .view = view,
                   .unfilmed = NEVER,
                   .delay = options->delay.given ? options->delay.value : usual_delay};
    play->end = MIN(goal.generation, play->plan.stop);
    play->bounded = has_stop(options) && play->end <= stop_of(options);
    play->awaited = terminal || play->delay > 0;
    play->progress = progress_start("GENERATION", game->generation,
                                    play->end < GENERATION_LIMIT ? play->end : 0);
    printer->messages->listener.cancellation = signals_interrupted;
    if (!begin_film(play))
        return false;
    if (options->census && game->world.edge == EDGE_STOP && plays &&
        !game_choose(game, (Settings){.edge = {EDGE_ENDLESS, .origin = ORIGIN_PLAYER}}, where))
        return false;
    if ((options->census && !census_check_laws(game->world.law, game->world.edge, where)) ||
        (options->output && !save_check(game, printer->output, where)))
        return false;
    if (!goal.direct)
        return begin_view(play);
    play->seek = seek_start(game, &play->plan, where);
    if (play->seek)
        play->progress.first = play->seek->reached;
    return play->seek != NULL;
}

// ---- Straight to a generation

static bool is_break(const Printer *printer) {
    return printer->can_break && signals_pending() == SIGINT;
}

static void tell_of_changes(const Messages *messages, const World *before, const World *now) {
    if (!law_equals(now->law, before->law))
        messages_say(messages, "the laws are now those that this generation had");
    if (now->edge != before->edge)
        messages_say(messages, "the edge is now %s, as it was then", edge_name(now->edge));
}

// Goes a little further towards a direct goal. The view begins only there, in that world.
static Outcome seek_on(Play *play) {
    const World before = play->game->world;
    law_hold(before.law);
    const Outcome outcome = run_to(play->seek, play->end);
    if (outcome == OUTCOME_DONE) {
        progress_wipe(&play->progress, false);
        tell_of_changes(play->printer->messages, &before, &play->game->world);
        play->ending = play->seek->ending;
    }
    law_release(before.law);
    return outcome != OUTCOME_DONE || begin_view(play) ? outcome : OUTCOME_FAILED;
}

static bool cancel_seek(Play *play) {
    run_free(play->seek);
    play->seek = NULL;
    progress_wipe(&play->progress, true);
    if (is_break(play->printer))
        messages_say(play->printer->messages, "cancelled.  this is still generation %" PRIu64,
                     play->game->generation);
    else
        play->ending.kind = ENDING_INTERRUPTED;
    return begin_view(play);
}

// ---- Generation after generation

static Run *run_of(const Play *play) {
    return play->seek ? play->seek : play->game->run;
}

static Generation generation_of(const Play *play) {
    return (Generation){&play->game->world, play->game->generation, run_of(play)};
}

// Of the generations from `from` on, the first that --every asks for; or else the last.
static uint64_t next_wanted(const Play *play, uint64_t from, bool last_only) {
    const uint64_t every = play->printer->options->every.value;
    if (last_only || from >= play->end)
        return play->end;
    from = MAX(from, play->game->generation);
    return MIN(from + (every - from % every) % every, play->end);
}

static uint64_t next_to_print(const Play *play) {
    const Options *options = play->printer->options;
    if (play->view->next)
        return play->begun ? play->view->next(play->view_state, generation_of(play), play->end)
                           : play->game->generation;
    return next_wanted(play, play->game->unshown,
                       options_want_one(options) || options->quiet || options->output_only);
}

static uint64_t next_to_film(const Play *play) {
    return next_wanted(play, play->unfilmed, options_want_one(play->printer->options));
}

Outcome play_on(Play *play) {
    if (play->seek)
        return seek_on(play);
    play->to_print = next_to_print(play);
    const Outcome outcome =
        game_play(play->game, &play->plan, MIN(play->to_print, next_to_film(play)),
                  play->printer->page.where);
    if (outcome == OUTCOME_DONE)
        play->ending = game_ending(play->game, &play->plan);
    return outcome;
}

bool play_is_over(const Play *play) {
    return play->ending.kind != ENDING_NONE || play->game->generation == play->end;
}

static bool check_output(Printer *printer, bool flush) {
    printer->broken = !messages_check_output(printer->messages, flush);
    return !printer->broken;
}

static void flush_view(Play *play) {
    if (play->view_state && play->view->flush)
        play->view->flush(play->view_state, &play->printer->page);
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
    return view->generation(play->view_state, &play->printer->page, generation_of(play));
}

static bool film(Play *play) {
    Printer *printer = play->printer;
    Page *page = &printer->page;
    if (play->game->generation < play->unfilmed)
        return true;
    play->unfilmed = play->game->generation + 1;
    printer->frame_withheld = false;
    page->refused = !play->bounded && printer->film.out.bytes > PRINTOUT_LIMIT;
    if (page->refused)
        return fail(page->where, NULL,
                    "the animation has reached its limit of %d MiB: to go on without one, give "
                    "\"--generations forever\"",
                    PRINTOUT_LIMIT_MIB);
    return film_add(&printer->film, &play->game->world, page->viewport,
                    frame_delay(printer->options), page->where);
}

bool play_print(Play *play) {
    const uint64_t generation = play->game->generation;
    if (generation == next_to_film(play) && !film(play))
        return false;
    if (generation != play->to_print) {
        play_show_progress(play);
        return true;
    }
    const bool awaited = play->awaited && !play->view->next;
    if (!print(play))
        return false;
    if (awaited)
        flush_view(play);
    if (!check_output(play->printer, awaited))
        return false;
    if (awaited && generation < play->end)
        signals_sleep(play->delay);
    return true;
}

void play_show_progress(Play *play) {
    flush_view(play);
    fflush(stdout);
    progress_tick(&play->progress, run_of(play)->reached);
}

bool play_interrupt(Play *play) {
    if (play->seek)
        return cancel_seek(play);
    play->ending.kind = is_break(play->printer) ? ENDING_BREAK : ENDING_INTERRUPTED;
    return game_halt(play->game);
}

// ---- Saving

bool printer_save(const Printer *printer, const Game *game, Destination to, const Place *where) {
    const Options *options = printer->options;
    if (to.format != &GIF_FORMAT)
        return save_game(game, to, where);
    Film film = {.path = to.path};
    return film_add(&film, &game->world, options->viewport, frame_delay(options), where) &&
           film_finish(&film, where);
}

// Whether --output lacks this game as it now is. An animation lacks only what has been played, and
// a game that has only been begun does not replace another's file.
static bool output_is_due(const Printer *printer, const Game *game) {
    if (!printer->output.path || !game->world.board)
        return false;
    if (printer->output.format == &GIF_FORMAT)
        return game->filming == FILMING_PUT_OFF;
    return (game->changed || !printer->written) &&
           (game->played || !board_is_empty(game->world.board));
}

Game *printer_find_due(const Printer *printer, Game *present) {
    for (Game *game = present; game; game = game->played ? NULL : game->replaced)
        if (output_is_due(printer, game) && (game == present || game->changed))
            return game;
    return NULL;
}

bool printer_write_output(Printer *printer, Game *present) {
    Game *game = printer_find_due(printer, present);
    if (!game)
        return true;
    if (!printer_save(printer, game, printer->output, printer->page.where))
        return false;
    game->changed = false;
    printer->written = true;
    for (Game *earlier = game->replaced; earlier; earlier = earlier->replaced)
        earlier->changed |= earlier->played; // it is to be written again, if it comes back
    return true;
}

// ---- Ending

// Leaves out a last frame that is the first again, since a loop would show it twice.
static bool film_last(Play *play) {
    Printer *printer = play->printer;
    const Game *game = play->game;
    if (play->ending.kind != ENDING_STABLE || !printer->film.animation.gif ||
        game->generation - play->ending.period != printer->loop_start)
        return film(play);
    printer->loop_start = game->generation;
    printer->frame_withheld = true;
    return true;
}

static bool print_last(Play *play, bool ok) {
    const View *view = play->view;
    const Game *game = play->game;
    ok = ok && film_last(play) && print(play);
    play->ending.generation = game->generation;
    const bool ended =
        !play->view_state || !view->end ||
        view->end(play->view_state, &play->printer->page, &game->world, ok ? &play->ending : NULL);
    memory_free(play->view_state);
    if (!ok || !ended || !check_output(play->printer, true))
        return false;
    ending_print(&play->ending, view->for_programs ? stderr : stdout);
    return check_output(play->printer, true);
}

static void hint_at_limit(const Messages *messages, bool direct) {
    if (messages->in_dialogue && direct)
        messages_say(messages, "to get further, type EDGE ENDLESS, WRAP or DEAD, and GOTO again");
    else if (messages->in_dialogue)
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
    const Phrase left = table_summary(&game->world, game->run->period);
    if (*left.text)
        fprintf(stderr, "LEFT: %s.\n", left.text);
}

// Puts this play's frames into the file, or drops them. Another game's animation stays for as long
// as UNDO can bring that game back.
static bool save_film(Play *play, bool last, bool sound) {
    Film *film = &play->printer->film;
    const bool put_off = play->earlier.length > 0 && (!sound || edit_may_restore_other(play->game));
    if (sound)
        play->game->filming = put_off ? FILMING_PUT_OFF : FILMING_BEGUN;
    if (!sound || put_off)
        film_abandon(film);
    if (put_off)
        *film = play->earlier;
    else
        film_abandon(&play->earlier);
    return film_pause(film, last, play->printer->page.where);
}

// Writes --output after play. A game is still saved if its printout has been refused, has gone with
// a hang-up, or has failed only at the end. The standard output takes one file for a game, so that
// is not written at a pause.
static bool save_output(Play *play, bool ok) {
    Printer *printer = play->printer;
    const Options *options = printer->options;
    const bool paused = ok && ending_is_pause(play->ending.kind);
    const bool sound = ok || ((play->begun || printer->film.out.file) &&
                              (printer->page.refused || signals_pending()));
    if (options->output_format == &GIF_FORMAT)
        return save_film(play, !paused, sound);
    play->game->changed = true;
    if (!sound || (paused && options->output_only))
        return true;
    return printer_write_output(printer, play->game);
}

bool play_end(Play *play, bool ok) {
    const Options *options = play->printer->options;
    const EndingKind kind = play->ending.kind;
    Game *game = play->game;
    const bool direct = play->seek != NULL;
    // On Ctrl-C a terminal drops the output that it still holds, which may be half a picture. One
    // that is drawn in place can be drawn again.
    if (signals_pending() && play->view->in_place)
        game_show_again(game);
    progress_wipe(&play->progress, signals_pending() != 0);
    const bool printed = print_last(play, ok);
    play->printer->messages->listener.cancellation = NULL;
    run_free(play->seek);
    game->played = true;
    const bool saved = save_output(play, ok && (printed || play->printer->broken));
    const bool repeats = kind == ENDING_STABLE || kind == ENDING_SPACESHIP;
    if (printed && !options->census && (repeats || kind == ENDING_SETTLED))
        tell_what_is_left(game);
    if (printed && kind == ENDING_LIMIT)
        hint_at_limit(play->printer->messages, direct);
    // The search for an ending goes on where it was, unless it has found one or was not searching.
    if (!printed ||
        (!ending_is_pause(kind) && (kind != ENDING_STOPPED || goes_regardless(options))))
        game_restart(game);
    if (printed && (kind == ENDING_SPACESHIP || kind == ENDING_GROWING || kind == ENDING_SETTLED))
        game->passed = kind;
    game->typed = false;
    if (play->printer->can_break)
        signals_forget_interrupt();
    return printed && saved;
}
