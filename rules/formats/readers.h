// The readers of pattern files. Each reads its source to the end of the pattern, and on failure
// reports the line and the cause. Either way the pattern must be freed.
#ifndef LIFE_READERS_H
#define LIFE_READERS_H

#include "rules/base/source.h"
#include "rules/formats/pattern.h"

bool read_rle(Source *source, Pattern *pattern);
bool read_plaintext(Source *source, Pattern *pattern);
bool read_life_105(Source *source, Pattern *pattern);
bool read_life_106(Source *source, Pattern *pattern);

#endif
