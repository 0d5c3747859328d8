// A run under a wide law (law.h), within any edge that such a law may have. It only steps, by a
// block map (blocks.h).
//
// With the edge `stop`, the next generation is computed as on the plane before the present one is
// judged, since it tells whether a counter would be born off the board. A bounded board gets each
// change as it is committed. On the plane the map has the coordinates of the tree, and becomes one
// when the run is halted.
//
// Under chance, a board that comes again is no ending, and it finds the only two that there are.
// Under a range, it finds the endings of a bounded board, and leaves those of the plane to the
// search (census/settle.c).
#include <assert.h>

#include "rules/board/plane.h"
#include "rules/engine/blocks.h"
#include "rules/engine/cycle.h"
#include "rules/engine/stepper.h"
#include "rules/law/statements.h"

typedef struct {
    Run base;
    BlockMap map;
    Plane *plane; // NULL for a bounded board
    Point origin; // the square that is the map's 0,0
    uint64_t age;
    bool judged; // whether the present generation is known not to be the last
    bool looked; // whether the cycle finder has seen it
    Turnover turnover;
    CycleFinder cycle;
    BoardHash hash; // of a bounded board, while the finder is logging
} WideRun;

// ---- Stepping an area under a range

// Moves a word of squares on, given those that would be counters if none were fading. Any other
// that is not empty counts up in binary, and is empty again after the last state.
static void fade(const Area *area, ptrdiff_t stripe, size_t row, unsigned states) {
    const unsigned planes = bit_planes_for(states);
    const uint64_t counter = words_at(area->now, planes, stripe)[row];
    uint64_t filled = 0;
    uint64_t last = UINT64_MAX;
    for (unsigned plane = 0; plane < planes; plane++) {
        const uint64_t bits = words_at(area->now, plane, stripe)[row];
        filled |= bits;
        last &= (states - 1) >> plane & 1 ? bits : ~bits;
    }
    const uint64_t alive = words_at(area->next, 0, stripe)[row] & (counter | ~filled);
    const uint64_t fading = filled & ~alive & ~last;
    uint64_t carry = UINT64_MAX;
    for (unsigned plane = 0; plane < planes; plane++) {
        const uint64_t bits = words_at(area->now, plane, stripe)[row];
        words_at(area->next, plane, stripe)[row] = ((bits ^ carry) & fading) | (plane ? 0 : alive);
        carry &= bits;
    }
}

// Steps an area whose first bit plane has the counters. Far from them none can be born, so the
// kernel gets only the squares that are near.
static void step_counters(const WideRun *run, Area area, uint16_t *sums) {
    const RangeCode *code = run->map.program->range;
    const Range seen = range_grown(area.squares, code->rule.range);
    Range counters = NO_SQUARES;
    for (int64_t stripe = stripe_of(seen.first.column); stripe <= stripe_of(seen.last.column);
         stripe++)
        counters = range_union(
            counters, tile_bounds((Point){seen.first.row, stripe * WORD_BITS},
                                  (Words){.first = words_at(area.now, 0, stripe) + seen.first.row},
                                  1, (uint32_t)area.now.stripe_words));
    for (ptrdiff_t stripe = 0; stripe < area.stripes; stripe++)
        memset(words_at(area.next, 0, stripe), 0, area.rows * sizeof(uint64_t));
    const Box box = box_of(counters);
    if (!run->map.program->fills_empty)
        area.squares = range_within(area.squares, range_grown(counters, code->reach));
    if (!range_is_empty(area.squares))
        run->base.plan.tuning.kernels->step_range(code, &area,
                                                  (Lines){box.corner.row, box.size.rows}, sums);
}

// With more than two states, the counters are first picked out into one more bit plane.
static void step_by_range(void *context, const Area *area, Point corner, bool boldly,
                          uint64_t *workspace) {
    (void)corner, (void)boldly;
    const WideRun *run = context;
    const Program *program = run->map.program;
    const unsigned states = law_states(program->law);
    Area counted = *area;
    if (states > 2) {
        const size_t words = area->now.bit_plane_words;
        uint64_t *const all = workspace + slot_offset(program->slots);
        uint64_t *const counters =
            memcpy(all + program->bit_planes * words, all, words * sizeof *all);
        for (unsigned plane = 1; plane < program->bit_planes; plane++)
            for (size_t i = 0; i < words; i++)
                counters[i] &= ~all[plane * words + i];
        counted.now.first = words_at(area->now, program->bit_planes, 0);
    }
    step_counters(run, counted, (uint16_t *)(workspace + program->sums));
    for (ptrdiff_t stripe = 0; states > 2 && stripe < area->stripes; stripe++)
        for (size_t row = 0; row < area->rows; row++)
            fade(area, stripe, row, states);
}

// ---- Stepping an area under chance. The throws are further inputs of the law's circuit.

// Keeps those squares of some rows for which a statement's die comes up. `start` is the board's
// square for the first. On the plane that may be within a stripe, so that they lie in two.
static void throw_die(const WideRun *run, const Statement *statement, Point start, uint64_t *rows,
                      size_t count) {
    const World *world = run->base.world;
    const Statements *list = law_statements(world->law);
    const Dice dice = {world->seed, run->base.reached};
    const int64_t stripe = stripe_of(start.column);
    const unsigned shift = (uint64_t)start.column % WORD_BITS;
    const Die left = statement_die(list, statement, dice, stripe);
    const Die right = statement_die(list, statement, dice, stripe + 1);
    if (shift == 0)
        run->base.plan.tuning.kernels->throw_rows(left, start.row, rows, count);
    for (size_t i = 0; shift && i < count; i++, start.row++)
        rows[i] = die_throw(left, start.row, rows[i] << shift) >> shift |
                  die_throw(right, start.row, rows[i] >> (WORD_BITS - shift))
                      << (WORD_BITS - shift);
}

// Fills the slot of a die for a strip of one tile. It is thrown only for the squares that its
// statement starts from.
static void fill_die(const WideRun *run, const Statement *statement, const Strip *strip,
                     Point start, uint64_t *restrict rows) {
    memset(rows, UINT8_MAX, TILE_ROWS * sizeof *rows);
    for (unsigned plane = 0; plane < run->map.program->bit_planes; plane++) {
        const uint64_t *restrict const bits = strip->centre + plane * strip->bit_plane_words;
        const uint64_t flip = statement->from >> plane & 1 ? 0 : UINT64_MAX;
        for (size_t row = 0; row < TILE_ROWS; row++)
            rows[row] &= bits[row] ^ flip;
    }
    throw_die(run, statement, start, rows, strip->rows);
}

static void step_by_chance(void *context, const Area *area, Point corner, bool boldly,
                           uint64_t *workspace) {
    const WideRun *run = context;
    const Program *program = run->map.program;
    const size_t dice = law_statements(program->law)->dice;
    assert(area->stripes == 1);
    for (uint32_t first = 0; first < area->rows; first += TILE_ROWS) {
        const uint32_t rows = MIN(TILE_ROWS, area->rows - first);
        const Strip strip = {words_at(area->now, 0, -1) + first,
                             area->now.first + first,
                             words_at(area->now, 0, 1) + first,
                             area->now.bit_plane_words,
                             .above = -1,
                             .below = rows,
                             .rows = rows,
                             .west_bit = WORD_BITS - 1,
                             .last_bit = WORD_BITS - 1,
                             .next = area->next.first + first,
                             .next_bit_plane_words = area->next.bit_plane_words};
        const Point start = point_plus(point_plus(run->origin, corner), (Point){first, 0});
        for (size_t i = 0; i < dice; i++) {
            uint64_t *const slot = workspace + slot_offset(die_wire(program->bit_planes, i)) + 1;
            if (boldly)
                memset(slot, statement_may_change(program->dice[i]) ? UINT8_MAX : 0,
                       rows * sizeof *slot);
            else
                fill_die(run, program->dice[i], &strip, start, slot);
        }
        run->base.plan.tuning.kernels->step(program, &strip, workspace, &(Changes){0});
    }
}

// ---- The board

static Words words_of_board(const Board *board, Point square) {
    return (Words){board_word(board, (uint32_t)square.column / WORD_BITS, square.row),
                   board->stripe_words, board->bit_plane_words};
}

// Copies what has changed in a block to a bounded board.
static void write_changes(WideRun *run, const Block *block) {
    Board *board = run->base.world->board;
    const Range changed = block->changed;
    for (Point at = changed.first; at.column <= changed.last.column;
         at.column += WORD_BITS - at.column % WORD_BITS) {
        words_copy(words_of_board(board, at), block_words(&run->map, block, at), board->bit_planes,
                   (size_t)(changed.last.row - at.row + 1));
        TileRun tile = {(uint32_t)at.column / WORD_BITS, (uint32_t)at.row / TILE_ROWS, 1};
        for (; tile.band <= changed.last.row / TILE_ROWS; tile.band++) {
            tiles_add(&board->used, tile.stripe, tile.band, 1);
            if (run->cycle.logging)
                run->hash.total += board_hash_update(&run->hash, board, tile, 1);
        }
    }
}

static bool load_board(WideRun *run, const Board *board) {
    for (TileRun tile = {0}; tiles_next(&board->used, &tile);) {
        tile.count = 1;
        const Point corner = {(int64_t)tile.band * TILE_ROWS, (int64_t)tile.stripe * WORD_BITS};
        if (!block_map_put(&run->map, corner, words_of_board(board, corner),
                           board_rows_in(board, tile)))
            return false;
    }
    return !run->map.program->fills_empty || block_map_wake(&run->map, board_reach(board));
}

static bool load_plane(WideRun *run) {
    const Tree *tree = &run->plane->tree;
    const Root root = plane_root(run->plane);
    uint64_t words[MAX_BIT_PLANES * TILE_ROWS];
    Point at = {0, 0};
    if (!memory_allows((uint64_t)MIN(measure_nodes(tree, root, TILE_LEVEL), UINT32_MAX) *
                       TILE_ROWS * sizeof *words))
        return false;
    for (bool first = true; root_next_tile(tree, root, first, &at.row, &at.column); first = false) {
        tile_words(tree, root_get_tile(tree, root, at.row, at.column), words);
        if (!block_map_put(&run->map, point_times(at, TILE_SIDE),
                           (Words){words, .bit_plane_words = TILE_ROWS}, TILE_ROWS))
            return false;
    }
    return true;
}

// Makes the present generation in a tree. Returns false when memory runs out.
static bool make_root(const WideRun *run, Tree *tree, Root *root) {
    MapTile tile;
    *root = (Root){0, LEAST_ROOT_LEVEL};
    for (tile.number = 0; block_map_next_tile(&run->map, &tile);) {
        if (!tree_reserve(tree, BRANCHES_PER_TILE, LEAVES_PER_TILE))
            return false;
        *root = root_put_tile(tree, *root, tile.corner.row / TILE_SIDE,
                              tile.corner.column / TILE_SIDE, tile_node(tree, tile.words));
    }
    return true;
}

static bool halt(Run *base) {
    WideRun *run = (WideRun *)base;
    Root root;
    if (base->reached == base->generation)
        return true;
    tree_tidy(&run->plane->tree);
    if (!work_check(&base->work, make_root(run, &run->plane->tree, &root)))
        return false;
    if (!base->plan.unlimited && !plane_check_limits(run->plane, root, &base->place)) {
        base->ending.kind = ENDING_LIMIT;
        return false;
    }
    plane_set_root(run->plane, root);
    base->generation = base->reached;
    return true;
}

static Board *snapshot(Run *base) {
    Board *board = plane_blank_board(base->world->board, &base->place);
    if (!board || check_memory(make_root((WideRun *)base, &board_plane(board)->tree,
                                         &board_plane(board)->root),
                               &base->place))
        return board;
    board_free(board);
    return NULL;
}

// ---- Playing

static void move_to(WideRun *run, uint64_t generation) {
    run->base.reached = generation;
    run->base.generation = run->plane ? run->base.generation : generation;
}

// Moves on to the generation that has been computed. If nothing is due after it, nothing has
// changed, and nothing ever will.
static void commit(WideRun *run) {
    enum { STEP_COST = 50 };
    BlockMap *map = &run->map;
    const bool woken = block_map_commit(map);
    run->turnover = (Turnover){0};
    for (size_t i = 0; i < map->done.count; i++) {
        const Block *block = map->done.items[i];
        run->turnover.births += block->births;
        run->turnover.deaths += block->deaths;
        if (!run->plane)
            write_changes(run, block);
    }
    run->age++;
    run->judged = run->looked = false;
    move_to(run, run->base.reached + 1);
    work_spend(&run->base.work, STEP_COST);
    if (work_check(&run->base.work, woken && block_map_sweep(map)) && map->due.count == 0)
        run->base.period = 1;
}

static bool would_spill(const WideRun *run) {
    const Range board = board_reach(run->base.world->board);
    for (size_t i = 0; i < run->map.due.count; i++)
        if (!range_holds(board, run->map.due.items[i]->changed))
            return true;
    return false;
}

static bool is_extinct(const WideRun *run) {
    MapTile tile;
    tile.number = 0;
    return !run->map.program->fills_empty &&
           !(run->plane ? block_map_next_tile(&run->map, &tile)
                        : !board_is_empty(run->base.world->board));
}

static Outcome look_for_repeat(WideRun *run) {
    Run *base = &run->base;
    if (run->looked || base->period || run->plane || !law_ranged(base->world->law))
        return OUTCOME_DONE;
    const Outcome outcome =
        cycle_look(&run->cycle, base, run->age, run->hash.total & base->plan.tuning.hash_mask,
                   &base->world->board->used);
    run->looked = outcome == OUTCOME_DONE;
    return outcome;
}

// Looks for the endings of the present generation, in their order of precedence.
static Outcome judge(WideRun *run) {
    Run *base = &run->base;
    const bool may_end =
        base->plan.kind != RUN_REGARDLESS && (!run->plane || law_has_chance(base->world->law));
    if (may_end && is_extinct(run))
        return run_end(base, ENDING_EXTINCT);
    const Outcome outcome = look_for_repeat(run);
    if (outcome != OUTCOME_DONE)
        return outcome;
    if (base->period && may_end)
        return run_end(base, ENDING_STABLE);
    if (base->world->edge != EDGE_STOP)
        return OUTCOME_DONE;
    if (!block_map_compute(&run->map, &base->work))
        return OUTCOME_BUSY;
    return would_spill(run) ? run_end(base, ENDING_LIMIT) : OUTCOME_DONE;
}

static Outcome advance(Run *base, uint64_t goal) {
    WideRun *run = (WideRun *)base;
    if (base->plan.turnover && !run->map.turnover)
        run->map.computed = 0;
    run->map.turnover = base->plan.turnover;
    while (!base->work.failed) {
        const Outcome outcome = run->judged || base->plan.replay ? OUTCOME_DONE : judge(run);
        run->judged = outcome == OUTCOME_DONE;
        if (!run->judged || base->ending.kind != ENDING_NONE)
            return outcome;
        if (base->period)
            move_to(run, goal - (goal - base->reached) % base->period);
        if (base->reached == goal)
            return OUTCOME_DONE;
        if (!work_goes_on(&base->work) || !block_map_compute(&run->map, &base->work))
            return OUTCOME_BUSY;
        commit(run);
    }
    return OUTCOME_FAILED;
}

// ---- Questions. All but the first are of the plane.

static Turnover turnover(Run *base) {
    return ((WideRun *)base)->turnover;
}

static bool has_figures(const Run *base) {
    return ((const WideRun *)base)->plane != NULL;
}

static Population figures(Run *base, Population *counts, Range *bounds) {
    const WideRun *run = (WideRun *)base;
    const unsigned planes = run->map.program->bit_planes;
    Population population = 0;
    Range used = NO_SQUARES;
    MapTile tile;
    for (tile.number = 0; block_map_next_tile(&run->map, &tile);) {
        population += words_population(tile.words, planes);
        if (counts)
            words_count_states(tile.words, planes, counts);
        if (bounds)
            used = range_union(used, tile_bounds(tile.corner,
                                                 (Words){tile.words, .bit_plane_words = TILE_ROWS},
                                                 planes, TILE_ROWS));
    }
    if (bounds)
        *bounds = population ? range_moved(used, run->plane->offset) : used;
    return population;
}

static Population count(Run *base, Counted counted) {
    assert(counted == COUNT_COUNTERS); // bits serve only a census
    (void)counted;
    return figures(base, NULL, NULL);
}

static uint64_t shape(Run *base, Size *size) {
    enum { TILE_COST = 300 };
    const BlockMap *map = &((WideRun *)base)->map;
    const unsigned planes = map->program->bit_planes;
    const ShapeKeys keys = shape_keys();
    Range bounds = NO_SQUARES;
    uint64_t sum = 0;
    MapTile tile;
    for (tile.number = 0; block_map_next_tile(map, &tile); work_spend(&base->work, TILE_COST)) {
        sum = shape_add_tile(sum, &keys, tile.words, planes, shape_weight(tile.corner));
        const Range used = tile_bounds(
            tile.corner, (Words){tile.words, .bit_plane_words = TILE_ROWS}, planes, TILE_ROWS);
        bounds = range_union(bounds, used);
    }
    *size = box_of(bounds).size;
    return shape_hash(sum, bounds.first);
}

// ---- Beginning and finishing

static bool begin(Run *base) {
    WideRun *run = (WideRun *)base;
    const World *world = base->world;
    const Tuning *tuning = &base->plan.tuning;
    const bool ranged = law_ranged(world->law);
    assert(world->edge <= EDGE_ENDLESS);
    run->map = (BlockMap){program_of(world->law), world_topology(world),
                          ranged ? step_by_range : step_by_chance, .context = run};
    run->plane = board_is_endless(world->board) ? board_plane(world->board) : NULL;
    run->origin = board_origin(world->board);
    run->cycle.logging = ranged && !run->plane && base->plan.kind != RUN_REGARDLESS;
    return check_memory(
        run->map.program && block_map_init(&run->map, tuning) &&
            (run->plane ? load_plane(run) : load_board(run, world->board)) &&
            (!run->cycle.logging || board_hash_init(&run->hash, world->board, tuning->kernels)),
        &base->place);
}

static void finish(Run *base) {
    WideRun *run = (WideRun *)base;
    cycle_free(&run->cycle);
    board_hash_free(&run->hash);
    block_map_free(&run->map);
}

const RunMethods WIDE_RUN = {sizeof(WideRun), begin, advance,  halt,        turnover, finish,
                             count,           shape, snapshot, has_figures, figures};
