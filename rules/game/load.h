// Makes a game from a script or a pattern file. NULL means a failure, which has been reported.
#ifndef LIFE_LOAD_H
#define LIFE_LOAD_H

#include "rules/formats/format.h"
#include "rules/game/game.h"
#include "rules/script/parser.h"

// Any format but a list, which is a dialogue and the console's to read.
Game *load_game(Source *source, Format format, const Overrides *overrides, Random *random);

// A script's whole world. The game takes the script's notes.
Game *load_world(Script *script, const Overrides *overrides, Random *random, const Place *where);

#endif
