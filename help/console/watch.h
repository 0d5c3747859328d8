// --watch. The only sequences sent are home, erase and colour, so there is never anything to
// restore.
#ifndef LIFE_WATCH_H
#define LIFE_WATCH_H

#include "rules/views/view.h"

// Each picture over the last. A board too large for the window is cropped to where its counters
// were.
extern const View WATCH_VIEW;

#endif
