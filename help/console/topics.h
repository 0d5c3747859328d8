// The built-in manual, and the catalog of what is shipped.
#ifndef LIFE_TOPICS_H
#define LIFE_TOPICS_H

#include <stdio.h>

#include "rules/base/report.h"

// No topic, nor the catalog, is longer than this.
enum { TOPIC_SIZE_LIMIT = 16 << 10 };

// A topic or a command, or a unique prefix of one; the directions for ""; the topics for "*".
bool topics_print(Text name, FILE *out, const Place *where);

void topics_print_catalog(FILE *out);

#endif
