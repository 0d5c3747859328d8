// A board as the teletype prints it: a line a row, a character a square.
#ifndef LIFE_PICTURE_H
#define LIFE_PICTURE_H

#include <stdio.h>

#include "rules/engine/world.h"

typedef struct {
    const World *world;
    bool wide;           // with a space between squares
    uint64_t table[256]; // what each byte of the board is drawn as
    char *lines;         // room for some lines, to be written together
} Picture;

bool picture_init(Picture *picture, const World *world, bool wide, const Place *where);
void picture_free(Picture *picture);

// The characters in a line, without its end.
static inline uint64_t picture_width(Size size, bool wide) {
    return wide ? 2 * (uint64_t)size.columns - 1 : size.columns;
}

static inline uint64_t picture_bytes(Size size, bool wide) {
    return (picture_width(size, wide) + 1) * size.rows;
}

// At most: the numbers take up to eight characters, and one line.
static inline uint64_t picture_numbered_bytes(Size size, bool wide) {
    return picture_bytes((Size){size.rows + 1, size.columns + 8}, wide);
}

void picture_write(const Picture *picture, FILE *out);

// With the rows numbered on the left, and the columns above.
void picture_write_numbered(const Picture *picture, FILE *out);

#endif
