#include "rules/formats/pattern.h"

#include <inttypes.h>

#include "rules/base/bits.h"

// A patch in little room, perhaps repeated.
typedef struct Mark {
    uint64_t squares;
    int32_t row; // both from the pattern's `base`
    int32_t column;
    uint16_t repeats;
    State state;
} Mark;

// ---- Adding counters

// Adds a mark to the last one, if they lie within one patch. Formats that give a square at a time
// would otherwise need a mark for each.
static bool join_last(Pattern *pattern, Mark mark) {
    Mark *last = &pattern->marks[pattern->count - 1];
    const int32_t shift = mark.column - last->column;
    if (mark.row != last->row || mark.state != last->state || mark.repeats + last->repeats != 2 ||
        shift < 0 || (unsigned)shift + bits_highest(mark.squares) >= PATCH_WIDTH)
        return false;
    last->squares |= mark.squares << shift;
    return true;
}

bool pattern_add(Pattern *pattern, Patch patch, uint64_t repeats, const Place *where) {
    // With its first bit set, a mark starts within the bounding box, and so on the board.
    const Point at = {patch.start.row, patch.start.column + bits_lowest(patch.squares)};
    const uint64_t squares = patch.squares >> bits_lowest(patch.squares);
    const int64_t width = (int64_t)((repeats - 1) * PATCH_WIDTH + bits_highest(squares) + 1);
    pattern->bounds = box_union(pattern->bounds, (Box){at, {1, width}});
    Size size = pattern->bounds.size;
    if (!size_make((uint64_t)size.rows, (uint64_t)size.columns, where, NULL, &size))
        return false;
    if (pattern->count == 0)
        pattern->base = at;
    const Mark mark = {squares, (int32_t)(at.row - pattern->base.row),
                       (int32_t)(at.column - pattern->base.column), (uint16_t)repeats, patch.state};
    if (pattern->count > 0 && join_last(pattern, mark))
        return true;
    Mark *marks = array_grow(pattern->marks, &pattern->capacity, pattern->count + 1, sizeof mark);
    if (!check_memory(marks, where))
        return false;
    pattern->marks = marks;
    marks[pattern->count++] = mark;
    return true;
}

// A picture may be indented as a whole. If one row is indented more than another, the spaces
// might be squares or might not.
bool pattern_add_row(Pattern *pattern, Rows *rows, Text row, const Place *where) {
    const ptrdiff_t indent = row.at - where->text.at;
    if (rows->indent >= 0 && indent != rows->indent)
        return fail(
            where, row.at,
            "this row is not indented like the one before: write \".\" for an empty square");
    rows->indent = indent;
    for (size_t start = 0; start < row.length; start += PATCH_WIDTH) {
        Patch patch = {{rows->at.row, rows->at.column + (int64_t)start}, 0, 1};
        for (size_t i = start; i < MIN(start + PATCH_WIDTH, row.length); i++) {
            const bool counter = row.at[i] == 'O' || row.at[i] == '*';
            if (!counter && row.at[i] != '.') {
                text_skip(&row, i);
                return fail(where, row.at, "expected \".\", \"O\" or \"*\" in a row, found %s",
                            quote(row).text);
            }
            patch.squares |= (uint64_t)counter << (i - start);
        }
        if (patch.squares && !pattern_add(pattern, patch, 1, where))
            return false;
    }
    rows->at.row++;
    return true;
}

void pattern_free(Pattern *pattern) {
    memory_free(pattern->marks);
    script_free(&pattern->script);
    law_release(pattern->law);
    buffer_free(&pattern->notes);
    *pattern = (Pattern){0};
}

// ---- Placing them on a board

// Golly keeps the comment that asks for `stop` even if the board is then made a torus.
Edge pattern_stated_edge(const Pattern *pattern) {
    return pattern->stop_comment && pattern->frame.edge == EDGE_DEAD ? EDGE_STOP
                                                                     : pattern->script.edge;
}

bool pattern_roomy_size(const Pattern *pattern, const Place *where, Size *size) {
    enum { MARGINS = 2 * 10 };
    const Size needed = pattern->bounds.size;
    return size_make((uint64_t)MAX(needed.rows + MARGINS, TELETYPE_PAGE.rows),
                     (uint64_t)MAX(needed.columns + MARGINS, TELETYPE_PAGE.columns), where, NULL,
                     size);
}

// Where on the board Golly puts the top left square of an RLE file's body.
static Point origin_in_frame(const Pattern *pattern, Size size) {
    const Point board = top_left_of(size);
    const Size stated = pattern->stated_size;
    if (pattern->has_position)
        return (Point){pattern->position.row - board.row, pattern->position.column - board.column};
    if (stated.rows == 0 || stated.rows > size.rows || stated.columns == 0 ||
        stated.columns > size.columns)
        return (Point){0, 0};
    return (Point){-(stated.rows / 2) - board.row, -(stated.columns / 2) - board.column};
}

static bool corner_in_frame(const Pattern *pattern, Size size, const Place *where, Point *corner) {
    const Point origin = origin_in_frame(pattern, size);
    const Box box = pattern->bounds;
    *corner = (Point){origin.row + box.corner.row, origin.column + box.corner.column};
    const Size reach = {corner->row + box.size.rows, corner->column + box.size.columns};
    if (corner->row >= 0 && corner->column >= 0 && size_holds(size, reach))
        return true;
    return fail(where, NULL,
                "the pattern does not fit: it needs a size of %s, and starts at %" PRId64
                ",%" PRId64 " on the rule's board of %s; \"--size\" centres it",
                size_text(box.size).text, corner->row + 1, corner->column + 1,
                size_text(size).text);
}

bool pattern_draw(const Pattern *pattern, Board *board, bool framed, Random *random,
                  const Place *where) {
    const Size size = board_size(board);
    const Box box = pattern->bounds;
    Point corner = {(size.rows - box.size.rows) / 2, (size.columns - box.size.columns) / 2};
    if (framed && pattern->count > 0 && (pattern->has_header || pattern->has_position)) {
        if (!corner_in_frame(pattern, size, where, &corner))
            return false;
    } else if (!size_holds(size, box.size)) {
        return fail(where, NULL, "the pattern does not fit on a board of %s: it needs a size of %s",
                    size_text(size).text, size_text(box.size).text);
    }
    const int64_t down = corner.row + (pattern->base.row - box.corner.row);
    const int64_t across = corner.column + (pattern->base.column - box.corner.column);
    for (size_t i = 0; i < pattern->count; i++) {
        const Mark mark = pattern->marks[i];
        Patch patch = {{down + mark.row, across + mark.column}, mark.squares, mark.state};
        for (unsigned n = 0; n < mark.repeats; n++, patch.start.column += PATCH_WIDTH)
            board_paint(board, patch);
    }
    script_draw(&pattern->script, board, random);
    return true;
}
