// What part of a world a picture shows, and at what scale.
#ifndef LIFE_WINDOW_H
#define LIFE_WINDOW_H

#include "rules/base/memory.h"
#include "rules/board/board.h"

typedef enum { SHOWING_DEFAULT, SHOWING_BOARD, SHOWING_RANGE, SHOWING_ALL } Showing;

// What the player has asked for. All zeros is the default.
typedef struct {
    Showing showing;
    Range range;
    unsigned shift; // a character stands for 2^shift squares each way
} Viewport;

// The first reads "board", "all" or "r1,c1:r2,c2", and the second a power of two.
bool viewport_parse(Text text, const Place *where, Viewport *viewport);
bool viewport_parse_scale(Text text, const Place *where, Viewport *viewport);

// Returns what viewport_parse has read, in capitals; or "DEFAULT".
Phrase viewport_text(Viewport viewport);

bool viewport_equals(Viewport a, Viewport b);

// Whether it asks for all of a world's counters; and if not, which squares it asks for.
bool viewport_shows_all(Viewport viewport, const World *world);
Range viewport_squares(Viewport viewport, const World *world);

// Checks that some of those are within reach.
bool viewport_check(Viewport viewport, const World *world, const Place *where);

// What a viewport comes to for one generation. The world must not change while it is open.
typedef struct {
    const World *world;
    bool plain; // whether it is the whole of a bounded board, at scale 1
    unsigned shift;
    Point first;   // character, counted from that of the board's first square
    Size size;     // in characters
    Range squares; // that those stand for
    Board *copy;   // of a bounded board, on the plane, to be scaled
    Memo memo;
} Window;

// Opens a window on a world. `room` is the size of the view "all". Whether or not it succeeds, the
// window must be closed.
bool window_open(Window *window, const World *world, Viewport viewport, Size room,
                 const Place *where);
void window_close(Window *window);

// Writes a byte for each of `length` characters of a row, as board_render does.
void window_render(Window *window, const Palette *palette, Point at, size_t length, char *out);

// Each returns the player's number for the first square of a row or column of characters.
int64_t window_row_number(const Window *window, int64_t row);
int64_t window_column_number(const Window *window, int64_t column);

// Returns the rest of a heading: " VIEW 1,1:22,72" and so on, or for a plain window nothing.
Phrase view_heading(Range squares, unsigned shift, Population hidden);
Phrase window_heading(const Window *window);

#endif
