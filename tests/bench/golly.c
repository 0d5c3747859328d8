#include "tests/bench/golly.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rules/base/basics.h"
#include "tests/bench/measure.h"
#include "tests/bench/other.h"

// ---- Stepping

// Where the goal is above SLOW_PEER, bgolly takes many seconds, and there are fewer runs.
enum { SLOW_PEER = 10 };

typedef struct {
    const char *name;
    const char *ours; // a file and options
    const char *peer;
    unsigned side;
    unsigned generations;
    unsigned goal; // times as fast
} Race;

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
    if (other_path) {
        race_other(race->name, ours, RUNS);
        return true;
    }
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

// ---- Leaping

void parse_leap(const char *argument, Leap *leap) {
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
    if (other_path) {
        race_other(leap->name, ours, FEW_RUNS);
        return 1;
    }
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
    if (!other_path)
        printf("%-65s %6.2f %s\n", "geometric mean", mean, verdict(mean >= goal));
    return product > 0;
}

static bool race_leaps(char *const files[], int count) {
    enum { GOAL = 3 };
    double product = 1;
    print_heading("%-25s %19s %19s  times", "leap", "life", "bgolly");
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
    print_heading("%-25s %19s %19s  times", "tables", "life", "bgolly");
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
    print_heading("%-25s %19s %19s  times", "ranges, one thread", "life", "bgolly");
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
    measure_both("life --soups 20000 --threads 1", peers, 5, medians);
    const double count = COUNT * medians[1].seconds / medians[0].seconds;
    printf("\nsoups on one thread: %.0f a second, %.0f while bgolly leaps %s: %s\n",
           COUNT / medians[0].seconds, count, leap.name, verdict(count >= COUNT));
}

bool race_golly(const char *only, char *const files[], int count) {
    const bool with_peer = is_installed("bgolly");
    bool agreed = true;
    print_heading("%-25s %10s %9s%s", "", "life", "10^9 sq/s",
                  with_peer ? "     bgolly   times  goal        population" : "");
    for (size_t i = 0; i < COUNT_OF(RACES); i++)
        if (strstr(RACES[i].name, only))
            agreed &= run_race(&RACES[i], with_peer);
    if (count > 0 && (with_peer || other_path) && strstr("endless: leap", only))
        agreed &= race_leaps(files, count);
    if (with_peer && strstr("tables", only))
        agreed &= race_tables();
    if (with_peer && strstr("wide: ranges", only))
        agreed &= race_ranges();
    if (count > 0 && with_peer && !other_path && strstr("soups", only))
        race_soups(*files);
    return agreed;
}
