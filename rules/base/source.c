#include "rules/base/source.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK_SIZE = 1 << 16, SIGNATURE_SIZE = 4 };

static bool give_up(Source *source) {
    source->failed = source->ended = true;
    return false;
}

static bool within_limit(const Source *source, uint64_t bytes) {
    const Place place = whole_file(&source->place);
    return bytes <= SOURCE_LIMIT ||
           fail(&place, NULL, "the input is longer than the limit of %d MiB", SOURCE_LIMIT_MIB);
}

// The first chunk is made long enough to show a signature, unless a whole line is shorter.
static bool read_chunk(Source *source, char bytes[CHUNK_SIZE], Text *chunk) {
    *chunk = (Text){bytes, 0};
    for (;;) {
        const ssize_t got =
            read(source->descriptor, bytes + chunk->length, CHUNK_SIZE - chunk->length);
        if (got < 0 && errno == EINTR)
            continue;
        if (got < 0) {
            const Place place = whole_file(&source->place);
            return fail(&place, NULL, "cannot read: %s", strerror(errno));
        }
        chunk->length += (size_t)got;
        source->ended = got == 0;
        if (source->ended || source->bytes_read > 0 || chunk->length >= SIGNATURE_SIZE ||
            memchr(bytes, '\n', chunk->length))
            return true;
    }
}

// Refuses at once a file that could only be refused later.
static bool admit(const Source *source) {
    const char *refusal = source->typed ? NULL : decoder_refusal(buffer_text(&source->text));
    const Place place = whole_file(&source->place);
    if (refusal)
        return fail(&place, NULL, "%s", refusal);
    struct stat status;
    return fstat(source->descriptor, &status) != 0 || !S_ISREG(status.st_mode) ||
           within_limit(source, (uint64_t)status.st_size);
}

static void forget_given_lines(Source *source) {
    if (source->holding || source->next == 0)
        return;
    source->text.length -= source->next;
    memmove(source->text.bytes, source->text.bytes + source->next, source->text.length);
    source->next = 0;
}

static bool refill(Source *source) {
    char bytes[CHUNK_SIZE];
    Text chunk;
    const bool first = source->bytes_read == 0;
    if (!read_chunk(source, bytes, &chunk))
        return give_up(source);
    source->bytes_read += chunk.length;
    if (first)
        source->decoder = decoder_for(&chunk);
    forget_given_lines(source);
    const Place place = whole_file(&source->place);
    if (!within_limit(source, source->bytes_read) ||
        !(decoder_add(&source->decoder, chunk, &source->text) || fail_memory(&place)) ||
        (first && !admit(source)))
        return give_up(source);
    return true;
}

static Text unread_text(const Source *source) {
    Text text = buffer_text(&source->text);
    text_skip(&text, source->next);
    return text;
}

bool source_line(Source *source, Text *line) {
    source->place.text = text_of("");
    for (size_t searched = 0; !source->failed; refill(source)) {
        const Text rest = unread_text(source);
        const char *end = memchr(rest.at + searched, '\n', rest.length - searched);
        searched = rest.length;
        if (!end && !source->ended)
            continue;
        if (rest.length == 0)
            return false;
        *line = source->place.text = end ? text_between(rest.at, end) : rest;
        source->next += line->length + (end != NULL);
        source->place.line++;
        return true;
    }
    return false;
}

void source_unread(Source *source) {
    source->next = (size_t)(source->place.text.at - source->text.bytes);
    source->place.line--;
}

bool source_rest(Source *source, Text *rest) {
    while (!source->ended)
        refill(source);
    *rest = unread_text(source);
    return !source->failed;
}

void source_hold(Source *source) {
    source->holding = true;
}

void source_rewind(Source *source) {
    source->holding = false;
    source->next = 0;
    source->place.line = 0;
}

static bool start(Source *source, const char *name, const Place *where) {
    *source = (Source){.place.listener = where->listener, .descriptor = -1};
    if (!buffer_add(&source->name, text_of(name)))
        return fail_memory(where);
    source->place.file = source->name.bytes;
    return true;
}

bool source_open(Source *source, const char *path, const Place *where) {
    if (!start(source, path, where))
        return false;
    source->descriptor = open(path, O_RDONLY | O_NOCTTY);
    source->owned = source->descriptor >= 0;
    struct stat status;
    if (source->owned && fstat(source->descriptor, &status) == 0) {
        if (!S_ISDIR(status.st_mode))
            return true;
        errno = EISDIR;
    }
    fail_file(where, "open", path);
    source_close(source);
    return false;
}

bool source_is_binary(const char *path) {
    struct stat status;
    const int descriptor =
        stat(path, &status) == 0 && S_ISREG(status.st_mode) ? open(path, O_RDONLY) : -1;
    if (descriptor < 0)
        return false;
    char bytes[CHUNK_SIZE];
    const ssize_t got = read(descriptor, bytes, sizeof bytes);
    close(descriptor);
    Text text = {bytes, (size_t)MAX(got, 0)};
    return decoder_for(&text).encoding == ENCODING_BYTES && decoder_refusal(text);
}

bool source_from_text(Source *source, const char *name, Text text, const Place *where) {
    if (!start(source, name, where))
        return false;
    source->ended = true;
    if (decoder_add(&source->decoder, text, &source->text))
        return true;
    source_close(source);
    return fail_memory(where);
}

Source source_from_stdin(Listener *listener, bool typed) {
    return (Source){.place = {.listener = listener, .file = typed ? NULL : "<stdin>"},
                    .descriptor = STDIN_FILENO,
                    .typed = typed};
}

void source_close(Source *source) {
    if (source->owned)
        close(source->descriptor);
    buffer_free(&source->name);
    buffer_free(&source->text);
    *source = (Source){.descriptor = -1};
}
