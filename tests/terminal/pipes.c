// Pipes that a shell cannot set up: those that do not block, and one whose reader goes at a signal.
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/terminal/test.h"

typedef struct {
    pid_t program;
    int its_input; // the program's own ends, which share their flags with it
    int its_output;
    FILE *to;
    FILE *from;
} Piped;

static Piped start_piped(const char *command, int flags) {
    int input[2] = {-1, -1};
    int output[2] = {-1, -1};
    EXPECT(pipe(input) == 0 && pipe(output) == 0);
    EXPECT(fcntl(input[0], F_SETFL, flags) == 0 && fcntl(output[1], F_SETFL, flags) == 0);
    const pid_t program = fork();
    if (program == 0) {
        dup2(input[0], STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        close(input[1]);
        close(output[0]);
        signal(SIGPIPE, SIG_DFL);
        execlp("sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    alarm(60); // in a test that would otherwise hang
    return (Piped){program, input[0], output[1], fdopen(input[1], "w"), fdopen(output[0], "r")};
}

// Returns how many lines came before one that starts so.
static int read_up_to(const Piped *piped, const char *start) {
    char line[2048];
    int lines = 0;
    for (; fgets(line, sizeof line, piped->from) && strncmp(line, start, strlen(start)) != 0;
         lines++)
        continue;
    return lines;
}

static int status_of(const Piped *piped) {
    int status = 0;
    EXPECT(waitpid(piped->program, &status, 0) == piped->program);
    return status;
}

// Each line is sent only when the one before has been answered, so the program finds its input
// empty. Each picture is far more than a pipe holds.
static void pipes_that_do_not_block_are_waited_for(void) {
    const Piped piped = start_piped("exec life --size 1000,1000 -g 0", O_NONBLOCK);
    for (int game = 0; game < 5; game++) {
        fputs("NEW\n1,1 0,0\nNO\n", piped.to);
        fflush(piped.to);
        EXPECT(read_up_to(&piped, "STOPPED") == 1002);
    }
    fclose(piped.to);
    EXPECT(status_of(&piped) == 0);
    EXPECT(fcntl(piped.its_input, F_GETFL) & fcntl(piped.its_output, F_GETFL) & O_NONBLOCK);
}

// As when one signal ends the whole of a pipeline.
static void a_reader_that_goes_at_the_signal_costs_no_save(void) {
    const Piped piped = start_piped("exec life blinker --size 1000,1000 -o last.rle", 0);
    read_up_to(&piped, "GENERATION 0");
    kill(piped.program, SIGTERM);
    for (int row = 0; row < 200; row++) // more than was in the pipe, so the signal has been noted
        read_up_to(&piped, ".");
    fclose(piped.from);
    const int status = status_of(&piped);
    EXPECT(WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM);
    expect_holds(read_file("last.rle"), "3o!");
}

const Test PIPE_TESTS[] = {
    TEST(pipes_that_do_not_block_are_waited_for),
    TEST(a_reader_that_goes_at_the_signal_costs_no_save),
    {0},
};
