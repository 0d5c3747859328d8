// The commands. One table both runs them and explains them.
#ifndef LIFE_COMMANDS_H
#define LIFE_COMMANDS_H

#include "help/console/actions.h"
#include "rules/base/report.h"

enum { NEEDS_BOARD = 1, NEEDS_ARGUMENTS = 2, NOT_IN_FILE = 4, LEAVES_GAME = 8 };

typedef struct {
    const char *name;
    const char *synonyms;  // parted by spaces
    const char *arguments; // as the help shows them; empty if it takes none
    unsigned traits;
    Action *run;
    const char *summary;
    const char *details;
} Command;

// One with no name ends it.
extern const Command COMMANDS[];

// By its whole name or a synonym, in any letter case. NULL if there is none.
const Command *commands_find(Text word);
void commands_offer(Nearest *nearest);

// Runs it, or says why it makes no sense here.
bool commands_run(const Command *command, Session *session, Text arguments);

void commands_list(FILE *out);
void commands_explain(const Command *command, FILE *out);

#endif
