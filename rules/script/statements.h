// The rules block of a script.
#ifndef LIFE_SCRIPT_STATEMENTS_H
#define LIFE_SCRIPT_STATEMENTS_H

#include "rules/script/parser.h"

// Adds the block's statements to the parser's law.
bool parse_rules(Parser *parser);

#endif
