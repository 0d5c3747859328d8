#include "rules/engine/border.h"

#include "rules/board/board.h"

// The squares off the board that lie along each side of some tiles, corners included.
typedef struct {
    Range sides[4];
    unsigned count;
} Border;

// Only sides with a bit set in `which` are taken.
static Border border_of(const Board *board, TileRun run, const Changes *which) {
    const Point first = {(int64_t)run.band * TILE_ROWS - 1, (int64_t)run.stripe * WORD_BITS - 1};
    const Point last = {first.row + board_rows_in(board, run) + 1,
                        MIN(first.column + WORD_BITS + 1, board->columns)};
    Border border = {0};
    if (first.row < 0 && (which->north & 1))
        border.sides[border.count++] = (Range){first, {first.row, last.column}};
    if (last.row == board->rows && which->south >> (run.count - 1))
        border.sides[border.count++] = (Range){{last.row, first.column}, last};
    if (first.column < 0 && which->west)
        border.sides[border.count++] = (Range){first, {last.row, first.column}};
    if (last.column == board->columns && which->east)
        border.sides[border.count++] = (Range){{first.row, last.column}, last};
    return border;
}

// Takes the next square.
static bool border_next(Border *border, Point *point) {
    if (border->count == 0)
        return false;
    Range *const side = &border->sides[border->count - 1];
    *point = side->first;
    if (point_equals(side->first, side->last))
        border->count--;
    else if (side->first.row < side->last.row)
        side->first.row++;
    else
        side->first.column++;
    return true;
}

// The blank stripe lies on both sides of the board: its last bit on the left, its first on the
// right.
static void set_margin(Board *board, Point point, State state) {
    const bool beside = point.column < 0 || point.column == board->columns;
    const uint64_t column = point.column == board->columns ? 0 : (uint64_t)point.column;
    uint64_t *word =
        board_word(board, beside ? board->stripes : (uint32_t)(column / WORD_BITS), point.row);
    const uint64_t bit = UINT64_C(1) << column % WORD_BITS;
    for (unsigned plane = 0; plane < board->bit_planes; plane++, word += board->plane_words)
        *word = (state >> plane) & 1 ? *word | bit : *word & ~bit;
}

static const Changes ALL_SIDES = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};

void border_fill(Board *board, Topology topology, TileRun run) {
    Point point;
    for (Border border = border_of(board, run, &ALL_SIDES); border_next(&border, &point);)
        set_margin(board, point, board_get(board, topology_fold(topology, point)));
}

void border_clear(Board *board, TileRun run) {
    Point point;
    for (Border border = border_of(board, run, &ALL_SIDES); border_next(&border, &point);)
        set_margin(board, point, STATE_EMPTY);
}

// With every one of these edges, a square is a neighbour of its neighbours.
void border_wake(const Board *board, Topology topology, TileRun run, const Changes *changes,
                 TileSet *awake) {
    Point point;
    for (Border border = border_of(board, run, changes); border_next(&border, &point);) {
        point = topology_fold(topology, point);
        tiles_add(awake, (uint32_t)point.column / WORD_BITS, (uint32_t)point.row / TILE_ROWS, 1);
    }
}
