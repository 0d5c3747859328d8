// A board: the state of every square. It is bounded, or a part of the endless plane, and each kind
// has its own storage. That is known only here and in the engine, so everything else reads and
// writes a board through these functions. A point must be within the board's reach.
#ifndef LIFE_BOARD_H
#define LIFE_BOARD_H

#include "rules/base/memory.h"
#include "rules/base/random.h"
#include "rules/board/survey.h"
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
    bool odd;      // whether generation 0 counts as an odd one
    uint64_t seed; // of the throws, if the law has chance
} World;

Topology world_topology(const World *world);

// Returns the state at any point. Beyond a joined side it is that of the square which stands there.
State world_get(const World *world, Point point);

// Whether two have the same laws and edge, whatever their boards.
bool world_is_played_like(const World *a, const World *b);

// ---- Making and copying. These report why they fail, and return NULL.

// Each makes an empty board for squares of so many states. The last takes its kind from the edge.
Board *board_new(Size size, unsigned states, const Place *where);
Board *board_new_endless(Size size, unsigned states, const Place *where);
Board *board_for(Topology topology, unsigned states, const Place *where);
void board_free(Board *board);

Board *board_clone(const Board *board, const Place *where);

// Copies a board to one of another size, with the counters moved. They must all land within reach.
Board *board_moved(const Board *board, Size size, Point shift, const Place *where);

// Copies a board to one for another edge or other states. Each state gets its new number; for NULL,
// the same.
Board *board_converted(const Board *board, Topology topology, unsigned states,
                       const State numbers[STATE_LIMIT], const Place *where);

// ---- Its shape

Size board_size(const Board *board);
bool board_is_endless(const Board *board);

// Where a square may be: the board, the whole plane, or the tube that it has been confined to.
Range board_reach(const Board *board);
void board_confine(Board *board, Topology topology);

// Roughly, the memory that its counters take.
uint64_t board_bytes(const Board *board);

// ---- Squares

State board_get(const Board *board, Point point);

// Gives the state to a patch: for each bit i of `squares`, the square i columns right of `start`.
void board_paint(Board *board, Point start, uint64_t squares, State state);
void board_fill(Board *board, Box box, State state);

// Paints the counters of another board on this one, moved by `shift` and with new state numbers
// (NULL for the same). They must all land within reach.
void board_add(Board *board, const Board *other, Point shift, const State numbers[STATE_LIMIT]);

// Whether all painting since the last check has been done. On the plane that needs memory.
bool board_check(Board *board, const Place *where);

// Returns a new board if it passes that check; or else frees it, and returns NULL. `board` may be
// NULL.
Board *board_if_whole(Board *board, const Place *where);

// Moves `span` on to the next in the range, in reading order. Start from all zeros.
bool board_next_span(const Board *board, Range range, Span *span);

// Moves on to more filled squares, in no stated order, which is quicker. Start from all zeros.
bool board_next_patch(const Board *board, Patch *patch);

// Moves on to the next patch of a random board, whose squares are each filled with this chance. It
// may be empty, and has no state. Start from all zeros. The order decides what a seed gives.
bool scatter_next_patch(Random *random, Size size, Chance chance, Patch *patch);

// ---- Questions about all the counters. They cost by the part that is in use, not by the area. The
// board is not always const, since some of them note which parts they found empty.

bool board_is_empty(Board *board);
Population board_population(Board *board);
Population board_population_in(const Board *board, Range range);

// Counts the squares that hold each of the first `states` states, but for the empty one.
void board_count_states(Board *board, unsigned states, Population counts[STATE_LIMIT]);

// The least state from `least` on that the board has, or STATE_ANY.
State board_least_state(const Board *board, State least);

// The least rectangle that holds every filled square. Only a range is exact across the whole plane.
Range board_range(const Board *board);
Box board_bounds(const Board *board);

// ---- Surveys

// Returns the square where the grids start that suit the board's storage.
Point board_origin(const Board *board);

// Fills in the blocks of a survey. Those beyond the board's reach are empty.
void board_survey(const Board *board, Survey *survey);

// ---- For bounded boards only

// Counts the squares that are filled on `board` and empty on `other`, which has the same shape.
Population board_gains(const Board *board, const Board *other);

// The byte for each state of one board.
typedef struct {
    char bytes[STATE_LIMIT];
    uint64_t table[256];
} Palette;

void palette_init(Palette *palette, const Board *board, const char *bytes, unsigned states);

// Writes a byte for each of `length` squares of a row. It may spoil RENDER_SPARE bytes after them.
void board_render(const Board *board, const Palette *palette, Point start, size_t length,
                  char *out);
enum { RENDER_SPARE = 128 };

// ---- For boards on the plane only

// Gives the board another size, and moves its counters as far by `shift` as they can go. Returns
// whether that was all the way.
bool board_reframe(Board *board, Size size, Point shift);

// Counts the blocks of 16 by 16 squares that hold counters. Going through the counters costs by
// that number, however little memory they take.
Population board_leaves(const Board *board);
enum { LEAF_SQUARES = 16 * 16 };

// Counts the different leaves in its store, used or not. Those of a new copy are all in use.
uint32_t board_stored_leaves(const Board *board);

// The least state of the counters in one square of a grid, or STATE_ANY. The grid's squares are
// `side` across, a power of two. The memo serves one board and one grid.
State board_least_in_grid(const Board *board, Range square, uint64_t side, Memo *memo);

// Whether `later` has just the counters of `board`, in place or moved, and by how much. It must
// descend from a clone of that board. If memory runs out, board_check tells so of `later`.
bool board_has_shape(Board *later, const Board *board, Point *moved);

#endif
