#include "rules/formats/rule.h"

#include "rules/formats/shipped.h"
#include "rules/law/statements.h"
#include "rules/script/parser.h"

// ---- From a name

bool rule_is_known(Text name) {
    return rule_string_parse(name, SILENTLY, &(RuleString){0}) ||
           shipped_find(BUILTIN_SCRIPTS, name);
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
    RuleString string;
    if (!rule_string_parse(name, where, &string))
        return NULL;
    if (string.marking)
        warn(where, name.at, "%.*s is read as %.*s: its odd states are the counters",
             (int)name.length, name.at, (int)string.stem.length, string.stem.at);
    Law *law = lifelike_to_law(&string.rule);
    if (check_memory(law && (!string.tabular || law_set_name(law, string.stem, false)), where))
        return law;
    law_release(law);
    return NULL;
}

// ---- To a name

// Asks about every nine squares. It gives "no" if there are too many.
static bool same_answers(const Law *a, const Law *b) {
    enum { MOST_STATES = 4, BITS = 2 };
    const unsigned states = law_states(a);
    bool same = states <= MOST_STATES;
    for (uint32_t number = 0; same && number < 1U << BITS * (NEIGHBOURS + 1); number++) {
        Neighbourhood nine = {.centre = (State)(number % MOST_STATES % states)};
        for (unsigned i = 0; i < NEIGHBOURS; i++)
            nine.around[i] = (State)((number >> BITS * (i + 1)) % MOST_STATES % states);
        same = law_next(a, nine) == law_next(b, nine);
    }
    return same;
}

static bool same_meaning(const Law *a, const Law *b) {
    bool same = law_states(a) == law_states(b);
    for (State state = 0; state < law_states(a) && same; state++) {
        Transitions tables[2];
        if (!law_transitions(a, state, &tables[0]) || !law_transitions(b, state, &tables[1]))
            return same_answers(a, b);
        same = memcmp(&tables[0], &tables[1], sizeof *tables) == 0;
    }
    return same;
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

bool rule_own_name(const Law *law, const Place *where, Phrase *name) {
    const Text own = law_name(law);
    *name = phrase("%.*s", (int)own.length, own.at);
    if (!law_is_filed(law) || !rule_is_known(own))
        return true;
    Law *known = rule_law(own, SILENTLY);
    if (known && same_meaning(known, law))
        *name = (Phrase){""};
    law_release(known);
    return check_memory(known, where);
}

bool rule_name(const Law *law, bool shipped, const Place *where, Phrase *name) {
    if (!rule_own_name(law, where, name))
        return false;
    if (*name->text)
        return true;
    if (!rule_string_of(law, name) && !name_after(law, "WireWorld", same_meaning, where, name))
        return false;
    if (!shipped || (*name->text && strcmp(law_symbols(law), ".*") == 0))
        return true;
    for (const Builtin *script = BUILTIN_SCRIPTS; script->name; script++)
        if (!name_after(law, script->name, same_text, where, name))
            return false;
    return true;
}
