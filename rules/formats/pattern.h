// A pattern as its file states it, before it has a board. Every reader writes through here, so
// the limits are checked in one place, and memory grows with the file, not with its coordinates.
#ifndef LIFE_PATTERN_H
#define LIFE_PATTERN_H

#include "rules/formats/notes.h"
#include "rules/formats/rule.h"
#include "rules/formats/suffix.h"
#include "rules/script/parser.h"

// Far enough for any file, and near enough that no sum of coordinates overflows.
#define COORDINATE_LIMIT INT64_C(1000000000000000000)

// Returns where a board's top left square is, from its middle, as Golly reckons it.
static inline Point top_left_of(Size size) {
    return (Point){-(size.rows / 2), -(size.columns / 2)};
}

// The generation that a file says it is at. Past the limit on generations only its parity counts.
typedef struct {
    uint64_t number;
    bool given;
} Epoch;

// All zeros is an empty pattern. Its points are in the file's own coordinates, and may be negative.
typedef struct {
    ARRAY_OF(struct PatchRun); // the counters
    uint64_t counters;         // in those runs
    Board *tree;               // a macrocell file has no runs, but a board on the plane
    Script script;             // nor has a rule script: its setup draws the counters
    Box bounds;                // of the counters
    Box picture;               // the rows that were drawn, if they are all of one length

    Law *law;           // the file's own, if it names one
    Law *fallback;      // the player's, if any: for a file that names none, or one unknown here
    Law *inline_law;    // of the rule that follows the cells, if that is the one that it names
    Topology topology;  // the file's own board
    Point position;     // where RLE puts its top left square, from the middle of the board
    Size stated_size;   // in the RLE header
    Edge comment_edge;  // `stop` or `endless`, if a comment asks for it
    Size comment_board; // as a comment after that gives it, or all zeros
    Point origin;       // and the square that the file's 0,0 then is
    Buffer notes;
    bool has_position;
    bool has_header;
    Epoch epoch;
    Marking marking;    // of the rule
    Place marked_place; // where that was given
    bool has_boundary;  // whether any square is in state 6
    bool b0_as_written; // whether a comment says that it was so played

    // These are for the reader's caller to set.
    SearchPath search_path;
    bool may_be_endless; // whether it is to be read even if no board can hold it
    bool piped;          // whether the input may never end
} Pattern;

// Adds a patch that is not empty, `repeats` times side by side. Only a full one may be repeated.
bool pattern_add(Pattern *pattern, Point start, uint64_t squares, State state, uint64_t repeats,
                 const Place *where);

// Returns how many states a file may use: those of its own laws, or else of the player's.
unsigned pattern_states(const Pattern *pattern);

// Notes that the file gives states by number. If it has no rule of its own, they are the player's.
void pattern_note_numbered(Pattern *pattern);

// RLE and MCell spell a state with the letters A to X, and beyond those with a prefix.
enum { STATE_LETTERS = 'X' - 'A' + 1 };

// Gives the state that a file's number stands for, under laws with so many.
bool pattern_state(Pattern *pattern, uint64_t number, unsigned states, const Place *where,
                   const char *at, State *state);

// Reads a rule, with any suffix.
bool pattern_read_rule(Pattern *pattern, Text rule, const Place *where);

// Whether the comments place it on the plane, or along a tube or a channel.
bool pattern_has_endless_board(const Pattern *pattern);

// Completes a pattern after its reader. A History pattern with no boundary becomes one of the plain
// rule, and the comments for the edge `stop` become its board.
bool pattern_finish(Pattern *pattern, const Place *where);

// Makes it a picture of its whole board, from 0,0, with the edge `dead`.
void pattern_own_board(Pattern *pattern, Size size);

// Returns the edge that the file states in a comment, or EDGE_NONE.
Edge pattern_stated_edge(const Pattern *pattern);

// Whether it is played on the endless plane, if nothing else says, since it needs the room.
bool pattern_wants_plane(const Pattern *pattern);

enum { ROOMY_MARGIN = 10 };

// Returns the size for a pattern that comes without a board: room all round, within the limits.
Size pattern_roomy_size(const Pattern *pattern);

// Makes the pattern's board, or returns NULL. If the topology is the file's own or a suffix's, the
// counters are `positioned` where Golly or our own comment puts them. A picture of just the board's
// size stays as it was drawn. Other counters are centred. On the plane they need not fit.
Board *pattern_draw(Pattern *pattern, Topology topology, bool positioned, unsigned states,
                    Random *random, const Place *where);

void pattern_free(Pattern *pattern);

// ---- Comment lines: those that give a rule, a position or an edge, and the notes

// What a save says of a rule with B0 on a bounded board, since Golly means something else by it.
#define B0_COMMENT "B0: as written"

// These take a trimmed line.
bool is_comment_line(Text line); // one that starts with '#', '!' or ';'
bool is_block_line(Text line);   // "#P" of Life 1.05, in upper case
bool is_rule_line(Text line);    // "#R" or "#rule"

// Whether a comment is drawn like a row, with nothing but '#' and the marks of plaintext.
bool is_drawn_with_hashes(Text line);

// Whether a line is a row as the BASIC game of 1978 took them: stars and spaces, perhaps after a
// dot that stands for a space. It need not be trimmed.
bool is_drawn_with_stars(Text line);

// What ends such a picture, if anything does.
#define LAST_OF_STARS "DONE"

// Reads a trimmed comment line into the pattern.
bool comment_read(Pattern *pattern, Text line, const Place *where);

// Reads the number after "Gen=" or "#G". Anything else there is ignored.
void comment_read_epoch(Pattern *pattern, Text text);

// Reads two whole numbers, the column first, and then nothing.
bool point_parse(Text text, const Place *where, Point *point);

#endif
