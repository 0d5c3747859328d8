// Finds the first generation of a bounded board that is an earlier one again, whatever its period,
// in bounded memory.
//
// At first every generation's hash goes into a hash log, so the very first repeat is seen. A hash
// only proposes: the earlier board is played again from a snapshot, and compared.
//
// Past the limit of the log, and in a run that wants only to skip whole periods, each generation is
// compared with the snapshot itself, which is taken anew at doubling intervals (Brent, "An improved
// Monte Carlo factorization algorithm", 1980). That finds the least period, but later.
#ifndef LIFE_CYCLE_H
#define LIFE_CYCLE_H

#include "rules/board/storage.h"
#include "rules/engine/repeat.h"
#include "rules/engine/run.h"

// It must stay where it is. All zeros but for `logging` is a new one.
typedef struct {
    bool logging;   // whether it wants each generation's hash. It turns that off at the limit.
    World snapshot; // its board may be NULL
    uint64_t snapshot_age;
    uint64_t next_snapshot;
    TileRun witness;
    HashLog log;       // numbered by age
    Board *origin;     // the board at age 0, for a replay from before the snapshot
    Run *replay;       // moves the snapshot on, while a proof is under way
    uint32_t proposed; // the age that is being tried; those before it differ from the board
} CycleFinder;

// Looks at a run's board, and sets the run's period if it is a repeat. It must be shown each age in
// turn, and if it is BUSY the same again. The board most `likely` has changed in the tiles given.
Outcome cycle_look(CycleFinder *finder, Run *run, uint64_t age, uint64_t hash,
                   const TileSet *likely);
void cycle_free(CycleFinder *finder);

#endif
