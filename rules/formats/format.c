#include "rules/formats/format.h"

bool is_comment_line(Text line) {
    return is_one_of(text_peek(line), "#!;");
}

bool is_rle_header(Text line) {
    return text_eat(&line, "x") && text_peek(text_trim(line)) == '=';
}

bool is_block_line(Text line) {
    return line.length >= 2 && memcmp(line.at, "#P", 2) == 0 && text_eat(&line, "#P") &&
           !is_letter(text_peek(line));
}

bool is_rule_line(Text line) {
    return (text_eat(&line, "#rule") || text_eat(&line, "#R")) &&
           (text_blank(line) || is_digit(text_peek(line)));
}

bool holds_only(Text line, const char *set) {
    for (text_skip_blanks(&line); line.length; text_skip_blanks(&line)) {
        if (!is_one_of(*line.at, set))
            return false;
        text_skip(&line, 1);
    }
    return true;
}

static bool starts_script(Text line) {
    return text_peek(line) == '\\' ||
           (text_eat(&line, "world") &&
            (line.length == 0 || text_blank(line) || is_one_of(*line.at, ";\\")));
}

// The format that the first line of substance shows.
static Format format_of_line(Text line) {
    if (starts_script(line))
        return FORMAT_SCRIPT;
    if (is_rle_header(line) || (holds_only(line, "0123456789bo$!") &&
                                !holds_only(line, "0123456789") && !holds_only(line, "bo")))
        return FORMAT_RLE;
    // A picture drawn with other marks is no list, and its own reader can say what is wrong.
    const char *marks = text_peek(line) == '.' ? ".O*oxX#@" : ".O*";
    return holds_only(line, marks) ? FORMAT_PLAINTEXT : FORMAT_LIST;
}

// Sets `format` if a comment declares one.
static bool read_declaration(Text line, const Place *where, Format *format) {
    if (text_starts(line, "#MCell"))
        return fail(where, line.at,
                    "this is an MCell file, which is not supported: save it as RLE");
    if (is_block_line(line) && *format == FORMAT_NONE)
        *format = FORMAT_LIFE_105;
    if (!text_eat(&line, "#Life"))
        return true;
    const Text version = text_word(&line);
    if (text_is(version, "1.06"))
        *format = FORMAT_LIFE_106;
    else if (text_is(version, "1.05") || version.length == 0)
        *format = FORMAT_LIFE_105;
    else if (is_digit(*version.at))
        return fail(where, version.at, "expected Life 1.05 or 1.06, found version %s",
                    quote(version).text);
    return true;
}

static bool read_until_known(Source *source, Format *format) {
    for (Text line; source_line(source, &line);) {
        line = text_trim(line);
        if (text_starts(line, "[M2]"))
            return fail(&source->place, line.at,
                        "this is a macrocell file, which is not supported: save it as RLE");
        if (is_comment_line(line)) {
            if (!read_declaration(line, &source->place, format))
                return false;
        } else if (line.length) {
            // Old RLE files have "#P" too, and their header settles the matter.
            if (*format == FORMAT_NONE || is_rle_header(line))
                *format = format_of_line(line);
            return true;
        }
    }
    if (*format == FORMAT_NONE)
        *format = FORMAT_LIST;
    return !source->failed;
}

bool format_detect(Source *source, Format *format) {
    *format = FORMAT_NONE;
    source_hold(source);
    const bool known = read_until_known(source, format);
    source_rewind(source);
    return known;
}
