#include "rules/base/buffer.h"

#include <stdint.h>
#include <string.h>

#include "rules/base/compiler.h"
#include "rules/base/memory.h"

enum { FIRST_CAPACITY = 16 };

void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (items && needed <= *capacity)
        return items;
    const size_t wanted = MAX(needed, *capacity + *capacity / 2 + FIRST_CAPACITY);
    void *grown = wanted <= SIZE_MAX / item_size ? memory_resize(items, wanted * item_size) : NULL;
    if (grown)
        *capacity = wanted;
    return grown;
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
