#include "rules/formats/plot.h"

#include <inttypes.h>
#include <string.h>

#include "rules/base/compiler.h"

enum { WIDTH = 72, TOP_LEVEL = 16 };

static Range joined(Range a, Range b) {
    if (a.count == 0 || b.count == 0)
        return a.count ? a : b;
    return (Range){MIN(a.low, b.low), MAX(a.high, b.high), a.count + b.count};
}

static uint64_t bucket_of(const Plot *plot, uint64_t generation) {
    return (generation - plot->first) >> plot->scale;
}

void plot_add(Plot *plot, uint64_t generation, uint64_t population, uint64_t period) {
    if (plot->buckets[0].count == 0)
        plot->first = plot->last = generation;
    for (; bucket_of(plot, generation) >= PLOT_BUCKETS; plot->scale++)
        for (size_t i = 0; i < PLOT_BUCKETS; i++)
            plot->buckets[i] = i < PLOT_BUCKETS / 2
                                   ? joined(plot->buckets[2 * i], plot->buckets[2 * i + 1])
                                   : (Range){0};
    const Range now = {population, population, 1};
    if (period)
        plot->cycle = joined(plot->cycle, now);
    const Range since = generation > plot->last + 1 ? plot->cycle : now;
    for (uint64_t i = bucket_of(plot, MIN(plot->last + 1, generation));
         i <= bucket_of(plot, generation); i++)
        plot->buckets[i] = joined(plot->buckets[i], since);
    plot->last = generation;
}

// Once a whole period has been seen, a bucket that is longer than that has the same range.
uint64_t plot_next(const Plot *plot, uint64_t period, uint64_t end) {
    return period && plot->cycle.count >= period && (end - plot->last) / PLOT_BUCKETS >= period
               ? end
               : plot->last + 1;
}

// Squeezes or stretches the buckets into `width` columns.
static Range range_of_column(const Plot *plot, size_t column, size_t width) {
    const size_t buckets = (size_t)bucket_of(plot, plot->last) + 1;
    const size_t first = column * buckets / width;
    Range range = plot->buckets[first];
    for (size_t i = first + 1; i < (column + 1) * buckets / width; i++)
        range = joined(range, plot->buckets[i]);
    return range;
}

static uint64_t level_of(uint64_t population, uint64_t peak) {
    return peak ? (population * TOP_LEVEL + peak / 2) / peak : TOP_LEVEL;
}

static int digits_of(uint64_t number) {
    return snprintf(NULL, 0, "%" PRIu64, number);
}

static void write_level(const Plot *plot, uint64_t level, uint64_t peak, FILE *out) {
    const int margin = digits_of(peak);
    const size_t width = (size_t)(WIDTH - margin - 2);
    char marks[WIDTH] = "";
    for (size_t column = 0, marked = 0; column < width; column++) {
        const Range range = range_of_column(plot, column, width);
        if (level_of(range.low, peak) <= level && level <= level_of(range.high, peak)) {
            memset(marks + marked, ' ', column - marked);
            marks[column] = '*';
            marked = column + 1;
        }
    }
    // A label stands on the level where that population would be drawn.
    if (level == TOP_LEVEL || level == 0 || (peak > 1 && level == level_of(peak / 2, peak)))
        fprintf(out, "%*" PRIu64 " |%s\n", margin,
                level == TOP_LEVEL ? peak
                : level            ? peak / 2
                                   : 0,
                marks);
    else
        fprintf(out, "%*s |%s\n", margin, "", marks);
}

void plot_write(const Plot *plot, FILE *out) {
    const uint64_t peak = range_of_column(plot, 0, 1).high;
    fputs("POPULATION\n", out);
    for (uint64_t level = TOP_LEVEL + 1; level-- > (peak ? 0 : TOP_LEVEL);)
        write_level(plot, level, peak, out);

    const int margin = digits_of(peak) + 2;
    const int width = WIDTH - margin;
    fprintf(out, "%*s", margin, "+");
    for (int column = 0; column < width; column++)
        putc('-', out);
    const int left = (width - (int)strlen("GENERATION")) / 2;
    fprintf(out, "\n%*s%-*" PRIu64 "GENERATION%*" PRIu64 "\n", margin, "", left, plot->first,
            width - left - (int)strlen("GENERATION"), plot->last);
}
