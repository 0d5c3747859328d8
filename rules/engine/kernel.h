// The inner loops. They are written once, in kernel_body.h, and compiled for each vector width;
// the widest that the processor has is chosen at run time.
#ifndef LIFE_KERNEL_H
#define LIFE_KERNEL_H

#include "rules/engine/compile.h"

// Some rows of one stripe, and where their neighbours are. The edge is all in here: for a torus
// the pointers and row numbers lead to the opposite side, and otherwise to the board's margins.
typedef struct {
    const uint64_t *west; // the strip's first row in plane 0 of the stripe on its left,
    const uint64_t *centre;
    const uint64_t *east;
    size_t plane_words;
    ptrdiff_t above; // the row above the strip, counted from the strip's first
    ptrdiff_t below;
    uint32_t rows;     // of at most 64 tiles
    unsigned west_bit; // the last square of a word of `west`
    unsigned last_bit; // the last square of a word of `centre`
    uint64_t *next;    // where the result goes, padded with zeros to whole vectors
    size_t next_plane_words;
} Strip;

// Where a result differs from what it overwrote. Bit i of each stands for the i-th tile.
typedef struct {
    uint64_t anywhere;
    uint64_t north; // in the tile's first row
    uint64_t south;
    uint64_t west; // in its first column
    uint64_t east;
} Changes;

typedef struct Kernels {
    const char *name;
    void (*step)(const Program *program, const Strip *strip, uint64_t *workspace, Changes *changes);
    // A hash of one plane of a tile, given a random key for each row.
    uint64_t (*hash)(const uint64_t *tile, uint32_t rows, const uint64_t keys[TILE_ROWS]);
} Kernels;

extern const Kernels KERNELS_PORTABLE, KERNELS_AVX2, KERNELS_AVX512;

#endif
