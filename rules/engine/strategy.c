#include "rules/engine/strategy.h"

enum {
    CONVERSION_COST = 1500,  // of a tile, into nodes and back
    LEAST_THRESHOLD = 30000, // less would make trials too short to show anything
    WARMING_COST = 2000000,  // the most that the first trial is given to start with
};

// The first leap of a trial is this long. After that a leap is as long as all those before it.
enum { FIRST_LEAP = 16 };

Strategy strategy_start(double tiles, uint64_t tile_cost) {
    return (Strategy){(double)tile_cost, tiles, .step_cost = (tiles + 1) * (double)tile_cost};
}

// What stepping all the job would cost.
static double rest_of_job(const Strategy *strategy, uint64_t job) {
    return (double)job * strategy->step_cost;
}

// ---- While stepping

// Pays leaping its share of a step. While most of the job is still to come, that is as much as the
// step cost.
void strategy_note_step(Strategy *strategy, uint64_t cost, uint64_t job) {
    enum { SHARE = 32, EARLY = 12 };
    strategy->step_cost = (double)cost;
    strategy->spent += strategy->step_cost;
    const bool early = rest_of_job(strategy, job) > EARLY * strategy->spent;
    strategy->credit += strategy->step_cost / (early ? 1 : SHARE);
}

bool strategy_is_to_leap(const Strategy *strategy, double tiles, uint64_t left, uint64_t job) {
    const double needed =
        strategy->threshold + tiles * CONVERSION_COST + FIRST_LEAP * strategy->step_cost;
    return left % FIRST_LEAP == 0 && strategy->credit >= needed &&
           rest_of_job(strategy, job) > 2 * needed;
}

void strategy_begin_trial(Strategy *strategy, double tiles) {
    strategy->tiles = tiles;
    strategy->credit -= tiles * CONVERSION_COST;
    strategy->leapt = 0;
}

// ---- While leaping

static double worth_of_leap(const Strategy *strategy) {
    return (double)strategy->leap_size * strategy->step_cost;
}

// Whether the leap in hand is too short to gain from a warm start. Such leaps get no savings but
// the cost of going over to stepping, and losing on them says nothing about longer ones.
static bool is_short(const Strategy *strategy) {
    return strategy->leap_size < FIRST_LEAP;
}

// Whether the pattern looks regular, by the shape of its tree. Chaos makes new leaves all the time,
// and order soon has all that it needs.
static bool is_orderly(const Tree *tree) {
    enum { SOME_LEAVES = 250 };
    const double branches_a_leaf = 2.3;
    return tree->leaves.count + SOME_LEAVES < tree->branches.count / branches_a_leaf;
}

// Takes first the short leaps that `left` needs, while the pattern is small. Old savings are cut
// back, so that a pattern which turns chaotic is soon stepped.
void strategy_plan_leap(Strategy *strategy, const Tree *tree, uint64_t left, uint64_t job) {
    enum { FOR_ORDER = 4, FOR_CHAOS = 2, SHARE_OF_JOB = 32 };
    const uint64_t longest = UINT64_C(1) << bits_highest(MAX(strategy->leapt, FIRST_LEAP));
    strategy->leap_size = MIN(UINT64_C(1) << bits_lowest(left), longest);
    const double worth = worth_of_leap(strategy);
    const double whole = strategy->spent + rest_of_job(strategy, job);
    strategy->rate = is_orderly(tree) ? FOR_ORDER : FOR_CHAOS;
    if (strategy->excess + worth > whole / (is_orderly(tree) ? 1 : SHARE_OF_JOB))
        strategy->rate = 1;
    if (strategy->spent == 0)
        strategy->credit = whole / SHARE_OF_JOB;
    strategy->credit =
        MIN(strategy->credit, strategy->spent + WARMING_COST) + strategy->rate * worth;
    if (is_short(strategy))
        strategy->credit = MIN(strategy->credit, strategy->tiles * CONVERSION_COST + worth);
    strategy->excess -= worth;
}

void strategy_note_work(Strategy *strategy, uint64_t cost) {
    strategy->spent += (double)cost;
    strategy->credit -= (double)cost;
    strategy->excess += (double)cost;
}

void strategy_note_leap(Strategy *strategy) {
    strategy->leapt += strategy->leap_size;
    strategy->leap_size = 0;
}

void strategy_reconsider(Strategy *strategy, double tiles, bool can_step) {
    const double dearer = MAX(tiles - strategy->tiles, 0) * strategy->tile_cost;
    const double saved = dearer * ((double)strategy->leapt / 2 + (double)strategy->leap_size);
    strategy->credit =
        can_step ? strategy->credit + strategy->rate * saved : strategy->spent + LEAST_THRESHOLD;
    strategy->excess -= saved;
    strategy->step_cost += dearer;
    strategy->tiles = tiles;
}

// Takes back what was paid for a leap that is given up, and doubles the threshold.
void strategy_end_trial(Strategy *strategy) {
    strategy->credit -= strategy->rate * worth_of_leap(strategy);
    strategy->excess += worth_of_leap(strategy);
    strategy->threshold = MAX(strategy->threshold * (is_short(strategy) ? 1 : 2), LEAST_THRESHOLD);
    strategy->leap_size = 0;
}
