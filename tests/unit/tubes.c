// Tubes and strips, and Golly's B0 laws, against the naive stepper. That gets a grid so long that
// nothing can reach its ends.
#include <inttypes.h>

#include "rules/board/plane.h"
#include "rules/game/game.h"
#include "tests/unit/naive.h"
#include "tests/unit/sample_table.h"
#include "tests/unit/samples.h"
#include "tests/unit/unit.h"

enum { GENERATIONS = 24, SOUP_LENGTH = 6, LENGTH = SOUP_LENGTH + 2 * GENERATIONS + 2 };

typedef struct {
    Topology topology;
    Law *law;
    bool odd;
    Grid grids[GENERATIONS + 1];
} Story;

static void invert(Grid grid) {
    for (int64_t i = 0; i < grid.size.rows * grid.size.columns; i++)
        grid.squares[i] ^= 1;
}

// Under B0 the law is played as written, on a torus whose background is full every other generation
// or always, and the story has the squares that differ from that.
static Grid next_of(const Story *story, Grid grid, unsigned generation) {
    if (!naive_fills_empty(story->law))
        return naive_step_within(grid, story->law, story->topology);
    const bool stays_full = law_next(story->law, (Neighbourhood){1, {1, 1, 1, 1, 1, 1, 1, 1}});
    const bool full = stays_full || (generation + story->odd) % 2;
    if (full)
        invert(grid);
    const Grid next = naive_step(grid, story->law, EDGE_WRAP);
    if (full)
        invert(grid);
    if (stays_full || !full)
        invert(next);
    return next;
}

static Law *law_for(Random *random, Edge edge) {
    static const char *const RULES[] = {"life",   "B36/S125", "brians-brain", "B2/S",     "W110",
                                        "B03/S2", "B017/S1",  "B02-a/S14",    "B0136/S38"};
    if (random_below(random, 4))
        return named_law(RULES[random_below(random, edge == EDGE_TUBE ? COUNT_OF(RULES) : 5)]);
    for (;;) {
        const SampleTable table = sample_table(random, random_below(random, TABLE_KINDS), 7, 12);
        Law *law = sample_table_law(&table);
        if (!law_fills_empty(law))
            return law;
        law_release(law);
    }
}

static Story story_of(uint64_t seed) {
    static const int64_t WIDTHS[] = {1, 2, 3, 4, 5, 6, 7, 9, 63, 64, 65, 130};
    Random random = {.seed = seed};
    const int64_t width = WIDTHS[seed / 4 % COUNT_OF(WIDTHS)];
    const bool sideways = seed % 2;
    Story story = {{sideways ? (Size){LENGTH, width} : (Size){width, LENGTH},
                    seed / 2 % 2 ? EDGE_TUBE : EDGE_CHANNEL,
                    {sideways, 0}},
                   .odd = random_below(&random, 2)};
    story.law = law_for(&random, story.topology.edge);
    World world = empty_world(law_hold(story.law), story.topology.size, EDGE_DEAD);
    const int64_t across = width - random_below(&random, (uint32_t)MIN(width, 5));
    const Point corner = point_turned((Point){across, GENERATIONS + 1}, sideways ? TRANSPOSE : 0);
    sprinkle(&world, &random, corner, sideways ? (Size){SOUP_LENGTH, 4} : (Size){4, SOUP_LENGTH});
    story.grids[0] = grid_of(world.board);
    world_free(&world);
    for (unsigned i = 0; i < GENERATIONS; i++)
        story.grids[i + 1] = next_of(&story, story.grids[i], i);
    return story;
}

static void story_free(Story *story) {
    for (unsigned i = 0; i <= GENERATIONS; i++)
        grid_free(story->grids[i]);
    law_release(story->law);
}

// The tiles lie anywhere against the tube.
static Game *game_of(const Story *story, uint64_t seed) {
    Random random = {.seed = seed};
    Settings settings = settings_of_topology(story->topology, ORIGIN_PLAYER);
    settings.law.value = story->law;
    Game *game = game_new(settings, &LOUD);
    const Grid grid = story->grids[0];
    game->world.odd = story->odd;
    if (random_below(&random, 2))
        board_plane(game->world.board)->offset = any_point(&random, (Size){TILE_SIDE, TILE_SIDE});
    for (int64_t i = 0; i < grid.size.rows * grid.size.columns; i++)
        board_paint(game->world.board, (Point){i / grid.size.columns, i % grid.size.columns}, 1,
                    grid.squares[i]);
    return game;
}

static EndingKind play(Game *game, RunKind kind, uint64_t goal) {
    const Plan plan = {kind, GENERATIONS, tuning_for(1), .turnover = false};
    Outcome outcome = OUTCOME_BUSY;
    while (outcome == OUTCOME_BUSY)
        outcome = game_play(game, &plan, goal, &LOUD);
    return outcome == OUTCOME_DONE ? game_ending(game, &plan).kind : ENDING_INTERRUPTED;
}

// The run is started afresh now and then, at odd generations too.
static bool follows(const Story *story, Game *game) {
    for (unsigned goal = 1; goal <= GENERATIONS; goal += 1 + goal % 3) {
        if (goal % 5 == 0)
            game_restart(game);
        play(game, RUN_REGARDLESS, goal);
        if (!grid_matches(story->grids[goal], game->world.board) ||
            board_population(game->world.board) != grid_population(story->grids[goal]))
            return failure("generation %u", goal);
    }
    return true;
}

// Whether one grid is another, moved along the tube.
static bool is_moved(const Story *story, Grid before, Grid after, int64_t distance) {
    const int64_t area = before.size.rows * before.size.columns;
    const int64_t shift = story->topology.seam.sideways ? distance * before.size.columns : distance;
    for (int64_t i = 0; i < area; i++)
        if (before.squares[i] != after.squares[(i + shift + area) % area])
            return false;
    return true;
}

static EndingKind naive_ending(const Story *story, uint64_t *last) {
    const unsigned stride = law_alternates(story->law) ? 2 : 1;
    for (*last = 0; *last <= GENERATIONS; ++*last) {
        const Grid now = story->grids[*last];
        if (grid_population(now) == 0)
            return ENDING_EXTINCT;
        for (int64_t period = stride; period <= (int64_t)*last; period += stride)
            for (int64_t distance = -period; distance <= period; distance++)
                if (is_moved(story, story->grids[(int64_t)*last - period], now, distance))
                    return distance ? ENDING_SPACESHIP : ENDING_STABLE;
    }
    *last = GENERATIONS;
    return ENDING_STOPPED;
}

static bool tubes_follow_naive(void) {
    enum { TRIALS = 192 };
    uint32_t seen = 0;
    bool passed = true;
    for (uint64_t seed = 0; seed < TRIALS && passed; seed++) {
        Story story = story_of(seed);
        Game *games[] = {game_of(&story, seed), game_of(&story, seed)};
        uint64_t last;
        const EndingKind ending = naive_ending(&story, &last);
        passed =
            (follows(&story, games[0]) && play(games[1], RUN_TO_PROOF, GENERATIONS) == ending &&
             games[1]->generation == last) ||
            failure("seed %" PRIu64, seed);
        seen |= 1U << ending;
        game_free(games[0]);
        game_free(games[1]);
        story_free(&story);
    }
    return passed && (bits_count(seen) == 4 || failure("not every ending came up"));
}

const Test TUBE_TESTS[] = {
    {"tubes: tubes, channels and B0 agree with the naive stepper", tubes_follow_naive},
    {0},
};
