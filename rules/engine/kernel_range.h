// The kernel for Larger than Life, which counts by running sums. kernel_body.h includes this.
//
// First each row is summed from the left, so that the counters of any stretch of it are one sum
// less another. Then it goes down each stripe with a count for each column. A square's count is
// that of the square above, plus the stretches that its neighbourhood has gained, less those that
// it has lost (RangeCode in compile.h). For Moore's square those are two, whatever the range.
//
// A lane has 16 bits. The sums may overflow, since only their differences matter. Counts that may
// not fit get a second lane for the carries.

#if LANES > 1
typedef uint16_t Halves __attribute__((vector_size(sizeof(Vector))));
#define ALL_IF(test) ((Halves)(test))
#else
typedef uint16_t Halves;
#define ALL_IF(test) ((Halves) - (test))
#endif

// NOLINTNEXTLINE(bugprone-sizeof-expression): with one lane the two are the same type
enum { HALVES = sizeof(Halves) / sizeof(uint16_t), STRIPE_VECTORS = WORD_BITS / HALVES };

PIECE Halves load_halves(const uint16_t *halves) {
    Halves vector;
    memcpy(&vector, halves, sizeof vector);
    return vector;
}

PIECE Halves spread_half(uint32_t half) {
    return (Halves)((Halves){0} + (uint16_t)half);
}

// Returns a bit for each lane, which must be all ones or zeros. A product adds four at a time.
PIECE uint64_t bits_of_lanes(Halves lanes) {
#ifdef BITS_OF_HALVES
    return (uint32_t)BITS_OF_HALVES(lanes);
#else
    static const uint16_t WEIGHTS[] = {1, 2, 4, 8};
    uint64_t weights;
    uint64_t words[LANES] = {0};
    uint64_t bits = 0;
    memcpy(&weights, WEIGHTS, sizeof weights);
    memcpy(words, &lanes, sizeof lanes);
    if (HALVES == 1)
        return *words != 0;
    for (unsigned i = 0; i < LANES; i++)
        bits |= ((words[i] & weights) * UINT64_C(0x0001000100010001)) >> 48 << 4 * i;
    return bits;
#endif
}

// ---- Along the rows

// Sums the low `bytes` of a word, and carries the total on.
PIECE void sum_bytes(const RangeCode *code, uint64_t word, size_t bytes,
                     uint16_t total[restrict BYTE_BITS], uint16_t *restrict sums) {
    FULLY_UNROLLED
    for (size_t byte = 0; byte < bytes; byte++, word >>= BYTE_BITS, sums += BYTE_BITS) {
        const ByteSums *own = &code->byte_sums[word & UINT8_MAX];
        for (unsigned i = 0; i < BYTE_BITS; i++)
            sums[i] = (uint16_t)(total[i] + own->below[i]);
        for (unsigned i = 0; i < BYTE_BITS; i++)
            total[i] = (uint16_t)(total[i] + own->all[i]);
    }
}

// Returns the 64 squares that start so many columns into a word.
PIECE uint64_t word_from(const uint64_t *word, size_t stripe_words, unsigned shift) {
    return word[0] >> shift | word[stripe_words] << 1 << (WORD_BITS - 1 - shift);
}

// Sums a row for as far as it is within range of the area's squares. The sums are numbered from
// `range` columns left of its first stripe. What they start from does not matter.
PIECE void sum_row(const RangeCode *code, const Area *area, ptrdiff_t row, uint16_t *sums) {
    const int64_t range = code->rule.range;
    const int64_t start = area->squares.first.column / BYTE_BITS * BYTE_BITS;
    const unsigned shift = (uint64_t)(start - range) % WORD_BITS;
    const size_t stride = area->now.stripe_words;
    const uint64_t *word = words_at(area->now, 0, stripe_of(start - range)) + row;
    uint16_t total[BYTE_BITS] = {0};
    size_t bytes = (size_t)(area->squares.last.column + 2 * range + 1 - start) / BYTE_BITS + 1;
    for (sums += start; bytes > sizeof *word;
         bytes -= sizeof *word, word += stride, sums += WORD_BITS)
        sum_bytes(code, word_from(word, stride, shift), sizeof *word, total, sums);
    sum_bytes(code, word_from(word, stride, shift), bytes, total, sums);
}

// ---- Down the stripes

// The counts of one row of a stripe.
typedef struct {
    Halves low[STRIPE_VECTORS];
    Halves high[STRIPE_VECTORS];
} Tally;

// The sums of the rows from the first that has counters. They lie in a ring, where the latest take
// the place of those that are out of range.
typedef struct {
    const uint16_t *sums;
    size_t pitch;
    size_t mask;
    int64_t first;
    size_t count;
} SummedRows;

// Moves the counts down to a row.
PIECE void move_tally(const RangeCode *code, SummedRows rows, int64_t row, bool carries,
                      Tally *tally) {
    Halves gain[STRIPE_VECTORS] = {0};
    for (const Stretch *at = code->items; at < code->items + code->count; at++) {
        const size_t summed = (size_t)(row + at->down - rows.first);
        if (summed >= rows.count)
            continue;
        const uint16_t *const plus = rows.sums + (summed & rows.mask) * rows.pitch + at->plus;
        const uint16_t *const minus = rows.sums + (summed & rows.mask) * rows.pitch + at->minus;
        FULLY_UNROLLED
        for (size_t i = 0; i < STRIPE_VECTORS; i++)
            gain[i] = (Halves)(gain[i] + load_halves(plus + i * HALVES) -
                               load_halves(minus + i * HALVES));
    }
    FULLY_UNROLLED
    for (size_t i = 0; i < STRIPE_VECTORS; i++) {
        tally->low[i] = (Halves)(tally->low[i] + gain[i]);
        if (carries)
            tally->high[i] =
                (Halves)(tally->high[i] - (gain[i] >> 15) - ALL_IF(tally->low[i] < gain[i]));
    }
}

PIECE Halves at_least(Halves high, Halves low, uint32_t bound) {
    return ALL_IF((Halves)(high - ALL_IF(low >= spread_half(bound))) > spread_half(bound >> 16));
}

// Returns the squares whose counts are in a set.
PIECE uint64_t counts_in(const CountSet *set, const Tally *tally, bool carries) {
    uint64_t squares = 0;
    for (const Interval *at = set->items; at < set->items + set->count; at++) {
        FULLY_UNROLLED
        for (size_t i = 0; i < STRIPE_VECTORS; i++) {
            const Halves high = tally->high[i];
            const Halves low = tally->low[i];
            const Halves within =
                carries ? at_least(high, low, at->least) ^ at_least(high, low, at->most + 1)
                        : ALL_IF((Halves)(low - spread_half(at->least)) <=
                                 spread_half(at->most - at->least));
            squares |= bits_of_lanes(within) << i * HALVES;
        }
    }
    return squares;
}

// Moves a stripe's counts down some rows, and steps those that are the area's. `tallies` are of
// the last row and the one before.
PIECE void step_stripe(const RangeCode *code, const Area *area, SummedRows rows, Lines band,
                       int64_t stripe, Tally tallies[2], bool carries, bool alternates) {
    const uint64_t *const now = words_at(area->now, 0, stripe);
    uint64_t *const next = words_at(area->next, 0, stripe);
    const uint64_t columns = stripe_within(stripe, area->squares);
    const int64_t first = area->squares.first.row;
    Tally tally = tallies[0];
    rows.sums += stripe * WORD_BITS;
    for (int64_t row = band.first; row < band.first + band.count; row++) {
        if (alternates) {
            const Tally last = tally;
            tally = tallies[1];
            tallies[1] = last;
        }
        move_tally(code, rows, row, carries, &tally);
        if (row >= first)
            next[row] = columns & ((counts_in(&code->rule.birth, &tally, carries) & ~now[row]) |
                                   (counts_in(&code->rule.survival, &tally, carries) & now[row]));
    }
    tallies[0] = tally;
}

// Goes down a band of rows at a time, so that their sums stay in the cache for all the stripes. The
// counts start from nothing, above all the counters.
TARGET static void step_range(const RangeCode *code, const Area *area, Lines filled,
                              uint16_t *sums) {
    const int range = code->rule.range;
    const Range squares = area->squares;
    const int64_t first = stripe_of(squares.first.column);
    const int64_t last = stripe_of(squares.last.column);
    SummedRows rows = {sums, sums_pitch(range, (size_t)last + 1), sums_ring(range) - 1,
                       filled.first, 0};
    Tally tallies[BLOCK_SIDE_LIMIT / WORD_BITS][2];
    memset(tallies + first, 0, (size_t)(last - first + 1) * sizeof *tallies);
    for (int64_t row = MIN(filled.first - range, squares.first.row); row <= squares.last.row;
         row += BAND_ROWS) {
        const Lines band = {row, MIN(BAND_ROWS, squares.last.row - row + 1)};
        for (; (int64_t)rows.count < MIN(filled.count, row + BAND_ROWS + range - filled.first);
             rows.count++)
            sum_row(code, area, rows.first + (int64_t)rows.count,
                    sums + (rows.count & rows.mask) * rows.pitch);
        for (int64_t stripe = first; stripe <= last; stripe++) {
            if (code->alternates)
                step_stripe(code, area, rows, band, stripe, tallies[stripe], true, true);
            else if (code->carries)
                step_stripe(code, area, rows, band, stripe, tallies[stripe], true, false);
            else
                step_stripe(code, area, rows, band, stripe, tallies[stripe], false, false);
        }
    }
}
