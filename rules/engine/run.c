#include "rules/engine/run.h"

#include "rules/base/memory.h"
#include "rules/engine/repeats.h"
#include "rules/engine/survey.h"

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

Run *run_start(World *world, RunKind kind, const Tuning *tuning, Listener *listener) {
    const Place place = {.listener = listener};
    Run *run = memory_alloc(1, sizeof *run);
    if (!run) {
        fail_memory(&place);
        return NULL;
    }
    run->kind = kind;
    run->tuning = *tuning;
    run->place = place;
    run->effort = (int64_t)tuning->slice;
    if ((program_compile(&run->program, world->law) || fail_memory(&place)) &&
        stepper_init(&run->stepper, &world->board, &run->program, world->edge, &run->tuning,
                     &place) &&
        (kind == RUN_REGARDLESS || stepper_start_hashing(&run->stepper, &place)))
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
    if (may_end && !run->program.fills_empty && may_be_empty && survey_is_empty(stepper->board))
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
    return run->stepper.age ? &run->stepper.previous : NULL;
}
