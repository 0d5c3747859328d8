#include "rules/base/report.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "rules/base/memory.h"

// Quotations are cut short, so few messages come near this.
enum { MESSAGE_SIZE = 1024 };

const Place *const SILENTLY = &(const Place){0};

void report(Severity severity, const Place *place, const char *at, const char *format, ...) {
    if (!place->listener || !place->listener->hear)
        return;
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    char plain[MESSAGE_SIZE * ESCAPE_SIZE] = "";
    for (size_t i = 0, length = 0; message[i]; i++)
        length += quote_byte(message[i], plain + length);
    place->listener->hear(place->listener, severity, place, at, plain);
}

Place place_kept(const Place *place, const char *at) {
    Place kept = *place;
    kept.text = (Text){0};
    for (const char *c = place->text.at; at && c && c < at; c++)
        kept.skipped += !is_continuation(*c);
    return kept;
}

void complain_of_memory(const Place *place) {
    if (memory_was_limited())
        complain(place, NULL, "this needs more than the %" PRIu64 " MB of \"--memory\"",
                 memory_limit() >> 20);
    else
        complain(place, NULL, "out of memory");
}

bool fail_file(const Place *place, const char *action, const char *path) {
    const char *const reason = strerror(errno);
    return fail(place, NULL, "cannot %s %s: %s", action, quote_path(path).text, reason);
}

// ---- Quoting

enum { ROOM = QUOTE_LIMIT - sizeof "\"...\"" + 1 };

size_t quote_byte(char byte, char escaped[ESCAPE_SIZE]) {
    if (!is_printable(byte))
        return (size_t)snprintf(escaped, ESCAPE_SIZE, "\\x%02x", (unsigned char)byte);
    escaped[0] = byte;
    escaped[1] = '\0';
    return 1;
}

// Writes a byte as it stands within a quotation, where the quotation mark and the backslash are
// escaped too.
static size_t escape(char byte, char escaped[ESCAPE_SIZE]) {
    if (is_one_of(byte, "\"\\"))
        return (size_t)snprintf(escaped, ESCAPE_SIZE, "\\%c", byte);
    return quote_byte(byte, escaped);
}

static Phrase enclose(const char *opening, Text text) {
    char inside[ROOM + ESCAPE_SIZE] = "";
    size_t length = 0;
    for (; text.length; text_skip(&text, 1)) {
        const size_t width = escape(*text.at, inside + length);
        if (length + width > ROOM)
            break;
        length += width;
    }
    return phrase("%s%.*s%s", opening, (int)length, inside, text.length ? "...\"" : "\"");
}

Phrase quote(Text text) {
    return enclose("\"", text);
}

Phrase quote_path(const char *path) {
    const char *const end = path + strlen(path);
    const char *start = end;
    char escaped[ESCAPE_SIZE];
    for (size_t width = 0; start > path && (width += escape(start[-1], escaped)) <= ROOM;)
        start--;
    return enclose(start == path ? "\"" : "\"...", text_between(start, end));
}

Phrase quote_found(Text text) {
    return text.length ? quote(text) : (Phrase){"nothing"};
}

Phrase quote_number(Text digits) {
    return phrase("%.*s%s", (int)MIN(digits.length, ROOM), digits.at,
                  digits.length > ROOM ? "..." : "");
}

Phrase quote_symbol(char symbol) {
    return phrase(is_one_of(symbol, "'\\") ? "'\\%c'" : "'%c'", symbol);
}

// ---- The nearest name

// Names are compared by their first letters, so that a huge word costs no more than a long one.
enum { COMPARED = 32 };

// Costs of the slips. A letter left out is cheapest, since people also shorten names on purpose.
enum { LEFT_OUT = 2, SWAPPED = 2, EXTRA = 3, WRONG = 3 };

static bool same(char a, char b) {
    return to_lower(a) == to_lower(b);
}

// The cheapest slips that turn the first j letters of the name into the first i of the word.
typedef size_t Costs[COMPARED + 1][COMPARED + 1];

static size_t cheapest(Costs cost, const char *word, size_t i, const char *name, size_t j) {
    if (i == 0 || j == 0)
        return i * EXTRA + j * LEFT_OUT;
    const size_t kept = cost[i - 1][j - 1] + (same(word[i - 1], name[j - 1]) ? 0 : WRONG);
    const size_t shifted = MIN(cost[i - 1][j] + EXTRA, cost[i][j - 1] + LEFT_OUT);
    const size_t best = MIN(kept, shifted);
    if (i > 1 && j > 1 && same(word[i - 1], name[j - 2]) && same(word[i - 2], name[j - 1]))
        return MIN(best, cost[i - 2][j - 2] + SWAPPED);
    return best;
}

// The least cost of the slips that turn the name into the word (Damerau and Levenshtein).
static size_t distance(Text word, Text name) {
    const size_t typed = MIN(word.length, COMPARED);
    const size_t meant = MIN(name.length, COMPARED);
    Costs cost;
    for (size_t i = 0; i <= typed; i++)
        for (size_t j = 0; j <= meant; j++)
            cost[i][j] = cheapest(cost, word.at, i, name.at, j);
    return cost[typed][meant];
}

Nearest nearest_to(Text word) {
    return (Nearest){.word = word, .best = text_of(""), .distance = SIZE_MAX};
}

// Whether a word is a slip for a name: one mistake, or two in a long name, or the name cut short.
// In a single letter it can only be the case.
static bool is_slip(Text word, Text name, size_t cost) {
    enum { ABBREVIATION = 3, LONG_NAME = 6 };
    const size_t letters = MIN(word.length, name.length);
    if (letters >= ABBREVIATION && text_abbreviates(word, name))
        return true;
    return cost <= (letters >= LONG_NAME ? 2 * WRONG : letters > 1 ? WRONG : 0);
}

void nearest_offer(Nearest *nearest, Text name) {
    const size_t offered = distance(nearest->word, name);
    if (offered < nearest->distance && is_slip(nearest->word, name, offered)) {
        nearest->best = name;
        nearest->distance = offered;
    }
}

Phrase nearest_word_hint(Nearest nearest, const char *prefix) {
    if (nearest.best.length == 0)
        return (Phrase){""};
    return phrase(": did you mean %s%.*s?", prefix, (int)nearest.best.length, nearest.best.at);
}

Phrase nearest_hint(Nearest nearest) {
    if (nearest.best.length == 0)
        return (Phrase){""};
    return phrase(": did you mean %s?", quote(nearest.best).text);
}
