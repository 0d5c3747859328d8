#include "rules/base/quote.h"

#include <stdio.h>

#include "rules/base/compiler.h"

enum { ROOM = QUOTE_LIMIT - sizeof "\"...\"" + 1 };

size_t quote_byte(char byte, char escaped[ESCAPE_SIZE]) {
    return (size_t)snprintf(escaped, ESCAPE_SIZE, is_printable(byte) ? "%c" : "\\x%02x",
                            (unsigned char)byte);
}

// Within a quotation, the quotation mark and the backslash are escaped too.
static size_t escape(char byte, char escaped[ESCAPE_SIZE]) {
    if (is_one_of(byte, "\"\\"))
        return (size_t)snprintf(escaped, ESCAPE_SIZE, "\\%c", byte);
    return quote_byte(byte, escaped);
}

static Quote enclose(const char *opening, Text text) {
    Quote quoted;
    size_t length = (size_t)snprintf(quoted.text, sizeof quoted.text, "%s", opening);
    for (const size_t limit = length + ROOM; text.length; text_skip(&text, 1)) {
        char escaped[ESCAPE_SIZE];
        const size_t width = escape(*text.at, escaped);
        if (length + width > limit)
            break;
        memcpy(quoted.text + length, escaped, width);
        length += width;
    }
    snprintf(quoted.text + length, sizeof quoted.text - length, text.length ? "...\"" : "\"");
    return quoted;
}

Quote quote(Text text) {
    return enclose("\"", text);
}

Quote quote_path(const char *path) {
    const char *const end = path + strlen(path);
    const char *start = end;
    char escaped[ESCAPE_SIZE];
    for (size_t width = 0; start > path && (width += escape(start[-1], escaped)) <= ROOM;)
        start--;
    return enclose(start == path ? "\"" : "\"...", text_between(start, end));
}

Quote quote_found(Text text) {
    return text.length ? quote(text) : (Quote){"nothing"};
}

Quote quote_number(Text digits) {
    Quote quoted;
    snprintf(quoted.text, sizeof quoted.text, "%.*s%s", (int)MIN(digits.length, ROOM), digits.at,
             digits.length > ROOM ? "..." : "");
    return quoted;
}
