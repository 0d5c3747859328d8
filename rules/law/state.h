// What a square holds, and the squares around it.
#ifndef LIFE_STATE_H
#define LIFE_STATE_H

#include <stdbool.h>
#include <stdint.h>

// The number of one of the law's symbols.
typedef uint8_t State;

enum {
    STATE_EMPTY = 0,  // the fill symbol
    STATE_LIMIT = 95, // one for each printable ASCII character
    STATE_ANY = 0xff, // no state: in a pattern it matches them all
};

static inline State state_other_than(State state) {
    return state == STATE_EMPTY ? 1 : STATE_EMPTY;
}

// The neighbours are numbered in reading order.
typedef enum { NW, N, NE, W, E, SW, S, SE, NEIGHBOURS } Neighbour;

// The nine squares that decide what the middle one becomes.
typedef struct {
    State centre;
    State around[NEIGHBOURS];
} Neighbourhood;

// A set of neighbour counts: bit n stands for n neighbours.
typedef uint16_t Counts;
enum { ALL_COUNTS = (1 << (NEIGHBOURS + 1)) - 1 };

// An arrangement is a set of neighbours: bit i stands for Neighbour i.
enum { ARRANGEMENTS = 1 << NEIGHBOURS };

// A way to turn and mirror the grid: any of these, done in this order. The first eight are those of
// the square. A grid without NE and SW is hexagonal, and may then get one or two sixths of a turn.
typedef unsigned Symmetry;
enum { NEGATE_ROW = 1, NEGATE_COLUMN = 2, TRANSPOSE = 4, SIXTH_TURN = 8 };
enum { SQUARE_SYMMETRIES = SIXTH_TURN, SYMMETRIES = 3 * SIXTH_TURN };

// A set of them: bit i stands for Symmetry i.
typedef uint32_t Symmetries;
enum { OF_SQUARE = 0xff, OF_HEXAGON = 0x999999 };

// A hexagon's neighbours, clockwise.
static const Neighbour HEXAGON_RING[] = {N, E, SE, S, W, NW};
enum { HEXAGON_SIDES = sizeof HEXAGON_RING / sizeof *HEXAGON_RING };

// Returns a neighbour's number among the nine squares, in reading order.
static inline unsigned neighbour_place(Neighbour neighbour) {
    return neighbour < E ? neighbour : neighbour + 1;
}

// Returns where a neighbour goes when the grid is turned. After a sixth of a turn NE and SW have no
// place, and give NEIGHBOURS.
static inline Neighbour neighbour_turned(Neighbour neighbour, Symmetry way) {
    const unsigned place = neighbour_place(neighbour);
    const unsigned row = way & NEGATE_ROW ? 2 - place / 3 : place / 3;
    const unsigned column = way & NEGATE_COLUMN ? 2 - place % 3 : place % 3;
    const unsigned image = way & TRANSPOSE ? 3 * column + row : 3 * row + column;
    neighbour = (Neighbour)(image < E ? image : image - 1);
    if (way < SIXTH_TURN)
        return neighbour;
    for (unsigned side = 0; side < HEXAGON_SIDES; side++)
        if (HEXAGON_RING[side] == neighbour)
            return HEXAGON_RING[(side + way / SIXTH_TURN) % HEXAGON_SIDES];
    return NEIGHBOURS;
}

// These two turn all the neighbours. A sixth of a turn leaves NE and SW empty, so only a law that
// ignores them can be the same that way round.
static inline unsigned arrangement_turned(unsigned arrangement, Symmetry way) {
    unsigned turned = 0;
    for (Neighbour i = 0; i < NEIGHBOURS; i++)
        turned |= ((arrangement >> i) & 1) << neighbour_turned(i, way);
    return turned % ARRANGEMENTS;
}

static inline Neighbourhood neighbourhood_turned(Neighbourhood nine, Symmetry way) {
    Neighbourhood turned = {.centre = nine.centre};
    for (Neighbour i = 0; i < NEIGHBOURS; i++) {
        const Neighbour image = neighbour_turned(i, way);
        if (image < NEIGHBOURS)
            turned.around[image] = nine.around[i];
    }
    return turned;
}

#endif
