#include "rules/census/census.h"

#include <inttypes.h>
#include <stdlib.h>

#include "rules/census/apgcode.h"
#include "rules/law/analysis.h"
#include "rules/law/lifelike.h"

// Finds whether a type goes through the same phases under Life as under its own law. Returns false
// when memory runs out.
static bool compare_with_life(const ObjectTable *table, const ObjectType *type, bool *same) {
    Law *life = lifelike_life();
    Tracer tracer = {.law = life};
    Cells now = {0};
    Cells next = {0};
    Object object = {(uint32_t)(type - table->types.items), .phase = 0};
    bool stepped = life != NULL;
    *same = true;
    for (uint32_t i = 0; i < type->period && stepped && *same; i++) {
        now.count = 0;
        stepped = object_add_cells(table, object, &now);
        for (size_t k = 0; k < now.count; k++)
            *same &= now.items[k].state == 1;
        stepped = stepped && (!*same || tracer_step(&tracer, &now, &next));
        object = object_after(table, object, 1);
        *same = *same && next.count == phase_of(table, object)->count &&
                object_is_among(table, object, &next);
    }
    cells_free(&now);
    cells_free(&next);
    tracer_free(&tracer);
    law_release(life);
    return stepped;
}

// Gives a type the name that it has in Life, if it does just the same here; or NULL. That goes by
// Life's symmetries, which may not be the law's. Returns false when memory runs out.
static bool find_name(const Census *census, const ObjectTable *table, const ObjectType *type,
                      const char *code, const char **name) {
    bool same = false;
    *name =
        name_of_code(census->symmetries == OF_SQUARE ? code : code_of(table, type, OF_SQUARE).text);
    if (*name && !compare_with_life(table, type, &same))
        return false;
    *name = same ? *name : NULL;
    return true;
}

// Finds the code's row, or adds one. Returns its number from 1, or 0 when memory runs out.
static uint32_t row_for(Census *census, const ObjectTable *table, const ObjectType *type,
                        const char *code, uint64_t seed) {
    Probe probe = {.hash = text_hash(text_of(code))};
    while (index_next(&census->index, &probe))
        if (strcmp(census->rows.items[probe.item].code.bytes, code) == 0)
            return probe.item + 1;
    CensusRow row = {.period = type->period, type->moved, .seed = seed};
    if (!find_name(census, table, type, code, &row.name) || !array_reserve(&census->rows, 1) ||
        !buffer_add(&row.code, text_of(code)))
        return 0;
    const uint32_t number = (uint32_t)census->rows.count++;
    census->rows.items[number] = row;
    return index_add(&census->index, probe.hash, number) ? number + 1 : 0;
}

bool census_count(Census *census, ObjectTable *table, uint32_t number, uint64_t seed) {
    ObjectType *type = &table->types.items[number];
    if (census->symmetries == 0 && !law_symmetries(table->tracer.law, &census->symmetries))
        return false;
    if (type->row == 0)
        type->row =
            row_for(census, table, type, code_of(table, type, census->symmetries).text, seed);
    if (type->row > 0)
        census->rows.items[type->row - 1].count++;
    return type->row > 0;
}

static int compare_rows(const void *a, const void *b) {
    const CensusRow *first = a;
    const CensusRow *second = b;
    if (first->count != second->count)
        return first->count > second->count ? -1 : 1;
    const int order = strcmp(first->code.bytes, second->code.bytes);
    return order ? order
                 : point_precedes(second->at, first->at) - point_precedes(first->at, second->at);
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
    if (!law_check_narrow(law, "no census", where))
        return false;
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

// Replaces the rows with one for each of the objects that they count. Returns false when memory
// runs out.
static bool itemise(Census *census, const Separator *separator) {
    Census items = {.itemised = true, .strays = census->strays};
    bool added = array_reserve(&items.rows, separator->objects.count);
    for (size_t i = 0; added && i < separator->objects.count; i++) {
        const Object object = separator->objects.items[i];
        const ObjectType *type = &separator->table.types.items[object.type];
        const CensusRow *row = &census->rows.items[type->row - 1];
        const Point at =
            point_plus(phase_of(&separator->table, object)->bounds.first, object.origin);
        CensusRow *item = &items.rows.items[items.rows.count++];
        *item = (CensusRow){.name = row->name,
                            type->period,
                            type->moved,
                            1,
                            .at = topology_fold(separator->topology, at)};
        added = buffer_add(&item->code, buffer_text(&row->code));
    }
    census_free(added ? census : &items);
    *census = added ? items : *census;
    return added;
}

uint32_t census_take(Census *census, const World *world, uint64_t period, bool itemised,
                     Work *work) {
    *census = (Census){.strays = (uint64_t)board_population(world->board)};
    Separator *separator = separator_new(world->law, world->edge);
    if (!work_check(work, separator))
        return 0;
    separate_world(separator, world, period, work);
    const Objects *objects = &separator->objects;
    for (size_t i = 0; i < objects->count && !work->failed; i++)
        work_check(work, census_count(census, &separator->table, objects->items[i].type, 0));
    census->strays -= objects_population(&separator->table, objects, 0);
    if (itemised && !work->failed)
        work_check(work, itemise(census, separator));
    const uint32_t examined = separator->age - (separator->age > 0);
    separator_free(separator);
    census_sort(census);
    return examined;
}

// Takes a census with some seconds' worth of work, and enough for the usual ashes of any size.
bool census_of(Census *census, const World *world, uint64_t period, bool itemised,
               const Place *where) {
    enum { FOR_ANY_BOARD = 1 << 26, LEAST_STEPS = 48 };
    *census = (Census){0};
    if (!census_check(world, where))
        return false;
    Work work = {where,
                 .limit = (FOR_ANY_BOARD + LEAST_STEPS * (uint64_t)board_population(world->board)) *
                          COUNTER_COST};
    const uint32_t examined = census_take(census, world, period, itemised, &work);
    if (work_outcome(&work) == OUTCOME_BUSY)
        warn(where, NULL,
             "the census was cut short: objects with a period over %" PRIu32 " may be missed",
             examined);
    return !work.failed;
}
