// A pool of threads that share out a list of items. A generation may take only microseconds, so
// between lists the threads stay awake for a moment before they sleep.
#ifndef LIFE_POOL_H
#define LIFE_POOL_H

#include <stdbool.h>
#include <stdint.h>

#include "rules/engine/tuning.h"

enum { WORKER_LIMIT = 64 };

typedef struct Pool Pool;
struct Program;

// Does one item, with the workspace of the thread that calls it.
typedef void Task(void *context, void *workspace, uint32_t item);

// Makes a pool whose workspaces suit the program, if there is one. No thread is started until there
// is work for it. NULL when memory runs out. The tuning must outlast it.
Pool *pool_new(const Tuning *tuning, const struct Program *program, Task *task, void *context);
void pool_free(Pool *pool);

// Does the task for each item from 0 to `items` - 1, with as many threads as their `cost` is worth.
void pool_run(Pool *pool, uint32_t items, uint64_t cost);

// The caller's own workspace.
uint64_t *pool_workspace(const Pool *pool);

// The processors that this process may use.
unsigned pool_processors(void);

#endif
