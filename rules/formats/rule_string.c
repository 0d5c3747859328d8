#include "rules/formats/rule_string.h"

#include "rules/formats/shipped.h"
#include "rules/law/lifelike.h"
#include "rules/law/statements.h"
#include "rules/script/parser.h"

// ---- Reading

typedef struct {
    Text whole;
    Text rest;
    const Place *where;
    unsigned around;
} Reader;

static bool eat(Reader *reader, const char *piece) {
    const bool eaten = text_eat(&reader->rest, piece);
    text_skip_blanks(&reader->rest);
    return eaten;
}

// Golly keeps a rule in a file of that name, so its patterns may have "_" for "/".
static bool eat_slash(Reader *reader) {
    return eat(reader, text_peek(reader->rest) == '_' ? "_" : "/");
}

#define refuse(reader, format, ...)                                                                \
    fail((reader)->where, (reader)->rest.at, "in the rule %s, " format,                            \
         quote((reader)->whole).text, __VA_ARGS__)

static bool unexpected(const Reader *reader, const char *what) {
    return refuse(reader, "expected %s, found %s", what, quote_found(reader->rest).text);
}

// letters = ["-"] { letter }
static bool read_letters(Reader *reader, unsigned count, bool *negated, uint32_t *letters) {
    *negated = eat(reader, "-");
    *letters = 0;
    for (char c; is_one_of(c = to_lower(text_peek(reader->rest)), isotropic_letters(4));) {
        if (reader->around != AROUND_ALL)
            return unexpected(reader, "no letters together with V or H");
        if (!is_one_of(c, isotropic_letters(count)))
            return refuse(reader, "the count %u has no letter \"%c\"", count, c);
        *letters |= 1U << (c - 'a');
        text_skip(&reader->rest, 1);
    }
    if (*negated && *letters == 0)
        return unexpected(reader, "a letter after \"-\"");
    return true;
}

// list = { digit letters }
static bool read_list(Reader *reader, bool table[ARRANGEMENTS]) {
    for (; is_digit(text_peek(reader->rest)); text_skip_blanks(&reader->rest)) {
        const unsigned count = (unsigned)(*reader->rest.at - '0');
        if (count > bits_count(reader->around))
            return refuse(reader, "%u is too many: a square has %u neighbours", count,
                          bits_count(reader->around));
        text_skip(&reader->rest, 1);
        bool negated;
        uint32_t letters;
        if (!read_letters(reader, count, &negated, &letters))
            return false;
        for (unsigned arrangement = 0; arrangement < ARRANGEMENTS; arrangement++)
            if (bits_count(arrangement & reader->around) == count &&
                (letters == 0 ||
                 ((letters >> (isotropic_letter(arrangement) - 'a')) & 1) != negated))
                table[arrangement] = true;
    }
    return true;
}

// lettered = list [["/"] letter list], after the first list's letter
static bool read_lettered(Reader *reader, bool *first, const char *letter, bool *second) {
    if (!read_list(reader, first))
        return false;
    const bool slash = eat_slash(reader);
    if (eat(reader, letter))
        return read_list(reader, second);
    if (slash && reader->rest.length)
        return unexpected(reader, quote(text_of(letter)).text);
    return true;
}

// lists = "B" lettered | "S" lettered | list "/" list
static bool read_lists(Reader *reader, Lifelike *rule) {
    if (eat(reader, "B"))
        return read_lettered(reader, rule->birth, "S", rule->survival);
    if (eat(reader, "S"))
        return read_lettered(reader, rule->survival, "B", rule->birth);
    if (!read_list(reader, rule->survival))
        return false;
    if (!eat_slash(reader))
        return unexpected(reader, "\"/\"");
    return read_list(reader, rule->birth);
}

// states = "/" ["C"] number
static bool read_states(Reader *reader, Lifelike *rule) {
    uint64_t states;
    eat(reader, "C");
    Text rest = reader->rest;
    if (!text_number(&rest, &states))
        return unexpected(reader, "the number of states");
    if (states < 2 || states > LIFELIKE_STATE_LIMIT)
        return refuse(reader, "the number of states must be from 2 to the limit of %d",
                      LIFELIKE_STATE_LIMIT);
    rule->states = (unsigned)states;
    reader->rest = text_trim(rest);
    return true;
}

// "B2/S345C4" is valid, with a letter "c" after the 5, but was more likely meant as "B2/S345/C4".
static void warn_of_lost_slash(const Reader *reader, Text lists) {
    const char *digits = text_end(lists);
    while (digits > lists.at && is_digit(digits[-1]))
        digits--;
    if (digits > lists.at && digits < text_end(lists) && digits[-1] == 'C')
        warn(reader->where, digits - 1,
             "in the rule %s, \"C\" is read as an arrangement of neighbours: a number of states "
             "follows \"/C\"",
             quote(reader->whole).text);
}

// rule = lists [states] ["V" | "H"]
static bool rule_string_parse(Text name, const Place *where, Lifelike *rule) {
    Reader reader = {name, name, where, AROUND_ALL};
    const char last = to_upper((char)(name.length ? text_end(name)[-1] : '\0'));
    if (last == 'V' || last == 'H') {
        reader.around = last == 'V' ? AROUND_V : AROUND_H;
        reader.rest.length--;
    }
    *rule = (Lifelike){.states = 2};
    const Text lists = reader.rest;
    if (!read_lists(&reader, rule))
        return false;
    if (reader.rest.length == 0)
        warn_of_lost_slash(&reader, lists);
    if (eat_slash(&reader) && !read_states(&reader, rule))
        return false;
    if (reader.rest.length)
        return unexpected(&reader, "a count of neighbours");
    return true;
}

bool rule_string_intended(Text name) {
    if (!text_eat(&name, "B") && !text_eat(&name, "S") && !memchr(name.at, '/', name.length))
        return false;
    text_eat(&name, "/");
    return !memchr(name.at, '.', name.length) &&
           (is_digit(text_peek(name)) || (name.length > 1 && is_digit(name.at[1]) &&
                                          is_one_of(to_upper(text_peek(name)), "BS/")));
}

bool rule_is_known(Text name) {
    Lifelike rule;
    return rule_string_parse(name, SILENTLY, &rule) || shipped_find(BUILTIN_SCRIPTS, name) ||
           text_is(name, HISTORY_RULE);
}

// NULL when memory runs out.
static Law *shipped_law(const Builtin *script, const Place *where) {
    Source source;
    Script parsed;
    Law *law = NULL;
    if (!source_from_text(&source, script->name, script->text, where))
        return NULL;
    if (script_read(&source, &parsed))
        law = law_hold(parsed.law);
    script_free(&parsed);
    source_close(&source);
    return law;
}

Law *rule_law(Text name, const Place *where) {
    const Builtin *script = shipped_find(BUILTIN_SCRIPTS, name);
    if (script)
        return shipped_law(script, where);
    if (text_is(name, HISTORY_RULE)) {
        warn(where, name.at, "LifeHistory is read as Life: its odd states are the counters");
        name = text_of(LIFE_RULE);
    }
    if (!rule_is_known(name) && !rule_string_intended(name)) {
        Nearest nearest = nearest_to(name);
        shipped_offer(BUILTIN_SCRIPTS, &nearest);
        complain(where, name.at, "unknown rule %s: expected a rule string or a shipped name%s",
                 quote(name).text, nearest_hint(nearest).text);
        return NULL;
    }
    Lifelike rule;
    if (!rule_string_parse(name, where, &rule))
        return NULL;
    Law *law = lifelike_to_law(&rule);
    check_memory(law, where);
    return law;
}

// What kind of board a suffix's letter or sign stands for, if it is one that we do not play.
static const char *unsupported_board(char c) {
    static const char *const BOARDS[UINT8_MAX + 1] = {['K'] = "a Klein bottle",
                                                      ['C'] = "a cross-surface",
                                                      ['S'] = "a sphere",
                                                      ['+'] = "a board with a shift",
                                                      ['-'] = "a board with a shift",
                                                      ['*'] = "a board with a twist"};
    return BOARDS[(uint8_t)to_upper(c)];
}

// suffix = ":" ("T" | "P") width ["," height]
bool frame_parse(Text *rule, const Place *where, Frame *frame) {
    Reader reader = {.whole = *rule, .rest = *rule, .where = where};
    *frame = (Frame){0};
    *rule = text_until(&reader.rest, ':');
    if (rule->length == reader.whole.length)
        return true;
    *rule = text_trim(*rule);
    text_skip_blanks(&reader.rest);
    Edge edge = EDGE_NONE;
    if (eat(&reader, "T"))
        edge = EDGE_WRAP;
    else if (eat(&reader, "P"))
        edge = EDGE_DEAD;
    uint64_t width = 0;
    bool ok = edge != EDGE_NONE && text_number(&reader.rest, &width);
    uint64_t height = width;
    text_skip_blanks(&reader.rest);
    if (ok && eat(&reader, ","))
        ok = text_number(&reader.rest, &height);

    const char *unsupported = unsupported_board(text_peek(reader.rest));
    if (ok && (width == 0 || height == 0))
        unsupported = "an endless board (a side of 0)";
    if (unsupported)
        return refuse(&reader, "%s is not supported: only \":T\" and \":P\" boards are",
                      unsupported);
    if (!ok || reader.rest.length)
        return unexpected(&reader, "a suffix such as \":T30,20\" or \":P30,20\"");
    frame->edge = edge;
    return size_make(height, width, where, text_end(*rule), &frame->size);
}

// ---- Naming a law

static void append(Phrase *list, char c) {
    *list = phrase("%s%c", list->text, c);
}

static bool list_counts(const bool table[ARRANGEMENTS], unsigned around, Phrase *list) {
    Counts counts;
    const bool possible = lifelike_counts(table, around, &counts);
    *list = (Phrase){""};
    for (unsigned n = 0; n <= NEIGHBOURS; n++)
        if ((counts >> n) & 1)
            append(list, (char)('0' + n));
    return possible;
}

// Returns false if the table tells an arrangement from one of its rotations or reflections.
static bool list_letters(const bool table[ARRANGEMENTS], Phrase *list) {
    // For each count, a bit for each letter of the alphabet that is out, and that is in.
    uint32_t letters[NEIGHBOURS + 1][2] = {{0}};
    for (unsigned arrangement = 0; arrangement < ARRANGEMENTS; arrangement++) {
        const char letter = isotropic_letter(arrangement);
        letters[bits_count(arrangement)][table[arrangement]] |= 1U << (letter ? letter - 'a' : 0);
    }
    *list = (Phrase){""};
    for (unsigned n = 0; n <= NEIGHBOURS; n++) {
        const uint32_t out = letters[n][false];
        const uint32_t in = letters[n][true];
        if (in & out)
            return false;
        if (in)
            append(list, (char)('0' + n));
        const bool negated = bits_count(out) < bits_count(in);
        if (negated && out)
            append(list, '-');
        for (uint32_t rest = negated ? out : in; rest; rest &= rest - 1)
            append(list, (char)('a' + bits_lowest(rest)));
    }
    return true;
}

// Returns the rule's last letter, or NULL if no string says what the rule does.
static const char *list_both(const Lifelike *rule, Phrase *birth, Phrase *survival) {
    static const struct {
        unsigned around;
        const char *letter;
    } KINDS[] = {{AROUND_ALL, ""}, {AROUND_V, "V"}, {AROUND_H, "H"}};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        if (list_counts(rule->birth, KINDS[i].around, birth) &&
            list_counts(rule->survival, KINDS[i].around, survival))
            return KINDS[i].letter;
    return list_letters(rule->birth, birth) && list_letters(rule->survival, survival) ? "" : NULL;
}

// Returns false if no rule string means what the law does.
static bool write_rule_string(const Law *law, Phrase *name) {
    Lifelike rule;
    Phrase birth;
    Phrase survival;
    const char *last = lifelike_from_law(law, &rule) ? list_both(&rule, &birth, &survival) : NULL;
    if (last && rule.states == 2)
        *name = phrase("B%s/S%s%s", birth.text, survival.text, last);
    else if (last)
        *name = phrase("%s/%s/%u%s", survival.text, birth.text, rule.states, last);
    return last != NULL;
}

static bool same_meaning(const Law *a, const Law *b) {
    for (unsigned state = 0; state < law_states(a); state++) {
        Transitions tables[2];
        if (!law_transitions(a, (State)state, &tables[0]) ||
            !law_transitions(b, (State)state, &tables[1]) ||
            memcmp(&tables[0], &tables[1], sizeof *tables) != 0)
            return false;
    }
    return law_states(a) == law_states(b);
}

static bool same_text(const Law *a, const Law *b) {
    return strcmp(law_symbols(a), law_symbols(b)) == 0 &&
           statements_equal(law_statements(a), law_statements(b));
}

// Gives the law the name `title` if it is `alike` to a shipped script's.
static bool name_after(const Law *law, const char *title, bool (*alike)(const Law *, const Law *),
                       const Place *where, Phrase *name) {
    Law *shipped = shipped_law(shipped_find(BUILTIN_SCRIPTS, text_of(title)), where);
    if (!shipped)
        return false;
    if (alike(shipped, law))
        *name = phrase("%s", title);
    law_release(shipped);
    return true;
}

bool rule_name(const Law *law, bool shipped, const Place *where, Phrase *name) {
    *name = (Phrase){""};
    if (!write_rule_string(law, name) && !name_after(law, "WireWorld", same_meaning, where, name))
        return false;
    if (!shipped || (*name->text && strcmp(law_symbols(law), ".*") == 0))
        return true;
    for (const Builtin *script = BUILTIN_SCRIPTS; script->name; script++)
        if (!name_after(law, script->name, same_text, where, name))
            return false;
    return true;
}
