#include "rules/engine/run.h"

#include <unistd.h>

#include "rules/base/memory.h"
#include "rules/engine/run_kinds.h"
#include "rules/engine/stepper.h"

// Work is measured as Program.cost is, in nanoseconds or so.
Tuning tuning_for(unsigned threads) {
    const unsigned available = pool_processors();
    const long pages = sysconf(_SC_PHYS_PAGES);
    return (Tuning){.kernels = kernels_available(0),
                    .threads = MIN(MIN(threads, available), WORKER_LIMIT),
                    .cost_per_thread = 8000,
                    .slice = 2000000,
                    .history_limit = HISTORY_LIMIT,
                    .hash_mask = UINT64_MAX,
                    .memory = (uint64_t)pages / 2 * (uint64_t)sysconf(_SC_PAGESIZE)};
}

Run *run_start(World *world, uint64_t generation, const Plan *plan, const Place *where) {
    const RunMethods *methods = edge_is_open(world->edge) ? &PLANE_RUN : &BOARD_RUN;
    Run *run = memory_alloc(1, methods->size);
    if (!check_memory(run, where))
        return NULL;
    *run = (Run){methods,
                 plan->kind,
                 plan->turnover,
                 plan->tuning,
                 *where,
                 generation,
                 .effort = (int64_t)plan->tuning.slice,
                 .memory = plan->tuning.memory / (plan->shares_memory ? 2 : 1)};
    if (methods->begin(run, world))
        return run;
    run_free(run);
    return NULL;
}

void run_free(Run *run) {
    if (run)
        run->methods->finish(run);
    memory_free(run);
}

Outcome run_to(Run *run, uint64_t goal) {
    const int64_t effort = run->effort;
    const Outcome outcome = run->methods->go_to(run, goal);
    run->work += (uint64_t)(effort - run->effort);
    if (outcome == OUTCOME_BUSY)
        run->effort = (int64_t)run->tuning.slice;
    return outcome;
}

bool run_halt(Run *run) {
    return run->methods->halt(run);
}

void run_want_turnover(Run *run, bool wanted) {
    run->turnover = wanted;
}

uint64_t run_generation(const Run *run) {
    return run->generation;
}

uint64_t run_progress(const Run *run) {
    return run->methods->progress(run);
}

uint64_t run_work(const Run *run) {
    return run->work;
}

Findings run_findings(const Run *run) {
    return run ? run->findings : (Findings){0};
}

Turnover run_turnover(Run *run) {
    return run ? run->methods->turnover(run) : (Turnover){0};
}
