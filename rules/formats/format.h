// The kinds of file, and how one is told from another: by what is in it, never by its name.
#ifndef LIFE_FORMAT_H
#define LIFE_FORMAT_H

#include "rules/base/source.h"

typedef enum {
    FORMAT_NONE,
    FORMAT_RLE,
    FORMAT_PLAINTEXT,
    FORMAT_LIFE_105,
    FORMAT_LIFE_106,
    FORMAT_SCRIPT,
    FORMAT_LIST,
} Format;

// Reads no further than it must, then rewinds. It refuses by name the formats we do not read.
bool format_detect(Source *source, Format *format);

// These take a trimmed line.
bool is_comment_line(Text line);
bool is_rle_header(Text line);
bool is_block_line(Text line); // "#P" of Life 1.05
bool is_rule_line(Text line);  // "#R" or "#rule"

// Whether the line has nothing but blanks and the characters in `set`.
bool holds_only(Text line, const char *set);

#endif
