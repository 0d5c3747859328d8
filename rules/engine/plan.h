// What a run is asked to do, and what it finds.
#ifndef LIFE_PLAN_H
#define LIFE_PLAN_H

#include "rules/board/board.h"
#include "rules/engine/tuning.h"

// How play came out.
typedef enum {
    OUTCOME_BUSY,    // not there yet; this comes every few milliseconds
    OUTCOME_ARRIVED, // at the generation asked for, and the game goes on
    OUTCOME_EXTINCT,
    OUTCOME_STABLE,
    OUTCOME_LIMIT,
    OUTCOME_SPACESHIP,
    OUTCOME_GROWING,
    OUTCOME_SETTLED, // only a quest gives this
    OUTCOME_FAILED,  // and reported
    // A run never gives these: they are the player's doing.
    OUTCOME_STOPPED,
    OUTCOME_INTERRUPTED,
    OUTCOME_BREAK,
    OUTCOME_PAUSED,
} Outcome;

static inline bool outcome_is_pause(Outcome outcome) {
    return outcome == OUTCOME_BREAK || outcome == OUTCOME_PAUSED;
}

// Which endings a run looks for. On a bounded board all but the last are the same.
typedef enum {
    RUN_TO_ENDING,    // all of them
    RUN_TO_PROOF,     // all but GROWING
    RUN_TO_SUSPICION, // all, and GROWING even on the evidence of a run that began too late
    RUN_TO_REST,      // extinction and stability
    RUN_REGARDLESS,   // only the board limit: it may skip ahead, or leap
} RunKind;

typedef struct {
    RunKind kind;
    uint64_t stop; // the generation where play ends at the latest
    Tuning tuning;
    bool turnover;              // whether run_turnover will be asked for
    Interruption *interruption; // or NULL; for work that cannot come up for air
    bool shares_memory;         // with one other run
} Plan;

// What an ending has to tell. Each is 0 if it does not apply.
typedef struct {
    uint64_t period;   // of a repeat, as soon as that is known; or of growth
    Point moved;       // in each period
    uint64_t gain;     // in population, in each period
    uint64_t half_way; // the population at half the generation, where growth has no period
    uint64_t staying;  // objects
    uint64_t leaving;
} Findings;

// How a world's play came out.
typedef struct {
    const World *world;
    uint64_t generation;
    Outcome outcome;
    Findings findings;
} Ending;

// The squares that left and took the empty state in the last step.
typedef struct {
    Population births;
    Population deaths;
} Turnover;

typedef struct Run Run;

#endif
