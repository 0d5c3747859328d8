// Plays one soup to its ending, and separates what is left into objects.
#ifndef LIFE_SOUP_H
#define LIFE_SOUP_H

#include "rules/census/separate.h"

// Adds to `text` all that is to be printed of a soup. Any thread may call it.
typedef bool SoupDescriber(Buffer *text, const World *world, const Ending *ending, uint64_t seed,
                           const Place *where);

// What the soups of one search have in common. The edge is not `stop`. Only a plan that looks for
// no ending needs no census, and so may have a wide law.
typedef struct {
    Law *law;
    Topology topology;
    Chance chance;
    Plan plan;
    SoupDescriber *describe; // or NULL
    Symmetries symmetry;     // of each board, or 0
} Recipe;

typedef struct {
    uint64_t seed;
    Outcome outcome; // the rest means nothing unless it is DONE
    EndingKind ending;
    uint64_t generation;
    uint64_t population;
    uint64_t strays; // counters in no object
    Buffer text;     // its description

    // If so, it surely ends in EXTINCT, STABLE, SPACESHIP or SETTLED, but the ending does not tell
    // which, and the generation is only the latest that it may be.
    bool rough;
} Soup;

static inline bool soup_has_settled(const Soup *soup) {
    return soup->ending == ENDING_EXTINCT || ending_is_repeat(soup->ending) ||
           soup->ending == ENDING_SETTLED;
}

// Plays it as a game is played. If it settles, and there is a separator, that then has its objects.
// Its text must be freed.
Soup soup_play(const Recipe *recipe, uint64_t seed, Separator *separator, const Place *where);

// ---- The fast way, which gives what a game would, or else gives up

typedef struct FastSoup FastSoup;

// The recipe, the separator and the place must outlast it. NULL when memory runs out.
FastSoup *fast_soup_new(const Recipe *recipe, Separator *separator, const Place *where);
void fast_soup_free(FastSoup *fast);

// Plays a soup. If it returns true, the soup is a rough one, and the separator has its objects.
bool fast_soup_play(FastSoup *fast, uint64_t seed, Soup *soup);

// Finds the exact ending of the soup that it has just played, which takes as long again.
bool fast_soup_refine(FastSoup *fast, Soup *soup);

// ---- Forecasts: the fast way for any small pattern, which pays when there are many

// All zeros will do. It keeps what it has learnt for as long as the law stays the same.
typedef struct {
    Recipe recipe; // holds its law
    Separator *separator;
    FastSoup *fast;
} Forecaster;

// Gives the ending that a world comes to under a plan from generation 0, or else gives up.
bool forecast_ending(Forecaster *forecaster, const World *world, const Plan *plan, Ending *ending);
void forecaster_free(Forecaster *forecaster);

#endif
