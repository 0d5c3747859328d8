#include "tests/unit/samples.h"

#include <stdlib.h>

#include "rules/formats/rule_string.h"
#include "tests/unit/unit.h"

static void require(bool condition) {
    if (!condition)
        abort();
}

static State any_state(Random *random, const Law *law) {
    return (State)random_below(random, law->states);
}

// Some states ask about one other only, which the compiler treats in a way of its own.
static void add_statement(Random *random, Law *law, bool single_minded) {
    const State from = any_state(random, law);
    const State favourite = (State)((from + 1U) % law->states);
    State squares[NEIGHBOURS];
    const uint32_t vagueness = 2 + random_below(random, 4);
    for (unsigned i = 0; i < NEIGHBOURS; i++) {
        squares[i] = single_minded ? favourite : any_state(random, law);
        if (law->kind == LAW_COUNT || random_below(random, vagueness))
            squares[i] = STATE_ANY;
    }
    require(law_add_statement(law, from, any_state(random, law), squares));
    for (uint32_t n = random_below(random, 4); law->kind == LAW_COUNT && n > 0; n--)
        require(
            law_add_condition(law, (Condition){single_minded ? favourite : any_state(random, law),
                                               (Counts)random_below(random, ALL_COUNTS + 1)}));
}

Law *sample_law(Random *random, unsigned most_states) {
    Law *law = law_new(random_below(random, 2) ? LAW_COUNT : LAW_PATTERN);
    require(law);
    const unsigned states = random_below(random, 3) ? 1 + random_below(random, most_states) : 2;
    while (law->states < states)
        law_add_symbol(law, (char)(' ' + random_below(random, STATE_LIMIT)));
    const bool single_minded = random_below(random, 3) == 0;
    for (uint32_t n = 1 + random_below(random, 3 * states); n > 0; n--)
        add_statement(random, law, single_minded);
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
    require(board_init(&world.board, size, law_planes(law), &LOUD));
    return world;
}

void sprinkle(World *world, Random *random, Square corner, Size size) {
    const Size board = world->board.size;
    for (uint32_t row = corner.row; row < corner.row + size.rows; row++)
        for (uint32_t column = corner.column; column < corner.column + size.columns; column++)
            if (world->law->states > 1 && random_below(random, 2))
                board_paint(&world->board, (Square){row % board.rows, column % board.columns}, 1,
                            (State)(1 + random_below(random, world->law->states - 1)));
}

World sample_world(Random *random, Law *law, Size size) {
    World world = empty_world(law, size, (Edge)(EDGE_STOP + random_below(random, 3)));
    const uint32_t row = random_below(random, size.rows);
    const Square corner = {row, random_below(random, size.columns)};
    const uint32_t side = 1 + random_below(random, 8);
    sprinkle(&world, random, corner, random_below(random, 2) ? size : (Size){side, side});
    return world;
}

void world_free(World *world) {
    board_free(&world->board);
    law_release(world->law);
}
