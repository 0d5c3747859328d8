#include "rules/engine/dish.h"

#include "rules/base/memory.h"
#include "rules/engine/kernel.h"

// In squares. A soup of the usual size starts where four pads meet, and so needs the fewest.
enum { MIDDLE = DISH_SIDE / 2 * PAD_SIDE - 8 };

// The pads of the rim are never stepped, so that every other has neighbours.
#define RIM (UINT64_C(1) | UINT64_C(1) << (DISH_SIDE - 1))

_Static_assert((int)DISH_STEP == (int)PAD_MARGIN, "the margin lasts for just one step");

struct Dish {
    Program program;
    const Kernels *kernels;
    Pads pads;              // as many words again follow theirs, as room for the kernel
    PadJob jobs[DISH_PADS]; // those that the last step changed
    size_t job_count;
    PadSet unvisited; // by the search for loners
};

bool dish_new(const Law *law, const Kernels *kernels, Dish **made) {
    Dish *dish = *made = memory_alloc(1, sizeof *dish);
    const bool compiled = dish && program_compile(&dish->program, law);
    if (compiled && program_counts(&dish->program)) {
        dish->kernels = kernels;
        dish->pads.words = (uint32_t *)words_alloc((size_t)DISH_PADS * PAD_WORDS);
        return dish->pads.words != NULL;
    }
    dish_free(dish);
    *made = NULL;
    return compiled;
}

void dish_free(Dish *dish) {
    if (!dish)
        return;
    program_free(&dish->program);
    words_free((uint64_t *)dish->pads.words);
    memory_free(dish);
}

static void clear_set(PadSet *set) {
    for (; set->used; set->used &= set->used - 1)
        set->rows[bits_lowest(set->used)] = 0;
}

void dish_clear(Dish *dish) {
    for (uint64_t rows = dish->pads.filled.used; rows; rows &= rows - 1) {
        const size_t row = bits_lowest(rows);
        for (uint64_t rest = dish->pads.filled.rows[row]; rest; rest &= rest - 1) {
            memset(pad_words(&dish->pads, row, bits_lowest(rest)), 0, PAD_WORDS * sizeof(uint32_t));
            dish->pads.populations[pad_number(row, bits_lowest(rest))] = 0;
        }
    }
    clear_set(&dish->pads.filled);
    clear_set(&dish->pads.awake);
    dish->pads.population = 0;
}

uint32_t dish_population(const Dish *dish) {
    return dish->pads.population;
}

// ---- Changes

static size_t word_of_row(size_t row) {
    return row % PAD_MARGIN * PAD_LANES + row / PAD_MARGIN + 1;
}

static void note_rows(Dish *dish, uint64_t rows) {
    dish->pads.awake.used |= rows << 1 | rows | rows >> 1;
    dish->pads.filled.used |= rows;
}

// A pad at a time.
bool dish_flip(Dish *dish, Point start, uint64_t squares) {
    for (Point at = point_plus(start, (Point){MIDDLE, MIDDLE}); squares;) {
        at.column += bits_lowest(squares);
        squares >>= bits_lowest(squares);
        if (MIN(at.row, at.column) < PAD_SIDE ||
            MAX(at.row, at.column) >= (int64_t)(DISH_SIDE - 1) * PAD_SIDE)
            return false;
        const size_t line = (size_t)at.row % PAD_SIDE;
        const size_t place = (size_t)at.column % PAD_SIDE;
        PadJob job = {(uint32_t)at.row / PAD_SIDE, (uint32_t)at.column / PAD_SIDE, .changed = 0};
        const uint64_t own = squares & bits_below(PAD_SIDE - place);
        const uint32_t flipped = (uint32_t)own << (place + PAD_MARGIN);
        for (unsigned byte = 0; byte < 4; byte++)
            job.changed |= (uint32_t)((flipped >> 8 * byte & UINT8_MAX) != 0)
                           << (word_of_row(line) % PAD_LANES * 4 + byte);
        uint32_t *const word = pad_words(&dish->pads, job.row, job.column) + word_of_row(line);
        const uint32_t others =
            dish->pads.populations[pad_number(job.row, job.column)] - bits_count(*word);
        *word ^= flipped;
        pads_note(&dish->pads, &job, others + bits_count(*word));
        note_rows(dish, UINT64_C(1) << job.row);
        squares ^= own;
    }
    return true;
}

bool dish_step(Dish *dish) {
    size_t count = 0;
    uint64_t rows = 0;
    uint64_t columns = 0;
    for (uint64_t used = dish->pads.awake.used; used; used &= used - 1) {
        const unsigned row = bits_lowest(used);
        uint64_t rest = dish->pads.awake.rows[row];
        dish->pads.awake.rows[row] = 0;
        rows |= (uint64_t)(rest != 0) << row;
        columns |= rest;
        for (; rest; rest &= rest - 1)
            dish->jobs[count++] = (PadJob){row, bits_lowest(rest), .changed = 0};
    }
    dish->pads.awake.used = 0;
    if ((rows | columns) & RIM)
        return false;
    dish->job_count = dish->kernels->step_pads(&dish->program, &dish->pads, dish->jobs, count,
                                               pad_words(&dish->pads, DISH_SIDE, 0));
    note_rows(dish, rows);

    return true;
}

bool dish_is_asleep(const Dish *dish) {
    return dish->job_count == 0;
}

// ---- Reading

// How far a stretch of squares is from those of the pads numbered `pad`, along one axis.
static int64_t gap_to(int64_t first, int64_t last, unsigned pad) {
    const int64_t start = (int64_t)pad * PAD_SIDE - MIDDLE;
    return MAX(start - last, first - (start + PAD_SIDE - 1));
}

int64_t dish_clearance(const Dish *dish, Range range) {
    int64_t least = INT32_MAX;
    for (uint64_t rows = dish->pads.filled.used; rows; rows &= rows - 1) {
        const unsigned row = bits_lowest(rows);
        const int64_t down = gap_to(range.first.row, range.last.row, row);
        for (uint64_t rest = dish->pads.filled.rows[row]; rest && down < least; rest &= rest - 1)
            least = MIN(
                least, MAX(down, gap_to(range.first.column, range.last.column, bits_lowest(rest))));
    }
    return least;
}

static bool visit_row(const Dish *dish, size_t row, uint64_t pads, Visitor *visit, void *context) {
    for (size_t line = 0; line < PAD_SIDE && pads; line++) {
        for (uint64_t rest = pads; rest; rest &= rest - 1) {
            const size_t column = bits_lowest(rest);
            const Point start = {(int64_t)(row * PAD_SIDE + line) - MIDDLE,
                                 (int64_t)(column * PAD_SIDE) - PAD_MARGIN - MIDDLE};
            for (uint32_t bits = pad_words(&dish->pads, row, column)[word_of_row(line)]; bits;
                 bits &= bits - 1)
                if (!visit(context, (Point){start.row, start.column + bits_lowest(bits)}))
                    return false;
        }
    }
    return true;
}

bool dish_visit(const Dish *dish, Visitor *visit, void *context) {
    for (uint64_t rows = dish->pads.filled.used; rows; rows &= rows - 1)
        if (!visit_row(dish, bits_lowest(rows), dish->pads.filled.rows[bits_lowest(rows)], visit,
                       context))
            return false;
    return true;
}

// ---- Loners. One fills at most a square of pads, and those around it are empty.

enum { LONER_SIDE = 6, LONER_LIMIT = 40 };

void dish_find_loners(Dish *dish) {
    clear_set(&dish->unvisited);
    for (const PadJob *job = dish->jobs; job < dish->jobs + dish->job_count; job++) {
        dish->unvisited.rows[job->row] |=
            (uint64_t)(dish->pads.populations[pad_number(job->row, job->column)] > 0)
            << job->column;
        dish->unvisited.used |= UINT64_C(1) << job->row;
    }
}

static uint64_t widened(uint64_t bits) {
    return bits << 1 | bits | bits >> 1;
}

// Grows a rectangle of pads, given by its rows and its columns, until nothing filled touches it.
static bool isolate(const Dish *dish, uint64_t *rows, uint64_t *columns) {
    for (bool grown = true; grown;) {
        const uint64_t before[] = {*rows, *columns};
        for (uint64_t rest = widened(before[0]); rest; rest &= rest - 1) {
            const uint64_t near = dish->pads.filled.rows[bits_lowest(rest)] & widened(before[1]);
            *rows |= (uint64_t)(near != 0) << bits_lowest(rest);
            *columns |= near;
        }
        if (*rows >> bits_lowest(*rows) >> LONER_SIDE ||
            *columns >> bits_lowest(*columns) >> LONER_SIDE)
            return false;
        grown = *rows != before[0] || *columns != before[1];
    }
    return true;
}

static bool is_few_and_steady(const Dish *dish, uint64_t rows, uint64_t columns) {
    unsigned population = 0;
    uint32_t gain = 0;
    for (const PadJob *job = dish->jobs; job < dish->jobs + dish->job_count; job++)
        if (widened(rows) >> job->row & widened(columns) >> job->column & 1)
            gain += job->gain;
    for (; rows; rows &= rows - 1)
        for (uint64_t rest = columns; rest; rest &= rest - 1)
            population += dish->pads.populations[pad_number(bits_lowest(rows), bits_lowest(rest))];
    return gain == 0 && population <= LONER_LIMIT;
}

bool dish_visit_loner(Dish *dish, Visitor *visit, void *context) {
    PadSet *const unvisited = &dish->unvisited;
    while (unvisited->used) {
        uint64_t rows = unvisited->used & -unvisited->used;
        uint64_t columns = unvisited->rows[bits_lowest(rows)] & -unvisited->rows[bits_lowest(rows)];
        if (columns == 0) {
            unvisited->used ^= rows;
            continue;
        }
        const bool lone = isolate(dish, &rows, &columns) && is_few_and_steady(dish, rows, columns);
        for (; rows; rows &= rows - 1) {
            unvisited->rows[bits_lowest(rows)] &= ~columns;
            if (lone && !visit_row(dish, bits_lowest(rows), columns, visit, context))
                return false;
        }
        if (lone)
            return true;
    }
    return false;
}
