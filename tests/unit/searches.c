// The searches against trying every board, for random laws of two states.
#include <inttypes.h>

#include "rules/board/symmetry.h"
#include "rules/law/lifelike.h"
#include "rules/search/search.h"
#include "rules/search/solver.h"
#include "tests/unit/naive.h"
#include "tests/unit/samples.h"
#include "tests/unit/unit.h"

static bool always(Asker *asker) {
    (void)asker;
    return true;
}

// Life, or a law that counts, is isotropic or is neither. With `b0` it may fill an empty board.
static Law *random_law(Random *random, bool b0) {
    const unsigned kind = random_below(random, 4);
    if (kind == 0)
        return lifelike_life();
    Lifelike rule = {.states = 2, .around = AROUND_ALL};
    const uint64_t key = random_next(random);
    for (unsigned around = 0; around < ARRANGEMENTS; around++) {
        unsigned class = kind == 1 ? bits_count(around) : around;
        for (Symmetry way = 0; kind == 2 && way < SQUARE_SYMMETRIES; way++)
            class = MIN(class, arrangement_turned(around, way));
        const uint64_t throw = bits_mix(key + class);
        rule.birth[around] = throw % 3 == 0 && (b0 || bits_count(around) > 1);
        rule.survival[around] = throw >> 32 & 1;
    }
    return lifelike_to_law(&rule);
}

// ---- Small boards as bits, on a plane of 16 by 16. Square 0,0 of a board lies at OFFSET.

enum { SIDE = 16, OFFSET = 6 };

typedef struct {
    uint16_t rows[SIDE];
} Bits;

static bool bits_get(const Bits *bits, Point at) {
    return bits->rows[at.row + OFFSET] >> (at.column + OFFSET) & 1;
}

static void bits_set(Bits *bits, Point at, bool value) {
    bits->rows[at.row + OFFSET] |= (uint16_t)(value << (at.column + OFFSET));
}

static bool bits_equal(Bits a, Bits b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

static Point square_at(Size size, int64_t i) {
    return (Point){i / size.columns, i % size.columns};
}

static Bits bits_of(uint32_t number, Size size, Point shift) {
    Bits bits = {0};
    for (int64_t i = 0; i < size.rows * size.columns; i++)
        bits_set(&bits, point_plus(square_at(size, i), shift), number >> i & 1);
    return bits;
}

static uint32_t number_of(const Bits *bits, Size size) {
    uint32_t number = 0;
    for (int64_t i = 0; i < size.rows * size.columns; i++)
        number |= (uint32_t)bits_get(bits, square_at(size, i)) << i;
    return number;
}

static uint32_t number_of_board(const Board *board) {
    const Size size = board_size(board);
    uint32_t number = 0;
    for (int64_t i = 0; i < size.rows * size.columns; i++)
        number |= (uint32_t)board_get(board, square_at(size, i)) << i;
    return number;
}

static void paint_number(Board *board, uint32_t number) {
    const Size size = board_size(board);
    for (int64_t i = 0; i < size.rows * size.columns; i++)
        board_paint(board, square_at(size, i), 1, number >> i & 1);
}

// Steps a board. With the edge `stop` it works out the ring round it too.
static Bits stepped(uint32_t number, const World *world) {
    const Topology topology = world_topology(world);
    const Bits now = bits_of(number, topology.size, (Point){0, 0});
    const Box box =
        box_of(range_grown(range_of((Box){.size = topology.size}), world->edge == EDGE_STOP));
    Bits next = {0};
    for (int64_t i = 0; i < box.size.rows * box.size.columns; i++) {
        const Point at = point_plus(box.corner, square_at(box.size, i));
        Neighbourhood nine = {.centre = bits_get(&now, at)};
        for (Neighbour k = 0; k < NEIGHBOURS; k++) {
            const Point way =
                point_minus(square_at((Size){3, 3}, neighbour_place(k)), (Point){1, 1});
            nine.around[k] = bits_get(&now, topology_fold(topology, point_plus(at, way)));
        }
        bits_set(&next, at, law_next(world->law, nine));
    }
    return next;
}

// Steps a board that must stay on its squares, and returns whether it has.
static bool steps_within(uint32_t *number, const World *world) {
    const Size size = board_size(world->board);
    const Bits next = stepped(*number, world);
    *number = number_of(&next, size);
    return bits_equal(next, bits_of(*number, size, (Point){0, 0}));
}

// ---- Ancestors

static bool becomes(uint32_t number, const World *world, unsigned generations, uint32_t target) {
    bool within = true;
    for (unsigned i = 0; i < generations && within; i++)
        within = steps_within(&number, world);
    return within && number == target;
}

static bool is_least_ancestor(uint32_t number, const World *world, unsigned generations,
                              uint32_t target) {
    bool least = becomes(number, world, generations, target);
    for (uint32_t rest = number; rest; rest &= rest - 1)
        least &= !becomes(number ^ UINT32_C(1) << bits_lowest(rest), world, generations, target);
    return least;
}

// Most boards are small, since each square doubles the cost of trying them all.
static Size random_size(Random *random, bool square, bool large) {
    const int64_t rows = large ? 4 : 1 + random_below(random, 3);
    return (Size){rows, square || large ? rows : 1 + random_below(random, rows == 3 ? 3 : 4)};
}

static bool finds_ancestor(uint64_t seed, unsigned seen[]) {
    static const Edge EDGES[] = {EDGE_STOP,  EDGE_DEAD,  EDGE_WRAP,  EDGE_SHIFTED,
                                 EDGE_KLEIN, EDGE_CROSS, EDGE_SPHERE};
    Random random = {.seed = seed};
    const Edge edge = EDGES[seed % COUNT_OF(EDGES)];
    const Size size = random_size(&random, edge == EDGE_SPHERE, seed < 2);
    const uint32_t boards = UINT32_C(1) << size.rows * size.columns;
    const unsigned generations = 1 + random_below(&random, 3);
    World world = empty_world(random_law(&random, edge != EDGE_STOP), size, edge);
    world.seam = (Seam){random_below(&random, 2), edge == EDGE_SHIFTED};
    uint32_t target = random_below(&random, boards);
    for (unsigned i = random_below(&random, generations + 1); i > 0; i--)
        steps_within(&target, &world);
    paint_number(world.board, target);
    bool exists = false;
    for (uint32_t number = 0; number < boards && !exists; number++)
        exists = becomes(number, &world, generations, target);
    Board *answer = NULL;
    const Finding finding = search_ancestor(&world, generations,
                                            &(Asker){&LOUD, seed, always, .conflicts = 0}, &answer);
    const bool passed =
        exists ? answer && is_least_ancestor(number_of_board(answer), &world, generations, target)
               : finding == FINDING_NONE || finding == FINDING_ORPHAN;
    seen[finding]++;
    board_free(answer);
    world_free(&world);
    return passed;
}

static bool over_seeds(bool (*check)(uint64_t seed, unsigned seen[]), uint64_t trials) {
    unsigned seen[FINDING_FAILED + 1] = {0};
    for (uint64_t seed = 0; seed < trials; seed++)
        if (!check(seed, seen))
            return failure("seed %" PRIu64, seed);
    return MIN(seen[FINDING_FOUND], seen[FINDING_NONE]) > trials / 20 ||
           failure("only %u found, and %u refuted", seen[FINDING_FOUND], seen[FINDING_NONE]);
}

static bool ancestors(void) {
    return over_seeds(finds_ancestor, 350);
}

// Roomy boards are searched near their counters first, which may be across a seam.
static bool ancestors_on_roomy_boards(void) {
    bool passed = true;
    for (uint64_t seed = 0; passed && seed < 40; seed++) {
        Random random = {.seed = seed};
        const Size size = {14, 15};
        World world = empty_world(lifelike_life(), size, seed % 2 ? EDGE_WRAP : EDGE_KLEIN);
        sprinkle(&world, &random, any_point(&random, size), (Size){3, 3});
        const Grid parent = grid_of(world.board);
        const Grid child = naive_step_within(parent, world.law, world_topology(&world));
        for (int64_t i = 0; i < size.rows * size.columns; i++)
            board_paint(world.board, square_at(size, i), 1, child.squares[i]);
        Board *answer = NULL;
        passed = search_ancestor(&world, 1, &(Asker){&LOUD, seed, always, .conflicts = 0},
                                 &answer) == FINDING_FOUND ||
                 failure("seed %" PRIu64, seed);
        grid_free(parent);
        grid_free(child);
        board_free(answer);
        world_free(&world);
    }
    return passed;
}

// What has just been played on the plane has a parent within a square, and is no Garden of Eden.
static bool ancestors_on_the_plane(void) {
    bool passed = true;
    for (uint64_t seed = 0; passed && seed < 60; seed++) {
        Random random = {.seed = seed};
        const Size size = {3, 3};
        World world = empty_world(random_law(&random, false), size, EDGE_STOP);
        const Bits child = stepped(random_below(&random, 1 << 9), &world);
        board_free(world.board);
        world.edge = EDGE_ENDLESS;
        world.board = board_new_endless(size, 2, &LOUD);
        for (int64_t row = 0; row < SIDE; row++)
            board_paint(world.board, (Point){row - PLANE_LIMIT / 2, -1000}, child.rows[row], 1);
        Board *answer = NULL;
        passed = search_ancestor(&world, 1, &(Asker){&LOUD, seed, always, .conflicts = 0},
                                 &answer) == FINDING_FOUND ||
                 failure("seed %" PRIu64, seed);
        board_free(answer);
        world_free(&world);
    }
    return passed;
}

// ---- Patterns to order

static bool has_symmetry(uint32_t number, Size size, Symmetries group) {
    const Bits bits = bits_of(number, size, (Point){0, 0});
    for (int64_t i = 0; i < size.rows * size.columns; i++)
        if (bits_get(&bits, symmetry_first_image(group, size, square_at(size, i))) !=
            (number >> i & 1))
            return false;
    return true;
}

static bool fills_order(uint32_t first, const World *world, Order order, uint32_t kept) {
    const Size size = board_size(world->board);
    uint32_t number = first;
    for (int64_t generation = 1; first && (first & kept) == kept; generation++) {
        if (!has_symmetry(number, size, order.symmetry))
            return false;
        const Point moved = point_times(order.moved, generation);
        if (moved.row % order.period == 0 && moved.column % order.period == 0 &&
            bits_equal(stepped(number, world),
                       bits_of(first, size,
                               (Point){moved.row / order.period, moved.column / order.period})))
            return generation == order.period;
        if (generation == order.period || !steps_within(&number, world))
            return false;
    }
    return false;
}

static bool finds_pattern(uint64_t seed, unsigned seen[]) {
    static const char *const NAMES[] = {"C1", "D2+", "C2", "D4+", "D2X", "C4", "D4X", "D8"};
    Random random = {.seed = seed};
    const size_t name = seed % 2 ? seed / 2 % COUNT_OF(NAMES) : 0;
    const Size size = random_size(&random, name >= 4, name > 0 && seed % 15 == 0);
    const uint32_t boards = UINT32_C(1) << size.rows * size.columns;
    Order order = {.period = 1 + random_below(&random, 4)};
    symmetry_parse(text_of(NAMES[name]), &LOUD, &order.symmetry);
    const int64_t down = (int64_t)random_below(&random, 4) - 1;
    if (random_below(&random, 2) && (name < 2 || name == 4))
        order.moved = (Point){down, name == 1 ? 0 : name == 4 ? down : random_below(&random, 2)};
    World world = empty_world(random_law(&random, false), size, EDGE_STOP);
    const uint32_t kept = seed % 3 ? 0 : UINT32_C(1) << random_below(&random, bits_lowest(boards));
    paint_number(world.board, kept);
    bool exists = false;
    for (uint32_t number = 0; number < boards && !exists; number++)
        exists = fills_order(number, &world, order, kept);
    Board *answer = NULL;
    const Finding finding =
        search_pattern(&world, order, &(Asker){&LOUD, seed, always, .conflicts = 0}, &answer);
    const bool passed = exists ? answer && fills_order(number_of_board(answer), &world, order, kept)
                               : finding == FINDING_NONE;
    seen[finding]++;
    board_free(answer);
    world_free(&world);
    return passed;
}

static bool patterns(void) {
    return over_seeds(finds_pattern, 700);
}

// ---- Giving up

// Says no to one question, and yes to all the others.
typedef struct {
    Asker asker;
    unsigned asked;
    unsigned refused;
} Impatient;

static bool all_but_once(Asker *asker) {
    Impatient *self = (Impatient *)asker;
    return self->asked++ != self->refused;
}

// A full row has no parent and does not repeat, which shows at once when all has been stated. So
// the questions come while it is stated, and the first no must be the last question.
static bool gives_up_while_stating(void) {
    enum { LENGTH = 20000, LEAST_QUESTIONS = 8 };
    World world = empty_world(lifelike_life(), (Size){1, LENGTH}, EDGE_DEAD);
    board_fill(world.board, (Box){{0, 0}, {1, LENGTH}}, 1);
    bool passed = true;
    for (unsigned ordered = 0; passed && ordered < 2; ordered++) {
        Finding finding = FINDING_UNKNOWN;
        unsigned refused = 0;
        for (; passed && finding == FINDING_UNKNOWN; refused++) {
            Impatient self = {{&LOUD, 1, all_but_once, .conflicts = 0}, .refused = refused};
            Board *answer = NULL;
            finding = ordered ? search_pattern(&world, (Order){2, .symmetry = NO_SYMMETRY},
                                               &self.asker, &answer)
                              : search_ancestor(&world, 2, &self.asker, &answer);
            passed = !answer && (finding == FINDING_UNKNOWN
                                     ? self.asked == refused + 1
                                     : finding == FINDING_NONE && self.asked == refused);
        }
        passed = (passed && refused > LEAST_QUESTIONS) ||
                 failure("search %u, question %u", ordered, refused);
    }
    world_free(&world);
    return passed;
}

// ---- The solver alone. Small searches end before a sweep has had a turn, or a clause is
// forgotten.

// States that each of some pigeons is in one of some holes, and no two in the same.
static Solver *pigeonholes(const Relation *relation, Variable pigeons, Variable holes) {
    Solver *solver = solver_new(relation, FIRST_VARIABLE + pigeons * holes, 1);
    for (Variable i = 0; i < pigeons * holes; i++) {
        solver_add_literal(solver, literal_of(FIRST_VARIABLE + i, true));
        if ((i + 1) % holes == 0)
            solver_end_clause(solver);
    }
    for (Variable i = 0; i < pigeons * holes; i++) {
        for (Variable other = i + holes; other < pigeons * holes; other += holes) {
            solver_add_literal(solver, literal_of(FIRST_VARIABLE + i, false));
            solver_add_literal(solver, literal_of(FIRST_VARIABLE + other, false));
            solver_end_clause(solver);
        }
    }
    return solver;
}

static bool pigeons_need_as_many_holes(void) {
    enum { HOLES = 7 };
    static Relation relation;
    bool passed = true;
    for (unsigned i = 0; i < 4; i++) {
        Solver *solver = pigeonholes(&relation, HOLES + i % 2, HOLES);
        Verdict verdict = VERDICT_OPEN;
        while (verdict == VERDICT_OPEN)
            verdict = (i / 2 ? solver_sweep : solver_search)(solver, &(Work){&LOUD, .limit = 1000});
        uint64_t taken = 0;
        for (Variable k = 0; k < HOLES * HOLES; k++)
            taken += (uint64_t)solver_value(solver, FIRST_VARIABLE + k) << k % HOLES;
        passed &= i % 2 ? verdict == VERDICT_REFUTED
                        : verdict == VERDICT_SATISFIED && taken == bits_below(HOLES);
        solver_free(solver);
    }
    return passed;
}

const Test SEARCH_TESTS[] = {
    {"searches: ancestors at each edge, against trying every board", ancestors},
    {"searches: what has been played on the plane has a parent", ancestors_on_the_plane},
    {"searches: and so has what has been played on a roomy board", ancestors_on_roomy_boards},
    {"searches: patterns of each symmetry, against trying every board", patterns},
    {"searches: one that is given up while it is stated has no answer", gives_up_while_stating},
    {"searches: both ways of solving count pigeons", pigeons_need_as_many_holes},
    {0},
};
