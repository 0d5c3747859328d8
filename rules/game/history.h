// What a game consists of, and how it came to be so: the stack of changes that serves UNDO, BACK
// and GOTO. history.c explains it.
#ifndef LIFE_HISTORY_H
#define LIFE_HISTORY_H

#include "rules/board/journal.h"
#include "rules/engine/run.h"
#include "rules/formats/pattern.h"
#include "rules/game/settings.h"

typedef struct Game Game;

typedef enum {
    CHANGE_NONE,
    // These change some squares.
    CHANGE_CELLS,
    CHANGE_DRAW,
    CHANGE_ERASE,
    CHANGE_PUT,
    CHANGE_PASTE,
    CHANGE_RANDOM,
    CHANGE_RANDOM_AND_EDGE, // a RANDOM that chose the edge too, so that it counts with no square
    // These keep a whole world.
    CHANGE_SIZE,
    CHANGE_KEEP,
    CHANGE_CLEAR,
    CHANGE_MOVE,
    CHANGE_TURN,
    CHANGE_FLIP,
    // And these a whole game.
    CHANGE_OLD,
    CHANGE_NEW,
    CHANGE_SEARCH,
    CHANGE_ANOTHER, // random board, in the viewer. It alone can be undone after play.
    CHANGE_PLAYED,  // a moment that play has started from or passed. It is not for UNDO.
} ChangeKind;

typedef struct {
    ChangeKind kind;
    uint32_t repeats; // more changes of this kind, whose marks follow one entry apart
    union {
        size_t mark; // the journal's length before the squares changed
        Game *kept;
    };
} Change;

typedef ARRAY_OF(Change) ChangeList;

// It outlasts OLD and NEW. All zeros is an empty one.
typedef struct {
    ChangeList stack;
    Change open;    // the change of squares that was begun last
    bool pushed;    // whether that is on the stack yet
    uint64_t games; // that OLD and NEW have brought
} GameHistory;

// The moments that one game can be played again from. All zeros has none.
typedef struct {
    size_t edit_count;      // at the bottom of the stack
    ChangeList checkpoints; // in order
    uint64_t work;          // since a board was last kept
    uint64_t last_bytes;    // that it took
} Timeline;

struct Game {
    // A kept moment has only these. If it has no board, its journal has the squares to paint.
    World world; // it has no board until a size is given
    Settings settings;
    uint64_t generation;
    size_t edits; // how many of the timeline's are in force

    // These go with the board, when SIZE puts it aside.
    Journal *journal;
    bool journal_complete; // whether it has all that was done to the board in this generation
    Settings chosen_since; // the choices since the last SIZE, OLD or NEW. It holds its law.

    Buffer notes;
    Epoch epoch;       // of generation 0
    uint64_t serial;   // tells it from the games that it has replaced, whose numbers are lower
    uint64_t revision; // grows with each change, from 0 as OLD or NEW brought it
    bool typed;        // whether it has typed counters that are neither saved nor played
    bool played;       // at all
    bool forgetful;    // whether nobody can ask for an earlier generation, so that none is kept
    uint64_t unshown;  // the generations before this one, as they now are, need no printing
    Ending passed;     // one that play has gone past since the last change
    Run *run;          // NULL until it is played, and again after any change
    Game *earlier;     // that CHANGE_ANOTHER has put aside, with all its past
    Timeline timeline;
    GameHistory history;
};

// Frees a game with all its past.
void game_free(Game *game);

// Drops the game's run, so that the search for an ending starts afresh. Call it after any change.
void game_restart(Game *game);

// Has the present generation printed, even if it has been before.
static inline void game_show_again(Game *game) {
    game->unshown = game->generation;
}

// ---- Changing and undoing. A bool is false when memory runs out, which is not reported.

// Opens a change of squares. One in which no square changes leaves nothing to undo.
bool history_begin(Game *game, ChangeKind kind);

// Paints a patch as a part of the open change. If that fails, the change is cancelled.
bool history_paint(Game *game, Point start, uint64_t squares, State state);

// Takes back all of the open change so far. It stays open.
void history_cancel(Game *game);

// Gives a game the board of `other` (as for SIZE), or all of it, and keeps what it had. `other`
// must have no history, and is used up even on failure.
bool history_replace(Game *game, Game *other, ChangeKind kind);

// Returns the kind of change that history_undo would take back.
ChangeKind history_last(const Game *game);

// Takes back the last change; there must be one. If that kept a whole world, it returns the one
// that has been taken away, to be freed or given to history_replace again. Otherwise NULL.
Game *history_undo(Game *game);

// Leaves nothing to undo. Going to another generation does this too.
void history_forget(Game *game);

// Returns the game that is so many OLDs and NEWs back, or NULL if UNDO cannot go so far.
Game *history_game(Game *game, unsigned back);

// ---- The timeline. Nothing here reports: if memory runs out, the past is forgotten.

// Keeps what has been done to this generation, before play or a seek starts. If that is anything,
// it drops the later generations.
void timeline_note(Game *game);

// Whether a later generation has been edited, so that playing would lose something.
static inline bool timeline_has_future(const Game *game) {
    return game->edits < game->timeline.edit_count;
}

// Drops the later generations, as playing does.
void timeline_drop_future(Game *game);

// Tells the timeline which generation the board has now.
void timeline_move(Game *game, uint64_t generation);

// Counts work that would have to be done again, and returns whether it is worth a checkpoint now.
bool timeline_is_due(Game *game, uint64_t work);

// Keeps a copy of a moment. The checkpoints may take a part of the `memory` that the game has.
void timeline_add_checkpoint(Game *game, const Game *moment, uint64_t memory);

// Returns the latest kept moment up to a generation that has its board, or NULL.
const Game *timeline_find(const Game *game, uint64_t generation);

// Starts a run for GOTO or BACK, whose only goal is the plan's stop. When it is DONE the game is
// there, or with ENDING_LIMIT as near as the board allows; until then the game is as it was. It
// must not be changed or played until the run has been freed.
Run *seek_start(Game *game, const Plan *plan, const Place *where);

#endif
