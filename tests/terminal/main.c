// Plays the `life` on the PATH at a pseudo-terminal, and prints "ok NAME" or "not ok NAME" for each
// test that its arguments choose.
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/choosing.h"
#include "tests/terminal/test.h"

enum { PATH_SIZE = 4096, OPEN_FOLDERS = 4 };

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static bool passes_in(const char *folder, const Test *test) {
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        EXPECT(chdir(folder) == 0);
        test->run();
        exit(EXIT_SUCCESS);
    }
    int status;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

static bool passes(const Test *test) {
    const char *temporary = getenv("TMPDIR");
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%s/life-XXXXXX", temporary ? temporary : "/tmp");
    if (!mkdtemp(folder)) {
        perror(folder);
        return false;
    }
    const bool passed = passes_in(folder, test);
    nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    return passed;
}

int main(int argc, char *argv[]) {
    const Test *const lists[] = {DIALOGUE_TESTS, INTERRUPT_TESTS, CANCELLING_TESTS,
                                 WATCH_TESTS,    KEY_TESTS,       EDITOR_TESTS,
                                 PROGRESS_TESTS, PIPE_TESTS,      NULL};
    for (const Test *const *list = lists; *list; list++)
        for (const Test *test = *list; test->name; test++)
            if (choose_test(test->name, argc, argv))
                printf("%s terminal: %s\n", passes(test) ? "ok" : "not ok", test->name);
    return EXIT_SUCCESS;
}
