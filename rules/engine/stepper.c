#include "rules/engine/stepper.h"

#include "rules/base/memory.h"
#include "rules/engine/strip.h"

// What a step costs when nothing is awake.
enum { STEP_COST = 32 };

// ---- Waking

// Moves `at` one place back or on among `count`. False if that is off a board that does not wrap.
static bool move(const Stepper *stepper, uint32_t *at, bool back, uint32_t count) {
    const bool off = *at == (back ? 0 : count - 1);
    *at = back ? (off ? count : *at) - 1 : (off ? 0 : *at + 1);
    return !off || stepper->edge == EDGE_WRAP;
}

// Wakes, in `stripe`, the tiles level with the run's tiles `which`, and those above and below
// them that a change touches.
static void wake_stripe(Stepper *stepper, uint32_t stripe, TileRun run, const Changes *changes,
                        uint64_t which) {
    const uint64_t north = which & changes->north;
    const uint64_t south = which & changes->south;
    tiles_add(&stepper->awake, stripe, run.band,
              (which | north >> 1 | south << 1) & bits_below(run.count));
    uint32_t above = run.band;
    uint32_t below = run.band + run.count - 1;
    if ((north & 1) && move(stepper, &above, true, stepper->board->bands))
        tiles_add(&stepper->awake, stripe, above, 1);
    if ((south >> (run.count - 1)) && move(stepper, &below, false, stepper->board->bands))
        tiles_add(&stepper->awake, stripe, below, 1);
}

static void wake(Stepper *stepper, TileRun run, const Changes *changes) {
    uint32_t west = run.stripe;
    uint32_t east = run.stripe;
    wake_stripe(stepper, run.stripe, run, changes, changes->anywhere);
    if (changes->west && move(stepper, &west, true, stepper->board->stripes))
        wake_stripe(stepper, west, run, changes, changes->west);
    if (changes->east && move(stepper, &east, false, stepper->board->stripes))
        wake_stripe(stepper, east, run, changes, changes->east);
}

// Wakes every tile that could be other than empty after a step from `board`. Until two steps have
// been taken there is no generation before last to go by.
static void wake_all_around(Stepper *stepper, const Board *board) {
    for (TileRun run = {0}; tiles_next(&board->used, &run);) {
        const uint64_t all = bits_below(run.count);
        wake(stepper, run, &(Changes){all, all, all, all, all});
    }
    for (uint32_t stripe = 0; stepper->program->fills_empty && stripe < board->stripes; stripe++)
        for (uint32_t band = 0; band < board->bands; band += WORD_BITS)
            tiles_add(&stepper->awake, stripe, band, bits_below(board->bands - band));
}

// ---- Stepping

// Reads only the board, and writes only the job and its own tiles, so jobs need no locks.
static void do_job(void *context, unsigned hand, uint32_t number) {
    Stepper *stepper = context;
    Job *job = &stepper->jobs[number];
    const TileRun run = job->run;
    Strip strip;
    strip_for(&strip, stepper->board, stepper->edge, run, &stepper->previous);
    stepper->tuning->kernels->step(stepper->program, &strip, stepper->workspaces[hand].words,
                                   &job->changes);
    if (stepper->hashing)
        job->hash_change = fingerprint_update(&stepper->prints[(stepper->age + 1) % 2],
                                              &stepper->previous, run, job->changes.anywhere);
}

// Helpers are hired when there is first work for them. Without them the game goes on alone.
static void hire(Stepper *stepper, unsigned hands) {
    while (stepper->hands < hands &&
           workspace_init(&stepper->workspaces[stepper->hands], stepper->program))
        stepper->hands++;
    stepper->crew = crew_start(stepper->hands, do_job, stepper);
}

static void do_jobs(Stepper *stepper, uint32_t jobs, uint64_t cost) {
    const Tuning *tuning = stepper->tuning;
    if (tuning->threads > 1 && jobs > 1 && cost >= 2 * tuning->cost_per_thread) {
        if (!stepper->crew)
            hire(stepper, tuning->threads);
        if (stepper->crew) {
            const uint64_t worthwhile = cost / tuning->cost_per_thread;
            crew_run(stepper->crew, (unsigned)MIN(worthwhile, jobs), jobs);
            return;
        }
    }
    for (uint32_t i = 0; i < jobs; i++)
        do_job(stepper, 0, i);
}

uint64_t stepper_step(Stepper *stepper) {
    uint32_t jobs = 0;
    uint64_t cost = STEP_COST;
    for (TileRun run = {0}; tiles_next(&stepper->awake, &run); tiles_remove(&stepper->awake, run)) {
        stepper->jobs[jobs++].run = run;
        cost += run.count * stepper->program->cost;
    }
    do_jobs(stepper, jobs, cost);

    for (const Job *job = stepper->jobs; job < stepper->jobs + jobs; job++) {
        tiles_add(&stepper->previous.used, job->run.stripe, job->run.band, job->changes.anywhere);
        if (stepper->hashing)
            stepper->prints[(stepper->age + 1) % 2].total += job->hash_change;
        if (job->changes.anywhere)
            wake(stepper, job->run, &job->changes);
    }
    if (stepper->age++ == 0)
        wake_all_around(stepper, stepper->board);
    const Board next = stepper->previous;
    stepper->previous = *stepper->board;
    *stepper->board = next;
    return cost;
}

// Beside a sleeping tile, the answer is what it was two generations ago.
bool stepper_would_spill(Stepper *stepper) {
    for (TileRun run = {0}; tiles_next(&stepper->awake, &run);)
        if (strip_spills(stepper->board, run, stepper->tuning->kernels, stepper->program,
                         &stepper->workspaces[0]))
            return true;
    return false;
}

// ---- Making and freeing

bool stepper_init(Stepper *stepper, Board *board, const Program *program, Edge edge,
                  const Tuning *tuning, const Place *where) {
    *stepper =
        (Stepper){.board = board, .program = program, .edge = edge, .tuning = tuning, .hands = 1};
    if (!board_init(&stepper->previous, board->size, board->planes, where))
        return false;
    // There are most runs when every other tile is awake.
    stepper->jobs = memory_alloc((size_t)board->stripes * (board->bands / 2 + 1), sizeof(Job));
    if (!stepper->jobs || !tiles_init(&stepper->awake, board->stripes, board->bands) ||
        !workspace_init(&stepper->workspaces[0], program))
        return fail_memory(where);
    wake_all_around(stepper, board);
    return true;
}

void stepper_free(Stepper *stepper) {
    crew_stop(stepper->crew);
    for (unsigned hand = 0; hand < stepper->hands; hand++)
        workspace_free(&stepper->workspaces[hand]);
    stepper_stop_hashing(stepper);
    memory_free(stepper->jobs);
    tiles_free(&stepper->awake);
    board_free(&stepper->previous);
    *stepper = (Stepper){0};
}

bool stepper_start_hashing(Stepper *stepper, const Place *where) {
    const Kernels *kernels = stepper->tuning->kernels;
    const size_t now = stepper->age % 2;
    stepper->hashing = fingerprint_init(&stepper->prints[now], stepper->board, kernels) &&
                       fingerprint_init(&stepper->prints[1 - now], &stepper->previous, kernels);
    return stepper->hashing || fail_memory(where);
}

void stepper_stop_hashing(Stepper *stepper) {
    stepper->hashing = false;
    fingerprint_free(&stepper->prints[0]);
    fingerprint_free(&stepper->prints[1]);
}
