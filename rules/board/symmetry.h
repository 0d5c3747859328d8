// Symmetry, for codes, facts and random boards alike. The ways to turn and mirror are those of
// law/state.h. The ways that leave something the same are a group, and the groups have names.
#ifndef LIFE_SYMMETRY_H
#define LIFE_SYMMETRY_H

#include "rules/board/board.h"

// The group that has only the way which changes nothing.
enum { NO_SYMMETRY = 1 };

// Names a group, whichever way round it lies: "C1", "D2+" and so on. One that only a hexagonal grid
// has is C or D and its order.
Phrase symmetry_name(Symmetries group);

// Reads a name. "D2+" mirrors left to right, and "D2X" in the diagonal through the top left.
bool symmetry_parse(Text name, const Place *where, Symmetries *group);

// Checks that a board of this size has the group's symmetry itself.
bool symmetry_check_size(Symmetries group, Size size, const Place *where);

// Returns where a square of a box with its corner at 0,0 goes, when the box is turned and its top
// left corner is put back there. The way is one of the square's.
static inline Point square_turned(Point square, Size size, Symmetry way) {
    const Point far = point_turned((Point){size.rows - 1, size.columns - 1}, way);
    return point_minus(point_turned(square, way), (Point){MIN(far.row, 0), MIN(far.column, 0)});
}

static inline Size size_turned(Size size, Symmetry way) {
    return way & TRANSPOSE ? (Size){size.columns, size.rows} : size;
}

// Returns the way that mirrors left to right, if `flipped`, and then turns quarters clockwise.
Symmetry symmetry_of_turns(bool flipped, unsigned quarters);

// Returns the first in reading order of the squares that a group makes alike, about the middle of a
// board. That one stands for them all.
Point symmetry_first_image(Symmetries group, Size size, Point square);

// Does as scatter_next_patch does, for a board that has a group's symmetry. For none, or 0, it
// gives the same squares.
bool symmetry_next_patch(Symmetries group, Random *random, Size size, Chance chance, Patch *patch);

#endif
