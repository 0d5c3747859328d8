// The handlers of signals, and the only state that they share with the rest of the program.
#include "help/console/signals.h"

#include <assert.h>
#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/select.h>
#include <time.h>
#include <unistd.h>

#include "help/console/terminal.h"

// A signal that comes just before a nap does not end it, so naps are short.
enum { NAP_MILLISECONDS = 50 };

// More patience would give a slow save longer, and leave a blocked program deaf for longer.
enum { PATIENCE_SECONDS = 3, CLOCK_FACE = 3600 };

static const int CAUGHT[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};

// The others that end a program and can be caught, but for the real-time ones.
static const int FATAL[] = {
    SIGABRT, SIGALRM, SIGBUS,    SIGFPE,  SIGILL,  SIGPROF,   SIGQUIT,
    SIGSEGV, SIGSYS,  SIGTRAP,   SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU,
#ifdef __linux__
    SIGIO,   SIGPWR,  SIGSTKFLT,
#endif
};

static atomic_int interrupted;
static atomic_int terminated;  // by this signal, or 0
static atomic_int first_noted; // in seconds, round a clock face
static const char *_Atomic guarded;
static atomic_uint catches;
static Cancelling cancelling_at[3]; // by the number of catches
static double keys_cancel_from = NEVER_DUE;

static void handle(int signal_number, void (*handler)(int)) {
    struct sigaction action = {.sa_flags = SA_RESTART};
    action.sa_handler = handler;
    sigfillset(&action.sa_mask);
    sigaction(signal_number, &action, NULL);
}

// Cleans up, and lets a signal end the program.
static void die_of(int signal_number) {
    const char *const path = guarded;
    if (path)
        unlink(path);
    terminal_restore();
    handle(signal_number, SIG_DFL);
    raise(signal_number);
}

// Notes a signal. A second one, some seconds after the first, ends the program at once, since a
// blocked write could keep the game from ever looking. Signals that come together, as from
// timeout(1), count as one.
static void note(int signal_number) {
    const int now = (int)(time(NULL) % CLOCK_FACE);
    if (!signals_pending())
        first_noted = now;
    else if ((now - first_noted + CLOCK_FACE) % CLOCK_FACE >= PATIENCE_SECONDS)
        die_of(signal_number);
    if (signal_number == SIGINT)
        interrupted = 1;
    else
        terminated = signal_number;
}

// Ends the program at once for a closed pipe. But if its reader has died of the same Ctrl-C or
// hang-up that we have noted, there is still a board to save.
static void note_closed_pipe(int signal_number) {
    if (!signals_pending())
        die_of(signal_number);
}

// Puts the terminal back, and lets Ctrl-Z stop the program. It returns when that goes on.
static void suspend(int signal_number) {
    const int error = errno;
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, signal_number);
    terminal_leave();
    handle(signal_number, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &only, NULL);
    raise(signal_number);
    handle(signal_number, suspend);
    terminal_note_change();
    errno = error;
}

static void note_change(int signal_number) {
    (void)signal_number;
    terminal_note_change();
}

static void handle_unless_ignored(int signal_number, void (*handler)(int)) {
    struct sigaction present;
    if (sigaction(signal_number, NULL, &present) == 0 && present.sa_handler != SIG_IGN)
        handle(signal_number, handler);
}

// Makes a signal clean up before it ends the program, unless it is ignored or has a handler, as
// under a profiler.
static void handle_fatal(int signal_number) {
    struct sigaction present;
    if (sigaction(signal_number, NULL, &present) == 0 && present.sa_handler == SIG_DFL)
        handle(signal_number, die_of);
}

static void guard(const char *path) {
    guarded = path;
}

static bool cancellation(void) {
    if (!signals_pending())
        return keys_cancel_from < NEVER_DUE && time_now() >= keys_cancel_from &&
               terminal_waiting() > 0;
    const Cancelling cancelling = cancelling_at[catches];
    return cancelling == CANCEL_ON_ANY || (cancelling == CANCEL_ON_CTRL_C && interrupted);
}

void signals_prepare(Listener *listener) {
    listener->guard = guard;
    listener->cancellation = cancellation;
    for (size_t i = 0; i < COUNT_OF(CAUGHT); i++)
        handle_fatal(CAUGHT[i]);
    for (size_t i = 0; i < COUNT_OF(FATAL); i++)
        handle_fatal(FATAL[i]);
#ifdef SIGRTMIN
    for (int signal_number = SIGRTMIN; signal_number <= SIGRTMAX; signal_number++)
        handle_fatal(signal_number);
#endif
    handle_unless_ignored(SIGTSTP, suspend);
    handle(SIGCONT, note_change);
    handle(SIGWINCH, note_change);
    handle(SIGXFSZ, SIG_IGN);
    handle(SIGCHLD, SIG_DFL);
}

void signals_catch(Cancelling cancelling) {
    assert(catches + 1 < COUNT_OF(cancelling_at));
    cancelling_at[catches + 1] = cancelling;
    if (++catches > 1)
        return;
    for (size_t i = 0; i < COUNT_OF(CAUGHT); i++)
        handle_unless_ignored(CAUGHT[i], CAUGHT[i] == SIGPIPE ? note_closed_pipe : note);
}

int signals_pending(void) {
    return terminated ? terminated : interrupted ? SIGINT : 0;
}

void signals_cancel_by_key(double due) {
    keys_cancel_from = due;
}

double time_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool signals_await_input(int descriptor, double due) {
    const double seconds = due < NEVER_DUE ? MAX(due - time_now(), 0) : 0;
    const struct timespec wait = {(time_t)seconds,
                                  (long)((seconds - (double)(time_t)seconds) * 1e9)};
    fd_set input;
    FD_ZERO(&input);
    if (descriptor >= 0)
        FD_SET((unsigned)descriptor, &input);
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    // Signals are held off between looking and waiting, so that none can slip in unseen.
    pthread_sigmask(SIG_BLOCK, &all, &before);
    const bool ready =
        !signals_pending() && !terminal_has_changed() &&
        pselect(descriptor + 1, &input, NULL, NULL, due < NEVER_DUE ? &wait : NULL, &before) > 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return ready && !signals_pending();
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
    assert(catches > 0);
    if (--catches > 0)
        return;
    fflush(stdout);
    for (size_t i = 0; i < COUNT_OF(CAUGHT); i++)
        handle_unless_ignored(CAUGHT[i], die_of);
    if (signals_pending())
        die_of(signals_pending());
}
