#include "rules/engine/strip.h"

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

void strip_for(Strip *strip, const Board *board, Edge edge, TileRun run, Board *next) {
    const uint32_t row = run.band * TILE_ROWS;
    const uint32_t last_stripe = board->stripes - 1;
    const unsigned last_bit = (board->size.columns - 1) % WORD_BITS;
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
        strip->above = (ptrdiff_t)board->size.rows - 1;
    if (row + strip->rows == board->size.rows)
        strip->below = -(ptrdiff_t)row;
}

typedef struct {
    const Board *board;
    const Kernels *kernels;
    const Program *program;
    const Workspace *workspace;
} Probe;

// Steps at most a tile's rows as if the board went on, and says whether any of the squares
// `watched` is filled.
static bool fills(const Probe *probe, int64_t stripe, ptrdiff_t row, uint32_t rows,
                  uint64_t watched) {
    uint64_t next[MAX_PLANES * TILE_ROWS];
    const size_t plane_words = rows > MAX_LANES ? TILE_ROWS : MAX_LANES;
    const size_t words = probe->board->planes * plane_words;
    memset(next, 0, words * sizeof *next);
    Strip strip;
    open_strip(&strip, probe->board, stripe, row, rows);
    strip.next = next;
    strip.next_plane_words = plane_words;
    Changes changes;
    probe->kernels->step(probe->program, &strip, probe->workspace->words, &changes);
    if (!changes.anywhere)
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
                  const Workspace *workspace) {
    const Probe probe = {board, kernels, program, workspace};
    const bool ends_with_word = (run.stripe + 1) * WORD_BITS == board->size.columns;
    return spills_in(&probe, run.stripe, run) || (run.stripe == 0 && spills_in(&probe, -1, run)) ||
           (ends_with_word && spills_in(&probe, run.stripe + 1, run));
}
