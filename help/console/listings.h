// What HELP, CATALOG, SHOW and CENSUS print: the built-in manual, what is shipped, and the board.
#ifndef LIFE_LISTINGS_H
#define LIFE_LISTINGS_H

#include <stdio.h>

#include "rules/game/list.h"
#include "rules/views/view.h"

// They are counted, so that endless commands fill no disk.
typedef struct {
    FILE *out;        // the standard output, unless that is spoken for
    const Page *page; // whose view SHOW shows
    uint64_t bytes;
    bool can_break; // whether the dialogue goes on after Ctrl-C
} Listings;

// Its state is a Listings. HELP takes a topic or a command, or a unique prefix of one; "" for the
// directions; or "*" for the topics.
Lister listings_print;

#endif
