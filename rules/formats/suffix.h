// The suffix of a rule, which gives a board and its edge as Golly does: ":T30,20", ":K30*+1,20".
#ifndef LIFE_SUFFIX_H
#define LIFE_SUFFIX_H

#include "rules/board/geometry.h"

// Cuts the suffix, if any, off `rule`, and reads it.
bool suffix_parse(Text *rule, const Place *where, Topology *topology);

// It is empty for the plane, and for `stop`, which is no wall either.
Phrase suffix_of(Topology topology);

#endif
