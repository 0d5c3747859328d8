// LIFE: counters on a checkerboard, born and dying by fixed laws, a generation at a time.
//
// This file is the game as the player meets it: the order of the questions, and the loop that
// plays. The rules are under rules/, and what talks to the terminal is under help/console/.
#include "help/console/dialogue.h"
#include "help/console/finding.h"
#include "help/console/signals.h"
#include "help/console/viewer.h"

// In the order of a game.
typedef enum {
    STAGE_SIZE,
    STAGE_CELLS,
    STAGE_RULE,
    STAGE_PLAY,
    STAGE_READY, // play has been broken off
    STAGE_OVER,  // the game has had its ending
    STAGE_DONE,
} Stage;

// Prints generation after generation, until the game ends or the player breaks in. Returns whether
// all has gone well.
static bool play_generations(Play *play) {
    while (true) {
        const Outcome outcome = play_on(play);
        if (outcome == OUTCOME_BUSY)
            play_show_progress(play);
        else if (outcome == OUTCOME_FAILED || play_is_over(play))
            return outcome == OUTCOME_DONE;
        else if (!play_print(play))
            return false;
        if (signals_pending())
            return play_interrupt(play);
    }
}

static Event play_game(Session *session) {
    Play play;
    signals_catch(CANCEL_ON_ANY);
    const bool played = play_begin(&play, &session->printer, session->list.game, session->goal) &&
                        (play.watched ? viewer_play(session, &play) : play_generations(&play));
    const bool ok = play_end(&play, played);
    signals_release();
    return session_after_play(session, play.ending.kind, ok);
}

// Asks the stage's question, or plays. `anew` is false when the same question comes again.
static Event take_turn(Session *session, Stage stage, bool anew) {
    Messages *messages = &session->messages;
    switch (stage) {
    case STAGE_SIZE:
        return dialogue_ask(session, "NUMBER OF ROWS,COLUMNS? ", answer_size);
    case STAGE_CELLS:
        if (anew) {
            dialogue_describe_board(session);
            messages_prompt(messages, "ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.\n");
        }
        return dialogue_ask(session, "? ", answer_cells);
    case STAGE_RULE:
        return dialogue_ask(session, "RULE SCRIPT (RETURN FOR LIFE)? ", answer_rule);
    case STAGE_PLAY:
        if (finding_is_due(session))
            return finding_take_turn(session);
        if (session->options.identify && session->goal.generation == NO_GOAL.generation)
            return session_identify(session);
        return play_game(session);
    case STAGE_READY:
        if (anew)
            messages_prompt(messages, "READY\n");
        return dialogue_ask(session, "? ", answer_ready);
    case STAGE_OVER:
        return dialogue_ask(session, "ANOTHER GAME? ", answer_another);
    case STAGE_DONE:
        break;
    }
    return EVENT_LEAVE;
}

// Returns the stage that an event leads to. The size is asked for whenever the game has no board.
static Stage next_stage(const Session *session, Stage stage, Event event) {
    switch (event) {
    case EVENT_NONE:
    case EVENT_REFUSED:
        if (!session->list.game->world.board)
            return STAGE_SIZE;
        return stage == STAGE_SIZE ? STAGE_CELLS : stage;
    case EVENT_NEW_GAME:
        return session->list.game->world.board ? STAGE_CELLS : STAGE_SIZE;
    case EVENT_CONTINUE:
        return stage <= STAGE_CELLS && dialogue_wants_rule(session) ? STAGE_RULE : STAGE_PLAY;
    case EVENT_PLAY:
        return STAGE_PLAY;
    case EVENT_PAUSED:
        return STAGE_READY;
    case EVENT_ENDED:
        return STAGE_OVER;
    case EVENT_LEAVE:
        break;
    }
    return STAGE_DONE;
}

int main(int argc, char *argv[]) {
    Session session;
    Event event = session_open(&session, argc, argv);
    messages_prompt(&session.messages, "LIFE.  TYPE HELP FOR DIRECTIONS.\n");
    for (Stage stage = STAGE_SIZE; stage != STAGE_DONE;) {
        const Stage next = next_stage(&session, stage, event);
        event = take_turn(&session, next, next != stage || event == EVENT_NEW_GAME);
        stage = next;
    }
    return (int)session_close(&session);
}
