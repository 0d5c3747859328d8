// A run: a world being played, from one change by the player to the next. It alone decides how a
// game ends.
#ifndef LIFE_RUN_H
#define LIFE_RUN_H

#include "rules/board/board.h"
#include "rules/engine/tuning.h"

// How play came out.
typedef enum {
    OUTCOME_BUSY,    // not there yet; this comes every few milliseconds
    OUTCOME_ARRIVED, // at the generation asked for, and the game goes on
    OUTCOME_EXTINCT,
    OUTCOME_STABLE,
    OUTCOME_LIMIT,
    OUTCOME_FAILED, // and reported
    // A run never gives these: they are the player's doing.
    OUTCOME_STOPPED,
    OUTCOME_INTERRUPTED,
    OUTCOME_BREAK,
    OUTCOME_PAUSED,
} Outcome;

static inline bool outcome_is_pause(Outcome outcome) {
    return outcome == OUTCOME_BREAK || outcome == OUTCOME_PAUSED;
}

typedef enum {
    RUN_TO_ENDING,  // extinction and stability end it
    RUN_REGARDLESS, // they only let it skip ahead
} RunKind;

typedef struct Run Run;

// The best for this machine, with at most `threads` threads.
Tuning tuning_for(unsigned threads);

// While the run lasts, the world must stay where it is, and only the run may change it.
// Running out of memory, now or later, is reported at `where`.
Run *run_start(World *world, uint64_t generation, RunKind kind, Tuning tuning, const Place *where);
void run_free(Run *run);

// Plays towards generation `goal`. Any outcome but the first two is the run's last.
Outcome run_to(Run *run, uint64_t goal);

uint64_t run_generation(const Run *run);

// The least period, or 0 while none is known. The run may be NULL.
uint64_t run_period(const Run *run);

// The board one generation ago; NULL before the first step. The run may be NULL.
const Board *run_previous(const Run *run);

#endif
