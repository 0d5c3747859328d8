// Chooses a board for a pattern, and its place there.
#ifndef LIFE_PLACEMENT_H
#define LIFE_PLACEMENT_H

#include "rules/formats/pattern.h"

// Makes the board and draws the pattern on it. The size is the player's if that has any rows,
// else the frame's if there is one, else one with room all round.
bool place_pattern(const Pattern *pattern, Size size, Frame frame, unsigned planes,
                   const Place *where, Board *board);

// Where a board's top left square is, from its middle, as Golly reckons it.
static inline Point top_left_of(Size size) {
    return (Point){-(int64_t)(size.rows / 2), -(int64_t)(size.columns / 2)};
}

#endif
