#include "tests/bench/measure.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "rules/base/basics.h"

enum { MOST_WORDS = 32, MOST_RUNS = 201, PIPE_SIZE = 1 << 16 };

const char *life_path;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void become(const char *path, const char *command, int output) {
    char line[COMMAND_SIZE];
    char *words[MOST_WORDS] = {NULL};
    snprintf(line, sizeof line, "%s", command);
    words[0] = strtok(line, " ");
    for (size_t i = 1; i + 1 < MOST_WORDS; i++)
        words[i] = strtok(NULL, " ");
    dup2(output, STDOUT_FILENO);
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    setenv("LIFE", path, 1);
    execvp(strcmp(words[0], "life") == 0 ? path : words[0], words);
    _exit(EXIT_FAILURE);
}

// Reads all the output, and keeps its end. If `hashed`, it also takes its FNV-1a hash.
static void read_output(int input, bool hashed, Measure *result) {
    static char bytes[PIPE_SIZE];
    size_t kept = 0;
    for (ssize_t got; (got = read(input, bytes, sizeof bytes)) > 0;) {
        const size_t fresh = MIN((size_t)got, sizeof result->last_lines - 1);
        const size_t old = MIN(kept, sizeof result->last_lines - 1 - fresh);
        memmove(result->last_lines, result->last_lines + kept - old, old);
        memcpy(result->last_lines + old, bytes + got - fresh, fresh);
        kept = old + fresh;
        for (ssize_t i = 0; hashed && i < got; i++)
            result->hash = (result->hash ^ (unsigned char)bytes[i]) * UINT64_C(0x100000001b3);
    }
}

Measure measure_build(const char *path, const char *command, bool hashed) {
    Measure result = {0};
    int ends[2];
    fflush(stdout);
    if (pipe(ends) != 0)
        exit(EXIT_FAILURE);
    const double start = now();
    const pid_t child = fork();
    if (child == 0)
        become(path, command, ends[1]);
    close(ends[1]);
    read_output(ends[0], hashed, &result);
    close(ends[0]);
    int status;
    struct rusage usage = {0};
    result.failed = wait4(child, &status, 0, &usage) != child || status != 0;
    result.seconds = now() - start;
    result.megabytes = (double)usage.ru_maxrss * 1024 / 1e6;
    return result;
}

Measure measure(const char *command) {
    const Measure result = measure_build(life_path, command, false);
    if (result.failed) {
        fprintf(stderr, "failed: %s\n", command);
        exit(EXIT_FAILURE);
    }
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

unsigned long long number_after(const char *text, const char *label) {
    const char *last = "";
    for (const char *at = text; (at = strstr(at, label)); at++)
        last = at + strlen(label);
    unsigned long long number = 0;
    for (; (*last >= '0' && *last <= '9') || *last == ','; last++)
        number = *last == ',' ? number : number * 10 + (unsigned long long)(*last - '0');
    return number;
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
