#include "rules/engine/leaflet.h"

#include "rules/base/memory.h"

enum { BLOCK_SIDE = LEAF_SIDE / 2, LEAST_SIDE = 2, GRID_SIDE = 4, GRID_COST = 400 };
enum { MOST_ENTRIES = 1 << 18, NUMBER_MASK = 2 * MOST_ENTRIES - 1 };

// A word for each plane, with a byte a row.
typedef struct {
    uint64_t bit_planes[MAX_BIT_PLANES];
    uint64_t hash;
} Block;

// Its blocks are in rows of GRID_SIDE. So a leaflet is given by its first.
typedef struct {
    Block blocks[GRID_SIDE * GRID_SIDE];
} Grid;

static const size_t QUARTER_AT[QUARTERS] = {0, 1, GRID_SIDE, GRID_SIDE + 1};

typedef struct {
    unsigned side; // of a block
    unsigned generations;
} Task;

static void hash_block(Block *block, unsigned bit_planes) {
    uint64_t hash = 0;
    for (unsigned plane = 0; plane < bit_planes; plane++)
        hash = (hash ^ hash >> 32) * GOLDEN_RATIO + block->bit_planes[plane];
    block->hash = bits_mix(hash);
}

// ---- The results that are known. An entry is its task, its result's hash, and then for each plane
// a word of each quarter and one of the result.

enum { HEAD_WORDS = 2, PLANE_WORDS = 1 + QUARTERS };

static size_t entry_words(const Program *program) {
    return HEAD_WORDS + (size_t)program->bit_planes * PLANE_WORDS;
}

bool leaflets_init(Leaflets *leaflets, const Program *program, uint64_t bytes) {
    const size_t size = entry_words(program) * sizeof(uint64_t);
    const uint32_t capacity = 1U << bits_highest(MIN(bytes / size + 1, MOST_ENTRIES));
    *leaflets = (Leaflets){program, memory_resize(NULL, capacity, size), .capacity = capacity,
                           memory_alloc(2 * (size_t)capacity, sizeof(uint32_t))};
    return leaflets->entries && leaflets->slots;
}

void leaflets_free(Leaflets *leaflets) {
    memory_free(leaflets->entries);
    memory_free(leaflets->slots);
}

static uint64_t word_of(Task task) {
    return task.side * LEAF_SIDE + task.generations;
}

static uint64_t hash_of(const Block *leaflet, Task task) {
    uint64_t hash = word_of(task);
    for (unsigned i = 0; i < QUARTERS; i++)
        hash = (hash << 17 | hash >> (WORD_BITS - 17)) + leaflet[QUARTER_AT[i]].hash;
    return hash;
}

static uint32_t *slot_for(const Leaflets *leaflets, uint64_t hash, uint32_t tries) {
    return &leaflets->slots[((uint32_t)(hash >> 32) + tries) & (2 * leaflets->capacity - 1)];
}

static uint64_t *entry_in(const Leaflets *leaflets, uint32_t slot) {
    return leaflets->entries + ((slot & NUMBER_MASK) - 1) * entry_words(leaflets->program);
}

static bool recall(const Leaflets *leaflets, const Block *leaflet, Task task, uint64_t hash,
                   Block *result) {
    for (uint32_t tries = 0, slot; (slot = *slot_for(leaflets, hash, tries)); tries++) {
        if ((slot ^ (uint32_t)hash) > NUMBER_MASK)
            continue;
        const uint64_t *words = entry_in(leaflets, slot);
        uint64_t differences = words[0] ^ word_of(task);
        result->hash = words[1];
        words += HEAD_WORDS;
        for (unsigned plane = 0; plane < leaflets->program->bit_planes;
             plane++, words += PLANE_WORDS) {
            result->bit_planes[plane] = words[QUARTERS];
            UNROLLED
            for (unsigned i = 0; i < QUARTERS; i++)
                differences |= words[i] ^ leaflet[QUARTER_AT[i]].bit_planes[plane];
        }
        if (differences == 0)
            return true;
    }
    return false;
}

static void remember(Leaflets *leaflets, const Block *leaflet, Task task, uint64_t hash,
                     const Block *result) {
    if (leaflets->count == leaflets->capacity) {
        memset(leaflets->slots, 0, 2 * (size_t)leaflets->capacity * sizeof *leaflets->slots);
        leaflets->count = 0;
    }
    uint32_t tries = 0;
    while (*slot_for(leaflets, hash, tries))
        tries++;
    *slot_for(leaflets, hash, tries) =
        ((uint32_t)hash & ~(uint32_t)NUMBER_MASK) | ++leaflets->count;
    uint64_t *words = entry_in(leaflets, leaflets->count);
    words[0] = word_of(task);
    words[1] = result->hash;
    words += HEAD_WORDS;
    for (unsigned plane = 0; plane < leaflets->program->bit_planes; plane++, words += PLANE_WORDS) {
        words[QUARTERS] = result->bit_planes[plane];
        for (unsigned i = 0; i < QUARTERS; i++)
            words[i] = leaflet[QUARTER_AT[i]].bit_planes[plane];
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

static void ask_law(const Program *program, const Block *leaflet, unsigned generations,
                    Block *result) {
    State squares[GRID_SIDE * GRID_SIDE] = {0};
    for (unsigned plane = 0; plane < program->bit_planes; plane++)
        for (unsigned i = 0; i < QUARTERS * QUARTERS; i++)
            squares[sixteenth_at(i)] |=
                (State)((leaflet[QUARTER_AT[i / QUARTERS]].bit_planes[plane] >>
                             shift_of(i % QUARTERS, 1) &
                         1)
                        << plane);
    for (unsigned i = 0; i < QUARTERS; i++) {
        const State *const above = squares + QUARTER_AT[i];
        const State *const level = above + GRID_SIDE;
        const State *const below = level + GRID_SIDE;
        const Neighbourhood nine = {
            level[1],
            {above[0], above[1], above[2], level[0], level[2], below[0], below[1], below[2]}};
        const uint64_t next = generations ? law_next(program->law, nine) : nine.centre;
        for (unsigned plane = 0; plane < program->bit_planes; plane++)
            result->bit_planes[plane] |= (next >> plane & 1) << shift_of(i, 1);
    }
}

// NOLINTBEGIN(misc-no-recursion): the blocks are halved each time
static void step_grid(Leaflets *leaflets, Grid *grid, Task task);

static void work_out(Leaflets *leaflets, const Block *leaflet, Task task, Block *result) {
    const unsigned bit_planes = leaflets->program->bit_planes;
    const unsigned half = task.side / 2;
    *result = (Block){0};
    if (task.side == LEAST_SIDE) {
        ask_law(leaflets->program, leaflet, task.generations, result);
        leaflets->work += QUARTERS * law_procedure(leaflets->program->law)->cost;
        return;
    }
    const uint64_t mask =
        bits_below(half) * (UINT64_MAX / UINT8_MAX) & bits_below((uint64_t)half * BLOCK_SIDE);
    Grid grid;
    for (unsigned i = 0; i < QUARTERS * QUARTERS; i++) {
        Block *const block = &grid.blocks[sixteenth_at(i)];
        for (unsigned plane = 0; plane < bit_planes; plane++)
            block->bit_planes[plane] = leaflet[QUARTER_AT[i / QUARTERS]].bit_planes[plane] >>
                                           shift_of(i % QUARTERS, half) &
                                       mask;
        hash_block(block, bit_planes);
    }
    step_grid(leaflets, &grid, (Task){half, task.generations});
    for (unsigned plane = 0; plane < bit_planes; plane++)
        for (unsigned i = 0; i < QUARTERS; i++)
            result->bit_planes[plane] |= grid.blocks[QUARTER_AT[i]].bit_planes[plane]
                                         << shift_of(i, half);
}

// Puts the result of each leaflet in the place of its first block, `across` of them each way. They
// wait for memory together.
static ALWAYS_INLINE void take_results(Leaflets *leaflets, Grid *grid, size_t across, Task task) {
    uint64_t hashes[GRID_SIDE * GRID_SIDE];
    for (size_t i = 0; i < across * across; i++) {
        hashes[i] = hash_of(&grid->blocks[i / across * GRID_SIDE + i % across], task);
        PREFETCH(slot_for(leaflets, hashes[i], 0));
    }
    for (size_t i = 0; i < across * across; i++) {
        const uint32_t slot = *slot_for(leaflets, hashes[i], 0);
        for (size_t word = 0; slot && word < entry_words(leaflets->program); word += MAX_LANES)
            PREFETCH(entry_in(leaflets, slot) + word);
    }
    for (size_t i = 0; i < across * across; i++) {
        Block *const leaflet = &grid->blocks[i / across * GRID_SIDE + i % across];
        Block result;
        if (!recall(leaflets, leaflet, task, hashes[i], &result)) {
            work_out(leaflets, leaflet, task, &result);
            hash_block(&result, leaflets->program->bit_planes);
            remember(leaflets, leaflet, task, hashes[i], &result);
        }
        *leaflet = result;
    }
}

// Leaves the middle as the grid's first leaflet. The generations are at most a block's side.
static void step_grid(Leaflets *leaflets, Grid *grid, Task task) {
    const unsigned last = MIN(task.generations, task.side / 2);
    take_results(leaflets, grid, GRID_SIDE - 1, (Task){task.side, task.generations - last});
    take_results(leaflets, grid, GRID_SIDE - 2, (Task){task.side, last});
    leaflets->work += GRID_COST;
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

uint64_t leaflets_step(Leaflets *leaflets, LeafJob *job, unsigned generations) {
    const unsigned bit_planes = leaflets->program->bit_planes;
    const uint64_t before = leaflets->work;
    Grid grid;
    for (unsigned i = 0; i < QUARTERS * QUARTERS; i++) {
        Block *const block = &grid.blocks[sixteenth_at(i)];
        const unsigned left = i % 2 * BLOCK_SIDE;
        for (unsigned plane = 0; plane < bit_planes; plane++) {
            const uint16_t *rows =
                job->leaves[i / QUARTERS][plane].rows + (size_t)(i / 2 % 2) * BLOCK_SIDE;
            block->bit_planes[plane] = pack_bytes(rows, left) | pack_bytes(rows + 4, left) << 32;
        }
        hash_block(block, bit_planes);
    }
    step_grid(leaflets, &grid, (Task){BLOCK_SIDE, generations});
    for (unsigned plane = 0; plane < bit_planes; plane++) {
        for (size_t row = 0; row < LEAF_SIDE; row++) {
            const Block *const pair = &grid.blocks[row / BLOCK_SIDE * GRID_SIDE];
            const size_t shift = row % BLOCK_SIDE * BLOCK_SIDE;
            job->middle[plane].rows[row] =
                (uint16_t)((pair[0].bit_planes[plane] >> shift & UINT8_MAX) |
                           pair[1].bit_planes[plane] >> shift << BLOCK_SIDE);
        }
    }
    return leaflets->work - before;
}
