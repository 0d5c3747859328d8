// Saving a game in any format that can hold it, so that it opens again as the same game.
#ifndef LIFE_SAVE_H
#define LIFE_SAVE_H

#include "rules/game/game.h"

typedef struct {
    const char *path;
    const Format *format;
    const char *rule_folders; // the listed search path that it would be opened with, or NULL
} Destination;

// Checks that the file would open with the game's states and laws.
bool save_check(const Game *game, Destination to, const Place *where);

// Writes the game, in a format that is no picture. A file that would be too long to open again is
// refused, and nothing is written.
bool save_game(const Game *game, Destination to, const Place *where);

#endif
