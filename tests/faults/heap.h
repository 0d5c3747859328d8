// Stand-ins for the C library's allocator. tests/tests.mk compiles rules/base/memory.c a second
// time, so that it calls these.
#ifndef LIFE_HEAP_H
#define LIFE_HEAP_H

#include <stddef.h>

void *test_calloc(size_t count, size_t size);
void *test_realloc(void *block, size_t size);
void test_free(void *block);

#endif
