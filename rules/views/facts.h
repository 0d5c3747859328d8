// The facts of a pattern in words, for people and for programs.
#ifndef LIFE_FACTS_VIEW_H
#define LIFE_FACTS_VIEW_H

#include "rules/census/facts.h"
#include "rules/views/view.h"

// Prints them in the form that a view asks for. Returns the bytes, or 0 if it fails.
uint64_t facts_print(const Facts *facts, Form form, const Page *page);

#endif
