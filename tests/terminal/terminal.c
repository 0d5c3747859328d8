#include "tests/terminal/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

// Patience runs out only in a test that would otherwise hang.
enum { PATIENCE_SECONDS = 60, OUTPUT_SIZE = 1 << 24, COMMAND_SIZE = 256, REPORTED_BYTES = 1500 };

static struct winsize window = {.ws_row = 24, .ws_col = 80};
static int master = -1;
static pid_t program;
static time_t deadline;
static bool usual_modes;
static struct termios first_modes;
static TestScreen screen;

static char output[OUTPUT_SIZE];
static size_t length; // of the output
static size_t taken;  // how much of it the test has had
static size_t shown;  // and how much the screen has

static void print_visibly(const char *text) {
    for (; *text; text++) {
        if (*text == '\n')
            fputs("\n# ", stdout);
        else if ((unsigned char)*text < ' ')
            printf("^%c", *text + '@');
        else
            putchar(*text);
    }
}

void fail_test(const char *problem, const char *subject) {
    printf("# %s: ", problem);
    print_visibly(subject);
    print_visibly("\nthe screen had:\n");
    print_visibly(screen_text(&screen));
    print_visibly("the terminal showed:\n");
    print_visibly(output + (length > REPORTED_BYTES ? length - REPORTED_BYTES : 0));
    putchar('\n');
    if (program > 0)
        kill(program, SIGKILL);
    exit(EXIT_FAILURE);
}

static void must(bool succeeded, const char *call) {
    if (!succeeded)
        fail_test(call, strerror(errno));
}

const TestScreen *present_screen(void) {
    for (; shown < length; shown++)
        if (!screen_take(&screen, output[shown]))
            fail_test("an unknown sequence ends before", output + shown);
    return &screen;
}

void use_usual_modes(void) {
    usual_modes = true;
}

void resize_window(int rows, int columns) {
    present_screen();
    screen_resize(&screen, rows, columns);
    window = (struct winsize){.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    must(master < 0 || ioctl(master, TIOCSWINSZ, &window) == 0, "ioctl");
}

// Opens the program's side of the terminal. Without NOFLSH, Ctrl-C would drop whatever output the
// test had not happened to read yet.
static int open_slave(const char *name) {
    const int slave = open(name, O_RDWR | O_NOCTTY);
    struct termios modes = {0}; // musl fills only a part of it
    must(slave >= 0 && tcgetattr(slave, &modes) == 0, name);
    if (!usual_modes) {
        modes.c_oflag &= ~(tcflag_t)OPOST;
        modes.c_lflag = ICANON | ISIG;
    }
    modes.c_lflag |= NOFLSH;
    first_modes = modes;
    must(tcsetattr(slave, TCSANOW, &modes) == 0 && ioctl(slave, TIOCSWINSZ, &window) == 0, name);
    return slave;
}

// Makes the terminal that of a new session. Some systems do so for the first that it opens, and
// others have to be asked.
static void take_control(const char *name) {
    setsid();
    const int terminal = open(name, O_RDWR);
#ifdef TIOCSCTTY
    ioctl(terminal, TIOCSCTTY, 0);
#endif
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(terminal, stream);
    close(terminal);
}

_Noreturn static void become(const char *command) {
    char line[COMMAND_SIZE];
    snprintf(line, sizeof line, "unset NO_COLOR LINES COLUMNS; exec env TERM=xterm PAGER=cat %s",
             command);
    signal(SIGINT, SIG_DFL); // tests that run in the background inherit these ignored
    signal(SIGHUP, SIG_DFL);
    signal(SIGQUIT, SIG_DFL);
    signal(SIGTSTP, SIG_DFL);
    execlp("sh", "sh", "-c", line, (char *)NULL);
    _exit(127);
}

void start(const char *command) {
    master = posix_openpt(O_RDWR | O_NOCTTY);
    fcntl(master, F_SETFL, O_NONBLOCK);
    must(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0, "posix_openpt");
    const char *name = ptsname(master);
    if (!name)
        fail_test("ptsname", strerror(errno));
    const int slave = open_slave(name);
    length = taken = shown = 0;
    screen_reset(&screen, window.ws_row, window.ws_col);
    output[0] = '\0';
    deadline = time(NULL) + PATIENCE_SECONDS;
    program = fork();
    must(program >= 0, "fork");
    if (program == 0) {
        take_control(name);
        close(master);
        close(slave);
        become(command);
    }
    close(slave);
}

void send_signal(int signal_number) {
    must(kill(program, signal_number) == 0, "kill");
}

// Reads what the program writes next. It returns false when that has gone, and all has been read.
static bool read_more(const char *awaited) {
    struct pollfd ready = {.fd = master, .events = POLLIN};
    const time_t seconds = deadline - time(NULL);
    if (seconds <= 0 || length == OUTPUT_SIZE - 1 || poll(&ready, 1, (int)seconds * 1000) <= 0)
        fail_test("gave up waiting for", awaited);
    const ssize_t got = read(master, output + length, OUTPUT_SIZE - 1 - length);
    if (got <= 0)
        return got < 0 && errno == EAGAIN;
    length += (size_t)got;
    output[length] = '\0';
    return true;
}

// Reads whenever it cannot write, since the program may echo more than the terminal holds.
void press(const char *keys) {
    for (const char *end = keys + strlen(keys); keys < end;) {
        struct pollfd ready = {.fd = master, .events = POLLIN | POLLOUT};
        must(poll(&ready, 1, PATIENCE_SECONDS * 1000) > 0, "poll");
        const ssize_t written = write(master, keys, (size_t)(end - keys));
        must(written > 0 || errno == EAGAIN, "write");
        if (written > 0)
            keys += written;
        else if (ready.revents & POLLIN)
            read_more("room for keys");
    }
}

void type(const char *line) {
    press(line);
    press("\n");
}

void await_reading(void) {
    const int slave = open(ptsname(master), O_RDONLY | O_NOCTTY);
    while (poll(&(struct pollfd){.fd = slave, .events = POLLIN}, 1, 0) > 0) {
        must(time(NULL) < deadline, "the keys are read");
        poll(NULL, 0, 1);
    }
    close(slave);
}

void forget_output(void) {
    memmove(output, output + taken, length - taken + 1);
    shown = length -= taken;
    taken = 0;
    deadline = time(NULL) + PATIENCE_SECONDS;
}

static const char *take_up_to(size_t end) {
    static char piece[OUTPUT_SIZE];
    memcpy(piece, output + taken, end - taken);
    piece[end - taken] = '\0';
    taken = end;
    return piece;
}

const char *await(const char *text) {
    for (;;) {
        const char *found = strstr(output + taken, text);
        if (found)
            return take_up_to((size_t)(found - output) + strlen(text));
        if (!read_more(text))
            fail_test("the program ended without showing", text);
    }
}

static const TestScreen *await_screen_until(const char *text, bool wanted) {
    while ((strstr(screen_text(present_screen()), text) != NULL) != wanted)
        if (!read_more(text))
            fail_test("the program ended while the screen was waiting for", text);
    return &screen;
}

const TestScreen *await_screen(const char *text) {
    return await_screen_until(text, true);
}

const TestScreen *await_screen_without(const char *text) {
    return await_screen_until(text, false);
}

void await_cursor(int column) {
    while (present_screen()->column != column)
        must(read_more("the cursor"), "the cursor comes to its place");
}

void expect_terminal_as_found(void) {
    struct termios modes = {0}; // musl fills only a part of it
    must(tcgetattr(master, &modes) == 0, "tcgetattr");
    if (modes.c_iflag != first_modes.c_iflag || modes.c_oflag != first_modes.c_oflag ||
        modes.c_lflag != first_modes.c_lflag ||
        memcmp(modes.c_cc, first_modes.c_cc, sizeof modes.c_cc) != 0)
        fail_test("not put back", "the modes");
    if (present_screen()->hidden_cursor || screen.mouse || *screen.pen)
        fail_test("not put back", "the cursor, the mouse or the colour");
}

void answer(const char *prompt, const char *line) {
    await(prompt);
    type(line);
}

void hang_up(void) {
    close(master);
    master = -1;
}

static const char *await_end(bool by_signal, int expected) {
    while (master >= 0 && read_more("the end of the program"))
        continue;
    int status;
    must(waitpid(program, &status, 0) == program, "waitpid");
    if (master >= 0)
        expect_terminal_as_found();
    close(master);
    master = -1;
    program = 0;
    const bool signalled = WIFSIGNALED(status);
    const int number = signalled ? WTERMSIG(status) : WEXITSTATUS(status);
    if (signalled != by_signal || number != expected) {
        char ending[COMMAND_SIZE];
        snprintf(ending, sizeof ending, "%s %d", signalled ? "signal" : "status", number);
        fail_test("the program ended wrongly", ending);
    }
    return take_up_to(length);
}

const char *await_exit(int status) {
    return await_end(false, status);
}

const char *await_death(int signal_number) {
    return await_end(true, signal_number);
}
