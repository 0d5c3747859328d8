// One run of the program, or the reading of one list: the game, where the answers come from, and
// how far the conversation has got.
#ifndef LIFE_SESSION_H
#define LIFE_SESSION_H

#include <stdio.h>

#include "help/console/options.h"
#include "help/console/voice.h"

enum { PRINTOUT_LIMIT_MIB = 256, PRINTOUT_LIMIT = PRINTOUT_LIMIT_MIB << 20 };

// The first five are questions.
typedef enum {
    STAGE_SIZE,
    STAGE_CELLS,
    STAGE_RULE,
    STAGE_READY, // play has been broken off
    STAGE_OVER,  // "another game?"
    STAGE_PLAY,
    STAGE_DONE,
} Stage;

typedef enum {
    MANNER_TERMINAL, // a dialogue with someone who types
    MANNER_ECHO,     // the same, with answers from a pipe
    MANNER_PIPE,     // no prompts, and a bad answer is the end
    MANNER_FILE,     // the same, for one game, and without SAVE
} Manner;

// What has been seen of the present game's list.
typedef struct {
    bool loaded; // the board came from elsewhere, so the list only adds to it
    unsigned titles;
    bool asked_directions;
    uint64_t pairs;
    Size first;    // the first pair of cells, in case it was meant as a size
    Size farthest; // the greatest row and column of the others
    Place first_place;
    bool cut_short; // by the end of the input
} ListSoFar;

typedef struct {
    const Options *options;
    Voice *voice;
    Place nowhere; // for errors that belong to no line
    Overrides overrides;
    Random *random;
    Source *input;
    Manner manner;
    unsigned depth; // of lists within lists

    Game *game;
    Stage stage;
    Status status;
    ListSoFar list;
    bool introduced; // whether the present question has had its introduction
    uint64_t steps;  // to play before READY, if `stepping`
    bool stepping;
    uint32_t commands;
    unsigned bad_answers; // in a row

    bool told_seed;
    bool warned_of_width;
    bool has_csv_header;
    uint64_t printed; // bytes of this game that count towards the limit
    uint64_t listed;  // bytes of help, catalogs and boards
} Session;

static inline bool session_is_dialogue(const Session *session) {
    return session->manner <= MANNER_ECHO;
}

// Starts a game afresh, from the overrides.
bool session_new_game(Session *session, const Place *where);

// Goes on among the cells of a game that has just been loaded.
void session_begin_cells(Session *session);

// Ends the session with STATUS_BAD_INPUT.
void session_fail(Session *session);

// Reads the next line, echoing it if need be. False at the end of the input.
bool session_read(Session *session, Text *line);

// The first time that chance has played a part, tells how to repeat it.
void session_tell_seed(Session *session);

// Where help, the catalog and SHOW go: the standard output, unless that is spoken for.
FILE *session_listing(const Session *session);

// Counts what is about to be listed, so that endless commands fill no disk.
bool session_may_list(Session *session, uint64_t bytes);

// Whether all has been written to the standard output; if not, reports why.
bool session_check_output(Session *session, bool flush);

#endif
