#include "help/console/printout.h"

#include <inttypes.h>
#include <unistd.h>

#include "help/console/interrupts.h"
#include "help/console/screen.h"
#include "rules/engine/survey.h"

enum { TERMINAL_DELAY = 150, LINE_SIZE = 96 };

static void warn_if_too_wide(Session *session) {
    const uint64_t width = picture_width(session->game->world.board.size, session->options->wide);
    const uint32_t window = screen_size(STDOUT_FILENO).columns;
    if (width > window && !session->warned_of_width)
        warn(&session->nowhere, NULL,
             "the board is %" PRIu64 " characters wide, and the terminal only %u", width, window);
    session->warned_of_width |= width > window;
}

static uint64_t delay_for(const Options *options, View view) {
    if (options->delay_given)
        return options->delay;
    return isatty(STDOUT_FILENO) && (view == VIEW_PICTURES || view == VIEW_WATCH) ? TERMINAL_DELAY
                                                                                  : 0;
}

// Only a game that nobody watches, and whose length was left open, can fill a disk unawares.
static bool is_limited(const Options *options, uint64_t end) {
    return !isatty(STDOUT_FILENO) && !(options->bounded && end <= options->stop);
}

static Square middle_of_counters(const Board *board) {
    Box box = survey_bounds(board);
    if (box.size.rows == 0)
        box = (Box){.size = board->size};
    return (Square){box.corner.row + box.size.rows / 2, box.corner.column + box.size.columns / 2};
}

static bool prepare_view(Printout *printout) {
    Session *session = printout->session;
    const World *world = &session->game->world;
    switch (printout->view) {
    case VIEW_PICTURES:
        if (isatty(STDOUT_FILENO))
            warn_if_too_wide(session);
        return picture_init(&printout->picture, world, session->options->wide, &session->nowhere);
    case VIEW_WATCH:
        if (!session->game->played)
            screen_make_room();
        printout->focus = middle_of_counters(&world->board);
        return true;
    case VIEW_CSV:
        if (!session->has_csv_header)
            puts("generation,population,births,deaths");
        session->has_csv_header = true;
        return true;
    default:
        return true;
    }
}

bool printout_begin(Printout *printout, Session *session, uint64_t end) {
    const Options *options = session->options;
    const View view =
        options->view == VIEW_WATCH && !screen_can_draw() ? VIEW_PICTURES : options->view;
    const uint64_t delay = delay_for(options, view);
    *printout = (Printout){
        .session = session,
        .view = view,
        .end = end,
        .delay = delay,
        .awaited = delay > 0 || isatty(STDOUT_FILENO),
        .limited = is_limited(options, end),
        .progress = progress_start(session->game->generation, end < GENERATION_LIMIT ? end : 0)};
    return prepare_view(printout);
}

uint64_t printout_next(const Printout *printout) {
    const Options *options = printout->session->options;
    const Game *game = printout->session->game;
    if (printout->view == VIEW_PLOT)
        return printout->begun ? plot_next(&printout->plot, game_period(game), printout->end)
                               : game->generation;
    if (options->last_only || printout->view == VIEW_NOTHING)
        return printout->end;
    const uint64_t from = game->generation + game->shown;
    const uint64_t wait =
        options->every == 1 ? 0 : options->every - 1 - (from + options->every - 1) % options->every;
    return MIN(from + wait, printout->end);
}

static bool spend(Printout *printout, uint64_t bytes) {
    printout->session->printed += printout->limited ? bytes : 0;
    if (printout->session->printed > PRINTOUT_LIMIT)
        return fail(&printout->session->nowhere, NULL,
                    "the printout would pass its limit of %d MiB: to go on without one, give "
                    "\"--generations forever\"",
                    PRINTOUT_LIMIT_MIB);
    return true;
}

static bool print_census(Printout *printout, Game *game) {
    const Census census = game_census(game);
    char line[LINE_SIZE];
    const int length = snprintf(line, sizeof line, "%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64,
                                game->generation, census.population, census.births, census.deaths);
    if (!spend(printout, (uint64_t)length + 1))
        return false;
    puts(line);
    return true;
}

static bool print_board(Printout *printout, Game *game) {
    const bool wide = printout->session->options->wide;
    char heading[LINE_SIZE];
    const int length =
        snprintf(heading, sizeof heading, "GENERATION %" PRIu64 "  POPULATION %" PRIu64,
                 game->generation, survey_population(&game->world.board));
    if (printout->view == VIEW_WATCH) {
        screen_draw(&game->world, printout->focus, heading, wide);
    } else if (printout->view == VIEW_QUIET) {
        puts(heading);
    } else {
        if (!spend(printout, (uint64_t)length + 2 + picture_bytes(game->world.board.size, wide)))
            return false;
        puts(heading);
        picture_write(&printout->picture, stdout);
        putchar('\n');
    }
    return true;
}

static bool print(Printout *printout) {
    Game *game = printout->session->game;
    const bool fresh = !game->shown || (!printout->begun && printout->view == VIEW_PLOT);
    printout->begun = game->shown = true;
    if (!fresh || printout->view == VIEW_NOTHING)
        return true;
    if (printout->view == VIEW_PLOT) {
        plot_add(&printout->plot, game->generation, survey_population(&game->world.board),
                 game_period(game));
        return true;
    }
    progress_wipe(&printout->progress);
    return (printout->view == VIEW_CSV ? print_census : print_board)(printout, game) &&
           session_check_output(printout->session, printout->awaited);
}

bool printout_generation(Printout *printout) {
    if (!print(printout))
        return false;
    if (printout->view != VIEW_PLOT && printout->session->game->generation < printout->end)
        interrupts_sleep(printout->delay);
    return true;
}

void printout_busy(Printout *printout) {
    fflush(stdout);
    progress_tick(&printout->progress, printout->session->game->generation);
}

static void print_ending(FILE *out, Outcome outcome, const Game *game) {
    static const char *const NAMES[] = {
        [OUTCOME_EXTINCT] = "EXTINCT",         [OUTCOME_STABLE] = "STABLE",
        [OUTCOME_LIMIT] = "BOARD LIMIT",       [OUTCOME_STOPPED] = "STOPPED",
        [OUTCOME_INTERRUPTED] = "INTERRUPTED", [OUTCOME_BREAK] = "BREAK"};
    fprintf(out, "%s AT GENERATION %" PRIu64, NAMES[outcome], game->generation);
    if (outcome == OUTCOME_STABLE)
        fprintf(out, ": SAME AS GENERATION %" PRIu64 ", PERIOD %" PRIu64,
                game->generation - game_period(game), game_period(game));
    if (outcome == OUTCOME_LIMIT)
        fputs(": A COUNTER WOULD BE BORN OFF THE BOARD", out);
    fputs(".\n", out);
    fflush(out);
}

static bool print_last(Printout *printout, Outcome outcome) {
    if (!print(printout))
        return false;
    if (printout->view == VIEW_PLOT)
        plot_write(&printout->plot, stdout);
    fflush(stdout);
    const bool data_only = printout->view == VIEW_CSV || printout->view == VIEW_NOTHING;
    if (outcome != OUTCOME_PAUSED)
        print_ending(data_only ? stderr : stdout, outcome, printout->session->game);
    return session_check_output(printout->session, true);
}

// A terminal answers Ctrl-C by showing "^C" and dropping the output that it still holds, which may
// be half a picture. One that is drawn in place can be drawn again.
static void mend_after_interrupt(Printout *printout) {
    progress_wipe_interrupt(&printout->progress);
    if (printout->view == VIEW_WATCH)
        printout->session->game->shown = false;
}

Outcome printout_end(Printout *printout, Outcome outcome) {
    if (interrupts_pending())
        mend_after_interrupt(printout);
    else
        progress_wipe(&printout->progress);
    if (outcome != OUTCOME_FAILED && !print_last(printout, outcome))
        outcome = OUTCOME_FAILED;
    picture_free(&printout->picture);
    return outcome;
}
