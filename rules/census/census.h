// A census: how many objects there are of each code.
#ifndef LIFE_CENSUS_H
#define LIFE_CENSUS_H

#include "rules/census/separate.h"

typedef struct {
    Buffer code;
    const char *name; // or NULL
    uint32_t period;
    Point moved; // in each period, by the first that was counted
    uint64_t count;
    uint64_t seed; // of that first one's soup
    Point at;      // the top left of its box, in a census that is itemised
} CensusRow;

// All zeros is an empty census.
typedef struct {
    ARRAY_OF(CensusRow) rows;
    Index index;           // of the rows, by their code
    Symmetries symmetries; // of the law; 0 until something has been counted
    bool itemised;         // whether each object has a row of its own
    uint64_t strays;       // counters in no object
} Census;

// Counts one more of a type. A census serves one law, and a table one census. Returns false when
// memory runs out.
bool census_count(Census *census, ObjectTable *table, uint32_t type, uint64_t seed);

// Sorts the rows by count, largest first, then by code and place. After that, no more can be
// counted.
void census_sort(Census *census);
void census_free(Census *census);

// Takes the census of a board, and sorts it. `period` is that of the whole, if it is known, and
// else 0. If the work runs out, objects with a longer period than is returned may have been missed.
// Whatever comes of it, the census must be freed.
uint32_t census_take(Census *census, const World *world, uint64_t period, bool itemised,
                     Work *work);

// The same, for a player who waits: it checks the world, and warns if it was cut short.
bool census_of(Census *census, const World *world, uint64_t period, bool itemised,
               const Place *where);

// Whether there can be a census under these laws and within this edge; and whether there can be one
// of this world, which must also be within CENSUS_LIMIT. If not, they say so.
bool census_check_laws(const Law *law, Edge edge, const Place *where);
bool census_check(const World *world, const Place *where);

#endif
