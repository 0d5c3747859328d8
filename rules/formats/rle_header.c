// Reads the header of an RLE pattern, and finds it in other text.
//
// A header is "key = value" again and again, and may have comments before it and cells after it on
// its own line. To find it, the text is read ahead over prose until a header, or a line that shows
// the text to be a list or a script, which only pastes or quotes a pattern.
#include "rules/formats/rle_header.h"

#include "rules/formats/list_syntax.h"

bool rle_is_header(Text line) {
    if (!text_eat(&line, "x") || text_peek(text_trim(line)) != '=')
        return false;
    text_until(&line, '=');
    const Text value = text_until(&line, ',');
    return !text_has(value, '['); // "x = [[0, 1, 0]" is a grid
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

// Takes a value, which runs to the next key, since a rule may hold a comma of its own.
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

// Returns the first "$" or "!", or NULL.
static const char *find_end_of_row(Text text) {
    text_until_any(&text, "$!");
    return text.length ? text.at : NULL;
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

Text rle_rule_of(Text header) {
    Text rule = text_of("");
    while (header.length) {
        const bool is_rule = text_starts(text_trim(text_until(&header, '=')), "rule");
        const Text value = take_value(&header);
        rule = is_rule ? rule_without_suffix(value) : rule;
    }
    return rule;
}

// ---- Lines that have been quoted, or run together

Text rle_unquoted(Text line) {
    line = text_trim(line);
    while (text_eat(&line, ">") || text_eat(&line, "`"))
        text_skip_blanks(&line);
    while (line.length && text_end(line)[-1] == '`')
        line.length--;
    return text_trim(line);
}

bool rle_is_runs(Text line) {
    return text_holds_only(line, "0123456789bo$!\\") && !is_one_of(text_peek(line), "!\\") &&
           !text_holds_only(line, "0123456789") && !text_holds_only(line, "bo");
}

// Whether a word is runs of cells. Unlike "S23" or the "10" of a suffix, those do not end in a
// count.
static bool is_cells(Text word) {
    const bool counts = is_digit(text_end(word)[-1]) && !find_end_of_row(word);
    return !counts && text_holds_only(text_until(&word, '!'),
                                      "0123456789$\\bo.pqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWX");
}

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
    Text key = text_trim(text_between(header->at, value ? value - 1 : end));
    const bool usual = text_cut(&key, "y") || text_cut(&key, "rule");
    while (word.length && !(is_cells(word) && (usual || text_has(word, '$'))))
        word = text_word(&rest);
    *header = text_trim(text_between(header->at, word.at));
    return text_between(word.at, end);
}

static bool eat_token(Text *text, const char *token) {
    text_skip_blanks(text);
    return text_eat(text, token);
}

Text rle_header_within(Text line) {
    for (; line.length; text_skip(&line, 1)) {
        Text rest = line;
        if (!text_eat(&rest, "x") || !eat_token(&rest, "="))
            continue;
        text_skip_blanks(&rest);
        if (text_number(&rest, &(uint64_t){0}) && eat_token(&rest, ",") && eat_token(&rest, "y") &&
            eat_token(&rest, "="))
            break;
    }
    return line;
}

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

// ---- Finding the header

// Whether a line is meant for the game, as one of a list.
static bool is_of_list(const Line *line) {
    if (line->kind == LINE_PAIRS)
        return pairs_are_plain(line->text) || pair_parse(line->text, true, SILENTLY, &(Pair){0});
    if (line->kind != LINE_COMMAND)
        return line->kind == LINE_YES || line->kind == LINE_NO;
    return line_fit(line) == FIT_WHOLE;
}

// Whether a first line shows that the text is a script, or RLE with no header. "bob!" may be a
// word.
static bool needs_no_header(Text line) {
    if (rle_is_runs(line) && !text_holds_only(line, "bo!"))
        return true;
    const bool keyword = text_eat(&line, "world");
    return text_peek(line) == '\\' || (keyword && !is_letter(text_peek(text_trim(line))));
}

// Returns the number of this header's line, or 0 if it is pasted into a list. Under titles it may
// be, so it then reads on to the first line of substance after the cells.
static uint32_t header_unless_pasted(Source *source, Text header, bool under_titles) {
    const uint32_t number = source->place.line;
    bool finished = text_has(header, '!');
    for (Text text; under_titles && source_line(source, &text);) {
        const Line line = line_parse(text);
        if (finished && line.kind != LINE_BLANK && line.kind != LINE_COMMENT)
            return is_of_list(&line) ? 0 : number;
        finished |= text_peek(text_trim(text)) != '#' && text_has(text, '!');
    }
    return number;
}

// A header within a comment or a sentence may be a quotation, or no header at all.
typedef struct {
    uint32_t line;
    bool has_cells; // on that line
    bool finished;  // by their "!"
} Candidate;

// Makes a candidate of a header within a line. It is all zeros if that is only a sentence.
static Candidate candidate_at(Text header, uint32_t line) {
    if (header.length == 0)
        return (Candidate){0};
    const Text cells = rle_take_cells(&header);
    text_until(&header, '=');
    text_until(&header, '=');
    if (!text_is_digits(take_value(&header))) // "y = 3 is a block"
        return (Candidate){0};
    return (Candidate){line, cells.length > 0, text_has(cells, '!')};
}

// Whether a line goes on with the cells of a candidate. The rows of plaintext look like cells, but
// have no "$" or "!".
static bool continues(Candidate candidate, Text line) {
    const Text word = text_first_word(line);
    return candidate.line && !candidate.finished && !rle_is_header(line) && is_cells(word) &&
           (candidate.has_cells || find_end_of_row(word));
}

uint32_t rle_find_header(Source *source) {
    enum { PROSE_LIMIT = 1000 }; // lines: more would find a later header, and hold up a pipe
    Candidate candidate = {0};
    unsigned prose = 0;
    bool titles = true; // whether the prose could be the titles of a list
    for (Text text; prose <= PROSE_LIMIT && source_line(source, &text);) {
        text = rle_unquoted(text);
        const Text header = rle_header_within(text);
        const uint32_t number = source->place.line;
        // A comment's header is the pattern's if its cells come next, or the text has nothing but
        // comments. A comment with "!" is plaintext's, and may quote any header.
        if (text.length == 0 || is_comment_line(text)) {
            if (!candidate.line && text.length && *text.at != '!')
                candidate = candidate_at(header, number);
            continue;
        }
        if (continues(candidate, text))
            return candidate.line;
        if (prose == 0 ? rle_is_header(text) : header.at == text.at)
            return header_unless_pasted(source, text, prose > 0 && titles);
        const Line line = line_parse(text);
        if (is_of_list(&line) || (prose == 0 && needs_no_header(text)))
            return 0;
        candidate = candidate_at(header, number);
        if (candidate.has_cells)
            return number;
        prose++;
        titles &= prose <= TITLE_LIMIT && line_is_title(&line);
    }
    return prose == 0 ? candidate.line : 0;
}

// ---- One pattern after another. Each starts at a header or a line of runs. It ends with its "!",
// or failing that before the next header, so that a bad pattern spoils no other.

static bool has_header(Text line) {
    return text_peek(line) != '#' && (rle_is_header(line) || rle_header_within(line).length > 0);
}

bool rle_series_next(RleSeries *series, Source *pattern) {
    Source *source = series->source;
    Buffer *text = &series->text;
    buffer_drop(text, series->given);
    bool started = text->length > 0; // by a header that cut the last pattern short
    bool ended = started && text_has(buffer_text(text), '!');
    const uint32_t lines_before = source->place.line - started;
    series->line = source->place.line;
    series->given = text->length;
    source_renew_limit(source);
    for (Text whole; !ended && source_line(source, &whole);) {
        const Text line = rle_unquoted(whole);
        const bool header = has_header(line);
        if (text_is(text_first_word(line), "@RULE"))
            warn(&source->place, NULL,
                 "\"--each\" does not use this @RULE: save it beside the patterns, as NAME.rule");
        if (!check_memory(buffer_add_line(text, whole), &source->place))
            source->failed = true;
        if (source->failed || (started && header))
            break;
        series->given = text->length;
        series->line = started ? series->line : source->place.line;
        started |= header || rle_is_runs(line);
        ended = started && text_peek(line) != '#' && text_has(line, '!');
    }
    if (source->failed || (!started && series->count > 0))
        return false;
    series->line = started ? series->line : 0;
    series->count++;
    const Text given = {buffer_text(text).at, series->given};
    source->failed = !source_from_part(pattern, source->name, given, lines_before, &source->file);
    return !source->failed;
}
