// Whether objects that are laid together will leave one another alone for ever.
#ifndef LIFE_COLLIDE_H
#define LIFE_COLLIDE_H

#include "rules/census/objects.h"

enum { HARMLESS_PAIRS = 4096 };
#define FAR_FUTURE (INT64_C(1) << 61)

// The scratch space of find_collision, for one table. All zeros will do, and using it again saves
// time.
typedef struct {
    ARRAY_OF(struct Extent) extents; // first the hull of each object
    ARRAY_OF(struct Approach) approaches;
    Cells near;
    Cells next;
    uint64_t harmless[HARMLESS_PAIRS]; // neighbours that have been found so
} Collisions;

// Whether some of the objects will ever touch, or do anything else than they would alone. If so,
// `when` is how many generations from now they first do. Those that come near each other only after
// FAR_FUTURE generations are taken to collide then. A no means nothing if the work has had to stop.
bool find_collision(Collisions *collisions, ObjectTable *table, const Objects *objects, Work *work,
                    int64_t *when);

void collisions_free(Collisions *collisions);

#endif
