// A census: how many objects there are of each code.
#ifndef LIFE_CENSUS_H
#define LIFE_CENSUS_H

#include "rules/census/cut.h"

typedef struct {
    Buffer code;
    const char *name; // or NULL
    uint32_t period;
    Point moved; // in each period, by the first that was counted
    uint64_t count;
    uint64_t seed; // of that first one's soup
} CensusRow;

// All zeros is an empty census.
typedef struct {
    CensusRow *rows;
    size_t count;
    size_t capacity;
    Index index;           // of the rows, by their code
    Symmetries symmetries; // of the law; 0 until something has been counted
    bool is_life;
    uint64_t strays; // counters in no object
} Census;

// Counts one more of a kind. A census serves one law, and a zoo one census. Returns false when
// memory runs out.
bool census_count(Census *census, Zoo *zoo, uint32_t kind, uint64_t seed);

// By count, largest first, then by code. After that, no more can be counted.
void census_sort(Census *census);
void census_free(Census *census);

// Cuts the world's board. `period` is that of the whole, if it is known, and else 0. The edge
// `stop` is no edge here. Past CENSUS_LIMIT it must not be called.
Verdict census_cut(Cutter *cutter, const World *world, uint64_t period, Budget *budget);

// Takes the census of a board, and sorts it. An unknown verdict means that objects with a period
// over `examined` may have been missed. Either way the census must be freed.
Verdict census_take(Census *census, const World *world, uint64_t period, Budget *budget,
                    uint32_t *examined);

// Whether the board is within CENSUS_LIMIT. If not, it says so.
bool census_check_size(Board *board, const Place *where);

#endif
