#include "rules/engine/soup_grid.h"

#include "rules/base/memory.h"
#include "rules/engine/kernel.h"

enum { TILE_HEIGHT = WORD_BITS * SOUP_BAND };

// Where 0,0 is, in squares. A soup of the usual size starts in the middle of a tile.
static const Point MIDDLE = {SOUP_TILE_ROWS * TILE_HEIGHT / 2 - 8,
                             SOUP_STRIPES / 2 * SOUP_STRIPE - 8};

// The outermost tiles are never stepped, so that every other has neighbours.
#define OUTERMOST(count) (UINT64_C(1) | UINT64_C(1) << ((count)-1))

_Static_assert((int)SOUP_STEP == (int)SOUP_MARGIN, "the margin lasts for just one step");

struct SoupGrid {
    const Program *program;
    const Kernels *kernels;
    SoupTiles tiles;
};

bool soup_grid_new(const Law *law, const Kernels *kernels, SoupGrid **made) {
    enum { GRID_WORDS = SOUP_STRIPES * STRIPE_WORDS, WORDS = GRID_WORDS + SOUP_SETS * STRIP_WORDS };
    const Program *program = program_of(law);
    *made = NULL;
    if (!program || program->bit_planes > 1 || program->method == METHOD_LOOKUP || law_is_wide(law))
        return program != NULL;
    SoupGrid *grid = *made = memory_alloc(1, sizeof *grid);
    if (!grid)
        return false;
    grid->program = program;
    grid->kernels = kernels;
    grid->tiles.words = (uint32_t *)words_alloc(WORDS / 2);
    if (!grid->tiles.words)
        return false;
    grid->tiles.strip = grid->tiles.words + GRID_WORDS;
    return workspace_new(program, &grid->tiles.workspace);
}

void soup_grid_free(SoupGrid *grid) {
    if (!grid)
        return;
    words_free((uint64_t *)grid->tiles.words);
    words_free(grid->tiles.workspace);
    memory_free(grid);
}

static void clear_bands(SoupBands *set, size_t row) {
    for (; set->stripes[row]; set->stripes[row] &= set->stripes[row] - 1)
        set->bands[row][bits_lowest(set->stripes[row])] = 0;
}

void soup_grid_clear(SoupGrid *grid) {
    SoupTiles *const tiles = &grid->tiles;
    for (size_t row = 0; row < SOUP_TILE_ROWS; row++) {
        for (uint64_t rest = tiles->filled.stripes[row]; rest; rest &= rest - 1)
            for (size_t set = 0; set < SOUP_SETS; set++)
                memset(soup_tile_words(tiles, row, bits_lowest(rest)) + set * SET_WORDS, 0,
                       WORD_BITS * sizeof(uint32_t));
        clear_bands(&tiles->filled, row);
        clear_bands(&tiles->awake, row);
    }
    tiles->rows = tiles->population = 0;
}

uint32_t soup_grid_population(const SoupGrid *grid) {
    return grid->tiles.population;
}

// ---- Changes

// Flips some squares in one row of a stripe, given as its word is.
static void flip_word(SoupTiles *tiles, size_t line, size_t stripe, uint32_t squares) {
    const size_t row = line / TILE_HEIGHT;
    const size_t band = line % TILE_HEIGHT / SOUP_BAND;
    uint32_t *const words = soup_tile_words(tiles, row, stripe) + band;
    uint32_t *const word = words + line % SOUP_BAND * SET_WORDS;
    uint32_t *const population = words + (size_t)POPULATION_SET * SET_WORDS;
    const uint32_t gain = bits_count(*word ^ squares) - bits_count(*word);
    const uint64_t bit = UINT64_C(1) << band;
    tiles->filled.bands[row][stripe] ^= (*population == 0) != (*population + gain == 0) ? bit : 0;
    tiles->filled.stripes[row] |= UINT64_C(1) << stripe;
    *word ^= squares;
    *population += gain;
    tiles->population += gain;
    tiles->rows |= UINT64_C(1) << row;
    soup_tiles_wake(
        tiles, row, stripe,
        (SoupChange){{squares << SOUP_STRIPE ? bit : 0, bit, squares >> SOUP_STRIPE ? bit : 0}});
}

bool soup_grid_flip(SoupGrid *grid, Point start, uint64_t squares) {
    static const Range INNER = {
        {TILE_HEIGHT, SOUP_STRIPE},
        {(SOUP_TILE_ROWS - 1) * TILE_HEIGHT - 1, (SOUP_STRIPES - 1) * SOUP_STRIPE - 1}};
    for (Point at = point_plus(start, MIDDLE); squares;) {
        at.column += bits_lowest(squares);
        squares >>= bits_lowest(squares);
        if (!range_holds(INNER, (Range){at, at}))
            return false;
        const size_t place = (size_t)at.column % SOUP_STRIPE;
        const uint64_t own = squares & bits_below(SOUP_STRIPE - place);
        flip_word(&grid->tiles, (size_t)at.row, (size_t)at.column / SOUP_STRIPE,
                  (uint32_t)own << (place + SOUP_MARGIN));
        squares ^= own;
    }
    return true;
}

static uint64_t stripes_awake(const SoupGrid *grid) {
    uint64_t stripes = 0;
    FULLY_UNROLLED
    for (size_t row = 0; row < SOUP_TILE_ROWS; row++)
        stripes |= grid->tiles.awake.stripes[row];
    return stripes;
}

bool soup_grid_step(SoupGrid *grid) {
    if (grid->tiles.rows & OUTERMOST(SOUP_TILE_ROWS) ||
        stripes_awake(grid) & OUTERMOST(SOUP_STRIPES))
        return false;
    grid->kernels->step_soup(grid->program, &grid->tiles);
    return true;
}

bool soup_grid_is_asleep(const SoupGrid *grid) {
    return stripes_awake(grid) == 0;
}

// ---- Reading

// The top left square of a band of a tile.
static Point corner_of(size_t row, size_t stripe, size_t band) {
    const Point corner = {(int64_t)(row * TILE_HEIGHT + band * SOUP_BAND),
                          (int64_t)(stripe * SOUP_STRIPE)};
    return point_minus(corner, MIDDLE);
}

// Returns how far a range is from some bands of a tile. The nearest is the
// first that does not lie above the range, or the last that does.
static int64_t gap_to(Range range, size_t row, size_t stripe, uint64_t bands) {
    const Point corner = corner_of(row, stripe, 0);
    const uint64_t above =
        bands & bits_below((uint64_t)MAX(range.first.row - corner.row, 0) / SOUP_BAND);
    const uint64_t others = bands ^ above;
    const int64_t up =
        above ? range.first.row - corner_of(row, stripe, bits_highest(above) + 1).row + 1
              : INT64_MAX;
    const int64_t down =
        others ? corner_of(row, stripe, bits_lowest(others)).row - range.last.row : INT64_MAX;
    const int64_t across = MAX(corner.column - range.last.column,
                               range.first.column - (corner.column + SOUP_STRIPE - 1));
    return MAX(MIN(up, down), across);
}

int64_t soup_grid_clearance(const SoupGrid *grid, Range range) {
    const SoupBands *filled = &grid->tiles.filled;
    int64_t least = INT32_MAX;
    for (uint64_t rows = grid->tiles.rows; rows; rows &= rows - 1) {
        const size_t row = bits_lowest(rows);
        for (uint64_t rest = filled->stripes[row]; rest; rest &= rest - 1) {
            const int64_t gap =
                gap_to(range, row, bits_lowest(rest), filled->bands[row][bits_lowest(rest)]);
            least = MIN(least, gap);
        }
    }
    return least;
}

// Some stripes and some bands, in one row of tiles.
typedef struct {
    size_t row;
    uint64_t stripes;
    uint64_t bands;
} Rectangle;

// Returns the part of a rectangle that has counters.
static Rectangle filled_within(const SoupGrid *grid, Rectangle area) {
    const SoupBands *filled = &grid->tiles.filled;
    Rectangle found = {.row = area.row};
    for (uint64_t rest = area.stripes & filled->stripes[area.row]; rest; rest &= rest - 1) {
        const uint64_t bands = filled->bands[area.row][bits_lowest(rest)] & area.bands;
        found.stripes |= (uint64_t)(bands != 0) << bits_lowest(rest);
        found.bands |= bands;
    }
    return found;
}

static bool visit_line(const SoupGrid *grid, Rectangle band, size_t line, Visitor *visit,
                       void *context) {
    for (uint64_t rest = band.stripes; rest; rest &= rest - 1) {
        const size_t stripe = bits_lowest(rest);
        const Point start = point_plus(corner_of(band.row, stripe, bits_lowest(band.bands)),
                                       (Point){(int64_t)line, -SOUP_MARGIN});
        for (uint32_t bits = soup_tile_words(&grid->tiles, band.row,
                                             stripe)[line * SET_WORDS + bits_lowest(band.bands)];
             bits; bits &= bits - 1)
            if (!visit(context, (Point){start.row, start.column + bits_lowest(bits)}))
                return false;
    }
    return true;
}

static bool visit_within(const SoupGrid *grid, Rectangle area, Visitor *visit, void *context) {
    for (area = filled_within(grid, area); area.bands; area.bands &= area.bands - 1) {
        const Rectangle band =
            filled_within(grid, (Rectangle){area.row, area.stripes, area.bands & -area.bands});
        for (size_t line = 0; line < SOUP_BAND; line++)
            if (!visit_line(grid, band, line, visit, context))
                return false;
    }
    return true;
}

bool soup_grid_visit(const SoupGrid *grid, Visitor *visit, void *context) {
    for (uint64_t rows = grid->tiles.rows; rows; rows &= rows - 1)
        if (!visit_within(grid, (Rectangle){bits_lowest(rows), UINT64_MAX, UINT64_MAX}, visit,
                          context))
            return false;
    return true;
}

// ---- Isolated clusters. One lies within a rectangle, and the stripe and the bands around that are
// empty.

enum { CLUSTER_STRIPES = 6, CLUSTER_BANDS = 36, CLUSTER_LIMIT = 40, RING_BANDS = 3 };

static Rectangle with_ring(Rectangle area) {
    area.stripes = bits_widened(area.stripes);
    UNROLLED
    for (unsigned i = 0; i < RING_BANDS; i++)
        area.bands = bits_widened(area.bands);
    return area;
}

// Grows a rectangle until nothing is near it. Returns false if it gets too large, or comes near the
// next row of tiles.
static bool isolate(const SoupGrid *grid, Rectangle *area) {
    for (;;) {
        const Rectangle before = *area;
        const Rectangle around = with_ring(before);
        *area = filled_within(grid, around);
        if (area->stripes >> bits_lowest(area->stripes) >> CLUSTER_STRIPES ||
            area->bands >> bits_lowest(area->bands) >> CLUSTER_BANDS ||
            around.bands & OUTERMOST(WORD_BITS))
            return false;
        if (area->stripes == before.stripes && area->bands == before.bands)
            return true;
    }
}

static uint32_t population_within(const SoupGrid *grid, Rectangle area) {
    uint32_t population = 0;
    for (; area.stripes && population <= CLUSTER_LIMIT; area.stripes &= area.stripes - 1) {
        const uint32_t *const bands =
            soup_tile_words(&grid->tiles, area.row, bits_lowest(area.stripes)) +
            (size_t)POPULATION_SET * SET_WORDS;
        for (uint64_t rest = area.bands; rest; rest &= rest - 1)
            population += bands[bits_lowest(rest)];
    }
    return population;
}

// Forgets the last step's changes in a rectangle, and returns what they gained.
static uint32_t take_changes(SoupGrid *grid, Rectangle area) {
    uint32_t gain = 0;
    for (SoupJob *job = grid->tiles.jobs; job < grid->tiles.jobs + grid->tiles.job_count; job++) {
        const uint64_t within =
            job->changed & area.bands & -(area.stripes >> job->stripe & (job->row == area.row));
        gain += within ? job->gain : 0;
        job->changed ^= within;
    }
    return gain;
}

bool soup_grid_visit_cluster(SoupGrid *grid, Visitor *visit, void *context) {
    for (SoupJob *job = grid->tiles.jobs; job < grid->tiles.jobs + grid->tiles.job_count; job++) {
        for (uint64_t seeds;
             (seeds = job->changed & grid->tiles.filled.bands[job->row][job->stripe]);) {
            Rectangle area = {job->row, UINT64_C(1) << job->stripe, seeds & -seeds};
            const bool isolated = isolate(grid, &area);
            const bool steady = take_changes(grid, with_ring(area)) == 0;
            const Point corner = corner_of(area.row, job->stripe, bits_lowest(seeds));
            if (isolated && (steady || soup_grid_is_far(corner)) &&
                population_within(grid, area) <= CLUSTER_LIMIT)
                return visit_within(grid, area, visit, context);
        }
    }
    return false;
}
