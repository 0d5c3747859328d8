// Saves a game's board, in any format that can hold it.
#ifndef LIFE_SAVE_H
#define LIFE_SAVE_H

#include "rules/formats/format.h"
#include "rules/game/game.h"

// The format that a name such as "rle" stands for.
bool save_format_named(Text name, const Place *where, Format *format);

// Unless `format` is set already, the one that the path's extension stands for; RLE for "-".
bool save_format_for(const char *path, const Place *where, Format *format);

// Whether the format can hold the game's states and laws.
bool save_check(const Game *game, Format format, const Place *where);

bool save_game(const Game *game, const char *path, Format format, const Place *where);

#endif
