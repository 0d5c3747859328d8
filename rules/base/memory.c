#include "rules/base/memory.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { FIRST_CAPACITY = 16 };

void *memory_alloc(size_t count, size_t size) {
    return calloc(MAX(count, 1), MAX(size, 1));
}

void memory_free(void *block) {
    free(block);
}

void *memory_resize(void *block, uint64_t count, size_t size) {
    return count <= SIZE_MAX / size ? realloc(block, (size_t)count * size) : NULL;
}

// The advice is for whole pages, and must take in those at both ends: a block whose pages differ
// cannot be resized without being copied.
void memory_advise_scattered(void *block, size_t size) {
#ifdef MADV_HUGEPAGE
    enum { WORTH_IT = 4 << 20 };
    const size_t before = (uintptr_t)block % (uintptr_t)sysconf(_SC_PAGESIZE);
    if (size >= WORTH_IT)
        madvise((char *)block - before, before + size + sizeof(size_t), MADV_HUGEPAGE);
#else
    (void)block, (void)size;
#endif
}

void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (items && needed <= *capacity)
        return items;
    const size_t wanted = MAX(needed, *capacity + *capacity / 2 + FIRST_CAPACITY);
    void *grown = memory_resize(items, wanted, item_size);
    if (grown)
        *capacity = wanted;
    return grown;
}

bool array_enlarge(void *items, size_t *capacity, size_t needed, size_t item_size) {
    void *block;
    memcpy(&block, items, sizeof block);
    block = array_grow(block, capacity, needed, item_size);
    if (block)
        memcpy(items, &block, sizeof block);
    return block != NULL;
}

bool buffer_add(Buffer *buffer, Text text) {
    char *bytes = array_grow(buffer->bytes, &buffer->capacity, buffer->length + text.length + 1, 1);
    if (!bytes)
        return false;
    memcpy(bytes + buffer->length, text.at, text.length);
    buffer->bytes = bytes;
    buffer->length += text.length;
    bytes[buffer->length] = '\0';
    return true;
}

Text buffer_text(const Buffer *buffer) {
    return buffer->bytes ? (Text){buffer->bytes, buffer->length} : text_of("");
}

void buffer_free(Buffer *buffer) {
    memory_free(buffer->bytes);
    *buffer = (Buffer){0};
}

static void put_slot(Index *index, uint64_t slot) {
    size_t place = (size_t)(slot >> 32);
    while (index->slots[place & (index->size - 1)])
        place++;
    index->slots[place & (index->size - 1)] = slot;
    index->count++;
}

bool index_add(Index *index, uint32_t hash, uint32_t item) {
    if (2 * index->count >= index->size) {
        Index grown = {.size = MAX(2 * index->size, FIRST_CAPACITY)};
        grown.slots = memory_alloc(grown.size, sizeof *grown.slots);
        if (!grown.slots)
            return false;
        for (size_t i = 0; i < index->size; i++)
            if (index->slots[i])
                put_slot(&grown, index->slots[i]);
        index_free(index);
        *index = grown;
    }
    put_slot(index, (uint64_t)hash << 32 | (item + 1));
    return true;
}

bool index_next(const Index *index, Probe *probe) {
    while (index->size > 0) {
        const uint64_t slot = index->slots[(probe->hash + probe->tries++) & (index->size - 1)];
        probe->item = (uint32_t)slot - 1;
        if (slot == 0 || slot >> 32 == probe->hash)
            return slot != 0;
    }
    return false;
}

void index_free(Index *index) {
    memory_free(index->slots);
    *index = (Index){0};
}

typedef struct Answer {
    uint64_t key;
    uint64_t halves[2]; // a Uint128 would need more alignment, and so more room
} Answer;

bool memo_find(const Memo *memo, uint64_t key, Uint128 *answer) {
    for (Probe probe = {.hash = (uint32_t)bits_mix(key)};
         memo->answers && index_next(&memo->index, &probe);) {
        if (memo->answers[probe.item].key == key) {
            memcpy(answer, memo->answers[probe.item].halves, sizeof *answer);
            return true;
        }
    }
    return false;
}

bool memo_add(Memo *memo, uint64_t key, Uint128 answer) {
    const size_t count = memo->index.count;
    Answer *answers = array_grow(memo->answers, &memo->capacity, count + 1, sizeof *answers);
    if (!answers)
        return false;
    memo->answers = answers;
    answers[count].key = key;
    memcpy(answers[count].halves, &answer, sizeof answer);
    return index_add(&memo->index, (uint32_t)bits_mix(key), (uint32_t)count);
}

void memo_free(Memo *memo) {
    memory_free(memo->answers);
    index_free(&memo->index);
    *memo = (Memo){0};
}
