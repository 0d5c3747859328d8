// Times whole processes.
#ifndef LIFE_BENCH_MEASURE_H
#define LIFE_BENCH_MEASURE_H

#include <stdbool.h>

typedef struct {
    double seconds;
    double megabytes;     // the most that was resident, in units of 10^6 bytes
    char last_lines[512]; // of what it printed
} Measure;

// Runs a command of words parted by spaces, reading its output through a pipe. The first word
// "life" stands for `life_path`. Exits if the command fails.
Measure measure(const char *command);

extern const char *life_path;

// The medians of several runs of two commands, taken in turn so that both meet the same noise.
// The second may be NULL.
void measure_both(const char *a, const char *b, unsigned runs, Measure medians[2]);

bool is_installed(const char *program);

#endif
