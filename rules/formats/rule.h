// From a rule string or a name to a law, and from a law back to a name. None of this takes a
// suffix.
#ifndef LIFE_RULE_H
#define LIFE_RULE_H

#include "rules/formats/rule_file.h"
#include "rules/formats/rule_string.h"

// The names that rules go by in the Life world. They are LifeWiki's.
typedef struct {
    const char *name; // NULL ends the list
    const char *rule; // a rule string, or a shipped script that is the very same law
} RuleName;

extern const RuleName RULE_NAMES[];

bool rule_is_string(Text name);

// Whether it is a rule string, or the name of a shipped script.
bool rule_is_known(Text name);

// Whether it is a string, or one of RULE_NAMES: what other programs mean the same by.
bool rule_is_public(Text name);

// Cuts a remark in round brackets off the end of a public rule, which may have a suffix.
Text rule_without_remark(Text rule);

// Makes the laws of a known rule, or returns NULL. A History or Super rule gives the plain one.
Law *rule_law(Text name, const Place *where);

// Whether a law is spelt as Larger than Life, even if its range is 1. Golly plays B0 as it is
// written then, with any number of states.
bool rule_is_larger_than_life(const Law *law);

// Says that the odd states are the counters, if this is the plain law of a History rule.
void rule_warn_of_history(const Law *law, const Place *where);

// Finds what Golly would take a pattern's rule for: a string; or else a rule file that is near; or
// else one of RULE_NAMES; or else a rule file on the rest of the search path. An unknown one is not
// reported.
RuleSearch rule_find(Text name, SearchPath search_path, const Place *where, Law **law);

// Says what is wrong with an unknown rule that was meant as a string. Returns false for any other.
bool rule_explain_fault(Text name, const Place *where);

// Offers the names of RULE_NAMES.
void rule_offer(Nearest *nearest);

// Finds the law's own name, or else one that other programs know: a rule string, or WireWorld. With
// `shipped` it may be any shipped script's too, if that brings the law back more exactly, symbols
// and all. It is empty if there is none. Returns false only when memory runs out.
bool rule_name(const Law *law, bool shipped, const Place *where, Phrase *name);

#endif
