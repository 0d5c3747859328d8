// The scripts and patterns that are built into the program.
#ifndef LIFE_SHIPPED_H
#define LIFE_SHIPPED_H

#include "rules/base/builtin.h"
#include "rules/base/report.h"
#include "rules/base/source.h"
#include "rules/law/law.h"

// Names match whatever their case, hyphens, underscores, apostrophes and spaces. NULL for none.
const Builtin *shipped_find(const Builtin *collection, Text name);

void shipped_offer(const Builtin *collection, Nearest *nearest);

bool shipped_open(const Builtin *shipped, const Place *where, Source *source);

// A shipped script's laws, or NULL when memory runs out.
Law *shipped_law(const Builtin *script, const Place *where);

// What it is, in one line: its first comment.
Text shipped_summary(const Builtin *shipped);

#endif
