#include "rules/script/statements.h"

#include "rules/law/statements.h"

static bool at_quantifier(const Parser *parser) {
    return at_keyword(parser, "may") || at_keyword(parser, "nomay");
}

// The two corners where ACA's program departs from its documentation, which we follow.
static void warn_of_corners(const Parser *parser, const Statements *list, Token subject,
                            Condition condition) {
    const Statement *statement = &list->items[list->count - 1];
    for (unsigned i = 0; i < statement->condition_count; i++)
        if (condition_of(list, statement, i).state == condition.state)
            warn_at(subject,
                    "a second condition on %s: here both must hold, but ACA keeps only the last",
                    quote(subject.text).text);
    if ((condition.counts & 1) && !memchr(parser->alphabet, condition.state, parser->alphabet_size))
        warn_at(subject,
                "%s is not in the alphabet: with no such neighbour this condition holds here, but "
                "fails in ACA",
                quote(subject.text).text);
}

// condition = value ("may" | "nomay") { number }
static bool parse_condition(Parser *parser, Statements *list) {
    const Token subject = token_of(parser);
    Condition condition = {0};
    if (at_keyword(parser, "any"))
        return fail_at(subject, "expected a condition, found \"any\", which belongs in \"rules "
                                "pattern\"");
    if (!take_value(parser, "a condition or \"end\"", &condition.state))
        return false;
    if (!at_quantifier(parser))
        return expected_keyword(parser, "\"may\" or \"nomay\"",
                                (const char *[]){"may", "nomay", NULL});
    const bool negated = at_keyword(parser, "nomay");
    while (take_token(parser)) {
        const Token quantity = token_of(parser);
        if (quantity.kind != TOKEN_NUMBER) {
            condition.counts ^= negated ? ALL_COUNTS : 0;
            warn_of_corners(parser, list, subject, condition);
            if (!statements_add_condition(list, condition))
                return fail_memory(&subject.place);
            return true;
        }
        if (quantity.number <= NEIGHBOURS)
            condition.counts |= (Counts)(1U << quantity.number);
        else
            warn_at(quantity, "the quantity %s can never be met: a square has 8 neighbours",
                    quote_number(quantity.text).text);
    }
    return false;
}

// squares = square*8
static bool parse_squares(Parser *parser, State squares[NEIGHBOURS]) {
    for (unsigned i = 0; i < NEIGHBOURS; i++) {
        const Token token = token_of(parser);
        if (at_quantifier(parser))
            return fail_at(token,
                           "expected a square of the pattern, found %s, which belongs in \"rules "
                           "count\"",
                           quote(token.text).text);
        if (!take_square(parser, i, NEIGHBOURS, &squares[i]))
            return false;
    }
    return take_no_more_squares(parser, NEIGHBOURS);
}

// statement = "state" value "to" value "if" ({ condition } | squares) "end"
static bool parse_statement(Parser *parser, Statements *list) {
    const Token start = token_of(parser);
    const Block outer = parser->block;
    if (list->count == STATEMENT_LIMIT)
        return fail_at(start, "too many state statements: the limit is %d", STATEMENT_LIMIT);
    State from;
    State to;
    State squares[NEIGHBOURS];
    memcpy(squares, ANY_SQUARES, sizeof squares);
    if (!open_block(parser, "state statement") ||
        !take_value(parser, "the symbol that changes", &from) || !take_keyword(parser, "to") ||
        !take_value(parser, "the symbol that it changes to", &to) || !take_keyword(parser, "if") ||
        (list->by_pattern && !parse_squares(parser, squares)))
        return false;
    if (!statements_add(list, from, to, squares))
        return fail_memory(&start.place);
    while (!list->by_pattern && !at_keyword(parser, "end"))
        if (!parse_condition(parser, list))
            return false;
    return close_block(parser, outer);
}

// rules = "rules" ("count" | "pattern") { statement } "end"
bool parse_rules(Parser *parser) {
    if (!open_block(parser, "rules block"))
        return false;
    Statements list = {0};
    const Token kind = token_of(parser);
    if (at_keyword(parser, "pattern") || text_is(kind.text, "PatternRule"))
        list.by_pattern = true;
    else if (at_keyword(parser, "state"))
        return fail_at(kind, "expected \"count\" or \"pattern\" before the first statement");
    else if (!at_keyword(parser, "count") && !text_is(kind.text, "CountRule"))
        return expected_keyword(parser, "\"count\" or \"pattern\"",
                                (const char *[]){"count", "pattern", NULL});
    bool parsed = take_token(parser);
    while (parsed && at_keyword(parser, "state"))
        parsed = parse_statement(parser, &list);
    law_define(parser->law, &list);
    if (!parsed)
        return false;
    if (!at_keyword(parser, "end"))
        return expected_keyword(parser, "\"state\" or \"end\"",
                                (const char *[]){"state", "end", NULL});
    return close_block(parser, (Block){0});
}
