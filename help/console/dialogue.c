#include "help/console/dialogue.h"

#include <inttypes.h>
#include <signal.h>

#include "help/console/commands.h"
#include "help/console/signals.h"
#include "rules/game/undo.h"

// Answers from a pipe cannot learn from being refused, so a dialogue with one must end somewhere.
enum { BAD_ANSWER_LIMIT = 100 };

// ---- The answers to each question

static Event answer_pairs(Session *session, const Line *line, const Place *where) {
    Tally tally;
    if (list_take_pairs(&session->list, line, where, &tally))
        return tally.ended ? EVENT_CONTINUE : EVENT_NONE;
    if (tally.placed)
        messages_say(&session->messages,
                     "of that line's cells, %" PRIu64 " kept and %" PRIu64 " left out",
                     tally.placed, tally.refused);
    return EVENT_REFUSED;
}

// Takes pairs, pastes and commands. The size and the cells use it too, and differ only in how they
// end.
Event answer_ready(Session *session, const Line *line, const Place *where) {
    if (list_is_paste(&session->list, line, false))
        return command_paste(session, line, where);
    switch (line->kind) {
    case LINE_END:
        return EVENT_LEAVE;
    case LINE_BLANK:
        return EVENT_NONE;
    case LINE_PAIRS:
        return answer_pairs(session, line, where);
    case LINE_COMMAND:
        return command_run(session, line, where);
    default:
        return list_take_words(&session->list, line, where) ? EVENT_NONE : EVENT_REFUSED;
    }
}

// In a pipe, the end of the input before the size is an error, unless help was printed.
Event answer_size(Session *session, const Line *line, const Place *where) {
    if (line->kind == LINE_END && !session->list.dialogue && session->listings.bytes == 0) {
        list_refuse_end(where);
        return EVENT_REFUSED;
    }
    return answer_ready(session, line, where);
}

// The end of the input stands for 0,0.
Event answer_cells(Session *session, const Line *line, const Place *where) {
    const bool piped = session->input.mode != INPUT_TERMINAL;
    Event event = EVENT_CONTINUE;
    if (line->kind == LINE_END)
        session->input.cut_short = piped;
    else
        event = answer_ready(session, line, where);
    if (event == EVENT_CONTINUE || event == EVENT_PLAY)
        list_end_cells(&session->list, piped);
    return event;
}

// Leaves the line for "another game?", and plays this one first.
static Event defer(Input *input) {
    input->reader.held = true;
    return EVENT_PLAY;
}

static Event answer_rule_by_command(Session *session, const Line *line, const Place *where) {
    if (list_defers(&session->list, line->command))
        return defer(&session->input);
    if (line->command->verb != VERB_RULE || line->arguments.length == 0)
        return command_run(session, line, where);
    return list_run(&session->list, VERB_RULE, line->arguments, where) ? EVENT_PLAY : EVENT_REFUSED;
}

Event answer_rule(Session *session, const Line *line, const Place *where) {
    const bool dialogue = session->list.dialogue;
    const bool loaded = session->list.loaded;
    if (dialogue && list_is_paste(&session->list, line, true))
        return command_paste(session, line, where);
    switch (line->kind) {
    case LINE_END:
        return dialogue && !session->input.cut_short ? EVENT_LEAVE : EVENT_PLAY;
    case LINE_BLANK:
        return dialogue ? EVENT_PLAY : EVENT_NONE;
    case LINE_COMMAND:
        return answer_rule_by_command(session, line, where);
    case LINE_YES:
        if (!dialogue)
            return defer(&session->input);
        complain(where, NULL, "type the script's name, or just press Return for Life");
        return EVENT_REFUSED;
    default:
        if (!list_take_rule(&session->list, line, where))
            return EVENT_REFUSED;
        if (session->list.loaded != loaded) // a script's whole world has replaced the board
            session_tell_edge(session);
        return EVENT_PLAY;
    }
}

// Starts a new game, and frees the one that is over, unless UNDO has something to bring back.
static Event answer_yes(Session *session, const Place *where) {
    const bool typed = session->list.game->typed;
    const Event event = session_new_game(session, NULL, where);
    if (event == EVENT_NEW_GAME && !typed && !edit_may_restore_other(session->list.game->replaced))
        game_forget_changes(session->list.game);
    return event;
}

// In a dialogue, counters revive the board. The player may have meant a new size, and so is told.
Event answer_another(Session *session, const Line *line, const Place *where) {
    if (line->kind == LINE_YES)
        return answer_yes(session, where);
    if (line->kind == LINE_NO)
        return command_leave(session);
    const bool pairs = line->kind == LINE_PAIRS || paste_format(line);
    if (pairs ? !session->list.dialogue : line->kind == LINE_WORDS) {
        line_refuse(line, "YES or NO", where);
        return EVENT_REFUSED;
    }
    Pair pair;
    Size size;
    const bool may_be_size =
        pair_parse(line->text, false, SILENTLY, &pair) && pair_as_size(&pair, SILENTLY, &size);
    const Event event = answer_ready(session, line, where);
    const bool added = pairs && event == EVENT_NONE;
    if (added)
        messages_say(&session->messages,
                     "added to this board.  CONT plays on, and NEW starts again");
    if (may_be_size)
        messages_say(&session->messages, "for a new game of that size, type NEW and then %s",
                     size_text(size).text);
    return added ? EVENT_PAUSED : event;
}

static bool may_ask_again(Input *input, const Messages *messages) {
    if (input->mode != INPUT_ECHO || input->source.failed)
        return input->mode == INPUT_TERMINAL && !input->source.failed;
    input->bad_answers++;
    if (input->bad_answers >= BAD_ANSWER_LIMIT)
        return fail(&messages->nowhere, NULL, "giving up at the limit of %d bad answers in a row",
                    BAD_ANSWER_LIMIT);
    return true;
}

// Unless the Ctrl-C is forgotten here, the program dies of it.
static Event answer_break(Session *session) {
    Game *unsaved = session_find_unsaved(session);
    if (signals_pending() != SIGINT || !unsaved)
        return EVENT_LEAVE;
    signals_forget_interrupt();
    messages_echo(text_of(""));
    messages_say(&session->messages, "your counters are not saved.  %s, and Ctrl-C again leaves",
                 command_advice_on_unsaved(session, unsaved));
    for (; unsaved; unsaved = unsaved->replaced)
        unsaved->typed = false;
    return EVENT_NONE;
}

static Event take_answer(Session *session, const Line *asked, Answer *answer) {
    const Source *source = &session->input.source;
    const Line line = list_yield(&session->list, asked, answer == answer_rule);
    if (line.kind == LINE_COMMENT)
        return list_take_comment(&session->list, &line, &source->place) ? EVENT_NONE
                                                                        : EVENT_REFUSED;
    return source->failed ? EVENT_REFUSED : answer(session, &line, &source->place);
}

// Here Ctrl-C cancels whatever the answer sets off.
static Event ask_at_terminal(Session *session, const char *question, Answer *answer) {
    Messages *messages = &session->messages;
    session->listings.bytes = 0; // the limit is for listings that nobody reads
    const Line *line = input_ask(&session->input, messages, question);
    if (line->kind == LINE_BREAK)
        return answer_break(session);
    messages->listener.cancellation = signals_ctrl_c;
    const Event event = take_answer(session, line, answer);
    messages->listener.cancellation = NULL;
    if (signals_ctrl_c() && event == EVENT_REFUSED) {
        messages_echo(text_of(""));
        messages_say(messages, "cancelled.  nothing has changed");
    }
    signals_forget_interrupt();
    return event;
}

Event dialogue_ask(Session *session, const char *question, Answer *answer) {
    Input *input = &session->input;
    Event event;
    if (input->mode == INPUT_TERMINAL) {
        signals_catch();
        event = ask_at_terminal(session, question, answer);
        if (signals_pending())
            session_save_output(session);
        signals_release();
    } else {
        event = take_answer(session, input_ask(input, &session->messages, question), answer);
    }

    bool ok = true;
    if (event == EVENT_REFUSED)
        ok = may_ask_again(input, &session->messages);
    else
        input->bad_answers = 0;
    session_tell_seed(session);
    if (messages_check_output(&session->messages, false) && ok)
        return event;
    session->status = STATUS_BAD_INPUT;
    return EVENT_LEAVE;
}

void dialogue_describe_board(const Session *session) {
    const World *world = &session->list.game->world;
    if (session->list.dialogue && session->list.loaded)
        messages_say(&session->messages, "size %s  population %s  edge %s",
                     size_text(board_size(world->board)).text,
                     population_text(board_population(world->board)).text, edge_name(world->edge));
}

bool dialogue_wants_rule(const Session *session) {
    return !session->list.dialogue || session->list.game->settings.law.origin == ORIGIN_DEFAULT;
}
