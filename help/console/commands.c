#include "help/console/commands.h"

#include "help/console/signals.h"
#include "rules/game/edit.h"
#include "rules/game/find.h"
#include "rules/game/load.h"
#include "rules/game/replace.h"
#include "rules/game/save.h"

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
    if (count.length && !text_is_number(count, 0, GENERATION_LIMIT, &number)) {
        complain(where, count.at,
                 "expected a number of generations, up to the limit of 2^63 - 1, found %s",
                 quote(count).text);
        return EVENT_REFUSED;
    }
    *steps = number;
    return EVENT_PLAY;
}

Event command_run(Session *session, const Line *line, const Place *where) {
    List *list = &session->list;
    const bool has_board = list->game->world.board != NULL;
    if (!command_check(line->command, line->arguments, has_board, where))
        return EVENT_REFUSED;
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
        return has_board ? EVENT_GO : EVENT_NONE;
    case VERB_NEW:
        return session_new_game(session, NULL, where);
    case VERB_BYE:
        return EVENT_LEAVE;
    default:
        return run_and_tell(list, &session->messages, line, where) ? EVENT_NONE : EVENT_REFUSED;
    }
}
