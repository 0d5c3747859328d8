// The commands as they are written, at a prompt or in a list. Each has a page in help/commands/.
#ifndef LIFE_VERBS_H
#define LIFE_VERBS_H

#include "rules/formats/pairs.h"

typedef enum {
    VERB_HELP,
    VERB_CATALOG,
    VERB_OLD,
    VERB_SHOW,
    VERB_PUT,
    VERB_RANDOM,
    VERB_ERASE,
    VERB_UNDO,
    VERB_EDGE,
    VERB_RULE,
    VERB_SAVE,
    VERB_STEP,
    VERB_CONT,
    VERB_NEW,
    VERB_BYE,
} Verb;

enum { NEEDS_BOARD = 1, NEEDS_ARGUMENTS = 2, NOT_IN_FILE = 4, LEAVES_GAME = 8 };

typedef struct {
    Verb verb;
    const char *name;
    const char *synonyms;  // parted by spaces
    const char *arguments; // as the help shows them; empty if it takes none
    unsigned traits;
} Command;

// By its whole name or a synonym, in any letter case. NULL if there is none.
const Command *command_find(Text word);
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
bool pose_parse(Text *arguments, Size board, const Place *where, Pose *pose);

#endif
