// A chart of population against generation, in constant memory.
#ifndef LIFE_PLOT_H
#define LIFE_PLOT_H

#include <stdint.h>
#include <stdio.h>

enum { PLOT_BUCKETS = 512 };

// The least and the greatest of some populations. All zeros is of none.
typedef struct {
    uint64_t low;
    uint64_t high;
    uint64_t count;
} Range;

// Each bucket covers 2^scale generations. When the buckets run out they merge in pairs, and as
// each keeps its range, no peak or trough is lost. All zeros is an empty plot.
typedef struct {
    Range buckets[PLOT_BUCKETS];
    unsigned scale;
    uint64_t first; // generation
    uint64_t last;
    Range cycle; // since the period has been known
} Plot;

// `period` is the game's, or 0 while it is not known.
void plot_add(Plot *plot, uint64_t generation, uint64_t population, uint64_t period);

// The generation to add next: the following one, or `end` if all that lies between is known.
uint64_t plot_next(const Plot *plot, uint64_t period, uint64_t end);

void plot_write(const Plot *plot, FILE *out);

#endif
