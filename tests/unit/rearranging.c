// Cropping, turning and mixing trees, against doing so to each counter of a list.
#include <inttypes.h>
#include <stdlib.h>

#include "rules/board/rearrange.h"
#include "tests/unit/naive_cells.h"
#include "tests/unit/samples.h"
#include "tests/unit/unit.h"

enum { TRIALS = 150, SIDE = 150 };

static Point any_shift(Random *random) {
    return point_minus(any_point(random, (Size){SIDE, SIDE}), (Point){SIDE / 2, SIDE / 2});
}

// Makes a board on the plane whose tree is not centred on 0,0, and lists its counters.
static Board *any_board(Random *random, Cells *cells) {
    enum { STATES = 5, COUNTERS = 200 };
    Board *board = board_new_endless((Size){1, 1}, STATES, &LOUD);
    board_reframe(board, (Size){1, 1}, any_shift(random));
    for (uint32_t i = random_below(random, COUNTERS); i > 0; i--) {
        const Point at = any_shift(random);
        board_paint(board, at, random_below(random, 8), (State)random_below(random, STATES));
    }
    if (!cells_of_board(cells, board))
        abort();
    return board;
}

// Whether a board has just these counters. It frees both.
static bool has_just(Board *board, Cells *expected) {
    Cells found = {0};
    cells_sort(expected);
    const bool same = cells_of_board(&found, board) && cells_equal(&found, expected);
    cells_free(&found);
    cells_free(expected);
    board_free(board);
    return same;
}

static bool crops(Random *random) {
    Cells cells = {0};
    Board *board = any_board(random, &cells);
    const Point corner = any_shift(random);
    const Range range = range_between(corner, point_times(any_shift(random), 2));
    size_t kept = 0;
    for (size_t i = 0; i < cells.count; i++)
        if (range_holds(range, (Range){cells.items[i].at, cells.items[i].at}))
            cells.items[kept++] = cells.items[i];
    cells.count = kept;
    return board_crop(board, range, &LOUD) && has_just(board, &cells);
}

static bool turns(Random *random) {
    Cells cells = {0};
    Board *board = any_board(random, &cells);
    const Symmetry way = random_below(random, SQUARE_SYMMETRIES);
    for (size_t i = 0; i < cells.count; i++)
        cells.items[i].at = point_turned(cells.items[i].at, way);
    const Point corner = cells.count ? cells_bounds(cells.items, cells.count).first : (Point){0, 0};
    for (size_t i = 0; i < cells.count; i++)
        cells.items[i].at = point_minus(cells.items[i].at, corner);
    return board_turn(board, way, &LOUD) && has_just(board, &cells);
}

static State on_top(State own, State other) {
    return other ? other : own;
}

static bool mixes(Random *random) {
    Cells cells = {0};
    Board *board = any_board(random, &cells);
    Board *other = any_board(random, &cells);
    Board *painted = board_clone(board, &LOUD);
    const Point shift = point_times(any_shift(random), random_below(random, 2) ? 1 : 1000);
    board_add(painted, other, shift, NULL);
    const bool same = cells_of_board(&cells, painted) &&
                      board_mix(board, other, shift, on_top, &LOUD) && has_just(board, &cells);
    board_free(other);
    board_free(painted);
    return same;
}

static bool rearranges(void) {
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        Random random = {seed, 0};
        if (!crops(&random) || !turns(&random) || !mixes(&random))
            return failure("seed %" PRIu64 " differs, after %" PRIu64 " draws", seed, random.draws);
    }
    return true;
}

const Test REARRANGING_TESTS[] = {
    {"a tree is cropped, turned and mixed as a list is", rearranges},
    {0},
};
