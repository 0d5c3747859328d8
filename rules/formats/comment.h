// The comment lines of files: those that give a rule, a position or an edge, and the notes.
#ifndef LIFE_COMMENT_H
#define LIFE_COMMENT_H

#include "rules/formats/pattern.h"

// What a save says of a rule with B0 on a bounded board, since Golly means something else by it.
#define B0_COMMENT "B0: as written"

// These take a trimmed line.
bool is_comment_line(Text line); // one that starts with '#', '!' or ';'
bool is_block_line(Text line);   // "#P" of Life 1.05, in upper case
bool is_rule_line(Text line);    // "#R" or "#rule"

// Whether a comment is drawn like a row, with nothing but '#' and the marks of plaintext.
bool is_drawn_with_hashes(Text line);

// Whether a line is a row as the BASIC game of 1978 took them: stars and spaces, perhaps after a
// dot that stands for a space. It need not be trimmed.
bool is_drawn_with_stars(Text line);

// What ends such a picture, if anything does.
#define LAST_OF_STARS "DONE"

// Reads a trimmed comment line into the pattern.
bool comment_read(Pattern *pattern, Text line, const Place *where);

// Reads the number after "Gen=" or "#G". Anything else there is ignored.
void comment_read_epoch(Pattern *pattern, Text text);

// Reads two whole numbers, the column first, and then nothing.
bool point_parse(Text text, const Place *where, Point *point);

#endif
