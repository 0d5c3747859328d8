// A shape is spelt in strips of five rows, a digit for each column, and a bit plane at a time.
#include "rules/census/code.h"

#include <inttypes.h>
#include <stdio.h>

enum { STRIP_ROWS = 5, AREA_LIMIT = 40000, PLANE_COUNT_LIMIT = 7 };

// After "y" a digit counts the zeros beyond four.
static const char DIGITS[] = "0123456789abcdefghijklmnopqrstuvwxyz";
enum { LEAST_AFTER_Y = 4, MOST_AFTER_Y = LEAST_AFTER_Y + sizeof DIGITS - 2 };

// ---- Writing

// It stops growing just past the limit.
typedef struct {
    char text[SHAPE_LIMIT + 1];
    size_t length;
} Shape;

static void add(Shape *shape, char c) {
    if (shape->length <= SHAPE_LIMIT)
        shape->text[shape->length++] = c;
}

static void add_zeros(Shape *shape, size_t zeros) {
    while (zeros >= LEAST_AFTER_Y) {
        const size_t run = MIN(zeros, MOST_AFTER_Y);
        add(shape, 'y');
        add(shape, DIGITS[run - LEAST_AFTER_Y]);
        zeros -= run;
    }
    if (zeros > 0)
        add(shape, "0wx"[zeros - 1]);
}

static void add_strip(Shape *shape, const uint8_t *columns, size_t count) {
    size_t zeros = 0;
    for (size_t i = 0; i < count; i++) {
        if (columns[i] == 0) {
            zeros++;
            continue;
        }
        add_zeros(shape, zeros);
        add(shape, DIGITS[columns[i]]);
        zeros = 0;
    }
}

static void add_plane(Shape *shape, const Zoo *zoo, const Phase *phase, Symmetry way,
                      unsigned plane) {
    const Range box = range_between(point_turned(phase->bounds.first, way),
                                    point_turned(phase->bounds.last, way));
    const size_t width = (size_t)(box.last.column - box.first.column) + 1;
    const size_t strips = (size_t)(box.last.row - box.first.row) / STRIP_ROWS + 1;
    uint8_t digits[AREA_LIMIT];
    memset(digits, 0, strips * width);
    for (size_t i = 0; i < phase->count; i++) {
        const Cell *cell = phase_cells(zoo, phase) + i;
        const Point at = point_minus(point_turned(cell->at, way), box.first);
        digits[(size_t)at.row / STRIP_ROWS * width + (size_t)at.column] |=
            (uint8_t)((cell->state >> plane & 1) << at.row % STRIP_ROWS);
    }
    for (size_t strip = 0; strip < strips; strip++) {
        if (strip > 0)
            add(shape, 'z');
        add_strip(shape, digits + strip * width, width);
    }
}

// Keeps the shorter spelling, or the first as bytes.
static void try_shape(const Zoo *zoo, const Phase *phase, Symmetry way, Shape *best) {
    const unsigned planes = bits_highest(law_states(zoo->tracer.law) - 1) + 1;
    Shape shape = {.length = 0};
    for (unsigned plane = 0; plane < planes; plane++) {
        if (plane > 0)
            add(&shape, '_');
        add_plane(&shape, zoo, phase, way, plane);
    }
    if (shape.length < best->length ||
        (shape.length == best->length && memcmp(shape.text, best->text, best->length) < 0))
        *best = shape;
}

static bool is_too_large(Range bounds) {
    const Size size = box_between(bounds.first, bounds.last).size;
    return MAX(size.rows, size.columns) > AREA_LIMIT ||
           (size.rows + 2) * (size.columns + 2) > AREA_LIMIT;
}

Code code_of(const Zoo *zoo, const Kind *kind, Symmetries symmetries) {
    const Phase *const phases = &zoo->phases[kind->first_phase];
    Shape best = {.length = SHAPE_LIMIT + 1};
    for (const Phase *phase = phases; phase < phases + kind->period; phase++)
        for (Symmetry way = 0; way < SYMMETRIES && !is_too_large(phase->bounds); way++)
            if (symmetries >> way & 1)
                try_shape(zoo, phase, way, &best);
    const bool still = kind->period == 1 && !kind_moves(kind);
    const char letter = "pqs"[still ? 2 : kind_moves(kind)];
    const uint64_t number = still ? phases->count : kind->period;
    Code code;
    if (best.length > SHAPE_LIMIT)
        snprintf(code.text, sizeof code.text, "ov_%c%" PRIu64, letter, number);
    else
        snprintf(code.text, sizeof code.text, "x%c%" PRIu64 "_%.*s", letter, number,
                 (int)best.length, best.text);
    return code;
}

// ---- Reading

bool code_is_meant(Text text) {
    return (text_eat(&text, "x") || text_eat(&text, "ov_")) &&
           (text_eat(&text, "s") || text_eat(&text, "p") || text_eat(&text, "q")) &&
           is_digit(text_peek(text));
}

static bool take_digit(Text *text, const Place *where, int64_t *digit) {
    const Text rest = *text;
    const char c = to_lower(text_peek(text_character(text)));
    if (!is_one_of(c, DIGITS))
        return fail(where, rest.at, "expected a digit or a letter in the code, found %s",
                    quote_found(rest).text);
    *digit = strchr(DIGITS, c) - DIGITS;
    return true;
}

// Adds a cell for each bit that is set, with that bit alone for its state.
static bool read_plane(Text text, State bit, const Place *where, Cells *cells) {
    for (Point at = {0, 0}; text.length;) {
        int64_t digit;
        if (!take_digit(&text, where, &digit))
            return false;
        const char letter = DIGITS[digit];
        if (letter == 'y' && !take_digit(&text, where, &digit))
            return false;
        if (letter == 'z')
            at = (Point){at.row + STRIP_ROWS, 0};
        else if (letter >= 'w')
            at.column += letter == 'y' ? LEAST_AFTER_Y + digit : 2 + letter - 'w';
        if (letter >= 'w')
            continue;
        for (uint64_t rest = (uint64_t)digit; rest; rest &= rest - 1) {
            const Cell cell = {{at.row + bits_lowest(rest), at.column}, .state = bit};
            if (!check_memory(cells_add(cells, cell), where))
                return false;
        }
        at.column++;
    }
    return true;
}

static void combine_planes(Cells *cells) {
    size_t kept = 0;
    cells_sort(cells);
    for (size_t i = 0; i < cells->count; i++) {
        if (kept > 0 && point_equals(cells->items[kept - 1].at, cells->items[i].at))
            cells->items[kept - 1].state |= cells->items[i].state;
        else
            cells->items[kept++] = cells->items[i];
    }
    cells->count = kept;
}

// code = "x" ("s" | "p" | "q") number "_" plane { "_" plane }
bool code_parse(Text text, const Place *where, Cells *cells, unsigned *planes) {
    const Text whole = text;
    uint64_t number = 0;
    if (!code_is_meant(text) || !text_eat(&text, "x"))
        return fail(where, whole.at, "%s is no code with a shape in it", quote(whole).text);
    const bool still = to_lower(*text_character(&text).at) == 's';
    if (!text_number(&text, &number) || number == 0 || text_peek(text) != '_')
        return fail(
            where, whole.at,
            "expected a code such as \"xq4_153\", with a number from 1 and then \"_\", found %s",
            quote(whole).text);
    if (text.length > SHAPE_LIMIT + 1)
        return fail(where, whole.at, "the code's shape passes the limit of %d characters",
                    SHAPE_LIMIT);
    for (*planes = 0; text_eat(&text, "_"); ++*planes) {
        const char *const end = memchr(text.at, '_', text.length);
        const Text plane = end ? text_between(text.at, end) : text;
        if (*planes == PLANE_COUNT_LIMIT)
            return fail(where, plane.at, "the code passes the limit of %d bit planes",
                        PLANE_COUNT_LIMIT);
        if (!read_plane(plane, (State)(1 << *planes), where, cells))
            return false;
        text_skip(&text, plane.length);
    }
    combine_planes(cells);
    if (cells->count == 0)
        return fail(where, whole.at, "the code's shape has no counters");
    if (still && number != cells->count)
        return fail(where, whole.at, "the code says %" PRIu64 " counters, but its shape has %zu",
                    number, cells->count);
    return true;
}
