// One run of the program, from the command line to the exit status. The session owns its parts,
// and each part keeps its own state.
#ifndef LIFE_SESSION_H
#define LIFE_SESSION_H

#include "help/console/input.h"
#include "help/console/listings.h"
#include "help/console/play.h"

// What an answer, or play, has led to. Only life.c knows which question comes of it.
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

// It must stay where it is.
typedef struct {
    Options options;
    Viewport first_viewport; // of the command line, for each new game
    Messages messages;
    Input input;
    Listings listings;
    Printer printer;
    Random random;
    bool told_seed;
    Context context;
    List list; // it has the game
    Goal goal; // of the next play
    Status status;
} Session;

// Reads the command line and any file, and tells what that leads to.
Event session_open(Session *session, int argc, char *const argv[]);

// Returns the exit status.
Status session_close(Session *session);

// Starts a new game and its printout: `loaded`, or for NULL an empty one.
Event session_new_game(Session *session, Game *loaded, const Place *where);

// Starts the printout of a game that the list has just taken up.
Event session_new_printout(Session *session);

// The event that follows play. `ok` is false if printing or saving failed.
Event session_after_play(Session *session, Outcome outcome, bool ok);

// The latest game whose typed counters would be lost by leaving, or NULL. It may be one that only
// UNDO leads back to.
Game *session_find_unsaved(const Session *session);

// Writes --output, if the game has changed since it was last played.
void session_save_output(Session *session);

// The first time that chance has played a part, tells how to repeat it.
void session_tell_seed(Session *session);

// Tells a player at a terminal of an edge that came with the game.
void session_tell_edge(const Session *session);

#endif
