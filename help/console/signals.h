// Ctrl-C, SIGTERM and SIGHUP. While they are caught they only set a flag, which the game looks at
// now and then, so a picture or a file is never cut short. At other times they end the program. One
// that the program was started ignoring stays ignored. Whatever ends or stops the program first
// puts the terminal back.
#ifndef LIFE_SIGNALS_H
#define LIFE_SIGNALS_H

#include <math.h>

#include "rules/base/report.h"

// Sets the handlers, once at the start, and ties the listener to them: for its cancelling, and so
// that no signal leaves a temporary file. A file too large is then an error.
void signals_prepare(Listener *listener);

// Which of the caught signals cancel the work in hand.
typedef enum { CANCEL_NEVER, CANCEL_ON_CTRL_C, CANCEL_ON_ANY } Cancelling;

// Starts catching. Catches may nest, and the innermost says what cancels.
void signals_catch(Cancelling cancelling);

// Ends a catch. If a signal is still pending after the outermost, the program dies of it.
void signals_release(void);

// Returns the signal that has come, or 0.
int signals_pending(void);

// Forgets a Ctrl-C that has been dealt with.
void signals_forget_interrupt(void);

// Lets a key cancel the work in hand too, from this time on; or for NEVER_DUE, no longer.
void signals_cancel_by_key(double due);

// ---- Waiting

// Returns the seconds on a clock that only goes forward.
double time_now(void);
#define NEVER_DUE HUGE_VAL

// Waits until a descriptor can be read, and returns whether it can. It gives up at this time, or
// when a signal has come or the terminal has changed. The descriptor may be -1.
bool signals_await_input(int descriptor, double due);

// Sleeps, unless or until a signal comes.
void signals_sleep(uint64_t milliseconds);

#endif
