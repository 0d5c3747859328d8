#include "rules/engine/field.h"

// A tile's words start on a vector's boundary.
enum { HEADER_WORDS = (sizeof(Tile) / sizeof(uint64_t) + MAX_LANES - 1) / MAX_LANES * MAX_LANES };

// What a thread takes at a time, in tiles.
enum { BATCH = 16 };

static size_t generation_words(const Field *field) {
    return (size_t)field->program->bit_planes * TILE_ROWS;
}

uint64_t field_tile_bytes(unsigned bit_planes) {
    enum { OVERHEAD = 256 };
    return (HEADER_WORDS + 2 * (uint64_t)bit_planes * TILE_ROWS) * sizeof(uint64_t) + OVERHEAD;
}

// ---- Finding and making tiles. Neighbour 8 - i is the one opposite to neighbour i.

static uint32_t hash_of(Point place) {
    return (uint32_t)bits_mix((uint64_t)place.row * GOLDEN_RATIO + (uint64_t)place.column);
}

static Tile *find(const Field *field, Point place) {
    for (Probe probe = {.hash = hash_of(place)}; index_next(&field->index, &probe);) {
        Tile *tile = field->tiles[probe.item];
        if (point_equals(tile->place, place))
            return tile;
    }
    return NULL;
}

const uint64_t *field_words_at(const Field *field, Point place) {
    const Tile *tile = find(field, place);
    return tile ? field_words(field, tile, false) : field->blank;
}

static Point beside(Point place, unsigned neighbour) {
    return (Point){place.row + neighbour / 3 - 1, place.column + neighbour % 3 - 1};
}

// Each list has room for every tile, and for one more that is written and not counted.
static bool grow_lists(Field *field) {
    if (field->count + 1 < field->capacity)
        return true;
    const size_t capacity = field->capacity + field->capacity / 2 + BATCH;
    Tile **tiles = memory_resize(field->tiles, capacity, sizeof(Tile *));
    field->tiles = tiles ? tiles : field->tiles;
    TileJob *awake = memory_resize(field->awake, capacity, sizeof *awake);
    field->awake = awake ? awake : field->awake;
    TileJob *stepped = memory_resize(field->stepped, capacity, sizeof *stepped);
    field->stepped = stepped ? stepped : field->stepped;
    if (tiles && awake && stepped)
        field->capacity = capacity;
    return field->capacity == capacity;
}

static void free_tile(Tile *tile) {
    words_free(tile->around[SELF] - HEADER_WORDS);
}

static Tile *add_tile(Field *field, Point place) {
    field->over_limit =
        (field->count + 1) * field_tile_bytes(field->program->bit_planes) > field->byte_limit;
    if (field->over_limit || !grow_lists(field))
        return NULL;
    uint64_t *block = words_alloc(HEADER_WORDS + 2 * generation_words(field) + MAX_LANES);
    if (!block || !index_add(&field->index, hash_of(place), (uint32_t)field->count)) {
        words_free(block);
        return NULL;
    }
    uint64_t *const words = block + HEADER_WORDS;
    Tile *const tile = field->tiles[field->count++] = tile_of(words);
    tile->place = place;
    tile->around[SELF] = words;
    for (unsigned i = 0; i < AROUND; i++) {
        Tile *const neighbour = find(field, beside(place, i));
        tile->around[i] = neighbour ? neighbour->around[SELF] : field->blank;
        if (neighbour)
            neighbour->around[8 - i] = words;
    }
    return tile;
}

// ---- Waking and sweeping

// Wakes, for the step from the present age, the tiles that a change has touched.
static ALWAYS_INLINE bool wake_around(Field *field, uint64_t *const around[AROUND],
                                      unsigned touched) {
    const uint64_t due = field->age + 1;
    for (; touched; touched &= touched - 1) {
        const unsigned i = bits_lowest(touched);
        if (around[i] == field->blank && !add_tile(field, beside(tile_of(around[SELF])->place, i)))
            return false;
        Tile *const tile = tile_of(around[i]);
        field->awake[field->awake_count].around = tile->around;
        field->awake_count += tile->due != due;
        tile->due = due;
    }
    return true;
}

// In a tube, a change in a tile at one side may touch three tiles at the other.
static bool wake_across(Field *field, Point place) {
    const Ribbon *ribbon = field->regime.ribbon;
    const unsigned three = ribbon->sideways ? 1U << 1 | 1U << 4 | 1U << 7 : 7U << 3;
    Point opposite;
    if (!ribbon_opposite(ribbon, place, &opposite))
        return true;
    const Tile *tile = find(field, opposite);
    tile = tile ? tile : add_tile(field, opposite);
    return tile && wake_around(field, tile->around, three);
}

static ALWAYS_INLINE bool wake(Field *field, uint64_t *const around[AROUND], unsigned touched) {
    return wake_around(field, around, touched) &&
           (!field->regime.ribbon || !touched || wake_across(field, tile_of(around[SELF])->place));
}

static uint64_t all_rows(const uint64_t *words, size_t count) {
    uint64_t any = 0;
    for (size_t i = 0; i < count; i++)
        any |= words[i];
    return any;
}

// What one generation of a tile touches, if all its counters are taken for changes.
static unsigned touched_by_counters(const Field *field, const uint64_t *words) {
    unsigned touched = 0;
    for (unsigned plane = 0; plane < field->program->bit_planes; plane++, words += TILE_ROWS)
        touched |= touched_by(words[0], all_rows(words, TILE_ROWS), words[TILE_ROWS - 1]);
    return touched;
}

// Until two steps have been taken there is no generation before last to go by.
static bool wake_around_counters(Field *field) {
    const size_t count = field->count;
    for (size_t i = 0; i < count; i++)
        if (!wake(field, field->tiles[i]->around,
                  touched_by_counters(field, field->tiles[i]->around[SELF])))
            return false;
    return true;
}

// A tile that sleeps and is empty is as good as none.
static bool sweep(Field *field) {
    const size_t count = field->count;
    bool indexed = true;
    field->count = 0;
    index_free(&field->index);
    for (size_t i = 0; i < count; i++) {
        Tile *const tile = field->tiles[i];
        if (tile->due > field->age || all_rows(tile->around[SELF], 2 * generation_words(field))) {
            indexed =
                indexed && index_add(&field->index, hash_of(tile->place), (uint32_t)field->count);
            field->tiles[field->count++] = tile;
            continue;
        }
        for (unsigned k = 0; k < AROUND; k++)
            if (k != SELF && tile->around[k] != field->blank)
                tile_of(tile->around[k])->around[8 - k] = field->blank;
        free_tile(tile);
    }
    field->sweeps++;
    field->swept = field->count;
    field->unswept = 0;
    return indexed;
}

static bool is_due_for_sweep(const Field *field) {
    enum { FEW_TILES = 32, STEPS_A_TILE = 256 };
    return field->count > field->swept + field->swept / 2 + FEW_TILES ||
           field->unswept > STEPS_A_TILE * ((uint64_t)field->count + FEW_TILES);
}

// ---- Stepping

static const uint64_t *words_at(const void *field, Point place) {
    return field_words_at(field, place);
}

static void step_batch(void *context, unsigned worker, uint32_t batch) {
    Field *field = context;
    TileJob *const jobs = field->awake + (size_t)batch * BATCH;
    const size_t count = MIN(BATCH, field->awake_count - (size_t)batch * BATCH);
    const size_t from = field->age % 2 * generation_words(field);
    const size_t to = generation_words(field) - from;
    const TileStep step = {field->tuning->kernels,
                           field->regime.programs[field->age % 2],
                           from,
                           to,
                           field->workspaces[worker],
                           words_at,
                           field};
    if (!field->regime.ribbon)
        step.kernels->step_tiles(step.program, jobs, count, from, to, step.workspace);
    for (size_t i = 0; i < count && field->regime.ribbon; i++)
        ribbon_step(field->regime.ribbon, &step, tile_of(jobs[i].around[SELF])->place, &jobs[i]);
    for (size_t i = 0; i < count && field->observer; i++)
        if (jobs[i].touched)
            field->observer(field->observer_context, worker, tile_of(jobs[i].around[SELF]),
                            jobs[i].around[SELF] + to);
}

// Threads are started when there is first work for them. If none can be, the caller does it all.
static void step_awake(Field *field) {
    const Tuning *tuning = field->tuning;
    const uint64_t workers = field->awake_count * field->program->cost / tuning->cost_per_thread;
    const bool shared = tuning->threads > 1 && field->awake_count > BATCH && workers > 1;
    if (shared && !field->pool) {
        while (field->workers < tuning->threads &&
               workspace_new(field->program, &field->workspaces[field->workers]))
            field->workers++;
        field->pool = pool_start(field->workers, step_batch, field);
    }
    const uint32_t batches = (uint32_t)((field->awake_count + BATCH - 1) / BATCH);
    if (shared && field->pool)
        pool_run(field->pool, (unsigned)MIN(workers, batches), batches);
    for (uint32_t batch = 0; batch < batches && !(shared && field->pool); batch++)
        step_batch(field, 0, batch);
}

bool field_step(Field *field) {
    if (is_due_for_sweep(field) && !sweep(field))
        return false;
    step_awake(field);
    TileJob *const spare = field->stepped;
    field->stepped = field->awake;
    field->stepped_count = field->awake_count;
    field->awake = spare;
    field->awake_count = 0;
    field->unswept += field->stepped_count;
    field->age++;
    for (size_t i = 0; i < field->stepped_count; i++)
        if (!wake(field, field->stepped[i].around, field->stepped[i].touched))
            return false;
    return field->age > 1 || wake_around_counters(field);
}

// ---- From a tree, and back

// Rows change places two by two, so this serves both ways.
static void copy_tile(const Field *field, const uint64_t *from, uint64_t *to) {
    for (size_t plane = 0; plane < generation_words(field); plane += TILE_ROWS)
        for (unsigned row = 0; row < TILE_ROWS; row++)
            to[plane + row] = from[plane + row_place(field->program, row)];
}

// NOLINTNEXTLINE(misc-no-recursion): it goes down a level each time
static bool add_node(Field *field, const Tree *tree, Node node, unsigned level, Point place) {
    if (node == 0)
        return true;
    if (level == TILE_LEVEL) {
        uint64_t words[MAX_BIT_PLANES * TILE_ROWS];
        Tile *const tile = add_tile(field, place);
        tile_words(tree, node, words);
        if (tile)
            copy_tile(field, words, tile->around[SELF]);
        return tile != NULL;
    }
    const int64_t half = INT64_C(1) << (level - 1 - TILE_LEVEL);
    for (unsigned i = 0; i < QUARTERS; i++)
        if (!add_node(field, tree, tree_branch(tree, node)->quarters[i], level - 1,
                      (Point){place.row + i / 2 * half, place.column + i % 2 * half}))
            return false;
    return true;
}

bool field_init(Field *field, const Tree *tree, Root root, Regime regime, const Tuning *tuning,
                uint64_t byte_limit) {
    const Program *program = regime.programs[regime.programs[1]->slots > regime.programs[0]->slots];
    *field = (Field){program, regime, tuning, byte_limit, .workers = 1};
    const int64_t corner = -(INT64_C(1) << (root.level - 1 - TILE_LEVEL));
    field->blank = words_alloc(2 * generation_words(field) + MAX_LANES);
    if (!field->blank || !workspace_new(program, &field->workspaces[0]) || !grow_lists(field) ||
        !add_node(field, tree, root.node, root.level, (Point){corner, corner}))
        return false;
    field->swept = field->count;
    return wake_around_counters(field);
}

bool field_to_tree(const Field *field, bool before, Tree *tree, Root *root) {
    Root made = {0, LEAST_ROOT_LEVEL};
    for (size_t i = 0; i < field->count; i++) {
        const Tile *const tile = field->tiles[i];
        uint64_t words[MAX_BIT_PLANES * TILE_ROWS];
        if (!all_rows(field_words(field, tile, before), generation_words(field)))
            continue;
        if (!tree_reserve(tree, BRANCHES_PER_TILE, LEAVES_PER_TILE))
            return false;
        copy_tile(field, field_words(field, tile, before), words);
        made =
            root_put_tile(tree, made, tile->place.row, tile->place.column, tile_node(tree, words));
    }
    *root = made;
    return true;
}

void field_free(Field *field) {
    pool_stop(field->pool);
    for (unsigned worker = 0; worker < field->workers; worker++)
        words_free(field->workspaces[worker]);
    for (size_t i = 0; i < field->count; i++)
        free_tile(field->tiles[i]);
    memory_free(field->tiles);
    memory_free(field->awake);
    memory_free(field->stepped);
    index_free(&field->index);
    words_free(field->blank);
    *field = (Field){0};
}
