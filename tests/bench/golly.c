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

enum { LEAP_RUNS = 5 };

#define ONE_THREAD "--threads 1"
#define ON_PLANE "-e endless " ONE_THREAD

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

// What some races came to. With another build for the peer, other.c keeps that instead.
typedef struct {
    size_t count;
    double sum_of_logs; // of how many times as fast we were
    double worst;
    char worst_name[LEAP_PATH_SIZE];
    double most_memory; // as a share of the peer's
    bool disagreed;
} Tally;

static void tally_race(Tally *tally, const char *name, const Measure medians[2], bool agreed) {
    const double ratio = medians[1].seconds / medians[0].seconds;
    if (tally->count == 0 || ratio < tally->worst) {
        tally->worst = ratio;
        snprintf(tally->worst_name, sizeof tally->worst_name, "%s", name);
    }
    tally->count++;
    tally->sum_of_logs += log(ratio);
    tally->most_memory = MAX(tally->most_memory, medians[0].megabytes / medians[1].megabytes);
    tally->disagreed |= !agreed;
}

static void print_tally(const Tally *tally, double goal) {
    if (tally->count == 0)
        return;
    const double mean = exp(tally->sum_of_logs / (double)tally->count);
    printf("geometric mean of %-47zu %6.2f %s\n", tally->count, mean, verdict(mean >= goal));
    printf("the worst, %-54s %6.2f %s\n", tally->worst_name, tally->worst,
           verdict(tally->worst >= 1));
    printf("%-65s %6.2f %s\n", "the most memory, as a share of bgolly's", tally->most_memory,
           verdict(tally->most_memory <= 1));
}

// The goal is to be so many times as fast, in no more memory.
static void race_leap(const Leap *leap, unsigned runs, double goal, Tally *tally) {
    char ours[COMMAND_SIZE];
    char peers[COMMAND_SIZE];
    Measure medians[2];
    snprintf(ours, sizeof ours, "life %s %s -q --at %llu", leap->path, leap->options,
             leap->generations);
    if (other_path) {
        race_other(leap->name, ours, FEW_RUNS);
        return;
    }
    peers_leap(leap, peers);
    measure_both(ours, peers, runs, medians);
    const unsigned long long population = number_after(medians[0].last_lines, "POPULATION ");
    const bool agreed = population == number_after(medians[1].last_lines, ": ");
    const double ratio = medians[1].seconds / medians[0].seconds;
    printf("%-25.25s %7.3f s %6.1f MB %7.3f s %6.1f MB %6.2f %-6s %s %llu\n", leap->name,
           medians[0].seconds, medians[0].megabytes, medians[1].seconds, medians[1].megabytes,
           ratio, verdict(ratio >= goal && medians[0].megabytes <= medians[1].megabytes),
           agreed ? "both" : "DIFFERENT:", population);
    tally_race(tally, leap->name, medians, agreed);
}

static bool race_leaps(char *const files[], int count) {
    enum { GOAL = 3 };
    Tally tally = {0};
    print_heading("%-25s %19s %19s  times", "leap", "life", "bgolly");
    for (int i = 0; i < count; i++) {
        Leap leap;
        parse_leap(files[i], &leap);
        race_leap(&leap, LEAP_RUNS, 1, &tally);
    }
    print_tally(&tally, GOAL);
    return !tally.disagreed;
}

// ---- Rule tables

// These are all the patterns of Golly 3.3 whose rule is a file in its Rules folder, and that take
// bgolly 0.2 s by generation 2^30. Each goes to the first power of two that does. Archives are left
// out, and so is LifeHistory, which we play as Life.
static const char *const TABLES_ON_PLANE[] = {
    "Loops/Evoloop-finite.rle:13",
    "Loops/Evoloop.rle:13",
    "Loops/Langtons-Loops.rle:15",
    "Loops/SDSR-Loop.rle:12",
    "Loops/Tempesti-Loop.rle:13",
    "Margolus/BBM.rle:20",
    "Margolus/DLA.rle:8",
    "Margolus/TMGas.rle:15",
    "Margolus/TMGas_largeWithHole.rle:6",
    "Other-Rules/Ed-rep.rle:8",
    "Other-Rules/HPP-demo-small.rle:22",
    "Other-Rules/HPP-demo.rle:6",
    "Other-Rules/golly-ants.rle:17",
    "Other-Rules/life-on-the-edge.rle:10",
    "Other-Rules/life-on-the-slope.rle:10",
    "Patersons-Worms/worm-1040512.rle:22",
    "Patersons-Worms/worm-1042015.rle:18",
    "Patersons-Worms/worm-1042020.rle:18",
    "Patersons-Worms/worm-1252121.rle:21",
    "Patersons-Worms/worm-1525115.rle:21",
    "Self-Rep/Banks/Banks-II-demo.rle:21",
    "Self-Rep/Banks/Banks-III-demo.rle:26",
    "Self-Rep/Banks/Banks-IV-constructor.rle.gz:6",
    "Self-Rep/Codd/Goucher-replicator.mc.gz:17",
    "Self-Rep/Codd/decoder-4bit-demo.rle.gz:13",
    "Self-Rep/Codd/echo-switch-demo.rle:20",
    "Self-Rep/Devore/Devore-rep.rle:13",
    "Turmites/AlienCounter.rle:18",
    "Turmites/ComputerArt.rle:18",
    "Turmites/FibonacciSpiral.rle:22",
    "Turmites/Highway2074575.rle:17",
    "Turmites/LangtonsAnt_LLRR.rle:17",
    "Turmites/Perfectionist.rle:18",
    "Turmites/TriangularLangtonsAnt.rle:17",
    "Turmites/WormTrails.rle:17",
    "WireWorld/primes.mc:14",
};

// bgolly is far slower on a bounded board, so the mean is given both without these and with them.
static const char *const TABLES_ON_BOARDS[] = {
    "Margolus/CrittersCircle.rle:7",
    "Margolus/CrittersOscillators.rle:12",
    "Margolus/HPP.rle:14",
    "Margolus/HPP_large.rle:6",
    "Margolus/TripATron.rle:10",
    "Margolus/TripATron_BlockAligned.rle:10",
    "WireWorld/NickGardner.mcl:12",
    "WireWorld/NylesHeise.mcl:12",
    "WireWorld/circuit.mcl:15",
    "WireWorld/clocks.mcl:16",
    "WireWorld/flip-flop.mcl:16",
    "WireWorld/gate-AND.mcl:16",
    "WireWorld/gate-NOT.mcl:16",
    "WireWorld/gate-OR.mcl:16",
    "WireWorld/gate-XOR.mcl:16",
    "WireWorld/memory-cell.mcl:16",
    "WireWorld/unary-multiplier.mcl:12",
};

static Leap *table_leap(const char *file, const char *options, Leap *leap) {
    char argument[LEAP_PATH_SIZE];
    snprintf(argument, sizeof argument, GOLLY_PATTERNS "%s", file);
    parse_leap(argument, leap);
    leap->options = options;
    leap->peer = "bgolly -a RuleLoader " GOLLY_RULES;
    return leap;
}

static bool race_tables(void) {
    enum { GOAL = 2 };
    Leap leap;
    Tally all = {0};
    print_heading("%-25s %19s %19s  times", "tables on the plane", "life", "bgolly");
    for (size_t i = 0; i < COUNT_OF(TABLES_ON_PLANE); i++)
        race_leap(table_leap(TABLES_ON_PLANE[i], ON_PLANE, &leap), FEW_RUNS, 1, &all);
    print_tally(&all, GOAL);
    print_heading("and on bounded boards");
    for (size_t i = 0; i < COUNT_OF(TABLES_ON_BOARDS); i++)
        race_leap(table_leap(TABLES_ON_BOARDS[i], ONE_THREAD, &leap), FEW_RUNS, 1, &all);
    print_tally(&all, GOAL);

    Tally others = {0};
    const Leap cyclic = {"cyclic.rle", "cyclic.rle", 1024, ON_PLANE, "bgolly -a RuleLoader -s ./"};
    print_heading("a long table to load, and a soup of 20 states");
    race_leap(table_leap("Loops/Perrier-Loop.rle:14", ON_PLANE, &leap), RUNS, 1, &others);
    race_leap(&cyclic, FEW_RUNS, GOAL, &others);
    return !all.disagreed && !others.disagreed;
}

// ---- Other races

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
    Tally tally = {0};
    print_heading("%-25s %19s %19s  times", "ranges, one thread", "life", "bgolly");
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        Leap leap = {"", FILES[i].name, FILES[i].generations, ONE_THREAD, "sh ranges.sh"};
        snprintf(leap.path, sizeof leap.path, "%s%s", i ? GOLLY_PATTERNS "Larger-than-Life/" : "",
                 leap.name);
        race_leap(&leap, LEAP_RUNS, 1, &tally);
    }
    print_tally(&tally, GOAL);
    return !tally.disagreed;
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
    measure_both("life --soups 20000 --threads 1", peers, LEAP_RUNS, medians);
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
