// A pattern as its file states it, before it has a board. Every reader writes through here, so
// the limits are checked in one place, and memory grows with the file, not with its coordinates.
#ifndef LIFE_PATTERN_H
#define LIFE_PATTERN_H

#include "rules/base/notes.h"
#include "rules/engine/board.h"
#include "rules/formats/rule_string.h"

// A square in the file's own coordinates, which may be negative.
typedef struct {
    int64_t row;
    int64_t column;
} Point;

// Far enough for any file, and near enough that no sum of coordinates overflows.
#define COORDINATE_LIMIT INT64_C(1000000000000000000)

// RLE spells states with the letters A to X, and beyond those with a prefix from p on.
enum { STATE_LETTERS = 'X' - 'A' + 1 };

// The squares `bits` of a row, repeated for `words` words, hold `state`.
typedef struct {
    uint64_t bits;
    int32_t row; // both from the pattern's `base`
    int32_t column;
    uint16_t words;
    State state;
} Mark;

// All zeros is an empty pattern.
typedef struct {
    Mark *marks;
    size_t count;
    size_t capacity;
    Point base;
    Point first; // the corners of the counters' bounding box
    Point last;
    Size size; // and its size

    Law *law;       // the file's own, if it names one
    Law *fallback;  // the player's, if any: for a file that names none, or one unknown here
    bool history;   // whether the rule is LifeHistory
    Frame frame;    // the file's own board
    bool stop_edge; // whether a comment asks for that edge
    bool has_position;
    Point position; // where RLE puts its top left square, from the middle of the board
    bool has_header;
    Point stated_size; // in the RLE header
    Notes notes;
} Pattern;

// `bits` must not be 0, and may be repeated only if it is all ones.
bool pattern_add(Pattern *pattern, Point at, uint64_t bits, uint64_t words, State state,
                 const Place *where);

// Adds a row drawn with '.' for an empty square and 'O' or '*' for a counter.
bool pattern_add_row(Pattern *pattern, Point at, Text row, const Place *where);

// Draws the pattern with the top left of its bounding box at `corner`. It must fit.
void pattern_draw(const Pattern *pattern, Board *board, Square corner);

void pattern_free(Pattern *pattern);

#endif
