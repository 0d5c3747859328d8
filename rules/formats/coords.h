// The lines of a coordinate list, which are also the answers at the prompts. Each is parsed to a
// Line, whatever a spreadsheet has wrapped it in, and both the dialogue and the reader of list
// files act on that.
#ifndef LIFE_COORDS_H
#define LIFE_COORDS_H

#include "rules/base/source.h"
#include "rules/formats/pairs.h"

// ---- The commands. Each has a page in help/commands/, but HELP LIST is the topic LISTS.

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

// ---- Lines

typedef enum {
    LINE_END, // of the input; the source tells whether that was a failure
    LINE_BLANK,
    LINE_COMMENT,
    LINE_PAIRS, // it starts with a number
    LINE_COMMAND,
    LINE_YES,
    LINE_NO,
    LINE_BREAK, // Ctrl-C, in place of an answer at a terminal
    LINE_WORDS, // anything else: a title, a header, a rule, or a mistake
} LineKind;

// It points into the source, and is good until the next line is read.
typedef struct {
    LineKind kind;
    Text text;  // as it was written
    Text words; // without blanks, empty cells, or the double quotes of a cell
    const Command *command;
    Text arguments;
} Line;

// Start it with the source alone.
typedef struct {
    Source *source;
    Line line; // the last one given
    bool held; // set this to be given that line again
    uint32_t commands;
} LineReader;

Line line_parse(Text text);
const Line *line_next(LineReader *reader);

// The same line, but if it is a command that yields, as mere words.
Line line_as_words(const Line *line);

// The command that the line's first word may be a slip for.
Nearest line_nearest_command(const Line *line);

// Reports that the line is not what was `expected`, and returns false.
bool line_refuse(const Line *line, const char *expected, const Place *where);

#endif
