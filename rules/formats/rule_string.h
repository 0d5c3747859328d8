// Rule strings such as B36/S23, 345/2/4, B2-a/S12 and B3/S23:T30,20: from a string to a law, and
// from what a law means back to a string.
#ifndef LIFE_RULE_STRING_H
#define LIFE_RULE_STRING_H

#include "rules/board/geometry.h"
#include "rules/law/law.h"

#define LIFE_RULE "B3/S23"

// Life with extra states that mark where counters have been. It is read as Life.
#define HISTORY_RULE "LifeHistory"

// Cuts the suffix, if any, off `rule`, and reads it.
bool frame_parse(Text *rule, const Place *where, Frame *frame);

// Whether a text that is no rule string was yet meant as one, rather than as a name.
bool rule_string_intended(Text name);

// This and the next take a rule without its suffix.
bool rule_is_known(Text name);

// The laws of a rule string or of a shipped script, or NULL.
Law *rule_law(Text name, const Place *where);

// Finds the name that other programs know: a rule string, or WireWorld. With `shipped` it may be
// any shipped script's too, if that brings the law back more exactly, symbols and all. It is empty
// if there is none. Returns false only when memory runs out.
bool rule_name(const Law *law, bool shipped, const Place *where, Phrase *name);

#endif
