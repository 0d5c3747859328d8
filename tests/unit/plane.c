// The endless plane: leaping, stepping and the program's own choice against the naive stepper. That
// gets a grid so large that nothing can reach its edge.
#include <inttypes.h>

#include "rules/board/plane.h"
#include "rules/census/settle.h"
#include "rules/engine/stepper.h"
#include "rules/game/game.h"
#include "tests/unit/naive.h"
#include "tests/unit/other_widths.h"
#include "tests/unit/sample_table.h"
#include "tests/unit/samples.h"
#include "tests/unit/unit.h"

enum { SOUP_SIDE = 12, GENERATIONS = 37, GRID_SIDE = SOUP_SIDE + 2 * GENERATIONS };

// Where the middle of the grid may be. With the last two, its side is at the limit.
static const int64_t MIDDLES[] = {0,
                                  -(INT64_C(1) << 31),
                                  INT64_C(1) << 31,
                                  INT64_C(1) << 32,
                                  -(INT64_C(1) << 32),
                                  PLANE_LIMIT - GRID_SIDE / 2,
                                  -PLANE_LIMIT - 1 + GRID_SIDE / 2};

static Law *law_for_plane(Random *random, unsigned most_states) {
    static const char *const LIVELY[] = {"life",         "B3678/S34678", "B1/S1",
                                         "brians-brain", "B2-a/S12",     "2/2/64"};
    if (random_below(random, 3) == 0)
        return named_law(
            LIVELY[random_below(random, COUNT_OF(LIVELY) - (most_states < STATE_LIMIT))]);
    for (;;) {
        const SampleTable table =
            sample_table(random, random_below(random, TABLE_KINDS), most_states, 12);
        Law *law =
            random_below(random, 3) ? sample_law(random, most_states) : sample_table_law(&table);
        if (law_states(law) > 1 && !law_fills_empty(law))
            return law;
        law_release(law);
    }
}

static const uint64_t GLIDER[] = {2, 4, 7};

// A soup of at most so many squares across, or for 0 a glider, in the middle of a grid; and the
// same on the plane, where the grid's corner is `corner`.
static Game *soup_game(Random *random, Law *law, Point corner, uint32_t most, Grid *grid) {
    World bounded = empty_world(law, (Size){GRID_SIDE, GRID_SIDE}, EDGE_DEAD);
    if (most > 0)
        sprinkle(&bounded, random, (Point){GENERATIONS, GENERATIONS},
                 (Size){1 + random_below(random, most), most});
    for (int64_t row = 0, flipped = random_below(random, 2); most == 0 && row < 3; row++)
        board_paint(bounded.board, (Point){GENERATIONS + (flipped ? 2 - row : row), GENERATIONS},
                    GLIDER[row], 1);
    *grid = grid_of(bounded.board);
    Game *game = game_new((Settings){{{5, 5}, ORIGIN_PLAYER},
                                     {law, ORIGIN_PLAYER},
                                     {EDGE_ENDLESS, .origin = ORIGIN_PLAYER}},
                          &LOUD);
    if (corner.column > GRID_SIDE && random_below(random, 2))
        board_plane(game->world.board)->offset =
            (Point){random_below(random, 99), 7 - OFFSET_LIMIT};
    board_add(game->world.board, bounded.board, corner, NULL);
    world_free(&bounded);
    return game;
}

static bool plane_matches(Grid grid, Point corner, Board *board) {
    uint64_t found = 0;
    for (Span span = {0}; board_next_span(board, board_range(board), &span);) {
        const Point start = {span.start.row - corner.row, span.start.column - corner.column};
        if (!box_is_within((Box){start, {1, span.length}}, range_of((Box){.size = grid.size})))
            return false;
        for (int64_t i = 0; i < span.length; i++, found++)
            if (grid.squares[start.row * grid.size.columns + start.column + i] != span.state)
                return false;
    }
    return found == grid_population(grid) && board_population(board) == found;
}

static Outcome play(Game *game, const Plan *plan, uint64_t goal) {
    Outcome outcome = OUTCOME_BUSY;
    while (outcome == OUTCOME_BUSY)
        outcome = game_play(game, plan, goal, &LOUD);
    return outcome;
}

static Tuning any_tuning(Random *random, Way way) {
    const Kernels *const kernels[] = {kernels_available(0), kernels_available(1), &KERNELS_PORTABLE,
                                      &KERNELS_ONE_WORD, &KERNELS_EIGHT_WORDS};
    const Kernels *chosen = kernels[random_below(random, COUNT_OF(kernels))];
    Tuning tuning = tuning_for(1);
    tuning.kernels = chosen ? chosen : tuning.kernels;
    tuning.way = way;
    return tuning;
}

// The new laws have all the states of the old, and a counter keeps its state or becomes the live
// one.
static bool change_laws(Game *game, Random *random, Grid *grid) {
    const bool counters = law_states(game->world.law) == 2;
    Law *law = law_for_plane(random, STATE_LIMIT);
    bool changed = true;
    if (law_states(law) >= law_states(game->world.law) && law_live(law) != STATE_EMPTY) {
        changed = game_choose(game, (Settings){.law = {law, ORIGIN_PLAYER}}, &LOUD);
        for (int64_t i = 0; counters && i < (int64_t)GRID_SIDE * GRID_SIDE; i++)
            grid->squares[i] = grid->squares[i] ? law_live(law) : STATE_EMPTY;
    }
    law_release(law);
    return changed;
}

// Goes on by random numbers of generations, now and then under new laws.
static bool follows_naive(uint64_t seed, Way way, bool always_collect) {
    Random random = {.seed = seed};
    // With nothing ever remembered, each level of a tree multiplies the work.
    const uint32_t places = always_collect ? 1 : COUNT_OF(MIDDLES);
    const Point place = any_point(&random, (Size){places, places});
    const Point corner = {MIDDLES[place.row] - GRID_SIDE / 2,
                          MIDDLES[place.column] - GRID_SIDE / 2};
    Grid grid;
    Game *game = soup_game(&random, law_for_plane(&random, seed % 4 ? 5 : STATE_LIMIT), corner,
                           SOUP_SIDE, &grid);
    Plan plan = {RUN_REGARDLESS, GENERATION_LIMIT, any_tuning(&random, way),
                 .turnover = seed % 3 == 0, .figures_only = seed % 5 > 0};
    plan.tuning.collecting = always_collect ? COLLECT_ALWAYS : COLLECT_WHEN_CROWDED;
    plan.tuning.slice = always_collect ? 1 + random_below(&random, 40000) : plan.tuning.slice;
    bool agreed = true;
    while (agreed && game->generation < GENERATIONS) {
        const uint64_t goal =
            game->generation + 1 + random_below(&random, GENERATIONS - (uint32_t)game->generation);
        Turnover turnover = {0};
        for (uint64_t generation = game->generation; generation < goal; generation++) {
            const Grid next = naive_step(grid, game->world.law, EDGE_DEAD);
            turnover = (Turnover){grid_births(grid, next), grid_births(next, grid)};
            grid_free(grid);
            grid = next;
        }
        agreed =
            play(game, &plan, goal) == OUTCOME_DONE &&
            grid_figures_match(grid, corner, (Generation){&game->world, goal, .run = game->run}) &&
            game_halt(game) && plane_matches(grid, corner, game->world.board);
        const Turnover found = run_turnover(game->run);
        agreed &=
            !plan.turnover || (found.births == turnover.births && found.deaths == turnover.deaths);
        agreed = agreed && (random_below(&random, 3) || change_laws(game, &random, &grid));
    }
    grid_free(grid);
    game_free(game);
    return agreed || failure("seed %" PRIu64, seed);
}

static bool over_seeds(Way way, bool always_collect) {
    enum { TRIALS = 16 };
    const uint64_t first = TRIALS * (2 * (uint64_t)way + always_collect);
    bool passed = true;
    for (uint64_t seed = first; passed && seed < first + TRIALS; seed++)
        passed = follows_naive(seed, way, always_collect);
    return passed;
}

static bool stepping(void) {
    return over_seeds(WAY_STEP, false);
}

static bool leaping(void) {
    return over_seeds(WAY_LEAP, false);
}

static bool leaping_while_collecting(void) {
    return over_seeds(WAY_LEAP, true);
}

static bool choosing(void) {
    return over_seeds(WAY_BEST, false);
}

// ---- Games too long for the naive stepper: each way against the others

static bool same_planes(Board *a, Board *b) {
    const Box box = board_bounds(a);
    Span other = {0};
    for (Span span = {0}; board_next_span(a, range_of(box), &span);)
        if (!board_next_span(b, range_of(box), &other) || span.start.row != other.start.row ||
            span.start.column != other.start.column || span.length != other.length ||
            span.state != other.state)
            return false;
    return board_population(a) == board_population(b);
}

static Game *long_game(uint64_t seed, const char *rule, int64_t side, Tuning tuning,
                       uint64_t generations) {
    Random random = {.seed = seed};
    Law *law = named_law(rule);
    Game *game = game_new((Settings){{{side, side}, ORIGIN_PLAYER},
                                     {law, ORIGIN_PLAYER},
                                     {EDGE_ENDLESS, .origin = ORIGIN_PLAYER}},
                          &LOUD);
    law_release(law);
    sprinkle(&game->world, &random, (Point){0, 0}, (Size){side, side});
    play(game, &(Plan){RUN_REGARDLESS, GENERATION_LIMIT, tuning, .turnover = false}, generations);
    return game;
}

// The first has gliders that leave their tiles behind, and ashes that are leapt. The leaps have so
// little memory that results must be dropped.
static bool long_games(void) {
    enum { GENERATIONS_PLAYED = 5003 };
    bool passed = true;
    for (uint64_t seed = 0; passed && seed < 2; seed++) {
        Game *games[3];
        for (Way way = WAY_BEST; way <= WAY_LEAP; way++) {
            Tuning tuning = tuning_for(1);
            tuning.way = way;
            tuning.memory = way == WAY_LEAP ? 1 << 21 : tuning.memory;
            games[way] =
                long_game(seed, seed % 2 ? "B3/S2-i34q" : "life", 24, tuning, GENERATIONS_PLAYED);
        }
        for (Way way = WAY_BEST; way <= WAY_LEAP; way++)
            passed &= games[way]->generation == GENERATIONS_PLAYED &&
                      same_planes(games[way]->world.board, games[WAY_STEP]->world.board);
        for (Way way = WAY_BEST; way <= WAY_LEAP; way++)
            game_free(games[way]);
    }
    return passed;
}

static bool with_threads(void) {
    Tuning tuning = tuning_for(1);
    tuning.way = WAY_STEP;
    Game *alone = long_game(1, "brians-brain", 500, tuning, 20);
    tuning.threads = 3;
    tuning.cost_per_thread = 1;
    Game *shared = long_game(1, "brians-brain", 500, tuning, 20);
    const bool same = same_planes(alone->world.board, shared->world.board);
    game_free(alone);
    game_free(shared);
    return same;
}

// ---- Endings, against a judge that keeps every generation and compares their shapes

static Box bounds_of(Grid grid) {
    Box box = {0};
    for (int64_t i = 0; i < grid.size.rows * grid.size.columns; i++)
        if (grid.squares[i])
            box = box_union(box, (Box){{i / grid.size.columns, i % grid.size.columns}, {1, 1}});
    return box;
}

static bool same_shape(Grid a, Box in_a, Grid b, Box in_b) {
    bool same = size_equals(in_a.size, in_b.size);
    for (int64_t row = 0; same && row < in_a.size.rows; row++)
        same = memcmp(a.squares + (in_a.corner.row + row) * GRID_SIDE + in_a.corner.column,
                      b.squares + (in_b.corner.row + row) * GRID_SIDE + in_b.corner.column,
                      (size_t)in_a.size.columns) == 0;
    return same;
}

static Ending naive_ending(Grid start, const Law *law) {
    Grid grids[GENERATIONS + 1] = {start};
    Box boxes[GENERATIONS + 1];
    Ending ending = {.kind = ENDING_NONE};
    for (uint64_t now = 0; ending.kind == ENDING_NONE && now <= GENERATIONS; now++) {
        grids[now] = now ? naive_step(grids[now - 1], law, EDGE_DEAD) : start;
        boxes[now] = bounds_of(grids[now]);
        ending = (Ending){boxes[now].size.rows ? ENDING_NONE : ENDING_EXTINCT, .generation = now};
        for (uint64_t then = 0; ending.kind == ENDING_NONE && then < now; then++) {
            const Point moved = point_minus(boxes[now].corner, boxes[then].corner);
            if (same_shape(grids[now], boxes[now], grids[then], boxes[then]))
                ending = (Ending){moved.row || moved.column ? ENDING_SPACESHIP : ENDING_STABLE, now,
                                  now - then, .moved = moved};
        }
    }
    for (uint64_t generation = 0; generation <= ending.generation; generation++)
        grid_free(grids[generation]);
    return ending;
}

// The naive judge knows nothing of SETTLED, and sees no ending in a game that comes to that.
static bool over_endings(Tuning tuning) {
    enum { TRIALS = 40 };
    static const char *const RULES[] = {"life", "brians-brain", "B2a/S", "B2ac/S"};
    unsigned seen[ENDING_STOPPED] = {0};
    bool passed = true;
    for (uint64_t seed = 0; passed && seed < TRIALS; seed++) {
        Random random = {.seed = seed};
        const Point corner = {-(int64_t)random_below(&random, GRID_SIDE),
                              MIDDLES[seed % 5] - GRID_SIDE / 2};
        Grid grid;
        Game *game = soup_game(&random,
                               seed % 2 ? law_for_plane(&random, 4)
                                        : named_law(RULES[seed / 2 % COUNT_OF(RULES)]),
                               corner, seed % 8 ? 4 : 0, &grid);
        const Ending ending = naive_ending(grid, game->world.law);
        const Plan plan = {RUN_TO_PROOF, GENERATIONS, tuning, .turnover = false};
        Run *run = run_start_to_ending(&game->world, 0, &plan, &LOUD);
        const Outcome outcome = run_all_the_way(run, GENERATIONS);
        const Ending found = run->ending;
        passed = (outcome == OUTCOME_DONE && found.period == ending.period &&
                  point_equals(found.moved, ending.moved) &&
                  (found.kind == ENDING_SETTLED
                       ? ending.kind == ENDING_NONE
                       : found.kind == ending.kind && run->generation == ending.generation)) ||
                 failure("seed %" PRIu64, seed);
        run_free(run);
        seen[ending.kind]++;
        game_free(game);
    }
    return passed && ((seen[ENDING_EXTINCT] && seen[ENDING_STABLE] && seen[ENDING_SPACESHIP] > 1) ||
                      failure("the games were too much alike to prove anything"));
}

static bool first_repeat(void) {
    return over_endings(tuning_for(1));
}

static bool colliding_hashes(void) {
    Tuning tuning = tuning_for(1);
    tuning.hash_mask = 255;
    tuning.slice = 1;
    return over_endings(tuning);
}

const Test PLANE_TESTS[] = {
    {"plane: stepping, under any laws and anywhere", stepping},
    {"plane: leaping, by any number of generations", leaping},
    {"plane: leaping while the collector runs all the time", leaping_while_collecting},
    {"plane: the program's own choice", choosing},
    {"plane: long games are the same every way, in little memory too", long_games},
    {"plane: threads", with_threads},
    {"plane: the first repeat, in place or moved", first_repeat},
    {"plane: the same when hashes collide and proofs are interrupted", colliding_hashes},
    {0},
};
