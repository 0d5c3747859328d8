#include "rules/engine/stepper.h"

#include "rules/base/memory.h"
#include "rules/engine/border.h"

// What a step costs when nothing is awake.
enum { STEP_COST = 32 };

const Kernels *kernels_available(unsigned number) {
#ifdef X86_TARGETS
    if (__builtin_cpu_supports("avx512f") && number-- == 0)
        return &KERNELS_AVX512;
    if (__builtin_cpu_supports("avx2") && number-- == 0)
        return &KERNELS_AVX2;
#endif
    return number == 0 ? &KERNELS_PORTABLE : NULL;
}

// ---- Strips for the kernels. This is where the edges get their meaning.

// Any stripe that is off the board is the blank one.
static const uint64_t *words_of(const Board *board, int64_t stripe, ptrdiff_t row) {
    return board_word(board, (uint32_t)MIN((uint64_t)stripe, board->stripes), row);
}

// A strip with nothing beyond the board. The stripe and the rows may be just off it.
static ALWAYS_INLINE void open_strip(Strip *strip, const Board *board, int64_t stripe,
                                     ptrdiff_t row, uint32_t rows) {
    strip->west = words_of(board, stripe - 1, row);
    strip->centre = words_of(board, stripe, row);
    strip->east = words_of(board, stripe + 1, row);
    strip->plane_words = board->plane_words;
    strip->above = -1;
    strip->below = strip->rows = rows;
    strip->west_bit = strip->last_bit = WORD_BITS - 1;
}

// Makes the strip that steps some tiles of `board` into `next`.
static void strip_for(Strip *strip, const Board *board, Edge edge, TileRun run, Board *next) {
    const uint32_t row = run.band * TILE_ROWS;
    const uint32_t last_stripe = board->stripes - 1;
    const unsigned last_bit = (board->columns - 1) % WORD_BITS;
    open_strip(strip, board, run.stripe, row, board_rows_in(board, run));
    strip->next = board_word(next, run.stripe, row);
    strip->next_plane_words = next->plane_words;
    if (run.stripe == last_stripe)
        strip->last_bit = last_bit;
    if (edge != EDGE_WRAP)
        return;

    if (run.stripe == 0) {
        strip->west = board_word(board, last_stripe, row);
        strip->west_bit = last_bit;
    }
    if (run.stripe == last_stripe)
        strip->east = board_word(board, 0, row);
    if (row == 0)
        strip->above = (ptrdiff_t)board->rows - 1;
    if (row + strip->rows == board->rows)
        strip->below = -(ptrdiff_t)row;
}

// Steps at most a tile's rows as if the board went on, and says whether any of the squares
// `watched` is filled.
static bool fills(const Stepper *stepper, int64_t stripe, ptrdiff_t row, uint32_t rows,
                  uint64_t watched) {
    uint64_t next[MAX_BIT_PLANES * TILE_ROWS];
    const size_t plane_words = rows > MAX_LANES ? TILE_ROWS : MAX_LANES;
    const size_t words = stepper->board->bit_planes * plane_words;
    memset(next, 0, words * sizeof *next);
    Strip strip;
    open_strip(&strip, stepper->board, stripe, row, rows);
    strip.next = next;
    strip.next_plane_words = plane_words;
    Changes changes;
    stepper->tuning->kernels->step(stepper->program, &strip, stepper->workspaces[0], &changes);
    if (!changes.anywhere)
        return false;
    uint64_t filled = 0;
    for (size_t i = 0; i < words; i++)
        filled |= next[i];
    return (filled & watched) != 0;
}

// The part of the ring around the board that lies in one stripe, level with the run.
static bool spills_in(const Stepper *stepper, int64_t stripe, TileRun run) {
    const Board *board = stepper->board;
    const bool on_board = stripe >= 0 && stripe < board->stripes;
    const uint64_t outside = on_board ? ~board_stripe_mask(board, (uint32_t)stripe) : UINT64_MAX;
    const uint32_t top = run.band * TILE_ROWS;
    const uint32_t end = top + board_rows_in(board, run);
    for (uint32_t row = top; outside && row < end; row += TILE_ROWS)
        if (fills(stepper, stripe, row, MIN(TILE_ROWS, end - row), outside))
            return true;
    return (top == 0 && fills(stepper, stripe, -1, 1, UINT64_MAX)) ||
           (end == board->rows && fills(stepper, stripe, end, 1, UINT64_MAX));
}

// Only the tiles that are awake are tried. Beside a sleeping one, the answer is what it was two
// generations ago.
bool stepper_would_spill(const Stepper *stepper) {
    for (TileRun run = {0}; tiles_next(&stepper->awake, &run);) {
        const bool ends_with_word = (run.stripe + 1) * WORD_BITS == stepper->board->columns;
        if (spills_in(stepper, run.stripe, run) ||
            (run.stripe == 0 && spills_in(stepper, -1, run)) ||
            (ends_with_word && spills_in(stepper, run.stripe + 1, run)))
            return true;
    }
    return false;
}

// ---- Waking

// Moves `at` one place back or on among `count`. False if that is off a board that does not wrap.
static bool move(const Stepper *stepper, uint32_t *at, bool back, uint32_t count) {
    const bool off = *at == (back ? 0 : count - 1);
    *at = back ? (off ? count : *at) - 1 : (off ? 0 : *at + 1);
    return !off || stepper->topology.edge == EDGE_WRAP;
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
    if (edge_is_twisted(stepper->topology.edge))
        border_wake(stepper->board, stepper->topology, run, changes, &stepper->awake);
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
static void do_job(void *context, unsigned worker, uint32_t number) {
    Stepper *stepper = context;
    Job *job = &stepper->jobs[number];
    const TileRun run = job->run;
    Strip strip;
    strip_for(&strip, stepper->board, stepper->topology.edge, run, stepper->previous);
    stepper->tuning->kernels->step(stepper->program, &strip, stepper->workspaces[worker],
                                   &job->changes);
    if (stepper->hashing)
        job->hash_change = fingerprint_update(&stepper->prints[(stepper->age + 1) % 2],
                                              stepper->previous, run, job->changes.anywhere);
}

static bool add_workspace(Stepper *stepper) {
    const bool added = workspace_new(stepper->program, &stepper->workspaces[stepper->workers]);
    stepper->workers += added;
    return added;
}

// Threads are started when there is first work for them. If none can be, the caller does it all.
static void do_jobs(Stepper *stepper, uint32_t jobs, uint64_t cost) {
    const Tuning *tuning = stepper->tuning;
    const bool shared = tuning->threads > 1 && jobs > 1 && cost >= 2 * tuning->cost_per_thread;
    if (shared && !stepper->pool) {
        for (bool added = true; added && stepper->workers < tuning->threads;)
            added = add_workspace(stepper);
        stepper->pool = pool_start(stepper->workers, do_job, stepper);
    }
    if (shared && stepper->pool) {
        pool_run(stepper->pool, (unsigned)MIN(cost / tuning->cost_per_thread, jobs), jobs);
        return;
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
    const uint32_t bordered = edge_is_twisted(stepper->topology.edge) ? jobs : 0;
    for (uint32_t i = 0; i < bordered; i++)
        border_fill(stepper->board, stepper->topology, stepper->jobs[i].run);
    do_jobs(stepper, jobs, cost);
    for (uint32_t i = 0; i < bordered; i++)
        border_clear(stepper->board, stepper->jobs[i].run);

    for (const Job *job = stepper->jobs; job < stepper->jobs + jobs; job++) {
        tiles_add(&stepper->previous->used, job->run.stripe, job->run.band, job->changes.anywhere);
        if (stepper->hashing)
            stepper->prints[(stepper->age + 1) % 2].total += job->hash_change;
        if (job->changes.anywhere)
            wake(stepper, job->run, &job->changes);
    }
    if (stepper->age++ == 0)
        wake_all_around(stepper, stepper->board);
    const Board next = *stepper->previous;
    *stepper->previous = *stepper->board;
    *stepper->board = next;
    return cost;
}

// ---- Making and freeing

bool stepper_init(Stepper *stepper, Board *board, const Program *program, Topology topology,
                  const Tuning *tuning, bool hashing, const Place *where) {
    *stepper = (Stepper){.board = board,
                         .program = program,
                         .topology = topology,
                         .tuning = tuning,
                         .hashing = hashing};
    stepper->previous = board_new(board_size(board), 1U << board->bit_planes, where);
    if (!stepper->previous)
        return false;
    // There are most runs when every other tile is awake.
    stepper->jobs = memory_alloc((size_t)board->stripes * (board->bands / 2 + 1), sizeof(Job));
    bool made = stepper->jobs && tiles_init(&stepper->awake, board->stripes, board->bands) &&
                add_workspace(stepper);
    if (made && hashing)
        made = fingerprint_init(&stepper->prints[0], board, tuning->kernels) &&
               fingerprint_init(&stepper->prints[1], stepper->previous, tuning->kernels);
    if (made)
        wake_all_around(stepper, board);
    return check_memory(made, where);
}

void stepper_free(Stepper *stepper) {
    pool_stop(stepper->pool);
    for (unsigned worker = 0; worker < stepper->workers; worker++)
        words_free(stepper->workspaces[worker]);
    stepper_stop_hashing(stepper);
    memory_free(stepper->jobs);
    tiles_free(&stepper->awake);
    board_free(stepper->previous);
    *stepper = (Stepper){0};
}

void stepper_stop_hashing(Stepper *stepper) {
    stepper->hashing = false;
    fingerprint_free(&stepper->prints[0]);
    fingerprint_free(&stepper->prints[1]);
}
