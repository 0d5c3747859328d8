#include "help/console/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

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

static void show(Progress *progress, uint64_t generation, double speed) {
    int length = fprintf(stderr, "\rGENERATION %" PRIu64 "  %.*f A SECOND", generation,
                         speed < 10 ? 1 : 0, speed);
    if (progress->last > progress->first)
        length += fprintf(stderr, "  %d%% DONE",
                          (int)(100 * (double)(generation - progress->first) /
                                (double)(progress->last - progress->first)));
    if (length < progress->length)
        length += fprintf(stderr, "%*s", progress->length - length, "");
    progress->length = length;
    fflush(stderr);
}

void progress_tick(Progress *progress, uint64_t generation) {
    if (!progress->wanted)
        return;
    const double now = seconds();
    if (!progress->printed) {
        if (now < progress->due)
            return;
        show(progress, generation,
             (double)(generation - progress->measured_generation) / (now - progress->measured));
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
        progress->length += (int)sizeof "^C";
    progress_wipe(progress);
}
