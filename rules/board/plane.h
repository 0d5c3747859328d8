// The back end for the endless plane: a quadtree, and where on the plane its middle is. Editing
// goes through a cache of tiles, since a change to a tree makes a new node at every level.
//
// This header is for those who work on the tree itself: the engine, and the macrocell format.
#ifndef LIFE_PLANE_H
#define LIFE_PLANE_H

#include "rules/board/board.h"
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

    // HashLife's results outlast a run, so that an edit does not lose them.
    Law *law;            // that they are of. It is held.
    uint64_t leapt;      // the generations that the last run ended by leaping
    uint64_t most_leapt; // the nodes that leaping to one goal has added
    uint64_t painted;    // the nodes that edits have added since they last tidied

    CacheEntry entries[CACHED_TILES];
    uint64_t *cached; // their words
    unsigned loaded;  // how many of the entries are loaded
    unsigned dirty;   // and how many are dirty. The tree has room reserved for those.
} Plane;

// That of an endless board.
Plane *board_plane(const Board *board);

// Makes an empty board like an endless one, whose tree has the same coordinates; or reports why
// not.
Board *plane_blank_board(const Board *like, const Place *where);

// Returns the root, with every change in it.
Root plane_root(Plane *plane);

// Replaces all the counters. There must have been no change since plane_root.
void plane_set_root(Plane *plane, Root root);

// Forgets the tree's results, unless they are of this law.
void plane_keep_results_for(Plane *plane, Law *law);

// Copies the counters of `from` into the tree of `to`, with new state numbers (NULL for the same),
// and gives their root there. This and the next return false when memory runs out.
bool plane_copy_root(Plane *from, Plane *to, const State numbers[STATE_LIMIT], Root *root);

// Moves the counters of a root, at a cost that follows its nodes and not its area.
bool root_shift(Tree *tree, Root *root, Point shift);

// Turns the plane's coordinates into the tree's.
Range plane_to_tree(const Plane *plane, Range range);

// Whether the counters of a root of this plane's tree are within the limits. If not, it says so.
bool plane_check_limits(const Plane *plane, Root root, const Place *where);

// Whether the counters are sure to stay within them for so many generations, under a law of this
// range.
bool plane_has_room(const Plane *plane, uint64_t generations, unsigned range);

// Of 64 squares from `start`, those that hold the same state as square `which`.
uint64_t plane_alike(Plane *plane, Point start, unsigned which, State *state);

#endif
