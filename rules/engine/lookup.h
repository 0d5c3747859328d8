// Playing a law that is too large for a circuit, and is simply asked about each square. Asking is
// dear, so each thread remembers the answers, and what became of the tiles that it has stepped.
#ifndef LIFE_LOOKUP_H
#define LIFE_LOOKUP_H

#include "rules/engine/kernel.h"

// A tile as it was when it was last stepped, and what that did to it. Its rows lie as in a slot of
// the workspace. With all words 0 it is an empty tile that stayed so.
typedef struct {
    _Alignas(MAX_LANES * sizeof(uint64_t)) const uint64_t *home; // where the tile lay
    unsigned rows;
    unsigned last_column;
    // For each row, a byte with the state just west of it, and then one with that just east.
    _Alignas(MAX_LANES * sizeof(uint64_t)) uint64_t beside[SLOT_WORDS];
    struct {
        uint64_t squares[SLOT_WORDS];
        uint64_t flips[SLOT_WORDS]; // the bits that the step changed
    } bit_planes[];
} TileMemo;

// Returns the memo for a strip of one tile. If the thread has none, it gets one of an empty tile.
TileMemo *lookup_memo(const Program *program, uint64_t *workspace, const Strip *strip);

// The squares of a tile that have a changed one among their nine.
typedef struct {
    uint64_t squares[TILE_ROWS]; // by row, from the tile's own first
    uint64_t rows;               // a bit for each that has any
    uint64_t columns;
} Due;

// Finds a memo's flips anew for the squares that are due. There must be some.
void lookup_step(const Program *program, uint64_t *workspace, TileMemo *memo, const Due *due);

// Returns the tetrad in the middle of four (twins.h), one generation later.
Node lookup_tetrad(const Program *program, uint64_t *workspace, const Node tetrads[QUARTERS]);

#endif
