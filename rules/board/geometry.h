// Points, sizes and boxes, the number of counters in them, and what lies beyond a board.
#ifndef LIFE_GEOMETRY_H
#define LIFE_GEOMETRY_H

#include "rules/base/report.h"

// A square. In the code, rows and columns count from 0; only the player counts from 1.
typedef struct {
    int64_t row;
    int64_t column;
} Point;

typedef struct {
    int64_t rows;
    int64_t columns;
} Size;

// A rectangle of squares. An empty one is all zeros.
typedef struct {
    Point corner; // the top left
    Size size;
} Box;

enum { SIDE_LIMIT = 1000000 };

// A teletype's page: the board for a random game, and the least for a pattern.
#define TELETYPE_PAGE ((Size){22, 72})

// Makes the size of a board, or reports the limit that it passes.
bool size_make(uint64_t rows, uint64_t columns, const Place *where, const char *at, Size *size);

static inline bool size_equals(Size a, Size b) {
    return a.rows == b.rows && a.columns == b.columns;
}

static inline bool size_holds(Size outer, Size inner) {
    return inner.rows <= outer.rows && inner.columns <= outer.columns;
}

// The box that has these two opposite corners.
static inline Box box_between(Point a, Point b) {
    const Point corner = {MIN(a.row, b.row), MIN(a.column, b.column)};
    return (Box){corner,
                 {MAX(a.row, b.row) - corner.row + 1, MAX(a.column, b.column) - corner.column + 1}};
}

// The least box that holds both.
static inline Box box_union(Box a, Box b) {
    if (a.size.rows == 0)
        return b;
    const Point corner = {MIN(a.corner.row, b.corner.row), MIN(a.corner.column, b.corner.column)};
    const int64_t bottom = MAX(a.corner.row + a.size.rows, b.corner.row + b.size.rows);
    const int64_t right = MAX(a.corner.column + a.size.columns, b.corner.column + b.size.columns);
    return (Box){corner, {bottom - corner.row, right - corner.column}};
}

// A number of squares. printf cannot show one, so there is population_text.
typedef Uint128 Population;

Phrase population_text(Population population);
Phrase size_text(Size size); // "22,72"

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

// A board as a file or a rule's suffix asks for it. All zeros asks for none.
typedef struct {
    Size size;
    Edge edge;
} Frame;

#endif
