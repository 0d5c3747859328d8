// Laws and boards made from a seed. Running out of memory aborts.
#ifndef LIFE_SAMPLES_H
#define LIFE_SAMPLES_H

#include "rules/base/random.h"
#include "rules/board/board.h"

// Of either kind, with 1 to `most_states` states. Two-state laws come often.
Law *sample_law(Random *random, unsigned most_states);

// Takes the statements over.
Law *two_state_law(Statements *statements);

// From a rule string or a shipped name.
Law *named_law(const char *name);

// An empty world, which takes over the law. An edge that the law forbids becomes `dead`.
World empty_world(Law *law, Size size, Edge edge);

Point any_point(Random *random, Size size);

// Fills about half of a rectangle with the law's states. It wraps round.
void sprinkle(World *world, Random *random, Point corner, Size size);

// A world under this law with a random edge, full or in part.
World sample_world(Random *random, Law *law, Size size);

void world_free(World *world);

#endif
