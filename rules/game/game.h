// A game as a whole: a world, how it came to be, and how far it has been played.
// Whatever can fail reports at `where` and leaves the game as it was.
#ifndef LIFE_GAME_H
#define LIFE_GAME_H

#include "rules/base/notes.h"
#include "rules/engine/run.h"
#include "rules/formats/rule_string.h"
#include "rules/game/journal.h"

#define GENERATION_LIMIT ((uint64_t)INT64_MAX)

// What the player has settled in advance, over whatever a file says. All zeros settles nothing.
typedef struct {
    Size size;
    Edge edge;
    Law *law;
    Frame frame; // the suffix of that law's rule
} Overrides;

// The player's size, or else that of the rule's suffix, or else `otherwise`.
static inline Size overridden_size(const Overrides *overrides, Size otherwise) {
    const Size size = overrides->size.rows ? overrides->size : overrides->frame.size;
    return size.rows ? size : otherwise;
}

typedef struct Game {
    World world; // the board has no rows until a size is given
    uint64_t generation;
    bool played; // at all
    bool shown;  // whether this generation, as it now is, has been printed

    Edge chosen_edge;  // by the player or a file, if at all
    Edge default_edge; // for want of that
    bool laws_chosen;
    Size rule_size; // what a rule's suffix asked for, until a typed size is held against it
    bool loose;     // it is a pattern with no board of its own
    Notes notes;

    Journal journal;
    struct Game *replaced; // the game that this one was loaded over
    Run *run;              // NULL until it is played, and again after any change
    uint64_t run_began;
} Game;

// A game with no board yet, under Life's laws unless the overrides say otherwise. NULL on failure.
Game *game_new(const Overrides *overrides, const Place *where);
void game_free(Game *game);

static inline bool game_has_board(const Game *game) {
    return game->world.board.size.rows > 0;
}

// Gives an empty board to a game that has none.
bool game_set_size(Game *game, Size size, const Place *where);

bool game_set_edge(Game *game, Edge edge, const Place *where);
void game_set_default_edge(Game *game, Edge edge);

// The counters of a two-state board become the live symbol; any other keeps its state numbers.
// The frame, if any, gives the default edge.
bool game_set_law(Game *game, Law *law, Frame frame, const Place *where);

// What each state of `from` becomes under `to`, or STATE_ANY if it has no place there.
void renumber_states(const Law *from, const Law *to, State renumbered[STATE_LIMIT]);
bool refuse_state(const Law *from, const Law *to, State state, const Place *where);

// To be called after any change: the search for a repeat starts afresh.
void game_restart(Game *game);

// Leaves nothing to undo. Playing does this too.
void game_forget_changes(Game *game);

// ---- Playing

typedef struct {
    RunKind kind;
    uint64_t stop; // the generation where play ends at the latest
    Tuning tuning;
    Listener *listener;
} Plan;

// Plays a little towards generation `goal`, which must not be past the plan's stop. After an
// ending, game_restart lets it play on.
Outcome game_play(Game *game, const Plan *plan, uint64_t goal);

// The least period, or 0 while none is known.
uint64_t game_period(const Game *game);

typedef struct {
    uint64_t population;
    uint64_t births; // in the last step
    uint64_t deaths;
} Census;

Census game_census(Game *game);

#endif
