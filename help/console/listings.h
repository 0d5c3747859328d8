// What is printed when the player asks: the built-in manual, what is shipped, the board, a census,
// the reason for a square's fate, and the options.
#ifndef LIFE_LISTINGS_H
#define LIFE_LISTINGS_H

#include <stdio.h>

#include "help/console/options.h"
#include "rules/game/list.h"

// They are counted, so that endless commands fill no disk.
typedef struct {
    FILE *out; // the standard output, unless that is spoken for
    const Options *options;
    uint64_t bytes;
} Listings;

// Its state is a Listings.
Lister listings_print;

#endif
