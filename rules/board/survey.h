// A survey: what lies in each block of a grid, for a picture from afar. It costs by its blocks, and
// hardly by the squares that they hold. board_survey makes one.
#ifndef LIFE_SURVEY_H
#define LIFE_SURVEY_H

#include "rules/board/geometry.h"

typedef struct {
    float counters; // about how many. It is 0 only if there are none.
    State least;    // of their states
} BlockSum;

typedef struct {
    unsigned shift;   // a block is 2^shift squares each way
    Box box;          // in blocks, of which 0,0 starts at board_origin
    BlockSum *blocks; // row by row
} Survey;

// ---- For the back ends. Squares count from the board's origin here.

static inline void block_add(BlockSum *block, BlockSum more) {
    if (block->least == STATE_EMPTY || more.least < block->least)
        block->least = more.least;
    block->counters += more.counters;
}

// Sums up some of 64 squares, which are given as a word for each bit plane. One must be filled.
static inline BlockSum block_of(const uint64_t words[], unsigned bit_planes, uint64_t filled) {
    BlockSum block = {(float)bits_count(filled), bit_planes == 1};
    for (unsigned i = bit_planes; bit_planes > 1 && i-- > 0;) {
        if (filled & ~words[i])
            filled &= ~words[i];
        else
            block.least |= (State)(1U << i);
    }
    return block;
}

// Returns the block that holds a square, or NULL if that is not surveyed.
static inline BlockSum *survey_block(const Survey *survey, Point square) {
    const Box box = survey->box;
    const uint64_t row =
        (uint64_t)shifted_down(square.row, survey->shift) - (uint64_t)box.corner.row;
    const uint64_t column =
        (uint64_t)shifted_down(square.column, survey->shift) - (uint64_t)box.corner.column;
    if (row >= (uint64_t)box.size.rows || column >= (uint64_t)box.size.columns)
        return NULL;
    return &survey->blocks[row * (uint64_t)box.size.columns + column];
}

// Whether any of some squares are surveyed.
static inline bool survey_meets(const Survey *survey, Range squares) {
    return !range_is_empty(
        range_within(range_of(survey->box), range_shifted_down(squares, survey->shift)));
}

// Adds up to 64 squares of a row. They must start where a block does, or all lie in one.
static inline void survey_add_row(Survey *survey, Point start, const uint64_t words[],
                                  unsigned bit_planes) {
    const uint64_t side = MIN(UINT64_C(1) << survey->shift, WORD_BITS);
    uint64_t rest = 0;
    for (unsigned i = 0; i < bit_planes; i++)
        rest |= words[i];
    while (rest) {
        const unsigned first = bits_lowest(rest) & (unsigned)-side;
        const uint64_t filled = rest & bits_below(side) << first;
        BlockSum *block = survey_block(survey, (Point){start.row, start.column + first});
        if (block)
            block_add(block, block_of(words, bit_planes, filled));
        rest &= ~filled;
    }
}

#endif
