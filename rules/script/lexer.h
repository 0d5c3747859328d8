// Cuts a rule script into tokens, and takes them one by one for the grammar. A token points into
// the script and knows its line, so that any error can show a caret.
#ifndef LIFE_LEXER_H
#define LIFE_LEXER_H

#include "rules/base/memory.h"
#include "rules/board/geometry.h"
#include "rules/law/law.h"

typedef enum { TOKEN_END_OF_FILE, TOKEN_SYMBOL, TOKEN_NUMBER, TOKEN_WORD } TokenKind;

typedef struct {
    TokenKind kind;
    Text text;
    Place place;
    char symbol;
    uint64_t number; // UINT64_MAX if it is larger
} Token;

// Something that "end" must close.
typedef struct {
    const char *name; // NULL outside any block
    uint32_t line;
} OpenBlock;

// A place in a script, and what has been learnt so far. A copy can read the same tokens again.
typedef struct Parser {
    Text rest;
    Place place;     // the line that `rest` starts in
    Token token;     // the present one
    Buffer *preface; // gets the comments before the first token, a line each
    Edge edge;       // if one of those states it
    Token late_edge; // the name in any later comment that would have
    Buffer *wording; // if not NULL, it gets each token that is taken, and a space
    Law *law;
    State alphabet[STATE_LIMIT];
    unsigned alphabet_size;
    OpenBlock block;
} Parser;

// Reads up to the first token. The parser must have its law and its preface.
bool take_first_token(Parser *parser, Text script, const Place *file);

#define fail_at(token, ...) fail(&(token).place, (token).text.at, __VA_ARGS__)
#define warn_at(token, ...) warn(&(token).place, (token).text.at, __VA_ARGS__)

// Whether this word, spelt just so, is kept for the language.
bool is_reserved(Text word);

// Whether the present token is this keyword, in any case. An alias of that spelling wins over it.
bool at_keyword(const Parser *parser, const char *keyword);

// Whether the token after the present one is this keyword.
bool before_keyword(const Parser *parser, const char *keyword);

// Reports that the present token is not `what`, and returns false.
bool expected(const Parser *parser, const char *what);

// Reports that a keyword was due, with the nearest of `keywords`, which NULL ends. Returns false.
bool expected_keyword(const Parser *parser, const char *what, const char *const keywords[]);

// Each `take` checks the present token, moves past it and returns true, or reports what it expected
// and returns false.
bool take_token(Parser *parser);
bool take_keyword(Parser *parser, const char *keyword);
bool take_number(Parser *parser, const char *what, uint64_t *number);
bool take_symbol(Parser *parser, const char *what, State *state);

// value = symbol | name
bool take_value(Parser *parser, const char *what, State *state);

// square = value | "any"
// It is number `taken + 1` of a pattern's `total`.
bool take_square(Parser *parser, uint64_t taken, uint64_t total, State *state);

// Reports a square that follows all those of a pattern.
bool check_no_more_squares(const Parser *parser, uint64_t total);

// These take the keyword that opens a block, and the "end" that leads back to the outer one.
bool open_block(Parser *parser, const char *name);
bool close_block(Parser *parser, OpenBlock outer);

#endif
