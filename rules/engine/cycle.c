#include "rules/engine/cycle.h"

#include <assert.h>

static void compare_with_snapshot(CycleFinder *finder, Run *run, uint64_t age,
                                  const TileSet *likely) {
    if (finder->snapshot.board &&
        board_equals(run->world->board, finder->snapshot.board, likely, &finder->witness))
        run->period = age - finder->snapshot_age;
}

// Brings the snapshot to the proposed age, by a second run of the same kind.
static Outcome replay_to_proposal(CycleFinder *finder, Run *run) {
    Board *board = finder->snapshot.board;
    if (!board || finder->snapshot_age > finder->proposed) {
        if (!board_copy(&board, finder->origin, &run->place))
            return OUTCOME_FAILED;
        finder->snapshot_age = 0;
    }
    finder->snapshot = *run->world;
    finder->snapshot.board = board;
    while (finder->snapshot_age < finder->proposed) {
        const Plan plan = {RUN_REGARDLESS, finder->proposed, run->plan.tuning, .replay = true};
        if (!work_goes_on(&run->work))
            return OUTCOME_BUSY;
        if (!finder->replay)
            finder->replay = run_start(run->methods, &finder->snapshot, finder->snapshot_age, &plan,
                                       &run->place);
        const uint64_t before = finder->replay ? finder->replay->work.spent : 0;
        if (!finder->replay || run_advance(finder->replay, plan.stop) == OUTCOME_FAILED)
            return OUTCOME_FAILED;
        work_spend(&run->work, finder->replay->work.spent - before);
        finder->snapshot_age = finder->replay->generation;
    }
    run_free(finder->replay);
    finder->replay = NULL;
    return OUTCOME_DONE;
}

// Tries each earlier generation that had the board's hash, and then adds that to the log.
static Outcome search_log(CycleFinder *finder, Run *run, uint64_t age, uint64_t hash,
                          const TileSet *likely) {
    finder->log.of_bounded = true;
    if (age == 0 && !board_copy(&finder->origin, run->world->board, &run->place))
        return OUTCOME_FAILED;
    for (; hash_log_find(&finder->log, hash, &finder->proposed); finder->proposed++) {
        const Outcome outcome = replay_to_proposal(finder, run);
        if (outcome == OUTCOME_DONE)
            compare_with_snapshot(finder, run, age, likely);
        if (outcome != OUTCOME_DONE || run->period)
            return outcome;
    }
    finder->proposed = 0;
    assert(finder->log.count == age);
    return check_memory(hash_log_add(&finder->log, hash), &run->place) ? OUTCOME_DONE
                                                                       : OUTCOME_FAILED;
}

// Takes a snapshot if one is due, and gives the log up at its limit. While there is a log,
// snapshots are a share of the age apart, which bounds the replay for a short period.
static bool keep_snapshot(CycleFinder *finder, const Run *run, uint64_t age) {
    enum { LEAST_INTERVAL = 16, SHARE_OF_AGE = 8 };
    if (finder->logging && age == run->plan.tuning.log_limit) {
        finder->logging = false;
        hash_log_free(&finder->log);
        board_free(finder->origin);
        finder->origin = NULL;
    } else if (age < MAX(finder->next_snapshot, LEAST_INTERVAL)) {
        return true;
    }
    finder->snapshot_age = age;
    finder->next_snapshot = age + (finder->logging ? LEAST_INTERVAL + age / SHARE_OF_AGE : age);
    return board_copy(&finder->snapshot.board, run->world->board, &run->place);
}

Outcome cycle_look(CycleFinder *finder, Run *run, uint64_t age, uint64_t hash,
                   const TileSet *likely) {
    Outcome outcome = OUTCOME_DONE;
    if (finder->logging)
        outcome = search_log(finder, run, age, hash, likely);
    else
        compare_with_snapshot(finder, run, age, likely);
    if (outcome != OUTCOME_DONE || run->period)
        return outcome;
    return keep_snapshot(finder, run, age) ? OUTCOME_DONE : OUTCOME_FAILED;
}

void cycle_free(CycleFinder *finder) {
    run_free(finder->replay);
    hash_log_free(&finder->log);
    board_free(finder->origin);
    board_free(finder->snapshot.board);
}
