// A shape is spelt a bit plane at a time, in strips of five rows, with a digit for each column.
// Runs of zeros are shortened. An object's code has the shortest spelling of any phase, any way
// round.
#include "rules/census/apgcode.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "rules/law/lifelike.h"

enum { STRIP_ROWS = 5, AREA_LIMIT = 40000, PLANE_COUNT_LIMIT = 9 };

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

// One phase of an object, one way round.
typedef struct {
    const Cell *cells;
    size_t count;
    Symmetry way;
    Range bounds;         // once turned
    unsigned generations; // the number of states under such a law, or else 0
} Figure;

static unsigned number_of(const Figure *figure, State state) {
    return figure->generations && state >= 2 ? 4 * (figure->generations - state) - 2 : state;
}

// Spells one bit plane. Empty strips at the end are left out, and an empty bit plane is "0".
static void add_plane(Shape *shape, const Figure *figure, unsigned bit_plane) {
    const Range box = figure->bounds;
    const size_t width = (size_t)(box.last.column - box.first.column) + 1;
    uint8_t digits[AREA_LIMIT];
    size_t strips = 0;
    memset(digits, 0, ((size_t)(box.last.row - box.first.row) / STRIP_ROWS + 1) * width);
    for (const Cell *cell = figure->cells; cell < figure->cells + figure->count; cell++) {
        if (!(number_of(figure, cell->state) >> bit_plane & 1))
            continue;
        const Point at = point_minus(point_turned(cell->at, figure->way), box.first);
        const size_t strip = (size_t)at.row / STRIP_ROWS;
        digits[strip * width + (size_t)at.column] |= (uint8_t)(1 << at.row % STRIP_ROWS);
        strips = MAX(strips, strip + 1);
    }
    if (strips == 0)
        add(shape, '0');
    for (size_t strip = 0; strip < strips; strip++) {
        if (strip > 0)
            add(shape, 'z');
        add_strip(shape, digits + strip * width, width);
    }
}

static bool is_too_large(Range bounds) {
    const Size size = box_between(bounds.first, bounds.last).size;
    return MAX(size.rows, size.columns) > AREA_LIMIT ||
           (size.rows + 2) * (size.columns + 2) > AREA_LIMIT;
}

// Spells a figure, and keeps that if it is shorter than the best, or first as bytes. Empty bit
// planes at the end are left out.
static void try_shape(Figure figure, Shape *best) {
    const Point first = point_turned(figure.cells->at, figure.way);
    unsigned used = 0;
    figure.bounds = (Range){first, first};
    for (const Cell *cell = figure.cells; cell < figure.cells + figure.count; cell++) {
        const Point at = point_turned(cell->at, figure.way);
        figure.bounds = range_union(figure.bounds, (Range){at, at});
        used |= number_of(&figure, cell->state);
    }
    if (is_too_large(figure.bounds))
        return;
    Shape shape = {.length = 0};
    for (unsigned bit_plane = 0; used >> bit_plane; bit_plane++) {
        if (bit_plane > 0)
            add(&shape, '_');
        add_plane(&shape, &figure, bit_plane);
    }
    if (shape.length < best->length ||
        (shape.length == best->length && memcmp(shape.text, best->text, best->length) < 0))
        *best = shape;
}

static unsigned generations_of(const Law *law) {
    return law && law_is_generations(law) ? law_states(law) : 0;
}

Code code_of(const ObjectTable *table, const ObjectType *type, Symmetries symmetries) {
    const Phase *const phases = &table->phases.items[type->first_phase];
    const unsigned generations = generations_of(table->tracer.law);
    Shape best = {.length = SHAPE_LIMIT + 1};
    for (const Phase *phase = phases; phase < phases + type->period; phase++)
        for (Symmetry way = 0; way < SYMMETRIES; way++)
            if (symmetries >> way & 1)
                try_shape((Figure){phase_cells(table, phase), phase->count, way,
                                   .generations = generations},
                          &best);
    const bool still = type->period == 1 && !type_moves(type);
    const char letter = "pqs"[still ? 2 : type_moves(type)];
    const uint64_t number = still ? phases->count : type->period;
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

// Adds a cell for each bit that is set, with that bit alone for its part.
static bool read_plane(Text text, uint32_t bit, const Place *where, Cells *cells) {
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
            const Cell cell = {{at.row + bits_lowest(rest), at.column}, .part = bit};
            if (!check_memory(cells_add(cells, cell), where))
                return false;
        }
        at.column++;
    }
    return true;
}

// Makes one cell of those on each square, with the bits of them all.
static void combine_planes(Cells *cells) {
    size_t kept = 0;
    cells_sort(cells);
    for (size_t i = 0; i < cells->count; i++) {
        if (kept > 0 && point_equals(cells->items[kept - 1].at, cells->items[i].at))
            cells->items[kept - 1].part |= cells->items[i].part;
        else
            cells->items[kept++] = cells->items[i];
    }
    cells->count = kept;
}

bool generations_decode(uint64_t *number, unsigned states, const Place *where, const char *at) {
    if (*number < 2)
        return true;
    if (*number % 4 != 2 || *number / 4 + 3 > states)
        return fail(where, at, "the number %" PRIu64 " stands for no state of Generations with %u",
                    *number, states);
    *number = states - (*number + 2) / 4;
    return true;
}

// Turns the number that each cell has for its part into its state.
static bool find_states(Cells *cells, const Law *law, const Place *where) {
    const unsigned generations = generations_of(law);
    const unsigned states = law ? MAX(law_states(law), 2) : 2;
    for (Cell *cell = cells->items; cell < cells->items + cells->count; cell++) {
        uint64_t number = cell->part;
        if (generations && !generations_decode(&number, generations, where, NULL))
            return false;
        if (number >= states)
            return fail(where, NULL, "the rule has no state %" PRIu64 ": its states are 0 to %u",
                        number, states - 1);
        *cell = (Cell){cell->at, .state = (State)number};
    }
    return true;
}

// Whether the counters may be first themselves again after `period` generations, moved or not. They
// get the benefit of the doubt if that takes more than a moment to find.
static bool may_behave_so(const Cells *cells, const Law *law, uint64_t period, bool moves,
                          Work *work) {
    enum { MOMENT = COUNTER_COST << 22 };
    if (!law_on_plane(law, false) || law_alternates(law) || law_is_wide(law))
        return true;
    Tracer tracer = {.law = law_on_plane(law, false)};
    Cells steps[2] = {{0}};
    const Cells *now = cells;
    uint64_t age = 0;
    bool back = false;
    work->limit = work->spent + MOMENT;
    while (!back && age < period && now->count > 0 && spend_on_counters(work, now->count)) {
        Cells *next = &steps[++age % 2];
        back = work_check(work, tracer_step(&tracer, now, next)) && next->count == cells->count &&
               cells_alike(next->items, cells->items, next->count);
        now = next;
    }
    const bool so =
        back && age == period && moves != point_equals(now->items->at, cells->items->at);
    cells_free(&steps[0]);
    cells_free(&steps[1]);
    tracer_free(&tracer);
    return so || !work_goes_on(work);
}

// Checks that the shape does what its code says, under the law. Like any pattern of two states, an
// object of Life may be played under other laws.
static bool check_kind(const Cells *cells, const Law *law, bool two_states, char letter,
                       uint64_t number, const Place *where) {
    const uint64_t period = letter == 's' ? 1 : number;
    Work work = {where, .limit = 0};
    bool fits =
        law && law_states(law) > 1 && may_behave_so(cells, law, period, letter == 'q', &work);
    if (!fits && two_states) {
        Law *life = lifelike_life();
        fits = !work_check(&work, life) || may_behave_so(cells, life, period, letter == 'q', &work);
        law_release(life);
    }
    if (work.failed || (fits && (letter != 'p' || period > 1)))
        return !work.failed;
    const Phrase kind = letter == 's' ? phrase("still life")
                                      : phrase("%s of period %" PRIu64,
                                               letter == 'p' ? "oscillator" : "spaceship", period);
    return fail(where, NULL, "the code's shape is no %s under %s", kind.text,
                law ? "these laws" : "Life: name other laws with \"--rule\", or PUT it after RULE");
}

// code = "x" ("s" | "p" | "q") number "_" plane { "_" plane }
bool code_parse(Text text, const Law *law, const Place *where, Cells *cells, unsigned *bit_planes) {
    const Text whole = text;
    uint64_t number = 0;
    if (!code_is_meant(text) || !text_eat(&text, "x"))
        return fail(where, whole.at, "%s is no code with a shape in it", quote(whole).text);
    const char letter = to_lower(*text_character(&text).at);
    if (!text_number(&text, &number) || number == 0 || text_peek(text) != '_')
        return fail(
            where, whole.at,
            "expected a code such as \"xq4_153\", with a number from 1 and then \"_\", found %s",
            quote(whole).text);
    if (text.length > SHAPE_LIMIT + 1)
        return fail(where, whole.at, "the code's shape passes the limit of %d characters",
                    SHAPE_LIMIT);
    for (*bit_planes = 0; text_eat(&text, "_"); ++*bit_planes) {
        const char *const end = memchr(text.at, '_', text.length);
        const Text bit_plane = end ? text_between(text.at, end) : text;
        if (*bit_planes == PLANE_COUNT_LIMIT)
            return fail(where, bit_plane.at, "the code passes the limit of %d bit planes",
                        PLANE_COUNT_LIMIT);
        if (!read_plane(bit_plane, 1U << *bit_planes, where, cells))
            return false;
        text_skip(&text, bit_plane.length);
    }
    combine_planes(cells);
    if (cells->count == 0)
        return fail(where, whole.at, "the code's shape has no counters");
    if (letter == 's' && number != cells->count)
        return fail(where, whole.at, "the code says %" PRIu64 " counters, but its shape has %zu",
                    number, cells->count);
    if (*bit_planes > 1 && !law)
        return fail(where, NULL,
                    "this code is for laws with more than two states: name them with \"--rule\", "
                    "or PUT it after RULE");
    return find_states(cells, law, where) &&
           check_kind(cells, law, *bit_planes == 1, letter, number, where);
}

const Name OBJECT_NAMES[] = {
    {"BLOCK", "xs4_33"},
    {"BLINKER", "xp2_7"},
    {"BEEHIVE", "xs6_696"},
    {"GLIDER", "xq4_153"},
    {"LOAF", "xs7_2596"},
    {"BOAT", "xs5_253"},
    {"SHIP", "xs6_356"},
    {"TUB", "xs4_252"},
    {"POND", "xs8_6996"},
    {"LONG BOAT", "xs7_25ac"},
    {"TOAD", "xp2_7e"},
    {"SHIP-TIE", "xs12_g8o653z11"},
    {"BARGE", "xs6_25a4"},
    {"BEACON", "xp2_318c"},
    {"HALF-BAKERY", "xs14_g88m952z121"},
    {"MANGO", "xs8_69ic"},
    {"EATER 1", "xs7_178c"},
    {"LWSS", "xq4_6frc"},
    {"PULSAR", "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401"},
    {"LONG BARGE", "xs8_25ak8"},
    {"AIRCRAFT CARRIER", "xs6_39c"},
    {"PAPERCLIP", "xs14_69bqic"},
    {"LONG SHIP", "xs8_35ac"},
    {"MWSS", "xq4_27dee6"},
    {"BIG S", "xs14_g88b96z123"},
    {"INTEGRAL SIGN", "xs9_31ego"},
    {"SHILLELAGH", "xs8_3pm"},
    {"BOAT-TIE", "xs10_g8o652z01"},
    {"BI-POND", "xs16_g88m996z1221"},
    {"TRANS-BOAT WITH TAIL", "xs9_178ko"},
    {"SNAKE", "xs6_bd"},
    {"VERY LONG SHIP", "xs10_35ako"},
    {"HWSS", "xq4_27deee6"},
    {"HAT", "xs9_4aar"},
    {"CANOE", "xs8_312ko"},
    {"TUB WITH TAIL", "xs8_178k8"},
    {"DEAD SPARK COIL", "xs18_rhe0ehr"},
    {"TWIN HAT", "xs17_2ege1ege2"},
    {"BEEHIVE ON DOCK", "xs16_j1u0696z11"},
    {"SCORPION", "xs16_69egmiczx1"},
    {"MOOSE ANTLERS", "xs15_354cgc453"},
    {"CIS-ROTATED BOOKEND", "xs14_6is079c"},
    {"CIS-MIRRORED BUN", "xs14_6970796"},
    {"TRANS-SNAKE ON BUN", "xs13_69e0mq"},
    {"BOAT TIE SHIP", "xs11_g8o652z11"},
    {"LOOP", "xs10_69ar"},
    {"BLOCK ON TABLE", "xs10_32qr"},
    {"PENTADECATHLON", "xp15_4r4z4r4"},
    {"LONG SNAKE", "xs7_3lo"},
    {"HOOK WITH TAIL", "xs8_32qk"},
    {"VERY LONG SNAKE", "xs8_31248c"},
    {"CIS-BOAT WITH TAIL", "xs9_178kc"},
    {"VERY LONG BOAT", "xs9_25ako"},
    {"LONG SHILLELAGH", "xs9_312453"},
    {"LONG CANOE", "xs9_g0g853z11"},
    {"BEEHIVE WITH TAIL", "xs10_178kk8"},
    {"BOAT WITH LONG TAIL", "xs10_3215ac"},
    {"LONG INTEGRAL", "xs10_3542ac"},
    {"VERY LONG BARGE", "xs10_g8ka52z01"},
    {"ELEVEN LOOP", "xs11_178jd"},
    {"ELEVENER", "xs11_g0s453z11"},
    {"TRANS-LOAF WITH TAIL", "xs11_ggm952z1"},
    {"TABLE ON TABLE", "xs12_raar"},
    {"BLOCK ON CAP", "xs12_330f96"},
    {"HONEYCOMB", "xs12_4alla4"},
    {"BOOKENDS", "xs14_39e0e93"},
    {"FOURTEENER", "xs14_69bo8a6"},
    {"BLOCK ON DOCK", "xs14_j1u066z11"},
    {"SIDEWALK", "xs14_1no3tg"},
    {"CLOCK", "xp2_2a54"},
    {"BIPOLE", "xp2_31ago"},
    {"TRIPOLE", "xp2_g0k053z11"},
    {"QUADPOLE", "xp2_0g0k053z32"},
    {"SPARK COIL", "xp2_rhewehr"},
    {"TEST TUBE BABY", "xp2_31egge13"},
    {"GREAT ON-OFF", "xp2_g8gid1e8z1226"},
    {"CATERER", "xp3_4hh186z07"},
    {"JAM", "xp3_695qc8zx33"},
    {"MOLD", "xp4_37bkic"},
    {"MAZING", "xp4_ssj3744zw3"},
    {"FUMAROLE", "xp5_3pmwmp3zx11"},
    {"OCTAGON 2", "xp5_idiidiz01w1"},
    {"UNIX", "xp6_ccb7w66z066"},
    {"BLOCKER", "xp8_g3jgz1ut"},
    {"FIGURE EIGHT", "xp8_gk2gb3z11"},
    {"TUMBLER", "xp14_j9d0d9j"},
    {"LOAFER", "xq7_3nw17862z6952"},
    {"COPPERHEAD", "xq10_o5995ozes88sezw33"},
    {"GALAXY", "xp8_4b23021eaz57840c4d2"},
    {"QUEEN BEE SHUTTLE", "xp30_w33z8kqrqk8zzzw33"},
    {"TRANS-QUEEN BEE SHUTTLE", "xp30_w33z8kqrqk8zzzx33"},
    {"TWIN BEES SHUTTLE", "xp46_033y133zzzckgsxsgkczz0cc"},
    {"WEEKENDER", "xq7_7dfxg88gxfd7zw123u2222u321"},
    {"CANADA GOOSE", "xq4_3518ow8c4624zwgc2e0kt288zw33"},
    {0},
};

const char *name_of_code(const char *code) {
    const Name *known = OBJECT_NAMES;
    while (known->name && strcmp(known->code, code) != 0)
        known++;
    return known->name;
}
