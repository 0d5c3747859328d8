// Reads Golly's rule files. In a .rule file a line that starts with "@" starts a section: the first
// @TABLE or @TREE gives the laws, and @COLORS and @NAMES describe the states. A .table or .tree
// file is that one section alone. "#" starts a comment anywhere. law/golly_rules.c plays what is
// read.
#include "rules/formats/rule_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>

#include "rules/law/golly_rules.h"

// ---- The section with the laws

// Gives the section's next line that is not blank, trimmed and without its comment. False at its
// end.
static bool section_line(Source *source, Text *line) {
    for (Text whole; source_line(source, &whole);) {
        *line = text_trim(text_until(&whole, '#'));
        if (line->length)
            return *line->at != '@';
    }
    return false;
}

// Reads the number of states that a key gives.
static bool section_states(Text value, const Place *where, unsigned *states) {
    uint64_t number;
    if (!text_is_number(value, 2, STATE_LIMIT, &number))
        return fail(where, value.at, "expected from 2 states to the limit of %d, found %s",
                    STATE_LIMIT, quote_found(value).text);
    *states = (unsigned)number;
    return true;
}

// Returns the procedure of a section that was read. That of one which failed is freed.
static Procedure *kept_if(bool read, Procedure *procedure) {
    if (procedure && !read)
        procedure->free(procedure);
    return read ? procedure : NULL;
}

// ---- Tables
//
// table = "n_states:" number  "neighborhood:" name  "symmetries:" name  { variable | transition }

// These bound the time that one neighbourhood can take. Lines with bound variables are tried one by
// one, and the rest 64 at a time.
enum { LINE_LIMIT = 1000000, BOUND_LINE_LIMIT = 10000, MOST_SYMMETRIES = 8 };

typedef struct {
    const char *name;
    Images images;
} NamedImages;

// What "neighborhood:" may name, with the symmetries that go with it.
typedef struct {
    const char *name;
    Ring ring;
    NamedImages symmetries[MOST_SYMMETRIES]; // a NULL name ends them
} RingShape;

// clang-format off
#define USUAL_SYMMETRIES {"none", {1, false}}, {"permute", {EVERY_ORDER, false}}
static const RingShape SHAPES[] = {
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
    const RingShape *shape;
    Phrase symmetries;
    Place symmetries_place;

    RuleTable *table; // from the first line after those
    uint32_t lines;
    uint32_t bound_lines;
    bool warned;
    Dictionary names; // of the variables
} TableReader;

static bool read_shape(TableReader *reader, Text value) {
    Phrase known = {""};
    for (const RingShape *shape = SHAPES; shape < SHAPES + COUNT_OF(SHAPES); shape++) {
        reader->shape = shape;
        if (text_is(value, shape->name))
            return true;
        known = phrase_append(known, " or ", quote(text_of(shape->name)).text);
    }
    return fail(reader->where, value.at, "the neighbourhood is %s, not %s", known.text,
                quote_found(value).text);
}

static bool read_table_key(TableReader *reader, Text line) {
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

// Makes the table from the three keys, unless that has been done.
static bool ensure_table(TableReader *reader) {
    if (reader->table)
        return true;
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
static bool read_field(const TableReader *reader, Text field, uint32_t *variable) {
    const DictionaryEntry *name = dictionary_find(&reader->names, field);
    uint64_t state = 0;
    if (!name && !text_is_number(field, 0, UINT64_MAX, &state))
        return fail(reader->where, field.at, "unknown variable %s", quote(field).text);
    *variable = name ? name->value : (uint32_t)state;
    if (state < reader->states)
        return true;
    return fail(reader->where, field.at, "there is no state %s: \"n_states\" gives 0 to %u%s",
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
static bool read_variable(TableReader *reader, Text line) {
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

static bool comes_later(Text a, Text b) {
    const int order = memcmp(a.at, b.at, MIN(a.length, b.length));
    return order > 0 || (order == 0 && a.length > b.length);
}

// Binds the names that are used twice, from the last in ASCII order.
static void find_bindings(const TableReader *reader, const Text *fields, unsigned count,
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

// Whether each digit of a line is a field, with nothing between them.
static bool is_packed(const TableReader *reader, Text line) {
    return reader->states <= 10 && reader->names.entries.count == 0 &&
           text_holds_only(line, "0123456789");
}

// transition = field field... field: a square, its ring and its next state
static bool read_transition(TableReader *reader, Text rest) {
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
    reader->bound_lines += memchr(line.bindings, 1, count) != NULL;
    if (reader->bound_lines > BOUND_LINE_LIMIT)
        return fail(reader->where, NULL,
                    "too many transitions use a variable twice: the limit is %d", BOUND_LINE_LIMIT);
    return check_memory(rule_table_add_line(reader->table, &line), reader->where);
}

static bool read_table_line(TableReader *reader, Text line) {
    const bool is_key = text_has(line, ':');
    if (is_key && reader->table)
        return fail(reader->where, line.at, "%s must come before the variables and transitions",
                    quote(line).text);
    if (is_key)
        return read_table_key(reader, line);
    if (!ensure_table(reader))
        return false;
    if (++reader->lines > LINE_LIMIT)
        return fail(reader->where, NULL, "too many variables and transitions: the limit is %d",
                    LINE_LIMIT);
    Text rest = line;
    return text_is(text_word(&rest), "var") ? read_variable(reader, rest)
                                            : read_transition(reader, line);
}

static Procedure *read_table(Source *source) {
    TableReader reader = {.where = &source->place};
    bool read = true;
    for (Text line; read && section_line(source, &line);)
        read = read_table_line(&reader, line);
    read = read && !source->failed && ensure_table(&reader);
    dictionary_free(&reader.names);
    return kept_if(read, reader.table ? rule_table_procedure(reader.table) : NULL);
}

// ---- Trees
//
// tree = "num_states=" number  "num_neighbors=" number  "num_nodes=" number  { level entries }

typedef struct {
    const Place *where;
    unsigned states; // these three are 0 until they are given
    unsigned neighbours;
    uint64_t nodes;
    RuleTree *tree; // from the first node on
} TreeReader;

static bool read_tree_key(TreeReader *reader, Text line) {
    const Text key = text_trim(text_until(&line, '='));
    const Text value = text_trim(line);
    if (text_is(key, "num_states"))
        return section_states(value, reader->where, &reader->states);
    if (text_is(key, "num_nodes")) {
        if (text_is_number(value, 1, UINT32_MAX, &reader->nodes))
            return true;
        return fail(reader->where, value.at, "expected a number of nodes from 1, found %s",
                    quote_found(value).text);
    }
    if (!text_is(key, "num_neighbors"))
        return fail(reader->where, key.at,
                    "expected \"num_states=\", \"num_neighbors=\" or \"num_nodes=\", found %s",
                    quote(key).text);
    if (!text_is(value, "4") && !text_is(value, "8"))
        return fail(reader->where, value.at, "expected 4 or 8 neighbours, found %s",
                    quote_found(value).text);
    reader->neighbours = (unsigned)(*value.at - '0');
    return true;
}

// Makes the tree from the three keys, unless that has been done.
static bool ensure_tree(TreeReader *reader) {
    if (reader->tree)
        return true;
    if (!reader->states || !reader->neighbours || !reader->nodes)
        return fail(reader->where, NULL,
                    "a tree starts with \"num_states\", \"num_neighbors\" and \"num_nodes\"");
    reader->tree = rule_tree_new(reader->states, reader->neighbours);
    return check_memory(reader->tree, reader->where);
}

// Reads one entry of a node: a state at level 1, and above that an earlier node of the level below.
static bool read_entry(const TreeReader *reader, Text word, unsigned level, uint32_t *entry) {
    const size_t count = rule_tree_count(reader->tree);
    uint64_t number;
    if (!text_is_number(word, 0, UINT64_MAX, &number))
        return fail(reader->where, word.at, "expected a level and %u numbers, found %s",
                    reader->states, quote_found(word).text);
    *entry = (uint32_t)number;
    if (level == 1 && number >= reader->states)
        return fail(reader->where, word.at, "there is no state %s: the states are 0 to %u",
                    quote_number(word).text, reader->states - 1);
    if (level > 1 && number >= count)
        return fail(reader->where, word.at, "node %s is not an earlier one: this is node %zu",
                    quote_number(word).text, count);
    if (level > 1 && rule_tree_level(reader->tree, *entry) != level - 1)
        return fail(reader->where, word.at, "expected a node of level %u, but node %s has level %u",
                    level - 1, quote_number(word).text, rule_tree_level(reader->tree, *entry));
    return true;
}

static bool read_node(TreeReader *reader, Text line) {
    if (!ensure_tree(reader))
        return false;
    const Text first = text_word(&line);
    uint64_t level;
    uint32_t entries[STATE_LIMIT];
    if (!text_is_number(first, 1, reader->neighbours + 1, &level))
        return fail(reader->where, first.at, "expected a node's level, from 1 to %u, found %s",
                    reader->neighbours + 1, quote(first).text);
    for (unsigned i = 0; i < reader->states; i++)
        if (!read_entry(reader, text_word(&line), (unsigned)level, &entries[i]))
            return false;
    text_skip_blanks(&line);
    if (line.length)
        return fail(reader->where, line.at, "expected nothing after %u numbers, found %s",
                    reader->states, quote(line).text);
    return check_memory(rule_tree_add(reader->tree, (unsigned)level, entries), reader->where);
}

// Checks that all the nodes came, and that the last is the root.
static bool finish_tree(TreeReader *reader) {
    if (!ensure_tree(reader))
        return false;
    const size_t count = rule_tree_count(reader->tree);
    if (count != reader->nodes)
        return fail(reader->where, NULL, "the tree has %zu nodes, and \"num_nodes\" says %" PRIu64,
                    count, reader->nodes);
    if (rule_tree_level(reader->tree, count - 1) != reader->neighbours + 1)
        return fail(reader->where, NULL, "the last node is the root, and must have level %u",
                    reader->neighbours + 1);
    return check_memory(rule_tree_finish(reader->tree), reader->where);
}

static Procedure *read_tree(Source *source) {
    TreeReader reader = {.where = &source->place};
    bool read = true;
    for (Text line; read && section_line(source, &line);)
        read = !reader.tree && is_letter(*line.at) ? read_tree_key(&reader, line)
                                                   : read_node(&reader, line);
    read = read && !source->failed && finish_tree(&reader);
    return kept_if(read, reader.tree ? rule_tree_procedure(reader.tree) : NULL);
}

// ---- Finding that section

// Reads to the end of a section. Returns NULL if it fails, which is reported.
typedef Procedure *SectionReader(Source *source);

static const struct {
    const char *extension;
    SectionReader *bare; // for a file that has no sections
} KINDS[] = {{".rule", NULL}, {".table", read_table}, {".tree", read_tree}};

// Returns the row of KINDS for a file's extension, or COUNT_OF(KINDS) if there is none.
static size_t kind_of(const Source *source) {
    const char *const dot = strrchr(source->name, '.');
    size_t kind = 0;
    while (kind < COUNT_OF(KINDS) && !(dot && strcmp(dot, KINDS[kind].extension) == 0))
        kind++;
    return kind;
}

// Returns the reader for a file that starts with this line and is one section alone; or NULL.
static SectionReader *reader_of_bare(Text line) {
    if (text_starts(line, "num_states") || text_starts(line, "num_neighbors") ||
        text_starts(line, "num_nodes"))
        return read_tree;
    const bool is_table = text_starts(line, "n_states") || text_starts(line, "neighborhood:") ||
                          text_starts(line, "symmetries:");
    return is_table ? read_table : NULL;
}

bool rule_file_starts(Text line) {
    return text_starts(line, "@RULE") ||
           (reader_of_bare(line) && (text_has(line, ':') || text_has(line, '=')));
}

// Returns the first line of substance, or an empty one. It is good until the next line is read.
static Text first_line(Source *source) {
    source_hold(source);
    Text line = text_of("");
    section_line(source, &line);
    return line;
}

bool rule_file_detect(Source *source) {
    Text line = first_line(source);
    bool found = rule_file_starts(line);
    for (bool more = kind_of(source) < COUNT_OF(KINDS); more && !found;) {
        more = source_line(source, &line);
        found = more && rule_file_starts(text_trim(line));
    }
    source_rewind(source);
    return found;
}

// Moves the source to the start of the laws and returns their reader, or NULL if it has none.
static SectionReader *find_laws(Source *source) {
    SectionReader *bare = reader_of_bare(first_line(source));
    source_look_again(source);
    for (Text line; !bare && source_line(source, &line);) {
        const Text word = text_word(&line);
        if (text_is(word, "@TABLE") || text_is(word, "@TREE"))
            return text_is(word, "@TABLE") ? read_table : read_tree;
    }
    if (bare || source->failed || kind_of(source) == COUNT_OF(KINDS))
        return bare;
    source_look_again(source);
    return KINDS[kind_of(source)].bare;
}

// ---- Colours and names. What makes no sense there is ignored.

// Takes as many numbers up to 255 as the line starts with, if there is room.
static unsigned take_bytes(Text *line, uint8_t *bytes, unsigned room) {
    unsigned count = 0;
    for (uint64_t number; count < room && text_is_number(text_word(line), 0, UINT8_MAX, &number);)
        bytes[count++] = (uint8_t)number;
    return count;
}

static uint8_t shade(int first, int last, int step, int steps) {
    return (uint8_t)(first + (last - first) * step / MAX(steps, 1));
}

// Reads "state r g b", or "r g b r g b", which shades all the states from one colour to the other.
static void read_colour(Law *law, Text line) {
    uint8_t at[6] = {0};
    const unsigned count = take_bytes(&line, at, COUNT_OF(at));
    const int steps = (int)law_states(law) - 2;
    if (count >= 4 && count < 6 && at[0] < law_states(law))
        law_set_colour(law, at[0], (Colour){at[1], at[2], at[3], true});
    for (int step = 0; step <= steps && count == 6; step++)
        law_set_colour(law, (State)(step + 1),
                       (Colour){shade(at[0], at[3], step, steps), shade(at[1], at[4], step, steps),
                                shade(at[2], at[5], step, steps), true});
}

// Reads "state name" as an alias. State 1 is the live one, whatever another may be called.
static bool read_name(Law *law, Text line) {
    uint8_t state;
    Buffer name = {0};
    if (take_bytes(&line, &state, 1) == 0 || state >= law_states(law))
        return true;
    bool added = true;
    for (Text word; added && (word = text_word(&line)).length;)
        added = (!name.length || buffer_add_string(&name, "-")) && buffer_add(&name, word);
    const Text alias = buffer_text(&name);
    if (added && alias.length && !law_find_alias(law, alias, &(State){0}) &&
        (state == 1 || !text_equals(alias, text_of("live"))))
        added = law_add_alias(law, alias, state);
    buffer_free(&name);
    return added;
}

static bool read_colours_and_names(Source *source, Law *law) {
    bool in_colours = false;
    bool in_names = false;
    source_look_again(source);
    for (Text line; source_line(source, &line);) {
        line = text_trim(text_until(&line, '#'));
        if (text_peek(line) == '@') {
            in_colours = text_starts(line, "@COLORS");
            in_names = text_starts(line, "@NAMES");
        } else if (in_colours) {
            read_colour(law, line);
        } else if (in_names && !check_memory(read_name(law, line), &source->place)) {
            return false;
        }
    }
    return !source->failed;
}

// ---- A file

// Returns a file's name without its folder and its extension.
static Text name_of(const char *path) {
    const char *const start = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const char *const dot = strrchr(start, '.');
    return dot && dot > start ? text_between(start, dot) : text_of(start);
}

// Reads a whole rule file as a law of this name, which keeps the text as its definition.
static RuleSearch read_laws(Source *source, Text name, Naming naming, Law **law) {
    SectionReader *read = find_laws(source);
    if (!read)
        return source->failed ? RULE_UNREADABLE : RULE_UNKNOWN;
    Procedure *procedure = read(source);
    if (!procedure)
        return RULE_UNREADABLE;
    *law = law_of_procedure(procedure);
    Text whole;
    if (check_memory(*law, &source->file) && read_colours_and_names(source, *law)) {
        source_look_again(source);
        if (source_rest(source, &whole) &&
            check_memory(law_set_name(*law, name, naming, whole), &source->file))
            return RULE_FOUND;
    }
    law_release(*law);
    *law = NULL;
    return RULE_UNREADABLE;
}

static RuleSearch read_file(Source *source, Law **law) {
    const bool findable = kind_of(source) < COUNT_OF(KINDS);
    return read_laws(source, name_of(source->name), findable ? NAMED_BY_FILE : NAMED_BY_PATH, law);
}

RuleSearch rule_file_read_inline(Source *source, Text name, Law **law) {
    return read_laws(source, name, NAMED_IN_PATTERN, law);
}

Law *rule_file_read(Source *source) {
    Law *law = NULL;
    if (read_file(source, &law) == RULE_UNKNOWN)
        complain(&source->file, NULL, "this rule file has no \"@TABLE\" or \"@TREE\"");
    return law;
}

// ---- The search path

#define GOLLY_FOLDER "/usr/share/golly/Rules"

// Takes the next folder from the search path. Golly's is the last.
static bool next_folder(SearchPath *search_path, Text *folder) {
    if (search_path->beside) {
        const char *const slash = strrchr(search_path->beside, '/');
        *folder = slash ? text_between(search_path->beside, slash + (slash == search_path->beside))
                        : text_of(".");
        search_path->beside = NULL;
        search_path->here &= slash != NULL;
        return true;
    }
    if (search_path->here) {
        *folder = text_of(".");
        search_path->here = false;
        return true;
    }
    if (search_path->near_only)
        return false;
    for (Text rest = text_of(search_path->listed ? search_path->listed : ""); rest.length;) {
        *folder = text_until(&rest, ':');
        search_path->listed = rest.at;
        if (folder->length)
            return true;
    }
    *folder = text_of(GOLLY_FOLDER);
    search_path->near_only = true;
    return true;
}

// Reads one rule file, if it is there. No name can lead out of the folder, nor to a pipe or a
// device.
static RuleSearch try_file(Text folder, Text name, const char *extension, const Place *where,
                           Law **law) {
    char path[PATH_SIZE];
    struct stat status;
    if (folder.length + name.length + sizeof "/.table" > PATH_SIZE || text_has(name, '\0'))
        return RULE_UNKNOWN;
    snprintf(path, sizeof path, "%.*s/%.*s%s", (int)folder.length, folder.at, (int)name.length,
             name.at, extension);
    for (char *c = path + folder.length + 1; (c = strpbrk(c, "/\\"));)
        *c = '_';
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return RULE_UNKNOWN;
    Source source;
    if (!source_open(&source, text_is(folder, ".") ? path + strlen("./") : path, where))
        return RULE_UNREADABLE;
    const RuleSearch search = read_file(&source, law);
    source_close(&source);
    return search;
}

RuleSearch rule_file_find(Text name, SearchPath search_path, const Place *where, Law **law) {
    RuleSearch search = RULE_UNKNOWN;
    for (Text folder; search == RULE_UNKNOWN && next_folder(&search_path, &folder);)
        for (size_t i = 0; i < COUNT_OF(KINDS) && search == RULE_UNKNOWN; i++)
            search = try_file(folder, name, KINDS[i].extension, where, law);
    return search;
}

void rule_file_complain(const char *opening, Text name, SearchPath search_path, Nearest nearest,
                        const Place *where) {
    enum { MOST_NAMED = 6 };
    char places[(MOST_NAMED + 1) * (QUOTE_LIMIT + 2)] = "";
    size_t length = 0;
    for (Text folder; next_folder(&search_path, &folder);) {
        const char *const joint = search_path.near_only ? " or " : ", ";
        if (search_path.near_only || length < (size_t)MOST_NAMED * QUOTE_LIMIT)
            length += (size_t)snprintf(places + length, sizeof places - length, "%s%s",
                                       length ? joint : "", quote(folder).text);
    }
    const bool built_in =
        text_is(name, "JvN29") || text_is(name, "Nobili32") || text_is(name, "Hutton32");
    complain(where, name.at, "%s, and no rule file with that name is in %s%s%s", opening, places,
             built_in ? ": Golly has that rule built in, and the Rule Table Repository has a "
                        "table for it"
                      : "",
             nearest_hint(nearest).text);
}
