// The past of a game, from which any generation can be played again. It is the edits, each kept
// for good, and some checkpoints, which are thinned out so that they lie ever further apart away
// from the present. Nothing here reports: if memory runs out, the past is forgotten.
#ifndef LIFE_TIMELINE_H
#define LIFE_TIMELINE_H

#include "rules/board/journal.h"
#include "rules/engine/run.h"
#include "rules/game/settings.h"

// A game at one generation, after so many of the timeline's edits.
typedef struct {
    World world;
    Settings settings;
    uint64_t generation;
    size_t edits;
} Moment;

// All that was done to one generation before play went on. It has a board, or else the changes.
typedef struct {
    Moment after;
    Journal *changes;
} Edit;

// All zeros is an empty timeline.
typedef struct {
    Edit *edits;
    size_t edit_count;
    size_t edit_capacity;
    size_t in_force;  // of the edits, at the present
    bool provisional; // whether the last of those is the present's own, and may yet be undone

    Moment *checkpoints; // in order
    size_t checkpoint_count;
    size_t checkpoint_capacity;
    uint64_t work;       // since a board was last kept
    uint64_t last_bytes; // that it took
} Timeline;

void timeline_free(Timeline *timeline);

// Takes note of any changes to the present, and if there are some, drops the future. Unless the
// journal is `complete`, so that it has them all, the whole board is kept.
void timeline_note(Timeline *timeline, Moment present, const Journal *journal, bool complete);

// The present is now another generation, which has not been changed.
void timeline_move(Timeline *timeline, uint64_t generation);

void timeline_drop_future(Timeline *timeline, uint64_t present);

// To make one again and to start another run, whose laws may be slow to compile.
enum { WORK_OF_EDIT = 1000000 };

// Counts work that would have to be done again, and tells whether it is worth a checkpoint by now.
bool timeline_is_due(Timeline *timeline, uint64_t work);

// The checkpoints may take a part of the `memory` that the game has.
void timeline_add_checkpoint(Timeline *timeline, Moment moment, uint64_t memory);

// The latest moment up to a generation that has its board, or NULL.
const Moment *timeline_find(const Timeline *timeline, uint64_t generation);

static inline bool moment_precedes(const Moment *a, const Moment *b) {
    return a->generation < b->generation || (a->generation == b->generation && a->edits < b->edits);
}

#endif
