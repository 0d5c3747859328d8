// How the engine goes about its work. No board depends on any of it, and to prove that, the
// tests turn each knob to where small boards take the paths that large ones do.
#ifndef LIFE_TUNING_H
#define LIFE_TUNING_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Kernels Kernels;

// How a run moves on the plane.
typedef enum { WAY_BEST, WAY_STEP, WAY_LEAP } Way;

// When a leap collects the tree. "Always" is between any two slices.
typedef enum { COLLECT_WHEN_CROWDED, COLLECT_ALWAYS, COLLECT_NEVER } Collecting;

typedef struct {
    const Kernels *kernels;
    unsigned threads;
    uint64_t cost_per_thread; // the least work in a generation that is worth a thread
    uint64_t slice;           // the work after which a run says that it is busy
    uint64_t patience;        // the most work on its ending that a hurried game waits for at once
    uint32_t log_limit;       // up to this age, a repeat on a bounded board is noticed at once
    uint64_t hash_mask;       // the bits of a board's hash that are believed
    uint64_t memory;          // the bytes that a run may fill with remembered results
    Way way;
    Collecting collecting;
} Tuning;

#endif
