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

// NULL when memory runs out. It is freed with memory_free.
Gif *gif_new(const Screen *screen);

// A file is the header, the frames, and GIF_TRAILER.
void gif_write_header(const Gif *gif, Output *out);

// A frame's pixels come in reading order. Each of the `colours` is repeated so many times.
void gif_begin_frame(Gif *gif, Output *out, uint64_t milliseconds);
void gif_add_pixels(Gif *gif, const State *colours, size_t count, unsigned repeats);
void gif_end_frame(Gif *gif);

#endif
