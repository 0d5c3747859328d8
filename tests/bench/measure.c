#include "tests/bench/measure.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "rules/base/basics.h"

enum { MOST_WORDS = 32, MOST_RUNS = 201, COMMAND_SIZE = 512, PIPE_SIZE = 1 << 16 };

const char *life_path;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void become(const char *command, int output) {
    char line[COMMAND_SIZE];
    char *words[MOST_WORDS] = {NULL};
    snprintf(line, sizeof line, "%s", command);
    words[0] = strtok(line, " ");
    for (size_t i = 1; i + 1 < MOST_WORDS; i++)
        words[i] = strtok(NULL, " ");
    dup2(output, STDOUT_FILENO);
    execvp(strcmp(words[0], "life") == 0 ? life_path : words[0], words);
    _exit(EXIT_FAILURE);
}

static void keep_last_lines(int input, Measure *result) {
    static char bytes[PIPE_SIZE];
    size_t kept = 0;
    for (ssize_t got; (got = read(input, bytes, sizeof bytes)) > 0;) {
        const size_t fresh = MIN((size_t)got, sizeof result->last_lines - 1);
        const size_t old = MIN(kept, sizeof result->last_lines - 1 - fresh);
        memmove(result->last_lines, result->last_lines + kept - old, old);
        memcpy(result->last_lines + old, bytes + got - fresh, fresh);
        kept = old + fresh;
    }
}

Measure measure(const char *command) {
    Measure result = {0};
    int ends[2];
    fflush(stdout);
    if (pipe(ends) != 0)
        exit(EXIT_FAILURE);
    const double start = now();
    const pid_t child = fork();
    if (child == 0)
        become(command, ends[1]);
    close(ends[1]);
    keep_last_lines(ends[0], &result);
    close(ends[0]);
    int status;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) != child || status != 0) {
        fprintf(stderr, "failed: %s\n", command);
        exit(EXIT_FAILURE);
    }
    result.seconds = now() - start;
    result.megabytes = (double)usage.ru_maxrss * 1024 / 1e6;
    return result;
}

static int by_time(const void *a, const void *b) {
    const double difference = ((const Measure *)a)->seconds - ((const Measure *)b)->seconds;
    return (difference > 0) - (difference < 0);
}

void measure_both(const char *a, const char *b, unsigned runs, Measure medians[2]) {
    static Measure all[2][MOST_RUNS];
    const char *const commands[] = {a, b};
    for (unsigned run = 0; run < runs; run++)
        for (unsigned i = 0; i < 2 && commands[i]; i++)
            all[i][run] = measure(commands[i]);
    for (unsigned i = 0; i < 2; i++) {
        qsort(all[i], runs, sizeof(Measure), by_time);
        medians[i] = all[i][runs / 2];
    }
}

bool is_installed(const char *program) {
    const char *folders = getenv("PATH");
    while (folders && *folders) {
        const size_t length = strcspn(folders, ":");
        char path[COMMAND_SIZE];
        snprintf(path, sizeof path, "%.*s/%s", (int)length, folders, program);
        if (access(path, X_OK) == 0)
            return true;
        folders += length + (folders[length] == ':');
    }
    return false;
}
