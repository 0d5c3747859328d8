// bench LIFE [WORD [FILE:K]...]: measures the program beside bgolly, if that is installed, and then
// against itself. With a WORD, only the lines whose name holds it. The inputs are made from a seed,
// in the current folder. Each FILE is also leapt to generation 2^K.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rules/base/basics.h"
#include "tests/bench/measure.h"
#include "tests/bench/viewer.h"
#include "tests/bench/ways.h"

// Where the goal is above SLOW_PEER, bgolly takes many seconds, and there are fewer runs.
enum { RUNS = 11, FEW_RUNS = 3, SLOW_PEER = 10, ABOUT_TEN = 13, COMMAND_SIZE = 512 };

// Each command leaves a file for the races, or for the comparisons after them.
static const char *const INPUTS[] = {
    "life --random 40 --seed 1 -s 11,11 --at 3 -q -o young.rle",
    "life --random 37 --seed 1 -s 2048,2048 -e wrap --at 0 -q -o life.rle",
    "life life.rle --at 0 -q -o plane.cells",
    "life plane.cells --at 0 -q -o plane.rle",
    "life --random 50 --seed 2 -s 2048,2048 -e wrap -r B3678/S34678 --at 0 -q -o day.rle",
    "life brain.world --seed 3 --at 0 -q -o brain.rle",
    "life --random 37 --seed 4 -s 1024,1024 -e wrap -r B3/S2-i34q --at 0 -q -o isotropic.rle",
    "life --random 50 --seed 5 -s 64,64 -e wrap -r B34/S34 --at 0 -q -o small.rle",
    "life --random 50 --seed 2 -s 1024,1024 -e endless -r B3678/S34678 --at 0 -q -o night.rle",
    "life acorn -e endless --at 0 -q -o seed.rle",
    "life acorn -s 4096,4096 -e wrap --at 0 -q -o acorn.rle",
    "life --random 50 --seed 6 -s 8192,8192 -e wrap -r B3678/S34678 --at 0 -q -o full.rle",
    "life --random 50 --seed 7 -s 1024,1024 -e wrap -r bosco --at 0 -q -o bosco.rle",
};

static const struct {
    const char *name;
    const char *text;
} WRITTEN_INPUTS[] = {
    {"brain.world", "world 1024 1024 '.' 3 '.' '*' 'o' rules count\n"
                    "state '.' to '*' if '*' may 2 end\n"
                    "state '*' to 'o' if end state 'o' to '.' if end\n"
                    "end setup random 0 0 1024 1024 end\n"},
    {"ant.rle", "x = 1, y = 1, rule = Langtons-Ant:T1024,1024\nB!\n"},
    {"scripted.rle", "x = 1, y = 1\nB!\n"},
    {"torus.txt", "256,256\nRULE B34/S34\nEDGE wrap\nRANDOM 50\n0,0\n"},
    {"soup.txt", "2048,2048\nEDGE wrap\nRANDOM 37\n0,0\n"},
    {"acorn.txt", "9,9\nEDGE endless\nPUT acorn 1,1\n0,0\n"},
    {"pipe.sh", "list=$1; shift; exec \"$LIFE\" -q --seed 1 \"$@\" <\"$list\"\n"},
    {"file.sh", "exec \"$LIFE\" -q --seed 1 \"$@\"\n"},
    {"ranges.sh", "exec bgolly -a 'Larger than Life' \"$@\"\n"},
    {"each.sh", "exec \"$LIFE\" --each --census --json \"$1\" 2>&1\n"},
    {"ark.rle", "10bobo$9bo$10bo2bo$12b3o6$bo$obo2$o2bo$2b2o$3bo!\n"},
    {"words.txt", "15,30\nPUT \"HELLO\"\n"},
    {"blinker.txt", "5,6\n3,2\n3,3\n3,4\n0,0\n"},
};

typedef struct {
    const char *name;
    const char *ours; // a file and options
    const char *peer;
    unsigned side;
    unsigned generations;
    unsigned goal; // times as fast
} Race;

#define KERNEL "kernel: Life, one thread"
#define PLANE_KERNEL "kernel: endless"
#define BACK "past: BACK after 10^6, 256"
#define GOLLY_PATTERNS "/usr/share/golly/Patterns/"
#define GOLLY_RULES "-s /usr/share/golly/Rules/"

// The second race counts only the squares that the soup starts on.
static const Race RACES[] = {
    {"Life, torus", "life.rle", "life.rle", 2048, 1000, 100},
    {"Life, plane, one thread", "plane.rle -s 3100,3100 --threads 1", "-i 1000 plane.rle", 2048,
     1000, 6},
    {"endless: Life, one thread", "plane.rle -e endless --threads 1", "-i 1000 plane.rle", 2048,
     1000, 6},
    {"endless: B3678/S34678", "night.rle", "-i 1000 night.rle", 1024, 1000, 6},
    {"endless: acorn", "seed.rle", "-i 5206 seed.rle", 0, 5206, 2},
    {"B3678/S34678", "day.rle", "day.rle", 2048, 1000, 80},
    {"Brian's Brain, script", "brain.rle -r brain.world", "-a Generations brain.rle", 1024, 200,
     100},
    {"B3/S2-i34q", "isotropic.rle", "isotropic.rle", 1024, 1000, 5},
    {"B34/S34, small", "small.rle", "small.rle", 64, 50000, 100},
    {"acorn", "acorn.rle", "acorn.rle", 4096, 5206, 1},
    {"Langton's ant, patterns", "scripted.rle -r langtons-ant -s 1024,1024 -e wrap",
     "-a RuleLoader " GOLLY_RULES " ant.rle", 1024, 20000, 2},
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

static const struct {
    const char *name;
    const char *command;
    double goal; // megabytes
} MEMORIES[] = {
    {"memory: acorn, 40960", "life acorn.rle -s 40960,40960 -q --at 5206", 100},
    {"memory: full 8192, 6 bits each", "life full.rle -q -g 100", 8192.0 * 8192 * 6 / 8 / 1e6},
    {"memory: 10^8 generations", "life glider -s 10007,10009 -q -g 100000000", 256},
    {"memory: endless glider, 10^7", "life glider -e endless --csv --through 1e7 --every 10", 10},
    {"memory: 10^4 soups", "life --soups 1e4", 10},
    {"memory: 10^6 soups", "life --soups 1e6", 10},
    {"memory: 10^5 collisions", EACH " 10.each", 10},
    {"memory: --at 10^18, settled", "life r-pentomino -e dead -q --at 1000000000000000000", 256},
};

// The last does not settle in time, and uses up all the work that is allowed.
static const struct {
    const char *name;
    const char *command;
    double goal; // seconds
} DEADLINES[] = {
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

static const char *verdict(bool met) {
    return met ? "met" : "MISSED";
}

static void write_text(const char *name, const char *text) {
    FILE *file = fopen(name, "w");
    if (!file || fputs(text, file) < 0 || fclose(file) != 0) {
        perror(name);
        exit(EXIT_FAILURE);
    }
}

static void make_inputs(void) {
    for (size_t i = 0; i < COUNT_OF(WRITTEN_INPUTS); i++)
        write_text(WRITTEN_INPUTS[i].name, WRITTEN_INPUTS[i].text);
    for (size_t i = 0; i < COUNT_OF(INPUTS); i++)
        measure(INPUTS[i]);
    setenv("LIFE", life_path, 1);
    write_text("print.sh",
               "life() { \"$LIFE\" \"$@\"; }\n" PAGES " >pages.out\n" BRAINS " >brains.out\n");
    measure("sh print.sh");
    measure("sh sizes.sh");
}

// The number after the last `label`. bgolly writes it with commas.
static unsigned long long number_after(const char *text, const char *label) {
    const char *last = "";
    for (const char *at = text; (at = strstr(at, label)); at++)
        last = at + strlen(label);
    unsigned long long number = 0;
    for (; (*last >= '0' && *last <= '9') || *last == ','; last++)
        number = *last == ',' ? number : number * 10 + (unsigned long long)(*last - '0');
    return number;
}

// bgolly counts only when it is not quiet, which is slower, so this run is not a timed one.
static unsigned long long peers_population(const Race *race) {
    char command[COMMAND_SIZE];
    snprintf(command, sizeof command, "bgolly -m %u %s", race->generations, race->peer);
    return number_after(measure(command).last_lines, ": ");
}

// Returns false if the two programs disagree.
static bool run_race(const Race *race, bool with_peer) {
    char ours[COMMAND_SIZE];
    char peers[COMMAND_SIZE];
    snprintf(ours, sizeof ours, "life %s -q --at %u", race->ours, race->generations);
    snprintf(peers, sizeof peers, "bgolly -q -q -m %u %s", race->generations, race->peer);
    Measure medians[2];
    measure_both(ours, with_peer ? peers : NULL, race->goal > SLOW_PEER ? FEW_RUNS : RUNS, medians);
    const double squares = (double)race->side * race->side * race->generations;
    printf("%-25s %8.4f s %9.1f", race->name, medians[0].seconds,
           squares / medians[0].seconds / 1e9);
    if (!with_peer) {
        putchar('\n');
        return true;
    }
    const unsigned long long population = number_after(medians[0].last_lines, "POPULATION ");
    const bool agreed = population == peers_population(race);
    const double ratio = medians[1].seconds / medians[0].seconds;
    printf(" %8.3f s %7.1f %5u %-6s %s %llu\n", medians[1].seconds, ratio, race->goal,
           verdict(ratio >= race->goal), agreed ? "both" : "DIFFERENT:", population);
    return agreed;
}

// Stepping alone, on one thread, while nearly every tile of the soup is still awake.
static void time_kernel(const char *name, const char *game) {
    char commands[2][COMMAND_SIZE];
    Measure medians[2];
    snprintf(commands[0], COMMAND_SIZE, "life %s -q --threads 1 --at 500", game);
    snprintf(commands[1], COMMAND_SIZE, "life %s -q --at 0", game);
    measure_both(commands[0], commands[1], 3 * RUNS, medians);
    const double seconds = medians[0].seconds - medians[1].seconds;
    printf("%-25s %8.4f s %9.1f\n", name, seconds, 2048.0 * 2048 * 500 / seconds / 1e9);
}

// ---- Leaping

typedef struct {
    char path[COMMAND_SIZE / 2];
    const char *name;
    unsigned long long generations;
    const char *options; // ours
    const char *peer;    // bgolly, with its algorithm
} Leap;

static void parse_leap(const char *argument, Leap *leap) {
    const char *colon = strrchr(argument, ':');
    snprintf(leap->path, sizeof leap->path, "%.*s",
             colon ? (int)(colon - argument) : (int)sizeof leap->path - 1, argument);
    leap->name = strrchr(leap->path, '/') ? strrchr(leap->path, '/') + 1 : leap->path;
    leap->generations = 1ULL << (colon ? strtoul(colon + 1, NULL, 10) % 63 : 20);
    leap->options = "-e endless";
    leap->peer = "bgolly -a HashLife";
}

static void peers_leap(const Leap *leap, char command[COMMAND_SIZE]) {
    snprintf(command, COMMAND_SIZE, "%s -M 2000 -m %llu -i %llu %s", leap->peer, leap->generations,
             leap->generations, leap->path);
}

// Returns how many times as fast we are, or 0 if the two programs disagree.
static double race_leap(const Leap *leap) {
    char ours[COMMAND_SIZE];
    char peers[COMMAND_SIZE];
    Measure medians[2];
    snprintf(ours, sizeof ours, "life %s %s -q --at %llu", leap->path, leap->options,
             leap->generations);
    peers_leap(leap, peers);
    measure_both(ours, peers, 5, medians);
    const unsigned long long population = number_after(medians[0].last_lines, "POPULATION ");
    const bool agreed = population == number_after(medians[1].last_lines, ": ");
    const double ratio = medians[1].seconds / medians[0].seconds;
    printf("%-25s %7.3f s %6.1f MB %7.3f s %6.1f MB %6.2f %-6s %s %llu\n", leap->name,
           medians[0].seconds, medians[0].megabytes, medians[1].seconds, medians[1].megabytes,
           ratio, verdict(ratio >= 1 && medians[0].megabytes <= medians[1].megabytes),
           agreed ? "both" : "DIFFERENT:", population);
    return agreed ? ratio : 0;
}

// Prints the mean of so many ratios, and returns whether the programs agreed each time.
static bool print_mean(double product, size_t count, double goal) {
    const double mean = pow(product, 1.0 / (double)count);
    printf("%-65s %6.2f %s\n", "geometric mean", mean, verdict(mean >= goal));
    return product > 0;
}

static bool race_leaps(char *const files[], int count) {
    enum { GOAL = 3 };
    double product = 1;
    printf("\n%-25s %19s %19s  times\n", "leap", "life", "bgolly");
    for (int i = 0; i < count; i++) {
        Leap leap;
        parse_leap(files[i], &leap);
        product *= race_leap(&leap);
    }
    return print_mean(product, (size_t)count, GOAL);
}

// These come with bgolly.
static bool race_tables(void) {
    static const char *const FILES[] = {GOLLY_PATTERNS "Loops/Langtons-Loops.rle:17",
                                        GOLLY_PATTERNS "WireWorld/primes.mc:20"};
    bool agreed = true;
    printf("\n%-25s %19s %19s  times\n", "tables", "life", "bgolly");
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        Leap leap;
        parse_leap(FILES[i], &leap);
        leap.peer = "bgolly -a RuleLoader " GOLLY_RULES;
        agreed &= race_leap(&leap) > 0;
    }
    return agreed;
}

// Steps a soup, and Golly's patterns of Larger than Life that have at most 95 states.
static bool race_ranges(void) {
    enum { GOAL = 5 };
    static const struct {
        const char *name;
        unsigned generations;
    } FILES[] = {
        {"bosco.rle", 200},           {"BugCollection.rle", 10000}, {"GunCollection.rle", 2000},
        {"R100-alien-bug.rle", 2000}, {"Blinkers.mcl", 10000},      {"Bosco.mcl", 20000},
        {"BugGun.rle", 10000},        {"BugReactions.rle", 2000},   {"Butterfly.rle", 10000},
        {"Globe.mcl", 2000},          {"Gnarl.mcl", 2000},          {"Jitterbug.rle", 100000},
        {"Majority.mcl", 2000},       {"R100-NN-bug.rle", 100},     {"R500-alien-bug.rle", 50},
        {"SlowShip.rle", 50000},      {"SoldierBugs.rle", 10000},   {"Waffle.mcl", 2000}};
    const size_t count = COUNT_OF(FILES);
    double product = 1;
    printf("\n%-25s %19s %19s  times\n", "ranges, one thread", "life", "bgolly");
    for (size_t i = 0; i < count; i++) {
        Leap leap = {"", FILES[i].name, FILES[i].generations, "--threads 1", "sh ranges.sh"};
        snprintf(leap.path, sizeof leap.path, "%s%s", i ? GOLLY_PATTERNS "Larger-than-Life/" : "",
                 leap.name);
        product *= race_leap(&leap);
    }
    return print_mean(product, count, GOAL);
}

// The yardstick is the time that bgolly takes over a leap. The goal is for metacatacryst.mc to
// 2^30.
static void race_soups(const char *file) {
    enum { COUNT = 20000 };
    Leap leap;
    char peers[COMMAND_SIZE];
    Measure medians[2];
    parse_leap(file, &leap);
    peers_leap(&leap, peers);
    measure_both(SOUPS " --threads 1", peers, 5, medians);
    const double count = COUNT * medians[1].seconds / medians[0].seconds;
    printf("\nsoups on one thread: %.0f a second, %.0f while bgolly leaps %s: %s\n",
           COUNT / medians[0].seconds, count, leap.name, verdict(count >= COUNT));
}

// Runs the races that mean nothing without bgolly. Returns whether the two always agreed.
static bool race_peer(const char *only, char *const files[], int count) {
    bool agreed = true;
    if (count > 0 && strstr("endless: leap", only))
        agreed &= race_leaps(files, count);
    if (strstr("tables", only))
        agreed &= race_tables();
    if (strstr("wide: ranges", only))
        agreed &= race_ranges();
    if (count > 0 && strstr("soups", only))
        race_soups(*files);
    return agreed;
}

static void compare_ways(const char *bench, const char *name, const char *file,
                         unsigned generations) {
    static const char *const WAYS[] = {"best", "step", "leap"};
    double seconds[COUNT_OF(WAYS)];
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        char command[COMMAND_SIZE];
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
    printf("\n%-25s %8s %10s %10s %10s %6s\n", "choice", "to", "its own", "stepping", "leaping",
           "ratio");
    compare_ways(bench, "soup", "night.rle", 1000);
    compare_ways(bench, "gun", "gosper-gun", 1 << 16);
    for (int i = 0; i < count; i++) {
        Leap leap;
        parse_leap(files[i], &leap);
        compare_ways(bench, leap.name, leap.path, 1 << 15);
    }
}

// ---- Against itself

static void compare(const Comparison *comparison) {
    Measure medians[2];
    measure_both(comparison->first, comparison->second, comparison->runs, medians);
    const double ratio = medians[0].seconds / medians[1].seconds;
    printf("%-32s %8.4f s %8.4f s %6.2f %6.2f %s\n", comparison->name, medians[0].seconds,
           medians[1].seconds, ratio, comparison->goal, verdict(ratio <= comparison->goal));
}

// From the echo of the command to the generation that it prints.
static void time_back(void) {
    write_text(
        "back.sh",
        "{ cat torus.txt; printf 'BACK\\nBYE\\n'; } | \"$LIFE\" -i -q --seed 1 -g 1e6 2>&1 |\n"
        "while read -r line; do case $line in\n"
        "*BACK) start=$(date +%s%N) ;;\n"
        "'GENERATION 999999 '*) echo \"took $(($(date +%s%N) - start))\" ;;\n"
        "esac; done\n");
    const double seconds = (double)number_after(measure("sh back.sh").last_lines, "took ") / 1e9;
    printf("%-32s %8.4f s %24s %s\n", BACK, seconds, "1 s", verdict(seconds > 0 && seconds < 1));
}

int main(int argc, char *argv[]) {
    if (argc < 2)
        return EXIT_FAILURE;
    if (strcmp(argv[1], "--way") == 0)
        return play_one_way(argc - 2, argv + 2);
    life_path = argv[1];
    const char *const only = argc > 2 ? argv[2] : "";
    const bool with_peer = is_installed("bgolly");
    make_inputs();

    bool agreed = true;
    printf("%-25s %10s %9s%s\n", "", "life", "10^9 sq/s",
           with_peer ? "     bgolly   times  goal        population" : "");
    for (size_t i = 0; i < COUNT_OF(RACES); i++)
        if (strstr(RACES[i].name, only))
            agreed &= run_race(&RACES[i], with_peer);
    if (strstr(KERNEL, only))
        time_kernel(KERNEL, "life.rle");
    if (strstr(PLANE_KERNEL, only))
        time_kernel(PLANE_KERNEL, "plane.rle -e endless");
    if (with_peer)
        agreed &= race_peer(only, argv + 3, argc - 3);
    if (strstr("endless: choice", only))
        compare_all_ways(argv[0], argv + 3, argc - 3);

    printf("\n%-32s %10s %10s %6s %6s\n", "", "first", "second", "ratio", "goal");
    for (size_t i = 0; i < COUNT_OF(COMPARISONS); i++)
        if (strstr(COMPARISONS[i].name, only))
            compare(&COMPARISONS[i]);
    if (strstr(BACK, only))
        time_back();
    for (size_t i = 0; i < COUNT_OF(DEADLINES); i++) {
        if (!strstr(DEADLINES[i].name, only))
            continue;
        const double seconds = measure(DEADLINES[i].command).seconds;
        printf("%-32s %8.4f s %22.1f s %s\n", DEADLINES[i].name, seconds, DEADLINES[i].goal,
               verdict(seconds <= DEADLINES[i].goal));
    }
    if (strstr("viewer", only))
        time_viewer();

    printf("\n%-32s %10s %10s %9s\n", "", "time", "resident", "goal");
    for (size_t i = 0; i < COUNT_OF(MEMORIES); i++) {
        if (!strstr(MEMORIES[i].name, only))
            continue;
        const Measure used = measure(MEMORIES[i].command);
        printf("%-32s %8.4f s %7.1f MB %6.1f MB %s\n", MEMORIES[i].name, used.seconds,
               used.megabytes, MEMORIES[i].goal, verdict(used.megabytes <= MEMORIES[i].goal));
    }
    return agreed ? EXIT_SUCCESS : EXIT_FAILURE;
}
