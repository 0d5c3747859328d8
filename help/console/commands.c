#include "help/console/commands.h"

// A command is short and may be slow, so endless ones would take too long to reach the limit on
// the input's length.
enum { COMMAND_LIMIT = 1000000 };

const Command COMMANDS[] = {
    {"HELP", "?", "[topic]", 0, do_help, "the directions, a topic or a command",
     "HELP * lists the topics.  The start of a name is enough."},
    {"CATALOG", "", "", 0, do_catalog, "the shipped scripts and patterns",
     "Any of them can be given to OLD or PUT, and a script to RULE."},
    {"OLD", "", "name", NEEDS_ARGUMENTS | NOT_IN_FILE | LEAVES_GAME, do_old,
     "take the board and laws from a file",
     "The name is a file's or a shipped one.  You then go on among its\n"
     "cells, and 0,0 plays it.  For example: OLD GOSPER-GUN"},
    {"SHOW", "", "", NEEDS_BOARD, do_show, "the board so far, with numbers",
     "A column's number ends right above it."},
    {"PUT", "", "name row,col [TURN n] [FLIP]", NEEDS_BOARD | NEEDS_ARGUMENTS, do_put,
     "add a pattern, its top left there",
     "FLIP mirrors it left to right, and then TURN turns it n quarters\n"
     "clockwise.  For example: PUT GLIDER 2,30 TURN 1"},
    {"RANDOM", "", "[percent]", NEEDS_BOARD, do_random, "scatter counters over the board",
     "Each square gets one with that chance, 30 percent by default.\n"
     "Unless an edge was chosen, stop becomes dead."},
    {"ERASE", "", "row,col", NEEDS_BOARD | NEEDS_ARGUMENTS, do_erase, "remove a counter",
     "Several squares may be given.  For example: ERASE 3,4 3,5"},
    {"UNDO", "", "", 0, do_undo, "take back the last change to the board",
     "A change is a line of cells, a PUT, a RANDOM, an ERASE or the last\n"
     "OLD.  Repeat it to go further back, as far as the last generation\n"
     "that was played."},
    {"EDGE", "", "stop|dead|wrap", NEEDS_ARGUMENTS, do_edge, "what lies beyond the board",
     "stop ends the game before a counter is born off the board, dead keeps\n"
     "the outside empty, and wrap joins opposite sides.  See HELP ENDINGS."},
    {"RULE", "", "rule", NEEDS_ARGUMENTS, do_rule, "change the laws",
     "The rule is a string such as B36/S23, a shipped script or a script's\n"
     "path.  A cell may then name a symbol, as in 3,4,head.  See HELP RULES."},
    {"SAVE", "", "file", NEEDS_BOARD | NEEDS_ARGUMENTS | NOT_IN_FILE, do_save,
     "write the board to a file",
     "The extension chooses the format: .rle, .world and .txt bring back the\n"
     "whole game, with OLD.  See HELP FILES.  For example: SAVE crash.rle"},
    {"STEP", "", "[n]", NEEDS_BOARD | NOT_IN_FILE, do_step, "play n generations, then READY",
     "One generation by default.  At READY you can give cells and commands."},
    {"CONT", "RUN RUNNH", "", 0, do_continue, "play on", "Among the cells it is the same as 0,0."},
    {"NEW", "", "", NOT_IN_FILE | LEAVES_GAME, do_new, "start again from the size",
     "The laws and the edge are those that the program started with."},
    {"BYE", "QUIT EXIT", "", LEAVES_GAME, do_bye, "leave", "Ctrl-C at a prompt leaves too."},
    {0},
};

const Command *commands_find(Text word) {
    for (const Command *command = COMMANDS; command->name; command++) {
        if (text_is(word, command->name))
            return command;
        for (Text rest = text_of(command->synonyms); rest.length;)
            if (text_alike(word, text_word(&rest)))
                return command;
    }
    return NULL;
}

void commands_offer(Nearest *nearest) {
    for (const Command *command = COMMANDS; command->name; command++) {
        nearest_offer(nearest, text_of(command->name));
        for (Text rest = text_of(command->synonyms); rest.length;) {
            const Text synonym = text_word(&rest);
            if (is_letter(*synonym.at))
                nearest_offer(nearest, synonym);
        }
    }
}

bool commands_run(const Command *command, Session *session, Text arguments) {
    const Place *where = &session->input->place;
    const char *const name = command->name;
    if (++session->commands > COMMAND_LIMIT) {
        session_fail(session);
        return fail(where, NULL, "too many commands: the limit is %d", COMMAND_LIMIT);
    }
    if (session->manner == MANNER_FILE && (command->traits & NOT_IN_FILE))
        return fail(where, NULL, "%s cannot be used in a list that is opened as a file", name);
    if (session->manner == MANNER_FILE && session->stage == STAGE_OVER &&
        !(command->traits & LEAVES_GAME))
        return fail(where, NULL, "%s comes after the game, where a file ends: pipe the list in",
                    name);
    if ((command->traits & NEEDS_BOARD) && !game_has_board(session->game))
        return fail(where, NULL, "%s needs a board: first give its size, such as 22,72", name);
    if ((command->traits & NEEDS_ARGUMENTS) && arguments.length == 0)
        return fail(where, arguments.at, "expected more: %s %s", name, command->arguments);
    if (!*command->arguments && arguments.length > 0)
        return fail(where, arguments.at, "expected nothing after %s, found %s", name,
                    quote(arguments).text);
    return command->run(session, arguments, where);
}

static void print_synopsis(const Command *command, FILE *out) {
    enum { WIDTH = 24 };
    int length = fprintf(out, "  %s", command->name);
    if (*command->arguments)
        length += fprintf(out, " %s", command->arguments);
    for (Text rest = text_of(command->synonyms); rest.length && !*command->arguments;) {
        const Text synonym = text_word(&rest);
        length += fprintf(out, ", %.*s", (int)synonym.length, synonym.at);
    }
    fprintf(out, "%s%*s%s\n", length < WIDTH ? "" : "\n", length < WIDTH ? WIDTH - length : WIDTH,
            "", command->summary);
}

void commands_list(FILE *out) {
    fputs("COMMANDS - What can be typed at the prompts\n\n", out);
    for (const Command *command = COMMANDS; command->name; command++)
        print_synopsis(command, out);
    fputs("\nCtrl-C during play breaks off.  HELP and a command tells more of it.\n", out);
}

void commands_explain(const Command *command, FILE *out) {
    print_synopsis(command, out);
    fprintf(out, "\n%s\n", command->details);
}
