#include "rules/formats/headers.h"

#include "rules/formats/format.h"

static bool read_coordinate(Text *text, const Place *where, int64_t *coordinate) {
    text_skip_blanks(text);
    const Text start = *text;
    if (!text_signed(text, coordinate) || (text->length && !text_blank(*text) && *text->at != ','))
        return fail(where, start.at, "expected a whole number, for x and then y, found %s",
                    quote_found(start).text);
    return (*coordinate >= -COORDINATE_LIMIT && *coordinate <= COORDINATE_LIMIT) ||
           fail(where, start.at, "the coordinate %s is too large: the limit is 10^18",
                quote_number(text_between(start.at, text->at)).text);
}

bool header_point(Text text, const Place *where, Point *point) {
    if (!read_coordinate(&text, where, &point->column))
        return false;
    text_eat(&text, ",");
    if (!read_coordinate(&text, where, &point->row))
        return false;
    text_skip_blanks(&text);
    return text.length == 0 ||
           fail(where, text.at, "expected nothing after x and y, found %s", quote(text).text);
}

static bool read_rule(Pattern *pattern, Text rule, const Place *where) {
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
    return header_point((Text){line.at, length}, where, &pattern->position);
}

// "#R 23/3". In old RLE files the same tag gives a position, which means nothing here.
static bool read_rule_line(Pattern *pattern, Text line, const Place *where) {
    Point ignored;
    text_eat(&line, "#R");
    text_eat(&line, "ule");
    return header_point(line, SILENTLY, &ignored) || read_rule(pattern, text_trim(line), where);
}

bool header_comment(Pattern *pattern, Text line, const Place *where) {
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
        pattern->stop_edge = true;
        return true;
    }
    if (text_is(tag, "#N") || text_is(tag, "#O"))
        return notes_add(&pattern->notes, text_is(tag, "#N") ? NOTE_NAME : NOTE_AUTHOR, rest,
                         where);
    if (!text_is(tag, "#C") && !text_is(tag, "#D"))
        rest = text_between(line.at + 1, text_end(line));
    return notes_add(&pattern->notes, NOTE_COMMENT, rest, where);
}

// A value runs to the next key, since a rule may hold a comma of its own.
static Text take_value(Text *line) {
    const char *end = memchr(line->at, '=', line->length);
    Text value = *line;
    if (end) {
        value = text_trim(text_between(line->at, end));
        while (value.length && is_letter(text_end(value)[-1]))
            value.length--;
    }
    *line = text_between(text_end(value), text_end(*line));
    value = text_trim(value);
    while (value.length && text_end(value)[-1] == ',')
        value = text_trim((Text){value.at, value.length - 1});
    return value;
}

static bool read_side(Text key, Text value, const Place *where, int64_t *side) {
    uint64_t number;
    if (!text_is_number(value, 0, COORDINATE_LIMIT, &number))
        return fail(where, value.at, "expected a size from 0 to 10^18 for %s, found %s",
                    quote(key).text, quote_found(value).text);
    *side = (int64_t)number;
    return true;
}

bool header_rle(Pattern *pattern, Text line, const Place *where) {
    pattern->has_header = true;
    while (line.length) {
        const Text key = text_trim(text_until(&line, '='));
        const Text value = take_value(&line);
        if ((text_is(key, "x") && !read_side(key, value, where, &pattern->stated_size.column)) ||
            (text_is(key, "y") && !read_side(key, value, where, &pattern->stated_size.row)) ||
            (text_starts(key, "rule") && !read_rule(pattern, value, where)))
            return false;
    }
    return true;
}
