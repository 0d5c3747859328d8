#include "rules/engine/repeat.h"

#include <assert.h>

// ---- The log

// For each word of the filter: the hashes that it serves, and the entries of the index.
enum { HASHES_PER_WORD = 8, ENTRIES_PER_WORD = 16, FIRST_WORDS = 32, GROWTH = 4, LOOK_AHEAD = 8 };

// Finds a hash's word of the filter, and its bits there. The filter and the index each use bits of
// the hash that are their own.
static uint64_t *filter_word(const HashLog *log, uint64_t hash) {
    return &log->filter[(hash >> 32) & (log->filter_words - 1)];
}

static uint64_t filter_bits(uint64_t hash) {
    return UINT64_C(1) << (hash % 64) | UINT64_C(1) << (hash / 64 % 64) |
           UINT64_C(1) << (hash / 64 / 64 % 64);
}

static uint32_t number_mask(const HashLog *log) {
    return (uint32_t)(log->filter_words * ENTRIES_PER_WORD - 1);
}

static uint32_t *entry_at(const HashLog *log, uint64_t place) {
    return &log->index[place & number_mask(log)];
}

static uint32_t tag_of(const HashLog *log, uint64_t hash) {
    return (uint32_t)(hash >> 32) & ~number_mask(log);
}

// Enters the hashes that the index lacks. They go in in order, so a search meets the oldest first.
static void catch_up(HashLog *log) {
    for (uint32_t number = log->indexed; number < log->count; number++) {
        PREFETCH(entry_at(log, log->hashes[MIN(number + LOOK_AHEAD, log->count - 1)]));
        uint64_t place = log->hashes[number];
        while (*entry_at(log, place))
            place++;
        *entry_at(log, place) = tag_of(log, log->hashes[number]) | (number + 1);
    }
    log->indexed = log->count;
}

// Moves the hashes to a larger block, and makes the filter anew. The index starts empty.
static bool grow(HashLog *log) {
    enum {
        WORD_BYTES = (1 + HASHES_PER_WORD) * sizeof(uint64_t) + ENTRIES_PER_WORD * sizeof(uint32_t)
    };
    const size_t words = log->filter ? GROWTH * log->filter_words : FIRST_WORDS;
    if (words > UINT32_MAX / ENTRIES_PER_WORD)
        return false;
    uint64_t *hashes = (log->of_bounded ? memory_alloc_sparse : memory_alloc)(words, WORD_BYTES);
    if (!hashes)
        return false;
    log->filter = hashes + words * HASHES_PER_WORD;
    log->filter_words = words;
    log->index = (uint32_t *)(log->filter + words);
    log->indexed = 0;
    for (uint32_t number = 0; number < log->count; number++) {
        hashes[number] = log->hashes[number];
        *filter_word(log, hashes[number]) |= filter_bits(hashes[number]);
    }
    memory_free(log->hashes);
    log->hashes = hashes;
    return true;
}

bool hash_log_add(HashLog *log, uint64_t hash) {
    if (log->count == log->filter_words * HASHES_PER_WORD && !grow(log))
        return false;
    log->hashes[log->count++] = hash;
    *filter_word(log, hash) |= filter_bits(hash);
    return true;
}

bool hash_log_find(HashLog *log, uint64_t hash, uint32_t *number) {
    if (log->count == 0 || (filter_bits(hash) & ~*filter_word(log, hash)))
        return false;
    catch_up(log);
    for (uint64_t place = hash; *entry_at(log, place); place++) {
        const uint32_t entry = *entry_at(log, place);
        const uint32_t found = (entry & number_mask(log)) - 1;
        if ((entry ^ tag_of(log, hash)) <= number_mask(log) && found >= *number &&
            log->hashes[found] == hash) {
            *number = found;
            return true;
        }
    }
    return false;
}

void hash_log_free(HashLog *log) {
    memory_free(log->hashes);
    *log = (HashLog){0};
}

// ---- Periods

// Takes each prime factor out of the multiple, for as long as what is left is still a period. The
// periods are just the multiples of the least one.
uint64_t least_period(uint64_t multiple, PeriodTest *repeats, void *context) {
    uint64_t period = multiple;
    for (uint64_t rest = multiple, prime = 2; rest > 1; prime++) {
        if (prime > rest / prime)
            prime = rest;
        for (bool shorter = true; rest % prime == 0; rest /= prime) {
            shorter = shorter && repeats(context, period / prime);
            period /= shorter ? prime : 1;
        }
    }
    return period;
}

// The prime for the arithmetic of a recurrence.
enum { MODULUS = INT32_MAX };

static uint32_t inverse_of(uint64_t number) {
    uint64_t inverse = 1;
    for (uint32_t rest = MODULUS - 2; rest > 0; rest /= 2, number = number * number % MODULUS)
        inverse = rest % 2 ? inverse * number % MODULUS : inverse;
    return (uint32_t)inverse;
}

// Finds the shortest linear recurrence that some terms obey, and returns its length (Massey,
// "Shift-register synthesis and BCH decoding", 1969). Whenever the recurrence fails to predict a
// term, it is mended with a multiple of the one that failed when the length last grew.
static size_t shortest_recurrence(const uint32_t *terms, size_t count,
                                  uint32_t factors[SERIES_LIMIT]) {
    uint32_t earlier[SERIES_LIMIT] = {1};
    uint32_t before[SERIES_LIMIT];
    uint64_t earlier_inverse = 1; // of the error that it had
    size_t length = 0;
    memcpy(factors, earlier, sizeof earlier);
    for (size_t at = 0, lag = 1; at < count; at++, lag++) {
        uint64_t error = 0;
        for (size_t i = 0; i <= length; i++)
            error += (uint64_t)factors[i] * terms[at - i] % MODULUS;
        if (error % MODULUS == 0)
            continue;
        const uint64_t multiple = MODULUS - error % MODULUS * earlier_inverse % MODULUS;
        const size_t longer = MAX(length, at + 1 - length);
        memcpy(before, factors, (longer + 1) * sizeof *before);
        for (size_t i = lag; i <= longer; i++)
            factors[i] = (uint32_t)((factors[i] + multiple * earlier[i - lag]) % MODULUS);
        if (longer > length) {
            memcpy(earlier, before, (longer + 1) * sizeof *before);
            earlier_inverse = inverse_of(error % MODULUS);
            length = longer;
            lag = 0;
        }
    }
    return length;
}

// Tests the shortest recurrence of the gains over a stride. A sum of periodic series obeys a linear
// recurrence no longer than their periods together, and one of no pattern needs half as many
// factors as it has terms. Taking the gains over a stride removes the periods that divide that.
// Then the factors add up to 0 only if the count drifts, and the last is 0 only if it starts with
// something that does not come again.
bool counts_are_periodic(const uint64_t *counts, size_t count, size_t stride, size_t most) {
    assert(count > stride + 2 * most && count < stride + SERIES_LIMIT);
    uint32_t gains[SERIES_LIMIT] = {0};
    uint32_t factors[SERIES_LIMIT];
    for (size_t i = 0; i + stride < count; i++)
        gains[i] =
            (uint32_t)(((int64_t)(counts[i + stride] - counts[i]) % MODULUS + MODULUS) % MODULUS);
    const size_t length = shortest_recurrence(gains, count - stride, factors);
    uint64_t total = 0;
    for (size_t i = 0; i <= length; i++)
        total += factors[i];
    return length <= most && factors[length] != 0 && total % MODULUS != 0;
}

bool counts_grow(const uint64_t *counts, size_t count, size_t longest, Growth *growth) {
    assert(2 * longest < count);
    bool found = false;
    for (size_t period = 1; period <= longest; period++) {
        int64_t least = INT64_MAX;
        int64_t most = 0;
        for (size_t at = count - 1; at >= period && least > 0; at--) {
            const uint64_t *const before = &counts[at - period];
            const uint64_t gain = counts[at] - *before;
            const bool repeats = at < 2 * period || gain == *before - *(before - period);
            least = repeats ? MIN(least, (int64_t)gain) : 0;
            most = MAX(most, (int64_t)gain);
        }
        if (least > 0 && (!found || least == most))
            *growth = (Growth){period, (uint64_t)least, (uint64_t)most};
        if (least > 0 && least == most)
            return true;
        found |= least > 0;
    }
    return found;
}

// Compares each counting with the latest at the same phase of the period, if that was counted too.
// The later must be greater, by a multiple of the number of periods between them.
static bool may_grow_with(const Counting *countings, size_t count, uint64_t period) {
    const Counting *last = &countings[count - 1];
    for (const Counting *early = countings; last->age - early->age >= period; early++) {
        const uint64_t periods = (last->age - early->age) / period;
        const uint64_t back = (last->age - early->age) % period;
        const Counting *late = last - MIN(back, count - 1);
        if (late->age == last->age - back && (late->population <= early->population ||
                                              (late->population - early->population) % periods))
            return false;
    }
    return true;
}

bool countings_may_grow(const Counting *countings, size_t count, size_t longest) {
    for (uint64_t period = 1; period <= longest; period++)
        if (may_grow_with(countings, count, period))
            return true;
    return false;
}

// ---- Arithmetic modulo a prime, in Montgomery's form: a number is kept multiplied by 2^64.

// Half of one less than it is prime too, so no power of 2 repeats within 2^56. With 58 bits, a
// tile's products add up within 128.
#define PRIME UINT64_C(0x2d413cccfe77c8f)
#define MINUS_ITS_INVERSE UINT64_C(0xc3f3dc1e675dd91) // modulo 2^64
#define ONE UINT64_C(0x17109fee89e35ba)

// The weights of one column and one row on: 2, and a number of no particular kind.
#define ACROSS UINT64_C(0xe00310154eee5)
#define DOWN UINT64_C(0x15c428e2f35fa77)

// Divides by 2^64. The result is less than the high half plus the prime.
static uint64_t reduce(Wide number) {
    return wide_add_product(number, number.low * MINUS_ITS_INVERSE, PRIME).high;
}

// Multiplies two numbers. One of them must be less than the prime, and so is the product.
static uint64_t times(uint64_t a, uint64_t b) {
    const uint64_t product = reduce(wide_add_product((Wide){0}, a, b));
    return product >= PRIME ? product - PRIME : product;
}

static uint64_t plus(uint64_t a, uint64_t b) {
    return a + b >= PRIME ? a + b - PRIME : a + b;
}

// Raises a base to a power. By Fermat's little theorem, a negative one counts modulo PRIME - 1.
static uint64_t power(uint64_t base, int64_t exponent) {
    const int64_t order = (int64_t)PRIME - 1;
    uint64_t result = ONE;
    for (int64_t rest = (exponent % order + order) % order; rest > 0; rest /= 2) {
        result = rest % 2 ? times(result, base) : result;
        base = times(base, base);
    }
    return result;
}

// ---- The shape hash

ShapeKeys shape_keys(void) {
    ShapeKeys keys = {{ONE}};
    for (unsigned row = 1; row < TILE_SIDE; row++)
        keys.rows[row] = times(keys.rows[row - 1], DOWN);
    return keys;
}

uint64_t shape_weight(Point square) {
    return times(power(DOWN, square.row), power(ACROSS, square.column));
}

// Adds the rows of one more bit plane to the sum of the earlier ones. Any factor would do for
// those.
static uint64_t add_bit_plane(uint64_t earlier, Wide rows) {
    return plus(times(earlier, MINUS_ITS_INVERSE), times(reduce(rows), ONE));
}

uint64_t shape_add_tile(uint64_t sum, const ShapeKeys *keys, const uint64_t *words,
                        unsigned bit_planes, uint64_t weight) {
    uint64_t own = 0;
    for (size_t i = 0; i < bit_planes; i++)
        own = add_bit_plane(own, wide_dot_product(words + i * TILE_SIDE, keys->rows, TILE_SIDE));
    return plus(sum, times(own, weight));
}

typedef struct {
    const ShapeKeys *keys;
    const Tree *tree;
    uint64_t down[TOP_LEVEL]; // the weights of moving by the side of a node of each level
    uint64_t across[TOP_LEVEL];
    Memo memo;
    uint64_t nodes; // that have been summed
} TreeSum;

static uint64_t sum_of_leaf(const TreeSum *job, Node leaf) {
    uint64_t sum = 0;
    for (unsigned i = 0; i < job->tree->bit_planes; i++) {
        Wide rows = {0};
        for (unsigned row = 0; row < LEAF_SIDE; row++)
            rows = wide_add_product(rows, tree_leaf(job->tree, leaf)[i].rows[row],
                                    job->keys->rows[row]);
        sum = add_bit_plane(sum, rows);
    }
    return sum;
}

// Sums a node as if its top left square were 0,0.
// NOLINTNEXTLINE(misc-no-recursion): it goes down a level each time
static uint64_t sum_of_node(TreeSum *job, Node node, unsigned level) {
    Uint128 known = 0;
    if (node == 0 || (level > TILE_LEVEL && memo_find(&job->memo, node, &known)))
        return (uint64_t)known;
    job->nodes++;
    if (level == LEAF_LEVEL)
        return sum_of_leaf(job, node);
    uint64_t parts[QUARTERS];
    for (unsigned i = 0; i < QUARTERS; i++)
        parts[i] = sum_of_node(job, tree_branch(job->tree, node)->quarters[i], level - 1);
    const uint64_t north = plus(parts[0], times(parts[1], job->across[level - 1]));
    const uint64_t south = plus(parts[2], times(parts[3], job->across[level - 1]));
    const uint64_t sum = plus(north, times(south, job->down[level - 1]));
    if (level > TILE_LEVEL)
        memo_add(&job->memo, node, sum);
    return sum;
}

uint64_t shape_sum_of_tree(const ShapeKeys *keys, const Tree *tree, Root root, uint64_t *effort) {
    enum { NODE_COST = 60, WEIGHT_COST = 2000 };
    TreeSum job = {keys, tree, {DOWN}, {ACROSS}, .nodes = 0};
    for (unsigned level = 1; level < root.level; level++) {
        job.down[level] = times(job.down[level - 1], job.down[level - 1]);
        job.across[level] = times(job.across[level - 1], job.across[level - 1]);
    }
    const uint64_t sum = sum_of_node(&job, root.node, root.level);
    const int64_t corner = -(int64_t)bits_below(root.level - 1) - 1;
    memo_free(&job.memo);
    *effort = job.nodes * NODE_COST + WEIGHT_COST;
    return times(sum, shape_weight((Point){corner, corner}));
}

uint64_t shape_hash(uint64_t sum, Point corner) {
    return bits_mix(times(sum, shape_weight(point_times(corner, -1))));
}
