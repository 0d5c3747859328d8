// The colour of each state, for a terminal and for an animation.
#ifndef LIFE_COLOUR_H
#define LIFE_COLOUR_H

#include "rules/law/law.h"

// Below this, a number is one of the colours that every colour terminal knows.
enum { BASIC_COLOURS = 8 };

// For laws that give none: one of a terminal's 256, by its number. No two states have the same.
unsigned colour_number(State state);

// The law's own, or else that one.
Colour colour_of(const Law *law, State state);

#endif
