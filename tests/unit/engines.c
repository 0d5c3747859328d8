// Proofs of guns, puffers and rakes, against the naive stepper and against playing far on.
#include <inttypes.h>
#include <stdlib.h>

#include "rules/board/symmetry.h"
#include "rules/census/engine_proof.h"
#include "tests/unit/naive_cells.h"
#include "tests/unit/samples.h"
#include "tests/unit/unit.h"

#define GOSPER_GUN                                                                                 \
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$"        \
    "11bo3bo$12b2o"
#define SIMKIN_GUN                                                                                 \
    "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$"  \
    "23bo"
#define BLINKER_PUFFER "3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o"
#define SPACE_RAKE                                                                                 \
    "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$"  \
    "11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o"

// Paints runs of "b", "o" and "$", turned about their corner.
static void draw(Board *board, const char *runs, Symmetry way, Point corner) {
    Point at = {0, 0};
    for (Text rest = text_of(runs); rest.length;) {
        uint64_t count = 1;
        text_number(&rest, &count);
        for (const char letter = *text_character(&rest).at; count > 0; count--) {
            if (letter == 'o')
                board_paint(board, point_plus(corner, point_turned(at, way)), 1, 1);
            at = letter == '$' ? (Point){at.row + 1, 0} : (Point){at.row, at.column + 1};
        }
    }
}

// Whether the game is the engine and its objects laid together: for some periods by the naive
// stepper, if it is small enough, and after very many by the program's own.
static bool goes_as_proved(Lookahead *ahead, const Engine *engine, bool naively) {
    enum { NEAR = 3, FAR = 500 };
    Cells played = {0};
    Cells claimed = {0};
    bool same = true;
    for (uint64_t k = 0; same && k <= FAR; k = k < NEAR * (uint64_t)naively ? k + 1 : k + FAR / 2) {
        Checkpoint checkpoint = {0};
        if (k > 0 && k <= NEAR)
            for (uint64_t i = 0; i < engine->period; i++)
                naive_step_cells(&played, ahead->world->law);
        else if (!checkpoint_after(ahead, checkpoint_up_to(ahead, 0),
                                   engine->age + k * engine->period, &checkpoint) ||
                 !cells_of_board(&played, checkpoint.board))
            abort();
        same = engine_cells_after(engine, k, &claimed) && cells_equal(&played, &claimed);
        board_free(checkpoint.board);
    }
    cells_free(&played);
    cells_free(&claimed);
    return same;
}

// Tries to prove a world, which it frees. It gives the period, or 0; and fails if a proof is wrong.
static bool try_proof(World world, bool naively, uint64_t *period) {
    enum { LAST_AGE = 4096, YOUNG = 512 };
    const Plan plan = {RUN_REGARDLESS, LAST_AGE, .tuning = tuning_for(1)};
    Run *run = run_start(&ENDLESS_RUN, &world, 0, &plan, &LOUD);
    Lookahead ahead;
    Engine engine;
    if (!run || !lookahead_init(&ahead, run))
        abort();
    *period = engine_find(&ahead, LAST_AGE, &engine) ? engine.period : 0;
    const bool right =
        *period == 0 || goes_as_proved(&ahead, &engine, naively && engine.age < YOUNG);
    engine_free(&engine);
    lookahead_free(&ahead);
    run_free(run);
    world_free(&world);
    return right;
}

static World world_with(const char *runs) {
    World world = {board_new_endless((Size){1, 1}, 2, &LOUD), named_law("B3/S23"),
                   .edge = EDGE_ENDLESS};
    draw(world.board, runs, 0, (Point){0, 0});
    return world;
}

// An engine among other things, which it may wreck, or be wrecked by, or leave alone.
static bool engines_in_company(void) {
    enum { TRIALS = 60, SIDE = 120, NAIVE_TRIALS = 12 };
    static const char *const ENGINES[] = {GOSPER_GUN, BLINKER_PUFFER, SPACE_RAKE};
    static const char *const OTHERS[] = {
        "2o$2o",    "3o",           "bo$2bo$3o", "bo2bo$o$o3bo$4o",
        GOSPER_GUN, BLINKER_PUFFER, SPACE_RAKE,  "3o$3o$3o$3b3o$3b3o$3b3o"};
    unsigned proved = 0;
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        Random random = {seed, 0};
        World world = world_with(ENGINES[seed % COUNT_OF(ENGINES)]);
        for (uint32_t i = random_below(&random, 3); i > 0; i--) {
            const char *other = OTHERS[random_below(&random, COUNT_OF(OTHERS))];
            const Symmetry way = random_below(&random, SQUARE_SYMMETRIES);
            draw(world.board, other, way,
                 point_minus(any_point(&random, (Size){SIDE, SIDE}), (Point){SIDE / 2, SIDE / 2}));
        }
        uint64_t period;
        if (!try_proof(world, seed < NAIVE_TRIALS, &period))
            return failure("seed %" PRIu64 " does not go as proved", seed);
        proved += period > 0;
    }
    return (proved > TRIALS / 3 && proved < TRIALS) || failure("%u were proved", proved);
}

// A block 2^28 squares down a gun's stream is moved across it. It must spoil the proof wherever one
// that is near enough to play is struck, and nowhere that is well clear.
static bool block_far_down_the_stream(void) {
    enum { NEAR = 64, FAR = 1 << 28, WIDTH = 24, STREAM = 14, CLEAR = 8 };
    for (int64_t across = STREAM - WIDTH / 2; across < STREAM + WIDTH / 2; across++) {
        World near = world_with(GOSPER_GUN);
        World far = world_with(GOSPER_GUN);
        draw(near.board, "2o$2o", 0, (Point){NEAR, NEAR + across});
        draw(far.board, "2o$2o", 0, (Point){FAR, FAR + across});
        const Plan plan = {RUN_REGARDLESS, UINT64_MAX, .tuning = tuning_for(1)};
        Run *run = run_start(&ENDLESS_RUN, &near, 0, &plan, &LOUD);
        bool struck = false;
        for (uint64_t age = 1;
             age < 8 * (uint64_t)NEAR && run_all_the_way(run, age) == OUTCOME_DONE; age++)
            struck |= board_population_in(near.board, (Range){{NEAR, NEAR + across},
                                                              {NEAR + 1, NEAR + across + 1}}) < 4;
        run_free(run);
        world_free(&near);
        uint64_t period;
        if (!try_proof(far, false, &period) || (struck && period) ||
            (imaxabs(across - STREAM) >= CLEAR && period != 30))
            return failure("with the block %" PRId64 " across, the period is %" PRIu64, across,
                           period);
    }
    return true;
}

// Two streams cross far from their guns, with one gun ever further back. They meet or they miss.
static bool streams_that_cross(void) {
    enum { APART = 200, DELAYS = 10, STEP = 3, PERIOD = 120 };
    unsigned missing = 0;
    for (int64_t back = 0; back < (int64_t)DELAYS * STEP; back += STEP) {
        World world = world_with(SIMKIN_GUN);
        draw(world.board, SIMKIN_GUN, NEGATE_COLUMN, (Point){back, -APART - back});
        uint64_t period;
        if (!try_proof(world, false, &period))
            return failure("with one gun %" PRId64 " back, it does not go as proved", back);
        missing += period == PERIOD;
    }
    return (missing >= DELAYS / 2 && missing < DELAYS) || failure("%u were proved", missing);
}

// Oscillators of the periods 4, 8 and 46 stand beside a gun of period 30.
static bool bystanders_have_no_say(void) {
    static const char *const OSCILLATORS[] = {
        "3b2o$2bo2bo$o2bobo$4bo$ob2o$bo", "3o$3o$3o$3b3o$3b3o$3b3o",
        "17b2o$2o15bobo7b2o$2o17bo7b2o$17b3o4$17b3o$2o17bo$2o15bobo$17b2o"};
    for (size_t i = 0; i < COUNT_OF(OSCILLATORS); i++) {
        World world = world_with(GOSPER_GUN);
        draw(world.board, OSCILLATORS[i], 0, (Point){-20, 0});
        uint64_t period;
        if (!try_proof(world, false, &period) || period != 30)
            return failure("beside %s the period is %" PRIu64, OSCILLATORS[i], period);
    }
    return true;
}

const Test ENGINE_TESTS[] = {
    {"engines: a proved engine goes on as its objects laid together", engines_in_company},
    {"engines: a gun is not proved if it will strike a far block", block_far_down_the_stream},
    {"engines: guns whose streams cross are proved only as they go", streams_that_cross},
    {"engines: a gun is proved with its own period, whatever stands by", bystanders_have_no_say},
    {0},
};
