#include "help/console/dialogue.h"

#include <inttypes.h>

#include "help/console/signals.h"
#include "rules/game/edit.h"
#include "rules/game/find.h"
#include "rules/game/load.h"
#include "rules/game/replace.h"
#include "rules/game/save.h"

// Answers from a pipe cannot learn from being refused, so a dialogue with one must end somewhere.
enum { BAD_ANSWER_LIMIT = 100 };

// ---- Commands. What they do to the game is in rules/game/; here the player is told of it.

static void say_population(const Messages *messages, const char *done, Board *board) {
    if (messages->in_dialogue && board)
        messages_say(messages, "%s.  population %s", done,
                     population_text(board_population(board)).text);
}

// Tells how to type the symbols of laws that have more than two.
static void say_symbols(const Messages *messages, const Law *law) {
    enum { MOST_NAMED = 6 };
    if (law_states(law) <= 2)
        return;
    char names[MOST_NAMED * (QUOTE_LIMIT + 1)] = "";
    size_t length = 0;
    Text alias;
    const bool few = !law_alias(law, MOST_NAMED, &alias, &(State){0});
    for (size_t i = 0; few && law_alias(law, i, &alias, &(State){0}); i++)
        length += (size_t)snprintf(names + length, sizeof names - length, " %s", quote(alias).text);
    messages_say(messages, "a cell is %s; for another symbol, type row,column,symbol",
                 quote((Text){&law_symbols(law)[law_live(law)], 1}).text);
    messages_say(messages, "the symbols are %s%s%s", quote(text_of(law_symbols(law))).text,
                 length ? ", or by name" : "", names);
}

// The commands that a list in a file can give too.
static bool run_and_tell(List *list, const Messages *messages, const Line *line,
                         const Place *where) {
    static const char *const CHANGES[] = {[CHANGE_CELLS] = "the last line of cells",
                                          [CHANGE_ERASE] = "the last ERASE",
                                          [CHANGE_PUT] = "the last PUT",
                                          [CHANGE_RANDOM] = "the last RANDOM",
                                          [CHANGE_RANDOM_AND_EDGE] = "the last RANDOM",
                                          [CHANGE_OLD] = "OLD, and the laws that it brought"};
    const Verb verb = line->command->verb;
    const Edge edge = list->game->world.edge;
    const Change change = verb == VERB_UNDO ? edit_last_change(list->game) : CHANGE_NONE;
    if (!list_run(list, verb, line->arguments, where))
        return false;
    const World *world = &list->game->world;
    if (verb == VERB_RANDOM) {
        say_population(messages, "scattered", world->board);
        if (world->edge != edge)
            messages_say(messages,
                         "the edge is now dead, so that the game can go on at the border");
    } else if (verb == VERB_ERASE) {
        say_population(messages, "erased", world->board);
    } else if (verb == VERB_UNDO) {
        const bool moved = world->edge != edge;
        messages_say(messages, "taking back %s%s%s", CHANGES[change],
                     moved ? ".  the edge is now " : "", moved ? edge_name(world->edge) : "");
        say_population(messages, "undone", world->board);
    } else if (verb == VERB_RULE) {
        say_symbols(messages, world->law);
    }
    return true;
}

static bool say_laws(const List *list, const Messages *messages, const Place *where) {
    Phrase laws;
    if (!list_name_laws(list, where, &laws))
        return false;
    messages_say(messages, "the laws are now %s", laws.text);
    say_symbols(messages, list->game->world.law);
    messages_say(messages, RULE_USAGE);
    return true;
}

static Event run_old(Session *session, Text name, const Place *where) {
    Path path;
    if (!path_from(name, session->context.home, where, &path))
        return EVENT_REFUSED;
    Game *loaded = load_named(&session->context, path.text, where);
    if (!loaded)
        return EVENT_REFUSED;
    return session_new_game(session, loaded, where);
}

static bool confirm_overwrite(Input *input, Messages *messages, const char *path) {
    const Phrase question = phrase("%s exists.  replace it? ", quote_path(path).text);
    const bool yes = input_ask(input, messages, question.text)->kind == LINE_YES;
    if (!yes)
        messages_say(messages, "not saved");
    return yes;
}

static bool run_save(Session *session, Text name, const Place *where) {
    const Game *game = session->list.game;
    const Format *format = session->options.format;
    Path path;
    if (!path_from(name, session->context.home, where, &path))
        return false;
    if (!format)
        format = format_for_path(path.text, where);
    if (!format || !save_check(game, format, where))
        return false;
    if (replace_would_overwrite(path.text)) {
        if (!session->list.dialogue)
            return fail(where, NULL,
                        "%s exists, and SAVE in a pipe replaces no file: use \"--output\"",
                        quote_path(path.text).text);
        if (!confirm_overwrite(&session->input, &session->messages, path.text))
            return true;
    }
    signals_catch();
    const bool saved = save_game(game, path.text, format, where);
    signals_release();
    if (saved)
        messages_say(&session->messages, "saved %s", quote_path(path.text).text);
    return saved;
}

static Event run_step(Text count, const Place *where, uint64_t *steps) {
    uint64_t number = 1;
    if (count.length && !text_is_count(count, 0, GENERATION_LIMIT, &number)) {
        complain(where, count.at,
                 "expected a number of generations, up to the limit of 2^63 - 1, found %s",
                 quote(count).text);
        return EVENT_REFUSED;
    }
    *steps = number;
    return EVENT_PLAY;
}

static bool run_more(Session *session, const Place *where) {
    return session->list.game->world.edge != EDGE_STOP ||
           list_run(&session->list, VERB_EDGE, text_of(edge_name(EDGE_ENDLESS)), where);
}

static Event command_run(Session *session, const Line *line, const Place *where) {
    Viewport *viewport = &session->printer.page.viewport;
    List *list = &session->list;
    const bool has_board = list->game->world.board != NULL;
    if (!command_check(line->command, line->arguments, has_board, where))
        return EVENT_REFUSED;
    if (line->command->verb == VERB_RULE && line->arguments.length == 0 && list->dialogue)
        return say_laws(list, &session->messages, where) ? EVENT_NONE : EVENT_REFUSED;
    switch (line->command->verb) {
    case VERB_OLD:
        return run_old(session, line->arguments, where);
    case VERB_PUT:
        if (!load_put(list, line->arguments, where))
            return EVENT_REFUSED;
        say_population(&session->messages, "placed", list->game->world.board);
        return EVENT_NONE;
    case VERB_SAVE:
        return run_save(session, line->arguments, where) ? EVENT_NONE : EVENT_REFUSED;
    case VERB_STEP:
        return run_step(line->arguments, where, &session->steps);
    case VERB_CONT:
        return has_board ? EVENT_CONTINUE : EVENT_NONE;
    case VERB_MORE:
        return run_more(session, where) ? EVENT_CONTINUE : EVENT_REFUSED;
    case VERB_VIEW:
        return viewport_parse(line->arguments, where, viewport) ? EVENT_NONE : EVENT_REFUSED;
    case VERB_SCALE:
        return viewport_parse_scale(line->arguments, where, viewport) ? EVENT_NONE : EVENT_REFUSED;
    case VERB_NEW:
        return session_new_game(session, NULL, where);
    case VERB_BYE:
        return EVENT_LEAVE;
    default:
        return run_and_tell(list, &session->messages, line, where) ? EVENT_NONE : EVENT_REFUSED;
    }
}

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

// Takes pairs and commands. The size and the cells use it too, and differ only in how they end.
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
    if (input->mode != INPUT_ECHO || input->source.failed)
        return input->mode == INPUT_TERMINAL && !input->source.failed;
    input->bad_answers++;
    if (input->bad_answers >= BAD_ANSWER_LIMIT)
        return fail(&messages->nowhere, NULL, "giving up at the limit of %d bad answers in a row",
                    BAD_ANSWER_LIMIT);
    return true;
}

Event dialogue_ask(Session *session, const char *question, Answer *answer) {
    Input *input = &session->input;
    const Place *where = &input->source.place;
    if (input->mode == INPUT_TERMINAL) // the limit is for listings that nobody reads
        session->listings.bytes = 0;
    const Line given = list_yield(&session->list, input_ask(input, &session->messages, question),
                                  answer == answer_rule);
    const Line *line = &given;
    Event event = EVENT_REFUSED;
    if (line->kind == LINE_COMMENT && list_take_comment(&session->list, line, where))
        event = EVENT_NONE;
    else if (line->kind != LINE_COMMENT && !input->source.failed)
        event = answer(session, line, where);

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
