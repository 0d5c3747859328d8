// The setup block of a script: commands that draw the first generation.
#ifndef LIFE_SETUP_H
#define LIFE_SETUP_H

#include "rules/base/random.h"
#include "rules/board/board.h"
#include "rules/script/lexer.h"

// With no board, it only checks the commands and learns their symbols.
bool parse_setup(Parser *parser, Board *board, Random *random);

#endif
