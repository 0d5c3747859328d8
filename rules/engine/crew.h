// Threads that share out a list of items. A generation may take only microseconds, so between
// lists the helpers stay awake for a moment before they sleep.
#ifndef LIFE_CREW_H
#define LIFE_CREW_H

#include <stdint.h>

enum { HAND_LIMIT = 64 };

typedef struct Crew Crew;

// `hand` tells which thread is calling: 0 for the one that called crew_run, then the helpers.
typedef void Task(void *context, unsigned hand, uint32_t item);

// A crew of up to `hands` threads, counting the caller's: fewer if no more can be started.
// NULL when memory runs out.
Crew *crew_start(unsigned hands, Task *task, void *context);
void crew_stop(Crew *crew);

// Does the task for each item from 0 to `items` - 1, with at most `hands` threads.
void crew_run(Crew *crew, unsigned hands, uint32_t items);

#endif
