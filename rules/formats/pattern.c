#include "rules/formats/pattern.h"

#include <inttypes.h>

#include "rules/formats/rule_string.h"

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

bool pattern_add(Pattern *pattern, Point start, uint64_t squares, State state, uint64_t repeats,
                 const Place *where) {
    // With its first bit set, a mark starts within the bounding box, and so on the board.
    const Point at = {start.row, start.column + bits_lowest(squares)};
    squares >>= bits_lowest(squares);
    const int64_t width = (int64_t)((repeats - 1) * PATCH_WIDTH + bits_highest(squares) + 1);
    pattern->bounds = box_union(pattern->bounds, (Box){at, {1, width}});
    Size size = pattern->bounds.size;
    if (!size_make((uint64_t)size.rows, (uint64_t)size.columns, where, NULL, &size))
        return false;
    if (pattern->count == 0)
        pattern->base = at;
    const Mark mark = {squares, (int32_t)(at.row - pattern->base.row),
                       (int32_t)(at.column - pattern->base.column), (uint16_t)repeats, state};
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
        const Point at = {rows->at.row, rows->at.column + (int64_t)start};
        uint64_t squares = 0;
        for (size_t i = start; i < MIN(start + PATCH_WIDTH, row.length); i++) {
            const bool counter = row.at[i] == 'O' || row.at[i] == '*';
            if (!counter && row.at[i] != '.') {
                text_skip(&row, i);
                return fail(where, row.at, "expected \".\", \"O\" or \"*\" in a row, found %s%s",
                            quote(row).text,
                            is_one_of(*row.at, "#Xx@")
                                ? ": a grid may have that mark, if its rows are of one length"
                                : "");
            }
            squares |= (uint64_t)counter << (i - start);
        }
        if (squares && !pattern_add(pattern, at, squares, 1, 1, where))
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

static uint64_t roomy_side(int64_t needed, int64_t margin, int64_t least) {
    return (uint64_t)MIN(MAX(needed + 2 * margin, least), SIDE_LIMIT);
}

Size pattern_roomy_size(const Pattern *pattern) {
    enum { MARGIN = 10 };
    const Size needed = pattern->bounds.size;
    Size size;
    for (int64_t margin = MARGIN; margin > 0; margin--)
        if (size_make(roomy_side(needed.rows, margin, TELETYPE_PAGE.rows),
                      roomy_side(needed.columns, margin, TELETYPE_PAGE.columns), SILENTLY, NULL,
                      &size))
            return size;
    return needed;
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
    const Box box = size_equals(pattern->picture.size, size) ? pattern->picture : pattern->bounds;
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
    for (size_t i = 0; i < pattern->count && !pattern->unseen; i++) {
        const Mark mark = pattern->marks[i];
        Point at = {down + mark.row, across + mark.column};
        for (unsigned n = 0; n < mark.repeats; n++, at.column += PATCH_WIDTH)
            board_paint(board, at, mark.squares, mark.state);
    }
    script_draw(&pattern->script, size, pattern->unseen ? NULL : board, random);
    return true;
}

// ---- Reading comments

bool is_comment_line(Text line) {
    return is_one_of(text_peek(line), "#!;");
}

bool is_drawn_with_hashes(Text line) {
    size_t drawn = 0;
    while (drawn < line.length && is_one_of(line.at[drawn], "#.O*"))
        drawn++;
    return drawn == line.length && drawn > 1 && *line.at == '#';
}

bool is_block_line(Text line) {
    return text_eat(&line, "#") && text_peek(text_character(&line)) == 'P' &&
           !is_letter(text_peek(line));
}

bool is_rule_line(Text line) {
    return (text_eat(&line, "#rule") || text_eat(&line, "#R")) &&
           (text_blank(line) || is_digit(text_peek(line)));
}

static bool read_coordinate(Text *text, const Place *where, int64_t *coordinate) {
    text_skip_blanks(text);
    const Text start = *text;
    if (!text_signed(text, coordinate) || (text->length && !text_blank(*text) && *text->at != ','))
        return fail(where, start.at, "expected a whole number, for x and then y, found %s",
                    quote_found(start).text);
    if (*coordinate >= -COORDINATE_LIMIT && *coordinate <= COORDINATE_LIMIT)
        return true;
    return fail(where, start.at, "the coordinate %s is too large: the limit is 10^18",
                quote_number(text_between(start.at, text->at)).text);
}

bool point_parse(Text text, const Place *where, Point *point) {
    if (!read_coordinate(&text, where, &point->column))
        return false;
    text_eat(&text, ",");
    if (!read_coordinate(&text, where, &point->row))
        return false;
    text_skip_blanks(&text);
    if (text.length)
        return fail(where, text.at, "expected nothing after x and y, found %s", quote(text).text);
    return true;
}

bool comment_read_rule(Pattern *pattern, Text rule, const Place *where) {
    if (!frame_parse(&rule, where, &pattern->frame))
        return false;
    if (rule.length == 0)
        return true;
    law_release(pattern->law);
    pattern->law = NULL;
    pattern->history = text_is(rule, HISTORY_RULE);
    if (pattern->fallback && !rule_is_known(rule)) {
        warn(where, rule.at, "unknown rule %s: the states are read as those of \"--rule\"",
             quote(rule).text);
        return true;
    }
    pattern->law = rule_law(rule, where);
    return pattern->law != NULL;
}

// "#CXRLE Pos=-1,-1 Gen=30"
static bool read_position(Pattern *pattern, Text line, const Place *where) {
    while (line.length && !text_eat(&line, "Pos"))
        text_character(&line);
    text_skip_blanks(&line);
    if (!text_eat(&line, "="))
        return true;
    size_t length = 0;
    while (length < line.length && !is_letter(line.at[length]))
        length++;
    pattern->has_position = true;
    return point_parse((Text){line.at, length}, where, &pattern->position);
}

// "#R 23/3". In old RLE files the same tag gives a position, which means nothing here.
static bool read_rule_line(Pattern *pattern, Text line, const Place *where) {
    Point ignored;
    text_eat(&line, "#R");
    text_eat(&line, "ule");
    if (point_parse(line, SILENTLY, &ignored))
        return true;
    return comment_read_rule(pattern, text_trim(line), where);
}

bool comment_read(Pattern *pattern, Text line, const Place *where) {
    if (text_eat(&line, "#CXRLE"))
        return read_position(pattern, line, where);
    if (is_rule_line(line))
        return read_rule_line(pattern, line, where);
    if (is_block_line(line) || text_starts(line, "#Life 1.") || text_is(line, "#R"))
        return true;
    Text rest = line;
    const Text tag = text_word(&rest);
    Text edge;
    if (text_is(tag, "#C") && edge_in_comment(rest, &edge) && text_is(edge, "stop")) {
        pattern->stop_comment = true;
        return true;
    }
    if (text_is(tag, "#N") || text_is(tag, "#O"))
        return notes_add(&pattern->notes, text_is(tag, "#N") ? NOTE_NAME : NOTE_AUTHOR, rest,
                         where);
    if (!text_is(tag, "#C") && !text_is(tag, "#D"))
        rest = text_between(line.at + 1, text_end(line));
    return notes_add(&pattern->notes, NOTE_COMMENT, rest, where);
}
