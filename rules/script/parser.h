// Reads a rule script: the laws of an automaton, and a board to start from.
#ifndef LIFE_PARSER_H
#define LIFE_PARSER_H

#include "rules/base/random.h"
#include "rules/base/source.h"
#include "rules/board/board.h"

typedef struct {
    Law *law;
    Size size;
    Edge edge;            // if a comment states one
    Buffer comments;      // those before "world", a line each
    struct Parser *setup; // standing at the setup block; NULL if there is none
} Script;

// Reads and checks a whole script. Whether or not it succeeds, the script must be freed.
bool script_read(Source *source, Script *script);

// Runs the setup on an empty board of this size, and warns of what does not fit. The source must
// still be open.
void script_draw(const Script *script, Size size, Board *board, Random *random);

void script_free(Script *script);

#endif
