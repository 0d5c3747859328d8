// Cuts a rule script into tokens. Each points into the script and knows its line, so that any
// error can show a caret.
#ifndef LIFE_LEXER_H
#define LIFE_LEXER_H

#include "rules/base/report.h"

typedef enum { TOKEN_END_OF_FILE, TOKEN_SYMBOL, TOKEN_NUMBER, TOKEN_WORD } TokenKind;

typedef struct {
    TokenKind kind;
    Text text;
    Place place;
    char symbol;
    uint64_t number; // UINT64_MAX if it is larger
} Token;

// A copy of a lexer can read the same tokens again.
typedef struct {
    Text rest;
    Place place;     // the line that `rest` starts in
    Token token;     // the last one read
    Token late_edge; // the name in an edge comment that lexer_advance has passed over, if any
} Lexer;

Lexer lexer_start(Text script, const Place *file);

// If a comment is next, takes it and gives what is inside; otherwise `comment->at` is NULL.
bool lexer_comment(Lexer *lexer, Text *comment);

// Whether the comment just taken has the form "; edge: name".
bool lexer_is_edge_comment(const Lexer *lexer, Text comment, Text *name);

// Reads the next token.
bool lexer_advance(Lexer *lexer);

#endif
