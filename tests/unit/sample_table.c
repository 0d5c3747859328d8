#include "tests/unit/sample_table.h"

#include <stdlib.h>

#include "rules/formats/format.h"
#include "tests/unit/unit.h"

typedef struct {
    const char *name;
    unsigned count;
    Neighbour ring[NEIGHBOURS];
} Shape;

static const Shape MOORE = {"Moore", 8, {N, NE, E, SE, S, SW, W, NW}};
static const Shape CROSS = {"vonNeumann", 4, {N, E, S, W}};
static const Shape HEXAGON = {"hexagonal", 6, {N, E, SE, S, W, NW}};
static const Shape LINE = {"oneDimensional", 2, {W, E}};

static const struct {
    const Shape *shape;
    const char *symmetries;
} KINDS[TABLE_KINDS] = {
    {&MOORE, "none"},
    {&MOORE, "permute"},
    {&MOORE, "rotate4"},
    {&MOORE, "rotate8"},
    {&MOORE, "rotate4reflect"},
    {&MOORE, "rotate8reflect"},
    {&MOORE, "reflect_horizontal"},
    {&CROSS, "none"},
    {&CROSS, "permute"},
    {&CROSS, "rotate4"},
    {&CROSS, "rotate4reflect"},
    {&CROSS, "reflect_horizontal"},
    {&HEXAGON, "none"},
    {&HEXAGON, "permute"},
    {&HEXAGON, "rotate2"},
    {&HEXAGON, "rotate3"},
    {&HEXAGON, "rotate6"},
    {&HEXAGON, "rotate6reflect"},
    {&LINE, "none"},
    {&LINE, "permute"},
    {&LINE, "reflect"},
};

static unsigned ring_of(const SampleTable *table) {
    return KINDS[table->kind].shape->count;
}

// ---- Making

static void make_list(Random *random, unsigned states, State *list, unsigned *length) {
    for (unsigned i = 0; i < states; i++) {
        const uint32_t place = random_below(random, i + 1);
        list[i] = list[place];
        list[place] = (State)i;
    }
    *length = 1 + random_below(random, MIN(states, 4));
}

SampleTable sample_table(Random *random, unsigned kind, unsigned states, unsigned lines) {
    SampleTable table = {kind, states, .line_count = lines};
    const unsigned last = ring_of(&table) + 1;
    for (unsigned name = 0; name < SAMPLE_NAMES; name++)
        make_list(random, states, table.lists[name], &table.lengths[name]);
    for (unsigned i = 0; i < lines; i++) {
        unsigned *const line = table.lines[i];
        for (unsigned field = 0; field < last; field++) {
            const uint32_t choice = random_below(random, 5);
            line[field] = choice < 2 ? STATE_LIMIT + random_below(random, SAMPLE_NAMES)
                                     : random_below(random, choice == 2 ? states : 1);
        }
        line[last] = random_below(random, 2) ? line[random_below(random, last)]
                                             : random_below(random, states);
    }
    return table;
}

static void add(Buffer *text, Phrase words) {
    if (!buffer_add(text, text_of(words.text)))
        abort();
}

// Reads a rule file, and frees its text.
static Law *read_law(Buffer *text) {
    Source source;
    Law *law = source_from_text(&source, "Sample.rule", buffer_text(text), &LOUD)
                   ? rule_file_read(&source)
                   : NULL;
    if (!law)
        abort();
    source_close(&source);
    buffer_free(text);
    return law;
}

Law *sample_table_law(const SampleTable *table) {
    Buffer text = {0};
    add(&text,
        phrase("@RULE Sample\n@TABLE\nn_states:%u\nneighborhood:%s\nsymmetries:%s", table->states,
               KINDS[table->kind].shape->name, KINDS[table->kind].symmetries));
    for (unsigned name = 0; name < SAMPLE_NAMES; name++) {
        add(&text, phrase("\nvar %c={%u", 'a' + name, table->lists[name][0]));
        for (unsigned i = 1; i < table->lengths[name]; i++)
            add(&text, phrase(",%u", table->lists[name][i]));
        add(&text, phrase("}"));
    }
    for (unsigned i = 0; i < table->line_count; i++) {
        for (unsigned k = 0; k < ring_of(table) + 2; k++) {
            const unsigned field = table->lines[i][k];
            add(&text, phrase(k ? "," : "\n"));
            add(&text, field < STATE_LIMIT ? phrase("%u", field)
                                           : phrase("%c", 'a' + field - STATE_LIMIT));
        }
    }
    return read_law(&text);
}

Law *cyclic_law(unsigned states, unsigned eaters) {
    Buffer text = {0};
    add(&text, phrase("@RULE Cyclic\n@TABLE\nn_states:%u\nneighborhood:vonNeumann\n", states));
    add(&text, phrase("symmetries:rotate4\nvar a={0"));
    for (unsigned state = 1; state < states; state++)
        add(&text, phrase(",%u", state));
    add(&text, phrase("}\nvar b={a}\nvar c={a}"));
    for (unsigned i = 0; i < states * eaters; i++) {
        const unsigned eater = (i % states + 1 + i / states) % states;
        add(&text, phrase("\n%u,%u,a,b,c,%u", i % states, eater, eater));
    }
    return read_law(&text);
}

Neighbourhood sample_table_nine(const SampleTable *table, Random *random) {
    const unsigned *line = table->lines[random_below(random, table->line_count)];
    const uint32_t turn = random_below(random, ring_of(table));
    const bool backwards = random_below(random, 2);
    State values[SAMPLE_NAMES];
    Neighbourhood nine = {0};
    for (unsigned name = 0; name < SAMPLE_NAMES; name++)
        values[name] = table->lists[name][random_below(random, table->lengths[name])];
    for (unsigned i = 0; i < NEIGHBOURS; i++)
        nine.around[i] = (State)random_below(random, table->states);
    for (unsigned i = 0; i <= ring_of(table); i++) {
        const unsigned place = (turn + (backwards ? ring_of(table) - i : i)) % ring_of(table);
        State *square = i ? &nine.around[KINDS[table->kind].shape->ring[place]] : &nine.centre;
        if (random_below(random, 12))
            *square = line[i] < STATE_LIMIT ? (State)line[i] : values[line[i] - STATE_LIMIT];
    }
    return nine;
}

// ---- Reading plainly

typedef struct {
    const SampleTable *table;
    const unsigned *line;
    State ring[NEIGHBOURS];
    unsigned uses[SAMPLE_NAMES];
    unsigned chosen[SAMPLE_NAMES]; // places in the lists, for the names that are used twice
} Reading;

static bool accepts(const Reading *reading, unsigned field, State state) {
    if (field < STATE_LIMIT)
        return field == state;
    const unsigned name = field - STATE_LIMIT;
    const State *list = reading->table->lists[name];
    return reading->uses[name] > 1 ? list[reading->chosen[name]] == state
                                   : memchr(list, state, reading->table->lengths[name]) != NULL;
}

// NOLINTNEXTLINE(misc-no-recursion): it takes one more field each time
static bool matches_in_some_order(const Reading *reading, unsigned field, unsigned taken) {
    const unsigned count = ring_of(reading->table);
    for (unsigned i = 0; i < count && field <= count; i++) {
        bool tried = taken >> i & 1;
        for (unsigned k = 0; k < i; k++)
            tried |= !(taken >> k & 1) && reading->ring[k] == reading->ring[i];
        if (!tried && accepts(reading, reading->line[field], reading->ring[i]) &&
            matches_in_some_order(reading, field + 1, taken | 1U << i))
            return true;
    }
    return field > count;
}

static bool matches_turned(const Reading *reading, unsigned places, bool mirrored) {
    const unsigned count = ring_of(reading->table);
    bool all = true;
    for (unsigned i = 0; i < count; i++)
        all &= accepts(reading, reading->line[1 + ((mirrored ? count - i : i) + places) % count],
                       reading->ring[i]);
    return all;
}

static bool matches_ring(const Reading *reading) {
    const char *const name = KINDS[reading->table->kind].symmetries;
    const unsigned count = ring_of(reading->table);
    if (strcmp(name, "permute") == 0 || strcmp(name, "reflect") == 0)
        return matches_in_some_order(reading, 1, 0);
    const unsigned turns = text_starts(text_of(name), "rotate") ? (unsigned)(name[6] - '0') : 1;
    for (unsigned places = 0; places < count; places += count / turns)
        if (matches_turned(reading, places, false) ||
            (strstr(name, "reflect") && matches_turned(reading, places, true)))
            return true;
    return false;
}

// Moves on to the next values of the bound variables, the first running quickest. False after the
// last.
static bool choose_again(Reading *reading) {
    for (unsigned name = 0; name < SAMPLE_NAMES; name++) {
        if (reading->uses[name] > 1 && ++reading->chosen[name] < reading->table->lengths[name])
            return true;
        reading->chosen[name] = 0;
    }
    return false;
}

State sample_table_next(const SampleTable *table, Neighbourhood nine) {
    const unsigned last = ring_of(table) + 1;
    for (unsigned i = 0; i < table->line_count; i++) {
        Reading reading = {table, .line = table->lines[i]};
        const unsigned next = reading.line[last];
        for (unsigned k = 0; k + 1 < last; k++)
            reading.ring[k] = nine.around[KINDS[table->kind].shape->ring[k]];
        for (unsigned k = 0; k <= last; k++)
            if (reading.line[k] >= STATE_LIMIT)
                reading.uses[reading.line[k] - STATE_LIMIT]++;
        do {
            if (accepts(&reading, reading.line[0], nine.centre) && matches_ring(&reading))
                return next < STATE_LIMIT
                           ? (State)next
                           : table->lists[next - STATE_LIMIT][reading.chosen[next - STATE_LIMIT]];
        } while (choose_again(&reading));
    }
    return nine.centre;
}
