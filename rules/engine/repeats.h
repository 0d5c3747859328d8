// Notices when a board is the same as it was before, whatever the period, in bounded memory.
//
// While the stepper is hashing, every generation's hash is kept, so the very first repeat is
// seen. A hash only proposes: the earlier board is played again from a snapshot, and compared.
//
// Without hashing, each generation is compared with the snapshot itself, which is taken anew at
// doubling intervals (Brent's method). That finds the least period, but later.
#ifndef LIFE_REPEATS_H
#define LIFE_REPEATS_H

#include "rules/engine/history.h"
#include "rules/engine/stepper.h"

typedef enum {
    REPEAT_NONE,
    REPEAT_FOUND,
    REPEAT_UNDECIDED, // the effort was spent: ask again before the next step
    REPEAT_FAILED,    // out of memory, and reported
} Repeat;

// All zeros is a search that has not begun.
typedef struct {
    uint64_t period; // once found
    Board snapshot;
    uint64_t snapshot_age;
    uint64_t next_snapshot;
    TileRun witness;

    History history;
    Board origin;     // the board at age 0, for a replay from before the snapshot
    Stepper replay;   // moves the snapshot on, while a proof is under way
    uint32_t suspect; // the age that is being tried; those before it differ from the board
} Repeats;

// To be asked at every age, from 0. A replay spends from `effort`.
Repeat repeats_check(Repeats *repeats, Stepper *stepper, int64_t *effort, const Place *where);
void repeats_free(Repeats *repeats);

#endif
