// How the program speaks on the standard error: prompts, hints, errors and warnings.
#ifndef LIFE_VOICE_H
#define LIFE_VOICE_H

#include "rules/base/report.h"

typedef struct {
    Listener listener;
    bool in_dialogue;  // then errors start with '?', and everything is in capitals
    unsigned warnings; // since the last prompt
} Voice;

Voice voice_new(void);

// A place in no file: for the command line, and for what concerns the game as a whole.
static inline Place voice_place(Voice *voice) {
    return (Place){.listener = &voice->listener};
}

// These two say nothing outside a dialogue. `say` puts all but quotations in capitals.
void voice_prompt(Voice *voice, const char *prompt);
PRINTF_LIKE(2, 3) void voice_say(const Voice *voice, const char *format, ...);

// A line of news: as `say` in a dialogue, and otherwise after "life: ".
PRINTF_LIKE(2, 3) void voice_tell(const Voice *voice, const char *format, ...);

// Repeats an answer that the terminal has not shown.
void voice_echo(Text answer);

#endif
