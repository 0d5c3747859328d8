#include "rules/formats/output.h"

#include <stdarg.h>

void output_text(Output *out, Text text) {
    out->bytes += text.length;
    if (out->file)
        fwrite(text.at, 1, text.length, out->file);
}

void output_string(Output *out, const char *string) {
    output_text(out, text_of(string));
}

void output_repeat(Output *out, char c, int64_t count) {
    out->bytes += (uint64_t)count;
    while (out->file && !output_is_too_long(out) && count-- > 0)
        putc_unlocked(c, out->file);
}

void output_format(Output *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length =
        out->file ? vfprintf(out->file, format, arguments) : vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    out->bytes += (uint64_t)MAX(length, 0);
}

bool buffer_add_escaped(Buffer *buffer, Text text) {
    bool added = true;
    while (added && text.length) {
        const Text character = text_character(&text);
        if (!text_has_controls(character) || is_one_of(*character.at, "\t\n")) {
            added = buffer_add(buffer, character);
            continue;
        }
        char escaped[ESCAPE_SIZE];
        for (size_t i = 0; added && i < character.length; i++)
            added = buffer_add(buffer, (Text){escaped, quote_byte(character.at[i], escaped)});
    }
    return added;
}
