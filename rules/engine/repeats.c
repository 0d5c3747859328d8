#include "rules/engine/repeats.h"

#include "rules/engine/survey.h"

// While hashing, a snapshot is taken whenever the age has grown by this share, which bounds the
// replay for a short period.
enum { LEAST_INTERVAL = 16, SHARE_OF_AGE = 8 };

static Repeat check_snapshot(Repeats *repeats, const Stepper *stepper) {
    const bool same = repeats->snapshot.words && survey_same(stepper->board, &repeats->snapshot,
                                                             &stepper->awake, &repeats->witness);
    return same ? REPEAT_FOUND : REPEAT_NONE;
}

// Brings the snapshot to the suspect's age, and compares it with the board.
static Repeat try_suspect(Repeats *repeats, const Stepper *stepper, int64_t *effort,
                          const Place *where) {
    if (!repeats->snapshot.words || repeats->snapshot_age > repeats->suspect) {
        if (!board_copy(&repeats->snapshot, &repeats->origin, where))
            return REPEAT_FAILED;
        repeats->snapshot_age = 0;
    }
    for (; repeats->snapshot_age < repeats->suspect; repeats->snapshot_age++) {
        if (*effort <= 0)
            return REPEAT_UNDECIDED;
        if (!repeats->replay.board &&
            !stepper_init(&repeats->replay, &repeats->snapshot, stepper->program, stepper->edge,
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
    return history_add(&repeats->history, hash) || fail_memory(where) ? REPEAT_NONE : REPEAT_FAILED;
}

static bool keep_snapshot(Repeats *repeats, Stepper *stepper, const Place *where) {
    const uint64_t age = stepper->age;
    if (stepper->hashing && age == stepper->tuning->history_limit) {
        stepper_stop_hashing(stepper);
        history_free(&repeats->history);
        board_free(&repeats->origin);
    } else if (age < MAX(repeats->next_snapshot, LEAST_INTERVAL)) {
        return true;
    }
    repeats->snapshot_age = age;
    repeats->next_snapshot = age + (stepper->hashing ? LEAST_INTERVAL + age / SHARE_OF_AGE : age);
    return board_copy(&repeats->snapshot, stepper->board, where);
}

Repeat repeats_check(Repeats *repeats, Stepper *stepper, int64_t *effort, const Place *where) {
    const Repeat verdict = stepper->hashing ? check_history(repeats, stepper, effort, where)
                                            : check_snapshot(repeats, stepper);
    if (verdict == REPEAT_FOUND)
        repeats->period = stepper->age - repeats->snapshot_age;
    if (verdict == REPEAT_NONE && !keep_snapshot(repeats, stepper, where))
        return REPEAT_FAILED;
    return verdict;
}

void repeats_free(Repeats *repeats) {
    stepper_free(&repeats->replay);
    history_free(&repeats->history);
    board_free(&repeats->origin);
    board_free(&repeats->snapshot);
}
