// Changing the board, and taking changes back.
#ifndef LIFE_EDIT_H
#define LIFE_EDIT_H

#include "rules/formats/coords.h"
#include "rules/game/game.h"

typedef enum {
    CHANGE_NONE,
    CHANGE_CELLS,
    CHANGE_ERASE,
    CHANGE_PUT,
    CHANGE_RANDOM,
    CHANGE_RANDOM_AND_EDGE, // a RANDOM that chose the edge too
    CHANGE_OLD,
} Change;

// Starts a change. Only edit_cell needs its caller to do so.
bool edit_begin(Game *game, Change change, const Place *where);

// Puts a counter, or the symbol that the pair names, on its square or range.
bool edit_cell(Game *game, const Pair *pair, const Place *where);

// Empties the squares that the pairs name. If one of them is wrong, it empties none.
bool edit_erase(Game *game, Text pairs, const Place *where);

// Gives each square a counter with this chance, and asks for the edge `dead`.
bool edit_scatter(Game *game, Chance chance, Random *random, const Place *where);

// Adds the counters of another world, whose board it may replace with a turned one.
bool edit_put(Game *game, World *pattern, Pose pose, const Place *where);

// Puts `loaded` in the place of `*game`. Only the last such change is kept.
void edit_replace(Game **game, Game *loaded);

// What edit_undo would take back.
Change edit_last_change(const Game *game);

// Takes back the last change, with the settings that came with it. Those chosen since stay.
bool edit_undo(Game **game, const Place *where);

#endif
