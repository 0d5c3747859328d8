// From the command line to the first question or the first generation, and back to the system.
#ifndef LIFE_STARTUP_H
#define LIFE_STARTUP_H

#include "help/console/session.h"

// All that a run of the program owns. It must stay where it is.
typedef struct {
    Voice voice;
    Options options;
    Random random;
    Source input;
    Session session;
} Console;

// Brings the session to its first stage. Returns false if there is nothing to play.
bool console_open(Console *console, int argc, char *const argv[]);

// Returns the exit status.
Status console_close(Console *console);

#endif
