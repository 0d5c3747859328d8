#include "rules/engine/signature.h"

// ---- Arithmetic modulo a prime, in Montgomery's form: a number is kept multiplied by 2^64.

// Half of one less than it is prime too, so no power of 2 repeats within 2^56. With 58 bits, a
// tile's products add up within 128.
#define PRIME UINT64_C(0x2d413cccfe77c8f)
#define MINUS_ITS_INVERSE UINT64_C(0xc3f3dc1e675dd91) // modulo 2^64
#define ONE UINT64_C(0x17109fee89e35ba)

// A number and its inverse.
typedef struct {
    uint64_t forward;
    uint64_t back;
} Base;

static const Base ACROSS = {UINT64_C(0xe00310154eee5), UINT64_C(0xb884ff744f1add)}; // 2

// B is such that a step of eight words down a tile multiplies by FOLD_FACTOR. Where the rows are
// interleaved, that is B itself; elsewhere it is B^8.
static const Base DOWN_INTERLEAVED = {UINT64_C(0x20b0c19f7447991), UINT64_C(0x1c8c9b445e1b254)};
static const Base DOWN_IN_ORDER = {UINT64_C(0x15c428e2f35fa77), UINT64_C(0x103917cdfa5f81c)};
_Static_assert(FOLD_FACTOR == 23, "these two are worked out from it");

// Divides by 2^64. The result is less than the high half plus the prime.
static uint64_t reduce(Wide number) {
    return wide_add_product(number, number.low * MINUS_ITS_INVERSE, PRIME).high;
}

// One of the two must be less than the prime, and so is the product.
static uint64_t times(uint64_t a, uint64_t b) {
    const uint64_t product = reduce(wide_add_product((Wide){0}, a, b));
    return product >= PRIME ? product - PRIME : product;
}

static uint64_t plus(uint64_t a, uint64_t b) {
    return a + b >= PRIME ? a + b - PRIME : a + b;
}

// Multiplies by base^(to - from).
static uint64_t times_power(uint64_t number, Base base, int64_t from, int64_t to) {
    uint64_t square = to < from ? base.back : base.forward;
    for (uint64_t rest = (uint64_t)MAX(from, to) - (uint64_t)MIN(from, to); rest; rest >>= 1) {
        number = rest & 1 ? times(number, square) : number;
        square = rest > 1 ? times(square, square) : square;
    }
    return number;
}

// Multiplies by the factor for moving from one square to another.
static uint64_t moved(const Signature *signature, uint64_t number, Point from, Point to) {
    const Base down =
        row_place(signature->field->program, 1) == 1 ? DOWN_IN_ORDER : DOWN_INTERLEAVED;
    return times_power(times_power(number, down, from.row, to.row), ACROSS, from.column, to.column);
}

// ---- The totals

static Point corner_of(const Tile *tile) {
    return (Point){tile->place.row * TILE_ROWS, tile->place.column * WORD_BITS};
}

static void observe(void *context, unsigned worker, Tile *tile, const uint64_t *words) {
    Signature *signature = context;
    Share *share = &signature->shares[worker];
    const Field *field = signature->field;
    const unsigned bit_planes = field->program->bit_planes;
    const size_t now = words != tile->around[SELF];
    if (!tile->weight)
        tile->weight = moved(signature, ONE, (Point){0, 0}, corner_of(tile));
    uint64_t hash = 0;
    for (size_t plane = 0; plane < bit_planes; plane++) {
        uint64_t folded[FOLDED_WORDS];
        field->tuning->kernels->fold(words + plane * TILE_ROWS, folded);
        const Wide sum = wide_dot_product(folded, signature->keys, FOLDED_WORDS);
        const uint64_t earlier =
            plane ? times(hash, MINUS_ITS_INVERSE) : 0; // any other factor would do
        hash = plus(earlier, times(reduce(sum), tile->weight));
    }
    share->hash = plus(plus(share->hash, hash), PRIME - tile->hashes[now]);
    tile->hashes[now] = hash;
    if (signature->counting) {
        const uint16_t population = (uint16_t)words_population(words, bit_planes);
        share->population += (uint64_t)population - tile->populations[now];
        tile->populations[now] = population;
    }
}

void signature_init(Signature *signature, Field *field, bool counting) {
    *signature = (Signature){field, counting, .sweeps_seen = UINT64_MAX, .divisor = ONE};
    for (unsigned i = 0; i < FOLDED_WORDS; i++) {
        const Point first = {row_place(field->program, i % MAX_LANES),
                             i < MAX_LANES ? 0 : WORD_BITS / 2};
        signature->keys[i] = moved(signature, ONE, (Point){0, 0}, first);
    }
    for (size_t i = 0; i < field->count; i++)
        observe(signature, 0, field->tiles[i], field->tiles[i]->around[SELF]);
    signature_update(signature);
    field->observer = observe;
    field->observer_context = signature;
}

void signature_free(Signature *signature) {
    memory_free(signature->leaders);
}

void signature_update(Signature *signature) {
    const Field *field = signature->field;
    const size_t now = field->age % 2;
    for (Share *share = signature->shares; share < signature->shares + field->workers; share++) {
        signature->totals[now] = plus(signature->totals[now], share->hash);
        signature->populations[now] += share->population;
        share->hash = share->population = 0;
    }
}

uint64_t signature_in_place(const Signature *signature) {
    return bits_mix(signature->totals[signature->field->age % 2]);
}

// ---- The first counter

// Makes `first` the tile's first counter, if that comes before it.
static void offer_counter(const Field *field, const Tile *tile, Point *first) {
    const uint64_t *words = field_words(field, tile, false);
    const Point corner = corner_of(tile);
    const int64_t rows =
        first->row - TILE_ROWS >= corner.row ? TILE_ROWS : first->row - corner.row + 1;
    for (unsigned row = 0; row < rows; row++) {
        const uint64_t *word = words + row_place(field->program, row);
        uint64_t filled = *word;
        for (size_t plane = 1; plane < field->program->bit_planes; plane++)
            filled |= word[plane * TILE_ROWS];
        if (filled == 0)
            continue;
        if (corner.row + row < first->row || corner.column < first->column)
            *first = (Point){corner.row + row, corner.column + bits_lowest(filled)};
        return;
    }
}

bool first_counter(const Field *field, Tile *const *tiles, size_t count, Point *first) {
    *first = (Point){INT64_MAX, 0};
    for (size_t i = 0; i < count; i++)
        offer_counter(field, tiles[i], first);
    return first->row != INT64_MAX;
}

// A tile whose hash is 0 is taken for empty. At worst that lets a repeat be noticed late.
static bool first_leading_counter(const Signature *signature, Point *first) {
    *first = (Point){INT64_MAX, 0};
    for (size_t i = 0; i < signature->leader_count; i++)
        if (signature->leaders[i]->hashes[signature->field->age % 2])
            offer_counter(signature->field, signature->leaders[i], first);
    return first->row != INT64_MAX;
}

// Adds those of the field's new tiles that lead.
static bool add_leaders(Signature *signature) {
    const Field *field = signature->field;
    for (; signature->tiles_seen < field->count; signature->tiles_seen++) {
        Tile *const tile = field->tiles[signature->tiles_seen];
        if (tile->place.row > signature->last_leading)
            continue;
        Tile **leaders = array_grow(signature->leaders, &signature->leader_capacity,
                                    signature->leader_count + 1, sizeof(Tile *));
        if (!leaders)
            return false;
        signature->leaders = leaders;
        leaders[signature->leader_count++] = tile;
    }
    return true;
}

static bool choose_leaders(Signature *signature) {
    const Field *field = signature->field;
    signature->last_leading = INT64_MAX;
    for (size_t i = 0; i < field->count; i++)
        if (field->tiles[i]->hashes[field->age % 2])
            signature->last_leading = MIN(signature->last_leading, field->tiles[i]->place.row);
    signature->leader_count = signature->tiles_seen = 0;
    signature->sweeps_seen = field->sweeps;
    return add_leaders(signature);
}

bool signature_of_shape(Signature *signature, uint64_t *hash) {
    const bool swept = signature->sweeps_seen != signature->field->sweeps;
    Point first;
    if (!swept && !add_leaders(signature))
        return false;
    if (swept || !first_leading_counter(signature, &first)) {
        if (!choose_leaders(signature))
            return false;
        if (!first_leading_counter(signature, &first))
            first = signature->anchor;
    }
    signature->divisor = moved(signature, signature->divisor, first, signature->anchor);
    signature->anchor = first;
    *hash = bits_mix(times(signature->totals[signature->field->age % 2], signature->divisor));
    return true;
}
