// The kernel for the soup grid. kernel_body.h includes this after kernel_plane.h.
//
// Only a few bands of a few stripes are awake. They are copied end to end into one strip, each job
// with a margin of its neighbours' squares all round, so that hardly a lane is idle. The strip is
// stepped four times. With each generation one more ring of a margin goes wrong, so it does not
// matter what is shifted in at the sides, nor that the next job lies below. Stepping leaves each
// band one word further on in its sets.

_Static_assert(SOUP_BAND == SOUP_MARGIN, "the margin lasts as long on all sides");

// The same bits in both rows of a word.
#define IN_EACH_ROW(bits) ((uint64_t)(bits)*UINT64_C(0x100000001))

PIECE Vector load_rows(const uint32_t *rows) {
    Vector vector;
    memcpy(&vector, rows, sizeof vector);
    return vector;
}

PIECE void store_rows(uint32_t *rows, Vector vector) {
    memcpy(rows, &vector, sizeof vector);
}

// Returns a bit for each row of the vector that has any of the squares. The highest may not be one.
PIECE uint64_t rows_with(Vector vector, uint32_t squares) {
#ifdef ROWS_WITH
    return (uint32_t)ROWS_WITH(vector, spread(IN_EACH_ROW(squares)));
#else
    uint32_t rows[ROWS_A_VECTOR];
    uint32_t bits = 0;
    store_rows(rows, vector);
    for (unsigned i = 0; i < ROWS_A_VECTOR; i++)
        bits |= (uint32_t)((rows[i] & squares) != 0) << i;
    return bits;
#endif
}

// ---- Into the strip

#define OR_WITHIN(bits, more, mask) ((bits) | ((more) & (mask)))

// Copies the words of a job, and fills their margins from the stripes on either side.
PIECE void gather_job(const uint32_t *words, uint32_t *strip) {
    const Vector left = spread(IN_EACH_ROW(0x0000000f));
    const Vector right = spread(IN_EACH_ROW(0xf0000000));
    FULLY_UNROLLED
    for (size_t i = 0; i < (size_t)SOUP_BAND * JOB_WORDS; i += ROWS_A_VECTOR) {
        const uint32_t *const own = words + i / JOB_WORDS * SET_WORDS + i % JOB_WORDS;
        const Vector west = load_rows(own - STRIPE_WORDS) >> SOUP_STRIPE;
        const Vector east = load_rows(own + STRIPE_WORDS) << SOUP_STRIPE;
        store_rows(strip + i / JOB_WORDS * STRIP_WORDS + i % JOB_WORDS,
                   LOGIC(OR_WITHIN, LOGIC(OR_WITHIN, load_rows(own), west, left), east, right));
    }
}

// Makes jobs of all that is awake, and returns the words that they take in a set of the strip. A
// job includes sleeping bands between others, since those cost less than another job. One loop
// serves all the tiles of a row, because the end of each loop is likely to be mispredicted.
PIECE size_t gather_jobs(SoupTiles *tiles) {
    SoupJob *job = tiles->jobs;
    size_t length = 0;
    for (uint64_t rows = tiles->rows; rows; rows &= rows - 1) {
        const size_t row = bits_lowest(rows);
        for (uint64_t stripes = tiles->awake.stripes[row]; stripes; job++) {
            const size_t stripe = bits_lowest(stripes);
            const uint64_t awake = tiles->awake.bands[row][stripe];
            const size_t first = bits_lowest(awake);
            const uint64_t taken = awake >> first & bits_below(JOB_BANDS);
            tiles->awake.bands[row][stripe] = awake ^ taken << first;
            stripes &= stripes - (awake == taken << first);
            const size_t count = bits_highest(taken) + 1;
            *job = (SoupJob){row, stripe, first, .count = count};
            gather_job(soup_tile_words(tiles, row, stripe) + first - 1, tiles->strip + length);
            length += count + 2;
        }
        tiles->filled.stripes[row] |= tiles->awake.stripes[row];
        tiles->awake.stripes[row] = 0;
    }
    tiles->job_count = (size_t)(job - tiles->jobs);
    return length;
}

// ---- Stepping the strip

// Adds up the counts of half bytes by bytes, and leaves out the margins.
PIECE Vector add_own_halves(Vector halves) {
    return (halves & IN_EACH_ROW(0x0f0f0f00)) + (halves >> 4 & IN_EACH_ROW(0x000f0f0f));
}

// Stores some bands in the strip, with their populations.
PIECE void store_bands(uint32_t *strip, const Vector rows[SOUP_BAND]) {
    const Sum three = sum_of(rows[0], rows[1], rows[2]);
    const Vector twos = add_own_halves(count_halves(three.twos));
    Vector bytes = add_own_halves(count_halves(three.ones) + count_halves(rows[3])) + twos + twos;
    bytes += bytes >> 16;
    bytes += bytes >> 8;
    store_rows(strip + (size_t)POPULATION_SET * STRIP_WORDS, bytes & IN_EACH_ROW(UINT8_MAX));
    UNROLLED
    for (size_t set = 0; set < SOUP_BAND; set++)
        store_rows(strip + set * STRIP_WORDS, rows[set]);
}

// What the next bands need of these: the sums of their last two rows, and their last row.
typedef struct {
    Sum sums[2];
    Vector last;
} Carried;

// Steps some bands, and moves them down a row. So they need only rows that come before them.
PIECE void step_bands(Method method, const Terms *terms, Vector rows[SOUP_BAND], Carried *carried) {
    Sum sums[2 + SOUP_BAND];
    UNROLLED
    for (size_t i = 0; i < SOUP_BAND; i++)
        sums[2 + i] = sum_of(rows[i] + rows[i], rows[i], rows[i] >> 1);
    sums[0] = sum_above(carried->sums[0], sums[4]);
    sums[1] = sum_above(carried->sums[1], sums[5]);
    const Vector moved[] = {(Vector)ROWS_FROM(carried->last, rows[3], ROWS_A_VECTOR - 1), rows[0],
                            rows[1], rows[2]};
    *carried = (Carried){{sums[4], sums[5]}, rows[3]};
    UNROLLED
    for (size_t i = 0; i < SOUP_BAND; i++)
        rows[i] = by_sums(method, terms, sums[i], sums[i + 1], sums[i + 2], moved[i]);
}

PIECE void load_bands(const uint32_t *strip, Vector rows[SOUP_BAND]) {
    UNROLLED
    for (size_t set = 0; set < SOUP_BAND; set++)
        rows[set] = load_rows(strip + set * STRIP_WORDS);
}

// Takes all four generations of a law that counts in one pass.
PIECE void step_counting_strip(Method method, const Terms *terms, uint32_t *strip, size_t length) {
    const Sum none = {spread(0), spread(0)};
    Carried carried[SOUP_MARGIN];
    UNROLLED
    for (size_t i = 0; i < SOUP_MARGIN; i++)
        carried[i] = (Carried){{none, none}, spread(0)};
    for (size_t at = 0; at < length; at += ROWS_A_VECTOR) {
        Vector rows[SOUP_BAND];
        load_bands(strip + at, rows);
        UNROLLED
        for (size_t i = 0; i < SOUP_MARGIN; i++)
            step_bands(method, terms, rows, &carried[i]);
        store_bands(strip + at, rows);
    }
}

// Steps two stretches of the strip side by side, in the words of a circuit. Each has so many bands,
// of which the first and the last are only a margin. They may overlap.
PIECE void step_circuit_bands(const Program *program, uint32_t *const halves[2], size_t bands,
                              uint64_t *workspace) {
    uint64_t words[TILE_ROWS] = {0};
    const uint64_t *now = words;
    for (size_t row = 0; row < bands * SOUP_BAND; row++) {
        const size_t at = row % SOUP_BAND * STRIP_WORDS + row / SOUP_BAND;
        words[row] = halves[0][at] | (uint64_t)halves[1][at] << 32;
    }
    for (unsigned generation = 0; generation < SOUP_MARGIN; generation++) {
        give_input(now, bands * SOUP_BAND, 0, workspace);
        run_code(program, workspace, bands * SOUP_BAND);
        now = workspace + program->results[0];
    }
    for (size_t row = SOUP_BAND; row < (bands - 1) * SOUP_BAND; row++) {
        const size_t at = row % SOUP_BAND * STRIP_WORDS + row / SOUP_BAND + 1;
        halves[0][at] = (uint32_t)now[row];
        halves[1][at] = (uint32_t)(now[row] >> 32);
    }
}

// Steps the strip by a circuit, in pieces that share their margins. It starts at the end, since
// each piece writes over the margin of the one after it.
PIECE void step_circuit_strip(const Program *program, uint32_t *strip, size_t length,
                              uint64_t *workspace) {
    for (size_t left = length; left > 2;) {
        const size_t bands = MIN((left + 3) / 2, TILE_ROWS / SOUP_BAND);
        const size_t second = left - bands;
        const size_t first = second - MIN(second, bands - 2);
        step_circuit_bands(program, (uint32_t *[]){strip + first, strip + second}, bands,
                           workspace);
        left = first + 2;
    }
    for (size_t at = 0; at < length; at += ROWS_A_VECTOR) {
        Vector rows[SOUP_BAND];
        load_bands(strip + at, rows);
        store_bands(strip + at, rows);
    }
}

// ---- Back into the grid

#define CHANGED_WITHIN(before, after, mask) (((before) ^ (after)) & (mask))

// Writes a job's bands, and takes note of what that changes.
PIECE void write_job(SoupTiles *tiles, SoupJob *job, const uint32_t *strip) {
    static const uint32_t ONES_THEN_ZEROS[2 * JOB_WORDS] = {~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U,
                                                            ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U};
    static const uint32_t SIDES_OF_STRIPE[] = {0x000000f0, 0x0ffffff0, 0x0f000000};
    const SoupJob done = *job;
    uint32_t *const words = soup_tile_words(tiles, done.row, done.stripe) + done.first;
    SoupChange change = {{0}};
    uint64_t refilled = 0;
    Vector populations = spread(0); // before in the high half of each row, and after in the low
    UNROLLED
    for (size_t i = 0; i < JOB_WORDS; i += ROWS_A_VECTOR) {
        const Vector own = load_rows(ONES_THEN_ZEROS + JOB_WORDS - done.count + i);
        Vector changed = spread(0);
        UNROLLED
        for (size_t set = 0; set < SOUP_BAND; set++) {
            const Vector before = load_rows(words + set * SET_WORDS + i);
            const Vector flips =
                LOGIC(CHANGED_WITHIN, before, load_rows(strip + set * STRIP_WORDS + i),
                      own & IN_EACH_ROW(SIDES_OF_STRIPE[1]));
            store_rows(words + set * SET_WORDS + i, before ^ flips);
            changed |= flips;
        }
        UNROLLED
        for (size_t side = 0; side < 3; side++)
            change.bands[side] |= rows_with(changed, SIDES_OF_STRIPE[side]) << i << done.first;

        const size_t set = POPULATION_SET;
        const Vector before = load_rows(words + set * SET_WORDS + i);
        const Vector after =
            before ^ LOGIC(CHANGED_WITHIN, before, load_rows(strip + set * STRIP_WORDS + i), own);
        store_rows(words + set * SET_WORDS + i, after);
        refilled |= (rows_with(before, UINT8_MAX) ^ rows_with(after, UINT8_MAX)) << i;
        populations += before << 16 | after;
    }
    uint64_t sums = sum_of_lanes(populations);
    sums += sums >> 32;
    job->gain = (uint32_t)(uint16_t)sums - (uint16_t)(sums >> 16);
    job->changed = change.bands[1];
    tiles->population += job->gain;
    tiles->filled.bands[done.row][done.stripe] ^= refilled << done.first;
    soup_tiles_wake(tiles, done.row, done.stripe, change);
}

// Steps all the jobs, and only then writes them back, since each is read by its neighbours.
TARGET static void step_soup(const Program *program, SoupTiles *tiles) {
    const size_t length = gather_jobs(tiles);
    if (program->method == METHOD_LIFE) {
        step_counting_strip(METHOD_LIFE, NULL, tiles->strip, length);
    } else if (program->method == METHOD_COUNTS) {
        const Terms terms = terms_of(program);
        step_counting_strip(METHOD_COUNTS, &terms, tiles->strip, length);
    } else {
        step_circuit_strip(program, tiles->strip, length, tiles->workspace);
    }
    const uint32_t *strip = tiles->strip + 2;
    for (SoupJob *job = tiles->jobs, *end = job + tiles->job_count; job < end; job++) {
        write_job(tiles, job, strip);
        strip += job->count + 2;
    }
}
