// A board as the teletype prints it: a line a row, a character a square.
#ifndef LIFE_PICTURE_H
#define LIFE_PICTURE_H

#include "rules/views/view.h"

Phrase picture_heading(Generation generation);

// The characters in a line, without its end.
static inline int64_t picture_width(int64_t columns, bool wide) {
    return wide ? 2 * columns - 1 : columns;
}

// With the rows numbered on the left, and the columns above.
void picture_write_numbered(const World *world, bool wide, FILE *out);

// The most bytes that this takes.
uint64_t picture_numbered_bytes(Size size, bool wide);

#endif
