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

enum { ROWS_A_VECTOR = 2 * LANES };

// The vector of 32-bit rows that starts so many rows into `first`, and runs on into `second`.
#ifndef ROWS_FROM
PIECE Vector rows_from(Vector first, Vector second, size_t rows) {
#if LANES == 2
    if (rows == 2) // compilers take the general way through memory
        return (Vector){first[1], second[0]};
#endif
    const Vector both[] = {first, second};
    Vector between;
    memcpy(&between, (const char *)both + rows * sizeof(uint32_t), sizeof between);
    return between;
}
#define ROWS_FROM rows_from
#endif

// The same for sums. It is a macro because the instructions want a constant.
#define SUM_FROM(first, second, rows)                                                              \
    (Sum) {                                                                                        \
        (Vector) ROWS_FROM((first).ones, (second).ones, rows),                                     \
            (Vector)ROWS_FROM((first).twos, (second).twos, rows)                                   \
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

// Sums the rows just above and below a tile, from the generation at `from`. Each stays in the lane
// where it lies: the one above in the last, and the one below in the first.
PIECE void sum_borders(uint64_t *const around[AROUND], size_t from, Sum *above, Sum *below) {
    if (LANES == 1) {
        *above = sum_at(around, from + TILE_ROWS - 1);
        *below = sum_at(around + 6, from);
        return;
    }
    Vector words[3];
    UNROLLED
    for (size_t i = 0; i < 3; i++)
        words[i] = (load(around[i] + from + TILE_ROWS - LANES) & ~first_lanes(1)) |
                   (load(around[6 + i] + from) & first_lanes(1));
    *above = *below = sum_across(words[0], words[1], words[2]);
}

// Steps one tile of a law that counts, and returns the columns that changed. The rows are
// interleaved in sets of eight, so the rows above and below a set are simply the set before and the
// one after, and the sums never leave the registers. Above the first set is the last, moved over by
// a lane; and below the last is the first.
PIECE uint64_t step_interleaved(Method method, const Terms *terms, uint64_t *const around[AROUND],
                                size_t from, uint64_t *next) {
    enum { LAST_SET = TILE_ROWS - MAX_LANES };
    uint64_t *const level[3] = {around[3] + from, around[SELF] + from, around[5] + from};
    Sum last_before; // the last set, in the lanes before these
    Sum south;
    sum_borders(around, from, &last_before, &south);
    Sum first = sum_at(level, 0);
    Vector changed = spread(0);
    for (size_t lane = 0; lane < MAX_LANES; lane += LANES) {
        const Sum last = sum_at(level, LAST_SET + lane);
        Sum above = SUM_FROM(last_before, last, ROWS_A_VECTOR - 2);
        Sum middle = first;
        FULLY_UNROLLED
        for (size_t set = 0; set < LAST_SET; set += MAX_LANES) {
            const size_t at = lane + set;
            const Sum below = set + MAX_LANES < LAST_SET ? sum_at(level, at + MAX_LANES) : last;
            changed |= overwrite(next + at,
                                 by_sums(method, terms, above, middle, below, load(level[1] + at)));
            above = middle;
            middle = below;
        }
        const Sum first_after = lane + LANES < MAX_LANES ? sum_at(level, lane + LANES) : south;
        changed |= overwrite(next + LAST_SET + lane,
                             by_sums(method, terms, above, last, SUM_FROM(first, first_after, 2),
                                     load(level[1] + LAST_SET + lane)));
        last_before = last;
        first = first_after;
    }
    return any_lane(changed);
}

// Fetches the parts of a job that the last ones are least likely to have brought into the cache.
PIECE void prefetch_tile(uint64_t *const around[AROUND], size_t from, size_t to) {
    const uint64_t *const tiles[] = {around[SELF] + to, around[5] + from};
    FULLY_UNROLLED
    for (size_t row = 0; row < TILE_ROWS; row += MAX_LANES) {
        PREFETCH(tiles[0] + row);
        PREFETCH(tiles[1] + row);
    }
    PREFETCH(around[2] + from + TILE_ROWS - 1);
    PREFETCH(around[8] + from);
}

PIECE void step_counting_tiles(Method method, const Terms *terms, TileJob *const *jobs,
                               size_t count, size_t from, size_t to) {
    enum { JOBS_AHEAD = 3 }; // a job must have come before its words can be fetched
    for (size_t i = 0; i < count; i++) {
        if (i + JOBS_AHEAD < count) {
            PREFETCH(jobs[i + JOBS_AHEAD]->around);
            PREFETCH(&jobs[i + JOBS_AHEAD]->touched);
        }
        if (i + 1 < count)
            prefetch_tile(jobs[i + 1]->around, from, to);
        uint64_t *const next = jobs[i]->around[SELF] + to;
        const uint64_t old_first = next[0];
        const uint64_t old_last = next[TILE_ROWS - 1];
        const uint64_t columns = step_interleaved(method, terms, jobs[i]->around, from, next);
        jobs[i]->touched = touched_by(old_first ^ next[0], columns, old_last ^ next[TILE_ROWS - 1]);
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

TARGET static void step_tiles(const Program *program, TileJob *const *jobs, size_t count,
                              size_t from, size_t to, uint64_t *workspace) {
    // Life is so quick that constant offsets save a tenth.
    if (program->method == METHOD_LIFE && from == 0) {
        step_counting_tiles(METHOD_LIFE, NULL, jobs, count, 0, TILE_ROWS);
    } else if (program->method == METHOD_LIFE) {
        step_counting_tiles(METHOD_LIFE, NULL, jobs, count, TILE_ROWS, 0);
    } else if (program->method == METHOD_COUNTS) {
        const Terms terms = terms_of(program);
        step_counting_tiles(METHOD_COUNTS, &terms, jobs, count, from, to);
    } else {
        for (size_t i = 0; i < count; i++)
            jobs[i]->touched = step_circuit_tile(program, jobs[i]->around, from,
                                                 jobs[i]->around[SELF] + to, workspace);
    }
}

// ---- Counting a tile. Adders first turn many vectors into a few, whose bits are worth 1, 2, 4 and
// 8, and only those are counted (the method of Harley and Seal).

#define EACH_BYTE(byte) (UINT64_MAX / UINT8_MAX * (byte))
#define EACH_PART (UINT64_MAX / UINT16_MAX) // of 16 bits

// Counts the set bits in each half of each byte.
PIECE Vector count_halves(Vector bits) {
    bits -= bits >> 1 & EACH_BYTE(0x55);
    return (bits & EACH_BYTE(0x33)) + (bits >> 2 & EACH_BYTE(0x33));
}

PIECE Vector add_halves(Vector halves) {
    return (halves & EACH_BYTE(0x0f)) + (halves >> 4 & EACH_BYTE(0x0f));
}

PIECE Vector add_bytes(Vector bytes) {
    return (bytes & EACH_PART * UINT8_MAX) + (bytes >> BYTE_BITS & EACH_PART * UINT8_MAX);
}

// Adds two vectors to a third, and returns the carries.
PIECE Vector add_two(Vector *sum, Vector a, Vector b) {
    const Sum three = sum_of(a, *sum, b);
    *sum = three.ones;
    return three.twos;
}

PIECE Vector filled_at(const uint64_t *words, unsigned bit_planes) {
    Vector filled = load(words);
    for (size_t plane = 1; plane < bit_planes; plane++)
        filled |= load(words + plane * TILE_ROWS);
    return filled;
}

// Counts the squares that are filled in both of two generations, in parts of 16 bits.
PIECE Vector count_common(const uint64_t *one, const uint64_t *other, unsigned bit_planes) {
    enum { GROUP = 8 };
    Vector ones = spread(0);
    Vector twos = spread(0);
    Vector fours = spread(0);
    Vector eights = spread(0); // counted in bytes
    for (size_t row = 0; row < TILE_ROWS; row += (size_t)GROUP * LANES) {
        Vector both[GROUP];
        FULLY_UNROLLED
        for (size_t i = 0; i < GROUP; i++)
            both[i] = filled_at(one + row + i * LANES, bit_planes) &
                      filled_at(other + row + i * LANES, bit_planes);
        UNROLLED
        for (size_t i = 0; i < GROUP; i += 2)
            both[i] = add_two(&ones, both[i], both[i + 1]);
        both[0] = add_two(&twos, both[0], both[2]);
        both[4] = add_two(&twos, both[4], both[6]);
        eights += add_halves(count_halves(add_two(&fours, both[0], both[4])));
    }
    const Vector low = add_halves(count_halves(ones) + 2 * count_halves(twos));
    const Vector high = add_halves(count_halves(fours)) + 2 * eights;
    return add_bytes(low) + 4 * add_bytes(high);
}

PIECE uint16_t sum_of_parts(Vector parts) {
    return (uint16_t)(sum_of_lanes(parts) * EACH_PART >> 48);
}

PIECE TileCounts count_both(const uint64_t *words, const uint64_t *other, unsigned bit_planes) {
    return (TileCounts){sum_of_parts(count_common(words, words, bit_planes)),
                        sum_of_parts(count_common(words, other, bit_planes))};
}

TARGET static TileCounts count_tile(const uint64_t *words, const uint64_t *other,
                                    unsigned bit_planes) {
    return bit_planes == 1 ? count_both(words, other, 1) : count_both(words, other, bit_planes);
}

// ---- Four leaves: 32 rows of 32 squares. With each generation one more ring of squares goes
// wrong, for want of neighbours, so it does not matter what is shifted in at the sides.

enum { SQUARE_SIDE = 2 * LEAF_SIDE, SQUARE_VECTORS = SQUARE_SIDE / ROWS_A_VECTOR };

PIECE Sum sum_above(Sum before, Sum sum) {
    return SUM_FROM(before, sum, ROWS_A_VECTOR - 1);
}

PIECE Sum sum_below(Sum sum, Sum after) {
    return SUM_FROM(sum, after, 1);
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

PIECE void give_input(const uint64_t *words, size_t rows, unsigned plane, uint64_t *workspace) {
    uint64_t *const slots = workspace + slot_offset(input_wire(plane, SIDE_WEST));
    for (size_t row = 0; row < rows; row += LANES) {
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
            give_input(words[plane], SQUARE_SIDE, plane, workspace);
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
