// The files that are built into the program. The Makefile has embed.sh write each collection.
#ifndef LIFE_SHIPPED_H
#define LIFE_SHIPPED_H

#include "rules/base/report.h"

typedef struct {
    const char *name; // without folder or extension; NULL ends a collection
    Text text;
} Builtin;

extern const Builtin BUILTIN_SCRIPTS[], BUILTIN_PATTERNS[], BUILTIN_TOPICS[], BUILTIN_COMMANDS[];

// Names match whatever their case, hyphens, underscores, apostrophes and spaces.
bool names_match(Text typed, Text known);

// NULL for none.
const Builtin *shipped_find(const Builtin *collection, Text name);

void shipped_offer(const Builtin *collection, Nearest *nearest);

#endif
