// Hears one answer and acts on it. The same code serves a terminal, a pipe and a list in a file.
#ifndef LIFE_DIALOGUE_H
#define LIFE_DIALOGUE_H

#include "help/console/session.h"

// Puts the question, if this is a dialogue, and hears the answer. The introduction, if any, is
// said only when the question first comes up.
void dialogue_ask(Session *session, const char *introduction, const char *question);

void dialogue_hear(Session *session);

#endif
