// Asks a question and acts on the answer, be it a command. The same code serves a terminal and a
// pipe. It tells what happened, and life.c decides what to ask next.
#ifndef LIFE_DIALOGUE_H
#define LIFE_DIALOGUE_H

#include "help/console/session.h"

// What a line means as the answer to one question. It is never a comment.
typedef Event Answer(Session *session, const Line *line, const Place *where);

Answer answer_size, answer_cells, answer_rule, answer_ready, answer_another;

// A wrong answer is EVENT_REFUSED only if the question may be asked again, and else EVENT_LEAVE.
Event dialogue_ask(Session *session, const char *question, Answer *answer);

// Describes the board, if the player did not type it and so has not seen it.
void dialogue_describe_board(const Session *session);

// Whether a rule is due after the cells. A list is always read to its rule line, in case there are
// cells after its 0,0.
bool dialogue_wants_rule(const Session *session);

#endif
