// A chart of population against generation, in constant memory.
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

// All zeros is an empty plot.
typedef struct {
    Spread buckets[PLOT_BUCKETS];
    unsigned scale;
    uint64_t first; // generation
    uint64_t last;
    Spread cycle; // since the period has been known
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
    for (size_t i = 0; i < PLOT_BUCKETS / 2; i++)
        plot->buckets[i] = joined(plot->buckets[2 * i], plot->buckets[2 * i + 1]);
    memset(plot->buckets + PLOT_BUCKETS / 2, 0, sizeof plot->buckets / 2);
    plot->scale++;
}

// Starts the plot from the present generation, whether or not that has been printed.
static void begin_plot(void *state, Page *page, Generation first) {
    Plot *plot = state;
    plot->first = plot->last = page->unseen = first.number;
}

// Adds a generation. Those that were skipped on the way to it get the spread of the cycle.
static bool add_generation(void *state, Page *page, Generation seen) {
    (void)page;
    Plot *plot = state;
    const uint64_t generation = seen.number;
    const Population population = board_population(seen.world->board);
    while (bucket_of(plot, generation) >= PLOT_BUCKETS)
        double_scale(plot);
    const Spread now = {population, population, 1};
    if (generation_period(seen))
        plot->cycle = joined(plot->cycle, now);
    const Spread since = generation > plot->last + 1 ? plot->cycle : now;
    for (uint64_t i = bucket_of(plot, MIN(plot->last + 1, generation));
         i <= bucket_of(plot, generation); i++)
        plot->buckets[i] = joined(plot->buckets[i], since);
    plot->last = generation;
    return true;
}

// Asks for each generation in turn. But once a whole period has been seen, every bucket that is
// longer than that has the same spread, so it skips to the last.
static uint64_t next_generation(const void *state, Generation now, uint64_t last) {
    const Plot *plot = state;
    if (plot->buckets[0].count == 0)
        return plot->first;
    const uint64_t period = generation_period(now);
    const bool cycle_seen = period && plot->cycle.count >= period;
    return cycle_seen && (last - plot->last) / PLOT_BUCKETS >= period ? last : plot->last + 1;
}

// Returns the spread of one column, when the buckets are squeezed or stretched into `width`.
static Spread spread_of_column(const Plot *plot, size_t column, size_t width) {
    const size_t buckets = (size_t)bucket_of(plot, plot->last) + 1;
    const size_t first = column * buckets / width;
    Spread range = plot->buckets[first];
    for (size_t i = first + 1; i < (column + 1) * buckets / width; i++)
        range = joined(range, plot->buckets[i]);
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
static Spread levels_of_column(const Plot *plot, size_t column, size_t width, Population peak) {
    const Spread own = spread_of_column(plot, column, width);
    const Spread before = spread_of_column(plot, column ? column - 1 : 0, width);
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

static void write_marks(const Spread *columns, size_t width, uint64_t level, FILE *out) {
    for (size_t column = 0, written = 0; column < width; column++) {
        if (columns[column].low <= level && level <= columns[column].high) {
            fprintf(out, "%*c", (int)(column + 1 - written), '*');
            written = column + 1;
        }
    }
    putc('\n', out);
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
    const Population peak = spread_of_column(plot, 0, 1).high;
    const size_t width = WIDTH - strlen(population_text(peak).text) - strlen(" |");
    Spread columns[WIDTH];
    for (size_t column = 0; column < width; column++)
        columns[column] = levels_of_column(plot, column, width, peak);

    fputs("POPULATION\n", out);
    for (uint64_t level = level_of(peak, peak) + 1; level-- > 0;) {
        write_label(level, peak, out);
        write_marks(columns, width, level, out);
    }
    write_generation_axis(plot, (int)width, out);
    return true;
}

const View PLOT_VIEW = {sizeof(Plot), begin_plot, add_generation, .end = print_plot,
                        .next = next_generation};
