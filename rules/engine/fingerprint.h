// A hash of a board that is kept up to date tile by tile, so that it costs in proportion to what
// changes. It is the sum of the tiles' hashes, and an empty tile's is 0.
#ifndef LIFE_FINGERPRINT_H
#define LIFE_FINGERPRINT_H

#include "rules/engine/kernel.h"

typedef struct {
    const Kernels *kernels;
    uint64_t keys[TILE_ROWS];
    uint64_t blank[2]; // the kernel's hash of an empty tile: a whole one, and one of the last band
    uint64_t *tiles;
    uint64_t total;
} Fingerprint;

// Returns false when memory runs out.
bool fingerprint_init(Fingerprint *print, const Board *board, const Kernels *kernels);
void fingerprint_free(Fingerprint *print);

// Hashes again the run's i-th tile for each bit i of `which`, and returns what must be
// added to the total. Threads may do so at the same time, for different tiles.
uint64_t fingerprint_update(const Fingerprint *print, const Board *board, TileRun run,
                            uint64_t which);

#endif
