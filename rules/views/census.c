// Words for what a census has found: its table, the report of a search, and the summary in one
// line.
#include "rules/views/census.h"

#include <inttypes.h>

#define STRAYS "COUNTERS IN NO OBJECT"

// ---- The table

Phrase speed_text(uint64_t period, Point moved) {
    const uint64_t down = (uint64_t)imaxabs(moved.row);
    const uint64_t across = (uint64_t)imaxabs(moved.column);
    const uint64_t divisor = common_divisor(down, common_divisor(across, period));
    const uint64_t most = MAX(down, across) / divisor;
    const uint64_t least = MIN(down, across) / divisor;
    const Phrase time = period > divisor ? phrase("/%" PRIu64, period / divisor) : (Phrase){""};
    if (least != 0 && least != most)
        return phrase("(%" PRIu64 ",%" PRIu64 ")C%s OBLIQUE", most, least, time.text);
    return phrase("%sC%s %s", most > 1 ? phrase("%" PRIu64, most).text : "", time.text,
                  least ? "DIAGONAL" : "ORTHOGONAL");
}

static Phrase kind_of(const CensusRow *row) {
    if (!point_is_zero(row->moved))
        return phrase("SPACESHIP, PERIOD %" PRIu32 ", SPEED %s", row->period,
                      speed_text(row->period, row->moved).text);
    return row->period > 1 ? phrase("OSCILLATOR, PERIOD %" PRIu32, row->period)
                           : (Phrase){"STILL LIFE"};
}

// The columns. A census that is itemised has places for its counts, and moves for its seeds.
enum { COUNT, SEED, CODE, NAME, KIND, COLUMNS };

typedef struct {
    Phrase count;
    Phrase seed;
} Numbers;

static Numbers numbers_of(const Census *census, const CensusRow *row) {
    if (!census->itemised)
        return (Numbers){population_text(row->count), population_text(row->seed)};
    return (Numbers){square_text(row->at),
                     point_is_zero(row->moved) ? (Phrase){"-"} : point_text(row->moved)};
}

// Widens the columns for the rows. A long code sticks out, so that the others still fit a screen.
static void fit_widths(const Census *census, int widths[COLUMNS]) {
    enum { WIDEST_CODE = 20 };
    if (!census->itemised)
        widths[COUNT] = MAX(widths[COUNT], digits_of(census->strays));
    for (size_t i = 0; i < census->rows.count; i++) {
        const CensusRow *row = &census->rows.items[i];
        const Numbers numbers = numbers_of(census, row);
        widths[COUNT] = MAX(widths[COUNT], (int)strlen(numbers.count.text));
        widths[SEED] = widths[SEED] ? MAX(widths[SEED], (int)strlen(numbers.seed.text)) : 0;
        if (row->code.length <= WIDEST_CODE || census->rows.count == 1)
            widths[CODE] = MAX(widths[CODE], (int)row->code.length);
        widths[NAME] = MAX(widths[NAME], row->name ? (int)strlen(row->name) : 0);
    }
}

// Prints one line of the table, and returns its bytes: at least 1, since 0 stands for a failure.
static uint64_t print_row(const int widths[COLUMNS], const char *const cells[COLUMNS], FILE *out) {
    const int length =
        fprintf(out, "%*s  %*s%s%-*s  %-*s  %s\n", widths[COUNT], cells[COUNT], widths[SEED],
                widths[SEED] ? cells[SEED] : "", widths[SEED] ? "  " : "", widths[CODE],
                cells[CODE], widths[NAME], cells[NAME], cells[KIND]);
    return (uint64_t)MAX(length, 1);
}

uint64_t census_print_rows(const Census *census, bool seeds, FILE *out) {
    const char *headings[COLUMNS] = {"COUNT", seeds ? "SEED" : "", "CODE", "NAME", "KIND"};
    int widths[COLUMNS];
    if (census->itemised) {
        headings[COUNT] = "AT";
        headings[SEED] = "MOVED";
    }
    for (unsigned i = 0; i < COLUMNS; i++)
        widths[i] = (int)strlen(headings[i]);
    fit_widths(census, widths);
    uint64_t bytes = print_row(widths, headings, out);
    for (size_t i = 0; i < census->rows.count; i++) {
        const CensusRow *row = &census->rows.items[i];
        const Numbers numbers = numbers_of(census, row);
        bytes += print_row(widths,
                           (const char *[]){numbers.count.text, numbers.seed.text, row->code.bytes,
                                            row->name ? row->name : "-", kind_of(row).text},
                           out);
    }
    const Phrase strays = population_text(census->strays);
    const Phrase counted = phrase("%s " STRAYS, strays.text);
    if (census->strays > 0)
        bytes += print_row(widths,
                           census->itemised ? (const char *[]){"-", "-", "-", "-", counted.text}
                                            : (const char *[]){strays.text, "-", "-", "-", STRAYS},
                           out);
    return bytes;
}

// ---- Of a board

uint64_t census_print(const World *world, const char *heading, uint64_t period, const Page *page) {
    Census census;
    uint64_t bytes = 0;
    if (census_of(&census, world, period, page->itemised, page->where)) {
        if (heading)
            fprintf(page->out, "%s\n", heading);
        bytes = census_print_rows(&census, false, page->out);
    }
    census_free(&census);
    return bytes;
}

static bool print_census(void *state, Page *page, Generation generation) {
    (void)state;
    page->refused = !census_print(generation.world, picture_heading(generation).text,
                                  generation_period(generation), page);
    return !page->refused;
}

const View CENSUS_VIEW = {.generation = print_census, .for_soups = true, .objects = true};

// ---- Of a search

void census_print_totals(const Totals *totals, FILE *out) {
    fprintf(out, "SOUPS %" PRIu64, totals->soups);
    if (totals->soups > 0)
        fprintf(out, "  SEEDS %" PRIu64 " TO %" PRIu64, totals->first_seed,
                totals->first_seed + (totals->soups - 1));
    fprintf(out, "  UNSETTLED %" PRIu64 "\n", totals->unsettled);
    census_print_rows(&totals->census, true, out);
    if (soup_has_settled(&totals->longest))
        fprintf(out, "LONGEST: SEED %" PRIu64 ", GENERATION %" PRIu64 ".\n", totals->longest.seed,
                totals->longest.generation);
    for (uint64_t i = 0; i < MIN(totals->unsettled, UNSETTLED_NAMED); i++)
        fprintf(out, "UNSETTLED: SEED %" PRIu64 ".\n", totals->unsettled_seeds[i]);
}

// ---- In one line

// Returns the plural of a name. The noun is the last word, or the one before "ON" or "WITH".
static Phrase plural_of(const char *name) {
    const char *end = strstr(name, " ON ");
    end = end ? end : strstr(name, " WITH ");
    end = end ? end : name + strlen(name);
    const int length = (int)(end - name);
    if (length > 1 && end[-2] == 'A' && end[-1] == 'F')
        return phrase("%.*sVES%s", length - 1, name, end);
    if (end[-1] == 'Y' && !is_one_of(end[-2], "AEO"))
        return phrase("%.*sIES%s", length - 1, name, end);
    if (end[-1] == 'S' || !is_letter(end[-1]))
        return phrase("%s", name);
    return phrase("%.*s%s%s", length, name, end[-1] == 'X' ? "ES" : "S", end);
}

static Phrase count_text(const CensusRow *row) {
    if (!row->name)
        return phrase("%" PRIu64 " %s", row->count, quote(buffer_text(&row->code)).text);
    return phrase("%" PRIu64 " %s", row->count,
                  row->count > 1 ? plural_of(row->name).text : row->name);
}

// Names the commonest objects, as many as fit on a line, and counts the others.
static Phrase summary_of(const Census *census) {
    enum { ROOM = 56 };
    Phrase summary = {""};
    uint64_t others = 0;
    for (size_t i = 0; i < census->rows.count; i++) {
        const Phrase longer =
            phrase("%s%s%s", summary.text, i ? ", " : "", count_text(&census->rows.items[i]).text);
        if (i > 0 && (others > 0 || strlen(longer.text) > ROOM))
            others += census->rows.items[i].count;
        else
            summary = longer;
    }
    if (others > 0)
        summary = phrase("%s, %" PRIu64 " MORE", summary.text, others);
    if (census->strays > 0 && census->rows.count > 0)
        summary = phrase("%s, %" PRIu64 " " STRAYS, summary.text, census->strays);
    return summary;
}

Phrase census_summary(const World *world, uint64_t period) {
    // More steps of a counter would let larger boards be summed up, and delay the prompt.
    enum { MOMENT = 1 << 20, LEAST_STEPS = 8 };
    Phrase summary = {""};
    if (board_population(world->board) > MOMENT / LEAST_STEPS || !census_check(world, SILENTLY))
        return summary;
    Census census;
    Work work = {SILENTLY, .limit = (uint64_t)MOMENT * COUNTER_COST};
    census_take(&census, world, period, false, &work);
    if (work_goes_on(&work))
        summary = summary_of(&census);
    census_free(&census);
    return summary;
}
