#include "rules/formats/heading.h"

bool line_is_failed_formula(const Line *line) {
    static const char *const ERRORS[] = {"#DIV/0!", "#N/A",  "#NAME?", "#NULL!",
                                         "#NUM!",   "#REF!", "#VALUE!"};
    for (size_t i = 0; i < COUNT_OF(ERRORS); i++)
        if (text_starts(line->words, ERRORS[i]))
            return true;
    return false;
}

static Text take_letters(Text *text) {
    const char *const start = text->at;
    while (is_letter(text_peek(*text)))
        text_skip(text, 1);
    return text_between(start, text->at);
}

bool line_lacks_value(const Line *line) {
    static const char *const MISSING[] = {"NaN", "NA", "N/A", "None", "null", "nil", "Inf"};
    for (size_t i = 0; i < COUNT_OF(MISSING); i++) {
        Text rest = line->words;
        if (text_eat(&rest, MISSING[i]) && !is_digit(text_peek(rest)) && pairs_intended(rest))
            return true;
    }
    return false;
}

// Takes a column's heading, and gives its first word: "x" of "x_pos", "(x" or "X coordinate".
static Text take_heading(Text *line) {
    size_t length = 0;
    while (length < line->length && !is_one_of(line->at[length], ",;\t"))
        length++;
    Text heading = {line->at, length};
    if (length < line->length)
        text_skip(line, length + 1);
    else
        heading = text_word(line);
    while (text_blank(heading) || is_one_of(text_peek(heading), ",;:=(['\""))
        text_character(&heading);
    return take_letters(&heading);
}

// Which way a column's heading runs: 'r' for the rows, 'c' for the columns, or NUL.
static char direction_of(Text heading) {
    static const char *const ROWS[] = {"row", "rows", "r", "y", "line", "height"};
    static const char *const COLUMNS[] = {"col", "cols", "column", "columns", "c", "x", "width"};
    for (size_t i = 0; i < COUNT_OF(ROWS); i++)
        if (text_is(heading, ROWS[i]))
            return 'r';
    for (size_t i = 0; i < COUNT_OF(COLUMNS); i++)
        if (text_is(heading, COLUMNS[i]))
            return 'c';
    return '\0';
}

static unsigned count_numbers(Text line) {
    unsigned count = 0;
    for (uint64_t ignored; line.length; text_character(&line))
        count += text_number(&line, &ignored);
    return count;
}

// As "rows=5, cols=6" does.
static bool labels_numbers(Text line) {
    return count_numbers(line) > 1 && direction_of(take_heading(&line));
}

// Any character beyond ASCII may be a letter, but for the full-width digits and brackets.
bool line_is_title(const Line *line) {
    const Text words = line->words;
    const bool foreign_letter = !is_ascii(text_peek(words)) && !text_starts(words, "\xef\xbc");
    return (is_letter(text_peek(words)) || foreign_letter) && !pairs_within(words) &&
           !labels_numbers(words) && !line_lacks_value(line);
}

bool line_skip_title(const Line *line, unsigned *titles, const Place *where) {
    const Text title = line->words;
    if (++*titles > TITLE_LIMIT)
        return fail(where, title.at,
                    "expected a pair of numbers after at most %d lines of title, found %s",
                    TITLE_LIMIT, quote(title).text);
    warn(where, title.at, "skipped %s as a title", quote(title).text);
    return true;
}

Header line_header(Text words) {
    if (count_numbers(words) > 0)
        return HEADER_NONE;
    const char first = direction_of(take_heading(&words));
    const char second = direction_of(take_heading(&words));
    if (!first || !second || first == second)
        return HEADER_NONE;
    return first == 'r' ? HEADER_ROW_FIRST : HEADER_COLUMN_FIRST;
}

// ---- Tables

static char separator_of(Text line) {
    for (size_t i = 0; i < line.length; i++)
        if (is_one_of(line.at[i], ",;\t"))
            return line.at[i];
    return ' ';
}

static Text take_cell(Text *line, char separator) {
    Text cell = separator == ' ' ? text_word(line) : text_trim(text_until(line, separator));
    if (cell.length >= 2 && text_eat(&cell, "\""))
        cell.length -= text_end(cell)[-1] == '"';
    return cell;
}

TableHeader line_as_table_header(const Line *line) {
    const char separator = separator_of(line->text);
    TableHeader table = {.names = line->text, .numbered = true};
    Text rest = line->text;
    const Text first = take_cell(&rest, separator);
    table.indexed = first.length == 0 || text_is(first, "index") || text_is(first, "Unnamed: 0");
    if (table.indexed)
        table.names = rest;
    rest = table.names;
    bool named = true;
    for (Text name; (named || table.numbered) && (name = take_cell(&rest, separator)).length;) {
        const uint64_t place = (uint64_t)table.count++;
        table.numbered &= text_is_number(name, place, place, &(uint64_t){0});
        named &= is_letter(*name.at);
    }
    if (!(named || table.numbered) || !text_holds_only(rest, ",;\""))
        table.count = 0;
    // A table that pandas prints has blanks above its index.
    if (separator == ' ' && text_blank(line->text))
        table.indexed |= table.numbered || line_header(line->words) != HEADER_NONE;
    return table;
}

bool line_has_index(const Line *line) {
    const char separator = separator_of(line->text);
    Text rest = line->text;
    if (separator == ' ' || take_cell(&rest, separator).length == 0)
        return !pairs_are_plain(line->text);
    const bool has_third = memchr(rest.at, separator, rest.length) != NULL;
    const Text second = take_cell(&rest, separator);
    return has_third && !memchr(second.at, ' ', second.length); // "3,4 5,6" is two pairs
}
