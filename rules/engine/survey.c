#include "rules/engine/survey.h"

#include "rules/engine/kernel.h"

// Moves `tile` on to the next single tile of the set; start from all zeros.
static bool next_tile(const TileSet *set, TileRun *tile) {
    const bool found = tiles_next(set, tile);
    tile->count = 1;
    return found;
}

// How many squares of a tile are filled on `board` and empty in `other`, a tile of the same shape.
static uint64_t tile_gains(const Board *board, TileRun tile, const uint64_t *other) {
    return kernels_best()->gains(board_tiles(board, tile, 0), other, board,
                                 board_rows_in(board, tile));
}

static bool tile_is_empty(const Board *board, TileRun tile) {
    for (uint32_t row = 0; row < board_rows_in(board, tile); row++)
        if (board_filled(board, tile.stripe, tile.band * TILE_ROWS + row))
            return false;
    return true;
}

bool survey_is_empty(Board *board) {
    for (TileRun tile = {0}; next_tile(&board->used, &tile); tiles_remove(&board->used, tile))
        if (!tile_is_empty(board, tile))
            return false;
    return true;
}

uint64_t survey_population(Board *board) {
    uint64_t population = 0;
    for (TileRun tile = {0}; next_tile(&board->used, &tile);) {
        const uint64_t count = tile_gains(board, tile, board_word(board, board->stripes, 0));
        if (count == 0)
            tiles_remove(&board->used, tile);
        population += count;
    }
    return population;
}

uint64_t survey_gains(const Board *a, const Board *b) {
    uint64_t gains = 0;
    for (TileRun tile = {0}; next_tile(&a->used, &tile);)
        gains += tile_gains(a, tile, board_tiles(b, tile, 0));
    return gains;
}

static bool tile_is_same(const Board *a, const Board *b, TileRun tile) {
    for (unsigned plane = 0; plane < a->planes; plane++)
        if (memcmp(board_tiles(a, tile, plane), board_tiles(b, tile, plane),
                   board_rows_in(a, tile) * sizeof(uint64_t)) != 0)
            return false;
    return true;
}

static bool same_within(const Board *a, const Board *b, const TileSet *set, TileRun *witness) {
    for (TileRun tile = {0}; next_tile(set, &tile);) {
        if (!tile_is_same(a, b, tile)) {
            *witness = tile;
            return false;
        }
    }
    return true;
}

bool survey_same(const Board *a, const Board *b, const TileSet *likely, TileRun *witness) {
    return tile_is_same(a, b, *witness) && same_within(a, b, likely, witness) &&
           same_within(a, b, &b->used, witness) && same_within(a, b, &a->used, witness);
}

Box survey_bounds(const Board *board) {
    Square first = {UINT32_MAX, UINT32_MAX};
    Square last = {0, 0};
    for (TileRun run = {0}; tiles_next(&board->used, &run);) {
        const uint32_t top = run.band * TILE_ROWS;
        uint64_t columns = 0;
        for (uint32_t row = top; row < top + board_rows_in(board, run); row++) {
            const uint64_t filled = board_filled(board, run.stripe, row);
            if (filled == 0)
                continue;
            columns |= filled;
            first.row = MIN(first.row, row);
            last.row = MAX(last.row, row);
        }
        if (columns) {
            first.column = MIN(first.column, run.stripe * WORD_BITS + bits_lowest(columns));
            last.column = MAX(last.column, run.stripe * WORD_BITS + bits_highest(columns));
        }
    }
    if (first.row > last.row)
        return (Box){{0, 0}, {0, 0}};
    return (Box){first, {last.row - first.row + 1, last.column - first.column + 1}};
}

// Moves `square` right to the first that is filled, if there is one before column `end`.
static bool find_filled(const Board *board, Square *square, uint32_t end) {
    for (uint32_t column = square->column; column < end; column += WORD_BITS - column % WORD_BITS) {
        const uint32_t stripe = column / WORD_BITS;
        if (!tiles_has(&board->used, stripe, square->row / TILE_ROWS))
            continue;
        const uint64_t rest = board_filled(board, stripe, square->row) >> (column % WORD_BITS);
        if (rest) {
            square->column = column + bits_lowest(rest);
            return true;
        }
    }
    return false;
}

static uint32_t span_length(const Board *board, Square start, State state) {
    for (uint32_t column = start.column;;) {
        const uint64_t matching = board_matching(board, column / WORD_BITS, start.row, state);
        const unsigned run = bits_run(matching >> (column % WORD_BITS));
        column += run;
        if (run == 0 || column % WORD_BITS != 0 || column == board->size.columns)
            return column - start.column;
    }
}

bool survey_next_span(const Board *board, Box bounds, Span *span) {
    Square at = bounds.corner;
    if (span->length)
        at = (Square){span->start.row, span->start.column + span->length};
    for (; at.row < bounds.corner.row + bounds.size.rows; at.row++) {
        if (find_filled(board, &at, bounds.corner.column + bounds.size.columns)) {
            const State state = board_get(board, at);
            *span = (Span){at, span_length(board, at, state), state};
            return true;
        }
        at.column = bounds.corner.column;
    }
    return false;
}
