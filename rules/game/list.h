// What the lines of a list do to a game. The dialogue and the reader of list files both come here,
// and each decides for itself which line is due. A function that returns false has reported why.
#ifndef LIFE_LIST_H
#define LIFE_LIST_H

#include "rules/formats/format.h"
#include "rules/formats/line.h"
#include "rules/game/game.h"

// Prints what HELP, CATALOG, SHOW, LIST, WHY or CENSUS asks for.
typedef bool Lister(void *state, Verb verb, Text arguments, const Game *game, const Place *where);

// What every game of one run of the program starts from.
typedef struct {
    Settings settings; // of the command line
    Random *random;
    const char *home;       // the folder that "~/" stands for, or NULL
    SearchPath search_path; // for a rule file that is named by RULE or --rule
    Lister *lister;
    void *lister_state;
    unsigned depth; // of list files within list files
    Law *host;      // for PUT, which wants only the counters of a file: the laws they are for
    Size host_size; // for a paste: a picture of just this size keeps its margins
} Context;

// Whether each line of pairs starts with its index in a table. A header says that it may, and the
// first line under it decides.
typedef enum { INDEX_NONE, INDEX_POSSIBLE, INDEX_PRESENT } Indexing;

// A game, and what has been seen of its list so far. Start it with the context and `dialogue`.
typedef struct {
    const Context *context;
    bool dialogue; // whether the lines answer prompts
    Game *game;    // owned
    bool loaded;   // the board came from elsewhere, so the list only adds to it
    unsigned titles;
    bool gave_directions;
    Indexing indexing;
    ViewerScript script; // in the comments of a pasted pattern
    bool header_first;   // a header came before the size, which may then have been meant as a cell

    // The cells that have named a counter again, since the last that added one; and all the others.
    uint64_t repeated;
    uint64_t unrepeated;

    // Under --size a list has no size line, and one left in would be taken for a cell.
    bool sized_by_option; // until its cells end
    uint64_t cells;
    Size first;    // the first cell
    Size farthest; // the greatest row and column of the others
    Place first_place;
} List;

// These start a game: one that has only the settings of the command line, or one that has been
// loaded. UNDO brings back the present one, if there is one.
bool list_new_game(List *list, const Place *where);
void list_adopt(List *list, Game *loaded);

bool list_take_comment(List *list, const Line *line, const Place *where);

// The line as words if it is a command that yields, and is also a title or the name of a script.
Line list_yield(const List *list, const Line *line, bool rule_is_due);

// Whether the line starts a paste, which yields in the same way.
bool list_is_paste(const List *list, const Line *line, bool rule_is_due);

// YES, NO or other words where pairs are due: a header, a title, or the answer about directions.
bool list_take_words(List *list, const Line *line, const Place *where);

// What came of a line's pairs.
typedef struct {
    uint64_t placed;
    uint64_t refused;
    bool ended; // by 0,0
} Tally;

// The size, cells and 0,0: any of them, on one line. A line that is unclear is not acted on. A
// cell that is wrong is left out, and the first such is reported.
bool list_take_pairs(List *list, const Line *line, const Place *where, Tally *tally);

// To be called when the cells have ended. It may warn that the first of them looks like a size.
void list_end_cells(List *list, bool may_warn);

// Reports that the input has ended where the size was due, and returns false.
bool list_refuse_end(const Place *last_line);

// The line after 0,0 that gives the rule, or says NO.
bool list_take_rule(List *list, const Line *line, const Place *where);

// Whether a command that comes where the rule is due is meant for after the game. A list cannot
// press Return at that prompt, and has no such prompt once the laws are set.
bool list_defers(const List *list, const Command *command);

// A bare RULE is a question in a dialogue, and elsewhere a mistake. Either way it is told the
// present laws, and what it takes.
bool list_name_laws(const List *list, const Place *where, Phrase *laws);

#define RULE_USAGE "RULE takes a string such as B36/S23, a shipped name or a file's path"

// A listing, or RANDOM, ERASE, UNDO, SIZE, EDGE or RULE, whose arguments have been checked.
bool list_run(List *list, Verb verb, Text arguments, const Place *where);

#endif
