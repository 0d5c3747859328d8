#include "rules/engine/pool.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "rules/base/memory.h"
#include "rules/engine/compile.h"

// A waiting thread looks SPINS times, then offers its processor to others before each look. A
// worker that has looked PATIENCE times goes to sleep.
enum { SPINS = 4000, PATIENCE = SPINS + 400 };
enum { STACK_SIZE = 1 << 20, CACHE_LINE = 128 };

typedef struct {
    // The items left of this worker's share: the first in the low half, the end in the high half.
    _Atomic uint64_t share;
    atomic_bool woken;
    Pool *pool;
    pthread_t thread;
    uint64_t *workspace;
    char padding[CACHE_LINE];
} Worker;

struct Pool {
    const Tuning *tuning;
    const Program *program;
    Task *task;
    void *context;
    bool started;           // whether it has tried to start its threads
    unsigned size;          // the workers that there are, the caller among them
    atomic_uint working;    // how many workers have a share of the present list
    atomic_uint unfinished; // how many of its items
    atomic_uint sleepers;
    atomic_bool stopping;
    pthread_mutex_t lock;
    pthread_cond_t wakeup;
    char padding[CACHE_LINE];
    Worker workers[];
};

// Takes an item from a worker's share: its `own` from the front, another's from the back. So each
// gets much the same part of the board in every generation, and finds it in its cache.
static bool take(Worker *owner, bool own, uint32_t *item) {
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

// Does a worker's own share, and then what is left of the others'.
static void work(Pool *pool, unsigned worker) {
    const unsigned working = atomic_load(&pool->working);
    unsigned finished = 0;
    for (unsigned i = 0; i < working; i++)
        for (uint32_t item; take(&pool->workers[(worker + i) % working], i == 0, &item); finished++)
            pool->task(pool->context, pool->workers[worker].workspace, item);
    atomic_fetch_sub(&pool->unfinished, finished);
}

static void await_wake(Worker *worker) {
    Pool *pool = worker->pool;
    for (unsigned look = 0; look < PATIENCE && !atomic_load(&worker->woken); look++)
        if (look >= SPINS)
            sched_yield();
    if (atomic_exchange(&worker->woken, false))
        return;
    pthread_mutex_lock(&pool->lock);
    atomic_fetch_add(&pool->sleepers, 1);
    while (!atomic_exchange(&worker->woken, false))
        pthread_cond_wait(&pool->wakeup, &pool->lock);
    atomic_fetch_sub(&pool->sleepers, 1);
    pthread_mutex_unlock(&pool->lock);
}

static void *serve(void *argument) {
    Worker *worker = argument;
    Pool *pool = worker->pool;
    for (await_wake(worker); !atomic_load(&pool->stopping); await_wake(worker))
        work(pool, (unsigned)(worker - pool->workers));
    return NULL;
}

static void wake(Pool *pool, unsigned workers) {
    for (unsigned i = 1; i < workers; i++)
        atomic_store(&pool->workers[i].woken, true);
    if (atomic_load(&pool->sleepers) > 0) {
        pthread_mutex_lock(&pool->lock);
        pthread_cond_broadcast(&pool->wakeup);
        pthread_mutex_unlock(&pool->lock);
    }
}

static bool give_workspace(const Pool *pool, Worker *worker) {
    return !pool->program || workspace_new(pool->program, &worker->workspace);
}

// Starts as many threads as it can, up to the tuning's. They have all signals blocked, so that an
// interrupt wakes the thread that waits for it.
static void start_threads(Pool *pool) {
    pool->started = true;
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return;
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    for (; pool->size < pool->tuning->threads; pool->size++) {
        Worker *worker = &pool->workers[pool->size];
        worker->pool = pool;
        if (!give_workspace(pool, worker) ||
            pthread_create(&worker->thread, &attributes, serve, worker) != 0)
            break;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
}

Pool *pool_new(const Tuning *tuning, const Program *program, Task *task, void *context) {
    Pool *pool = memory_alloc(1, sizeof *pool + tuning->threads * sizeof(Worker));
    if (!pool)
        return NULL;
    *pool = (Pool){tuning,
                   program,
                   task,
                   context,
                   .size = 1,
                   .lock = PTHREAD_MUTEX_INITIALIZER,
                   .wakeup = PTHREAD_COND_INITIALIZER};
    if (give_workspace(pool, pool->workers))
        return pool;
    memory_free(pool);
    return NULL;
}

uint64_t *pool_workspace(const Pool *pool) {
    return pool->workers->workspace;
}

void pool_free(Pool *pool) {
    if (!pool)
        return;
    atomic_store(&pool->stopping, true);
    wake(pool, pool->size);
    for (unsigned i = 1; i < pool->size; i++)
        pthread_join(pool->workers[i].thread, NULL);
    for (unsigned i = 0; i < pool->tuning->threads; i++)
        words_free(pool->workers[i].workspace);
    pthread_cond_destroy(&pool->wakeup);
    pthread_mutex_destroy(&pool->lock);
    memory_free(pool);
}

// Deals the items out among some workers, and waits until all are done. Nothing waits for a worker
// that is late: the others take its share.
static void share_out(Pool *pool, unsigned workers, uint32_t items) {
    atomic_store(&pool->unfinished, items);
    atomic_store(&pool->working, workers);
    for (uint64_t i = 0; i < workers; i++)
        atomic_store(&pool->workers[i].share,
                     (items * (i + 1) / workers) << 32 | items * i / workers);
    wake(pool, workers);
    work(pool, 0);
    for (uint64_t look = 0; atomic_load(&pool->unfinished) > 0; look++)
        if (look >= SPINS)
            sched_yield();
}

void pool_run(Pool *pool, uint32_t items, uint64_t cost) {
    const bool worth_sharing = items > 1 && cost / 2 >= pool->tuning->cost_per_thread;
    if (worth_sharing && !pool->started)
        start_threads(pool);
    if (worth_sharing && pool->size > 1) {
        const uint64_t worth = MIN(cost / pool->tuning->cost_per_thread, items);
        share_out(pool, (unsigned)MIN(worth, pool->size), items);
        return;
    }
    for (uint32_t item = 0; item < items; item++)
        pool->task(pool->context, pool->workers->workspace, item);
}

unsigned pool_processors(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (unsigned)CPU_COUNT(&allowed);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return (unsigned)MAX(online, 1);
}
