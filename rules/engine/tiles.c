#include "rules/engine/tiles.h"

#include <assert.h>

// It lies just before its words: all bit planes of the generations of even age, then of odd age.
typedef struct Tile {
    TileJob job; // the words of a tile that is not there are blank ones

    // Which of the nine it knows to be awake, a bit each. Of itself it always knows.
    uint16_t awake;
    Point place; // in tiles

    // These are worked out when they are first asked for. A step that changes a count sets it to 0.
    uint16_t counts[2]; // 1 more than the population of each generation
    uint16_t common;    // the squares that are filled in both, once both have been counted
    uint64_t weight;    // of its corner, in the shape hash
} Tile;

// A tile's words start on a vector's boundary.
enum { HEADER_WORDS = (sizeof(Tile) / sizeof(uint64_t) + MAX_LANES - 1) / MAX_LANES * MAX_LANES };

// What a thread takes at a time, in tiles. More let the kernel fetch further ahead, and fewer share
// the work more evenly.
static size_t batch_size(const TileMap *map) {
    return program_counts(map->program) ? 64 : 16;
}

static size_t generation_words(const TileMap *map) {
    return (size_t)map->program->bit_planes * TILE_ROWS;
}

static Tile *tile_of(const uint64_t *words) {
    return (Tile *)(words - HEADER_WORDS);
}

// The words of a tile's present generation, or of the one `before`.
static const uint64_t *words_of(const TileMap *map, const Tile *tile, bool before) {
    return tile->job.around[SELF] + (map->age + before) % 2 * generation_words(map);
}

uint64_t tile_bytes(unsigned bit_planes) {
    enum { OVERHEAD = 256 };
    return (HEADER_WORDS + 2 * (uint64_t)bit_planes * TILE_ROWS) * sizeof(uint64_t) + OVERHEAD;
}

// ---- Finding and making tiles. Neighbour 8 - i is the one opposite to neighbour i.

static Tile *find(const TileMap *map, Point place) {
    for (Probe probe = {.hash = point_hash(place)}; index_next(&map->index, &probe);) {
        Tile *tile = map->tiles.items[probe.item];
        if (point_equals(tile->place, place))
            return tile;
    }
    return NULL;
}

// The present words of the tile at a place, which are blank if there is none.
static const uint64_t *present_words(const TileMap *map, Point place) {
    const Tile *tile = find(map, place);
    return tile ? words_of(map, tile, false) : map->blank;
}

static Point beside(Point place, unsigned neighbour) {
    return (Point){place.row + neighbour / 3 - 1, place.column + neighbour % 3 - 1};
}

// Makes the words of a tile that is all zeros, or returns NULL.
static uint64_t *new_words(const TileMap *map) {
    uint64_t *const block = words_alloc(HEADER_WORDS + 2 * generation_words(map) + MAX_LANES);
    return block ? block + HEADER_WORDS : NULL;
}

static void free_words(uint64_t *words) {
    words_free(words ? words - HEADER_WORDS : NULL);
}

// Makes an empty tile, and links it with its neighbours. NULL when memory runs out.
static Tile *add_tile(TileMap *map, Point place) {
    // NOLINTBEGIN(bugprone-sizeof-expression): the items are pointers
    if (!array_reserve(&map->tiles, 1) ||
        !array_reserve(&map->awake, map->tiles.count + 1 - map->awake.count))
        return NULL;
    // NOLINTEND(bugprone-sizeof-expression)
    uint64_t *const words = new_words(map);
    if (!words || !index_add(&map->index, point_hash(place), (uint32_t)map->tiles.count)) {
        free_words(words);
        return NULL;
    }
    Tile *const tile = map->tiles.items[map->tiles.count++] = tile_of(words);
    tile->place = place;
    tile->job.around[SELF] = words;
    for (unsigned i = 0; i < AROUND; i++) {
        Tile *const neighbour = find(map, beside(place, i));
        tile->job.around[i] = neighbour ? neighbour->job.around[SELF] : map->blank;
        if (neighbour)
            neighbour->job.around[8 - i] = words;
    }
    return tile;
}

// ---- Tubes. A tile at a side is stepped in a copy, with what lies beyond filled in, so nothing is
// ever off the tube in the map itself.

static Point tube_point(const Tube *tube, int64_t across, int64_t along) {
    return tube->sideways ? (Point){along, across} : (Point){across, along};
}

static int64_t tube_along(const Tube *tube, Point point) {
    return tube->sideways ? point.row : point.column;
}

static Point tile_at(Point square) {
    return (Point){shifted_down(square.row, TILE_LEVEL), shifted_down(square.column, TILE_LEVEL)};
}

// Gives the tile that faces one at a joined side, if that is another.
static bool tube_opposite(const Tube *tube, Point place, Point *opposite) {
    const int64_t first = tube_across(tube, tile_at(tube->squares.first));
    const int64_t last = tube_across(tube, tile_at(tube->squares.last));
    const int64_t own = tube_across(tube, place);
    *opposite = tube_point(tube, own == first ? last : first, tube_along(tube, place));
    return tube->joined && first != last && (own == first || own == last);
}

// The words of the nine tiles, the middle one last and followed by room for its result.
typedef struct {
    uint64_t words[MAX_LANES + (AROUND + 1) * MAX_BIT_PLANES * TILE_ROWS + MAX_LANES];
    TileJob job;
} TileCopy;

static size_t word_of(const Program *program, Point square) {
    return row_place(program, (unsigned)((uint64_t)square.row % TILE_ROWS));
}

// Gives a line just off the tube, as far as it touches the tile, the squares of the line
// `source`.
static void fill_line(const TileMap *map, Point place, int64_t line, int64_t source,
                      TileCopy *copy) {
    const Tube *tube = map->stepping.tube;
    const int64_t start = tube_along(tube, place) * TILE_SIDE;
    const int64_t depth = line - tube_across(tube, place) * TILE_SIDE;
    const uint64_t *from = NULL;
    for (int64_t i = -1; i <= TILE_SIDE && depth >= -1 && depth <= TILE_SIDE; i++) {
        const Point square = tube_point(tube, source, start + i);
        const Point ghost = tube_point(tube, line, start + i);
        const Point tile = point_minus(tile_at(ghost), place);
        if (!from || i % TILE_SIDE == 0)
            from = present_words(map, tile_at(square));
        const uint64_t *word = from + word_of(map->program, square);
        uint64_t *to =
            copy->job.around[(tile.row + 1) * 3 + tile.column + 1] + word_of(map->program, ghost);
        for (size_t at = 0; at < (size_t)map->program->bit_planes * TILE_ROWS; at += TILE_ROWS)
            to[at] |= (word[at] >> (uint64_t)square.column % WORD_BITS & 1)
                      << (uint64_t)ghost.column % WORD_BITS;
    }
}

// A bit for each of a tile's 64 rows or columns, set if it is from `first` to `last`.
static uint64_t lines_within(int64_t tile, int64_t first, int64_t last) {
    const int64_t start = tile * TILE_SIDE;
    return (last < start ? 0 : bits_below((uint64_t)last - (uint64_t)start + 1)) &
           ~(first < start ? 0 : bits_below((uint64_t)first - (uint64_t)start));
}

// Writes as much of a result as is on the tube, and tells what the changes touch.
static unsigned overwrite(const Tube *tube, const Program *program, Point place,
                          const uint64_t *result, uint64_t *next) {
    const Range on = tube->squares;
    const uint64_t rows = lines_within(place.row, on.first.row, on.last.row);
    const uint64_t columns = lines_within(place.column, on.first.column, on.last.column);
    uint64_t changed[TILE_ROWS] = {0};
    uint64_t any = 0;
    for (unsigned i = 0; i < program->bit_planes * TILE_ROWS; i++) {
        const unsigned row = i % TILE_ROWS;
        const size_t at = i - row + row_place(program, row);
        const uint64_t word = (rows >> row) & 1 ? result[at] & columns : 0;
        any |= changed[row] |= next[at] ^ word;
        next[at] = word;
    }
    return touched_by(changed[0], any, changed[TILE_ROWS - 1]);
}

// Steps one tile of a tube from its words at `from` to those at `to`.
static void step_in_tube(const TileMap *map, TileJob *job, size_t from, size_t to,
                         uint64_t *workspace) {
    const Tube *tube = map->stepping.tube;
    const Program *program = map->stepping.programs[map->age % 2];
    const Kernels *kernels = map->tuning->kernels;
    const Point place = tile_of(job->around[SELF])->place;
    const int64_t first = tube_across(tube, tube->squares.first);
    const int64_t last = tube_across(tube, tube->squares.last);
    const int64_t start = tube_across(tube, place) * TILE_SIDE;
    if (start > first && start + TILE_SIDE <= last) {
        kernels->step_tiles(program, &job, 1, from, to, workspace);
        return;
    }
    const size_t words = generation_words(map);
    TileCopy copy;
    memset(copy.words, 0, (2 * (size_t)MAX_LANES + (AROUND + 1) * words) * sizeof *copy.words);
    for (size_t i = 0; i < AROUND; i++) {
        copy.job.around[i] = copy.words + MAX_LANES + (i + 4) % AROUND * words;
        memcpy(copy.job.around[i], job->around[i] + from, words * sizeof *copy.words);
    }
    if (tube->joined) {
        fill_line(map, place, first - 1, last, &copy);
        fill_line(map, place, last + 1, first, &copy);
    }
    kernels->step_tiles(program, &(TileJob *){&copy.job}, 1, 0, words, workspace);
    job->touched =
        overwrite(tube, program, place, copy.job.around[SELF] + words, job->around[SELF] + to);
}

// ---- Waking and sweeping. A tile is awake if the last step changed it, or a square beside it.
//
// Most that are awake stay so, and so do their neighbours. So the list of them is kept from step to
// step, and each remembers which neighbours are on it. Only a tile that changes for the first time
// beside one, or stops changing, has to look at any other.

static bool is_awake(const Tile *tile) {
    return tile->awake >> SELF & 1;
}

// Wakes some of the nine around a tile, and makes those that are not there.
static ALWAYS_INLINE bool wake_around(TileMap *map, Tile *tile, unsigned which) {
    for (which &= ~(unsigned)tile->awake; which; which &= which - 1) {
        const unsigned i = bits_lowest(which);
        if (tile->job.around[i] == map->blank && !add_tile(map, beside(tile->place, i)))
            return false;
        Tile *const other = tile_of(tile->job.around[i]);
        if (!is_awake(other))
            map->awake.items[map->awake.count++] = &other->job;
        other->awake |= 1U << SELF;
        tile->awake |= (uint16_t)(1U << i);
    }
    return true;
}

// Whether the last step changed a square beside the tile.
static bool is_touched(const Tile *tile) {
    unsigned touched = 0;
    FULLY_UNROLLED
    for (unsigned i = 0; i < AROUND; i++)
        touched |= tile_of(tile->job.around[i])->job.touched >> (8 - i);
    return touched & 1;
}

// Clears a tile's bit in its own `awake`, and in those of its eight neighbours.
static void put_to_sleep(const Tile *tile) {
    FULLY_UNROLLED
    for (unsigned i = 0; i < AROUND; i++)
        tile_of(tile->job.around[i])->awake &= (uint16_t) ~(1U << (8 - i));
}

// Brings the list up to date after a step, but for the sides of a tube.
static bool wake_touched(TileMap *map) {
    const size_t count = map->awake.count;
    size_t kept = 0;
    bool woken = true;
    for (size_t i = 0; i < count; i++) {
        Tile *const tile = (Tile *)map->awake.items[i];
        if (tile->job.touched) {
            tile->counts[map->age % 2] = 0;
            woken = woken && wake_around(map, tile, tile->job.touched);
        } else if (!is_touched(tile)) {
            put_to_sleep(tile);
            continue;
        }
        map->awake.items[kept++] = &tile->job;
    }
    for (size_t i = count; i < map->awake.count; i++)
        map->awake.items[kept++] = map->awake.items[i];
    map->awake.count = kept;
    return woken;
}

// Wakes the three tiles that a change at one side of a tube may touch at the other.
static bool wake_across(TileMap *map, Point place) {
    const Tube *tube = map->stepping.tube;
    const unsigned three = tube->sideways ? 1U << 1 | 1U << 4 | 1U << 7 : 7U << 3;
    Point opposite;
    if (!tube_opposite(tube, place, &opposite))
        return true;
    Tile *tile = find(map, opposite);
    tile = tile ? tile : add_tile(map, opposite);
    return tile && wake_around(map, tile, three);
}

// Does so for each tile that the last step changed.
static bool wake_across_tube(TileMap *map) {
    for (size_t i = 0; i < map->awake.count; i++) {
        const Tile *const tile = (Tile *)map->awake.items[i];
        if (tile->job.touched && !wake_across(map, tile->place))
            return false;
    }
    return true;
}

static uint64_t all_rows(const uint64_t *words, size_t count) {
    uint64_t any = 0;
    for (size_t i = 0; i < count; i++)
        any |= words[i];
    return any;
}

// What one generation of a tile touches, if all its counters are taken for changes.
static unsigned touched_by_counters(const TileMap *map, const uint64_t *words) {
    unsigned touched = 0;
    for (unsigned bit_plane = 0; bit_plane < map->program->bit_planes;
         bit_plane++, words += TILE_ROWS)
        touched |= touched_by(words[0], all_rows(words, TILE_ROWS), words[TILE_ROWS - 1]);
    return touched;
}

// Wakes every tile that has a counter in or beside it. Until two steps have been taken there is no
// generation before last to go by.
static bool wake_around_counters(TileMap *map) {
    const size_t count = map->tiles.count;
    for (size_t i = 0; i < count; i++) {
        Tile *const tile = map->tiles.items[i];
        const unsigned touched = touched_by_counters(map, tile->job.around[SELF]);
        if (!wake_around(map, tile, touched) ||
            (touched && map->stepping.tube && !wake_across(map, tile->place)))
            return false;
    }
    return true;
}

// Frees the tiles that sleep and are empty, which are as good as none. It also puts those that are
// awake back in the order in which they lie in memory.
static bool sweep(TileMap *map) {
    const size_t count = map->tiles.count;
    bool indexed = true;
    map->tiles.count = map->awake.count = 0;
    index_free(&map->index);
    for (size_t i = 0; i < count; i++) {
        Tile *const tile = map->tiles.items[i];
        if (is_awake(tile))
            map->awake.items[map->awake.count++] = &tile->job;
        if (is_awake(tile) || all_rows(tile->job.around[SELF], 2 * generation_words(map))) {
            indexed = indexed &&
                      index_add(&map->index, point_hash(tile->place), (uint32_t)map->tiles.count);
            map->tiles.items[map->tiles.count++] = tile;
            continue;
        }
        for (unsigned k = 0; k < AROUND; k++)
            if (k != SELF && tile->job.around[k] != map->blank)
                tile_of(tile->job.around[k])->job.around[8 - k] = map->blank;
        free_words(tile->job.around[SELF]);
    }
    map->swept = map->tiles.count;
    map->unswept = 0;
    return indexed;
}

// Whether the tiles have grown by half since the last sweep, or have been stepped so often that one
// more costs nothing.
static bool is_due_for_sweep(const TileMap *map) {
    enum { FEW_TILES = 32, STEPS_A_TILE = 256 };
    return map->tiles.count > map->swept + map->swept / 2 + FEW_TILES ||
           map->unswept > STEPS_A_TILE * ((uint64_t)map->tiles.count + FEW_TILES);
}

// ---- Stepping

static void step_batch(void *context, void *workspace, uint32_t batch) {
    const TileMap *map = context;
    const size_t parity = map->age % 2;
    const size_t size = batch_size(map);
    TileJob *const *const jobs = map->awake.items + (size_t)batch * size;
    const size_t count = MIN(size, map->awake.count - (size_t)batch * size);
    const size_t from = parity * generation_words(map);
    const size_t to = generation_words(map) - from;
    if (!map->stepping.tube)
        map->tuning->kernels->step_tiles(map->stepping.programs[parity], jobs, count, from, to,
                                         workspace);
    for (size_t i = 0; i < count && map->stepping.tube; i++)
        step_in_tube(map, jobs[i], from, to, workspace);
}

bool tile_map_step(TileMap *map) {
    if (is_due_for_sweep(map) && !sweep(map))
        return false;
    const size_t count = map->awake.count;
    const size_t size = batch_size(map);
    pool_run(map->pool, (uint32_t)((count + size - 1) / size), count * map->program->cost);
    map->unswept += count;
    map->age++;
    return wake_touched(map) && (!map->stepping.tube || wake_across_tube(map)) &&
           (map->age > 1 || wake_around_counters(map));
}

// ---- Questions about the present generation

static ALWAYS_INLINE unsigned population_of(const TileMap *map, Tile *tile, bool before) {
    uint16_t *const count = &tile->counts[(map->age + before) % 2];
    if (*count == 0) {
        const TileCounts counts = map->tuning->kernels->count_tile(
            words_of(map, tile, before), words_of(map, tile, !before), map->program->bit_planes);
        *count = (uint16_t)(counts.filled + 1);
        tile->common = counts.common;
    }
    return *count - 1U;
}

Population tile_map_population(TileMap *map) {
    uint64_t population = 0;
    for (size_t i = 0; i < map->tiles.count; i++)
        population += population_of(map, map->tiles.items[i], false);
    return population;
}

Turnover tile_map_turnover(TileMap *map) {
    uint64_t births = 0;
    uint64_t deaths = 0;
    for (size_t i = 0; i < map->tiles.count; i++) {
        Tile *const tile = map->tiles.items[i];
        const unsigned now = population_of(map, tile, false);
        const unsigned before = population_of(map, tile, true);
        births += now - tile->common;
        deaths += before - tile->common;
    }
    return (Turnover){births, deaths};
}

void tile_map_count_states(TileMap *map, Population counts[STATE_LIMIT]) {
    for (size_t i = 0; i < map->tiles.count; i++)
        if (population_of(map, map->tiles.items[i], false) > 0)
            words_count_states(words_of(map, map->tiles.items[i], false), map->program->bit_planes,
                               counts);
}

Population tile_map_bits(const TileMap *map) {
    uint64_t bits = 0;
    for (size_t i = 0; i < map->tiles.count; i++)
        for (size_t at = 0; at < generation_words(map); at += TILE_ROWS)
            bits += words_population(words_of(map, map->tiles.items[i], false) + at, 1);
    return bits;
}

// Returns the first row of a tile that has a counter, or the `last`. There must be one.
static unsigned outer_row(const TileMap *map, const uint64_t *words, bool last) {
    for (unsigned row = last ? TILE_ROWS - 1 : 0;; row = last ? row - 1 : row + 1)
        for (size_t at = row_place(map->program, row); at < generation_words(map); at += TILE_ROWS)
            if (words[at])
                return row;
}

// Finds the bounds of the tiles that have counters first, and then looks only into the outermost.
Range tile_map_bounds(TileMap *map) {
    Range places = NO_SQUARES;
    for (size_t i = 0; i < map->tiles.count; i++) {
        Tile *const tile = map->tiles.items[i];
        if (population_of(map, tile, false) > 0)
            places = range_union(places, (Range){tile->place, tile->place});
    }
    Range bounds = NO_SQUARES;
    for (size_t i = 0; i < map->tiles.count; i++) {
        Tile *const tile = map->tiles.items[i];
        const Point place = tile->place;
        const bool top = place.row == places.first.row;
        const bool bottom = place.row == places.last.row;
        const bool side = place.column == places.first.column || place.column == places.last.column;
        if (!(top || bottom || side) || population_of(map, tile, false) == 0)
            continue;
        const uint64_t *const words = words_of(map, tile, false);
        const uint64_t columns = side ? all_rows(words, generation_words(map)) : UINT64_MAX;
        const Range own = {
            {top ? outer_row(map, words, false) : 0, bits_lowest(columns)},
            {bottom ? outer_row(map, words, true) : TILE_ROWS - 1, bits_highest(columns)}};
        bounds = range_union(bounds, range_moved(own, point_times(place, TILE_SIDE)));
    }
    return bounds;
}

uint64_t tile_map_shape_sum(TileMap *map, const ShapeKeys *keys) {
    ShapeKeys placed;
    for (unsigned row = 0; row < TILE_ROWS; row++)
        placed.rows[row_place(map->program, row)] = keys->rows[row];
    uint64_t sum = 0;
    for (size_t i = 0; i < map->tiles.count; i++) {
        Tile *const tile = map->tiles.items[i];
        if (population_of(map, tile, false) == 0)
            continue;
        if (tile->weight == 0)
            tile->weight = shape_weight(point_times(tile->place, TILE_SIDE));
        sum = shape_add_tile(sum, &placed, words_of(map, tile, false), map->program->bit_planes,
                             tile->weight);
    }
    return sum;
}

// ---- From a tree, and back

// Copies a tile's words between the order of the tree and that of the kernel. Rows change places
// two by two, so this serves both ways.
static void copy_tile(const TileMap *map, const uint64_t *from, uint64_t *to) {
    for (size_t first = 0; first < generation_words(map); first += TILE_ROWS)
        for (unsigned row = 0; row < TILE_ROWS; row++)
            to[first + row] = from[first + row_place(map->program, row)];
}

// Makes the tiles of a node, whose top left one is at `place`.
// NOLINTNEXTLINE(misc-no-recursion): it goes down a level each time
static bool add_node(TileMap *map, const Tree *tree, Node node, unsigned level, Point place) {
    if (node == 0)
        return true;
    if (level == TILE_LEVEL) {
        uint64_t words[MAX_BIT_PLANES * TILE_ROWS];
        Tile *const tile = add_tile(map, place);
        tile_words(tree, node, words);
        if (tile)
            copy_tile(map, words, tile->job.around[SELF]);
        return tile != NULL;
    }
    const int64_t half = INT64_C(1) << (level - 1 - TILE_LEVEL);
    for (unsigned i = 0; i < QUARTERS; i++)
        if (!add_node(map, tree, tree_branch(tree, node)->quarters[i], level - 1,
                      (Point){place.row + i / 2 * half, place.column + i % 2 * half}))
            return false;
    return true;
}

bool tile_map_init(TileMap *map, const Tree *tree, Root root, Stepping stepping,
                   const Tuning *tuning) {
    const Program *program =
        stepping.programs[stepping.programs[1]->slots > stepping.programs[0]->slots];
    *map = (TileMap){program, stepping, tuning, .pool = pool_new(tuning, program, step_batch, map)};
    const int64_t corner = -(INT64_C(1) << (root.level - 1 - TILE_LEVEL));
    map->blank = new_words(map);
    if (!map->blank || !map->pool ||
        !add_node(map, tree, root.node, root.level, (Point){corner, corner}))
        return false;
    map->swept = map->tiles.count;
    return wake_around_counters(map);
}

bool tile_map_to_tree(const TileMap *map, bool before, Tree *tree, Root *root) {
    Root made = {0, LEAST_ROOT_LEVEL};
    for (size_t i = 0; i < map->tiles.count; i++) {
        const Tile *const tile = map->tiles.items[i];
        uint64_t words[MAX_BIT_PLANES * TILE_ROWS];
        if (!all_rows(words_of(map, tile, before), generation_words(map)))
            continue;
        if (!tree_reserve(tree, BRANCHES_PER_TILE, LEAVES_PER_TILE))
            return false;
        copy_tile(map, words_of(map, tile, before), words);
        made =
            root_put_tile(tree, made, tile->place.row, tile->place.column, tile_node(tree, words));
    }
    *root = made;
    return true;
}

void tile_map_free(TileMap *map) {
    pool_free(map->pool);
    for (size_t i = 0; i < map->tiles.count; i++)
        free_words(map->tiles.items[i]->job.around[SELF]);
    array_free(&map->tiles);
    array_free(&map->awake);
    index_free(&map->index);
    free_words(map->blank);
    *map = (TileMap){0};
}
