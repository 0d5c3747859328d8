// Cuts a board into objects, as finely as can be, and proves that it is settled if it is.
#ifndef LIFE_CUT_H
#define LIFE_CUT_H

#include "rules/census/meeting.h"

// The longest period of an object on a settled board, and the most counters that are ever cut.
enum { SETTLED_PERIOD = 1024, CENSUS_LIMIT = 10000000 };

// The board as it was given, and as it has become.
typedef enum { AT_START, AT_PRESENT, INSTANTS } Instant;

// It keeps what it has learnt of one law, so each board is quicker than the last.
typedef struct {
    Zoo zoo;
    Cells cells[INSTANTS]; // the caller puts the board in the first

    // What the last cut found.
    Objects objects;
    uint32_t age;    // no object with a period up to this was missed
    int64_t meeting; // the generations until some of the objects meet, if that was seen; else 0

    // Room to work in.
    Topology topology;
    Budget *budget;
    struct Part *parts;
    size_t part_count;
    size_t part_capacity;
    size_t known;              // the first objects, which are no parts
    size_t open;               // parts that have not come back
    uint32_t *links[INSTANTS]; // for each cell, the next of its part
    size_t link_capacities[INSTANTS];
    uint64_t searches;
    Cells spare;
    Meetings meetings;
} Cutter;

// The law must leave an empty board empty, and outlast the cutter. NULL when memory runs out.
Cutter *cutter_new(const Law *law);
void cutter_free(Cutter *cutter);

// Whether the board is settled, with objects of periods up to `longest`. Whatever the verdict,
// `objects` then holds those that were seen to come back. Only on the plane does a yes prove
// anything: elsewhere it says that there was no more to find.
Verdict cutter_cut(Cutter *cutter, Topology topology, uint32_t longest, Budget *budget);

// A quick way to a yes on the plane, for counters whose islands are of known kinds or have short
// periods. The cutter's objects count as part of the board, and its cells are used up.
bool cutter_try(Cutter *cutter, Budget *budget);

// Whether the board is settled, given the objects that it has so many generations later.
Verdict cutter_recall(Cutter *cutter, const Objects *later, uint64_t generations, Budget *budget);

// For keeping the objects while the cutter is used again.
void cutter_swap_objects(Cutter *cutter, Objects *objects);

// Whether the objects do not all have one velocity.
bool cutter_scatters(const Cutter *cutter);

#endif
