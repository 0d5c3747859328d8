// Parses pairs of numbers.
//
//   line   = { gap pair } gap [comment]
//   pair   = corner [":" corner] [symbol]
//   corner = number gap number
//
// A gap is any run of blanks, commas, semicolons, quotes and brackets, and is known by the set of
// kinds that it holds. The inner gap parts a row from its column, and the outer gap parts two
// pairs. A line is refused if the two cannot be told apart, as in "1,2,2,3".
#include "rules/formats/pairs.h"

#include <inttypes.h>

// What a gap between numbers holds.
enum { BLANK = 1, COMMA = 2, SEMICOLON = 4, QUOTE = 8, BRACKET = 16 };

static unsigned gap_kind(char c) {
    static const uint8_t KINDS[UINT8_MAX + 1] = {
        [','] = COMMA,   [';'] = SEMICOLON, ['"'] = QUOTE,   ['\''] = QUOTE,  ['('] = BRACKET,
        [')'] = BRACKET, ['['] = BRACKET,   [']'] = BRACKET, ['{'] = BRACKET, ['}'] = BRACKET};
    return KINDS[(uint8_t)c];
}

// Takes a gap, and returns the kinds that it holds.
static unsigned take_gap(Text *text) {
    unsigned gap = 0;
    while (text->length && !is_digit(*text->at)) {
        const unsigned kind = gap_kind(*text->at);
        const size_t length = kind ? 1 : text_blank(*text);
        if (length == 0)
            break;
        gap |= kind ? kind : BLANK;
        text_skip(text, length);
    }
    return gap;
}

// Takes the gap between a row and a column, which in a size may be "x".
static unsigned take_inner_gap(Text *text, bool is_size) {
    const unsigned gap = take_gap(text);
    if (is_size && (text_eat(text, "x") || text_eat(text, "by") || text_eat(text, "\xc3\x97")))
        return gap | COMMA | take_gap(text);
    return gap;
}

static bool at_number(Text text) {
    return is_digit(text_peek(text)) ||
           (text.length > 1 && is_one_of(*text.at, "+-") && is_digit(text.at[1]));
}

// Whether a gap plainly parts two pairs: it must not be one that could part a row from its column.
static bool parts_pairs(unsigned outer, unsigned inner) {
    return (outer & BRACKET) || !(outer & (COMMA | SEMICOLON)) ||
           (outer != COMMA && (outer & ~inner));
}

// Takes a whole number, which may have a point or an exponent, as in "3.0" and "3.000e+00".
static bool take_number(Pairs *pairs, Number *number) {
    Text *rest = &pairs->rest;
    const Text start = *rest;
    if (!text_signed(rest, &number->value))
        return fail(pairs->where, start.at, "expected a number, found %s", quote(*rest).text);
    number->text = text_between(start.at, rest->at);
    if (!is_one_of(text_peek(*rest), ".eE"))
        return true;
    const Text whole = number->text;
    *rest = start;
    const bool is_whole = text_decimal(rest, &number->value);
    number->text = text_between(start.at, rest->at);
    if (!is_whole)
        return fail(pairs->where, start.at, "%s is a fraction: rows and columns are whole numbers",
                    quote_number(number->text).text);
    if (text_is(text_between(text_end(whole), rest->at), ".000"))
        return fail(pairs->where, start.at, "%s is ambiguous: write thousands without a separator",
                    quote_number(number->text).text);
    return true;
}

// Takes a symbol in single quotes, with or without a backslash, if there is one.
static bool take_quoted_symbol(Text *text, Pair *pair) {
    Text rest = *text;
    if (!text_eat(&rest, "'"))
        return false;
    if (rest.length > 2 && rest.at[2] == '\'')
        text_eat(&rest, "\\");
    const Text symbol = text_character(&rest);
    if (!text_eat(&rest, "'"))
        return false;
    *text = rest;
    pair->symbol = symbol;
    pair->quoted = true;
    return true;
}

Pair pair_of_symbol(Text text) {
    Pair quoted = {0};
    Text rest = text;
    return take_quoted_symbol(&rest, &quoted) && rest.length == 0 ? quoted : (Pair){.symbol = text};
}

static void take_bare_symbol(Text *text, Pair *pair) {
    const char *const start = text_character(text).at;
    while (text->length && !text_blank(*text) && (*text->at == '\'' || !gap_kind(*text->at)))
        text_character(text);
    pair->symbol = text_between(start, text->at);
}

// Whether a comment starts here: '#' and then a word. '#' alone is a symbol.
static bool at_comment(Text text) {
    return text_eat(&text, "#") && is_letter(text_peek(text_trim(text)));
}

// Takes the third field, if there is one.
static void take_symbol(Pairs *pairs, Pair *pair) {
    Text rest = pairs->rest;
    text_eat(&rest, "\"");
    const char *const after_number = rest.at;
    text_skip_blanks(&rest);
    const bool punctuated = text_eat(&rest, ",") || text_eat(&rest, ";");
    text_skip_blanks(&rest);
    if (rest.at == after_number || rest.length == 0 || (!punctuated && at_comment(rest)))
        return;
    // A bracket or a quote is a symbol only where it can be nothing else.
    const bool alone = punctuated && rest.length == 1 && !pairs->bracketed &&
                       !(gap_kind(*rest.at) & (COMMA | SEMICOLON));
    if (!alone)
        text_eat(&rest, "\"");
    if (!take_quoted_symbol(&rest, pair)) {
        if (!alone &&
            (rest.length == 0 || gap_kind(*rest.at) || text_blank(rest) || at_number(rest)))
            return;
        take_bare_symbol(&rest, pair);
    }
    pairs->rest = rest;
}

// Takes a row and a column. Returns what the gap between them holds, or 0 after an error.
static unsigned take_corner(Pairs *pairs, Number *row, Number *column) {
    if (!take_number(pairs, row))
        return 0;
    const unsigned inner = take_inner_gap(&pairs->rest, pairs->size_first);
    if (pairs->rest.length == 0 || (inner & BRACKET))
        return fail(pairs->where, row->text.at, "%s is a lone number: expected a pair, such as 3,4",
                    quote_number(row->text).text);
    if (inner == 0)
        return fail(pairs->where, pairs->rest.at, "expected a comma after %s, found %s",
                    quote_number(row->text).text, quote(pairs->rest).text);
    return take_number(pairs, column) ? inner : 0;
}

// Takes the colon of a range, if there is one. After a blank or a separator, a colon is a symbol.
static bool take_colon(Text *text) {
    Text rest = *text;
    while (rest.length && (gap_kind(*rest.at) & (BRACKET | QUOTE)))
        text_skip(&rest, 1);
    if (!text_eat(&rest, ":"))
        return false;
    take_gap(&rest);
    *text = rest;
    return true;
}

// Takes a pair. `outer` is the gap that came before it.
static bool take_pair(Pairs *pairs, unsigned outer, Pair *pair) {
    if (pairs->inner && outer == 0)
        return fail(pairs->where, pairs->rest.at, "expected nothing more in a pair, found %s",
                    quote(pairs->rest).text);
    const unsigned inner = take_corner(pairs, &pair->row, &pair->column);
    if (inner == 0)
        return false;
    if (pairs->inner && !(parts_pairs(outer, pairs->inner) && parts_pairs(outer, inner)))
        return fail(pairs->where, pair->row.text.at,
                    "this line is ambiguous: put a space between pairs, as in 1,2 2,3");
    pairs->inner = inner;
    pairs->size_first = false;
    pair->last_row = pair->row;
    pair->last_column = pair->column;
    pair->range = take_colon(&pairs->rest);
    if (pair->range && !take_corner(pairs, &pair->last_row, &pair->last_column))
        return false;
    pair->symbol = (Text){pairs->rest.at, 0};
    pair->quoted = false;
    if (pairs->rest.length)
        take_symbol(pairs, pair);
    if (pair->symbol.length > 1 && *pair->symbol.at == ':' && is_digit(pair->symbol.at[1]))
        return fail(pairs->where, pair->symbol.at, SPACED_RANGE);
    if (pair->symbol.length)
        pairs->inner = BLANK; // the symbol shows where the pair ends
    return true;
}

Pairs pairs_of(Text line, bool size_first, const Place *where) {
    return (Pairs){.rest = line, .where = where, .size_first = size_first};
}

bool pairs_next(Pairs *pairs, Pair *pair) {
    const unsigned outer = take_gap(&pairs->rest);
    pairs->bracketed |= (outer & BRACKET) != 0;
    if (pairs->failed || pairs->rest.length == 0 ||
        ((outer & BLANK) && *pairs->rest.at == '#' && at_comment(pairs->rest)))
        return false;
    pairs->failed = !take_pair(pairs, outer, pair);
    return !pairs->failed;
}

bool pair_parse(Text text, bool is_size, const Place *where, Pair *pair) {
    Pairs pairs = pairs_of(text, is_size, where);
    const bool found = pairs_next(&pairs, pair);
    if (pairs.failed)
        return false;
    take_gap(&pairs.rest);
    if (found && !pair->range && pair->symbol.length == 0 && pairs.rest.length == 0)
        return true;
    return fail(where, text.at, "expected one pair, such as 3,4, found %s", quote_found(text).text);
}

bool pair_as_size(const Pair *pair, const Place *where, Size *size) {
    if (pair->range)
        return fail(where, pair->row.text.at, "expected the size, such as 5,6, found a range");
    return size_make((uint64_t)MAX(pair->row.value, 0), (uint64_t)MAX(pair->column.value, 0), where,
                     pair->row.text.at, size);
}

bool pair_is_terminator(const Pair *pair) {
    return pair->row.value == 0 && pair->column.value == 0 && !pair->range &&
           pair->symbol.length == 0;
}

bool pair_check(const Pair *pair, Range reach, const char *advice, const Place *where) {
    const Number *const numbers[] = {&pair->row, &pair->column, &pair->last_row,
                                     &pair->last_column};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        const char *const name = i % 2 ? "column" : "row";
        const int64_t first = (i % 2 ? reach.first.column : reach.first.row) + 1;
        const int64_t last = (i % 2 ? reach.last.column : reach.last.row) + 1;
        const Number number = *numbers[i];
        if (number.value >= first && number.value <= last)
            continue;
        if (first != 1)
            return fail(where, number.text.at, "%s %s is beyond " PLANE_LIMIT_WORDS, name,
                        quote_number(number.text).text);
        return fail(where, number.text.at, "%s %s is off the board: %ss are 1 to %" PRId64 "%s",
                    name, quote_number(number.text).text, name, last, advice);
    }
    return true;
}

static Range range_of_pair(const Pair *pair) {
    return range_between((Point){pair->row.value - 1, pair->column.value - 1},
                         (Point){pair->last_row.value - 1, pair->last_column.value - 1});
}

bool pair_as_cut_range(const Pair *pair, Range reach, const Place *where, Range *range) {
    *range = range_within(reach, range_of_pair(pair));
    return !range_is_empty(*range) || pair_check(pair, reach, "", where);
}

bool pair_as_range(const Pair *pair, Range reach, const Place *where, Range *range) {
    if (!pair_check(pair, reach, "", where))
        return false;
    *range = range_of_pair(pair);
    return true;
}

Text pairs_without_index(Text line) {
    take_gap(&line);
    text_decimal(&line, &(int64_t){0});
    if (gap_kind(text_peek(line)) == QUOTE)
        text_skip(&line, 1);
    return line;
}

bool pairs_are_plain(Text line) {
    Pairs pairs = pairs_of(line, true, SILENTLY);
    for (Pair pair; pairs_next(&pairs, &pair);)
        if (is_digit(text_peek(pair.symbol)) && !pair.quoted)
            return false;
    return !pairs.failed;
}

bool pairs_intended(Text line) {
    take_gap(&line);
    return at_number(line);
}

bool pairs_within(Text line) {
    for (uint64_t ignored; line.length;) {
        if (!text_number(&line, &ignored))
            text_character(&line);
        else if (take_inner_gap(&line, true) && at_number(line))
            return true;
    }
    return false;
}
