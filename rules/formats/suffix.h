// The suffix of a rule, which gives a board and its edge as Golly does: ":T30,20", ":K30*+1,20".
#ifndef LIFE_SUFFIX_H
#define LIFE_SUFFIX_H

#include "rules/board/geometry.h"

// Returns the size that a suffix gives after this rule. As in Golly, a side that is not endless is
// raised to twice the range of Larger than Life.
Size suffix_size(Text rule, Size written);

// Cuts the suffix, if any, off `rule`, and reads it.
bool suffix_parse(Text *rule, const Place *where, Topology *topology);

// Spells a topology as a suffix. That is empty for the plane, and for `stop`, which is no wall
// either.
Phrase suffix_of(Topology topology);

// Returns a rule without its suffix, trimmed.
static inline Text rule_without_suffix(Text rule) {
    return text_trim(text_until(&rule, ':'));
}

#endif
