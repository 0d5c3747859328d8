#include "help/console/dialogue.h"

#include "help/console/actions.h"
#include "help/console/answers.h"
#include "help/console/commands.h"
#include "rules/formats/list_lines.h"
#include "rules/formats/pairs.h"

// Answers from a pipe cannot learn from being refused, so a dialogue with one must end somewhere.
enum { BAD_ANSWER_LIMIT = 100 };

static void hear_end_of_input(Session *session) {
    const bool dialogue = session_is_dialogue(session);
    if (session->input->failed) {
        session_fail(session);
    } else if (session->stage == STAGE_CELLS) {
        session->list.cut_short = session->manner != MANNER_TERMINAL;
        answer_go(session);
    } else if (session->stage == STAGE_RULE && (!dialogue || session->list.cut_short)) {
        answer_go(session);
    } else if (session->stage == STAGE_SIZE && !dialogue) {
        const Place file = {.listener = session->nowhere.listener,
                            .file = session->input->place.file,
                            .line = MAX(session->input->place.line, 1)};
        complain(&file, NULL,
                 "expected the number of rows,columns, such as 5,6, found the end of the input");
        session_fail(session);
    } else {
        session->stage = STAGE_DONE;
    }
}

// A list's opening comments describe it, and are carried into what is saved.
static bool hear_comment(Session *session, Text line) {
    text_skip(&line, 1);
    return session_is_dialogue(session) || session->stage != STAGE_SIZE ||
           notes_add(&session->game->notes, NOTE_COMMENT, line, &session->input->place);
}

static bool hear_pairs(Session *session, Text line) {
    if (session->stage == STAGE_RULE)
        return answer_rule(session, list_unwrap(line));
    if (session->stage != STAGE_OVER)
        return answer_pairs(session, line);
    // A player may want to revive the board; in a list it is more likely a size that lacks its YES.
    if (session->manner != MANNER_TERMINAL)
        return answer_another(session, list_unwrap(line));
    session->stage = STAGE_READY;
    voice_say(session->voice,
              "that is a cell for this board.  CONT plays on, and NEW starts again");
    return answer_pairs(session, line);
}

static bool hear_command(Session *session, const Command *command, Text arguments) {
    // With the laws settled there was no rule prompt, so this is for after the game.
    if (session->stage == STAGE_RULE && session->game->laws_chosen &&
        session->manner == MANNER_PIPE) {
        source_unread(session->input);
        answer_go(session);
        return true;
    }
    return commands_run(command, session, arguments);
}

static bool hear_line(Session *session, Text line) {
    Pair pair;
    const bool semicolon = text_peek(text_trim(line)) == ';';
    Pairs first = pairs_of(line, false, &(Place){0});
    if (semicolon ? pairs_next(&first, &pair) : pairs_intended(line))
        return hear_pairs(session, line);

    line = list_unwrap(line);
    if (line.length == 0) {
        if (session->stage == STAGE_RULE && session_is_dialogue(session))
            answer_go(session);
        return true;
    }
    if (is_comment_line(line))
        return hear_comment(session, line);

    Text arguments = line;
    const Command *command = commands_find(list_first_word(&arguments));
    if (command)
        return hear_command(session, command, arguments);
    if (session->stage == STAGE_RULE)
        return answer_rule(session, line);
    return session->stage == STAGE_OVER ? answer_another(session, line)
                                        : answer_words(session, line);
}

void dialogue_hear(Session *session) {
    const Stage stage = session->stage;
    Text line;
    if (!session_read(session, &line))
        hear_end_of_input(session);
    else if (line.length == 0 && !session_is_dialogue(session))
        return;
    else if (hear_line(session, line))
        session->bad_answers = 0;
    else if (!session_is_dialogue(session) ||
             (session->manner == MANNER_ECHO && ++session->bad_answers == BAD_ANSWER_LIMIT &&
              !fail(&session->nowhere, NULL, "giving up at the limit of %d bad answers in a row",
                    BAD_ANSWER_LIMIT)))
        session_fail(session);
    session->introduced &= session->stage == stage;
}

void dialogue_ask(Session *session, const char *introduction, const char *question) {
    if (introduction && !session->introduced)
        voice_prompt(session->voice, introduction);
    session->introduced = true;
    voice_prompt(session->voice, question);
    dialogue_hear(session);
    session_tell_seed(session);
    session_check_output(session, false);
}
