#include "rules/formats/rule_file.h"

#include <stdio.h>
#include <sys/stat.h>

#include "rules/formats/rule_section.h"

#define GOLLY_FOLDER "/usr/share/golly/Rules"

typedef Procedure *SectionReader(Source *source);

static const struct {
    const char *extension;
    SectionReader *bare; // for a file that has no sections
} KINDS[] = {{".rule", NULL}, {".table", table_section_read}, {".tree", tree_section_read}};

// ---- Finding the laws

// COUNT_OF(KINDS) if its extension is none of them.
static size_t kind_of(const Source *source) {
    const char *const dot = strrchr(source->name, '.');
    size_t kind = 0;
    while (kind < COUNT_OF(KINDS) && !(dot && strcmp(dot, KINDS[kind].extension) == 0))
        kind++;
    return kind;
}

// For the first line of a file that is one section alone.
static SectionReader *reader_of_bare(Text line) {
    if (text_starts(line, "num_states") || text_starts(line, "num_neighbors") ||
        text_starts(line, "num_nodes"))
        return tree_section_read;
    const bool is_table = text_starts(line, "n_states") || text_starts(line, "neighborhood:") ||
                          text_starts(line, "symmetries:");
    return is_table ? table_section_read : NULL;
}

bool rule_file_starts(Text line) {
    return text_starts(line, "@RULE") ||
           (reader_of_bare(line) &&
            (memchr(line.at, ':', line.length) || memchr(line.at, '=', line.length)));
}

// It is empty if there is none, and good until the next line is read.
static Text first_line(Source *source) {
    source_hold(source);
    Text line = text_of("");
    section_line(source, &line);
    return line;
}

// A script may have any name, so the extension only widens the search to all the lines.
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

// Leaves the source at the start of the laws, or returns NULL if it has none.
static SectionReader *find_laws(Source *source) {
    SectionReader *bare = reader_of_bare(first_line(source));
    source_look_again(source);
    for (Text line; !bare && source_line(source, &line);) {
        const Text word = text_word(&line);
        if (text_is(word, "@TABLE") || text_is(word, "@TREE"))
            return text_is(word, "@TABLE") ? table_section_read : tree_section_read;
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

// "state r g b", or "r g b r g b"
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

// "state name". State 1 is the live one, whatever another may be called.
static bool read_name(Law *law, Text line) {
    uint8_t state;
    Buffer name = {0};
    if (take_bytes(&line, &state, 1) == 0 || state >= law_states(law))
        return true;
    bool added = true;
    for (Text word; added && (word = text_word(&line)).length;)
        added = (!name.length || buffer_add(&name, text_of("-"))) && buffer_add(&name, word);
    const Text alias = buffer_text(&name);
    if (added && alias.length && !law_find_alias(law, alias, &(State){0}) &&
        (state == 1 || !text_equals(alias, text_of("live"))))
        added = law_add_alias(law, alias, state);
    buffer_free(&name);
    return added;
}

static bool read_extras(Source *source, Law *law) {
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

// Without its folder and its extension.
static Text name_of(const char *path) {
    const char *const start = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const char *const dot = strrchr(start, '.');
    return dot && dot > start ? text_between(start, dot) : text_of(start);
}

static RuleSearch read_laws(Source *source, Text name, Naming naming, Law **law) {
    SectionReader *read = find_laws(source);
    if (!read)
        return source->failed ? RULE_UNREADABLE : RULE_UNKNOWN;
    Procedure *procedure = read(source);
    if (!procedure)
        return RULE_UNREADABLE;
    *law = law_of_procedure(procedure);
    Text whole;
    if (check_memory(*law, &source->file) && read_extras(source, *law)) {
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

// ---- Searching

// Takes the next folder. Golly's is the last.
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

// No name can lead out of the folder, nor to a pipe or a device.
static RuleSearch try_file(Text folder, Text name, const char *extension, const Place *where,
                           Law **law) {
    char path[PATH_SIZE];
    struct stat status;
    if (folder.length + name.length + sizeof "/.table" > PATH_SIZE ||
        memchr(name.at, '\0', name.length))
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
