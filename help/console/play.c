// Plays a game from one prompt to the next; life.c has the loop. A play has up to two displays, the
// printout and the animation of --output. One schedule serves both: each names the next generation
// that it wants, and the game is played to the nearer of those.
#include "help/console/play.h"

#include <inttypes.h>
#include <signal.h>
#include <unistd.h>

#include "help/console/signals.h"
#include "help/console/terminal.h"
#include "rules/board/symmetry.h"
#include "rules/game/edit.h"
#include "rules/views/census.h"
#include "rules/views/facts.h"

// In milliseconds, unless --delay is given.
enum { TERMINAL_DELAY = 150, FRAME_DELAY = 100 };

// ---- How far to play

// Returns the last generation that the options allow: the least of --generations, --at and
// --through.
static uint64_t stop_of(const Options *options) {
    return MIN(options->generations.value, MIN(options->at.value, options->through.value));
}

static bool goes_regardless(const Options *options) {
    return options->at.given || options->through.given;
}

static bool has_stop(const Options *options) {
    return options->generations.given || goes_regardless(options);
}

// Returns which endings to look for. Play that has gone past SPACESHIP or SETTLED can come to no
// other.
static RunKind kind_for(const Options *options, const Game *game, bool passed_stop) {
    const EndingKind passed = game->passed.kind;
    if ((goes_regardless(options) && !passed_stop) || passed == ENDING_SPACESHIP ||
        passed == ENDING_SETTLED)
        return RUN_REGARDLESS;
    if (passed == ENDING_GROWING)
        return RUN_TO_REST;
    return has_stop(options) ? RUN_TO_PROOF : RUN_TO_ENDING;
}

// Returns a plan with the threads that the options allow, and all that their view needs.
static Plan play_plan(const Options *options, RunKind kind, uint64_t stop) {
    return (Plan){kind, stop, tuning_for((unsigned)options->threads.value),
                  .turnover = options_view(options)->turnover};
}

// Plans to play on. Once a game has been stopped by an option, CONT goes past that limit.
static Plan plan_for(const Options *options, const Game *game) {
    const uint64_t stop = stop_of(options);
    const bool passed = game->played && game->generation >= stop;
    return play_plan(options, kind_for(options, game, passed), passed ? GENERATION_LIMIT : stop);
}

void play_replan(Play *play) {
    const Options *options = play->printer->options;
    play->plan.kind = kind_for(options, play->game, play->plan.stop != stop_of(options));
}

// ---- Beginning

Page printer_page(Printer *printer, const Place *where) {
    const Options *options = printer->options;
    return (Page){stdout,
                  where,
                  printer->random,
                  options->viewport,
                  options->wide,
                  (unsigned)options->across.value,
                  options->delay.given ? options->delay.value : FRAME_DELAY,
                  options->census,
                  &printer->camera,
                  .ascii = options->ascii,
                  .counts = options->counts,
                  .itemised = options->itemised,
                  .file = printer->file,
                  .density = densities_text(&options->densities)};
}

static Generation generation_of(const Play *play) {
    const Game *game = play->game;
    return (Generation){&game->world, game->generation, .run = play->seek ? play->seek : game->run};
}

// Warns, once, if the printout's lines are longer than the terminal's.
static void warn_if_too_wide(const Play *play, const Display *printout) {
    Printer *printer = play->printer;
    const Page *page = &printout->page;
    const int64_t count = printout->view->side_by_side && !play->seek ? page->across : 1;
    const int64_t room = terminal_size(STDOUT_FILENO).columns;
    Window window;
    const bool known =
        window_open(&window, &play->game->world, page->viewport, TELETYPE_PAGE, SILENTLY);
    const int64_t width = known ? picture_width(window.size.columns, page->wide, count) : 0;
    const char *const what = window.plain ? "board" : "view";
    window_close(&window);
    if (width <= room || printer->warned_of_width)
        return;
    printer->warned_of_width = true;
    warn(page->where, NULL, "the %s is %" PRId64 " characters wide, and the terminal only %" PRId64,
         count > 1 ? "row of pictures" : what, width, room);
    if (count > 1)
        messages_hint(printer->messages,
                      "a smaller board or view, such as \"--size 8,8\", may fit");
    else if (recorder_animates(&printer->recorder))
        messages_hint(printer->messages, "\"-q\" prints no pictures, and with \"--view all\" the "
                                         "animation follows the counters");
}

// Returns the view to print. A summary has nothing to say of one generation.
static const View *view_for(const Options *options, Goal goal) {
    const View *view = options_view(options);
    if (view->in_place && !terminal_can_draw(STDOUT_FILENO))
        return &PICTURE_VIEW;
    return view->next && goal.direct ? &HEADING_VIEW : view;
}

static void begin_display(const Play *play, Display *display, void *state) {
    display->state = state;
    display->page.unseen = play->game->unshown;
    if (display->view->begin)
        display->view->begin(state, &display->page, generation_of(play));
}

// Hashes the names of the columns of --counts.
static uint32_t columns_of(const Options *options, const Law *law) {
    uint64_t hash = 0;
    for (State state = 1; options->counts && state < law_states(law); state++)
        hash = bits_mix(hash + text_hash(law_state_name(law, state)));
    return (uint32_t)hash;
}

// Tells a reader which of several densities comes next. A program finds it in each line.
static void print_density(const Page *page, const View *view) {
    if (*page->density.text && !view->for_programs)
        fprintf(page->out, "DENSITY %s\n", page->density.text);
}

static bool begin_displays(Play *play) {
    Printer *printer = play->printer;
    Display *printout = &play->displays[DISPLAY_PRINTOUT];
    const View *view = printout->view;
    if (isatty(STDOUT_FILENO) && view->pictures && !view->in_place)
        warn_if_too_wide(play, printout);
    void *state = memory_alloc(1, view->state_size);
    if (!check_memory(state, printout->page.where))
        return false;
    const uint32_t columns = columns_of(printer->options, play->game->world.law);
    printout->page.continued &= columns == printer->columns;
    printer->columns = columns;
    print_density(&printout->page, view);
    begin_display(play, printout, state);
    printer->last_view = view;
    if (recorder_animates(&printer->recorder))
        begin_display(play, &play->displays[DISPLAY_GIF], &printer->recorder.gif);
    return true;
}

// Whether a game is a pattern that brought no board, and was given no size or edge; or has been put
// on the plane for that. The board of a shipped pattern with the edge `stop` is only room to grow
// in.
static bool has_no_board(const Game *game) {
    const Settings settings = game->settings;
    Text notes = buffer_text(&game->notes);
    const bool shipped =
        notes.length && shipped_find(BUILTIN_PATTERNS, notes_take(&notes, &(NoteKind){0}));
    const bool sizeless =
        settings.size.origin == ORIGIN_DEFAULT || (shipped && settings.size.origin < ORIGIN_LIST);
    if (game->world.edge == EDGE_STOP)
        return sizeless && settings.edge.origin < ORIGIN_LIST;
    return sizeless && game->world.edge == EDGE_ENDLESS && settings.edge.origin <= ORIGIN_LIST;
}

// Chooses the views, their pages and the pace.
static void plan_displays(Play *play, Goal goal) {
    Printer *printer = play->printer;
    const Options *options = printer->options;
    const bool terminal = isatty(STDOUT_FILENO);
    const View *view = view_for(options, goal);
    const bool one = options_want_one(options);
    Page page = printer_page(printer, &printer->messages->nowhere);
    page.limited = !play->bounded;
    play->displays[DISPLAY_GIF] = (Display){&GIF_VIEW, .page = page, .last_only = one};
    // Only a game that nobody watches, and whose length was left open, can fill a disk unawares.
    page.limited &= !terminal;
    page.counted = printer->counted;
    page.continued = view == printer->last_view;
    if (view->in_place && has_no_board(play->game) && page.viewport.showing == SHOWING_DEFAULT &&
        page.viewport.shift == 0)
        page.viewport.showing = SHOWING_ALL;
    play->displays[DISPLAY_PRINTOUT] =
        (Display){view, .page = page, .last_only = one || options->quiet || options->output_only};
    const uint64_t usual_delay = terminal && view->pictures ? TERMINAL_DELAY : 0;
    play->delay = options->delay.given ? options->delay.value : usual_delay;
    play->awaited = !view->next && (terminal || play->delay > 0);
    play->watched = view->in_place && !goal.direct && !play->displays[DISPLAY_PRINTOUT].last_only;
}

// Plans one of many games to go straight to its ending, if that can be forecast. For a small
// pattern that is far quicker than the search for it.
static void use_forecast(Play *play) {
    if (!play->printer->file || play->plan.kind == RUN_REGARDLESS ||
        !play->displays[DISPLAY_PRINTOUT].last_only || play->game->generation > 0 ||
        !forecast_ending(&play->printer->forecaster, &play->game->world, &play->plan,
                         &play->forecast))
        return;
    play->plan.kind = RUN_REGARDLESS;
    play->end = play->plan.stop = play->forecast.generation;
}

bool play_begin(Play *play, Printer *printer, Game *game, Goal goal) {
    const Options *options = printer->options;
    const Place *where = &printer->messages->nowhere;
    const bool plays = !goal.direct && goal.generation > game->generation;
    *play = (Play){printer, game,
                   .plan = goal.direct ? play_plan(options, RUN_REGARDLESS, goal.generation)
                                       : plan_for(options, game)};
    play->end = MIN(goal.generation, play->plan.stop);
    play->bounded = has_stop(options) && play->end <= stop_of(options);
    play->progress = progress_start("GENERATION", game->generation,
                                    play->end < GENERATION_LIMIT ? play->end : 0);
    plan_displays(play, goal);
    if (!recorder_begin(&printer->recorder, game, where))
        return false;
    if (options->census && plays && !game_lift_limit(game, ORIGIN_PLAYER, where))
        return false;
    if (play->displays[DISPLAY_PRINTOUT].view->in_place && has_no_board(game) &&
        !game_lift_limit(game, ORIGIN_LIST, where))
        return false;
    if ((options->census && !census_check_laws(game->world.law, game->world.edge, where)) ||
        (options->output && !save_check(game, printer->recorder.to, where)))
        return false;
    use_forecast(play);
    if (!goal.direct)
        return begin_displays(play);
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

// Goes a little further towards a direct goal. The views begin only there, in that world.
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
    if (outcome == OUTCOME_DONE && !begin_displays(play))
        return OUTCOME_FAILED;
    return outcome;
}

// Gives up the way to a direct goal, and begins the views where the game still is.
static bool cancel_seek(Play *play) {
    run_free(play->seek);
    play->seek = NULL;
    progress_wipe(&play->progress, true);
    if (is_break(play->printer))
        messages_say(play->printer->messages, "cancelled.  this is still generation %" PRIu64,
                     play->game->generation);
    else
        play->ending.kind = ENDING_INTERRUPTED;
    return begin_displays(play);
}

// ---- Generation after generation

// Returns the next generation that a display wants: that of its own choosing, or the first unseen
// one that --every asks for, or else the last.
static uint64_t next_due(const Play *play, const Display *display) {
    const uint64_t every = play->printer->options->every.value;
    const uint64_t from = MAX(display->page.unseen, play->game->generation);
    if (display->view->next)
        return display->view->next(display->state, generation_of(play), play->end);
    if (!display->state || display->last_only || from >= play->end)
        return play->end;
    return MIN(from + (every - from % every) % every, play->end);
}

Outcome play_on(Play *play) {
    if (play->seek)
        return seek_on(play);
    uint64_t goal = play->end;
    for (Display *display = play->displays; display < play->displays + DISPLAYS; display++) {
        display->due = next_due(play, display);
        goal = MIN(goal, display->due);
    }
    play->plan.figures_only = play->displays[DISPLAY_PRINTOUT].view->figures_only &&
                              goal < play->displays[DISPLAY_GIF].due;
    const Outcome outcome =
        game_play(play->game, &play->plan, goal, &play->printer->messages->nowhere);
    if (outcome == OUTCOME_DONE)
        play->ending = game_ending(play->game, &play->plan);
    if (play->ending.kind == ENDING_STOPPED && play->forecast.kind != ENDING_NONE)
        play->ending = play->forecast;
    return outcome;
}

bool play_is_over(const Play *play) {
    return play->ending.kind != ENDING_NONE || play->game->generation == play->end;
}

// Shows a display a generation, unless it has seen that already.
static bool show(Play *play, Display *display, Generation generation) {
    const View *view = display->view;
    if (!display->state)
        return true;
    play->begun = true;
    if (generation.number < display->page.unseen)
        return true;
    display->page.unseen = generation.number + 1;
    if (!view->generation)
        return true;
    if (display == &play->displays[DISPLAY_PRINTOUT] && !view->next)
        progress_wipe(&play->progress, false);
    return view->generation(display->state, &display->page, generation);
}

static bool check_output(Printer *printer, bool flush) {
    printer->broken = !messages_check_output(printer->messages, flush);
    return !printer->broken;
}

static void flush_printout(Play *play) {
    Display *printout = &play->displays[DISPLAY_PRINTOUT];
    if (printout->state && printout->view->flush)
        printout->view->flush(printout->state, &printout->page);
}

static bool print_due(Play *play, Generation generation) {
    for (Display *display = play->displays; display < play->displays + DISPLAYS; display++)
        if (display->due == generation.number && !show(play, display, generation))
            return false;
    if (play->displays[DISPLAY_PRINTOUT].due != generation.number) {
        play_show_progress(play);
        return true;
    }
    if (play->awaited)
        flush_printout(play);
    if (!check_output(play->printer, play->awaited))
        return false;
    if (play->awaited)
        signals_sleep(play->delay);
    return true;
}

// Shows the generation that the run has reached. The game may have been left behind that, and has
// to catch up if play ends here.
bool play_print(Play *play) {
    Generation generation = generation_of(play);
    generation.number = generation.run->reached;
    const bool printed = print_due(play, generation);
    if (!printed)
        game_halt(play->game);
    return printed;
}

bool play_record(Play *play) {
    Display *animation = &play->displays[DISPLAY_GIF];
    Game *game = play->game;
    animation->page.unseen = MIN(animation->page.unseen, game->unshown);
    game->unshown = game->generation + 1;
    return show(play, animation, generation_of(play));
}

void play_show_progress(Play *play) {
    flush_printout(play);
    fflush(stdout);
    progress_tick(&play->progress, generation_of(play).run->reached);
}

bool play_interrupt(Play *play) {
    if (play->seek)
        return cancel_seek(play);
    play->ending.kind = is_break(play->printer) ? ENDING_BREAK : ENDING_INTERRUPTED;
    return game_halt(play->game);
}

// ---- Ending

// Shows the displays the last generation, ends the printout, and prints the ending's line.
static bool print_last(Play *play, bool ok) {
    Display *printout = &play->displays[DISPLAY_PRINTOUT];
    const View *view = printout->view;
    Generation last = generation_of(play);
    if (!printout->state)
        return false;
    if (play->ending.kind == ENDING_NONE || play->ending.kind > ENDING_STOPPED)
        play->ending.generation = last.number;
    last.ending = &play->ending;
    for (Display *display = play->displays; ok && display < play->displays + DISPLAYS; display++)
        ok = show(play, display, last);
    last.ending = ok ? last.ending : NULL;
    if (view->end)
        ok &= view->end(printout->state, &printout->page, last);
    memory_free(printout->state);
    play->game->unshown = printout->page.unseen;
    play->printer->counted = printout->page.counted;
    if (!ok || !check_output(play->printer, true))
        return false;
    FILE *out = view->for_programs ? stderr : stdout;
    if (play->ending.kind != ENDING_NONE)
        fprintf(out, "%s\n", ending_text(&play->ending).text);
    fflush(out);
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

// Names the objects that are left, but only to someone who watches.
static void tell_what_is_left(const Game *game, const Ending *ending) {
    if (!isatty(STDOUT_FILENO) || !isatty(STDERR_FILENO))
        return;
    const Phrase left = census_summary(&game->world, ending->period);
    if (*left.text)
        fprintf(stderr, "LEFT: %s.\n", left.text);
}

// Writes --output after play. A game is still saved if a view has refused it, or the printout has
// gone with a hang-up, or has failed only at the end.
static bool save_output(Play *play, bool ok) {
    Printer *printer = play->printer;
    const bool refused =
        play->displays[DISPLAY_GIF].page.refused || play->displays[DISPLAY_PRINTOUT].page.refused;
    const bool fit = ok || (play->begun && (refused || signals_pending()));
    signals_catch(CANCEL_NEVER);
    const bool saved =
        recorder_end(&printer->recorder, play->game, fit, ok && ending_is_pause(play->ending.kind),
                     printer_page(printer, &printer->messages->nowhere));
    signals_release();
    return saved;
}

bool play_end(Play *play, bool ok) {
    const Options *options = play->printer->options;
    const EndingKind kind = play->ending.kind;
    Game *game = play->game;
    const bool direct = play->seek != NULL;
    progress_wipe(&play->progress, signals_pending() != 0);
    const bool printed = print_last(play, ok);
    run_free(play->seek);
    game->played = true;
    const bool saved = save_output(play, ok && (printed || play->printer->broken));
    if (printed && !options->census && (ending_is_repeat(kind) || kind == ENDING_SETTLED))
        tell_what_is_left(game, &play->ending);
    if (printed && kind == ENDING_LIMIT)
        hint_at_limit(play->printer->messages, direct);
    // The search for an ending goes on where it was, unless it has found one or was not searching.
    if (!printed ||
        (!ending_is_pause(kind) && (kind != ENDING_STOPPED || goes_regardless(options))))
        game_restart(game);
    if (printed && (kind == ENDING_SPACESHIP || kind == ENDING_GROWING || kind == ENDING_SETTLED))
        game->passed = play->ending;
    game->typed &= play->watched; // where it may have been drawn on since
    if (play->printer->can_break)
        signals_forget_interrupt();
    return printed && saved;
}

// ---- Facts and soups

enum { USUAL_SIDE = 16, USUAL_GENERATIONS = 100000 };

uint64_t play_identify(const Options *options, const World *world, const Page *page) {
    const uint64_t generations =
        options->generations.given ? options->generations.value : USUAL_GENERATIONS;
    Facts facts;
    signals_catch(CANCEL_ON_ANY);
    const bool found = facts_find(&facts, world, generations,
                                  tuning_for((unsigned)options->threads.value), page->where);
    signals_release();
    const uint64_t bytes = found ? facts_print(&facts, options->view->form, page) : 0;
    facts_free(&facts);
    return bytes;
}

// Checks that the laws have soups. Playing them to one generation needs no census, so any has
// those.
static bool check_soups(const Options *options, const Recipe *recipe, const Place *where) {
    return options->at.given ||
           (law_check_narrow(recipe->law, "soups only with \"--csv\" and \"--at\"", where) &&
            census_check_laws(recipe->law, recipe->topology.edge, where));
}

// Says how each soup is made and played. Whatever comes of it, the recipe's law is held, or NULL.
static bool make_recipe(const Options *options, Settings settings, const Place *where,
                        Recipe *recipe) {
    Law *law =
        settings.law.value ? law_hold(settings.law.value) : rule_law(text_of(LIFE_RULE), where);
    const Edge edge = law && !law_on_plane(law, false) && (options->at.given || law_is_wide(law))
                          ? EDGE_DEAD
                          : EDGE_ENDLESS;
    const Settings usual = {.size.value = {USUAL_SIDE, USUAL_SIDE},
                            .edge = {edge, .origin = ORIGIN_RANDOM}};
    settings = settings_resolve(usual, settings, where);
    if (settings.edge.value == EDGE_STOP)
        settings.edge.value = EDGE_ENDLESS;
    *recipe =
        (Recipe){law,
                 {.edge = EDGE_NONE},
                 CHANCE_CERTAIN / 2,
                 play_plan(options, options->at.given ? RUN_REGARDLESS : RUN_TO_ENDING,
                           has_stop(options) ? stop_of(options) : USUAL_GENERATIONS),
                 options->view->objects || options->counts ? options->view->describe_soup : NULL,
                 options->symmetry};
    recipe->plan.turnover = false;
    return law && settings_topology(settings, law, settings.size.value, where, &recipe->topology) &&
           symmetry_check_size(recipe->symmetry, recipe->topology.size, where) &&
           check_soups(options, recipe, where) && find_live(law, where, &(State){0});
}

// Plays soups until there are as many as the options ask for, and prints each if the view does so.
static Outcome play_batches(const Printer *printer, SoupSearch *search, const Law *law,
                            Page *page) {
    const View *view = printer->options->view;
    const uint64_t count = printer->options->soups.value;
    const Totals *totals = soup_search_totals(search);
    Progress progress = progress_start("SOUP", 0, count);
    Outcome outcome = OUTCOME_DONE;
    while (outcome == OUTCOME_DONE && totals->soups < count) {
        const Soup *soups;
        size_t done;
        outcome = soup_search_play(search, count - totals->soups, &soups, &done);
        if (view->print_soup)
            progress_wipe(&progress, false);
        for (size_t i = 0; i < done && view->print_soup; i++) {
            view->print_soup(page, law, &soups[i]);
            page->continued = true;
        }
        if (!messages_check_output(printer->messages, true))
            outcome = OUTCOME_FAILED;
        progress_tick(&progress, totals->soups);
    }
    progress_wipe(&progress, outcome == OUTCOME_BUSY);
    return outcome;
}

// Plays the soups of one density. Those that are done are printed even if a later one has failed.
static Outcome search_soups(const Printer *printer, Recipe recipe, Page *page) {
    const Options *options = printer->options;
    const bool counting = !options->view->print_soup;
    SoupSearch *search = soup_search_start(recipe, options->seed.value, counting, page->where);
    if (!search)
        return OUTCOME_FAILED;
    const Outcome outcome = play_batches(printer, search, recipe.law, page);
    Totals *totals = soup_search_totals(search);
    if (counting && (outcome != OUTCOME_FAILED || totals->soups > 0)) {
        census_sort(&totals->census);
        print_density(page, options->view);
        census_print_totals(totals, stdout);
        fflush(stdout);
    }
    soup_search_free(search);
    return outcome;
}

Status play_soups(Printer *printer, Settings settings) {
    const Options *options = printer->options;
    Page page = printer_page(printer, &printer->messages->nowhere);
    Densities densities = options->densities;
    Recipe recipe;
    signals_catch(CANCEL_ON_ANY);
    Outcome outcome =
        make_recipe(options, settings, page.where, &recipe) ? OUTCOME_DONE : OUTCOME_FAILED;
    for (bool more = true; more && outcome == OUTCOME_DONE; more = densities_next(&densities)) {
        recipe.chance = options->random ? densities_chance(&densities) : recipe.chance;
        page.density = densities_text(&densities);
        outcome = search_soups(printer, recipe, &page);
    }
    law_release(recipe.law);
    signals_release();
    return outcome == OUTCOME_FAILED ? STATUS_BAD_INPUT : STATUS_OK;
}
