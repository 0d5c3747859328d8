// The apgcode of an object, such as xq4_153: what it is, and its shape as text. It is Adam P.
// Goucher's, and is what the Life world looks objects up by. Also the names of the best-known
// objects.
#ifndef LIFE_APGCODE_H
#define LIFE_APGCODE_H

#include "rules/census/objects.h"

enum { SHAPE_LIMIT = 1280 };

typedef struct {
    char text[sizeof "xs18446744073709551615_" + SHAPE_LIMIT];
} Code;

// Spells the code of a type. `symmetries` are those of the table's law.
Code code_of(const ObjectTable *table, const ObjectType *type, Symmetries symmetries);

// Whether the text starts as a code does, in any letter case.
bool code_is_meant(Text text);

// Gives the counters of a code, and how many bit planes it spells. More than one are states of the
// `law`, which may be NULL. The code must say what its shape does, under that law or else Life.
bool code_parse(Text text, const Law *law, const Place *where, Cells *cells, unsigned *bit_planes);

// Turns a number of a code or of lifelib's files into a state of Generations, or reports that it
// stands for none. They spell a state s from 2 up as 4(states - s) - 2.
bool generations_decode(uint64_t *number, unsigned states, const Place *where, const char *at);

// ---- What the commonest and best-known objects of Life are called. The names are LifeWiki's.

typedef struct {
    const char *name; // NULL ends the list
    const char *code;
} Name;

// Roughly from the commonest down.
extern const Name OBJECT_NAMES[];

// Returns NULL if it has none.
const char *name_of_code(const char *code);

#endif
