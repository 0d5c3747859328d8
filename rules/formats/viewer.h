// LifeViewer's scripts, which stand in a pattern's comments between "[[" and "]]". Most only steer
// the picture. Some place counters, and then the cells are not the board that their author sees.
#ifndef LIFE_VIEWER_H
#define LIFE_VIEWER_H

#include "rules/base/report.h"

// What is carried from one comment to the next. It starts as all zeros.
typedef struct {
    bool open;
    bool quoting;
} ViewerScript;

// Takes all of a comment up to and with the next command that places counters, if it has one.
bool viewer_find_placing(ViewerScript *script, Text *comment, Text *command);

// Reports such a command, and returns false.
bool viewer_refuse(const Place *where, const char *at);

#endif
