#include "rules/formats/command.h"

static const Command COMMANDS[] = {
    {"HELP", "?", "[topic]", VERB_HELP, 0},
    {"CATALOG", "", "[OBJECTS|RULES]", VERB_CATALOG, 0},
    {"OLD", "", "name", VERB_OLD, NEEDS_ARGUMENTS | NOT_IN_FILE | AFTER_GAME},
    {"SHOW", "", "", VERB_SHOW, NEEDS_BOARD},
    {"LIST", "", "", VERB_LIST, NEEDS_BOARD | YIELDS},
    {"WHY", "", "row,col", VERB_WHY, NEEDS_BOARD | NEEDS_ARGUMENTS | YIELDS},
    {"CENSUS", "", "", VERB_CENSUS, NEEDS_BOARD | YIELDS},
    {"PUT", "", "name row,col [TURN n] [FLIP]", VERB_PUT, NEEDS_BOARD | NEEDS_ARGUMENTS},
    {"RANDOM", "", "[percent]", VERB_RANDOM, NEEDS_BOARD},
    {"ERASE", "", "row,col", VERB_ERASE, NEEDS_BOARD | NEEDS_ARGUMENTS},
    {"UNDO", "", "", VERB_UNDO, 0},
    {"SIZE", "", "rows,cols|FIT", VERB_SIZE, NEEDS_ARGUMENTS | YIELDS},
    {"EDGE", "", "stop|dead|wrap|endless", VERB_EDGE, NEEDS_ARGUMENTS},
    {"RULE", "", "[rule]", VERB_RULE, 0},
    {"VIEW", "", "board|all|r1,c1:r2,c2", VERB_VIEW, NEEDS_ARGUMENTS | NOT_IN_FILE | YIELDS},
    {"SCALE", "", "n", VERB_SCALE, NEEDS_ARGUMENTS | NOT_IN_FILE | YIELDS},
    {"SET", "", "[option [value]]", VERB_SET, NOT_IN_FILE | YIELDS},
    {"UNSET", "", "option", VERB_UNSET, NEEDS_ARGUMENTS | NOT_IN_FILE | YIELDS},
    {"SAVE", "", "file", VERB_SAVE, NEEDS_BOARD | NEEDS_ARGUMENTS | NOT_IN_FILE},
    {"STEP", "", "[n]", VERB_STEP, NEEDS_BOARD | NOT_IN_FILE},
    {"GOTO", "", "n", VERB_GOTO, NEEDS_BOARD | NEEDS_ARGUMENTS | NOT_IN_FILE | YIELDS},
    {"BACK", "", "[n]", VERB_BACK, NEEDS_BOARD | NOT_IN_FILE | AFTER_GAME | YIELDS},
    {"CONT", "RUN RUNNH", "", VERB_CONT, 0},
    {"MORE", "", "", VERB_MORE, NEEDS_BOARD | NOT_IN_FILE | YIELDS},
    {"NEW", "", "", VERB_NEW, NOT_IN_FILE | AFTER_GAME},
    {"BYE", "QUIT EXIT", "", VERB_BYE, AFTER_GAME},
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
bool pose_parse(Text *arguments, Range reach, const Place *where, Pose *pose) {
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
            Range square = {0};
            const bool within = pair_as_range(&pair, reach, where, &square);
            pose->corner = square.first;
            return within;
        }
    }
    return fail(where, arguments->at,
                "expected a name and a square, as in PUT GLIDER 2,3 TURN 1 FLIP");
}
