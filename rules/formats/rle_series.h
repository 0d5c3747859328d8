// Input that holds one RLE pattern after another, for --each.
#ifndef LIFE_RLE_SERIES_H
#define LIFE_RLE_SERIES_H

#include "rules/base/source.h"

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
