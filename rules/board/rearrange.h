// Cutting, turning and combining the counters of boards on the plane. Each costs by the nodes of
// the trees, never by their area. Whatever fails, or is cancelled, has been reported at `where`,
// and leaves the board good only to be freed.
#ifndef LIFE_REARRANGE_H
#define LIFE_REARRANGE_H

#include "rules/board/board.h"

// Copies any board to the plane, with room for so many states; or returns NULL.
Board *board_on_plane(const Board *board, unsigned states, const Place *where);

// Copies a torus to the plane, or returns NULL. It is cut open where it is emptiest, so that a
// pattern across a seam is whole; but at a seam that has `enough` empty lines round it. What lies
// before a cut goes beyond the board. Unlike the others here, it costs by the counters.
Board *board_cut_open(const Board *board, unsigned states, int64_t enough, const Place *where);

// Removes the counters outside a range.
bool board_crop(Board *board, Range range, const Place *where);

// Turns the counters one of the square's ways, and moves the top left of their box to 0,0.
bool board_turn(Board *board, Symmetry way, const Place *where);

// What a square becomes, from what it holds and what another board has there. Two empty squares
// must give an empty one.
typedef State Mixer(State own, State other);

// Mixes in another board for as many states, moved by `shift`. Its counters must land on the plane.
bool board_mix(Board *board, const Board *other, Point shift, Mixer *mixer, const Place *where);

#endif
