// The comment lines of files: those that give a rule, a position or an edge, and the notes. A
// note is a pattern's name, its author or a remark, and travels with the board from one format to
// another. Notes are kept in a Buffer, a line each: the kind as a digit, then the text.
#ifndef LIFE_COMMENTS_H
#define LIFE_COMMENTS_H

#include <stdio.h>

#include "rules/formats/pattern.h"

// These take a trimmed line.
bool is_comment_line(Text line); // one that starts with '#', '!' or ';'
bool is_block_line(Text line);   // "#P" of Life 1.05
bool is_rule_line(Text line);    // "#R" or "#rule"

// Reads a trimmed comment line into the pattern.
bool comment_read(Pattern *pattern, Text line, const Place *where);

// Reads a rule, with any suffix, into the pattern.
bool comment_read_rule(Pattern *pattern, Text rule, const Place *where);

// Reads two whole numbers, the column first, and then nothing.
bool point_parse(Text text, const Place *where, Point *point);

typedef enum { NOTE_NAME, NOTE_AUTHOR, NOTE_COMMENT, NOTE_KINDS } NoteKind;

// A comment that starts with "Name:" or "Author:" is taken as that.
bool notes_add(Buffer *notes, NoteKind kind, Text text, const Place *where);

typedef struct {
    const char *prefixes[NOTE_KINDS];
    size_t width;         // that lines must keep within, or 0
    bool for_spreadsheet; // whether a spreadsheet may open it
} NoteStyle;

// Whatever a note holds, it stays a comment: it can set no edge, and start no formula.
void notes_write(FILE *out, Text notes, NoteStyle style);

#endif
