// All that the program knows of the terminal, and does to it. What has to be put back is kept in
// static variables, since the handlers of signals do that too.
#include "help/console/terminal.h"

#include <fcntl.h>
#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

// ---- The standard streams

// A screenful of --watch is to reach the terminal in one piece.
enum { OUTPUT_BUFFER_SIZE = 1 << 16 };

// By descriptor: its flags if we have changed them, or else 0.
static int inherited[STDERR_FILENO + 1];

// Opens /dev/null for each standard stream that is closed, so that no file of ours takes its
// number. It is opened the wrong way round, and using the stream fails as it would have.
static void fill_closed_streams(void) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0)
            open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

void terminal_prepare(void) {
    static char output[OUTPUT_BUFFER_SIZE];
    static char errors[BUFSIZ];
    fill_closed_streams();
    setvbuf(stdout, output, _IOFBF, sizeof output);
    setvbuf(stderr, errors, _IOFBF, sizeof errors);
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        const int flags = fcntl(descriptor, F_GETFL);
        if (flags >= 0 && (flags & O_NONBLOCK)) {
            inherited[descriptor] = flags;
            fcntl(descriptor, F_SETFL, flags & ~O_NONBLOCK);
        }
    }
}

void terminal_restore(void) {
    terminal_leave();
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (inherited[descriptor])
            fcntl(descriptor, F_SETFL, inherited[descriptor]);
}

// ---- The window

enum { USUAL_LINES = 24, USUAL_COLUMNS = 80 };

bool terminal_can_draw(int descriptor) {
    const char *terminal = getenv("TERM");
    return isatty(descriptor) && terminal && *terminal && strcmp(terminal, "dumb") != 0;
}

bool terminal_has_unicode(void) {
    setlocale(LC_CTYPE, "");
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static int64_t from_environment(const char *name, int64_t otherwise) {
    const char *text = getenv(name);
    uint64_t number;
    return text && text_is_number(text_of(text), 1, SIDE_LIMIT, &number) ? (int64_t)number
                                                                         : otherwise;
}

Size terminal_size(int descriptor) {
    struct winsize window;
    Size size = {USUAL_LINES, USUAL_COLUMNS};
    if (ioctl(descriptor, TIOCGWINSZ, &window) == 0 && window.ws_row && window.ws_col)
        size = (Size){window.ws_row, window.ws_col};
    return (Size){from_environment("LINES", size.rows), from_environment("COLUMNS", size.columns)};
}

// ---- The keyboard

enum { NOT_OPENED = -2 };

static atomic_int keyboard = NOT_OPENED;
static struct termios found; // its modes, while they are not as found

int terminal_keyboard(void) {
    if (keyboard == NOT_OPENED)
        keyboard = isatty(STDIN_FILENO) ? STDIN_FILENO : open("/dev/tty", O_RDWR | O_CLOEXEC);
    return keyboard;
}

// Whether the keyboard may be read. A terminal that is not the program's own has no foreground, and
// always may.
static bool is_in_foreground(void) {
    const pid_t group = tcgetpgrp(keyboard);
    return group <= 0 || group == getpgrp();
}

bool terminal_has_keys(void) {
    return terminal_keyboard() >= 0 && is_in_foreground();
}

void terminal_await_keys(void) {
    if (!terminal_has_keys())
        tcdrain(keyboard);
}

size_t terminal_waiting(void) {
    int count = 0;
    ioctl(keyboard, FIONREAD, &count);
    return (size_t)count;
}

bool terminal_echoes(void) {
    return found.c_lflag & ECHO;
}

bool terminal_has_cut(Text line) {
#ifdef __linux__
    enum { LONGEST = 4095 }; // whatever its MAX_CANON says
#else
    enum { LONGEST = MAX_CANON - 1 };
#endif
    struct termios modes;
    return line.length >= LONGEST && tcgetattr(terminal_keyboard(), &modes) == 0 &&
           (modes.c_lflag & ICANON);
}

// ---- Modes

#define HIDE_CURSOR "\033[?25l"
#define SHOW_CURSOR "\033[?25h"
#define START_MOUSE "\033[?1002h\033[?1006h" // presses and drags, in decimal
#define STOP_MOUSE "\033[?1006l\033[?1002l"
#define TO_CLEAR_LAST_LINE "\033[0m\033[9999H\033[K"

static const struct {
    const char *on;
    const char *off;
} SEQUENCES[] = {[MODE_AS_FOUND] = {"", ""},
                 [MODE_TYPING] = {"", ""},
                 [MODE_WATCHING] = {HIDE_CURSOR, SHOW_CURSOR},
                 [MODE_DRAWING] = {START_MOUSE, STOP_MOUSE}};

static _Atomic TerminalMode present;
static atomic_int in_doubt; // whether the terminal may have lost that mode
static atomic_int changed;

// Writes past stdio. It gives up on a terminal that takes nothing, so that a signal can still end
// the program.
static bool send(const char *sequence) {
    enum { PATIENCE_MILLISECONDS = 1000 };
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};
    return *sequence && poll(&output, 1, PATIENCE_MILLISECONDS) > 0 &&
           write(STDOUT_FILENO, sequence, strlen(sequence)) > 0;
}

// Returns the terminal's own modes for one of ours. Ctrl-C must not drop half a frame, since only
// changes are sent after it.
static struct termios modes_for(TerminalMode mode) {
    struct termios modes = found;
    if (mode == MODE_AS_FOUND)
        return modes;
    modes.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR);
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
    modes.c_lflag |= mode == MODE_TYPING ? 0 : NOFLSH;
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    return modes;
}

// Changes from the present mode, with signals held off. In the background the terminal's own modes
// are another program's, and stay.
static void change_mode(TerminalMode mode) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    if (present != MODE_AS_FOUND || (mode != MODE_AS_FOUND && tcgetattr(keyboard, &found) == 0)) {
        const struct termios modes = modes_for(mode);
        if (is_in_foreground())
            tcsetattr(keyboard, TCSANOW, &modes);
        send(SEQUENCES[present].off);
        send(SEQUENCES[mode].on);
        present = mode;
    }
    in_doubt = 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

TerminalMode terminal_mode(void) {
    return present;
}

bool terminal_enter(TerminalMode mode) {
    const bool keys = terminal_has_keys();
    mode = keys ? mode : MODE_AS_FOUND;
    if (mode != present || in_doubt) {
        fflush(stdout);
        change_mode(mode);
    }
    return keys;
}

void terminal_leave(void) {
    if (present >= MODE_WATCHING)
        send(TO_CLEAR_LAST_LINE);
    if (present != MODE_AS_FOUND)
        change_mode(MODE_AS_FOUND);
}

void terminal_note_change(void) {
    in_doubt = changed = 1;
}

bool terminal_has_changed(void) {
    return changed;
}

bool terminal_take_change(void) {
    return atomic_exchange(&changed, 0);
}
