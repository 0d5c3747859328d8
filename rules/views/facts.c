// Each fact is first made a field, spelt for people and for JSON. The three forms print those.
#include "rules/views/facts.h"

#include <inttypes.h>

#include "rules/board/symmetry.h"
#include "rules/views/census.h"

// In the order in which they are printed. The last two are tables.
typedef enum {
    KIND,
    NAME,
    CODE,
    FROM,
    PERIOD,
    MOVED,
    SPEED,
    MOD,
    POPULATION,
    BOX,
    HEAT,
    VOLATILITY,
    SYMMETRY,
    RULES,
    OBSERVED,
    GENERATION,
    OBJECTS,
    EMITS,
    KEYS
} Key;

static const char *const KEY_NAMES[KEYS] = {
    "kind",     "name",  "code",       "from",       "period",  "moved",
    "speed",    "mod",   "population", "box",        "heat",    "volatility",
    "symmetry", "rules", "observed",   "generation", "objects", "emits"};

static const char *const KIND_NAMES[] = {[KIND_UNKNOWN] = "unknown",
                                         [KIND_DIES_OUT] = "dies out",
                                         [KIND_STILL_LIFE] = "still life",
                                         [KIND_OSCILLATOR] = "oscillator",
                                         [KIND_SPACESHIP] = "spaceship",
                                         [KIND_SETTLES] = "settles",
                                         [KIND_GUN] = "gun",
                                         [KIND_PUFFER] = "puffer",
                                         [KIND_RAKE] = "rake",
                                         [KIND_GROWING] = "growing"};

typedef struct {
    Phrase words; // empty if the fact does not apply
    Phrase json;  // empty if that is the words, as a string
} Field;

// ---- The fields

static Field plain(Phrase text) {
    return (Field){text, text};
}

static Field number(uint64_t value) {
    return plain(population_text(value));
}

static Field pair(Phrase text) {
    return (Field){text, phrase("[%s]", text.text)};
}

// Gives a quotient to two places.
static Field ratio(uint64_t dividend, uint64_t divisor) {
    const uint64_t hundredths = (200 * dividend / MAX(divisor, 1) + 1) / 2;
    return plain(phrase("%" PRIu64 ".%02" PRIu64, hundredths / 100, hundredths % 100));
}

static void fill_cycle(const Facts *facts, Field fields[KEYS]) {
    const Cycle *cycle = &facts->cycle;
    const uint64_t least = cycle->least_population;
    const uint64_t most = cycle->most_population;
    fields[POPULATION] = pair(phrase("%" PRIu64 ",%" PRIu64, least, most));
    fields[POPULATION].words =
        least < most ? phrase("%" PRIu64 " TO %" PRIu64, least, most) : population_text(most);
    if (facts->kind != KIND_STILL_LIFE)
        fields[HEAT] = ratio(cycle->changes, facts->period);
    if (facts->kind == KIND_OSCILLATOR)
        fields[VOLATILITY] = ratio(cycle->changing, cycle->squares);
    if (cycle->mod > 0) {
        fields[MOD] = number(cycle->mod);
        fields[BOX] = pair(size_text(cycle->box));
        fields[SYMMETRY].words = symmetry_name(cycle->symmetry);
    }
    if (*cycle->rules->text)
        fields[RULES] =
            (Field){phrase("%s TO %s", cycle->rules[0].text, cycle->rules[1].text),
                    phrase("[\"%s\",\"%s\"]", cycle->rules[0].text, cycle->rules[1].text)};
}

// Fills in all the fields but the code and the tables, which may be too long for one.
static void fill_fields(const Facts *facts, Field fields[KEYS]) {
    const Kind kind = facts->kind;
    memset(fields, 0, KEYS * sizeof *fields);
    fields[KIND].words = phrase("%s", KIND_NAMES[kind]);
    if (facts_have_code(facts) && facts->census.rows.items->name)
        fields[NAME].words = phrase("%s", facts->census.rows.items->name);
    if (kind == KIND_GROWING)
        fields[OBSERVED].words = phrase("AT GENERATION %" PRIu64 ": %s", facts->growth.generation,
                                        growth_text(&facts->growth).text);
    else if (!kind_is_engine(kind))
        fields[kind == KIND_UNKNOWN ? GENERATION : FROM] = number(facts->generation);
    if (facts->period > 0)
        fields[PERIOD] = number(facts->period);
    if (!point_is_zero(facts->moved))
        fields[MOVED] = pair(point_text(facts->moved));
    if (kind == KIND_SPACESHIP)
        fields[SPEED].words = speed_text(facts->period, facts->moved);
    if (facts->cycle.most_population > 0)
        fill_cycle(facts, fields);
}

static Text words_of(const Facts *facts, const Field fields[KEYS], Key key) {
    if (key == CODE && facts_have_code(facts))
        return buffer_text(&facts->census.rows.items->code);
    return text_of(fields[key].words.text);
}

// Returns the key of the census, or KEYS if that is not shown.
static Key table_of(const Facts *facts) {
    if (facts->census.rows.count == 0 || facts_have_code(facts))
        return KEYS;
    return kind_is_engine(facts->kind) ? EMITS : OBJECTS;
}

// ---- The three forms

static uint64_t print_for_people(const Facts *facts, Field fields[KEYS], FILE *out) {
    uint64_t bytes = 0;
    fields[KIND].words = phrase_in_capitals(fields[KIND].words.text);
    if (kind_is_periodic(facts->kind) && facts->generation == 0)
        fields[FROM].words = (Phrase){""};
    for (Key key = 0; key < KEYS; key++) {
        const Text words = words_of(facts, fields, key);
        if (words.length > 0)
            fprintf(out, "%-12s%s\n", phrase_in_capitals(KEY_NAMES[key]).text, words.at);
        bytes += words.length + sizeof "VOLATILITY  ";
    }
    if (table_of(facts) == KEYS)
        return bytes;
    fputs(table_of(facts) == EMITS ? "EMITS, EACH PERIOD:\n" : "OBJECTS:\n", out);
    return bytes + census_print_rows(&facts->census, false, out);
}

// Adds a table as one field: "8 xs4_33; 6 xq4_153".
static bool add_table(Buffer *line, const Census *census) {
    bool added = true;
    for (size_t i = 0; added && i < census->rows.count; i++) {
        const CensusRow *row = &census->rows.items[i];
        added = buffer_add_string(line, phrase("%s%" PRIu64 " ", i ? "; " : "", row->count).text) &&
                buffer_add(line, buffer_text(&row->code));
    }
    return added;
}

static bool add_csv(Buffer *line, const Facts *facts, const Field fields[KEYS], const Page *page) {
    bool added = page->continued || !page->file || buffer_add_string(line, "file,");
    for (Key key = 0; added && key < KEYS && !page->continued; key++)
        added = buffer_add_string(line, KEY_NAMES[key]) &&
                buffer_add_string(line, key + 1 < KEYS ? "," : "\n");
    added = added && csv_add_file(line, page->file);
    for (Key key = 0; added && key < KEYS; key++)
        added = (key == table_of(facts) ? add_table(line, &facts->census)
                                        : csv_add_field(line, words_of(facts, fields, key))) &&
                buffer_add_string(line, key + 1 < KEYS ? "," : "\n");
    return added;
}

static bool add_json(Buffer *line, const Facts *facts, const Field fields[KEYS], const Page *page) {
    bool added = json_open(line, page->file);
    for (Key key = 0; added && key < KEYS; key++) {
        const Text words = words_of(facts, fields, key);
        if (words.length == 0 && key != table_of(facts))
            continue;
        added = buffer_add_string(line, phrase("%s\"%s\":", key ? "," : "", KEY_NAMES[key]).text);
        if (key == table_of(facts))
            added = added && json_add_objects(line, &facts->census);
        else if (*fields[key].json.text)
            added = added && buffer_add_string(line, fields[key].json.text);
        else
            added = added && json_add_string(line, words);
    }
    return added && buffer_add_string(line, "}\n");
}

uint64_t facts_print(const Facts *facts, Form form, const Page *page) {
    Field fields[KEYS];
    fill_fields(facts, fields);
    if (form == FORM_WORDS)
        return print_for_people(facts, fields, page->out);
    Buffer line = {0};
    uint64_t bytes = 0;
    if (check_memory((form == FORM_CSV ? add_csv : add_json)(&line, facts, fields, page),
                     page->where)) {
        fputs(line.bytes, page->out);
        bytes = line.length;
    }
    buffer_free(&line);
    return bytes;
}
