// The talk round the answers: prompts, echoes, remarks on what a line did, second chances, and
// Ctrl-C. In a pipe the same code runs, and the messages keep quiet.
#include "help/console/dialogue.h"

#include <inttypes.h>
#include <signal.h>

#include "help/console/signals.h"

// Answers from a pipe cannot learn from being refused, so a dialogue with one must end somewhere.
enum { BAD_ANSWER_LIMIT = 100 };

// Lines that follow one another more closely than this have been pasted. A longer time suits a
// slower line, and delays the prompt within a paste.
enum { PASTING_MILLISECONDS = 100 };

// ---- Reading

static bool has_editor(const Session *session) {
    return session->input.mode == INPUT_TERMINAL && editor_is_possible();
}

static bool is_being_pasted(Session *session, int patience) {
    if (has_editor(session))
        return keyboard_is_ready(&session->keyboard, time_now() + patience / 1000.0);
    return session->input.mode == INPUT_TERMINAL &&
           source_is_ready(session->input.source, patience);
}

// Waits until the player has typed a line, and the source can give it. A caught signal is a break.
static Typed await_line(Session *session, const char *prompt) {
    Source *source = session->input.source;
    if (has_editor(session)) {
        const Typed typed = editor_read(&session->editor, prompt);
        source->ended = typed == TYPED_END;
        const bool lost =
            typed == TYPED_LINE && !source_add_line(source, buffer_text(&session->editor.line));
        return lost ? TYPED_BREAK : typed;
    }
    while (!source_is_ready(source, 0) && !signals_await_input(source->descriptor, NEVER_DUE)) {
        if (signals_pending())
            return TYPED_BREAK;
        terminal_take_change();
    }
    return TYPED_LINE;
}

static const Line *break_off(Input *input) {
    input->line = (Line){LINE_BREAK, .text = text_of("")};
    return &input->line;
}

// Prompts, reads a line, and echoes it if no terminal has. At a terminal it gives LINE_BREAK for a
// caught signal, and for a line that has not come whole.
static const Line *read_line(Session *session, const char *prompt) {
    Input *input = &session->input;
    const bool terminal = input->mode == INPUT_TERMINAL;
    if (has_editor(session))
        keyboard_take(&session->keyboard, MODE_TYPING);
    if (*prompt)
        messages_prompt(&session->messages, prompt);
    if (terminal && await_line(session, prompt) == TYPED_BREAK)
        return break_off(input);
    const Line *line = input_next(input);
    if (terminal && terminal_has_cut(input->source->place.text)) {
        complain(&session->messages.nowhere, NULL,
                 "this line has filled the terminal's buffer, and its end is lost: give it in "
                 "shorter lines");
        return break_off(input);
    }
    const bool ctrl_d = terminal && line->kind == LINE_END;
    if (input->mode == INPUT_ECHO || ctrl_d)
        messages_echo(line->text);
    if (ctrl_d && !input->source->failed)
        input->source->ended = false; // more may be typed
    return line;
}

// Prompts, and reads the next line. The comments above a pasted pattern get no prompts, which would
// all lie in a heap below it.
static const Line *ask(Session *session, const char *prompt) {
    Input *input = &session->input;
    if (input->held)
        return input_next(input);
    return read_line(session,
                     input->line.kind == LINE_COMMENT && is_being_pasted(session, 0) ? "" : prompt);
}

// Asks for the next line of a paste. At a terminal, an empty line with nothing behind it is the
// player's: it ends the paste, and gives NULL.
static const Line *ask_for_paste(Session *session) {
    const bool terminal = session->input.mode == INPUT_TERMINAL;
    const char *const prompt = terminal ? "  (PASTE MORE, OR PRESS RETURN) " : "? ";
    const Line *line =
        read_line(session, is_being_pasted(session, PASTING_MILLISECONDS) ? "" : prompt);
    if (terminal && line->kind == LINE_BLANK && !is_being_pasted(session, PASTING_MILLISECONDS))
        return NULL;
    return line;
}

bool dialogue_confirm(Session *session, const char *question) {
    const LineKind answer = ask(session, question)->kind;
    if (answer == LINE_BREAK)
        messages_echo(text_of(""));
    return answer == LINE_YES;
}

// ---- Leaving

static const char *advice_on_unsaved(const Session *session, const Game *unsaved) {
    return unsaved == session->list.game ? "SAVE keeps them" : "UNDO brings them back";
}

bool dialogue_may_leave(Session *session) {
    const Game *unsaved = session_find_unsaved(session);
    if (!unsaved || dialogue_confirm(session, "your counters are not saved.  leave anyway? "))
        return true;
    messages_say(&session->messages, "%s", advice_on_unsaved(session, unsaved));
    return false;
}

// Takes a signal that came in place of an answer. The first Ctrl-C only warns of unsaved counters,
// and is forgotten. Otherwise the program dies of it.
static Event take_break(Session *session) {
    const Game *unsaved = session_find_unsaved(session);
    if (signals_pending() != SIGINT || !unsaved)
        return EVENT_LEAVE;
    signals_forget_interrupt();
    messages_echo(text_of(""));
    messages_say(&session->messages, "your counters are not saved.  %s, and Ctrl-C again leaves",
                 advice_on_unsaved(session, unsaved));
    Game *game = session->list.game;
    for (unsigned back = 1; game; game = history_game(session->list.game, back++))
        game->typed = false;
    return EVENT_NONE;
}

// ---- Answers

void dialogue_say_population(const Messages *messages, const char *done, const World *world) {
    if (messages->in_dialogue && world->board)
        messages_say(messages, "%s.  population %s", done,
                     population_text(board_population(world->board)).text);
}

// Has a line interpreted, and tells the player what came of it.
static Event take_answer(Session *session, const Line *line, AnswerHandler *answer) {
    const Messages *messages = &session->messages;
    List *list = &session->list;
    const bool was_loaded = list->loaded;
    const bool was_command = line->kind == LINE_COMMAND;
    Pair pair;
    Size size;
    const bool may_be_size = answer == answer_another && line->kind == LINE_PAIRS &&
                             pair_parse(line->text, false, SILENTLY, &pair) &&
                             pair_as_size(&pair, SILENTLY, &size);
    session->input.ask_for_paste = ask_for_paste;
    const Event event = list_answer(list, answer, line);
    if (event == EVENT_NEW_GAME)
        printer_new_game(&session->printer);
    if (event == EVENT_PLAY && list->loaded != was_loaded) // by a script's whole world
        session_tell_edge(session);
    if (event == EVENT_REFUSED && list->tally.placed)
        messages_say(messages, "of that line's cells, %" PRIu64 " kept and %" PRIu64 " left out",
                     list->tally.placed, list->tally.refused);
    if (list->tally.pasted)
        dialogue_say_population(messages, "pasted", &list->game->world);
    if (event == EVENT_PAUSED && !was_command)
        messages_say(messages, "added to this board.  CONT plays on, and NEW starts again");
    if (may_be_size)
        messages_say(messages, "for a new game of that size, type NEW and then %s",
                     size_text(size).text);
    return event;
}

// Asks a question and acts on the answer. Ctrl-C cancels whatever the answer sets off.
static Event ask_at_terminal(Session *session, const char *question, AnswerHandler *answer) {
    Messages *messages = &session->messages;
    session->input.listed = 0; // the limit is for listings that nobody reads
    const Line *line = ask(session, question);
    if (line->kind == LINE_BREAK)
        return signals_pending() ? take_break(session) : EVENT_REFUSED;
    const Event event = take_answer(session, line, answer);
    if (is_cancelled(&messages->nowhere) && event == EVENT_REFUSED) {
        messages_echo(text_of(""));
        messages_say(messages, "cancelled.  nothing has changed");
    }
    signals_forget_interrupt();
    return event;
}

// Counts a wrong answer, and returns whether the question may come again.
static bool may_ask_again(Session *session) {
    if (!input_is_dialogue(&session->input) || session->input.source->failed)
        return false;
    session->bad_answers += session->input.mode == INPUT_ECHO;
    if (session->bad_answers >= BAD_ANSWER_LIMIT)
        return fail(&session->messages.nowhere, NULL,
                    "giving up at the limit of %d bad answers in a row", BAD_ANSWER_LIMIT);
    return true;
}

Event dialogue_ask(Session *session, const char *question, AnswerHandler *answer) {
    Event event;
    if (session->input.mode == INPUT_TERMINAL) {
        signals_catch(CANCEL_ON_CTRL_C);
        event = ask_at_terminal(session, question, answer);
        if (signals_pending())
            session_save_output(session);
        signals_release();
    } else {
        event = take_answer(session, ask(session, question), answer);
    }

    bool ok = true;
    if (event == EVENT_REFUSED)
        ok = may_ask_again(session);
    else
        session->bad_answers = 0;
    session_tell_seed(session);
    if (messages_check_output(&session->messages, false) && ok)
        return event;
    session->status = STATUS_BAD_INPUT;
    return EVENT_LEAVE;
}

void dialogue_describe_board(const Session *session) {
    const World *world = &session->list.game->world;
    if (input_is_dialogue(&session->input) && session->list.loaded)
        messages_say(&session->messages, "size %s  population %s  edge %s",
                     size_text(board_size(world->board)).text,
                     population_text(board_population(world->board)).text, edge_name(world->edge));
}

bool dialogue_wants_rule(const Session *session) {
    return !input_is_dialogue(&session->input) ||
           session->list.game->settings.law.origin == ORIGIN_DEFAULT;
}
