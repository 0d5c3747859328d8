// What pattern files say besides their cells: the rule, the position, names and comments.
#ifndef LIFE_HEADERS_H
#define LIFE_HEADERS_H

#include "rules/formats/pattern.h"

// A trimmed line that starts with '#', '!' or ';'.
bool header_comment(Pattern *pattern, Text line, const Place *where);

// A line such as "x = 3, y = 3, rule = B3/S23".
bool header_rle(Pattern *pattern, Text line, const Place *where);

// Two whole numbers, the column first, and then nothing.
bool header_point(Text text, const Place *where, Point *point);

#endif
