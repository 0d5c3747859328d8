// What is done with a game once an input has loaded. Whatever is found amiss aborts.
#ifndef LIFE_TRIAL_H
#define LIFE_TRIAL_H

#include "rules/formats/format.h"
#include "rules/game/game.h"

// Returns a place where the program's messages are heard, and checked to be plain text.
Place trial_place(void);

// Reads `text` as `format`, whatever it looks like. NULL if it is refused.
Game *trial_load(Text text, const Format *format, Settings settings);

// Plays a few generations, saves the game in each format, and opens what it saved. It frees the
// game, which may be NULL.
void trial_run(Game *game);

void trial_require(bool holds, const char *promise);

#endif
