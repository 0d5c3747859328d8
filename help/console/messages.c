// Writes to the standard error. In a dialogue it speaks as the teletype did, in capitals, and
// otherwise as a Unix program does. Whatever comes from the user is escaped, so that no terminal
// obeys it.
#include "help/console/messages.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "help/console/signals.h"
#include "help/console/terminal.h"

// ---- Messages

enum { WARNING_LIMIT = 100, LINE_SIZE = 512, SHOWN_BEFORE = 56 };

// Flushes the standard output, so that what was printed before appears before, even if both streams
// go to one file.
static void begin_line(void) {
    fflush(stdout);
}

static void end_line(void) {
    putc('\n', stderr);
    fflush(stderr);
}

// Writes text within `room` columns, and returns its width. A tab is a space, so that a caret can
// be lined up.
static size_t write_escaped(Text text, size_t room) {
    size_t width = 0;
    for (; text.length; text_skip(&text, 1)) {
        char escaped[ESCAPE_SIZE];
        const size_t length = quote_byte((char)(*text.at == '\t' ? ' ' : *text.at), escaped);
        if (width + length > room)
            return width + (size_t)fprintf(stderr, "...");
        width += fwrite(escaped, 1, length, stderr);
    }
    return width;
}

// Writes a message in capitals, all but what is quoted.
static void write_in_capitals(const char *message) {
    bool quoted = false;
    for (const char *c = message; *c; c++) {
        putc(quoted ? *c : to_upper(*c), stderr);
        if (*c == '\\' && c[1])
            putc(*++c, stderr);
        else if (*c == '"')
            quoted = !quoted;
    }
}

static void write_sentence(const char *message) {
    write_in_capitals(message);
    if (!is_one_of(message[strlen(message) - 1], ".?"))
        putc('.', stderr);
}

// Writes "FILE:LINE:COLUMN: ", or as much of it as is known.
static void write_place(const Place *place, const char *at) {
    if (!place->file)
        return;
    write_escaped(text_of(place->file), SIZE_MAX / 2);
    if (place->line)
        fprintf(stderr, ":%u:%u", place->line, place_kept(place, at).skipped + 1);
    fputs(": ", stderr);
}

// Writes a line with a caret under it; of a long line, the part around the caret.
static void write_excerpt(Text line, const char *at) {
    const char *start = at;
    char escaped[ESCAPE_SIZE];
    for (size_t width = 0; start > line.at && width < SHOWN_BEFORE; start--)
        width += start[-1] == '\t' ? 1 : quote_byte(start[-1], escaped);
    const char *const opening = start > line.at ? "..." : "";
    size_t before = (size_t)fprintf(stderr, "%s", opening);
    before += write_escaped(text_between(start, at), QUOTE_LIMIT);
    write_escaped(text_between(at, text_end(line)), QUOTE_LIMIT - strlen("...") - before);
    fprintf(stderr, "\n%*s^", (int)before, "");
    end_line();
}

// Prints an error or a warning, for the Listener.
static void hear(Listener *self, Severity severity, const Place *place, const char *at,
                 const char *message) {
    Messages *messages = (Messages *)self;
    const bool warning = severity == SEVERITY_WARNING;
    if (messages->held) {
        *messages->held = phrase("%s", message);
        return;
    }
    if (warning && ++messages->warnings > WARNING_LIMIT) {
        if (messages->warnings == WARNING_LIMIT + 1)
            messages_tell(messages,
                          phrase("warnings after the first %d are not shown", WARNING_LIMIT).text);
        return;
    }
    begin_line();
    if (messages->in_dialogue && !(warning && place->file)) {
        fputs(warning ? "WARNING: " : "?", stderr);
        write_place(place, at);
        write_sentence(message);
    } else {
        fputs("life: ", stderr);
        write_place(place, at);
        fprintf(stderr, "%s%s", warning ? "warning: " : "", message);
    }
    end_line();
    if (place->show_line && at)
        write_excerpt(place->text, at);
}

void messages_init(Messages *messages) {
    *messages = (Messages){.listener.hear = hear, .nowhere = {.listener = &messages->listener}};
}

void messages_prompt(Messages *messages, const char *prompt) {
    if (!messages->in_dialogue)
        return;
    messages->warnings = 0;
    begin_line();
    write_in_capitals(prompt);
    fflush(stderr);
}

void messages_tell(const Messages *messages, const char *news) {
    begin_line();
    if (messages->in_dialogue)
        write_sentence(news);
    else
        fprintf(stderr, "life: %s", news);
    end_line();
}

void messages_hint(const Messages *messages, const char *hint) {
    if (messages->in_dialogue || (isatty(STDOUT_FILENO) && isatty(STDERR_FILENO)))
        messages_tell(messages, hint);
}

void messages_say(const Messages *messages, const char *format, ...) {
    if (!messages->in_dialogue)
        return;
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    messages_tell(messages, line);
}

void messages_echo(Text answer) {
    begin_line();
    write_escaped(answer, SIZE_MAX / 2);
    end_line();
}

bool messages_check_output(const Messages *messages, bool flush) {
    if (flush)
        fflush(stdout);
    if (!ferror(stdout))
        return true;
    if (errno != EPIPE)
        complain(&messages->nowhere, NULL, "cannot write the standard output: %s", strerror(errno));
    clearerr(stdout);
    return false;
}

// ---- Progress

enum { CTRL_C_WIDTH = 2 };

static const double QUIET_SECONDS = 1.0;
static const double REFRESH_SECONDS = 0.25;

Progress progress_start(const char *unit, uint64_t first, uint64_t last) {
    return (Progress){unit, .wanted = isatty(STDERR_FILENO), .first = first, .last = last,
                      .printed = true};
}

// Writes over the line. One that wrapped could not be wiped, so it stops short of the margin, even
// with "^C" after it.
static void show(Progress *progress, const char *line) {
    const int room = MAX((int)terminal_size(STDERR_FILENO).columns - CTRL_C_WIDTH - 1, 0);
    progress->length = MIN(MAX(progress->length, (int)strlen(line)), room);
    fprintf(stderr, "\r%-*.*s", progress->length, room, line);
    fflush(stderr);
}

static void show_speed(Progress *progress, uint64_t generation, double now) {
    const double speed =
        (double)(generation - progress->measured_generation) / (now - progress->measured);
    Phrase line = phrase("%s %" PRIu64 "  %.*f A SECOND", progress->unit, generation,
                         speed < 10 ? 1 : 0, speed);
    if (progress->last > progress->first)
        line = phrase("%s  %d%% DONE", line.text,
                      (int)(100 * (double)(generation - progress->first) /
                            (double)(progress->last - progress->first)));
    show(progress, line.text);
}

void progress_tick(Progress *progress, uint64_t generation) {
    if (!progress->wanted)
        return;
    const double now = time_now();
    if (!progress->printed) {
        if (now < progress->due)
            return;
        show_speed(progress, generation, now);
    }
    progress->due = now + (progress->printed ? QUIET_SECONDS : REFRESH_SECONDS);
    progress->printed = false;
    progress->measured = now;
    progress->measured_generation = generation;
}

void progress_wipe(Progress *progress, bool interrupted) {
    if (interrupted && progress->wanted)
        progress->length += CTRL_C_WIDTH;
    progress->printed = true;
    if (progress->length == 0)
        return;
    fprintf(stderr, "\r%*s\r", progress->length, "");
    fflush(stderr);
    progress->length = 0;
}
