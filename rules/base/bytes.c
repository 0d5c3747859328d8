#include "rules/base/bytes.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

ssize_t read_waiting(int descriptor, char *bytes, size_t room) {
    for (;;) {
        const ssize_t got = read(descriptor, bytes, room);
        if (got >= 0 || (errno != EINTR && errno != EAGAIN))
            return got;
        poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, -1);
    }
}

// ---- Unpacking

// How a child says that its program could not be started.
enum { STATUS_NOT_RUN = 127 };

static bool fail_to_unpack(const Place *where, int error) {
    if (error == ENOENT)
        return fail(where, NULL, "this is gzip data, and there is no \"gzip\" to unpack it");
    return fail(where, NULL, "cannot unpack this gzip data: %s", strerror(error));
}

// Adds all that is left of a descriptor to a file, and rewinds that.
static bool copy_to_end(int from, FILE *to, const Place *where) {
    char bytes[1 << 16];
    uint64_t total = 0;
    ssize_t got = 0;
    while (!is_cancelled(where) && (got = read_waiting(from, bytes, sizeof bytes)) > 0) {
        total += (uint64_t)got;
        if (total > SOURCE_LIMIT)
            return fail(where, NULL, "this gzip data unpacks to more than the limit of %d MiB",
                        SOURCE_LIMIT_MIB);
        if (fwrite(bytes, 1, (size_t)got, to) < (size_t)got)
            return fail_to_unpack(where, errno);
    }
    if (is_cancelled(where))
        return false;
    if (got < 0 || fflush(to) != 0 || lseek(fileno(to), 0, SEEK_SET) != 0)
        return fail_to_unpack(where, errno);
    return true;
}

// Starts gzip, with no environment and nowhere to complain. Returns 0, or an error's number.
static int spawn_gzip(int in, int out, pid_t *child) {
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error)
        return error;
    error = posix_spawn_file_actions_adddup2(&actions, in, STDIN_FILENO);
    if (!error)
        error = posix_spawn_file_actions_adddup2(&actions, out, STDOUT_FILENO);
    if (!error)
        error = posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    if (!error)
        error = posix_spawnp(child, "gzip", &actions, NULL, (char *[]){"gzip", "-dc", NULL},
                             (char *[]){NULL});
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

// Unpacks one file into another. Gzip's output comes through a pipe, so that it can be stopped at
// the limit.
static bool run_gzip(FILE *packed, FILE *unpacked, const Place *where) {
    int ends[2];
    pid_t child = 0;
    if (pipe(ends) != 0)
        return fail_to_unpack(where, errno);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    const int error = spawn_gzip(fileno(packed), ends[1], &child);
    close(ends[1]);
    if (error) {
        close(ends[0]);
        return fail_to_unpack(where, error);
    }
    const bool copied = copy_to_end(ends[0], unpacked, where);
    close(ends[0]);
    if (!copied)
        kill(child, SIGKILL);
    int status = -1;
    waitpid(child, &status, 0);
    if (!copied || status == 0)
        return copied;
    if (WIFEXITED(status) && WEXITSTATUS(status) == STATUS_NOT_RUN)
        return fail_to_unpack(where, ENOENT);
    return fail(where, NULL, "this gzip data is cut short or damaged");
}

static bool unpack_through(FILE *packed, FILE *unpacked, int descriptor, Text start,
                           const Place *where) {
    if (!unpacked || fwrite(start.at, 1, start.length, packed) < start.length)
        return fail_to_unpack(where, errno);
    if (!copy_to_end(descriptor, packed, where) || !run_gzip(packed, unpacked, where))
        return false;
    if (dup2(fileno(unpacked), descriptor) < 0)
        return fail_to_unpack(where, errno);
    return true;
}

bool bytes_unpack(int descriptor, Text start, const Place *where) {
    FILE *packed = tmpfile();
    FILE *unpacked = packed ? tmpfile() : NULL;
    const bool done = unpack_through(packed, unpacked, descriptor, start, where);
    if (packed)
        fclose(packed);
    if (unpacked)
        fclose(unpacked);
    return done;
}
