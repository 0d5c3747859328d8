// The terminal on the standard output, and drawing on it for --watch. The only sequences sent
// are home, erase and colour, so there is never anything to restore.
#ifndef LIFE_SCREEN_H
#define LIFE_SCREEN_H

#include "rules/engine/world.h"

// Whether the standard output is a terminal that can move its cursor.
bool screen_can_draw(void);

// The window's size as it is now.
Size screen_size(void);

// Draws over whatever is on the screen, and leaves the cursor below. A board too large for the
// window is cropped to its middle.
void screen_draw(const World *world, const char *heading, bool wide);

#endif
