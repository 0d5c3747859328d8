#include "rules/formats/comments.h"

#include "rules/formats/rule_string.h"

// ---- Reading

bool is_comment_line(Text line) {
    return is_one_of(text_peek(line), "#!;");
}

bool is_block_line(Text line) {
    return line.length >= 2 && memcmp(line.at, "#P", 2) == 0 && text_eat(&line, "#P") &&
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

bool comment_read(Pattern *pattern, Text line, const Place *where) {
    if (text_eat(&line, "#CXRLE"))
        return read_position(pattern, line, where);
    if (is_rule_line(line))
        return read_rule_line(pattern, line, where);
    if (is_block_line(line) || text_starts(line, "#Life 1.") || text_is(line, "#R"))
        return true;
    Text rest = line;
    const Text tag = text_word(&rest);
    Text edge;
    if (text_is(tag, "#C") && edge_in_comment(rest, &edge) && text_is(edge, "stop")) {
        pattern->stop_comment = true;
        return true;
    }
    if (text_is(tag, "#N") || text_is(tag, "#O"))
        return notes_add(&pattern->notes, text_is(tag, "#N") ? NOTE_NAME : NOTE_AUTHOR, rest,
                         where);
    if (!text_is(tag, "#C") && !text_is(tag, "#D"))
        rest = text_between(line.at + 1, text_end(line));
    return notes_add(&pattern->notes, NOTE_COMMENT, rest, where);
}

// ---- Notes

// A control character becomes a space, so that a note can neither end a line nor move a cursor.
static bool add_plain(Buffer *lines, Text text) {
    const size_t start = lines->length;
    if (!buffer_add(lines, text))
        return false;
    for (char *c = lines->bytes + start; c < lines->bytes + lines->length; c++)
        if (is_ascii(*c) && !is_printable(*c))
            *c = ' ';
    return true;
}

bool notes_add(Buffer *notes, NoteKind kind, Text text, const Place *where) {
    text = text_trim(text);
    if (kind == NOTE_COMMENT && text_eat(&text, "Name:"))
        kind = NOTE_NAME;
    else if (kind == NOTE_COMMENT && text_eat(&text, "Author:"))
        kind = NOTE_AUTHOR;
    const char digit = (char)('0' + kind);
    text = text_trim(text);
    if (text.length == 0)
        return true;
    return check_memory(buffer_add(notes, (Text){&digit, 1}) && add_plain(notes, text) &&
                            buffer_add(notes, text_of("\n")),
                        where);
}

// Takes as much of a note as fits in `room` bytes: whole words if it can, else whole characters.
static Text take_line(Text *note, size_t room) {
    size_t length = note->length;
    if (length > room) {
        for (length = room; length > 0 && note->at[length] != ' ';)
            length--;
        if (length == 0)
            for (length = room; length > room / 2 && is_continuation(note->at[length]);)
                length--;
    }
    const Text line = text_trim((Text){note->at, length});
    text_skip(note, length);
    text_skip_blanks(note);
    return line;
}

static void write_line(FILE *out, const char *prefix, Text line, bool for_spreadsheet) {
    Text name;
    Edge edge;
    const bool sets_edge = edge_in_comment(line, &name) && edge_parse(name, SILENTLY, &edge);
    fputs(prefix, out);
    if (sets_edge) { // in brackets it does not
        fputs("(edge: ", out);
        line = name;
    }
    for (size_t i = 0; i < line.length; i++) {
        const char c = line.at[i];
        if (for_spreadsheet && i > 0 && is_one_of(line.at[i - 1], ",;") && is_one_of(c, "=+-@\""))
            putc(' ', out);
        putc(c, out);
    }
    fputs(sets_edge ? ")\n" : "\n", out);
}

void notes_write(FILE *out, Text notes, NoteStyle style) {
    while (notes.length) {
        const NoteKind kind = (NoteKind)(*text_character(&notes).at - '0');
        Text note = text_until(&notes, '\n');
        for (const char *prefix = style.prefixes[kind]; note.length;
             prefix = style.prefixes[NOTE_COMMENT]) {
            const size_t room = style.width ? style.width - strlen(prefix) : SIZE_MAX;
            write_line(out, prefix, take_line(&note, room), style.for_spreadsheet);
        }
    }
}
