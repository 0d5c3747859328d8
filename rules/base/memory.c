#include "rules/base/memory.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { FIRST_CAPACITY = 16 };

// ---- The limit. Like the heap that it measures, the count belongs to the process as a whole.

// Allocations fail an eighth above the limit, and some megabytes more, for the buffers and tables
// that even the smallest game needs.
enum { MARGIN_SHARE = 8, FIXED_MARGIN = 6 << 20 };

static uint64_t limit = UINT64_MAX / 2;
static _Atomic size_t held;
static _Thread_local bool limited;

// Sets the limit. Under one of the player's, glibc is told to give large blocks straight back to
// the system. Otherwise it keeps those that have been freed, in each thread's heap.
void memory_set_limit(uint64_t bytes) {
    limit = bytes ? bytes : (uint64_t)sysconf(_SC_PHYS_PAGES) / 2 * (uint64_t)sysconf(_SC_PAGESIZE);
#ifdef __GLIBC__
    if (bytes)
        mallopt(M_MMAP_THRESHOLD, 1 << 16);
#endif
}

uint64_t memory_limit(void) {
    return limit;
}

static uint64_t ceiling(void) {
    return limit + limit / MARGIN_SHARE + FIXED_MARGIN;
}

static uint64_t room_below(uint64_t bytes) {
    const uint64_t now = atomic_load(&held);
    return bytes - MIN(bytes, now);
}

uint64_t memory_room(void) {
    return room_below(limit);
}

bool memory_allows(uint64_t bytes) {
    limited |= bytes > limit;
    return bytes <= limit;
}

bool memory_was_limited(void) {
    return limited;
}

// Counts bytes that are about to be allocated, unless they would pass the ceiling.
static bool claim(size_t bytes) {
    if (atomic_fetch_add(&held, bytes) + (uint64_t)bytes <= ceiling() || bytes == 0)
        return true;
    atomic_fetch_sub(&held, bytes);
    limited = true;
    return false;
}

// Takes back a claim that the machine could not meet, and returns NULL.
static void *refused(size_t bytes) {
    atomic_fetch_sub(&held, bytes);
    limited = false;
    return NULL;
}

// ---- Blocks

// What lies before each block.
typedef struct {
    _Alignas(max_align_t) size_t counted; // the bytes that it has claimed
} Header;

// The bytes of a block with its header; or else more than can be allocated.
static size_t whole_size(uint64_t count, size_t size) {
    const size_t most = SIZE_MAX / 2 - sizeof(Header);
    return sizeof(Header) + (size == 0 || count <= most / size ? (size_t)count * size : most);
}

static void *allocate(size_t bytes, size_t counted) {
    assert(bytes >= sizeof(Header));
    if (!claim(counted))
        return NULL;
    Header *header = calloc(1, bytes);
    if (!header)
        return refused(counted);
    header->counted = counted;
    return header + 1;
}

void *memory_alloc(size_t count, size_t size) {
    return allocate(whole_size(count, size), whole_size(count, size));
}

void *memory_alloc_sparse(size_t count, size_t size) {
    return allocate(whole_size(count, size), 0);
}

void memory_free(void *block) {
    if (!block)
        return;
    Header *header = (Header *)block - 1;
    atomic_fetch_sub(&held, header->counted);
    free(header);
}

void *memory_resize(void *block, uint64_t count, size_t size) {
    Header *header = block ? (Header *)block - 1 : NULL;
    const size_t before = header ? header->counted : 0;
    const size_t after = whole_size(count, size);
    const size_t larger = MAX(before, after);
    assert(after >= sizeof *header);
    if (!claim(larger - before))
        return NULL;
    header = realloc(header, after);
    if (!header)
        return refused(larger - before);
    atomic_fetch_sub(&held, larger - after);
    header->counted = after;
    return header + 1;
}

// Advises on all the pages that the block touches, those at both ends too: a block whose pages
// differ cannot be resized without being copied.
void memory_advise_scattered(void *block, size_t size) {
#ifdef MADV_HUGEPAGE
    enum { WORTH_IT = 4 << 20 };
    const size_t before =
        ((uintptr_t)block - sizeof(Header)) % (uintptr_t)sysconf(_SC_PAGESIZE) + sizeof(Header);
    if (size >= WORTH_IT)
        madvise((char *)block - before, before + size + sizeof(size_t), MADV_HUGEPAGE);
#else
    (void)block, (void)size;
#endif
}

// ---- Arrays and buffers

bool array_enlarge(void *items, size_t *capacity, size_t needed, size_t item_size) {
    const uint64_t affordable = room_below(ceiling()) / 4 / item_size;
    const size_t wanted =
        MAX(needed, *capacity + (size_t)MIN(*capacity / 2, affordable) + FIRST_CAPACITY);
    void *block;
    memcpy(&block, items, sizeof block);
    block = memory_resize(block, wanted, item_size);
    if (!block)
        return false;
    memcpy(items, &block, sizeof block);
    *capacity = wanted;
    return true;
}

bool buffer_add(Buffer *buffer, Text text) {
    const size_t needed = buffer->length + text.length + 1;
    if (!array_make_room((void *)&buffer->bytes, &buffer->capacity, needed, 1))
        return false;
    memcpy(buffer->bytes + buffer->length, text.at, text.length);
    buffer->length += text.length;
    buffer->bytes[buffer->length] = '\0';
    return true;
}

bool buffer_add_string(Buffer *buffer, const char *string) {
    return buffer_add(buffer, text_of(string));
}

bool buffer_add_line(Buffer *buffer, Text line) {
    const size_t needed = buffer->length + line.length + sizeof "\n";
    return array_make_room((void *)&buffer->bytes, &buffer->capacity, needed, 1) &&
           buffer_add(buffer, line) && buffer_add_string(buffer, "\n");
}

void buffer_drop(Buffer *buffer, size_t count) {
    assert(count <= buffer->length);
    buffer->length -= count;
    if (count > 0)
        memmove(buffer->bytes, buffer->bytes + count, buffer->length + 1);
}

Text buffer_text(const Buffer *buffer) {
    return buffer->bytes ? (Text){buffer->bytes, buffer->length} : text_of("");
}

void buffer_free(Buffer *buffer) {
    memory_free(buffer->bytes);
    *buffer = (Buffer){0};
}

// ---- Indexes: open addressing, at most half full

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

// ---- Memos

typedef struct MemoEntry {
    uint64_t key;
    uint64_t halves[2]; // a Uint128 would need more alignment, and so more room
} MemoEntry;

bool memo_find(const Memo *memo, uint64_t key, Uint128 *answer) {
    const MemoEntry *const entries = memo->entries.items;
    for (Probe probe = {.hash = (uint32_t)bits_mix(key)};
         entries && index_next(&memo->index, &probe);) {
        if (entries[probe.item].key == key) {
            memcpy(answer, entries[probe.item].halves, sizeof *answer);
            return true;
        }
    }
    return false;
}

bool memo_add(Memo *memo, uint64_t key, Uint128 answer) {
    MemoEntry entry = {.key = key};
    memcpy(entry.halves, &answer, sizeof answer);
    return array_add(&memo->entries, entry) &&
           index_add(&memo->index, (uint32_t)bits_mix(key), (uint32_t)memo->entries.count - 1);
}

void memo_free(Memo *memo) {
    array_free(&memo->entries);
    index_free(&memo->index);
}

// ---- Dictionaries

DictionaryEntry *dictionary_find(const Dictionary *dictionary, Text name) {
    for (Probe probe = {.hash = text_hash(name)}; index_next(&dictionary->index, &probe);)
        if (text_equals(dictionary_name(dictionary, &dictionary->entries.items[probe.item]), name))
            return &dictionary->entries.items[probe.item];
    return NULL;
}

bool dictionary_set(Dictionary *dictionary, Text name, uint32_t value) {
    DictionaryEntry *const known = dictionary_find(dictionary, name);
    if (known) {
        known->value = value;
        return true;
    }
    const DictionaryEntry entry = {(uint32_t)dictionary->names.length, (uint32_t)name.length,
                                   value};
    return buffer_add(&dictionary->names, name) && array_add(&dictionary->entries, entry) &&
           index_add(&dictionary->index, text_hash(name), (uint32_t)dictionary->entries.count - 1);
}

void dictionary_free(Dictionary *dictionary) {
    array_free(&dictionary->entries);
    index_free(&dictionary->index);
    buffer_free(&dictionary->names);
}
