// The interpreter of lists, and the opening of files. A list is the answers to the game's
// questions, and means the same from a terminal, a pipe or a file, but for what InputMode states.
// Whatever fails has reported why.
#ifndef LIFE_LIST_H
#define LIFE_LIST_H

#include "rules/formats/paste.h"
#include "rules/game/edit.h"

struct Session; // of the console: it is only handed on, to the commands

// ---- Where the lines come from

// All that differs between the sources of a list. help/LISTS.HLP tells the player the same.
//
// A dialogue has prompts. What it chooses overrules the command line, and it has no titles. At the
// question for the rule, Return is Life and a command is carried out at once. After the game it may
// add cells. A wrong answer is asked for again.
//
// Without prompts, the command line overrules the list until its game is played. Titles may stand
// above the size, and the opening comments are the game's notes. Where the rule is due, YES and
// some commands are meant for after the game. A wrong answer is the end.
typedef enum {
    INPUT_TERMINAL, // a dialogue with someone who types, and may press Ctrl-C or be asked first
    INPUT_ECHO,     // a dialogue whose answers come from a pipe, and are echoed
    INPUT_PIPE,     // no prompts
    INPUT_FILE,     // no prompts, and just one game: no command that is NOT_IN_FILE, or after it
} InputMode;

// Start it with the mode and the source.
typedef struct {
    InputMode mode;
    Source *source;
    Line line;      // the last one given
    bool held;      // whether that line is to be given again
    bool cut_short; // whether a pipe ended among the cells
    uint32_t commands;
    uint64_t listed; // the bytes that HELP, SHOW and the like have printed

    // Prompts for the next line of a paste and reads it, or returns NULL if the player has ended
    // the paste. Without it the lines are simply read.
    const Line *(*ask_for_paste)(struct Session *session);
} Input;

static inline bool input_is_dialogue(const Input *input) {
    return input->mode == INPUT_TERMINAL || input->mode == INPUT_ECHO;
}

const Line *input_next(Input *input);

// ---- Interpreting

// The game for which a file is opened by PUT, COMPARE or a paste. All zeros means that the file is
// to be played itself.
typedef struct {
    const World *world;
    bool wants_board; // the file's own, and not only its counters
} Recipient;

// What every game of one run of the program starts from.
typedef struct {
    Settings settings; // of the command line
    Random *random;
    const char *home;       // the folder that "~/" stands for, or NULL
    SearchPath search_path; // for a rule file that is named by RULE or --rule
    struct Session *session;
    unsigned depth; // of list files within list files
    Recipient recipient;
} Context;

// Whether each line of pairs starts with its index in a table. A header says that it may, and the
// first line under it decides.
typedef enum { INDEX_NONE, INDEX_POSSIBLE, INDEX_PRESENT } Indexing;

// What a line has put on the board, for a dialogue to tell.
typedef struct {
    uint64_t placed; // cells
    uint64_t refused;
    bool pasted;
} Tally;

// A game, and what has been seen of its list so far. Start it with the context and the input.
typedef struct {
    const Context *context;
    Input *input;
    Game *game;  // owned
    Tally tally; // of the last line
    bool loaded; // the board came from elsewhere, so the list only adds to it
    unsigned titles;
    bool gave_directions;
    Indexing indexing;
    LifeViewerScript script; // in the comments of a pasted pattern
    bool header_first; // a header came before the size, which may then have been meant as a cell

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

// What an answer, or play, has led to. The caller decides which question comes next.
typedef enum {
    EVENT_NONE,     // the line was taken, and more of the same may follow
    EVENT_REFUSED,  // it was wrong, which has been reported
    EVENT_NEW_GAME, // empty or loaded
    EVENT_CONTINUE, // 0,0 or CONT
    EVENT_PLAY,     // play now, without asking for the rule
    EVENT_PAUSED,   // the game has stopped short of its ending
    EVENT_ENDED,
    EVENT_LEAVE,
} Event;

// Interprets a line as the answer to one question: the size, the cells, the rule, READY and
// "another game?". Lines reach these through list_answer.
typedef Event AnswerHandler(List *list, const Line *line, const Place *where);
AnswerHandler answer_size, answer_cells, answer_rule, answer_ready, answer_another;

// Interprets the line that has just been read. Of a paste it reads the rest.
Event list_answer(List *list, AnswerHandler *answer, const Line *line);

// ---- For the commands

// What the handler of a command is given. The board and the arguments that it needs are there.
typedef struct Call {
    List *list;
    struct Session *session;
    Text arguments;
    const Place *where;
    bool at_rule_prompt;
    Event event; // EVENT_NONE, unless the handler sets another
} Call;

// These start a game: one that has only the settings of the command line, or one that has been
// loaded, which fails for NULL. UNDO brings back the present one, if there is one.
bool list_new_game(List *list, const Place *where);
bool list_adopt(List *list, Game *loaded, const Place *where);

// Returns how strong a choice is that the list makes now.
Origin list_origin(const List *list);

// Gives a game its first board.
bool list_take_size(List *list, const Pair *pair, const Place *where);

// Sets the laws, as RULE does.
bool list_set_rule(List *list, Text rule, const Place *where);

// Adds the counters of a file or a shipped name, as PUT does.
bool list_put(List *list, const char *name, Pose pose, const Place *where);

// Opens a file or shipped name to be compared with the game, or returns NULL. `placed` tells
// whether its counters have a place of their own.
Game *list_open_other(const List *list, const char *name, const Place *where, bool *placed);

// Adds words in capitals, as PUT does.
bool list_put_words(List *list, Text words, Pose pose, const Place *where);

// ---- Opening a file, in any format

typedef struct {
    Game *game; // NULL after a failure
    bool left;  // whether it is a list that said BYE before its game
} Loaded;

Loaded load_named(const Context *context, const char *name, const Place *where);
Loaded load_source(const Context *context, Source *source, const Format *format);

#endif
