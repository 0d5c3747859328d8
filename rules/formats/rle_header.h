// The header of an RLE pattern, and finding it in whatever text a chat, a forum or a mail has put
// round it, or among other patterns. The functions take trimmed lines.
#ifndef LIFE_RLE_HEADER_H
#define LIFE_RLE_HEADER_H

#include "rules/formats/pattern.h"

// Whether a line is a header, such as "x = 3, y = 3, rule = B3/S23".
bool rle_is_header(Text line);
bool rle_read_header(Pattern *pattern, Text line, const Place *where);

// Takes any cells from the end of a header. They start after the first word of its last value.
Text rle_take_cells(Text *header);

// Finds "x = 3, y =" and all that follows it in a line. It is empty if there is none.
Text rle_header_within(Text line);

// Returns the rule that a header gives, without its suffix. It is empty if there is none.
Text rle_rule_of(Text header);

// Returns a line without the ">" before it and the backticks round it. It need not be trimmed.
Text rle_unquoted(Text line);

// Whether a line holds nothing but runs, and so starts a pattern that has no header.
bool rle_is_runs(Text line);

// Reads ahead to the header, wherever it stands, and gives the number of its line. That is 0 if
// there is none, or the text is something else that only quotes or pastes a pattern.
uint32_t rle_find_header(Source *source);

// Reads comments that stand side by side, each starting with a blank, '#' and a letter.
bool rle_read_comments(Pattern *pattern, Text line, const Place *where);

// ---- Input that holds one pattern after another, for --each

// Start it with the source alone, and free its text at the end.
typedef struct {
    Source *source;
    Buffer text;    // of the last pattern given, and then any header that has cut that short
    size_t given;   // how much of it was the pattern
    uint32_t line;  // on which that pattern's header stands, or else its first cells; or 0
    uint64_t count; // of the patterns given
} RleSeries;

// Opens the next pattern as a source of its own, with the comments before it, and reads no further
// than its "!". Input with no RLE is one pattern, on line 0. It returns false at the end, and after
// a failure, which the source then shows.
bool rle_series_next(RleSeries *series, Source *pattern);

#endif
