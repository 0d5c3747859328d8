// Rule strings such as B36/S23, 345/2/4, B2-a/S12, W30, MAP... and R5,C2,S33-57,B34-45: from a
// string to what it says, and back. suffix.h has what may follow one.
#ifndef LIFE_RULE_STRING_H
#define LIFE_RULE_STRING_H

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

#endif
