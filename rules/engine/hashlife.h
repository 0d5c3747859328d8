// Gosper's HashLife. The middle of a node of level k is decided for 2^(k-2) generations by the node
// alone. That result is found from the results of smaller nodes, and is remembered in the node, so
// what repeats in space or in time is worked out once.
//
// That is nearly all waiting for memory. So nodes of one level are worked out in batches, which go
// through each stage together and do their waiting at the same time.
//
// A leap is made in slices. Each starts again from the root, and soon gets to where the last one
// stopped, since all before that is remembered. Between slices only the pins refer to nodes, so
// that is when the tree grows, and when it is collected.
#ifndef LIFE_HASHLIFE_H
#define LIFE_HASHLIFE_H

#include "rules/engine/leaflet.h"
#include "rules/engine/tuning.h"

typedef struct Scratch Scratch;

typedef struct {
    Tree *tree;
    const Program *program;
    const Tuning *tuning;
    Scratch *scratch;
    uint64_t *workspace;
    Leaflets leaflets; // for a law that is looked up
    unsigned exponent;
    int64_t effort; // left in this slice
    uint32_t branch_limit;
    uint32_t leaf_limit;
    size_t pin_count; // of the nodes that are being worked on, or were when the slice ended
} Leaper;

// Returns false when memory runs out. Either way the leaper must be freed.
bool leaper_init(Leaper *leaper, Tree *tree, const Program *program, const Tuning *tuning);
void leaper_free(Leaper *leaper);

// Only `leap` renumbers the pins, so this must be called before anything else collects the tree.
static inline void leaper_drop_pins(Leaper *leaper) {
    leaper->pin_count = 0;
}

typedef enum { LEAP_DONE, LEAP_UNFINISHED, LEAP_NO_MEMORY } LeapOutcome;

// Works at moving a held root on by 2^exponent generations, and takes what it does from `effort`.
// The root changes only when the leap is done, and may then be above TOP_LEVEL.
LeapOutcome leap(Leaper *leaper, Root *root, unsigned exponent, int64_t *effort);

#endif
