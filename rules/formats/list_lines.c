#include "rules/formats/list_lines.h"

#include "rules/base/compiler.h"
#include "rules/formats/pairs.h"

// A semicolon starts a comment, but so does an empty first cell in ";3;4". Such a row has another
// semicolon further on, and no blank after its first ones.
static Text without_empty_first_cells(Text line) {
    Text rest = line;
    while (text_peek(rest) == ';')
        text_skip(&rest, 1);
    return !text_blank(rest) && memchr(rest.at, ';', rest.length) ? rest : line;
}

static Text without_empty_cells(Text line) {
    for (line = text_trim(line); line.length; line = text_trim(line)) {
        if (is_one_of(text_end(line)[-1], ",;"))
            line.length--;
        else if (line.length >= 2 && memcmp(text_end(line) - 2, "\"\"", 2) == 0)
            line.length -= 2;
        else if (!text_eat(&line, ",") && !text_eat(&line, "\"\""))
            break;
    }
    return line;
}

Text list_unwrap(Text line) {
    line = without_empty_cells(without_empty_first_cells(text_trim(line)));
    if (line.length >= 2 && *line.at == '"' && text_end(line)[-1] == '"')
        return text_trim((Text){line.at + 1, line.length - 2});
    text_eat(&line, "\"");
    return line;
}

static bool at_separator(Text text) {
    return text_blank(text) || is_one_of(text_peek(text), ",;\":=");
}

Text list_first_word(Text *line) {
    const char *const start = line->at;
    while (line->length && !at_separator(*line))
        text_character(line);
    const Text word = text_between(start, line->at);
    // A cell's quotes come in twos, so one alone opens a quoted name.
    while (at_separator(*line) && !(*line->at == '"' && text_end(*line)[-1] == '"'))
        text_character(line);
    return word;
}

bool list_is_failed_formula(Text line) {
    static const char *const ERRORS[] = {"#DIV/0!", "#N/A",  "#NAME?", "#NULL!",
                                         "#NUM!",   "#REF!", "#VALUE!"};
    for (size_t i = 0; i < COUNT_OF(ERRORS); i++)
        if (text_starts(line, ERRORS[i]))
            return true;
    return false;
}

static Text take_letters(Text *text) {
    const char *const start = text->at;
    while (is_letter(text_peek(*text)))
        text_skip(text, 1);
    return text_between(start, text->at);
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
    while (at_separator(heading) || is_one_of(text_peek(heading), "(['"))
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
bool list_is_title(Text line) {
    const bool foreign_letter = !is_ascii(text_peek(line)) && !text_starts(line, "\xef\xbc");
    return (is_letter(text_peek(line)) || foreign_letter) && !pairs_within(line) &&
           !labels_numbers(line);
}

Header list_header(Text line) {
    if (count_numbers(line) > 0)
        return HEADER_NONE;
    const char first = direction_of(take_heading(&line));
    const char second = direction_of(take_heading(&line));
    if (!first || !second || first == second)
        return HEADER_NONE;
    return first == 'r' ? HEADER_ROW_FIRST : HEADER_COLUMN_FIRST;
}
