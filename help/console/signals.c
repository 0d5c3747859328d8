#include "help/console/signals.h"

#include <signal.h>
#include <stdio.h>
#include <time.h>

#include "rules/base/basics.h"

// A signal that comes just before a nap does not end it, so naps are short.
enum { NAP_MILLISECONDS = 50 };

enum { PATIENCE_SECONDS = 3, CLOCK_FACE = 3600 };

static volatile sig_atomic_t interrupted;
static volatile sig_atomic_t terminated;
static volatile sig_atomic_t first_noted; // in seconds, round a clock face

static void handle(int signal_number, void (*handler)(int)) {
    struct sigaction action = {.sa_flags = SA_RESTART};
    action.sa_handler = handler;
    sigemptyset(&action.sa_mask);
    sigaction(signal_number, &action, NULL);
}

// Notes a signal. A second one, some seconds after the first, ends the program at once, since a
// blocked write could keep the game from ever looking. Signals that come together, as from
// timeout(1), count as one.
static void note(int signal_number) {
    const sig_atomic_t now = (sig_atomic_t)(time(NULL) % CLOCK_FACE);
    if (!signals_pending()) {
        first_noted = now;
    } else if ((now - first_noted + CLOCK_FACE) % CLOCK_FACE >= PATIENCE_SECONDS) {
        handle(signal_number, SIG_DFL);
        raise(signal_number);
    }
    if (signal_number == SIGINT)
        interrupted = 1;
    else
        terminated = 1;
}

void signals_prepare(void) {
    handle(SIGPIPE, SIG_DFL);
    handle(SIGXFSZ, SIG_IGN);
}

void signals_catch(void) {
    handle(SIGINT, note);
    handle(SIGTERM, note);
}

int signals_pending(void) {
    return terminated ? SIGTERM : interrupted ? SIGINT : 0;
}

void signals_sleep(uint64_t milliseconds) {
    while (milliseconds > 0 && !signals_pending()) {
        const uint64_t nap = MIN(milliseconds, NAP_MILLISECONDS);
        nanosleep(&(struct timespec){.tv_nsec = (long)nap * 1000000}, NULL);
        milliseconds -= nap;
    }
}

void signals_forget_interrupt(void) {
    interrupted = 0;
}

void signals_release(void) {
    fflush(stdout);
    handle(SIGINT, SIG_DFL);
    handle(SIGTERM, SIG_DFL);
    if (signals_pending())
        raise(signals_pending());
}
