// One run of the program, from the command line to the exit status. The session owns its parts,
// and each part keeps its own state.
#ifndef LIFE_SESSION_H
#define LIFE_SESSION_H

#include "help/console/batch.h"
#include "help/console/editor.h"
#include "help/console/play.h"

// It must stay where it is.
typedef struct Session {
    Options options;
    Viewport first_viewport; // of the command line, for each new game
    Messages messages;
    Source source; // the standard input
    Batch batch;   // of the files on the command line
    Input input;
    Keyboard keyboard;
    Editor editor;

    // While a game from a file or a pipe is at READY, by a key of the viewer.
    Source terminal;
    Input aside;         // the game's own input; or all zeros
    uint64_t aside_game; // its serial

    unsigned bad_answers; // in a row
    FILE *listings; // for HELP, SHOW and the like: the standard output, unless that is spoken for
    Printer printer;
    Random random;
    bool told_seed;
    Phrase seed_needs; // the other options that repeat a random board, if any
    Context context;
    List list;       // it has the game
    Goal goal;       // of the next play
    bool broken_off; // whether Ctrl-C has ended a search, with no prompt to go back to
    Status status;
} Session;

// Reads the command line and any file, and tells what that leads to.
Event session_open(Session *session, int argc, char *argv[]);

// Writes --output, frees everything, and returns the exit status.
Status session_close(Session *session);

// Returns the event that follows play. `ok` is false if printing or saving failed.
Event session_after_play(Session *session, EndingKind ending, bool ok);

// Prints the facts of the game in place of playing it, and returns the event that follows.
Event session_identify(Session *session);

// Returns the latest game whose typed counters would be lost by leaving, or NULL. It may be one
// that only UNDO leads back to.
Game *session_find_unsaved(const Session *session);

// Writes --output, if the game has changed since it was last played.
void session_save_output(Session *session);

// Tells how to repeat a random board, the first time that there is one.
void session_tell_seed(Session *session);

// Replaces the game with a new random board like it, which has a seed of its own.
bool session_another_board(Session *session);

// Goes back to the game's own seed, once such a board has been undone.
void session_recall_seed(Session *session);

// Starts a dialogue at the terminal, unless there is one. Ending it goes back to the input that
// there was, unless the player has gone on to another game.
void session_start_dialogue(Session *session);
void session_end_dialogue(Session *session);

// Tells a player at a terminal of an edge that came with the game.
void session_tell_edge(const Session *session);

#endif
