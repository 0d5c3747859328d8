// A search: many soups, played on all threads a batch at a time, and added up in the order of their
// seeds.
#ifndef LIFE_SOUP_SEARCH_H
#define LIFE_SOUP_SEARCH_H

#include "rules/census/census.h"
#include "rules/census/soup.h"

enum { UNSETTLED_NAMED = 10 };

// Of the soups that are done, which are always the first ones.
typedef struct {
    uint64_t first_seed;
    uint64_t soups;
    uint64_t unsettled;
    uint64_t unsettled_seeds[UNSETTLED_NAMED];
    Census census;
    Soup longest; // of those that settled, if any
} Totals;

typedef struct SoupSearch SoupSearch;

// Starts a search. Unless it is `counting`, no soup is rough, and there is no census. The law must
// outlast the search. Failures are reported at `where`, now or later.
SoupSearch *soup_search_start(Recipe recipe, uint64_t first_seed, bool counting,
                              const Place *where);
void soup_search_free(SoupSearch *search);

// Plays the next batch, of at most `most` soups, and gives those that are done. It is BUSY only if
// it has been cancelled.
Outcome soup_search_play(SoupSearch *search, uint64_t most, const Soup **soups, size_t *count);

Totals *soup_search_totals(SoupSearch *search);

#endif
