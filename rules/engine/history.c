#include "rules/engine/history.h"

#include "rules/base/memory.h"
#include "rules/base/random.h"

// ---- The hash of one board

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
        for (unsigned plane = 0; plane < board->bit_planes; plane++, words += board->plane_words) {
            hash += print->kernels->hash(words, rows_of_band(board, at), print->keys) -
                    print->blank[at == board->bands - 1];
            hash = bits_mix(hash * (2 * tile + 1)); // so that it matters where the tile is
        }
        change += hash - print->tiles[tile];
        print->tiles[tile] = hash;
    }
    return change;
}

// ---- The hashes of the generations

enum { AGE_BITS = 20, AGE_MASK = (1 << AGE_BITS) - 1 };
_Static_assert(HISTORY_LIMIT + 1 <= AGE_MASK, "an age must fit in an entry of the index");

// For each word of the filter: the ages that it serves, and the entries of the index.
enum { AGES_PER_WORD = 8, ENTRIES_PER_WORD = 16, FIRST_WORDS = 32, GROWTH = 4, LOOK_AHEAD = 8 };

// The filter and the index each use bits of the hash that are their own.
static uint64_t *filter_word(const History *history, uint64_t hash) {
    return &history->filter[(hash >> 32) & (history->filter_words - 1)];
}

static uint64_t filter_bits(uint64_t hash) {
    return UINT64_C(1) << (hash % 64) | UINT64_C(1) << (hash / 64 % 64) |
           UINT64_C(1) << (hash / 64 / 64 % 64);
}

static uint32_t *entry_at(const History *history, uint64_t place) {
    return &history->index[place & (history->filter_words * ENTRIES_PER_WORD - 1)];
}

static uint32_t tag_of(uint64_t hash) {
    return (uint32_t)(hash >> 32) & ~(uint32_t)AGE_MASK;
}

// Ages go in in order, so a search meets those of one hash oldest first.
static void catch_up(History *history) {
    for (uint32_t age = history->indexed; age < history->count; age++) {
        PREFETCH(entry_at(history, history->hashes[MIN(age + LOOK_AHEAD, history->count - 1)]));
        uint64_t place = history->hashes[age];
        while (*entry_at(history, place))
            place++;
        *entry_at(history, place) = tag_of(history->hashes[age]) | (age + 1);
    }
    history->indexed = history->count;
}

static bool grow(History *history) {
    const size_t words = history->filter ? GROWTH * history->filter_words : FIRST_WORDS;
    uint64_t *filter = memory_alloc(words, sizeof *filter + ENTRIES_PER_WORD * sizeof(uint32_t));
    if (!filter)
        return false;
    memory_free(history->filter);
    history->filter = filter;
    history->filter_words = words;
    history->index = (uint32_t *)(filter + words);
    history->indexed = 0;
    for (uint32_t age = 0; age < history->count; age++)
        *filter_word(history, history->hashes[age]) |= filter_bits(history->hashes[age]);
    return true;
}

bool history_add(History *history, uint64_t hash) {
    uint64_t *hashes =
        array_grow(history->hashes, &history->capacity, history->count + 1, sizeof hash);
    if (!hashes)
        return false;
    history->hashes = hashes;
    if (history->count == history->filter_words * AGES_PER_WORD && !grow(history))
        return false;
    hashes[history->count++] = hash;
    *filter_word(history, hash) |= filter_bits(hash);
    return true;
}

bool history_find(History *history, uint64_t hash, uint32_t *age) {
    if (history->count == 0 || (filter_bits(hash) & ~*filter_word(history, hash)))
        return false;
    catch_up(history);
    for (uint64_t place = hash; *entry_at(history, place); place++) {
        const uint32_t entry = *entry_at(history, place);
        const uint32_t found = (entry & AGE_MASK) - 1;
        if ((entry ^ tag_of(hash)) <= AGE_MASK && found >= *age && history->hashes[found] == hash) {
            *age = found;
            return true;
        }
    }
    return false;
}

void history_free(History *history) {
    memory_free(history->hashes);
    memory_free(history->filter);
    *history = (History){0};
}
