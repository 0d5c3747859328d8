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
// `stop` is no edge here. The world must pass census_check.
Verdict census_cut(Cutter *cutter, const World *world, uint64_t period, Budget *budget);

// Takes the census of a board, and sorts it. An unknown verdict means that objects with a period
// over `examined` may have been missed. Either way the census must be freed.
Verdict census_take(Census *census, const World *world, uint64_t period, Budget *budget,
                    uint32_t *examined);

// The same, for a player who waits: it reports a failure, and warns if it was cut short.
bool census_of(Census *census, const World *world, Findings found, Interruption *interruption,
               const Place *where);

// The law that objects follow within this edge.
static inline const Law *census_law(const Law *law, Edge edge) {
    return edge_is_open(edge) ? law_on_plane(law, false) : law;
}

// Whether there can be a census under these laws and within this edge; and whether there can be one
// of this world, which must also be within CENSUS_LIMIT. If not, they say so.
bool census_check_laws(const Law *law, Edge edge, const Place *where);
bool census_check(const World *world, const Place *where);

#endif
