// A run on a bounded board. It steps, and looks at each generation for an ending.
#include "rules/engine/cycle.h"
#include "rules/engine/stepper.h"

typedef struct {
    Run base;
    Stepper stepper;
    bool judged; // whether the present generation is known not to be the last
    CycleFinder cycle;
} BoundedRun;

// Looks for the endings of the present generation, in their order of precedence.
static Outcome judge(BoundedRun *run) {
    Stepper *stepper = &run->stepper;
    const bool may_end = run->base.plan.kind != RUN_REGARDLESS;
    const bool may_be_empty = !stepper->hashing || stepper_hash(stepper) == 0;
    if (may_end && !stepper->program->fills_empty && may_be_empty && board_is_empty(stepper->board))
        return run_end(&run->base, ENDING_EXTINCT);
    if (run->base.period) // each board to come has been judged before
        return OUTCOME_DONE;
    const Outcome outcome =
        cycle_look(&run->cycle, &run->base, stepper->age, stepper_hash(stepper), &stepper->awake);
    if (stepper->hashing && !run->cycle.logging)
        stepper_stop_hashing(stepper);
    if (outcome != OUTCOME_DONE)
        return outcome;
    if (run->base.period && may_end)
        return run_end(&run->base, ENDING_STABLE);
    if (stepper->topology.edge == EDGE_STOP && stepper_would_spill(stepper))
        return run_end(&run->base, ENDING_LIMIT);
    return OUTCOME_DONE;
}

// Steps the world's own board, which is therefore always up to date. Whole periods are skipped.
static Outcome advance(Run *base, uint64_t goal) {
    BoundedRun *run = (BoundedRun *)base;
    for (;;) {
        const Outcome outcome = run->judged || base->plan.replay ? OUTCOME_DONE : judge(run);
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
    BoundedRun *run = (BoundedRun *)base;
    run->cycle.logging = base->plan.kind != RUN_REGARDLESS;
    return check_memory(program, &base->place) &&
           stepper_init(&run->stepper, world->board, program, world_topology(world),
                        &base->plan.tuning, run->cycle.logging, &base->place);
}

static void finish(Run *base) {
    BoundedRun *run = (BoundedRun *)base;
    cycle_free(&run->cycle);
    stepper_free(&run->stepper);
}

const RunMethods BOUNDED_RUN = {sizeof(BoundedRun), begin, advance, .turnover = turnover,
                                .finish = finish};
