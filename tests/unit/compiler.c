// A law's method and name follow from what it means, not from how it is spelt.
#include "rules/engine/program.h"
#include "rules/formats/rule_name.h"
#include "rules/script/script.h"
#include "tests/unit/samples.h"
#include "tests/unit/unit.h"

// Frees the law.
static bool is_taken_for(Law *law, Method method, const char *name) {
    Program program = {0};
    RuleName found = {""};
    const bool passed = law && program_compile(&program, law) && program.method == method &&
                        rule_name_public(law, &LOUD, &found) && strcmp(found.text, name) == 0;
    program_free(&program);
    law_release(law);
    return passed || failure("expected %s, found \"%s\" or another method", name, found.text);
}

static Law *law_of(const char *text) {
    Source source;
    Script script;
    if (!source_from_text(&source, "script", text_of(text), &LOUD))
        return NULL;
    Law *law = script_read(&source, &script) ? law_hold(script.law) : NULL;
    script_free(&script);
    source_close(&source);
    return law;
}

static bool life_by_its_empty_squares(void) {
    return is_taken_for(law_of("world 1 1 '-' 2 '#' '-' rules count\n"
                               "state '#' to '#' if '-' may 5 6 end\n"
                               "state '#' to '-' if end\n"
                               "state '-' to '#' if '-' may 4 5 '#' may 2 3 end end"),
                        METHOD_LIFE, "B3/S23");
}

static bool life_by_patterns(void) {
    Law *law = law_of("world 1 1 '.' 2 '.' '#' rules pattern end");
    bool built = law != NULL;
    for (unsigned around = 0; built && around < 1U << NEIGHBOURS; around++) {
        State squares[NEIGHBOURS];
        for (unsigned i = 0; i < NEIGHBOURS; i++)
            squares[i] = (around >> i) & 1;
        const unsigned count = bits_count(around);
        built = law_add_statement(law, 0, count == 3, squares) &&
                law_add_statement(law, 1, count == 2 || count == 3, squares);
    }
    return is_taken_for(law, METHOD_LIFE, "B3/S23") && built;
}

static bool near_misses(void) {
    return is_taken_for(named_law("B3ceaiknjqry/S2ceaikn3"), METHOD_LIFE, "B3/S23") &&
           is_taken_for(named_law("B38/S23"), METHOD_COUNTS, "B38/S23") &&
           is_taken_for(named_law("B3/S2-i3"), METHOD_CIRCUIT, "B3/S2-i3") &&
           is_taken_for(named_law("23/3/3"), METHOD_CIRCUIT, "23/3/3") &&
           is_taken_for(named_law("brians-brain"), METHOD_CIRCUIT, "/2/3") &&
           is_taken_for(named_law("rule-90"), METHOD_CIRCUIT, "");
}

const Test COMPILER_TESTS[] = {
    {"meaning: Life spelt by its empty squares is Life", life_by_its_empty_squares},
    {"meaning: Life spelt as 512 patterns is Life", life_by_patterns},
    {"meaning: laws that are nearly Life are not", near_misses},
    {0},
};
