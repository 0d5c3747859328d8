// Races the program against another build of it, such as the last release. While there is one, each
// row hands its commands to race_other, and does nothing else.
#ifndef LIFE_BENCH_OTHER_H
#define LIFE_BENCH_OTHER_H

#include <stdbool.h>

#include "rules/base/basics.h"

// The other build, or NULL.
extern const char *other_path;

// Runs a command with each build in turn, and prints the least time of each, their ratio, and
// whether they printed the same. It leaves out a command that the other build refuses, and one that
// it has raced before.
void race_other(const char *name, const char *command, unsigned runs);

// Prints the mean and the worst of those ratios. Returns whether the builds always agreed.
bool sum_up_other(void);

// Prints a blank line and the heading of a table, unless race_other has taken its rows over.
PRINTF_LIKE(1, 2) void print_heading(const char *format, ...);

#endif
