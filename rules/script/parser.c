#include "rules/script/parser.h"

#include <inttypes.h>

#include "rules/base/report.h"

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
    const Token *token = &parser->lexer.token;
    return token->kind == TOKEN_WORD && law_find_alias(parser->law, token->text, state);
}

// An alias wins over a keyword that differs from it only in case.
bool at_keyword(const Parser *parser, const char *keyword) {
    State state;
    const Token *token = &parser->lexer.token;
    return token->kind == TOKEN_WORD && text_is(token->text, keyword) && !at_alias(parser, &state);
}

static bool at_any_keyword(const Parser *parser) {
    for (size_t i = 0; i < COUNT_OF(KEYWORDS); i++)
        if (at_keyword(parser, KEYWORDS[i]))
            return true;
    return false;
}

static bool at_value(const Parser *parser) {
    State state;
    return parser->lexer.token.kind == TOKEN_SYMBOL || at_alias(parser, &state);
}

static bool at_square(const Parser *parser) {
    return at_value(parser) || at_keyword(parser, "any");
}

// Whether the token shows that the open block's "end" was left out.
static bool past_block(const Parser *parser) {
    return parser->block.name &&
           (parser->lexer.token.kind == TOKEN_END_OF_FILE || at_keyword(parser, "rules") ||
            at_keyword(parser, "state") || at_keyword(parser, "setup"));
}

// What to add to the message when a word looks like a habit from another language.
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
    const Token token = token_of(parser);
    return token.kind == TOKEN_WORD && (is_letter(*token.text.at) || !is_ascii(*token.text.at)) &&
           !at_value(parser) && !at_any_keyword(parser);
}

void complain_of_token(const Parser *parser, const char *what) {
    const Token token = token_of(parser);
    const Quote found =
        token.kind == TOKEN_END_OF_FILE ? (Quote){"the end of the file"} : quote(token.text);
    if (past_block(parser))
        complain(&token.place, token.text.at,
                 "expected %s, found %s: the %s that begins on line %u is never closed", what,
                 found.text, parser->block.name, parser->block.line);
    else
        complain(&token.place, token.text.at, "expected %s, found %s%s", what, found.text,
                 hint_for(token));
}

bool expected_keyword(const Parser *parser, const char *what, const char *const keywords[]) {
    const Token token = token_of(parser);
    if (!at_unknown_name(parser))
        return expected(parser, what);
    Nearest nearest = nearest_to(token.text);
    for (; *keywords; keywords++)
        nearest_offer(&nearest, text_of(*keywords));
    return fail_at(token, "expected %s, found %s: did you mean %s?", what, quote(token.text).text,
                   quote(nearest.best).text);
}

bool take_token(Parser *parser) {
    return lexer_advance(&parser->lexer);
}

bool take_keyword(Parser *parser, const char *keyword) {
    return at_keyword(parser, keyword) ? take_token(parser)
                                       : expected(parser, quote(text_of(keyword)).text);
}

bool take_number(Parser *parser, const char *what, uint64_t *number) {
    *number = parser->lexer.token.number;
    return parser->lexer.token.kind == TOKEN_NUMBER ? take_token(parser) : expected(parser, what);
}

bool take_symbol(Parser *parser, const char *what, State *state) {
    if (parser->lexer.token.kind != TOKEN_SYMBOL)
        return expected(parser, what);
    *state = law_add_symbol(parser->law, parser->lexer.token.symbol);
    return take_token(parser);
}

bool take_value(Parser *parser, const char *what, State *state) {
    if (at_alias(parser, state))
        return take_token(parser);
    const Token token = token_of(parser);
    if (!at_unknown_name(parser))
        return take_symbol(parser, what, state);
    const Text nearest = law_nearest_alias(parser->law, token.text);
    if (nearest.length == 0)
        return fail_at(token, "unknown alias %s: expected an alias or a symbol in single quotes",
                       quote(token.text).text);
    return fail_at(token, "unknown alias %s: did you mean %s?", quote(token.text).text,
                   quote(nearest).text);
}

bool take_square(Parser *parser, uint64_t taken, uint64_t total, State *state) {
    *state = STATE_ANY;
    if (at_keyword(parser, "any"))
        return take_token(parser);
    const Token token = token_of(parser);
    if (at_any_keyword(parser))
        return fail_at(token,
                       "the pattern has too few squares: expected %" PRIu64 ", found %" PRIu64
                       " and then %s",
                       total, taken, quote(token.text).text);
    return take_value(parser, "a square of the pattern: a symbol, an alias or \"any\"", state);
}

bool take_no_more_squares(const Parser *parser, uint64_t total) {
    const Token token = token_of(parser);
    return !at_square(parser) ||
           fail_at(token, "the pattern has too many squares: expected %" PRIu64 ", found also %s",
                   total, quote(token.text).text);
}

bool open_block(Parser *parser, const char *name) {
    parser->block = (Block){name, parser->lexer.token.place.line};
    return take_token(parser);
}

bool close_block(Parser *parser, Block outer) {
    const bool closed = take_keyword(parser, "end");
    parser->block = outer;
    return closed;
}
