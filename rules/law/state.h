// What a square holds, and the squares around it.
#ifndef LIFE_STATE_H
#define LIFE_STATE_H

#include <stdint.h>

// The number of one of the law's symbols.
typedef uint8_t State;

enum {
    STATE_EMPTY = 0,  // the fill symbol
    STATE_LIMIT = 95, // one for each printable ASCII character
    STATE_ANY = 0xff, // no state: in a pattern it matches them all
};

// The neighbours are numbered in reading order.
typedef enum { NW, N, NE, W, E, SW, S, SE, NEIGHBOURS } Neighbour;

// The nine squares that decide what the middle one becomes.
typedef struct {
    State centre;
    State around[NEIGHBOURS];
} Neighbourhood;

// A set of neighbour counts: bit n stands for n neighbours.
typedef uint16_t Counts;
enum { ALL_COUNTS = (1 << (NEIGHBOURS + 1)) - 1 };

// An arrangement is a set of neighbours: bit i stands for Neighbour i.
enum { ARRANGEMENTS = 1 << NEIGHBOURS };

#endif
