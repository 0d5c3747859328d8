// A tile map: the endless plane as tiles of 64 by 64 squares, moved on a generation at a time.
//
// A tile is made when a change comes near, and freed some time after it has emptied. Each has two
// generations, and the next is written over the one before last, so tiles sleep just as those of a
// bounded board do (stepper.h).
#ifndef LIFE_TILES_H
#define LIFE_TILES_H

#include "rules/engine/kernel.h"
#include "rules/engine/pool.h"
#include "rules/engine/repeat.h"
#include "rules/engine/run.h"

// A band of the plane, between two sides that are joined or dead.
typedef struct {
    Range squares; // in the tree's coordinates
    bool sideways; // whether its sides are the left and the right
    bool joined;
} Tube;

// The coordinate that runs across the tube.
static inline int64_t tube_across(const Tube *tube, Point point) {
    return tube->sideways ? point.column : point.row;
}

// How a map is stepped.
typedef struct {
    const Program *programs[2]; // from even and from odd ages: the same, or two of one method
    const Tube *tube;           // NULL for the whole plane
} Stepping;

// A map must stay where it was made.
typedef struct {
    const Program *program; // the one of the two that needs the larger workspace
    Stepping stepping;
    const Tuning *tuning;
    Pool *pool;
    uint64_t age; // the steps taken

    ARRAY_OF(struct Tile *) tiles;
    Index index; // of the tiles, by their place
    uint64_t *blank;

    ARRAY_OF(TileJob *) awake; // the tiles of the next step. It has room for all.

    size_t swept;     // how many tiles the last sweep for empty ones left
    uint64_t unswept; // the tiles stepped since
} TileMap;

// What a tile takes, with its share of the lists.
uint64_t tile_bytes(unsigned bit_planes);

// These three return false when memory runs out. After that the map's present generation is still
// good, if it has been made, but it cannot be stepped. Either way the map must be freed.
bool tile_map_init(TileMap *map, const Tree *tree, Root root, Stepping stepping,
                   const Tuning *tuning);
bool tile_map_step(TileMap *map);

// Makes the present generation in the tree, or the one `before`.
bool tile_map_to_tree(const TileMap *map, bool before, Tree *tree, Root *root);
void tile_map_free(TileMap *map);

// The effort of the next step.
static inline uint64_t tile_map_cost(const TileMap *map) {
    return (map->awake.count + 1) * map->program->cost;
}

// Counts the counters, or the bits that are set in their states.
Population tile_map_population(TileMap *map);
Population tile_map_bits(const TileMap *map);

// Adds how many squares have each state but the empty one.
void tile_map_count_states(TileMap *map, Population counts[STATE_LIMIT]);

// That of the last step. One must have been taken.
Turnover tile_map_turnover(TileMap *map);

// The least range that holds the counters, or NO_SQUARES.
Range tile_map_bounds(TileMap *map);

// The sum for the shape hash.
uint64_t tile_map_shape_sum(TileMap *map, const ShapeKeys *keys);

#endif
