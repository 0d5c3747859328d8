#include "rules/census/census.h"

#include <inttypes.h>
#include <stdlib.h>

#include "rules/census/apgcode.h"
#include "rules/law/analysis.h"

// Returns the number of the code's row from 1, or 0 when memory runs out.
static uint32_t row_for(Census *census, const Kind *kind, const char *code, uint64_t seed) {
    Probe probe = {.hash = text_hash(text_of(code))};
    while (index_next(&census->index, &probe))
        if (strcmp(census->rows[probe.item].code.bytes, code) == 0)
            return probe.item + 1;
    CensusRow *rows = array_grow(census->rows, &census->capacity, census->count + 1, sizeof *rows);
    if (!rows)
        return 0;
    census->rows = rows;
    CensusRow row = {.name = census->is_life ? name_of_code(code) : NULL,
                     kind->period,
                     kind->moved,
                     .seed = seed};
    if (!buffer_add(&row.code, text_of(code)))
        return 0;
    rows[census->count++] = row;
    return index_add(&census->index, probe.hash, (uint32_t)census->count - 1)
               ? (uint32_t)census->count
               : 0;
}

bool census_count(Census *census, Zoo *zoo, uint32_t number, uint64_t seed) {
    Kind *kind = &zoo->kinds[number];
    if (census->symmetries == 0) {
        census->is_life = law_is_life(zoo->tracer.law);
        if (!law_symmetries(zoo->tracer.law, &census->symmetries))
            return false;
    }
    if (kind->row == 0)
        kind->row = row_for(census, kind, code_of(zoo, kind, census->symmetries).text, seed);
    if (kind->row > 0)
        census->rows[kind->row - 1].count++;
    return kind->row > 0;
}

static int compare_rows(const void *a, const void *b) {
    const CensusRow *first = a;
    const CensusRow *second = b;
    if (first->count != second->count)
        return first->count > second->count ? -1 : 1;
    return strcmp(first->code.bytes, second->code.bytes);
}

void census_sort(Census *census) {
    if (census->count > 1)
        qsort(census->rows, census->count, sizeof(CensusRow), compare_rows);
}

void census_free(Census *census) {
    for (size_t i = 0; i < census->count; i++)
        buffer_free(&census->rows[i].code);
    memory_free(census->rows);
    index_free(&census->index);
    *census = (Census){0};
}

// ---- Of a board

bool census_check_laws(const Law *law, Edge edge, const Place *where) {
    if (edge_is_ribbon(edge))
        return fail(where, NULL, "there is no census on a %s", edge_name(edge));
    return !(edge_is_open(edge) && law_alternates(law)) ||
           fail(where, NULL, "there is no census under \"B0\" laws that alternate");
}

bool census_check(const World *world, const Place *where) {
    const Population population = board_population(world->board);
    if (!census_check_laws(world->law, world->edge, where))
        return false;
    return population <= CENSUS_LIMIT ||
           fail(where, NULL, "a census takes at most %d counters, and there are %s", CENSUS_LIMIT,
                population_text(population).text);
}

// Under laws that fill an empty board, nothing is ever alone on the plane.
Verdict census_cut(Cutter *cutter, const World *world, uint64_t period, Budget *budget) {
    Topology topology = world_topology(world);
    topology.edge = topology.edge == EDGE_STOP ? EDGE_ENDLESS : topology.edge;
    cutter->objects.count = 0;
    if (law_fills_empty(cutter->zoo.tracer.law))
        return VERDICT_NO;
    if (!cells_of_board(&cutter->cells[AT_START], world->board))
        return VERDICT_NO_MEMORY;
    return cutter_cut(cutter, topology, (uint32_t)MIN(MAX(period, SETTLED_PERIOD), INT32_MAX),
                      budget);
}

Verdict census_take(Census *census, const World *world, uint64_t period, Budget *budget,
                    uint32_t *examined) {
    *census = (Census){.strays = (uint64_t)board_population(world->board)};
    Cutter *cutter = cutter_new(census_law(world->law, world->edge));
    if (!cutter)
        return VERDICT_NO_MEMORY;
    Verdict verdict = census_cut(cutter, world, period, budget);
    for (size_t i = 0; i < cutter->objects.count && verdict != VERDICT_NO_MEMORY; i++)
        if (!census_count(census, &cutter->zoo, cutter->objects.items[i].kind, 0))
            verdict = VERDICT_NO_MEMORY;
    census->strays -= objects_population(&cutter->zoo, &cutter->objects, 0);
    *examined = cutter->age - (cutter->age > 0);
    cutter_free(cutter);
    census_sort(census);
    return verdict;
}

// The budget is some seconds' worth, and enough for the usual ashes of any size.
bool census_of(Census *census, const World *world, Findings found, Interruption *interruption,
               const Place *where) {
    enum { FOR_ANY_BOARD = 1 << 26, LEAST_STEPS = 48 };
    *census = (Census){0};
    if (!census_check(world, where))
        return false;
    Budget budget = {FOR_ANY_BOARD + LEAST_STEPS * (int64_t)board_population(world->board),
                     interruption, 0};
    uint32_t examined = 0;
    const Verdict verdict =
        census_take(census, world, found.gain ? 0 : found.period, &budget, &examined);
    if (verdict == VERDICT_UNKNOWN)
        warn(where, NULL,
             "the census was cut short: objects with a period over %" PRIu32 " may be missed",
             examined);
    return check_memory(verdict != VERDICT_NO_MEMORY, where);
}
