// Each thread has a cache of the law's answers, keyed by the nine squares. That serves both for
// stepping tiles, and for the least nodes of HashLife.
//
// Most rule tables change few squares at a time: an ant, or the signals in a machine. So a thread
// also has memos of the tiles that it has stepped. The kernel compares a tile with its memo, and
// only the squares near a difference are laid out as bytes and asked about. A memo is found by
// where the tile lies in memory, so it is usually of the same squares two generations ago. But any
// memo gives the right result, and nobody has to tell it of edges, edits or other threads.
#include "rules/engine/lookup.h"

#include <assert.h>

#include "rules/engine/twins.h"

// The nine squares, a byte each: three of the row above and of the row below, and three of their
// own row. Those that the law ignores are 0.
typedef struct {
    uint64_t outer;
    uint32_t level;
} Nine;

typedef struct {
    uint64_t outer;
    uint32_t level; // with KNOWN set, so that no answer is all zeros
    State next;
} Answer;

// More answers would not stay in the processor's second cache.
enum { KNOWN = 1 << 24, ANSWER_BITS = 14 };

typedef struct {
    Answer answers[1 << ANSWER_BITS];
    Nine seen;                      // all ones in the bytes that matter
    uint64_t spread[UINT8_MAX + 1]; // a byte of 0 or 1 for each bit
} Cache;

_Static_assert(sizeof(Cache) <= ANSWER_WORDS * sizeof(uint64_t), "it must fit the workspace");

// ---- Asking

static void prepare(Cache *cache, const Law *law) {
    uint32_t rows[3] = {0, UINT8_MAX << BYTE_BITS, 0};
    for (unsigned rest = law_procedure(law)->around; rest; rest &= rest - 1) {
        const unsigned place = neighbour_place((Neighbour)bits_lowest(rest));
        rows[place / 3] |= (uint32_t)UINT8_MAX << place % 3 * BYTE_BITS;
    }
    cache->seen = (Nine){rows[0] | (uint64_t)rows[2] << 32, rows[1]};
    for (unsigned bits = 0; bits <= UINT8_MAX; bits++) {
        uint8_t bytes[BYTE_BITS];
        for (unsigned i = 0; i < BYTE_BITS; i++)
            bytes[i] = (bits >> i) & 1;
        memcpy(&cache->spread[bits], bytes, sizeof bytes);
    }
}

static ALWAYS_INLINE Cache *cache_in(const Program *program, uint64_t *workspace) {
    Cache *const cache = (Cache *)(workspace + slot_offset(program->slots));
    if (cache->seen.level == 0)
        prepare(cache, program->law);
    return cache;
}

static State ask(const Law *law, Nine nine) {
    const uint64_t outer = nine.outer;
    const uint32_t level = nine.level;
    return law_next(law, (Neighbourhood){(State)(level >> 8),
                                         {(State)outer, (State)(outer >> 8), (State)(outer >> 16),
                                          (State)level, (State)(level >> 16), (State)(outer >> 32),
                                          (State)(outer >> 40), (State)(outer >> 48)}});
}

// Returns the next state of the middle square, given three rows with their squares in the low
// bytes.
static ALWAYS_INLINE State next_state(Cache *cache, const Law *law, uint32_t above, uint32_t level,
                                      uint32_t below) {
    const Nine nine = {(above | (uint64_t)below << 32) & cache->seen.outer,
                       level & cache->seen.level};
    const uint64_t hash = nine.outer * GOLDEN_RATIO + nine.level * UINT64_C(0xbf58476d1ce4e5b9);
    Answer *const answer = &cache->answers[hash >> (WORD_BITS - ANSWER_BITS)];
    if (answer->outer != nine.outer || answer->level != (nine.level | KNOWN))
        *answer = (Answer){nine.outer, nine.level | KNOWN, ask(law, nine)};
    return answer->next;
}

// ---- Stepping a tile

TileMemo *lookup_memo(const Program *program, uint64_t *workspace, const Strip *strip) {
    const size_t words = memo_words(program->bit_planes);
    const size_t number = bits_mix((uintptr_t)strip->centre) >> (WORD_BITS - MEMO_BITS);
    TileMemo *const memo =
        (TileMemo *)(workspace + slot_offset(program->slots) + ANSWER_WORDS + number * words);
    assert(sizeof *memo + program->bit_planes * sizeof *memo->bit_planes ==
           words * sizeof(uint64_t));
    if (memo->home != strip->centre || memo->rows != strip->rows ||
        memo->last_column != strip->last_bit) {
        memset(memo, 0, words * sizeof(uint64_t));
        memo->home = strip->centre;
        memo->rows = strip->rows;
        memo->last_column = strip->last_bit;
    }
    return memo;
}

// Some columns of a memo's rows, with a byte for each square. A row's first is at FIRST_BYTE, and
// the squares beside the row lie just before it and just after its last.
enum { FIRST_BYTE = BYTE_BITS, ROW_BYTES = WORD_BITS + 2 * BYTE_BITS };

typedef struct {
    const Law *law;
    Cache *cache;
    TileMemo *memo;
    unsigned bit_planes;
    unsigned first; // the columns, which go by eights
    unsigned end;
    State (*rows)[ROW_BYTES];
} Layout;

static ALWAYS_INLINE void lay_out(Layout layout, size_t row) {
    State *const squares = layout.rows[row] + FIRST_BYTE;
    for (unsigned column = layout.first; column < layout.end; column += BYTE_BITS) {
        uint64_t eight = 0;
        UNROLLED
        for (unsigned bit_plane = 0; bit_plane < layout.bit_planes; bit_plane++) {
            const uint64_t bits = layout.memo->bit_planes[bit_plane].squares[row] >> column;
            eight |= layout.cache->spread[bits & UINT8_MAX] << bit_plane;
        }
        memcpy(squares + column, &eight, sizeof eight);
    }
    squares[-1] = (State)layout.memo->beside[row];
    squares[layout.memo->last_column + 1] = (State)(layout.memo->beside[row] >> BYTE_BITS);
}

// Returns four bytes as a number, the first lowest. Compilers make one load of it.
static ALWAYS_INLINE uint32_t four_at(const State *squares) {
    return squares[0] | (uint32_t)squares[1] << 8 | (uint32_t)squares[2] << 16 |
           (uint32_t)squares[3] << 24;
}

// Packs the lowest bits of eight bytes. The product puts each in its own place of the top byte.
static ALWAYS_INLINE uint64_t lowest_bits(uint64_t bytes) {
    return (bytes & UINT64_C(0x0101010101010101)) * UINT64_C(0x0102040810204080) >> 56;
}

static ALWAYS_INLINE void step_row(Layout layout, size_t row, uint64_t due) {
    State flipped[WORD_BITS] = {0};
    for (uint64_t rest = due; rest; rest &= rest - 1) {
        const size_t column = bits_lowest(rest);
        const size_t west = FIRST_BYTE + column - 1;
        const uint32_t level = four_at(layout.rows[row] + west);
        flipped[column] = (State)(level >> BYTE_BITS) ^
                          next_state(layout.cache, layout.law, four_at(layout.rows[row - 1] + west),
                                     level, four_at(layout.rows[row + 1] + west));
    }
    UNROLLED
    for (unsigned bit_plane = 0; bit_plane < layout.bit_planes; bit_plane++) {
        uint64_t flips = layout.memo->bit_planes[bit_plane].flips[row] & ~due;
        for (unsigned column = layout.first; column < layout.end; column += BYTE_BITS) {
            const uint64_t eight =
                four_at(flipped + column) | (uint64_t)four_at(flipped + column + 4) << 32;
            flips |= lowest_bits(eight >> bit_plane) << column;
        }
        layout.memo->bit_planes[bit_plane].flips[row] = flips;
    }
}

// All the rows are laid out before any is stepped: bytes that were just written are slow to read
// across the bounds of their stores.
void lookup_step(const Program *program, uint64_t *workspace, TileMemo *memo, const Due *due) {
    State rows[TILE_ROWS + 2][ROW_BYTES];
    const Layout layout = {program->law,
                           cache_in(program, workspace),
                           memo,
                           program->bit_planes,
                           bits_lowest(due->columns | due->columns >> 1) / BYTE_BITS * BYTE_BITS,
                           bits_highest(due->columns | due->columns << 1) + 1,
                           rows};
    size_t next = 0;
    for (uint64_t rest = due->rows; rest; rest &= rest - 1)
        for (next = MAX(next, bits_lowest(rest)); next < bits_lowest(rest) + 3; next++)
            lay_out(layout, next);
    for (uint64_t rest = due->rows; rest; rest &= rest - 1)
        step_row(layout, bits_lowest(rest) + 1, due->squares[bits_lowest(rest)]);
}

// ---- Stepping four tetrads

Node lookup_tetrad(const Program *program, uint64_t *workspace, const Node tetrads[QUARTERS]) {
    Cache *const cache = cache_in(program, workspace);
    uint32_t rows[4];
    FULLY_UNROLLED
    for (size_t row = 0; row < COUNT_OF(rows); row++) {
        const Node *const pair = tetrads + row / 2 * 2;
        const unsigned west = row % 2 * 2;
        rows[row] = four_at((State[]){tetrad_get(pair[0], west), tetrad_get(pair[0], west + 1),
                                      tetrad_get(pair[1], west), tetrad_get(pair[1], west + 1)});
    }
    State next[QUARTERS];
    FULLY_UNROLLED
    for (unsigned i = 0; i < QUARTERS; i++) {
        const uint32_t *const three = rows + i / 2;
        const unsigned shift = i % 2 * BYTE_BITS;
        next[i] = next_state(cache, program->law, three[0] >> shift, three[1] >> shift,
                             three[2] >> shift);
    }
    return tetrad_of(next[0], next[1], next[2], next[3]);
}
