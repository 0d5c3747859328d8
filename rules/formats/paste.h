// A pattern among the lines of a list: RLE up to its "!", or a picture up to the first line that is
// no row. It is gathered whole before it is read, so a broken one gets one message.
#ifndef LIFE_PASTE_H
#define LIFE_PASTE_H

#include "rules/formats/coords.h"
#include "rules/formats/format.h"

// Start it with the format and the place of its first line. Its text must be freed.
typedef struct {
    const Format *format;
    Place place;
    Buffer text;
    bool complete; // whether no more can belong to it
    bool out_of_memory;
} Paste;

// The format of the pattern that a line starts, or NULL.
const Format *paste_format(const Line *line);

// Adds a line, unless it is no part of the paste.
bool paste_add(Paste *paste, const Line *line);

// Opens what has been gathered. A failure is reported, and leaves nothing to close.
bool paste_open(const Paste *paste, Source *source);

#endif
