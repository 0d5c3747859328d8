// The names that a script gives its symbols.
#ifndef LIFE_ALIASES_H
#define LIFE_ALIASES_H

#include "rules/base/memory.h"
#include "rules/engine/state.h"

typedef struct {
    uint32_t start; // of its name in `names`
    uint32_t length;
    State state;
} Alias;

// In the order they were set, with a hash index. All zeros is an empty table.
typedef struct {
    Alias *items;
    size_t count;
    size_t capacity;
    Buffer names;
    uint32_t *index; // an item's number plus 1, or 0
    size_t index_size;
} Aliases;

// The name must be new. Returns false when memory runs out.
bool aliases_add(Aliases *aliases, Text name, State state);
bool aliases_find(const Aliases *aliases, Text name, State *state);
Text aliases_name(const Aliases *aliases, size_t number);

// The alias that is spelt most like `name`; empty if there are none.
Text aliases_nearest(const Aliases *aliases, Text name);
void aliases_free(Aliases *aliases);

#endif
