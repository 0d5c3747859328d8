#ifdef __linux__
#define _GNU_SOURCE // for sched_getaffinity
#endif
#include "rules/engine/tuning.h"

#include <sched.h>
#include <unistd.h>

#include "rules/engine/crew.h"
#include "rules/engine/history.h"

// The processors that this process may use.
static unsigned processors(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (unsigned)CPU_COUNT(&allowed);
#endif
    long online = 1;
#ifdef _SC_NPROCESSORS_ONLN
    online = sysconf(_SC_NPROCESSORS_ONLN);
#endif
    return (unsigned)MAX(online, 1);
}

// Work is measured as Program.cost is, in nanoseconds or so.
Tuning tuning_for(unsigned threads) {
    const unsigned available = processors();
    return (Tuning){.kernels = kernels_best(),
                    .threads = MIN(MIN(threads, available), HAND_LIMIT),
                    .cost_per_thread = 8000,
                    .slice = 2000000,
                    .history_limit = HISTORY_LIMIT,
                    .hash_mask = UINT64_MAX};
}
