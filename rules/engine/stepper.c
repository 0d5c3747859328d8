#include "rules/engine/stepper.h"

#include <assert.h>

// What a step costs when nothing is awake.
enum { STEP_COST = 32 };

// ---- The hash of the board

static uint32_t rows_of_band(const Board *board, uint32_t band) {
    return board_rows_in(board, (TileRun){.band = band, .count = 1});
}

uint64_t board_hash_update(const BoardHash *hash, const Board *board, TileRun run, uint64_t which) {
    uint64_t change = 0;
    for (; which; which &= which - 1) {
        const uint32_t at = run.band + bits_lowest(which);
        const size_t tile = (size_t)run.stripe * board->bands + at;
        const uint64_t *words = board_word(board, run.stripe, (ptrdiff_t)at * TILE_ROWS);
        uint64_t sum = 0;
        for (unsigned bit_plane = 0; bit_plane < board->bit_planes;
             bit_plane++, words += board->bit_plane_words) {
            sum += hash->kernels->hash(words, rows_of_band(board, at), hash->keys) -
                   hash->blank[at == board->bands - 1];
            sum = bits_mix(sum * (2 * tile + 1)); // so that it matters where the tile is
        }
        change += sum - hash->tiles[tile];
        hash->tiles[tile] = sum;
    }
    return change;
}

bool board_hash_init(BoardHash *hash, const Board *board, const Kernels *kernels) {
    *hash = (BoardHash){.kernels = kernels};
    hash->tiles = memory_alloc_sparse((size_t)board->stripes * board->bands, sizeof *hash->tiles);
    if (!hash->tiles)
        return false;
    Random random = {0};
    for (unsigned row = 0; row < TILE_ROWS; row++)
        hash->keys[row] = random_next(&random);
    const uint64_t *blank = board_word(board, board->stripes, 0);
    hash->blank[0] = kernels->hash(blank, rows_of_band(board, 0), hash->keys);
    hash->blank[1] = kernels->hash(blank, rows_of_band(board, board->bands - 1), hash->keys);
    for (TileRun run = {0}; tiles_next(&board->used, &run);)
        hash->total += board_hash_update(hash, board, run, bits_below(run.count));
    return true;
}

void board_hash_free(BoardHash *hash) {
    memory_free(hash->tiles);
    hash->tiles = NULL;
}

// ---- Twisted edges. The kernels read what lies beyond a board from its margins, so for the length
// of a step those are given the squares that they stand for.

// The squares off the board that lie along each side of some tiles, corners included.
typedef struct {
    Range sides[4];
    unsigned count;
} Border;

// Finds the sides of some tiles that are at the edge, among those that have a bit set in `which`.
static Border border_of(const Board *board, TileRun run, const Changes *which) {
    const Point first = {(int64_t)run.band * TILE_ROWS - 1, (int64_t)run.stripe * WORD_BITS - 1};
    const Point last = {first.row + board_rows_in(board, run) + 1,
                        MIN(first.column + WORD_BITS + 1, board->columns)};
    Border border = {0};
    if (first.row < 0 && (which->north & 1))
        border.sides[border.count++] = (Range){first, {first.row, last.column}};
    if (last.row == board->rows && which->south >> (run.count - 1))
        border.sides[border.count++] = (Range){{last.row, first.column}, last};
    if (first.column < 0 && which->west)
        border.sides[border.count++] = (Range){first, {last.row, first.column}};
    if (last.column == board->columns && which->east)
        border.sides[border.count++] = (Range){{first.row, last.column}, last};
    return border;
}

// Takes the next square.
static bool border_next(Border *border, Point *point) {
    if (border->count == 0)
        return false;
    Range *const side = &border->sides[border->count - 1];
    *point = side->first;
    if (point_equals(side->first, side->last))
        border->count--;
    else if (side->first.row < side->last.row)
        side->first.row++;
    else
        side->first.column++;
    return true;
}

// Gives a state to a square just off the board. The blank stripe lies on both sides of the board:
// its last bit on the left, its first on the right.
static void set_margin(Board *board, Point point, State state) {
    const bool beside = point.column < 0 || point.column == board->columns;
    const uint64_t column = point.column == board->columns ? 0 : (uint64_t)point.column;
    uint64_t *word =
        board_word(board, beside ? board->stripes : (uint32_t)(column / WORD_BITS), point.row);
    const uint64_t bit = UINT64_C(1) << column % WORD_BITS;
    for (unsigned bit_plane = 0; bit_plane < board->bit_planes;
         bit_plane++, word += board->bit_plane_words)
        *word = (state >> bit_plane) & 1 ? *word | bit : *word & ~bit;
}

static const Changes ALL_SIDES = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};

// These two fill and clear the part of the border that touches some tiles.
static void border_fill(Board *board, Topology topology, TileRun run) {
    Point point;
    for (Border border = border_of(board, run, &ALL_SIDES); border_next(&border, &point);)
        set_margin(board, point, board_get(board, topology_fold(topology, point)));
}

static void border_clear(Board *board, TileRun run) {
    Point point;
    for (Border border = border_of(board, run, &ALL_SIDES); border_next(&border, &point);)
        set_margin(board, point, STATE_EMPTY);
}

// Wakes the tiles that the changes touch across the edge. With every one of these edges, a square
// is a neighbour of its neighbours.
static void border_wake(const Board *board, Topology topology, TileRun run, const Changes *changes,
                        TileSet *awake) {
    Point point;
    for (Border border = border_of(board, run, changes); border_next(&border, &point);) {
        point = topology_fold(topology, point);
        tiles_add(awake, (uint32_t)point.column / WORD_BITS, (uint32_t)point.row / TILE_ROWS, 1);
    }
}

// ---- Strips for the kernels. This is where the edges get their meaning.

// Finds a row of a stripe. Any stripe that is off the board is the blank one.
static const uint64_t *words_of(const Board *board, int64_t stripe, ptrdiff_t row) {
    return board_word(board, (uint32_t)MIN((uint64_t)stripe, board->stripes), row);
}

// Makes a strip with nothing beyond the board. The stripe and the rows may be just off it.
static ALWAYS_INLINE void open_strip(Strip *strip, const Board *board, int64_t stripe,
                                     ptrdiff_t row, uint32_t rows) {
    strip->west = words_of(board, stripe - 1, row);
    strip->centre = words_of(board, stripe, row);
    strip->east = words_of(board, stripe + 1, row);
    strip->bit_plane_words = board->bit_plane_words;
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
    strip->next_bit_plane_words = next->bit_plane_words;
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
    const size_t bit_plane_words = rows > MAX_LANES ? TILE_ROWS : MAX_LANES;
    const size_t words = stepper->board->bit_planes * bit_plane_words;
    memset(next, 0, words * sizeof *next);
    Strip strip;
    open_strip(&strip, stepper->board, stripe, row, rows);
    strip.next = next;
    strip.next_bit_plane_words = bit_plane_words;
    Changes changes;
    stepper->tuning->kernels->step(stepper->program, &strip, pool_workspace(stepper->pool),
                                   &changes);
    if (!changes.anywhere)
        return false;
    uint64_t filled = 0;
    for (size_t i = 0; i < words; i++)
        filled |= next[i];
    return (filled & watched) != 0;
}

// Whether the next step would fill the ring around the board, where that lies in one stripe and is
// level with the run.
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

// Tries only the tiles that are awake. Beside a sleeping one, the answer is what it was two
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

// Steps the tiles of one job. It reads only the board, and writes only the job and its own tiles,
// so jobs need no locks.
static void do_job(void *context, void *workspace, uint32_t number) {
    Stepper *stepper = context;
    Job *job = &stepper->jobs[number];
    const TileRun run = job->run;
    Strip strip;
    strip_for(&strip, stepper->board, stepper->topology.edge, run, stepper->previous);
    stepper->tuning->kernels->step(stepper->program, &strip, workspace, &job->changes);
    if (stepper->hashing)
        job->hash_change = board_hash_update(&stepper->hashes[(stepper->age + 1) % 2],
                                             stepper->previous, run, job->changes.anywhere);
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
    pool_run(stepper->pool, jobs, cost);
    for (uint32_t i = 0; i < bordered; i++)
        border_clear(stepper->board, stepper->jobs[i].run);

    for (const Job *job = stepper->jobs; job < stepper->jobs + jobs; job++) {
        tiles_add(&stepper->previous->used, job->run.stripe, job->run.band, job->changes.anywhere);
        if (stepper->hashing)
            stepper->hashes[(stepper->age + 1) % 2].total += job->hash_change;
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
    assert(board->bit_planes == program->bit_planes && !board_is_endless(board));
    *stepper = (Stepper){.board = board,
                         .program = program,
                         .topology = topology,
                         .tuning = tuning,
                         .hashing = hashing};
    stepper->previous = board_new(board_size(board), 1U << board->bit_planes, where);
    if (!stepper->previous)
        return false;
    // There are most runs when every other tile is awake.
    stepper->jobs =
        memory_alloc_sparse((size_t)board->stripes * (board->bands / 2 + 1), sizeof(Job));
    stepper->pool = pool_new(tuning, program, do_job, stepper);
    bool made =
        stepper->jobs && tiles_init(&stepper->awake, board->stripes, board->bands) && stepper->pool;
    if (made && hashing)
        made = board_hash_init(&stepper->hashes[0], board, tuning->kernels) &&
               board_hash_init(&stepper->hashes[1], stepper->previous, tuning->kernels);
    if (made)
        wake_all_around(stepper, board);
    return check_memory(made, where);
}

void stepper_free(Stepper *stepper) {
    pool_free(stepper->pool);
    stepper_stop_hashing(stepper);
    memory_free(stepper->jobs);
    tiles_free(&stepper->awake);
    board_free(stepper->previous);
    *stepper = (Stepper){0};
}

void stepper_stop_hashing(Stepper *stepper) {
    stepper->hashing = false;
    board_hash_free(&stepper->hashes[0]);
    board_hash_free(&stepper->hashes[1]);
}
