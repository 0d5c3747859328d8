// Rule strings such as B36/S23, 345/2/4, B2-a/S12, W30, MAP... and R5,C2,S33-57,B34-45: from a
// string to what it says, and back. The suffix that may follow a rule is read and written by
// itself.
#ifndef LIFE_RULE_STRING_H
#define LIFE_RULE_STRING_H

#include "rules/board/geometry.h"
#include "rules/law/lifelike.h"

#define LIFE_RULE "B3/S23"

// Of a string or a name that is saved as it was given, so that it fits in a Phrase. Larger than
// Life has a limit of its own, and is always saved as its stem.
enum { RULE_LENGTH_LIMIT = 180 };

// What may follow a two-state string. Either stands for more states, whose odd ones are counters.
typedef enum { MARKING_NONE, MARKING_HISTORY, MARKING_SUPER } Marking;

typedef struct {
    Lifelike rule;
    Marking marking;
    Text stem;       // without that
    Phrase spelling; // to save the plain rule with, unless that is left to rule_string_of
    bool numbered;   // whether it gives a number of states
    Ranged ranged;   // its range is 0 unless it is Larger than Life. Above 1, `rule` means nothing.
} RuleString;

bool rule_string_parse(Text text, const Place *where, RuleString *string);

// Whether a text that is no rule string was yet meant as one, rather than as a name.
bool rule_string_intended(Text text);

// Spells a law as a string of counts and letters. Returns false if none means what it does.
bool rule_string_of(const Law *law, Phrase *string);

// ---- The suffix, which gives a board and its edge as Golly does: ":T30,20", ":K30*+1,20"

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
