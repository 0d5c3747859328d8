// The kernels for the endless plane: one steps a tile among its neighbours, and one the four leaves
// of a branch. kernel_body.h includes this after its own pieces.

// For each square, its sum with the two beside it, in binary.
typedef struct {
    Vector ones;
    Vector twos;
} Sum;

PIECE Sum sum_of(Vector west, Vector centre, Vector east) {
    return (Sum){LOGIC(PARITY, west, east, centre), LOGIC(MAJORITY, west, east, centre)};
}

PIECE Vector by_sums(Method method, const Terms *terms, Sum above, Sum level, Sum below,
                     Vector counter) {
    return by_method(method, terms, (Three){above.ones, level.ones, below.ones},
                     (Three){above.twos, level.twos, below.twos}, counter);
}

// ---- A tile

PIECE Sum sum_across(Vector west, Vector centre, Vector east) {
    return sum_of((centre + centre) | (west >> (WORD_BITS - 1)), centre,
                  (centre >> 1) | (east << (WORD_BITS - 1)));
}

// Sums the words from `at` of three tiles that lie side by side.
PIECE Sum sum_at(uint64_t *const tiles[3], size_t at) {
    return sum_across(load(tiles[0] + at), load(tiles[1] + at), load(tiles[2] + at));
}

// The same, but the lanes `theirs` come from word `outer` of three other tiles.
PIECE Sum sum_with_border(uint64_t *const tiles[3], size_t at, uint64_t *const others[3],
                          size_t outer, Vector theirs) {
    Vector words[3];
    UNROLLED
    for (size_t i = 0; i < 3; i++)
        words[i] = (load(tiles[i] + at) & ~theirs) | (spread(others[i][outer]) & theirs);
    return sum_across(words[0], words[1], words[2]);
}

// Steps one tile of a law that counts, and returns the columns that changed. The rows are
// interleaved, so the vectors above and below a vector are simply the one before and the one after,
// and the sums never leave the registers.
PIECE uint64_t step_interleaved(Method method, const Terms *terms, uint64_t *const around[AROUND],
                                size_t from, uint64_t *next) {
    enum { LAST_SET = TILE_ROWS - MAX_LANES };
    uint64_t *const level[3] = {around[3], around[SELF], around[5]};
    Vector changed = spread(0);
    for (size_t lane = 0; lane < MAX_LANES; lane += LANES) {
        const Vector top = lane == 0 ? (LANES > 1 ? first_lanes(1) : ~spread(0)) : spread(0);
        const Vector bottom = lane + LANES == MAX_LANES ? ~first_lanes(LANES - 1) : spread(0);
        const size_t at = from + lane;
        Sum above = sum_with_border(level, at + LAST_SET - 1, around, from + TILE_ROWS - 1, top);
        Sum middle = sum_at(level, at);
        FULLY_UNROLLED
        for (size_t set = 0; set < TILE_ROWS; set += MAX_LANES) {
            const Sum below = set < LAST_SET
                                  ? sum_at(level, at + set + MAX_LANES)
                                  : sum_with_border(level, at + 1, around + 6, from, bottom);
            changed |= overwrite(next + lane + set, by_sums(method, terms, above, middle, below,
                                                            load(level[1] + at + set)));
            above = middle;
            middle = below;
        }
    }
    return any_lane(changed);
}

// Fetches the parts of a job that the last ones are least likely to have brought into the cache.
PIECE void prefetch_tile(uint64_t *const around[AROUND], size_t from, size_t to) {
    FULLY_UNROLLED
    for (size_t row = 0; row < TILE_ROWS; row += MAX_LANES) {
        PREFETCH(around[SELF] + to + row);
        PREFETCH(around[5] + from + row);
    }
}

PIECE void step_counting_tiles(Method method, const Terms *terms, TileJob *jobs, size_t count,
                               size_t from, size_t to) {
    for (size_t i = 0; i < count; i++) {
        if (i + 1 < count)
            prefetch_tile(jobs[i + 1].around, from, to);
        uint64_t *const next = jobs[i].around[SELF] + to;
        const uint64_t old_first = next[0];
        const uint64_t old_last = next[TILE_ROWS - 1];
        const uint64_t columns = step_interleaved(method, terms, jobs[i].around, from, next);
        jobs[i].touched = touched_by(old_first ^ next[0], columns, old_last ^ next[TILE_ROWS - 1]);
    }
}

PIECE unsigned step_circuit_tile(const Program *program, uint64_t *const around[AROUND],
                                 size_t from, uint64_t *next, uint64_t *workspace) {
    const Strip strip = {
        around[3] + from,  around[SELF] + from,       around[5] + from,         TILE_ROWS,
        .rows = TILE_ROWS, .west_bit = WORD_BITS - 1, .last_bit = WORD_BITS - 1};
    for (unsigned plane = 0; plane < program->bit_planes; plane++) {
        uint64_t *const slots = gather_rows(&strip, plane, workspace);
        const size_t first = from + (size_t)plane * TILE_ROWS;
        const size_t last = first + TILE_ROWS - 1;
        gather_row(&strip, around[0][last], around[1][last], around[2][last], slots);
        gather_row(&strip, around[6][first], around[7][first], around[8][first],
                   slots + 1 + TILE_ROWS);
    }
    run_program(program, &strip, workspace);
    Vector changed = spread(0);
    uint64_t first_row = 0;
    uint64_t last_row = 0;
    for (unsigned plane = 0; plane < program->bit_planes; plane++, next += TILE_ROWS) {
        const uint64_t *const result = workspace + program->results[plane] + 1;
        first_row |= next[0] ^ result[0];
        last_row |= next[TILE_ROWS - 1] ^ result[TILE_ROWS - 1];
        for (size_t row = 0; row < TILE_ROWS; row += LANES)
            changed |= overwrite(next + row, load(result + row));
    }
    return touched_by(first_row, any_lane(changed), last_row);
}

TARGET static void step_tiles(const Program *program, TileJob *jobs, size_t count, size_t from,
                              size_t to, uint64_t *workspace) {
    if (program->method == METHOD_LIFE) {
        step_counting_tiles(METHOD_LIFE, NULL, jobs, count, from, to);
    } else if (program->method == METHOD_COUNTS) {
        const Terms terms = terms_of(program);
        step_counting_tiles(METHOD_COUNTS, &terms, jobs, count, from, to);
    } else {
        for (TileJob *job = jobs; job < jobs + count; job++)
            job->touched =
                step_circuit_tile(program, job->around, from, job->around[SELF] + to, workspace);
    }
}

// ---- Four leaves: 32 rows of 32 squares. With each generation one more ring of squares goes
// wrong, for want of neighbours, so it does not matter what is shifted in at the sides.

enum {
    SQUARE_SIDE = 2 * LEAF_SIDE,
    ROWS_A_VECTOR = 2 * LANES,
    SQUARE_VECTORS = SQUARE_SIDE / ROWS_A_VECTOR
};

// The vector of 32-bit rows that starts so many rows into `first`, and runs on into `second`.
#ifndef ROWS_FROM
PIECE Vector rows_from(Vector first, Vector second, size_t rows) {
    const Vector both[] = {first, second};
    Vector between;
    memcpy(&between, (const char *)both + rows * sizeof(uint32_t), sizeof between);
    return between;
}
#define ROWS_FROM rows_from
#endif

PIECE Sum sum_above(Sum before, Sum sum) {
    return (Sum){(Vector)ROWS_FROM(before.ones, sum.ones, ROWS_A_VECTOR - 1),
                 (Vector)ROWS_FROM(before.twos, sum.twos, ROWS_A_VECTOR - 1)};
}

PIECE Sum sum_below(Sum sum, Sum after) {
    return (Sum){(Vector)ROWS_FROM(sum.ones, after.ones, 1),
                 (Vector)ROWS_FROM(sum.twos, after.twos, 1)};
}

PIECE void step_counting_square(Method method, const Terms *terms, uint32_t rows[SQUARE_SIDE],
                                unsigned generations) {
    Vector squares[SQUARE_VECTORS];
    memcpy(squares, rows, sizeof squares);
    while (generations-- > 0) {
        Sum sums[SQUARE_VECTORS];
        FULLY_UNROLLED
        for (size_t i = 0; i < SQUARE_VECTORS; i++)
            sums[i] = sum_of(squares[i] + squares[i], squares[i], squares[i] >> 1);
        FULLY_UNROLLED
        for (size_t i = 0; i < SQUARE_VECTORS; i++)
            squares[i] = by_sums(
                method, terms, sum_above(sums[(i + SQUARE_VECTORS - 1) % SQUARE_VECTORS], sums[i]),
                sums[i], sum_below(sums[i], sums[(i + 1) % SQUARE_VECTORS]), squares[i]);
    }
    memcpy(rows, squares, sizeof squares);
}

PIECE void join_leaves(const LeafJob *job, size_t plane, uint32_t rows[SQUARE_SIDE]) {
    for (size_t south = 0; south < 2; south++)
        for (size_t row = 0; row < LEAF_SIDE; row++)
            rows[south * LEAF_SIDE + row] = job->leaves[2 * south][plane].rows[row] |
                                            (uint32_t)job->leaves[2 * south + 1][plane].rows[row]
                                                << LEAF_SIDE;
}

PIECE void take_middle(LeafJob *job, size_t plane, const uint32_t rows[SQUARE_SIDE]) {
    for (size_t row = 0; row < LEAF_SIDE; row++)
        job->middle[plane].rows[row] = (uint16_t)(rows[LEAF_SIDE / 2 + row] >> (LEAF_SIDE / 2));
}

PIECE void step_counting_leaves(Method method, const Terms *terms, LeafJob *jobs, size_t count,
                                unsigned generations) {
    for (LeafJob *job = jobs; job < jobs + count; job++) {
        uint32_t rows[SQUARE_SIDE];
        join_leaves(job, 0, rows);
        step_counting_square(method, terms, rows, generations);
        take_middle(job, 0, rows);
    }
}

PIECE void give_input(const uint64_t *words, unsigned plane, uint64_t *workspace) {
    uint64_t *const slots = workspace + slot_offset(input_wire(plane, SIDE_WEST));
    for (size_t row = 0; row < SQUARE_SIDE; row += LANES) {
        const Vector centre = load(words + row);
        store(slots + (size_t)SIDE_WEST * SLOT_WORDS + row, centre + centre);
        store(slots + (size_t)SIDE_CENTRE * SLOT_WORDS + row, centre);
        store(slots + (size_t)SIDE_EAST * SLOT_WORDS + row, centre >> 1);
    }
}

// Steps two jobs side by side in the circuit's words. Each result is the next input, and may lie in
// the slot of one, so all are taken before any is given.
PIECE void step_circuit_leaves(const Program *program, LeafJob *const jobs[2], unsigned generations,
                               uint64_t *workspace) {
    uint64_t words[MAX_BIT_PLANES][SQUARE_SIDE];
    uint32_t halves[2][SQUARE_SIDE];
    for (unsigned plane = 0; plane < program->bit_planes; plane++) {
        join_leaves(jobs[0], plane, halves[0]);
        join_leaves(jobs[1], plane, halves[1]);
        for (size_t row = 0; row < SQUARE_SIDE; row++)
            words[plane][row] = halves[0][row] | (uint64_t)halves[1][row] << SQUARE_SIDE;
    }
    while (generations-- > 0) {
        for (unsigned plane = 0; plane < program->bit_planes; plane++)
            give_input(words[plane], plane, workspace);
        run_code(program, workspace, SQUARE_SIDE);
        for (unsigned plane = 0; plane < program->bit_planes; plane++)
            for (size_t row = 0; row < SQUARE_SIDE; row += LANES)
                store(words[plane] + row, load(workspace + program->results[plane] + row));
    }
    for (unsigned plane = 0; plane < program->bit_planes; plane++) {
        for (size_t row = 0; row < SQUARE_SIDE; row++) {
            halves[0][row] = (uint32_t)words[plane][row];
            halves[1][row] = (uint32_t)(words[plane][row] >> SQUARE_SIDE);
        }
        take_middle(jobs[0], plane, halves[0]);
        take_middle(jobs[1], plane, halves[1]);
    }
}

TARGET static void step_leaves(const Program *program, LeafJob *jobs, size_t count,
                               unsigned generations, uint64_t *workspace) {
    if (program->method == METHOD_LIFE) {
        step_counting_leaves(METHOD_LIFE, NULL, jobs, count, generations);
    } else if (program->method == METHOD_COUNTS) {
        const Terms terms = terms_of(program);
        step_counting_leaves(METHOD_COUNTS, &terms, jobs, count, generations);
    } else {
        step_circuit_leaves(program, (LeafJob *[]){jobs, jobs + count - 1}, generations, workspace);
    }
}
