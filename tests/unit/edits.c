// Whatever is done to a board, UNDO brings back each board before it, in order.
#include "rules/game/edit.h"
#include "tests/unit/naive.h"
#include "tests/unit/samples.h"
#include "tests/unit/unit.h"

enum { TRIALS = 30, CHANGES = 12, PATCH = 9 };

// Makes one edit, chosen at random.
static bool change(Game *game, Random *random, const Place *where) {
    const Size size = board_size(game->world.board);
    const Point point = any_point(random, (Size){size.rows - PATCH, size.columns - PATCH});
    const uint32_t kind = random_below(random, 6);
    if (kind == 0)
        return edit_scatter(game, CHANCE_CERTAIN / 5, 0, text_of(""), random, where);
    if (kind == 1)
        return edit_erase(game, text_of(size_text((Size){point.row + 1, point.column + 1}).text),
                          where);
    World patch = sample_world(random, law_hold(game->world.law), (Size){PATCH - 2, PATCH});
    const bool put =
        edit_put(game, &patch, (Pose){point, kind == 2, .turns = random_below(random, 4)}, where);
    world_free(&patch);
    return put;
}

// Makes some edits, and checks that UNDO brings back each board before them.
static bool undoes(Game *game, Random *random) {
    Grid before[CHANGES];
    unsigned count = 0;
    bool passed = true;
    for (unsigned i = 0; passed && i < CHANGES; i++) {
        before[count] = grid_of(game->world.board);
        passed = change(game, random, &LOUD);
        if (grid_matches(before[count], game->world.board)) // then it was no change
            grid_free(before[count]);
        else
            count++;
    }
    while (count-- > 0) {
        passed = passed && edit_undo(game, &LOUD) && grid_matches(before[count], game->world.board);
        grid_free(before[count]);
    }
    return passed && !edit_undo(game, SILENTLY);
}

static Game *game_of(Law *law, Size size) {
    return game_new((Settings){.size = {size, ORIGIN_OPTION}, .law = {law, ORIGIN_OPTION}}, &LOUD);
}

static bool undo_in_order(void) {
    bool passed = true;
    for (unsigned seed = 0; passed && seed < TRIALS; seed++) {
        Random random = {.seed = seed};
        Law *law = named_law(seed % 2 ? "wireworld" : "B3/S23");
        Game *game = game_of(law, (Size){140, 150});
        if (!game || !undoes(game, &random))
            passed = failure("seed %u", seed);
        game_free(game);
        law_release(law);
    }
    return passed;
}

static unsigned patience;

// Cancels, once it has been asked `patience` times.
static bool loses_patience(void) {
    return patience == 0 || --patience == 0;
}

// Cancels edits at random moments, checks that they leave no trace, and counts them.
static bool cancels(Game *game, Random *random, unsigned *count) {
    Listener listener = *LOUD.listener;
    listener.cancellation = loses_patience;
    const Place where = {.listener = &listener};
    bool passed = true;
    for (unsigned i = 0; passed && i < CHANGES; i++) {
        const Grid before = grid_of(game->world.board);
        const Edge edge = game->world.edge;
        const ChangeKind last = history_last(game);
        patience = random_below(random, 1U << random_below(random, 10));
        const bool done = i % 4 == 3
                              ? edit_resize(game, (Size){140 + i, 150}, ORIGIN_PLAYER, &where)
                              : change(game, random, &where);
        *count += !done;
        passed = done || (grid_matches(before, game->world.board) && game->world.edge == edge &&
                          history_last(game) == last);
        grid_free(before);
    }
    return passed;
}

static bool cancel_at_any_moment(void) {
    unsigned count = 0;
    bool passed = true;
    for (unsigned seed = 0; passed && seed < TRIALS; seed++) {
        Random random = {.seed = seed};
        Law *law = named_law(seed % 2 ? "wireworld" : "B3/S23");
        Game *game = game_of(law, (Size){140, 150});
        if (!game || !cancels(game, &random, &count))
            passed = failure("seed %u", seed);
        game_free(game);
        law_release(law);
    }
    return passed && (count > TRIALS || failure("only %u were cancelled", count));
}

// Returns where a point of a box goes in a pose. The eight are worked out one by one.
static Point posed(Point p, Size size, Pose pose) {
    const int64_t up = size.rows - 1 - p.row;
    const int64_t back = size.columns - 1 - p.column;
    const Point images[2][4] = {{{p.row, p.column}, {p.column, up}, {up, back}, {back, p.row}},
                                {{p.row, back}, {back, up}, {up, p.column}, {p.column, p.row}}};
    const Point image = images[pose.flipped][pose.turns];
    return (Point){pose.corner.row + image.row, pose.corner.column + image.column};
}

static bool put_once(uint64_t seed) {
    enum { SIDE = 200, LONGEST = 130 };
    Random random = {.seed = seed};
    const Point far = any_point(&random, (Size){LONGEST, LONGEST});
    World pattern =
        sample_world(&random, named_law("345/2/9"), (Size){far.row + 1, far.column + 1});
    Game *game = game_of(pattern.law, (Size){SIDE, SIDE});
    sprinkle(&game->world, &random, (Point){0, 0}, (Size){SIDE / 2, SIDE / 3});
    const Pose pose = {any_point(&random, (Size){SIDE - LONGEST, SIDE - LONGEST}), seed % 2,
                       .turns = seed / 2 % 4};
    const Grid before = grid_of(game->world.board);
    const Grid after = grid_of(game->world.board);
    const Box box = board_bounds(pattern.board);
    for (int64_t i = 0; i < box.size.rows * box.size.columns; i++) {
        const Point from = {i / box.size.columns, i % box.size.columns};
        const Point to = posed(from, box.size, pose);
        const State state = board_get(
            pattern.board, (Point){box.corner.row + from.row, box.corner.column + from.column});
        if (state != STATE_EMPTY)
            after.squares[to.row * SIDE + to.column] = state;
    }
    bool passed = edit_put(game, &pattern, pose, &LOUD) && grid_matches(after, game->world.board);
    if (passed && !grid_equals(before, after))
        passed = edit_undo(game, &LOUD) && grid_matches(before, game->world.board);
    grid_free(before);
    grid_free(after);
    game_free(game);
    world_free(&pattern);
    return passed;
}

static bool put_in_each_pose(void) {
    for (unsigned seed = 0; seed < 4 * TRIALS; seed++)
        if (!put_once(seed))
            return failure("seed %u", seed);
    return true;
}

// Checks the share of squares that get a counter. In a million, the standard deviation is at most
// 500.
static bool scatter_is_fair(void) {
    enum { WORDS = 1000000 / PATCH_WIDTH, TOLERANCE = 2500 };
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
    {"editing: a change that is cancelled leaves the game as it was", cancel_at_any_moment},
    {"editing: a pattern is put in each pose, and taken back", put_in_each_pose},
    {"editing: scattering fills the share that was asked for", scatter_is_fair},
    {0},
};
