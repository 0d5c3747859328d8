// The files of Mirek's Cellebration, for the games that have rule strings. The keys may come in
// any order, so the file is read three times: for its game, for its rule, and for the rest.
#include "rules/formats/format.h"

#define LIFE_TABLE "1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1"
#define HISTORY_TABLE "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2"

typedef struct {
    Pattern *pattern;
    const Place *where;
    Phrase game;     // in quotation marks
    bool has_golly;  // whether any line gives Golly's rule
    bool has_rule;   // whether one has been taken
    bool long_table; // whether it is LifeHistory's longer one, which numbers the states otherwise
    Size board;
    bool wraps;

    Point at;
    uint64_t count; // the digits since the last letter, or 0
    unsigned high;  // of a state, from the first of its two letters
} McellReader;

typedef bool LineReading(McellReader *reader, Text key, Text value);

static Claim detect_mcell(Text line) {
    return text_starts(line, "#MCell") ? CLAIM_HEADER : CLAIM_NONE;
}

// ---- The laws

// Notes, in the first pass, what kind of rule the file has.
static bool note_game(McellReader *reader, Text key, Text value) {
    if (text_is(key, "#GAME"))
        reader->game = quote(value);
    reader->has_golly |= text_is(key, "#GOLLY");
    return true;
}

static bool is_game(const McellReader *reader, const char *name) {
    return text_is(text_of(reader->game.text), quote(text_of(name)).text);
}

static bool has_rule_strings(const McellReader *reader) {
    return !*reader->game.text || is_game(reader, "Life") || is_game(reader, "Generations") ||
           is_game(reader, "Larger than Life");
}

static bool refuse_game(const McellReader *reader, const Place *where) {
    return fail(where, NULL, "MCell's game %s is not supported, unless \"#GOLLY\" names its rule",
                reader->game.text);
}

// Reads the rule of the game "Rules table", which must be Life's or LifeHistory's.
static bool read_table(McellReader *reader, Text table) {
    const bool is_life = text_is(table, LIFE_TABLE);
    if (!is_game(reader, "Rules table") ||
        !(is_life || text_is(table, HISTORY_TABLE) || text_starts(table, HISTORY_TABLE ",")))
        return refuse_game(reader, reader->where);
    reader->long_table = table.length > strlen(HISTORY_TABLE);
    const Place line = place_kept(reader->where, NULL);
    return is_life || pattern_read_rule(reader->pattern, text_of("LifeHistory"), &line);
}

// Takes, in the second pass, the first line that gives a rule which we can play.
static bool read_rule(McellReader *reader, Text key, Text value) {
    const bool own = text_is(key, "#RULE") && (has_rule_strings(reader) || !reader->has_golly);
    if (reader->has_rule || !(own || text_is(key, "#GOLLY")))
        return true;
    reader->has_rule = true;
    if (own && !has_rule_strings(reader))
        return read_table(reader, value);
    return pattern_read_rule(reader->pattern, value, reader->where);
}

// ---- The cells

// Adds a run of squares. A state that the rule lacks is taken as a counter.
static bool add_run(McellReader *reader, uint64_t length, unsigned number, const char *at) {
    static const State RENUMBERED[] = {0, 1, 2, 5, 4, 3, 6, 7, 4};
    Pattern *pattern = reader->pattern;
    const unsigned states = pattern_states(pattern);
    const Point start = reader->at;
    State state;
    if (reader->long_table && number < COUNT_OF(RENUMBERED))
        number = RENUMBERED[number];
    if (number >= states && pattern->marking != MARKING_SUPER)
        number = 1;
    if (!pattern_state(pattern, number, states, reader->where, at, &state))
        return false;
    if (state > 1)
        pattern_note_numbered(pattern);
    reader->at.column += (int64_t)length;
    const uint64_t rest = length % PATCH_WIDTH;
    if (state == STATE_EMPTY)
        return true;
    return (!rest || pattern_add(pattern, start, bits_below(rest), state, 1, reader->where)) &&
           (rest == length || pattern_add(pattern, (Point){start.row, start.column + (int64_t)rest},
                                          UINT64_MAX, state, length / PATCH_WIDTH, reader->where));
}

// item = [count] ("$" | "." | ["a".."j"] "A".."X"). A line may end anywhere within one.
static bool read_character(McellReader *reader, Text cells) {
    const char c = *cells.at;
    const uint64_t count = MAX(reader->count, 1);
    const unsigned high = reader->high;
    if (is_digit(c) && !high) {
        reader->count = reader->count * 10 + (uint64_t)(c - '0');
        if (reader->count > SQUARE_LIMIT)
            return fail(reader->where, cells.at, "this count is too large: the limit is 2^32");
        return true;
    }
    reader->high = c >= 'a' && c <= 'j' && !high ? (unsigned)(c - 'a' + 1) : 0;
    if (reader->high)
        return true;
    reader->count = 0;
    if (c >= 'A' && c <= 'X')
        return add_run(reader, count, high * STATE_LETTERS + (unsigned)(c - 'A' + 1), cells.at);
    if (high || !is_one_of(c, ".$"))
        return fail(reader->where, cells.at,
                    "expected a count, a state's letter, \".\" or \"$\", found %s",
                    quote(cells).text);
    if (c == '$')
        reader->at = (Point){reader->at.row + (int64_t)count, 0};
    else
        reader->at.column += (int64_t)count;
    return true;
}

// ---- The rest

static bool read_board(McellReader *reader, Text value) {
    Text rest = value;
    uint64_t columns;
    uint64_t rows;
    if (!text_number(&rest, &columns) || !text_eat(&rest, "x") ||
        !text_is_number(rest, 0, UINT64_MAX, &rows))
        return fail(reader->where, value.at, "expected a board such as \"300x200\", found %s",
                    quote_found(value).text);
    return size_make(rows, columns, reader->where, value.at, &reader->board);
}

// Reads, in the third pass, the notes, the board and the cells.
static bool read_rest(McellReader *reader, Text key, Text value) {
    if (text_is(key, "#D"))
        return notes_add(&reader->pattern->notes, NOTE_COMMENT, value, reader->where);
    if (text_is(key, "#BOARD"))
        return read_board(reader, value);
    if (text_is(key, "#WRAP"))
        reader->wraps = text_is(value, "1");
    if (key.length && (*key.at != '#' || (text_starts(key, "#L") && key.length > 2)))
        warn(reader->where, key.at, "this line is skipped: one with cells starts with \"#L \"");
    for (; text_is(key, "#L") && value.length; text_skip_blanks(&value)) {
        if (!read_character(reader, value))
            return false;
        text_skip(&value, 1);
    }
    return true;
}

// Makes one pass through the file, giving `read` each line as a key and a value.
static bool read_lines(Source *source, McellReader *reader, LineReading *read) {
    source_look_again(source);
    for (Text line; source_line(source, &line);) {
        const Text key = text_word(&line);
        if (!read(reader, key, text_trim(line)))
            return false;
    }
    return !source->failed;
}

// Gives the pattern the file's board, and centres it there as MCell does.
static void place_on_board(Pattern *pattern, Size written, bool wraps) {
    const Size board = pattern->law ? suffix_size(law_name(pattern->law), written) : written;
    const Size used = pattern->bounds.size;
    pattern->topology = (Topology){board, .edge = wraps ? EDGE_WRAP : EDGE_DEAD};
    pattern->has_position = true;
    pattern->position =
        point_plus(top_left_of(board), (Point){shifted_down(board.rows + 1 - used.rows, 1),
                                               shifted_down(board.columns + 1 - used.columns, 1)});
}

static bool read_mcell(Source *source, Pattern *pattern) {
    McellReader reader = {pattern, .where = &source->place};
    if (!read_lines(source, &reader, note_game) || !read_lines(source, &reader, read_rule))
        return false;
    if (!reader.has_rule && !has_rule_strings(&reader))
        return refuse_game(&reader, &source->file);
    if (!read_lines(source, &reader, read_rest))
        return false;
    if (reader.count || reader.high)
        return fail(reader.where, NULL, "the file is cut short: it ends within a run");
    if (reader.board.rows)
        place_on_board(pattern, reader.board, reader.wraps);
    return true;
}

const Format MCELL_FORMAT = {.detect = detect_mcell, .read = read_mcell};
