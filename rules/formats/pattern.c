#include "rules/formats/pattern.h"

#include <inttypes.h>

#include "rules/formats/suffix.h"
#include "rules/law/golly_rules.h"

// A patch in little room, perhaps repeated.
typedef struct Mark {
    uint64_t squares;
    Point start;
    uint32_t repeats;
    State state;
} Mark;

// ---- Adding counters

static Box box_of_mark(Mark mark) {
    return (Box){mark.start,
                 {1, (mark.repeats - INT64_C(1)) * PATCH_WIDTH + bits_highest(mark.squares) + 1}};
}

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

// Refuses a pattern from a pipe once it has outgrown every board and its own header, since it may
// never end.
static bool check_pipe_limit(const Pattern *pattern, const Place *where) {
    enum { MOST_MARKS = 1 << 20 };
    if (!pattern->piped || pattern->count < MOST_MARKS || size_is_possible(pattern->bounds.size) ||
        size_holds(pattern->stated_size, pattern->bounds.size))
        return true;
    return fail(where, NULL,
                "this pattern has outgrown any board, and passed the limit for one from a pipe: "
                "give it a header with its size, or open it as a file");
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
    pattern->has_boundary |= state == HISTORY_BOUNDARY;
    pattern->counters += repeats * bits_count(squares);
    if (pattern->counters > SQUARE_LIMIT)
        return fail(where, NULL, "too many counters: the limit is 2^32, but for a macrocell file");
    const Mark mark = {squares, at, (uint32_t)repeats, state};
    if (pattern->count > 0 && join_last(pattern, mark))
        return true;
    if (!check_pipe_limit(pattern, where))
        return false;
    Mark *marks = array_grow(pattern->marks, &pattern->capacity, pattern->count + 1, sizeof mark);
    if (!check_memory(marks, where))
        return false;
    pattern->marks = marks;
    marks[pattern->count++] = mark;
    return true;
}

// The laws whose states a file gives by number. History has seven until the file has been read.
static Law *numbering_law(const Pattern *pattern) {
    Law *law = pattern->law ? pattern->law : pattern->fallback;
    return law && law_history(law) ? law_history(law) : law;
}

unsigned pattern_states(const Pattern *pattern) {
    const Law *law = numbering_law(pattern);
    return law ? MAX(law_states(law), 2) : 2;
}

void pattern_note_numbered(Pattern *pattern) {
    if (!pattern->law && pattern->fallback)
        pattern->law = law_hold(pattern->fallback);
}

bool pattern_state(Pattern *pattern, uint64_t number, unsigned states, const Place *where,
                   const char *at, State *state) {
    enum { SUPER_STATES = 26 };
    const bool super = pattern->marking == MARKING_SUPER;
    if (super && number == HISTORY_BOUNDARY)
        return fail(where, at, "state 6 of a Super rule is not supported: it is a boundary");
    pattern->has_boundary |= number == HISTORY_BOUNDARY;
    states = super ? SUPER_STATES : states;
    *state = (State)(super ? number % 2 : number);
    if (number >= states)
        return fail(where, at, "the rule has no state %" PRIu64 ": its states are 0 to %u", number,
                    states - 1);
    return true;
}

// What else a picture may be, if it has this mark.
static const char *hint_for_mark(char mark) {
    if (is_one_of(mark, "#Xx@"))
        return ": a grid may have that mark, if its rows are of one length";
    return is_digit(mark) ? ": a dblife picture, with counts, is not supported" : "";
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
                            quote(row).text, hint_for_mark(*row.at));
            }
            squares |= (uint64_t)counter << (i - start);
        }
        if (squares && !pattern_add(pattern, at, squares, 1, 1, where))
            return false;
    }
    rows->at.row++;
    return true;
}

void pattern_own_board(Pattern *pattern, Size size) {
    pattern->picture = (Box){.size = size};
    pattern->topology = (Topology){size, .edge = EDGE_DEAD};
}

void pattern_free(Pattern *pattern) {
    memory_free(pattern->marks);
    board_free(pattern->tree);
    script_free(&pattern->script);
    law_release(pattern->law);
    law_release(pattern->inline_law);
    buffer_free(&pattern->notes);
    *pattern = (Pattern){0};
}

// ---- The rule

static bool refuse_rule(const Pattern *pattern, Text name, const Place *where) {
    if (rule_explain_fault(name, where))
        return false;
    if (rule_is_known(name))
        return fail(where, name.at,
                    "no rule file is called %s: to play our script of that name, give it with "
                    "\"--rule\"",
                    quote(name).text);
    Nearest nearest = nearest_to(name);
    rule_offer(&nearest);
    rule_file_complain(
        phrase("unknown rule %s: it is no rule string or well-known name", quote(name).text).text,
        name, pattern->search_path, nearest, where);
    return false;
}

// A rule file that "--rule" would replace is not looked for, since it may be missing.
static bool find_law(Pattern *pattern, Text name, const Place *where) {
    const Law *fallback = pattern->fallback;
    if (pattern->inline_law && text_equals(name, law_name(pattern->inline_law))) {
        pattern->law = law_hold(pattern->inline_law);
        return true;
    }
    if (fallback && law_is_filed(fallback) && text_equals(name, law_name(fallback)))
        return true;
    if (fallback && !rule_is_public(name)) {
        warn(where, name.at,
             "the rule %s is not looked for: the states are read as those of \"--rule\"",
             quote(name).text);
        return true;
    }
    const RuleSearch search = rule_find(name, pattern->search_path, where, &pattern->law);
    return search == RULE_UNKNOWN ? refuse_rule(pattern, name, where) : search == RULE_FOUND;
}

bool pattern_read_rule(Pattern *pattern, Text rule, const Place *where) {
    rule = rule_without_remark(rule);
    if (!suffix_parse(&rule, where, &pattern->topology))
        return false;
    if (rule.length == 0)
        return true;
    law_release(pattern->law);
    pattern->law = NULL;
    RuleString string;
    pattern->marking = rule_string_parse(rule, SILENTLY, &string) ? string.marking : MARKING_NONE;
    pattern->marked_place = place_kept(where, rule.at);
    return find_law(pattern, rule, where);
}

static void keep_odd_marks(Pattern *pattern) {
    const size_t count = pattern->count;
    pattern->count = 0;
    pattern->bounds = (Box){0};
    for (size_t i = 0; i < count; i++) {
        Mark mark = pattern->marks[i];
        if (mark.state % 2 == 0)
            continue;
        mark.state = 1;
        pattern->marks[pattern->count++] = mark;
        pattern->bounds = box_union(pattern->bounds, box_of_mark(mark));
    }
}

// Whether a History pattern needs its seven states is known only when it has been read.
static bool finish_history(Pattern *pattern, const Place *where) {
    static const State ODD[STATE_LIMIT] = {0, 1, 0, 1, 0, 1};
    Law *plain = pattern->law;
    if (pattern->has_boundary) {
        pattern->law = law_hold(law_history(plain));
        law_release(plain);
        return true;
    }
    if (!pattern->fallback || !law_history(pattern->fallback))
        rule_warn_of_history(plain, &pattern->marked_place);
    keep_odd_marks(pattern);
    if (!pattern->tree)
        return true;
    const Topology plane = {board_size(pattern->tree), .edge = EDGE_ENDLESS};
    Board *counters = board_converted(pattern->tree, plane, law_states(plain), ODD, where);
    board_free(pattern->tree);
    pattern->tree = counters;
    if (counters)
        pattern->bounds = board_bounds(counters);
    return counters != NULL;
}

// ---- Placing them on a board

// Golly keeps our comments even if the rule is then given a suffix, which has the last word.
bool pattern_has_endless_board(const Pattern *pattern) {
    const Edge edge = pattern->topology.edge;
    return pattern->comment_edge == EDGE_ENDLESS && pattern->comment_board.rows > 0 &&
           (edge == EDGE_NONE || edge_is_open(edge));
}

// The board is where a suffix would have put it, so Golly's position holds if there is one.
static void finish_stop(Pattern *pattern) {
    pattern->topology = (Topology){pattern->comment_board, .edge = EDGE_DEAD};
    if (!pattern->has_position)
        pattern->position = point_plus(top_left_of(pattern->comment_board), pattern->origin);
    pattern->has_position = true;
}

bool pattern_finish(Pattern *pattern, const Place *where) {
    if (pattern->comment_edge == EDGE_STOP && pattern->comment_board.rows > 0 &&
        pattern->topology.edge == EDGE_NONE)
        finish_stop(pattern);
    if (!pattern_has_endless_board(pattern))
        pattern->comment_board = (Size){0};
    return !pattern->law || !law_history(pattern->law) || finish_history(pattern, where);
}

Edge pattern_stated_edge(const Pattern *pattern) {
    const Edge topology = pattern->comment_edge == EDGE_STOP ? EDGE_DEAD : EDGE_NONE;
    return pattern->comment_edge != EDGE_NONE && pattern->topology.edge == topology
               ? pattern->comment_edge
               : pattern->script.edge;
}

bool pattern_wants_plane(const Pattern *pattern) {
    return pattern->tree || !size_is_possible(pattern->bounds.size);
}

static uint64_t roomy_side(int64_t needed, int64_t margin, int64_t least) {
    return (uint64_t)MIN(MAX(needed + 2 * margin, least), SIDE_LIMIT);
}

Size pattern_roomy_size(const Pattern *pattern) {
    enum { LARGEST_SQUARE = 1 << 16 };
    Size needed = pattern->bounds.size;
    if (!size_is_possible(needed))
        needed = (Size){MIN(needed.rows, LARGEST_SQUARE), MIN(needed.columns, LARGEST_SQUARE)};
    Size size;
    for (int64_t margin = ROOMY_MARGIN; margin > 0; margin--)
        if (size_make(roomy_side(needed.rows, margin, TELETYPE_PAGE.rows),
                      roomy_side(needed.columns, margin, TELETYPE_PAGE.columns), SILENTLY, NULL,
                      &size))
            return size;
    return needed;
}

// Where on the board Golly puts the top left square of an RLE file's body.
static Point origin_on_board(const Pattern *pattern, Size size) {
    const Point board = top_left_of(size);
    const Size stated = pattern->stated_size;
    if (pattern->has_position)
        return (Point){pattern->position.row - board.row, pattern->position.column - board.column};
    if (stated.rows == 0 || stated.rows > size.rows || stated.columns == 0 ||
        stated.columns > size.columns)
        return (Point){0, 0};
    return (Point){-(stated.rows / 2) - board.row, -(stated.columns / 2) - board.column};
}

static bool is_placed_by_file(const Pattern *pattern, bool framed) {
    return framed && pattern->bounds.size.rows > 0 &&
           (pattern->has_header || pattern->has_position || pattern->comment_board.rows);
}

// Our own comment gives the place on the plane, and along a ribbon. Across that, Golly's way holds.
static Point origin_by_file(const Pattern *pattern, Topology topology, Point centring) {
    const Point golly = origin_on_board(pattern, topology.size);
    const bool in_ribbon = edge_is_ribbon(pattern->topology.edge) || edge_is_ribbon(topology.edge);
    const Point unmarked = in_ribbon ? centring : golly;
    const Point own = pattern->comment_board.rows ? pattern->origin : unmarked;
    if (!in_ribbon)
        return own;
    const Seam seam = edge_is_ribbon(topology.edge) ? topology.seam : pattern->topology.seam;
    return seam.sideways ? (Point){own.row, golly.column} : (Point){golly.row, own.column};
}

// Finds what must be added to the file's coordinates.
static bool find_shift(const Pattern *pattern, Topology topology, bool framed, const Place *where,
                       Point *shift) {
    const Size size = topology.size;
    const Box box = size_equals(pattern->picture.size, size) ? pattern->picture : pattern->bounds;
    const bool endless = topology.edge == EDGE_ENDLESS;
    const bool placed = is_placed_by_file(pattern, framed);
    *shift = point_minus(size_centred(box.size, size), box.corner);
    if (placed)
        *shift = origin_by_file(pattern, topology, *shift);
    const Point corner = point_plus(box.corner, *shift);
    if ((endless && !placed) || box_is_within((Box){corner, box.size}, topology_reach(topology)))
        return true;
    if (!placed)
        return fail(where, NULL, "the pattern does not fit on a board of %s: it needs a size of %s",
                    size_text(size).text, size_text(box.size).text);
    if (endless)
        return fail(where, NULL, "a counter would lie beyond " PLANE_LIMIT_WORDS);
    return fail(where, NULL,
                "the pattern does not fit: it needs a size of %s, and starts at %" PRId64
                ",%" PRId64 " on the %s board of %s; \"--size\" centres it",
                size_text(box.size).text, corner.row + 1, corner.column + 1,
                pattern->comment_board.rows ? "file's" : "rule's", size_text(size).text);
}

// The board takes the tree over. A pattern that lies very far out is centred only in part.
static Board *draw_tree(Pattern *pattern, Topology topology, Point shift, unsigned states,
                        const Place *where) {
    if (edge_is_open(topology.edge)) {
        Board *endless = pattern->tree;
        pattern->tree = NULL;
        board_reframe(endless, topology.size, shift);
        return endless;
    }
    Board *board = board_new(topology.size, states, where);
    if (board)
        board_add(board, pattern->tree, shift, NULL);
    return board;
}

Board *pattern_draw(Pattern *pattern, Topology topology, bool framed, unsigned states,
                    Random *random, const Place *where) {
    Point shift;
    if (!find_shift(pattern, topology, framed, where, &shift))
        return NULL;
    if (pattern->tree)
        return draw_tree(pattern, topology, shift, states, where);
    Board *board = board_for(topology, states, where);
    if (!board)
        return NULL;
    for (size_t i = 0; i < pattern->count && !is_cancelled(where); i++) {
        const Mark mark = pattern->marks[i];
        Point at = {mark.start.row + shift.row, mark.start.column + shift.column};
        for (uint32_t n = 0; n < mark.repeats; n++, at.column += PATCH_WIDTH)
            board_paint(board, at, mark.squares, mark.state);
    }
    script_draw(&pattern->script, topology.size, board, random);
    if (board_check(board, where) && !is_cancelled(where))
        return board;
    board_free(board);
    return NULL;
}
