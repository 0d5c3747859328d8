// A pattern among the lines of a list: RLE up to its "!", or a picture up to the first line that is
// no row. It is gathered whole before it is read, so a broken one gets one message.
#ifndef LIFE_PASTE_H
#define LIFE_PASTE_H

#include "rules/formats/format.h"
#include "rules/formats/list_syntax.h"

typedef struct {
    bool rle; // or else it is a picture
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

bool line_starts_paste(const Line *line);

// Starts a paste with its first line. Its text must be freed.
Paste paste_start(const Line *line, const Place *where);

// Adds a line to a paste. Returns false if the line is no part of it.
bool paste_add(Paste *paste, const Line *line);

// Opens what has been gathered, and returns its format. NULL, after a report, leaves nothing open.
const Format *paste_open(const Paste *paste, Source *source);

#endif
