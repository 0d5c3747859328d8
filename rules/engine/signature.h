// A hash of a field that does not depend on where the counters lie, kept up to date tile by tile.
//
// A counter at row y and column x counts 2^x * B^y, modulo a prime. So a row's word stands for its
// counters as it is, and moving them all multiplies the total by a known factor. Dividing by that
// of the first counter leaves what only their shape decides.
#ifndef LIFE_SIGNATURE_H
#define LIFE_SIGNATURE_H

#include "rules/engine/field.h"

// What one thread has added to the totals in one step. Each has a cache line to itself.
typedef struct {
    uint64_t hash;
    uint64_t population;
    char padding[112];
} Share;

typedef struct {
    const Field *field;
    bool counting;               // whether to keep the populations too
    uint64_t keys[FOLDED_WORDS]; // the factor of each one's first square
    uint64_t totals[2];          // of the generations of even and of odd age
    uint64_t populations[2];
    Share shares[WORKER_LIMIT];

    // Every tile down to some row of tiles, so that the first counter is soon found.
    Tile **leaders;
    size_t leader_count;
    size_t leader_capacity;
    int64_t last_leading;
    size_t tiles_seen; // of the field's list
    uint64_t sweeps_seen;

    Point anchor;     // the first counter, when it was last looked for
    uint64_t divisor; // the inverse of its factor
} Signature;

// The field must be at age 0. The signature observes it, and so must stay where it is.
void signature_init(Signature *signature, Field *field, bool counting);
void signature_free(Signature *signature);

// To be called after each step.
void signature_update(Signature *signature);

// A hash of the counters where they are. It is 0 for none.
uint64_t signature_in_place(const Signature *signature);

// A hash of their shape. Returns false when memory runs out.
bool signature_of_shape(Signature *signature, uint64_t *hash);

// The first counter, in reading order, of some of a field's tiles. False if they have none.
bool first_counter(const Field *field, Tile *const *tiles, size_t count, Point *first);

#endif
