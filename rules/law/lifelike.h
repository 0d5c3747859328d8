// Another way to make a law, that of a rule string: a counter is born, survives or not by which
// neighbours are counters, and may take some generations to fade away.
#ifndef LIFE_LIFELIKE_H
#define LIFE_LIFELIKE_H

#include "rules/law/law.h"

// The neighbours that count: all, those of a rule that ends in V, and of one that ends in H.
enum {
    AROUND_ALL = ARRANGEMENTS - 1,
    AROUND_V = 1 << N | 1 << W | 1 << E | 1 << S,
    AROUND_H = AROUND_ALL & ~(1 << NE | 1 << SW),
};

typedef struct {
    bool birth[ARRANGEMENTS];
    bool survival[ARRANGEMENTS];
    unsigned states;
    unsigned around; // the neighbours that it may look at
} Lifelike;

// Finds the counts at which a table is true. Returns whether they say it all: whether it depends
// only on how many of the neighbours `around` are counters.
bool lifelike_counts(const bool table[ARRANGEMENTS], unsigned around, Counts *counts);

// These make the rule's law, and that of B3/S23; or NULL when memory runs out. With two states and
// B0, it has Golly's meaning on the plane: the counters are the squares that differ from the
// background.
Law *lifelike_to_law(const Lifelike *rule);
Law *lifelike_life(void);

// Finds the rule that a law amounts to, however it is spelt. Returns false if there is none.
bool lifelike_from_law(const Law *law, Lifelike *rule);

// Whether a law is such a rule, has states that fade, and is no rule file.
bool law_is_generations(const Law *law);

// ---- Isotropic letters, which name an arrangement with its rotations and reflections: Alan
// Hensel's for all eight neighbours, and "o", "m" and "p" for the six of a hexagon

// Returns the letters for so many of the neighbours `around`. There may be none.
const char *isotropic_letters(unsigned around, unsigned count);

// Returns an arrangement's letter, or NUL if its count has none.
char isotropic_letter(unsigned around, unsigned arrangement);

#endif
