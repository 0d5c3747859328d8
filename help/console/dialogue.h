// Asks the questions on the standard input, be it a terminal or a pipe. rules/game/list.h
// interprets each answer, and life.c decides what to ask next.
#ifndef LIFE_DIALOGUE_H
#define LIFE_DIALOGUE_H

#include "help/console/session.h"

// Asks a question, and has `answer` act on the line that comes. A wrong answer is EVENT_REFUSED
// only if the question may be asked again, and else EVENT_LEAVE.
Event dialogue_ask(Session *session, const char *question, AnswerHandler *answer);

// Asks a question, and returns whether the answer is YES.
bool dialogue_confirm(Session *session, const char *question);

// Whether the player is content to leave. It asks, if typed counters would be lost.
bool dialogue_may_leave(Session *session);

// Tells what has been `done` to a board, and its population.
void dialogue_say_population(const Messages *messages, const char *done, const World *world);

// Describes the board, if the player did not type it and so has not seen it.
void dialogue_describe_board(const Session *session);

// Whether a rule is due after the cells. A list is always read to its rule line, in case there are
// cells after its 0,0.
bool dialogue_wants_rule(const Session *session);

#endif
