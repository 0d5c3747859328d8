// Reads a rule script: the laws of an automaton, and a board to start from. There is a function for
// each production of the grammar, with the production written above it.
#ifndef LIFE_PARSER_H
#define LIFE_PARSER_H

#include "rules/base/notes.h"
#include "rules/base/random.h"
#include "rules/base/source.h"
#include "rules/engine/board.h"
#include "rules/engine/edge.h"
#include "rules/script/lexer.h"

typedef struct {
    Law *law;
    Size size;
    Edge edge; // if a comment states one
    Notes notes;
    bool has_setup;
    Parser setup; // standing at the setup block
} Script;

// Reads and checks a whole script. On failure there is nothing to free.
bool script_read(Source *source, Script *script);

// Makes a board and runs the setup on it. The source must still be open.
bool script_build(const Script *script, Size size, Random *random, Board *board);

void script_free(Script *script);

#endif
