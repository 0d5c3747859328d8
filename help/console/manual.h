// The built-in manual, and the catalog of what is shipped.
#ifndef LIFE_MANUAL_H
#define LIFE_MANUAL_H

#include <stdio.h>

#include "rules/base/report.h"

// No page, nor the catalog, is longer than this.
enum { MANUAL_PAGE_LIMIT = 16 << 10 };

// Prints the page on a topic, a command or a shipped name, or on a unique prefix of one; or else
// the topic that has most to say of a word. For "" it prints the directions, and for "*" the
// topics.
bool manual_print_help(Text name, FILE *out, const Place *where);

bool manual_has_help(Text name);

// Prints what is shipped, or for "OBJECTS" or "RULES" the names of those.
bool manual_print_catalog(Text which, FILE *out, const Place *where);

// Has one of those two print on the standard output. What is longer than a terminal's window goes
// through the pager, if there is one.
typedef bool PagePrinter(Text name, FILE *out, const Place *where);
bool manual_page(PagePrinter *print, Text name, const Place *where);

#endif
