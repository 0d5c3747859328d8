// The viewer's picture: a shot of a world as coloured characters.
#ifndef LIFE_FRAME_H
#define LIFE_FRAME_H

#include "rules/views/camera.h"

// A colour as a terminal takes it: its own, one of its 256, or a byte each of red, green and blue.
typedef uint32_t Ink;
enum { INK_OWN = 0, INK_NUMBERED = 1 << 24, INK_RGB = 2 << 24, INK_FAINT = INK_NUMBERED | 242 };

typedef struct {
    uint32_t code; // in Unicode
    Ink ink;
    Ink paper;
} Glyph;

#define BLANK_GLYPH ((Glyph){' ', INK_OWN, INK_OWN})

typedef enum { COLOURING_NONE, COLOURING_BY_SYMBOL, COLOURING_BY_AGE } Colouring;

// The dots of one frame. All zeros has none.
typedef struct {
    Survey survey;
    uint8_t *ages; // for how many frames each has been as it is
    size_t capacity;
} Dots;

// All zeros has not been taken yet.
typedef struct {
    Shot shot;
    uint64_t generation;
    Dots dots;
    Dots before;
} Frame;

// Takes a shot of a generation. Returns false when memory runs out.
bool frame_take(Frame *frame, const Board *board, uint64_t generation, Shot shot);
void frame_free(Frame *frame);

// Draws it on rows of glyphs that are `width` long. With `faint`, so is the fill.
void frame_draw(const Frame *frame, const Law *law, Colouring colouring, bool faint, Glyph *glyphs,
                int64_t width);

#endif
