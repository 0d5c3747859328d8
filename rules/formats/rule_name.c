#include "rules/formats/rule_name.h"

#include <stdio.h>

#include "rules/base/bits.h"
#include "rules/formats/shipped.h"
#include "rules/law/lifelike.h"
#include "rules/law/statements.h"

// One list of a rule string.
typedef struct {
    char text[72];
    size_t length;
} List;

static void append(List *list, char c) {
    list->text[list->length++] = c;
}

static bool list_counts(const bool table[ARRANGEMENTS], unsigned around, List *list) {
    Counts counts;
    const bool possible = lifelike_counts(table, around, &counts);
    *list = (List){0};
    for (unsigned n = 0; n <= NEIGHBOURS; n++)
        if ((counts >> n) & 1)
            append(list, (char)('0' + n));
    return possible;
}

// Returns false if the table tells an arrangement from one of its rotations or reflections.
static bool list_letters(const bool table[ARRANGEMENTS], List *list) {
    // For each count, a bit for each letter of the alphabet that is out, and that is in.
    uint32_t letters[NEIGHBOURS + 1][2] = {{0}};
    for (unsigned arrangement = 0; arrangement < ARRANGEMENTS; arrangement++) {
        const char letter = isotropic_letter(arrangement);
        letters[bits_count(arrangement)][table[arrangement]] |= 1U << (letter ? letter - 'a' : 0);
    }
    *list = (List){0};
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
static const char *list_both(const Lifelike *rule, List *birth, List *survival) {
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

static bool spell_rule_string(const Law *law, RuleName *name) {
    Lifelike rule;
    List birth;
    List survival;
    const char *last = lifelike_from_law(law, &rule) ? list_both(&rule, &birth, &survival) : NULL;
    if (last && rule.states == 2)
        snprintf(name->text, sizeof name->text, "B%s/S%s%s", birth.text, survival.text, last);
    else if (last)
        snprintf(name->text, sizeof name->text, "%s/%s/%u%s", survival.text, birth.text,
                 rule.states, last);
    return last != NULL;
}

static bool same_meaning(const Law *a, const Law *b) {
    for (State state = 0; state < law_states(a); state++) {
        Transitions tables[2];
        if (!law_transitions(a, state, &tables[0]) || !law_transitions(b, state, &tables[1]) ||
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
                       const Place *where, RuleName *name) {
    Law *shipped = shipped_law(shipped_find(BUILTIN_SCRIPTS, text_of(title)), where);
    if (!shipped)
        return false;
    if (alike(shipped, law))
        snprintf(name->text, sizeof name->text, "%s", title);
    law_release(shipped);
    return true;
}

bool rule_name_public(const Law *law, const Place *where, RuleName *name) {
    *name = (RuleName){""};
    return spell_rule_string(law, name) || name_after(law, "WireWorld", same_meaning, where, name);
}

bool rule_name_own(const Law *law, const Place *where, RuleName *name) {
    if (!rule_name_public(law, where, name))
        return false;
    if (*name->text && strcmp(law_symbols(law), ".*") == 0)
        return true;
    for (const Builtin *script = BUILTIN_SCRIPTS; script->name; script++)
        if (!name_after(law, script->name, same_text, where, name))
            return false;
    return true;
}
