// Moves a bounded board on, a generation at a time, at a cost that follows its activity.
//
// Each generation is written over the one before last. If a tile and all that touches it are as
// they were two generations ago, then its next state is the very one that lies there already, and
// it is not stepped. So still lifes, blinkers and empty space all sleep until a change comes near.
#ifndef LIFE_STEPPER_H
#define LIFE_STEPPER_H

#include "rules/board/board.h"
#include "rules/engine/kernel.h"
#include "rules/engine/pool.h"

// A board's hash, kept up to date tile by tile, so that it costs in proportion to what changes. It
// is the sum of the tiles' hashes, and an empty tile's is 0.
typedef struct {
    const Kernels *kernels;
    uint64_t keys[TILE_ROWS];
    uint64_t blank[2]; // the kernel's hash of an empty tile: a whole one, and one of the last band
    uint64_t *tiles;
    uint64_t total;
} BoardHash;

// Hashes a whole board. Returns false when memory runs out.
bool board_hash_init(BoardHash *hash, const Board *board, const Kernels *kernels);
void board_hash_free(BoardHash *hash);

// Hashes again the run's i-th tile for each bit i of `which`, and returns what must be added to the
// total. Threads may do so at the same time, for different tiles.
uint64_t board_hash_update(const BoardHash *hash, const Board *board, TileRun run, uint64_t which);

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
    bool hashing;        // whether the board's hash is kept up to date
    BoardHash hashes[2]; // of the boards of even and of odd age

    Pool *pool;
} Stepper;

// Gets ready to step a board. Running out of memory is reported at `where`. Either way the stepper
// must be freed.
bool stepper_init(Stepper *stepper, Board *board, const Program *program, Topology topology,
                  const Tuning *tuning, bool hashing, const Place *where);
void stepper_free(Stepper *stepper);

// Takes one step, and returns the effort.
uint64_t stepper_step(Stepper *stepper);

// Whether the next step would fill a square just off the board, if no earlier step would have.
bool stepper_would_spill(const Stepper *stepper);

void stepper_stop_hashing(Stepper *stepper);

static inline uint64_t stepper_hash(const Stepper *stepper) {
    return stepper->hashes[stepper->age % 2].total & stepper->tuning->hash_mask;
}

#endif
