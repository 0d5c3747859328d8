// What all the readers share: a store of counters, the rule and the comment lines; and then the
// placing of it all on a board. Counters are kept as runs of patches in the order that they were
// read, since no board can be made until their bounds and their laws are known.
#include "rules/formats/pattern.h"

#include <assert.h>
#include <inttypes.h>

#include "rules/formats/pairs.h"
#include "rules/law/golly_rules.h"

// A patch, perhaps repeated along its row.
typedef struct PatchRun {
    uint64_t squares;
    Point start;
    uint32_t repeats;
    State state;
} PatchRun;

// ---- Adding counters

static Box box_of_run(PatchRun run) {
    return (Box){run.start,
                 {1, (run.repeats - INT64_C(1)) * PATCH_WIDTH + bits_highest(run.squares) + 1}};
}

// Adds a run to the last one, if they lie within one patch. Formats that give a square at a time
// would otherwise need a run for each.
static bool join_last(Pattern *pattern, PatchRun run) {
    PatchRun *last = &pattern->items[pattern->count - 1];
    const int64_t shift = run.start.column - last->start.column;
    if (run.start.row != last->start.row || run.state != last->state ||
        run.repeats + last->repeats != 2 || shift < 0 ||
        shift + bits_highest(run.squares) >= PATCH_WIDTH)
        return false;
    last->squares |= run.squares << shift;
    return true;
}

// Refuses a pattern from a pipe once it has outgrown every board and its own header, since it may
// never end.
static bool check_pipe_limit(const Pattern *pattern, const Place *where) {
    enum { MOST_RUNS = 1 << 20 };
    if (!pattern->piped || pattern->count < MOST_RUNS || size_is_possible(pattern->bounds.size) ||
        size_holds(pattern->stated_size, pattern->bounds.size))
        return true;
    return fail(where, NULL,
                "this pattern has outgrown any board, and passed the limit for one from a pipe: "
                "give it a header with its size, or open it as a file");
}

bool pattern_add(Pattern *pattern, Point start, uint64_t squares, State state, uint64_t repeats,
                 const Place *where) {
    assert(squares != 0 && (repeats == 1 || squares == UINT64_MAX));
    // With its first bit set, a run starts within the bounding box, and so on the board.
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
    const PatchRun run = {squares, at, (uint32_t)repeats, state};
    if (pattern->count > 0 && join_last(pattern, run))
        return true;
    if (!check_pipe_limit(pattern, where))
        return false;
    return check_memory(array_add(pattern, run), where);
}

unsigned pattern_states(const Pattern *pattern) {
    const Law *law = pattern->law ? pattern->law : pattern->fallback;
    if (law && law_history(law)) // which has seven until the file has been read
        law = law_history(law);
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

void pattern_own_board(Pattern *pattern, Size size) {
    pattern->picture = (Box){.size = size};
    pattern->topology = (Topology){size, .edge = EDGE_DEAD};
}

void pattern_free(Pattern *pattern) {
    memory_free(pattern->items);
    board_free(pattern->tree);
    script_free(&pattern->script);
    law_release(pattern->law);
    law_release(pattern->inline_law);
    buffer_free(&pattern->notes);
    *pattern = (Pattern){0};
}

// ---- The rule

// Reports why a name leads to no law.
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

// Finds the laws that the file names. A rule file that "--rule" would replace is not looked for,
// since it may be missing.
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

// Makes counters of the odd states, and drops the even ones.
static void keep_odd_states(Pattern *pattern) {
    const size_t count = pattern->count;
    pattern->count = 0;
    pattern->bounds = (Box){0};
    for (size_t i = 0; i < count; i++) {
        PatchRun run = pattern->items[i];
        if (run.state % 2 == 0)
            continue;
        run.state = 1;
        pattern->items[pattern->count++] = run;
        pattern->bounds = box_union(pattern->bounds, box_of_run(run));
    }
}

// Gives a History pattern its seven states if it has a boundary, and else keeps its counters alone.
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
    keep_odd_states(pattern);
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

bool pattern_has_endless_board(const Pattern *pattern) {
    // Golly keeps our comments even if the rule is then given a suffix, which has the last word.
    const Edge edge = pattern->topology.edge;
    return pattern->comment_edge == EDGE_ENDLESS && pattern->comment_board.rows > 0 &&
           (edge == EDGE_NONE || edge_is_open(edge));
}

bool pattern_finish(Pattern *pattern, const Place *where) {
    if (pattern->comment_edge == EDGE_STOP && pattern->comment_board.rows > 0 &&
        pattern->topology.edge == EDGE_NONE) {
        // The board is where a suffix would have put it, so Golly's position holds if there is one.
        pattern->topology = (Topology){pattern->comment_board, .edge = EDGE_DEAD};
        if (!pattern->has_position)
            pattern->position = point_plus(top_left_of(pattern->comment_board), pattern->origin);
        pattern->has_position = true;
    }
    if (!pattern_has_endless_board(pattern))
        pattern->comment_board = (Size){0};
    return !pattern->law || !law_history(pattern->law) || finish_history(pattern, where);
}

Edge pattern_stated_edge(const Pattern *pattern) {
    const Edge unsuffixed = pattern->comment_edge == EDGE_STOP ? EDGE_DEAD : EDGE_NONE;
    return pattern->comment_edge != EDGE_NONE && pattern->topology.edge == unsuffixed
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

// Returns where on the board Golly puts the top left square of an RLE file's body.
static Point origin_on_board(const Pattern *pattern, Size size) {
    const Point board = top_left_of(size);
    const Size stated = pattern->stated_size;
    if (pattern->has_position)
        return point_minus(pattern->position, board);
    if (stated.rows == 0 || stated.columns == 0 || !size_holds(size, stated))
        return (Point){0, 0};
    return point_minus(top_left_of(stated), board);
}

// Returns where the file puts its 0,0. Our own comment gives that on the plane, and along a tube or
// a channel. Across those, Golly's way holds.
static Point origin_by_file(const Pattern *pattern, Topology topology, Point centring) {
    const Point golly = origin_on_board(pattern, topology.size);
    const bool in_tube = edge_is_tube(pattern->topology.edge) || edge_is_tube(topology.edge);
    const Point unmarked = in_tube ? centring : golly;
    const Point own = pattern->comment_board.rows ? pattern->origin : unmarked;
    if (!in_tube)
        return own;
    const Seam seam = edge_is_tube(topology.edge) ? topology.seam : pattern->topology.seam;
    return seam.sideways ? (Point){own.row, golly.column} : (Point){golly.row, own.column};
}

// Finds what must be added to the file's coordinates.
static bool find_shift(const Pattern *pattern, Topology topology, bool positioned,
                       const Place *where, Point *shift) {
    const Size size = topology.size;
    const Box box = size_equals(pattern->picture.size, size) ? pattern->picture : pattern->bounds;
    const bool endless = topology.edge == EDGE_ENDLESS;
    const bool placed =
        positioned && pattern->bounds.size.rows > 0 &&
        (pattern->has_header || pattern->has_position || pattern->comment_board.rows);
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

// Makes the board of a macrocell file. On the plane it takes the tree over, and a pattern that lies
// very far out is centred only in part.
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

Board *pattern_draw(Pattern *pattern, Topology topology, bool positioned, unsigned states,
                    Random *random, const Place *where) {
    Point shift;
    if (!find_shift(pattern, topology, positioned, where, &shift))
        return NULL;
    if (pattern->tree)
        return draw_tree(pattern, topology, shift, states, where);
    Board *board = board_for(topology, states, where);
    if (!board)
        return NULL;
    for (size_t i = 0; i < pattern->count && !is_cancelled(where); i++) {
        const PatchRun run = pattern->items[i];
        Point at = point_plus(run.start, shift);
        for (uint32_t n = 0; n < run.repeats; n++, at.column += PATCH_WIDTH)
            board_paint(board, at, run.squares, run.state);
    }
    script_draw(&pattern->script, topology.size, board, random);
    if (board_check(board, where) && !is_cancelled(where))
        return board;
    board_free(board);
    return NULL;
}

// ---- Comment lines

bool is_comment_line(Text line) {
    return is_one_of(text_peek(line), "#!;");
}

bool is_drawn_with_hashes(Text line) {
    size_t drawn = 0;
    while (drawn < line.length && is_one_of(line.at[drawn], "#.O*"))
        drawn++;
    return drawn == line.length && drawn > 1 && *line.at == '#';
}

bool is_drawn_with_stars(Text line) {
    text_eat(&line, ".");
    const Text drawn = text_between(line.at, text_end(text_trim(line)));
    return text_holds_only(line, "*") && !text_has(drawn, '\t');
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

void comment_read_epoch(Pattern *pattern, Text text) {
    uint64_t number;
    text_skip_blanks(&text);
    if (text_number(&text, &number))
        pattern->epoch = (Epoch){
            number > INT64_MAX ? UINT64_MAX - 1 + (uint64_t)(text.at[-1] - '0') % 2 : number, true};
}

// Takes all up to the value of a key.
static bool find_value(Text *line, const char *key) {
    while (line->length && !text_eat(line, key))
        text_character(line);
    text_skip_blanks(line);
    return text_eat(line, "=");
}

// Reads a line such as "#CXRLE Pos=-1,-1 Gen=30".
static bool read_position(Pattern *pattern, Text line, const Place *where) {
    Text epoch = line;
    if (find_value(&epoch, "Gen"))
        comment_read_epoch(pattern, epoch);
    if (!find_value(&line, "Pos"))
        return true;
    size_t length = 0;
    while (length < line.length && !is_letter(line.at[length]))
        length++;
    pattern->has_position = true;
    return point_parse((Text){line.at, length}, where, &pattern->position);
}

// Reads a line such as "#R 23/3". In old RLE files the same tag gives a position, which is ignored.
static bool read_rule_line(Pattern *pattern, Text line, const Place *where) {
    Point ignored;
    text_eat(&line, "#R");
    text_eat(&line, "ule");
    if (point_parse(line, SILENTLY, &ignored))
        return true;
    return pattern_read_rule(pattern, text_trim(line), where);
}

// Reads what follows "board:", such as "22,72 at 3,-5": a size, and the square that is the file's
// 0,0.
static bool read_board(Pattern *pattern, Text line, const Place *where) {
    Pair size;
    Pair origin;
    Range square;
    if (!pair_parse(text_word(&line), true, where, &size) ||
        !pair_as_size(&size, where, &pattern->comment_board))
        return false;
    text_word(&line);
    if (!pair_parse(text_trim(line), false, where, &origin) ||
        !pair_as_range(&origin, WHOLE_PLANE, where, &square))
        return false;
    pattern->origin = square.first;
    return true;
}

bool comment_read(Pattern *pattern, Text line, const Place *where) {
    if (pattern->comment_edge != EDGE_NONE && text_eat(&line, "#C board:"))
        return read_board(pattern, line, where);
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
        pattern->comment_edge = edge;
        return true;
    }
    if (text_is(tag, "#N") || text_is(tag, "#O"))
        return notes_add(&pattern->notes, text_is(tag, "#N") ? NOTE_NAME : NOTE_AUTHOR, rest,
                         where);
    if (!text_is(tag, "#C") && !text_is(tag, "#D"))
        rest = text_after(line, 1);
    if (!text_is(text_trim(rest), B0_COMMENT))
        return notes_add(&pattern->notes, NOTE_COMMENT, rest, where);
    pattern->b0_as_written = true;
    return true;
}
