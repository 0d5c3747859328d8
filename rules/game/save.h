// Saves a game's board, in any format that can hold it.
#ifndef LIFE_SAVE_H
#define LIFE_SAVE_H

#include "rules/formats/format.h"
#include "rules/game/game.h"

typedef struct {
    const char *path;
    const Format *format;
    const char *rule_folders; // the listed search path that it would be opened with, or NULL
} Destination;

// Checks that the file would open with the game's states and laws.
bool save_check(const Game *game, Destination to, const Place *where);

// Writes the game. A file that would be too long to open again is refused, and nothing is written.
bool save_game(const Game *game, Destination to, const Place *where);

#endif
