// The formats in which each line stands alone: plaintext, Life 1.05 and Life 1.06.
#include "rules/formats/format.h"
#include "rules/formats/headers.h"
#include "rules/formats/readers.h"

typedef struct {
    Pattern *pattern;
    const Place *where;
    Point at;         // where the next row goes
    ptrdiff_t indent; // of the rows so far, or -1 before the first
} Reader;

typedef bool LineReader(Reader *reader, Text line);

static bool read_lines(Source *source, Pattern *pattern, LineReader *read_line) {
    Reader reader = {.pattern = pattern, .where = &source->place, .indent = -1};
    for (Text line; source_line(source, &line);)
        if (!read_line(&reader, text_trim(line)))
            return false;
    return !source->failed;
}

// A picture may be indented as a whole. If one row is indented more than another, the spaces
// might be squares or might not.
static bool read_row(Reader *reader, Text row) {
    const ptrdiff_t indent = row.at - reader->where->text.at;
    if (reader->indent >= 0 && indent != reader->indent)
        return fail(
            reader->where, row.at,
            "this row is not indented like the one before: write \".\" for an empty square");
    reader->indent = indent;
    const bool added = pattern_add_row(reader->pattern, reader->at, row, reader->where);
    reader->at.row++;
    return added;
}

// Among the rows, "#.#" is a row drawn with the wrong mark, and must not vanish as a comment.
static bool is_hashed_row(const Reader *reader, Text line) {
    return reader->indent >= 0 && line.length > 1 && holds_only(line, "#.");
}

static bool plaintext_line(Reader *reader, Text line) {
    if (is_comment_line(line) && !is_hashed_row(reader, line))
        return header_comment(reader->pattern, line, reader->where);
    reader->at.row += line.length == 0; // an empty line is a row
    return line.length == 0 || read_row(reader, line);
}

static bool life_105_line(Reader *reader, Text line) {
    if (is_block_line(line) && text_eat(&line, "#P")) {
        reader->at = (Point){0, 0};
        reader->indent = -1;
        return line.length == 0 || header_point(line, reader->where, &reader->at);
    }
    if (is_comment_line(line))
        return header_comment(reader->pattern, line, reader->where);
    return line.length == 0 || read_row(reader, line); // here it is not
}

static bool life_106_line(Reader *reader, Text line) {
    if (is_comment_line(line))
        return header_comment(reader->pattern, line, reader->where);
    return line.length == 0 || (header_point(line, reader->where, &reader->at) &&
                                pattern_add(reader->pattern, reader->at, 1, 1, 1, reader->where));
}

bool read_plaintext(Source *source, Pattern *pattern) {
    return read_lines(source, pattern, plaintext_line);
}

bool read_life_105(Source *source, Pattern *pattern) {
    return read_lines(source, pattern, life_105_line);
}

bool read_life_106(Source *source, Pattern *pattern) {
    return read_lines(source, pattern, life_106_line);
}
