// The changes that put another game in the place of this one, and taking back any change.
#ifndef LIFE_UNDO_H
#define LIFE_UNDO_H

#include "rules/game/edit.h"

// Puts another game in the place of `*game`, by CHANGE_OLD or CHANGE_NEW.
void edit_replace(Game **game, Game *other, Change change);

// Whether undoing could still bring back another game.
bool edit_may_restore_other(const Game *game);

// Gives the game a board of another size, with its counters in the middle.
bool edit_resize(Game **game, Size size, Origin origin, const Place *where);

// What edit_undo would take back.
Change edit_last_change(const Game *game);

// Takes back the last change, with the settings that came with it. Those chosen since stay.
bool edit_undo(Game **game, const Place *where);

#endif
