// Generations as the frames of a GIF, and the colour of each state.
#ifndef LIFE_ANIMATION_H
#define LIFE_ANIMATION_H

#include "rules/formats/gif.h"
#include "rules/views/window.h"

// Below this, a number is one of the colours that every colour terminal knows.
enum { BASIC_COLOURS = 8 };

// Returns the colour of a state whose laws give none, as one of a terminal's 256. No two states
// have the same.
unsigned colour_number(State state);

// Returns the law's own colour for a state, or else that of its number.
Colour colour_of(const Law *law, State state);

// Returns the nearest of a terminal's colour cube, as its number.
unsigned colour_nearest(Colour colour);

// All zeros has no frames yet. The first gives it its size and colours.
typedef struct {
    Size size; // in characters
    Screen screen;
    Gif *gif;
    State *row;
} Animation;

// Whether a window has the size and the colours of the frames so far.
bool animation_suits(const Animation *animation, const Window *window);

// Writes a window as a frame, and before the first one the file's header. It fails without a word
// if the output is cancelled.
bool animation_add(Animation *animation, Window *window, uint64_t milliseconds, Output *out,
                   const Place *where);

// Frees an animation, which then has no frames.
void animation_free(Animation *animation);

#endif
