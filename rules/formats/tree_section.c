// tree = "num_states=" number  "num_neighbors=" number  "num_nodes=" number  { level entries }
#include <inttypes.h>

#include "rules/formats/rule_section.h"
#include "rules/law/golly_rules.h"

typedef struct {
    const Place *where;
    unsigned states; // these three are 0 until they are given
    unsigned neighbours;
    uint64_t nodes;
    RuleTree *tree; // from the first node on
} Reader;

static bool read_key(Reader *reader, Text line) {
    const Text key = text_trim(text_until(&line, '='));
    const Text value = text_trim(line);
    if (text_is(key, "num_states"))
        return section_states(value, reader->where, &reader->states);
    if (text_is(key, "num_nodes"))
        return text_is_number(value, 1, UINT32_MAX, &reader->nodes) ||
               fail(reader->where, value.at, "expected a number of nodes from 1, found %s",
                    quote_found(value).text);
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

static bool begin_nodes(Reader *reader) {
    if (!reader->states || !reader->neighbours || !reader->nodes)
        return fail(reader->where, NULL,
                    "a tree starts with \"num_states\", \"num_neighbors\" and \"num_nodes\"");
    reader->tree = rule_tree_new(reader->states, reader->neighbours);
    return check_memory(reader->tree, reader->where);
}

static bool read_entry(const Reader *reader, Text word, unsigned level, uint32_t *entry) {
    const size_t count = rule_tree_count(reader->tree);
    uint64_t number;
    if (!text_is_number(word, 0, UINT64_MAX, &number))
        return fail(reader->where, word.at, "expected a level and %u numbers, found %s",
                    reader->states, quote_found(word).text);
    *entry = (uint32_t)number;
    if (level == 1)
        return number < reader->states ||
               fail(reader->where, word.at, "there is no state %s: the states are 0 to %u",
                    quote_number(word).text, reader->states - 1);
    if (number >= count)
        return fail(reader->where, word.at, "node %s is not an earlier one: this is node %zu",
                    quote_number(word).text, count);
    return rule_tree_level(reader->tree, *entry) == level - 1 ||
           fail(reader->where, word.at, "expected a node of level %u, but node %s has level %u",
                level - 1, quote_number(word).text, rule_tree_level(reader->tree, *entry));
}

static bool read_node(Reader *reader, Text line) {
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

static bool read_line(Reader *reader, Text line) {
    if (!reader->tree && is_letter(*line.at))
        return read_key(reader, line);
    return (reader->tree || begin_nodes(reader)) && read_node(reader, line);
}

static bool finish(Reader *reader) {
    if (!reader->tree && !begin_nodes(reader))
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

Procedure *tree_section_read(Source *source) {
    Reader reader = {.where = &source->place};
    bool read = true;
    for (Text line; read && section_line(source, &line);)
        read = read_line(&reader, line);
    read = read && !source->failed && finish(&reader);
    Procedure *procedure = reader.tree ? rule_tree_procedure(reader.tree) : NULL;
    if (procedure && !read)
        procedure->free(procedure);
    return read ? procedure : NULL;
}
