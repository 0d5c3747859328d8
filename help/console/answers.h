// The answers that are not commands, at each question. Each takes a line that is not blank, and
// returns false after reporting what was wrong with it.
#ifndef LIFE_ANSWERS_H
#define LIFE_ANSWERS_H

#include "help/console/session.h"

// The size, cells and 0,0: any of them, on one line.
bool answer_pairs(Session *session, Text line);

// Words where pairs are due: titles, headers, and YES or NO before the size.
bool answer_words(Session *session, Text line);

bool answer_rule(Session *session, Text line);
bool answer_another(Session *session, Text line);

// What 0,0 means among the cells, and Return at the rule prompt.
void answer_go(Session *session);

// The same, without asking for the rule.
void answer_play(Session *session);

bool answer_is_yes(Text line);

#endif
