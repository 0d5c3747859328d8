#include "help/console/finding.h"

#include <inttypes.h>

#include "help/console/signals.h"
#include "rules/board/rearrange.h"
#include "rules/board/symmetry.h"

typedef struct {
    Asker asker;
    double deadline;
    Progress progress;
} Wait;

static bool is_waiting(Asker *asker) {
    Wait *wait = (Wait *)asker;
    progress_tick(&wait->progress, asker->conflicts);
    return time_now() < wait->deadline;
}

// Searches for a pattern to order, or without one for an ancestor, until the time is up or a signal
// comes. At a prompt, Ctrl-C ends only the search.
static Finding search(Session *session, const Order *order, unsigned generations,
                      const Place *where, Board **answer, Phrase *why_unknown) {
    const Options *options = &session->options;
    const World *world = &session->list.game->world;
    Wait wait = {{where, options->seed.given ? options->seed.value : 1, is_waiting, .conflicts = 0},
                 time_now() + (double)options->seconds.value,
                 progress_start("CONFLICT", 0, 0)};
    fflush(stdout);
    signals_catch(CANCEL_ON_ANY);
    const Finding finding = order ? search_pattern(world, *order, &wait.asker, answer)
                                  : search_ancestor(world, generations, &wait.asker, answer);
    progress_wipe(&wait.progress, signals_pending());
    *why_unknown = phrase("NO ANSWER IN %" PRIu64 " SECOND%s.  %s GIVES MORE",
                          options->seconds.value, options->seconds.value == 1 ? "" : "S",
                          session->messages.in_dialogue ? "SET SECONDS" : "--seconds");
    if (signals_pending())
        *why_unknown = phrase("THE SEARCH WAS BROKEN OFF");
    session->broken_off = signals_pending() && !session->printer.can_break;
    signals_forget_interrupt();
    signals_release();
    return finding;
}

// Makes an answer the game, and prints it as GOTO 0 would.
static bool take_answer(Session *session, Board *answer, const Place *where) {
    Game *game = session->list.game;
    Game *found = game_like(game, answer, where);
    game->typed &= !found; // the search has used its counters, as play would have
    if (!found || !edit_replace(game, found, CHANGE_SEARCH, where))
        return false;
    if (!session->printer.file) // several games share a header
        printer_new_game(&session->printer);
    Play play;
    Outcome outcome =
        play_begin(&play, &session->printer, game, (Goal){0, true}) ? OUTCOME_BUSY : OUTCOME_FAILED;
    while (outcome == OUTCOME_BUSY)
        outcome = play_on(&play);
    return play_end(&play, outcome == OUTCOME_DONE);
}

static void print_last_line(const Session *session, Finding finding, Phrase words) {
    static const char *const STARTS[] = {[FINDING_FOUND] = "FOUND",
                                         [FINDING_NONE] = "NONE",
                                         [FINDING_ORPHAN] = "NONE",
                                         [FINDING_UNKNOWN] = "UNKNOWN"};
    FILE *out = options_view(&session->options)->for_programs ? stderr : stdout;
    fprintf(out, "%s: %s.\n", STARTS[finding], words.text);
    fflush(out);
}

// ---- Ancestors

static Phrase no_ancestor_text(const World *world, Phrase becomes) {
    const Phrase size = size_text(board_size(world->board));
    if (edge_is_open(world->edge))
        return phrase("NOTHING WITHIN %d SQUARES OF THE COUNTERS %s", ANCESTOR_MARGIN,
                      becomes.text);
    if (world->edge == EDGE_STOP)
        return phrase("NOTHING ON THIS BOARD %s.  A LARGER ONE MAY HELP", becomes.text);
    return phrase("NO BOARD OF %s WITH THIS EDGE %s", size.text, becomes.text);
}

bool find_ancestor(Session *session, unsigned generations, const Place *where) {
    const Phrase time = phrase("IN %u GENERATION%s", generations, generations == 1 ? "" : "S");
    Board *answer = NULL;
    Phrase words;
    const Finding finding = search(session, NULL, generations, where, &answer, &words);
    if (finding == FINDING_FAILED || (answer && !take_answer(session, answer, where)))
        return false;
    if (finding == FINDING_FOUND)
        words = phrase("THIS BECOMES THE BOARD THAT WAS GIVEN, %s", time.text);
    if (finding == FINDING_NONE)
        words = no_ancestor_text(&session->list.game->world, phrase("BECOMES IT %s", time.text));
    if (finding == FINDING_ORPHAN)
        words = phrase("IT IS A GARDEN OF EDEN");
    print_last_line(session, finding, words);
    return true;
}

// ---- Patterns to order

static Phrase order_text(Order order) {
    Phrase words = phrase("PATTERN OF PERIOD %u", order.period);
    if (!point_is_zero(order.moved))
        words = phrase("%s, MOVED %s,", words.text, point_text(order.moved).text);
    if (order.symmetry != NO_SYMMETRY)
        words = phrase("%s WITH THE SYMMETRY %s", words.text, symmetry_name(order.symmetry).text);
    return words;
}

// Prints the facts of a pattern, which are those that it has on the plane. CSV is one table, and
// has no room for them.
static bool print_facts(Session *session, const Place *where) {
    World world = session->list.game->world;
    if (world.edge != EDGE_STOP && world.edge != EDGE_ENDLESS)
        messages_hint(&session->messages,
                      "this was found for the endless plane, which the edge is not");
    if (session->options.view->form == FORM_CSV)
        return true;
    Page page = printer_page(&session->printer, where);
    page.out = session->listings;
    world.edge = EDGE_ENDLESS;
    world.board = board_on_plane(world.board, law_states(world.law), where);
    const bool printed = world.board && play_identify(&session->options, &world, &page) > 0;
    board_free(world.board);
    return printed;
}

bool find_pattern(Session *session, Order order, const Place *where) {
    Board *board = session->list.game->world.board;
    const Phrase fits = phrase("FITS %s%s", size_text(board_size(board)).text,
                               board_is_empty(board) ? "" : " WITH THESE COUNTERS");
    Board *answer = NULL;
    Phrase words;
    const Finding finding = search(session, &order, 0, where, &answer, &words);
    if (finding == FINDING_FAILED ||
        (answer && !(take_answer(session, answer, where) && print_facts(session, where))))
        return false;
    if (finding == FINDING_FOUND)
        words = phrase("THIS %s %s", order_text(order).text, fits.text);
    if (finding == FINDING_NONE)
        words = phrase("NO %s %s", order_text(order).text, fits.text);
    print_last_line(session, finding, words);
    return true;
}

// ---- From the command line

bool finding_is_due(const Session *session) {
    return (session->options.parent.given || session->options.find.given) &&
           !session->list.game->played;
}

// Searches as the options ask. Without an answer, the game is not written to --output, where it
// would pass for one.
Event finding_take_turn(Session *session) {
    const Options *options = &session->options;
    const Place *where = &session->messages.nowhere;
    Game *game = session->list.game;
    const uint64_t serial = game->serial;
    const Order order = {(unsigned)options->find.value, options->moved,
                         options->symmetry | NO_SYMMETRY};
    const bool ok = options->find.given
                        ? find_pattern(session, order, where)
                        : find_ancestor(session, (unsigned)options->parent.value, where);
    if (game->serial == serial)
        recorder_pass_over(&session->printer.recorder, game);
    game->played = true;
    if (session->broken_off)
        return EVENT_LEAVE;
    return session_after_play(
        session, input_is_dialogue(&session->input) ? ENDING_NONE : ENDING_STOPPED, ok);
}
