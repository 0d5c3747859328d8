// Proves that a pattern is a gun, a puffer or a rake.
#ifndef LIFE_ENGINE_PROOF_H
#define LIFE_ENGINE_PROOF_H

#include "rules/census/lookahead.h"
#include "rules/census/separate.h"

// A board as an engine and objects. After each period the engine is itself again, moved, and has
// left one more set of the emitted objects. All zeros is none.
typedef struct {
    Separator *separator; // its table has the objects' types
    uint64_t age;         // of the board
    uint64_t period;
    Point moved;
    Cells core;      // the engine's counters
    Objects objects; // all the others
    Objects emitted; // those of them that the last period has added
} Engine;

void engine_free(Engine *engine);

// Lists the counters that the board has so many periods later. Returns false when memory runs out.
bool engine_cells_after(const Engine *engine, uint64_t periods, Cells *cells);

// These two tell whether the game has been proved to be an engine. Whatever
// comes of it, the engine must be freed. The laws must have a census.

// Goes on from a board whose population grows with this period, until the work runs out.
bool engine_prove(Lookahead *ahead, const Checkpoint *checkpoint, uint64_t growth_period,
                  Engine *engine);

// Looks for a period up to the age `last`, on ever later boards, and gives the least.
bool engine_find(Lookahead *ahead, uint64_t last, Engine *engine);

#endif
