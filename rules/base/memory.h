// Every allocation goes through here, so that the tests can make each one fail in turn.
#ifndef LIFE_MEMORY_H
#define LIFE_MEMORY_H

#include <stddef.h>

// Zeroed room for `count` items, or NULL. The pages of a large block cost nothing until written.
void *memory_take(size_t count, size_t size);

// Like realloc: on failure the old block is still good.
void *memory_resize(void *block, size_t size);

void memory_free(void *block);

#endif
