// The built-in manual, and the catalog of what is shipped.
#ifndef LIFE_MANUAL_H
#define LIFE_MANUAL_H

#include <stdio.h>

#include "rules/base/report.h"

// No page, nor the catalog, is longer than this.
enum { MANUAL_PAGE_LIMIT = 16 << 10 };

// Takes a topic, a command or a shipped name, or a unique prefix of one; "" for the directions; or
// "*" for the topics.
bool manual_print_help(Text name, FILE *out, const Place *where);

// Takes "" or "OBJECTS".
bool manual_print_catalog(Text which, FILE *out, const Place *where);

#endif
