// Points, sizes and boxes; runs of squares; and the edges that a board can have.
#ifndef LIFE_GEOMETRY_H
#define LIFE_GEOMETRY_H

#include "rules/base/report.h"
#include "rules/law/state.h"

// A square. In the code, rows and columns count from 0; only the player counts from 1.
typedef struct {
    int64_t row;
    int64_t column;
} Point;

typedef struct {
    int64_t rows;
    int64_t columns;
} Size;

// A rectangle of squares. An empty one is all zeros.
typedef struct {
    Point corner; // the top left
    Size size;
} Box;

// A rectangle by its first and last squares, which unlike a Box can span the whole plane. It is
// empty if the last comes before the first.
typedef struct {
    Point first;
    Point last;
} Range;

enum { SIDE_LIMIT = 1000000 };
#define SQUARE_LIMIT (UINT64_C(1) << 32)

// The greatest row or column of the endless plane as the player numbers them, and minus the least.
#define PLANE_LIMIT (INT64_C(1) << 62)
#define PLANE_LIMIT_WORDS "the plane's limit of 2^62 rows or columns either way"
#define WHOLE_PLANE                                                                                \
    ((Range){{-PLANE_LIMIT - 1, -PLANE_LIMIT - 1}, {PLANE_LIMIT - 1, PLANE_LIMIT - 1}})
#define EVERYWHERE ((Range){{INT64_MIN, INT64_MIN}, {INT64_MAX, INT64_MAX}})

// A teletype's page: the board for a random game, and the least for a pattern.
#define TELETYPE_PAGE ((Size){22, 72})

// Makes the size of a board, or reports the limit that it passes.
bool size_make(uint64_t rows, uint64_t columns, const Place *where, const char *at, Size *size);

static inline bool size_is_possible(Size size) {
    return size_make((uint64_t)MAX(size.rows, 1), (uint64_t)MAX(size.columns, 1), SILENTLY, NULL,
                     &size);
}

static inline bool size_equals(Size a, Size b) {
    return a.rows == b.rows && a.columns == b.columns;
}

// Returns the size with any side that is 0 taken from another.
static inline Size size_filled(Size size, Size other) {
    return (Size){size.rows ? size.rows : other.rows, size.columns ? size.columns : other.columns};
}

static inline bool size_holds(Size outer, Size inner) {
    return inner.rows <= outer.rows && inner.columns <= outer.columns;
}

// Where the corner of one size goes, for it to be in the middle of another. A spare row or column
// is left below and to the right.
static inline Point size_centred(Size inner, Size outer) {
    return (Point){shifted_down(outer.rows - inner.rows, 1),
                   shifted_down(outer.columns - inner.columns, 1)};
}

static inline bool point_equals(Point a, Point b) {
    return a.row == b.row && a.column == b.column;
}

static inline bool point_is_zero(Point point) {
    return point.row == 0 && point.column == 0;
}

static inline uint32_t point_hash(Point point) {
    return (uint32_t)bits_mix((uint64_t)point.row * GOLDEN_RATIO + (uint64_t)point.column);
}

// Whether a point comes before another in reading order.
static inline bool point_precedes(Point a, Point b) {
    return a.row < b.row || (a.row == b.row && a.column < b.column);
}

static inline Point point_plus(Point a, Point b) {
    return (Point){a.row + b.row, a.column + b.column};
}

static inline Point point_minus(Point a, Point b) {
    return (Point){a.row - b.row, a.column - b.column};
}

static inline Point point_times(Point point, int64_t factor) {
    return (Point){point.row * factor, point.column * factor};
}

// Returns one of the nine squares round a square, by its place in reading order.
static inline Point neighbour_of(Point square, unsigned place) {
    return point_plus(square, (Point){(int64_t)(place / 3) - 1, (int64_t)(place % 3) - 1});
}

// Turns and mirrors a point about 0,0.
static inline Point point_turned(Point point, Symmetry way) {
    const int64_t row = way & NEGATE_ROW ? -point.row : point.row;
    const int64_t column = way & NEGATE_COLUMN ? -point.column : point.column;
    point = way & TRANSPOSE ? (Point){column, row} : (Point){row, column};
    for (; way >= SIXTH_TURN; way -= SIXTH_TURN)
        point = (Point){point.column, point.column - point.row};
    return point;
}

static inline Range range_between(Point a, Point b) {
    return (Range){{MIN(a.row, b.row), MIN(a.column, b.column)},
                   {MAX(a.row, b.row), MAX(a.column, b.column)}};
}

static inline Range range_of(Box box) {
    return (Range){
        box.corner,
        {box.corner.row + (box.size.rows - 1), box.corner.column + (box.size.columns - 1)}};
}

// The squares of a board of this size.
static inline Range range_of_size(Size size) {
    return range_of((Box){.size = size});
}

static inline bool range_is_empty(Range range) {
    return range.last.row < range.first.row || range.last.column < range.first.column;
}

// The squares that are in both.
static inline Range range_within(Range a, Range b) {
    return (Range){{MAX(a.first.row, b.first.row), MAX(a.first.column, b.first.column)},
                   {MIN(a.last.row, b.last.row), MIN(a.last.column, b.last.column)}};
}

// The least range that holds both.
static inline Range range_union(Range a, Range b) {
    return (Range){range_between(a.first, b.first).first, range_between(a.last, b.last).last};
}

// The empty range that range_union can widen.
#define NO_SQUARES ((Range){EVERYWHERE.last, EVERYWHERE.first})

static inline Range range_moved(Range range, Point shift) {
    return (Range){point_plus(range.first, shift), point_plus(range.last, shift)};
}

// The blocks, 2^shift squares each way, that hold a range.
static inline Range range_shifted_down(Range range, unsigned shift) {
    return (Range){{shifted_down(range.first.row, shift), shifted_down(range.first.column, shift)},
                   {shifted_down(range.last.row, shift), shifted_down(range.last.column, shift)}};
}

static inline Range range_grown(Range range, int64_t margin) {
    return (Range){point_minus(range.first, (Point){margin, margin}),
                   point_plus(range.last, (Point){margin, margin})};
}

static inline bool range_holds(Range outer, Range inner) {
    return inner.first.row >= outer.first.row && inner.first.column >= outer.first.column &&
           inner.last.row <= outer.last.row && inner.last.column <= outer.last.column;
}

static inline bool range_has(Range range, Point square) {
    return range_holds(range, (Range){square, square});
}

// Returns the square of a range that is nearest to a point.
static inline Point range_nearest(Range range, Point point) {
    return (Point){MIN(MAX(point.row, range.first.row), range.last.row),
                   MIN(MAX(point.column, range.first.column), range.last.column)};
}

// Counts the rows or columns from one to another. The whole plane is two more across than a size
// can say, and gets as many as it can.
static inline int64_t side_between(int64_t first, int64_t last) {
    return (int64_t)MIN((uint64_t)last - (uint64_t)first, (uint64_t)INT64_MAX - 1) + 1;
}

static inline bool box_is_within(Box box, Range range) {
    return range_has(range, box.corner) &&
           box.size.rows <= side_between(box.corner.row, range.last.row) &&
           box.size.columns <= side_between(box.corner.column, range.last.column);
}

// The box that has these two opposite corners.
static inline Box box_between(Point a, Point b) {
    const Range range = range_between(a, b);
    return (Box){range.first,
                 {side_between(range.first.row, range.last.row),
                  side_between(range.first.column, range.last.column)}};
}

static inline Box box_of(Range range) {
    return range_is_empty(range) ? (Box){0} : box_between(range.first, range.last);
}

// The least box that holds both.
static inline Box box_union(Box a, Box b) {
    if (a.size.rows == 0)
        return b;
    return box_of(range_union(range_of(a), range_of(b)));
}

// A number of squares. printf cannot show one, so there is population_text.
typedef Uint128 Population;

Phrase population_text(Population population);
Phrase size_text(Size size);    // "22,72"
Phrase point_text(Point point); // "3,-4"

// These number the squares as the player does: "1,1" and "1,1:22,72".
Phrase square_text(Point square);
Phrase range_text(Range range);

// ---- Squares of one row that are all in one state

// Neighbouring ones, which are not empty.
typedef struct {
    Point start;
    int64_t length;
    State state;
} Span;

// Any of 64 neighbouring ones: for each bit i of `squares`, the one i columns right of `start`.
typedef struct {
    Point start; // one of its squares
    uint64_t squares;
    State state;
    uint64_t rest;  // for board_next_patch
    unsigned width; // for scatter_next_patch
} Patch;

enum { PATCH_WIDTH = 64 };

// ---- Edges

// What lies beyond a board. Only a rule's suffix gives those after `endless`.
typedef enum {
    EDGE_NONE,    // not stated
    EDGE_STOP,    // empty squares, and the game ends before one would be filled
    EDGE_DEAD,    // empty squares that stay so
    EDGE_WRAP,    // the opposite side
    EDGE_ENDLESS, // squares like any other
    EDGE_TUBE,    // at the seam `wrap`, and at the other two sides `endless`
    EDGE_CHANNEL, // at the seam `dead`, and at the other two sides `endless`
    EDGE_SHIFTED, // the opposite side, at the seam shifted
    EDGE_KLEIN,   // the opposite side, at the seam reversed
    EDGE_CROSS,   // the opposite side, reversed
    EDGE_SPHERE,  // for the top the left side, and for the bottom the right
} Edge;

// The two sides that are unlike the others, for an edge that has such.
typedef struct {
    bool sideways; // whether they are the left and the right, rather than the top and the bottom
    int32_t shift;
} Seam;

// Whether the squares are kept on the plane.
static inline bool edge_is_open(Edge edge) {
    return edge >= EDGE_ENDLESS && edge <= EDGE_CHANNEL;
}

// Whether the squares are only a band of the plane: a tube, or a channel, which has dead sides.
static inline bool edge_is_tube(Edge edge) {
    return edge == EDGE_TUBE || edge == EDGE_CHANNEL;
}

static inline bool edge_is_twisted(Edge edge) {
    return edge >= EDGE_SHIFTED;
}

// Whether each square beyond the board stands for one on it.
static inline bool edge_is_joined(Edge edge) {
    return edge == EDGE_WRAP || edge_is_twisted(edge);
}

const char *edge_name(Edge edge);
bool edge_parse(Text name, const Place *where, Edge *edge);

// Whether a comment states the edge, as in "edge: dead". If so, it gives the name.
bool edge_in_comment(Text comment, Text *name);

// A board and its edge. As a file or a rule's suffix asks for it, all zeros asks for none, and a
// side that is endless may be 0.
typedef struct {
    Size size;
    Edge edge;
    Seam seam;
} Topology;

// Where a square may be.
Range topology_reach(Topology topology);

// The square that a point stands for: itself, unless it is beyond a joined side.
Point topology_fold(Topology topology, Point point);

#endif
