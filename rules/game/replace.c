#include "rules/game/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LINK_LIMIT = 40, NAME_ATTEMPTS = 100, EVERYONE_READ_WRITE = 0666, PERMISSIONS = 0777 };

typedef enum { TARGET_STDOUT, TARGET_NEW, TARGET_FILE, TARGET_STREAM, TARGET_BARRED } Target;

// On TARGET_BARRED, errno says why.
static Target examine(const char *path, struct stat *status) {
    struct stat output;
    if (strcmp(path, "-") == 0)
        return TARGET_STDOUT;
    if (stat(path, status) != 0)
        return errno == ENOENT && *path ? TARGET_NEW : TARGET_BARRED;
    if (fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == status->st_dev &&
        output.st_ino == status->st_ino)
        return TARGET_STDOUT;
    errno = EISDIR;
    if (S_ISDIR(status->st_mode) || access(path, W_OK) != 0)
        return TARGET_BARRED;
    return S_ISREG(status->st_mode) ? TARGET_FILE : TARGET_STREAM;
}

// Writes `name` as seen from the folder that `path` is in. `result` may be `path` itself.
static bool beside(const char *path, const char *name, char result[PATH_SIZE]) {
    const char *slash = strrchr(path, '/');
    const size_t folder = slash && *name != '/' ? (size_t)(slash + 1 - path) : 0;
    errno = ENAMETOOLONG;
    if (folder + strlen(name) >= PATH_SIZE)
        return false;
    memmove(result, path, folder);
    memcpy(result + folder, name, strlen(name) + 1);
    return true;
}

// A link stays a link: it is the file at its end, there yet or not, that gets replaced.
static bool follow_links(const char *path, char target[PATH_SIZE]) {
    char link[PATH_SIZE];
    bool ok = beside("", path, target);
    for (unsigned i = 0; ok && i < LINK_LIMIT; i++) {
        const ssize_t length = readlink(target, link, sizeof link - 1);
        if (length < 0)
            break;
        link[length] = '\0';
        ok = beside(target, link, target);
    }
    return ok;
}

static int create_temporary(Replacement *replacement) {
    if (!follow_links(replacement->path, replacement->target))
        return -1;
    for (unsigned attempt = 0;; attempt++) {
        const Phrase name = phrase(".life-%ld-%u.tmp", (long)getpid(), attempt);
        if (!beside(replacement->target, name.text, replacement->temporary))
            return -1;
        const int descriptor =
            open(replacement->temporary, O_WRONLY | O_CREAT | O_EXCL, EVERYONE_READ_WRITE);
        if (descriptor >= 0 || errno != EEXIST || attempt == NAME_ATTEMPTS)
            return descriptor;
    }
}

bool replace_would_overwrite(const char *path) {
    struct stat status;
    return examine(path, &status) == TARGET_FILE;
}

bool replace_begin(Replacement *replacement, const char *path, const Place *where) {
    *replacement = (Replacement){.out = stdout, .path = path};
    struct stat status;
    const Target target = examine(path, &status);
    if (target == TARGET_STDOUT)
        return true;
    int descriptor = -1;
    if (target == TARGET_STREAM)
        descriptor = open(path, O_WRONLY | O_NOCTTY);
    else if (target != TARGET_BARRED)
        descriptor = create_temporary(replacement);
    if (descriptor < 0)
        return fail_file(where, "write", path);
    if (target == TARGET_FILE) // not every file system has permissions, so this may fail
        fchmod(descriptor, status.st_mode & PERMISSIONS);
    replacement->out = fdopen(descriptor, "w");
    if (replacement->out)
        return true;
    fail_file(where, "write", path);
    close(descriptor);
    unlink(replacement->temporary);
    return false;
}

// A device or a pipe is not tried, since opening it may block, or end what reads it.
bool replace_check(const char *path, const Place *where) {
    struct stat status;
    const Target target = examine(path, &status);
    Replacement trial;
    if (target == TARGET_STDOUT || target == TARGET_STREAM)
        return true;
    if (!replace_begin(&trial, path, where))
        return false;
    fclose(trial.out);
    unlink(trial.temporary);
    return true;
}

bool replace_finish(Replacement *replacement, const Place *where) {
    FILE *out = replacement->out;
    const bool replacing = *replacement->temporary != '\0';
    bool done = fflush(out) == 0 && !ferror(out);
    if (done && replacing)
        done = fsync(fileno(out)) == 0 || errno == EINVAL;
    const int cause = errno;
    if (out != stdout && fclose(out) != 0 && done)
        done = false;
    else
        errno = cause;
    if (done && replacing)
        done = rename(replacement->temporary, replacement->target) == 0;
    if (done)
        return true;
    fail_file(where, "write", replacement->path);
    clearerr(stdout); // if that was the file, once is enough to say so
    if (replacing)
        unlink(replacement->temporary);
    return false;
}
