#include "rules/base/memory.h"

#include <stdlib.h>

void *memory_take(size_t count, size_t size) {
    return calloc(count ? count : 1, size);
}

void *memory_resize(void *block, size_t size) {
    return realloc(block, size);
}

void memory_free(void *block) {
    free(block);
}
