// Every kernel, width and thread count against the naive stepper, generation by generation.
#include <time.h>

#include "rules/board/board.h"
#include "rules/engine/stepper.h"
#include "rules/law/statements.h"
#include "tests/unit/naive.h"
#include "tests/unit/other_widths.h"
#include "tests/unit/sample_table.h"
#include "tests/unit/samples.h"
#include "tests/unit/unit.h"

enum { MOST_ENGINES = 6 };

// One way of stepping, with a board of its own.
typedef struct {
    Tuning tuning;
    Board *board;
    Stepper stepper;
} Engine;

// One tuning for each width, with the threads going round from 1 to `most_threads`.
static unsigned tune(Engine engines[MOST_ENGINES], unsigned most_threads) {
    unsigned count = 0;
    for (; kernels_available(count); count++)
        engines[count].tuning.kernels = kernels_available(count);
    engines[count++].tuning.kernels = &KERNELS_ONE_WORD;
    engines[count++].tuning.kernels = &KERNELS_EIGHT_WORDS;
    for (unsigned i = 0; i < count; i++) {
        engines[i].tuning.threads = most_threads - i % most_threads;
        engines[i].tuning.cost_per_thread = 1;
        engines[i].tuning.hash_mask = UINT64_MAX;
    }
    return count;
}

// The hash that was kept up tile by tile must be the one that the board has afresh.
static bool hash_is_fresh(const Engine *engine) {
    BoardHash fresh;
    const bool same = board_hash_init(&fresh, engine->board, engine->tuning.kernels) &&
                      fresh.total == stepper_hash(&engine->stepper);
    board_hash_free(&fresh);
    return same;
}

// What the naive stepper says of one generation.
typedef struct {
    Grid grid;
    uint64_t births;
    bool may_spill; // whether the edge is `stop`, and nothing has spilt yet
    bool spills;
} Truth;

static const char *fault_in(Engine *engine, Truth truth) {
    if (!grid_matches(truth.grid, engine->board))
        return "board";
    if (board_population(engine->board) != grid_population(truth.grid))
        return "population";
    if (board_gains(engine->board, engine->stepper.previous) != truth.births)
        return "births";
    if (truth.may_spill && stepper_would_spill(&engine->stepper) != truth.spills)
        return "spill";
    return hash_is_fresh(engine) ? NULL : "hash";
}

static bool follow_naive(const World *world, Engine *engines, unsigned count,
                         unsigned generations) {
    Truth truth = {.grid = grid_of(world->board), .may_spill = world->edge == EDGE_STOP};
    truth.births = grid_population(truth.grid);
    const Size size = board_size(world->board);
    bool agreed = true;
    for (unsigned generation = 0; agreed && generation <= generations; generation++) {
        truth.spills = truth.may_spill && naive_spills(truth.grid, world->law);
        for (Engine *engine = engines; agreed && engine < engines + count; engine++) {
            const char *fault = fault_in(engine, truth);
            agreed =
                !fault || failure("wrong %s at generation %u: %s, %u threads, %s, edge %s", fault,
                                  generation, engine->tuning.kernels->name, engine->tuning.threads,
                                  size_text(size).text, edge_name(world->edge));
            stepper_step(&engine->stepper);
        }
        const Grid next = naive_step_within(truth.grid, world->law, world_topology(world));
        truth.births = grid_births(truth.grid, next);
        truth.may_spill &= !truth.spills;
        grid_free(truth.grid);
        truth.grid = next;
    }
    grid_free(truth.grid);
    return agreed;
}

// Frees the world.
static bool agrees(World world, unsigned generations, unsigned most_threads) {
    Engine engines[MOST_ENGINES] = {0};
    const unsigned count = tune(engines, most_threads);
    const Program *program = program_of(world.law);
    bool agreed = program != NULL;
    for (Engine *engine = engines; engine < engines + count; engine++)
        agreed = agreed && board_copy(&engine->board, world.board, &LOUD) &&
                 stepper_init(&engine->stepper, engine->board, program, world_topology(&world),
                              &engine->tuning, true, &LOUD);
    agreed = agreed && follow_naive(&world, engines, count, generations);
    for (Engine *engine = engines; engine < engines + count; engine++) {
        stepper_free(&engine->stepper);
        board_free(engine->board);
    }
    world_free(&world);
    return agreed;
}

static bool every_size(void) {
    static const uint32_t LENGTHS[] = {1, 2, 63, 64, 65, 257};
    Random random = {.seed = 1};
    for (size_t i = 0; i < COUNT_OF(LENGTHS) * COUNT_OF(LENGTHS); i++) {
        const Size size = {LENGTHS[i / COUNT_OF(LENGTHS)], LENGTHS[i % COUNT_OF(LENGTHS)]};
        for (Edge edge = EDGE_STOP; edge <= EDGE_WRAP; edge++) {
            Law *const laws[] = {named_law("B3/S23"), sample_law(&random, 6)};
            for (size_t k = 0; k < COUNT_OF(laws); k++) {
                World world = empty_world(laws[k], size, edge);
                sprinkle(&world, &random, (Point){0, 0}, size);
                if (!agrees(world, 3, 1))
                    return false;
            }
        }
    }
    return true;
}

static bool random_laws_up_to(unsigned most_states, unsigned trials) {
    for (uint64_t seed = 0; seed < trials; seed++) {
        Random random = {.seed = seed};
        const uint32_t rows = 1 + random_below(&random, seed % 2 ? 12 : 140);
        const Size size = {rows, 1 + random_below(&random, seed % 2 ? 140 : 12)};
        if (!agrees(sample_world(&random, sample_law(&random, most_states), size), 8, 1))
            return failure("seed %u", (unsigned)seed);
    }
    return true;
}

static bool random_laws(void) {
    return random_laws_up_to(5, 400);
}

static bool many_symbols(void) {
    return random_laws_up_to(STATE_LIMIT, 40);
}

static bool random_tables(void) {
    for (unsigned seed = 0; seed < 2 * TABLE_KINDS; seed++) {
        Random random = {.seed = seed};
        const SampleTable table = sample_table(&random, seed / 2, seed % 2 ? 7 : 3 + seed * 2, 16);
        const uint32_t rows = 1 + random_below(&random, seed % 2 ? 6 : 140);
        const Size size = {rows, 1 + random_below(&random, seed % 2 ? 140 : 6)};
        if (!agrees(sample_world(&random, sample_table_law(&table), size), 5, 2))
            return failure("seed %u", seed);
    }
    return true;
}

// Waves spread from a small soup, so most squares of a tile are as its memo has them, and those
// that are not come from all sides. The first law has a circuit.
static bool waves(void) {
    bool passed = true;
    for (unsigned seed = 0; seed < 4 && passed; seed++) {
        Random random = {.seed = seed};
        World world = empty_world(cyclic_law(seed ? 9 : 20, seed ? 2 : 1), (Size){67, 70},
                                  seed % 2 ? EDGE_WRAP : EDGE_DEAD);
        sprinkle(&world, &random, (Point){(int64_t)seed * 19, 56}, (Size){12, 12});
        passed = agrees(world, 30, 2) || failure("seed %u", seed);
    }
    return passed;
}

// ---- Twisted edges

static World twisted_world(Random *random, Law *law, Size size, Edge edge) {
    World world = empty_world(law, edge == EDGE_SPHERE ? (Size){size.rows, size.rows} : size, edge);
    if (edge == EDGE_SHIFTED || edge == EDGE_KLEIN) {
        world.seam.sideways = random_below(random, 2);
        world.seam.shift = (int32_t)random_below(random, 200) - 100;
    }
    return world;
}

static bool twisted_sizes(void) {
    static const uint32_t LENGTHS[] = {1, 2, 3, 8, 64, 65};
    Random random = {.seed = 4};
    for (size_t i = 0; i < COUNT_OF(LENGTHS) * COUNT_OF(LENGTHS); i++) {
        const Size size = {LENGTHS[i / COUNT_OF(LENGTHS)], LENGTHS[i % COUNT_OF(LENGTHS)]};
        for (Edge edge = EDGE_SHIFTED; edge <= EDGE_SPHERE; edge++) {
            const SampleTable table = sample_table(&random, 0, 7, 16);
            Law *const laws[] = {named_law("B1357/S1357"), sample_law(&random, 6),
                                 sample_table_law(&table)};
            for (size_t k = 0; k < COUNT_OF(laws); k++) {
                World world = twisted_world(&random, laws[k], size, edge);
                sprinkle(&world, &random, (Point){0, 0}, board_size(world.board));
                if (!agrees(world, 2, 1))
                    return false;
            }
        }
    }
    return true;
}

// Under B1 all spreads as fast as can be, from one square near a side into tiles that sleep.
static bool twisted_waking(void) {
    static const int64_t PLACES[] = {4, 60, 68, 125};
    Random random = {.seed = 5};
    for (unsigned trial = 0; trial < 48; trial++) {
        World world = twisted_world(&random, named_law("B1/S1"), (Size){130, 129 + trial / 4 % 2},
                                    EDGE_SHIFTED + trial % 4);
        const Point at = {trial / 8 % 2 ? 4 : 125, PLACES[random_below(&random, COUNT_OF(PLACES))]};
        board_paint(world.board, point_turned(at, random_below(&random, 2) * TRANSPOSE), 1, 1);
        if (!agrees(world, 7, 2))
            return failure("trial %u", trial);
    }
    return true;
}

// ---- Small things

// Each term of the counting kernel, alone: one count for birth, or one for survival.
static bool every_count(void) {
    Random random = {.seed = 2};
    for (unsigned i = 0; i < 2 * (NEIGHBOURS + 1); i++) {
        const char rule[] = {i % 2 ? 'B' : 'S', (char)('0' + i / 2), '\0'};
        World world = empty_world(named_law(rule), (Size){30, 70}, EDGE_WRAP);
        for (uint32_t band = 0; band < 5; band++) // from half full to nearly full
            sprinkle(&world, &random, (Point){10 + 3 * band, 0}, (Size){20 - 3 * band, 70});
        if (!agrees(world, 2, 1))
            return failure("rule %s", rule);
    }
    return true;
}

// A glider about to cross the corner at `corner`, in one of the four diagonal directions.
static void launch(World *world, Point corner, unsigned direction) {
    static const uint32_t GLIDER[][2] = {{5, 4}, {4, 3}, {3, 5}, {3, 4}, {3, 3}};
    const Size size = board_size(world->board);
    for (size_t i = 0; i < COUNT_OF(GLIDER); i++) {
        const int64_t down = direction & 1 ? GLIDER[i][0] : size.rows - GLIDER[i][0];
        const int64_t across = direction & 2 ? GLIDER[i][1] : size.columns - GLIDER[i][1];
        const Point point = {(corner.row + down) % size.rows,
                             (corner.column + across) % size.columns};
        board_paint(world->board, point, 1, 1);
    }
}

static bool gliders_cross_corners(void) {
    for (unsigned direction = 0; direction < 4; direction++) {
        for (Edge edge = EDGE_STOP; edge <= EDGE_WRAP; edge++) {
            const Size size = direction % 2 ? (Size){128, 100} : (Size){100, 128};
            World world = empty_world(named_law("B3/S23"), size, edge);
            launch(&world, (Point){0, 0}, direction);
            launch(&world, (Point){TILE_ROWS, WORD_BITS}, direction);
            if (!agrees(world, 32, 1))
                return failure("direction %u", direction);
        }
    }
    return true;
}

// One square that moves in each of the eight directions, so that it touches the next tile, or the
// edge, at one point only.
static bool one_square_crosses(void) {
    for (unsigned trial = 0; trial < NEIGHBOURS * 2; trial++) {
        Statements list = {.by_pattern = true};
        State squares[NEIGHBOURS];
        memcpy(squares, ANY_SQUARES, sizeof squares);
        squares[trial / 2] = 1;
        const bool built = statements_add(&list, STATE_EMPTY, 1, squares) &&
                           statements_add(&list, 1, STATE_EMPTY, ANY_SQUARES);
        World world =
            empty_world(two_state_law(&list), (Size){70, 128}, trial % 2 ? EDGE_WRAP : EDGE_STOP);
        for (uint32_t i = 0; i < 4; i++) {
            const Point near_corners[] = {{i & 1 ? 60 : 67, i & 2 ? 60 : 67},
                                          {i & 1 ? 3 : 66, i & 2 ? 3 : 124}};
            board_paint(world.board, near_corners[0], 1, 1);
            board_paint(world.board, near_corners[1], 1, 1);
        }
        if (!agrees(world, 8, 1) || !built)
            return failure("trial %u", trial);
    }
    return true;
}

// Small soups on the borders of tiles settle, sleep, and are woken by what the others throw off.
static bool soups_on(const char *rule, Size size, unsigned generations, unsigned most_threads) {
    Random random = {.seed = 3};
    World world = empty_world(named_law(rule), size, EDGE_WRAP);
    for (int64_t row = 0; row < size.rows; row += TILE_ROWS)
        for (int64_t column = 0; column < size.columns; column += WORD_BITS)
            if (random_below(&random, 2))
                sprinkle(&world, &random, (Point){row + size.rows - 4, column + size.columns - 4},
                         (Size){8, 8});
    return agrees(world, generations, most_threads) || failure("rule %s", rule);
}

static bool sleeping_and_waking(void) {
    return soups_on("B3/S23", (Size){130, 200}, 200, 1) &&
           soups_on("B36/S23", (Size){200, 130}, 60, 1) &&
           soups_on("brians-brain", (Size){130, 200}, 80, 1);
}

// More bands than one word of a tile set holds, and more stripes than one word of its summary.
static bool long_boards(void) {
    return soups_on("B3/S23", (Size){4200, 9}, 12, 2) && soups_on("B2/S", (Size){9, 4200}, 12, 2);
}

static bool with_threads(void) {
    return soups_on("B3/S23", (Size){300, 330}, 20, 4) &&
           soups_on("B2/S", (Size){200, 330}, 20, 3) &&
           soups_on("brians-brain", (Size){200, 330}, 20, 4);
}

static void count_item(void *counts, void *workspace, uint32_t item) {
    (void)workspace;
    ((unsigned *)counts)[item]++;
}

// Between some rounds there is time for the threads to fall asleep.
static bool pool_shares_out(void) {
    enum { ITEMS = 100, ROUNDS = 300, WORKERS = 4 };
    unsigned counts[ITEMS] = {0};
    const Tuning tuning = {.threads = WORKERS, .cost_per_thread = 1};
    Pool *pool = pool_new(&tuning, NULL, count_item, counts);
    for (unsigned round = 0; pool && round < ROUNDS; round++) {
        pool_run(pool, 1 + round % ITEMS, 1 + round % WORKERS);
        if (round % 50 == 0)
            nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
    }
    pool_free(pool);
    for (unsigned item = 0; item < ITEMS; item++)
        if (counts[item] != (ITEMS - item) * (ROUNDS / ITEMS))
            return failure("item %u was done %u times", item, counts[item]);
    return true;
}

const Test STEPPING_TESTS[] = {
    {"stepping: sides of 1, 2, 63, 64, 65 and 257, under each edge", every_size},
    {"stepping: random laws of both kinds", random_laws},
    {"stepping: random laws with up to 95 symbols", many_symbols},
    {"stepping: random tables of each kind", random_tables},
    {"stepping: waves under cyclic tables", waves},
    {"stepping: twisted edges, with sides from 1 to 65", twisted_sizes},
    {"stepping: a change wakes the tiles across a twisted edge", twisted_waking},
    {"stepping: each count of neighbours", every_count},
    {"stepping: gliders cross the corners of tiles and of the board", gliders_cross_corners},
    {"stepping: one square crosses them", one_square_crosses},
    {"stepping: tiles sleep and wake", sleeping_and_waking},
    {"stepping: very tall and very wide boards, with threads", long_boards},
    {"stepping: one to four threads", with_threads},
    {"stepping: threads do each item once, awake or asleep", pool_shares_out},
    {0},
};
