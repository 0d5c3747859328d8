// The rows of a grid, in any of their notations: ".#.", "0,1,0", "[0. 1. 0.]", '"-X-",' and so on.
#ifndef LIFE_ROWS_H
#define LIFE_ROWS_H

#include "rules/formats/pattern.h"

enum { LEAST_GRID_WIDTH = 3 };

// What stands between two squares of a row. Of several, the last here counts.
typedef enum { GAP_UNKNOWN, GAP_NONE, GAP_BLANK, GAP_COMMA, GAP_SEMICOLON } Gap;

// A way to spell a square. There is one of each, so they are compared by address.
typedef struct Spelling Spelling;

// A field with nothing in it. It is a mark only for a reader that is started with it.
extern const Spelling *const BLANK_FIELD;

// What all the rows of one grid have in common. Each is 0 until it has been seen.
typedef struct {
    const Spelling *empty;
    const Spelling *counter;
    Gap gap;
    int64_t width;
} Notation;

// Whether its counter is '#', or may yet be.
bool notation_takes_hashes(Notation notation);

// Fills in what is not yet known.
void notation_complete(Notation *notation, Notation other);

// Start it with the place, and whatever is known of the notation.
typedef struct {
    Pattern *pattern; // NULL to try the rows only
    const Place *where;
    Notation notation;
    Point at;          // of the next square
    uint64_t gathered; // the counters of the patch that it is in

    // Since the last square.
    Gap gap;
    unsigned separators; // commas and semicolons
    unsigned tabs;

    uint64_t blanks;   // fields so far that were taken for empty squares
    unsigned depth;    // of brackets
    int64_t bracketed; // the column where the last bracket opened
    int64_t quoted;    // and where the open quotation did; or -1 if there is none

    uint64_t layout;       // the sum of the places in their line of this row's squares
    uint64_t first_layout; // the same for the first row
    uint32_t uneven_line;  // of a row where those differ, or that has a hole; or 0
} RowReader;

// What parts the fields of a spreadsheet's line, or NUL.
char rows_separator(Text line);

// A line may hold several rows, or within two brackets a part of one.
bool rows_read_line(RowReader *reader, Text line);

// Whether a line has so many marks that it is a row with a fault, rather than a title.
bool rows_resemble(Text line);

// Whether a trimmed line that starts with '#' is meant as a row, be it a faulty one, and not as a
// comment. It warns if that is in doubt.
bool rows_claim(const RowReader *reader, Text line);

// Checks the grid as a whole, and gives its size.
bool rows_finish(const RowReader *reader, Size *size);

#endif
