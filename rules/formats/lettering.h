// Words as counters, for PUT "words".
#ifndef LIFE_LETTERING_H
#define LIFE_LETTERING_H

#include "rules/board/board.h"

// Sets words in capitals on a new board of two states, or reports why not and returns NULL.
Board *lettering_draw(Text words, const Place *where);

#endif
