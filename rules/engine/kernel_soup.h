// The kernel for the soup grid. kernel_body.h includes this after kernel_plane.h.
//
// A tile is stepped four times with a margin of its neighbours' squares. With each generation one
// more ring of that goes wrong, so it does not matter what is shifted in at the sides, nor if it
// comes from another tile that shares the vector.

enum {
    TILES_A_VECTOR = (ROWS_A_VECTOR + SOUP_TILE_LANES - 1) / SOUP_TILE_LANES,
    SET_WORDS = TILES_A_VECTOR * SOUP_TILE_LANES,
    SET_VECTORS = SET_WORDS / ROWS_A_VECTOR,
    SOUP_TILE_VECTORS = SOUP_TILE_MARGIN * SET_VECTORS,
};

#ifndef OWN_SOUP_PIECES
PIECE uint32_t with_sides(const uint32_t *word) {
    return word[-SOUP_TILE_WORDS] >> SOUP_TILE_SIDE | word[0] |
           word[SOUP_TILE_WORDS] << SOUP_TILE_SIDE;
}

// Copies a set of rows, with the margin filled from the tiles around.
PIECE void gather_set(const uint32_t *restrict set, uint32_t *restrict out) {
    for (size_t lane = 0; lane < SOUP_TILE_LANES; lane++)
        out[lane] = with_sides(set + lane);
    out[0] = with_sides(set - SOUP_TILE_END_WORDS);
    out[SOUP_TILE_LANES - 1] = with_sides(set + SOUP_TILE_LANES - 1 + SOUP_TILE_END_WORDS);
}

// A bit for each byte that is not 0.
PIECE uint32_t filled_bytes(const uint32_t *set) {
    uint32_t bytes = 0;
    for (unsigned i = 0; i < SOUP_TILE_LANES * 4; i++)
        bytes |= (uint32_t)((set[i / 4] >> (i % 4 * 8) & UINT8_MAX) != 0) << i;
    return bytes;
}
#endif

// Moves the squares on by as many generations as the margin is wide. The rows above one set are the
// set before, so only the first and the last need shifting.
PIECE void step_margin(Method method, const Terms *terms, Vector squares[SOUP_TILE_VECTORS]) {
    enum { LAST_SET = SOUP_TILE_VECTORS - SET_VECTORS };
    UNROLLED
    for (unsigned generation = 0; generation < SOUP_TILE_MARGIN; generation++) {
        Sum sums[SOUP_TILE_VECTORS];
        FULLY_UNROLLED
        for (size_t i = 0; i < SOUP_TILE_VECTORS; i++)
            sums[i] = sum_of(squares[i] + squares[i], squares[i], squares[i] >> 1);
        FULLY_UNROLLED
        for (size_t i = 0; i < SOUP_TILE_VECTORS; i++) {
            const size_t before = (i + LAST_SET) % SOUP_TILE_VECTORS;
            const size_t after = (i + SET_VECTORS) % SOUP_TILE_VECTORS;
            const Sum above =
                i >= SET_VECTORS ? sums[before] : sum_above(sums[before - (i > 0)], sums[before]);
            const Sum below =
                i < LAST_SET ? sums[after]
                             : sum_below(sums[after], sums[after + (i + 1 < SOUP_TILE_VECTORS)]);
            squares[i] = by_sums(method, terms, above, sums[i], below, squares[i]);
        }
    }
}

// Cuts the margin off a stepped tile, and tells which of its bytes have changed.
PIECE uint32_t trim_tile(const uint32_t *restrict stepped, const uint32_t *restrict old,
                         uint32_t *restrict result) {
    static const uint32_t OWN[SOUP_TILE_LANES] = {0,
                                                  SOUP_TILE_BITS,
                                                  SOUP_TILE_BITS,
                                                  SOUP_TILE_BITS,
                                                  SOUP_TILE_BITS,
                                                  SOUP_TILE_BITS,
                                                  SOUP_TILE_BITS,
                                                  0};
    uint32_t changed[SOUP_TILE_LANES];
    for (size_t lane = 0; lane < SOUP_TILE_LANES; lane++) {
        changed[lane] = 0;
        UNROLLED
        for (size_t set = 0; set < SOUP_TILE_MARGIN; set++) {
            const uint32_t word = stepped[set * SET_WORDS + lane] & OWN[lane];
            changed[lane] |= word ^ old[set * SOUP_TILE_LANES + lane];
            result[set * SOUP_TILE_LANES + lane] = word;
        }
    }
    return filled_bytes(changed);
}

PIECE uint32_t soup_tile_population(const uint32_t *words) {
    uint32_t population = 0;
    FULLY_UNROLLED
    for (size_t i = 0; i < SOUP_TILE_SIDE / 2; i++) {
        uint64_t pair;
        memcpy(&pair, words + i / 3 * SOUP_TILE_LANES + 1 + i % 3 * 2, sizeof pair);
        population += bits_count(pair);
    }
    return population;
}

PIECE uint32_t *job_words(const SoupTiles *tiles, const SoupJob *job) {
    return soup_tile_words(tiles, job->row, job->column);
}

// Steps the jobs into `results`. It keeps only those that change something, and counts them.
PIECE size_t step_into(Method method, const Terms *terms, const SoupTiles *tiles, SoupJob *jobs,
                       size_t count, uint32_t *results) {

    size_t kept = 0;
    for (size_t first = 0; first < count; first += TILES_A_VECTOR) {
        uint32_t sets[SOUP_TILE_MARGIN * SET_WORDS];
        for (size_t i = 0; i < TILES_A_VECTOR; i++) {
            UNROLLED
            for (size_t set = 0; set < SOUP_TILE_MARGIN; set++)
                gather_set(job_words(tiles, &jobs[MIN(first + i, count - 1)]) +
                               set * SOUP_TILE_LANES,
                           sets + set * SET_WORDS + i * SOUP_TILE_LANES);
        }
        Vector squares[SOUP_TILE_VECTORS];
        FULLY_UNROLLED
        for (size_t i = 0; i < SOUP_TILE_VECTORS; i++)
            memcpy(&squares[i], sets + i * ROWS_A_VECTOR, sizeof(Vector));

        step_margin(method, terms, squares);
        FULLY_UNROLLED
        for (size_t i = 0; i < SOUP_TILE_VECTORS; i++)
            memcpy(sets + i * ROWS_A_VECTOR, &squares[i], sizeof(Vector));
        for (size_t i = first; i < first + TILES_A_VECTOR && i < count; i++) {
            const uint32_t changed =
                trim_tile(sets + (i - first) * SOUP_TILE_LANES, job_words(tiles, &jobs[i]),
                          results + kept * SOUP_TILE_WORDS);
            jobs[kept] = jobs[i];
            jobs[kept].changed = changed;
            kept += changed != 0;
        }
    }
    return kept;
}

// Steps all the jobs, and only then writes their results back, since each is read by its
// neighbours.
TARGET static size_t step_soup(const Program *program, SoupTiles *tiles, SoupJob *jobs,
                               size_t count, uint32_t *results) {
    if (program->method == METHOD_LIFE) {
        count = step_into(METHOD_LIFE, NULL, tiles, jobs, count, results);
    } else {
        const Terms terms = terms_of(program);
        count = step_into(METHOD_COUNTS, &terms, tiles, jobs, count, results);
    }
    for (SoupJob *job = jobs; job < jobs + count; job++, results += SOUP_TILE_WORDS) {
        uint32_t *const words = job_words(tiles, job);
        FULLY_UNROLLED
        for (size_t i = 0; i < SOUP_TILE_WORDS; i += ROWS_A_VECTOR)
            store((uint64_t *)(words + i), load((const uint64_t *)(results + i)));
        soup_tiles_note(tiles, job, soup_tile_population(results));
    }
    return count;
}
