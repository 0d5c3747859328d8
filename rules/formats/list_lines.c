#include "rules/formats/list_lines.h"

#include "rules/base/compiler.h"
#include "rules/formats/pairs.h"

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
    line = without_empty_cells(line);
    if (line.length >= 2 && *line.at == '"' && text_end(line)[-1] == '"')
        return text_trim((Text){line.at + 1, line.length - 2});
    text_eat(&line, "\"");
    return line;
}

static bool at_separator(Text text) {
    return text_blank(text) || is_one_of(text_peek(text), ",;\"");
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

bool list_is_title(Text line) {
    return (is_letter(text_peek(line)) || !is_ascii(text_peek(line))) && !pairs_within(line);
}

// Which way a column's heading runs: 'r' for the rows, 'c' for the columns, or NUL.
static char direction_of(Text heading) {
    static const char *const ROWS[] = {"row", "rows", "r", "y", "line", "height"};
    static const char *const COLUMNS[] = {"col", "cols", "column", "columns", "c", "x", "width"};
    text_eat(&heading, "(");
    heading = text_until(&heading, ')');
    for (size_t i = 0; i < COUNT_OF(ROWS); i++)
        if (text_is(heading, ROWS[i]))
            return 'r';
    for (size_t i = 0; i < COUNT_OF(COLUMNS); i++)
        if (text_is(heading, COLUMNS[i]))
            return 'c';
    return '\0';
}

Header list_header(Text line) {
    const char first = direction_of(list_first_word(&line));
    const char second = direction_of(list_first_word(&line));
    if (!first || !second || first == second || pairs_within(line))
        return HEADER_NONE;
    return first == 'r' ? HEADER_ROW_FIRST : HEADER_COLUMN_FIRST;
}
