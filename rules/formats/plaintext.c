// The small formats that hold counters and little else: plaintext, the stars and spaces of the
// BASIC game, Life 1.05 and 1.06, and the code of an object.
#include <inttypes.h>

#include "rules/census/apgcode.h"
#include "rules/formats/format.h"

// A picture that is being read, a row at a time.
typedef struct {
    Point at;         // where the next row goes
    ptrdiff_t indent; // of the rows so far, or -1 before the first
} PictureRows;

// Returns a hint of what else a picture may be, if it has this mark.
static const char *hint_for_mark(char mark) {
    if (is_one_of(mark, "#Xx@"))
        return ": a grid may have that mark, if its rows are of one length";
    return is_digit(mark) ? ": a dblife picture, with counts, is not supported" : "";
}

// Adds a trimmed row, drawn with '.' for an empty square and 'O' or '*' for a counter. A picture
// may be indented as a whole. A row that is indented otherwise is refused, since its spaces might
// be squares or might not.
static bool add_row(Pattern *pattern, PictureRows *rows, Text row, const Place *where) {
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

// Writes the rule after its `key`, unless it is Life. B0 gets its suffix too, or it would open on
// the plane.
static void write_rule_line(Output *out, const Saving *saving, const char *key,
                            const char *comment) {
    if (plays_b0_as_written(saving->world))
        output_format(out, "%s%s%s\n%s" B0_COMMENT "\n", key, saving->rule,
                      saving_suffix(saving).text, comment);
    else if (strcmp(saving->rule, LIFE_RULE) != 0)
        output_format(out, "%s%s\n", key, saving->rule);
}

// ---- Plaintext: a picture of "." and "O", with "!" before a comment. An empty line is a row.

// Claims a row; even one drawn with other marks, so that this reader can say what is wrong.
static Claim detect_plaintext(Text line) {
    const char *marks = text_peek(line) == '.' ? ".O*oxX#@" : ".O*";
    return text_holds_only(line, marks) ? CLAIM_LOOKS : CLAIM_NONE;
}

// Whether a line is meant as a row. One of nothing but '#' is a comment. "#.#" is a row with a
// wrong mark, and must not vanish as one. But "#O" above the picture is the tag for an author.
static bool is_row(Text line, const PictureRows *rows) {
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
        if (text_has(word, '/'))
            return rule_is_public(word) && !is_digit(text_peek(text_trim(rest))) &&
                           (before.length == 0 || rule_is_public(before))
                       ? word
                       : text;
    }
    return text;
}

// Reads a comment, which may give the laws as "!Rule: B36/S23" does. Other people's files have
// prose after that key too. So a rule file, whose name might be any word, has a key of its own.
static bool read_comment(Pattern *pattern, Text line, const Place *where) {
    Text rule = text_trim(text_after(line, 1));
    const bool filed = text_eat(&rule, RULE_FILE_KEY);
    if (*line.at != '!' || !(filed || text_eat(&rule, RULE_KEY)))
        return comment_read(pattern, line, where);
    rule = text_trim(rule);
    if (!filed && !rule_is_public(rule))
        rule = rule_among_words(rule);
    const Text stem = rule_without_suffix(rule_without_remark(rule));
    return filed || rule_is_public(stem) || rule_string_intended(stem)
               ? pattern_read_rule(pattern, rule, where)
               : comment_read(pattern, line, where);
}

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
        matter |= row.at - line.at != indent || !text_is_one_word(row);
        dotted |= *row.at == '.';
        even &= row.length == width && is_spaced_out(row);
    }
    return matter && !(dotted && even);
}

// Reads a picture of stars and spaces, up to any "DONE".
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

// Reads either kind of picture. One whose rows are all of one length is noted as that.
static bool read_plaintext(Source *source, Pattern *pattern) {
    source_hold(source);
    const bool stars = recognise_stars(source);
    source_rewind(source);
    if (stars)
        return read_stars(source, pattern);
    PictureRows rows = {.indent = -1};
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
            read = add_row(pattern, &rows, line, &source->place);
        } else {
            if (is_drawn_with_hashes(line))
                hashes = place_kept(&source->place, NULL);
            read = read_comment(pattern, line, &source->place);
        }
    }
    if (!read || source->failed)
        return false;
    if (hashes.line && pattern->counters == 0)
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
    write_rule_line(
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

// ---- Life 1.05 and 1.06
//
// Both start with "#Life". The first has blocks of "." and "*", each after "#P x y", and is only
// read. An empty line is no row there. The second has "x y" for each counter.

static bool declares(Text line, const char *version) {
    return text_eat(&line, "#Life") && text_is(text_word(&line), version);
}

static Claim detect_life_105(Text line) {
    if (declares(line, "1.05") || declares(line, ""))
        return CLAIM_DECLARED;
    return is_block_line(line) ? CLAIM_HINTED : CLAIM_NONE;
}

static Claim detect_life_106(Text line) {
    return declares(line, "1.06") ? CLAIM_DECLARED : CLAIM_NONE;
}

static bool read_life_105(Source *source, Pattern *pattern) {
    PictureRows rows = {.indent = -1};
    bool read = true;
    for (Text line; read && source_filled_line(source, &line);) {
        if (is_block_line(line) && text_eat(&line, "#P")) {
            rows = (PictureRows){.indent = -1};
            if (line.length)
                read = point_parse(line, &source->place, &rows.at);
        } else if (is_comment_line(line)) {
            read = comment_read(pattern, line, &source->place);
        } else {
            read = add_row(pattern, &rows, line, &source->place);
        }
    }
    return read && !source->failed;
}

static bool read_life_106(Source *source, Pattern *pattern) {
    Point counter;
    bool read = true;
    for (Text line; read && source_filled_line(source, &line);) {
        if (is_comment_line(line))
            read = comment_read(pattern, line, &source->place);
        else
            read = point_parse(line, &source->place, &counter) &&
                   pattern_add(pattern, counter, 1, 1, 1, &source->place);
    }
    return read && !source->failed;
}

static void write_life_106(Output *out, const Saving *saving) {
    const Board *board = saving->world->board;
    const Box box = board_bounds(board);
    const Point origin = top_left_of(board_size(board));
    output_string(out, "#Life 1.06\n");
    write_rule_line(out, saving, "#R ", "#D ");
    notes_write(out, saving->notes, (NoteStyle){.prefixes = {"#D Name: ", "#D Author: ", "#D "}});
    for (Span span = {0}; output_next_span(out, board, range_of(box), &span);)
        for (int64_t i = 0; i < span.length; i++)
            output_format(out, "%" PRId64 " %" PRId64 "\n", origin.column + span.start.column + i,
                          origin.row + span.start.row);
}

const Format LIFE_105_FORMAT = {.detect = detect_life_105, .read = read_life_105};
const Format LIFE_106_FORMAT = {"life106",     {".lif", ".life"}, detect_life_106,
                                read_life_106, write_life_106,    .holds = HOLDS_COUNTERS};

// ---- An object's code
//
// The file holds that and nothing else, and is only read. A code that is given in the place of a
// file's name is read as such a file.

// Whether the input is one code. With anything after it, the line is the title of a list.
static bool recognise_code(Source *source) {
    Text line;
    return source_filled_line(source, &line) && code_is_meant(line) &&
           !source_filled_line(source, &line);
}

static bool read_code(Source *source, Pattern *pattern) {
    Text line;
    Cells cells = {0};
    unsigned bit_planes = 0;
    if (!source_filled_line(source, &line))
        line = source->place.text;
    bool read = code_parse(line, pattern->fallback, &source->place, &cells, &bit_planes);
    if (read && bit_planes > 1) // one goes with any laws, like any pattern of two states
        pattern_note_numbered(pattern);
    for (size_t i = 0; read && i < cells.count; i++)
        read = pattern_add(pattern, cells.items[i].at, 1, cells.items[i].state, 1, &source->place);
    cells_free(&cells);
    return read;
}

const Format CODE_FORMAT = {.read = read_code, .recognise = recognise_code, .lawless = true};
