#include "rules/formats/pattern.h"

#include <inttypes.h>

#include "rules/board/plane.h"
#include "rules/formats/pairs.h"
#include "rules/formats/rule_string.h"

// A patch in little room, perhaps repeated.
typedef struct Mark {
    uint64_t squares;
    Point start;
    uint32_t repeats;
    State state;
} Mark;

// ---- Adding counters

// Adds a mark to the last one, if they lie within one patch. Formats that give a square at a time
// would otherwise need a mark for each.
static bool join_last(Pattern *pattern, Mark mark) {
    Mark *last = &pattern->marks[pattern->count - 1];
    const int64_t shift = mark.start.column - last->start.column;
    if (mark.start.row != last->start.row || mark.state != last->state ||
        mark.repeats + last->repeats != 2 || shift < 0 ||
        shift + bits_highest(mark.squares) >= PATCH_WIDTH)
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
    if (!pattern->may_be_endless &&
        !size_make((uint64_t)size.rows, (uint64_t)size.columns, where, NULL, &size))
        return false;
    pattern->patches += repeats - 1;
    if (pattern->patches > SQUARE_LIMIT / PATCH_WIDTH)
        return fail(where, NULL, "too many counters: the limit is 2^32, but for a macrocell file");
    const Mark mark = {squares, at, (uint32_t)repeats, state};
    if (pattern->count > 0 && join_last(pattern, mark))
        return true;
    Mark *marks = array_grow(pattern->marks, &pattern->capacity, pattern->count + 1, sizeof mark);
    if (!check_memory(marks, where))
        return false;
    pattern->marks = marks;
    marks[pattern->count++] = mark;
    return true;
}

bool pattern_state(const Pattern *pattern, uint64_t number, unsigned states, const Place *where,
                   const char *at, State *state) {
    enum { HISTORY_STATES = 6 };
    if (pattern->history && number >= HISTORY_STATES)
        return fail(where, at, "state %" PRIu64 " of LifeHistory has no like in Life", number);
    number = pattern->history ? number % 2 : number;
    *state = (State)number;
    if (number >= states)
        return fail(where, at, "the rule has no state %" PRIu64 ": its states are 0 to %u", number,
                    states - 1);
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
    plane_free(pattern->plane);
    script_free(&pattern->script);
    law_release(pattern->law);
    buffer_free(&pattern->notes);
    *pattern = (Pattern){0};
}

// ---- Placing them on a board

// Golly keeps the comment that asks for `stop` even if the board is then made a torus.
Edge pattern_stated_edge(const Pattern *pattern) {
    if (pattern->endless_comment && pattern->frame.edge == EDGE_NONE)
        return EDGE_ENDLESS;
    return pattern->stop_comment && pattern->frame.edge == EDGE_DEAD ? EDGE_STOP
                                                                     : pattern->script.edge;
}

bool pattern_wants_plane(const Pattern *pattern) {
    return pattern->plane || !size_is_possible(pattern->bounds.size);
}

static uint64_t roomy_side(int64_t needed, int64_t margin, int64_t least) {
    return (uint64_t)MIN(MAX(needed + 2 * margin, least), SIDE_LIMIT);
}

Size pattern_roomy_size(const Pattern *pattern) {
    enum { MARGIN = 10 };
    enum { LARGEST_SQUARE = 1 << 16 };
    Size needed = pattern->bounds.size;
    if (!size_is_possible(needed))
        needed = (Size){MIN(needed.rows, LARGEST_SQUARE), MIN(needed.columns, LARGEST_SQUARE)};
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
    if (pattern->endless_board.rows)
        return pattern->origin;
    if (pattern->has_position)
        return (Point){pattern->position.row - board.row, pattern->position.column - board.column};
    if (stated.rows == 0 || stated.rows > size.rows || stated.columns == 0 ||
        stated.columns > size.columns)
        return (Point){0, 0};
    return (Point){-(stated.rows / 2) - board.row, -(stated.columns / 2) - board.column};
}

static bool is_placed_by_file(const Pattern *pattern, bool framed) {
    return framed && pattern->bounds.size.rows > 0 &&
           (pattern->has_header || pattern->has_position || pattern->endless_board.rows);
}

// Rounds down, so that a spare row or column goes below and to the right.
static int64_t centred(int64_t side, int64_t length) {
    return shifted_down(side - length, 1);
}

// Finds what must be added to the file's coordinates.
static bool find_shift(const Pattern *pattern, Frame frame, bool framed, const Place *where,
                       Point *shift) {
    const Size size = frame.size;
    const Box box = size_equals(pattern->picture.size, size) ? pattern->picture : pattern->bounds;
    const bool endless = frame.edge == EDGE_ENDLESS;
    if (!is_placed_by_file(pattern, framed)) {
        *shift = (Point){centred(size.rows, box.size.rows) - box.corner.row,
                         centred(size.columns, box.size.columns) - box.corner.column};
        if (endless || size_holds(size, box.size))
            return true;
        return fail(where, NULL, "the pattern does not fit on a board of %s: it needs a size of %s",
                    size_text(size).text, size_text(box.size).text);
    }
    *shift = origin_in_frame(pattern, size);
    const Point corner = {box.corner.row + shift->row, box.corner.column + shift->column};
    const Range reach = endless ? WHOLE_PLANE : range_of((Box){.size = size});
    if (box_is_within((Box){corner, box.size}, reach))
        return true;
    if (endless)
        return fail(where, NULL, "a counter would lie beyond " PLANE_LIMIT_WORDS);
    return fail(where, NULL,
                "the pattern does not fit: it needs a size of %s, and starts at %" PRId64
                ",%" PRId64 " on the %s board of %s; \"--size\" centres it",
                size_text(box.size).text, corner.row + 1, corner.column + 1,
                pattern->endless_board.rows ? "file's" : "rule's", size_text(size).text);
}

// The plane's offset has a limit, so a pattern that lies further out is centred only in part.
static int64_t moved_offset(int64_t offset, int64_t shift) {
    return MIN(MAX(offset + shift, -OFFSET_LIMIT), OFFSET_LIMIT);
}

// The board takes the tree over.
static Board *draw_tree(Pattern *pattern, Frame frame, Point shift, unsigned states,
                        const Place *where) {
    Plane *plane = pattern->plane;
    pattern->plane = NULL;
    Board *endless = board_new_endless(frame.size, states, plane, where);
    if (endless && frame.edge == EDGE_ENDLESS)
        plane->offset = (Point){moved_offset(plane->offset.row, shift.row),
                                moved_offset(plane->offset.column, shift.column)};
    if (!endless || frame.edge == EDGE_ENDLESS)
        return endless;
    Board *board = board_new(frame.size, states, where);
    if (board && !pattern->unseen)
        board_add(board, endless, shift, NULL);
    board_free(endless);
    return board;
}

Board *pattern_draw(Pattern *pattern, Frame frame, bool framed, unsigned states, Random *random,
                    const Place *where) {
    Point shift;
    if (!find_shift(pattern, frame, framed, where, &shift))
        return NULL;
    if (pattern->plane)
        return draw_tree(pattern, frame, shift, states, where);
    Board *board = board_for(frame, states, where);
    if (!board)
        return NULL;
    for (size_t i = 0; i < pattern->count && !pattern->unseen; i++) {
        const Mark mark = pattern->marks[i];
        Point at = {mark.start.row + shift.row, mark.start.column + shift.column};
        for (uint32_t n = 0; n < mark.repeats; n++, at.column += PATCH_WIDTH)
            board_paint(board, at, mark.squares, mark.state);
    }
    script_draw(&pattern->script, frame.size, pattern->unseen ? NULL : board, random);
    if (board_check(board, where))
        return board;
    board_free(board);
    return NULL;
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

// "board: 22,72 at 3,-5": the board, and the square that is the file's 0,0.
static bool read_endless_board(Pattern *pattern, Text line, const Place *where) {
    Pair size;
    Pair origin;
    Range square;
    if (!pair_parse(text_word(&line), true, where, &size) ||
        !pair_as_size(&size, where, &pattern->endless_board))
        return false;
    text_word(&line);
    if (!pair_parse(text_trim(line), false, where, &origin) ||
        !pair_as_range(&origin, WHOLE_PLANE, where, &square))
        return false;
    pattern->origin = square.first;
    return true;
}

bool comment_read(Pattern *pattern, Text line, const Place *where) {
    if (pattern->endless_comment && text_eat(&line, "#C board:"))
        return read_endless_board(pattern, line, where);
    if (text_eat(&line, "#CXRLE"))
        return read_position(pattern, line, where);
    if (is_rule_line(line))
        return read_rule_line(pattern, line, where);
    if (is_block_line(line) || text_starts(line, "#Life 1.") || text_is(line, "#R"))
        return true;
    Text rest = line;
    const Text tag = text_word(&rest);
    Text name;
    Edge edge;
    if (text_is(tag, "#C") && edge_in_comment(rest, &name) && edge_parse(name, SILENTLY, &edge) &&
        (edge == EDGE_STOP || edge == EDGE_ENDLESS)) {
        *(edge == EDGE_STOP ? &pattern->stop_comment : &pattern->endless_comment) = true;
        return true;
    }
    if (text_is(tag, "#N") || text_is(tag, "#O"))
        return notes_add(&pattern->notes, text_is(tag, "#N") ? NOTE_NAME : NOTE_AUTHOR, rest,
                         where);
    if (!text_is(tag, "#C") && !text_is(tag, "#D"))
        rest = text_between(line.at + 1, text_end(line));
    return notes_add(&pattern->notes, NOTE_COMMENT, rest, where);
}
