// Files that are compiled into the program. The Makefile has embed.sh write each collection.
#ifndef LIFE_BUILTIN_H
#define LIFE_BUILTIN_H

#include "rules/base/text.h"

typedef struct {
    const char *name; // without folder or extension; NULL ends a collection
    Text text;
} Builtin;

extern const Builtin BUILTIN_SCRIPTS[];
extern const Builtin BUILTIN_PATTERNS[];
extern const Builtin BUILTIN_TOPICS[];

#endif
