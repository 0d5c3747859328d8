#include "rules/engine/run.h"

#include <assert.h>

#include "rules/board/plane.h"
#include "rules/engine/kernel.h"
#include "rules/engine/pool.h"

Tuning tuning_for(unsigned threads) {
    const unsigned available = pool_processors();
    return (Tuning){.kernels = kernels_available(0),
                    .threads = MIN(MIN(threads, available), WORKER_LIMIT),
                    .cost_per_thread = 8000,
                    .slice = 2000000,
                    .patience = 100000000,
                    .log_limit = 1000000,
                    .hash_mask = UINT64_MAX,
                    .memory = memory_limit()};
}

Run *run_start(const RunMethods *methods, World *world, uint64_t generation, const Plan *plan,
               const Place *where) {
    assert(board_is_endless(world->board) == edge_is_open(world->edge));
    Run *run = memory_alloc(1, methods->size);
    if (!check_memory(run, where))
        return NULL;
    *run = (Run){methods,
                 world,
                 *plan,
                 *where,
                 {&run->place, .limit = plan->tuning.slice},
                 .generation = generation,
                 .reached = generation};
    if (!methods->begin || methods->begin(run))
        return run;
    run_free(run);
    return NULL;
}

void run_free(Run *run) {
    if (run)
        run->methods->finish(run);
    memory_free(run);
}

Outcome run_advance(Run *run, uint64_t goal) {
    const Outcome outcome = run->methods->advance(run, goal);
    assert(outcome != OUTCOME_DONE || run->reached == goal || run->ending.kind != ENDING_NONE);
    if (outcome == OUTCOME_BUSY)
        run->work.limit = run->work.spent + run->plan.tuning.slice;
    return outcome;
}

bool run_halt(Run *run) {
    return !run->methods->halt || run->methods->halt(run);
}

Outcome run_to(Run *run, uint64_t goal) {
    const Outcome outcome = run_advance(run, goal);
    return outcome != OUTCOME_DONE || run_halt(run) ? outcome : OUTCOME_FAILED;
}

Outcome run_all_the_way(Run *run, uint64_t goal) {
    Outcome outcome = OUTCOME_BUSY;
    while (outcome == OUTCOME_BUSY && !is_cancelled(&run->place))
        outcome = run_to(run, goal);
    return outcome;
}

// A halt is also what finds a counter beyond the plane's limit, so that must be out of reach.
bool run_has_figures(const Run *run) {
    return run->methods->has_figures && run->methods->has_figures(run) &&
           run->ending.kind == ENDING_NONE &&
           plane_has_room(board_plane(run->world->board), run->reached - run->generation,
                          (unsigned)law_range(run->world->law));
}

Population run_figures(Run *run, Population counts[STATE_LIMIT], Range *bounds) {
    return run->methods->figures(run, counts, bounds);
}

Turnover run_turnover(Run *run) {
    return run ? run->methods->turnover(run) : (Turnover){0};
}

Population run_count(Run *run, Counted counted) {
    return run->methods->count(run, counted);
}

uint64_t run_shape(Run *run, Size *size) {
    return run->methods->shape(run, size) & run->plan.tuning.hash_mask;
}

Board *run_snapshot(Run *run) {
    return run->methods->snapshot(run);
}
