// Ctrl-C, SIGTERM and SIGHUP. While they are caught they only set a flag, which the game looks at
// between generations, so a picture or a file is never cut short. At other times they end the
// program. One that the program was started ignoring stays ignored.
#ifndef LIFE_SIGNALS_H
#define LIFE_SIGNALS_H

#include <stdbool.h>
#include <stdint.h>

// Once, at the start. A file too large is then an error, and no signal leaves a temporary file.
void signals_prepare(void);

// Catches may nest.
void signals_catch(void);

// Names a temporary file, which is removed if a signal ends the program; or none.
void signals_guard(const char *path);

// The signal that has come, or 0.
int signals_pending(void);
bool signals_interrupted(void);
bool signals_ctrl_c(void);

// Waits until the standard input can be read, or else a signal has come. Returns whether it can.
bool signals_await_input(void);

// Sleeps, unless or until a signal comes.
void signals_sleep(uint64_t milliseconds);

// Forgets a Ctrl-C that has been dealt with.
void signals_forget_interrupt(void);

// Stops catching. If a signal is still pending, the program dies of it.
void signals_release(void);

#endif
