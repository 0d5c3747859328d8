// A thread pool that shares out a list of items. A generation may take only microseconds, so
// between lists its threads stay awake for a moment before they sleep.
#ifndef LIFE_POOL_H
#define LIFE_POOL_H

#include <stdint.h>

enum { WORKER_LIMIT = 64 };

typedef struct Pool Pool;

// `worker` tells which thread is calling: 0 for the caller of pool_run, then the others.
typedef void Task(void *context, unsigned worker, uint32_t item);

// A pool of up to `workers` threads, counting the caller's: fewer if no more can be started.
// NULL when memory runs out.
Pool *pool_start(unsigned workers, Task *task, void *context);
void pool_stop(Pool *pool);

// The processors that this process may use.
unsigned pool_processors(void);

// Does the task for each item from 0 to `items` - 1, with at most `workers` threads.
void pool_run(Pool *pool, unsigned workers, uint32_t items);

#endif
