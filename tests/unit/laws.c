// A law means what its statements say, and its method and name follow from that meaning.
#include "rules/engine/compile.h"
#include "rules/formats/format.h"
#include "rules/law/statements.h"
#include "rules/script/parser.h"
#include "tests/unit/samples.h"
#include "tests/unit/unit.h"

static bool holds(const Statements *list, const Statement *statement,
                  const State around[NEIGHBOURS]) {
    for (unsigned i = 0; i < NEIGHBOURS; i++)
        if (statement->squares[i] != STATE_ANY && statement->squares[i] != around[i])
            return false;
    for (unsigned i = 0; i < statement->condition_count; i++) {
        const Condition condition = condition_of(list, statement, i);
        unsigned count = 0;
        for (unsigned k = 0; k < NEIGHBOURS; k++)
            count += around[k] == condition.state;
        if (!((condition.counts >> count) & 1))
            return false;
    }
    return true;
}

// Gives the next state by reading the statements one by one, just as the manual words them.
static State read_plainly(const Statements *list, Neighbourhood nine) {
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].from == nine.centre && holds(list, &list->items[i], nine.around))
            return list->items[i].to;
    return nine.centre;
}

// Compares law_next with that. Each square is drawn from a few neighbouring states, or statements
// would seldom hold.
static bool next_is_as_written(void) {
    enum { LAWS = 400, TRIES = 300 };
    unsigned changes = 0;
    bool passed = true;
    for (unsigned seed = 0; passed && seed < LAWS; seed++) {
        Random random = {.seed = seed};
        Law *law = sample_law(&random, seed % 4 ? 5 : STATE_LIMIT);
        for (unsigned try = 0; passed && try < TRIES; try++) {
            Neighbourhood nine = {.centre = (State)random_below(&random, law_states(law))};
            for (unsigned i = 0; i < NEIGHBOURS; i++)
                nine.around[i] =
                    (State)((nine.centre + random_below(&random, 5)) % law_states(law));
            const State next = read_plainly(law_statements(law), nine);
            changes += next != nine.centre;
            if (law_next(law, nine) != next)
                passed = failure("seed %u, try %u", seed, try);
        }
        law_release(law);
    }
    return passed && changes > LAWS * TRIES / 10;
}

// Whether a law is played by this method and saved under this name. It frees the law.
static bool is_taken_for(Law *law, Method method, const char *name) {
    const Program *program = law ? program_of(law) : NULL;
    Phrase found = {""};
    const bool passed = program && program->method == method &&
                        rule_name(law, false, &LOUD, &found) && strcmp(found.text, name) == 0;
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
    Statements list = {.by_pattern = true};
    bool built = true;
    for (unsigned around = 0; built && around < 1U << NEIGHBOURS; around++) {
        State squares[NEIGHBOURS];
        for (unsigned i = 0; i < NEIGHBOURS; i++)
            squares[i] = (around >> i) & 1;
        const unsigned count = bits_count(around);
        built = statements_add(&list, 0, count == 3, squares) &&
                statements_add(&list, 1, count == 2 || count == 3, squares);
    }
    return is_taken_for(two_state_law(&list), METHOD_LIFE, "B3/S23") && built;
}

static bool near_misses(void) {
    return is_taken_for(named_law("B3ceaiknjqry/S2ceaikn3"), METHOD_LIFE, "B3/S23") &&
           is_taken_for(named_law("B38/S23"), METHOD_COUNTS, "B38/S23") &&
           is_taken_for(named_law("B3/S2-i3"), METHOD_CIRCUIT, "B3/S2-i3") &&
           is_taken_for(named_law("23/3/3"), METHOD_CIRCUIT, "23/3/3") &&
           is_taken_for(named_law("brians-brain"), METHOD_CIRCUIT, "/2/3") &&
           is_taken_for(named_law("rule-90"), METHOD_CIRCUIT, "");
}

typedef struct {
    Compiled compiled;
    unsigned frees;
} CountedForm;

static void count_free(Compiled *self) {
    ((CountedForm *)self)->frees++;
}

static bool first_compiled_form_is_kept(void) {
    CountedForm first = {{count_free}, 0};
    CountedForm second = first;
    Law *law = law_new();
    const bool kept = !law_compiled(law) &&
                      law_keep_compiled(law, &first.compiled) == &first.compiled &&
                      law_keep_compiled(law, &second.compiled) == &first.compiled &&
                      law_compiled(law) == &first.compiled && first.frees == 0;
    law_release(law);
    return kept && first.frees == 1 && second.frees == 1;
}

const Test LAW_TESTS[] = {
    {"meaning: random laws do what their statements say", next_is_as_written},
    {"meaning: Life spelt by its empty squares is Life", life_by_its_empty_squares},
    {"meaning: Life spelt as 512 patterns is Life", life_by_patterns},
    {"meaning: laws that are nearly Life are not", near_misses},
    {"meaning: a law keeps its first compiled form, and frees each once",
     first_compiled_form_is_kept},
    {0},
};
