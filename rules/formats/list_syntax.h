// The lines of a coordinate list, which are also the answers at the prompts: what kind each is,
// which are commands, and what may stand above the numbers. rules/game/list.h acts on them.
#ifndef LIFE_LIST_SYNTAX_H
#define LIFE_LIST_SYNTAX_H

#include "rules/formats/pairs.h"

typedef enum {
    LINE_END, // of the input; the source tells whether that was a failure
    LINE_BLANK,
    LINE_COMMENT,
    LINE_PAIRS, // it starts with a number
    LINE_COMMAND,
    LINE_YES,
    LINE_NO,
    LINE_BREAK, // Ctrl-C, in place of an answer at a terminal
    LINE_WORDS, // anything else: a title, a header, a rule, or a mistake
} LineKind;

// A parsed line. It points into the source, and is good until the next line is read.
typedef struct {
    LineKind kind;
    Text text;  // as it was written
    Text words; // without blanks, empty cells, or the double quotes of a cell
    const struct Command *command;
    Text arguments;
} Line;

// Classifies a line, whatever a spreadsheet has wrapped it in.
Line line_parse(Text text);

// Returns the command that the line's first word may be a slip for.
Nearest line_nearest_command(const Line *line);

// ---- Commands

// The traits of a command.
enum {
    NEEDS_BOARD = 1,
    NOT_IN_FILE = 2,
    AFTER_GAME = 4, // where a pipe or a file has its rule due, it waits until the game is played
    USES_FILE = 8,  // where it cannot stand it is an error, and never skipped as a title
};

// How much of what follows a command's word could be its arguments, and not the rest of a sentence.
typedef enum { FIT_NONE, FIT_START, FIT_WHOLE } Fit;

struct Call; // a command with its arguments and its game: see rules/game/list.h

typedef struct Command {
    const char *name;
    const char *synonyms;         // parted by spaces
    const char *arguments;        // as the help shows them: empty for none, in brackets if optional
    Fit (*fit)(const Line *line); // is asked only if there are arguments; NULL if it takes none
    bool (*run)(struct Call *call);
    unsigned traits;
} Command;

// The table of commands, which a row of zeros ends. The program supplies it, as it does the shipped
// files (help/console/commands.c): even to tell a list from a grid or RLE takes its words.
extern const Command COMMANDS[];

// Finds a command by its whole name or a synonym, in any letter case. NULL if there is none.
const Command *command_find(Text word);

// Moves on to the next of the choices that a command's arguments list between bars, as in "[A|B]".
// Start from all zeros.
bool command_next_choice(const Command *command, Text *choice);

// Judges whether a line that starts with a command's word goes on as that command does.
Fit line_fit(const Line *line);

// ---- Titles and headers

enum { TITLE_LIMIT = 10 };

// Whether the words could be a title. A mistyped size never could.
bool line_is_title(const Line *line);

// Returns the line as it is meant where titles may stand. What looks like a command is mere words
// there if that command cannot stand in this place, or if the rest does not start as its arguments.
Line line_among_titles(const Line *line, bool has_board, bool in_file);

// Warns that a title is skipped, and counts it. One too many is an error.
bool line_skip_title(const Line *line, unsigned *titles, const Place *where);

// Whether the line starts with what a spreadsheet writes for a formula that failed, such as #N/A.
bool line_is_failed_formula(const Line *line);

// Whether the line is a number after the word for a missing one, such as NaN,2.
bool line_lacks_value(const Line *line);

typedef enum { HEADER_NONE, HEADER_ROW_FIRST, HEADER_COLUMN_FIRST } Header;

// Tells whether some words are the headings of a list's two columns, and in which order.
Header line_header(Text words);

// ---- Tables

// Returns what parts the fields of a line: a comma, a semicolon or a tab, or else a space.
char field_separator(Text line);

// Takes the next field, and returns it without blanks and double quotes. It is inline, since a
// large sheet has millions.
static inline Text field_take(Text *line, char separator) {
    Text field = separator == ' ' ? text_word(line) : text_trim(text_until(line, separator));
    if (field.length < 2 || !text_eat(&field, "\""))
        return field;
    field.length -= text_end(field)[-1] == '"';
    return text_trim(field);
}

// A line as the header of a table from pandas or R, whose rows may each start with their index.
typedef struct {
    bool indexed;  // whether its first name is empty, or "index"
    Text names;    // the others
    int64_t count; // of those; 0 unless they are all words, or else `numbered`
    bool numbered; // whether they are 0, 1, 2 and so on
} TableHeader;

TableHeader line_as_table_header(const Line *line);

// Whether the first line of pairs under such a header has an index.
bool line_has_index(const Line *line);

#endif
