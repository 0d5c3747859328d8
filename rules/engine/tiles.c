#include "rules/engine/tiles.h"

#include "rules/base/memory.h"

bool tiles_init(TileSet *set, uint32_t stripes, uint32_t bands) {
    set->words_per_stripe = (bands + WORD_BITS - 1) / WORD_BITS;
    // One word to spare, for tiles_next to look at when it stands past the last tile.
    const uint32_t words = stripes * set->words_per_stripe + 1;
    set->summary_words = words / WORD_BITS + 1;
    set->words = memory_alloc((size_t)words + set->summary_words, sizeof *set->words);
    set->summary = set->words ? set->words + words : NULL;
    return set->words != NULL;
}

void tiles_free(TileSet *set) {
    memory_free(set->words);
    *set = (TileSet){0};
}

void tiles_remove(TileSet *set, TileRun run) {
    const size_t word = tiles_word(set, run.stripe, run.band);
    set->words[word] &= ~(bits_below(run.count) << (run.band % WORD_BITS));
    set->summary[word / WORD_BITS] &= ~((uint64_t)(set->words[word] == 0) << (word % WORD_BITS));
}

// Moves `word` on to the next that is not 0.
static bool next_word(const TileSet *set, uint32_t *word) {
    uint32_t group = *word / WORD_BITS;
    uint64_t rest = set->summary[group] & ~bits_below(*word % WORD_BITS + 1);
    while (rest == 0) {
        if (++group == set->summary_words)
            return false;
        rest = set->summary[group];
    }
    *word = group * WORD_BITS + bits_lowest(rest);
    return true;
}

bool tiles_next(const TileSet *set, TileRun *run) {
    const uint32_t after = run->band + run->count;
    uint32_t word = (uint32_t)tiles_word(set, run->stripe, after);
    uint64_t rest = set->words[word] & ~bits_below(after % WORD_BITS);
    if (rest == 0) {
        if (!next_word(set, &word))
            return false;
        rest = set->words[word];
    }
    const unsigned first = bits_lowest(rest);
    run->stripe = word / set->words_per_stripe;
    run->band = word % set->words_per_stripe * WORD_BITS + first;
    run->count = bits_run(rest >> first);
    return true;
}
