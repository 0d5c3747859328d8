// Opening and saving, as the player asks for them.
#ifndef LIFE_FILES_H
#define LIFE_FILES_H

#include "help/console/session.h"
#include "rules/game/find.h"

typedef struct {
    char text[PATH_SIZE];
} Path;

// A name as typed at a prompt, where it may be in quotes or start with "~/".
bool path_from(Text typed, const Place *where, Path *path);

// One game, from a file or a shipped name in any format. NULL on failure, which is reported.
Game *files_open(Session *session, const char *name, const Overrides *overrides,
                 const Place *where);

// The same from a source whose format is known.
Game *files_read(Session *session, Source *source, Format format, const Overrides *overrides);

#endif
