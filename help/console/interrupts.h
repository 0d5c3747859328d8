// Ctrl-C and SIGTERM. While they are caught they only set a flag, which the game looks at between
// generations, so a picture or a file is never cut short. At other times they end the program.
#ifndef LIFE_INTERRUPTS_H
#define LIFE_INTERRUPTS_H

#include <stdint.h>

// Once, at the start: a closed pipe is to end the program, and a file too large is to be an error.
void interrupts_prepare(void);

void interrupts_catch(void);

// The signal that has come, or 0.
int interrupts_pending(void);

// Sleeps, unless or until a signal comes.
void interrupts_sleep(uint64_t milliseconds);

// Forgets a Ctrl-C that has been dealt with.
void interrupts_forgive(void);

// Stops catching. If a signal is still pending, the program dies of it.
void interrupts_release(void);

#endif
