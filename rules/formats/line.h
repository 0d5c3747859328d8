// The lines of a coordinate list, which are also the answers at the prompts. Each is parsed to a
// Line, whatever a spreadsheet has wrapped it in, and both the dialogue and the reader of list
// files act on that.
#ifndef LIFE_LINE_H
#define LIFE_LINE_H

#include "rules/base/source.h"
#include "rules/formats/command.h"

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

// It points into the source, and is good until the next line is read.
typedef struct {
    LineKind kind;
    Text text;  // as it was written
    Text words; // without blanks, empty cells, or the double quotes of a cell
    const Command *command;
    Text arguments;
} Line;

// Start it with the source alone.
typedef struct {
    Source *source;
    Line line; // the last one given
    bool held; // set this to be given that line again
    uint32_t commands;
} LineReader;

Line line_parse(Text text);
const Line *line_next(LineReader *reader);

// The same line, but if it is a command that yields, as mere words.
Line line_as_words(const Line *line);

// The command that the line's first word may be a slip for.
Nearest line_nearest_command(const Line *line);

// Reports that the line is not what was `expected`, and returns false.
bool line_refuse(const Line *line, const char *expected, const Place *where);

#endif
