// isolate SECONDS COMMAND...: runs a command that inherits no ignored or blocked signal, in a
// process group of its own, and has its status. The group is ended when the command is, when the
// time is up, or when this program is told to end. So no test can hang, or leave a process behind.
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

// The statuses are those of timeout(1) and the shell.
enum { TIMED_OUT = 124, CANNOT_RUN = 127, SIGNALLED = 128 };

// No system has more signals than this.
enum { LAST_SIGNAL = 128 };

static void do_nothing(int signal_number) {
    (void)signal_number;
}

_Noreturn static void become(char *command[]) {
    for (int signal_number = 1; signal_number <= LAST_SIGNAL; signal_number++)
        signal(signal_number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setpgid(0, 0);
    execvp(command[0], command);
    perror(command[0]);
    _exit(CANNOT_RUN);
}

// Blocks and returns the signals to wait for. A request to end that is ignored, as under nohup,
// stays so.
static sigset_t block_awaited(void) {
    static const int REQUESTS[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGCHLD);
    sigaddset(&awaited, SIGALRM);
    signal(SIGCHLD, do_nothing);
    signal(SIGALRM, do_nothing);
    for (size_t i = 0; i < sizeof REQUESTS / sizeof *REQUESTS; i++)
        if (signal(REQUESTS[i], do_nothing) != SIG_IGN)
            sigaddset(&awaited, REQUESTS[i]);
    sigprocmask(SIG_BLOCK, &awaited, NULL);
    return awaited;
}

int main(int argc, char *argv[]) {
    if (argc < 3) {
        fputs("usage: isolate SECONDS COMMAND...\n", stderr);
        return CANNOT_RUN;
    }
    const sigset_t awaited = block_awaited();
    const pid_t child = fork();
    if (child == 0)
        become(argv + 2);
    if (child < 0) {
        perror("fork");
        return CANNOT_RUN;
    }
    setpgid(child, child); // either process may come first
    alarm((unsigned)strtoul(argv[1], NULL, 10));

    int status = 0;
    int cause = SIGCHLD;
    while (cause == SIGCHLD && waitpid(child, &status, WNOHANG) == 0)
        while (sigwait(&awaited, &cause) == EINTR)
            continue;

    // The group is asked first, since an isolate within it has a group of its own to end.
    kill(-child, SIGTERM);
    if (cause != SIGCHLD)
        sleep(1);
    kill(-child, SIGKILL);
    if (cause == SIGALRM) {
        fprintf(stderr, "timed out after %s s\n", argv[1]);
        return TIMED_OUT;
    }
    if (cause != SIGCHLD)
        return SIGNALLED + cause;
    return WIFSIGNALED(status) ? SIGNALLED + WTERMSIG(status) : WEXITSTATUS(status);
}
