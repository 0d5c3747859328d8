#include "rules/census/lookahead.h"

#include <assert.h>

// How many times each leaf of a new board comes, on average. In chaos that is about once.
static double regularity_of(const Board *board) {
    return (double)board_leaves(board) / MAX(board_stored_leaves(board), 1);
}

bool lookahead_init(Lookahead *ahead, const Run *run) {
    *ahead = (Lookahead){run->world,
                         run->generation,
                         run->plan.tuning,
                         {&run->place, .limit = NO_LIMIT},
                         .muted = listener_muted(&run->place),
                         .quiet = {.listener = &ahead->muted}};
    Board *board = board_clone(run->world->board, &run->place);
    return board && checkpoint_keep(ahead, (Checkpoint){0, board_population(board),
                                                        regularity_of(board), board});
}

void lookahead_free(Lookahead *ahead) {
    for (size_t i = 0; i < ahead->checkpoints.count; i++)
        board_free(ahead->checkpoints.items[i].board);
    array_free(&ahead->checkpoints);
}

// ---- Checkpoints

const Checkpoint *checkpoint_up_to(const Lookahead *ahead, uint64_t age) {
    const Checkpoint *checkpoint = &ahead->checkpoints.items[ahead->checkpoints.count - 1];
    assert(ahead->checkpoints.items->age == 0 && ahead->checkpoints.items->board);
    while (checkpoint->age > age || !checkpoint->board)
        checkpoint--;
    return checkpoint;
}

bool checkpoint_keep(Lookahead *ahead, Checkpoint checkpoint) {
    if (!work_check(&ahead->work, array_add(&ahead->checkpoints, checkpoint))) {
        board_free(checkpoint.board);
        return false;
    }
    Checkpoint *const items = ahead->checkpoints.items;
    size_t at = ahead->checkpoints.count - 1;
    for (; at > 0 && items[at - 1].age > checkpoint.age; at--)
        items[at] = items[at - 1];
    items[at] = checkpoint;
    return true;
}

void checkpoints_drop(Lookahead *ahead, uint64_t needed) {
    enum { SHARE_OF_MEMORY = 8 };
    const Checkpoint *spared = checkpoint_up_to(ahead, needed);
    const uint64_t room = memory_room() > 0 ? ahead->tuning.memory / SHARE_OF_MEMORY : 0;
    uint64_t bytes = 0;
    for (size_t i = ahead->checkpoints.count; i-- > 1;) {
        Checkpoint *const checkpoint = &ahead->checkpoints.items[i];
        if (checkpoint < spared || (checkpoint > spared && bytes > room)) {
            board_free(checkpoint->board);
            checkpoint->board = NULL;
        }
        bytes += checkpoint->board ? board_bytes(checkpoint->board) : 0;
    }
}

uint64_t checkpoint_cost(const Checkpoint *checkpoint) {
    enum { COST_A_BYTE = 4 };
    return checkpoint->board ? board_bytes(checkpoint->board) * COST_A_BYTE : 0;
}

// ---- Copies

// Passes on whether something was done to a copy, and counts its effort. If it was not, the work
// has failed, unless the copy is speculative.
static bool account(Lookahead *ahead, const Copy *copy, bool done, uint64_t effort) {
    ahead->work.failed |= !done && copy->kind != COPY_SPECULATIVE;
    work_spend(&ahead->work, effort);
    return done;
}

bool copy_start(Lookahead *ahead, Copy *copy, const Checkpoint *from, CopyKind kind) {
    enum { SHORT_SLICE = 100000 };
    static const unsigned SHARES_OF_MEMORY[] = {
        [COPY_BRIEF] = 4, [COPY_LASTING] = 2, [COPY_SPECULATIVE] = 8};
    const bool speculative = kind == COPY_SPECULATIVE;
    const Place *where = speculative ? &ahead->quiet : ahead->work.where;
    Plan plan = {RUN_REGARDLESS, UINT64_MAX, ahead->tuning, .unlimited = !speculative};
    plan.tuning.memory /= SHARES_OF_MEMORY[kind];
    if (speculative) {
        plan.tuning.slice = MIN(plan.tuning.slice, SHORT_SLICE);
        plan.tuning.way = WAY_LEAP;
    }
    *copy = (Copy){kind, .world = *ahead->world};
    copy->world.board = board_clone(from->board, where);
    if (copy->world.board)
        copy->run = run_start(run_methods_for(&copy->world), &copy->world,
                              ahead->origin + from->age, &plan, where);
    return account(ahead, copy, copy->run, checkpoint_cost(from));
}

void copy_free(Copy *copy) {
    run_free(copy->run);
    board_free(copy->world.board);
    *copy = (Copy){0};
}

Outcome copy_advance(Lookahead *ahead, Copy *copy, uint64_t age) {
    enum { STOP_COST = 500 };
    const uint64_t before = copy->run->work.spent;
    const Outcome outcome = run_advance(copy->run, ahead->origin + age);
    account(ahead, copy, outcome != OUTCOME_FAILED, copy->run->work.spent - before + STOP_COST);
    return outcome;
}

bool copy_play(Lookahead *ahead, Copy *copy, uint64_t age) {
    assert(copy->kind != COPY_SPECULATIVE);
    while (work_goes_on(&ahead->work))
        if (copy_advance(ahead, copy, age) == OUTCOME_DONE)
            return true;
    return false;
}

Population copy_count(Lookahead *ahead, Copy *copy, Counted counted) {
    const uint64_t before = copy->run->work.spent;
    const Population count = run_count(copy->run, counted);
    work_spend(&ahead->work, copy->run->work.spent - before);
    return count;
}

uint64_t copy_shape(Lookahead *ahead, Copy *copy, Size *size) {
    const uint64_t before = copy->run->work.spent;
    const uint64_t hash = run_shape(copy->run, size);
    work_spend(&ahead->work, copy->run->work.spent - before);
    return hash;
}

bool copy_checkpoint(Lookahead *ahead, Copy *copy, Checkpoint *checkpoint) {
    *checkpoint =
        (Checkpoint){copy_age(ahead, copy), .population = run_count(copy->run, COUNT_COUNTERS)};
    checkpoint->board = run_snapshot(copy->run);
    checkpoint->regularity = checkpoint->board ? regularity_of(checkpoint->board) : 0;
    return account(ahead, copy, checkpoint->board, checkpoint_cost(checkpoint));
}

bool checkpoint_after(Lookahead *ahead, const Checkpoint *from, uint64_t age, Checkpoint *to) {
    Copy copy;
    const bool made = copy_start(ahead, &copy, from, COPY_BRIEF) && copy_play(ahead, &copy, age) &&
                      copy_checkpoint(ahead, &copy, to);
    copy_free(&copy);
    return made;
}

bool count_each(Lookahead *ahead, uint64_t first, uint64_t last, Counted counted,
                CountSeries *counts) {
    Copy copy;
    bool going = copy_start(ahead, &copy, checkpoint_up_to(ahead, first), COPY_BRIEF);
    for (uint64_t age = first; going && age <= last; age++)
        going = copy_play(ahead, &copy, age) &&
                work_check(&ahead->work,
                           array_add(counts, (uint64_t)copy_count(ahead, &copy, counted)));
    copy_free(&copy);
    return going;
}
