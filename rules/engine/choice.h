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
// All costs are in the units of Program.cost. They are counted, not timed, so a game is always
// played the same way.
#ifndef LIFE_CHOICE_H
#define LIFE_CHOICE_H

#include "rules/board/tree.h"

typedef struct {
    double tile_cost; // of stepping one
    double tiles;     // that are not empty, when they were last counted
    double step_cost; // of a generation, when that was last known
    double spent;     // in all
    double credit;
    double stake;  // the credit that the next trial needs
    double excess; // of leaping, over what stepping would have cost

    uint64_t leapt;     // generations, in this trial
    uint64_t leap_size; // of the leap that is under way, or 0
    double rate;        // how many times over that was paid
} Choice;

Choice choice_start(double tiles, uint64_t tile_cost);

// ---- While stepping. `left` is the generations to the goal.

void choice_note_step(Choice *choice, uint64_t cost, uint64_t left);
bool choice_is_to_leap(const Choice *choice, double tiles, uint64_t left);
void choice_begin_trial(Choice *choice, double tiles);

// ---- While leaping

// Chooses the size of the next leap, and pays for it.
void choice_plan_leap(Choice *choice, const Tree *tree, uint64_t left);
void choice_note_work(Choice *choice, int64_t cost);
void choice_note_leap(Choice *choice);

// When the credit has run out, the pattern may have grown, and stepping with it. If stepping is out
// of the question, leaping gets as much again as has been spent.
void choice_reconsider(Choice *choice, double tiles, bool can_step);
void choice_end_trial(Choice *choice);

#endif
