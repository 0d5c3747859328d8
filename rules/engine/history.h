// Knowing boards by their hashes: the hash of one board, and those of all generations so far.
#ifndef LIFE_HISTORY_H
#define LIFE_HISTORY_H

#include "rules/engine/kernel.h"

// A board's hash, kept up to date tile by tile, so that it costs in proportion to what changes. It
// is the sum of the tiles' hashes, and an empty tile's is 0.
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

enum { HISTORY_LIMIT = 1000000 };

// The hash of each generation. Nearly every hash is new, and one look into a large index can cost
// more than stepping a small pattern. So a Bloom filter, small enough to stay in the cache, answers
// first, and the index is brought up to date only when the filter is unsure. All zeros is an empty
// history.
typedef struct {
    uint64_t *hashes; // by age
    uint32_t count;
    size_t capacity;
    uint64_t *filter;
    size_t filter_words;
    uint32_t *index;  // an age plus 1 in the low bits, some of its hash in the rest; or 0
    uint32_t indexed; // the ages below this are in it
} History;

// Adds the hash of the next age, up to HISTORY_LIMIT. Returns false when memory runs out.
bool history_add(History *history, uint64_t hash);

// Moves `age` on to the first, from there on, that had this hash.
bool history_find(History *history, uint64_t hash, uint32_t *age);

void history_free(History *history);

#endif
