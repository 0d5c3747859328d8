// The kernels, for vectors of LANES words. A file that includes this defines LANES, and TARGET as
// the attribute that allows the instructions, and gets the KERNEL_FUNCTIONS of its Kernels.
//
// Each bit of a word is a square, so one Boolean operation serves 64 squares for each lane ("bit
// slicing"). The neighbours on the left and right are the word shifted by one, and those above and
// below are the words before and after. They are counted by adders made of such operations: first
// each row's three, once, and then three rows together.
#include "rules/engine/kernel.h"
#include "rules/engine/lookup.h"

#if LANES > 1
typedef uint64_t Vector __attribute__((vector_size(LANES * sizeof(uint64_t))));
#else
typedef uint64_t Vector;
#endif

#ifndef MULTIPLY_LOW_HALVES
#define MULTIPLY_LOW_HALVES(a, b) (((a)&UINT32_MAX) * ((b)&UINT32_MAX))
#endif

#define PIECE TARGET static ALWAYS_INLINE

// ---- Vectors

PIECE Vector load(const uint64_t *words) {
    Vector vector;
    memcpy(&vector, words, sizeof vector);
    return vector;
}

PIECE void store(uint64_t *words, Vector vector) {
    memcpy(words, &vector, sizeof vector);
}

PIECE Vector spread(uint64_t word) {
    return (Vector){0} | word;
}

// All ones in the first `count` lanes, for a count below LANES.
PIECE Vector first_lanes(size_t count) {
    static const uint64_t ONES_THEN_ZEROS[2 * MAX_LANES] = {UINT64_MAX, UINT64_MAX, UINT64_MAX,
                                                            UINT64_MAX, UINT64_MAX, UINT64_MAX,
                                                            UINT64_MAX, UINT64_MAX};
    return load(ONES_THEN_ZEROS + MAX_LANES - count);
}

PIECE uint64_t any_lane(Vector vector) {
    uint64_t lanes[LANES];
    store(lanes, vector);
    uint64_t any = 0;
    for (unsigned i = 0; i < LANES; i++)
        any |= lanes[i];
    return any;
}

PIECE uint64_t sum_of_lanes(Vector vector) {
    uint64_t lanes[LANES];
    store(lanes, vector);
    uint64_t sum = 0;
    for (unsigned i = 0; i < LANES; i++)
        sum += lanes[i];
    return sum;
}

// ---- Reading the board

// Each square's neighbours on the left and on the right. These are macros because they serve
// vectors within a strip and single words for the rows above and below it.
#define WEST_OF(strip, centre, west) (((centre) + (centre)) | ((west) >> (strip)->west_bit))
#define EAST_OF(strip, centre, east) (((centre) >> 1) | ((east) << (strip)->last_bit))

// The carry of a + b + c, sharing a ^ b with their sum.
#define MAJORITY(a, b, c) (((a) & (b)) | (((a) ^ (b)) & (c)))

// A function of three vectors, given as a macro. A processor that has one instruction for any such
// function is told its truth table, since compilers seldom find the best way to use that. It
// writes over the first vector, so that should be one that is not needed again.
#ifndef LOGIC
#define LOGIC(function, a, b, c) function(a, b, c)
#endif

#define PARITY(a, b, c) ((a) ^ (b) ^ (c))
#define MIXED(a, b, c) (((a) ^ (b)) | ((b) ^ (c)))

// The part of a strip that starts at row `first`, with at most `limit` rows.
PIECE Strip part_of(const Strip *strip, uint32_t first, uint32_t limit) {
    const uint32_t rows = MIN(limit, strip->rows - first);
    return (Strip){.west = strip->west + first,
                   .centre = strip->centre + first,
                   .east = strip->east + first,
                   .bit_plane_words = strip->bit_plane_words,
                   .above = first == 0 ? strip->above : -1,
                   .below = first + rows == strip->rows ? strip->below - first : rows,
                   .rows = rows,
                   .west_bit = strip->west_bit,
                   .last_bit = strip->last_bit,
                   .next = strip->next + first,
                   .next_bit_plane_words = strip->next_bit_plane_words};
}

// So many rows are summed at a time that the sums stay in the nearest cache.
enum { SUMMED_ROWS = 4 * TILE_ROWS };

// For each square, its sum with the two beside it, in binary. Row r is at MAX_LANES + r.
typedef struct {
    _Alignas(sizeof(Vector)) uint64_t ones[SUMMED_ROWS + 2 * MAX_LANES];
    uint64_t twos[SUMMED_ROWS + 2 * MAX_LANES];
} RowSums;

PIECE void sum_outer_row(const Strip *strip, ptrdiff_t row, RowSums *sums, size_t at) {
    const uint64_t centre = strip->centre[row];
    const uint64_t west = WEST_OF(strip, centre, strip->west[row]);
    const uint64_t east = EAST_OF(strip, centre, strip->east[row]);
    sums->ones[at] = west ^ east ^ centre;
    sums->twos[at] = MAJORITY(west, east, centre);
}

PIECE void sum_rows(const Strip *strip, RowSums *sums) {
    size_t row = 0;
    sum_outer_row(strip, strip->above, sums, MAX_LANES - 1);
    UNROLLED
    for (; row < strip->rows; row += LANES) {
        const Vector centre = load(strip->centre + row);
        const Vector west = WEST_OF(strip, centre, load(strip->west + row));
        const Vector east = EAST_OF(strip, centre, load(strip->east + row));
        store(sums->ones + MAX_LANES + row, LOGIC(PARITY, west, east, centre));
        store(sums->twos + MAX_LANES + row, LOGIC(MAJORITY, west, east, centre));
    }
    // A last vector that is not full reads this far, though it uses none of it.
    sums->ones[MAX_LANES + row] = sums->twos[MAX_LANES + row] = 0;
    sum_outer_row(strip, strip->below, sums, MAX_LANES + strip->rows);
}

// One bit of the sums of three rows.
typedef struct {
    Vector above;
    Vector level;
    Vector below;
} Three;

PIECE Three three_rows(const uint64_t *bits, size_t row) {
    const uint64_t *const level = bits + MAX_LANES + row;
    return (Three){load(level - 1), load(level), load(level + 1)};
}

// ---- Two-state laws that count

// These two tell how many of three are set, and cost an operation less than the sum in binary.
// Each row shares an operation with the next.
PIECE Vector odd(Three bits) {
    return LOGIC(PARITY, bits.above, bits.level, bits.below);
}

PIECE Vector mixed(Three bits) {
    return LOGIC(MIXED, bits.above, bits.level, bits.below);
}

// A square is a counter next if the nine squares total 3, or total 4 and it is one now. Those
// totals come about in four ways, and only these four pass both of the first two tests:
//
//     ones  twos    odd(ones)  mixed(ones)  odd(twos)  mixed(twos)
//       3     0         1           0           0           0
//       1     1         1           1           1           1
//       2     1         0           1           1           1
//       0     2         0           0           0           1
#define SECOND_TEST(mixed_twos, odd_ones, mixed_ones) ((mixed_twos) ^ ((odd_ones) & ~(mixed_ones)))
#define AND_FIRST_TEST(mixed_ones, odd_twos, second) (~((mixed_ones) ^ (odd_twos)) & (second))
#define AND_THIRD_TEST(both, odd_ones, counter) ((both) & ((odd_ones) | (counter)))

PIECE Vector by_life(Three ones, Three twos, Vector counter) {
    const Vector second = LOGIC(SECOND_TEST, mixed(twos), odd(ones), mixed(ones));
    const Vector both = LOGIC(AND_FIRST_TEST, mixed(ones), odd(twos), second);
    return LOGIC(AND_THIRD_TEST, both, odd(ones), counter);
}

typedef struct {
    Vector always[NEIGHBOURS + 1];
    Vector if_counter[NEIGHBOURS + 1];
} Terms;

PIECE Vector term(const Terms *terms, unsigned n, Vector counter) {
    return terms->always[n] ^ (terms->if_counter[n] & counter);
}

// Terms n to n + 3, which differ in the two low bits of the count.
PIECE Vector four_terms(const Terms *terms, unsigned n, Vector counter, Vector one, Vector two) {
    const Vector low = term(terms, n, counter) ^ (one & term(terms, n + 1, counter));
    const Vector high = term(terms, n + 2, counter) ^ (one & term(terms, n + 3, counter));
    return low ^ (two & high);
}

PIECE Vector by_terms(const Terms *terms, Three ones, Three twos, Vector counter) {
    ones.level ^= counter; // a square is not its own neighbour
    twos.level &= ~ones.level;
    const Vector carry = MAJORITY(ones.above, ones.level, ones.below);
    const Vector outer = twos.above ^ twos.below;
    const Vector inner = twos.level ^ carry;
    const Vector both_outer = twos.above & twos.below;
    const Vector both_inner = twos.level & carry;
    const Vector four = both_outer ^ both_inner ^ (outer & inner);
    return four_terms(terms, 0, counter, odd(ones), outer ^ inner) ^
           (four & four_terms(terms, 4, counter, odd(ones), outer ^ inner)) ^
           (both_outer & both_inner & term(terms, NEIGHBOURS, counter));
}

// ---- Writing the board

// Where one bit plane's next generation comes from. The method is a constant wherever this is
// inlined, so each method gets a loop of its own with nothing to decide in it.
typedef struct {
    Method method;
    const RowSums *sums;
    const Terms *terms;
    const uint64_t *rows; // the squares themselves, or a circuit's result
} NextRows;

PIECE Vector by_method(Method method, const Terms *terms, Three ones, Three twos, Vector counter) {
    return method == METHOD_LIFE ? by_life(ones, twos, counter)
                                 : by_terms(terms, ones, twos, counter);
}

PIECE Vector follow(NextRows source, size_t row) {
    const Vector squares = load(source.rows + row);
    if (source.method == METHOD_CIRCUIT)
        return squares;
    const Three ones = three_rows(source.sums->ones, row);
    const Three twos = three_rows(source.sums->twos, row);
    return by_method(source.method, source.terms, ones, twos, squares);
}

// Stores a vector, and returns what changed.
PIECE Vector overwrite(uint64_t *words, Vector value) {
    const Vector changed = load(words) ^ value;
    store(words, value);
    return changed;
}

// Writes `rows` rows of one bit plane from row `first`, and notes their changes under the bit
// `tile`.
PIECE void write_rows(const Strip *strip, NextRows source, uint64_t *next, size_t first,
                      size_t rows, uint64_t tile, Changes *changes) {
    const Vector on_board = spread(UINT64_MAX >> (WORD_BITS - 1 - strip->last_bit));
    const uint64_t old_first = next[first];
    const uint64_t old_last = next[first + rows - 1];
    const size_t whole = rows - rows % LANES;
    Vector changed = spread(0);
    UNROLLED
    for (size_t i = 0; i < whole; i += LANES)
        changed |= overwrite(next + first + i, follow(source, first + i) & on_board);
    if (whole < rows)
        changed |= overwrite(next + first + whole,
                             follow(source, first + whole) & on_board & first_lanes(rows - whole));

    const uint64_t columns = any_lane(changed);
    changes->anywhere |= tile & -(uint64_t)(columns != 0);
    changes->north |= tile & -(uint64_t)(next[first] != old_first);
    changes->south |= tile & -(uint64_t)(next[first + rows - 1] != old_last);
    changes->west |= tile & -(columns & 1);
    changes->east |= tile & -(columns >> strip->last_bit);
}

// Writes one tile of one bit plane. Nearly every tile is a whole one, and gets a loop that knows
// its length.
PIECE void write_tile(const Strip *strip, NextRows source, uint64_t *next, size_t first,
                      uint64_t tile, Changes *changes) {
    if (first + TILE_ROWS <= strip->rows)
        write_rows(strip, source, next, first, TILE_ROWS, tile, changes);
    else
        write_rows(strip, source, next, first, strip->rows - first, tile, changes);
}

PIECE Changes step_by_sums(const Strip *strip, Method method, const Terms *terms) {
    RowSums sums;
    Changes changes = {0};
    uint64_t tile = 1;
    for (uint32_t first = 0; first < strip->rows; first += SUMMED_ROWS) {
        const Strip part = part_of(strip, first, SUMMED_ROWS);
        const NextRows source = {method, &sums, terms, part.centre};
        sum_rows(&part, &sums);
        for (size_t row = 0; row < part.rows; row += TILE_ROWS, tile <<= 1)
            write_tile(&part, source, part.next, row, tile, &changes);
    }
    return changes;
}

// ---- Any law

PIECE void gather_row(const Strip *strip, uint64_t west, uint64_t centre, uint64_t east,
                      uint64_t *slots) {
    slots[(size_t)SIDE_WEST * SLOT_WORDS] = WEST_OF(strip, centre, west);
    slots[(size_t)SIDE_CENTRE * SLOT_WORDS] = centre;
    slots[(size_t)SIDE_EAST * SLOT_WORDS] = EAST_OF(strip, centre, east);
}

// Fills one bit plane's input slots from a strip of one tile, but for the rows above and below it.
// Returns the first of those slots.
PIECE uint64_t *gather_rows(const Strip *strip, unsigned bit_plane, uint64_t *workspace) {
    uint64_t *const slots = workspace + slot_offset(input_wire(bit_plane, SIDE_WEST));
    const ptrdiff_t base = (ptrdiff_t)(bit_plane * strip->bit_plane_words);
    for (ptrdiff_t row = 0; row < strip->rows; row += LANES) {
        const Vector centre = load(strip->centre + base + row);
        const Vector west = WEST_OF(strip, centre, load(strip->west + base + row));
        const Vector east = EAST_OF(strip, centre, load(strip->east + base + row));
        store(slots + (size_t)SIDE_WEST * SLOT_WORDS + 1 + row, west);
        store(slots + (size_t)SIDE_CENTRE * SLOT_WORDS + 1 + row, centre);
        store(slots + (size_t)SIDE_EAST * SLOT_WORDS + 1 + row, east);
    }
    return slots;
}

PIECE void gather(const Strip *strip, unsigned bit_plane, uint64_t *workspace) {
    uint64_t *const slots = gather_rows(strip, bit_plane, workspace);
    const ptrdiff_t above = (ptrdiff_t)(bit_plane * strip->bit_plane_words) + strip->above;
    const ptrdiff_t below = (ptrdiff_t)(bit_plane * strip->bit_plane_words) + strip->below;
    gather_row(strip, strip->west[above], strip->centre[above], strip->east[above], slots);
    gather_row(strip, strip->west[below], strip->centre[below], strip->east[below],
               slots + 1 + strip->rows);
}

PIECE Vector gate(GateKind kind, Vector a, Vector b, Vector c) {
    switch (kind) {
    case GATE_AND:
        return a & b;
    case GATE_OR:
        return a | b;
    case GATE_AND_NOT:
        return a & ~b;
    case GATE_SELECT:
        return c ^ (a & (b ^ c));
    case GATE_SUM:
        return a ^ b ^ c;
    default:
        return MAJORITY(a, b, c);
    }
}

PIECE void run_gate(GateKind kind, const Instruction *instruction, uint64_t *workspace,
                    size_t words) {
    uint64_t *const out = workspace + instruction->out;
    const uint64_t *const a = workspace + instruction->in[0];
    const uint64_t *const b = workspace + instruction->in[1];
    const uint64_t *const c = workspace + instruction->in[2];
    UNROLLED
    for (size_t i = 0; i < words; i += LANES)
        store(out + i, gate(kind, load(a + i), load(b + i), load(c + i)));
}

// Runs a circuit. Each instruction goes down a whole tile, which pays for choosing it.
PIECE void run_code(const Program *program, uint64_t *workspace, size_t words) {
    for (const Instruction *at = program->code; at < program->code + program->length; at++) {
        if (at->kind == GATE_AND)
            run_gate(GATE_AND, at, workspace, words);
        else if (at->kind == GATE_OR)
            run_gate(GATE_OR, at, workspace, words);
        else if (at->kind == GATE_AND_NOT)
            run_gate(GATE_AND_NOT, at, workspace, words);
        else if (at->kind == GATE_SELECT)
            run_gate(GATE_SELECT, at, workspace, words);
        else if (at->kind == GATE_SUM)
            run_gate(GATE_SUM, at, workspace, words);
        else
            run_gate(GATE_CARRY, at, workspace, words);
    }
}

// Returns 1 in each lane that is not 0.
PIECE Vector is_any(Vector vector) {
    return (vector | -vector) >> (WORD_BITS - 1);
}

// Copies the gathered inputs to a memo (lookup.h). For each row, `near` gets the squares that
// differ from those that the memo had, or are beside one that does.
PIECE void update_memo(const Program *program, const uint64_t *workspace, TileMemo *memo,
                       uint64_t near[SLOT_WORDS]) {
    const unsigned bit_planes = program->bit_planes;
    const size_t rows = memo->rows + 2;
    const uint64_t last = memo->last_column;
    const Vector always = spread(program->fills_empty ? UINT64_MAX : 0);
    for (size_t row = 0; row < rows; row += LANES) {
        Vector changed = always;
        Vector west = spread(0);
        Vector east = spread(0);
        for (unsigned plane = bit_planes; plane-- > 0;) {
            const uint64_t *const centre =
                workspace + slot_offset(input_wire(plane, SIDE_CENTRE)) + row;
            changed |= overwrite(memo->bit_planes[plane].squares + row, load(centre));
            west += west + (load(centre - SLOT_WORDS) & 1);
            east += east + (load(centre + SLOT_WORDS) >> last & 1);
        }
        const Vector beside = overwrite(memo->beside + row, west | east << BYTE_BITS);
        store(near + row, changed | changed << 1 | changed >> 1 | is_any(beside & UINT8_MAX) |
                              is_any(beside >> BYTE_BITS) << last);
    }
}

// Steps a tile by its memo, and leaves the result in the input slots of the centre.
PIECE void run_lookup(const Program *program, const Strip *strip, uint64_t *workspace) {
    static const uint64_t PLACES[MAX_LANES] = {1, 2, 4, 8, 16, 32, 64, 128};
    TileMemo *const memo = lookup_memo(program, workspace, strip);
    _Alignas(Vector) uint64_t near[SLOT_WORDS] = {0};
    update_memo(program, workspace, memo, near);
    Due due;
    Vector rows = spread(0);
    Vector columns = spread(0);
    for (size_t row = 0; row < strip->rows; row += LANES) {
        const Vector squares = (load(near + row) | load(near + row + 1) | load(near + row + 2)) &
                               bits_below(strip->last_bit + 1);
        store(due.squares + row, squares);
        rows |= -is_any(squares) & load(PLACES) << row;
        columns |= squares;
    }
    due.rows = any_lane(rows) & bits_below(strip->rows);
    due.columns = any_lane(columns);
    if (due.rows)
        lookup_step(program, workspace, memo, &due);
    for (unsigned plane = 0; plane < program->bit_planes; plane++) {
        uint64_t *const centre = workspace + program->results[plane];
        for (size_t row = 0; row <= strip->rows; row += LANES)
            store(centre + row, load(centre + row) ^ load(memo->bit_planes[plane].flips + row));
    }
}

// Steps a strip of one tile, whose inputs have been gathered.
PIECE void run_program(const Program *program, const Strip *strip, uint64_t *workspace) {
    if (program->method == METHOD_LOOKUP)
        run_lookup(program, strip, workspace);
    else if (strip->rows == TILE_ROWS)
        run_code(program, workspace, TILE_ROWS + 2);
    else
        run_code(program, workspace, strip->rows + 2);
}

PIECE Changes step_by_circuit(const Program *program, const Strip *strip, uint64_t *workspace) {
    Changes changes = {0};
    uint64_t tile = 1;
    for (uint32_t first = 0; first < strip->rows; first += TILE_ROWS, tile <<= 1) {
        const Strip part = part_of(strip, first, TILE_ROWS);
        for (unsigned bit_plane = 0; bit_plane < program->bit_planes; bit_plane++)
            gather(&part, bit_plane, workspace);
        run_program(program, &part, workspace);
        for (unsigned bit_plane = 0; bit_plane < program->bit_planes; bit_plane++) {
            const NextRows source = {.method = METHOD_CIRCUIT,
                                     .rows = workspace + program->results[bit_plane] + 1};
            write_tile(&part, source, part.next + bit_plane * part.next_bit_plane_words, 0, tile,
                       &changes);
        }
    }
    return changes;
}

PIECE Terms terms_of(const Program *program) {
    Terms terms;
    for (unsigned n = 0; n <= NEIGHBOURS; n++) {
        terms.always[n] = spread(program->terms[n].always);
        terms.if_counter[n] = spread(program->terms[n].if_counter);
    }
    return terms;
}

PIECE Changes step_by_counts(const Program *program, const Strip *strip) {
    const Terms terms = terms_of(program);
    return step_by_sums(strip, METHOD_COUNTS, &terms);
}

// ---- The kernels

TARGET static void step(const Program *program, const Strip *strip, uint64_t *workspace,
                        Changes *changes) {
    if (program->method == METHOD_LIFE)
        *changes = step_by_sums(strip, METHOD_LIFE, NULL);
    else if (program->method == METHOD_COUNTS)
        *changes = step_by_counts(program, strip);
    else
        *changes = step_by_circuit(program, strip, workspace);
}

// Hashes a tile by the NH hash of UMAC: add a key to each word, multiply its halves, and sum the
// products.
TARGET static uint64_t hash(const uint64_t *tile, uint32_t rows, const uint64_t keys[TILE_ROWS]) {
    Vector sums = spread(0);
    UNROLLED
    for (size_t row = 0; row < rows; row += LANES) {
        const Vector keyed = load(tile + row) + load(keys + row);
        sums += (Vector)MULTIPLY_LOW_HALVES(keyed, keyed >> 32);
    }
    return sum_of_lanes(sums);
}

// Throws a row in each lane. Asking whether all are decided costs more than a digit, so it asks
// only after the first few, which seldom decide them all, and then after every second.
TARGET static void throw_rows(Die die, int64_t row, uint64_t *wanted, size_t count) {
    enum { FIRST_DIGITS = 8 };
    uint64_t places[LANES];
    for (unsigned i = 0; i < LANES; i++)
        places[i] = die_place(die, row + i);
    for (size_t i = 0; i < count && die.chance < CHANCE_CERTAIN; i += LANES) {
        Vector place = load(places) + i * THROW_DIGITS * GOLDEN_RATIO;
        Vector undecided = load(wanted + i);
        Vector below = spread(0);
        uint32_t digits = (uint32_t)die.chance;
        for (unsigned run = FIRST_DIGITS; digits && any_lane(undecided); run = 2) {
            for (; run > 0; run--, digits <<= 1) {
                place += GOLDEN_RATIO;
                Vector draw = place;
                MIX_BITS(draw);
                below |= undecided & draw & -(uint64_t)(digits >> 31);
                undecided &= ~draw;
            }
        }
        store(wanted + i, below);
    }
}

#include "rules/engine/kernel_plane.h"

#include "rules/engine/kernel_soup.h"

#include "rules/engine/kernel_range.h"

#define KERNEL_FUNCTIONS                                                                           \
    step, hash, step_tiles, count_tile, step_leaves, step_soup, step_range, throw_rows
