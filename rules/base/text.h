// Slices of text, and the small steps that every parser takes over them. A slice points into
// its source, which is how an error finds its column. Nothing here depends on the locale.
#ifndef LIFE_TEXT_H
#define LIFE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#include "rules/base/basics.h"

typedef struct {
    const char *at;
    size_t length;
} Text;

// A short string that is returned by value, so that `f(x).text` can go straight into a printf.
typedef struct {
    char text[192];
} Phrase;

PRINTF_LIKE(1, 2) Phrase phrase(const char *format, ...);

// Copies a text, or as much of it as fits.
Phrase phrase_of(Text text);
Phrase phrase_in_capitals(const char *words);

// Adds an item to a list such as "a, b or c", whose `conjunction` is then " or ".
Phrase phrase_append(Phrase list, const char *conjunction, const char *item);

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool is_printable(char c) {
    return c >= ' ' && c <= '~';
}

static inline bool is_ascii(char c) {
    return (unsigned char)c < 0x80;
}

// Whether it is a byte of UTF-8 that is not the first of its character.
static inline bool is_continuation(char c) {
    return ((unsigned char)c & 0xc0) == 0x80;
}

static inline char to_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline char to_upper(char c) {
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

static inline bool is_letter(char c) {
    return to_lower(c) != to_upper(c);
}

static inline bool is_one_of(char c, const char *set) {
    while (*set && *set != c)
        set++;
    return *set != '\0';
}

// Returns how many characters a number takes in decimal.
static inline int digits_of(uint64_t number) {
    int digits = 1;
    for (; number >= 10; number /= 10)
        digits++;
    return digits;
}

static inline Text text_of(const char *string) {
    return (Text){string, strlen(string)};
}

static inline Text text_between(const char *from, const char *to) {
    return (Text){from, (size_t)(to - from)};
}

static inline const char *text_end(Text text) {
    return text.at + text.length;
}

// Returns the first byte, or NUL if there is none.
static inline char text_peek(Text text) {
    return (char)(text.length ? text.at[0] : '\0');
}

static inline bool text_has(Text text, char c) {
    return memchr(text.at, c, text.length) != NULL;
}

static inline void text_skip(Text *text, size_t count) {
    text->at += count;
    text->length -= count;
}

// Returns what follows the first `count` bytes.
static inline Text text_after(Text text, size_t count) {
    return (Text){text.at + count, text.length - count};
}

// Returns the length of the blank that the text starts with, or 0. Blanks are ASCII's white space,
// and what editors leave behind: no-break spaces, stray byte-order marks, the Ctrl-Z of DOS.
size_t text_blank(Text text);
void text_skip_blanks(Text *text);
Text text_trim(Text text);

// Each of these takes what it returns from the front of the text.
Text text_character(Text *text);
Text text_word(Text *text);
Text text_until(Text *text, char separator);      // takes the separator too, if there is one
Text text_until_any(Text *text, const char *set); // leaves the character that it stops at

static inline Text text_first_word(Text text) {
    return text_word(&text);
}

// Whether a trimmed text has no blank in it.
static inline bool text_is_one_word(Text text) {
    return text_first_word(text).length == text.length;
}

bool text_equals(Text a, Text b);
uint32_t text_hash(Text text);

// Whether the text has nothing but blanks and the characters in `set`.
bool text_holds_only(Text text, const char *set);

// Whether a terminal might obey some of it: a control character of ASCII, one from 0x80 to 0x9f, or
// that spelt in UTF-8. Within other characters of UTF-8, such bytes do no harm.
bool text_has_controls(Text text);

// Whether a typed name is a known one, whatever its case, hyphens, underscores, apostrophes and
// spaces.
bool names_match(Text typed, Text known);

// These six ignore letter case. The last two take the suffix or prefix off, if it is there.
bool text_alike(Text a, Text b);
bool text_abbreviates(Text start, Text whole);
bool text_is(Text text, const char *word);
bool text_starts(Text text, const char *prefix);
bool text_cut(Text *text, const char *suffix);

static inline bool text_eat(Text *text, const char *prefix) {
    size_t length = 0;
    for (; prefix[length]; length++)
        if (length == text->length || to_lower(text->at[length]) != to_lower(prefix[length]))
            return false;
    text_skip(text, length);
    return true;
}

// Takes off the first of some prefixes that is there, in any letter case. NULL ends the list.
bool text_eat_any(Text *text, const char *const prefixes[]);

// These take a number from the front, or return false and take nothing. One that is too large
// becomes UINT64_MAX, or plus or minus INT64_MAX, so that a range check catches it.
bool text_number(Text *text, uint64_t *value);
bool text_signed(Text *text, int64_t *value);

// Takes a number that may have a point and an exponent, as in "-2.50e+01". The text must start with
// a digit, or a sign and a digit. Returns whether the number is a whole one.
bool text_decimal(Text *text, int64_t *value);

// Whether the whole text is a number from `least` to `most`.
bool text_is_number(Text text, uint64_t least, uint64_t most, uint64_t *value);

// Whether it is digits alone, however many.
static inline bool text_is_digits(Text text) {
    return text_is_number(text, 0, UINT64_MAX, &(uint64_t){0});
}

// Whether it is a number from `least` to `most` that may be written as 1e9, 10^9 or 2^30.
bool text_is_count(Text text, uint64_t least, uint64_t most, uint64_t *value);

#endif
