#include "rules/engine/choice.h"

enum {
    CONVERSION_COST = 1500, // of a tile, into nodes and back
    LEAST_STAKE = 30000,
    WARMING_COST = 2000000, // the most that the first trial is given to start with
};

// The first leap of a trial is this long. After that a leap is as long as all those before it.
enum { FIRST_LEAP = 16 };

Choice choice_start(double tiles, uint64_t tile_cost) {
    return (Choice){(double)tile_cost, tiles, .step_cost = (tiles + 1) * (double)tile_cost};
}

// What stepping to the goal would cost.
static double rest_of_job(const Choice *choice, uint64_t left) {
    return (double)left * choice->step_cost;
}

// ---- While stepping

// While most of the job is still to come, leaping gets as much as stepping does.
void choice_note_step(Choice *choice, uint64_t cost, uint64_t left) {
    enum { SHARE = 32, EARLY = 12 };
    choice->step_cost = (double)cost;
    choice->spent += choice->step_cost;
    const bool early = rest_of_job(choice, left) > EARLY * choice->spent;
    choice->credit += choice->step_cost / (early ? 1 : SHARE);
}

bool choice_is_to_leap(const Choice *choice, double tiles, uint64_t left) {
    const double needed = choice->stake + tiles * CONVERSION_COST + FIRST_LEAP * choice->step_cost;
    return left % FIRST_LEAP == 0 && choice->credit >= needed &&
           rest_of_job(choice, left) > 2 * needed;
}

void choice_begin_trial(Choice *choice, double tiles) {
    choice->tiles = tiles;
    choice->credit -= tiles * CONVERSION_COST;
    choice->leapt = 0;
}

// ---- While leaping

static double worth_of_leap(const Choice *choice) {
    return (double)choice->leap_size * choice->step_cost;
}

// Chaos makes new leaves all the time. Order soon has all that it needs.
static bool is_orderly(const Tree *tree) {
    enum { SOME_LEAVES = 250 };
    const double branches_a_leaf = 2.3;
    return tree->leaves.count + SOME_LEAVES < tree->branches.count / branches_a_leaf;
}

// The short leaps that `left` needs come first, while the pattern is small. Old savings are cut
// back, so that a pattern which turns chaotic is soon stepped.
void choice_plan_leap(Choice *choice, const Tree *tree, uint64_t left) {
    enum { FOR_ORDER = 4, FOR_CHAOS = 2, SHARE_OF_JOB = 32 };
    const uint64_t longest = UINT64_C(1) << bits_highest(MAX(choice->leapt, FIRST_LEAP));
    choice->leap_size = MIN(UINT64_C(1) << bits_lowest(left), longest);
    const double worth = worth_of_leap(choice);
    const double job = choice->spent + rest_of_job(choice, left);
    choice->rate = is_orderly(tree) ? FOR_ORDER : FOR_CHAOS;
    if (choice->excess + worth > job / (is_orderly(tree) ? 1 : SHARE_OF_JOB))
        choice->rate = 1;
    if (choice->spent == 0)
        choice->credit = job / SHARE_OF_JOB;
    choice->credit = MIN(choice->credit, choice->spent + WARMING_COST) + choice->rate * worth;
    choice->excess -= worth;
}

void choice_note_work(Choice *choice, int64_t cost) {
    choice->spent += (double)cost;
    choice->credit -= (double)cost;
    choice->excess += (double)cost;
}

void choice_note_leap(Choice *choice) {
    choice->leapt += choice->leap_size;
    choice->leap_size = 0;
}

void choice_reconsider(Choice *choice, double tiles, bool can_step) {
    const double dearer = MAX(tiles - choice->tiles, 0) * choice->tile_cost;
    const double saved = dearer * ((double)choice->leapt / 2 + (double)choice->leap_size);
    choice->credit = can_step ? choice->credit + choice->rate * saved : choice->spent + LEAST_STAKE;
    choice->excess -= saved;
    choice->step_cost += dearer;
    choice->tiles = tiles;
}

// What was paid for a leap that is given up is taken back.
void choice_end_trial(Choice *choice) {
    choice->credit -= choice->rate * worth_of_leap(choice);
    choice->excess += worth_of_leap(choice);
    choice->leap_size = 0;
    choice->stake = MAX(2 * choice->stake, LEAST_STAKE);
}
