// The names that rules go by in the Life world. They are LifeWiki's.
#ifndef LIFE_RULE_NAMES_H
#define LIFE_RULE_NAMES_H

#include "rules/base/text.h"

typedef struct {
    const char *name; // NULL ends the list
    const char *rule; // a rule string, or a shipped script that is the very same law
} RuleName;

extern const RuleName RULE_NAMES[];

// The rule that has this name in any case and spacing, or that is Wolfram's "Rule 30"; or empty.
Phrase rule_called(Text name);

#endif
