// Times whole processes.
#ifndef LIFE_BENCH_MEASURE_H
#define LIFE_BENCH_MEASURE_H

#include <stdbool.h>
#include <stdint.h>

enum { RUNS = 11, FEW_RUNS = 3, COMMAND_SIZE = 512 };

typedef struct {
    double seconds;
    double megabytes;     // the most that was resident, in units of 10^6 bytes
    char last_lines[512]; // of what it printed
    uint64_t hash;        // of all that it printed, if that was asked for
    bool failed;
} Measure;

// Runs a command of words parted by spaces, reading its output through a pipe. The first word
// "life" stands for `life_path`, as does $LIFE in a script. Its messages are dropped. Exits if it
// fails.
Measure measure(const char *command);

// The same with any build for "life", but the command may fail. Hashing the output slows a command
// that prints much.
Measure measure_build(const char *path, const char *command, bool hashed);

extern const char *life_path;

// The medians of several runs of two commands, taken in turn so that both meet the same noise.
// The second may be NULL.
void measure_both(const char *a, const char *b, unsigned runs, Measure medians[2]);

// The number after the last `label` in a text, or 0. It may have commas, as bgolly's do.
unsigned long long number_after(const char *text, const char *label);

static inline const char *verdict(bool met) {
    return met ? "met" : "MISSED";
}

bool is_installed(const char *program);

#endif
