// The setup block of a script: commands that draw the first generation.
#ifndef LIFE_SETUP_H
#define LIFE_SETUP_H

#include "rules/base/random.h"
#include "rules/board/board.h"
#include "rules/script/lexer.h"

// Where the commands draw. With no board they are only checked, and their symbols learnt; and with
// a size, what reaches off it gets a warning.
typedef struct {
    Size size;
    Board *board;
    Random *random;
} Canvas;

bool parse_setup(Parser *parser, Canvas canvas);

#endif
