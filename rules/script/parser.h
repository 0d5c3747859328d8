// The helpers that carry the grammar. Each `take` checks the present token, moves past it and
// returns true, or reports what it expected and returns false.
#ifndef LIFE_PARSER_H
#define LIFE_PARSER_H

#include "rules/law/law.h"
#include "rules/script/lexer.h"

// Something that "end" must close.
typedef struct {
    const char *name; // NULL outside any block
    uint32_t line;
} Block;

typedef struct {
    Lexer lexer;
    Law *law;
    State alphabet[STATE_LIMIT];
    unsigned alphabet_size;
    Block block;
} Parser;

static inline Token token_of(const Parser *parser) {
    return parser->lexer.token;
}

#define fail_at(token, ...) fail(&(token).place, (token).text.at, __VA_ARGS__)
#define warn_at(token, ...) warn(&(token).place, (token).text.at, __VA_ARGS__)

// Whether this word, spelt just so, is kept for the language.
bool is_reserved(Text word);

bool at_keyword(const Parser *parser, const char *keyword);

// Reports that the present token is not `what`.
void complain_of_token(const Parser *parser, const char *what);

static inline bool expected(const Parser *parser, const char *what) {
    complain_of_token(parser, what);
    return false;
}

// Like `expected`, where a keyword was due: a word is answered with the nearest of `keywords`,
// which NULL ends.
bool expected_keyword(const Parser *parser, const char *what, const char *const keywords[]);

bool take_token(Parser *parser);
bool take_keyword(Parser *parser, const char *keyword);
bool take_number(Parser *parser, const char *what, uint64_t *number);
bool take_symbol(Parser *parser, const char *what, State *state);

// value = symbol | name
bool take_value(Parser *parser, const char *what, State *state);

// square = value | "any"
// It is number `taken + 1` of a pattern's `total`.
bool take_square(Parser *parser, uint64_t taken, uint64_t total, State *state);
bool take_no_more_squares(const Parser *parser, uint64_t total);

// These take the keyword that opens a block, and the "end" that leads back to the outer one.
bool open_block(Parser *parser, const char *name);
bool close_block(Parser *parser, Block outer);

#endif
