// The commands: their names, what each needs, and the arguments of PUT. Each has a page in
// help/commands/, but HELP LIST is the topic LISTS.
#ifndef LIFE_COMMAND_H
#define LIFE_COMMAND_H

#include "rules/formats/pairs.h"

typedef enum {
    VERB_HELP,
    VERB_CATALOG,
    VERB_OLD,
    VERB_SHOW,
    VERB_LIST,
    VERB_WHY,
    VERB_CENSUS,
    VERB_PUT,
    VERB_RANDOM,
    VERB_ERASE,
    VERB_UNDO,
    VERB_SIZE,
    VERB_EDGE,
    VERB_RULE,
    VERB_VIEW,
    VERB_SCALE,
    VERB_SET,
    VERB_UNSET,
    VERB_SAVE,
    VERB_STEP,
    VERB_GOTO,
    VERB_BACK,
    VERB_CONT,
    VERB_MORE,
    VERB_NEW,
    VERB_BYE,
} Verb;

// A command that YIELDS lets a title or a script's name be what it was before there was such a
// word. Every command that is added must do so.
enum {
    NEEDS_BOARD = 1,
    NEEDS_ARGUMENTS = 2,
    NOT_IN_FILE = 4,
    AFTER_GAME = 8, // in a list's place for the rule, it waits until the game has been played
    YIELDS = 16,
};

typedef struct {
    const char *name;
    const char *synonyms;  // parted by spaces
    const char *arguments; // as the help shows them; empty if it takes none
    Verb verb;
    unsigned traits;
} Command;

// By its whole name or a synonym, in any letter case. NULL if there is none.
const Command *command_find(Text word);

// The command that a word may be a slip for.
Nearest command_nearest(Text word);

// Checks that the command has the board and the arguments that it needs.
bool command_check(const Command *command, Text arguments, bool has_board, const Place *where);

// How PUT is to add a pattern.
typedef struct {
    Point corner;   // of the bounding box, after it has been flipped and turned
    bool flipped;   // left to right, first
    unsigned turns; // quarters clockwise
} Pose;

// Takes "row,col [TURN n] [FLIP]" from the end of PUT's arguments, and leaves the name.
bool pose_parse(Text *arguments, Range reach, const Place *where, Pose *pose);

#endif
