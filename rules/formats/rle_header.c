#include "rules/formats/rle_header.h"

bool rle_is_header(Text line) {
    if (!text_eat(&line, "x") || text_peek(text_trim(line)) != '=')
        return false;
    text_until(&line, '=');
    const Text value = text_until(&line, ',');
    return !memchr(value.at, '[', value.length); // "x = [[0, 1, 0]" is a grid
}

// Whether this "=" follows a key. Two together may end a MAP rule.
static bool is_assignment(Text line, const char *at) {
    return *at == '=' && !(at > line.at && at[-1] == '=') &&
           !(at + 1 < text_end(line) && at[1] == '=');
}

static const char *find_assignment(Text line) {
    for (const char *at = line.at; at < text_end(line); at++)
        if (is_assignment(line, at))
            return at;
    return NULL;
}

// A value runs to the next key, since a rule may hold a comma of its own.
static Text take_value(Text *line) {
    const char *end = find_assignment(*line);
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

// The first "$" or "!", or NULL.
static const char *find_end_of_row(Text text) {
    for (size_t i = 0; i < text.length; i++)
        if (is_one_of(text.at[i], "$!"))
            return text.at + i;
    return NULL;
}

bool rle_read_header(Pattern *pattern, Text line, const Place *where) {
    pattern->has_header = true;
    while (line.length) {
        const Text key = text_trim(text_until(&line, '='));
        const Text value = take_value(&line);
        bool read = true;
        if (text_is(key, "x"))
            read = read_side(key, value, where, &pattern->stated_size.columns);
        else if (text_is(key, "y"))
            read = read_side(key, value, where, &pattern->stated_size.rows);
        else if (text_starts(key, "rule") && find_end_of_row(value))
            read = fail(where, value.at, "the rule runs into the cells: put a space between them");
        else if (text_starts(key, "rule"))
            read = pattern_read_rule(pattern, value, where);
        if (!read)
            return false;
    }
    return true;
}

// ---- Files that have been run together on one line

// Unlike "S23" or the "10" of a suffix, a word of cells does not end in a count.
static bool is_cells(Text word) {
    const bool counts = is_digit(text_end(word)[-1]) && !find_end_of_row(word);
    return !counts && text_holds_only(text_until(&word, '!'),
                                      "0123456789$bo.pqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWX");
}

// The cells start after the first word of its last value.
Text rle_take_cells(Text *header) {
    const char *const end = text_end(*header);
    const char *value = find_end_of_row(*header);
    const char *const first = memchr(header->at, '=', header->length);
    while (value && value - 1 > first && !is_assignment(*header, value - 1))
        value--;
    Text rest = text_between(value ? value : end, end);
    text_word(&rest);
    Text word = text_word(&rest);
    // Other keys may have any words for a value.
    const Text key = text_trim(text_between(header->at, value ? value - 1 : end));
    const bool usual =
        to_lower(text_end(key)[-1]) == 'y' ||
        text_is((Text){text_end(key) - MIN(key.length, 4), MIN(key.length, 4)}, "rule");
    while (word.length && !(is_cells(word) && (usual || memchr(word.at, '$', word.length))))
        word = text_word(&rest);
    *header = text_trim(text_between(header->at, word.at));
    return text_between(word.at, end);
}

Text rle_header_within(Text comment) {
    for (; comment.length; text_skip(&comment, 1)) {
        Text rest = comment;
        if (!rle_is_header(comment))
            continue;
        text_until(&rest, '=');
        text_skip_blanks(&rest);
        const bool has_width = text_number(&rest, &(uint64_t){0});
        text_skip_blanks(&rest);
        if (has_width && text_eat(&rest, ",") && text_starts(text_trim(rest), "y"))
            break;
    }
    return comment;
}

// A comment with "!" is plaintext's, whose rows look like cells, and may quote any header.
bool rle_is_run_together(Source *source) {
    bool found = false;
    bool unfinished = false;
    for (Text line; source_line(source, &line);) {
        line = text_trim(line);
        if (line.length && !is_comment_line(line))
            return unfinished && !rle_is_header(line) && is_cells(text_word(&line));
        Text header = rle_header_within(line);
        if (header.length && !found && *line.at != '!') {
            const Text cells = rle_take_cells(&header);
            unfinished = cells.length && !memchr(cells.at, '!', cells.length);
            found = true;
        }
    }
    return found;
}

// Each comment starts with a blank, '#' and a letter.
bool rle_read_comments(Pattern *pattern, Text line, const Place *where) {
    while (line.length) {
        size_t length = 1;
        while (length < line.length &&
               !(line.at[length] == '#' && line.at[length - 1] == ' ' && length + 1 < line.length &&
                 is_letter(line.at[length + 1])))
            length++;
        if (!comment_read(pattern, text_trim((Text){line.at, length}), where))
            return false;
        text_skip(&line, length);
    }
    return true;
}
