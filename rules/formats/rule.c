// The names of laws. A rule is "known" if it needs no file: a rule string or a shipped script. It
// is "public" if other programs mean the same by it: a rule string or one of RULE_NAMES.
#include "rules/formats/rule.h"

#include <inttypes.h>

#include "rules/formats/suffix.h"
#include "rules/law/golly_rules.h"
#include "rules/law/statements.h"
#include "rules/script/parser.h"

const RuleName RULE_NAMES[] = {
    {"Life", "B3/S23"},
    {"Conway's Life", "B3/S23"},
    {"2x2", "B36/S125"},
    {"34 Life", "B34/S34"},
    {"Amoeba", "B357/S1358"},
    {"Anneal", "B4678/S35678"},
    {"Assimilation", "B345/S4567"},
    {"Bosco", "R5,C0,M1,S34..58,B34..45,NM"},
    {"Bosco's Rule", "R5,C0,M1,S34..58,B34..45,NM"},
    {"Brian's Brain", "brians-brain"},
    {"Coagulations", "B378/S235678"},
    {"Coral", "B3/S45678"},
    {"Day & Night", "B3678/S34678"},
    {"Day and Night", "B3678/S34678"},
    {"Diamoeba", "B35678/S5678"},
    {"DryLife", "B37/S23"},
    {"EightLife", "B3/S238"},
    {"Flock", "B3/S12"},
    {"Gnarl", "B1/S1"},
    {"HighLife", "B36/S23"},
    {"HoneyLife", "B38/S238"},
    {"Just Friends", "B2-a/S12"},
    {"Life without Death", "B3/S012345678"},
    {"Live Free or Die", "B2/S0"},
    {"Long Life", "B345/S5"},
    {"Maze", "B3/S12345"},
    {"Mazectric", "B3/S1234"},
    {"Morley", "B368/S245"},
    {"Move", "B368/S245"},
    {"Pedestrian Life", "B38/S23"},
    {"Pseudo Life", "B357/S238"},
    {"Replicator", "B1357/S1357"},
    {"Seeds", "B2/S"},
    {"Serviettes", "B234/S"},
    {"Stains", "B3678/S235678"},
    {"Star Wars", "345/2/4"},
    {"tlife", "B3/S2-i34q"},
    {"Walled Cities", "B45678/S2345"},
    {"WireWorld", "wireworld"},
    {NULL, NULL},
};

// Returns the rule that has this name in any case and spacing, or that is Wolfram's "Rule 30"; or
// an empty one.
static Phrase rule_called(Text name) {
    for (const RuleName *known = RULE_NAMES; known->name; known++)
        if (names_match(name, text_of(known->name)))
            return phrase("%s", known->rule);
    uint64_t number;
    if (!text_eat(&name, "Rule"))
        return (Phrase){""};
    text_skip(&name, is_one_of(text_peek(name), "-_"));
    return text_is_number(text_trim(name), 0, UINT8_MAX, &number) ? phrase("W%" PRIu64, number)
                                                                  : (Phrase){""};
}

// ---- From a name

bool rule_is_string(Text name) {
    return rule_string_parse(name, SILENTLY, &(RuleString){0});
}

bool rule_is_known(Text name) {
    return rule_is_string(name) || shipped_find(BUILTIN_SCRIPTS, name);
}

bool rule_is_public(Text name) {
    return rule_is_string(name) || rule_is_known(text_of(rule_called(name).text));
}

Text rule_without_remark(Text rule) {
    Text remark = rule;
    const Text kept = text_trim(text_until(&remark, '('));
    const bool closed = remark.length > 0 && text_end(remark)[-1] == ')';
    return closed && rule_is_public(rule_without_suffix(kept)) ? kept : rule;
}

// Reads the laws of a shipped script. Returns NULL when memory runs out.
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

static void warn_of_marking(Text name, const RuleString *string, const Place *where) {
    warn(where, name.at, "%.*s is read as %.*s: its odd states are the counters", (int)name.length,
         name.at, (int)string->stem.length, string->stem.at);
}

// Names a law by its rule string, without the blanks: in a saved header one would end the rule.
static bool name_by_string(Law *law, Text string) {
    Buffer name = {0};
    bool named = true;
    for (Text word; named && (word = text_word(&string)).length;)
        named = buffer_add(&name, word);
    named = named && law_set_name(law, buffer_text(&name), NAMED_BY_STRING, buffer_text(&name));
    buffer_free(&name);
    return named;
}

Law *rule_law(Text name, const Place *where) {
    const Builtin *script = shipped_find(BUILTIN_SCRIPTS, name);
    if (script)
        return shipped_law(script, where);
    RuleString string;
    if (!rule_string_parse(name, where, &string))
        return NULL;
    if (string.marking == MARKING_SUPER)
        warn_of_marking(name, &string, where);
    const Text spelling = string.ranged.range ? string.stem : text_of(string.spelling.text);
    Law *law =
        string.ranged.range > 1 ? law_of_ranged(&string.ranged) : lifelike_to_law(&string.rule);
    bool made = law && (!spelling.length || name_by_string(law, spelling));
    if (made && string.marking == MARKING_HISTORY) {
        Law *history = history_law(&string.rule);
        made = history && name_by_string(history, name);
        law_set_history(law, history);
        law_release(history);
    }
    if (check_memory(made, where))
        return law;
    law_release(law);
    return NULL;
}

bool rule_is_larger_than_life(const Law *law) {
    RuleString string;
    return rule_string_parse(law_name(law), SILENTLY, &string) && string.ranged.range > 0;
}

void rule_warn_of_history(const Law *law, const Place *where) {
    RuleString string;
    if (law_history(law) && rule_string_parse(law_name(law_history(law)), SILENTLY, &string)) {
        const Place place = place_kept(where, NULL);
        warn_of_marking(law_name(law_history(law)), &string, &place);
    }
}

RuleSearch rule_find(Text name, SearchPath search_path, const Place *where, Law **law) {
    if (rule_is_string(name)) {
        *law = rule_law(name, where);
        return *law ? RULE_FOUND : RULE_UNREADABLE;
    }
    search_path.near_only = rule_is_public(name);
    const RuleSearch search = rule_file_find(name, search_path, where, law);
    if (search == RULE_UNREADABLE || !search_path.near_only)
        return search;
    const Place place = place_kept(where, name.at);
    Law *const filed = search == RULE_FOUND ? *law : NULL;
    Law *const known = rule_law(text_of(rule_called(name).text), &place);
    // Of two that mean the same, ours has the symbols, and can be saved in any format.
    *law = law_hold(filed && known && !law_means_same(filed, known) ? filed : known);
    law_release(filed);
    law_release(known);
    return *law ? RULE_FOUND : RULE_UNREADABLE;
}

bool rule_explain_fault(Text name, const Place *where) {
    const Phrase called = rule_called(name);
    const Place place = place_kept(where, name.at);
    if (*called.text)
        return !rule_string_parse(text_of(called.text), &place, &(RuleString){0});
    return rule_string_intended(name) && !rule_string_parse(name, where, &(RuleString){0});
}

void rule_offer(Nearest *nearest) {
    for (const RuleName *known = RULE_NAMES; known->name; known++)
        nearest_offer(nearest, text_of(known->name));
}

// ---- To a name

// Whether two laws have the same symbols and the same statements.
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

// Gives the name that the law was made with, if any. That of a file which is named after a rule
// string or a shipped script, and means the same, is left empty: it need not be found again.
static bool own_name(const Law *law, const Place *where, Phrase *name) {
    const Text own = law_name(law);
    *name = phrase_of(own);
    if (!law_is_filed(law) || !rule_is_known(own))
        return true;
    Law *known = rule_law(own, SILENTLY);
    if (known && law_means_same(known, law))
        *name = (Phrase){""};
    law_release(known);
    return check_memory(known, where);
}

bool rule_name(const Law *law, bool shipped, const Place *where, Phrase *name) {
    if (!own_name(law, where, name))
        return false;
    if (*name->text)
        return true;
    if (!rule_string_of(law, name) && !name_after(law, "WireWorld", law_means_same, where, name))
        return false;
    if (!shipped || (*name->text && strcmp(law_symbols(law), ".*") == 0))
        return true;
    for (const Builtin *script = BUILTIN_SCRIPTS; script->name; script++)
        if (!name_after(law, script->name, same_text, where, name))
            return false;
    return true;
}
