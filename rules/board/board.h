// A board: the state of every square. How it is stored is known only here and in the engine, so
// everything else reads and writes it through these functions. A point must be on the board,
// unless that is a part of the endless plane.
#ifndef LIFE_BOARD_H
#define LIFE_BOARD_H

#include "rules/base/memory.h"
#include "rules/base/random.h"
#include "rules/board/geometry.h"
#include "rules/law/law.h"

typedef struct Board Board;

// All that decides the generations to come. The board has none but the law's states. It is on the
// plane just if the edge is open, and then the law must have a meaning there. The edge is not
// `stop` if the law fills an empty board.
typedef struct {
    Board *board;
    Law *law;
    Edge edge;
    Seam seam;
    bool odd; // whether generation 0 counts as an odd one
} World;

Topology world_topology(const World *world);

// Whether two have the same laws and edge, whatever their boards.
bool world_is_played_like(const World *a, const World *b);

// An empty board for squares of so many states. NULL when memory runs out, which is reported.
Board *board_new(Size size, unsigned states, const Place *where);
void board_free(Board *board);

// The same on the endless plane. It takes over `plane`, and for NULL makes an empty one.
struct Plane;
Board *board_new_endless(Size size, unsigned states, struct Plane *plane, const Place *where);

// One or the other, as the edge needs.
Board *board_for(Topology topology, unsigned states, const Place *where);

// A copy; and one of another size, with the counters moved. On a bounded board they must all land.
Board *board_clone(const Board *board, const Place *where);
Board *board_moved(const Board *board, Size size, Point shift, const Place *where);

// A board with the same counters, for another kind of edge or for other states. Each state gets its
// new number; for NULL, the same.
Board *board_converted(const Board *board, Topology topology, unsigned states,
                       const State numbers[STATE_LIMIT], const Place *where);

// Gives a board on the plane another size, and moves its counters as far by `shift` as they can go.
// Returns whether that was all the way.
bool board_reframe(Board *board, Size size, Point shift);

bool board_is_endless(const Board *board);

// For a board on the plane: how many of its 16 by 16 leaves hold counters. Going through the
// counters costs by that number, however little memory they take.
Population board_leaves(const Board *board);
enum { LEAF_SQUARES = 16 * 16 };

// For a board on the plane: the least state of the counters in one square of a grid, or STATE_ANY.
// The grid's squares are `side` across, a power of two. The memo serves one board and one grid.
State board_least_in_grid(const Board *board, Range square, uint64_t side, Memo *memo);

Population board_population_in(const Board *board, Range range);

// Roughly, the memory that its counters take.
uint64_t board_bytes(const Board *board);

// NULL for a bounded board.
struct Plane *board_plane(const Board *board);

// Where a square may be: the board, the whole plane, or the ribbon that it has been confined to.
Range board_reach(const Board *board);
void board_confine(Board *board, Topology topology);

// Painting on the plane needs memory. This tells whether there was enough since it was last asked.
bool board_check(Board *board, const Place *where);

// Paints the counters of another board on this one, moved by `shift` and with new state numbers
// (NULL for the same). They must all land within reach.
void board_add(Board *board, const Board *other, Point shift, const State numbers[STATE_LIMIT]);

Size board_size(const Board *board);
State board_get(const Board *board, Point point);
void board_fill(Board *board, Box box, State state);

// A patch is up to 64 squares of one row, all in one state: for each bit i of `squares`, the one i
// columns right of `start`.
enum { PATCH_WIDTH = 64 };

void board_paint(Board *board, Point start, uint64_t squares, State state);

// ---- These cost by the part of the board that is in use, not by its area.

// The board is not const, because these two note which parts they found empty.
bool board_is_empty(Board *board);
Population board_population(Board *board);

// The least state from `least` on that the board has, or STATE_ANY.
State board_least_state(const Board *board, State least);

// How many squares hold each of the first `states` states, but for the empty one.
void board_count_states(Board *board, unsigned states, Population counts[STATE_LIMIT]);

// How many squares are filled on `board` and empty on `other`: two bounded boards of one shape.
Population board_gains(const Board *board, const Board *other);

// The least rectangle that holds every filled square. Only a range is exact across the whole plane.
Range board_range(const Board *board);
Box board_bounds(const Board *board);

// Neighbouring squares of one row, all of one state that is not the empty one.
typedef struct {
    Point start;
    int64_t length;
    State state;
} Span;

// Moves `span` on to the next in the range, in reading order. Start from all zeros.
bool board_next_span(const Board *board, Range range, Span *span);

typedef struct {
    Point start; // one of its squares
    uint64_t squares;
    State state;
    uint64_t rest; // these two are for board_next_patch
    unsigned width;
} Patch;

// Moves on to more filled squares, in no stated order, which is quicker. Start from all zeros.
bool board_next_patch(const Board *board, Patch *patch);

// Moves on to the next patch of a random board, whose squares are each filled with this chance. It
// may be empty, and has no state. Start from all zeros. The order decides what a seed gives.
bool scatter_next_patch(Random *random, Size size, Chance chance, Patch *patch);

// The squares of a bounded board as bytes, quickly.

// The byte for each state of one board.
typedef struct {
    char bytes[STATE_LIMIT];
    uint64_t table[256];
} Palette;

void palette_init(Palette *palette, const Board *board, const char *bytes, unsigned states);

enum { RENDER_SPARE = 128 };

// Writes a byte for each of `length` squares of a row. It may spoil RENDER_SPARE bytes after them.
void board_render(const Board *board, const Palette *palette, Point start, size_t length,
                  char *out);

#endif
