#include "rules/engine/growth.h"

#include "rules/base/memory.h"

enum { FIRST_TEST = 1024, LONGEST_PERIOD = 4096, LEAST_POPULATION = 100000, LEAST_FACTOR = 3 };

struct Growth {
    bool suspicious;
    uint64_t test;                   // n; or 0 until it has seen where that looks back to
    uint64_t since;                  // n/2
    uint64_t first;                  // the population then
    uint64_t recent[LONGEST_PERIOD]; // by generation, round and round

    // The periods over which the population has always risen by the same amount, least first.
    struct {
        uint64_t period;
        uint64_t gain;
    } steady[LONGEST_PERIOD];
    size_t count;
};

// The arrays are written before they are read, and clearing them would take longer than a soup.
Growth *growth_new(bool suspicious) {
    Growth *growth = memory_resize(NULL, 1, sizeof *growth);
    if (growth) {
        growth->suspicious = suspicious;
        growth->test = 0;
    }
    return growth;
}

static uint64_t longest_period(uint64_t test) {
    return MIN(test / 8, LONGEST_PERIOD);
}

uint64_t growth_next_test(uint64_t generation) {
    return UINT64_C(2) << bits_highest(MAX(generation, FIRST_TEST / 2));
}

// Even the longest period must then hold for some generations running.
uint64_t growth_suspicion_start(uint64_t test) {
    enum { RUNNING = 8 };
    return test - longest_period(test) - RUNNING;
}

static uint64_t population_at(const Growth *growth, uint64_t generation) {
    return growth->recent[generation % LONGEST_PERIOD];
}

// A period is first tried one period after n/2, and is at most n/8.
static void try_periods(Growth *growth, uint64_t generation, uint64_t population) {
    size_t kept = 0;
    for (size_t i = 0; i < growth->count; i++)
        if (population ==
            population_at(growth, generation - growth->steady[i].period) + growth->steady[i].gain)
            growth->steady[kept++] = growth->steady[i];
    const uint64_t period = generation - growth->since;
    if (period <= longest_period(growth->test) && population > growth->first) {
        growth->steady[kept].period = period;
        growth->steady[kept++].gain = population - growth->first;
    }
    growth->count = kept;
}

static bool is_growing(const Growth *growth, uint64_t population, Findings *findings) {
    if (growth->count > 0) {
        *findings = (Findings){.period = growth->steady[0].period, .gain = growth->steady[0].gain};
        return true;
    }
    if (population < LEAST_POPULATION ||
        (population / LEAST_FACTOR < growth->first && !growth->suspicious))
        return false;
    *findings = (Findings){.half_way = growth->first};
    return true;
}

bool growth_note(Growth *growth, uint64_t generation, uint64_t population, Findings *findings) {
    if (growth->test)
        try_periods(growth, generation, population);
    growth->recent[generation % LONGEST_PERIOD] = population;
    const bool starts = growth->suspicious && !growth->test;
    if (!starts && (generation < FIRST_TEST / 2 || !is_power_of_two(generation)))
        return false;
    if (growth->test && is_growing(growth, population, findings))
        return true;
    growth->test = growth_next_test(generation);
    growth->since = generation;
    growth->first = population;
    growth->count = 0;
    return false;
}

// ---- From samples

// What holds for a period holds for the multiples of it, and one of those is a whole number of
// strides.
bool growth_is_possible(const uint32_t *samples, size_t last, unsigned stride) {
    const uint64_t generation = (uint64_t)last * stride;
    if (generation < FIRST_TEST)
        return false;
    for (uint64_t period = 1; period <= longest_period(generation); period++) {
        const size_t lag = (size_t)(period / common_divisor(period, stride));
        const int64_t gain = (int64_t)samples[last] - samples[last - lag];
        size_t at = last;
        while (gain > 0 && at >= last / 2 + lag && (int64_t)samples[at] - samples[at - lag] == gain)
            at--;
        if (at < last / 2 + lag && (uint64_t)gain % (lag * stride / period) == 0)
            return true;
    }
    return samples[last] >= LEAST_POPULATION;
}
