#include "help/console/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "help/console/terminal.h"

enum { CTRL_C_WIDTH = 2 };

static const double QUIET_SECONDS = 1.0;
static const double REFRESH_SECONDS = 0.25;

static double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

Progress progress_start(const char *unit, uint64_t first, uint64_t last) {
    return (Progress){unit, .wanted = isatty(STDERR_FILENO), .first = first, .last = last,
                      .printed = true};
}

// A line that wrapped could not be wiped, so it stops short of the margin, even with "^C" after it.
static void show(Progress *progress, const char *line) {
    const int room = MAX((int)terminal_size(STDERR_FILENO).columns - CTRL_C_WIDTH - 1, 0);
    progress->length = MIN(MAX(progress->length, (int)strlen(line)), room);
    fprintf(stderr, "\r%-*.*s", progress->length, room, line);
    fflush(stderr);
}

static void show_speed(Progress *progress, uint64_t generation, double now) {
    const double speed =
        (double)(generation - progress->measured_generation) / (now - progress->measured);
    Phrase line = phrase("%s %" PRIu64 "  %.*f A SECOND", progress->unit, generation,
                         speed < 10 ? 1 : 0, speed);
    if (progress->last > progress->first)
        line = phrase("%s  %d%% DONE", line.text,
                      (int)(100 * (double)(generation - progress->first) /
                            (double)(progress->last - progress->first)));
    show(progress, line.text);
}

void progress_tick(Progress *progress, uint64_t generation) {
    if (!progress->wanted)
        return;
    const double now = seconds();
    if (!progress->printed) {
        if (now < progress->due)
            return;
        show_speed(progress, generation, now);
    }
    progress->due = now + (progress->printed ? QUIET_SECONDS : REFRESH_SECONDS);
    progress->printed = false;
    progress->measured = now;
    progress->measured_generation = generation;
}

void progress_wipe(Progress *progress, bool interrupted) {
    if (interrupted && progress->wanted)
        progress->length += CTRL_C_WIDTH;
    progress->printed = true;
    if (progress->length == 0)
        return;
    fprintf(stderr, "\r%*s\r", progress->length, "");
    fflush(stderr);
    progress->length = 0;
}
