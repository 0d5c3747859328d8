// HashLife (Gosper, "Exploiting regularities in large cellular spaces", 1984): a leap of 2^e
// generations at once.
//
// Nothing travels faster than a square a generation. So a node of level k, which is 2^k squares
// across, decides its own middle half for 2^(k-2) generations, whatever lies around it. That
// middle, so much later, is the node's "result": a node of level k-1. For a node of four leaves it
// is found by stepping (but see twins.h). For a larger one it is found from smaller results, in two
// stages:
//
//   +--+--+--+--+        +--+--+--+
//   |  |  |  |  |        |  |  |  |        +--+--+
//   +--+--+--+--+        +--+--+--+        |  |  |
//   |  |  |  |  |   =>   |  |  |  |   =>   +--+--+
//   +--+--+--+--+        +--+--+--+        |  |  |
//   |  |  |  |  |        |  |  |  |        +--+--+
//   +--+--+--+--+        +--+--+--+
//   |  |  |  |  |
//   +--+--+--+--+
//
// Its 4 by 4 grandchildren make nine overlapping nodes of level k-1, whose results are 3 by 3
// pieces, half the time later. Those make four overlapping nodes, whose results are the quarters of
// its own. If the leap is shorter than 2^(k-2), the first stage goes all the way, and the second
// only takes the middles of the four.
//
// Equal nodes are one node (quadtree.h), and each remembers its result. So what repeats, in space
// or in time, is worked out once. To leap a whole pattern, its root is padded with empty space
// until all that it can become lies within the result.
//
// The work is nearly all waiting for memory. So nodes of one level are worked out in batches, which
// go through each stage together and do their waiting at the same time.
//
// A leap is made in slices. Each starts again from the root, and soon gets to where the last one
// stopped, since all before that is remembered. The nodes that were being worked on then are the
// "pins". Between slices only they and the held roots refer to nodes, so that is when the tree
// grows, and when it is collected.
#ifndef LIFE_HASHLIFE_H
#define LIFE_HASHLIFE_H

#include "rules/engine/kernel.h"
#include "rules/engine/tuning.h"

typedef struct Scratch Scratch;

typedef struct {
    Tree *tree;
    const Program *program;
    const Tuning *tuning;
    Scratch *scratch;
    uint64_t *workspace;
    unsigned exponent;     // of the leap in hand
    Work *work;            // of this slice
    uint32_t branch_limit; // the counts of nodes at which it must end
    uint32_t leaf_limit;
    size_t pin_count;
    uint64_t kept_bytes;    // by the last collection
    uint64_t thinned_slots; // in the index, when the twins were last thinned out
} Leaper;

// Gets ready to leap in a tree, whose results must be those of the program's law. Returns false
// when memory runs out. Either way the leaper must be freed.
bool leaper_init(Leaper *leaper, Tree *tree, const Program *program, const Tuning *tuning);
void leaper_free(Leaper *leaper);

// Forgets the pins. Only `leap` renumbers them, so this must come before anything else collects.
static inline void leaper_drop_pins(Leaper *leaper) {
    leaper->pin_count = 0;
}

// Works at moving a held root on by 2^exponent generations, for one slice. The root changes only
// when the leap is done, and may then be above TOP_LEVEL.
Outcome leap(Leaper *leaper, Root *root, unsigned exponent, Work *work);

#endif
