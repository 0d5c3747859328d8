// Whatever is done to a board, UNDO brings back each board before it, in order.
#include "rules/game/edit.h"
#include "tests/unit/naive.h"
#include "tests/unit/samples.h"
#include "tests/unit/unit.h"

enum { TRIALS = 30, CHANGES = 12, PATCH = 9 };

static bool change(Game *game, Random *random) {
    const Size size = game->world.board.size;
    const uint32_t row = random_below(random, size.rows - PATCH);
    const Square square = {row, random_below(random, size.columns - PATCH)};
    const uint32_t kind = random_below(random, 4);
    edit_begin(game);
    if (kind == 0)
        return edit_scatter(game, CHANCE_CERTAIN / 5, random, &LOUD);
    if (kind == 1)
        return edit_erase(game, square, &LOUD);
    World patch = sample_world(random, law_hold(game->world.law), (Size){PATCH - 2, PATCH});
    const bool put =
        edit_put(game, &patch, (Pose){square, kind == 2, random_below(random, 4)}, &LOUD);
    world_free(&patch);
    return put;
}

static bool undoes(Game **game, Random *random) {
    Grid before[CHANGES];
    unsigned count = 0;
    bool passed = true;
    for (unsigned i = 0; passed && i < CHANGES; i++) {
        before[count] = grid_of(&(*game)->world.board);
        passed = change(*game, random);
        if (grid_matches(before[count], &(*game)->world.board)) // then it was no change
            grid_free(before[count]);
        else
            count++;
    }
    while (count-- > 0) {
        passed =
            passed && edit_undo(game, &LOUD) && grid_matches(before[count], &(*game)->world.board);
        grid_free(before[count]);
    }
    return passed && !edit_undo(game, SILENTLY);
}

static bool undo_in_order(void) {
    bool passed = true;
    for (unsigned seed = 0; passed && seed < TRIALS; seed++) {
        Random random = {.seed = seed};
        const Overrides overrides = {.law = named_law(seed % 2 ? "wireworld" : "B3/S23")};
        Game *game = game_new(&overrides, &LOUD);
        passed = (game && game_set_size(game, (Size){70, 90}, &LOUD) && undoes(&game, &random)) ||
                 failure("seed %u", seed);
        game_free(game);
        law_release(overrides.law);
    }
    return passed;
}

// In a million squares the standard deviation is at most 500.
static bool scatter_is_fair(void) {
    enum { WORDS = 1000000 / WORD_BITS, TOLERANCE = 2500 };
    Random random = {.seed = 1};
    for (int64_t percent = 0; percent <= 100; percent += 5) {
        int64_t excess = -percent * 10000;
        for (unsigned i = 0; i < WORDS; i++)
            excess += bits_count(random_bits(&random, CHANCE_CERTAIN * (uint64_t)percent / 100));
        if (MAX(excess, -excess) > (percent % 100 ? TOLERANCE : 0))
            return failure("%d percent is out by %d in a million", (int)percent, (int)excess);
    }
    return true;
}

const Test EDIT_TESTS[] = {
    {"editing: random changes are undone in order", undo_in_order},
    {"editing: scattering fills the share that was asked for", scatter_is_fair},
    {0},
};
