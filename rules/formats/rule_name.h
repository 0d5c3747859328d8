// Finds a name for a law, from what it means.
#ifndef LIFE_RULE_NAME_H
#define LIFE_RULE_NAME_H

#include "rules/base/report.h"
#include "rules/law/law.h"

// Empty if the law has no name. The longest isotropic rule needs about a hundred letters.
typedef struct {
    char text[160];
} RuleName;

// The name that other programs know: a rule string, or WireWorld.
// These return false only when memory runs out.
bool rule_name_public(const Law *law, const Place *where, RuleName *name);

// The name that brings back this law most exactly here, symbols and all: it may be any shipped
// script's.
bool rule_name_own(const Law *law, const Place *where, RuleName *name);

#endif
