// table = "n_states:" number  "neighborhood:" name  "symmetries:" name  { variable | transition }
#include "rules/formats/rule_section.h"
#include "rules/law/golly_rules.h"

// Lines with bound variables are tried one by one, and the rest 64 at a time.
enum { LINE_LIMIT = 1000000, BOUND_LINE_LIMIT = 10000, MOST_SYMMETRIES = 8 };

typedef struct {
    const char *name;
    Images images;
} NamedImages;

typedef struct {
    const char *name;
    Ring ring;
    NamedImages symmetries[MOST_SYMMETRIES]; // a NULL name ends them
} Shape;

// clang-format off
#define USUAL_SYMMETRIES {"none", {1, false}}, {"permute", {EVERY_ORDER, false}}
static const Shape SHAPES[] = {
    {"Moore", {8, {N, NE, E, SE, S, SW, W, NW}},
     {USUAL_SYMMETRIES, {"rotate4", {4, false}}, {"rotate8", {8, false}},
      {"rotate4reflect", {4, true}}, {"rotate8reflect", {8, true}},
      {"reflect_horizontal", {1, true}}}},
    {"vonNeumann", {4, {N, E, S, W}},
     {USUAL_SYMMETRIES, {"rotate4", {4, false}}, {"rotate4reflect", {4, true}},
      {"reflect_horizontal", {1, true}}}},
    {"hexagonal", {6, {N, E, SE, S, W, NW}},
     {USUAL_SYMMETRIES, {"rotate2", {2, false}}, {"rotate3", {3, false}}, {"rotate6", {6, false}},
      {"rotate6reflect", {6, true}}}},
    {"oneDimensional", {2, {W, E}}, {USUAL_SYMMETRIES, {"reflect", {2, false}}}},
};
// clang-format on

typedef struct {
    const Place *where;
    unsigned states; // these three are 0 until they are given
    const Shape *shape;
    Phrase symmetries;
    Place symmetries_place;

    RuleTable *table; // from the first line after those
    uint32_t lines;
    uint32_t bound_lines;
    bool warned;
    Dictionary names; // of the variables
} Reader;

// ---- The three keys

static bool read_shape(Reader *reader, Text value) {
    Phrase known = {""};
    for (const Shape *shape = SHAPES; shape < SHAPES + COUNT_OF(SHAPES); shape++) {
        reader->shape = shape;
        if (text_is(value, shape->name))
            return true;
        known = phrase_append(known, " or ", quote(text_of(shape->name)).text);
    }
    return fail(reader->where, value.at, "the neighbourhood is %s, not %s", known.text,
                quote_found(value).text);
}

static bool read_key(Reader *reader, Text line) {
    const Text key = text_trim(text_until(&line, ':'));
    const Text value = text_trim(line);
    if (text_is(key, "n_states"))
        return section_states(value, reader->where, &reader->states);
    if (text_is(key, "neighborhood"))
        return read_shape(reader, value);
    if (!text_is(key, "symmetries"))
        return fail(reader->where, key.at,
                    "expected \"n_states\", \"neighborhood\" or \"symmetries\", found %s",
                    quote(key).text);
    reader->symmetries = quote(value);
    reader->symmetries_place = place_kept(reader->where, value.at);
    return true;
}

static bool begin_table(Reader *reader) {
    if (!reader->states || !reader->shape || !*reader->symmetries.text)
        return fail(reader->where, NULL, "a table needs a line such as \"%s\" before this",
                    !reader->states  ? "n_states:3"
                    : !reader->shape ? "neighborhood:Moore"
                                     : "symmetries:none");
    Phrase known = {""};
    for (const NamedImages *named = reader->shape->symmetries; named->name; named++) {
        const Phrase name = quote(text_of(named->name));
        if (text_is(text_of(reader->symmetries.text), name.text)) {
            reader->table = rule_table_new(reader->states, reader->shape->ring, named->images);
            return check_memory(reader->table, reader->where);
        }
        known = phrase_append(known, " or ", name.text);
    }
    return fail(&reader->symmetries_place, NULL, "the symmetries of \"%s\" are %s, not %s",
                reader->shape->name, known.text, reader->symmetries.text);
}

// ---- Variables

// Takes the next field, and whatever parts it from the last. It is empty at the end.
static Text take_field(Text *line) {
    static const char PARTING[] = ",={}";
    while (text_blank(*line) || is_one_of(text_peek(*line), PARTING))
        text_character(line);
    const char *const start = line->at;
    while (line->length && !text_blank(*line) && !is_one_of(*line->at, PARTING))
        text_character(line);
    return text_between(start, line->at);
}

// field = name | state
static bool read_field(const Reader *reader, Text field, uint32_t *variable) {
    const DictionaryEntry *name = dictionary_find(&reader->names, field);
    uint64_t state = 0;
    if (!name && !text_is_number(field, 0, UINT64_MAX, &state))
        return fail(reader->where, field.at, "unknown variable %s", quote(field).text);
    *variable = name ? name->value : (uint32_t)state;
    return state < reader->states ||
           fail(reader->where, field.at, "there is no state %s: \"n_states\" gives 0 to %u%s",
                quote_number(field).text, reader->states - 1,
                field.length == reader->shape->ring.count + 2 ? ", and this line needs commas"
                                                              : "");
}

// Cuts off the brackets round a list of states. They may be of any kind, and need not match.
static Text without_brackets(Text list) {
    list = text_trim(list);
    if (text_eat(&list, "="))
        text_skip_blanks(&list);
    text_skip(&list, is_one_of(text_peek(list), "[("));
    list.length -= list.length > 0 && is_one_of(text_end(list)[-1], "])");
    return list;
}

// variable = "var" name "=" "{" field { "," field } "}"
static bool read_variable(Reader *reader, Text line) {
    const Text name = take_field(&line);
    line = without_brackets(line);
    Variable variable = {0};
    bool listed[STATE_LIMIT] = {false};
    for (Text field; (field = take_field(&line)).length;) {
        uint32_t number;
        if (!read_field(reader, field, &number))
            return false;
        const Variable *part = rule_table_variable(reader->table, number);
        for (const State *state = part->states; state < part->states + part->count; state++) {
            if (!listed[*state])
                variable.states[variable.count++] = *state;
            listed[*state] = true;
        }
    }
    if (variable.count == 0)
        return fail(reader->where, name.at,
                    "expected a name and its states, as in \"var a={0,1}\"");
    uint32_t number;
    return check_memory(rule_table_add_variable(reader->table, &variable, &number) &&
                            dictionary_set(&reader->names, name, number),
                        reader->where);
}

// ---- Transitions

static bool comes_later(Text a, Text b) {
    const int order = memcmp(a.at, b.at, MIN(a.length, b.length));
    return order > 0 || (order == 0 && a.length > b.length);
}

// Binds the names that are used twice, from the last in ASCII order.
static void find_bindings(const Reader *reader, const Text *fields, unsigned count,
                          TableLine *line) {
    for (uint8_t binding = 1;; binding++) {
        unsigned last = count;
        for (unsigned i = 0; i < count; i++) {
            bool is_repeat = false;
            for (unsigned k = 0; k < i; k++)
                is_repeat |= line->variables[k] == line->variables[i];
            if (is_repeat && !line->bindings[i] && line->variables[i] >= reader->states &&
                (last == count || comes_later(fields[i], fields[last])))
                last = i;
        }
        if (last == count)
            return;
        for (unsigned i = 0; i < count; i++)
            if (line->variables[i] == line->variables[last])
                line->bindings[i] = binding;
    }
}

// Whether each digit is a field.
static bool is_packed(const Reader *reader, Text line) {
    return reader->states <= 10 && reader->names.entries.count == 0 &&
           text_holds_only(line, "0123456789");
}

static bool read_transition(Reader *reader, Text rest) {
    const unsigned count = reader->shape->ring.count + 2;
    const bool packed = is_packed(reader, rest);
    Text fields[TABLE_FIELDS] = {{0}};
    TableLine line = {.number = reader->where->line};
    const char *const brace = memchr(rest.at, '{', rest.length);
    if (brace)
        return fail(reader->where, brace,
                    "a list of states needs a line of its own, as in \"var a={0,1}\"");
    for (unsigned i = 0; i < count; i++) {
        text_skip_blanks(&rest);
        fields[i] = packed && rest.length ? text_character(&rest) : take_field(&rest);
        if (fields[i].length == 0)
            return fail(reader->where, rest.at,
                        "expected %u fields, found %u: a square, its neighbours and its next state",
                        count, i);
        if (!read_field(reader, fields[i], &line.variables[i]))
            return false;
    }
    const Text spare = take_field(&rest);
    if (spare.length && !reader->warned)
        warn(reader->where, spare.at, "a line has %u fields: any more are ignored", count);
    reader->warned |= spare.length > 0;
    find_bindings(reader, fields, count, &line);
    if (!line.bindings[count - 1] &&
        rule_table_variable(reader->table, line.variables[count - 1])->count > 1)
        return fail(reader->where, fields[count - 1].at,
                    "the next state cannot be %s, since the line has that nowhere else",
                    quote(fields[count - 1]).text);
    if (memchr(line.bindings, 1, count) && ++reader->bound_lines > BOUND_LINE_LIMIT)
        return fail(reader->where, NULL,
                    "too many transitions use a variable twice: the limit is %d", BOUND_LINE_LIMIT);
    return check_memory(rule_table_add_line(reader->table, &line), reader->where);
}

static bool read_line(Reader *reader, Text line) {
    const bool is_key = memchr(line.at, ':', line.length) != NULL;
    if (is_key && reader->table)
        return fail(reader->where, line.at, "%s must come before the variables and transitions",
                    quote(line).text);
    if (is_key)
        return read_key(reader, line);
    if (!reader->table && !begin_table(reader))
        return false;
    if (++reader->lines > LINE_LIMIT)
        return fail(reader->where, NULL, "too many variables and transitions: the limit is %d",
                    LINE_LIMIT);
    Text rest = line;
    return text_is(text_word(&rest), "var") ? read_variable(reader, rest)
                                            : read_transition(reader, line);
}

Procedure *table_section_read(Source *source) {
    Reader reader = {.where = &source->place};
    bool read = true;
    for (Text line; read && section_line(source, &line);)
        read = read_line(&reader, line);
    read = read && !source->failed && (reader.table || begin_table(&reader));
    dictionary_free(&reader.names);
    Procedure *procedure = reader.table ? rule_table_procedure(reader.table) : NULL;
    if (procedure && !read)
        procedure->free(procedure);
    return read ? procedure : NULL;
}
