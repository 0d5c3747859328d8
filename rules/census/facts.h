// What a pattern is: its kind, and the facts that go with that.
#ifndef LIFE_FACTS_H
#define LIFE_FACTS_H

#include "rules/census/census.h"

typedef enum {
    KIND_UNKNOWN,
    KIND_DIES_OUT,
    KIND_STILL_LIFE,
    KIND_OSCILLATOR,
    KIND_SPACESHIP,
    KIND_SETTLES,
    KIND_GUN,
    KIND_PUFFER,
    KIND_RAKE,
    KIND_GROWING,
} Kind;

static inline bool kind_is_periodic(Kind kind) {
    return kind >= KIND_STILL_LIFE && kind <= KIND_SPACESHIP;
}

static inline bool kind_is_engine(Kind kind) {
    return kind >= KIND_GUN && kind <= KIND_RAKE;
}

// What is measured over one period. It is all zeros if that took too long.
typedef struct {
    uint64_t least_population;
    uint64_t most_population;
    uint64_t changes;  // of a square, in all its generations
    uint64_t squares;  // that ever hold a counter, if it stays in place
    uint64_t changing; // of those

    // These are known only on the plane.
    uint64_t mod;
    Size box;
    Symmetries symmetry;
    Phrase rules[2]; // the least and the most, or empty
} Cycle;

// What does not apply is 0.
typedef struct {
    Kind kind;
    uint64_t
        generation; // from which it is of that kind; or for KIND_UNKNOWN, how far it was played
    uint64_t period;
    Point moved;
    Cycle cycle;
    Census census; // sorted: the objects that it becomes, or those that it emits in a period
    Ending growth; // what was observed
} Facts;

// Whether the pattern becomes just one object, which is then the only row of the census.
bool facts_have_code(const Facts *facts);

// Finds the facts of a world's counters, played for at most so many generations with a fixed amount
// of work. It returns false if that fails or is cancelled. Whatever comes of it, they must be
// freed.
bool facts_find(Facts *facts, const World *world, uint64_t generations, Tuning tuning,
                const Place *where);
void facts_free(Facts *facts);

#endif
