#include "tests/bench/viewer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "help/console/signals.h"
#include "tests/bench/measure.h"
#include "tests/bench/other.h"
#include "tests/terminal/terminal.h"

#define SOUP "--random 37 --seed 1 -s 2048,2048 -e wrap"
#define METACATACRYST "/usr/share/golly/Patterns/HashLife/metacatacryst.mc"
#define HEADING "GENERATION "

static void start_life(const char *arguments) {
    start(phrase("LC_ALL=C.UTF-8 %s %s", life_path, arguments).text);
}

static void quit(const char *keys) {
    press(keys);
    await_exit(0);
}

static void report_figure(const char *name, double figure, const char *unit, const char *goal) {
    printf("viewer: %-44s %9.3f %-14s goal %s\n", name, figure, unit, goal);
    fflush(stdout);
}

// Flies in and out of the pattern, with a key for each frame as fast as those come. Ctrl-L has each
// sent whole.
static void time_frames(const char *name) {
    static const char FLIGHT[] = "ilihikijihiliioooooooof";
    enum { FRAMES = 10 * (sizeof FLIGHT - 1) };
    double slowest = 0;
    const double first = time_now();
    for (size_t i = 0; i < FRAMES; i++) {
        const double before = time_now();
        press((char[]){FLIGHT[i % (sizeof FLIGHT - 1)], '\f', '\0'});
        await(HEADING);
        forget_output();
        slowest = MAX(slowest, time_now() - before);
    }
    report_figure(phrase("%s, flying", name).text, FRAMES / (time_now() - first), "frames/s", "60");
    report_figure(phrase("%s, the slowest frame", name).text, slowest, "s", "0.1");
}

// Reports the longest wait for the page of keys, while the game is played ever faster.
static void time_keys(const char *name, unsigned doublings) {
    double slowest = 0;
    for (unsigned i = 0; i < doublings; i++) {
        press("+");
        for (const double until = time_now() + 0.1; time_now() < until; forget_output())
            await(HEADING);
        const double before = time_now();
        press("?");
        await("GOES BACK");
        slowest = MAX(slowest, time_now() - before);
        press("?");
    }
    report_figure(phrase("%s, the slowest key", name).text, slowest, "s", "0.1");
}

static void time_soup(void) {
    start_life(SOUP " -w --delay 0");
    await(HEADING "1 ");
    time_frames("2048 soup, playing");
    time_keys("2048 soup, any speed", 20);
    quit("q");
}

// Presses keys, and returns the time until a text is shown.
static double time_until(const char *keys, const char *text) {
    const double before = time_now();
    press(keys);
    await(text);
    return time_now() - before;
}

static void time_metacatacryst(void) {
    start_life("-i -w --delay 0 " METACATACRYST);
    answer("? ", "GOTO 2^30");
    answer("READY\n? ", "CONT");
    await("QUIT");
    time_frames("metacatacryst, playing");
    press(" ");
    await("PLAY");
    time_frames("metacatacryst, paused");
    press(" ");
    time_keys("metacatacryst, any speed", 30);
    quit(":BYE\n");
}

// Times a leap from generation 2^29 to 2^30: straight on, and after a square has been drawn.
static void time_leap_after_drawing(void) {
    static const char *const KEYS[] = {" ", "d d "};
    double times[2];
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        start_life("-w --every 2^29 --through 2^30 --delay 1500 " METACATACRYST);
        await(HEADING "536870912 ");
        press(" ");
        sleep(2);
        times[i] = time_until(KEYS[i], HEADING "1073741824 ");
        await_exit(0);
    }
    report_figure("a leap after drawing / without", times[1] / times[0], "times as long",
                  "about 1");
}

static double seconds_of_children(void) {
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    return (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
           (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
}

static void measure_rest(void) {
    enum { FRAMES = 1000 };
    start_life("block -s 58,200 -w --delay 0 --through 1001");
    await(HEADING "1 ");
    report_figure("a still board", (double)strlen(await(HEADING "1001 ")) / FRAMES, "bytes a frame",
                  "next to 0");
    await_exit(0);
    const double before = seconds_of_children();
    start_life("acorn -w");
    press(" ");
    sleep(2);
    quit("q");
    report_figure("2 s paused, with the start", seconds_of_children() - before, "s of processor",
                  "next to 0");
}

static void time_build(void) {
    printf("\n%s\n", life_path);
    fflush(stdout);
    resize_window(MOST_ROWS, MOST_COLUMNS);
    time_soup();
    if (access(METACATACRYST, R_OK) == 0) {
        time_metacatacryst();
        time_leap_after_drawing();
    }
    measure_rest();
}

// The figures are no times of whole commands, so another build's are printed after ours. A viewer
// that does not answer ends the process that waits for it, so that is a child.
void time_viewer(void) {
    time_build();
    if (!other_path)
        return;
    int status = 0;
    const pid_t child = fork();
    if (child == 0) {
        life_path = other_path;
        time_build();
        exit(EXIT_SUCCESS);
    }
    if (waitpid(child, &status, 0) != child || status != 0)
        puts("viewer: the rest is left out, since the other build does not answer these keys");
}
