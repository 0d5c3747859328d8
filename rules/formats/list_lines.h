// The lines of a coordinate list that are not pairs: commands, comments, titles and headers,
// with whatever a spreadsheet has wrapped them in.
#ifndef LIFE_LIST_LINES_H
#define LIFE_LIST_LINES_H

#include "rules/base/text.h"

// Without blanks, empty cells, or the double quotes of a cell. A row of bare separators is empty.
Text list_unwrap(Text line);

// The rest take an unwrapped line.

// Takes the first word, and what parts it from the rest.
Text list_first_word(Text *line);

bool list_is_title(Text line);

// Whether it starts with what a spreadsheet writes for a formula that failed, such as #N/A.
bool list_is_failed_formula(Text line);

typedef enum { HEADER_NONE, HEADER_ROW_FIRST, HEADER_COLUMN_FIRST } Header;

Header list_header(Text line);

#endif
