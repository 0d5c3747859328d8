#include "rules/engine/board.h"

#include "rules/base/memory.h"

static size_t round_up(size_t count, size_t unit) {
    return (count + unit - 1) / unit * unit;
}

uint64_t *board_take_words(size_t count, void **memory) {
    uint64_t *words = *memory = memory_alloc(count + MAX_LANES, sizeof *words);
    const size_t misplaced = (uintptr_t)words / sizeof *words % MAX_LANES;
    return words ? words + (MAX_LANES - misplaced) : NULL;
}

bool board_init(Board *board, Size size, unsigned planes, const Place *where) {
    *board = (Board){.size = size,
                     .planes = planes,
                     .stripes = (size.columns + WORD_BITS - 1) / WORD_BITS,
                     .bands = (size.rows + TILE_ROWS - 1) / TILE_ROWS,
                     .stripe_words = round_up(size.rows, MAX_LANES) + MAX_LANES};
    board->plane_words = (board->stripes + 1) * board->stripe_words;
    uint64_t *margin = board_take_words(MAX_LANES + planes * board->plane_words, &board->memory);
    if (!margin || !tiles_init(&board->used, board->stripes, board->bands)) {
        board_free(board);
        return fail(where, NULL, "out of memory for a board of %u,%u", size.rows, size.columns);
    }
    board->words = margin + MAX_LANES;
    return true;
}

void board_free(Board *board) {
    memory_free(board->memory);
    tiles_free(&board->used);
    *board = (Board){0};
}

static void copy_tiles(Board *copy, const Board *board, TileRun run) {
    for (unsigned plane = 0; plane < board->planes; plane++)
        memcpy(board_tiles(copy, run, plane), board_tiles(board, run, plane),
               board_rows_in(board, run) * sizeof(uint64_t));
}

bool board_copy(Board *copy, const Board *board, const Place *where) {
    if (!copy->words && !board_init(copy, board->size, board->planes, where))
        return false;
    // A tile that either of them uses may differ.
    for (TileRun run = {0}; tiles_next(&board->used, &run);)
        tiles_add(&copy->used, run.stripe, run.band, bits_below(run.count));
    for (TileRun run = {0}; tiles_next(&copy->used, &run);)
        copy_tiles(copy, board, run);
    return true;
}

uint64_t board_matching(const Board *board, uint32_t stripe, uint32_t row, State state) {
    const uint64_t *word = board_word(board, stripe, row);
    uint64_t matching = board_stripe_mask(board, stripe);
    for (unsigned plane = 0; plane < board->planes; plane++) {
        const uint64_t bits = word[plane * board->plane_words];
        matching &= (state >> plane) & 1 ? bits : ~bits;
    }
    return matching;
}

State board_get(const Board *board, Square square) {
    const uint64_t *word = board_word(board, square.column / WORD_BITS, square.row);
    uint64_t state = 0;
    for (unsigned plane = 0; plane < board->planes; plane++)
        state |= ((word[plane * board->plane_words] >> (square.column % WORD_BITS)) & 1) << plane;
    return (State)state;
}

uint64_t board_take_alike(const Board *board, uint32_t stripe, uint32_t row, uint64_t *which,
                          State *state) {
    *state = board_get(board, (Square){row, stripe * WORD_BITS + bits_lowest(*which)});
    const uint64_t alike = *which & board_matching(board, stripe, row, *state);
    *which &= ~alike;
    return alike;
}

static void paint_word(Board *board, uint32_t stripe, uint32_t row, uint64_t which, State state) {
    const uint32_t band = row / TILE_ROWS;
    if (which == 0 || (state == STATE_EMPTY && !tiles_has(&board->used, stripe, band)))
        return;
    tiles_add(&board->used, stripe, band, 1);
    for (unsigned plane = 0; plane < board->planes; plane++) {
        uint64_t *word = board_word(board, stripe, row) + plane * board->plane_words;
        *word = (state >> plane) & 1 ? *word | which : *word & ~which;
    }
}

void board_paint(Board *board, Square start, uint64_t which, State state) {
    const uint32_t stripe = start.column / WORD_BITS;
    const unsigned shift = start.column % WORD_BITS;
    paint_word(board, stripe, start.row, which << shift, state);
    if (shift)
        paint_word(board, stripe + 1, start.row, which >> (WORD_BITS - shift), state);
}

void board_fill(Board *board, Square start, uint32_t length, State state) {
    for (uint32_t done = 0; done < length; done += WORD_BITS)
        board_paint(board, (Square){start.row, start.column + done}, bits_below(length - done),
                    state);
}
