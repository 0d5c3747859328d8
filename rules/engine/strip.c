#include "rules/engine/strip.h"

// A strip with nothing beyond the board. The stripe and the rows may be just off it.
static Strip open_strip(const Board *board, int64_t stripe, ptrdiff_t row, uint32_t rows) {
    const uint64_t *words[SIDES];
    for (Side side = SIDE_WEST; side < SIDES; side++) {
        const int64_t wanted = stripe + side - SIDE_CENTRE;
        const bool on_board = wanted >= 0 && wanted < board->stripes;
        words[side] = board_word(board, on_board ? (uint32_t)wanted : board->stripes, row);
    }
    return (Strip){.west = words[SIDE_WEST],
                   .centre = words[SIDE_CENTRE],
                   .east = words[SIDE_EAST],
                   .plane_words = board->plane_words,
                   .above = -1,
                   .below = rows,
                   .rows = rows,
                   .west_bit = WORD_BITS - 1,
                   .last_bit = WORD_BITS - 1};
}

Strip strip_of(const Board *board, Edge edge, uint32_t stripe, uint32_t row, uint32_t rows,
               Board *next) {
    const uint32_t last_stripe = board->stripes - 1;
    const unsigned last_bit = (board->size.columns - 1) % WORD_BITS;
    Strip strip = open_strip(board, stripe, row, rows);
    strip.next = board_word(next, stripe, row);
    strip.next_plane_words = next->plane_words;
    if (stripe == last_stripe)
        strip.last_bit = last_bit;
    if (edge != EDGE_WRAP)
        return strip;

    if (stripe == 0) {
        strip.west = board_word(board, last_stripe, row);
        strip.west_bit = last_bit;
    }
    if (stripe == last_stripe)
        strip.east = board_word(board, 0, row);
    if (row == 0)
        strip.above = (ptrdiff_t)board->size.rows - 1;
    if (row + rows == board->size.rows)
        strip.below = -(ptrdiff_t)row;
    return strip;
}

typedef struct {
    const Board *board;
    const Kernels *kernels;
    const Program *program;
    uint64_t *workspace;
} Probe;

// Steps at most a tile's rows as if the board went on, and says whether any of the squares
// `watched` is filled.
static bool fills(const Probe *probe, int64_t stripe, ptrdiff_t row, uint32_t rows,
                  uint64_t watched) {
    uint64_t next[MAX_PLANES * TILE_ROWS];
    const size_t plane_words = rows > MAX_LANES ? TILE_ROWS : MAX_LANES;
    const size_t words = probe->board->planes * plane_words;
    memset(next, 0, words * sizeof *next);
    Strip strip = open_strip(probe->board, stripe, row, rows);
    strip.next = next;
    strip.next_plane_words = plane_words;
    if (!probe->kernels->step(probe->program, &strip, probe->workspace).anywhere)
        return false;
    uint64_t filled = 0;
    for (size_t i = 0; i < words; i++)
        filled |= next[i];
    return (filled & watched) != 0;
}

// The part of the ring around the board that lies in one stripe, level with the run.
static bool spills_in(const Probe *probe, int64_t stripe, TileRun run) {
    const Board *board = probe->board;
    const bool on_board = stripe >= 0 && stripe < board->stripes;
    const uint64_t outside = on_board ? ~board_stripe_mask(board, (uint32_t)stripe) : UINT64_MAX;
    const uint32_t top = run.band * TILE_ROWS;
    const uint32_t end = top + board_rows_in(board, run);
    for (uint32_t row = top; outside && row < end; row += TILE_ROWS)
        if (fills(probe, stripe, row, MIN(TILE_ROWS, end - row), outside))
            return true;
    return (top == 0 && fills(probe, stripe, -1, 1, UINT64_MAX)) ||
           (end == board->size.rows && fills(probe, stripe, end, 1, UINT64_MAX));
}

bool strip_spills(const Board *board, TileRun run, const Kernels *kernels, const Program *program,
                  uint64_t *workspace) {
    const Probe probe = {board, kernels, program, workspace};
    const bool ends_with_word = (run.stripe + 1) * WORD_BITS == board->size.columns;
    return spills_in(&probe, run.stripe, run) || (run.stripe == 0 && spills_in(&probe, -1, run)) ||
           (ends_with_word && spills_in(&probe, run.stripe + 1, run));
}
