// Memory: blocks, and the arrays, strings, indexes and dictionaries that grow in them. Every
// allocation goes through here. So the whole process can be held to one limit, whatever its threads
// are doing, and the tests can make each allocation fail in turn.
#ifndef LIFE_MEMORY_H
#define LIFE_MEMORY_H

#include "rules/base/text.h"

// ---- Blocks

// Returns zeroed room for `count` items, or NULL.
void *memory_alloc(size_t count, size_t size);
void memory_free(void *block);

// The same for a block that does not count towards the limit. That is for a bounded board, which
// has its size from the player, and whose pages cost nothing until they are written.
void *memory_alloc_sparse(size_t count, size_t size);

// Resizes a block as realloc does. New room is not zeroed.
void *memory_resize(void *block, uint64_t count, size_t size);

// Asks for large pages under a block that will be used all over, at random.
void memory_advise_scattered(void *block, size_t size);

// ---- The limit. What can be worked out again is dropped when it is reached, and allocations fail
// a little above it. In between there is room for the work in hand.

// Sets the limit, before any thread is started. For 0 it is half of the machine's memory.
void memory_set_limit(uint64_t bytes);
uint64_t memory_limit(void);

// The bytes that may still be taken before it is time to drop things.
uint64_t memory_room(void);

// Whether so many bytes are within the limit. If not, that counts as an allocation that it refused.
bool memory_allows(uint64_t bytes);

// Whether it was the limit, and not the machine, that refused this thread's last failed allocation.
bool memory_was_limited(void);

// ---- Arrays that grow. All zeros is an empty one. The macros take its address, which they may
// evaluate more than once. When memory runs out they give false, and change nothing.

#define ARRAY_OF(Item)                                                                             \
    struct {                                                                                       \
        Item *items;                                                                               \
        size_t count;                                                                              \
        size_t capacity;                                                                           \
    }

// Makes room for `more` items after the last. From then on `items` is not NULL.
#define array_reserve(array, more)                                                                 \
    array_make_room((void *)&(array)->items, &(array)->capacity, (array)->count + (more),          \
                    sizeof(*(array)->items))

#define array_add(array, ...)                                                                      \
    (array_reserve(array, 1) &&                                                                    \
     array_added(((array)->items[(array)->count] = (__VA_ARGS__), &(array)->count)))

#define array_free(array) (memory_free((array)->items), (void)memset(array, 0, sizeof *(array)))

// For the macros. `items` is the address of the array's pointer.
bool array_enlarge(void *items, size_t *capacity, size_t needed, size_t item_size);

static inline bool array_make_room(void *items, size_t *capacity, size_t needed, size_t item_size) {
    return MAX(needed, 1) <= *capacity || array_enlarge(items, capacity, needed, item_size);
}

static inline bool array_added(size_t *count) {
    ++*count;
    return true;
}

// ---- Buffers, indexes and memos

// Bytes that grow. Once anything has been added, a NUL follows the last byte. All zeros is an empty
// buffer.
typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
} Buffer;

// These add a text, a string, and a text with a line end. When memory runs out they add nothing,
// and give false.
bool buffer_add(Buffer *buffer, Text text);
bool buffer_add_string(Buffer *buffer, const char *string);
bool buffer_add_line(Buffer *buffer, Text line);

// Removes the first `count` bytes.
void buffer_drop(Buffer *buffer, size_t count);
Text buffer_text(const Buffer *buffer);
void buffer_free(Buffer *buffer);

// A hash index to an array that its owner keeps. All zeros is an empty index.
typedef struct {
    uint64_t *slots; // a hash in the high half and an item's number plus 1 in the low half, or 0
    size_t size;
    size_t count;
} Index;

// A search of an Index. Start it with the hash alone.
typedef struct {
    uint32_t hash;
    uint32_t tries;
    uint32_t item;
} Probe;

// Adds the number of an item. Returns false when memory runs out.
bool index_add(Index *index, uint32_t hash, uint32_t item);

// Moves on to the next item that has the hash. The owner must still compare the item itself.
bool index_next(const Index *index, Probe *probe);
void index_free(Index *index);

// An answer for each of some keys. All zeros is an empty memo.
typedef struct {
    ARRAY_OF(struct MemoEntry) entries;
    Index index;
} Memo;

bool memo_find(const Memo *memo, uint64_t key, Uint128 *answer);

// Adds the answer for a new key. Returns false when memory runs out, which a caller that can work
// the answer out again may ignore.
bool memo_add(Memo *memo, uint64_t key, Uint128 answer);
void memo_free(Memo *memo);

// ---- Dictionaries: names that stand for numbers

typedef struct {
    uint32_t start; // of its name in the dictionary's `names`
    uint32_t length;
    uint32_t value;
} DictionaryEntry;

// All zeros is an empty dictionary. The entries are in the order that they were added.
typedef struct {
    ARRAY_OF(DictionaryEntry) entries;
    Index index;
    Buffer names;
} Dictionary;

static inline Text dictionary_name(const Dictionary *dictionary, const DictionaryEntry *entry) {
    return (Text){dictionary->names.bytes + entry->start, entry->length};
}

// Returns the entry with this name, or NULL.
DictionaryEntry *dictionary_find(const Dictionary *dictionary, Text name);

// Gives a name a value, in place of any that it had. Returns false when memory runs out.
bool dictionary_set(Dictionary *dictionary, Text name, uint32_t value);
void dictionary_free(Dictionary *dictionary);

#endif
