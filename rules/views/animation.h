// Generations as the frames of a GIF. A character of the view is a square of pixels.
#ifndef LIFE_ANIMATION_H
#define LIFE_ANIMATION_H

#include "rules/formats/gif.h"
#include "rules/views/window.h"

// All zeros has no frames yet. The first gives it its size and colours.
typedef struct {
    Size size; // in characters
    Screen screen;
    Gif *gif;
    State *row;
} Animation;

// Whether a window has the size and the colours of the frames so far.
bool animation_suits(const Animation *animation, const Window *window);

// The first frame comes after the file's header.
bool animation_add(Animation *animation, Window *window, uint64_t milliseconds, Output *out,
                   const Place *where);

// It then has no frames.
void animation_free(Animation *animation);

#endif
