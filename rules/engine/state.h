// What a square holds: the number of one of the law's symbols.
#ifndef LIFE_STATE_H
#define LIFE_STATE_H

#include <stdint.h>

typedef uint8_t State;

enum {
    STATE_EMPTY = 0,  // the fill symbol
    STATE_LIMIT = 95, // one for each printable ASCII character
    MAX_PLANES = 7,   // bits enough for that
    STATE_ANY = 0xff, // in a pattern, matches every state
};

#endif
