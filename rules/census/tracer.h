// Steps a list of counters, and keeps track of which part each comes from. Wherever the parts do
// not each do just what they would alone, it says which of them need one another.
#ifndef LIFE_TRACER_H
#define LIFE_TRACER_H

#include "rules/census/cells.h"

// Two parts that touch at a square, or that together make it something else than they would apart.
typedef struct {
    Point at;
    uint32_t parts[2];
    bool forced; // false if joining some other pair might do as well
} Clash;

enum { TRACER_MEMO_BITS = 12 };

// Start it with the law alone, which must leave an empty board empty.
typedef struct {
    const Law *law;
    Clash *clashes; // of the last step
    size_t clash_count;
    size_t clash_capacity;

    // What law_next gave for some neighbourhoods.
    uint64_t asked[1 << TRACER_MEMO_BITS];
    State answers[1 << TRACER_MEMO_BITS];
} Tracer;

// The parts in `next` are right only if there was no clash. Returns false when memory runs out.
bool tracer_step(Tracer *tracer, const Cells *now, Cells *next);
void tracer_free(Tracer *tracer);

#endif
