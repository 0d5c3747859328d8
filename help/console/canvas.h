// The terminal's window as the viewer draws on it: a heading, a picture and a last line.
#ifndef LIFE_CANVAS_H
#define LIFE_CANVAS_H

#include "rules/views/frame.h"
#include "rules/views/view.h"

// All zeros has drawn nothing.
typedef struct {
    Size size;
    Size room;     // for the picture, which starts on the second line
    Glyph *glyphs; // what is to be shown, row by row
    Glyph *sent;   // and what the terminal shows
    Glyph last;    // that was sent, whose colours are in force
    bool coloured;
    Frame frame;
} Canvas;

// Returns the size of a board that just fills the window.
Size canvas_board_size(bool wide);

// Starts a frame with the heading and the picture of a generation. If there is to be `text_below`,
// it leaves that room, unless that would keep a whole board from being shown.
bool canvas_picture(Canvas *canvas, const Page *page, const World *world, uint64_t generation,
                    Population population, bool text_below);

// Writes printable ASCII over the rest of a line, as far as it fits.
void canvas_text(Canvas *canvas, Point at, const char *text, Ink ink);

// Sends what has changed to the standard output. After canvas_forget, that is everything.
void canvas_send(Canvas *canvas);
void canvas_forget(Canvas *canvas);

void canvas_put_cursor(Point at);

// Erases the last line, puts the cursor below the picture, and frees the canvas.
void canvas_close(Canvas *canvas);

// Draws a single generation in place. The viewer has those that follow one another.
extern const View WATCH_VIEW;

#endif
