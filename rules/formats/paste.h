// A pattern among the lines of a list: RLE up to its "!", or a picture up to the first line that is
// no row. It is gathered whole before it is read, so a broken one gets one message.
#ifndef LIFE_PASTE_H
#define LIFE_PASTE_H

#include "rules/formats/format.h"
#include "rules/formats/line.h"

typedef struct {
    const Format *format;
    Place place;
    Buffer text;
    bool names_laws;
    size_t squares; // of a picture
    bool has_counters;
    bool starless; // whether a row is more than stars and spaces
    bool spaced;
    bool misdrawn; // by being both, or with a grid's marks
    bool complete; // whether no more can belong to it
    bool out_of_memory;
} Paste;

// The format of the pattern that a line starts, or NULL.
const Format *paste_format(const Line *line);

// From a line that starts one. Its text must be freed.
Paste paste_start(const Line *line, const Place *where);

// Adds a line, unless it is no part of the paste.
bool paste_add(Paste *paste, const Line *line);

// Opens what has been gathered. A failure is reported, and leaves nothing to close.
bool paste_open(const Paste *paste, Source *source);

#endif
