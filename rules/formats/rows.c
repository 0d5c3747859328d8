#include "rules/formats/rows.h"

#include <inttypes.h>

// ---- Marks

typedef enum { MARK_EMPTY, MARK_COUNTER, MARK_MISSING } MarkKind;

struct Spelling {
    const char *text; // a word may be in any case
    MarkKind kind;
};

static const Spelling MARKS[] = {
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
static const Spelling *const ZERO = &MARKS[0], *const ONE = &MARKS[1], *const HASH = &MARKS[2],
                             *const MIDDLE_DOT = &MARKS[3];
static const Spelling NOTHING = {"", MARK_EMPTY};
const Spelling *const BLANK_FIELD = &NOTHING;

static bool eat_mark(Text *text, const Spelling *mark) {
    if (mark->text[1])
        return text_eat(text, mark->text);
    const bool eaten = text_peek(*text) == *mark->text;
    text_skip(text, eaten);
    return eaten;
}

// Takes the mark that a text starts with, or gives NULL.
static const Spelling *take_mark(Text *text) {
    if (is_one_of(text_peek(*text), ", ")) // half of a large grid, so the search is spared
        return NULL;
    for (const Spelling *mark = MARKS; mark < MARKS + COUNT_OF(MARKS); mark++)
        if (eat_mark(text, mark))
            return mark;
    return NULL;
}

static bool starts_with_mark(Text text) {
    return take_mark(&text) != NULL;
}

// Gives the place of the notation that a mark belongs in.
static const Spelling **place_for(Notation *notation, const Spelling *mark) {
    if (mark == MIDDLE_DOT && notation->empty == ZERO && !notation->counter)
        *notation = (Notation){mark, ZERO, notation->gap, notation->width};
    const bool counter =
        mark->kind == MARK_COUNTER || (mark == ZERO && notation->empty == MIDDLE_DOT);
    return counter ? &notation->counter : &notation->empty;
}

static void learn_mark(Notation *notation, const Spelling *mark) {
    const Spelling **place = place_for(notation, mark);
    *place = *place ? *place : mark;
}

void notation_complete(Notation *notation, Notation other) {
    if (other.empty)
        learn_mark(notation, other.empty);
    if (other.counter)
        learn_mark(notation, other.counter);
    notation->gap = notation->gap ? notation->gap : other.gap;
    notation->width = notation->width ? notation->width : other.width;
}

bool notation_takes_hashes(Notation notation) {
    return !notation.counter || notation.counter == HASH;
}

// ---- Squares and rows

// Hands over the counters of the patch that the last square is in.
static bool flush(RowReader *reader) {
    const Point start = {reader->at.row, (reader->at.column - 1) / PATCH_WIDTH * PATCH_WIDTH};
    const uint64_t squares = reader->gathered;
    reader->gathered = 0;
    return !squares || !reader->pattern ||
           pattern_add(reader->pattern, start, squares, 1, 1, reader->where);
}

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
static bool add_square(RowReader *reader, const Spelling *mark, const char *at) {
    const Spelling **usual = place_for(&reader->notation, mark);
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
    return reader->at.column % PATCH_WIDTH != 0 || flush(reader);
}

// Does nothing if the row has no squares yet.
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
static const Spelling *take_decimal(Text *line) {
    Text rest = *line;
    int64_t value;
    if (line->length < 2 || !is_digit(line->at[0]) || !is_one_of(line->at[1], ".eE") ||
        !text_decimal(&rest, &value) || value > 1 || starts_with_mark(rest))
        return NULL;
    *line = rest;
    return value ? ONE : ZERO;
}

// word = decimal | { mark }
static bool read_word(RowReader *reader, Text *line) {
    const char *at = line->at;
    const Spelling *mark = take_decimal(line);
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

// Brackets or quotes that close round several squares end a row. Otherwise they mean nothing.
static bool close_group(RowReader *reader, int64_t opened, const char *at) {
    return reader->at.column - opened <= 1 || end_row(reader, at);
}

static bool read_quote(RowReader *reader, const char *at) {
    const int64_t opened = reader->quoted;
    reader->quoted = opened < 0 ? reader->at.column : -1;
    if (opened == reader->at.column && reader->notation.empty == BLANK_FIELD)
        return add_square(reader, BLANK_FIELD, at); // a program's "" or " "
    return opened < 0 || close_group(reader, opened, at);
}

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

// What JSON or a program puts before the first bracket: '{"cells":' or 'board = array('.
static Text without_key(Text line) {
    const char *bracket = memchr(line.at, '[', line.length);
    if (!bracket) // a key of JSON may have a line to itself
        bracket = is_one_of(text_peek(text_trim(line)), "{\"") ? text_end(line) : line.at;
    const Text key = text_trim(text_between(line.at, bracket));
    if (key.length == 0 || !is_one_of(text_end(key)[-1], ":=(") || memchr(key.at, ',', key.length))
        return line;
    return text_between(bracket, text_end(line));
}

char rows_separator(Text line) {
    for (const char *separator = ",;\t"; *separator; separator++)
        if (memchr(line.at, *separator, line.length))
            return *separator;
    return '\0';
}

// Reads a spreadsheet's line, in which each field is a square.
static bool read_fields(RowReader *reader, Text line, char separator) {
    for (bool more = true; more;) {
        const Text whole = text_until(&line, separator);
        Text field = text_trim(whole);
        more = text_end(whole) < line.at;
        if (field.length >= 2 && text_end(field)[-1] == '"' && text_eat(&field, "\""))
            field = text_trim((Text){field.at, field.length - 1});
        const Text start = field;
        const Spelling *mark = field.length ? take_decimal(&field) : BLANK_FIELD;
        mark = mark ? mark : take_mark(&field);
        if (!mark || field.length)
            return refuse_square(reader, start);
        reader->gap = GAP_COMMA;
        if (!add_square(reader, mark, start.at))
            return false;
    }
    return end_row(reader, line.at);
}

bool rows_read_line(RowReader *reader, Text line) {
    if (reader->notation.empty == BLANK_FIELD && reader->depth == 0) {
        const char separator = rows_separator(line);
        if (separator && !memchr(line.at, '[', line.length))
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
    return reader->depth > 1 || end_row(reader, line.at);
}

// ---- Telling a row from a comment

// The characters of a line, by kind.
typedef struct {
    int64_t all; // but for what parts the squares
    int64_t hashes;
    int64_t usual;   // the grid's own marks, and the hashes
    int64_t strange; // neither marks nor blanks
} Mix;

static Mix mix_of(Text line, Notation notation, int64_t most) {
    Mix mix = {0};
    while (line.length && mix.all < most) {
        const bool blank = text_blank(line) > 0;
        const Spelling *mark = take_mark(&line);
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

bool rows_resemble(Text line) {
    const char separator = rows_separator(line);
    if (!separator) {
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

bool rows_claim(const RowReader *reader, Text line) {
    if (is_row(line, reader->notation))
        return true;
    const Mix start = mix_of(line, reader->notation, reader->notation.width);
    if (reader->notation.counter == HASH && start.usual > MAX(start.all / 2, 1))
        warn(reader->where, line.at, "skipped %s as a comment, since it does not fit the grid",
             quote(line).text);
    return false;
}

bool rows_finish(const RowReader *reader, Size *size) {
    Place place = {reader->where->listener, reader->where->file, .line = reader->where->line};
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
