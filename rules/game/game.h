// A game as a whole: a world, the settings that it follows from, and how far it has been played.
// Whatever can fail reports at `where` and leaves the game as it was.
#ifndef LIFE_GAME_H
#define LIFE_GAME_H

#include "rules/formats/format.h"
#include "rules/game/timeline.h"

#define GENERATION_LIMIT ((uint64_t)INT64_MAX)

// What UNDO takes back.
typedef enum {
    CHANGE_NONE,
    CHANGE_CELLS,
    CHANGE_ERASE,
    CHANGE_PUT,
    CHANGE_PASTE,
    CHANGE_RANDOM,
    CHANGE_RANDOM_AND_EDGE, // a RANDOM that chose the edge too
    CHANGE_OLD,
    CHANGE_NEW,
    CHANGE_SIZE,
} Change;

// Whether the animation of --output is of this game. That is put off while it would replace the
// animation of a game that UNDO can bring back.
typedef enum { FILMING_NONE, FILMING_PUT_OFF, FILMING_BEGUN } Filming;

typedef struct Game {
    World world; // it has no board until a size is given
    Settings settings;
    Buffer notes;

    // For UNDO.
    struct Game *replaced; // the game that this one has taken the place of
    Change replace_change; // by which it did: CHANGE_OLD, CHANGE_NEW or CHANGE_SIZE
    Settings chosen_since; // what has been chosen since then. It holds its law.
    Journal *journal;
    bool journal_complete; // whether it has all that was done to the board in this generation

    bool typed;     // whether it has typed counters that are neither saved nor played
    bool changed;   // since it was loaded, or written for --output
    bool played;    // at all
    bool forgetful; // whether nobody can ask for an earlier generation, so that none is kept

    Filming filming;

    Timeline timeline;
    uint64_t generation;
    Epoch epoch;       // of generation 0
    uint64_t unshown;  // the generations before this one, as they now are, need no printing
    EndingKind passed; // one of the plane alone, that play has passed since the last change
    Run *run;          // NULL until it is played, and again after any change
} Game;

// These two return NULL on failure. A game takes the notes of its pattern.
Game *game_new(Settings settings, const Place *where);
Game *game_from_pattern(Pattern *pattern, Settings settings, Random *random, const Place *where);
void game_free(Game *game);

// Replaces the game's settings, and makes its world follow them. Nothing else changes its laws or
// edge. A size from a list, the command line or the player makes the first board.
bool game_configure(Game *game, Settings settings, const Place *where);

// Whether game_configure would succeed, if there is the memory.
bool game_can_configure(const Game *game, Settings settings);

// Adds a choice to the game's settings. A board keeps its size.
bool game_choose(Game *game, Settings chosen, const Place *where);

// Sets `chosen_since`, and holds its law.
void game_set_chosen(Game *game, Settings chosen);

// Finds what each state of a world becomes under other laws; STATE_ANY if it has no place there.
// The counters of a two-state board become the live symbol, and any other board keeps its state
// numbers. It is an error if the board holds a state with no place, unless that is its only one,
// which then becomes the live symbol.
bool renumber_states(const World *from, const Law *to, const Place *where,
                     State numbers[STATE_LIMIT]);

// To be called after any change: the search for a repeat starts afresh.
void game_restart(Game *game);

// The present generation is to be printed, even if it has been before.
void game_show_again(Game *game);

// Leaves nothing to undo. Playing does this too.
void game_forget_changes(Game *game);

// ---- Its place in time

// It borrows the game's world.
Moment game_moment(const Game *game);

// Tells the timeline of what has been done to this generation.
void game_note_changes(Game *game);

// To be called when the board may have become that of another generation.
void game_move(Game *game, uint64_t generation);

// ---- Playing. That drops any later generations from the timeline.

// Plays a little towards generation `goal`, as run_to does. That must not be past the plan's stop.
// After an ending, game_restart lets it play on.
Outcome game_play(Game *game, const Plan *plan, uint64_t goal, const Place *where);

// The ending that the game has come to, when game_play is DONE. It may be ENDING_NONE.
Ending game_ending(const Game *game, const Plan *plan);

// After OUTCOME_BUSY, brings the board up to where play has got.
bool game_halt(Game *game);

#endif
