// Life run backward: searches for a board's ancestors, and for patterns with a given period.
#ifndef LIFE_SEARCH_H
#define LIFE_SEARCH_H

#include "rules/board/board.h"

// The unknown squares of a search, over all its generations; and those generations.
enum { UNKNOWNS_LIMIT = 1000000, SEARCH_DEPTH_LIMIT = 100 };

// On the plane, an ancestor lies within so many squares of the counters' box.
enum { ANCESTOR_MARGIN = 8 };

// Whoever has asked for a search. The answer depends on the seed, and on nothing else here.
typedef struct Asker Asker;
struct Asker {
    const Place *where;
    uint64_t seed;
    bool (*is_waiting)(Asker *self); // is asked every few milliseconds
    uint64_t conflicts;              // that the search has met
};

typedef enum {
    FINDING_FOUND,
    FINDING_NONE,    // proved, of all that could have been an answer
    FINDING_ORPHAN,  // proved, at any distance: a Garden of Eden
    FINDING_UNKNOWN, // the asker has stopped waiting
    FINDING_FAILED,  // and that has been reported
} Finding;

// With FINDING_FOUND these give a new board like the world's own, which has been checked by playing
// it.

// Looks for a board that becomes the world's after so many generations.
Finding search_ancestor(const World *world, unsigned generations, Asker *asker, Board **answer);

// A pattern to order.
typedef struct {
    unsigned period; // the least
    Point moved;     // in that time
    Symmetries symmetry;
} Order;

// Looks for counters that, on the plane, do as ordered and stay on the world's board for a period.
// They include those that it has.
Finding search_pattern(const World *world, Order order, Asker *asker, Board **answer);

#endif
