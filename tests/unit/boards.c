// Each way of reading a board, against asking for its squares one by one.
#include "rules/board/board.h"
#include "tests/unit/naive.h"
#include "tests/unit/samples.h"
#include "tests/unit/unit.h"

enum { TRIALS = 150, LONGEST_SIDE = 150 };

// `box` is some part of the board.
typedef bool Check(const World *world, Grid grid, Box box);

static State square_of(Grid grid, int64_t row, int64_t column) {
    return grid.squares[row * grid.size.columns + column];
}

static bool over_random_boards(Check *check) {
    bool passed = true;
    for (unsigned seed = 0; passed && seed < TRIALS; seed++) {
        Random random = {.seed = seed};
        const uint32_t rows = 1 + random_below(&random, LONGEST_SIDE);
        const uint32_t columns = 1 + random_below(&random, LONGEST_SIDE);
        Law *law = sample_law(&random, seed % 3 ? 4 : STATE_LIMIT);
        World world = sample_world(&random, law, (Size){rows, columns});
        Point corners[2];
        for (size_t i = 0; i < COUNT_OF(corners); i++)
            corners[i] = any_point(&random, (Size){rows, columns});
        if (seed % 4 == 0) // for long spans, which the box cuts
            board_fill(world.board, (Box){{corners[0].row, 0}, {1, columns}},
                       (State)(law_states(law) - 1));
        const Grid grid = grid_of(world.board);
        if (!check(&world, grid, box_between(corners[0], corners[1])))
            passed = failure("seed %u", seed);
        grid_free(grid);
        world_free(&world);
    }
    return passed;
}

static bool has_least_bounds(const World *world, Grid grid, Box box) {
    (void)box;
    Point first = {INT64_MAX, INT64_MAX};
    Point last = {-1, -1};
    for (int64_t row = 0; row < grid.size.rows; row++) {
        for (int64_t column = 0; column < grid.size.columns; column++) {
            if (square_of(grid, row, column) == STATE_EMPTY)
                continue;
            first = (Point){MIN(first.row, row), MIN(first.column, column)};
            last = (Point){row, MAX(last.column, column)};
        }
    }
    const Box bounds = board_bounds(world->board);
    if (last.row < 0)
        return bounds.size.rows == 0 && board_is_empty(world->board);
    return bounds.corner.row == first.row && bounds.corner.column == first.column &&
           size_equals(bounds.size,
                       (Size){last.row - first.row + 1, last.column - first.column + 1});
}

static bool has_its_spans(const World *world, Grid grid, Box box) {
    const int64_t end = box.corner.column + box.size.columns;
    Span span = {0};
    for (int64_t row = box.corner.row; row < box.corner.row + box.size.rows; row++) {
        for (int64_t column = box.corner.column, length; column < end; column += length) {
            const State state = square_of(grid, row, column);
            for (length = 1;
                 column + length < end && square_of(grid, row, column + length) == state;)
                length++;
            if (state != STATE_EMPTY &&
                !(board_next_span(world->board, range_of(box), &span) && span.start.row == row &&
                  span.start.column == column && span.length == length && span.state == state))
                return false;
        }
    }
    return !board_next_span(world->board, range_of(box), &span);
}

// It empties the grid, so that a square that comes twice is wrong the second time.
static bool has_each_square_in_one_patch(const World *world, Grid grid, Box box) {
    (void)box;
    for (Patch patch = {0}; board_next_patch(world->board, &patch);) {
        if (!(patch.squares & 1) || patch.state == STATE_EMPTY)
            return false;
        for (int64_t i = 0; i < PATCH_WIDTH; i++) {
            if (!((patch.squares >> i) & 1))
                continue;
            if (square_of(grid, patch.start.row, patch.start.column + i) != patch.state)
                return false;
            grid.squares[patch.start.row * grid.size.columns + patch.start.column + i] =
                STATE_EMPTY;
        }
    }
    return grid_population(grid) == 0;
}

static bool renders(const World *world, Grid grid, Box box) {
    const char *symbols = law_symbols(world->law);
    Palette palette;
    palette_init(&palette, world->board, symbols, law_states(world->law));
    char bytes[LONGEST_SIDE + RENDER_SPARE];
    for (Point at = box.corner; at.row < box.corner.row + box.size.rows; at.row++) {
        board_render(world->board, &palette, at, (size_t)box.size.columns, bytes);
        for (int64_t i = 0; i < box.size.columns; i++)
            if (bytes[i] != symbols[square_of(grid, at.row, at.column + i)])
                return false;
    }
    return true;
}

static bool counts_each_state(const World *world, Grid grid, Box box) {
    (void)box;
    const unsigned states = law_states(world->law);
    Board *plane = board_new_endless(grid.size, states, &LOUD);
    board_add(plane, world->board, (Point){-70, 3}, NULL);
    const bool passed =
        grid_counts_match(grid, world->board, states) && grid_counts_match(grid, plane, states);
    board_free(plane);
    return passed;
}

static bool bounds(void) {
    return over_random_boards(has_least_bounds);
}

static bool spans(void) {
    return over_random_boards(has_its_spans);
}

static bool patches(void) {
    return over_random_boards(has_each_square_in_one_patch);
}

static bool rendering(void) {
    return over_random_boards(renders);
}

static bool counts(void) {
    return over_random_boards(counts_each_state);
}

// Whether a block's sum is that of its squares. Only large blocks need not be counted exactly.
static bool sums_up(BlockSum sum, Grid grid, Box block, bool exactly) {
    const Box part = box_of(range_within(range_of(block), range_of((Box){.size = grid.size})));
    State least = STATE_EMPTY;
    float counters = 0;
    for (int64_t i = 0; i < part.size.rows * part.size.columns; i++) {
        const State state = square_of(grid, part.corner.row + i / part.size.columns,
                                      part.corner.column + i % part.size.columns);
        counters += (float)(state != STATE_EMPTY);
        least = least && (!state || least < state) ? least : state;
    }
    const float error = MAX(sum.counters - counters, counters - sum.counters);
    return sum.least == least && (sum.counters > 0) == (counters > 0) &&
           (!exactly || error <= counters / 50);
}

// Surveys the blocks round a box, at each scale. The board has the grid's counters, moved.
static bool is_surveyed(const Board *board, Grid grid, Point moved, Box box) {
    static BlockSum blocks[(LONGEST_SIDE + 2) * (LONGEST_SIDE + 2)];
    const Point origin = point_minus(board_origin(board), moved);
    const Range squares = range_moved(range_of(box), point_times(origin, -1));
    for (unsigned shift = 0; shift < 10; shift++) {
        Survey survey = {shift, box_of(range_grown(range_shifted_down(squares, shift), 1)), blocks};
        const Size size = survey.box.size;
        const int64_t side = INT64_C(1) << shift;
        board_survey(board, &survey);
        for (int64_t i = 0; i < size.rows * size.columns; i++) {
            const Point at =
                point_plus(survey.box.corner, (Point){i / size.columns, i % size.columns});
            const Box block = {point_plus(origin, point_times(at, side)), {side, side}};
            if (!sums_up(blocks[i], grid, block, board_is_endless(board) || side < 64))
                return failure("scale %u", shift);
        }
    }
    return true;
}

static bool has_its_surveys(const World *world, Grid grid, Box box) {
    const Point moved = {box.size.columns - 70, 70 - box.size.rows};
    Board *plane = board_converted(world->board, (Topology){grid.size, .edge = EDGE_ENDLESS},
                                   law_states(world->law), NULL, &LOUD);
    const bool passed = is_surveyed(world->board, grid, (Point){0, 0}, box) &&
                        board_reframe(plane, grid.size, moved) &&
                        is_surveyed(plane, grid, moved, box);
    board_free(plane);
    return passed;
}

static bool surveys(void) {
    return over_random_boards(has_its_surveys);
}

static bool populations_in_decimal(void) {
    const bool wide = sizeof(Population) > sizeof(uint64_t);
    const char *const most =
        wide ? "340282366920938463463374607431768211455" : "18446744073709551615";
    return strcmp(population_text(0).text, "0") == 0 &&
           strcmp(population_text(100).text, "100") == 0 &&
           strcmp(population_text(~(Population)0).text, most) == 0;
}

const Test BOARD_TESTS[] = {
    {"boards: the bounds are the least box", bounds},
    {"boards: the spans of any box, in reading order", spans},
    {"boards: the patches hold each filled square once", patches},
    {"boards: any part of a row as bytes", rendering},
    {"boards: the count of each state, on the plane too", counts},
    {"boards: surveys at each scale, on the plane too", surveys},
    {"boards: populations in decimal, up to 2^128 - 1", populations_in_decimal},
    {0},
};
