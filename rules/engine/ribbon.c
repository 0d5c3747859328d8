#include "rules/engine/ribbon.h"

static Point ribbon_point(const Ribbon *ribbon, int64_t across, int64_t along) {
    return ribbon->sideways ? (Point){along, across} : (Point){across, along};
}

static int64_t ribbon_along(const Ribbon *ribbon, Point point) {
    return ribbon->sideways ? point.row : point.column;
}

static Point tile_at(Point square) {
    return (Point){shifted_down(square.row, TILE_LEVEL), shifted_down(square.column, TILE_LEVEL)};
}

bool ribbon_opposite(const Ribbon *ribbon, Point place, Point *opposite) {
    const int64_t first = ribbon_across(ribbon, tile_at(ribbon->squares.first));
    const int64_t last = ribbon_across(ribbon, tile_at(ribbon->squares.last));
    const int64_t own = ribbon_across(ribbon, place);
    *opposite = ribbon_point(ribbon, own == first ? last : first, ribbon_along(ribbon, place));
    return ribbon->joined && first != last && (own == first || own == last);
}

// ---- Stepping

// The words of the nine tiles, the middle one last and followed by room for its result.
typedef struct {
    uint64_t words[MAX_LANES + (AROUND + 1) * MAX_BIT_PLANES * TILE_ROWS + MAX_LANES];
    uint64_t *around[AROUND];
} Copy;

static size_t word_of(const Program *program, Point square) {
    return row_place(program, (unsigned)((uint64_t)square.row % TILE_ROWS));
}

// Gives a line just off the ribbon, as far as it touches the tile, the squares of the line
// `source`.
static void fill_line(const Ribbon *ribbon, const TileStep *step, Point place, int64_t line,
                      int64_t source, Copy *copy) {
    const int64_t start = ribbon_along(ribbon, place) * TILE_SIDE;
    const int64_t depth = line - ribbon_across(ribbon, place) * TILE_SIDE;
    const uint64_t *from = NULL;
    for (int64_t i = -1; i <= TILE_SIDE && depth >= -1 && depth <= TILE_SIDE; i++) {
        const Point square = ribbon_point(ribbon, source, start + i);
        const Point ghost = ribbon_point(ribbon, line, start + i);
        const Point tile = point_minus(tile_at(ghost), place);
        if (!from || i % TILE_SIDE == 0)
            from = step->words_at(step->field, tile_at(square));
        const uint64_t *word = from + word_of(step->program, square);
        uint64_t *to =
            copy->around[(tile.row + 1) * 3 + tile.column + 1] + word_of(step->program, ghost);
        for (size_t at = 0; at < (size_t)step->program->bit_planes * TILE_ROWS; at += TILE_ROWS)
            to[at] |= (word[at] >> (uint64_t)square.column % WORD_BITS & 1)
                      << (uint64_t)ghost.column % WORD_BITS;
    }
}

// A bit for each of a tile's 64 rows or columns, set if it is from `first` to `last`.
static uint64_t lines_within(int64_t tile, int64_t first, int64_t last) {
    const int64_t start = tile * TILE_SIDE;
    return (last < start ? 0 : bits_below((uint64_t)last - (uint64_t)start + 1)) &
           ~(first < start ? 0 : bits_below((uint64_t)first - (uint64_t)start));
}

// Writes as much of a result as is on the ribbon, and tells what the changes touch.
static unsigned overwrite(const Ribbon *ribbon, const Program *program, Point place,
                          const uint64_t *result, uint64_t *next) {
    const Range on = ribbon->squares;
    const uint64_t rows = lines_within(place.row, on.first.row, on.last.row);
    const uint64_t columns = lines_within(place.column, on.first.column, on.last.column);
    uint64_t changed[TILE_ROWS] = {0};
    uint64_t any = 0;
    for (unsigned i = 0; i < program->bit_planes * TILE_ROWS; i++) {
        const unsigned row = i % TILE_ROWS;
        const size_t at = i - row + row_place(program, row);
        const uint64_t word = (rows >> row) & 1 ? result[at] & columns : 0;
        any |= changed[row] |= next[at] ^ word;
        next[at] = word;
    }
    return touched_by(changed[0], any, changed[TILE_ROWS - 1]);
}

void ribbon_step(const Ribbon *ribbon, const TileStep *step, Point place, TileJob *job) {
    const int64_t first = ribbon_across(ribbon, ribbon->squares.first);
    const int64_t last = ribbon_across(ribbon, ribbon->squares.last);
    const int64_t start = ribbon_across(ribbon, place) * TILE_SIDE;
    if (start > first && start + TILE_SIDE <= last) {
        step->kernels->step_tiles(step->program, job, 1, step->from, step->to, step->workspace);
        return;
    }
    const size_t words = (size_t)step->program->bit_planes * TILE_ROWS;
    Copy copy;
    memset(copy.words, 0, (2 * (size_t)MAX_LANES + (AROUND + 1) * words) * sizeof *copy.words);
    for (size_t i = 0; i < AROUND; i++) {
        copy.around[i] = copy.words + MAX_LANES + (i + 4) % AROUND * words;
        memcpy(copy.around[i], job->around[i] + step->from, words * sizeof *copy.words);
    }
    if (ribbon->joined) {
        fill_line(ribbon, step, place, first - 1, last, &copy);
        fill_line(ribbon, step, place, last + 1, first, &copy);
    }
    step->kernels->step_tiles(step->program, &(TileJob){.around = copy.around}, 1, 0, words,
                              step->workspace);
    job->touched = overwrite(ribbon, step->program, place, copy.around[SELF] + words,
                             job->around[SELF] + step->to);
}
