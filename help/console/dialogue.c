#include "help/console/dialogue.h"

#include <inttypes.h>

#include "help/console/answers.h"
#include "help/console/commands.h"
#include "rules/engine/survey.h"
#include "rules/formats/list_lines.h"
#include "rules/formats/pairs.h"

// Answers from a pipe cannot learn from being refused, so a dialogue with one must end somewhere.
enum { BAD_ANSWER_LIMIT = 100 };

// A pipe that only asked for help or the catalog has had what it came for.
static bool lacks_size(const Session *session) {
    return session->stage == STAGE_SIZE && !session_is_dialogue(session) && session->listed == 0;
}

static bool refuse_end_of_input(const Session *session) {
    Place last = session->input->place;
    last.line = MAX(last.line, 1);
    return fail(&last, NULL,
                "expected the number of rows,columns, such as 5,6, found the end of the input");
}

static bool hear_end_of_input(Session *session) {
    if (session->input->failed)
        return false;
    if (lacks_size(session))
        return refuse_end_of_input(session);
    if (session->stage == STAGE_CELLS) {
        session->list.cut_short = session->manner != MANNER_TERMINAL;
        answer_go(session);
    } else if (session->stage == STAGE_RULE &&
               (session->list.cut_short || !session_is_dialogue(session))) {
        answer_go(session);
    } else {
        session->stage = STAGE_DONE;
    }
    return true;
}

// A list's opening comments describe it, and are carried into what is saved.
static bool hear_comment(Session *session, Text line) {
    const Place *where = &session->input->place;
    if (list_is_failed_formula(line))
        warn(where, line.at, "skipped %s as a comment, but it looks like a spreadsheet's error",
             quote(line).text);
    text_skip(&line, 1);
    if (list_header(text_trim(line)) == HEADER_COLUMN_FIRST)
        warn(where, NULL, "this comment puts the column first, but the list is read row first");
    return session_is_dialogue(session) || session->stage != STAGE_SIZE ||
           notes_add(&session->game->notes, NOTE_COMMENT, line, where);
}

// After the ending a player may want to revive the board, but may have meant a new size.
static bool hear_late_cells(Session *session, Text line) {
    if (!answer_pairs(session, line))
        return false;
    if (session->stage == STAGE_OVER) {
        voice_say(session->voice, "added to this board.  CONT plays on, and NEW starts again");
        session->stage = STAGE_READY;
    }
    return true;
}

static bool hear_words(Session *session, Text line) {
    if (session->stage == STAGE_RULE)
        return answer_rule(session, line);
    if (session->stage == STAGE_OVER)
        return answer_another(session, line);
    return answer_words(session, line);
}

static bool hear_numbers(Session *session, Text line) {
    if (session->stage == STAGE_OVER && session_is_dialogue(session))
        return hear_late_cells(session, line);
    if (session->stage == STAGE_RULE || session->stage == STAGE_OVER)
        return hear_words(session, list_unwrap(line));
    return answer_pairs(session, line);
}

// A list cannot press Return at the rule prompt, and has no such prompt once the laws are settled.
static bool is_for_after_the_game(const Session *session, const Command *command) {
    return session->stage == STAGE_RULE && !session_is_dialogue(session) &&
           (session->game->laws_chosen || (command->traits & LEAVES_GAME));
}

static bool hear_command(Session *session, const Command *command, Text arguments) {
    if (!is_for_after_the_game(session, command))
        return commands_run(command, session, arguments);
    source_unread(session->input);
    answer_go(session);
    return true;
}

static bool hear_line(Session *session, Text line) {
    const Text words = list_unwrap(line);
    if (words.length == 0) {
        if (session->stage == STAGE_RULE && session_is_dialogue(session))
            answer_go(session);
        return true;
    }
    if (is_comment_line(words))
        return hear_comment(session, words);
    if (pairs_intended(line))
        return hear_numbers(session, line);
    Text arguments = words;
    const Command *command = commands_find(list_first_word(&arguments));
    return command ? hear_command(session, command, arguments) : hear_words(session, words);
}

static bool may_ask_again(Session *session) {
    if (session->manner != MANNER_ECHO)
        return session->manner == MANNER_TERMINAL;
    return ++session->bad_answers < BAD_ANSWER_LIMIT ||
           fail(&session->nowhere, NULL, "giving up at the limit of %d bad answers in a row",
                BAD_ANSWER_LIMIT);
}

void dialogue_hear(Session *session) {
    const Stage stage = session->stage;
    Text line;
    if (!session_read(session, &line)) {
        if (!hear_end_of_input(session))
            session_fail(session);
    } else if (hear_line(session, line)) {
        session->bad_answers = 0;
    } else if (!may_ask_again(session)) {
        session_fail(session);
    }
    session->introduced &= session->stage == stage;
}

// A player who did not type the board has not seen it yet.
static void describe_loaded_board(const Session *session) {
    World *world = &session->game->world;
    if (session_is_dialogue(session) && session->stage == STAGE_CELLS && session->list.loaded)
        voice_say(session->voice, "size %u,%u  population %" PRIu64 "  edge %s",
                  world->board.size.rows, world->board.size.columns,
                  survey_population(&world->board), edge_name(world->edge));
}

void dialogue_ask(Session *session, const char *introduction, const char *question) {
    if (introduction && !session->introduced) {
        describe_loaded_board(session);
        voice_prompt(session->voice, introduction);
    }
    session->introduced = true;
    voice_prompt(session->voice, question);
    dialogue_hear(session);
    session_tell_seed(session);
    session_check_output(session, false);
}
