// Pairs of numbers, as people type them and spreadsheets save them.
#ifndef LIFE_PAIRS_H
#define LIFE_PAIRS_H

#include "rules/board/geometry.h"

typedef struct {
    int64_t value;
    Text text;
} Number;

// One square, or a range: "3,2:3,7".
typedef struct {
    Number row;
    Number column;
    bool range;
    Number last_row; // the opposite corner, or the same again
    Number last_column;
    Text symbol; // the third field, if any: a character or an alias
    bool quoted; // then it is not an alias
} Pair;

#define SPACED_RANGE "a range has no space before its colon, as in 3,2:3,7"

// Goes through the pairs of one line.
typedef struct {
    Text rest;
    const Place *where;
    bool size_first; // whether the next pair may be written 3x4
    unsigned inner;  // what stood between the numbers of the last pair; 0 before the first
    bool bracketed;  // whether the line has had a bracket
    bool failed;
} Pairs;

Pairs pairs_of(Text line, bool size_first, const Place *where);

// Takes the next pair. Returns false at the end of the line, and after an error, which is reported
// and sets `failed`.
bool pairs_next(Pairs *pairs, Pair *pair);

// Reads a text that must be one pair, not a range, and nothing else.
bool pair_parse(Text text, bool is_size, const Place *where, Pair *pair);

// Returns a pair that has only a third field: all of the text, which may be in single quotes.
Pair pair_of_symbol(Text text);

// Whether a pair is the 0,0 that ends a list.
bool pair_is_terminator(const Pair *pair);

bool pair_as_size(const Pair *pair, const Place *where, Size *size);

// Gives the squares that a pair names, if they are within reach: on the board, or on the plane.
bool pair_as_range(const Pair *pair, Range reach, const Place *where, Range *range);

// The same, but a range that reaches further is cut, so long as some of it is left.
bool pair_as_cut_range(const Pair *pair, Range reach, const Place *where, Range *range);

// Checks that a pair is within reach. The `advice` ends the message.
bool pair_check(const Pair *pair, Range reach, const char *advice, const Place *where);

// Returns what follows the number that a line starts with.
Text pairs_without_index(Text line);

// Whether a whole line is pairs, with no error in it and no third number for a symbol.
bool pairs_are_plain(Text line);

// Whether a line is meant as pairs: its first piece of substance is a number.
bool pairs_intended(Text line);

// Whether a line holds two numbers in a row anywhere.
bool pairs_within(Text line);

#endif
