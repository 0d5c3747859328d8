// The writers of saved files. What could make one fail is checked before it is called, and the
// caller looks at the stream for errors afterwards.
#ifndef LIFE_WRITERS_H
#define LIFE_WRITERS_H

#include <stdio.h>

#include "rules/base/notes.h"
#include "rules/engine/world.h"

typedef struct {
    const World *world;
    const Notes *notes;
    const char *rule;    // the laws' name, for RLE and lists
    const Law *rule_law; // for lists: what that name gives, whose symbols may not be the world's
    bool without_board;  // for RLE: write the counters, but no size, position or edge
} Saving;

void write_rle(FILE *out, const Saving *saving);
void write_plaintext(FILE *out, const Saving *saving);
void write_life_106(FILE *out, const Saving *saving);
void write_script(FILE *out, const Saving *saving);
void write_list(FILE *out, const Saving *saving);

#endif
