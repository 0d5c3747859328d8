// Turns the bytes of an input into lines. Its first chunk tells whether to unpack it, how to decode
// it, or that it is no text. Each chunk is then decoded onto the end of one buffer, from whose
// front the lines are given.
#include "rules/base/source.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

// Reads as read does, but waits for a descriptor that does not block.
static ssize_t read_waiting(int descriptor, char *bytes, size_t room) {
    for (;;) {
        const ssize_t got = read(descriptor, bytes, room);
        if (got >= 0 || (errno != EINTR && errno != EAGAIN))
            return got;
        poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, -1);
    }
}

// ---- Unpacking, by the system's gzip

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
    const bool copied = !error && copy_to_end(ends[0], unpacked, where);
    close(ends[0]);
    if (error)
        return fail_to_unpack(where, error);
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

// Unpacks gzip data, which is `start` and then all that is left of the descriptor. That is made to
// stand for a temporary file with what comes out, so no part of a damaged file is ever acted on.
static bool unpack(int descriptor, Text start, const Place *where) {
    FILE *packed = tmpfile();
    FILE *unpacked = packed ? tmpfile() : NULL;
    bool done = false;
    if (!unpacked || fwrite(start.at, 1, start.length, packed) < start.length) {
        fail_to_unpack(where, errno);
    } else if (copy_to_end(descriptor, packed, where) && run_gzip(packed, unpacked, where)) {
        done = dup2(fileno(unpacked), descriptor) >= 0;
        if (!done)
            fail_to_unpack(where, errno);
    }
    if (packed)
        fclose(packed);
    if (unpacked)
        fclose(unpacked);
    return done;
}

// ---- Decoding, a chunk at a time

enum { CHUNK_SIZE = 1 << 16, SIGNATURE_SIZE = 6, INSPECTED = 512 };

static bool starts_exactly(Text text, const char *bytes) {
    return text_equals((Text){text.at, MIN(text.length, strlen(bytes))}, text_of(bytes));
}

// Takes any byte-order mark from the first bytes of a file. Gives the kind of UTF-16, or NULL.
static const char *take_mark(Text *start) {
    if (text_eat(start, "\xff\xfe"))
        return "UTF-16LE";
    if (text_eat(start, "\xfe\xff"))
        return "UTF-16BE";
    text_eat(start, "\xef\xbb\xbf");
    return NULL;
}

static bool is_gzip(Text start) {
    return starts_exactly(start, "\x1f\x8b");
}

static bool is_raw_picture(Text start) {
    return start.length > 2 && start.at[0] == 'P' && is_one_of(start.at[1], "456") &&
           is_one_of(start.at[2], " \t\r\n");
}

// Chooses how to decode an input from its first bytes, and takes any byte-order mark off them.
static bool decoder_start(Decoder *decoder, Text *start, const Place *where) {
    decoder->raw = is_raw_picture(*start);
    const char *encoding = take_mark(start);
    if (!encoding)
        return true;
    decoder->converter = iconv_open("UTF-8", encoding);
    decoder->utf16 = (intptr_t)decoder->converter != -1;
    if (!decoder->utf16)
        return fail(where, NULL, "the C library cannot read %s: %s", encoding, strerror(errno));
    return true;
}

// Adds a chunk of UTF-16 as UTF-8. A comment may hold any bytes, so half a surrogate pair is no
// error: it becomes a question mark.
static bool add_utf16(Decoder *decoder, Text chunk, Buffer *text) {
    char utf8[2 * CHUNK_SIZE];
    char *in = (char *)chunk.at;
    char *out = utf8;
    size_t room = sizeof utf8;
    while (iconv(decoder->converter, &in, &chunk.length, &out, &room) == (size_t)-1 &&
           errno == EILSEQ) {
        *out++ = '?';
        in += 2;
        chunk.length -= 2;
    }
    memcpy(decoder->partial, in, chunk.length);
    decoder->partial_length = chunk.length;
    return buffer_add(text, text_between(utf8, out));
}

// Turns each CR, or CR and LF, after `from` into one LF.
static void mend_line_ends(Decoder *decoder, Buffer *text, size_t from) {
    if (from == text->length ||
        (!decoder->after_cr && !memchr(text->bytes + from, '\r', text->length - from)))
        return;
    size_t kept = from;
    for (size_t i = from; i < text->length; i++) {
        const char c = text->bytes[i];
        if (c != '\n' || !decoder->after_cr)
            text->bytes[kept++] = (char)(c == '\r' ? '\n' : c);
        decoder->after_cr = c == '\r';
    }
    text->length = kept;
    text->bytes[kept] = '\0';
}

// Decodes a chunk onto the end of the text. Returns false when memory runs out.
static bool decoder_add(Decoder *decoder, Text chunk, Buffer *text) {
    const size_t from = text->length;
    if (!(decoder->utf16 ? add_utf16(decoder, chunk, text) : buffer_add(text, chunk)))
        return false;
    if (!decoder->raw)
        mend_line_ends(decoder, text, from);
    return true;
}

// Whether the first bytes have a control character that no text would. A comment may hold any
// bytes, so the search ends at the first one.
static bool has_control_bytes(Text start) {
    for (size_t i = 0; i < MIN(start.length, INSPECTED) && !is_one_of(start.at[i], "#!;\\"); i++) {
        const char c = start.at[i];
        if (is_ascii(c) && !is_printable(c) && c != '\033' && !text_blank((Text){&c, 1}))
            return true;
    }
    return false;
}

// Whether every other byte is NUL.
static bool is_unmarked_utf16(Text start) {
    const char *const at = start.at;
    return start.length >= 4 && !at[0] != !at[1] && !at[0] == !at[2] && !at[1] == !at[3];
}

// Returns what a file is and what to do, if its first bytes show that it is not text; else NULL.
static const char *refusal_of(Text start) {
    static const char ZIP[] = "a zip archive or a workbook: unpack it, or save it as text";
    static const char GIF[] = "a GIF picture: \"giftopnm\" makes a PBM bitmap of it";
    static const struct {
        const char *signature;
        const char *refusal;
    } KINDS[] = {
        {"PK\x03\x04", ZIP},
        {"PK\x05\x06", ZIP},
        {"\x89PNG", "a PNG picture: \"pngtopnm\" makes a PBM bitmap of it"},
        {"GIF87a", GIF},
        {"GIF89a", GIF},
        {"\xff\xd8\xff", "a JPEG picture: \"jpegtopnm\" makes a PBM bitmap of it"},
        {"\xfd\x37zXZ", "xz data: pipe it through \"xzcat\""},
        {"BZh91A", "bzip2 data: pipe it through \"bzcat\""},
        {"\x1f\x8b", "gzip data that was packed twice: pipe it through \"zcat\""},
    };
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        if (starts_exactly(start, KINDS[i].signature))
            return KINDS[i].refusal;
    if (is_unmarked_utf16(start))
        return "UTF-16 without its byte-order mark: save it as UTF-8";
    return has_control_bytes(start) && !is_raw_picture(start) ? "not a text file" : NULL;
}

// ---- Reading

static bool within_limit(const Source *source, uint64_t bytes) {
    if (bytes > SOURCE_LIMIT)
        return fail(&source->file, NULL, "the input is longer than the limit of %d MiB",
                    SOURCE_LIMIT_MIB);
    return true;
}

// Reads what has arrived. The first chunk is made long enough to show a signature, unless a whole
// line is shorter.
static bool read_chunk(Source *source, char bytes[CHUNK_SIZE], Text *chunk) {
    const bool first = source->bytes_read == 0;
    *chunk = (Text){bytes, source->decoder.partial_length};
    memcpy(bytes, source->decoder.partial, chunk->length);
    for (;;) {
        const ssize_t got =
            read_waiting(source->descriptor, bytes + chunk->length, CHUNK_SIZE - chunk->length);
        if (got < 0)
            return fail(&source->file, NULL, "cannot read: %s", strerror(errno));
        chunk->length += (size_t)got;
        source->bytes_read += (uint64_t)got;
        source->ended = got == 0;
        if (source->ended || !first || chunk->length >= SIGNATURE_SIZE ||
            memchr(bytes, '\n', chunk->length))
            return true;
    }
}

// Refuses a file that is not text, or is too long, before the rest of it is read.
static bool admit(Source *source, Text start) {
    const char *refusal = source->typed || source->decoder.utf16 ? NULL : refusal_of(start);
    if (refusal)
        return fail(&source->file, NULL, "this is %s", refusal);
    struct stat status;
    source->piped = fstat(source->descriptor, &status) != 0 || !S_ISREG(status.st_mode);
    return within_limit(source, source->piped ? 0 : (uint64_t)status.st_size);
}

// Reads the first chunk, and decides from it how to decode them all.
static bool read_first_chunk(Source *source, char bytes[CHUNK_SIZE], Text *chunk) {
    if (!read_chunk(source, bytes, chunk))
        return false;
    if (!source->typed && is_gzip(*chunk)) {
        source->bytes_read = 0;
        if (!unpack(source->descriptor, *chunk, &source->file) || !read_chunk(source, bytes, chunk))
            return false;
    }
    return decoder_start(&source->decoder, chunk, &source->file) && admit(source, *chunk);
}

static void forget_given_lines(Source *source) {
    if (source->holding)
        return;
    buffer_drop(&source->text, source->next);
    source->next = 0;
}

static bool add_chunk(Source *source) {
    char bytes[CHUNK_SIZE];
    Text chunk;
    if (!(source->bytes_read == 0 ? read_first_chunk : read_chunk)(source, bytes, &chunk))
        return false;
    forget_given_lines(source);
    return check_memory(decoder_add(&source->decoder, chunk, &source->text), &source->file) &&
           within_limit(source, source->bytes_read);
}

static void refill(Source *source) {
    if ((!source->typed && is_cancelled(&source->file)) || !add_chunk(source))
        source->failed = source->ended = true;
}

static Text unread_text(const Source *source) {
    return text_after(buffer_text(&source->text), source->next);
}

// Gives the next line as it stands, reading only until that is whole.
static bool next_line(Source *source, Text *line) {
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

// Takes a fence from either end of a line, if there is one. After "```" may come a language's name,
// which a row of counters must not pass for.
static bool take_fences(Source *source, Text *line) {
    static const char *const OPENINGS[] = {"Code: Select all", "[code]", "```", "~~~"};
    static const char *const CLOSINGS[] = {"[/code]", "```", "~~~"};
    Text rest = text_trim(*line);
    const size_t length = rest.length;
    const bool marked = is_one_of(text_peek(rest), "`~");
    for (size_t i = 0; i < COUNT_OF(OPENINGS); i++)
        source->fenced |= text_eat(&rest, OPENINGS[i]);
    if (marked && rest.length < length && text_holds_only(rest, "abcdefghijklmnopqrstuvwxyzRLE") &&
        !text_holds_only(rest, "box"))
        rest.length = 0;
    for (size_t i = 0; i < COUNT_OF(CLOSINGS) && source->fenced; i++)
        text_cut(&rest, CLOSINGS[i]);
    if (rest.length < length)
        *line = source->place.text = rest;
    return rest.length < length;
}

bool source_line(Source *source, Text *line) {
    while (next_line(source, line)) {
        const bool plain = !source->fenced && is_digit(text_peek(*line));
        if (plain || !take_fences(source, line) || text_trim(*line).length > 0 || source->typed)
            return true;
    }
    return false;
}

bool source_filled_line(Source *source, Text *line) {
    while (source_line(source, line)) {
        *line = text_trim(*line);
        if (line->length > 0)
            return true;
    }
    return false;
}

bool source_add_line(Source *source, Text line) {
    forget_given_lines(source);
    return check_memory(buffer_add_line(&source->text, line), &source->file);
}

bool source_is_ready(const Source *source, int milliseconds) {
    const Text rest = unread_text(source);
    return source->ended || text_has(rest, '\n') ||
           poll(&(struct pollfd){.fd = source->descriptor, .events = POLLIN}, 1, milliseconds) > 0;
}

// Writes spaces over the fences of a text that starts with one, so that all else keeps its place.
static void blank_fences(Source *source) {
    for (Text rest = unread_text(source); rest.length;) {
        const Text line = text_until(&rest, '\n');
        char *const bytes = source->text.bytes + (line.at - source->text.bytes);
        Text kept = line;
        if (take_fences(source, &kept)) {
            memset(bytes, ' ', (size_t)(kept.at - line.at));
            memset(bytes + (text_end(kept) - line.at), ' ',
                   (size_t)(text_end(line) - text_end(kept)));
        } else if (!source->fenced && text_trim(line).length) {
            return;
        }
    }
}

bool source_rest(Source *source, Text *rest) {
    while (!source->ended)
        refill(source);
    blank_fences(source);
    *rest = unread_text(source);
    return !source->failed;
}

void source_renew_limit(Source *source) {
    source->bytes_read = MIN(source->bytes_read, 1); // 0 would stand for the start
}

void source_hold(Source *source) {
    source->holding = true;
}

void source_rewind(Source *source) {
    source->holding = source->fenced = false;
    source->next = 0;
    source->place.line = source->lines_before;
}

void source_look_again(Source *source) {
    source_rewind(source);
    source_hold(source);
}

// ---- Opening and closing

static void source_init(Source *source, const char *name, Listener *listener) {
    *source = (Source){.place = {listener, .file = source->name}, .descriptor = -1};
    snprintf(source->name, sizeof source->name, "%s", name);
    source->file = source->place;
}

bool source_open(Source *source, const char *path, const Place *where) {
    source_init(source, path, where->listener);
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
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    const int descriptor = open(path, O_RDONLY);
    if (descriptor < 0)
        return false;
    char bytes[CHUNK_SIZE];
    const ssize_t got = read(descriptor, bytes, sizeof bytes);
    close(descriptor);
    Text text = {bytes, (size_t)MAX(got, 0)};
    return !take_mark(&text) && !is_gzip(text) && refusal_of(text);
}

bool source_from_text(Source *source, const char *name, Text text, const Place *where) {
    source_init(source, name, where->listener);
    source->ended = true;
    source->decoder.raw = is_raw_picture(text);
    return check_memory(decoder_add(&source->decoder, text, &source->text), where);
}

bool source_from_part(Source *source, const char *name, Text text, uint32_t lines_before,
                      const Place *where) {
    const bool opened = source_from_text(source, name, text, where);
    source->place.line = source->lines_before = lines_before;
    return opened;
}

void source_from_stdin(Source *source, Listener *listener, bool typed) {
    source_init(source, "<stdin>", listener);
    source->place.file = source->file.file = typed ? NULL : source->name;
    source->descriptor = STDIN_FILENO;
    source->typed = typed;
}

void source_close(Source *source) {
    if (source->owned)
        close(source->descriptor);
    if (source->decoder.utf16)
        iconv_close(source->decoder.converter);
    buffer_free(&source->text);
    *source = (Source){.descriptor = -1};
}

// ---- The files that are built in

const Builtin *shipped_find(const Builtin *collection, Text name) {
    for (; collection->name; collection++)
        if (names_match(name, text_of(collection->name)))
            return collection;
    return NULL;
}

void shipped_offer(const Builtin *collection, Nearest *nearest) {
    for (; collection->name; collection++)
        nearest_offer(nearest, text_of(collection->name));
}
