// The grammar of rule scripts, which is that of the program ACA, read by recursive descent. There
// is a function for each production, with the production written above it. Each returns false after
// reporting an error, and the first error ends the reading.
#include "rules/script/parser.h"

#include <assert.h>

#include "rules/law/analysis.h"
#include "rules/script/setup.h"

// alphabet = count symbol...
static bool parse_alphabet(Parser *parser) {
    const Token size = parser->token;
    uint64_t count;
    if (!take_number(parser, "the number of symbols in the alphabet", &count))
        return false;
    if (count > STATE_LIMIT)
        return fail_at(size, "too many symbols: the limit is %d, the printable ASCII characters",
                       STATE_LIMIT);
    for (; parser->alphabet_size < count; parser->alphabet_size++) {
        const Token token = parser->token;
        if (token.kind != TOKEN_SYMBOL)
            return fail_at(token,
                           "the alphabet has too few symbols: expected %u in single quotes, found "
                           "%u and then %s",
                           (unsigned)count, parser->alphabet_size, quote_found(token.text).text);
        if (!take_symbol(parser, "a symbol", &parser->alphabet[parser->alphabet_size]))
            return false;
    }
    const Token next = parser->token;
    if (next.kind != TOKEN_SYMBOL)
        return true;
    return fail_at(next, "the alphabet has too many symbols: expected %u, found also %s",
                   (unsigned)count, quote(next.text).text);
}

// world = "world" width height symbol alphabet
static bool parse_world(Parser *parser, Script *script) {
    if (!take_keyword(parser, "world"))
        return false;
    const Token size = parser->token;
    uint64_t width;
    uint64_t height;
    State fill;
    return take_number(parser, "the width of the world", &width) &&
           take_number(parser, "the height of the world", &height) &&
           size_make(height, width, &size.place, size.text.at, &script->size) &&
           take_symbol(parser, "the fill symbol, in single quotes", &fill) &&
           parse_alphabet(parser);
}

// alias = "set" name symbol
static bool parse_alias(Parser *parser) {
    if (!at_keyword(parser, "set"))
        return expected_keyword(parser, "\"set\" or \"end\"", (const char *[]){"set", "end", NULL});
    if (!take_token(parser))
        return false;
    const Token name = parser->token;
    State state;
    if (name.kind != TOKEN_WORD)
        return expected(parser, "a name for the alias");
    if (is_reserved(name.text))
        return fail_at(name, "expected a name for the alias, found the keyword %s",
                       quote(name.text).text);
    if (law_find_alias(parser->law, name.text, &state))
        return fail_at(name, "the alias %s is set twice", quote(name.text).text);
    return take_token(parser) && take_symbol(parser, "a symbol in single quotes", &state) &&
           check_memory(law_add_alias(parser->law, name.text, state), &name.place);
}

// aliases = "alias" { alias } "end"
static bool parse_aliases(Parser *parser) {
    if (!open_block(parser, "alias block"))
        return false;
    while (!at_keyword(parser, "end"))
        if (!parse_alias(parser))
            return false;
    return close_block(parser, (OpenBlock){0});
}

static bool at_quantifier(const Parser *parser) {
    return at_keyword(parser, "may") || at_keyword(parser, "nomay");
}

// Whether the present token is a condition's symbol, whatever else it looks like.
static bool at_subject(const Parser *parser) {
    return before_keyword(parser, "may") || before_keyword(parser, "nomay");
}

static bool at_chance(const Parser *parser) {
    return text_is(parser->token.text, "chance") && !at_subject(parser);
}

// chance = "chance" (fraction | percentage)
static bool parse_chance(Parser *parser, Statements *list) {
    if (list->items[list->count - 1].throws)
        return fail_at(parser->token, "a second chance: a statement throws only one die");
    if (!take_token(parser))
        return false;
    const Token token = parser->token;
    Chance chance;
    if (!probability_parse(token.text, &chance))
        return fail_at(token, "expected a chance from 0 to 1, or from 0%% to 100%%, found %s",
                       quote_found(token.text).text);
    statements_add_chance(list, chance);
    return take_token(parser);
}

// Whether the present token is a quantity. If so, it gives the first and last of its counts.
static bool at_quantity(const Parser *parser, uint64_t *first, uint64_t *last) {
    Text text = parser->token.text;
    *first = *last = parser->token.number;
    return parser->token.kind == TOKEN_NUMBER ||
           (text_number(&text, first) && text_eat(&text, "-") &&
            text_is_number(text, 0, UINT64_MAX, last) && !at_subject(parser));
}

// Warns of the two cases where ACA's program departs from its documentation, which we follow.
static void warn_of_differences(const Parser *parser, const Statements *list, Token subject,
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

// condition = value ("may" | "nomay") { number ["-" number] } | chance
static bool parse_condition(Parser *parser, Statements *list) {
    if (at_chance(parser))
        return parse_chance(parser, list);
    const Token subject = parser->token;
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
        const Token quantity = parser->token;
        uint64_t first;
        uint64_t last;
        if (!at_quantity(parser, &first, &last)) {
            condition.counts ^= negated ? ALL_COUNTS : 0;
            warn_of_differences(parser, list, subject, condition);
            return check_memory(statements_add_condition(list, condition), &subject.place);
        }
        if (last < first)
            return fail_at(quantity, "the range %s does not rise", quote(quantity.text).text);
        condition.counts |= (Counts)(bits_below(MIN(last, NEIGHBOURS) + 1) & ~bits_below(first));
        Text most = quantity.text;
        if (quantity.kind != TOKEN_NUMBER)
            text_until(&most, '-');
        if (last > NEIGHBOURS)
            warn_at(quantity, "the quantity %s can never be met: a square has 8 neighbours",
                    quote_number(most).text);
    }
    return false;
}

// squares = square*8
static bool parse_squares(Parser *parser, State squares[NEIGHBOURS]) {
    for (unsigned i = 0; i < NEIGHBOURS; i++) {
        const Token token = parser->token;
        if (at_quantifier(parser))
            return fail_at(token,
                           "expected a square of the pattern, found %s, which belongs in \"rules "
                           "count\"",
                           quote(token.text).text);
        if (at_keyword(parser, "chance"))
            return fail_at(
                token, "expected a square of the pattern, found %s, which comes after all eight",
                quote(token.text).text);
        if (!take_square(parser, i, NEIGHBOURS, &squares[i]))
            return false;
    }
    return (at_chance(parser) && !before_keyword(parser, "end")) ||
           check_no_more_squares(parser, NEIGHBOURS);
}

// statement = "state" value "to" value "if" ({ condition } | squares [chance]) "end"
static bool parse_statement(Parser *parser, Statements *list) {
    const Token start = parser->token;
    const OpenBlock outer = parser->block;
    if (list->count == STATEMENT_LIMIT)
        return fail_at(start, "too many state statements: the limit is %d", STATEMENT_LIMIT);
    const uint32_t words = (uint32_t)list->wording.length;
    State from;
    State to;
    State squares[NEIGHBOURS];
    memcpy(squares, ANY_SQUARES, sizeof squares);
    if (!open_block(parser, "state statement") ||
        !take_value(parser, "the symbol that changes", &from) || !take_keyword(parser, "to") ||
        !take_value(parser, "the symbol that it changes to", &to) || !take_keyword(parser, "if") ||
        (list->by_pattern && !parse_squares(parser, squares)))
        return false;
    if (!check_memory(statements_add(list, from, to, squares), &start.place))
        return false;
    list->items[list->count - 1].line = start.place.line;
    list->items[list->count - 1].words = words;
    while (list->by_pattern ? at_chance(parser) : !at_keyword(parser, "end"))
        if (!parse_condition(parser, list))
            return false;
    return close_block(parser, outer);
}

// rules = "rules" ("count" | "pattern") { statement } "end"
static bool parse_rules(Parser *parser) {
    if (!open_block(parser, "rules block"))
        return false;
    Statements list = {.scripted = true};
    const Token kind = parser->token;
    if (at_keyword(parser, "pattern") || text_is(kind.text, "PatternRule"))
        list.by_pattern = true;
    else if (at_keyword(parser, "state"))
        return fail_at(kind, "expected \"count\" or \"pattern\" before the first statement");
    else if (!at_keyword(parser, "count") && !text_is(kind.text, "CountRule"))
        return expected_keyword(parser, "\"count\" or \"pattern\"",
                                (const char *[]){"count", "pattern", NULL});
    bool parsed = take_token(parser);
    parser->wording = &list.wording;
    while (parsed && at_keyword(parser, "state"))
        parsed = parse_statement(parser, &list);
    parser->wording = NULL;
    law_define(parser->law, &list);
    if (!parsed)
        return false;
    if (!at_keyword(parser, "end"))
        return expected_keyword(parser, "\"state\" or \"end\"",
                                (const char *[]){"state", "end", NULL});
    return close_block(parser, (OpenBlock){0});
}

// Warns of each statement that can never hold. It goes through the rules block again for their
// places, since the search needs all the symbols, and the setup may bring in more.
static bool warn_of_unreachable(Parser parser) {
    static const char *const REASONS[] = {
        [REACH_IMPOSSIBLE] = "no eight neighbours meet its conditions",
        [REACH_COVERED] = "earlier statements take all its cases"};
    const Statements *list = law_statements(parser.law);
    Reachability *reach = statements_reachability(list, law_states(parser.law));
    if (!check_memory(reach, &parser.place))
        return false;
    bool gave_up = false;
    for (size_t i = 0; i < list->count; i++) {
        while (!at_keyword(&parser, "state"))
            take_token(&parser);
        if (reach[i] == REACH_UNKNOWN && !gave_up)
            warn_at(parser.token, "there are too many cases to tell whether this statement, and "
                                  "perhaps later ones, can ever hold");
        else if (reach[i] == REACH_IMPOSSIBLE || reach[i] == REACH_COVERED)
            warn_at(parser.token, "this statement can never hold: %s", REASONS[reach[i]]);
        gave_up |= reach[i] == REACH_UNKNOWN;
        take_token(&parser);
    }
    memory_free(reach);
    return true;
}

// script = world [aliases] rules [setup]
static bool parse_script(Parser *parser, Script *script) {
    script->edge = parser->edge;
    if (!parse_world(parser, script))
        return false;
    if (at_keyword(parser, "alias") && !parse_aliases(parser))
        return false;
    if (!at_keyword(parser, "rules"))
        return expected_keyword(parser, "\"rules\"", (const char *[]){"alias", "rules", NULL});
    const Parser rules = *parser;
    if (!parse_rules(parser))
        return false;
    if (at_keyword(parser, "setup")) {
        script->setup = memory_alloc(1, sizeof *parser);
        if (!check_memory(script->setup, &parser->place))
            return false;
        *script->setup = *parser;
        if (!parse_setup(parser, (Size){SIDE_LIMIT, SIDE_LIMIT}, NULL, NULL))
            return false;
    }
    const Token edge = parser->late_edge;
    if (edge.text.length)
        warn_at(edge, "this comment sets no edge: it must come before \"world\"");
    if (parser->token.kind != TOKEN_END_OF_FILE)
        return expected(parser, script->setup ? "nothing after the last \"end\""
                                              : "\"setup\" or nothing after the last \"end\"");
    if (rules.place.listener && rules.place.listener->pedantic)
        return warn_of_unreachable(rules);
    return true;
}

bool script_read(Source *source, Script *script) {
    Text text;
    *script = (Script){0};
    if (!source_rest(source, &text))
        return false;
    script->law = law_new();
    if (!check_memory(script->law, &source->place))
        return false;
    Parser parser = {.preface = &script->comments, .law = script->law};
    return take_first_token(&parser, text, &source->place) && parse_script(&parser, script);
}

void script_draw(const Script *script, Size size, Board *board, Random *random) {
    assert(board);
    if (!script->setup)
        return;
    // The setup may bring in new symbols, so the board could be made only after a first reading.
    // That has found any error, so this second one cannot fail.
    Parser parser = *script->setup;
    parse_setup(&parser, size, board, random);
}

void script_free(Script *script) {
    law_release(script->law);
    buffer_free(&script->comments);
    memory_free(script->setup);
    *script = (Script){0};
}
