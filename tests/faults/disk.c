// Stands in for the C library's fsync, the last thing that a save does before the new file takes
// the old one's place. So a test can strike in the midst of a save, and need not race it.
//
//   FAIL_SYNC=kill    the program is killed there
//   FAIL_SYNC=error   the disk reports an error there
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): each library has its own
int fsync(int descriptor) {
    (void)descriptor;
    const char *fault = getenv("FAIL_SYNC");
    if (!fault)
        return 0;
    if (strcmp(fault, "kill") == 0)
        raise(SIGKILL);
    errno = EIO;
    return -1;
}
