// The coordinate list as a format. It parses the lines, one at a time and with no memory of those
// before, for game/list.c to carry out. And it writes a board as a list.
//
// A line is first unwrapped: a spreadsheet may have added empty cells on either side, and quotes.
// Its start then tells its kind. Only one question needs more, which is whether "Random soup" above
// the size is a title or a command. line_fit decides that, for lists, grids and quoted RLE alike.
#include "rules/formats/list_syntax.h"

#include <assert.h>
#include <inttypes.h>

#include "rules/formats/format.h"

// ---- Lines

// Drops the empty cells from the start of a row such as ";3;4". A semicolon starts a comment too,
// but a row has another further on, and no blank after its first ones.
static Text without_empty_first_cells(Text line) {
    Text rest = line;
    while (text_eat(&rest, ";") || text_eat(&rest, "\"\";"))
        continue;
    return !text_blank(rest) && text_has(rest, ';') ? rest : line;
}

static Text without_empty_cells(Text line) {
    for (line = text_trim(line); line.length; line = text_trim(line)) {
        if (is_one_of(text_end(line)[-1], ",;"))
            line.length--;
        else if (!text_cut(&line, "\"\"") && !text_eat(&line, ",") && !text_eat(&line, "\"\""))
            break;
    }
    return line;
}

// Strips a line of the blanks, empty cells and quotes that a spreadsheet puts round it.
static Text unwrap(Text line) {
    line = without_empty_cells(without_empty_first_cells(text_trim(line)));
    if (line.length >= 2 && *line.at == '"' && text_end(line)[-1] == '"')
        return text_trim((Text){line.at + 1, line.length - 2});
    text_eat(&line, "\"");
    return line;
}

static bool at_separator(Text text) {
    return text_blank(text) || is_one_of(text_peek(text), ",;\":=");
}

// Takes the first word, and what parts it from the rest.
static Text take_first_word(Text *line) {
    const char *const start = line->at;
    while (line->length && !at_separator(*line))
        text_character(line);
    const Text word = text_between(start, line->at);
    // A cell's quotes touch its separators, so one alone, or after mere blanks, opens a quoted
    // name.
    Text rest = *line;
    text_skip_blanks(&rest);
    if (rest.length < line->length && text_eat(&rest, "\"") && text_has(rest, '"')) {
        text_skip_blanks(line);
        return word;
    }
    while (at_separator(*line) && !(*line->at == '"' && text_end(*line)[-1] == '"'))
        text_character(line);
    return word;
}

Line line_parse(Text text) {
    Line line = {.kind = LINE_WORDS, .text = text, .words = unwrap(text)};
    if (line.words.length == 0) {
        line.kind = LINE_BLANK;
    } else if (is_comment_line(line.words)) {
        line.kind = LINE_COMMENT;
    } else if (pairs_intended(text)) {
        line.kind = LINE_PAIRS;
    } else if (text_is(line.words, "YES") || text_is(line.words, "Y")) {
        line.kind = LINE_YES;
    } else if (text_is(line.words, "NO") || text_is(line.words, "N")) {
        line.kind = LINE_NO;
    } else {
        line.arguments = line.words;
        line.command = command_find(take_first_word(&line.arguments));
        line.kind = line.command ? LINE_COMMAND : LINE_WORDS;
    }
    return line;
}

// ---- Commands

// Whether a text is one of some words, which are parted by spaces.
static bool is_among(Text text, const char *words) {
    for (Text rest = text_of(words); rest.length;)
        if (text_alike(text, text_word(&rest)))
            return true;
    return false;
}

const Command *command_find(Text word) {
    for (const Command *command = COMMANDS; command->name; command++)
        if (text_is(word, command->name) || is_among(word, command->synonyms))
            return command;
    return NULL;
}

bool command_next_choice(const Command *command, Text *choice) {
    Text rest = text_of(choice->at ? text_end(*choice) : command->arguments);
    text_skip(&rest, is_one_of(text_peek(rest), "[|"));
    *choice = text_until_any(&rest, "|]");
    return choice->length > 0 && strchr(command->arguments, '|');
}

Nearest line_nearest_command(const Line *line) {
    Text words = line->words;
    Nearest nearest = nearest_to(take_first_word(&words));
    for (const Command *command = COMMANDS; command->name; command++) {
        nearest_offer(&nearest, text_of(command->name));
        for (Text rest = text_of(command->synonyms); is_letter(text_peek(text_trim(rest)));)
            nearest_offer(&nearest, text_word(&rest));
    }
    return nearest;
}

Fit line_fit(const Line *line) {
    assert(line->kind == LINE_COMMAND);
    const Command *command = line->command;
    if (line->arguments.length == 0)
        return is_letter(*command->arguments) ? FIT_NONE : FIT_WHOLE;
    return command->fit ? command->fit(line) : FIT_NONE;
}

// ---- Titles and headers

bool line_is_failed_formula(const Line *line) {
    static const char *const ERRORS[] = {"#DIV/0!", "#N/A",  "#NAME?",  "#NULL!",
                                         "#NUM!",   "#REF!", "#VALUE!", NULL};
    Text words = line->words;
    return text_eat_any(&words, ERRORS);
}

static Text take_letters(Text *text) {
    const char *const start = text->at;
    while (is_letter(text_peek(*text)))
        text_skip(text, 1);
    return text_between(start, text->at);
}

bool line_lacks_value(const Line *line) {
    static const char *const MISSING[] = {"NaN", "NA", "N/A", "None", "null", "nil", "Inf", NULL};
    Text rest = line->words;
    return text_eat_any(&rest, MISSING) && !is_digit(text_peek(rest)) && pairs_intended(rest);
}

// Takes a column's heading, and gives its first word: "x" of "x_pos", "(x" or "X coordinate".
static Text take_heading(Text *line) {
    Text rest = *line;
    Text heading = text_until_any(&rest, ",;\t");
    if (rest.length)
        *line = text_after(rest, 1);
    else
        heading = text_word(line);
    while (text_blank(heading) || is_one_of(text_peek(heading), ",;:=(['\""))
        text_character(&heading);
    return take_letters(&heading);
}

// Tells which way a column's heading runs: 'r' for the rows, 'c' for the columns, or NUL.
static char direction_of(Text heading) {
    if (is_among(heading, "row rows r y line height"))
        return 'r';
    return is_among(heading, "col cols column columns c x width") ? 'c' : '\0';
}

static unsigned count_numbers(Text line) {
    unsigned count = 0;
    for (uint64_t ignored; line.length; text_character(&line))
        count += text_number(&line, &ignored);
    return count;
}

// Whether a line names its numbers, as "rows=5, cols=6" does.
static bool labels_numbers(Text line) {
    return count_numbers(line) > 1 && direction_of(take_heading(&line));
}

bool line_is_title(const Line *line) {
    const Text words = line->words;
    // Any character beyond ASCII may be a letter, but for the full-width digits and brackets.
    const bool foreign_letter = !is_ascii(text_peek(words)) && !text_starts(words, "\xef\xbc");
    return (is_letter(text_peek(words)) || foreign_letter) && !pairs_within(words) &&
           !labels_numbers(words) && !line_lacks_value(line);
}

Line line_among_titles(const Line *line, bool has_board, bool in_file) {
    if (line->kind != LINE_COMMAND || !line_is_title(line))
        return *line;
    const unsigned traits = line->command->traits;
    const unsigned barred = (has_board ? 0 : NEEDS_BOARD) | (in_file ? NOT_IN_FILE : 0);
    if ((!(traits & barred) || (traits & USES_FILE)) && line_fit(line) != FIT_NONE)
        return *line;
    return (Line){LINE_WORDS, line->text, line->words, .command = NULL};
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

char field_separator(Text line) {
    const char *separator = ",;\t ";
    while (*separator != ' ' && !text_has(line, *separator))
        separator++;
    return *separator;
}

TableHeader line_as_table_header(const Line *line) {
    const char separator = field_separator(line->text);
    TableHeader table = {.names = line->text, .numbered = true};
    Text rest = line->text;
    const Text first = field_take(&rest, separator);
    table.indexed = first.length == 0 || text_is(first, "index") || text_is(first, "Unnamed: 0");
    if (table.indexed)
        table.names = rest;
    rest = table.names;
    bool named = true;
    for (Text name; (named || table.numbered) && (name = field_take(&rest, separator)).length;) {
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
    const char separator = field_separator(line->text);
    Text rest = line->text;
    if (separator == ' ' || field_take(&rest, separator).length == 0)
        return !pairs_are_plain(line->text);
    const bool has_third = text_has(rest, separator);
    const Text second = field_take(&rest, separator);
    return has_third && !text_has(second, ' '); // "3,4 5,6" is two pairs
}

// ---- Writing

// Writes the size, RULE, EDGE, a line for each counter, and 0,0.
static void write_coords(Output *out, const Saving *saving) {
    const Board *board = saving->world->board;
    const Range range = board_range(board);
    const State live = law_live(saving->rule_law);
    notes_write(out, saving->notes,
                (NoteStyle){{"# Name: ", "# Author: ", "# "}, .for_spreadsheet = true});
    output_format(out, "%s\nRULE %s\nEDGE %s\n", size_text(board_size(board)).text, saving->rule,
                  edge_name(saving->world->edge));
    for (Span span = {0}; output_next_span(out, board, range, &span);) {
        Phrase field = {""};
        if (span.state != live)
            field = phrase(",%s", quote_symbol(law_symbols(saving->rule_law)[span.state]).text);
        for (int64_t i = 1; i <= span.length; i++)
            output_format(out, "%" PRId64 ",%" PRId64 "%s\n", span.start.row + 1,
                          span.start.column + i, field.text);
    }
    output_string(out, "0,0\n");
}

const Format COORDS_FORMAT = {"coords",
                              {".txt", ".csv"},
                              .write = write_coords,
                              .holds = HOLDS_NAMED_LAWS,
                              .plane = PLANE_ON_BOARD};
