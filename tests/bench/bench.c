// bench LIFE OTHER WORD [FILE:K]...: measures the program beside bgolly (golly.h), and then against
// its own goals. If OTHER is not empty, it times the same commands beside that build instead
// (other.h). It runs only the rows whose name holds WORD. Each FILE is also leapt to generation
// 2^K. The inputs are made in the current folder, by inputs.sh.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rules/base/basics.h"
#include "tests/bench/golly.h"
#include "tests/bench/measure.h"
#include "tests/bench/other.h"
#include "tests/bench/viewer.h"
#include "tests/bench/ways.h"

// ---- The rows

enum { ABOUT_TEN = 13 };

#define ONE_THREAD " --threads 1"
#define SQUARES(generations) 2048.0 * 2048 * (generations) / 1e9, "10^9 squares"

// A command does so many of something. The time of `start`, if there is one, is taken off.
typedef struct {
    const char *name;
    const char *command;
    const char *start;
    double count;
    const char *unit;
} Rate;

#define BOARD "life life.rle -q" ONE_THREAD
#define PLANE "life plane.rle -e endless -q" ONE_THREAD

// Up to generation 500, nearly every tile of a soup is still awake.
static const Rate RATES[] = {
    {"kernel: Life, one thread", BOARD " --at 500", BOARD " --at 0", SQUARES(500)},
    {"kernel: endless", PLANE " --at 500", PLANE " --at 0", SQUARES(500)},
    {"kernel: endless, 4000", PLANE " --at 4000", PLANE " --at 0", SQUARES(4000)},
    {"kernel: endless, B36/S23", PLANE " --at 500 -r B36/S23", PLANE " --at 0", SQUARES(500)},
    {"kernel: endless, B3/S2-i34q", PLANE " --at 500 -r B3/S2-i34q", PLANE " --at 0", SQUARES(500)},
    {"soups: Life", "life --soups 10000 --seed 1" ONE_THREAD, NULL, 10000, "soups"},
    {"soups: B3/S2-i34q", "life --soups 1000 --seed 1 -r B3/S2-i34q" ONE_THREAD, NULL, 1000,
     "soups"},
    {"soups: HighLife", "life --soups 3000 --seed 1 -r B36/S23" ONE_THREAD, NULL, 3000, "soups"},
};

// The first command may take at most `goal` times as long as the second.
typedef struct {
    const char *name;
    const char *first;
    const char *second;
    double goal;
    unsigned runs;
} Comparison;

#define FULL "life --random 37 --seed 1 -s 8192,8192 -e wrap -q"
#define MIDDLING "life --random 37 --seed 1 -s 1024,1024 -e wrap -q --at 3000"
#define GLIDER "life glider -s 1000,999 -q"
#define PAGES "life --random 50 --seed 1 -r B34/S34 -e wrap -g 50000"
#define SOUP "life --random 50 --seed 1 -s 256,256 -e endless -q"
#define CHAOS "life plane.rle -e endless -q"
#define GUN "life gosper-gun -e endless -q"
#define SOUPS "life --soups 20000"
#define EACH "sh each.sh"
#define FRAMES "life small.rle -q -o frames.gif"
#define TORUS "life --random 40 --seed 1 -s 1024,1024 -e wrap -q --threads 1"
#define VAST "life --random 40 --seed 1 -s 4096,4096 -e wrap -q --threads 1 --at 15"
#define BRAINS "life brain.rle -g 200"

static const Comparison COMPARISONS[] = {
    {"acorn, board 10 times as long", "life acorn.rle -s 40960,40960 -q --at 5206",
     "life acorn.rle -q --at 5206", 2, 21},
    {"ending: soup, -g / --at", "life life.rle -q -g 1000", "life life.rle -q --at 1000", 1.5, 11},
    {"ending: small, -g / --at", "life small.rle -q -g 50000", "life small.rle -q --at 50000", 1.5,
     21},
    {"ending: acorn, -g / --at", "life acorn.rle -q -g 5206", "life acorn.rle -q --at 5206", 1.5,
     21},
    {"ending: glider, -g / --at", GLIDER " -g 1000000", GLIDER " --at 1000000", 1.5, 11},
    {"settled: acorn / --at", "life seed.rle -q", "life seed.rle -q --at 5206", 4, 21},
    {"settled: 256 soup / --at", SOUP, SOUP " --at 3484", 4, 11},
    {"settled: chaos, -g / --at", CHAOS " -g 1000", CHAOS " --at 1000", 4, 11},
    {"settled: gun, GROWING / --at", GUN, GUN " --at 1024", 4, 21},
    {"settled: gun, -g / --at", GUN " -g 1024", GUN " --at 1024", 4, 21},
    {"settled: gun, -g 1e5 / --at", GUN " -g 1e5", GUN " --at 1e5", 20, 21},
    {"settled: chaos, -g 0 / --at", CHAOS " -g 0", CHAOS " --at 0", 4, 11},
    {"figures: gun, --csv / -g", "life gosper-gun -e endless --through 10000 --csv",
     GUN " -g 10000", 3, 21},
    {"past: 256, kept / not", "sh pipe.sh torus.txt -g 2e5", "sh file.sh torus.txt -g 2e5", 1.1,
     11},
    {"past: 2048, kept / not", "sh pipe.sh soup.txt -g 5000", "sh file.sh soup.txt -g 5000", 1.1,
     11},
    {"past: acorn, kept / not", "sh pipe.sh acorn.txt", "sh file.sh acorn.txt", 1.1, 51},
    {"each: collisions / soups", EACH " 1.each", "life --soups 1e4", 2, 5},
    {"tenfold: collisions", EACH " 10.each", EACH " 1.each", ABOUT_TEN, 3},
    {"tenfold: macrocell nodes", "life 10.mc -q --at 0", "life 1.mc -q --at 0", ABOUT_TEN, 5},
    {"tenfold: table lines", "life block -r 10.table -q -g 9", "life block -r 1.table -q -g 9",
     ABOUT_TEN, 5},
    {"tenfold: grid squares", "life 10.grid -q -g 0", "life 1.grid -q -g 0", ABOUT_TEN, 5},
    {"tenfold: objects", "life 10.rle --census", "life 1.rle --census", ABOUT_TEN, 5},
    {"tenfold: soups", SOUPS, "life --soups 2000", ABOUT_TEN, 5},
    {"tenfold: frames", FRAMES " --through 2000", FRAMES " --through 200", ABOUT_TEN, 5},
    {"soups: two threads / one", SOUPS " --threads 2", SOUPS " --threads 1", 0.6, 5},
    {"threads: 8192, two / one", FULL " --at 1000 --threads 2", FULL " --at 1000 --threads 1",
     1 / 1.6, 5},
    {"threads: 64, two / one", "life small.rle -q --at 50000 --threads 2",
     "life small.rle -q --at 50000 --threads 1", 1.05, 21},
    {"threads: 1024, two / one", MIDDLING " --threads 2", MIDDLING " --threads 1", 1.05, 11},
    {"wide: forest fire / Life", TORUS " --at 1000 -r forest-fire", TORUS " --at 1000", 40, 11},
    {"wide: range 100 / 5", VAST " -r 100,1,40401,0,0", VAST " -r 5,1,121,0,0", 1.5, 5},
    {"wide: range 500 / 5", VAST " -r 500,1,1002001,0,0", VAST " -r 5,1,121,0,0", 1.5, 5},
    {"printing: 22,72 / cat", PAGES, "cat pages.out", 3, 7},
    {"printing: three states / cat", BRAINS, "cat brains.out", 3, 7},
    {"start: 5,6 game / cat", "life blinker.txt", "cat blinker.txt", 1.5, 201},
};

// A command may take at most so much of something.
typedef struct {
    const char *name;
    const char *command;
    double goal;
} Bound;

// In megabytes.
static const Bound MEMORIES[] = {
    {"memory: acorn, 40960", "life acorn.rle -s 40960,40960 -q --at 5206", 100},
    {"memory: full 8192, 6 bits each", "life full.rle -q -g 100", 8192.0 * 8192 * 6 / 8 / 1e6},
    {"memory: 10^8 generations", "life glider -s 10007,10009 -q -g 100000000", 256},
    {"memory: endless glider, 10^7", "life glider -e endless --csv --through 1e7 --every 10", 10},
    {"memory: 10^4 soups", "life --soups 1e4", 10},
    {"memory: 10^6 soups", "life --soups 1e6", 10},
    {"memory: 10^5 collisions", EACH " 10.each", 10},
    {"memory: --at 10^18, settled", "life r-pentomino -e dead -q --at 1000000000000000000", 256},
};

// In seconds. The last does not settle in time, and uses up all the work that is allowed.
static const Bound DEADLINES[] = {
    {"search: HELLO, 2 back", "life words.txt --parent 2", 1},
    {"search: a soup, 3 back", "life young.rle --parent 3", 1},
    {"search: lightweight spaceship", "life --find 4 --moved 0,2 -s 7,9", 1},
    {"search: no c/3 in 6,11", "life --find 3 --moved -1,0 -s 6,11", 1},
    {"search: period 5, C4", "life --find 5 --symmetry C4 -s 10,10", 1},
    {"identify: pulsar", "life pulsar --identify", 0.5},
    {"identify: acorn", "life acorn --identify", 0.5},
    {"identify: gun", "life gosper-gun --identify", 0.5},
    {"identify: soup with an engine", "life --random 50 -s 16,16 --seed 58062 --identify", 0.5},
    {"identify: ark", "life ark.rle --identify", 5},
    {"identify: in vain", "life rule-90 -e dead --identify", 10},
};

// ---- Running them

static void time_rate(const Rate *rate) {
    const unsigned runs = rate->start ? 3 * RUNS : FEW_RUNS;
    if (other_path) {
        race_other(rate->name, rate->command, runs);
        return;
    }
    Measure medians[2];
    measure_both(rate->command, rate->start, runs, medians);
    const double seconds = medians[0].seconds - (rate->start ? medians[1].seconds : 0);
    printf("%-32s %8.4f s %10.1f %s\n", rate->name, seconds, rate->count / seconds, rate->unit);
}

static void compare_ways(const char *bench, const char *name, const char *file,
                         unsigned generations) {
    static const char *const WAYS[] = {"best", "step", "leap"};
    double seconds[COUNT_OF(WAYS)];
    char command[COMMAND_SIZE];
    if (other_path) {
        snprintf(command, sizeof command, "life %s -e endless -q --at %u", file, generations);
        race_other(name, command, FEW_RUNS);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        Measure medians[2];
        snprintf(command, sizeof command, "%s --way %s %s -e endless --at %u", bench, WAYS[i], file,
                 generations);
        measure_both(command, NULL, FEW_RUNS, medians);
        seconds[i] = medians[0].seconds;
    }
    const double ratio = seconds[0] / MIN(seconds[1], seconds[2]);
    printf("%-25s %8u %8.4f s %8.4f s %8.4f s %6.2f %s\n", name, generations, seconds[0],
           seconds[1], seconds[2], ratio, verdict(ratio <= 1.5));
}

static void compare_all_ways(const char *bench, char *const files[], int count) {
    print_heading("%-25s %8s %10s %10s %10s %6s", "choice", "to", "its own", "stepping", "leaping",
                  "ratio");
    compare_ways(bench, "soup", "night.rle", 1000);
    compare_ways(bench, "gun", "gosper-gun", 1 << 16);
    for (int i = 0; i < count; i++) {
        Leap leap;
        parse_leap(files[i], &leap);
        compare_ways(bench, leap.name, leap.path, 1 << 15);
    }
}

static void compare(const Comparison *comparison) {
    if (other_path) {
        race_other(comparison->name, comparison->first, comparison->runs);
        if (strncmp(comparison->second, "cat ", strlen("cat ")) != 0)
            race_other(comparison->name, comparison->second, comparison->runs);
        return;
    }
    Measure medians[2];
    measure_both(comparison->first, comparison->second, comparison->runs, medians);
    const double ratio = medians[0].seconds / medians[1].seconds;
    printf("%-32s %8.4f s %8.4f s %6.2f %6.2f %s\n", comparison->name, medians[0].seconds,
           medians[1].seconds, ratio, comparison->goal, verdict(ratio <= comparison->goal));
}

// Times from the echo of the command to the generation that it prints.
static void time_back(const char *name) {
    if (other_path) {
        race_other(name, "sh back.sh", FEW_RUNS);
        return;
    }
    const Measure timed = measure("sh time_back.sh");
    const double seconds = (double)number_after(timed.last_lines, "took ") / 1e9;
    printf("%-32s %8.4f s %24s %s\n", name, seconds, "1 s", verdict(seconds > 0 && seconds < 1));
}

static void check_bound(const Bound *bound, bool of_memory) {
    if (other_path) {
        race_other(bound->name, bound->command, FEW_RUNS);
        return;
    }
    const Measure used = measure(bound->command);
    printf("%-32s %8.4f s %7.1f MB %6.1f %-2s %s\n", bound->name, used.seconds, used.megabytes,
           bound->goal, of_memory ? "MB" : "s",
           verdict((of_memory ? used.megabytes : used.seconds) <= bound->goal));
}

static void check_goals(const char *only) {
    static const char BACK[] = "past: BACK after 10^6, 256";
    print_heading("%-32s %10s %10s", "", "time", "a second");
    for (size_t i = 0; i < COUNT_OF(RATES); i++)
        if (strstr(RATES[i].name, only))
            time_rate(&RATES[i]);

    print_heading("%-32s %10s %10s %6s %6s", "", "first", "second", "ratio", "goal");
    for (size_t i = 0; i < COUNT_OF(COMPARISONS); i++)
        if (strstr(COMPARISONS[i].name, only))
            compare(&COMPARISONS[i]);
    if (strstr(BACK, only))
        time_back(BACK);

    print_heading("%-32s %10s %10s %9s", "", "time", "resident", "goal");
    for (size_t i = 0; i < COUNT_OF(DEADLINES); i++)
        if (strstr(DEADLINES[i].name, only))
            check_bound(&DEADLINES[i], false);
    for (size_t i = 0; i < COUNT_OF(MEMORIES); i++)
        if (strstr(MEMORIES[i].name, only))
            check_bound(&MEMORIES[i], true);
}

int main(int argc, char *argv[]) {
    enum { FIRST_FILE = 4 };
    if (argc < FIRST_FILE)
        return EXIT_FAILURE;
    if (strcmp(argv[1], "--way") == 0)
        return play_one_way(argc - 2, argv + 2);
    life_path = argv[1];
    other_path = *argv[2] ? argv[2] : NULL;
    const char *const only = argv[3];
    if (other_path && measure_build(other_path, "life --version", false).failed) {
        fprintf(stderr, "cannot run %s\n", other_path);
        return EXIT_FAILURE;
    }
    measure("sh inputs.sh");

    bool agreed = race_golly(only, argv + FIRST_FILE, argc - FIRST_FILE);
    if (strstr("endless: choice", only))
        compare_all_ways(argv[0], argv + FIRST_FILE, argc - FIRST_FILE);
    check_goals(only);
    if (strstr("viewer", only))
        time_viewer();
    agreed &= sum_up_other();
    return agreed ? EXIT_SUCCESS : EXIT_FAILURE;
}
