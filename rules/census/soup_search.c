#include "rules/census/soup_search.h"

#include <stdatomic.h>

#include "rules/engine/pool.h"

// How many soups a batch has for each thread. Rows for soups are wanted soon, and a table only at
// the end.
enum { COUNTING_BATCH = 2048, LISTING_BATCH = 128 };

// Each thread has its own table, so the types that it finds are noted by its own numbers.
typedef struct {
    Separator *separator;
    FastSoup *fast;
    ARRAY_OF(uint32_t) types; // of the objects of its soups in this batch
    char padding[128];
} SoupWorker;

// Where the objects of one soup are noted.
typedef struct {
    SoupWorker *worker;
    size_t first;
    size_t count;
} Ashes;

struct SoupSearch {
    Recipe recipe;
    bool counting;
    Place place;
    Listener muted;
    Place quiet; // for the threads, which must not report
    Totals totals;
    Tuning tuning; // of the pool. Each soup has one thread, and a share of the memory.
    Pool *pool;
    SoupWorker workers[WORKER_LIMIT];

    Soup *soups;
    Ashes *ashes;
    size_t room; // for these two
    size_t size; // of the batch in hand
    atomic_size_t taken;
    atomic_bool given_up;
};

// ---- Playing

static bool note_ashes(SoupWorker *worker, Ashes *ashes) {
    const Objects *objects = &worker->separator->objects;
    if (!array_reserve(&worker->types, objects->count))
        return false;
    *ashes = (Ashes){worker, worker->types.count, objects->count};
    for (size_t i = 0; i < objects->count; i++)
        worker->types.items[worker->types.count++] = objects->items[i].type;
    return true;
}

// Plays a soup the fast way if it can, and else as a game.
static Soup soup_of(const Recipe *recipe, SoupWorker *worker, uint64_t seed, bool exact,
                    const Place *where) {
    Soup soup;
    if (!recipe->describe && fast_soup_play(worker->fast, seed, &soup) &&
        (!exact || fast_soup_refine(worker->fast, &soup)))
        return soup;
    return soup_play(recipe, seed, exact ? NULL : worker->separator, where);
}

static void play_soup(SoupSearch *search, SoupWorker *worker, size_t number, const Place *where) {
    const uint64_t seed = search->totals.first_seed + search->totals.soups + number;
    Soup *const soup = &search->soups[number];
    buffer_free(&soup->text);
    *soup = soup_of(&search->recipe, worker, seed, !search->counting, where);
    if (search->counting && soup->outcome == OUTCOME_DONE && soup_has_settled(soup) &&
        !check_memory(note_ashes(worker, &search->ashes[number]), where))
        soup->outcome = OUTCOME_FAILED;
}

// Plays soups of the batch until none is left. They are taken in order, so that little is lost if
// the batch is broken off. It is also cut short once a thread has noted many objects.
static void play_share(void *context, void *workspace, uint32_t share) {
    enum { MANY_OBJECTS = 1 << 18 };
    SoupSearch *search = context;
    SoupWorker *worker = &search->workers[share];
    (void)workspace;
    for (worker->types.count = 0; !atomic_load(&search->given_up);) {
        const size_t number = atomic_fetch_add(&search->taken, 1);
        if (number >= search->size)
            return;
        play_soup(search, worker, number, &search->quiet);
        if (search->soups[number].outcome != OUTCOME_DONE || worker->types.count > MANY_OBJECTS)
            atomic_store(&search->given_up, true);
    }
}

// ---- Adding up

static bool add_soup(SoupSearch *search, size_t number) {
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
        if (!census_count(&totals->census, &ashes->worker->separator->table,
                          ashes->worker->types.items[ashes->first + i], soup->seed))
            return false;
    return true;
}

static bool outlasts(const Soup *soup, const Soup *other) {
    if (!soup_has_settled(soup) || !soup_has_settled(other))
        return soup_has_settled(soup);
    return soup->generation > other->generation ||
           (soup->generation == other->generation && soup->seed < other->seed);
}

// Finds the longest soup so far. Only a rough one that may be it is played again, for its exact
// ending. That must not be cancelled, since the totals are printed even then.
static bool find_longest(SoupSearch *search, size_t count) {
    for (;;) {
        Soup *best = &search->totals.longest;
        for (Soup *soup = search->soups; soup < search->soups + count; soup++)
            best = outlasts(soup, best) ? soup : best;
        if (!best->rough) {
            search->totals.longest = *best;
            return true;
        }
        search->muted.cancellation = NULL;
        *best = soup_of(&search->recipe, &search->workers[0], best->seed, true, &search->quiet);
        search->muted = listener_muted(&search->place);
        if (!check_memory(best->outcome == OUTCOME_DONE, &search->place))
            return false;
    }
}

// Counts the first soups of the batch that are done. One that has failed is played again here,
// alone: threads cannot report, and it may only have lacked the memory that the others had.
static size_t count_done(SoupSearch *search) {
    const size_t taken = MIN(atomic_load(&search->taken), search->size);
    for (size_t number = 0; number < taken; number++) {
        if (search->soups[number].outcome == OUTCOME_FAILED)
            play_soup(search, &search->workers[0], number, &search->place);
        if (search->soups[number].outcome != OUTCOME_DONE)
            return number;
    }
    return taken;
}

Outcome soup_search_play(SoupSearch *search, uint64_t most, const Soup **soups, size_t *count) {
    search->size = (size_t)MIN(most, search->room);
    atomic_store(&search->taken, 0);
    atomic_store(&search->given_up, false);
    pool_run(search->pool, search->tuning.threads, UINT64_MAX);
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
    return is_cancelled(&search->place) ? OUTCOME_BUSY : OUTCOME_DONE;
}

// ---- The search

SoupSearch *soup_search_start(Recipe recipe, uint64_t first_seed, bool counting,
                              const Place *where) {
    SoupSearch *search = memory_alloc(1, sizeof *search);
    if (!check_memory(search, where))
        return NULL;
    const Tuning tuning = recipe.plan.tuning;
    const unsigned threads = tuning.threads;
    recipe.plan.tuning.threads = 1;
    recipe.plan.tuning.memory /= threads;
    *search = (SoupSearch){recipe,
                           counting,
                           *where,
                           listener_muted(where),
                           {.listener = &search->muted},
                           {.first_seed = first_seed},
                           tuning,
                           .room = (size_t)threads * (counting ? COUNTING_BATCH : LISTING_BATCH)};
    search->soups = memory_alloc(search->room, sizeof(Soup));
    search->ashes = memory_alloc(search->room, sizeof(Ashes));
    search->pool = pool_new(&search->tuning, NULL, play_share, search);
    bool ready = search->soups && search->ashes && search->pool;
    for (SoupWorker *worker = search->workers; worker < search->workers + threads && ready;
         worker++) {
        worker->separator = separator_new(recipe.law, recipe.topology.edge);
        worker->fast = worker->separator
                           ? fast_soup_new(&search->recipe, worker->separator, &search->quiet)
                           : NULL;
        ready = worker->fast != NULL;
    }
    if (check_memory(ready, where))
        return search;
    soup_search_free(search);
    return NULL;
}

void soup_search_free(SoupSearch *search) {
    if (!search)
        return;
    pool_free(search->pool);
    for (SoupWorker *worker = search->workers; worker < search->workers + search->tuning.threads;
         worker++) {
        fast_soup_free(worker->fast);
        separator_free(worker->separator);
        array_free(&worker->types);
    }
    census_free(&search->totals.census);
    for (size_t i = 0; search->soups && i < search->room; i++)
        buffer_free(&search->soups[i].text);
    memory_free(search->soups);
    memory_free(search->ashes);
    memory_free(search);
}

Totals *soup_search_totals(SoupSearch *search) {
    return &search->totals;
}
