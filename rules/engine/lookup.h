// Playing a law that is too large for a circuit, and is simply asked about each square. Asking is
// dear, so both stepping and leaping remember the answers.
#ifndef LIFE_LOOKUP_H
#define LIFE_LOOKUP_H

#include "rules/engine/kernel.h"

// Steps a tile in the input slots of the workspace, and leaves the result in those of the centre.
void lookup_step(const Program *program, uint64_t *workspace, unsigned rows, unsigned last_column);

// What HashLife has found below the level of the leaves.
typedef struct {
    const Program *program;
    uint64_t *entries; // when they are all taken, they are all forgotten
    uint32_t count;
    uint32_t capacity; // a power of two
    uint32_t *slots;   // twice as many: an entry's number from 1, under some of its hash; or 0
    uint64_t work;     // its effort so far
} SubleafCache;

// Makes a cache of no more than about so many bytes. Returns false when memory runs out.
bool subleaves_init(SubleafCache *cache, const Program *program, uint64_t bytes);
void subleaves_free(SubleafCache *cache);

// Moves four leaves on by at most 8 generations, and returns the effort.
uint64_t subleaves_step(SubleafCache *cache, LeafJob *job, unsigned generations);

#endif
