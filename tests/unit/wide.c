// Laws with a range or chance: their runs against a naive count, and the dice against statistics.
#include <math.h>
#include <stdlib.h>

#include "rules/census/settle.h"
#include "rules/engine/kernel.h"
#include "rules/law/statements.h"
#include "tests/unit/naive.h"
#include "tests/unit/other_widths.h"
#include "tests/unit/samples.h"
#include "tests/unit/unit.h"

// ---- The reference

// A grid, and where it lies. It is the board, or for the plane and `stop` has a margin too.
typedef struct {
    Grid grid;
    Point corner;
} Sheet;

static Sheet sheet_new(Size size, Point corner) {
    return (Sheet){{size, calloc((uint32_t)(size.rows * size.columns) + (size_t)1, 1)}, corner};
}

static Sheet sheet_of(const World *world, int64_t margin) {
    const Box box = box_of(range_grown(range_of((Box){.size = board_size(world->board)}), margin));
    Sheet sheet = sheet_new(box.size, box.corner);
    for (int64_t i = 0; i < box.size.rows * box.size.columns; i++) {
        const Point at =
            point_plus(box.corner, (Point){i / box.size.columns, i % box.size.columns});
        if (range_holds(board_reach(world->board), (Range){at, at}))
            sheet.grid.squares[i] = board_get(world->board, at);
    }
    return sheet;
}

static State square_at(Grid grid, bool wraps, int64_t row, int64_t column) {
    const Size size = grid.size;
    if (row >= 0 && row < size.rows && column >= 0 && column < size.columns)
        return grid.squares[row * size.columns + column];
    if (!wraps)
        return STATE_EMPTY;
    return grid.squares[(row % size.rows + size.rows) % size.rows * size.columns +
                        (column % size.columns + size.columns) % size.columns];
}

static Neighbourhood nine_at(Grid grid, bool wraps, Point at) {
    Neighbourhood nine = {.centre = square_at(grid, wraps, at.row, at.column)};
    for (Neighbour i = 0; i < NEIGHBOURS; i++)
        nine.around[i] = square_at(grid, wraps, at.row + neighbour_place(i) / 3 - 1,
                                   at.column + neighbour_place(i) % 3 - 1);
    return nine;
}

static State naive_next(const World *world, Sheet sheet, Point at, uint64_t generation) {
    const bool wraps = world->edge == EDGE_WRAP;
    const Ranged *rule = law_ranged(world->law);
    const Neighbourhood nine = nine_at(sheet.grid, wraps, at);
    if (!rule) {
        const Throws throws = {
            {world->seed, generation}, at.row + sheet.corner.row, at.column + sheet.corner.column};
        const Statement *statement = statements_find(law_statements(world->law), nine, &throws);
        return statement ? statement->to : nine.centre;
    }
    uint32_t count = 0;
    for (int down = -rule->range; down <= rule->range; down++)
        for (int right = -rule->range; right <= rule->range; right++)
            count += square_at(sheet.grid, wraps, at.row + down, at.column + right) == 1 &&
                     ranged_sees(rule, right, down);
    return ranged_next(rule, nine.centre, count);
}

static Sheet sheet_after(const World *world, Sheet sheet, uint64_t generation) {
    const Size size = sheet.grid.size;
    Sheet next = sheet_new(size, sheet.corner);
    for (int64_t i = 0; i < size.rows * size.columns; i++)
        next.grid.squares[i] =
            naive_next(world, sheet, (Point){i / size.columns, i % size.columns}, generation);
    return next;
}

static bool has_counter_off_board(const World *world, Sheet sheet) {
    const Size size = sheet.grid.size;
    for (int64_t i = 0; i < size.rows * size.columns; i++) {
        const Point at = point_plus(sheet.corner, (Point){i / size.columns, i % size.columns});
        if (sheet.grid.squares[i] && !range_holds(board_reach(world->board), (Range){at, at}))
            return true;
    }
    return false;
}

// ---- Samples

static Interval any_interval(Random *random, uint32_t size) {
    const uint32_t least = size / 8 + random_below(random, size / 4 + 1);
    return (Interval){least, least + random_below(random, size / 3 + 1)};
}

static Law *ranged_law(Random *random, int range, char shape) {
    Ranged rule = {range, shape, random_below(random, 2), .states = 2};
    rule.states += random_below(random, 3) ? 0 : random_below(random, 8);
    const uint32_t size = ranged_size(&rule);
    for (CountSet *set = &rule.birth; set; set = set == &rule.birth ? &rule.survival : NULL)
        for (uint32_t n = 1 + random_below(random, 2); n > 0; n--)
            set->items[set->count++] = any_interval(random, size);
    if (random_below(random, 8) == 0)
        rule.birth.items->least = random_below(random, 3);
    return law_of_ranged(&rule);
}

// A law of either kind of statement, of which the first and some others have a chance.
static Law *chance_law(Random *random) {
    static const Chance CHANCES[] = {0, CHANCE_CERTAIN, CHANCE_CERTAIN / 2, CHANCE_CERTAIN / 3,
                                     CHANCE_CERTAIN / 50};
    Law *plain = sample_law(random, 5);
    const Statements *old = law_statements(plain);
    Statements list = {.by_pattern = old->by_pattern};
    for (const Statement *at = old->items; at < old->items + old->count; at++) {
        statements_add(&list, at->from, at->to, at->squares);
        for (unsigned i = 0; i < at->condition_count; i++)
            statements_add_condition(&list, condition_of(old, at, i));
        if (at == old->items || random_below(random, 2))
            statements_add_chance(&list, CHANCES[random_below(random, COUNT_OF(CHANCES))]);
    }
    Law *law = law_new();
    law_add_numbered_symbols(law, law_states(plain));
    law_define(law, &list);
    law_release(plain);
    return law;
}

// A world that is full, or has counters round one square. On the plane its tree is out of line
// with its board.
static World wide_world(Random *random, Law *law, Size size, Edge edge) {
    World world = empty_world(law, size, edge == EDGE_ENDLESS ? EDGE_STOP : edge);
    world.seed = random_next(random);
    if (edge == EDGE_ENDLESS && !law_fills_empty(law)) {
        board_free(world.board);
        world.board = board_new_endless(size, law_states(law), &LOUD);
        board_reframe(world.board, size, any_point(random, (Size){100, 100}));
        world.edge = edge;
    }
    const int64_t side = 3 * (int64_t)law_range(law);
    sprinkle(&world, random, any_point(random, size),
             random_below(random, 2) ? size : (Size){side, side});
    return world;
}

// Each kernel in turn, with threads that share even a little work, and short slices.
static Tuning tuning_of(unsigned seed) {
    const Kernels *kernels[6] = {&KERNELS_ONE_WORD, &KERNELS_EIGHT_WORDS};
    unsigned count = 2;
    for (; kernels_available(count - 2); count++)
        kernels[count] = kernels_available(count - 2);
    Tuning tuning = tuning_for(1);
    tuning.kernels = kernels[seed % count];
    tuning.threads = 1 + seed / count % 3;
    tuning.cost_per_thread = 1;
    tuning.slice = seed % 2 ? 1 : tuning.slice;
    return tuning;
}

// ---- Stepping

static const char *fault_in(Run *run, Sheet before, Sheet now, bool stepped) {
    if (run_has_figures(run) &&
        !grid_figures_match(now.grid, now.corner,
                            (Generation){run->world, run->reached, .run = run}))
        return "figures";
    if (!run_halt(run))
        return "halt";
    const Sheet found = sheet_of(run->world, -now.corner.row);
    const bool same = grid_equals(found.grid, now.grid) &&
                      board_population(run->world->board) == grid_population(now.grid);
    grid_free(found.grid);
    const Turnover turnover = run_turnover(run);
    if (!same)
        return "board";
    return !stepped || (turnover.births == grid_births(before.grid, now.grid) &&
                        turnover.deaths == grid_births(now.grid, before.grid))
               ? NULL
               : "turnover";
}

// Plays a world beside the reference, with a new run half way, and frees it.
static bool follows_naive(World world, unsigned generations, unsigned seed) {
    const int64_t range = law_range(world.law);
    const int64_t margins[] = {[EDGE_STOP] = range, [EDGE_ENDLESS] = range * (generations + 1)};
    const Plan plan = {RUN_REGARDLESS, generations, tuning_of(seed), .turnover = true};
    Sheet now = sheet_of(&world, margins[world.edge]);
    Sheet before = sheet_of(&world, 0);
    Run *run = run_start_to_ending(&world, 0, &plan, &LOUD);
    const char *fault = NULL;
    for (unsigned age = 0; !fault && age <= generations && run->ending.kind == ENDING_NONE; age++) {
        const Sheet next = sheet_after(&world, now, age);
        Outcome outcome = OUTCOME_BUSY;
        while (outcome == OUTCOME_BUSY)
            outcome = run_advance(run, age);
        fault = outcome == OUTCOME_DONE ? fault_in(run, before, now, age > 0) : "outcome";
        if (!fault && (run->ending.kind == ENDING_LIMIT) != has_counter_off_board(&world, next))
            fault = "limit";
        if (age == generations / 2 && run->ending.kind == ENDING_NONE) {
            run_free(run);
            run = run_start_to_ending(&world, age, &plan, &LOUD);
        }
        grid_free(before.grid);
        before = now;
        now = next;
    }
    run_free(run);
    grid_free(before.grid);
    grid_free(now.grid);
    const Edge edge = world.edge;
    world_free(&world);
    return !fault || failure("wrong %s: seed %u, %s, edge %s", fault, seed,
                             plan.tuning.kernels->name, edge_name(edge));
}

static Edge edge_of(unsigned seed) {
    return (Edge)(EDGE_STOP + seed % EDGE_ENDLESS);
}

// Boards that are smaller than the range, and ones that cross the borders of blocks either way.
static Size size_of(Random *random, unsigned seed) {
    static const Size MOST[] = {{6, 6}, {12, 150}, {300, 6}};
    const Size most = MOST[seed % COUNT_OF(MOST)];
    const Point less = any_point(random, (Size){most.rows / 6 * 5, most.columns / 6 * 5});
    return (Size){most.rows - less.row, most.columns - less.column};
}

static bool each_shape_and_edge(void) {
    enum { SHAPES = sizeof RANGED_SHAPES - 1 };
    bool passed = true;
    for (unsigned seed = 0; passed && seed < 2 * 3 * SHAPES * EDGE_ENDLESS; seed++) {
        Random random = {.seed = seed};
        Law *law =
            ranged_law(&random, 2 + (int)random_below(&random, 4), RANGED_SHAPES[seed % SHAPES]);
        passed =
            follows_naive(wide_world(&random, law, size_of(&random, seed), edge_of(seed)), 4, seed);
    }
    return passed;
}

// Margins of several stripes, and on a small torus counts that need more than 16 bits.
static bool long_ranges(void) {
    static const struct {
        int range;
        char shape;
        Edge edge;
        Size size;
    } CASES[] = {{64, 'M', EDGE_DEAD, {3, 140}},
                 {33, 'N', EDGE_WRAP, {70, 5}},
                 {65, '#', EDGE_WRAP, {2, 130}},
                 {250, 'M', EDGE_WRAP, {4, 5}},
                 {RANGE_LIMIT, 'B', EDGE_WRAP, {2, 3}}};
    bool passed = true;
    for (unsigned seed = 0; passed && seed < 3 * COUNT_OF(CASES); seed++) {
        Random random = {.seed = seed};
        Law *law = ranged_law(&random, CASES[seed / 3].range, CASES[seed / 3].shape);
        passed = follows_naive(wide_world(&random, law, CASES[seed / 3].size, CASES[seed / 3].edge),
                               1, seed);
    }
    return passed;
}

static bool sizes_of_shapes(void) {
    enum { R = 7 };
    static const uint32_t SIZES[] = {
        4 * R * (R + 1), 2 * R * (R + 1), 176,   148,  4 * R, 4 * R, 8 * R, 8 * R, 2 * R * (R + 1),
        2 * R * (R + 1), 3 * R * (R + 1), 6 * R, 3 * R};
    bool passed = true;
    for (size_t i = 0; i < COUNT_OF(SIZES); i++)
        passed &= ranged_size(&(Ranged){R, RANGED_SHAPES[i], .states = 2}) == SIZES[i] ||
                  failure("shape %c", RANGED_SHAPES[i]);
    return passed;
}

static bool chance_on_each_edge(void) {
    bool passed = true;
    for (unsigned seed = 0; passed && seed < 240; seed++) {
        Random random = {.seed = seed};
        Law *law = chance_law(&random);
        passed =
            follows_naive(wide_world(&random, law, size_of(&random, seed), edge_of(seed)), 8, seed);
    }
    return passed;
}

// ---- Endings

static bool could_change(const World *world, Grid grid) {
    const Grid next = naive_step(grid, world->law, world->edge);
    const bool changes = !grid_equals(grid, next);
    grid_free(next);
    return changes;
}

// Finds the ending of a bounded game by keeping every board. Under chance only a board that no
// throw could change comes again.
static Ending naive_ending(const World *world, unsigned last) {
    Sheet *past = calloc(last + 2, sizeof *past);
    Ending ending = {.kind = ENDING_NONE};
    unsigned age = 0;
    for (past[0] = sheet_of(world, 0); age <= last && ending.kind == ENDING_NONE; age++) {
        for (unsigned earlier = 0; earlier < age; earlier++)
            if (grid_equals(past[earlier].grid, past[age].grid) &&
                (law_ranged(world->law) || !could_change(world, past[age].grid)) &&
                ending.kind == ENDING_NONE)
                ending = (Ending){ENDING_STABLE, age, .period = age - earlier};
        if (grid_population(past[age].grid) == 0 && !law_fills_empty(world->law))
            ending = (Ending){ENDING_EXTINCT, .generation = age};
        past[age + 1] = sheet_after(world, past[age], age);
    }
    for (unsigned i = 0; i <= age; i++)
        grid_free(past[i].grid);
    free(past);
    return ending;
}

// Most hashes propose a repeat falsely here.
static bool endings_on_boards(void) {
    enum { LAST = 40 };
    unsigned seen[2][ENDING_LIMIT] = {{0}};
    bool passed = true;
    for (unsigned seed = 0; passed && seed < 400; seed++) {
        Random random = {.seed = seed};
        Law *law = seed % 2 ? chance_law(&random) : ranged_law(&random, 2, 'M');
        World world = wide_world(&random, law, (Size){6, 7}, seed % 3 ? EDGE_WRAP : EDGE_DEAD);
        const Ending wanted = naive_ending(&world, LAST);
        Plan plan = {RUN_TO_ENDING, LAST, .tuning = tuning_of(seed / 2)};
        plan.tuning.hash_mask = 3;
        Run *run = run_start_to_ending(&world, 0, &plan, &LOUD);
        passed =
            (run_all_the_way(run, LAST) == OUTCOME_DONE && run->ending.kind == wanted.kind &&
             run->ending.generation == wanted.generation && run->ending.period == wanted.period) ||
            failure("seed %u", seed);
        seen[seed % 2][wanted.kind]++;
        run_free(run);
        world_free(&world);
    }
    for (EndingKind kind = ENDING_NONE; kind < ENDING_LIMIT; kind++)
        passed &= (seen[0][kind] && seen[1][kind]) || failure("no ending of kind %d", kind);
    return passed;
}

// ---- The dice

enum { THROWN_ROWS = 1 << 14 };

// Whether so many of THROWN_ROWS words of squares are within five standard deviations.
static bool is_likely(uint64_t count, double chance, const char *what) {
    const double throws = (double)THROWN_ROWS * WORD_BITS;
    return fabs((double)count - throws * chance) <= 5 * sqrt(throws * chance * (1 - chance)) ||
           failure("%s: %.0f times, with a chance of %g", what, (double)count, chance);
}

static bool frequencies(void) {
    static const char *const CHANCES[] = {"0", "0.0001", "1%", "0.25", "0.3", "50%", "0.999", "1"};
    bool passed = true;
    for (size_t i = 0; i < COUNT_OF(CHANCES); i++) {
        Chance chance = 0;
        probability_parse(text_of(CHANCES[i]), &chance);
        const Die die = die_of((Dice){i, 0}, 0, chance, 0);
        uint64_t count = 0;
        for (int64_t row = 0; row < THROWN_ROWS; row++)
            count += bits_count(die_throw(die, row, UINT64_MAX));
        passed &= is_likely(count, strtod(CHANCES[i], NULL) / (strchr(CHANCES[i], '%') ? 100 : 1),
                            CHANCES[i]);
    }
    return passed;
}

// Two throws that differ in one thing come up together as often as the product of their chances.
static bool independence(void) {
    static const char *const WAYS[] = {"seeds",   "generations", "statements",
                                       "stripes", "rows",        "columns"};
    const Chance chance = CHANCE_CERTAIN / 3;
    bool passed = true;
    for (size_t way = 0; way < COUNT_OF(WAYS); way++) {
        uint64_t both = 0;
        for (uint64_t i = 0; i < THROWN_ROWS; i++) {
            const int64_t row = (int64_t)i % 128 * 2;
            const Dice dice = {1, i / 128 * 2};
            const Die other = die_of((Dice){dice.seed + (way == 0), dice.generation + (way == 1)},
                                     way == 2, chance, way == 3);
            const uint64_t first = die_throw(die_of(dice, 0, chance, 0), row, UINT64_MAX);
            const uint64_t second = die_throw(other, row + (way == 4), UINT64_MAX);
            both +=
                bits_count(first & (way == 5 ? second << 1 | second >> (WORD_BITS - 1) : second));
        }
        passed &= is_likely(both, 1.0 / 9, WAYS[way]);
    }
    return passed;
}

static bool chances_are_spelt_exactly(void) {
    Random random = {0};
    bool passed = true;
    for (unsigned i = 0; passed && i < 2000; i++) {
        const Chance chance = random_next(&random) >> (32 + i % 32);
        Chance read;
        passed =
            probability_parse(text_of(probability_text(chance).text), &read) && read == chance &&
            fabs(strtod(probability_text(chance).text, NULL) * CHANCE_CERTAIN - (double)chance) <=
                1;
    }
    return passed;
}

const Test WIDE_TESTS[] = {
    {"wide: each neighbourhood has the squares that it should", sizes_of_shapes},
    {"wide: each neighbourhood, edge and kernel, on threads, follows a naive count",
     each_shape_and_edge},
    {"wide: so do long ranges", long_ranges},
    {"wide: chance gives one game on each edge and kernel, on threads and restarted",
     chance_on_each_edge},
    {"wide: a board ends where keeping every generation says", endings_on_boards},
    {"wide: dice come up as often as their chance", frequencies},
    {"wide: throws are independent", independence},
    {"wide: a chance is saved exactly", chances_are_spelt_exactly},
    {0},
};
