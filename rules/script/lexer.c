// The tokens of a rule script: symbols in single quotes, numbers and words, with blanks and
// comments between them. A comment runs from ";" to the end of its line, or from one backslash to
// the next.
#include "rules/script/lexer.h"

#include <inttypes.h>

// ---- Cutting the text

// As word processors put them in: in UTF-8, and in Windows-1252.
static const char *const CURLY_QUOTES[] = {"\xe2\x80\x98", "\xe2\x80\x99", "\xe2\x80\x9c",
                                           "\xe2\x80\x9d", "\x91",         "\x92",
                                           "\x93",         "\x94",         NULL};

static void begin_line(Parser *parser) {
    Text rest = parser->rest;
    parser->place.text = text_until(&rest, '\n');
    parser->place.line++;
}

// Moves on to `to`, counting the lines on the way.
static void move_to(Parser *parser, const char *to) {
    const char *const end = text_end(parser->rest);
    while (to > text_end(parser->place.text)) {
        parser->rest = text_between(text_end(parser->place.text) + 1, end);
        begin_line(parser);
    }
    parser->rest = text_between(to, end);
}

static bool check_straight_quote(const Parser *parser, Text text) {
    const char *const at = text.at;
    if (text_eat_any(&text, CURLY_QUOTES))
        return fail(&parser->place, at, "expected a straight quote ('), found a curly quote");
    return true;
}

// symbol = "'" character "'" | "'\''" | "'\\'"
static bool read_symbol(const Parser *parser, Token *token) {
    Text rest = text_between(parser->rest.at + 1, text_end(parser->place.text));
    const bool escaped = text_eat(&rest, "\\");
    const Text symbol = text_character(&rest);
    if (!check_straight_quote(parser, rest))
        return false;
    if (!text_eat(&rest, "'") || !is_printable(text_peek(symbol))) {
        Text line = text_between(parser->rest.at, text_end(parser->place.text));
        return fail(&parser->place, parser->rest.at,
                    "expected one printable ASCII character between single quotes%s, found %s",
                    escaped ? " (a backslash is written '\\\\')" : "",
                    quote(text_word(&line)).text);
    }
    if (escaped && !is_one_of(*symbol.at, "'\\"))
        return fail(&parser->place, symbol.at,
                    "expected a quote or a backslash after the backslash, found %s",
                    quote(symbol).text);
    token->kind = TOKEN_SYMBOL;
    token->symbol = *symbol.at;
    token->text = text_between(parser->rest.at, rest.at);
    return true;
}

// Reads a word or a number: all up to the next blank or comment.
static bool read_word(const Parser *parser, Token *token) {
    Text rest = parser->rest;
    while (rest.length && !text_blank(rest) && !is_one_of(*rest.at, ";\\"))
        text_character(&rest);
    token->text = text_between(parser->rest.at, rest.at);
    token->kind =
        text_is_number(token->text, 0, UINT64_MAX, &token->number) ? TOKEN_NUMBER : TOKEN_WORD;
    return check_straight_quote(parser, token->text);
}

// Takes what a comment has to say. Those before "world" describe the script, and one of the form ";
// edge: name" sets its edge.
static bool note_comment(Parser *parser, Text comment) {
    Text name;
    const bool after_semicolon = text_end(comment) == text_end(parser->place.text);
    if (!after_semicolon || !edge_in_comment(comment, &name))
        return !parser->preface ||
               check_memory(buffer_add_line(parser->preface, comment), &parser->place);
    if (!parser->preface && edge_parse(name, SILENTLY, &(Edge){0}))
        parser->late_edge = (Token){.text = name, .place = parser->place};
    if (parser->preface && !edge_parse(name, SILENTLY, &parser->edge))
        warn(&parser->place, name.at,
             "this comment sets no edge: expected stop, dead, wrap or endless, found %s",
             quote(name).text);
    return true;
}

static bool skip_comments(Parser *parser) {
    for (;;) {
        Text rest = parser->rest;
        text_skip_blanks(&rest);
        move_to(parser, rest.at);
        const char opening = text_peek(text_character(&rest));
        if (opening != ';' && opening != '\\')
            return true;
        const Text comment = text_until(&rest, opening == ';' ? '\n' : '\\');
        if (opening == '\\' && text_end(comment) == rest.at)
            return fail(&parser->place, parser->rest.at,
                        "the comment that begins on line %u is never closed: expected a second "
                        "backslash, found the end of the file",
                        parser->place.line);
        move_to(parser, opening == ';' ? text_end(comment) : rest.at);
        if (!note_comment(parser, comment))
            return false;
    }
}

bool take_token(Parser *parser) {
    Token *token = &parser->token;
    Buffer *const wording = parser->wording;
    const bool noted =
        !wording || (buffer_add(wording, token->text) && buffer_add_string(wording, " "));
    if (!check_memory(noted, &token->place) || !skip_comments(parser))
        return false;
    parser->preface = NULL;
    if (parser->rest.length == 0) { // the end is put just after the last token, for the caret
        token->kind = TOKEN_END_OF_FILE;
        token->text = (Text){text_end(token->text), 0};
        return true;
    }
    token->place = parser->place;
    if (!(text_peek(parser->rest) == '\'' ? read_symbol(parser, token) : read_word(parser, token)))
        return false;
    move_to(parser, text_end(token->text));
    return true;
}

bool take_first_token(Parser *parser, Text script, const Place *file) {
    parser->rest = script;
    parser->place = (Place){file->listener, file->file, .show_line = true};
    begin_line(parser);
    parser->token = (Token){.text = {script.at, 0}, .place = parser->place};
    return take_token(parser);
}

// ---- Taking tokens

static const char *const KEYWORDS[] = {
    "world", "alias", "set", "end",   "rules", "count", "pattern", "state", "to",     "if",
    "may",   "nomay", "any", "setup", "cell",  "linex", "liney",   "rect",  "random", "rle"};

bool is_reserved(Text word) {
    for (size_t i = 0; i < COUNT_OF(KEYWORDS); i++)
        if (text_equals(word, text_of(KEYWORDS[i])))
            return true;
    return false;
}

static bool at_alias(const Parser *parser, State *state) {
    const Token *token = &parser->token;
    return token->kind == TOKEN_WORD && law_find_alias(parser->law, token->text, state);
}

bool at_keyword(const Parser *parser, const char *keyword) {
    const Token *token = &parser->token;
    return token->kind == TOKEN_WORD && text_is(token->text, keyword) &&
           !at_alias(parser, &(State){0});
}

bool before_keyword(const Parser *parser, const char *keyword) {
    Parser ahead = *parser;
    ahead.place.listener = NULL;
    ahead.wording = NULL;
    return take_token(&ahead) && at_keyword(&ahead, keyword);
}

static bool at_any_keyword(const Parser *parser) {
    for (size_t i = 0; i < COUNT_OF(KEYWORDS); i++)
        if (at_keyword(parser, KEYWORDS[i]))
            return true;
    return false;
}

static bool at_value(const Parser *parser) {
    return parser->token.kind == TOKEN_SYMBOL || at_alias(parser, &(State){0});
}

// Whether the token shows that the open block's "end" was left out.
static bool past_block(const Parser *parser) {
    return parser->block.name &&
           (parser->token.kind == TOKEN_END_OF_FILE || at_keyword(parser, "rules") ||
            at_keyword(parser, "state") || at_keyword(parser, "setup"));
}

// Returns what to add to a message when a word looks like a habit from another language.
static const char *hint_for(Token token) {
    Text word = token.text;
    if (token.kind != TOKEN_WORD)
        return "";
    if (text_is(word, "#"))
        return ": a symbol goes between single quotes, and a comment starts with \";\"";
    if (text_starts(word, "#") || text_starts(word, "//") || text_starts(word, "/*"))
        return ": a comment starts with \";\"";
    if (is_one_of(*word.at, "\"`") ||
        (word.length == 1 && !is_one_of(*word.at, "=,") && !is_letter(*word.at)))
        return ": a symbol goes between single quotes";
    if (text_signed(&word, &(int64_t){0}) && !is_letter(text_peek(word)))
        return ": numbers are digits alone, with spaces between them";
    return "";
}

// Whether the token could be a name or a keyword, mistyped.
static bool at_unknown_name(const Parser *parser) {
    const Token token = parser->token;
    return token.kind == TOKEN_WORD && (is_letter(*token.text.at) || !is_ascii(*token.text.at)) &&
           !at_value(parser) && !at_any_keyword(parser);
}

bool expected(const Parser *parser, const char *what) {
    const Token token = parser->token;
    const Phrase found =
        token.kind == TOKEN_END_OF_FILE ? (Phrase){"the end of the file"} : quote(token.text);
    if (past_block(parser))
        return fail_at(token,
                       "expected %s, found %s: the %s that begins on line %u is never closed", what,
                       found.text, parser->block.name, parser->block.line);
    return fail_at(token, "expected %s, found %s%s", what, found.text, hint_for(token));
}

bool expected_keyword(const Parser *parser, const char *what, const char *const keywords[]) {
    const Token token = parser->token;
    if (!at_unknown_name(parser))
        return expected(parser, what);
    Nearest nearest = nearest_to(token.text);
    for (; *keywords; keywords++)
        nearest_offer(&nearest, text_of(*keywords));
    return fail_at(token, "expected %s, found %s%s", what, quote(token.text).text,
                   nearest_hint(nearest).text);
}

bool take_keyword(Parser *parser, const char *keyword) {
    if (!at_keyword(parser, keyword))
        return expected(parser, quote(text_of(keyword)).text);
    return take_token(parser);
}

bool take_number(Parser *parser, const char *what, uint64_t *number) {
    *number = parser->token.number;
    if (parser->token.kind != TOKEN_NUMBER)
        return expected(parser, what);
    return take_token(parser);
}

bool take_symbol(Parser *parser, const char *what, State *state) {
    if (parser->token.kind != TOKEN_SYMBOL)
        return expected(parser, what);
    *state = law_add_symbol(parser->law, parser->token.symbol);
    return take_token(parser);
}

bool take_value(Parser *parser, const char *what, State *state) {
    if (at_alias(parser, state))
        return take_token(parser);
    const Token token = parser->token;
    if (!at_unknown_name(parser))
        return take_symbol(parser, what, state);
    const Nearest nearest = law_nearest_alias(parser->law, token.text);
    if (nearest.best.length == 0)
        return fail_at(token, "unknown alias %s: expected an alias or a symbol in single quotes",
                       quote(token.text).text);
    return fail_at(token, "unknown alias %s%s", quote(token.text).text, nearest_hint(nearest).text);
}

bool take_square(Parser *parser, uint64_t taken, uint64_t total, State *state) {
    *state = STATE_ANY;
    if (at_keyword(parser, "any"))
        return take_token(parser);
    const Token token = parser->token;
    if (at_any_keyword(parser))
        return fail_at(token,
                       "the pattern has too few squares: expected %" PRIu64 ", found %" PRIu64
                       " and then %s",
                       total, taken, quote(token.text).text);
    return take_value(parser, "a square of the pattern: a symbol, an alias or \"any\"", state);
}

bool check_no_more_squares(const Parser *parser, uint64_t total) {
    const Token token = parser->token;
    if (!at_value(parser) && !at_keyword(parser, "any"))
        return true;
    return fail_at(token, "the pattern has too many squares: expected %" PRIu64 ", found also %s",
                   total, quote(token.text).text);
}

bool open_block(Parser *parser, const char *name) {
    parser->block = (OpenBlock){name, parser->token.place.line};
    return take_token(parser);
}

bool close_block(Parser *parser, OpenBlock outer) {
    const bool closed = take_keyword(parser, "end");
    parser->block = outer;
    return closed;
}
