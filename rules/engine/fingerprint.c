#include "rules/engine/fingerprint.h"

#include "rules/base/memory.h"
#include "rules/base/random.h"

static uint32_t rows_of_band(const Board *board, uint32_t band) {
    return board_rows_in(board, (TileRun){.band = band, .count = 1});
}

bool fingerprint_init(Fingerprint *print, const Board *board, const Kernels *kernels) {
    *print = (Fingerprint){.kernels = kernels};
    print->tiles = memory_alloc((size_t)board->stripes * board->bands, sizeof *print->tiles);
    if (!print->tiles)
        return false;
    Random random = {0};
    for (unsigned row = 0; row < TILE_ROWS; row++)
        print->keys[row] = random_next(&random);
    const uint64_t *blank = board_word(board, board->stripes, 0);
    print->blank[0] = kernels->hash(blank, rows_of_band(board, 0), print->keys);
    print->blank[1] = kernels->hash(blank, rows_of_band(board, board->bands - 1), print->keys);
    for (TileRun run = {0}; tiles_next(&board->used, &run);)
        print->total += fingerprint_update(print, board, run, bits_below(run.count));
    return true;
}

void fingerprint_free(Fingerprint *print) {
    memory_free(print->tiles);
    print->tiles = NULL;
}

uint64_t fingerprint_update(const Fingerprint *print, const Board *board, TileRun run,
                            uint64_t which) {
    uint64_t change = 0;
    for (; which; which &= which - 1) {
        const uint32_t at = run.band + bits_lowest(which);
        const size_t tile = (size_t)run.stripe * board->bands + at;
        const uint64_t *words = board_word(board, run.stripe, (ptrdiff_t)at * TILE_ROWS);
        uint64_t hash = 0;
        for (unsigned plane = 0; plane < board->planes; plane++, words += board->plane_words) {
            hash += print->kernels->hash(words, rows_of_band(board, at), print->keys) -
                    print->blank[at == board->bands - 1];
            hash = bits_mix(hash * (2 * tile + 1)); // so that it matters where the tile is
        }
        change += hash - print->tiles[tile];
        print->tiles[tile] = hash;
    }
    return change;
}
