// Where the answers come from, and how a line is asked for.
#ifndef LIFE_INPUT_H
#define LIFE_INPUT_H

#include "help/console/messages.h"
#include "rules/formats/paste.h"

typedef enum {
    INPUT_TERMINAL, // a dialogue with someone who types
    INPUT_ECHO,     // the same, with answers from a pipe
    INPUT_PIPE,     // no prompts, and a bad answer is the end
    INPUT_FILE,     // one game, and no answers at all
} InputMode;

typedef struct {
    InputMode mode;
    Source source;
    LineReader reader;
    unsigned bad_answers; // in a row
    bool cut_short;       // the pipe ended among the cells
} Input;

// Prompts, if this is a dialogue, and reads the next line. At a terminal, a signal that is caught
// gives LINE_BREAK.
const Line *input_ask(Input *input, Messages *messages, const char *prompt);

// Reads the rest of a paste. A line that ends it and is no part of it is the next answer. Returns
// false if the player has broken off, or the input has failed.
bool input_gather(Input *input, Messages *messages, Paste *paste);

#endif
