// The commands that change the game.
#include <inttypes.h>

#include "help/console/actions.h"
#include "help/console/files.h"
#include "rules/base/random.h"
#include "rules/engine/survey.h"
#include "rules/game/edit.h"

enum { LONGEST_POSITION = 4 }; // in words, as in "( 3 , 4)"

static void say_population(const Session *session, const char *done) {
    if (session_is_dialogue(session) && game_has_board(session->game))
        voice_say(session->voice, "%s.  population %" PRIu64, done,
                  survey_population(&session->game->world.board));
}

// The command line overrides what a list says of its own game, but not what a player types.
static bool list_is_overridden(const Session *session) {
    return !session_is_dialogue(session) && !session->game->played;
}

static Text take_last_word(Text *text) {
    const char *const end = text_end(*text);
    while (text->length && !is_one_of(text_end(*text)[-1], " \t"))
        text->length--;
    const Text word = text_between(text_end(*text), end);
    *text = text_trim(*text);
    return word;
}

// Takes "TURN n" and "FLIP", in either order, from the end.
static bool take_turns(Text *arguments, const Place *where, Pose *pose) {
    for (bool turned = false;;) {
        Text rest = *arguments;
        const Text last = take_last_word(&rest);
        if (text_is(last, "FLIP") && !pose->flipped) {
            pose->flipped = true;
        } else if (!turned && (text_is(last, "TURN") || text_is(take_last_word(&rest), "TURN"))) {
            Text digits = last;
            int64_t turns;
            if (!text_signed(&digits, &turns) || digits.length || turns < -4 || turns > 4)
                return fail(where, last.at, "TURN takes a number of quarter turns: 1, 2 or 3");
            pose->turns = (unsigned)(turns + 4) % 4;
            turned = true;
        } else {
            return true;
        }
        *arguments = rest;
    }
}

// Takes the square from the end too, since a name may hold spaces and digits.
static bool take_position(Text *arguments, const Place *where, Pair *pair) {
    Text name = *arguments;
    for (unsigned words = 0; words < LONGEST_POSITION; words++) {
        const Text position = text_between(take_last_word(&name).at, text_end(*arguments));
        if (name.length && pair_parse(position, false, SILENTLY, pair)) {
            *arguments = name;
            return true;
        }
    }
    return fail(where, arguments->at,
                "expected a name and a square, as in PUT GLIDER 2,3 TURN 1 FLIP");
}

bool do_put(Session *session, Text arguments, const Place *where) {
    Pose pose = {0};
    Pair pair;
    Path name;
    if (!take_turns(&arguments, where, &pose) || !take_position(&arguments, where, &pair) ||
        !edit_find_square(session->game, &pair, where, &pose.corner) ||
        !path_from(arguments, where, &name))
        return false;
    Game *pattern = files_open(session, name.text, &(Overrides){0}, where);
    edit_begin(session->game);
    const bool put = pattern && edit_put(session->game, &pattern->world, pose, where);
    game_free(pattern);
    if (put)
        say_population(session, "placed");
    return put;
}

bool do_random(Session *session, Text arguments, const Place *where) {
    Game *game = session->game;
    const Edge edge = game->world.edge;
    Chance chance;
    if (!chance_parse(arguments.length ? arguments : text_of("30"), where, &chance) ||
        !edit_scatter(game, chance, session->random, where))
        return false;
    say_population(session, "scattered");
    if (game->world.edge != edge)
        voice_say(session->voice, "the edge is now dead, so that the game can go on at the border");
    return true;
}

// Whether a line names only squares of the board, so that none of a wrong one is acted on.
static bool check_squares(const Game *game, Pairs pairs) {
    Square square;
    for (Pair pair; pairs_next(&pairs, &pair);) {
        if (pair.symbol.length)
            return fail(pairs.where, pair.symbol.at, "expected only squares to erase, found %s",
                        quote(pair.symbol).text);
        if (!edit_find_square(game, &pair, pairs.where, &square))
            return false;
    }
    return !pairs.failed;
}

bool do_erase(Session *session, Text arguments, const Place *where) {
    Pairs pairs = pairs_of(arguments, false, where);
    if (!check_squares(session->game, pairs))
        return false;
    edit_begin(session->game);
    Square square;
    for (Pair pair; pairs_next(&pairs, &pair);)
        if (!edit_find_square(session->game, &pair, where, &square) ||
            !edit_erase(session->game, square, where))
            return false;
    say_population(session, "erased");
    return true;
}

bool do_undo(Session *session, Text arguments, const Place *where) {
    (void)arguments;
    if (!edit_undo(&session->game, where))
        return false;
    if (!game_has_board(session->game))
        session->stage = STAGE_SIZE;
    say_population(session, "undone");
    return true;
}

bool do_edge(Session *session, Text arguments, const Place *where) {
    Edge edge;
    return edge_parse(arguments, where, &edge) &&
           ((session->overrides.edge != EDGE_NONE && list_is_overridden(session)) ||
            game_set_edge(session->game, edge, where));
}

// A player who is to type symbols needs to know them.
static void say_symbols(const Session *session) {
    enum { MOST_NAMED = 6 };
    const Law *law = session->game->world.law;
    if (law_states(law) <= 2)
        return;
    char names[MOST_NAMED * (QUOTE_LIMIT + 1)] = "";
    size_t length = 0;
    Text alias;
    const bool few = !law_alias(law, MOST_NAMED, &alias, &(State){0});
    for (size_t i = 0; few && law_alias(law, i, &alias, &(State){0}); i++)
        length += (size_t)snprintf(names + length, sizeof names - length, " %s", quote(alias).text);
    voice_say(session->voice, "a cell is %s; for another symbol, type row,column,symbol",
              quote((Text){&law_symbols(law)[law_live(law)], 1}).text);
    voice_say(session->voice, "the symbols are %s%s%s", quote(text_of(law_symbols(law))).text,
              length ? ", or by name" : "", names);
}

bool do_rule(Session *session, Text arguments, const Place *where) {
    if (session->overrides.law && list_is_overridden(session))
        return true;
    Path name;
    if (!path_from(arguments, where, &name))
        return false;
    Rule rule;
    const bool set = find_rule(name.text, where, nearest_to(arguments), &rule) == RULE_FOUND &&
                     game_set_law(session->game, rule.law, rule.frame, where);
    rule_free(&rule);
    if (set && session->stage == STAGE_RULE)
        session->stage = STAGE_PLAY;
    else if (set)
        say_symbols(session);
    return set;
}
