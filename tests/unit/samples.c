#include "tests/unit/samples.h"

#include <stdlib.h>

#include "rules/formats/format.h"
#include "rules/law/statements.h"
#include "tests/unit/unit.h"

static void require(bool condition) {
    if (!condition)
        abort();
}

static State any_state(Random *random, const Law *law) {
    return (State)random_below(random, law_states(law));
}

// Some states ask about one other only, which the compiler treats in a way of its own.
static void add_statement(Random *random, const Law *law, Statements *list, bool single_minded) {
    const State from = any_state(random, law);
    const State favourite = (State)((from + 1U) % law_states(law));
    State squares[NEIGHBOURS];
    const uint32_t vagueness = 2 + random_below(random, 4);
    for (unsigned i = 0; i < NEIGHBOURS; i++) {
        squares[i] = single_minded ? favourite : any_state(random, law);
        if (!list->by_pattern || random_below(random, vagueness))
            squares[i] = STATE_ANY;
    }
    require(statements_add(list, from, any_state(random, law), squares));
    for (uint32_t n = random_below(random, 4); !list->by_pattern && n > 0; n--) {
        const State watched = single_minded ? favourite : any_state(random, law);
        require(statements_add_condition(
            list, (Condition){watched, (Counts)random_below(random, ALL_COUNTS + 1)}));
    }
}

Law *sample_law(Random *random, unsigned most_states) {
    Statements list = {.by_pattern = random_below(random, 2) == 0};
    Law *law = law_new();
    require(law);
    const unsigned states = random_below(random, 3) ? 1 + random_below(random, most_states) : 2;
    while (law_states(law) < states)
        law_add_symbol(law, (char)(' ' + random_below(random, STATE_LIMIT)));
    const bool single_minded = random_below(random, 3) == 0;
    for (uint32_t n = 1 + random_below(random, 3 * states); n > 0; n--)
        add_statement(random, law, &list, single_minded);
    law_define(law, &list);
    return law;
}

Law *two_state_law(Statements *statements) {
    Law *law = law_new();
    require(law);
    law_add_symbol(law, '.');
    law_add_symbol(law, '*');
    law_define(law, statements);
    return law;
}

Law *named_law(const char *name) {
    Law *law = rule_law(text_of(name), &LOUD);
    require(law);
    return law;
}

World empty_world(Law *law, Size size, Edge edge) {
    World world = {.law = law,
                   .edge = edge == EDGE_STOP && law_fills_empty(law) ? EDGE_DEAD : edge};
    world.board = board_new(size, law_states(law), &LOUD);
    require(world.board);
    return world;
}

Point any_point(Random *random, Size size) {
    const int64_t row = random_below(random, (uint32_t)size.rows);
    return (Point){row, random_below(random, (uint32_t)size.columns)};
}

void sprinkle(World *world, Random *random, Point corner, Size size) {
    const Size board = board_size(world->board);
    for (int64_t row = corner.row; row < corner.row + size.rows; row++)
        for (int64_t column = corner.column; column < corner.column + size.columns; column++)
            if (law_states(world->law) > 1 && random_below(random, 2))
                board_paint(world->board, (Point){row % board.rows, column % board.columns}, 1,
                            (State)(1 + random_below(random, law_states(world->law) - 1)));
}

World sample_world(Random *random, Law *law, Size size) {
    World world = empty_world(law, size, (Edge)(EDGE_STOP + random_below(random, 3)));
    const Point corner = any_point(random, size);
    const uint32_t side = 1 + random_below(random, 8);
    sprinkle(&world, random, corner, random_below(random, 2) ? size : (Size){side, side});
    return world;
}

void world_free(World *world) {
    board_free(world->board);
    law_release(world->law);
}
