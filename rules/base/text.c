// Slices of text: blanks and characters of UTF-8, comparing, and reading numbers.
#include "rules/base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { CONTROL_Z = 0x1a, LONGEST_CHARACTER = 4 };

// No-break space, narrow no-break space, zero-width space and byte-order mark in UTF-8, and the
// no-break space of Latin-1.
static const char *const WIDE_BLANKS[] = {"\xc2\xa0",     "\xe2\x80\xaf", "\xe2\x80\x8b",
                                          "\xef\xbb\xbf", "\xa0",         NULL};

Phrase phrase(const char *format, ...) {
    Phrase made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

Phrase phrase_of(Text text) {
    return phrase("%.*s", (int)MIN(text.length, sizeof(Phrase)), text.at);
}

Phrase phrase_in_capitals(const char *words) {
    Phrase capitals = phrase("%s", words);
    for (char *c = capitals.text; *c; c++)
        *c = to_upper(*c);
    return capitals;
}

Phrase phrase_append(Phrase list, const char *conjunction, const char *item) {
    const char *last = strstr(list.text, conjunction);
    if (last)
        list = phrase("%.*s, %s", (int)(last - list.text), list.text, last + strlen(conjunction));
    return phrase("%s%s%s", list.text, *list.text ? conjunction : "", item);
}

static bool is_ascii_blank(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r') || c == CONTROL_Z;
}

size_t text_blank(Text text) {
    if (is_ascii(text_peek(text)))
        return is_ascii_blank(text_peek(text));
    const char *const start = text.at;
    text_eat_any(&text, WIDE_BLANKS);
    return (size_t)(text.at - start);
}

void text_skip_blanks(Text *text) {
    for (size_t blank; (blank = text_blank(*text)) > 0;)
        text_skip(text, blank);
}

static Text last_character(Text text) {
    const char *start = text_end(text) - 1;
    while (start > text.at && is_continuation(*start) && !is_ascii(start[-1]) &&
           text_end(text) - start < LONGEST_CHARACTER)
        start--;
    return text_between(start, text_end(text));
}

Text text_trim(Text text) {
    text_skip_blanks(&text);
    while (text.length) {
        const Text last = last_character(text);
        if (text_blank(last) != last.length)
            break;
        text.length -= last.length;
    }
    return text;
}

Text text_character(Text *text) {
    Text character = {text->at, MIN(text->length, 1)};
    if (!is_ascii(text_peek(*text)) && !is_continuation(text_peek(*text)))
        while (character.length < MIN(text->length, LONGEST_CHARACTER) &&
               is_continuation(text->at[character.length]))
            character.length++;
    text_skip(text, character.length);
    return character;
}

Text text_word(Text *text) {
    text_skip_blanks(text);
    const char *start = text->at;
    while (text->length && !text_blank(*text))
        text_character(text);
    return text_between(start, text->at);
}

Text text_until(Text *text, char separator) {
    const char *found = memchr(text->at, separator, text->length);
    const Text piece = found ? text_between(text->at, found) : *text;
    text_skip(text, piece.length + (found != NULL));
    return piece;
}

Text text_until_any(Text *text, const char *set) {
    const char *const start = text->at;
    while (text->length && !is_one_of(*text->at, set))
        text_skip(text, 1);
    return text_between(start, text->at);
}

uint32_t text_hash(Text text) {
    uint64_t hash = 0;
    for (size_t i = 0; i < text.length; i++)
        hash = bits_mix(hash + (unsigned char)text.at[i]);
    return (uint32_t)hash;
}

bool text_equals(Text a, Text b) {
    return a.length == b.length && memcmp(a.at, b.at, a.length) == 0;
}

bool text_holds_only(Text text, const char *set) {
    for (text_skip_blanks(&text); text.length; text_skip_blanks(&text)) {
        if (!is_one_of(*text.at, set))
            return false;
        text_skip(&text, 1);
    }
    return true;
}

// Whether a character is UTF-8 in its shortest form, from U+00A0 on.
static bool is_wide_glyph(Text character) {
    static const uint32_t LEAST[] = {UINT32_MAX, UINT32_MAX, 0xa0, 0x800, 0x10000};
    const unsigned lead = (unsigned char)*character.at;
    uint32_t code = lead & (0x7fU >> character.length);
    for (size_t i = 1; i < character.length; i++)
        code = code << 6 | ((unsigned char)character.at[i] & 0x3fU);
    // The first byte starts with a 1 for each byte of the character, and then a 0.
    return lead >> (7 - character.length) == (2U << character.length) - 2 &&
           code >= LEAST[character.length];
}

bool text_has_controls(Text text) {
    while (text.length) {
        const Text character = text_character(&text);
        for (size_t i = 0; i < character.length && !is_wide_glyph(character); i++)
            if (!is_printable(character.at[i]) && (unsigned char)character.at[i] < 0xa0)
                return true;
    }
    return false;
}

bool text_alike(Text a, Text b) {
    if (a.length != b.length)
        return false;
    while (a.length > 0 && to_lower(a.at[a.length - 1]) == to_lower(b.at[a.length - 1]))
        a.length--;
    return a.length == 0;
}

bool text_abbreviates(Text start, Text whole) {
    return text_alike(start, (Text){whole.at, MIN(start.length, whole.length)});
}

bool text_is(Text text, const char *word) {
    return text_eat(&text, word) && text.length == 0;
}

bool text_starts(Text text, const char *prefix) {
    return text_eat(&text, prefix);
}

bool text_eat_any(Text *text, const char *const prefixes[]) {
    while (*prefixes && !text_eat(text, *prefixes))
        prefixes++;
    return *prefixes != NULL;
}

bool text_cut(Text *text, const char *suffix) {
    const size_t kept = text->length - MIN(text->length, strlen(suffix));
    if (!text_is(text_after(*text, kept), suffix))
        return false;
    text->length = kept;
    return true;
}

// Takes the next character of a name that counts, in lower case; NUL at the end.
static char next_letter(Text *name) {
    while (is_one_of(text_peek(*name), "-_' "))
        text_skip(name, 1);
    return to_lower(text_peek(text_character(name)));
}

bool names_match(Text typed, Text known) {
    while (known.length)
        if (next_letter(&typed) != next_letter(&known))
            return false;
    return next_letter(&typed) == '\0';
}

// Reads the digits that start `skipped` bytes in, and takes those bytes with them.
static bool take_digits(Text *text, size_t skipped, uint64_t *value) {
    uint64_t number = 0;
    size_t end = skipped;
    for (; end < text->length && is_digit(text->at[end]); end++) {
        const unsigned digit = (unsigned)(text->at[end] - '0');
        number = number > (UINT64_MAX - digit) / 10 ? UINT64_MAX : number * 10 + digit;
    }
    if (end == skipped)
        return false;
    text_skip(text, end);
    *value = number;
    return true;
}

bool text_number(Text *text, uint64_t *value) {
    return take_digits(text, 0, value);
}

bool text_signed(Text *text, int64_t *value) {
    const char sign = text_peek(*text);
    uint64_t size;
    if (!take_digits(text, sign == '-' || sign == '+', &size))
        return false;
    *value = (int64_t)MIN(size, (uint64_t)INT64_MAX) * (sign == '-' ? -1 : 1);
    return true;
}

bool text_decimal(Text *text, int64_t *value) {
    const char *const start = text->at;
    uint64_t fraction = 0;
    text_signed(text, value);
    if (text_eat(text, "."))
        text_number(text, &fraction);
    Text exponent = *text;
    if (!text_eat(&exponent, "e") || !text_signed(&exponent, &(int64_t){0}))
        return fraction == 0;
    *text = exponent;
    const Phrase copy = phrase_of(text_between(start, text->at));
    const double number = strtod(copy.text, NULL);
    const double largest = 0x1.8p62;
    const double clamped = MIN(MAX(number, -largest), largest);
    *value = (int64_t)clamped;
    return (double)*value == clamped && start + strlen(copy.text) == text->at;
}

bool text_is_number(Text text, uint64_t least, uint64_t most, uint64_t *value) {
    return text_number(&text, value) && text.length == 0 && *value >= least && *value <= most;
}

bool text_is_count(Text text, uint64_t least, uint64_t most, uint64_t *value) {
    uint64_t base = 10;
    uint64_t exponent = 0;
    if (!text_number(&text, value))
        return false;
    const bool power = text_eat(&text, "^");
    if ((power || text_eat(&text, "e")) && !text_number(&text, &exponent))
        return false;
    if (power) {
        base = *value;
        *value = base > 0 || exponent == 0;
    }
    for (; exponent > 0 && base > 1 && *value > 0; exponent--) {
        if (*value > UINT64_MAX / base)
            return false;
        *value *= base;
    }
    return text.length == 0 && *value >= least && *value <= most;
}
