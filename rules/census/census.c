#include "rules/census/census.h"

#include <inttypes.h>
#include <stdlib.h>

#include "rules/census/apgcode.h"
#include "rules/law/analysis.h"

// Finds the code's row, or adds one. Returns its number from 1, or 0 when memory runs out.
static uint32_t row_for(Census *census, const ObjectType *type, const char *code, uint64_t seed) {
    Probe probe = {.hash = text_hash(text_of(code))};
    while (index_next(&census->index, &probe))
        if (strcmp(census->rows.items[probe.item].code.bytes, code) == 0)
            return probe.item + 1;
    CensusRow row = {.name = census->is_life ? name_of_code(code) : NULL,
                     type->period,
                     type->moved,
                     .seed = seed};
    if (!array_reserve(&census->rows, 1) || !buffer_add(&row.code, text_of(code)))
        return 0;
    const uint32_t number = (uint32_t)census->rows.count++;
    census->rows.items[number] = row;
    return index_add(&census->index, probe.hash, number) ? number + 1 : 0;
}

bool census_count(Census *census, ObjectTable *table, uint32_t number, uint64_t seed) {
    ObjectType *type = &table->types.items[number];
    if (census->symmetries == 0) {
        census->is_life = law_is_life(table->tracer.law);
        if (!law_symmetries(table->tracer.law, &census->symmetries))
            return false;
    }
    if (type->row == 0)
        type->row = row_for(census, type, code_of(table, type, census->symmetries).text, seed);
    if (type->row > 0)
        census->rows.items[type->row - 1].count++;
    return type->row > 0;
}

static int compare_rows(const void *a, const void *b) {
    const CensusRow *first = a;
    const CensusRow *second = b;
    if (first->count != second->count)
        return first->count > second->count ? -1 : 1;
    return strcmp(first->code.bytes, second->code.bytes);
}

void census_sort(Census *census) {
    if (census->rows.count > 1)
        qsort(census->rows.items, census->rows.count, sizeof(CensusRow), compare_rows);
}

void census_free(Census *census) {
    for (size_t i = 0; i < census->rows.count; i++)
        buffer_free(&census->rows.items[i].code);
    array_free(&census->rows);
    index_free(&census->index);
    *census = (Census){0};
}

// ---- Of a board

bool census_check_laws(const Law *law, Edge edge, const Place *where) {
    if (edge_is_tube(edge))
        return fail(where, NULL, "there is no census on a %s", edge_name(edge));
    if (edge_is_open(edge) && law_alternates(law))
        return fail(where, NULL, "there is no census under \"B0\" laws that alternate");
    return true;
}

bool census_check(const World *world, const Place *where) {
    const Population population = board_population(world->board);
    if (!census_check_laws(world->law, world->edge, where))
        return false;
    if (population > CENSUS_LIMIT)
        return fail(where, NULL, "a census takes at most %d counters, and there are %s",
                    CENSUS_LIMIT, population_text(population).text);
    return true;
}

uint32_t census_take(Census *census, const World *world, uint64_t period, Work *work) {
    *census = (Census){.strays = (uint64_t)board_population(world->board)};
    Separator *separator = separator_new(world->law, world->edge);
    if (!work_check(work, separator))
        return 0;
    separate_world(separator, world, period, work);
    const Objects *objects = &separator->objects;
    for (size_t i = 0; i < objects->count && !work->failed; i++)
        work_check(work, census_count(census, &separator->table, objects->items[i].type, 0));
    census->strays -= objects_population(&separator->table, objects, 0);
    const uint32_t examined = separator->age - (separator->age > 0);
    separator_free(separator);
    census_sort(census);
    return examined;
}

// Takes a census with some seconds' worth of work, and enough for the usual ashes of any size.
bool census_of(Census *census, const World *world, uint64_t period, const Place *where) {
    enum { FOR_ANY_BOARD = 1 << 26, LEAST_STEPS = 48 };
    *census = (Census){0};
    if (!census_check(world, where))
        return false;
    Work work = {where,
                 .limit = (FOR_ANY_BOARD + LEAST_STEPS * (uint64_t)board_population(world->board)) *
                          COUNTER_COST};
    const uint32_t examined = census_take(census, world, period, &work);
    if (work_outcome(&work) == OUTCOME_BUSY)
        warn(where, NULL,
             "the census was cut short: objects with a period over %" PRIu32 " may be missed",
             examined);
    return !work.failed;
}
