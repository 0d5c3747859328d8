// Noticing that a generation is an earlier one again. Generations are known by their hashes, and a
// hash log finds those that had the same. That only proposes a repeat: whoever asks must prove it,
// by comparing boards.
#ifndef LIFE_REPEAT_H
#define LIFE_REPEAT_H

#include "rules/board/measure.h"

// ---- The hash log

// A list of hashes, numbered from 0. Nearly every hash is new, and one look into a large index can
// cost more than stepping a small pattern. So a Bloom filter, small enough to stay in the cache,
// answers first, and the index is brought up to date only when the filter is unsure. All zeros is
// an empty log.
typedef struct {
    bool of_bounded;  // whether it belongs to a bounded board, and so is not held to --memory
    uint64_t *hashes; // the start of one block, which has the filter and the index too
    uint32_t count;
    uint64_t *filter;
    size_t filter_words;
    uint32_t *index;  // a number plus 1 in the low bits, some of its hash in the rest; or 0
    uint32_t indexed; // the numbers below this are in it
} HashLog;

// Returns false when memory runs out.
bool hash_log_add(HashLog *log, uint64_t hash);

// Moves `number` on to the first, from there on, that has this hash.
bool hash_log_find(HashLog *log, uint64_t hash, uint32_t *number);

void hash_log_free(HashLog *log);

// ---- Periods

// Tells whether something is the same again after so many generations.
typedef bool PeriodTest(void *context, uint64_t period);

// Finds the least period, given a multiple of it.
uint64_t least_period(uint64_t multiple, PeriodTest *repeats, void *context);

// These two look at a count, such as the population, in generations in a row. It may be modulo
// 2^64.

// Whether it may be a sum of periodic counts, whose periods divide `stride` or else add up to no
// more than `most`. It must be known for a stride and more than twice that, up to SERIES_LIMIT.
bool counts_are_periodic(const uint64_t *counts, size_t count, size_t stride, size_t most);
enum { SERIES_LIMIT = 2200 };

// What a count gains over a period, by its phase.
typedef struct {
    uint64_t period;
    uint64_t least;
    uint64_t most;
} Growth;

// Whether it grows with a period up to `longest`: over one period it always gains, and that gain
// repeats. It gives the least period whose gain is always the same, or else the least of all.
bool counts_grow(const uint64_t *counts, size_t count, size_t longest, Growth *growth);

typedef struct {
    uint64_t age;
    Population population;
} Counting;

// Whether some generations, in order, leave it possible that counts_grow() is true of all those
// from the first to the last. It learns most if the last ones are in a row.
bool countings_may_grow(const Counting *countings, size_t count, size_t longest);

// ---- The shape hash, which does not depend on where the counters lie.
//
// A counter at row y and column x counts 2^x * B^y, modulo a prime. So a row's word stands for its
// counters as it is, and moving them all multiplies the sum by a known weight. Dividing by the
// weight of their top left corner leaves what only their shape decides.

typedef struct {
    uint64_t rows[TILE_SIDE]; // the weight of each row of a tile
} ShapeKeys;

ShapeKeys shape_keys(void);
uint64_t shape_weight(Point square);

// Adds a tile to a sum. Its words are in the order of the keys, one bit plane after another, and
// `weight` is that of its top left square.
uint64_t shape_add_tile(uint64_t sum, const ShapeKeys *keys, const uint64_t *words,
                        unsigned bit_planes, uint64_t weight);

// Sums a whole pattern, and gives the effort that this took.
uint64_t shape_sum_of_tree(const ShapeKeys *keys, const Tree *tree, Root root, uint64_t *effort);

// Turns a sum into the hash, given the top left corner of the counters' bounds.
uint64_t shape_hash(uint64_t sum, Point corner);

#endif
