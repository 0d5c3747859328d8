// The line that shows how a long quiet run is getting on.
#ifndef LIFE_PROGRESS_H
#define LIFE_PROGRESS_H

#include "rules/base/basics.h"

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

// To be called every few milliseconds of work.
void progress_tick(Progress *progress, uint64_t generation);

// To be called before anything is printed. After Ctrl-C it wipes the terminal's "^C" too.
void progress_wipe(Progress *progress, bool interrupted);

#endif
