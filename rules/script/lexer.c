#include "rules/script/lexer.h"

#include "rules/engine/edge.h"

// As word processors put them in: in UTF-8, and in Windows-1252.
static const char *const CURLY_QUOTES[] = {
    "\xe2\x80\x98", "\xe2\x80\x99", "\xe2\x80\x9c", "\xe2\x80\x9d", "\x91", "\x92", "\x93", "\x94"};

static void begin_line(Lexer *lexer) {
    Text rest = lexer->rest;
    lexer->place.text = text_until(&rest, '\n');
    lexer->place.line++;
}

// Moves on to `to`, counting the lines on the way.
static void move_to(Lexer *lexer, const char *to) {
    const char *const end = text_end(lexer->rest);
    while (to > text_end(lexer->place.text)) {
        lexer->rest = text_between(text_end(lexer->place.text) + 1, end);
        begin_line(lexer);
    }
    lexer->rest = text_between(to, end);
}

Lexer lexer_start(Text script, const Place *file) {
    Lexer lexer = {.rest = script,
                   .place = {.listener = file->listener, .file = file->file, .show_line = true}};
    begin_line(&lexer);
    lexer.token = (Token){.text = {script.at, 0}, .place = lexer.place};
    return lexer;
}

bool lexer_comment(Lexer *lexer, Text *comment) {
    Text rest = lexer->rest;
    text_skip_blanks(&rest);
    move_to(lexer, rest.at);
    *comment = (Text){NULL, 0};
    if (text_eat(&rest, ";")) {
        *comment = text_between(rest.at, text_end(lexer->place.text));
        move_to(lexer, text_end(*comment));
    } else if (text_eat(&rest, "\\")) {
        *comment = text_until(&rest, '\\');
        if (text_end(*comment) == rest.at)
            return fail(&lexer->place, lexer->rest.at,
                        "the comment that begins on line %u is never closed: expected a second "
                        "backslash, found the end of the file",
                        lexer->place.line);
        move_to(lexer, rest.at);
    }
    return true;
}

static Text word_at(Text rest) {
    const char *const start = rest.at;
    while (rest.length && !text_blank(rest) && !is_one_of(*rest.at, ";\\"))
        text_character(&rest);
    return text_between(start, rest.at);
}

static bool refuse_curly_quote(const Lexer *lexer, Text text) {
    for (size_t i = 0; i < COUNT_OF(CURLY_QUOTES); i++)
        if (text_starts(text, CURLY_QUOTES[i]))
            return fail(&lexer->place, text.at,
                        "expected a straight quote ('), found a curly quote");
    return true;
}

// symbol = "'" character "'" | "'\''" | "'\\'"
static bool read_symbol(const Lexer *lexer, Token *token) {
    Text rest = text_between(lexer->rest.at + 1, text_end(lexer->place.text));
    const bool escaped = text_eat(&rest, "\\");
    const Text symbol = text_character(&rest);
    if (!refuse_curly_quote(lexer, rest))
        return false;
    if (!text_eat(&rest, "'") || !is_printable(text_peek(symbol))) {
        Text line = text_between(lexer->rest.at, text_end(lexer->place.text));
        return fail(&lexer->place, lexer->rest.at,
                    "expected one printable ASCII character between single quotes%s, found %s",
                    escaped ? " (a backslash is written '\\\\')" : "",
                    quote(text_word(&line)).text);
    }
    if (escaped && !is_one_of(*symbol.at, "'\\"))
        return fail(&lexer->place, symbol.at,
                    "expected a quote or a backslash after the backslash, found %s",
                    quote(symbol).text);
    token->kind = TOKEN_SYMBOL;
    token->symbol = *symbol.at;
    token->text = text_between(lexer->rest.at, rest.at);
    return true;
}

bool lexer_is_edge_comment(const Lexer *lexer, Text comment, Text *name) {
    const bool after_semicolon = text_end(comment) == text_end(lexer->place.text);
    return after_semicolon && edge_in_comment(comment, name);
}

static bool skip_comments(Lexer *lexer) {
    for (Text comment; lexer_comment(lexer, &comment);) {
        if (!comment.at)
            return true;
        Text name;
        if (lexer_is_edge_comment(lexer, comment, &name) && edge_parse(name, SILENTLY, &(Edge){0}))
            lexer->late_edge = (Token){.text = name, .place = lexer->place};
    }
    return false;
}

bool lexer_advance(Lexer *lexer) {
    if (!skip_comments(lexer))
        return false;
    Token *token = &lexer->token;
    if (lexer->rest.length == 0) { // it stands just after the last token, where the caret helps
        token->kind = TOKEN_END_OF_FILE;
        token->text = (Text){text_end(token->text), 0};
        return true;
    }
    token->place = lexer->place;
    if (text_peek(lexer->rest) == '\'') {
        if (!read_symbol(lexer, token))
            return false;
    } else {
        token->text = word_at(lexer->rest);
        if (!refuse_curly_quote(lexer, token->text))
            return false;
        const bool number = text_is_number(token->text, 0, UINT64_MAX, &token->number);
        token->kind = number ? TOKEN_NUMBER : TOKEN_WORD;
    }
    move_to(lexer, text_end(token->text));
    return true;
}
