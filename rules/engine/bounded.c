// A run on a bounded board. It steps, and looks at each generation for an ending.
//
// A repeat is noticed whatever its period, in bounded memory. While the stepper is hashing, every
// generation's hash goes into a hash log, so the very first repeat is seen. A hash only proposes:
// the earlier board is played again from a snapshot, and compared.
//
// Past the limit of the log, and in a run that wants only to skip whole periods, each
// generation is compared with the snapshot itself, which is taken anew at doubling intervals
// (Brent, "An improved Monte Carlo factorization algorithm", 1980). That finds the least period,
// but later.
#include <assert.h>

#include "rules/engine/repeat.h"
#include "rules/engine/run.h"
#include "rules/engine/stepper.h"

typedef struct {
    Run base;
    Stepper stepper;
    bool judged; // whether the present generation is known not to be the last

    Board *snapshot;
    uint64_t snapshot_age;
    uint64_t next_snapshot;
    TileRun witness;
    HashLog log;       // numbered by age
    Board *origin;     // the board at age 0, for a replay from before the snapshot
    Stepper replay;    // moves the snapshot on, while a proof is under way
    uint32_t proposed; // the age that is being tried; those before it differ from the board
} BoundedRun;

// ---- Repeats. These set the run's period if they find one. If they are BUSY, they must be asked
// again before the next step.

static void compare_with_snapshot(BoundedRun *run) {
    const Stepper *stepper = &run->stepper;
    if (run->snapshot &&
        board_equals(stepper->board, run->snapshot, &stepper->awake, &run->witness))
        run->base.period = stepper->age - run->snapshot_age;
}

// Brings the snapshot to the proposed age, and compares it with the board.
static Outcome try_proposal(BoundedRun *run) {
    const Stepper *stepper = &run->stepper;
    const Place *where = &run->base.place;
    if (!run->snapshot || run->snapshot_age > run->proposed) {
        if (!board_copy(&run->snapshot, run->origin, where))
            return OUTCOME_FAILED;
        run->snapshot_age = 0;
    }
    for (; run->snapshot_age < run->proposed; run->snapshot_age++) {
        if (!work_goes_on(&run->base.work))
            return OUTCOME_BUSY;
        if (!run->replay.board && !stepper_init(&run->replay, run->snapshot, stepper->program,
                                                stepper->topology, stepper->tuning, false, where))
            return OUTCOME_FAILED;
        work_spend(&run->base.work, stepper_step(&run->replay));
    }
    stepper_free(&run->replay);
    compare_with_snapshot(run);
    return OUTCOME_DONE;
}

// Tries each earlier generation that had the board's hash, and then adds that to the log.
static Outcome search_log(BoundedRun *run) {
    const Place *where = &run->base.place;
    if (run->stepper.age == 0 && !board_copy(&run->origin, run->stepper.board, where))
        return OUTCOME_FAILED;
    const uint64_t hash = stepper_hash(&run->stepper);
    for (; hash_log_find(&run->log, hash, &run->proposed); run->proposed++) {
        const Outcome outcome = try_proposal(run);
        if (outcome != OUTCOME_DONE || run->base.period)
            return outcome;
    }
    run->proposed = 0;
    assert(run->log.count == run->stepper.age);
    return check_memory(hash_log_add(&run->log, hash), where) ? OUTCOME_DONE : OUTCOME_FAILED;
}

// Takes a snapshot if one is due, and gives the log up at its limit. While there is a log,
// snapshots are a share of the age apart, which bounds the replay for a short period.
static bool keep_snapshot(BoundedRun *run) {
    enum { LEAST_INTERVAL = 16, SHARE_OF_AGE = 8 };
    Stepper *stepper = &run->stepper;
    const uint64_t age = stepper->age;
    if (stepper->hashing && age == stepper->tuning->log_limit) {
        stepper_stop_hashing(stepper);
        hash_log_free(&run->log);
        board_free(run->origin);
        run->origin = NULL;
    } else if (age < MAX(run->next_snapshot, LEAST_INTERVAL)) {
        return true;
    }
    run->snapshot_age = age;
    run->next_snapshot = age + (stepper->hashing ? LEAST_INTERVAL + age / SHARE_OF_AGE : age);
    return board_copy(&run->snapshot, stepper->board, &run->base.place);
}

static Outcome look_for_repeat(BoundedRun *run) {
    Outcome outcome = OUTCOME_DONE;
    if (run->stepper.hashing)
        outcome = search_log(run);
    else
        compare_with_snapshot(run);
    if (outcome != OUTCOME_DONE || run->base.period)
        return outcome;
    return keep_snapshot(run) ? OUTCOME_DONE : OUTCOME_FAILED;
}

// ---- Playing

static Outcome end_with(Run *run, EndingKind kind) {
    run->ending = (Ending){kind, run->generation, .period = run->period};
    return OUTCOME_DONE;
}

// Looks for the endings of the present generation, in their order of precedence.
static Outcome judge(BoundedRun *run) {
    Stepper *stepper = &run->stepper;
    const bool may_end = run->base.plan.kind != RUN_REGARDLESS;
    const bool may_be_empty = !stepper->hashing || stepper_hash(stepper) == 0;
    if (may_end && !stepper->program->fills_empty && may_be_empty && board_is_empty(stepper->board))
        return end_with(&run->base, ENDING_EXTINCT);
    if (run->base.period) // each board to come has been judged before
        return OUTCOME_DONE;
    const Outcome outcome = look_for_repeat(run);
    if (outcome != OUTCOME_DONE)
        return outcome;
    if (run->base.period && may_end)
        return end_with(&run->base, ENDING_STABLE);
    if (stepper->topology.edge == EDGE_STOP && stepper_would_spill(stepper))
        return end_with(&run->base, ENDING_LIMIT);
    return OUTCOME_DONE;
}

// Steps the world's own board, which is therefore always up to date. Whole periods are skipped.
static Outcome advance(Run *base, uint64_t goal) {
    BoundedRun *run = (BoundedRun *)base;
    for (;;) {
        const Outcome outcome = run->judged ? OUTCOME_DONE : judge(run);
        run->judged = outcome == OUTCOME_DONE;
        if (!run->judged || base->ending.kind != ENDING_NONE)
            return outcome;
        if (base->period)
            base->reached = base->generation = goal - (goal - base->generation) % base->period;
        if (base->generation == goal || !work_goes_on(&base->work))
            return base->generation == goal ? OUTCOME_DONE : OUTCOME_BUSY;
        work_spend(&base->work, stepper_step(&run->stepper));
        base->reached = ++base->generation;
        run->judged = false;
    }
}

static Turnover turnover(Run *base) {
    const Stepper *stepper = &((BoundedRun *)base)->stepper;
    if (stepper->age == 0)
        return (Turnover){0};
    return (Turnover){board_gains(stepper->board, stepper->previous),
                      board_gains(stepper->previous, stepper->board)};
}

static bool begin(Run *base) {
    const World *world = base->world;
    const Program *program = program_of(world->law);
    ((BoundedRun *)base)->log.of_bounded = true;
    return check_memory(program, &base->place) &&
           stepper_init(&((BoundedRun *)base)->stepper, world->board, program,
                        world_topology(world), &base->plan.tuning,
                        base->plan.kind != RUN_REGARDLESS, &base->place);
}

static void finish(Run *base) {
    BoundedRun *run = (BoundedRun *)base;
    stepper_free(&run->replay);
    hash_log_free(&run->log);
    board_free(run->origin);
    board_free(run->snapshot);
    stepper_free(&run->stepper);
}

const RunMethods BOUNDED_RUN = {sizeof(BoundedRun), begin, advance, .turnover = turnover,
                                .finish = finish};
