// To step a tile, its squares are laid out a byte each, and only those are stepped that a counter
// is near. Each thread has a cache of the law's answers, keyed by the nine bytes.
//
// To leap, HashLife goes on halving below the leaves, down to 4 by 4 squares. There a "subleaf" is
// four blocks of 8, 4 or 2 squares across, and its result is the block in its middle, some
// generations later. Blocks are so small that they stand for themselves, and need no numbers.
#include "rules/engine/lookup.h"

#include "rules/base/memory.h"

// A row has the column before its first and after its last, and room for reading four bytes.
enum { LAYOUT_ROWS = TILE_ROWS + 2, LAYOUT_COLUMNS = WORD_BITS + 8 };

// Four bytes of the rows above and below a square, and of its own.
typedef struct {
    uint64_t outer;
    uint32_t level;
} NineBytes;

typedef struct {
    uint64_t outer;
    uint32_t level;
    State next;
} CachedAnswer;

enum { ANSWER_BITS = 14 };

// What a thread keeps from one call to the next.
typedef struct {
    NineBytes ignored; // the bytes that do not matter. They are all ones in a key, so none is 0.
    uint64_t spread[UINT8_MAX + 1]; // a byte of 0 or 1 for each bit
    CachedAnswer answers[1 << ANSWER_BITS];
} AnswerCache;

_Static_assert(sizeof(AnswerCache) <= LOOKUP_WORDS * sizeof(uint64_t), "it must fit the workspace");

// ---- Asking. `corner` is the first of the nine squares.

static ALWAYS_INLINE NineBytes key_at(const State *corner) {
    uint32_t rows[3];
    for (size_t i = 0; i < 3; i++)
        memcpy(&rows[i], corner + i * LAYOUT_COLUMNS, sizeof *rows);
    return (NineBytes){rows[0] | (uint64_t)rows[2] << 32, rows[1]};
}

static size_t offset_of(Neighbour neighbour) {
    const size_t place = neighbour_place(neighbour);
    return place / 3 * LAYOUT_COLUMNS + place % 3;
}

enum { CENTRE = LAYOUT_COLUMNS + 1 };

static State ask(const Law *law, const State *corner) {
    Neighbourhood nine = {.centre = corner[CENTRE]};
    for (Neighbour i = 0; i < NEIGHBOURS; i++)
        nine.around[i] = corner[offset_of(i)];
    return law_next(law, nine);
}

static void prepare(AnswerCache *cache, const Law *law) {
    State ignored[3 * LAYOUT_COLUMNS];
    memset(ignored, UINT8_MAX, sizeof ignored);
    ignored[CENTRE] = 0;
    for (unsigned rest = law_procedure(law)->around; rest; rest &= rest - 1)
        ignored[offset_of((Neighbour)bits_lowest(rest))] = 0;
    cache->ignored = key_at(ignored);
    for (unsigned bits = 0; bits <= UINT8_MAX; bits++) {
        uint8_t bytes[BYTE_BITS];
        for (unsigned i = 0; i < BYTE_BITS; i++)
            bytes[i] = (bits >> i) & 1;
        memcpy(&cache->spread[bits], bytes, sizeof bytes);
    }
}

// ---- Stepping a tile

typedef struct {
    const Program *program;
    AnswerCache *cache;
    uint64_t *workspace;
    State squares[LAYOUT_ROWS * LAYOUT_COLUMNS];
} Layout;

static uint64_t *slot_of(const Layout *layout, unsigned bit_plane, Side side) {
    return layout->workspace + slot_offset(input_wire(bit_plane, side));
}

// Lays out one row as bytes, and returns the squares that have a counter or are beside one. The
// square after the last column is not always the next bit of the same word.
static uint64_t lay_out(Layout *layout, size_t row, unsigned last_column) {
    State *const squares = layout->squares + row * LAYOUT_COLUMNS;
    uint64_t eights[WORD_BITS / BYTE_BITS] = {0};
    uint64_t near = layout->program->fills_empty ? UINT64_MAX : 0;
    unsigned before = 0;
    unsigned after = 0;
    for (unsigned bit_plane = 0; bit_plane < layout->program->bit_planes; bit_plane++) {
        const uint64_t west = slot_of(layout, bit_plane, SIDE_WEST)[row];
        const uint64_t east = slot_of(layout, bit_plane, SIDE_EAST)[row];
        const uint64_t centre = slot_of(layout, bit_plane, SIDE_CENTRE)[row];
        near |= west | centre | east;
        before |= (unsigned)(west & 1) << bit_plane;
        after |= (unsigned)(east >> last_column & 1) << bit_plane;
        for (size_t i = 0; centre && i < COUNT_OF(eights); i++)
            eights[i] |= layout->cache->spread[centre >> i * BYTE_BITS & UINT8_MAX] << bit_plane;
    }
    memset(squares + WORD_BITS, 0, LAYOUT_COLUMNS - WORD_BITS);
    memcpy(squares + 1, eights, sizeof eights);
    squares[0] = (State)before;
    squares[last_column + 2] = (State)after;
    return near;
}

typedef struct {
    uint8_t column;
    State bits;
} Flip;

// Steps some squares of a row. Every square is noted, and counted only if it changes: a branch on
// that would be unpredictable.
static void step_row(const Layout *layout, size_t row, uint64_t columns) {
    const State *const above = layout->squares + (row - 1) * LAYOUT_COLUMNS;
    const NineBytes ignored = layout->cache->ignored;
    CachedAnswer *const answers = layout->cache->answers;
    Flip noted[WORD_BITS];
    size_t count = 0;
    for (; columns; columns &= columns - 1) {
        const State *const corner = above + bits_lowest(columns);
        const NineBytes found = key_at(corner);
        const NineBytes key = {found.outer | ignored.outer, found.level | ignored.level};
        const uint64_t hash = key.outer * GOLDEN_RATIO + key.level * UINT64_C(0xbf58476d1ce4e5b9);
        CachedAnswer *const answer = &answers[hash >> (WORD_BITS - ANSWER_BITS)];
        if (answer->outer != key.outer || answer->level != key.level)
            *answer = (CachedAnswer){key.outer, key.level, ask(layout->program->law, corner)};
        const State flips = answer->next ^ corner[CENTRE];
        noted[count] = (Flip){(uint8_t)(corner - above), flips};
        count += flips != 0;
    }
    for (const Flip *flip = noted; flip < noted + count; flip++)
        for (unsigned bit_plane = 0; bit_plane < layout->program->bit_planes; bit_plane++)
            slot_of(layout, bit_plane, SIDE_CENTRE)[row] ^= (uint64_t)(flip->bits >> bit_plane & 1)
                                                            << flip->column;
}

void lookup_step(const Program *program, uint64_t *workspace, unsigned rows, unsigned last_column) {
    Layout layout;
    layout.program = program;
    layout.workspace = workspace;
    layout.cache = (AnswerCache *)(workspace + slot_offset(program->slots));
    if (layout.cache->ignored.level == 0)
        prepare(layout.cache, program->law);
    uint64_t near[LAYOUT_ROWS] = {0};
    for (size_t row = 0; row < rows + 2; row++)
        near[row] = lay_out(&layout, row, last_column);
    for (size_t row = 1; row <= rows; row++)
        step_row(&layout, row,
                 (near[row - 1] | near[row] | near[row + 1]) & bits_below(last_column + 1));
}

// ---- Leaping below the leaves

enum { BLOCK_SIDE = LEAF_SIDE / 2, LEAST_SIDE = 2, GRID_SIDE = 4, GRID_COST = 400 };
enum { MOST_ENTRIES = 1 << 18, NUMBER_MASK = 2 * MOST_ENTRIES - 1 };

// A word for each bit plane, with a byte a row.
typedef struct {
    uint64_t bit_planes[MAX_BIT_PLANES];
    uint64_t hash;
} Block;

// Its blocks are in rows of GRID_SIDE. So a subleaf is given by its first.
typedef struct {
    Block blocks[GRID_SIDE * GRID_SIDE];
} BlockGrid;

static const size_t QUARTER_AT[QUARTERS] = {0, 1, GRID_SIDE, GRID_SIDE + 1};

typedef struct {
    unsigned side; // of a block
    unsigned generations;
} BlockLeap;

static void hash_block(Block *block, unsigned bit_planes) {
    uint64_t hash = 0;
    for (unsigned bit_plane = 0; bit_plane < bit_planes; bit_plane++)
        hash = (hash ^ hash >> 32) * GOLDEN_RATIO + block->bit_planes[bit_plane];
    block->hash = bits_mix(hash);
}

// ---- The results that are known. An entry is its leap, its result's hash, and then for each bit
// plane a word of each quarter and one of the result.

enum { HEAD_WORDS = 2, PLANE_WORDS = 1 + QUARTERS };

static size_t entry_words(const Program *program) {
    return HEAD_WORDS + (size_t)program->bit_planes * PLANE_WORDS;
}

bool subleaves_init(SubleafCache *cache, const Program *program, uint64_t bytes) {
    const size_t size = entry_words(program) * sizeof(uint64_t);
    const uint32_t capacity = 1U << bits_highest(MIN(bytes / size + 1, MOST_ENTRIES));
    *cache = (SubleafCache){program, memory_resize(NULL, capacity, size), .capacity = capacity,
                            memory_alloc(2 * (size_t)capacity, sizeof(uint32_t))};
    return cache->entries && cache->slots;
}

void subleaves_free(SubleafCache *cache) {
    memory_free(cache->entries);
    memory_free(cache->slots);
}

static uint64_t word_of(BlockLeap leap) {
    return leap.side * LEAF_SIDE + leap.generations;
}

static uint64_t hash_of(const Block *subleaf, BlockLeap leap) {
    uint64_t hash = word_of(leap);
    for (unsigned i = 0; i < QUARTERS; i++)
        hash = (hash << 17 | hash >> (WORD_BITS - 17)) + subleaf[QUARTER_AT[i]].hash;
    return hash;
}

static uint32_t *slot_for(const SubleafCache *cache, uint64_t hash, uint32_t tries) {
    return &cache->slots[((uint32_t)(hash >> 32) + tries) & (2 * cache->capacity - 1)];
}

static uint64_t *entry_in(const SubleafCache *cache, uint32_t slot) {
    return cache->entries + ((slot & NUMBER_MASK) - 1) * entry_words(cache->program);
}

// Looks up the result of a subleaf.
static bool recall(const SubleafCache *cache, const Block *subleaf, BlockLeap leap, uint64_t hash,
                   Block *result) {
    for (uint32_t tries = 0, slot; (slot = *slot_for(cache, hash, tries)); tries++) {
        if ((slot ^ (uint32_t)hash) > NUMBER_MASK)
            continue;
        const uint64_t *words = entry_in(cache, slot);
        uint64_t differences = words[0] ^ word_of(leap);
        result->hash = words[1];
        words += HEAD_WORDS;
        for (unsigned bit_plane = 0; bit_plane < cache->program->bit_planes;
             bit_plane++, words += PLANE_WORDS) {
            result->bit_planes[bit_plane] = words[QUARTERS];
            UNROLLED
            for (unsigned i = 0; i < QUARTERS; i++)
                differences |= words[i] ^ subleaf[QUARTER_AT[i]].bit_planes[bit_plane];
        }
        if (differences == 0)
            return true;
    }
    return false;
}

// Adds a result. A full cache is emptied first.
static void remember(SubleafCache *cache, const Block *subleaf, BlockLeap leap, uint64_t hash,
                     const Block *result) {
    if (cache->count == cache->capacity) {
        memset(cache->slots, 0, 2 * (size_t)cache->capacity * sizeof *cache->slots);
        cache->count = 0;
    }
    uint32_t tries = 0;
    while (*slot_for(cache, hash, tries))
        tries++;
    *slot_for(cache, hash, tries) = ((uint32_t)hash & ~(uint32_t)NUMBER_MASK) | ++cache->count;
    uint64_t *words = entry_in(cache, cache->count);
    words[0] = word_of(leap);
    words[1] = result->hash;
    words += HEAD_WORDS;
    for (unsigned bit_plane = 0; bit_plane < cache->program->bit_planes;
         bit_plane++, words += PLANE_WORDS) {
        words[QUARTERS] = result->bit_planes[bit_plane];
        for (unsigned i = 0; i < QUARTERS; i++)
            words[i] = subleaf[QUARTER_AT[i]].bit_planes[bit_plane];
    }
}

// ---- Working a result out

// Where a quarter of a block starts, if its side is `half`.
static unsigned shift_of(unsigned quarter, unsigned half) {
    return (quarter / 2 * BLOCK_SIDE + quarter % 2) * half;
}

// Where in a grid quarter i % 4 of quarter i / 4 lies.
static size_t sixteenth_at(unsigned i) {
    return 2 * QUARTER_AT[i / QUARTERS] + QUARTER_AT[i % QUARTERS];
}

// Steps the middle four of 4 by 4 squares, by one generation or none.
static void ask_law(const Program *program, const Block *subleaf, unsigned generations,
                    Block *result) {
    State squares[GRID_SIDE * GRID_SIDE] = {0};
    for (unsigned bit_plane = 0; bit_plane < program->bit_planes; bit_plane++)
        for (unsigned i = 0; i < QUARTERS * QUARTERS; i++)
            squares[sixteenth_at(i)] |=
                (State)((subleaf[QUARTER_AT[i / QUARTERS]].bit_planes[bit_plane] >>
                             shift_of(i % QUARTERS, 1) &
                         1)
                        << bit_plane);
    for (unsigned i = 0; i < QUARTERS; i++) {
        const State *const above = squares + QUARTER_AT[i];
        const State *const level = above + GRID_SIDE;
        const State *const below = level + GRID_SIDE;
        const Neighbourhood nine = {
            level[1],
            {above[0], above[1], above[2], level[0], level[2], below[0], below[1], below[2]}};
        const uint64_t next = generations ? law_next(program->law, nine) : nine.centre;
        for (unsigned bit_plane = 0; bit_plane < program->bit_planes; bit_plane++)
            result->bit_planes[bit_plane] |= (next >> bit_plane & 1) << shift_of(i, 1);
    }
}

// NOLINTBEGIN(misc-no-recursion): the blocks are halved each time
static void step_grid(SubleafCache *cache, BlockGrid *grid, BlockLeap leap);

// Finds the result of a subleaf, from those of subleaves half its size.
static void work_out(SubleafCache *cache, const Block *subleaf, BlockLeap leap, Block *result) {
    const unsigned bit_planes = cache->program->bit_planes;
    const unsigned half = leap.side / 2;
    *result = (Block){0};
    if (leap.side == LEAST_SIDE) {
        ask_law(cache->program, subleaf, leap.generations, result);
        cache->work += QUARTERS * law_procedure(cache->program->law)->cost;
        return;
    }
    const uint64_t mask =
        bits_below(half) * (UINT64_MAX / UINT8_MAX) & bits_below((uint64_t)half * BLOCK_SIDE);
    BlockGrid grid;
    for (unsigned i = 0; i < QUARTERS * QUARTERS; i++) {
        Block *const block = &grid.blocks[sixteenth_at(i)];
        for (unsigned bit_plane = 0; bit_plane < bit_planes; bit_plane++)
            block->bit_planes[bit_plane] =
                subleaf[QUARTER_AT[i / QUARTERS]].bit_planes[bit_plane] >>
                    shift_of(i % QUARTERS, half) &
                mask;
        hash_block(block, bit_planes);
    }
    step_grid(cache, &grid, (BlockLeap){half, leap.generations});
    for (unsigned bit_plane = 0; bit_plane < bit_planes; bit_plane++)
        for (unsigned i = 0; i < QUARTERS; i++)
            result->bit_planes[bit_plane] |= grid.blocks[QUARTER_AT[i]].bit_planes[bit_plane]
                                             << shift_of(i, half);
}

// Puts the result of each subleaf in the place of its first block, `across` of them each way. They
// wait for memory together.
static ALWAYS_INLINE void take_results(SubleafCache *cache, BlockGrid *grid, size_t across,
                                       BlockLeap leap) {
    uint64_t hashes[GRID_SIDE * GRID_SIDE];
    for (size_t i = 0; i < across * across; i++) {
        hashes[i] = hash_of(&grid->blocks[i / across * GRID_SIDE + i % across], leap);
        PREFETCH(slot_for(cache, hashes[i], 0));
    }
    for (size_t i = 0; i < across * across; i++) {
        const uint32_t slot = *slot_for(cache, hashes[i], 0);
        for (size_t word = 0; slot && word < entry_words(cache->program); word += MAX_LANES)
            PREFETCH(entry_in(cache, slot) + word);
    }
    for (size_t i = 0; i < across * across; i++) {
        Block *const subleaf = &grid->blocks[i / across * GRID_SIDE + i % across];
        Block result;
        if (!recall(cache, subleaf, leap, hashes[i], &result)) {
            work_out(cache, subleaf, leap, &result);
            hash_block(&result, cache->program->bit_planes);
            remember(cache, subleaf, leap, hashes[i], &result);
        }
        *subleaf = result;
    }
}

// Moves a grid on by at most a block's side, and leaves its middle as its first subleaf.
static void step_grid(SubleafCache *cache, BlockGrid *grid, BlockLeap leap) {
    const unsigned last = MIN(leap.generations, leap.side / 2);
    take_results(cache, grid, GRID_SIDE - 1, (BlockLeap){leap.side, leap.generations - last});
    take_results(cache, grid, GRID_SIDE - 2, (BlockLeap){leap.side, last});
    cache->work += GRID_COST;
}
// NOLINTEND(misc-no-recursion)

// ---- From leaves, and back

// Packs one byte of each of four rows: the low one for shift 0, the high one for 8.
static uint64_t pack_bytes(const uint16_t *rows, unsigned shift) {
    const uint64_t all =
        rows[0] | (uint64_t)rows[1] << 16 | (uint64_t)rows[2] << 32 | (uint64_t)rows[3] << 48;
    const uint64_t bytes = all >> shift & UINT64_C(0x00ff00ff00ff00ff);
    const uint64_t pairs = (bytes | bytes >> 8) & UINT64_C(0x0000ffff0000ffff);
    return (uint32_t)(pairs | pairs >> 16);
}

uint64_t subleaves_step(SubleafCache *cache, LeafJob *job, unsigned generations) {
    const unsigned bit_planes = cache->program->bit_planes;
    const uint64_t before = cache->work;
    BlockGrid grid;
    for (unsigned i = 0; i < QUARTERS * QUARTERS; i++) {
        Block *const block = &grid.blocks[sixteenth_at(i)];
        const unsigned left = i % 2 * BLOCK_SIDE;
        for (unsigned bit_plane = 0; bit_plane < bit_planes; bit_plane++) {
            const uint16_t *rows =
                job->leaves[i / QUARTERS][bit_plane].rows + (size_t)(i / 2 % 2) * BLOCK_SIDE;
            block->bit_planes[bit_plane] = pack_bytes(rows, left) | pack_bytes(rows + 4, left)
                                                                        << 32;
        }
        hash_block(block, bit_planes);
    }
    step_grid(cache, &grid, (BlockLeap){BLOCK_SIDE, generations});
    for (unsigned bit_plane = 0; bit_plane < bit_planes; bit_plane++) {
        for (size_t row = 0; row < LEAF_SIDE; row++) {
            const Block *const pair = &grid.blocks[row / BLOCK_SIDE * GRID_SIDE];
            const size_t shift = row % BLOCK_SIDE * BLOCK_SIDE;
            job->middle[bit_plane].rows[row] =
                (uint16_t)((pair[0].bit_planes[bit_plane] >> shift & UINT8_MAX) |
                           pair[1].bit_planes[bit_plane] >> shift << BLOCK_SIDE);
        }
    }
    return cache->work - before;
}
