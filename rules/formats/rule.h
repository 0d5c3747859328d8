// Rules that need no file: from a rule string or a shipped name to a law, and from a law back to a
// name. None of this takes a suffix.
#ifndef LIFE_RULE_H
#define LIFE_RULE_H

#include "rules/formats/rule_string.h"

bool rule_is_known(Text name);

// The laws of a known rule, or NULL. A History or Super rule gives the plain one, with a warning.
Law *rule_law(Text name, const Place *where);

// Finds the law's own name, or else one that other programs know: a rule string, or WireWorld. With
// `shipped` it may be any shipped script's too, if that brings the law back more exactly, symbols
// and all. It is empty if there is none. Returns false only when memory runs out.
bool rule_name(const Law *law, bool shipped, const Place *where, Phrase *name);

// Gives only the name that the law was made with. That of a file which is named after a rule string
// or a shipped script, and means the same, is left empty: it need not be found again.
bool rule_own_name(const Law *law, const Place *where, Phrase *name);

#endif
