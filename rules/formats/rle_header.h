// What comes before the cells of an RLE file: on lines of its own, or run together with them, as a
// chat or a web form leaves it. The functions take trimmed lines.
#ifndef LIFE_RLE_HEADER_H
#define LIFE_RLE_HEADER_H

#include "rules/formats/comment.h"

// A line such as "x = 3, y = 3, rule = B3/S23".
bool rle_is_header(Text line);
bool rle_read_header(Pattern *pattern, Text line, const Place *where);

// Takes any cells from the end of a header.
Text rle_take_cells(Text *header);

// Finds "x = 3, y =" and all that follows it in a comment. It is empty if there is none.
Text rle_header_within(Text comment);

// A comment may quote a pattern. It is the pattern only if the file has nothing but comments, or
// else the rest of its cells.
bool rle_is_run_together(Source *source);

// Reads comments that stand side by side.
bool rle_read_comments(Pattern *pattern, Text line, const Place *where);

#endif
