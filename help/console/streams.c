// Sets up the standard streams, and puts back what other programs would notice.
#include "help/console/streams.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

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

void streams_prepare(void) {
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

void streams_restore(void) {
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (inherited[descriptor])
            fcntl(descriptor, F_SETFL, inherited[descriptor]);
}
