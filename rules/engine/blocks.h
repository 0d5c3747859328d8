// A block map: a board or the plane as blocks of squares, moved on a generation at a time under a
// wide law (law.h).
//
// A block is a tile, or larger if that suits the law's range. It is made when a change comes near,
// and freed some time after it has emptied. Each has a rectangle of squares that are "due": those
// within range of the last changes, and those that the dice could change. Only they are stepped,
// and the rest sleep.
//
// A step has two halves. The first computes the due squares, a few blocks at a time, and changes
// nothing that can be seen. The second commits them all. So it can be broken off anywhere, and in
// between it tells what the next generation would be.
#ifndef LIFE_BLOCKS_H
#define LIFE_BLOCKS_H

#include "rules/engine/kernel.h"
#include "rules/engine/pool.h"
#include "rules/engine/run.h"

// A stripe of it lies together from top to bottom, as on a bounded board.
typedef struct {
    Point corner;
    Range due;

    // What computing has found.
    Range changed;
    bool restless; // whether other throws could change some square
    uint32_t births;
    uint32_t deaths;
    uint64_t effort;

    uint64_t words[]; // of the present generation, and then of the next
} Block;

typedef ARRAY_OF(Block *) BlockList;

// Computes an area whose top left square is `corner`. It gets the thread's workspace. For a law
// with chance it may be asked again, to throw so as to change all that could be changed.
typedef void AreaStep(void *context, const Area *area, Point corner, bool boldly,
                      uint64_t *workspace);

enum { RECENT_SIDE = 16 };

// A map must stay where it was made. It starts with these set, and all else zero.
typedef struct {
    const Program *program;
    Topology topology; // the edge `stop` is taken for `endless`
    AreaStep *step;
    void *context;
    bool turnover; // whether births and deaths are to be counted

    Pool *pool;
    BlockList blocks;
    Index index;                             // of the blocks, by their corners
    Block *recent[RECENT_SIDE][RECENT_SIDE]; // a cache of that: the last to be woken, or NULL
    size_t swept;                            // how many the last sweep for empty ones left
    BlockList due;                           // those with any due squares
    size_t computed;                         // how many of those have been
    BlockList done;                          // those that were due in the last step
} BlockMap;

// Each bool is false when memory runs out. After that the map's present generation is still good,
// if it has been made, but it cannot be stepped. Either way the map must be freed.
bool block_map_init(BlockMap *map, const Tuning *tuning);
void block_map_free(BlockMap *map);

// Makes squares due, with all that are within range of them.
bool block_map_wake(BlockMap *map, Range squares);

// Puts in so many rows of a tile, whose top left square is given, and wakes them.
bool block_map_put(BlockMap *map, Point corner, Words tile, uint32_t rows);

// Computes for as long as the work goes on. Returns whether the next generation is all there.
bool block_map_compute(BlockMap *map, Work *work);

// Makes that the present one. The blocks that are `done` tell what has changed.
bool block_map_commit(BlockMap *map);

// Frees the blocks that sleep and are empty, if the blocks have grown by half since the last time.
bool block_map_sweep(BlockMap *map);

// Returns the words of a block's present generation, from the one that has a square.
Words block_words(const BlockMap *map, const Block *block, Point square);

// A tile of the map, with its bit planes one after another.
typedef struct {
    size_t number; // of the next to be tried
    Point corner;
    uint64_t words[MAX_BIT_PLANES * TILE_ROWS];
} MapTile;

// Returns the least range that holds the counters in so many rows of a tile.
Range tile_bounds(Point corner, Words tile, unsigned bit_planes, uint32_t rows);

// Moves on to the next tile that is not empty. Start from the number 0.
bool block_map_next_tile(const BlockMap *map, MapTile *tile);

#endif
