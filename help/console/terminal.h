// The terminal and the standard streams: what they are like, setting them up and putting them
// back, and drawing in place for --watch.
#ifndef LIFE_TERMINAL_H
#define LIFE_TERMINAL_H

#include "rules/views/view.h"

// Buffers the streams and makes them block, since stdio drops what a full pipe does not take at
// once. Call it once, before anything is written.
void terminal_prepare(void);

// Gives the streams back as they were, before the program ends: other programs may share them. A
// signal's handler may call it.
void terminal_restore(void);

// Whether the standard output is a terminal that can move its cursor.
bool terminal_can_draw(void);

// Returns the present size of the window that an open file shows in. LINES and COLUMNS overrule it.
Size terminal_size(int descriptor);

// Draws each picture over the last. A board too large for the window is cropped to where its
// counters were.
extern const View WATCH_VIEW;

#endif
