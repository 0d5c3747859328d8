// Plays one soup to its ending, and cuts what is left into objects.
#ifndef LIFE_SOUP_H
#define LIFE_SOUP_H

#include "rules/census/cut.h"

// Adds to `text` all that is to be printed of a soup. Any thread may call it.
typedef bool Scribe(Buffer *text, const Ending *ending, uint64_t seed, Interruption *interruption,
                    const Place *where);

// What the soups of one search have in common. The edge is not `stop`.
typedef struct {
    Law *law;
    Topology topology;
    Chance chance;
    Plan plan;
    Scribe *scribe; // or NULL
} Recipe;

typedef struct {
    uint64_t seed;
    Outcome outcome; // an ending, STOPPED, INTERRUPTED or FAILED
    uint64_t generation;
    uint64_t population;
    uint64_t strays; // counters in no object
    Buffer text;     // from the scribe

    // If so, it surely ends in EXTINCT, STABLE, SPACESHIP or SETTLED, but the outcome does not tell
    // which, and the generation is only the latest that it may be.
    bool rough;
} Soup;

static inline bool soup_has_settled(const Soup *soup) {
    return soup->outcome == OUTCOME_EXTINCT || soup->outcome == OUTCOME_STABLE ||
           soup->outcome == OUTCOME_SPACESHIP || soup->outcome == OUTCOME_SETTLED;
}

// Whether it surely has no ending up to the generation, unless that is SETTLED.
bool soup_goes_on(const Recipe *recipe, uint64_t seed, uint64_t generation);

// Plays it as a game is played. If it settles, and there is a cutter, that then has its objects.
// Its text must be freed.
Soup soup_play(const Recipe *recipe, uint64_t seed, Cutter *cutter, const Place *where);

#endif
