#include "tests/bench/other.h"

#include <assert.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "tests/bench/measure.h"

enum { MOST_COMMANDS = 1024 };

// A slow command is not run again once the other build has had so long.
enum { ENOUGH_SECONDS = 4 };

// A ratio from here to 1 is put down to noise.
static const double LEVEL = 0.95;

const char *other_path;

static struct {
    char commands[MOST_COMMANDS][COMMAND_SIZE];
    size_t count;
    double sum_of_logs; // of the ratios
    double worst;
    const char *worst_command;
    unsigned slower;
    unsigned different;
} raced;

static bool was_raced(const char *command) {
    for (size_t i = 0; i < raced.count; i++)
        if (strcmp(raced.commands[i], command) == 0)
            return true;
    return false;
}

static void note_race(const char *command, double ratio, bool agreed) {
    assert(raced.count < MOST_COMMANDS);
    snprintf(raced.commands[raced.count], COMMAND_SIZE, "%s", command);
    if (raced.count == 0 || ratio < raced.worst) {
        raced.worst = ratio;
        raced.worst_command = raced.commands[raced.count];
    }
    raced.count++;
    raced.sum_of_logs += log(ratio);
    raced.slower += ratio < LEVEL;
    raced.different += !agreed;
}

// Noise only ever adds time, so the least of several runs tells small differences best.
static Measure quicker(Measure a, Measure b) {
    return a.seconds < b.seconds ? a : b;
}

void race_other(const char *name, const char *command, unsigned runs) {
    if (was_raced(command))
        return;
    Measure theirs = measure_build(other_path, command, true);
    if (theirs.failed) {
        printf("%-32s left out, since the other build refuses: %s\n", name, command);
        return;
    }
    Measure ours = measure_build(life_path, command, true);
    const bool agreed = ours.hash == theirs.hash && !ours.failed;
    for (unsigned run = 1; run < runs && run * theirs.seconds < ENOUGH_SECONDS; run++) {
        theirs = quicker(theirs, measure_build(other_path, command, false));
        ours = quicker(ours, measure(command));
    }
    const double ratio = theirs.seconds / ours.seconds;
    note_race(command, ratio, agreed);
    printf("%-32s %8.4f s %6.1f MB, other %8.4f s %6.1f MB: %6.2f %-6s %-9s %s\n", name,
           ours.seconds, ours.megabytes, theirs.seconds, theirs.megabytes, ratio,
           ratio < LEVEL ? "SLOWER" : "", agreed ? "same" : "DIFFERENT", command);
}

bool sum_up_other(void) {
    if (raced.count > 0)
        printf("\n%zu commands, %u slower, %u with different output\n"
               "times as fast: %.2f in the geometric mean, and %.2f at worst, for %s\n",
               raced.count, raced.slower, raced.different,
               exp(raced.sum_of_logs / (double)raced.count), raced.worst, raced.worst_command);
    return raced.different == 0;
}

void print_heading(const char *format, ...) {
    if (other_path)
        return;
    va_list arguments;
    va_start(arguments, format);
    putchar('\n');
    vprintf(format, arguments);
    putchar('\n');
    va_end(arguments);
}
