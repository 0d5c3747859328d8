#include "rules/formats/placement.h"

#include <inttypes.h>

enum { MARGIN = 10 };

// Where on the board Golly puts the top left square of an RLE file's body.
static Point origin_in_frame(const Pattern *pattern, Size size) {
    const Point board = top_left_of(size);
    const Point stated = pattern->stated_size;
    if (pattern->has_position)
        return (Point){pattern->position.row - board.row, pattern->position.column - board.column};
    if (stated.row == 0 || stated.row > size.rows || stated.column == 0 ||
        stated.column > size.columns)
        return (Point){0, 0};
    return (Point){-(stated.row / 2) - board.row, -(stated.column / 2) - board.column};
}

static bool corner_in_frame(const Pattern *pattern, Size size, const Place *where, Square *corner) {
    const Point origin = origin_in_frame(pattern, size);
    const Point at = {origin.row + pattern->first.row, origin.column + pattern->first.column};
    *corner = (Square){(uint32_t)at.row, (uint32_t)at.column};
    return (at.row >= 0 && at.row + pattern->size.rows <= size.rows && at.column >= 0 &&
            at.column + pattern->size.columns <= size.columns) ||
           fail(where, NULL,
                "the pattern does not fit: it needs a size of %u,%u, and starts at %" PRId64
                ",%" PRId64 " on the rule's board of %u,%u; \"--size\" centres it",
                pattern->size.rows, pattern->size.columns, at.row + 1, at.column + 1, size.rows,
                size.columns);
}

static bool corner_in_centre(Size pattern, Size size, const Place *where, Square *corner) {
    *corner = (Square){(size.rows - pattern.rows) / 2, (size.columns - pattern.columns) / 2};
    return size_holds(size, pattern) ||
           fail(where, NULL,
                "the pattern does not fit on a board of %u,%u: it needs a size of %u,%u", size.rows,
                size.columns, pattern.rows, pattern.columns);
}

bool place_pattern(const Pattern *pattern, Size size, Frame frame, unsigned planes,
                   const Place *where, Board *board) {
    const bool framed = size.rows == 0 && frame.edge != EDGE_NONE;
    if (framed)
        size = frame.size;
    if (size.rows == 0 && !size_make(MAX(pattern->size.rows + 2 * MARGIN, TELETYPE_PAGE.rows),
                                     MAX(pattern->size.columns + 2 * MARGIN, TELETYPE_PAGE.columns),
                                     where, NULL, &size))
        return false;
    Square corner;
    const bool positioned = pattern->count > 0 && (pattern->has_header || pattern->has_position);
    if (!(framed && positioned ? corner_in_frame(pattern, size, where, &corner)
                               : corner_in_centre(pattern->size, size, where, &corner)) ||
        !board_init(board, size, planes, where))
        return false;
    pattern_draw(pattern, board, corner);
    return true;
}
