// Alan Hensel's letters, which name an arrangement of neighbours with its rotations and
// reflections.
#ifndef LIFE_ISOTROPIC_H
#define LIFE_ISOTROPIC_H

// The letters for so many neighbours, from 0 to 8; none for 0 and 8.
const char *isotropic_letters(unsigned count);

// An arrangement's letter, or NUL if it has 0 or 8 neighbours.
char isotropic_letter(unsigned arrangement);

#endif
