#include "rules/census/search.h"

#include <stdatomic.h>

#include "rules/census/culture.h"
#include "rules/engine/pool.h"

// The soups of a batch, for each thread. Rows for soups are wanted soon, and a table only at the
// end.
enum { COUNTING_BATCH = 2048, LISTING_BATCH = 128 };

// Each thread has its own zoo, so the kinds that it finds are noted by its own numbers.
typedef struct {
    Cutter *cutter;
    Culture *culture;
    uint32_t *kinds; // of the objects of its soups in this batch
    size_t count;
    size_t capacity;
    char padding[128];
} Searcher;

typedef struct {
    Searcher *searcher;
    size_t first;
    size_t count;
} Ashes;

struct Search {
    Recipe recipe;
    bool counting;
    Place place;
    Totals totals;
    Pool *pool;
    unsigned threads;
    Searcher searchers[WORKER_LIMIT];

    Soup *soups;
    Ashes *ashes;
    size_t room; // for these two
    size_t size; // of the batch in hand
    atomic_size_t taken;
    atomic_bool given_up;
};

// ---- Playing

static bool note_ashes(Searcher *searcher, Ashes *ashes) {
    const Objects *objects = &searcher->cutter->objects;
    uint32_t *kinds = array_grow(searcher->kinds, &searcher->capacity,
                                 searcher->count + objects->count, sizeof *kinds);
    if (!kinds)
        return false;
    searcher->kinds = kinds;
    *ashes = (Ashes){searcher, searcher->count, objects->count};
    for (size_t i = 0; i < objects->count; i++)
        kinds[searcher->count++] = objects->items[i].kind;
    return true;
}

static bool is_done(const Soup *soup) {
    return soup->outcome != OUTCOME_FAILED && soup->outcome != OUTCOME_INTERRUPTED;
}

static Soup soup_of(const Recipe *recipe, Searcher *searcher, uint64_t seed, bool exact,
                    const Place *where) {
    Soup soup;
    if (!recipe->scribe && culture_play(searcher->culture, seed, &soup) &&
        (!exact || culture_refine(searcher->culture, &soup)))
        return soup;
    return soup_play(recipe, seed, exact ? NULL : searcher->cutter, where);
}

static void play_soup(Search *search, Searcher *searcher, size_t number, const Place *where) {
    const uint64_t seed = search->totals.first_seed + search->totals.soups + number;
    Soup *const soup = &search->soups[number];
    buffer_free(&soup->text);
    *soup = soup_of(&search->recipe, searcher, seed, !search->counting, where);
    if (search->counting && soup_has_settled(soup) &&
        !check_memory(note_ashes(searcher, &search->ashes[number]), where))
        soup->outcome = OUTCOME_FAILED;
}

// Soups are taken in order, so that little is lost if the batch is broken off. It is also cut short
// once a thread has noted many objects.
static void play_share(void *context, unsigned worker, uint32_t share) {
    enum { MANY_OBJECTS = 1 << 18 };
    Search *search = context;
    Searcher *searcher = &search->searchers[share];
    (void)worker;
    for (searcher->count = 0; !atomic_load(&search->given_up);) {
        const size_t number = atomic_fetch_add(&search->taken, 1);
        if (number >= search->size)
            return;
        play_soup(search, searcher, number, SILENTLY);
        if (!is_done(&search->soups[number]) || searcher->count > MANY_OBJECTS)
            atomic_store(&search->given_up, true);
    }
}

// ---- Adding up

static bool add_soup(Search *search, size_t number) {
    Totals *totals = &search->totals;
    const Soup *soup = &search->soups[number];
    const Ashes *ashes = &search->ashes[number];
    if (!soup_has_settled(soup)) {
        if (totals->unsettled < UNSETTLED_NAMED)
            totals->unsettled_seeds[totals->unsettled] = soup->seed;
        totals->unsettled++;
        return true;
    }
    totals->census.strays += soup->strays;
    for (size_t i = 0; i < ashes->count; i++)
        if (!census_count(&totals->census, &ashes->searcher->cutter->zoo,
                          ashes->searcher->kinds[ashes->first + i], soup->seed))
            return false;
    return true;
}

static bool outlasts(const Soup *soup, const Soup *other) {
    if (!soup_has_settled(soup) || !soup_has_settled(other))
        return soup_has_settled(soup);
    return soup->generation > other->generation ||
           (soup->generation == other->generation && soup->seed < other->seed);
}

// Only a rough soup that may be the longest is played again, for its exact ending.
static bool find_longest(Search *search, size_t count) {
    Recipe recipe = search->recipe;
    recipe.plan.interruption = NULL;
    for (;;) {
        Soup *best = &search->totals.longest;
        for (Soup *soup = search->soups; soup < search->soups + count; soup++)
            best = outlasts(soup, best) ? soup : best;
        if (!best->rough) {
            search->totals.longest = *best;
            return true;
        }
        *best = soup_of(&recipe, &search->searchers[0], best->seed, true, &search->place);
        if (best->outcome == OUTCOME_FAILED)
            return false;
    }
}

// Threads cannot report, so a soup that has failed is played again here.
static size_t count_done(Search *search) {
    const size_t taken = MIN(atomic_load(&search->taken), search->size);
    for (size_t number = 0; number < taken; number++) {
        if (search->soups[number].outcome == OUTCOME_FAILED)
            play_soup(search, &search->searchers[0], number, &search->place);
        if (!is_done(&search->soups[number]))
            return number;
    }
    return taken;
}

Outcome search_play(Search *search, uint64_t most, const Soup **soups, size_t *count) {
    search->size = (size_t)MIN(most, search->room);
    atomic_store(&search->taken, 0);
    atomic_store(&search->given_up, false);
    pool_run(search->pool, search->threads, search->threads);
    *soups = search->soups;
    *count = count_done(search);
    for (size_t number = 0; number < *count; number++)
        if (!check_memory(add_soup(search, number), &search->place))
            return OUTCOME_FAILED;
    if (!find_longest(search, *count))
        return OUTCOME_FAILED;
    search->totals.soups += *count;
    if (*count < MIN(atomic_load(&search->taken), search->size))
        return search->soups[*count].outcome;
    return is_interrupted(search->recipe.plan.interruption) ? OUTCOME_INTERRUPTED : OUTCOME_ARRIVED;
}

// ---- The search

Search *search_start(Recipe recipe, uint64_t first_seed, bool counting, const Place *where) {
    Search *search = memory_alloc(1, sizeof *search);
    if (!check_memory(search, where))
        return NULL;
    const unsigned threads = recipe.plan.tuning.threads;
    recipe.plan.tuning.threads = 1;
    *search = (Search){recipe,
                       counting,
                       *where,
                       {.first_seed = first_seed},
                       .threads = threads,
                       .room = (size_t)threads * (counting ? COUNTING_BATCH : LISTING_BATCH)};
    search->soups = memory_alloc(search->room, sizeof(Soup));
    search->ashes = memory_alloc(search->room, sizeof(Ashes));
    search->pool = pool_start(threads, play_share, search);
    bool ready = search->soups && search->ashes && search->pool;
    for (Searcher *searcher = search->searchers; searcher < search->searchers + threads && ready;
         searcher++) {
        searcher->cutter = cutter_new(census_law(recipe.law, recipe.topology.edge));
        searcher->culture =
            searcher->cutter ? culture_new(&search->recipe, searcher->cutter) : NULL;
        ready = searcher->culture != NULL;
    }
    if (check_memory(ready, where))
        return search;
    search_free(search);
    return NULL;
}

void search_free(Search *search) {
    if (!search)
        return;
    pool_stop(search->pool);
    for (Searcher *searcher = search->searchers; searcher < search->searchers + search->threads;
         searcher++) {
        culture_free(searcher->culture);
        cutter_free(searcher->cutter);
        memory_free(searcher->kinds);
    }
    census_free(&search->totals.census);
    for (size_t i = 0; search->soups && i < search->room; i++)
        buffer_free(&search->soups[i].text);
    memory_free(search->soups);
    memory_free(search->ashes);
    memory_free(search);
}

Totals *search_totals(Search *search) {
    return &search->totals;
}
