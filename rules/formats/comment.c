#include "rules/formats/pattern.h"

#include "rules/formats/pairs.h"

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
    return text_holds_only(line, "*") && !memchr(drawn.at, '\t', drawn.length);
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

// "#CXRLE Pos=-1,-1 Gen=30"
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

// "#R 23/3". In old RLE files the same tag gives a position, which means nothing here.
static bool read_rule_line(Pattern *pattern, Text line, const Place *where) {
    Point ignored;
    text_eat(&line, "#R");
    text_eat(&line, "ule");
    if (point_parse(line, SILENTLY, &ignored))
        return true;
    return pattern_read_rule(pattern, text_trim(line), where);
}

// "board: 22,72 at 3,-5": the board, and the square that is the file's 0,0.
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
        rest = text_between(line.at + 1, text_end(line));
    if (!text_is(text_trim(rest), B0_COMMENT))
        return notes_add(&pattern->notes, NOTE_COMMENT, rest, where);
    pattern->b0_as_written = true;
    return true;
}
