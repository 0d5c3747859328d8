#include "rules/game/timeline.h"

#include "rules/base/memory.h"

// Work is in nanoseconds or so. Copying a board takes about one for each byte, so checkpoints cost
// a few parts in a hundred of the playing.
enum { LEAST_WORK = 20000000, WORK_PER_BYTE = 64, SHARE_OF_MEMORY = 8 };

// A copy, or NULL. The past must leave room for the boards that a run needs beside the game's own.
static Board *keep_board(const World *world) {
    Board *for_run[RUN_SPARE_BOARDS] = {0};
    bool room = true;
    for (size_t i = 0; i < COUNT_OF(for_run) && room && !board_is_endless(world->board); i++) {
        for_run[i] = board_new(board_size(world->board), law_states(world->law), SILENTLY);
        room = for_run[i] != NULL;
    }
    Board *kept = room ? board_clone(world->board, SILENTLY) : NULL;
    for (size_t i = 0; i < COUNT_OF(for_run); i++)
        board_free(for_run[i]);
    return kept;
}

// ---- Forgetting

static void drop_checkpoint(Timeline *timeline, size_t i) {
    board_free(timeline->checkpoints[i].world.board);
    law_release(timeline->checkpoints[i].world.law);
    timeline->checkpoint_count--;
    memmove(&timeline->checkpoints[i], &timeline->checkpoints[i + 1],
            (timeline->checkpoint_count - i) * sizeof(Moment));
}

void timeline_drop_future(Timeline *timeline, uint64_t present) {
    const Moment last = {.generation = present, .edits = timeline->in_force};
    for (size_t i = timeline->checkpoint_count; i-- > 0;)
        if (moment_precedes(&last, &timeline->checkpoints[i]))
            drop_checkpoint(timeline, i);
    while (timeline->edit_count > timeline->in_force) {
        const Edit *edit = &timeline->edits[--timeline->edit_count];
        board_free(edit->after.world.board);
        law_release(edit->after.world.law);
        journal_free(edit->changes);
    }
}

void timeline_free(Timeline *timeline) {
    timeline->in_force = 0;
    timeline_drop_future(timeline, 0);
    while (timeline->checkpoint_count > 0)
        drop_checkpoint(timeline, 0);
    memory_free(timeline->edits);
    memory_free(timeline->checkpoints);
    *timeline = (Timeline){0};
}

// ---- Edits

static bool add_edit(Timeline *timeline, Moment present, const Journal *journal, bool complete) {
    Edit *edits = array_grow(timeline->edits, &timeline->edit_capacity, timeline->edit_count + 1,
                             sizeof *edits);
    if (!edits)
        return false;
    timeline->edits = edits;
    Edit edit = {present, complete ? journal_outcome(journal, present.world.board) : NULL};
    edit.after.world.board = complete ? NULL : keep_board(&present.world);
    if (!edit.changes && !edit.after.world.board)
        return false;
    law_hold(present.world.law);
    edit.after.edits = timeline->in_force = ++timeline->edit_count;
    edits[timeline->edit_count - 1] = edit;
    timeline->provisional = true;
    timeline->work = complete ? timeline->work + WORK_OF_EDIT : 0;
    if (!complete)
        timeline->last_bytes = board_bytes(edit.after.world.board);
    return true;
}

void timeline_note(Timeline *timeline, Moment present, const Journal *journal, bool complete) {
    if (timeline->provisional) {
        timeline->provisional = false;
        timeline->in_force--;
        timeline_drop_future(timeline, present.generation);
    }
    complete &= timeline->in_force > 0;
    if (complete && journal_last(journal) == 0 &&
        world_is_played_like(&present.world, &timeline->edits[timeline->in_force - 1].after.world))
        return;
    timeline_drop_future(timeline, present.generation);
    if (!add_edit(timeline, present, journal, complete))
        timeline_free(timeline);
}

// How many are of this generation or an earlier one.
static size_t edits_by(const Timeline *timeline, uint64_t generation) {
    size_t least = 0;
    for (size_t most = timeline->edit_count; least < most;) {
        const size_t middle = (least + most) / 2;
        if (timeline->edits[middle].after.generation <= generation)
            least = middle + 1;
        else
            most = middle;
    }
    return least;
}

void timeline_move(Timeline *timeline, uint64_t generation) {
    timeline->in_force = edits_by(timeline, generation);
    timeline->provisional = false;
}

// ---- Checkpoints

bool timeline_is_due(Timeline *timeline, uint64_t work) {
    timeline->work += work;
    return timeline->edit_count > 0 &&
           timeline->work >= LEAST_WORK + WORK_PER_BYTE * timeline->last_bytes;
}

static uint64_t distance(uint64_t a, uint64_t b) {
    return MAX(a, b) - MIN(a, b);
}

// A checkpoint goes if the gap that it leaves is no longer than the way from there to the focus.
// So going back by n generations takes no more than playing about n.
static void thin_out(Timeline *timeline, uint64_t focus) {
    const Moment *kept = timeline->checkpoints;
    for (size_t i = timeline->checkpoint_count - 1; i-- > 0;) {
        const uint64_t from = i > 0 ? kept[i - 1].generation : 0;
        const uint64_t to = kept[i + 1].generation;
        if ((to <= focus || from >= focus) &&
            to - from <= MIN(distance(from, focus), distance(to, focus)))
            drop_checkpoint(timeline, i);
    }
}

// Those that are furthest from the focus go first.
static void keep_within(Timeline *timeline, uint64_t focus, uint64_t room) {
    const Moment *kept = timeline->checkpoints;
    uint64_t bytes = 0;
    for (size_t i = 0; i < timeline->checkpoint_count; i++)
        bytes += board_bytes(kept[i].world.board);
    while (bytes > room) {
        const size_t last = timeline->checkpoint_count - 1;
        const size_t i =
            distance(kept[last].generation, focus) > distance(kept[0].generation, focus) ? last : 0;
        bytes -= board_bytes(kept[i].world.board);
        drop_checkpoint(timeline, i);
    }
}

void timeline_add_checkpoint(Timeline *timeline, Moment moment, uint64_t memory) {
    timeline->work = 0;
    Moment *kept = array_grow(timeline->checkpoints, &timeline->checkpoint_capacity,
                              timeline->checkpoint_count + 1, sizeof moment);
    timeline->checkpoints = kept ? kept : timeline->checkpoints;
    moment.world.board = kept ? keep_board(&moment.world) : NULL;
    if (!moment.world.board)
        return;
    law_hold(moment.world.law);
    timeline->last_bytes = board_bytes(moment.world.board);
    size_t i = timeline->checkpoint_count++;
    for (; i > 0 && moment_precedes(&moment, &kept[i - 1]); i--)
        kept[i] = kept[i - 1];
    kept[i] = moment;
    thin_out(timeline, moment.generation);
    keep_within(timeline, moment.generation, memory / SHARE_OF_MEMORY);
}

const Moment *timeline_find(const Timeline *timeline, uint64_t generation) {
    const Moment *found = NULL;
    for (size_t i = 0; i < timeline->checkpoint_count; i++)
        if (timeline->checkpoints[i].generation <= generation)
            found = &timeline->checkpoints[i];
    for (size_t i = edits_by(timeline, generation); i-- > (found ? found->edits : 0);)
        if (timeline->edits[i].after.world.board)
            return &timeline->edits[i].after;
    return found;
}
