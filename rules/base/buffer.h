// Arrays and strings that grow. All zeros is a valid empty one.
#ifndef LIFE_BUFFER_H
#define LIFE_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

#include "rules/base/text.h"

// Returns `items`, moved if need be, with room for `needed` of them, at least one. When memory
// runs out it returns NULL and changes nothing.
void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size);

// Once anything has been added, a NUL follows the last byte.
typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
} Buffer;

bool buffer_add(Buffer *buffer, Text text);
Text buffer_text(const Buffer *buffer);
void buffer_free(Buffer *buffer);

#endif
