// Replaces a file atomically, in the usual way of POSIX: create a temporary file in the target's
// folder, write it, give it the target's owner and mode, fsync it, rename it over the target, and
// fsync the folder. While the temporary file exists, the listener's guard knows its name.
#include "rules/game/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

enum { LINK_LIMIT = 40, EVERYONE_READ_WRITE = 0666, PERMISSIONS = 0777, WHOLE_MODE = 07777 };

// ---- What a path leads to

typedef enum { TARGET_OPEN, TARGET_NEW, TARGET_FILE, TARGET_DEVICE, TARGET_BARRED } Target;

static bool is_open_as(int descriptor, const struct stat *file) {
    struct stat status;
    return fstat(descriptor, &status) == 0 && status.st_dev == file->st_dev &&
           status.st_ino == file->st_ino;
}

// Returns the open descriptor that a path stands for, under whatever name, or -1.
static int descriptor_of(const char *path) {
    struct stat status;
    Text name = text_of(path);
    uint64_t number;
    if (text_is(name, "-"))
        return STDOUT_FILENO;
    if (stat(path, &status) != 0)
        return -1;
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (is_open_as(descriptor, &status))
            return descriptor;
    const bool numbered = text_eat(&name, "/dev/fd/") && text_is_number(name, 0, INT_MAX, &number);
    return numbered && S_ISREG(status.st_mode) ? (int)number : -1;
}

// Tells what a path leads to. On TARGET_BARRED, errno says why.
static Target examine(const char *path) {
    struct stat status;
    if (descriptor_of(path) >= 0)
        return TARGET_OPEN;
    if (stat(path, &status) != 0)
        return errno == ENOENT && *path ? TARGET_NEW : TARGET_BARRED;
    errno = EISDIR;
    if (S_ISDIR(status.st_mode) || access(path, W_OK) != 0)
        return TARGET_BARRED;
    return S_ISREG(status.st_mode) ? TARGET_FILE : TARGET_DEVICE;
}

bool replace_would_overwrite(const char *path) {
    return examine(path) == TARGET_FILE;
}

bool replace_is_stream(const char *path) {
    const Target target = examine(path);
    return target == TARGET_OPEN || target == TARGET_DEVICE;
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

// Gives the file at the end of any symbolic links, there yet or not. That is what gets replaced, so
// a link stays a link.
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

// ---- The temporary file

// Tells the listener which temporary file to remove if a signal ends the program; NULL for none.
static void guard(const Replacement *replacement, const char *path) {
    if (replacement->listener && replacement->listener->guard)
        replacement->listener->guard(path);
}

// Makes every signal wait, and returns the mask that lets them in again.
static sigset_t block_signals(void) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    return before;
}

// Creates a file and has it guarded. Signals wait in between.
static int create_guarded(Replacement *replacement, const char *path, mode_t mode) {
    const sigset_t before = block_signals();
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, mode);
    if (descriptor >= 0)
        guard(replacement, memcpy(replacement->temporary, path, PATH_SIZE));
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return descriptor;
}

// Creates the temporary file beside the target. For a new file it has the permissions that the
// umask or the folder gives; to replace another, it has none until it is complete.
static int create_temporary(Replacement *replacement, Target target) {
    char path[PATH_SIZE] = "";
    if (!follow_links(replacement->path, replacement->target))
        return -1;
    for (unsigned tried = 0;; tried++) {
        if (!beside(replacement->target, phrase(".life-%ld-%u", (long)getpid(), tried).text, path))
            return -1;
        const int descriptor =
            create_guarded(replacement, path, target == TARGET_NEW ? EVERYONE_READ_WRITE : 0);
        if (descriptor >= 0 || errno != EEXIST)
            return descriptor;
    }
}

// Gives a file the access list of another, or none if that has none. Returns whether it could.
static bool copy_access_list(int descriptor, const char *from) {
#ifdef __linux__
    static const char NAME[] = "system.posix_acl_access";
    char list[1 << 16];
    const ssize_t length = getxattr(from, NAME, list, sizeof list);
    if (length >= 0)
        return fsetxattr(descriptor, NAME, list, (size_t)length, 0) == 0;
    if (errno != ENODATA)
        return errno == ENOTSUP;
    return fremovexattr(descriptor, NAME) == 0 || errno == ENODATA || errno == ENOTSUP;
#else
    (void)descriptor, (void)from;
    return true;
#endif
}

// Gives a file the owner, mode and access list of the one that it replaces, as far as we may. Under
// another owner or group, or without the list, nobody gains by it. Not every file system has owners
// or modes, so a failure is no error.
static void inherit(int descriptor, const char *target) {
    struct stat old;
    if (stat(target, &old) != 0) {
        if (fstat(descriptor, &old) == 0 && (old.st_mode & PERMISSIONS) == 0) // it has gone since
            fchmod(descriptor, S_IRUSR | S_IWUSR);
        return;
    }
    const bool both_kept = fchown(descriptor, old.st_uid, old.st_gid) == 0;
    const bool group_kept = both_kept || fchown(descriptor, (uid_t)-1, old.st_gid) == 0;
    mode_t mode = old.st_mode & (both_kept ? WHOLE_MODE : PERMISSIONS);
    if (!group_kept)
        mode &= (mode_t)~S_IRWXG | (mode_t)((mode & S_IRWXO) << 3);
    fchmod(descriptor, copy_access_list(descriptor, target) ? mode : mode & S_IRWXU);
}

// Flushes a file to the disk. A file system that cannot do so is no failure.
static bool sync_to_disk(int descriptor) {
    return fsync(descriptor) == 0 || errno == EINVAL;
}

// Flushes the target's folder, so that the new name lasts. One that we may write in but not read
// has to go without.
static bool sync_folder(const char *target) {
    char folder[PATH_SIZE];
    const int descriptor = beside(target, ".", folder) ? open(folder, O_RDONLY) : -1;
    if (descriptor < 0)
        return true;
    const bool synced = sync_to_disk(descriptor);
    close(descriptor);
    return synced;
}

// ---- Replacing

bool replace_begin(Replacement *replacement, const char *path, const Place *where) {
    *replacement = (Replacement){stdout, path, .listener = where->listener};
    if (descriptor_of(path) == STDOUT_FILENO)
        return true;
    const Target target = examine(path);
    int descriptor = -1;
    if (target == TARGET_OPEN)
        descriptor = dup(descriptor_of(path));
    else if (target == TARGET_DEVICE)
        descriptor = open(path, O_WRONLY | O_NOCTTY);
    else if (target != TARGET_BARRED)
        descriptor = create_temporary(replacement, target);
    if (descriptor < 0)
        return fail_file(where, "write", path);
    replacement->out = fdopen(descriptor, "w");
    if (replacement->out)
        return true;
    fail_file(where, "write", path);
    close(descriptor);
    replace_abandon(replacement);
    return false;
}

bool replace_check(const char *path, const Place *where) {
    Replacement trial;
    if (examine(path) == TARGET_DEVICE) // opening it may block, or end what reads it
        return true;
    if (!replace_begin(&trial, path, where))
        return false;
    replace_abandon(&trial);
    return true;
}

static bool close_stream(Replacement *replacement) {
    FILE *out = replacement->out;
    replacement->out = NULL;
    if (!out || out == stdout)
        return true;
    return fclose(out) == 0;
}

// Closes the file, and moves a temporary one into its place. On failure, errno says why.
static bool complete(Replacement *replacement) {
    FILE *out = replacement->out;
    if (fflush(out) != 0 || ferror(out))
        return false;
    if (!*replacement->temporary)
        return close_stream(replacement);
    // The new file is whole, so signals wait until it has taken its place.
    const sigset_t before = block_signals();
    inherit(fileno(out), replacement->target);
    const bool placed = sync_to_disk(fileno(out)) && close_stream(replacement) &&
                        rename(replacement->temporary, replacement->target) == 0 &&
                        sync_folder(replacement->target);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return placed;
}

bool replace_finish(Replacement *replacement, const Place *where) {
    const bool done = complete(replacement);
    if (!done && errno != EPIPE)
        fail_file(where, "write", replacement->path);
    if (replacement->out == stdout) // once is enough to say so
        clearerr(stdout);
    replace_abandon(replacement);
    return done;
}

void replace_abandon(Replacement *replacement) {
    close_stream(replacement);
    if (!*replacement->temporary)
        return;
    unlink(replacement->temporary); // in vain, after the rename
    guard(replacement, NULL);
    *replacement->temporary = '\0';
}
