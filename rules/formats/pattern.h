// A pattern as its file states it, before it has a board. Every reader writes through here, so
// the limits are checked in one place, and memory grows with the file, not with its coordinates.
#ifndef LIFE_PATTERN_H
#define LIFE_PATTERN_H

#include "rules/formats/notes.h"
#include "rules/script/parser.h"

// Far enough for any file, and near enough that no sum of coordinates overflows.
#define COORDINATE_LIMIT INT64_C(1000000000000000000)

// All zeros is an empty pattern. Its points are in the file's own coordinates, and may be negative.
typedef struct {
    struct Mark *marks;
    size_t count;
    size_t capacity;
    Point base;    // what the marks count from
    Box bounds;    // of the counters
    Box picture;   // the rows that were drawn, if they are all of one length
    bool unseen;   // whether it is only being checked, so that no counter need be drawn
    Script script; // a rule script has no marks: its setup draws the counters

    Law *law;          // the file's own, if it names one
    Law *fallback;     // the player's, if any: for a file that names none, or one unknown here
    bool history;      // whether the rule is LifeHistory
    Frame frame;       // the file's own board
    bool stop_comment; // whether a comment asks for the edge `stop`
    bool has_position;
    Point position; // where RLE puts its top left square, from the middle of the board
    bool has_header;
    Size stated_size; // in the RLE header
    Buffer notes;
} Pattern;

// Adds a patch that is not empty, `repeats` times side by side. Only a full one may be repeated.
bool pattern_add(Pattern *pattern, Point start, uint64_t squares, State state, uint64_t repeats,
                 const Place *where);

// A picture that is being read, a row at a time.
typedef struct {
    Point at;         // where the next row goes
    ptrdiff_t indent; // of the rows so far, or -1 before the first
} Rows;

// Adds a trimmed row, drawn with '.' for an empty square and 'O' or '*' for a counter.
bool pattern_add_row(Pattern *pattern, Rows *rows, Text row, const Place *where);

// The edge that the file states in a comment, or EDGE_NONE.
Edge pattern_stated_edge(const Pattern *pattern);

// The board for a pattern that comes without one: it has room all round, as far as the limits
// allow.
Size pattern_roomy_size(const Pattern *pattern);

// Draws the pattern on an empty board, if it fits. If the board is `framed`, that is, given by a
// rule's suffix, RLE goes where Golly puts it. A picture of just the board's size stays as it was
// drawn. Other counters are centred.
bool pattern_draw(const Pattern *pattern, Board *board, bool framed, Random *random,
                  const Place *where);

void pattern_free(Pattern *pattern);

// Where a board's top left square is, from its middle, as Golly reckons it.
static inline Point top_left_of(Size size) {
    return (Point){-(size.rows / 2), -(size.columns / 2)};
}

// ---- The comment lines of files: those that give a rule, a position or an edge, and the notes

// These take a trimmed line.
bool is_comment_line(Text line); // one that starts with '#', '!' or ';'
bool is_block_line(Text line);   // "#P" of Life 1.05, in upper case
bool is_rule_line(Text line);    // "#R" or "#rule"

// Whether a comment is drawn like a row, with nothing but '#' and the marks of plaintext.
bool is_drawn_with_hashes(Text line);

// Reads a trimmed comment line into the pattern.
bool comment_read(Pattern *pattern, Text line, const Place *where);

// Reads a rule, with any suffix, into the pattern.
bool comment_read_rule(Pattern *pattern, Text rule, const Place *where);

// Reads two whole numbers, the column first, and then nothing.
bool point_parse(Text text, const Place *where, Point *point);

#endif
