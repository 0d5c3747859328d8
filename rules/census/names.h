// What the commonest and best-known objects of Life are called. The names are LifeWiki's.
#ifndef LIFE_NAMES_H
#define LIFE_NAMES_H

typedef struct {
    const char *name; // NULL ends the list
    const char *code;
} Name;

// Roughly from the commonest down.
extern const Name OBJECT_NAMES[];

// NULL if it has none.
const char *name_of_code(const char *code);

#endif
