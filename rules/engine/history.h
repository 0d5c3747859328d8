// The hash of every generation so far, looked up by hash.
#ifndef LIFE_HISTORY_H
#define LIFE_HISTORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { HISTORY_LIMIT = 1000000 };

// Nearly every hash is new, and one look into a large index can cost more than stepping a small
// pattern. So a Bloom filter, small enough to stay in the cache, answers first, and the index is
// brought up to date only when the filter is unsure. All zeros is an empty history.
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
