// Writes a file so that the old one stays whole until the new one is complete: first beside it,
// under another name, and then into its place in one step. What cannot be replaced, such as a
// device, a pipe or a stream that is open already, is written through. "-" is the standard output.
#ifndef LIFE_REPLACE_H
#define LIFE_REPLACE_H

#include <stdio.h>

#include "rules/base/source.h"

typedef struct {
    FILE *out;
    const char *path;
    char target[PATH_SIZE];    // where the path leads, if it is a symbolic link
    char temporary[PATH_SIZE]; // empty when writing through
    const Listener *listener;  // that guards the temporary file
} Replacement;

// Checks that a path could be written, without changing what is there.
bool replace_check(const char *path, const Place *where);

// Whether writing would put an end to a file that is there.
bool replace_would_overwrite(const char *path);

// Whether a path would be written through, so that nothing written can be taken back.
bool replace_is_stream(const char *path);

// Opens `out` for writing. The replacement must stay where it is, until it is finished, which puts
// the file in its place, or abandoned, which leaves the old one.
bool replace_begin(Replacement *replacement, const char *path, const Place *where);
bool replace_finish(Replacement *replacement, const Place *where);
void replace_abandon(Replacement *replacement);

#endif
