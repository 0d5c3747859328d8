#include "help/console/dialogue.h"

#include <inttypes.h>

#include "help/console/commands.h"

// Answers from a pipe cannot learn from being refused, so a dialogue with one must end somewhere.
enum { BAD_ANSWER_LIMIT = 100 };

static Event answer_pairs(Session *session, const Line *line, const Place *where) {
    Tally tally;
    if (list_take_pairs(&session->list, line, where, &tally))
        return tally.ended ? EVENT_GO : EVENT_NONE;
    if (tally.placed)
        messages_say(&session->messages,
                     "of that line's cells, %" PRIu64 " kept and %" PRIu64 " left out",
                     tally.placed, tally.refused);
    return EVENT_REFUSED;
}

// Pairs and commands. The size and the cells are answered in the same way, but for how they end.
Event answer_ready(Session *session, const Line *line, const Place *where) {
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
    const bool piped = session->input.manner != MANNER_TERMINAL;
    Event event = EVENT_GO;
    if (line->kind == LINE_END)
        session->input.cut_short = piped;
    else
        event = answer_ready(session, line, where);
    if (event == EVENT_GO || event == EVENT_PLAY)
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
    if (line->command->verb != VERB_RULE)
        return command_run(session, line, where);
    const bool set = command_check(line->command, line->arguments, true, where) &&
                     list_run(&session->list, VERB_RULE, line->arguments, where);
    return set ? EVENT_PLAY : EVENT_REFUSED;
}

Event answer_rule(Session *session, const Line *line, const Place *where) {
    const bool dialogue = session->list.dialogue;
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
        const Settings settings = session->list.game->settings;
        if (settings.law.origin == ORIGIN_FILE && settings.edge.origin <= ORIGIN_COMMENT)
            session_tell_edge(session); // a script's whole world is to be played
        return EVENT_PLAY;
    }
}

// In a dialogue, pairs revive the board. The player may have meant a new size, and so is told.
Event answer_another(Session *session, const Line *line, const Place *where) {
    if (line->kind == LINE_YES)
        return session_new_game(session, NULL, where);
    if (line->kind == LINE_NO)
        return EVENT_LEAVE;
    if (line->kind == LINE_WORDS || (line->kind == LINE_PAIRS && !session->list.dialogue)) {
        line_refuse(line, "YES or NO", where);
        return EVENT_REFUSED;
    }
    const bool pairs = line->kind == LINE_PAIRS;
    const Event event = answer_ready(session, line, where);
    if (!pairs || event != EVENT_NONE)
        return event;
    messages_say(&session->messages, "added to this board.  CONT plays on, and NEW starts again");
    return EVENT_PAUSED;
}

static bool may_ask_again(Input *input, const Messages *messages) {
    if (input->manner != MANNER_ECHO || input->source.failed)
        return input->manner == MANNER_TERMINAL && !input->source.failed;
    input->bad_answers++;
    if (input->bad_answers >= BAD_ANSWER_LIMIT)
        return fail(&messages->nowhere, NULL, "giving up at the limit of %d bad answers in a row",
                    BAD_ANSWER_LIMIT);
    return true;
}

Event dialogue_ask(Session *session, const char *question, Answer *answer) {
    Input *input = &session->input;
    const Place *where = &input->source.place;
    if (input->manner == MANNER_TERMINAL) // the limit is for listings that nobody reads
        session->listings.bytes = 0;
    const Line *line = input_ask(input, &session->messages, question);
    Event event = EVENT_REFUSED;
    if (line->kind == LINE_COMMENT && list_take_comment(&session->list, line, where))
        event = EVENT_NONE;
    else if (line->kind != LINE_COMMENT && !input->source.failed)
        event = answer(session, line, where);

    bool sound = true;
    if (event == EVENT_REFUSED)
        sound = may_ask_again(input, &session->messages);
    else
        input->bad_answers = 0;
    session_tell_seed(session);
    if (messages_check_output(&session->messages, false) && sound)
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
