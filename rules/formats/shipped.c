#include "rules/formats/shipped.h"

static char next_letter(Text *name) {
    while (is_one_of(text_peek(*name), "-_' "))
        text_skip(name, 1);
    return to_lower(text_peek(text_character(name)));
}

bool names_match(Text typed, Text known) {
    while (known.length)
        if (next_letter(&typed) != next_letter(&known))
            return false;
    return next_letter(&typed) == '\0';
}

const Builtin *shipped_find(const Builtin *collection, Text name) {
    for (; collection->name; collection++)
        if (names_match(name, text_of(collection->name)))
            return collection;
    return NULL;
}

void shipped_offer(const Builtin *collection, Nearest *nearest) {
    for (; collection->name; collection++)
        nearest_offer(nearest, text_of(collection->name));
}
