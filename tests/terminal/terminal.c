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
enum { PATIENCE_SECONDS = 60, OUTPUT_SIZE = 1 << 22, COMMAND_SIZE = 256, REPORTED_BYTES = 1500 };

static struct winsize window = {.ws_row = 24, .ws_col = 80};
static int master = -1;
static pid_t program;
static time_t deadline;

static char output[OUTPUT_SIZE];
static size_t length; // of the output
static size_t taken;  // how much of it the test has had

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
    print_visibly("\nthe terminal showed:\n");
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

void resize_window(int rows, int columns) {
    window = (struct winsize){.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    must(master < 0 || ioctl(master, TIOCSWINSZ, &window) == 0, "ioctl");
}

// Opens the program's side of the terminal. Without NOFLSH, Ctrl-C would drop whatever output the
// test had not happened to read yet.
static int open_slave(const char *name) {
    const int slave = open(name, O_RDWR | O_NOCTTY);
    struct termios modes;
    must(slave >= 0 && tcgetattr(slave, &modes) == 0, name);
    modes.c_oflag &= ~(tcflag_t)OPOST;
    modes.c_lflag = ICANON | ISIG | NOFLSH;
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
    snprintf(line, sizeof line, "unset NO_COLOR LINES COLUMNS; exec env TERM=xterm %s", command);
    signal(SIGINT, SIG_DFL); // tests that run in the background inherit these ignored
    signal(SIGHUP, SIG_DFL);
    execlp("sh", "sh", "-c", line, (char *)NULL);
    _exit(127);
}

void start(const char *command) {
    master = posix_openpt(O_RDWR | O_NOCTTY);
    must(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0, "posix_openpt");
    const char *name = ptsname(master);
    if (!name)
        fail_test("ptsname", strerror(errno));
    const int slave = open_slave(name);
    length = taken = 0;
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

void press(const char *keys) {
    must(write(master, keys, strlen(keys)) == (ssize_t)strlen(keys), "write");
}

void type(const char *line) {
    press(line);
    press("\n");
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
        return false;
    length += (size_t)got;
    output[length] = '\0';
    return true;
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
