// What stands above the numbers of a list or a grid: titles, and the header of a table.
#ifndef LIFE_HEADING_H
#define LIFE_HEADING_H

#include "rules/formats/line.h"

enum { TITLE_LIMIT = 10 };

bool line_is_title(const Line *line);

// Warns that a title is skipped, and counts it. One too many is an error.
bool line_skip_title(const Line *line, unsigned *titles, const Place *where);

// Whether it starts with what a spreadsheet writes for a formula that failed, such as #N/A.
bool line_is_failed_formula(const Line *line);

// Whether it is a number after the word for a missing one, such as NaN,2.
bool line_lacks_value(const Line *line);

typedef enum { HEADER_NONE, HEADER_ROW_FIRST, HEADER_COLUMN_FIRST } Header;

// Whether some words are the headings of a list's two columns, and in which order.
Header line_header(Text words);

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
