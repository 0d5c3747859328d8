// Plaintext: a picture of "." and "O", with "!" before a comment. An empty line is a row. A
// picture of stars and spaces is read too.
#include "rules/formats/format.h"

// A picture drawn with other marks is claimed too, so that this reader can say what is wrong.
static Claim detect_plaintext(Text line) {
    const char *marks = text_peek(line) == '.' ? ".O*oxX#@" : ".O*";
    return text_holds_only(line, marks) ? CLAIM_LOOKS : CLAIM_NONE;
}

// A line of nothing but '#' is a comment. "#.#" is a row with a wrong mark, and must not vanish as
// one. But "#O" above the picture is the tag for an author.
static bool is_row(Text line, const Rows *rows) {
    if (!is_comment_line(line))
        return true;
    return is_drawn_with_hashes(line) && !text_holds_only(line, "#") &&
           (rows->indent >= 0 || !text_is(line, "#O"));
}

// Leaves off the words that a comment has round its rule string, as in "B3/S23, period 4" and
// "HighLife B36/S23".
static Text rule_among_words(Text text) {
    for (Text rest = text; rest.length;) {
        Text word = text_word(&rest);
        const Text before = text_trim(text_between(text.at, word.at));
        word.length -= word.length > 0 && is_one_of(text_end(word)[-1], ",.;");
        if (memchr(word.at, '/', word.length))
            return rule_is_public(word) && !is_digit(text_peek(text_trim(rest))) &&
                           (before.length == 0 || rule_is_public(before))
                       ? word
                       : text;
    }
    return text;
}

// "!Rule: B36/S23" gives the laws, but other people's files have prose after that key too. So a
// rule file, whose name might be any word, has a key of its own.
static bool read_comment(Pattern *pattern, Text line, const Place *where) {
    Text rule = text_trim(text_between(line.at + 1, text_end(line)));
    const bool filed = text_eat(&rule, RULE_FILE_KEY);
    if (*line.at != '!' || !(filed || text_eat(&rule, RULE_KEY)))
        return comment_read(pattern, line, where);
    rule = text_trim(rule);
    if (!filed && !rule_is_public(rule))
        rule = rule_among_words(rule);
    Text suffix = rule_without_remark(rule);
    const Text stem = text_trim(text_until(&suffix, ':'));
    return filed || rule_is_public(stem) || rule_string_intended(stem)
               ? pattern_read_rule(pattern, rule, where)
               : comment_read(pattern, line, where);
}

// ---- Stars and spaces

// Whether every other character of a trimmed row is a space, as in a grid.
static bool is_spaced_out(Text row) {
    for (size_t i = 0; i < row.length; i++)
        if ((row.at[i] == ' ') != (i % 2 == 1))
            return false;
    return true;
}

// Whether the picture is of stars, and its spaces matter. With dots and evenly spaced out, it is a
// grid.
static bool recognise_stars(Source *source) {
    size_t width = 0;
    ptrdiff_t indent = -1;
    bool matter = false;
    bool dotted = false;
    bool even = true;
    for (Text line; source_line(source, &line);) {
        const Text row = text_trim(line);
        if (source->place.line > SIDE_LIMIT)
            return false;
        if (row.length == 0 || is_comment_line(row))
            continue;
        if (indent >= 0 && text_is(row, LAST_OF_STARS))
            return true;
        if (!is_drawn_with_stars(line))
            return false;
        width = indent < 0 ? row.length : width;
        indent = indent < 0 ? row.at - line.at : indent;
        matter |= row.at - line.at != indent || text_first_word(row).length < row.length;
        dotted |= *row.at == '.';
        even &= row.length == width && is_spaced_out(row);
    }
    return matter && !(dotted && even);
}

static bool read_stars(Source *source, Pattern *pattern) {
    const Place *where = &source->place;
    bool read = true;
    bool done = false;
    int64_t row = 0;
    for (Text line; read && source_line(source, &line);) {
        const Text trimmed = text_trim(line);
        if (is_comment_line(trimmed)) {
            read = read_comment(pattern, trimmed, where);
        } else if (done && trimmed.length > 0) {
            read = fail(where, trimmed.at, "expected nothing after DONE, found %s",
                        quote(trimmed).text);
        } else if (text_is(trimmed, LAST_OF_STARS)) {
            done = true;
        } else {
            for (Point at = {row++, 0}; read && line.length; at.column++)
                if (*text_character(&line).at == '*')
                    read = pattern_add(pattern, at, 1, 1, 1, where);
        }
    }
    return read && !source->failed;
}

// ---- Dots and counters

static bool read_plaintext(Source *source, Pattern *pattern) {
    source_hold(source);
    const bool stars = recognise_stars(source);
    source_rewind(source);
    if (stars)
        return read_stars(source, pattern);
    Rows rows = {.indent = -1};
    Box drawn = {0};
    int64_t squares = 0;
    Place hashes = {0}; // the last line of nothing else
    bool read = true;
    for (Text line; read && source_line(source, &line);) {
        line = text_trim(line);
        if (line.length == 0) {
            rows.at.row++;
        } else if (is_row(line, &rows)) {
            drawn = box_union(drawn, (Box){rows.at, {1, (int64_t)line.length}});
            squares += (int64_t)line.length;
            read = pattern_add_row(pattern, &rows, line, &source->place);
        } else {
            if (is_drawn_with_hashes(line))
                hashes =
                    (Place){source->file.listener, source->file.file, .line = source->place.line};
            read = read_comment(pattern, line, &source->place);
        }
    }
    if (!read || source->failed)
        return false;
    if (hashes.line && pattern->count == 0)
        return fail(
            &hashes, NULL,
            "this may be a row of counters, but the picture is no grid: its rows must be of "
            "one length, with at least 3 squares");
    if (squares == drawn.size.rows * drawn.size.columns)
        pattern->picture = drawn;
    return true;
}

static void write_plaintext(Output *out, const Saving *saving) {
    const Board *board = saving->world->board;
    const Box box = board_bounds(board);
    notes_write(out, saving->notes, (NoteStyle){.prefixes = {"!Name: ", "!Author: ", "!"}});
    saving_write_rule(
        out, saving,
        rule_is_public(text_of(saving->rule)) ? "!" RULE_KEY " " : "!" RULE_FILE_KEY " ", "!");
    Point at = box.corner;
    if (box.size.rows > SOURCE_LIMIT / 2) // a row takes two bytes at least
        out->bytes += 2 * (uint64_t)box.size.rows;
    for (Span span = {0}; output_next_span(out, board, range_of(box), &span);) {
        // Some readers skip an empty line, so an empty row gets a dot.
        for (; at.row < span.start.row; at = (Point){at.row + 1, box.corner.column})
            output_string(out, at.column == box.corner.column ? ".\n" : "\n");
        output_repeat(out, '.', span.start.column - at.column);
        output_repeat(out, 'O', span.length);
        at.column = span.start.column + span.length;
    }
    output_string(out, box.size.rows ? "\n" : ".\n");
}

const Format PLAINTEXT_FORMAT = {"cells",
                                 {".cells"},
                                 detect_plaintext,
                                 read_plaintext,
                                 write_plaintext,
                                 HOLDS_COUNTERS,
                                 .recognise = recognise_stars};
