// Makes one game from a file in any format. NULL means a failure, which has been reported.
#ifndef LIFE_LOAD_H
#define LIFE_LOAD_H

#include "rules/formats/paste.h"
#include "rules/game/list.h"

// From a file or a shipped name.
Game *load_named(const Context *context, const char *name, const Place *where);

// From a source whose format is known.
Game *load_source(const Context *context, Source *source, const Format *format);

// The command PUT, which loads another game for its counters.
bool load_put(List *list, Text arguments, const Place *where);

// With a board, adds the pattern to it as PUT would. With none, opens it as OLD would.
bool load_paste(List *list, const Paste *paste);

#endif
