#include "help/console/commands.h"

#include <inttypes.h>

#include "help/console/signals.h"
#include "rules/game/find.h"
#include "rules/game/load.h"
#include "rules/game/save.h"
#include "rules/game/undo.h"

// ---- Changing the game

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
                                          [CHANGE_PASTE] = "the last paste",
                                          [CHANGE_SIZE] = "the last SIZE",
                                          [CHANGE_RANDOM] = "the last RANDOM",
                                          [CHANGE_RANDOM_AND_EDGE] = "the last RANDOM",
                                          [CHANGE_NEW] = "NEW",
                                          [CHANGE_OLD] = "OLD, and the laws that it brought"};
    const Verb verb = line->command->verb;
    const Edge edge = list->game->world.edge;
    const bool had_board = list->game->world.board != NULL;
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
    } else if (verb == VERB_SIZE && had_board) {
        say_population(messages, phrase("size %s", size_text(board_size(world->board)).text).text,
                       world->board);
    } else if (verb == VERB_LIST && board_is_empty(world->board)) {
        messages_say(messages, "there are no counters");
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

Event command_paste(Session *session, const Line *line, const Place *where) {
    List *list = &session->list;
    const bool had_board = list->game->world.board != NULL;
    Paste paste = paste_start(line, where);
    const bool pasted =
        input_gather(&session->input, &session->messages, &paste) && load_paste(list, &paste);
    buffer_free(&paste.text);
    if (!pasted)
        return EVENT_REFUSED;
    if (!had_board)
        return session_new_printout(session);
    say_population(&session->messages, "pasted", list->game->world.board);
    return EVENT_NONE;
}

// ---- Saving

static bool confirm(Session *session, const char *question) {
    const LineKind answer = input_ask(&session->input, &session->messages, question)->kind;
    if (answer == LINE_BREAK)
        messages_echo(text_of(""));
    return answer == LINE_YES;
}

const char *command_advice_on_unsaved(const Session *session, const Game *unsaved) {
    return unsaved == session->list.game ? "SAVE keeps them" : "UNDO brings them back";
}

Event command_leave(Session *session) {
    const Game *unsaved =
        session->input.mode == INPUT_TERMINAL ? session_find_unsaved(session) : NULL;
    if (!unsaved || confirm(session, "your counters are not saved.  leave anyway? "))
        return EVENT_LEAVE;
    messages_say(&session->messages, "%s", command_advice_on_unsaved(session, unsaved));
    return EVENT_NONE;
}

static bool run_save(Session *session, Text name, const Place *where) {
    Game *game = session->list.game;
    Path path;
    if (!path_from(name, session->context.home, where, &path))
        return false;
    const Format *format = format_for_path(path.text, where);
    const Destination to = {path.text, format, session->context.search_path.listed};
    if (!format || !save_check(game, to, where))
        return false;
    if (replace_would_overwrite(path.text)) {
        if (!session->list.dialogue)
            return fail(where, NULL,
                        "%s exists, and SAVE in a pipe replaces no file: use \"--output\"",
                        quote_path(path.text).text);
        if (!confirm(session,
                     phrase("%s exists.  replace it? ", quote_path(path.text).text).text)) {
            messages_say(&session->messages, "not saved");
            return true;
        }
    }
    signals_catch();
    const bool saved = printer_save(&session->printer, game, to, where);
    signals_release();
    game->typed &= !saved || format->picture;
    if (saved)
        messages_say(&session->messages, "saved %s", quote_path(path.text).text);
    return saved;
}

// ---- Playing

// For STEP, GOTO or BACK.
static bool set_goal(const Line *line, uint64_t present, const Place *where, Goal *goal) {
    const Verb verb = line->command->verb;
    const Text count = line->arguments;
    uint64_t number = 1;
    if (count.length && !text_is_count(count, 0, GENERATION_LIMIT, &number))
        return fail(where, count.at, "expected %s, up to the limit of 2^63 - 1, found %s",
                    verb == VERB_GOTO ? "a generation from 0" : "a number of generations",
                    quote(count).text);
    if (verb == VERB_BACK && number > present)
        return fail(where, NULL, "there is no generation before 0, and this is generation %" PRIu64,
                    present);
    if (verb == VERB_STEP)
        *goal = (Goal){present + number, false};
    else
        *goal = (Goal){verb == VERB_GOTO ? number : present - number, true};
    return true;
}

static bool run_more(Session *session, const Place *where) {
    return session->list.game->world.edge != EDGE_STOP ||
           list_run(&session->list, VERB_EDGE, text_of(edge_name(EDGE_ENDLESS)), where);
}

// ---- Any command

static bool run_view(Session *session, const Line *line, const Place *where) {
    Viewport *viewport = &session->options.viewport;
    const bool parsed = line->command->verb == VERB_VIEW
                            ? viewport_parse(line->arguments, where, viewport)
                            : viewport_parse_scale(line->arguments, where, viewport);
    if (parsed)
        messages_say(&session->messages, "SHOW prints this view");
    return parsed;
}

static bool run_set(Session *session, Text arguments, const Place *where) {
    return arguments.length > 0 ? options_set(&session->options, arguments, where)
                                : list_run(&session->list, VERB_SET, arguments, where);
}

// The commands after which the same question comes again.
static bool run_in_place(Session *session, const Line *line, const Place *where) {
    const Text arguments = line->arguments;
    List *list = &session->list;
    switch (line->command->verb) {
    case VERB_PUT:
        if (!load_put(list, arguments, where))
            return false;
        say_population(&session->messages, "placed", list->game->world.board);
        return true;
    case VERB_SAVE:
        return run_save(session, arguments, where);
    case VERB_VIEW:
    case VERB_SCALE:
        return run_view(session, line, where);
    case VERB_SET:
        return run_set(session, arguments, where);
    case VERB_UNSET:
        return options_unset(&session->options, arguments, where);
    default:
        if (line->command->verb == VERB_RULE && arguments.length == 0 && list->dialogue)
            return say_laws(list, &session->messages, where);
        return run_and_tell(list, &session->messages, line, where);
    }
}

Event command_run(Session *session, const Line *line, const Place *where) {
    const Game *game = session->list.game;
    if (!command_check(line->command, line->arguments, game->world.board != NULL, where))
        return EVENT_REFUSED;
    switch (line->command->verb) {
    case VERB_OLD:
        return run_old(session, line->arguments, where);
    case VERB_STEP:
    case VERB_GOTO:
    case VERB_BACK:
        return set_goal(line, game->generation, where, &session->goal) ? EVENT_PLAY : EVENT_REFUSED;
    case VERB_CONT:
        return game->world.board ? EVENT_CONTINUE : EVENT_NONE;
    case VERB_MORE:
        return run_more(session, where) ? EVENT_CONTINUE : EVENT_REFUSED;
    case VERB_NEW:
        return session_new_game(session, NULL, where);
    case VERB_BYE:
        return command_leave(session);
    default:
        return run_in_place(session, line, where) ? EVENT_NONE : EVENT_REFUSED;
    }
}
