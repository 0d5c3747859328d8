// HashLife below the leaves, for a law that is looked up. Its squares are dear to step, so here the
// halving goes on down to 4 by 4. A leaflet is four blocks of 8, 4 or 2 squares across, and its
// result is the block in its middle, some generations later. Blocks are so small that they stand
// for themselves, and need no numbers.
#ifndef LIFE_LEAFLET_H
#define LIFE_LEAFLET_H

#include "rules/engine/kernel.h"

typedef struct {
    const Program *program;
    uint64_t *entries; // when they are all taken, they are all forgotten
    uint32_t count;
    uint32_t capacity; // a power of two
    uint32_t *slots;   // twice as many: an entry's number from 1, under some of its hash; or 0
    uint64_t work;     // so far, in the units of Program.cost
} Leaflets;

// Takes no more than about so many bytes. Returns false when memory runs out.
bool leaflets_init(Leaflets *leaflets, const Program *program, uint64_t bytes);
void leaflets_free(Leaflets *leaflets);

// Moves four leaves on by at most 8 generations, and returns the work that this took.
uint64_t leaflets_step(Leaflets *leaflets, LeafJob *job, unsigned generations);

#endif
