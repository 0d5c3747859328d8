// The choice between stepping and leaping, made by keeping an account for leaping.
//
// Leaping is paid what stepping the same generations would have cost, and a share of whatever
// stepping is done. It is charged for its own work. It is tried when the account can afford that,
// and goes on for as long as it is in credit. So on chaos it wastes little more than that share,
// and where it is ahead it is never given up.
//
// HashLife starts slowly on what it will soon be good at. So a leap is paid several times over, for
// as long as what that has cost is small against the whole job.
//
// All costs are effort, which is counted and not timed, so a game is always
// played the same way.
#ifndef LIFE_STRATEGY_H
#define LIFE_STRATEGY_H

#include "rules/board/quadtree.h"

typedef struct {
    double tile_cost; // of stepping one
    double tiles;     // that are not empty, when they were last counted
    double step_cost; // of a generation, when that was last known
    double spent;     // in all
    double credit;
    double threshold; // the credit that the next trial needs
    double excess;    // of leaping, over what stepping would have cost

    uint64_t leapt;     // generations, in this trial
    uint64_t leap_size; // of the leap that is under way, or 0
    double rate;        // how many times over that was paid
} Strategy;

Strategy strategy_start(double tiles, uint64_t tile_cost);

// ---- While stepping. `left` is the generations to the next goal, and `job` how many are likely to
// be played in all from here.

void strategy_note_step(Strategy *strategy, uint64_t cost, uint64_t job);
bool strategy_is_to_leap(const Strategy *strategy, double tiles, uint64_t left, uint64_t job);
void strategy_begin_trial(Strategy *strategy, double tiles);

// ---- While leaping

// Chooses the size of the next leap, and pays for it.
void strategy_plan_leap(Strategy *strategy, const Tree *tree, uint64_t left, uint64_t job);
void strategy_note_work(Strategy *strategy, uint64_t cost);
void strategy_note_leap(Strategy *strategy);

// Looks again at what stepping would cost, when the credit has run out: the pattern may have grown.
// If stepping is out of the question, leaping gets as much again as has been spent.
void strategy_reconsider(Strategy *strategy, double tiles, bool can_step);
void strategy_end_trial(Strategy *strategy);

#endif
