// An animation on its way into a file, a frame at a time. The old file stays whole until the first
// pause. Later frames are added to the new one where it lies, and taken off again if that fails.
#ifndef LIFE_FILM_H
#define LIFE_FILM_H

#include "rules/game/replace.h"
#include "rules/views/animation.h"

// Start it with the path alone. After a failure it starts again.
typedef struct {
    const char *path;
    Animation animation;
    Replacement replacement;
    Output out;      // its file is NULL during a pause
    uint64_t length; // of the file that is in its place, without the trailer; or 0
} Film;

bool film_add(Film *film, const World *world, Viewport viewport, uint64_t milliseconds,
              const Place *where);

// Leaves a whole file, to which more may be added. A stream is whole only if this is the `last`.
bool film_pause(Film *film, bool last, const Place *where);

// The last pause. The next frame starts another file.
bool film_finish(Film *film, const Place *where);

// Takes back the frames since the last pause, and finishes.
void film_abandon(Film *film);

#endif
