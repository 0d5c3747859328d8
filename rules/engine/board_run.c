// A run on a bounded board.
#include "rules/base/memory.h"
#include "rules/engine/run_kinds.h"
#include "rules/engine/stepper.h"

typedef struct {
    Run base;
    Program program;
    Stepper stepper;
    uint64_t unplayed; // the generations before the run, and those skipped as whole periods
    bool judged;       // whether the present generation is known not to be the last

    Board *snapshot;
    uint64_t snapshot_age;
    uint64_t next_snapshot;
    TileRun witness;
    History history;
    Board *origin;    // the board at age 0, for a replay from before the snapshot
    Stepper replay;   // moves the snapshot on, while a proof is under way
    uint32_t suspect; // the age that is being tried; those before it differ from the board
} BoardRun;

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

static Outcome check_snapshot(BoardRun *run) {
    const Stepper *stepper = &run->stepper;
    if (!run->snapshot ||
        !board_equals(stepper->board, run->snapshot, &stepper->awake, &run->witness))
        return OUTCOME_ARRIVED;
    run->base.findings.period = stepper->age - run->snapshot_age;
    return OUTCOME_STABLE;
}

// Brings the snapshot to the suspect's age, and compares it with the board.
static Outcome try_suspect(BoardRun *run) {
    if (!run->snapshot || run->snapshot_age > run->suspect) {
        if (!board_copy(&run->snapshot, run->origin, &run->base.place))
            return OUTCOME_FAILED;
        run->snapshot_age = 0;
    }
    for (; run->snapshot_age < run->suspect; run->snapshot_age++) {
        if (run->base.effort <= 0)
            return OUTCOME_BUSY;
        if (!run->replay.board &&
            !stepper_init(&run->replay, run->snapshot, &run->program, run->stepper.topology,
                          &run->base.tuning, false, &run->base.place))
            return OUTCOME_FAILED;
        run->base.effort -= (int64_t)stepper_step(&run->replay);
    }
    stepper_free(&run->replay);
    return check_snapshot(run);
}

static Outcome check_repeat(BoardRun *run) {
    if (!run->stepper.hashing)
        return check_snapshot(run);
    if (run->stepper.age == 0 && !board_copy(&run->origin, run->stepper.board, &run->base.place))
        return OUTCOME_FAILED;
    const uint64_t hash = stepper_hash(&run->stepper);
    for (; history_find(&run->history, hash, &run->suspect); run->suspect++) {
        const Outcome outcome = try_suspect(run);
        if (outcome != OUTCOME_ARRIVED)
            return outcome;
    }
    run->suspect = 0;
    return check_memory(history_add(&run->history, hash), &run->base.place) ? OUTCOME_ARRIVED
                                                                            : OUTCOME_FAILED;
}

static bool keep_snapshot(BoardRun *run) {
    Stepper *stepper = &run->stepper;
    const uint64_t age = stepper->age;
    if (stepper->hashing && age == run->base.tuning.history_limit) {
        stepper_stop_hashing(stepper);
        history_free(&run->history);
        board_free(run->origin);
        run->origin = NULL;
    } else if (age < MAX(run->next_snapshot, LEAST_INTERVAL)) {
        return true;
    }
    run->snapshot_age = age;
    run->next_snapshot = age + (stepper->hashing ? LEAST_INTERVAL + age / SHARE_OF_AGE : age);
    return board_copy(&run->snapshot, stepper->board, &run->base.place);
}

// ---- Playing

static bool begin(Run *base, World *world) {
    BoardRun *run = (BoardRun *)base;
    run->unplayed = base->generation;
    return check_memory(program_compile(&run->program, world->law), &base->place) &&
           stepper_init(&run->stepper, world->board, &run->program, world_topology(world),
                        &base->tuning, base->kind != RUN_REGARDLESS, &base->place);
}

static void finish(Run *base) {
    BoardRun *run = (BoardRun *)base;
    stepper_free(&run->replay);
    history_free(&run->history);
    board_free(run->origin);
    board_free(run->snapshot);
    stepper_free(&run->stepper);
    program_free(&run->program);
}

// The endings, in their order of precedence.
static Outcome judge(BoardRun *run) {
    Stepper *stepper = &run->stepper;
    const bool may_end = run->base.kind != RUN_REGARDLESS;
    const bool may_be_empty = !stepper->hashing || stepper_hash(stepper) == 0;
    if (may_end && !run->program.fills_empty && may_be_empty && board_is_empty(stepper->board))
        return OUTCOME_EXTINCT;
    if (run->base.findings.period) // each board to come has been judged before
        return OUTCOME_ARRIVED;
    const Outcome repeat = check_repeat(run);
    if (repeat == OUTCOME_ARRIVED && !keep_snapshot(run))
        return OUTCOME_FAILED;
    if (repeat == OUTCOME_BUSY || repeat == OUTCOME_FAILED || (repeat == OUTCOME_STABLE && may_end))
        return repeat;
    if (stepper->topology.edge == EDGE_STOP && stepper_would_spill(stepper))
        return OUTCOME_LIMIT;
    return OUTCOME_ARRIVED;
}

static Outcome go_to(Run *base, uint64_t goal) {
    BoardRun *run = (BoardRun *)base;
    for (;;) {
        if (!run->judged) {
            const Outcome outcome = judge(run);
            if (outcome != OUTCOME_ARRIVED)
                return outcome;
            run->judged = true;
        }
        const uint64_t period = base->findings.period;
        if (period && goal - base->generation >= period)
            run->unplayed += (goal - base->generation) / period * period;
        base->generation = run->stepper.age + run->unplayed;
        if (base->generation == goal)
            return OUTCOME_ARRIVED;
        if (base->effort <= 0)
            return OUTCOME_BUSY;
        base->effort -= (int64_t)stepper_step(&run->stepper);
        base->generation++;
        run->judged = false;
    }
}

// The board itself is stepped, so it is always up to date.
static bool halt(Run *base) {
    (void)base;
    return true;
}

static uint64_t progress(const Run *base) {
    return base->generation;
}

static Turnover turnover(Run *base) {
    const Stepper *stepper = &((BoardRun *)base)->stepper;
    if (stepper->age == 0)
        return (Turnover){0};
    return (Turnover){board_gains(stepper->board, stepper->previous),
                      board_gains(stepper->previous, stepper->board)};
}

const RunMethods BOARD_RUN = {sizeof(BoardRun), begin, go_to, halt, progress, turnover, finish};
