// What lies beyond a board.
#ifndef LIFE_EDGE_H
#define LIFE_EDGE_H

#include "rules/board/geometry.h"

// Only a rule's suffix gives those after `endless`.
typedef enum {
    EDGE_NONE,    // not stated
    EDGE_STOP,    // empty squares, and the game ends before one would be filled
    EDGE_DEAD,    // empty squares that stay so
    EDGE_WRAP,    // the opposite side
    EDGE_ENDLESS, // squares like any other
    EDGE_TUBE,    // at the seam `wrap`, and at the other two sides `endless`
    EDGE_CHANNEL, // at the seam `dead`, and at the other two sides `endless`
    EDGE_SHIFTED, // the opposite side, at the seam shifted
    EDGE_KLEIN,   // the opposite side, at the seam reversed
    EDGE_CROSS,   // the opposite side, reversed
    EDGE_SPHERE,  // for the top the left side, and for the bottom the right
} Edge;

// The two sides that are unlike the others, for an edge that has such.
typedef struct {
    bool sideways; // whether they are the left and the right, rather than the top and the bottom
    int32_t shift;
} Seam;

// Whether the squares are kept on the plane.
static inline bool edge_is_open(Edge edge) {
    return edge >= EDGE_ENDLESS && edge <= EDGE_CHANNEL;
}

// Whether that is only a ribbon of it.
static inline bool edge_is_ribbon(Edge edge) {
    return edge == EDGE_TUBE || edge == EDGE_CHANNEL;
}

static inline bool edge_is_twisted(Edge edge) {
    return edge >= EDGE_SHIFTED;
}

// Whether each square beyond the board stands for one on it.
static inline bool edge_is_joined(Edge edge) {
    return edge == EDGE_WRAP || edge_is_twisted(edge);
}

const char *edge_name(Edge edge);
bool edge_parse(Text name, const Place *where, Edge *edge);

// Files state their edge in a comment, "edge: dead". If this is one, gives the name in it.
bool edge_in_comment(Text comment, Text *name);

// A board and its edge. As a file or a rule's suffix asks for it, all zeros asks for none, and a
// side that is endless may be 0.
typedef struct {
    Size size;
    Edge edge;
    Seam seam;
} Frame;

// Where a square may be.
Range frame_reach(Frame frame);

// The square that a point stands for: itself, unless it is beyond a joined side.
Point frame_fold(Frame frame, Point point);

#endif
