// What lies beyond the board.
#ifndef LIFE_EDGE_H
#define LIFE_EDGE_H

#include "rules/base/report.h"

typedef enum {
    EDGE_NONE, // not stated
    EDGE_STOP, // empty squares, and the game ends before one would be filled
    EDGE_DEAD, // empty squares that stay so
    EDGE_WRAP, // the opposite side
} Edge;

const char *edge_name(Edge edge);
bool edge_parse(Text name, const Place *where, Edge *edge);

// Files state their edge in a comment, "edge: dead". If this is one, gives the name in it.
bool edge_in_comment(Text comment, Text *name);

#endif
