// One run of the program, from the command line to the exit status. The session owns its parts,
// and each part keeps its own state.
#ifndef LIFE_SESSION_H
#define LIFE_SESSION_H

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

typedef enum {
    INPUT_TERMINAL, // a dialogue with someone who types
    INPUT_ECHO,     // the same, with answers from a pipe
    INPUT_PIPE,     // no prompts, and a bad answer is the end
    INPUT_FILE,     // one game, and no answers at all
} InputMode;

// Where the answers come from.
typedef struct {
    InputMode mode;
    Source source;
    LineReader reader;
    unsigned bad_answers; // in a row
    bool cut_short;       // the pipe ended among the cells
} Input;

// It must stay where it is.
typedef struct {
    Options options;
    Messages messages;
    Input input;
    Listings listings;
    Printer printer;
    Random random;
    bool told_seed;
    Context context;
    List list;      // it has the game
    uint64_t steps; // to play before READY
    Status status;
} Session;

// Reads the command line and any file, and tells what that leads to.
Event session_open(Session *session, int argc, char *const argv[]);

// Returns the exit status.
Status session_close(Session *session);

// Prompts, if this is a dialogue, and reads the next line.
const Line *input_ask(Input *input, Messages *messages, const char *prompt);

// Starts a new game and its printout: `loaded`, or for NULL an empty one.
Event session_new_game(Session *session, Game *loaded, const Place *where);

// The event that follows play. `ok` is false if printing or saving failed.
Event session_after_play(Session *session, Outcome outcome, bool ok);

// The first time that chance has played a part, tells how to repeat it.
void session_tell_seed(Session *session);

// Tells a player at a terminal of an edge that came with the game.
void session_tell_edge(const Session *session);

#endif
