#include "rules/engine/history.h"

#include "rules/base/buffer.h"
#include "rules/base/memory.h"

enum { AGE_BITS = 20, AGE_MASK = (1 << AGE_BITS) - 1, FIRST_INDEX_SIZE = 512, GROWTH = 8 };
_Static_assert(HISTORY_LIMIT + 1 <= AGE_MASK, "an age must fit in an entry of the index");

static uint32_t tag_of(uint64_t hash) {
    return (uint32_t)(hash >> 32) & ~(uint32_t)AGE_MASK;
}

// Ages go in in order, so a search meets those of one hash oldest first.
static void enter(History *history, uint32_t age) {
    const uint64_t hash = history->hashes[age];
    uint64_t at = hash;
    while (history->index[at & (history->index_size - 1)])
        at++;
    history->index[at & (history->index_size - 1)] = tag_of(hash) | (age + 1);
}

static bool grow_index(History *history) {
    const size_t size = history->index_size ? GROWTH * history->index_size : FIRST_INDEX_SIZE;
    uint32_t *index = memory_take(size, sizeof *index);
    if (!index)
        return false;
    memory_free(history->index);
    history->index = index;
    history->index_size = size;
    for (uint32_t age = 0; age < history->count; age++)
        enter(history, age);
    return true;
}

bool history_add(History *history, uint64_t hash) {
    uint64_t *hashes =
        array_grow(history->hashes, &history->capacity, history->count + 1, sizeof hash);
    if (!hashes)
        return false;
    history->hashes = hashes;
    if (2 * (size_t)history->count >= history->index_size && !grow_index(history))
        return false;
    hashes[history->count] = hash;
    enter(history, history->count++);
    return true;
}

bool history_find(const History *history, uint64_t hash, uint32_t *age) {
    for (uint64_t at = hash; history->count > 0; at++) {
        const uint32_t entry = history->index[at & (history->index_size - 1)];
        if (entry == 0)
            break;
        const uint32_t found = (entry & AGE_MASK) - 1;
        if ((entry ^ tag_of(hash)) <= AGE_MASK && found >= *age && history->hashes[found] == hash) {
            *age = found;
            return true;
        }
    }
    return false;
}

void history_free(History *history) {
    memory_free(history->hashes);
    memory_free(history->index);
    *history = (History){0};
}
