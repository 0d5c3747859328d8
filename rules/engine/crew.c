#include "rules/engine/crew.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>

#include "rules/base/compiler.h"
#include "rules/base/memory.h"

// A waiting thread looks SPINS times, then offers its processor to others before each look. A
// helper that has looked PATIENCE times goes to sleep.
enum { SPINS = 4000, PATIENCE = SPINS + 400 };
enum { STACK_SIZE = 1 << 20, CACHE_LINE = 128 };

typedef struct {
    // The items left of this hand's share: the first in the low half, the end in the high half.
    _Atomic uint64_t share;
    atomic_bool called;
    Crew *crew;
    pthread_t thread;
    char apart[CACHE_LINE];
} Hand;

struct Crew {
    Task *task;
    void *context;
    unsigned size;
    atomic_uint working;    // how many hands have a share of the present list
    atomic_uint unfinished; // how many of its items
    atomic_uint sleepers;
    atomic_bool dismissed;
    pthread_mutex_t lock;
    pthread_cond_t bell;
    char apart[CACHE_LINE];
    Hand hands[];
};

// A hand takes its own items from the front and other hands' from the back. So each gets much the
// same part of the board in every generation, and finds it in its cache.
static bool take(Hand *owner, bool own, uint32_t *item) {
    uint64_t share = atomic_load(&owner->share);
    for (;;) {
        const uint32_t first = (uint32_t)share;
        const uint32_t end = (uint32_t)(share >> 32);
        if (first == end)
            return false;
        *item = own ? first : end - 1;
        if (atomic_compare_exchange_weak(&owner->share, &share,
                                         own ? share + 1 : share - (UINT64_C(1) << 32)))
            return true;
    }
}

static void work(Crew *crew, unsigned hand) {
    const unsigned working = atomic_load(&crew->working);
    unsigned finished = 0;
    for (unsigned i = 0; i < working; i++)
        for (uint32_t item; take(&crew->hands[(hand + i) % working], i == 0, &item); finished++)
            crew->task(crew->context, hand, item);
    atomic_fetch_sub(&crew->unfinished, finished);
}

static void await_call(Hand *hand) {
    Crew *crew = hand->crew;
    for (unsigned look = 0; look < PATIENCE && !atomic_load(&hand->called); look++)
        if (look >= SPINS)
            sched_yield();
    if (atomic_exchange(&hand->called, false))
        return;
    pthread_mutex_lock(&crew->lock);
    atomic_fetch_add(&crew->sleepers, 1);
    while (!atomic_exchange(&hand->called, false))
        pthread_cond_wait(&crew->bell, &crew->lock);
    atomic_fetch_sub(&crew->sleepers, 1);
    pthread_mutex_unlock(&crew->lock);
}

static void *help(void *argument) {
    Hand *hand = argument;
    Crew *crew = hand->crew;
    for (await_call(hand); !atomic_load(&crew->dismissed); await_call(hand))
        work(crew, (unsigned)(hand - crew->hands));
    return NULL;
}

static void call(Crew *crew, unsigned hands) {
    for (unsigned i = 1; i < hands; i++)
        atomic_store(&crew->hands[i].called, true);
    if (atomic_load(&crew->sleepers) > 0) {
        pthread_mutex_lock(&crew->lock);
        pthread_cond_broadcast(&crew->bell);
        pthread_mutex_unlock(&crew->lock);
    }
}

// Helpers start with all signals blocked, so that an interrupt wakes the thread that waits for it.
static void hire(Crew *crew, unsigned hands) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return;
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    for (; crew->size < hands; crew->size++) {
        Hand *hand = &crew->hands[crew->size];
        hand->crew = crew;
        if (pthread_create(&hand->thread, &attributes, help, hand) != 0)
            break;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
}

Crew *crew_start(unsigned hands, Task *task, void *context) {
    Crew *crew = memory_alloc(1, sizeof *crew + hands * sizeof(Hand));
    if (!crew)
        return NULL;
    *crew = (Crew){.task = task,
                   .context = context,
                   .size = 1,
                   .lock = PTHREAD_MUTEX_INITIALIZER,
                   .bell = PTHREAD_COND_INITIALIZER};
    hire(crew, hands);
    return crew;
}

void crew_stop(Crew *crew) {
    if (!crew)
        return;
    atomic_store(&crew->dismissed, true);
    call(crew, crew->size);
    for (unsigned i = 1; i < crew->size; i++)
        pthread_join(crew->hands[i].thread, NULL);
    pthread_cond_destroy(&crew->bell);
    pthread_mutex_destroy(&crew->lock);
    memory_free(crew);
}

// Nothing waits for a helper that is late: the others take its share.
void crew_run(Crew *crew, unsigned hands, uint32_t items) {
    hands = MIN(hands, crew->size);
    atomic_store(&crew->unfinished, items);
    atomic_store(&crew->working, hands);
    for (uint64_t i = 0; i < hands; i++)
        atomic_store(&crew->hands[i].share, (items * (i + 1) / hands) << 32 | items * i / hands);
    call(crew, hands);
    work(crew, 0);
    for (uint64_t look = 0; atomic_load(&crew->unfinished) > 0; look++)
        if (look >= SPINS)
            sched_yield();
}
