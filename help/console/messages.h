// All that the program says on the standard error: prompts, hints, errors and warnings.
#ifndef LIFE_MESSAGES_H
#define LIFE_MESSAGES_H

#include "rules/base/report.h"

typedef struct {
    Listener listener;
    Place nowhere;     // for the command line, and for what concerns the game as a whole
    bool in_dialogue;  // then errors start with '?', and everything is in capitals
    unsigned warnings; // since the last prompt
} Messages;

// The messages must then stay where they are.
void messages_init(Messages *messages);

// These two say nothing outside a dialogue. `say` puts all but quotations in capitals.
void messages_prompt(Messages *messages, const char *prompt);
PRINTF_LIKE(2, 3) void messages_say(const Messages *messages, const char *format, ...);

// A line of news: as `say` in a dialogue, and otherwise after "life: ".
void messages_tell(const Messages *messages, const char *news);

// The same, but outside a dialogue only if the game and the messages both go to a terminal.
void messages_hint(const Messages *messages, const char *hint);

// Repeats an answer that the terminal has not shown.
void messages_echo(Text answer);

// Whether all has been written to the standard output; if not, reports why. A closed pipe needs no
// words: it shows only where SIGPIPE is ignored.
bool messages_check_output(const Messages *messages, bool flush);

#endif
