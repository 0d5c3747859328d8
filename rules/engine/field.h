// A field: the endless plane as tiles, moved on a generation at a time. A tile is made when a
// change comes near, and freed some time after it has emptied. Tiles sleep just as a stepper's do.
#ifndef LIFE_FIELD_H
#define LIFE_FIELD_H

#include "rules/base/memory.h"
#include "rules/board/geometry.h"
#include "rules/engine/pool.h"
#include "rules/engine/ribbon.h"
#include "rules/engine/tuning.h"

// It lies just before its words: all planes of the generations of even age, then of odd age.
typedef struct Tile {
    uint64_t *around[AROUND]; // the words of the nine tiles; for one that is not there, blank ones
    uint64_t due;             // the last age at which it is to be stepped, plus 1
    Point place;              // in tiles

    // For whoever watches the field. They start as zeros.
    uint64_t weight;
    uint64_t hashes[2];
    uint16_t populations[2];
} Tile;

// It is shown each tile that a step has changed, with its new words, while they are still in the
// cache. Threads call it at the same time, each with its own number.
typedef void Observer(void *context, unsigned worker, Tile *tile, const uint64_t *words);

// What a field is stepped by.
typedef struct {
    const Program *programs[2]; // from even and from odd ages: the same, or two of one method
    const Ribbon *ribbon;       // NULL for the whole plane
} Regime;

// A field must stay where it was made.
typedef struct {
    const Program *program; // the one of the regime's that needs the larger workspace
    Regime regime;
    const Tuning *tuning;
    uint64_t byte_limit;
    bool over_limit; // whether that, and not the machine, refused a tile
    uint64_t age;    // the steps taken

    Tile **tiles;
    size_t count;
    size_t capacity;
    Index index; // of the tiles, by their place
    uint64_t *blank;

    TileJob *awake; // the tiles that the next step must compute
    size_t awake_count;
    TileJob *stepped; // those that the last one did
    size_t stepped_count;

    uint64_t sweeps;  // each frees the empty tiles, and renumbers the others
    size_t swept;     // how many tiles the last one left
    uint64_t unswept; // the tiles stepped since

    Observer *observer; // or NULL
    void *observer_context;

    Pool *pool;
    unsigned workers;
    uint64_t *workspaces[WORKER_LIMIT];
} Field;

// What a tile takes, with its share of the lists.
uint64_t field_tile_bytes(unsigned bit_planes);

// These three return false when memory runs out. After that the field's present generation is
// still good, if it has been made, but it cannot be stepped. Either way it must be freed.
bool field_init(Field *field, const Tree *tree, Root root, Regime regime, const Tuning *tuning,
                uint64_t byte_limit);
bool field_step(Field *field);

// Makes the present generation in the tree, or the one `before`.
bool field_to_tree(const Field *field, bool before, Tree *tree, Root *root);
void field_free(Field *field);

// What the next step will cost, in the units of Program.cost.
static inline uint64_t field_cost(const Field *field) {
    return (field->awake_count + 1) * field->program->cost;
}

// ---- Reading tiles

static inline Tile *tile_of(const uint64_t *words) {
    return (Tile *)words - 1;
}

// Those of the present generation, or the one `before`.
static inline const uint64_t *field_words(const Field *field, const Tile *tile, bool before) {
    return tile->around[SELF] + (field->age + before) % 2 * field->program->bit_planes * TILE_ROWS;
}

// The blank words if there is no such tile.
const uint64_t *field_words_at(const Field *field, Point place);

#endif
