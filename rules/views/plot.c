// A chart of population against generation, in constant memory. It has one curve, or one for each
// symbol but the fill.
//
// The generations fall into buckets of 2^scale each. When the buckets run out they merge in pairs,
// and as each keeps its least and greatest population, no peak or trough is lost. At the end they
// are squeezed into the chart's columns in the same way.
#include <inttypes.h>

#include "rules/views/view.h"

// More buckets would share the generations more evenly among the columns, and let fewer be skipped.
enum { PLOT_BUCKETS = 512, WIDTH = 72, TOP_LINE = 16 };

// The least and the greatest of some populations. All zeros is of none.
typedef struct {
    Population low;
    Population high;
    uint64_t count;
} Spread;

typedef struct {
    Spread buckets[PLOT_BUCKETS];
    Spread cycle; // since the period has been known
} Curve;

// All zeros is an empty plot.
typedef struct {
    unsigned scale;
    uint64_t first; // generation
    uint64_t last;
    unsigned count; // of the curves
    Curve curves[STATE_LIMIT - 1];
} Plot;

static Spread joined(Spread a, Spread b) {
    if (a.count == 0 || b.count == 0)
        return a.count ? a : b;
    return (Spread){MIN(a.low, b.low), MAX(a.high, b.high), a.count + b.count};
}

static uint64_t bucket_of(const Plot *plot, uint64_t generation) {
    return (generation - plot->first) >> plot->scale;
}

static void double_scale(Plot *plot) {
    for (Curve *curve = plot->curves; curve < plot->curves + plot->count; curve++) {
        for (size_t i = 0; i < PLOT_BUCKETS / 2; i++)
            curve->buckets[i] = joined(curve->buckets[2 * i], curve->buckets[2 * i + 1]);
        memset(curve->buckets + PLOT_BUCKETS / 2, 0, sizeof curve->buckets / 2);
    }
    plot->scale++;
}

static bool has_symbols(const Page *page, const Law *law) {
    return page->counts && law_states(law) > 1;
}

// Starts the plot from the present generation, whether or not that has been printed.
static void begin_plot(void *state, Page *page, Generation first) {
    Plot *plot = state;
    plot->first = plot->last = page->unseen = first.number;
    plot->count = has_symbols(page, first.world->law) ? law_states(first.world->law) - 1 : 1;
}

// Adds a generation to a curve. Those that were skipped on the way to it get the spread of the
// cycle.
static void add_point(const Plot *plot, Curve *curve, Generation seen, Population population) {
    const Spread now = {population, population, 1};
    if (generation_period(seen))
        curve->cycle = joined(curve->cycle, now);
    const Spread since = seen.number > plot->last + 1 ? curve->cycle : now;
    for (uint64_t i = bucket_of(plot, MIN(plot->last + 1, seen.number));
         i <= bucket_of(plot, seen.number); i++)
        curve->buckets[i] = joined(curve->buckets[i], since);
}

static bool add_generation(void *state, Page *page, Generation seen) {
    (void)page;
    Plot *plot = state;
    const unsigned curves = plot->count;
    Population counts[STATE_LIMIT];
    if (curves > 1)
        generation_figures(seen, counts, NULL);
    else
        counts[1] = generation_figures(seen, NULL, NULL);
    while (bucket_of(plot, seen.number) >= PLOT_BUCKETS)
        double_scale(plot);
    for (unsigned i = 0; i < curves; i++)
        add_point(plot, &plot->curves[i], seen, counts[i + 1]);
    plot->last = seen.number;
    return true;
}

// Asks for each generation in turn. But once a whole period has been seen, every bucket that is
// longer than that has the same spread, so it skips to the last.
static uint64_t next_generation(const void *state, Generation now, uint64_t last) {
    const Plot *plot = state;
    if (plot->curves->buckets->count == 0)
        return plot->first;
    const uint64_t period = generation_period(now);
    const bool cycle_seen = period && plot->curves->cycle.count >= period;
    return cycle_seen && (last - plot->last) / PLOT_BUCKETS >= period ? last : plot->last + 1;
}

// Returns the spread of one column, when the buckets are squeezed or stretched into `width`.
static Spread spread_of_column(const Plot *plot, const Curve *curve, size_t column, size_t width) {
    const size_t buckets = (size_t)bucket_of(plot, plot->last) + 1;
    const size_t first = column * buckets / width;
    Spread range = curve->buckets[first];
    for (size_t i = first + 1; i < (column + 1) * buckets / width; i++)
        range = joined(range, curve->buckets[i]);
    return range;
}

// Returns the line where a population is drawn, from 0 to TOP_LINE. Huge ones are halved, so as not
// to overflow.
static uint64_t level_of(Population population, Population peak) {
    const Population most = (Population)-1 / TOP_LINE / 2;
    for (; peak > most; peak /= 2)
        population /= 2;
    return peak ? (uint64_t)((population * TOP_LINE + peak / 2) / peak) : 0;
}

// Returns the levels that a column marks. It reaches towards the one before, so that the curve is
// unbroken.
static Spread levels_of_column(const Plot *plot, const Curve *curve, size_t column, size_t width,
                               Population peak) {
    const Spread own = spread_of_column(plot, curve, column, width);
    const Spread before = spread_of_column(plot, curve, column ? column - 1 : 0, width);
    return (Spread){.low = MIN(level_of(own.low, peak), level_of(before.high, peak) + 1),
                    .high = MAX(level_of(own.high, peak) + 1, level_of(before.low, peak)) - 1};
}

// Starts a line of the chart, with the peak, half of it or 0 if that would be drawn on this level.
static void write_label(uint64_t level, Population peak, FILE *out) {
    const int digits = (int)strlen(population_text(peak).text);
    const Population labels[] = {peak, peak / 2, 0};
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        if (level_of(labels[i], peak) == level) {
            fprintf(out, "%*s |", digits, population_text(labels[i]).text);
            return;
        }
    }
    fprintf(out, "%*s |", digits, "");
}

// Draws a curve with its symbol, over those that are there.
static void draw_curve(const Plot *plot, const Curve *curve, char symbol, size_t width,
                       Population peak, char lines[TOP_LINE + 1][WIDTH]) {
    for (size_t column = 0; column < width; column++) {
        const Spread levels = levels_of_column(plot, curve, column, width, peak);
        for (Population level = levels.low; level <= levels.high; level++)
            lines[level][column] = symbol;
    }
}

// Names the symbols that have an alias.
static void write_key(const Law *law, FILE *out) {
    for (unsigned state = 1; state < law_states(law); state++) {
        const Text name = law_state_name(law, (State)state);
        const char *symbol = &law_symbols(law)[state];
        if (name.at != symbol)
            fprintf(out, "  %c %s", *symbol, quote(name).text);
    }
}

static void write_generation_axis(const Plot *plot, int width, FILE *out) {
    static const char TITLE[] = "GENERATION";
    const int margin = WIDTH - width;
    const int room = width - (int)strlen(TITLE);
    fprintf(out, "%*c", margin, '+');
    for (int column = 0; column < width; column++)
        putc('-', out);
    fprintf(out, "\n%*s%-*" PRIu64 "%s%*" PRIu64 "\n", margin, "", room / 2, plot->first, TITLE,
            room - room / 2, plot->last);
}

static bool print_plot(void *state, Page *page, Generation last) {
    if (!last.ending)
        return true;
    const Plot *plot = state;
    FILE *out = page->out;
    const Law *law = last.world->law;
    const char *symbols = has_symbols(page, law) ? law_symbols(law) + 1 : "*";
    Population peak = 0;
    for (unsigned i = 0; i < plot->count; i++)
        peak = MAX(peak, spread_of_column(plot, &plot->curves[i], 0, 1).high);
    const size_t width = WIDTH - strlen(population_text(peak).text) - strlen(" |");
    char lines[TOP_LINE + 1][WIDTH];
    memset(lines, ' ', sizeof lines);
    for (unsigned i = plot->count; i-- > 0;)
        draw_curve(plot, &plot->curves[i], symbols[i], width, peak, lines);

    fputs("POPULATION", out);
    if (has_symbols(page, law))
        write_key(law, out);
    putc('\n', out);
    for (uint64_t level = level_of(peak, peak) + 1; level-- > 0;) {
        int length = (int)width;
        while (length > 0 && lines[level][length - 1] == ' ')
            length--;
        write_label(level, peak, out);
        fprintf(out, "%.*s\n", length, lines[level]);
    }
    write_generation_axis(plot, (int)width, out);
    return true;
}

const View PLOT_VIEW = {
    sizeof(Plot),        begin_plot, add_generation, .end = print_plot, .next = next_generation,
    .figures_only = true};
