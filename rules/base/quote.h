// A user's text made fit for a message: escaped, cut short, and between double quotes.
#ifndef LIFE_QUOTE_H
#define LIFE_QUOTE_H

#include "rules/base/text.h"

enum { QUOTE_LIMIT = 80, ESCAPE_SIZE = sizeof "\\xff" };

// Returned by value, so that `quote(word).text` can go straight into a call of printf.
typedef struct {
    char text[QUOTE_LIMIT + 1];
} Quote;

Quote quote(Text text);

// Keeps the end of a long path, where the file's name is.
Quote quote_path(const char *path);

// What a parser met: a quotation, or "nothing".
Quote quote_found(Text text);

// A number as it was typed, without quotation marks.
Quote quote_number(Text digits);

// Writes a byte as itself if it is printable ASCII, else as \xNN. Returns the length.
size_t quote_byte(char byte, char escaped[ESCAPE_SIZE]);

#endif
