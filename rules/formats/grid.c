// A grid: the picture of a whole board, as exercises, puzzles and notebooks write it. Its rows may
// be ".#.", "0,1,0", "[0. 1. 0.]", '"-X-",' and so on.
//
// A mark is one way to spell a square. A notation is what all the rows of one grid share: a mark
// for empty, a mark for a counter, the gap between squares, and the width. A sheet is a grid whose
// empty squares are fields with nothing in them.
//
// The first line seldom shows that a text is a grid. "XXX" may be a title, "#..#" a comment,
// "1 1 1 1" two pairs and "...." plaintext. So it is read twice, by the same RowReader. The look
// ahead is a trial, with no pattern and no messages: it goes on until nothing but a grid is
// possible, and learns the notation and where the headings end. The second reading holds every row
// to that notation. A trial lets some faults pass, so that the second reading comes to name them.
#include <inttypes.h>

#include "rules/formats/paste.h"

// ---- Marks

typedef enum { MARK_EMPTY, MARK_COUNTER, MARK_MISSING } MarkKind;

// A way to spell a square. There is one of each, so they are compared by address.
typedef struct {
    const char *text; // a word may be in any case
    MarkKind kind;
} MarkSpelling;

static const MarkSpelling MARKS[] = {
    {"0", MARK_EMPTY},
    {"1", MARK_COUNTER},
    {"#", MARK_COUNTER},
    {"\xc2\xb7", MARK_EMPTY}, // a middle dot, beside which 0 is a counter
    {".", MARK_EMPTY},
    {"O", MARK_COUNTER},
    {"*", MARK_COUNTER},
    {"X", MARK_COUNTER},
    {"x", MARK_COUNTER},
    {"o", MARK_COUNTER},
    {"@", MARK_COUNTER},
    {"-", MARK_EMPTY},
    {"_", MARK_EMPTY},
    {"\xe2\x96\xa1", MARK_EMPTY},   // a white square
    {"\xe2\x96\xa0", MARK_COUNTER}, // a black square
    {"\xe2\x96\x88", MARK_COUNTER}, // a full block
    {"false", MARK_EMPTY},
    {"true", MARK_COUNTER},
    {"null", MARK_MISSING},
    {"None", MARK_MISSING},
    {"NaN", MARK_MISSING},
};
static const MarkSpelling *const ZERO = &MARKS[0], *const ONE = &MARKS[1], *const HASH = &MARKS[2],
                                 *const MIDDLE_DOT = &MARKS[3];

// A field with nothing in it. It is a mark only for a reader that is started with it.
static const MarkSpelling *const BLANK_FIELD = &(const MarkSpelling){"", MARK_EMPTY};

// Takes this mark if the text starts with it. Only a word may be in either case.
static bool eat_mark(Text *text, const MarkSpelling *mark) {
    if (mark->text[1])
        return text_eat(text, mark->text);
    const bool eaten = text_peek(*text) == *mark->text;
    text_skip(text, eaten);
    return eaten;
}

// Takes the mark that a text starts with, or gives NULL.
static const MarkSpelling *take_mark(Text *text) {
    if (is_one_of(text_peek(*text), ", ")) // these are half of a large grid: skip the search
        return NULL;
    for (const MarkSpelling *mark = MARKS; mark < MARKS + COUNT_OF(MARKS); mark++)
        if (eat_mark(text, mark))
            return mark;
    return NULL;
}

// ---- Notations

// What stands between two squares of a row. Of several, the last here counts.
typedef enum { GAP_UNKNOWN, GAP_NONE, GAP_BLANK, GAP_COMMA, GAP_SEMICOLON } Gap;

// What all the rows of one grid have in common. Each is 0 until it has been seen.
typedef struct {
    const MarkSpelling *empty;
    const MarkSpelling *counter;
    Gap gap;
    int64_t width;
} Notation;

// Returns the field of the notation that a mark belongs in: `empty` or `counter`. A middle dot
// turns a 0 that was taken for empty into the counter.
static const MarkSpelling **place_for(Notation *notation, const MarkSpelling *mark) {
    if (mark == MIDDLE_DOT && notation->empty == ZERO && !notation->counter)
        *notation = (Notation){mark, ZERO, notation->gap, notation->width};
    const bool counter =
        mark->kind == MARK_COUNTER || (mark == ZERO && notation->empty == MIDDLE_DOT);
    return counter ? &notation->counter : &notation->empty;
}

static void learn_mark(Notation *notation, const MarkSpelling *mark) {
    const MarkSpelling **place = place_for(notation, mark);
    *place = *place ? *place : mark;
}

// Fills in from `other` whatever the notation does not yet know.
static void notation_complete(Notation *notation, Notation other) {
    if (other.empty)
        learn_mark(notation, other.empty);
    if (other.counter)
        learn_mark(notation, other.counter);
    notation->gap = notation->gap ? notation->gap : other.gap;
    notation->width = notation->width ? notation->width : other.width;
}

// ---- Squares and rows

enum { LEAST_GRID_WIDTH = 3 };

// Reads rows. Start it with the place, and whatever is known of the notation.
typedef struct {
    Pattern *pattern; // NULL to try the rows only
    const Place *where;
    Notation notation;
    Point at;          // of the next square
    uint64_t gathered; // the counters of the patch that it is in

    // Since the last square.
    Gap gap;
    unsigned separators; // commas and semicolons
    unsigned tabs;

    uint64_t blanks;   // fields so far that were taken for empty squares
    unsigned depth;    // of brackets
    int64_t bracketed; // the column where the last bracket opened
    int64_t quoted;    // and where the open quotation did; or -1 if there is none

    uint64_t layout;       // the sum of the places in their line of this row's squares
    uint64_t first_layout; // the same for the first row
    uint32_t uneven_line;  // of a row where those differ, or that has a hole; or 0
} RowReader;

// Adds to the pattern the counters of the patch that the last square is in.
static bool flush(RowReader *reader) {
    const Point start = {reader->at.row, (reader->at.column - 1) / PATCH_WIDTH * PATCH_WIDTH};
    const uint64_t squares = reader->gathered;
    reader->gathered = 0;
    if (!squares || !reader->pattern)
        return true;
    return pattern_add(reader->pattern, start, squares, 1, 1, reader->where);
}

// Checks that the gap before a square is the usual one, and that no square is missing in it.
static bool check_gap(RowReader *reader, const char *at) {
    static const char *const NAMES[] = {[GAP_NONE] = "nothing",
                                        [GAP_BLANK] = "a blank",
                                        [GAP_COMMA] = "a comma",
                                        [GAP_SEMICOLON] = "a semicolon"};
    Gap *usual = &reader->notation.gap;
    // A row with a hole in it passes a trial, so that it comes to be read and this is said.
    const unsigned stops = reader->gap == GAP_BLANK ? reader->tabs : reader->separators;
    if (stops > 1 && reader->pattern)
        return fail(reader->where, at,
                    "a square is missing before this one: write 0 if it is empty");
    reader->at.column += stops > 1 ? stops - 1 : 0;
    *usual = *usual ? *usual : reader->gap;
    if (reader->gap != *usual)
        return fail(reader->where, at, "this square has %s before it, and others have %s%s",
                    NAMES[reader->gap], NAMES[*usual],
                    MAX(reader->gap, *usual) == GAP_BLANK ? ": a space is not an empty square"
                                                          : "");
    return true;
}

// Adds a square to the row. A missing one passes a trial, so that the reader comes to report it.
static bool add_square(RowReader *reader, const MarkSpelling *mark, const char *at) {
    const MarkSpelling **usual = place_for(&reader->notation, mark);
    const bool counter = usual == &reader->notation.counter;
    if (mark->kind == MARK_MISSING && reader->pattern)
        return fail(reader->where, at,
                    "this square of the grid is missing: write 0 if it is empty");
    if (mark->kind != MARK_MISSING && *usual && *usual != mark)
        return fail(reader->where, at, "a grid has one mark for %s: expected %s, found %s",
                    counter ? "a counter" : "an empty square", quote(text_of((*usual)->text)).text,
                    quote(text_of(mark->text)).text);
    *usual = mark->kind == MARK_MISSING ? *usual : mark;
    reader->blanks += mark == BLANK_FIELD;
    if (reader->at.column > 0 && !check_gap(reader, at))
        return false;
    reader->gap = GAP_NONE;
    reader->separators = reader->tabs = 0;
    reader->layout +=
        reader->pattern && !reader->depth ? (uint64_t)(at - reader->where->text.at) : 0;
    reader->gathered |= (uint64_t)counter << ((uint64_t)reader->at.column % PATCH_WIDTH);
    reader->at.column++;
    if (reader->at.column % PATCH_WIDTH == 0)
        return flush(reader);
    return true;
}

// Checks the width of the row, and starts the next. It does nothing if the row has no squares yet.
static bool end_row(RowReader *reader, const char *at) {
    const int64_t width = reader->at.column;
    if (width == 0)
        return true;
    if (reader->notation.width && width != reader->notation.width)
        return fail(reader->where, at, "expected %" PRId64 " squares in each row, found %" PRId64,
                    reader->notation.width, width);
    if (width < LEAST_GRID_WIDTH)
        return fail(reader->where, at, "a grid's rows have at least %d squares", LEAST_GRID_WIDTH);
    if (reader->pattern &&
        !size_make((uint64_t)reader->at.row + 1, (uint64_t)width, reader->where, at, &(Size){0}))
        return false;
    if (!flush(reader))
        return false;
    if (reader->at.row == 0)
        reader->first_layout = reader->layout;
    if (reader->layout != reader->first_layout && !reader->uneven_line)
        reader->uneven_line = reader->where->line;
    reader->notation.width = width;
    reader->at = (Point){reader->at.row + 1, 0};
    reader->layout = 0;
    reader->bracketed = 0;
    return true;
}

// ---- Lines

// Takes a 0 or a 1 as NumPy spells it, such as "1." or "1.000e+00". "1.." is three squares.
static const MarkSpelling *take_decimal(Text *line) {
    Text rest = *line;
    int64_t value;
    if (line->length < 2 || !is_digit(line->at[0]) || !is_one_of(line->at[1], ".eE") ||
        !text_decimal(&rest, &value) || value > 1 || take_mark(&(Text){rest.at, rest.length}))
        return NULL;
    *line = rest;
    return value ? ONE : ZERO;
}

// Reads squares that stand side by side: word = decimal | { mark }
static bool read_word(RowReader *reader, Text *line) {
    const char *at = line->at;
    const MarkSpelling *mark = take_decimal(line);
    if (mark)
        return add_square(reader, mark, at);
    for (; (mark = take_mark(line)); at = line->at)
        if (!add_square(reader, mark, at))
            return false;
    return true;
}

static bool refuse_square(const RowReader *reader, Text found) {
    return fail(reader->where, found.at,
                "expected a square of the grid, one of \".0-_\" or \"#1XxoO*@\", found %s",
                quote(found).text);
}

// Ends the row if the brackets or quotes that close here hold several squares.
static bool close_group(RowReader *reader, int64_t opened, const char *at) {
    if (reader->at.column - opened <= 1)
        return true;
    return end_row(reader, at);
}

// Opens or closes a quotation.
static bool read_quote(RowReader *reader, const char *at) {
    const int64_t opened = reader->quoted;
    reader->quoted = opened < 0 ? reader->at.column : -1;
    if (opened == reader->at.column && reader->notation.empty == BLANK_FIELD)
        return add_square(reader, BLANK_FIELD, at); // a program's "" or " "
    if (opened < 0)
        return true;
    return close_group(reader, opened, at);
}

// Reads one blank, separator, bracket or quote.
static bool read_punctuation(RowReader *reader, Text *line) {
    const Text start = *line;
    const char c = *line->at;
    text_skip(line, MAX(text_blank(start), 1));
    if (text_blank(start)) {
        reader->gap = MAX(reader->gap, GAP_BLANK);
        if (reader->quoted >= 0 && reader->depth > 0 && !reader->uneven_line)
            reader->uneven_line = reader->where->line;
        reader->tabs += c == '\t' && reader->depth == 0;
    } else if (is_one_of(c, ",;")) {
        reader->gap = MAX(reader->gap, c == ',' ? GAP_COMMA : GAP_SEMICOLON);
        reader->separators++;
    } else if (is_one_of(c, "[({")) {
        reader->depth++;
        reader->bracketed = reader->at.column;
    } else if (is_one_of(c, "])}")) {
        reader->depth -= reader->depth > 0;
        return close_group(reader, reader->bracketed, start.at);
    } else if (is_one_of(c, "\"'")) {
        return read_quote(reader, start.at);
    } else {
        return refuse_square(reader, start);
    }
    return true;
}

// Drops what JSON or a program puts before the first bracket: '{"cells":' or 'board = array('.
static Text without_key(Text line) {
    const char *bracket = memchr(line.at, '[', line.length);
    if (!bracket) // a key of JSON may have a line to itself
        bracket = is_one_of(text_peek(text_trim(line)), "{\"") ? text_end(line) : line.at;
    const Text key = text_trim(text_between(line.at, bracket));
    if (key.length == 0 || !is_one_of(text_end(key)[-1], ":=(") || text_has(key, ','))
        return line;
    return text_between(bracket, text_end(line));
}

// Reads a spreadsheet's line, in which each field is a square.
static bool read_fields(RowReader *reader, Text line, char separator) {
    for (bool more = true; more;) {
        const size_t length = line.length;
        Text field = field_take(&line, separator);
        more = line.length < length && line.at[-1] == separator;
        const Text start = field;
        const MarkSpelling *mark = field.length ? take_decimal(&field) : BLANK_FIELD;
        if (!mark)
            mark = take_mark(&field);
        if (!mark || field.length)
            return refuse_square(reader, start);
        reader->gap = GAP_COMMA;
        if (!add_square(reader, mark, start.at))
            return false;
    }
    return end_row(reader, line.at);
}

// Reads a line of squares. It may hold several rows, or within two brackets a part of one.
static bool read_row_line(RowReader *reader, Text line) {
    if (reader->notation.empty == BLANK_FIELD && reader->depth == 0) {
        const char separator = field_separator(line);
        if (separator != ' ' && !text_has(line, '['))
            return read_fields(reader, line, separator);
    }
    if (reader->at.row == 0 && reader->at.column == 0)
        line = without_key(line);
    reader->quoted = -1;
    while (line.length) {
        const char *const start = line.at;
        if (!read_word(reader, &line) || (line.at == start && !read_punctuation(reader, &line)))
            return false;
    }
    reader->gap = MAX(reader->gap, GAP_BLANK);
    if (reader->depth > 1)
        return true;
    return end_row(reader, line.at);
}

// ---- Telling a row from a comment

// The characters of a line, by kind.
typedef struct {
    int64_t all; // but for what parts the squares
    int64_t hashes;
    int64_t usual;   // the grid's own marks, and the hashes
    int64_t strange; // neither marks nor blanks
} Mix;

// Counts the first `most` characters of a line by kind.
static Mix mix_of(Text line, Notation notation, int64_t most) {
    Mix mix = {0};
    while (line.length && mix.all < most) {
        const bool blank = text_blank(line) > 0;
        const MarkSpelling *mark = take_mark(&line);
        const char c = *(mark ? mark->text : text_character(&line).at);
        if (notation.gap != GAP_NONE && (blank || is_one_of(c, ",;\"'")))
            continue;
        mix.all++;
        mix.hashes += mark == HASH;
        mix.usual += mark && (mark == HASH || mark == notation.empty || mark == notation.counter);
        mix.strange += !blank && !mark;
    }
    return mix;
}

// Whether a line that starts with '#' has the marks and the width of a row.
static bool is_row(Text line, Notation notation) {
    const Mix mix = mix_of(line, notation, INT64_MAX);
    const bool fits = mix.all == notation.width;
    if (mix.hashes == mix.all)
        return notation.counter == HASH && fits;
    if (mix.usual == mix.all)
        return fits || (notation.counter && is_one_of(*notation.counter->text, "#O*"));
    // Where the counter is '#', it may be a row with other marks, or with one slip of the finger.
    return notation.counter == HASH && fits && (mix.strange == 0 || mix.usual == mix.all - 1);
}

// Whether a line has so many marks that it is a row with a fault, rather than a title.
static bool resembles_row(Text line) {
    const char separator = field_separator(line);
    if (separator == ' ') {
        const Mix mix = mix_of(line, (Notation){0}, INT64_MAX);
        return mix.all > 2 * mix.strange;
    }
    unsigned marks = 0;
    while (line.length) {
        Text field = text_trim(text_until(&line, separator));
        marks += take_mark(&field) && field.length == 0;
    }
    return marks > 1;
}

// Whether a trimmed line that starts with '#' is a row, be it a faulty one, and no comment. It
// warns if that is in doubt.
static bool is_meant_as_row(const RowReader *reader, Text line) {
    if (is_row(line, reader->notation))
        return true;
    const Mix start = mix_of(line, reader->notation, reader->notation.width);
    if (reader->notation.counter == HASH && start.usual > MAX(start.all / 2, 1))
        warn(reader->where, line.at, "skipped %s as a comment, since it does not fit the grid",
             quote(line).text);
    return false;
}

// Checks the grid as a whole, and gives its size.
static bool finish_rows(const RowReader *reader, Size *size) {
    Place place = place_kept(reader->where, NULL);
    *size = (Size){reader->at.row, reader->notation.width};
    if (reader->depth > 0)
        return fail(&place, NULL, "the grid is cut short: a bracket is never closed");
    if (size->rows < 2)
        return fail(&place, NULL, "expected a grid of two or more rows, or pairs such as 5,6");
    place.line = reader->uneven_line;
    if (place.line && !reader->notation.empty)
        return fail(&place, NULL,
                    "the gaps in this row may be squares: write \".\" or 0 for an empty square");
    return true;
}

// ---- Looking ahead

typedef struct {
    // What else the lines so far could be. An input that can be read so is no grid.
    bool list;
    bool plaintext;
    unsigned titles;
    bool sized;
    bool has_cells;
    bool ended; // by 0,0
    bool tiny;  // whether its board would be 1,1, which nobody means

    bool sheet; // whether a field with nothing in it is to be an empty square
    uint64_t blanks;

    uint32_t last_heading; // the line of the last title, size or header
    bool indexed;          // whether each row starts with its number

    // The lines since then that look like rows, but for those that start with '#'.
    RowReader trial;
    Notation notation;
    uint64_t rows;

    // Those that do. They are rows only if '#' is the counter.
    Notation hashed;
    uint64_t hashed_rows;
} Lookahead;

// Parses a line as one of a file that has no board yet.
static Line parse(Text text) {
    const Line line = line_parse(text);
    return line_among_titles(&line, false, true);
}

static bool is_size(const Line *line, Size *size) {
    Pair pair;
    return pair_parse(line->text, true, SILENTLY, &pair) && pair_as_size(&pair, SILENTLY, size);
}

static bool is_hashed(const Line *line) {
    return line->kind == LINE_COMMENT && *line->words.at == '#';
}

// Returns the part of a line that holds squares: all but any index.
static Text squares_of(const Lookahead *ahead, const Line *line) {
    Text text = line->text;
    if (!ahead->indexed || line->kind != LINE_PAIRS)
        return text;
    if (!ahead->sheet)
        return pairs_without_index(text);
    field_take(&text, field_separator(text));
    return text;
}

// Returns a reader for trying one line, within the brackets that are open.
static RowReader trial_for(const Lookahead *ahead) {
    return (RowReader){.where = SILENTLY,
                       .notation.empty = ahead->sheet ? BLANK_FIELD : NULL,
                       .depth = ahead->trial.depth};
}

// Tries a line as a row of a sheet, which may look like a blank line, a comment or a header.
static bool try_sheet_row(const Lookahead *ahead, const Line *line, RowReader *trial) {
    *trial = trial_for(ahead);
    return ahead->sheet && read_row_line(trial, squares_of(ahead, line)) && trial->at.row > 0;
}

// Notes a heading, and forgets the rows so far: they were titles and comments. Plaintext has no
// headings, but any line that starts with a semicolon is a comment there.
static void note_heading(Lookahead *ahead, const Line *line, uint32_t number) {
    *ahead = (Lookahead){.list = ahead->list,
                         .plaintext = ahead->plaintext && is_comment_line(text_trim(line->text)) &&
                                      line->kind == LINE_WORDS,
                         .titles = ahead->titles,
                         .sized = ahead->sized,
                         .sheet = ahead->sheet,
                         .last_heading = number};
}

// Follows the text as a list, and returns whether a list could go on with this line.
static bool suits_list(Lookahead *ahead, const Line *line) {
    if (line->kind != LINE_PAIRS) {
        const bool title = line->kind == LINE_WORDS && !ahead->sized && line_is_title(line);
        ahead->titles += title;
        return title && ahead->titles <= TITLE_LIMIT;
    }
    Pairs pairs = pairs_of(line->text, false, SILENTLY);
    Pairs first = pairs;
    Pair size;
    ahead->tiny |=
        !ahead->sized && pairs_next(&first, &size) && size.row.value == 1 && size.column.value == 1;
    ahead->sized = true;
    ahead->has_cells |= pairs_are_plain(line->text);
    for (Pair pair; pairs_next(&pairs, &pair); ahead->ended = pair_is_terminator(&pair))
        if (ahead->ended ||
            (MIN(pair.row.value, pair.column.value) < 1 && !pair_is_terminator(&pair)))
            return false;
    return !pairs.failed;
}

// Notes the notation of a line that starts with '#', in case that is the counter.
static void note_hashed(Lookahead *ahead, const Line *line) {
    RowReader trial = {.where = SILENTLY};
    if (!read_row_line(&trial, line->text) || trial.at.row == 0)
        return;
    ahead->hashed_rows++;
    if (trial.notation.empty || !ahead->hashed.empty)
        ahead->hashed = trial.notation;
}

// Notes what the trial of a line has found.
static void note_trial(Lookahead *ahead, const Line *line, const RowReader *trial) {
    ahead->trial = *trial;
    ahead->plaintext &= text_holds_only(line->text, ".O*") && trial->notation.gap == GAP_NONE;
    if (trial->at.row == 0 && trial->at.column == 0) // only brackets, or a key
        return;
    if (ahead->list && line->kind != LINE_BLANK)
        ahead->list = suits_list(ahead, line);
    ahead->rows++;
    ahead->blanks += trial->blanks;
    notation_complete(&ahead->notation, trial->notation);
}

// Tries a line as a row, and notes it if it is one. One good row in it is enough: the second
// reading will say what is wrong with the rest.
static bool note_row(Lookahead *ahead, const Line *line) {
    RowReader trial = trial_for(ahead);
    if (!read_row_line(&trial, squares_of(ahead, line)) && trial.at.row == 0)
        return false;
    note_trial(ahead, line, &trial);
    return true;
}

// Notes a line if it is the header that pandas or R puts above a grid, and returns whether it is.
static bool note_table_header(Lookahead *ahead, const Line *line, uint32_t number) {
    const TableHeader table = line_as_table_header(line);
    const bool named = table.indexed && line_header(table.names) == HEADER_NONE;
    if (ahead->rows > 0 || table.count < LEAST_GRID_WIDTH || !(table.numbered || named))
        return false;
    if (ahead->list)
        ahead->list = suits_list(ahead, line);
    note_heading(ahead, line, number);
    ahead->plaintext = false;
    ahead->indexed = table.indexed;
    ahead->notation.width = table.count;
    return true;
}

// Notes a line as a row, a comment or a heading. Returns false if it has no place in a grid.
static bool note_line(Lookahead *ahead, const Line *line, uint32_t number) {
    RowReader trial;
    if (try_sheet_row(ahead, line, &trial)) {
        note_trial(ahead, line, &trial);
        return true;
    }
    if (is_hashed(line) && !ahead->sheet)
        note_hashed(ahead, line);
    if (line->kind == LINE_BLANK || line->kind == LINE_COMMENT)
        return true;
    if (ahead->list && !ahead->sized && is_size(line, &(Size){0})) {
        ahead->sized = true;
        note_heading(ahead, line, number);
        return true;
    }
    if (note_table_header(ahead, line, number) || note_row(ahead, line))
        return true;
    if (!ahead->list || line->kind != LINE_WORDS || !suits_list(ahead, line) ||
        (ahead->plaintext && text_holds_only(line->text, ".O*")))
        return false;
    if ((ahead->rows == 0 && field_separator(line->text) == ' ') || !resembles_row(line->text)) {
        note_heading(ahead, line, number);
        return true;
    }
    ahead->rows++;
    RowReader plain = {.where = SILENTLY};
    return !ahead->sheet || !read_row_line(&plain, line->text); // it has another mark for empty
}

// Whether more lines could tell nothing new.
static bool knows_enough(const Lookahead *ahead) {
    const Notation notation = ahead->notation;
    return !ahead->sheet && !ahead->list && notation.counter &&
           (notation.empty || !ahead->plaintext);
}

// Whether the input is a grid, if all of it has been seen.
static bool is_grid_after_all(const Lookahead *ahead) {
    if (ahead->plaintext && ahead->rows > 0)
        return !ahead->notation.counter && ahead->hashed.width == ahead->notation.width;
    if (ahead->list && ahead->tiny && ahead->rows > 1)
        return true;
    return !ahead->list || (!ahead->has_cells && ahead->rows + ahead->hashed_rows > 1);
}

// Looks through the input, as a sheet or not, and returns whether it is a grid.
static bool look_through(Source *source, bool sheet, Lookahead *ahead) {
    *ahead = (Lookahead){.list = true, .plaintext = !sheet, .sheet = sheet};
    source_look_again(source);
    for (Text text; ahead->rows <= SIDE_LIMIT && source_line(source, &text);) {
        const Line line = parse(text);
        if (!note_line(ahead, &line, source->place.line) || knows_enough(ahead))
            return !ahead->list && !ahead->plaintext && !sheet;
    }
    return is_grid_after_all(ahead);
}

// Tells whether the input is a grid, trying it first as a sheet. Blank fields are empty squares
// only if nothing else stands for one, so all of a sheet is seen.
static bool look_ahead(Source *source, Lookahead *ahead) {
    if (look_through(source, true, ahead) && ahead->blanks > 0 && ahead->notation.counter)
        return true;
    return look_through(source, false, ahead);
}

// Whether what looks like a grid is a list with a picture pasted in. After its size, such a list
// has rows, and cells or commands too. Under --size a command may stand in place of the size.
static bool is_list_with_paste(Source *source, const Lookahead *ahead) {
    const bool pasteable =
        ahead->notation.counter && is_one_of(*ahead->notation.counter->text, "O*");
    bool sized = false;
    bool pasted = false;
    bool typed = false;
    for (Text text; !(pasted && typed) && source_line(source, &text);) {
        const Line line = line_parse(text);
        if (!sized && source->place.line > ahead->last_heading)
            return false;
        if (line.kind == LINE_COMMAND && (sized || (pasteable && line_fit(&line) != FIT_NONE)))
            sized = typed = true;
        pasted |= sized && line_starts_paste(&line);
        typed |= sized && line.kind == LINE_PAIRS && pairs_are_plain(line.text);
        sized |= is_size(&line, &(Size){0});
    }
    return pasted && typed;
}

static bool recognise_grid(Source *source) {
    Lookahead ahead;
    if (!look_ahead(source, &ahead))
        return false;
    source_look_again(source);
    return !is_list_with_paste(source, &ahead);
}

// ---- Reading

typedef struct {
    unsigned titles;
    Size size; // all zeros if none is stated
    Place size_place;
} Headings;

// Reads a line above the rows: the size, a header or a title.
static bool read_heading(Headings *headings, const Line *line, const Place *where) {
    const TableHeader table = line_as_table_header(line);
    if (is_size(line, &headings->size)) {
        headings->size_place = place_kept(where, NULL);
        return true;
    }
    if (line_header(line->words) == HEADER_COLUMN_FIRST)
        return fail(where, line->words.at,
                    "the header %s puts the column first: a size gives the rows first",
                    quote(line->words).text);
    if (line_header(line->words) == HEADER_ROW_FIRST ||
        (table.count >= LEAST_GRID_WIDTH && (table.numbered || table.indexed)))
        return true;
    return line_skip_title(line, &headings->titles, where);
}

// Whether a line that looks like a comment is to be read as a row, if only to be refused.
static bool is_faulty_or_row(const Line *line, const RowReader *rows) {
    return is_hashed(line) && (line_is_failed_formula(line) || is_meant_as_row(rows, line->words));
}

// Reads each line as a comment, a heading or rows, as the look ahead has found.
static bool read_lines(Source *source, const Lookahead *ahead, RowReader *rows,
                       Headings *headings) {
    const Place *where = &source->place;
    bool read = true;
    for (Text text; read && source_line(source, &text);) {
        const Line line = parse(text);
        const bool heading = where->line <= ahead->last_heading;
        const bool skipped = (line.kind == LINE_BLANK || line.kind == LINE_COMMENT) &&
                             (heading || !try_sheet_row(ahead, &line, &(RowReader){0}));
        if (skipped && line.kind == LINE_BLANK)
            continue;
        if (skipped && (heading || !is_faulty_or_row(&line, rows)))
            read = comment_read(rows->pattern, line.words, where);
        else if (heading)
            read = read_heading(headings, &line, where);
        else
            read = read_row_line(rows, squares_of(ahead, &line));
    }
    return read && !source->failed;
}

static bool read_grid(Source *source, Pattern *pattern) {
    Lookahead ahead;
    look_ahead(source, &ahead);
    source_rewind(source);
    RowReader rows = {pattern, &source->place, .notation = ahead.notation};
    if (!ahead.notation.counter || ahead.notation.counter == HASH)
        notation_complete(&rows.notation, ahead.hashed);

    Headings headings = {0};
    Size size;
    if (!read_lines(source, &ahead, &rows, &headings) || !finish_rows(&rows, &size))
        return false;
    if (headings.size.rows > 0 && !size_equals(headings.size, size))
        return fail(&headings.size_place, NULL,
                    "the size is given as %s, but the grid has %s rows,columns",
                    size_text(headings.size).text, size_text(size).text);
    pattern_own_board(pattern, size);
    return true;
}

const Format GRID_FORMAT = {.recognise = recognise_grid, .read = read_grid};
