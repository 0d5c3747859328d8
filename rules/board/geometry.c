#include "rules/board/geometry.h"

#include <inttypes.h>

bool size_make(uint64_t rows, uint64_t columns, const Place *where, const char *at, Size *size) {
    if (rows == 0 || columns == 0)
        return fail(where, at, "a board needs at least 1 row and 1 column");
    if (rows > SIDE_LIMIT || columns > SIDE_LIMIT)
        return fail(where, at, "too many %s: the limit is %d",
                    rows > SIDE_LIMIT ? "rows" : "columns", SIDE_LIMIT);
    if (rows * columns > SQUARE_LIMIT)
        return fail(where, at,
                    "%" PRIu64 " rows by %" PRIu64 " columns is too many squares: the limit is "
                    "2^32 = %" PRIu64,
                    rows, columns, SQUARE_LIMIT);
    *size = (Size){(int64_t)rows, (int64_t)columns};
    return true;
}

Phrase population_text(Population population) {
    char digits[sizeof population * 3] = "";
    char *first = digits + sizeof digits - 1;
    for (; population > UINT32_MAX; population /= 10)
        *--first = (char)('0' + (int)(population % 10));
    uint32_t rest = (uint32_t)population; // which is far quicker to divide
    do {
        *--first = (char)('0' + rest % 10);
    } while (rest /= 10);
    Phrase text;
    memcpy(text.text, first, (size_t)(digits + sizeof digits - first));
    return text;
}

Phrase point_text(Point point) {
    return phrase("%" PRId64 ",%" PRId64, point.row, point.column);
}

Phrase size_text(Size size) {
    return point_text((Point){size.rows, size.columns});
}

Phrase square_text(Point square) {
    return point_text(point_plus(square, (Point){1, 1}));
}

Phrase range_text(Range range) {
    return phrase("%" PRId64 ",%" PRId64 ":%" PRId64 ",%" PRId64, range.first.row + 1,
                  range.first.column + 1, range.last.row + 1, range.last.column + 1);
}

const char *edge_name(Edge edge) {
    static const char *const NAMES[] = {[EDGE_NONE] = "",
                                        [EDGE_STOP] = "stop",
                                        [EDGE_DEAD] = "dead",
                                        [EDGE_WRAP] = "wrap",
                                        [EDGE_ENDLESS] = "endless",
                                        [EDGE_TUBE] = "tube",
                                        [EDGE_CHANNEL] = "channel",
                                        [EDGE_SHIFTED] = "shifted torus",
                                        [EDGE_KLEIN] = "Klein bottle",
                                        [EDGE_CROSS] = "cross-surface",
                                        [EDGE_SPHERE] = "sphere"};
    return NAMES[edge];
}

bool edge_parse(Text name, const Place *where, Edge *edge) {
    if (name.length == 0)
        return fail(where, name.at, "expected an edge: stop, dead, wrap or endless");
    Nearest nearest = nearest_to(name);
    for (Edge known = EDGE_STOP; known <= EDGE_ENDLESS; known++) {
        if (text_is(name, edge_name(known)) ||
            (known == EDGE_ENDLESS && text_is(name, "infinite"))) {
            *edge = known;
            return true;
        }
        nearest_offer(&nearest, text_of(edge_name(known)));
    }
    return fail(where, name.at, "the edge is stop, dead, wrap or endless, not %s%s",
                quote(name).text, nearest_hint(nearest).text);
}

bool edge_in_comment(Text comment, Text *name) {
    if (!text_is(text_trim(text_until(&comment, ':')), "edge"))
        return false;
    *name = text_word(&comment);
    return name->length > 0 && text_trim(comment).length == 0;
}

Range topology_reach(Topology topology) {
    const Range board = range_of_size(topology.size);
    const Range plane = WHOLE_PLANE;
    if (!edge_is_tube(topology.edge))
        return edge_is_open(topology.edge) ? plane : board;
    return topology.seam.sideways
               ? (Range){{plane.first.row, 0}, {plane.last.row, board.last.column}}
               : (Range){{0, plane.first.column}, {board.last.row, plane.last.column}};
}

// ---- Joined edges

static int64_t wrapped(int64_t number, int64_t side) {
    return (number % side + side) % side;
}

// Folds a point onto a board whose seam is at the top and the bottom. A Klein bottle is shifted by
// one square at most, and only if its seam is of even length.
static Point across_seam(Point point, Size size, Edge edge, int64_t shift) {
    const int64_t row = wrapped(point.row, size.rows);
    const int64_t laps = (point.row - row) / size.rows;
    const bool staggered = size.columns % 2 == 0 && shift % size.columns != 0;
    if (edge == EDGE_SHIFTED)
        point.column += laps % size.columns * shift;
    if (edge == EDGE_KLEIN && laps % 2)
        point.column = size.columns - 1 - point.column - staggered;
    return (Point){row, wrapped(point.column, size.columns)};
}

// Folds a point that is above or below a cross-surface or a sphere.
static Point across_top(Point point, Size size, Edge edge) {
    if (edge == EDGE_CROSS)
        return (Point){wrapped(point.row, size.rows), size.columns - 1 - point.column};
    const int64_t column = (point.row < 0 ? 0 : 2 * size.rows) - 1 - point.row;
    return range_nearest(range_of_size(size), (Point){point.column, column});
}

Point topology_fold(Topology topology, Point point) {
    const Point nearest = range_nearest(range_of_size(topology.size), point);
    if (topology.edge == EDGE_TUBE)
        return topology.seam.sideways
                   ? (Point){point.row, wrapped(point.column, topology.size.columns)}
                   : (Point){wrapped(point.row, topology.size.rows), point.column};
    if (!edge_is_joined(topology.edge) || point_equals(nearest, point))
        return point;
    const bool has_corners = topology.edge == EDGE_CROSS || topology.edge == EDGE_SPHERE;
    if (has_corners && nearest.row != point.row && nearest.column != point.column)
        return nearest;
    const bool sideways = has_corners ? nearest.row == point.row : topology.seam.sideways;
    const Size size = sideways ? (Size){topology.size.columns, topology.size.rows} : topology.size;
    const Symmetry way = sideways ? TRANSPOSE : 0;
    point = point_turned(point, way);
    return point_turned(has_corners ? across_top(point, size, topology.edge)
                                    : across_seam(point, size, topology.edge, topology.seam.shift),
                        way);
}
