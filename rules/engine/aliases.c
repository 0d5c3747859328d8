#include "rules/engine/aliases.h"

#include "rules/base/bits.h"
#include "rules/base/memory.h"
#include "rules/base/report.h"

enum { FIRST_INDEX_SIZE = 16 };

Text aliases_name(const Aliases *aliases, size_t number) {
    const Alias alias = aliases->items[number];
    return (Text){aliases->names.bytes + alias.start, alias.length};
}

// Where in the index the name is, or would go.
static uint32_t *slot_for(const Aliases *aliases, Text name) {
    uint64_t hash = 0;
    for (size_t i = 0; i < name.length; i++)
        hash = bits_mix(hash + (unsigned char)name.at[i]);
    for (;; hash++) {
        uint32_t *slot = &aliases->index[hash & (aliases->index_size - 1)];
        if (*slot == 0 || text_equals(aliases_name(aliases, *slot - 1), name))
            return slot;
    }
}

static bool grow_index(Aliases *aliases) {
    const size_t size = aliases->index_size ? 2 * aliases->index_size : FIRST_INDEX_SIZE;
    uint32_t *index = memory_alloc(size, sizeof *index);
    if (!index)
        return false;
    memory_free(aliases->index);
    aliases->index = index;
    aliases->index_size = size;
    for (uint32_t i = 0; i < aliases->count; i++)
        *slot_for(aliases, aliases_name(aliases, i)) = i + 1;
    return true;
}

bool aliases_add(Aliases *aliases, Text name, State state) {
    Alias *items =
        array_grow(aliases->items, &aliases->capacity, aliases->count + 1, sizeof *items);
    if (!items)
        return false;
    aliases->items = items;
    items[aliases->count] = (Alias){(uint32_t)aliases->names.length, (uint32_t)name.length, state};
    if (!buffer_add(&aliases->names, name) ||
        (2 * aliases->count >= aliases->index_size && !grow_index(aliases)))
        return false;
    *slot_for(aliases, name) = (uint32_t)++aliases->count;
    return true;
}

bool aliases_find(const Aliases *aliases, Text name, State *state) {
    const uint32_t found = aliases->count ? *slot_for(aliases, name) : 0;
    if (found)
        *state = aliases->items[found - 1].state;
    return found != 0;
}

Text aliases_nearest(const Aliases *aliases, Text name) {
    Nearest nearest = nearest_to(name);
    for (size_t i = 0; i < aliases->count; i++)
        nearest_offer(&nearest, aliases_name(aliases, i));
    return nearest.best;
}

void aliases_free(Aliases *aliases) {
    memory_free(aliases->items);
    memory_free(aliases->index);
    buffer_free(&aliases->names);
    *aliases = (Aliases){0};
}
