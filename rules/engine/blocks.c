#include "rules/engine/blocks.h"

#include <assert.h>

// Rounds down to a multiple of a power of two.
static int64_t rounded_down(int64_t number, int64_t unit) {
    return number - (int64_t)((uint64_t)number & (uint64_t)(unit - 1));
}

// Returns the least range that holds the set bits of so many rows, which start at `corner`.
static Range bounds_of(Point corner, const uint64_t *rows, uint32_t count) {
    uint64_t columns = 0;
    UNROLLED
    for (size_t row = 0; row < count; row++)
        columns |= rows[row];
    if (columns == 0)
        return NO_SQUARES;
    Range bounds = {{0, bits_lowest(columns)}, {count - 1, bits_highest(columns)}};
    while (rows[bounds.first.row] == 0)
        bounds.first.row++;
    while (rows[bounds.last.row] == 0)
        bounds.last.row--;
    return range_moved(bounds, corner);
}

// ---- Finding and making blocks

static size_t bit_plane_words(const BlockMap *map) {
    return (size_t)(map->program->block.rows * map->program->block.columns) / WORD_BITS;
}

static size_t generation_words(const BlockMap *map) {
    return map->program->bit_planes * bit_plane_words(map);
}

Words block_words(const BlockMap *map, const Block *block, Point square) {
    const Point within = point_minus(square, block->corner);
    const size_t rows = (size_t)map->program->block.rows;
    const size_t at = (size_t)within.column / WORD_BITS * rows + (size_t)within.row;
    return (Words){(uint64_t *)block->words + at, rows, bit_plane_words(map)};
}

static Words next_words(const BlockMap *map, const Block *block, Point square) {
    Words words = block_words(map, block, square);
    words.first += generation_words(map);
    return words;
}

static Point corner_for(const BlockMap *map, Point square) {
    return (Point){rounded_down(square.row, map->program->block.rows),
                   rounded_down(square.column, map->program->block.columns)};
}

// Returns where in the cache the block of a square belongs. Neighbours never share a place.
static Point recent_place(const BlockMap *map, Point square) {
    const Size block = map->program->block;
    return (Point){shifted_down(square.row, bits_lowest((uint64_t)block.rows)) & (RECENT_SIDE - 1),
                   shifted_down(square.column, bits_lowest((uint64_t)block.columns)) &
                       (RECENT_SIDE - 1)};
}

static ALWAYS_INLINE Block *find_block(const BlockMap *map, Point square) {
    const Point corner = corner_for(map, square);
    const Point place = recent_place(map, square);
    Block *const recent = map->recent[place.row][place.column];
    if (recent && point_equals(recent->corner, corner))
        return recent;
    for (Probe probe = {.hash = point_hash(corner)}; index_next(&map->index, &probe);)
        if (point_equals(map->blocks.items[probe.item]->corner, corner))
            return map->blocks.items[probe.item];
    return NULL;
}

static bool list_add(BlockList *list, Block *block) {
    return array_add(list, block); // NOLINT(bugprone-sizeof-expression): the items are pointers
}

// Finds the block that has a square, or makes it. A kernel may write a vector past its end.
static Block *block_for(BlockMap *map, Point square) {
    Block *block = find_block(map, square);
    if (block)
        return block;
    block =
        memory_alloc(1, sizeof *block + (2 * generation_words(map) + MAX_LANES) * sizeof(uint64_t));
    if (!block || !list_add(&map->blocks, block)) {
        memory_free(block);
        return NULL;
    }
    block->corner = corner_for(map, square);
    block->due = NO_SQUARES;
    return index_add(&map->index, point_hash(block->corner), (uint32_t)map->blocks.count - 1)
               ? block
               : NULL;
}

static bool are_zeros(const uint64_t *words, size_t count) {
    return words[0] == 0 && memcmp(words, words + 1, (count - 1) * sizeof *words) == 0;
}

bool block_map_sweep(BlockMap *map) {
    enum { FEW_BLOCKS = 8 };
    const size_t count = map->blocks.count;
    if (count <= map->swept + map->swept / 2 + FEW_BLOCKS)
        return true;
    bool indexed = true;
    index_free(&map->index);
    memset(map->recent, 0, sizeof map->recent);
    map->swept = 0;
    for (size_t i = 0; i < count; i++) {
        Block *const block = map->blocks.items[i];
        if (range_is_empty(block->due) && are_zeros(block->words, generation_words(map))) {
            memory_free(block);
            continue;
        }
        indexed =
            indexed && index_add(&map->index, point_hash(block->corner), (uint32_t)map->swept);
        map->blocks.items[map->swept++] = block;
    }
    map->blocks.count = map->swept;
    return indexed;
}

// ---- Edges. This is where they get their meaning.

// Takes as many lines from `first` to `last` as stand for lines of one `unit`, a power of two, and
// returns those. On a torus they are folded onto its side.
static ALWAYS_INLINE Lines lines_from(const BlockMap *map, int64_t first, int64_t last,
                                      int64_t side, int64_t unit) {
    int64_t count = last - first + 1;
    if (map->topology.edge == EDGE_WRAP) {
        first = first >= 0 && first < side ? first : (first % side + side) % side;
        count = MIN(count, side - first);
    }
    return (Lines){first, MIN(count, rounded_down(first, unit) + unit - first)};
}

static Lines rows_from(const BlockMap *map, int64_t first, int64_t last) {
    return lines_from(map, first, last, map->topology.size.rows, map->program->block.rows);
}

// Adds squares of one block to those that are due.
static bool make_due(BlockMap *map, Block *block, Range squares) {
    if (!block || (range_is_empty(block->due) && !list_add(&map->due, block)))
        return false;
    const Point place = recent_place(map, block->corner);
    map->recent[place.row][place.column] = block;
    block->due = range_union(block->due, squares);
    return true;
}

bool block_map_wake(BlockMap *map, Range squares) {
    const Size size = map->topology.size;
    squares = range_grown(squares, law_range(map->program->law));
    if (map->topology.edge == EDGE_DEAD)
        squares = range_within(squares, range_of((Box){.size = size}));
    if (map->topology.edge == EDGE_WRAP) // once round is enough
        squares = range_within(squares, range_of((Box){squares.first, size}));
    Lines down;
    Lines across;
    for (int64_t row = squares.first.row; row <= squares.last.row; row += down.count) {
        down = rows_from(map, row, squares.last.row);
        for (int64_t at = squares.first.column; at <= squares.last.column; at += across.count) {
            across =
                lines_from(map, at, squares.last.column, size.columns, map->program->block.columns);
            const Box box = {{down.first, across.first}, {down.count, across.count}};
            if (!make_due(map, block_for(map, box.corner), range_of(box)))
                return false;
        }
    }
    return true;
}

// Copies some columns of so many rows, which lie in one word on both sides. Those that start a word
// replace it, and the others are added. For NULL they are empty.
static void copy_columns(const uint64_t *from, Lines columns, uint64_t *to, unsigned shift,
                         size_t rows) {
    if (from && columns.count == WORD_BITS) {
        memcpy(to, from, rows * sizeof *to);
        return;
    }
    if (shift == 0)
        memset(to, 0, rows * sizeof *to);
    const unsigned first = (uint64_t)columns.first % WORD_BITS;
    const uint64_t mask = bits_below((uint64_t)columns.count);
    for (size_t row = 0; from && row < rows; row++)
        to[row] |= (from[row] >> first & mask) << shift;
}

// Copies the squares of a range, or what they stand for, to words whose first is that of `corner`.
// It returns the number of pieces that they came in.
static uint64_t gather(const BlockMap *map, Range range, Words to, Point corner) {
    uint64_t pieces = 0;
    Lines down;
    Lines across;
    for (int64_t at = rounded_down(range.first.column, WORD_BITS); at <= range.last.column;
         at += across.count) {
        const int64_t stripe = stripe_of(at - corner.column);
        const int64_t last = rounded_down(at, WORD_BITS) + WORD_BITS - 1;
        across = lines_from(map, at, last, map->topology.size.columns, WORD_BITS);
        for (int64_t row = range.first.row; row <= range.last.row; row += down.count, pieces++) {
            down = rows_from(map, row, range.last.row);
            const Point source = {down.first, across.first};
            const Block *block = find_block(map, source);
            for (unsigned plane = 0; plane < map->program->bit_planes; plane++)
                copy_columns(block ? words_at(block_words(map, block, source), plane, 0) : NULL,
                             across, words_at(to, plane, stripe) + (row - corner.row),
                             (uint64_t)at % WORD_BITS, (size_t)down.count);
        }
    }
    return pieces;
}

// ---- Computing

// Compares a stripe of an area with what it becomes, and notes the changes in the block. What has
// been computed for squares that are not due is dropped.
static void note_changes(const BlockMap *map, Block *block, const Area *area, Point corner,
                         ptrdiff_t stripe) {
    const int64_t column = corner.column + stripe * WORD_BITS;
    const uint64_t due = stripe_within(stripe, area->squares);
    const Words own = block_words(map, block, corner);
    for (unsigned plane = 0; plane < map->program->bit_planes; plane++) {
        const uint64_t *const now = words_at(own, plane, stripe);
        uint64_t *const next = words_at(area->next, plane, stripe);
        uint64_t changed[BLOCK_SIDE_LIMIT];
        for (size_t row = 0; row < area->rows; row++) {
            changed[row] = (now[row] ^ next[row]) & due;
            next[row] = now[row] ^ changed[row];
        }
        block->changed = range_union(block->changed,
                                     bounds_of((Point){corner.row, column}, changed, area->rows));
    }
}

static void count_turnover(const BlockMap *map, Block *block, const Area *area, Point corner) {
    const Words own = block_words(map, block, corner);
    for (ptrdiff_t stripe = 0; stripe < area->stripes; stripe++) {
        for (size_t row = 0; row < area->rows; row++) {
            uint64_t now = 0;
            uint64_t next = 0;
            for (unsigned plane = 0; plane < map->program->bit_planes; plane++) {
                now |= words_at(own, plane, stripe)[row];
                next |= words_at(area->next, plane, stripe)[row];
            }
            block->births += bits_count(next & ~now);
            block->deaths += bits_count(now & ~next);
        }
    }
}

// Steps an area, and returns whether it changes.
static bool step_area(const BlockMap *map, Block *block, const Area *area, Point corner,
                      bool boldly, uint64_t *workspace) {
    map->step(map->context, area, corner, boldly, workspace);
    block->changed = NO_SQUARES;
    for (ptrdiff_t stripe = 0; stripe < area->stripes; stripe++)
        note_changes(map, block, area, corner, stripe);
    return !range_is_empty(block->changed);
}

// Returns the area of a block's due squares, in whole stripes, but without its words.
static Area due_area(const Block *block, Point *corner) {
    const Range due = block->due;
    *corner = (Point){due.first.row, rounded_down(due.first.column, WORD_BITS)};
    return (Area){.rows = (uint32_t)(due.last.row - corner->row + 1),
                  .stripes = (uint32_t)((due.last.column - corner->column) / WORD_BITS + 1),
                  .squares = range_moved(due, point_times(*corner, -1))};
}

static uint64_t effort_for(const BlockMap *map, const Block *block) {
    const Area area = due_area(block, &(Point){0});
    const uint64_t rows = area.rows + (uint64_t)law_range(map->program->law);
    return rows * area.stripes * map->program->cost / TILE_ROWS;
}

// Computes one block, from a copy of all that is within range. It reads only the present
// generation, and writes only its own block, so it needs no lock.
static void compute_block(void *context, void *workspace, uint32_t item) {
    enum { PIECE_COST = 15 };
    const BlockMap *map = context;
    Block *const block = map->due.items[map->computed + item];
    const int range = law_range(map->program->law);
    Point corner;
    Area area = due_area(block, &corner);
    const size_t rows = area.rows + 2 * (size_t)range;
    const int64_t margin = stripes_for(range);
    area.now = (Words){(uint64_t *)workspace + slot_offset(map->program->slots), rows,
                       rows * (area.stripes + 2 * (size_t)margin)};
    area.now.first = words_at(area.now, 0, margin) + range;
    block->effort = effort_for(map, block) +
                    PIECE_COST * gather(map, range_grown(block->due, range), area.now, corner);
    area.next = next_words(map, block, corner);
    const bool changes = step_area(map, block, &area, corner, false, workspace);
    block->births = block->deaths = 0;
    if (changes && map->turnover)
        count_turnover(map, block, &area, corner);
    block->restless = law_has_chance(map->program->law) &&
                      (changes || step_area(map, block, &area, corner, true, workspace));
    block->changed = changes ? block->changed : NO_SQUARES;
}

bool block_map_compute(BlockMap *map, Work *work) {
    enum { BATCH_COST = 1000000 }; // more would suit more threads, and be longer between slices
    while (map->computed < map->due.count && work_goes_on(work)) {
        Block *const *const batch = map->due.items + map->computed;
        uint32_t count = 0;
        uint64_t cost = 0;
        while (cost < BATCH_COST && map->computed + count < map->due.count)
            cost += effort_for(map, batch[count++]);
        pool_run(map->pool, count, cost);
        for (uint32_t i = 0; i < count; i++)
            work_spend(work, batch[i]->effort);
        map->computed += count;
    }
    return map->computed == map->due.count;
}

// ---- Committing

static void take_changes(const BlockMap *map, const Block *block) {
    const Range changed = block->changed;
    for (Point at = {changed.first.row, rounded_down(changed.first.column, WORD_BITS)};
         at.column <= changed.last.column; at.column += WORD_BITS)
        words_copy(block_words(map, block, at), next_words(map, block, at),
                   map->program->bit_planes, (size_t)(changed.last.row - at.row + 1));
}

bool block_map_commit(BlockMap *map) {
    assert(map->computed == map->due.count);
    const BlockList done = map->due;
    map->due = map->done;
    map->done = done;
    map->computed = map->due.count = 0;
    bool woken = true;
    for (size_t i = 0; i < done.count; i++) {
        Block *const block = done.items[i];
        const Range was_due = block->due;
        block->due = NO_SQUARES;
        take_changes(map, block);
        woken = woken && (!block->restless || make_due(map, block, was_due));
    }
    for (size_t i = 0; i < done.count && woken; i++)
        woken =
            range_is_empty(done.items[i]->changed) || block_map_wake(map, done.items[i]->changed);
    return woken;
}

// ---- Tiles, in and out

Range tile_bounds(Point corner, Words tile, unsigned bit_planes, uint32_t rows) {
    Range bounds = NO_SQUARES;
    for (unsigned plane = 0; plane < bit_planes; plane++)
        bounds = range_union(bounds, bounds_of(corner, words_at(tile, plane, 0), rows));
    return bounds;
}

bool block_map_put(BlockMap *map, Point corner, Words tile, uint32_t rows) {
    const Block *block = block_for(map, corner);
    if (!block)
        return false;
    words_copy(block_words(map, block, corner), tile, map->program->bit_planes, rows);
    const Range counters = tile_bounds(corner, tile, map->program->bit_planes, rows);
    return range_is_empty(counters) || block_map_wake(map, counters);
}

bool block_map_next_tile(const BlockMap *map, MapTile *tile) {
    const size_t bands = (size_t)map->program->block.rows / TILE_ROWS;
    const size_t tiles = bit_plane_words(map) / TILE_ROWS;
    while (tile->number < map->blocks.count * tiles) {
        const Block *block = map->blocks.items[tile->number / tiles];
        const size_t within = tile->number++ % tiles;
        tile->corner = point_plus(block->corner, (Point){(int64_t)(within % bands * TILE_ROWS),
                                                         (int64_t)(within / bands * WORD_BITS)});
        words_copy((Words){tile->words, .bit_plane_words = TILE_ROWS},
                   block_words(map, block, tile->corner), map->program->bit_planes, TILE_ROWS);
        if (!are_zeros(tile->words, (size_t)map->program->bit_planes * TILE_ROWS))
            return true;
    }
    return false;
}

// ---- Making and freeing

bool block_map_init(BlockMap *map, const Tuning *tuning) {
    map->pool = pool_new(tuning, map->program, compute_block, map);
    return map->pool != NULL;
}

void block_map_free(BlockMap *map) {
    pool_free(map->pool);
    for (size_t i = 0; i < map->blocks.count; i++)
        memory_free(map->blocks.items[i]);
    array_free(&map->blocks);
    array_free(&map->due);
    array_free(&map->done);
    index_free(&map->index);
}
