// What WHY and --check say of a law, against trying it.
#include "rules/law/analysis.h"
#include "rules/views/why.h"
#include "tests/unit/naive.h"
#include "tests/unit/samples.h"
#include "tests/unit/unit.h"

static bool foresees_each_square(const World *world) {
    const Grid grid = grid_of(world->board);
    const Grid next = naive_step_within(grid, world->law, world_topology(world));
    bool passed = true;
    for (int64_t i = 0; passed && i < grid.size.rows * grid.size.columns; i++) {
        const Point square = {i / grid.size.columns, i % grid.size.columns};
        passed = law_next(world->law, why_neighbourhood(world, square)) == next.squares[i];
    }
    grid_free(grid);
    grid_free(next);
    return passed;
}

static bool why_on_every_edge(void) {
    bool passed = true;
    for (unsigned seed = 0; passed && seed < 40 * EDGE_SPHERE; seed++) {
        Random random = {.seed = seed};
        const Point far = any_point(&random, (Size){7, 7});
        const Edge edge = (Edge)(EDGE_STOP + seed % EDGE_SPHERE);
        Topology topology = {{far.row + 1, 1 + (edge == EDGE_SPHERE ? far.row : far.column)},
                             .edge = edge};
        topology.seam.sideways = random_below(&random, 2);
        if (edge == EDGE_SHIFTED || edge == EDGE_KLEIN)
            topology.seam.shift = (int32_t)random_below(&random, 9) - 4;
        Law *law = sample_law(&random, 4);
        World world = {board_for(topology, law_states(law), &LOUD), law, edge,
                       .seam = topology.seam};
        board_confine(world.board, topology);
        sprinkle(&world, &random, (Point){0, 0}, topology.size);
        passed = foresees_each_square(&world) || failure("seed %u", seed);
        world_free(&world);
    }
    return passed;
}

// Gives the nine squares in turn, as the digits of a number. After the last it returns false.
static bool next_nine(Neighbourhood *nine, unsigned states) {
    for (Neighbour i = 0; i < NEIGHBOURS; i++) {
        nine->around[i] = (State)((nine->around[i] + 1U) % states);
        if (nine->around[i] != STATE_EMPTY)
            return true;
    }
    return ++nine->centre < states;
}

// Checks the analysis against trying every nine squares. `found` counts the statements of each
// kind.
static bool reachability_is_right(const Law *law, unsigned found[]) {
    const Statements *list = law_statements(law);
    Reachability *reach = statements_reachability(list, law_states(law));
    bool *reached = memory_alloc(list->count, sizeof *reached);
    Neighbourhood nine = {0};
    do {
        const Statement *statement = statements_find(list, nine, NULL);
        if (statement)
            reached[statement - list->items] = true;
    } while (next_nine(&nine, law_states(law)));
    bool passed = true;
    for (size_t i = 0; i < list->count; i++) {
        passed &= reach[i] != REACH_UNKNOWN && (reach[i] == REACH_POSSIBLE) == reached[i];
        found[reach[i]]++;
    }
    memory_free(reach);
    memory_free(reached);
    return passed;
}

static bool reachability_by_trying_all(void) {
    unsigned found[REACH_COVERED + 1] = {0};
    bool passed = true;
    for (unsigned seed = 0; passed && seed < 600; seed++) {
        Random random = {.seed = seed};
        Law *law = sample_law(&random, seed % 10 ? 3 : 4);
        passed = reachability_is_right(law, found) || failure("seed %u", seed);
        law_release(law);
    }
    return passed && found[REACH_POSSIBLE] && found[REACH_IMPOSSIBLE] && found[REACH_COVERED];
}

const Test REASON_TESTS[] = {
    {"reasons: WHY sees the neighbours that decide, on every edge", why_on_every_edge},
    {"reasons: a statement is unreachable just if no nine squares reach it",
     reachability_by_trying_all},
    {0},
};
