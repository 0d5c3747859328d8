#include "help/console/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "help/console/screen.h"

enum { LINE_SIZE = 96, CTRL_C_WIDTH = 2 };

static const double QUIET_SECONDS = 1.0;
static const double REFRESH_SECONDS = 0.25;

static double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

Progress progress_start(uint64_t first, uint64_t last) {
    return (Progress){
        .wanted = isatty(STDERR_FILENO), .first = first, .last = last, .printed = true};
}

// A line that wrapped could not be wiped, so it stops short of the margin, even with "^C" after it.
static void show(Progress *progress, const char *line) {
    const int room = MAX((int)screen_size(STDERR_FILENO).columns - CTRL_C_WIDTH - 1, 0);
    progress->length = MIN(MAX(progress->length, (int)strlen(line)), room);
    fprintf(stderr, "\r%-*.*s", progress->length, room, line);
    fflush(stderr);
}

static void show_speed(Progress *progress, uint64_t generation, double now) {
    const double speed =
        (double)(generation - progress->measured_generation) / (now - progress->measured);
    char share[sizeof "  100% DONE"] = "";
    if (progress->last > progress->first)
        snprintf(share, sizeof share, "  %u%% DONE",
                 (uint8_t)(100 * (double)(generation - progress->first) /
                           (double)(progress->last - progress->first)));
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "GENERATION %" PRIu64 "  %.*f A SECOND%s", generation,
             speed < 10 ? 1 : 0, speed, share);
    show(progress, line);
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

void progress_wipe(Progress *progress) {
    progress->printed = true;
    if (progress->length == 0)
        return;
    fprintf(stderr, "\r%*s\r", progress->length, "");
    fflush(stderr);
    progress->length = 0;
}

void progress_wipe_interrupt(Progress *progress) {
    if (progress->wanted)
        progress->length += CTRL_C_WIDTH;
    progress_wipe(progress);
}
