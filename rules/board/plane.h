// The squares of the endless plane: a tree, and where on the plane its middle is. Editing goes
// through a cache of tiles, since a change to a tree makes a new node at every level.
#ifndef LIFE_PLANE_H
#define LIFE_PLANE_H

#include "rules/board/measure.h"

// With this, the tree's own coordinates of any square of the plane fit 64 bits.
#define OFFSET_LIMIT (PLANE_LIMIT / 2)

enum { CACHED_TILES = 256 };

typedef struct {
    Point tile;
    bool loaded;
    bool dirty;
} CacheEntry;

// It must stay where it is.
typedef struct Plane {
    Tree tree;
    Root root;    // without what is dirty in the cache
    Point offset; // the square that is the tree's 0,0
    bool failed;  // whether a change has been lost for want of memory

    CacheEntry entries[CACHED_TILES];
    uint64_t *cached; // their words
    unsigned loaded;  // how many of the entries are loaded
    unsigned dirty;   // and how many are dirty. The tree has room reserved for those.
} Plane;

// NULL when memory runs out.
Plane *plane_for_states(unsigned states);
void plane_free(Plane *plane);

// A copy for so many states, in which each state has its new number; for NULL, the same.
Plane *plane_copy(Plane *plane, unsigned states, const State numbers[STATE_LIMIT]);

// Moves all the counters, as far as OFFSET_LIMIT allows. Returns whether that was all the way.
bool plane_move(Plane *plane, Point shift);

// ---- As a tree

// The root, with every change in it.
Root plane_root(Plane *plane);

// There must be no change since plane_root.
void plane_set_root(Plane *plane, Root root);

// From the plane's coordinates to the tree's.
Range plane_to_tree(const Plane *plane, Range range);

// Whether the counters of a root of this plane's tree are within the limits. If not, it says so.
bool plane_check_limits(const Plane *plane, Root root, const Place *where);

// ---- As a board. The points are the plane's.

void plane_paint(Plane *plane, Point start, uint64_t squares, State state);

// Of 64 squares from `start`, those that are not empty.
uint64_t plane_filled(Plane *plane, Point start);

// Of 64 squares from `start`, those that hold the same state as square `which`.
uint64_t plane_alike(Plane *plane, Point start, unsigned which, State *state);

// Moves `at` on to the first counter from there, in reading order and within the range.
bool plane_next(Plane *plane, Range range, Point *at);

Range plane_bounds(Plane *plane);
Population plane_population(Plane *plane, Range range);

// Of the counters in a range, or STATE_ANY. The range and the memo are as for measure_least_state.
State plane_least_state(Plane *plane, Range range, uint64_t side, Memo *memo);

// How many leaves are not empty, which is what going through the counters costs by.
Population plane_leaves(Plane *plane);

#endif
