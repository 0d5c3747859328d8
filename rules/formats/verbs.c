#include "rules/formats/verbs.h"

static const Command COMMANDS[] = {
    {VERB_HELP, "HELP", "?", "[topic]", 0},
    {VERB_CATALOG, "CATALOG", "", "", 0},
    {VERB_OLD, "OLD", "", "name", NEEDS_ARGUMENTS | NOT_IN_FILE | LEAVES_GAME},
    {VERB_SHOW, "SHOW", "", "", NEEDS_BOARD},
    {VERB_PUT, "PUT", "", "name row,col [TURN n] [FLIP]", NEEDS_BOARD | NEEDS_ARGUMENTS},
    {VERB_RANDOM, "RANDOM", "", "[percent]", NEEDS_BOARD},
    {VERB_ERASE, "ERASE", "", "row,col", NEEDS_BOARD | NEEDS_ARGUMENTS},
    {VERB_UNDO, "UNDO", "", "", 0},
    {VERB_EDGE, "EDGE", "", "stop|dead|wrap", NEEDS_ARGUMENTS},
    {VERB_RULE, "RULE", "", "rule", NEEDS_ARGUMENTS},
    {VERB_SAVE, "SAVE", "", "file", NEEDS_BOARD | NEEDS_ARGUMENTS | NOT_IN_FILE},
    {VERB_STEP, "STEP", "", "[n]", NEEDS_BOARD | NOT_IN_FILE},
    {VERB_CONT, "CONT", "RUN RUNNH", "", 0},
    {VERB_NEW, "NEW", "", "", NOT_IN_FILE | LEAVES_GAME},
    {VERB_BYE, "BYE", "QUIT EXIT", "", LEAVES_GAME},
    {0},
};

const Command *command_find(Text word) {
    for (const Command *command = COMMANDS; command->name; command++) {
        if (text_is(word, command->name))
            return command;
        for (Text rest = text_of(command->synonyms); rest.length;)
            if (text_alike(word, text_word(&rest)))
                return command;
    }
    return NULL;
}

Nearest command_nearest(Text word) {
    Nearest nearest = nearest_to(word);
    for (const Command *command = COMMANDS; command->name; command++) {
        nearest_offer(&nearest, text_of(command->name));
        for (Text rest = text_of(command->synonyms); is_letter(text_peek(text_trim(rest)));)
            nearest_offer(&nearest, text_word(&rest));
    }
    return nearest;
}

bool command_check(const Command *command, Text arguments, bool has_board, const Place *where) {
    const char *const name = command->name;
    if ((command->traits & NEEDS_BOARD) && !has_board)
        return fail(where, NULL, "%s needs a board: first give its size, such as 22,72", name);
    if ((command->traits & NEEDS_ARGUMENTS) && arguments.length == 0)
        return fail(where, arguments.at, "expected more: %s %s", name, command->arguments);
    if (!*command->arguments && arguments.length > 0)
        return fail(where, arguments.at, "expected nothing after %s, found %s", name,
                    quote(arguments).text);
    return true;
}

// ---- The arguments of PUT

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
        Text before = rest;
        const Text last_but_one = take_last_word(&before);
        if (text_is(last, "FLIP") && !pose->flipped) {
            pose->flipped = true;
        } else if (!turned && (text_is(last, "TURN") || text_is(last_but_one, "TURN"))) {
            Text digits = last;
            int64_t turns;
            if (!text_signed(&digits, &turns) || digits.length || turns < -4 || turns > 4)
                return fail(where, last.at, "TURN takes a number of quarter turns: 1, 2 or 3");
            pose->turns = (unsigned)(turns + 4) % 4;
            turned = true;
            rest = before;
        } else {
            return true;
        }
        *arguments = rest;
    }
}

// The square is taken from the end too, since a name may hold spaces and digits.
bool pose_parse(Text *arguments, Size board, const Place *where, Pose *pose) {
    enum { MOST_WORDS = 4 }; // as in "( 3 , 4)"
    *pose = (Pose){0};
    if (!take_turns(arguments, where, pose))
        return false;
    Text name = *arguments;
    for (unsigned words = 0; words < MOST_WORDS; words++) {
        const Text position = text_between(take_last_word(&name).at, text_end(*arguments));
        Pair pair;
        if (name.length && pair_parse(position, false, SILENTLY, &pair)) {
            *arguments = name;
            return pair_as_point(&pair, board, where, &pose->corner);
        }
    }
    return fail(where, arguments->at,
                "expected a name and a square, as in PUT GLIDER 2,3 TURN 1 FLIP");
}
