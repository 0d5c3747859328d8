// The setup block of a script: commands that draw the first generation.
#ifndef LIFE_SETUP_H
#define LIFE_SETUP_H

#include "rules/base/random.h"
#include "rules/board/board.h"
#include "rules/script/lexer.h"

// Reads the block and draws it on a board of this size, with a warning for what reaches off it.
// Without a board the commands are only checked, and their symbols learnt.
bool parse_setup(Parser *parser, Size size, Board *board, Random *random);

#endif
