#include "help/console/answers.h"

#include <inttypes.h>

#include "help/console/actions.h"
#include "help/console/commands.h"
#include "help/console/files.h"
#include "rules/engine/survey.h"
#include "rules/formats/list_lines.h"
#include "rules/game/edit.h"
#include "rules/game/load.h"

enum { TITLE_LIMIT = 10 };

bool answer_is_yes(Text line) {
    return text_is(line, "YES") || text_is(line, "Y");
}

static bool answer_is_no(Text line) {
    return text_is(line, "NO") || text_is(line, "N");
}

static Nearest nearest_command(Text line) {
    Nearest nearest = nearest_to(list_first_word(&line));
    commands_offer(&nearest);
    return nearest;
}

static bool refuse_words(const Session *session, Text line, const char *expected) {
    const Place *where = &session->input->place;
    if (!is_letter(text_peek(line)))
        return fail(where, line.at, "expected %s, found %s", expected, quote(line).text);
    const Text command = nearest_command(line).best;
    return fail(where, line.at, "expected %s, found %s: did you mean %.*s?", expected,
                quote(line).text, (int)command.length, command.at);
}

// ---- The size and the cells

// Under --size a list has no size line, and one left in would be taken for a cell.
static void note_cell(Session *session, const Pair *pair) {
    ListSoFar *list = &session->list;
    const Size square = {(uint32_t)pair->row.value, (uint32_t)pair->column.value};
    if (list->pairs++ == 0) {
        list->first = square;
        list->first_place = session->input->place;
        list->first_place.text = (Text){0};
    } else {
        list->farthest = (Size){MAX(list->farthest.rows, square.rows),
                                MAX(list->farthest.columns, square.columns)};
    }
}

static void warn_of_size_line(const Session *session) {
    const ListSoFar *list = &session->list;
    const bool sizeless =
        session->stage == STAGE_CELLS && session->overrides.size.rows && !list->loaded;
    if (sizeless && session->manner != MANNER_TERMINAL && list->pairs > 1 &&
        size_holds(list->first, list->farthest))
        warn(&list->first_place, NULL,
             "%u,%u looks like a size, but under \"--size\" it is taken as a cell",
             list->first.rows, list->first.columns);
}

void answer_play(Session *session) {
    warn_of_size_line(session);
    session->stage = STAGE_PLAY;
}

// A list is always heard to its rule line, in case there are cells after its 0,0.
void answer_go(Session *session) {
    const bool settled = session_is_dialogue(session) && session->game->laws_chosen;
    const bool ask = session->stage == STAGE_CELLS && !settled;
    answer_play(session);
    if (ask)
        session->stage = STAGE_RULE;
}

static bool refuse_late_pair(const Place *where, const char *at) {
    return fail(where, at, "0,0 has ended the list, so no cell can follow: squares count from 1");
}

static bool take_size(Session *session, const Pair *pair, const Place *where) {
    Size size;
    if (pair->symbol.length)
        return fail(where, pair->symbol.at, "expected nothing after the size, found %s",
                    quote(pair->symbol).text);
    if (!pair_as_size(pair, where, &size) || !game_set_size(session->game, size, where))
        return false;
    session->stage = STAGE_CELLS;
    return true;
}

static bool is_terminator(const Pair *pair) {
    return pair->row.value == 0 && pair->column.value == 0 && pair->symbol.length == 0;
}

// Whether the whole line can be read, so that none of an unclear one is acted on.
static bool check_pairs(Pairs pairs) {
    bool ended = false;
    for (Pair pair; pairs_next(&pairs, &pair); ended = is_terminator(&pair))
        if (ended)
            return refuse_late_pair(pairs.where, pair.row.text.at);
    return !pairs.failed;
}

// A cell that is wrong costs only itself: the first is reported, and the rest of the line is kept.
static bool take_cells(Session *session, Pairs *pairs) {
    uint64_t placed = 0;
    uint64_t refused = 0;
    edit_begin(session->game);
    for (Pair pair; pairs_next(pairs, &pair);) {
        if (is_terminator(&pair)) {
            if (!refused)
                answer_go(session);
        } else if (edit_place(session->game, &pair, refused ? SILENTLY : pairs->where)) {
            note_cell(session, &pair);
            placed++;
        } else {
            refused++;
        }
    }
    if (refused && placed)
        voice_say(session->voice, "of that line's cells, %" PRIu64 " kept and %" PRIu64 " left out",
                  placed, refused);
    return refused == 0;
}

bool answer_pairs(Session *session, Text line) {
    const bool size_first = session->stage == STAGE_SIZE;
    Pairs pairs = pairs_of(line, size_first, &session->input->place);
    Pair size;
    return check_pairs(pairs) &&
           (!size_first || (pairs_next(&pairs, &size) && take_size(session, &size, pairs.where))) &&
           take_cells(session, &pairs);
}

static bool skip_title(Session *session, Text line) {
    const Place *where = &session->input->place;
    if (++session->list.titles > TITLE_LIMIT)
        return fail(where, line.at,
                    "expected a pair of numbers after at most %d lines of title, found %s",
                    TITLE_LIMIT, quote(line).text);
    warn(where, line.at, "skipped %s as a title", quote(line).text);
    return true;
}

// Before the size, or under --size before the first cell.
static bool at_top_of_list(const Session *session) {
    const ListSoFar *list = &session->list;
    return session->stage == STAGE_SIZE ||
           (session->stage == STAGE_CELLS && session->overrides.size.rows && list->pairs == 0 &&
            !list->loaded);
}

// A list gets them once, or endless YESes would print them for ever.
static bool give_directions(Session *session, Text line) {
    if (session->list.asked_directions && !session_is_dialogue(session))
        return skip_title(session, line);
    session->list.asked_directions = true;
    return do_help(session, text_of(""), &session->input->place);
}

bool answer_words(Session *session, Text line) {
    const Header header = list_header(line);
    if (header == HEADER_COLUMN_FIRST)
        return fail(
            &session->input->place, line.at,
            "the header %s puts the column first, and a list gives the row first: swap them",
            quote(line).text);
    if (header == HEADER_ROW_FIRST)
        return true;
    if (at_top_of_list(session)) {
        if (answer_is_no(line))
            return true;
        if (answer_is_yes(line))
            return give_directions(session, line);
        if (!session_is_dialogue(session) && list_is_title(line))
            return skip_title(session, line);
    }
    return refuse_words(session, line,
                        session->stage == STAGE_SIZE ? "the size, such as 5,6"
                                                     : "a cell, such as 3,4, or 0,0");
}

// ---- The rule

// With no counters to keep, a script that has a setup is played whole.
static bool play_whole_world(Session *session, Script *script, const Place *where) {
    const Size typed = session->game->world.board.size;
    Overrides overrides = session->overrides;
    overrides.edge = session->game->chosen_edge;
    Game *game = load_world(script, &overrides, session->random, where);
    if (!game)
        return false;
    const Size size = game->world.board.size;
    if (!size_equals(size, typed))
        warn(where, NULL,
             "no counters were placed, so the script's own board is played: %u,%u, not %u,%u",
             size.rows, size.columns, typed.rows, typed.columns);
    game_free(session->game);
    session->game = game;
    return true;
}

static bool adopt_rule(Session *session, Rule *rule, const Place *where) {
    if (rule->script.has_setup && survey_is_empty(&session->game->world.board))
        return play_whole_world(session, &rule->script, where);
    if (!game_set_law(session->game, rule->law, rule->frame, where))
        return false;
    if (rule->script.has_setup && !rule->shipped)
        warn(where, NULL,
             "counters were placed, so the script gives only the laws: its size and setup are not "
             "used");
    return true;
}

static bool take_rule(Session *session, Text line, const Place *where) {
    Path name;
    if (!path_from(line, where, &name))
        return false;
    Rule rule;
    const bool adopted = find_rule(name.text, where, nearest_command(line), &rule) == RULE_FOUND &&
                         adopt_rule(session, &rule, where);
    rule_free(&rule);
    return adopted;
}

bool answer_rule(Session *session, Text line) {
    const Place *where = &session->input->place;
    Pair pair;
    Pairs pairs = pairs_of(where->text, false, SILENTLY);
    if (pairs_next(&pairs, &pair))
        return refuse_late_pair(where, line.at);
    if (answer_is_yes(line)) {
        if (session_is_dialogue(session))
            return fail(where, NULL, "type the script's name, or just press Return for Life");
        source_unread(session->input); // it answers "another game?"
    } else if (!answer_is_no(line) && !session->overrides.law && !take_rule(session, line, where)) {
        return false;
    }
    session->stage = STAGE_PLAY;
    return true;
}

// ---- After the ending

bool answer_another(Session *session, Text line) {
    const Place *where = &session->input->place;
    const bool yes = answer_is_yes(line);
    if (yes && session->manner != MANNER_FILE)
        return session_new_game(session, where);
    if (yes)
        warn(where, line.at,
             "a file holds one game, so the rest is not read: pipe it in to play it all");
    else if (!answer_is_no(line))
        return refuse_words(session, line, "YES or NO");
    session->stage = STAGE_DONE;
    return true;
}
