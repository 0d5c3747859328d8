#include "rules/formats/line.h"

#include "rules/formats/pattern.h"

// A semicolon starts a comment, but so does an empty first cell in ";3;4". Such a row has another
// semicolon further on, and no blank after its first ones.
static Text without_empty_first_cells(Text line) {
    Text rest = line;
    while (text_eat(&rest, ";") || text_eat(&rest, "\"\";"))
        continue;
    return !text_blank(rest) && memchr(rest.at, ';', rest.length) ? rest : line;
}

static Text without_empty_cells(Text line) {
    for (line = text_trim(line); line.length; line = text_trim(line)) {
        if (is_one_of(text_end(line)[-1], ",;"))
            line.length--;
        else if (line.length >= 2 && memcmp(text_end(line) - 2, "\"\"", 2) == 0)
            line.length -= 2;
        else if (!text_eat(&line, ",") && !text_eat(&line, "\"\""))
            break;
    }
    return line;
}

static Text unwrap(Text line) {
    line = without_empty_cells(without_empty_first_cells(text_trim(line)));
    if (line.length >= 2 && *line.at == '"' && text_end(line)[-1] == '"')
        return text_trim((Text){line.at + 1, line.length - 2});
    text_eat(&line, "\"");
    return line;
}

static bool at_separator(Text text) {
    return text_blank(text) || is_one_of(text_peek(text), ",;\":=");
}

// Takes the first word, and what parts it from the rest.
static Text take_first_word(Text *line) {
    const char *const start = line->at;
    while (line->length && !at_separator(*line))
        text_character(line);
    const Text word = text_between(start, line->at);
    // A cell's quotes come in twos, so one alone opens a quoted name.
    while (at_separator(*line) && !(*line->at == '"' && text_end(*line)[-1] == '"'))
        text_character(line);
    return word;
}

Line line_parse(Text text) {
    Line line = {.kind = LINE_WORDS, .text = text, .words = unwrap(text)};
    if (line.words.length == 0) {
        line.kind = LINE_BLANK;
    } else if (is_comment_line(line.words)) {
        line.kind = LINE_COMMENT;
    } else if (pairs_intended(text)) {
        line.kind = LINE_PAIRS;
    } else if (text_is(line.words, "YES") || text_is(line.words, "Y")) {
        line.kind = LINE_YES;
    } else if (text_is(line.words, "NO") || text_is(line.words, "N")) {
        line.kind = LINE_NO;
    } else {
        line.arguments = line.words;
        line.command = command_find(take_first_word(&line.arguments));
        line.kind = line.command ? LINE_COMMAND : LINE_WORDS;
    }
    return line;
}

// A command is short and may be slow, so endless ones would take too long to reach the limit on
// the input's length. They have a limit of their own.
const Line *line_next(LineReader *reader) {
    enum { COMMAND_LIMIT = 1000000 };
    Text text;
    if (reader->held) {
        reader->held = false;
    } else if (source_line(reader->source, &text)) {
        reader->line = line_parse(text);
        reader->commands += reader->line.kind == LINE_COMMAND;
    } else {
        reader->line = (Line){LINE_END, .text = text_of("")};
    }
    if (reader->commands > COMMAND_LIMIT && !reader->source->failed) {
        complain(&reader->source->place, NULL, "too many commands: the limit is %d", COMMAND_LIMIT);
        reader->source->failed = true;
        reader->line.kind = LINE_END;
    }
    return &reader->line;
}

Line line_as_words(const Line *line) {
    if (line->kind != LINE_COMMAND || !(line->command->traits & YIELDS))
        return *line;
    return (Line){LINE_WORDS, line->text, line->words, .command = NULL};
}

Nearest line_nearest_command(const Line *line) {
    Text words = line->words;
    return command_nearest(take_first_word(&words));
}

bool line_refuse(const Line *line, const char *expected, const Place *where) {
    const Text words = line->words;
    return fail(where, words.at, "expected %s, found %s%s", expected, quote(words).text,
                nearest_word_hint(line_nearest_command(line), "").text);
}
