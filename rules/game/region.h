// The edits that work on all the counters of a range at once, and the comparing of two boards.
#ifndef LIFE_REGION_H
#define LIFE_REGION_H

#include "rules/game/edit.h"
#include "rules/views/view.h"

// Removes every counter outside a range, which may be empty.
bool region_keep(Game *game, Range range, ChangeKind kind, const Place *where);

// Turns the counters of a range, with the top left of their box staying, and then moves them. They
// take the place of any that they land on. On a torus, their box may lie across a seam.
bool region_move(Game *game, Range range, Symmetry way, Point shift, ChangeKind kind,
                 const Place *where);

// Prints how a world's counters differ from another's, whose place counts only if it is `placed`.
// Returns a bound on the bytes, or 0 if it fails.
uint64_t region_compare(const World *here, const World *there, bool placed, const Page *page);

#endif
