// Separates a board into objects, as finely as can be, and proves that it is settled if it is.
#ifndef LIFE_SEPARATE_H
#define LIFE_SEPARATE_H

#include "rules/census/collide.h"

// The longest period of an object on a settled board, and the most counters that are ever
// separated.
enum { SETTLED_PERIOD = 1024, CENSUS_LIMIT = 10000000 };

// The board as it was given, and as it has become.
typedef enum { AT_START, AT_PRESENT, INSTANTS } Instant;

// It keeps what it has learnt of one law, so each board is quicker than the last.
typedef struct {
    ObjectTable table;
    Cells cells[INSTANTS]; // the caller puts the board in the first

    // What was last found.
    Objects objects;
    uint32_t age;      // no object with a period up to this was missed
    int64_t collision; // the generations until some of the objects collide, if that was seen; or 0

    // Room to work in.
    Topology topology;
    Work *work;
    ARRAY_OF(struct Part) parts;
    size_t known;                       // the first objects, which are no parts
    size_t open;                        // parts that have not come back
    ARRAY_OF(uint32_t) links[INSTANTS]; // for each cell, the next of its part
    uint64_t searches;
    Cells spare;
    Collisions collisions;
} Separator;

// Makes one for the objects of this law within this edge, or returns NULL when memory runs out. The
// law must outlast it.
Separator *separator_new(const Law *law, Edge edge);
void separator_free(Separator *separator);

// Each of these four tells whether the board is settled. A no is sure only if the work could still
// go on. Whatever the answer, `objects` then holds those that were seen to come back.

// With objects of periods up to `longest`. Only on the plane does a yes prove anything: elsewhere
// it says that there was no more to find.
bool separate(Separator *separator, Topology topology, uint32_t longest, Work *work);

// The same for the board of a world. `period` is that of the whole, if it is known, and else 0. The
// edge `stop` is no edge here.
bool separate_world(Separator *separator, const World *world, uint64_t period, Work *work);

// Only a quick way to a yes on the plane, for counters whose islands are of known types or have
// periods up to `longest`. The separator's objects count as part of the board, and its cells are
// used up.
bool separate_quickly(Separator *separator, uint32_t longest, Work *work);

// Whether it is the objects that it has so many generations later, played backwards.
bool separate_earlier(Separator *separator, const Objects *later, uint64_t generations, Work *work);

// Changes its objects for others, to keep them while it is used again.
void separator_swap_objects(Separator *separator, Objects *objects);

#endif
