// The apgcode of an object, such as xq4_153: what it is, and its shape as text.
#ifndef LIFE_CODE_H
#define LIFE_CODE_H

#include "rules/census/zoo.h"

enum { SHAPE_LIMIT = 1280 };

typedef struct {
    char text[sizeof "xs18446744073709551615_" + SHAPE_LIMIT];
} Code;

// `symmetries` are those of the zoo's law.
Code code_of(const Zoo *zoo, const Kind *kind, Symmetries symmetries);

// Whether the text starts as a code does, in any letter case.
bool code_is_meant(Text text);

// Gives the counters of a code, and how many bit planes it spells. More than one are states of the
// `law`, which may be NULL. The code must say what its shape does, under that law or else Life.
bool code_parse(Text text, const Law *law, const Place *where, Cells *cells, unsigned *planes);

// Codes and lifelib's files spell a state s of Generations, from 2 up, as 4(states - s) - 2. This
// turns such a number into the state, or reports that it stands for none.
bool generations_decode(uint64_t *number, unsigned states, const Place *where, const char *at);

#endif
