// The terminal on the standard output, and drawing on it for --watch. The only sequences sent
// are home, erase and colour, so there is never anything to restore.
#ifndef LIFE_SCREEN_H
#define LIFE_SCREEN_H

#include "rules/engine/world.h"

// Whether the standard output is a terminal that can move its cursor.
bool screen_can_draw(void);

// The size, as it is now, of the window that an open file shows in.
Size screen_size(int descriptor);

// Scrolls away what is on the screen, so that it can be looked back at after it is drawn over.
void screen_make_room(void);

// Draws over whatever is on the screen, and leaves the cursor below. A board too large for the
// window is cropped to the part around `focus`.
void screen_draw(const World *world, Square focus, const char *heading, bool wide);

#endif
