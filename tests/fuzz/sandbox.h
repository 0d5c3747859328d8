// What keeps any input harmless and quick: no file is written, none outside the present folder is
// opened, boards are small, and games are short.
#ifndef LIFE_SANDBOX_H
#define LIFE_SANDBOX_H

#include "rules/base/text.h"

// To be called before each input.
void sandbox_reset(void);

// What was last saved, good until the next save. False if it was too long to keep.
bool sandbox_saved(Text *text);

#endif
