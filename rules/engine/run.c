#include "rules/engine/run.h"

#include "rules/base/memory.h"
#include "rules/engine/stepper.h"

struct Run {
    RunKind kind;
    Tuning tuning;
    Place place;
    Program program;
    Stepper stepper;
    uint64_t unplayed; // the generations before the run, and those skipped as whole periods
    bool judged;       // whether the present generation is known not to be the last
    int64_t effort;    // left before the next OUTCOME_BUSY

    uint64_t period; // once found
    Board *snapshot;
    uint64_t snapshot_age;
    uint64_t next_snapshot;
    TileRun witness;
    History history;
    Board *origin;    // the board at age 0, for a replay from before the snapshot
    Stepper replay;   // moves the snapshot on, while a proof is under way
    uint32_t suspect; // the age that is being tried; those before it differ from the board
};

// ---- Noticing that a board is the same as it was before, whatever the period, in bounded memory.
//
// While the stepper is hashing, every generation's hash is kept, so the very first repeat is
// seen. A hash only proposes: the earlier board is played again from a snapshot, and compared.
//
// Without hashing, each generation is compared with the snapshot itself, which is taken anew at
// doubling intervals (Brent's method). That finds the least period, but later.
//
// These functions give OUTCOME_STABLE for a repeat, OUTCOME_ARRIVED for none, and OUTCOME_BUSY if
// they must be asked again before the next step.

// While hashing, a snapshot is taken whenever the age has grown by this share, which bounds the
// replay for a short period.
enum { LEAST_INTERVAL = 16, SHARE_OF_AGE = 8 };

static Outcome check_snapshot(Run *run) {
    const Stepper *stepper = &run->stepper;
    if (!run->snapshot ||
        !board_equals(stepper->board, run->snapshot, &stepper->awake, &run->witness))
        return OUTCOME_ARRIVED;
    run->period = stepper->age - run->snapshot_age;
    return OUTCOME_STABLE;
}

// Brings the snapshot to the suspect's age, and compares it with the board.
static Outcome try_suspect(Run *run) {
    if (!run->snapshot || run->snapshot_age > run->suspect) {
        if (!board_copy(&run->snapshot, run->origin, &run->place))
            return OUTCOME_FAILED;
        run->snapshot_age = 0;
    }
    for (; run->snapshot_age < run->suspect; run->snapshot_age++) {
        if (run->effort <= 0)
            return OUTCOME_BUSY;
        if (!run->replay.board &&
            !stepper_init(&run->replay, run->snapshot, &run->program, run->stepper.edge,
                          &run->tuning, false, &run->place))
            return OUTCOME_FAILED;
        run->effort -= (int64_t)stepper_step(&run->replay);
    }
    stepper_free(&run->replay);
    return check_snapshot(run);
}

static Outcome check_repeat(Run *run) {
    if (!run->stepper.hashing)
        return check_snapshot(run);
    if (run->stepper.age == 0 && !board_copy(&run->origin, run->stepper.board, &run->place))
        return OUTCOME_FAILED;
    const uint64_t hash = stepper_hash(&run->stepper);
    for (; history_find(&run->history, hash, &run->suspect); run->suspect++) {
        const Outcome outcome = try_suspect(run);
        if (outcome != OUTCOME_ARRIVED)
            return outcome;
    }
    run->suspect = 0;
    return check_memory(history_add(&run->history, hash), &run->place) ? OUTCOME_ARRIVED
                                                                       : OUTCOME_FAILED;
}

static bool keep_snapshot(Run *run) {
    Stepper *stepper = &run->stepper;
    const uint64_t age = stepper->age;
    if (stepper->hashing && age == run->tuning.history_limit) {
        stepper_stop_hashing(stepper);
        history_free(&run->history);
        board_free(run->origin);
        run->origin = NULL;
    } else if (age < MAX(run->next_snapshot, LEAST_INTERVAL)) {
        return true;
    }
    run->snapshot_age = age;
    run->next_snapshot = age + (stepper->hashing ? LEAST_INTERVAL + age / SHARE_OF_AGE : age);
    return board_copy(&run->snapshot, stepper->board, &run->place);
}

// ---- Playing

Run *run_start(World *world, uint64_t generation, RunKind kind, Tuning tuning, const Place *where) {
    Run *run = memory_alloc(1, sizeof *run);
    if (!check_memory(run, where))
        return NULL;
    *run = (Run){kind, tuning, *where, .unplayed = generation, .effort = (int64_t)tuning.slice};
    if (check_memory(program_compile(&run->program, world->law), where) &&
        stepper_init(&run->stepper, world->board, &run->program, world->edge, &run->tuning,
                     kind == RUN_TO_ENDING, where))
        return run;
    run_free(run);
    return NULL;
}

void run_free(Run *run) {
    if (!run)
        return;
    stepper_free(&run->replay);
    history_free(&run->history);
    board_free(run->origin);
    board_free(run->snapshot);
    stepper_free(&run->stepper);
    program_free(&run->program);
    memory_free(run);
}

// The endings, in their order of precedence.
static Outcome judge(Run *run) {
    Stepper *stepper = &run->stepper;
    const bool may_end = run->kind == RUN_TO_ENDING;
    const bool may_be_empty = !stepper->hashing || stepper_hash(stepper) == 0;
    if (may_end && !run->program.fills_empty && may_be_empty && board_is_empty(stepper->board))
        return OUTCOME_EXTINCT;
    if (run->period) // each board to come has been judged before
        return OUTCOME_ARRIVED;
    const Outcome repeat = check_repeat(run);
    if (repeat == OUTCOME_ARRIVED && !keep_snapshot(run))
        return OUTCOME_FAILED;
    if (repeat == OUTCOME_BUSY || repeat == OUTCOME_FAILED || (repeat == OUTCOME_STABLE && may_end))
        return repeat;
    if (stepper->edge == EDGE_STOP && stepper_would_spill(stepper))
        return OUTCOME_LIMIT;
    return OUTCOME_ARRIVED;
}

Outcome run_to(Run *run, uint64_t goal) {
    for (;;) {
        if (!run->judged) {
            const Outcome outcome = judge(run);
            if (outcome == OUTCOME_BUSY)
                break;
            if (outcome != OUTCOME_ARRIVED)
                return outcome;
            run->judged = true;
        }
        if (run->period && goal - run_generation(run) >= run->period)
            run->unplayed += (goal - run_generation(run)) / run->period * run->period;
        if (run_generation(run) == goal)
            return OUTCOME_ARRIVED;
        if (run->effort <= 0)
            break;
        run->effort -= (int64_t)stepper_step(&run->stepper);
        run->judged = false;
    }
    run->effort = (int64_t)run->tuning.slice;
    return OUTCOME_BUSY;
}

uint64_t run_generation(const Run *run) {
    return run->stepper.age + run->unplayed;
}

uint64_t run_period(const Run *run) {
    return run ? run->period : 0;
}

const Board *run_previous(const Run *run) {
    return run && run->stepper.age ? run->stepper.previous : NULL;
}

// Work is measured as Program.cost is, in nanoseconds or so.
Tuning tuning_for(unsigned threads) {
    const unsigned available = pool_processors();
    return (Tuning){.kernels = kernels_available(0),
                    .threads = MIN(MIN(threads, available), WORKER_LIMIT),
                    .cost_per_thread = 8000,
                    .slice = 2000000,
                    .history_limit = HISTORY_LIMIT,
                    .hash_mask = UINT64_MAX};
}
