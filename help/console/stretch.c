#include "help/console/stretch.h"

#include <signal.h>
#include <unistd.h>

#include "help/console/interrupts.h"
#include "rules/game/save.h"

// A player who has been stopped at --generations and asks to play on means to go past it.
Plan stretch_plan(const Session *session) {
    const Options *options = session->options;
    const bool passed = session->game->played && session->game->generation >= options->stop;
    return (Plan){.kind = options->regardless && !passed ? RUN_REGARDLESS : RUN_TO_ENDING,
                  .stop = passed ? GENERATION_LIMIT : options->stop,
                  .tuning = tuning_for((unsigned)options->threads),
                  .listener = session->nowhere.listener};
}

uint64_t stretch_end(const Session *session, const Plan *plan) {
    return session->stepping ? MIN(session->game->generation + session->steps, plan->stop)
                             : plan->stop;
}

bool stretch_may_begin(Session *session) {
    const Options *options = session->options;
    return !options->output || save_check(session->game, options->output_format, &session->nowhere);
}

Outcome stretch_interruption(const Session *session) {
    return session->manner == MANNER_TERMINAL && interrupts_pending() == SIGINT
               ? OUTCOME_BREAK
               : OUTCOME_INTERRUPTED;
}

static void hint_at_limit(const Session *session) {
    if (session_is_dialogue(session))
        voice_say(session->voice, "to play on, type EDGE WRAP or EDGE DEAD, and then CONT");
    else if (isatty(STDOUT_FILENO) && isatty(STDERR_FILENO))
        voice_tell(session->voice, "to play on, give a larger --size, or --edge wrap or dead");
}

// The standard output takes one file for a game, so it waits for an ending.
static bool save_output(Session *session, bool paused) {
    const Options *options = session->options;
    return !options->output || (paused && options->view == VIEW_NOTHING) ||
           save_game(session->game, options->output, options->output_format, &session->nowhere);
}

void stretch_conclude(Session *session, Outcome outcome) {
    const bool paused = outcome == OUTCOME_BREAK || outcome == OUTCOME_PAUSED;
    const bool sound = outcome != OUTCOME_FAILED && save_output(session, paused);
    if (outcome == OUTCOME_LIMIT)
        hint_at_limit(session);
    // The search for a repeat goes on where it was, unless the run has ended or was not searching.
    if (!paused && (outcome != OUTCOME_STOPPED || session->options->regardless))
        game_restart(session->game);
    if (session->manner == MANNER_TERMINAL)
        interrupts_forgive();
    session->game->played = true;
    session->stepping = session->introduced = false;
    if (!sound)
        session->status = STATUS_BAD_INPUT;
    // After a failure, a player keeps the game, to save it some other way.
    if (session->stage == STAGE_DONE || session->manner == MANNER_FILE ||
        (!sound && session->manner != MANNER_TERMINAL))
        session->stage = STAGE_DONE;
    else
        session->stage = paused || !sound ? STAGE_READY : STAGE_OVER;
}
