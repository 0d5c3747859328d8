// A look-ahead: copies of a game on the plane that are played ahead of it, and the checkpoints that
// they leave. From those, any generation can be played again.
//
// It counts in ages, which are generations since the game was taken up. All its effort is counted
// in one Work, and a function that returns false may have stopped that.
#ifndef LIFE_LOOKAHEAD_H
#define LIFE_LOOKAHEAD_H

#include "rules/engine/run.h"

typedef struct {
    uint64_t age;
    Population population;
    double regularity; // how often each of its leaves comes
    Board *board;      // NULL once it has been dropped
} Checkpoint;

// It must stay where it is.
typedef struct {
    const World *world; // for its laws and edge
    uint64_t origin;    // the generation at age 0
    Tuning tuning;
    Work work;                        // it has no limit, but may be cancelled
    ARRAY_OF(Checkpoint) checkpoints; // in order. The first is at age 0, and keeps its board.
    Listener muted;
    Place quiet;
} Lookahead;

// Starts from the board that a run has. Whether or not that succeeds, it must be freed.
bool lookahead_init(Lookahead *ahead, const Run *run);
void lookahead_free(Lookahead *ahead);

// The latest checkpoint up to an age that has its board. It is good until another is kept.
const Checkpoint *checkpoint_up_to(const Lookahead *ahead, uint64_t age);

// Puts a checkpoint in its place in the list, which takes its board over.
bool checkpoint_keep(Lookahead *ahead, Checkpoint checkpoint);

// Frees the boards that are older than is needed to reach an age, and the oldest of the rest while
// they take more than their share of the memory.
void checkpoints_drop(Lookahead *ahead, uint64_t needed);

// The effort of copying its board, or of measuring that.
uint64_t checkpoint_cost(const Checkpoint *checkpoint);

// ---- Copies

typedef enum {
    COPY_BRIEF,
    COPY_LASTING,     // gets more of the memory for its results
    COPY_SPECULATIVE, // only leaps, in short slices; and its failures are no errors
} CopyKind;

// A copy of the game, being played. It must stay where it is. All zeros is none.
typedef struct {
    CopyKind kind;
    World world;
    Run *run;
} Copy;

// Starts playing from a checkpoint. Whether or not that succeeds, the copy must be freed.
bool copy_start(Lookahead *ahead, Copy *copy, const Checkpoint *from, CopyKind kind);
void copy_free(Copy *copy);

static inline uint64_t copy_age(const Lookahead *ahead, const Copy *copy) {
    return copy->run->reached - ahead->origin;
}

// Plays a copy towards an age: for one slice, or all the way.
Outcome copy_advance(Lookahead *ahead, Copy *copy, uint64_t age);
bool copy_play(Lookahead *ahead, Copy *copy, uint64_t age);

// These give run_count() and run_shape() of a copy, and count the effort.
Population copy_count(Lookahead *ahead, Copy *copy, Counted counted);
uint64_t copy_shape(Lookahead *ahead, Copy *copy, Size *size);

// These two make a checkpoint, whose board is the caller's to keep or free: of where a copy has got
// to, or of a later age than another.
bool copy_checkpoint(Lookahead *ahead, Copy *copy, Checkpoint *checkpoint);
bool checkpoint_after(Lookahead *ahead, const Checkpoint *from, uint64_t age, Checkpoint *to);

typedef ARRAY_OF(uint64_t) CountSeries;

// Counts something in each generation from one age to another, modulo 2^64.
bool count_each(Lookahead *ahead, uint64_t first, uint64_t last, Counted counted,
                CountSeries *counts);

#endif
