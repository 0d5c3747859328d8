// LIFE: counters on a checkerboard, born and dying by fixed laws, a generation at a time.
//
// This file is the game as the player meets it: the order of the questions, and the loop that
// plays. The rules are under rules/, and what talks to the terminal is under help/console/.
#include "help/console/dialogue.h"
#include "help/console/interrupts.h"
#include "help/console/printout.h"
#include "help/console/startup.h"
#include "help/console/stretch.h"

static bool goes_on(Outcome outcome) {
    return outcome == OUTCOME_ARRIVED || outcome == OUTCOME_BUSY;
}

// Prints generation after generation, until the game ends or the player breaks in.
static Outcome play_generations(Session *session, const Plan *plan, Printout *printout) {
    for (;;) {
        const Outcome outcome = game_play(session->game, plan, printout_next(printout));
        if (!goes_on(outcome))
            return outcome;
        if (outcome == OUTCOME_BUSY)
            printout_busy(printout);
        else if (!printout_generation(printout))
            return OUTCOME_FAILED;
        else if (session->game->generation == printout->end)
            return OUTCOME_PAUSED;
        if (interrupts_pending())
            return stretch_interruption(session);
    }
}

static void play(Session *session) {
    const Plan plan = stretch_plan(session);
    Outcome outcome = OUTCOME_FAILED;
    Printout printout;
    interrupts_catch();
    if (stretch_may_begin(session)) {
        if (printout_begin(&printout, session, stretch_end(session, &plan)))
            outcome = play_generations(session, &plan, &printout);
        outcome = printout_end(&printout, outcome);
    }
    stretch_conclude(session, outcome);
    interrupts_release();
}

// Each answer leaves the session at its next stage, or at the same one to be asked again.
static void converse(Session *session) {
    for (;;) {
        switch (session->stage) {
        case STAGE_SIZE:
            dialogue_ask(session, NULL, "NUMBER OF ROWS,COLUMNS? ");
            break;
        case STAGE_CELLS:
            dialogue_ask(session, "ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.\n", "? ");
            break;
        case STAGE_RULE:
            dialogue_ask(session, NULL, "RULE SCRIPT (RETURN FOR LIFE)? ");
            break;
        case STAGE_PLAY:
            play(session);
            break;
        case STAGE_READY:
            dialogue_ask(session, "READY\n", "? ");
            break;
        case STAGE_OVER:
            dialogue_ask(session, NULL, "ANOTHER GAME? ");
            break;
        case STAGE_DONE:
            return;
        }
    }
}

int main(int argc, char *argv[]) {
    Console console;
    if (console_open(&console, argc, argv)) {
        voice_prompt(&console.voice, "LIFE.  TYPE HELP FOR DIRECTIONS.\n");
        converse(&console.session);
    }
    return (int)console_close(&console);
}
