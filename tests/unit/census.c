// Objects, their collisions and their codes, and SETTLED, against the naive stepper.
#include <inttypes.h>

#include "rules/census/apgcode.h"
#include "rules/census/census.h"
#include "rules/census/settle.h"
#include "rules/law/analysis.h"
#include "tests/unit/naive_cells.h"
#include "tests/unit/samples.h"
#include "tests/unit/unit.h"

#define PLENTY (&(Work){&LOUD, .limit = NO_LIMIT})

static bool object_of_code(ObjectTable *table, const char *code, Symmetry way, Object *object) {
    Cells cells = {0};
    const bool read = code_parse(text_of(code), table->tracer.law, &LOUD, &cells, &(unsigned){0});
    for (size_t i = 0; i < cells.count; i++)
        cells.items[i].at = point_turned(cells.items[i].at, way);
    cells_sort(&cells);
    const bool learnt = read && object_table_learn(table, &cells, SETTLED_PERIOD, PLENTY, object);
    cells_free(&cells);
    return learnt;
}

// ---- Collisions

static Object any_object(ObjectTable *table, Random *random, uint32_t side) {
    static const char *const CODES[] = {"xs4_33",   "xs4_252",       "xp2_7",
                                        "xp2_7e",   "xq4_153",       "xq4_153",
                                        "xq4_6frc", "xp8_gk2gb3z11", "xq7_3nw17862z6952"};
    const Symmetry way = random_below(random, SQUARE_SYMMETRIES);
    Object object = {0};
    object_of_code(table, CODES[random_below(random, COUNT_OF(CODES))], way, &object);
    object = object_after(table, object, random_below(random, 8));
    object.origin = any_point(random, (Size){side, side});
    return object;
}

static int64_t first_collision(Separator *separator, int64_t generations) {
    int64_t when = 0;
    const bool collide = find_collision(&separator->collisions, &separator->table,
                                        &separator->objects, PLENTY, &when);
    return collide ? MIN(when, generations) : generations;
}

// Blocks all round, which nothing reaches in time. They make the search divide the few among them.
static void add_crowd(Separator *separator, Random *random) {
    enum { SPACING = 6, CLEAR = 6, SIDE = 2 * CLEAR + 3 };
    Object block = {0};
    object_of_code(&separator->table, "xs4_33", 0, &block);
    for (int64_t i = 0; i < (int64_t)SIDE * SIDE; i++) {
        const Point place = {i / SIDE - SIDE / 2, i % SIDE - SIDE / 2};
        block.origin = point_plus(point_times(place, SPACING), (Point){SPACING, SPACING});
        if (MAX(imaxabs(place.row), imaxabs(place.column)) >= CLEAR && random_below(random, 4))
            (void)array_add(&separator->objects, block);
    }
}

static bool collisions_of_few(void) {
    enum { TRIALS = 250, GENERATIONS = 30 };
    Law *law = named_law("life");
    Separator *separator = separator_new(law, EDGE_ENDLESS);
    unsigned late = 0;
    bool passed = true;
    for (uint64_t seed = 0; passed && seed < TRIALS; seed++) {
        Random random = {.seed = seed};
        separator->objects.count = 0;
        for (uint64_t i = 0; i < 2 + seed % 2; i++)
            (void)array_add(&separator->objects, any_object(&separator->table, &random, 14));
        const int64_t when = naive_collision(&separator->table, &separator->objects, GENERATIONS);
        const int64_t alone = first_collision(separator, GENERATIONS);
        add_crowd(separator, &random);
        passed = (alone == when && first_collision(separator, GENERATIONS) == when) ||
                 failure("seed %" PRIu64, seed);
        late += when > 4 && when < GENERATIONS;
    }
    separator_free(separator);
    law_release(law);
    return passed && (late > TRIALS / 20 || failure("too few met late to prove anything"));
}

// Objects are packed in for as long as they are said never to meet. That is as tight as can be.
static bool collisions_of_many(void) {
    enum { OFFERED = 1500, SIDE = 70, GENERATIONS = 40 };
    Law *law = named_law("life");
    Separator *separator = separator_new(law, EDGE_ENDLESS);
    Random random = {.seed = 1};
    for (unsigned i = 0; i < OFFERED; i++) {
        (void)array_add(&separator->objects, any_object(&separator->table, &random, SIDE));
        separator->objects.count -= first_collision(separator, INT64_MAX) < INT64_MAX;
    }
    const bool passed =
        separator->objects.count > SIDE &&
        objects_scatter(&separator->table, &separator->objects) &&
        naive_collision(&separator->table, &separator->objects, GENERATIONS) == GENERATIONS;
    separator_free(separator);
    law_release(law);
    return passed;
}

// ---- SETTLED

static World small_soup(uint64_t seed) {
    static const char *const RULES[] = {"life",       "life",         "B36/S23",
                                        "B3/S2-i34q", "brians-brain", "B2a/S"};
    enum { SIDE = 6 };
    Random random = {.seed = seed};
    Law *law = named_law(RULES[seed % COUNT_OF(RULES)]);
    World bounded = empty_world(law, (Size){SIDE, SIDE}, EDGE_DEAD);
    sprinkle(&bounded, &random, (Point){0, 0}, (Size){SIDE, SIDE});
    const World world = {board_new_endless((Size){SIDE, SIDE}, law_states(law), &LOUD),
                         law_hold(law), .edge = EDGE_ENDLESS};
    board_add(world.board, bounded.board, (Point){0, 0}, NULL);
    world_free(&bounded);
    return world;
}

// Plays to an ending, and arrives at every `stride`-th generation on the way.
static EndingKind play_soup(World *world, RunKind kind, uint64_t stride, uint64_t stop,
                            uint64_t *last) {
    Run *run =
        run_start_to_ending(world, 0, &(Plan){kind, stop, tuning_for(1), .turnover = false}, &LOUD);
    for (uint64_t goal = 0; goal < stop && run->ending.kind == ENDING_NONE;) {
        goal = MIN(goal + stride, stop);
        run_all_the_way(run, goal);
    }
    const EndingKind ending = run->ending.kind;
    *last = run->generation;
    run_free(run);
    return ending;
}

static Cells laid_together(const Separator *separator) {
    Cells cells = {0};
    for (uint32_t i = 0; i < separator->objects.count; i++)
        lay_object(&cells, &separator->table, separator->objects.items[i], i);
    return cells;
}

static bool comes_back_alone(const ObjectTable *table, Object object) {
    const ObjectType *type = &table->types.items[object.type];
    Cells cells = {0};
    Cells expected = {0};
    lay_object(&cells, table, object, 0);
    lay_cells(&expected, cells.items, cells.count, type->moved, 0);
    for (uint32_t i = 0; i < type->period; i++)
        naive_step_cells(&cells, table->tracer.law);
    const bool same = cells_equal(&cells, &expected);
    cells_free(&cells);
    cells_free(&expected);
    return same;
}

// Had the generation before been settled, it would be the same objects a step back.
static bool is_first_settled(const World *world, Cells *start, uint64_t generation) {
    enum { FURTHER = 16 };
    Separator *separator = separator_new(world->law, EDGE_ENDLESS);
    bool passed = separate_world(separator, world, 0, PLENTY) &&
                  objects_scatter(&separator->table, &separator->objects) &&
                  naive_collision(&separator->table, &separator->objects, FURTHER) == FURTHER;
    Cells now = laid_together(separator);
    for (Object *object = separator->objects.items;
         object < separator->objects.items + separator->objects.count; object++) {
        passed &= comes_back_alone(&separator->table, *object);
        *object = object_after(&separator->table, *object, -1);
    }
    Cells before = laid_together(separator);
    for (uint64_t i = 1; i <= generation; i++) {
        if (i == generation && cells_equal(start, &before))
            passed &= naive_collision(&separator->table, &separator->objects, 1) == 0;
        naive_step_cells(start, world->law);
    }
    passed &= cells_equal(start, &now);
    cells_free(&now);
    cells_free(&before);
    separator_free(separator);
    return passed;
}

static bool settles_when_naive_does(void) {
    enum { TRIALS = 300 };
    unsigned settled = 0;
    bool passed = true;
    for (uint64_t seed = 0; passed && seed < TRIALS; seed++) {
        World world = small_soup(seed);
        Cells start = {0};
        cells_of_board(&start, world.board);
        const uint64_t stop = law_states(world.law) > 2 || seed % 6 == 5 ? 25 : 160;
        uint64_t last;
        if (play_soup(&world, RUN_TO_PROOF, seed % 4 ? stop : 1, stop, &last) == ENDING_SETTLED) {
            settled++;
            passed = is_first_settled(&world, &start, last) || failure("seed %" PRIu64, seed);
        }
        cells_free(&start);
        world_free(&world);
    }
    return passed && (settled > TRIALS / 20 || failure("only %u settled", settled));
}

// ---- A naive proof that a board is settled. It often finds none, but is never wrong.

// A cluster is counters that are within two squares of one another.
typedef struct {
    Range sweep; // of all its counters in a PLAIN_PERIOD
    Point moved; // in that time
} Cluster;

enum { PLAIN_PERIOD = 12, MOST_CLUSTERS = 64 };

// Moves the cluster of the first counter from one list to another, which starts empty.
static void take_cluster(Cells *rest, Cells *cluster) {
    for (size_t before = SIZE_MAX; before != rest->count;) {
        before = rest->count;
        rest->count = 0;
        for (const Cell *cell = rest->items; cell < rest->items + before; cell++) {
            bool near = cluster->count == 0;
            for (size_t i = 0; i < cluster->count && !near; i++)
                near = imaxabs(cluster->items[i].at.row - cell->at.row) <= 2 &&
                       imaxabs(cluster->items[i].at.column - cell->at.column) <= 2;
            if (near)
                lay_cells(cluster, cell, 1, (Point){0, 0}, 0);
            else
                rest->items[rest->count++] = *cell;
        }
    }
}

// Whether the counters are themselves again after a PLAIN_PERIOD. It adds them to `later` then.
static bool is_periodic(const Cells *cells, const Law *law, Cluster *cluster, Cells *later) {
    Cells now = {0};
    cells_copy(&now, cells);
    cluster->sweep = cells_bounds(now.items, now.count);
    for (unsigned i = 0; i < PLAIN_PERIOD; i++) {
        naive_step_cells(&now, law);
        if (now.count > 0)
            cluster->sweep = range_union(cluster->sweep, cells_bounds(now.items, now.count));
    }
    const bool same = now.count == cells->count && cells_alike(now.items, cells->items, now.count);
    if (same) {
        cluster->moved = point_minus(now.items->at, cells->items->at);
        lay_cells(later, now.items, now.count, (Point){0, 0}, 0);
    }
    cells_free(&now);
    return same;
}

// Whether `a` stays for ever out of reach above `b`, or to the left of it.
static bool stays_before(Cluster a, Cluster b) {
    return (a.sweep.last.row + 2 < b.sweep.first.row && a.moved.row <= b.moved.row) ||
           (a.sweep.last.column + 2 < b.sweep.first.column && a.moved.column <= b.moved.column);
}

// Whether each cluster is periodic, alone and in company; those of different velocities stay out of
// one another's reach; and there are such.
static bool is_plainly_settled(const World *world) {
    Cluster clusters[MOST_CLUSTERS];
    Cells cells = {0};
    Cells later = {0};
    bool settled = cells_of_board(&cells, world->board);
    bool parting = false;
    for (size_t count = 0; settled && cells.count > 0; count++) {
        Cells own = {0};
        take_cluster(&cells, &own);
        settled = count < MOST_CLUSTERS && is_periodic(&own, world->law, &clusters[count], &later);
        for (size_t i = 0; settled && i < count; i++) {
            if (point_equals(clusters[i].moved, clusters[count].moved))
                continue;
            parting = true;
            settled = stays_before(clusters[i], clusters[count]) ||
                      stays_before(clusters[count], clusters[i]);
        }
        cells_free(&own);
    }
    settled = settled && parting && cells_of_board(&cells, world->board);
    for (unsigned i = 0; settled && i < PLAIN_PERIOD; i++)
        naive_step_cells(&cells, world->law);
    settled = settled && cells_equal(&cells, &later);
    cells_free(&cells);
    cells_free(&later);
    return settled;
}

// Steps a soup, with no search, until it is plainly settled. Returns that generation, or 0 if the
// soup dies, comes to rest, grows large or takes long.
static uint64_t find_plain_settling(uint64_t seed) {
    enum { LONGEST = 50 * PLAIN_PERIOD, LARGEST = 150 };
    World world = small_soup(seed);
    const Plan plan = {RUN_REGARDLESS, LONGEST, tuning_for(1), .turnover = false};
    Run *run = run_start(&ENDLESS_RUN, &world, 0, &plan, &LOUD);
    uint64_t found = 0;
    for (bool lively = true; lively && !found && run->generation < LONGEST;) {
        const Population before = board_population(world.board);
        const Range bounds = range_of(board_bounds(world.board));
        run_all_the_way(run, run->generation + PLAIN_PERIOD);
        const Population now = board_population(world.board);
        lively = now > 0 && now < LARGEST &&
                 (now != before || !range_holds(bounds, range_of(board_bounds(world.board))));
        if (lively && now == before && is_plainly_settled(&world))
            found = run->generation;
    }
    run_free(run);
    world_free(&world);
    return found;
}

// The game may not go past the generation of the naive proof, nor past that which it names itself.
static bool misses_no_proof(void) {
    enum { TRIALS = 600 };
    unsigned proved = 0;
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        uint64_t stop = find_plain_settling(seed);
        proved += stop > 0;
        for (unsigned round = 0; round < 2 && stop > 0; round++) {
            World world = small_soup(seed);
            const RunKind kind = (seed / 6 + round) % 2 ? RUN_TO_PROOF : RUN_TO_ENDING;
            const EndingKind ending = play_soup(&world, kind, stop, stop, &stop);
            world_free(&world);
            if (ending != ENDING_SETTLED)
                return failure("seed %" PRIu64 " is settled by generation %" PRIu64, seed, stop);
        }
    }
    return proved > TRIALS / 20 || failure("only %u were plainly settled", proved);
}

// With a far goal the game takes over a checkpoint's board, and with near ones it walks there
// itself.
static bool settles_alike_at_any_stride(void) {
    enum { TRIALS = 20, STOP = 5000 };
    unsigned settled = 0;
    bool passed = true;
    for (uint64_t seed = 0; passed && seed < 6 * (uint64_t)TRIALS; seed += 6) {
        World worlds[] = {small_soup(seed), small_soup(seed)};
        uint64_t lasts[2];
        const EndingKind outcome = play_soup(&worlds[0], RUN_TO_ENDING, STOP, STOP, &lasts[0]);
        passed = (outcome == play_soup(&worlds[1], RUN_TO_ENDING, 7, STOP, &lasts[1]) &&
                  lasts[0] == lasts[1] &&
                  board_population(worlds[0].board) == board_population(worlds[1].board)) ||
                 failure("seed %" PRIu64, seed);
        settled += outcome == ENDING_SETTLED;
        world_free(&worlds[0]);
        world_free(&worlds[1]);
    }
    return passed && settled > 1;
}

// ---- Codes

static bool named_codes_are_least(void) {
    Law *law = named_law("life");
    Separator *separator = separator_new(law, EDGE_ENDLESS);
    bool passed = true;
    for (const Name *known = OBJECT_NAMES; known->name; known++) {
        Object object;
        const Symmetry way = (Symmetry)(known - OBJECT_NAMES) % SQUARE_SYMMETRIES;
        if (!object_of_code(&separator->table, known->code, way, &object) ||
            strcmp(code_of(&separator->table, &separator->table.types.items[object.type], OF_SQUARE)
                       .text,
                   known->code) != 0)
            passed = failure("%s", known->name);
    }
    separator_free(separator);
    law_release(law);
    return passed;
}

// It must come back as the same type, when it is turned in one of the ways that the law allows.
static bool reads_back(ObjectTable *table, uint32_t type, Symmetries symmetries) {
    const Code code = code_of(table, &table->types.items[type], symmetries);
    for (Symmetry way = 0; way < SYMMETRIES; way++) {
        Object object;
        if (symmetries >> way & 1 && object_of_code(table, code.text, way, &object) &&
            object.type == type)
            return true;
    }
    return failure("%s", code.text);
}

static bool codes_read_back(void) {
    enum { TRIALS = 60, SIDE = 48, MOST_KINDS = 12 };
    unsigned several_states = 0;
    bool passed = true;
    for (uint64_t seed = 0; passed && seed < TRIALS; seed++) {
        Random random = {.seed = seed};
        World world = empty_world(sample_law(&random, seed % 4 ? 4 : STATE_LIMIT),
                                  (Size){SIDE, SIDE}, EDGE_WRAP);
        for (unsigned i = 0; i < 4; i++)
            sprinkle(&world, &random, any_point(&random, (Size){SIDE, SIDE}),
                     (Size){1 + i * 2, i ? 3 : SIDE - 3});
        Separator *separator = separator_new(world.law, world.edge);
        Symmetries symmetries;
        law_symmetries(world.law, &symmetries);
        separate_world(separator, &world, 0,
                       &(Work){&LOUD, .limit = UINT64_C(5000) * COUNTER_COST});
        for (uint32_t i = 0; passed && i < MIN(separator->objects.count, MOST_KINDS); i++) {
            passed = reads_back(&separator->table, separator->objects.items[i].type, symmetries);
            several_states += law_states(world.law) > 2;
        }
        separator_free(separator);
        world_free(&world);
    }
    return passed && (several_states > TRIALS || failure("too few objects to prove anything"));
}

// ---- The symmetries of a law

// A sixth of a turn takes the corners NE and SW away, and leaves them empty.
static State next_of_turned(const Law *law, unsigned number, Symmetry way) {
    State squares[9] = {0};
    for (int64_t i = 0; i < 9; i++, number /= law_states(law)) {
        const Point at = point_turned((Point){i / 3 - 1, i % 3 - 1}, way);
        if (way < SIXTH_TURN || (i != 2 && i != 6))
            squares[3 * at.row + at.column + 4] = (State)(number % law_states(law));
    }
    return law_next(law, (Neighbourhood){squares[4],
                                         {squares[0], squares[1], squares[2], squares[3],
                                          squares[5], squares[6], squares[7], squares[8]}});
}

static bool has_its_symmetries(Law *law) {
    unsigned cases = 1;
    for (unsigned i = 0; i < 9; i++)
        cases *= law_states(law);
    Symmetries holding = 0;
    for (Symmetry way = 0; way < SYMMETRIES; way++) {
        bool same = (OF_SQUARE | OF_HEXAGON) >> way & 1;
        for (unsigned number = 0; same && way > 0 && number < cases; number++)
            same = next_of_turned(law, number, 0) == next_of_turned(law, number, way);
        holding |= (Symmetries)same << way;
    }
    const bool hexagonal = (holding & OF_SQUARE) != OF_SQUARE && holding >> 2 * SIXTH_TURN & 1;
    Symmetries found;
    const bool passed =
        law_symmetries(law, &found) && found == (holding & (hexagonal ? OF_HEXAGON : OF_SQUARE));
    law_release(law);
    return passed;
}

static bool symmetries_by_trying_all(void) {
    static const char *const RULES[] = {"B3/S2-i34q",
                                        "B2/S34H",
                                        "B2/S013V",
                                        "B2-a/S12/3",
                                        "B2o/S2m34H",
                                        "34/2/3H",
                                        "MAPITVN4gITVN4gITVN4gITVA"};
    bool passed = true;
    for (size_t i = 0; i < COUNT_OF(RULES); i++)
        passed &= has_its_symmetries(named_law(RULES[i])) || failure("%s", RULES[i]);
    for (uint64_t seed = 0; seed < 30; seed++)
        passed &= has_its_symmetries(sample_law(&(Random){.seed = seed}, 3)) ||
                  failure("seed %" PRIu64, seed);
    return passed;
}

// A soup is played with its search, and again with so little patience that the search falls
// behind. The board must still be the true one, and the ending the same.
static bool ends_alike_when_hurried(void) {
    enum { TRIALS = 12, STOP = 5000, STRIDE = 1000 };
    unsigned late = 0;
    bool passed = true;
    for (uint64_t seed = 0; passed && seed < 6 * (uint64_t)TRIALS; seed += 6) {
        World worlds[] = {small_soup(seed), small_soup(seed)};
        uint64_t last;
        const EndingKind kind = play_soup(&worlds[0], RUN_TO_ENDING, STOP, STOP, &last);
        Plan plan = {RUN_TO_ENDING, UINT64_MAX, tuning_for(1), .hurried = true};
        plan.tuning.patience = 30000;
        Run *run = run_start_to_ending(&worlds[1], 0, &plan, &LOUD);
        while (kind != ENDING_NONE && run->ending.kind == ENDING_NONE)
            run_all_the_way(run, run->generation + STRIDE);
        Run *plain = run_start(&ENDLESS_RUN, &worlds[0], last, &plan, &LOUD);
        run_all_the_way(plain, MAX(run->generation, last));
        passed =
            (run->ending.kind == kind && (!kind || run->ending.generation == last) &&
             (!kind || board_population(worlds[0].board) == board_population(worlds[1].board))) ||
            failure("seed %" PRIu64, seed);
        late += run->generation > last;
        run_free(plain);
        run_free(run);
        world_free(&worlds[0]);
        world_free(&worlds[1]);
    }
    return passed && (late > 0 || failure("no ending was late"));
}

const Test CENSUS_TESTS[] = {
    {"census: a few objects first meet when they do for the naive stepper", collisions_of_few},
    {"census: many objects that are said never to meet do not", collisions_of_many},
    {"census: a settled board is its objects, and the one before is not", settles_when_naive_does},
    {"census: a board that is plainly settled is said to be", misses_no_proof},
    {"census: the settled generation does not depend on what is shown",
     settles_alike_at_any_stride},
    {"census: a hurried game has the same ending, if later", ends_alike_when_hurried},
    {"census: each named object has its code, whichever way it lies", named_codes_are_least},
    {"census: every code reads back as its object, under any laws", codes_read_back},
    {"census: the symmetries of a law", symmetries_by_trying_all},
    {0},
};
