// What Tab completes at a prompt: a command, a topic, a shipped name or a path.
#ifndef LIFE_COMPLETION_H
#define LIFE_COMPLETION_H

#include <stdio.h>

#include "rules/game/find.h"

// More would scroll the game away.
enum { COMPLETIONS_LISTED = 60 };

typedef struct {
    Text word;    // the end of what was typed, which is to be replaced
    size_t count; // of the names that start so
    Path common;  // the start that they share
    Phrase names[COMPLETIONS_LISTED];
} Completion;

// Finds what the start of a line may go on as. `home` is the folder that "~/" stands for, or NULL.
void completion_find(Completion *completion, Text typed, const char *home);

// Prints the names in order, in lines that fit so many columns.
void completion_list(Completion *completion, size_t width, FILE *out);

#endif
