// A culture: the quick way to play soups, in a dish. Ships that fly off are taken out of it and
// kept account of, and put back if anything comes near. It proves what it finds, just as a game
// does, and gives up on the few soups where it cannot be sure of agreeing with one.
#ifndef LIFE_CULTURE_H
#define LIFE_CULTURE_H

#include "rules/census/soup.h"

typedef struct Culture Culture;

// The recipe and the cutter must outlast it. NULL when memory runs out.
Culture *culture_new(const Recipe *recipe, Cutter *cutter);
void culture_free(Culture *culture);

// If it returns true, the soup is a rough one, and the cutter has its objects.
bool culture_play(Culture *culture, uint64_t seed, Soup *soup);

// Finds the exact ending of the soup that it has just played, which takes as long again.
bool culture_refine(Culture *culture, Soup *soup);

#endif
