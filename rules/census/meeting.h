// Whether objects that are laid together will leave one another alone for ever.
#ifndef LIFE_MEETING_H
#define LIFE_MEETING_H

#include "rules/census/zoo.h"

enum { HARMLESS_PAIRS = 4096 };

// Room to work in, with one zoo. All zeros will do, and using it again saves time.
typedef struct {
    struct Extent *extents; // first the hull of each object
    size_t extent_capacity;
    struct Approach *approaches;
    size_t approach_count;
    size_t approach_capacity;
    Cells near;
    Cells next;
    uint64_t harmless[HARMLESS_PAIRS]; // neighbours that have been found so
} Meetings;

// Whether some of the objects will ever touch, or do anything else than they would alone. If so,
// `when` is how many generations from now they first do. Those that come near each other only after
// 2^61 generations are taken to meet then.
Verdict meetings_find(Meetings *meetings, Zoo *zoo, const Objects *objects, Budget *budget,
                      int64_t *when);

void meetings_free(Meetings *meetings);

#endif
