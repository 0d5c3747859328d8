// Lists of counters at the edge of a board. A list is in reading order, before and after.
#ifndef LIFE_RIM_H
#define LIFE_RIM_H

#include "rules/census/cells.h"

static inline bool rim_encloses(Topology topology, Range range) {
    return topology.edge == EDGE_ENDLESS ||
           range_holds(range_of((Box){.size = topology.size}), range);
}

// Leaves only the counters that are on the board.
void rim_trim(Topology topology, Cells *cells);

// These two return false when memory runs out.

// Copies counters to the squares just beyond a joined edge that stand for them.
bool rim_add_border(Topology topology, Cells *cells);

// Lays some counters on the plane, so that those which lie across a joined edge are together.
bool rim_unfold(Topology topology, Cells *cells);

#endif
