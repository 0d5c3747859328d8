// GIF89a, written a run of pixels at a time: a looping animation, whose frames each cover the
// whole screen and share one table of colours.
#ifndef LIFE_GIF_H
#define LIFE_GIF_H

#include "rules/formats/format.h"

enum { GIF_SIDE_LIMIT = UINT16_MAX, GIF_TRAILER = ';' };

typedef struct {
    Size size; // in pixels
    unsigned colour_count;
    Colour colours[STATE_LIMIT];
} Screen;

typedef struct Gif Gif;

// Makes a writer, to be freed with memory_free; or returns NULL when memory runs out.
Gif *gif_new(const Screen *screen);

// Starts a file. The frames follow, and then GIF_TRAILER.
void gif_write_header(const Gif *gif, Output *out);

// These write a frame. Its pixels come in reading order, each of the `colours` so many times.
void gif_begin_frame(Gif *gif, Output *out, uint64_t milliseconds);
void gif_add_pixels(Gif *gif, const State *colours, size_t count, unsigned repeats);
void gif_end_frame(Gif *gif);

#endif
