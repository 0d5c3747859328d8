// Stands in for the C library's fsync, the last thing that a save does before the new file takes
// the old one's place. So a test can strike in the midst of a save, and need not race it.
//
//   FAIL_SYNC=kill    the program is killed there
//   FAIL_SYNC=N       it gets signal N there, three times
//   FAIL_SYNC=error   the disk reports an error there
//   FAIL_SYNC=tell    each call is told on the standard error
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): each library has its own
int fsync(int descriptor) {
    const char *fault = getenv("FAIL_SYNC");
    struct stat status;
    if (!fault)
        return 0;
    if (strcmp(fault, "kill") == 0)
        raise(SIGKILL);
    if (strcmp(fault, "tell") == 0 && fstat(descriptor, &status) == 0)
        fprintf(stderr, "synced a %s\n", S_ISDIR(status.st_mode) ? "folder" : "file");
    for (int i = 0; i < 3; i++)
        kill(getpid(), (int)strtol(fault, NULL, 10));
    errno = EIO;
    return strcmp(fault, "error") == 0 ? -1 : 0;
}
