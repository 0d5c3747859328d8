#include "rules/formats/rows.h"

#include <inttypes.h>

#define EMPTY_MARKS ".0-_"
#define COUNTER_MARKS "#1XxoO*@"

void notation_complete(Notation *notation, Notation other) {
    notation->empty = (char)(notation->empty ? notation->empty : other.empty);
    notation->counter = (char)(notation->counter ? notation->counter : other.counter);
    notation->gap = notation->gap ? notation->gap : other.gap;
    notation->width = notation->width ? notation->width : other.width;
}

static bool is_mark(char c) {
    return is_one_of(c, EMPTY_MARKS COUNTER_MARKS);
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

static bool add_square(RowReader *reader, char mark, const char *at) {
    const bool counter = is_one_of(mark, COUNTER_MARKS);
    char *usual = counter ? &reader->notation.counter : &reader->notation.empty;
    if (*usual && *usual != mark)
        return fail(reader->where, at, "a grid has one mark for %s: expected \"%c\", found \"%c\"",
                    counter ? "a counter" : "an empty square", *usual, mark);
    *usual = mark;
    if (reader->at.column > 0 && !check_gap(reader, at))
        return false;
    reader->gap = GAP_NONE;
    reader->separators = reader->tabs = 0;
    reader->layout +=
        reader->pattern && !reader->depth ? (uint64_t)(at - reader->where->text.at) : 0;
    reader->gathered |= (uint64_t)counter << (reader->at.column % PATCH_WIDTH);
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
static bool take_decimal(Text *line, char *mark) {
    Text rest = *line;
    int64_t value;
    if (line->length < 2 || !is_digit(line->at[0]) || !is_one_of(line->at[1], ".eE") ||
        !text_decimal(&rest, &value) || value > 1 || is_mark(text_peek(rest)))
        return false;
    *mark = (char)('0' + value);
    *line = rest;
    return true;
}

// word = decimal | mark { mark }
static bool read_word(RowReader *reader, Text *line) {
    const char *const start = line->at;
    char mark;
    if (take_decimal(line, &mark))
        return add_square(reader, mark, start);
    for (; is_mark(text_peek(*line)); text_skip(line, 1))
        if (!add_square(reader, *line->at, line->at))
            return false;
    return true;
}

// Brackets or quotes that close round several squares end a row. Otherwise they mean nothing.
static bool close_group(RowReader *reader, int64_t opened, const char *at) {
    return reader->at.column - opened <= 1 || end_row(reader, at);
}

// A program's list may hold "" or " " for an empty square.
static void note_hole(RowReader *reader, bool hole) {
    if (hole && reader->depth > 0 && !reader->uneven_line)
        reader->uneven_line = reader->where->line;
}

static bool read_punctuation(RowReader *reader, Text *line) {
    const Text start = *line;
    const char c = *line->at;
    text_skip(line, MAX(text_blank(start), 1));
    if (text_blank(start)) {
        reader->gap = MAX(reader->gap, GAP_BLANK);
        note_hole(reader, reader->quoted >= 0);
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
        const int64_t opened = reader->quoted;
        note_hole(reader, opened == reader->at.column);
        reader->quoted = opened < 0 ? reader->at.column : -1;
        return opened < 0 || close_group(reader, opened, start.at);
    } else {
        return fail(reader->where, start.at,
                    "expected a square of the grid, one of \"%s\" or \"%s\", found %s", EMPTY_MARKS,
                    COUNTER_MARKS, quote(start).text);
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

bool rows_read_line(RowReader *reader, Text line) {
    if (reader->at.row == 0 && reader->at.column == 0)
        line = without_key(line);
    reader->quoted = -1;
    while (line.length)
        if (!(is_mark(*line.at) ? read_word(reader, &line) : read_punctuation(reader, &line)))
            return false;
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
        const char c = *text_character(&line).at;
        if (notation.gap != GAP_NONE && (blank || is_one_of(c, ",;\"'")))
            continue;
        mix.all++;
        mix.hashes += c == '#';
        mix.usual += c && (c == '#' || c == notation.empty || c == notation.counter);
        mix.strange += !blank && !is_mark(c);
    }
    return mix;
}

static bool is_row(Text line, Notation notation) {
    const Mix mix = mix_of(line, notation, INT64_MAX);
    const bool fits = mix.all == notation.width;
    if (mix.hashes == mix.all)
        return notation.counter == '#' && fits;
    if (mix.usual == mix.all)
        return fits || is_one_of(notation.counter, "#O*");
    // Where the counter is '#', it may be a row with other marks, or with one slip of the finger.
    return notation.counter == '#' && fits && (mix.strange == 0 || mix.usual == mix.all - 1);
}

bool rows_claim(const RowReader *reader, Text line) {
    if (is_row(line, reader->notation))
        return true;
    const Mix start = mix_of(line, reader->notation, reader->notation.width);
    if (reader->notation.counter == '#' && start.usual > MAX(start.all / 2, 1))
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
