// A run: a world being played, from one change by the player to the next. It finds every
// ending but SETTLED.
#ifndef LIFE_RUN_H
#define LIFE_RUN_H

#include "rules/engine/plan.h"

// The best for this machine, with at most `threads` threads.
Tuning tuning_for(unsigned threads);

// On a bounded board, a run holds at most so many more: the one before, the first and a snapshot.
enum { RUN_SPARE_BOARDS = 3 };

// While the run lasts, the world must stay where it is, and only the run may change it.
// Running out of memory, now or later, is reported at `where`.
Run *run_start(World *world, uint64_t generation, const Plan *plan, const Place *where);
void run_free(Run *run);

// Plays towards generation `goal`. Any outcome but the first two is the run's last. While it is
// BUSY, and if it fails, the board may be left at an earlier generation than the run has reached.
Outcome run_to(Run *run, uint64_t goal);

// Brings the board up to date after OUTCOME_BUSY. False if that fails, which is reported.
bool run_halt(Run *run);

// Changes the plan's `turnover`, from the next generation on.
void run_want_turnover(Run *run, bool wanted);

// The board's generation, and the one that the run has reached.
uint64_t run_generation(const Run *run);
uint64_t run_progress(const Run *run);

// All that it has done, in the units of Program.cost.
uint64_t run_work(const Run *run);

// For these two the run may be NULL.
Findings run_findings(const Run *run);
Turnover run_turnover(Run *run);

#endif
