#include "rules/base/source.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

// ---- Decoding, a chunk at a time

enum { CHUNK_SIZE = 1 << 16, SIGNATURE_SIZE = 4, INSPECTED = 512 };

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

static bool decoder_start(Decoder *decoder, Text *start, const Place *where) {
    const char *encoding = take_mark(start);
    if (!encoding)
        return true;
    decoder->converter = iconv_open("UTF-8", encoding);
    decoder->utf16 = (intptr_t)decoder->converter != -1;
    if (!decoder->utf16)
        return fail(where, NULL, "the C library cannot read %s: %s", encoding, strerror(errno));
    return true;
}

// A comment may hold any bytes, so half a surrogate pair is no error: it becomes a question mark.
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

// Returns false when memory runs out.
static bool decoder_add(Decoder *decoder, Text chunk, Buffer *text) {
    const size_t from = text->length;
    if (!(decoder->utf16 ? add_utf16(decoder, chunk, text) : buffer_add(text, chunk)))
        return false;
    mend_line_ends(decoder, text, from);
    return true;
}

// A comment may hold any bytes, so the search ends at the first one.
static bool has_control_bytes(Text start) {
    for (size_t i = 0; i < MIN(start.length, INSPECTED) && !is_one_of(start.at[i], "#!;\\"); i++) {
        const char c = start.at[i];
        if (is_ascii(c) && !is_printable(c) && c != '\033' && !text_blank((Text){&c, 1}))
            return true;
    }
    return false;
}

static bool is_unmarked_utf16(Text start) {
    return start.length >= 4 && start.at[1] == '\0' && start.at[2] != '\0' && start.at[3] == '\0';
}

// If the first bytes of a file show that it is not text, what to tell the user; else NULL.
static const char *decoder_refusal(Text start) {
    if (starts_exactly(start, "\x1f\x8b"))
        return "this is a gzip file: pipe it through \"zcat\"";
    if (starts_exactly(start, "PK\x03\x04") || starts_exactly(start, "PK\x05\x06"))
        return "this is a zip archive or a workbook: unpack it, or save it as text";
    if (has_control_bytes(start) || is_unmarked_utf16(start))
        return "this is not a text file (UTF-16 needs its byte-order mark)";
    return NULL;
}

// ---- Reading

static bool within_limit(const Source *source, uint64_t bytes) {
    if (bytes > SOURCE_LIMIT)
        return fail(&source->file, NULL, "the input is longer than the limit of %d MiB",
                    SOURCE_LIMIT_MIB);
    return true;
}

// As read, but it waits for a descriptor that does not block.
static ssize_t read_waiting(int descriptor, char *bytes, size_t room) {
    for (;;) {
        const ssize_t got = read(descriptor, bytes, room);
        if (got >= 0 || (errno != EINTR && errno != EAGAIN))
            return got;
        poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, -1);
    }
}

// The first chunk is made long enough to show a signature, unless a whole line is shorter.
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
static bool admit(const Source *source) {
    const char *refusal = source->typed ? NULL : decoder_refusal(buffer_text(&source->text));
    if (refusal)
        return fail(&source->file, NULL, "%s", refusal);
    struct stat status;
    const bool has_length = fstat(source->descriptor, &status) == 0 && S_ISREG(status.st_mode);
    return within_limit(source, has_length ? (uint64_t)status.st_size : 0);
}

static void forget_given_lines(Source *source) {
    if (source->holding || source->next == 0)
        return;
    source->text.length -= source->next;
    memmove(source->text.bytes, source->text.bytes + source->next, source->text.length);
    source->next = 0;
}

static bool add_chunk(Source *source) {
    char bytes[CHUNK_SIZE];
    Text chunk;
    const bool first = source->bytes_read == 0;
    if (!read_chunk(source, bytes, &chunk))
        return false;
    if (first && !decoder_start(&source->decoder, &chunk, &source->file))
        return false;
    forget_given_lines(source);
    if (!check_memory(decoder_add(&source->decoder, chunk, &source->text), &source->file))
        return false;
    if (first)
        return admit(source);
    return within_limit(source, source->bytes_read);
}

static void refill(Source *source) {
    if ((!source->typed && is_cancelled(&source->file)) || !add_chunk(source))
        source->failed = source->ended = true;
}

static Text unread_text(const Source *source) {
    Text text = buffer_text(&source->text);
    text_skip(&text, source->next);
    return text;
}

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
    for (size_t i = 0; i < COUNT_OF(CLOSINGS) && source->fenced; i++) {
        const size_t kept = rest.length - MIN(rest.length, strlen(CLOSINGS[i]));
        if (text_is(text_between(rest.at + kept, text_end(rest)), CLOSINGS[i]))
            rest.length = kept;
    }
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

bool source_is_ready(const Source *source, int milliseconds) {
    const Text rest = unread_text(source);
    return source->ended || memchr(rest.at, '\n', rest.length) ||
           poll(&(struct pollfd){.fd = source->descriptor, .events = POLLIN}, 1, milliseconds) > 0;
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
    source->holding = source->fenced = false;
    source->next = 0;
    source->place.line = source->lines_before;
}

void source_look_again(Source *source) {
    source_rewind(source);
    source_hold(source);
}

// ---- Opening and closing

static void start(Source *source, const char *name, Listener *listener) {
    *source = (Source){.place = {listener, .file = source->name}, .descriptor = -1};
    snprintf(source->name, sizeof source->name, "%s", name);
    source->file = source->place;
}

bool source_open(Source *source, const char *path, const Place *where) {
    start(source, path, where->listener);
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
    return !take_mark(&text) && decoder_refusal(text);
}

bool source_from_text(Source *source, const char *name, Text text, const Place *where) {
    start(source, name, where->listener);
    source->ended = true;
    return check_memory(decoder_add(&source->decoder, text, &source->text), where);
}

void source_from_stdin(Source *source, Listener *listener, bool typed) {
    start(source, "<stdin>", listener);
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
