#include "rules/engine/growth.h"

enum { FIRST_TEST = 1024, LEAST_POPULATION = 100000, LEAST_FACTOR = 3 };

static uint64_t population_at(const Growth *growth, uint64_t generation) {
    return growth->recent[generation % LONGEST_GROWTH_PERIOD];
}

// A period is first tried one period after n/2, and is at most n/8.
static void try_periods(Growth *growth, uint64_t generation, uint64_t population) {
    size_t kept = 0;
    for (size_t i = 0; i < growth->count; i++)
        if (population ==
            population_at(growth, generation - growth->steady[i].period) + growth->steady[i].gain)
            growth->steady[kept++] = growth->steady[i];
    const uint64_t period = generation - growth->since;
    if (period <= MIN(growth->since / 4, LONGEST_GROWTH_PERIOD) && population > growth->first) {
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
    if (population < LEAST_POPULATION || population / LEAST_FACTOR < growth->first)
        return false;
    *findings = (Findings){.half_way = growth->first};
    return true;
}

bool growth_note(Growth *growth, uint64_t generation, uint64_t population, Findings *findings) {
    if (growth->since)
        try_periods(growth, generation, population);
    growth->recent[generation % LONGEST_GROWTH_PERIOD] = population;
    if (generation < FIRST_TEST / 2 || (generation & (generation - 1)) != 0)
        return false;
    if (growth->since && is_growing(growth, population, findings))
        return true;
    growth->since = generation;
    growth->first = population;
    growth->count = 0;
    return false;
}
