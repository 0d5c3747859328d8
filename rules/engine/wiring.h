// Turns a law into a circuit over the bit planes.
#ifndef LIFE_WIRING_H
#define LIFE_WIRING_H

#include "rules/engine/circuit.h"
#include "rules/engine/law.h"

// Gives one wire for each plane of the next generation. Returns false when memory runs out.
bool wire_law(Circuit *circuit, const Law *law, Wire results[MAX_PLANES]);

#endif
