// What the terminal is like.
#ifndef LIFE_TERMINAL_H
#define LIFE_TERMINAL_H

#include "rules/board/geometry.h"

// Whether the standard output is a terminal that can move its cursor.
bool terminal_can_draw(void);

// The size, as it is now, of the window that an open file shows in. LINES and COLUMNS overrule it.
Size terminal_size(int descriptor);

#endif
