// The kernel for the dish. kernel_body.h includes this after kernel_plane.h.
//
// A pad is stepped with a margin of its neighbours' squares. With each generation one more ring of
// that goes wrong, so it does not matter what is shifted in at the sides, nor if it comes from
// another pad that shares the vector.

enum {
    PADS_A_VECTOR = (ROWS_A_VECTOR + PAD_LANES - 1) / PAD_LANES,
    SET_WORDS = PADS_A_VECTOR * PAD_LANES,
    SET_VECTORS = SET_WORDS / ROWS_A_VECTOR,
    PAD_VECTORS = PAD_MARGIN * SET_VECTORS,
};

#ifndef OWN_PAD_PIECES
PIECE uint32_t with_sides(const uint32_t *word) {
    return word[-PAD_WORDS] >> PAD_SIDE | word[0] | word[PAD_WORDS] << PAD_SIDE;
}

// Fills the margin.
PIECE void gather_set(const uint32_t *restrict set, uint32_t *restrict out) {
    for (size_t lane = 0; lane < PAD_LANES; lane++)
        out[lane] = with_sides(set + lane);
    out[0] = with_sides(set - PAD_END_WORDS);
    out[PAD_LANES - 1] = with_sides(set + PAD_LANES - 1 + PAD_END_WORDS);
}

// A bit for each byte that is not 0.
PIECE uint32_t filled_bytes(const uint32_t *set) {
    uint32_t bytes = 0;
    for (unsigned i = 0; i < PAD_LANES * 4; i++)
        bytes |= (uint32_t)((set[i / 4] >> (i % 4 * 8) & UINT8_MAX) != 0) << i;
    return bytes;
}
#endif

// The rows above one set are the set before, so only the first and the last need shifting.
PIECE void step_margin(Method method, const Terms *terms, Vector squares[PAD_VECTORS]) {
    enum { LAST_SET = PAD_VECTORS - SET_VECTORS };
    UNROLLED
    for (unsigned generation = 0; generation < PAD_MARGIN; generation++) {
        Sum sums[PAD_VECTORS];
        FULLY_UNROLLED
        for (size_t i = 0; i < PAD_VECTORS; i++)
            sums[i] = sum_of(squares[i] + squares[i], squares[i], squares[i] >> 1);
        FULLY_UNROLLED
        for (size_t i = 0; i < PAD_VECTORS; i++) {
            const size_t before = (i + LAST_SET) % PAD_VECTORS;
            const size_t after = (i + SET_VECTORS) % PAD_VECTORS;
            const Sum above =
                i >= SET_VECTORS ? sums[before] : sum_above(sums[before - (i > 0)], sums[before]);
            const Sum below = i < LAST_SET
                                  ? sums[after]
                                  : sum_below(sums[after], sums[after + (i + 1 < PAD_VECTORS)]);
            squares[i] = by_sums(method, terms, above, sums[i], below, squares[i]);
        }
    }
}

// Cuts the margin off, and compares.
PIECE uint32_t trim_pad(const uint32_t *restrict stepped, const uint32_t *restrict old,
                        uint32_t *restrict result) {
    static const uint32_t OWN[PAD_LANES] = {0,        PAD_BITS, PAD_BITS, PAD_BITS,
                                            PAD_BITS, PAD_BITS, PAD_BITS, 0};
    uint32_t changed[PAD_LANES];
    for (size_t lane = 0; lane < PAD_LANES; lane++) {
        changed[lane] = 0;
        UNROLLED
        for (size_t set = 0; set < PAD_MARGIN; set++) {
            const uint32_t word = stepped[set * SET_WORDS + lane] & OWN[lane];
            changed[lane] |= word ^ old[set * PAD_LANES + lane];
            result[set * PAD_LANES + lane] = word;
        }
    }
    return filled_bytes(changed);
}

PIECE uint32_t pad_population(const uint32_t *words) {
    uint32_t population = 0;
    FULLY_UNROLLED
    for (size_t i = 0; i < PAD_SIDE / 2; i++) {
        uint64_t pair;
        memcpy(&pair, words + i / 3 * PAD_LANES + 1 + i % 3 * 2, sizeof pair);
        population += bits_count(pair);
    }
    return population;
}

PIECE uint32_t *job_words(const Pads *pads, const PadJob *job) {
    return pad_words(pads, job->row, job->column);
}

// Keeps only the jobs that change something, with their results, and counts them.
PIECE size_t step_into(Method method, const Terms *terms, const Pads *pads, PadJob *jobs,
                       size_t count, uint32_t *results) {

    size_t kept = 0;
    for (size_t first = 0; first < count; first += PADS_A_VECTOR) {
        uint32_t sets[PAD_MARGIN * SET_WORDS];
        for (size_t i = 0; i < PADS_A_VECTOR; i++) {
            UNROLLED
            for (size_t set = 0; set < PAD_MARGIN; set++)
                gather_set(job_words(pads, &jobs[MIN(first + i, count - 1)]) + set * PAD_LANES,
                           sets + set * SET_WORDS + i * PAD_LANES);
        }
        Vector squares[PAD_VECTORS];
        FULLY_UNROLLED
        for (size_t i = 0; i < PAD_VECTORS; i++)
            memcpy(&squares[i], sets + i * ROWS_A_VECTOR, sizeof(Vector));

        step_margin(method, terms, squares);
        FULLY_UNROLLED
        for (size_t i = 0; i < PAD_VECTORS; i++)
            memcpy(sets + i * ROWS_A_VECTOR, &squares[i], sizeof(Vector));
        for (size_t i = first; i < first + PADS_A_VECTOR && i < count; i++) {
            const uint32_t changed =
                trim_pad(sets + (i - first) * PAD_LANES, job_words(pads, &jobs[i]),
                         results + kept * PAD_WORDS);
            jobs[kept] = jobs[i];
            jobs[kept].changed = changed;
            kept += changed != 0;
        }
    }
    return kept;
}

// No pad is overwritten until its neighbours have been stepped.
TARGET static size_t step_pads(const Program *program, Pads *pads, PadJob *jobs, size_t count,
                               uint32_t *results) {
    if (program->method == METHOD_LIFE) {
        count = step_into(METHOD_LIFE, NULL, pads, jobs, count, results);
    } else {
        const Terms terms = terms_of(program);
        count = step_into(METHOD_COUNTS, &terms, pads, jobs, count, results);
    }
    for (PadJob *job = jobs; job < jobs + count; job++, results += PAD_WORDS) {
        uint32_t *const words = job_words(pads, job);
        FULLY_UNROLLED
        for (size_t i = 0; i < PAD_WORDS; i += ROWS_A_VECTOR)
            store((uint64_t *)(words + i), load((const uint64_t *)(results + i)));
        pads_note(pads, job, pad_population(results));
    }
    return count;
}
