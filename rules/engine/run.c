#include "rules/engine/run.h"

#include "rules/base/memory.h"
#include "rules/engine/stepper.h"

// ---- Noticing that a board is the same as it was before, whatever the period, in bounded memory.
//
// While the stepper is hashing, every generation's hash is kept, so the very first repeat is
// seen. A hash only proposes: the earlier board is played again from a snapshot, and compared.
//
// Without hashing, each generation is compared with the snapshot itself, which is taken anew at
// doubling intervals (Brent's method). That finds the least period, but later.

typedef enum {
    REPEAT_NONE,
    REPEAT_FOUND,
    REPEAT_UNDECIDED, // the effort was spent: ask again before the next step
    REPEAT_FAILED,    // out of memory, and reported
} Repeat;

// All zeros is a search that has not begun.
typedef struct {
    uint64_t period; // once found
    Board *snapshot;
    uint64_t snapshot_age;
    uint64_t next_snapshot;
    TileRun witness;

    History history;
    Board *origin;    // the board at age 0, for a replay from before the snapshot
    Stepper replay;   // moves the snapshot on, while a proof is under way
    uint32_t suspect; // the age that is being tried; those before it differ from the board
} Repeats;

// While hashing, a snapshot is taken whenever the age has grown by this share, which bounds the
// replay for a short period.
enum { LEAST_INTERVAL = 16, SHARE_OF_AGE = 8 };

static Repeat check_snapshot(Repeats *repeats, const Stepper *stepper) {
    const bool same = repeats->snapshot && board_equals(stepper->board, repeats->snapshot,
                                                        &stepper->awake, &repeats->witness);
    return same ? REPEAT_FOUND : REPEAT_NONE;
}

// Brings the snapshot to the suspect's age, and compares it with the board.
static Repeat try_suspect(Repeats *repeats, const Stepper *stepper, int64_t *effort,
                          const Place *where) {
    if (!repeats->snapshot || repeats->snapshot_age > repeats->suspect) {
        if (!board_copy(&repeats->snapshot, repeats->origin, where))
            return REPEAT_FAILED;
        repeats->snapshot_age = 0;
    }
    for (; repeats->snapshot_age < repeats->suspect; repeats->snapshot_age++) {
        if (*effort <= 0)
            return REPEAT_UNDECIDED;
        if (!repeats->replay.board &&
            !stepper_init(&repeats->replay, repeats->snapshot, stepper->program, stepper->edge,
                          stepper->tuning, where))
            return REPEAT_FAILED;
        *effort -= (int64_t)stepper_step(&repeats->replay);
    }
    stepper_free(&repeats->replay);
    return check_snapshot(repeats, stepper);
}

static Repeat check_history(Repeats *repeats, const Stepper *stepper, int64_t *effort,
                            const Place *where) {
    if (stepper->age == 0 && !board_copy(&repeats->origin, stepper->board, where))
        return REPEAT_FAILED;
    const uint64_t hash = stepper_hash(stepper);
    for (; history_find(&repeats->history, hash, &repeats->suspect); repeats->suspect++) {
        const Repeat verdict = try_suspect(repeats, stepper, effort, where);
        if (verdict != REPEAT_NONE)
            return verdict;
    }
    repeats->suspect = 0;
    if (history_add(&repeats->history, hash))
        return REPEAT_NONE;
    fail_memory(where);
    return REPEAT_FAILED;
}

static bool keep_snapshot(Repeats *repeats, Stepper *stepper, const Place *where) {
    const uint64_t age = stepper->age;
    if (stepper->hashing && age == stepper->tuning->history_limit) {
        stepper_stop_hashing(stepper);
        history_free(&repeats->history);
        board_free(repeats->origin);
        repeats->origin = NULL;
    } else if (age < MAX(repeats->next_snapshot, LEAST_INTERVAL)) {
        return true;
    }
    repeats->snapshot_age = age;
    repeats->next_snapshot = age + (stepper->hashing ? LEAST_INTERVAL + age / SHARE_OF_AGE : age);
    return board_copy(&repeats->snapshot, stepper->board, where);
}

// To be asked at every age, from 0. A replay spends from `effort`.
static Repeat repeats_check(Repeats *repeats, Stepper *stepper, int64_t *effort,
                            const Place *where) {
    Repeat verdict;
    if (stepper->hashing)
        verdict = check_history(repeats, stepper, effort, where);
    else
        verdict = check_snapshot(repeats, stepper);
    if (verdict == REPEAT_FOUND)
        repeats->period = stepper->age - repeats->snapshot_age;
    if (verdict == REPEAT_NONE && !keep_snapshot(repeats, stepper, where))
        return REPEAT_FAILED;
    return verdict;
}

static void repeats_free(Repeats *repeats) {
    stepper_free(&repeats->replay);
    history_free(&repeats->history);
    board_free(repeats->origin);
    board_free(repeats->snapshot);
}

// ---- Playing

struct Run {
    RunKind kind;
    Tuning tuning;
    Place place;
    Program program;
    Stepper stepper;
    Repeats repeats;
    uint64_t skipped; // generations that were not played, since they come to whole periods
    bool judged;      // whether the present generation is known not to be the last
    int64_t effort;   // left before the next OUTCOME_BUSY
};

static bool prepare(Run *run, World *world) {
    if (!program_compile(&run->program, world->law))
        return fail_memory(&run->place);
    if (!stepper_init(&run->stepper, world->board, &run->program, world->edge, &run->tuning,
                      &run->place))
        return false;
    if (run->kind == RUN_REGARDLESS)
        return true;
    return stepper_start_hashing(&run->stepper, &run->place);
}

Run *run_start(World *world, RunKind kind, Tuning tuning, const Place *where) {
    Run *run = memory_alloc(1, sizeof *run);
    if (!run) {
        fail_memory(where);
        return NULL;
    }
    *run = (Run){.kind = kind, .tuning = tuning, .place = *where, .effort = (int64_t)tuning.slice};
    if (prepare(run, world))
        return run;
    run_free(run);
    return NULL;
}

void run_free(Run *run) {
    if (!run)
        return;
    repeats_free(&run->repeats);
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
    if (run->repeats.period) // each board to come has been judged before
        return OUTCOME_ARRIVED;
    const Repeat repeat = repeats_check(&run->repeats, stepper, &run->effort, &run->place);
    if (repeat == REPEAT_FAILED)
        return OUTCOME_FAILED;
    if (repeat == REPEAT_UNDECIDED)
        return OUTCOME_BUSY;
    if (repeat == REPEAT_FOUND && may_end)
        return OUTCOME_STABLE;
    if (stepper->edge == EDGE_STOP && stepper_would_spill(stepper))
        return OUTCOME_LIMIT;
    return OUTCOME_ARRIVED;
}

Outcome run_to(Run *run, uint64_t age) {
    for (;;) {
        if (!run->judged) {
            const Outcome outcome = judge(run);
            if (outcome == OUTCOME_BUSY)
                break;
            if (outcome != OUTCOME_ARRIVED)
                return outcome;
            run->judged = true;
        }
        const uint64_t period = run->repeats.period;
        if (period && age - run_age(run) >= period)
            run->skipped += (age - run_age(run)) / period * period;
        if (run_age(run) == age)
            return OUTCOME_ARRIVED;
        if (run->effort <= 0)
            break;
        run->effort -= (int64_t)stepper_step(&run->stepper);
        run->judged = false;
    }
    run->effort = (int64_t)run->tuning.slice;
    return OUTCOME_BUSY;
}

uint64_t run_age(const Run *run) {
    return run->stepper.age + run->skipped;
}

uint64_t run_period(const Run *run) {
    return run->repeats.period;
}

const Board *run_previous(const Run *run) {
    return run->stepper.age ? run->stepper.previous : NULL;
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
