#include "rules/board/board.h"

#include "rules/base/memory.h"
#include "rules/board/plane.h"
#include "rules/board/storage.h"

// ---- Sets of tiles

bool tiles_init(TileSet *set, uint32_t stripes, uint32_t bands) {
    set->words_per_stripe = (bands + WORD_BITS - 1) / WORD_BITS;
    // One word to spare, for tiles_next to look at when it stands past the last tile.
    const uint32_t words = stripes * set->words_per_stripe + 1;
    set->summary_words = words / WORD_BITS + 1;
    set->words = memory_alloc((size_t)words + set->summary_words, sizeof *set->words);
    set->summary = set->words ? set->words + words : NULL;
    return set->words != NULL;
}

void tiles_free(TileSet *set) {
    memory_free(set->words);
    *set = (TileSet){0};
}

void tiles_remove(TileSet *set, TileRun run) {
    const size_t word = tiles_word(set, run.stripe, run.band);
    set->words[word] &= ~(bits_below(run.count) << (run.band % WORD_BITS));
    set->summary[word / WORD_BITS] &= ~((uint64_t)(set->words[word] == 0) << (word % WORD_BITS));
}

// Moves `word` on to the next that is not 0.
static bool next_word(const TileSet *set, uint32_t *word) {
    uint32_t group = *word / WORD_BITS;
    uint64_t rest = set->summary[group] & ~bits_below(*word % WORD_BITS + 1);
    while (rest == 0) {
        if (++group == set->summary_words)
            return false;
        rest = set->summary[group];
    }
    *word = group * WORD_BITS + bits_lowest(rest);
    return true;
}

bool tiles_next(const TileSet *set, TileRun *run) {
    const uint32_t after = run->band + run->count;
    uint32_t word = (uint32_t)tiles_word(set, run->stripe, after);
    uint64_t rest = set->words[word] & ~bits_below(after % WORD_BITS);
    if (rest == 0) {
        if (!next_word(set, &word))
            return false;
        rest = set->words[word];
    }
    const unsigned first = bits_lowest(rest);
    run->stripe = word / set->words_per_stripe;
    run->band = word % set->words_per_stripe * WORD_BITS + first;
    run->count = bits_run(rest >> first);
    return true;
}

// ---- Making and copying

// The word before the margin tells how far back the block starts.
uint64_t *words_alloc(size_t count) {
    uint64_t *block = memory_alloc(count + MAX_LANES + MAX_LANES, sizeof *block);
    if (!block)
        return NULL;
    const size_t offset = MAX_LANES + MAX_LANES - (uintptr_t)block / sizeof *block % MAX_LANES;
    block[offset - MAX_LANES - 1] = offset;
    return block + offset;
}

void words_free(uint64_t *words) {
    if (words)
        memory_free(words - words[-MAX_LANES - 1]);
}

Board *board_new(Size size, unsigned states, const Place *where) {
    Board *board = memory_alloc(1, sizeof *board);
    if (board) {
        *board =
            (Board){(uint32_t)size.rows, (uint32_t)size.columns,
                    .bit_planes = bit_planes_for(states), .reach = range_of((Box){.size = size})};
        board->stripes = (board->columns + WORD_BITS - 1) / WORD_BITS;
        board->bands = (board->rows + TILE_ROWS - 1) / TILE_ROWS;
        board->stripe_words =
            ((size_t)board->rows + MAX_LANES - 1) / MAX_LANES * MAX_LANES + MAX_LANES;
        board->plane_words = (board->stripes + 1) * board->stripe_words;
        board->words = words_alloc(board->bit_planes * board->plane_words);
    }
    if (!board || !board->words || !tiles_init(&board->used, board->stripes, board->bands)) {
        board_free(board);
        complain(where, NULL, "out of memory for a board of %s", size_text(size).text);
        return NULL;
    }
    return board;
}

Board *board_new_endless(Size size, unsigned states, Plane *plane, const Place *where) {
    plane = plane ? plane : plane_for_states(states);
    Board *board = plane ? memory_alloc(1, sizeof *board) : NULL;
    if (check_memory(board, where))
        *board = (Board){(uint32_t)size.rows, (uint32_t)size.columns, bit_planes_for(states),
                         .reach = WHOLE_PLANE, .plane = plane};
    else
        plane_free(plane);
    return board;
}

Board *board_for(Topology topology, unsigned states, const Place *where) {
    return edge_is_open(topology.edge) ? board_new_endless(topology.size, states, NULL, where)
                                       : board_new(topology.size, states, where);
}

Plane *board_plane(const Board *board) {
    return board->plane;
}

Range board_reach(const Board *board) {
    return board->reach;
}

void board_confine(Board *board, Topology topology) {
    board->reach = topology_reach(topology);
}

Topology world_topology(const World *world) {
    return (Topology){board_size(world->board), world->edge, world->seam};
}

bool world_is_played_like(const World *a, const World *b) {
    return a->edge == b->edge && a->seam.sideways == b->seam.sideways &&
           a->seam.shift == b->seam.shift && law_equals(a->law, b->law);
}

bool board_check(Board *board, const Place *where) {
    if (!board->plane || !board->plane->failed)
        return true;
    board->plane->failed = false;
    return check_memory(false, where);
}

void board_free(Board *board) {
    if (!board)
        return;
    plane_free(board->plane);
    words_free(board->words);
    tiles_free(&board->used);
    memory_free(board);
}

Size board_size(const Board *board) {
    return (Size){board->rows, board->columns};
}

bool board_copy(Board **copy, const Board *board, const Place *where) {
    if (!*copy)
        *copy = board_new(board_size(board), 1U << board->bit_planes, where);
    if (!*copy)
        return false;
    // A tile that either of them uses may differ.
    for (TileRun run = {0}; tiles_next(&board->used, &run);)
        tiles_add(&(*copy)->used, run.stripe, run.band, bits_below(run.count));
    for (TileRun run = {0}; tiles_next(&(*copy)->used, &run);)
        for (unsigned plane = 0; plane < board->bit_planes; plane++)
            memcpy(board_tiles(*copy, run, plane), board_tiles(board, run, plane),
                   board_rows_in(board, run) * sizeof(uint64_t));
    return true;
}

Board *board_clone(const Board *board, const Place *where) {
    Board *copy = NULL;
    if (board->plane)
        return board_moved(board, board_size(board), (Point){0, 0}, where);
    return board_copy(&copy, board, where) ? copy : NULL;
}

Board *board_moved(const Board *board, Size size, Point shift, const Place *where) {
    const unsigned states = 1U << board->bit_planes;
    if (!board->plane) {
        Board *moved = board_new(size, states, where);
        if (moved)
            board_add(moved, board, shift, NULL);
        return moved;
    }
    Plane *plane = plane_copy(board->plane, states, NULL);
    if (!check_memory(plane, where))
        return NULL;
    if (plane_move(plane, shift))
        return board_new_endless(size, states, plane, where);
    plane_free(plane);
    complain(where, NULL, "the counters cannot be moved by more than 2^61 squares in all");
    return NULL;
}

Board *board_converted(const Board *board, Topology topology, unsigned states,
                       const State numbers[STATE_LIMIT], const Place *where) {
    if (edge_is_open(topology.edge) && board->plane) {
        Plane *plane = plane_copy(board->plane, states, numbers);
        return check_memory(plane, where) ? board_new_endless(topology.size, states, plane, where)
                                          : NULL;
    }
    Board *converted = board_for(topology, states, where);
    if (converted)
        board_add(converted, board, (Point){0, 0}, numbers);
    if (converted && board_check(converted, where))
        return converted;
    board_free(converted);
    return NULL;
}

bool board_reframe(Board *board, Size size, Point shift) {
    board->rows = (uint32_t)size.rows;
    board->columns = (uint32_t)size.columns;
    return plane_move(board->plane, shift);
}

bool board_is_endless(const Board *board) {
    return board->plane != NULL;
}

Population board_leaves(const Board *board) {
    return plane_leaves(board->plane);
}

State board_least_in_grid(const Board *board, Range square, uint64_t side, Memo *memo) {
    return plane_least_state(board->plane, square, side, memo);
}

Population board_population_in(const Board *board, Range range) {
    if (board->plane)
        return plane_population(board->plane, range);
    Population population = 0;
    range = range_within(range, board->reach);
    for (Span span = {0}; board_next_span(board, range, &span);)
        population += (uint64_t)span.length;
    return population;
}

uint64_t board_bytes(const Board *board) {
    uint64_t bytes = board->plane ? tree_bytes(&board->plane->tree) : 0;
    for (TileRun run = {0}; !board->plane && tiles_next(&board->used, &run);)
        bytes += (uint64_t)board_rows_in(board, run) * board->bit_planes * sizeof(uint64_t);
    return bytes;
}

// ---- Reading and writing squares

uint64_t board_matching(const Board *board, uint32_t stripe, uint32_t row, State state) {
    const uint64_t *word = board_word(board, stripe, row);
    uint64_t matching = board_stripe_mask(board, stripe);
    for (unsigned plane = 0; plane < board->bit_planes; plane++) {
        const uint64_t bits = word[plane * board->plane_words];
        matching &= (state >> plane) & 1 ? bits : ~bits;
    }
    return matching;
}

State board_get(const Board *board, Point point) {
    if (board->plane) {
        State state;
        plane_alike(board->plane, point, 0, &state);
        return state;
    }
    const uint32_t column = (uint32_t)point.column;
    const uint64_t *word = board_word(board, column / WORD_BITS, (ptrdiff_t)point.row);
    uint64_t state = 0;
    for (unsigned plane = 0; plane < board->bit_planes; plane++)
        state |= ((word[plane * board->plane_words] >> (column % WORD_BITS)) & 1) << plane;
    return (State)state;
}

uint64_t board_take_alike(const Board *board, uint32_t stripe, uint32_t row, uint64_t *which,
                          State *state) {
    *state = board_get(board, (Point){row, stripe * WORD_BITS + bits_lowest(*which)});
    const uint64_t alike = *which & board_matching(board, stripe, row, *state);
    *which &= ~alike;
    return alike;
}

static void paint_word(Board *board, uint32_t stripe, uint32_t row, uint64_t which, State state) {
    const uint32_t band = row / TILE_ROWS;
    if (which == 0 || (state == STATE_EMPTY && !tiles_has(&board->used, stripe, band)))
        return;
    tiles_add(&board->used, stripe, band, 1);
    for (unsigned plane = 0; plane < board->bit_planes; plane++) {
        uint64_t *word = board_word(board, stripe, row) + plane * board->plane_words;
        *word = (state >> plane) & 1 ? *word | which : *word & ~which;
    }
}

void board_paint(Board *board, Point start, uint64_t squares, State state) {
    if (board->plane) {
        plane_paint(board->plane, start, squares, state);
        return;
    }
    const uint32_t row = (uint32_t)start.row;
    const uint32_t stripe = (uint32_t)start.column / WORD_BITS;
    const unsigned shift = (uint32_t)start.column % WORD_BITS;
    paint_word(board, stripe, row, squares << shift, state);
    if (shift)
        paint_word(board, stripe + 1, row, squares >> (WORD_BITS - shift), state);
}

void board_fill(Board *board, Box box, State state) {
    for (int64_t done = 0; done < box.size.columns; done += PATCH_WIDTH) {
        const uint64_t squares = bits_below((uint64_t)(box.size.columns - done));
        for (int64_t row = box.corner.row; row < box.corner.row + box.size.rows; row++)
            board_paint(board, (Point){row, box.corner.column + done}, squares, state);
    }
}

void board_add(Board *board, const Board *other, Point shift, const State numbers[STATE_LIMIT]) {
    for (Patch patch = {0}; board_next_patch(other, &patch);)
        board_paint(board, (Point){patch.start.row + shift.row, patch.start.column + shift.column},
                    patch.squares, numbers ? numbers[patch.state] : patch.state);
}

// ---- Questions about a whole board

// Moves `tile` on to the next single tile of the set; start from all zeros.
static bool next_tile(const TileSet *set, TileRun *tile) {
    const bool found = tiles_next(set, tile);
    tile->count = 1;
    return found;
}

// How many squares of a tile are filled on `board` and empty in `other`, a tile of the same shape.
// It is quickest where `planes` is a constant.
static ALWAYS_INLINE uint64_t count_gains(const Board *board, TileRun tile, const uint64_t *other,
                                          unsigned bit_planes) {
    const uint64_t *words = board_tiles(board, tile, 0);
    const uint32_t rows = board_rows_in(board, tile);
    uint64_t count = 0;
    UNROLLED
    for (size_t row = 0; row < rows; row++) {
        uint64_t filled = words[row];
        uint64_t filled_other = other[row];
        for (size_t plane = 1; plane < bit_planes; plane++) {
            filled |= words[plane * board->plane_words + row];
            filled_other |= other[plane * board->plane_words + row];
        }
        count += bits_count(filled & ~filled_other);
    }
    return count;
}

#ifdef X86_TARGETS
__attribute__((target("popcnt"))) static uint64_t
count_gains_by_popcnt(const Board *board, TileRun tile, const uint64_t *other) {
    return board->bit_planes == 1   ? count_gains(board, tile, other, 1)
           : board->bit_planes == 2 ? count_gains(board, tile, other, 2)
                                    : count_gains(board, tile, other, board->bit_planes);
}
#endif

static uint64_t tile_gains(const Board *board, TileRun tile, const uint64_t *other) {
#ifdef X86_TARGETS
    if (__builtin_cpu_supports("popcnt"))
        return count_gains_by_popcnt(board, tile, other);
#endif
    return count_gains(board, tile, other, board->bit_planes);
}

uint64_t words_population(const uint64_t *words, unsigned bit_planes) {
    static const uint64_t BLANK[MAX_BIT_PLANES * TILE_ROWS];
    const Board tile = {TILE_ROWS, WORD_BITS, bit_planes, .plane_words = TILE_ROWS,
                        .words = (uint64_t *)words};
    return tile_gains(&tile, (TileRun){.count = 1}, BLANK);
}

bool board_is_empty(Board *board) {
    if (board->plane)
        return plane_root(board->plane).node == 0;
    for (TileRun tile = {0}; next_tile(&board->used, &tile); tiles_remove(&board->used, tile))
        for (uint32_t row = 0; row < board_rows_in(board, tile); row++)
            if (board_filled(board, tile.stripe, tile.band * TILE_ROWS + row))
                return false;
    return true;
}

Population board_population(Board *board) {
    if (board->plane)
        return measure_population(&board->plane->tree, plane_root(board->plane), EVERYWHERE);
    Population population = 0;
    for (TileRun tile = {0}; next_tile(&board->used, &tile);) {
        const uint64_t count = tile_gains(board, tile, board_word(board, board->stripes, 0));
        if (count == 0)
            tiles_remove(&board->used, tile);
        population += count;
    }
    return population;
}

State board_least_state(const Board *board, State least) {
    if (board->plane)
        return measure_least_state(&board->plane->tree, plane_root(board->plane), EVERYWHERE, least,
                                   0, NULL);
    State found = STATE_ANY;
    for (Patch patch = {0}; found != least && board_next_patch(board, &patch);)
        found = patch.state >= least ? MIN(found, patch.state) : found;
    return found;
}

void board_count_states(Board *board, unsigned states, Population counts[STATE_LIMIT]) {
    memset(counts, 0, sizeof(Population[STATE_LIMIT]));
    if (states <= 2) {
        counts[1] = board_population(board);
    } else if (board->plane) {
        for (unsigned state = 1; state < states; state++)
            counts[state] =
                measure_state(&board->plane->tree, plane_root(board->plane), (State)state);
    } else {
        for (Patch patch = {0}; board_next_patch(board, &patch);)
            counts[patch.state] += bits_count(patch.squares);
    }
}

Population board_gains(const Board *board, const Board *other) {
    Population gains = 0;
    for (TileRun tile = {0}; next_tile(&board->used, &tile);)
        gains += tile_gains(board, tile, board_tiles(other, tile, 0));
    return gains;
}

static bool tile_is_same(const Board *a, const Board *b, TileRun tile) {
    for (unsigned plane = 0; plane < a->bit_planes; plane++)
        if (memcmp(board_tiles(a, tile, plane), board_tiles(b, tile, plane),
                   board_rows_in(a, tile) * sizeof(uint64_t)) != 0)
            return false;
    return true;
}

static bool same_within(const Board *a, const Board *b, const TileSet *set, TileRun *witness) {
    for (TileRun tile = {0}; next_tile(set, &tile);) {
        if (!tile_is_same(a, b, tile)) {
            *witness = tile;
            return false;
        }
    }
    return true;
}

bool board_equals(const Board *a, const Board *b, const TileSet *likely, TileRun *witness) {
    return tile_is_same(a, b, *witness) && same_within(a, b, likely, witness) &&
           same_within(a, b, &b->used, witness) && same_within(a, b, &a->used, witness);
}

Box board_bounds(const Board *board) {
    if (board->plane)
        return box_of(plane_bounds(board->plane));
    Box bounds = {0};
    for (TileRun run = {0}; tiles_next(&board->used, &run);) {
        const uint32_t top = run.band * TILE_ROWS;
        Point first = {INT64_MAX, (int64_t)run.stripe * WORD_BITS};
        Point last = first;
        uint64_t columns = 0;
        for (uint32_t row = top; row < top + board_rows_in(board, run); row++) {
            const uint64_t filled = board_filled(board, run.stripe, row);
            if (filled == 0)
                continue;
            columns |= filled;
            first.row = MIN(first.row, row);
            last.row = row;
        }
        if (columns) {
            first.column += bits_lowest(columns);
            last.column += bits_highest(columns);
            bounds = box_union(bounds, box_between(first, last));
        }
    }
    return bounds;
}

Range board_range(const Board *board) {
    return board->plane ? plane_bounds(board->plane) : range_of(board_bounds(board));
}

// ---- Going through the filled squares

// The first column from `column` on whose square is filled. It is `end` or more if there is none.
static uint32_t find_filled(const Board *board, uint32_t row, uint32_t column, uint32_t end) {
    for (; column < end; column += WORD_BITS - column % WORD_BITS) {
        const uint32_t stripe = column / WORD_BITS;
        if (!tiles_has(&board->used, stripe, row / TILE_ROWS))
            continue;
        const uint64_t rest = board_filled(board, stripe, row) >> (column % WORD_BITS);
        if (rest)
            return column + bits_lowest(rest);
    }
    return end;
}

// The first column from `column` on whose square does not hold `state`, or else `end`.
static uint32_t find_other(const Board *board, uint32_t row, uint32_t column, uint32_t end,
                           State state) {
    for (;;) {
        const uint64_t matching = board_matching(board, column / WORD_BITS, row, state);
        const unsigned alike = bits_run(matching >> (column % WORD_BITS));
        column += alike;
        if (alike == 0 || column % WORD_BITS != 0 || column >= end)
            return MIN(column, end);
    }
}

static bool next_span_of_plane(Plane *plane, Range range, Span *span) {
    Point at = range.first;
    if (span->length)
        at = (Point){span->start.row, span->start.column + span->length};
    if (!plane_next(plane, range, &at))
        return false;
    *span = (Span){.start = at};
    uint64_t alike = plane_alike(plane, at, 0, &span->state);
    for (State state = span->state; state == span->state && at.column <= range.last.column;
         alike = plane_alike(plane, at, 0, &state))
        at.column += bits_run(alike);
    span->length = MIN(at.column, range.last.column + 1) - span->start.column;
    return true;
}

// On the plane a patch's `rest` counts from its start.
static bool next_patch_of_plane(Plane *plane, Patch *patch) {
    Point at = patch->squares ? patch->start : WHOLE_PLANE.first;
    if (patch->rest) {
        at.column += bits_lowest(patch->rest);
        patch->rest >>= bits_lowest(patch->rest);
        patch->width -= (unsigned)(at.column - patch->start.column);
    } else {
        at.column += patch->squares ? patch->width : 0;
        if (!plane_next(plane, WHOLE_PLANE, &at))
            return false;
        patch->rest = plane_filled(plane, at);
        patch->width = PATCH_WIDTH;
    }
    patch->start = at;
    patch->squares = patch->rest & plane_alike(plane, at, 0, &patch->state);
    patch->rest &= ~patch->squares;
    return true;
}

bool board_next_span(const Board *board, Range range, Span *span) {
    if (board->plane)
        return next_span_of_plane(board->plane, range, span);
    const uint32_t end = (uint32_t)(range.last.column + 1);
    Point at = range.first;
    if (span->length)
        at = (Point){span->start.row, span->start.column + span->length};
    for (; at.row <= range.last.row; at = (Point){at.row + 1, range.first.column}) {
        const uint32_t first = find_filled(board, (uint32_t)at.row, (uint32_t)at.column, end);
        if (first < end) {
            span->start = (Point){at.row, first};
            span->state = board_get(board, span->start);
            span->length = find_other(board, (uint32_t)at.row, first, end, span->state) - first;
            return true;
        }
    }
    return false;
}

bool board_next_patch(const Board *board, Patch *patch) {
    if (board->plane)
        return next_patch_of_plane(board->plane, patch);
    uint32_t row = (uint32_t)patch->start.row;
    TileRun tile = {(uint32_t)patch->start.column / WORD_BITS, row / TILE_ROWS,
                    patch->squares != 0};
    for (; patch->rest == 0; patch->rest = board_filled(board, tile.stripe, row)) {
        row++;
        if (row < tile.band * TILE_ROWS + board_rows_in(board, tile))
            continue;
        if (!next_tile(&board->used, &tile))
            return false;
        row = tile.band * TILE_ROWS;
    }
    const unsigned first = bits_lowest(patch->rest);
    patch->start = (Point){row, tile.stripe * WORD_BITS + first};
    patch->squares =
        board_take_alike(board, tile.stripe, row, &patch->rest, &patch->state) >> first;
    return true;
}

bool scatter_next_patch(Random *random, Size size, Chance chance, Patch *patch) {
    if (patch->width > 0 && ++patch->start.row == size.rows)
        patch->start = (Point){0, patch->start.column + PATCH_WIDTH};
    if (patch->start.column >= size.columns)
        return false;
    patch->width = (unsigned)MIN(size.columns - patch->start.column, PATCH_WIDTH);
    patch->squares = random_bits(random, chance) & bits_below(patch->width);
    return true;
}
