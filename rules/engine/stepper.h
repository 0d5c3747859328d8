// Moves a board on, a generation at a time, at a cost that follows its activity.
//
// Each generation is written over the one before last. If a tile and all that touches it are as
// they were two generations ago, then its next state is the very one that lies there already, and
// it is not stepped. So still lifes, blinkers and empty space all sleep until a change comes near.
#ifndef LIFE_STEPPER_H
#define LIFE_STEPPER_H

#include "rules/board/board.h"
#include "rules/engine/history.h"
#include "rules/engine/pool.h"
#include "rules/engine/tuning.h"

// Those that this processor can run, widest first; NULL past the last.
const Kernels *kernels_available(unsigned number);

// Tiles to step, and what came of it.
typedef struct {
    TileRun run;
    Changes changes;
    uint64_t hash_change;
} Job;

// A stepper must stay where it was made, and nothing else may change its board.
typedef struct {
    Board *board;
    Board *previous; // the generation before; empty at age 0
    uint64_t age;    // the steps taken
    const Program *program;
    Topology topology;
    const Tuning *tuning;

    TileSet awake; // the tiles that the next step must compute
    Job *jobs;
    bool hashing;          // whether the board's hash is kept up to date
    Fingerprint prints[2]; // of the boards of even and of odd age

    Pool *pool;
    unsigned workers;                   // that have a workspace
    uint64_t *workspaces[WORKER_LIMIT]; // what each needs to run a circuit
} Stepper;

// Running out of memory is reported at `where`. Either way the stepper must be freed.
bool stepper_init(Stepper *stepper, Board *board, const Program *program, Topology topology,
                  const Tuning *tuning, bool hashing, const Place *where);
void stepper_free(Stepper *stepper);

// Returns the work done, in the units of Program.cost.
uint64_t stepper_step(Stepper *stepper);

// Whether the next step would fill a square just off the board, if no earlier step would have.
bool stepper_would_spill(const Stepper *stepper);

void stepper_stop_hashing(Stepper *stepper);

static inline uint64_t stepper_hash(const Stepper *stepper) {
    return stepper->prints[stepper->age % 2].total & stepper->tuning->hash_mask;
}

#endif
