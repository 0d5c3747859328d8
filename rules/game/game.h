// A game as a whole: making one, keeping its world in step with its settings, and playing it.
// history.h has its parts. Whatever can fail reports at `where` and leaves the game as it was.
#ifndef LIFE_GAME_H
#define LIFE_GAME_H

#include "rules/formats/format.h"
#include "rules/game/history.h"

#define GENERATION_LIMIT ((uint64_t)INT64_MAX)

// ---- Settings

// Merges two sets of settings. Each value is the one with the stronger origin, or the later of two
// that are as strong. A size that a rule's suffix asks for in vain gets a warning. One with an
// endless side takes the other's.
Settings settings_resolve(Settings earlier, Settings later, const Place *where);

// Gives the edge that is played under this law, on a board of this size. Laws that fill an empty
// board get `dead` in place of the default. It is an error to ask for `stop` with them, or for an
// open edge unless they have a meaning on the plane.
bool settings_topology(Settings settings, const Law *law, Size size, const Place *where,
                       Topology *topology);

// ---- Games

// Each makes a game, or returns NULL. A game takes the notes of its pattern.
Game *game_new(Settings settings, const Place *where);
Game *game_from_pattern(Pattern *pattern, Settings settings, Random *random, const Place *where);

// Makes a game with another's settings on a board like its own, which is used up even on failure.
Game *game_like(const Game *game, Board *board, const Place *where);

// Replaces the game's settings, and makes its world follow them. Nothing else changes its laws or
// edge. A size from a list, the command line or the player makes the first board.
bool game_configure(Game *game, Settings settings, const Place *where);

// Whether game_configure would succeed, if there is the memory.
bool game_can_configure(const Game *game, Settings settings);

// Has a game that is yet to be played use the law of another, if both are the same rule string.
// That spares compiling it again.
void game_share_law(Game *game, const Game *other);

// Adds a choice to the game's settings. A board keeps its size.
bool game_choose(Game *game, Settings chosen, const Place *where);

// Makes the edge `stop` endless, as MORE does.
bool game_lift_limit(Game *game, Origin origin, const Place *where);

// Adds to the choices that stay when UNDO brings back an earlier world.
void game_note_chosen(Game *game, Settings chosen);

// Finds what each state of a world becomes under other laws; STATE_ANY if it has no place there.
// The counters of a two-state board become the live symbol, and any other board keeps its state
// numbers. It is an error if the board holds a state with no place, unless that is its only one,
// which then becomes the live symbol.
bool renumber_states(const World *from, const Law *to, const Place *where,
                     State numbers[STATE_LIMIT]);

// ---- Playing. That drops any later generations from the timeline.

// Plays a little towards generation `goal`, as run_to does. That must not be past the plan's stop.
// If the plan wants figures only, the run may get there and leave the game behind. After an ending,
// game_restart lets it play on.
Outcome game_play(Game *game, const Plan *plan, uint64_t goal, const Place *where);

// Returns the ending that the game has come to, when game_play is DONE. It may be ENDING_NONE.
Ending game_ending(const Game *game, const Plan *plan);

// Brings the board up to where play has got, after OUTCOME_BUSY or for figures only.
bool game_halt(Game *game);

#endif
