// All that the program says on the standard error: prompts, hints, errors, warnings and progress.
#ifndef LIFE_MESSAGES_H
#define LIFE_MESSAGES_H

#include "rules/base/report.h"

typedef struct {
    Listener listener;
    Place nowhere;     // for the command line, and for what concerns the game as a whole
    bool in_dialogue;  // then errors start with '?', and everything is in capitals
    unsigned warnings; // since the last prompt
    Phrase *held;      // if it is set, takes each error or warning in place of the standard error
} Messages;

// Sets up the messages, which must then stay where they are.
void messages_init(Messages *messages);

// These print a prompt or a remark, in capitals but for quotations; outside a dialogue, nothing.
void messages_prompt(Messages *messages, const char *prompt);
PRINTF_LIKE(2, 3) void messages_say(const Messages *messages, const char *format, ...);

// Prints a line of news: as `say` in a dialogue, and otherwise after "life: ".
void messages_tell(const Messages *messages, const char *news);

// Does the same, but outside a dialogue only if the game and the messages both go to a terminal.
void messages_hint(const Messages *messages, const char *hint);

// Repeats an answer that the terminal has not shown.
void messages_echo(Text answer);

// Whether all has been written to the standard output; if not, reports why. A closed pipe needs no
// words: it shows only where SIGPIPE is ignored.
bool messages_check_output(const Messages *messages, bool flush);

// ---- The line that shows how a long quiet run is getting on

typedef struct {
    const char *unit; // what is counted: generations, or soups
    bool wanted;      // only if the standard error is a terminal
    uint64_t first;   // generation of the run
    uint64_t last;    // or 0 if the end is not known
    bool printed;     // something, since the last tick
    double due;       // when to show the line next, in seconds
    double measured;  // when the speed was last measured
    uint64_t measured_generation;
    int length; // of the line on the screen
} Progress;

Progress progress_start(const char *unit, uint64_t first, uint64_t last);

// Shows the line, once nothing has been printed for a second. Call it every few milliseconds.
void progress_tick(Progress *progress, uint64_t generation);

// Wipes the line, before anything is printed. After Ctrl-C it wipes the terminal's "^C" too.
void progress_wipe(Progress *progress, bool interrupted);

#endif
