// Changing the board, and taking changes back.
#ifndef LIFE_EDIT_H
#define LIFE_EDIT_H

#include "rules/base/random.h"
#include "rules/formats/pairs.h"
#include "rules/game/game.h"

// What is edited between two of these is one change, for edit_undo.
void edit_begin(Game *game);

// The square that a typed pair names, if it is on the board.
bool edit_find_square(const Game *game, const Pair *pair, const Place *where, Square *square);

// Puts a counter, or the symbol that the pair names, on its square.
bool edit_place(Game *game, const Pair *pair, const Place *where);
bool edit_erase(Game *game, Square square, const Place *where);

// Gives each square a counter with this chance, as one change. The default edge `stop` becomes
// `dead`.
bool edit_scatter(Game *game, Chance chance, Random *random, const Place *where);

typedef struct {
    Square corner;  // of the bounding box, after it has been flipped and turned
    bool flipped;   // left to right, first
    unsigned turns; // quarters clockwise
} Pose;

// Adds the counters of another world.
bool edit_put(Game *game, const World *pattern, Pose pose, const Place *where);

// Puts `loaded` in the place of `*game`, as one change. Only the last such change is kept.
void edit_replace(Game **game, Game *loaded);

bool edit_undo(Game **game, const Place *where);

#endif
