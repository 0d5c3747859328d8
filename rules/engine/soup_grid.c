#include "rules/engine/soup_grid.h"

#include "rules/base/memory.h"
#include "rules/engine/kernel.h"

// Where 0,0 is, in squares. A soup of the usual size starts where four tiles meet, and so needs the
// fewest.
enum { MIDDLE = SOUP_GRID_SIDE / 2 * SOUP_TILE_SIDE - 8 };

// The outermost tiles are never stepped, so that every other has neighbours.
#define OUTERMOST (UINT64_C(1) | UINT64_C(1) << (SOUP_GRID_SIDE - 1))

_Static_assert((int)SOUP_STEP == (int)SOUP_TILE_MARGIN, "the margin lasts for just one step");

struct SoupGrid {
    const Program *program;
    const Kernels *kernels;
    SoupTiles tiles;               // as many words again follow theirs, as room for the kernel
    SoupJob jobs[SOUP_GRID_TILES]; // those that the last step changed
    size_t job_count;
    SoupTileSet unvisited; // by the search for isolated clusters
};

bool soup_grid_new(const Law *law, const Kernels *kernels, SoupGrid **made) {
    const Program *program = program_of(law);
    *made = NULL;
    if (!program || !program_counts(program))
        return program != NULL;
    SoupGrid *grid = *made = memory_alloc(1, sizeof *grid);
    if (!grid)
        return false;
    grid->program = program;
    grid->kernels = kernels;
    grid->tiles.words = (uint32_t *)words_alloc((size_t)SOUP_GRID_TILES * SOUP_TILE_WORDS);
    return grid->tiles.words != NULL;
}

void soup_grid_free(SoupGrid *grid) {
    if (!grid)
        return;
    words_free((uint64_t *)grid->tiles.words);
    memory_free(grid);
}

static void clear_set(SoupTileSet *set) {
    for (; set->used; set->used &= set->used - 1)
        set->rows[bits_lowest(set->used)] = 0;
}

void soup_grid_clear(SoupGrid *grid) {
    for (uint64_t rows = grid->tiles.filled.used; rows; rows &= rows - 1) {
        const size_t row = bits_lowest(rows);
        for (uint64_t rest = grid->tiles.filled.rows[row]; rest; rest &= rest - 1) {
            memset(soup_tile_words(&grid->tiles, row, bits_lowest(rest)), 0,
                   SOUP_TILE_WORDS * sizeof(uint32_t));
            grid->tiles.populations[soup_tile_number(row, bits_lowest(rest))] = 0;
        }
    }
    clear_set(&grid->tiles.filled);
    clear_set(&grid->tiles.awake);
    grid->tiles.population = 0;
}

uint32_t soup_grid_population(const SoupGrid *grid) {
    return grid->tiles.population;
}

// ---- Changes

static size_t word_of_row(size_t row) {
    return row % SOUP_TILE_MARGIN * SOUP_TILE_LANES + row / SOUP_TILE_MARGIN + 1;
}

static void note_rows(SoupGrid *grid, uint64_t rows) {
    grid->tiles.awake.used |= rows << 1 | rows | rows >> 1;
    grid->tiles.filled.used |= rows;
}

bool soup_grid_flip(SoupGrid *grid, Point start, uint64_t squares) {
    for (Point at = point_plus(start, (Point){MIDDLE, MIDDLE}); squares;) {
        at.column += bits_lowest(squares);
        squares >>= bits_lowest(squares);
        if (MIN(at.row, at.column) < SOUP_TILE_SIDE ||
            MAX(at.row, at.column) >= (int64_t)(SOUP_GRID_SIDE - 1) * SOUP_TILE_SIDE)
            return false;
        const size_t line = (size_t)at.row % SOUP_TILE_SIDE;
        const size_t place = (size_t)at.column % SOUP_TILE_SIDE;
        SoupJob job = {(uint32_t)at.row / SOUP_TILE_SIDE, (uint32_t)at.column / SOUP_TILE_SIDE,
                       .changed = 0};
        const uint64_t own = squares & bits_below(SOUP_TILE_SIDE - place);
        const uint32_t flipped = (uint32_t)own << (place + SOUP_TILE_MARGIN);
        for (unsigned byte = 0; byte < 4; byte++)
            job.changed |= (uint32_t)((flipped >> 8 * byte & UINT8_MAX) != 0)
                           << (word_of_row(line) % SOUP_TILE_LANES * 4 + byte);
        uint32_t *const word =
            soup_tile_words(&grid->tiles, job.row, job.column) + word_of_row(line);
        const uint32_t others =
            grid->tiles.populations[soup_tile_number(job.row, job.column)] - bits_count(*word);
        *word ^= flipped;
        soup_tiles_note(&grid->tiles, &job, others + bits_count(*word));
        note_rows(grid, UINT64_C(1) << job.row);
        squares ^= own;
    }
    return true;
}

bool soup_grid_step(SoupGrid *grid) {
    size_t count = 0;
    uint64_t rows = 0;
    uint64_t columns = 0;
    for (uint64_t used = grid->tiles.awake.used; used; used &= used - 1) {
        const unsigned row = bits_lowest(used);
        uint64_t rest = grid->tiles.awake.rows[row];
        grid->tiles.awake.rows[row] = 0;
        rows |= (uint64_t)(rest != 0) << row;
        columns |= rest;
        for (; rest; rest &= rest - 1)
            grid->jobs[count++] = (SoupJob){row, bits_lowest(rest), .changed = 0};
    }
    grid->tiles.awake.used = 0;
    if ((rows | columns) & OUTERMOST)
        return false;
    grid->job_count = grid->kernels->step_soup(grid->program, &grid->tiles, grid->jobs, count,
                                               soup_tile_words(&grid->tiles, SOUP_GRID_SIDE, 0));
    note_rows(grid, rows);

    return true;
}

bool soup_grid_is_asleep(const SoupGrid *grid) {
    return grid->job_count == 0;
}

// ---- Reading

// How far a stretch of squares is from those of the tiles numbered `tile`, along one axis.
static int64_t gap_to(int64_t first, int64_t last, unsigned tile) {
    const int64_t start = (int64_t)tile * SOUP_TILE_SIDE - MIDDLE;
    return MAX(start - last, first - (start + SOUP_TILE_SIDE - 1));
}

int64_t soup_grid_clearance(const SoupGrid *grid, Range range) {
    int64_t least = INT32_MAX;
    for (uint64_t rows = grid->tiles.filled.used; rows; rows &= rows - 1) {
        const unsigned row = bits_lowest(rows);
        const int64_t down = gap_to(range.first.row, range.last.row, row);
        for (uint64_t rest = grid->tiles.filled.rows[row]; rest && down < least; rest &= rest - 1)
            least = MIN(
                least, MAX(down, gap_to(range.first.column, range.last.column, bits_lowest(rest))));
    }
    return least;
}

static bool visit_row(const SoupGrid *grid, size_t row, uint64_t tiles, Visitor *visit,
                      void *context) {
    for (size_t line = 0; line < SOUP_TILE_SIDE && tiles; line++) {
        for (uint64_t rest = tiles; rest; rest &= rest - 1) {
            const size_t column = bits_lowest(rest);
            const Point start = {(int64_t)(row * SOUP_TILE_SIDE + line) - MIDDLE,
                                 (int64_t)(column * SOUP_TILE_SIDE) - SOUP_TILE_MARGIN - MIDDLE};
            for (uint32_t bits = soup_tile_words(&grid->tiles, row, column)[word_of_row(line)];
                 bits; bits &= bits - 1)
                if (!visit(context, (Point){start.row, start.column + bits_lowest(bits)}))
                    return false;
        }
    }
    return true;
}

bool soup_grid_visit(const SoupGrid *grid, Visitor *visit, void *context) {
    for (uint64_t rows = grid->tiles.filled.used; rows; rows &= rows - 1)
        if (!visit_row(grid, bits_lowest(rows), grid->tiles.filled.rows[bits_lowest(rows)], visit,
                       context))
            return false;
    return true;
}

// ---- Isolated clusters. One fills at most a square of tiles, and those around it are empty.

enum { CLUSTER_SIDE = 6, CLUSTER_LIMIT = 40 };

void soup_grid_find_clusters(SoupGrid *grid) {
    clear_set(&grid->unvisited);
    for (const SoupJob *job = grid->jobs; job < grid->jobs + grid->job_count; job++) {
        grid->unvisited.rows[job->row] |=
            (uint64_t)(grid->tiles.populations[soup_tile_number(job->row, job->column)] > 0)
            << job->column;
        grid->unvisited.used |= UINT64_C(1) << job->row;
    }
}

static uint64_t widened(uint64_t bits) {
    return bits << 1 | bits | bits >> 1;
}

// Grows a rectangle of tiles, given by its rows and its columns, until nothing filled touches it.
static bool isolate(const SoupGrid *grid, uint64_t *rows, uint64_t *columns) {
    for (bool grown = true; grown;) {
        const uint64_t before[] = {*rows, *columns};
        for (uint64_t rest = widened(before[0]); rest; rest &= rest - 1) {
            const uint64_t near = grid->tiles.filled.rows[bits_lowest(rest)] & widened(before[1]);
            *rows |= (uint64_t)(near != 0) << bits_lowest(rest);
            *columns |= near;
        }
        if (*rows >> bits_lowest(*rows) >> CLUSTER_SIDE ||
            *columns >> bits_lowest(*columns) >> CLUSTER_SIDE)
            return false;
        grown = *rows != before[0] || *columns != before[1];
    }
    return true;
}

// Whether a rectangle of tiles has few counters, and as many as before the last step.
static bool is_few_and_steady(const SoupGrid *grid, uint64_t rows, uint64_t columns) {
    unsigned population = 0;
    uint32_t gain = 0;
    for (const SoupJob *job = grid->jobs; job < grid->jobs + grid->job_count; job++)
        if (widened(rows) >> job->row & widened(columns) >> job->column & 1)
            gain += job->gain;
    for (; rows; rows &= rows - 1)
        for (uint64_t rest = columns; rest; rest &= rest - 1)
            population +=
                grid->tiles.populations[soup_tile_number(bits_lowest(rows), bits_lowest(rest))];
    return gain == 0 && population <= CLUSTER_LIMIT;
}

bool soup_grid_visit_cluster(SoupGrid *grid, Visitor *visit, void *context) {
    SoupTileSet *const unvisited = &grid->unvisited;
    while (unvisited->used) {
        uint64_t rows = unvisited->used & -unvisited->used;
        uint64_t columns = unvisited->rows[bits_lowest(rows)] & -unvisited->rows[bits_lowest(rows)];
        if (columns == 0) {
            unvisited->used ^= rows;
            continue;
        }
        const bool lone = isolate(grid, &rows, &columns) && is_few_and_steady(grid, rows, columns);
        for (; rows; rows &= rows - 1) {
            unvisited->rows[bits_lowest(rows)] &= ~columns;
            if (lone && !visit_row(grid, bits_lowest(rows), columns, visit, context))
                return false;
        }
        if (lone)
            return true;
    }
    return false;
}
