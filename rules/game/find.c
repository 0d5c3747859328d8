// Looks for the files and rules that the player names, among those on the disk and those built in.
#include "rules/game/find.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

#include "rules/census/apgcode.h"
#include "rules/formats/format.h"

bool path_from(Text typed, const char *home, const Place *where, Path *path) {
    if (typed.length > 1 && is_one_of(*typed.at, "\"'") && text_end(typed)[-1] == *typed.at)
        typed = (Text){typed.at + 1, typed.length - 2};
    const bool from_home = home && text_starts(typed, "~/");
    text_skip(&typed, from_home);
    const int length = snprintf(path->text, PATH_SIZE, "%s%.*s", from_home ? home : "",
                                (int)typed.length, typed.at);
    if (length >= PATH_SIZE || text_has(typed, '\0'))
        return fail(where, typed.at, "%s is no name for a file: the limit is %d bytes, and no NUL",
                    quote(typed).text, PATH_SIZE - 1);
    return true;
}

// Whether there is no such file. A name that is too long for one may be a rule string or a code.
static bool is_missing(const char *path) {
    struct stat status;
    return stat(path, &status) != 0 &&
           (errno == ENOENT || errno == ENOTDIR || errno == ENAMETOOLONG);
}

static bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

// Returns the name itself, unless only the name with an extension is a file. NULL if neither is
// there.
static const char *existing_path(const char *name, const char *extension, char path[PATH_SIZE]) {
    const bool missing = is_missing(name);
    if ((missing || is_folder(name)) &&
        snprintf(path, PATH_SIZE, "%s%s", name, extension) < PATH_SIZE && !is_missing(path))
        return path;
    return missing ? NULL : name;
}

// Whether a file of this name wins over what is shipped. A folder or a program does not. A file
// that cannot be read does, so that the player is told.
static bool hides_shipped(const char *path) {
    return !is_missing(path) && !is_folder(path) && !source_is_binary(path);
}

// Reports that nothing has this name. It suggests a shipped one, unless the name has a folder in
// it.
static void complain_of_name(const char *name, Nearest nearest, const Place *where) {
    if (strchr(name, '/'))
        complain(where, NULL, "cannot open %s: %s", quote_path(name).text, strerror(ENOENT));
    else
        complain(where, NULL, "no file, shipped script or pattern is called %s%s",
                 quote_path(name).text,
                 nearest.best.length ? nearest_hint(nearest).text : ": see CATALOG or \"--list\"");
}

// Returns the code that a name stands for, which may be the name itself; or NULL.
static const char *code_named(const char *name) {
    for (const Name *known = OBJECT_NAMES; known->name; known++)
        if (names_match(text_of(name), text_of(known->name)))
            return known->code;
    return code_is_meant(text_of(name)) && !strpbrk(name, "./") ? name : NULL;
}

bool find_file(const char *name, const Place *where, Source *source) {
    const Builtin *shipped = shipped_find(BUILTIN_SCRIPTS, text_of(name));
    if (!shipped)
        shipped = shipped_find(BUILTIN_PATTERNS, text_of(name));
    if (shipped && !hides_shipped(name))
        return source_from_text(source, shipped->name, shipped->text, where);

    char longer[PATH_SIZE];
    const char *path = existing_path(name, ".world", longer);
    if (!path)
        path = existing_path(name, ".rle", longer);
    const char *code = code_named(name);
    if (code && !(path && hides_shipped(path)))
        return source_from_text(source, name, text_of(code), where);
    if (path)
        return source_open(source, path, where);
    Text stem = text_of(name);
    Nearest nearest = nearest_to(text_until(&stem, '.'));
    shipped_offer(BUILTIN_PATTERNS, &nearest);
    shipped_offer(BUILTIN_SCRIPTS, &nearest);
    for (const Name *known = OBJECT_NAMES; known->name; known++)
        nearest_offer(&nearest, text_of(known->name));
    complain_of_name(name, nearest, where);
    return false;
}

bool find_is_pattern(const char *name) {
    const char *code = code_named(name);
    return ((code && code != name) || shipped_find(BUILTIN_PATTERNS, text_of(name))) &&
           !hides_shipped(name);
}

bool find_script_exists(const char *name) {
    char longer[PATH_SIZE];
    const char *path = existing_path(name, ".world", longer);
    return path && !is_folder(path);
}

// Reads the rule's source as a script, if it could be opened.
static RuleSearch read_script(bool opened, Rule *rule) {
    const bool read = opened && WORLD_FORMAT.read(&rule->source, &rule->pattern);
    return read ? RULE_FOUND : RULE_UNREADABLE;
}

// Reads a file as a rule file if it is one, and else as a script.
static RuleSearch read_path(const char *path, const Place *where, Rule *rule) {
    if (!source_open(&rule->source, path, where))
        return RULE_UNREADABLE;
    if (!rule_file_detect(&rule->source))
        return read_script(!rule->source.failed, rule);
    rule->pattern.law = rule_file_read(&rule->source);
    return rule->pattern.law ? RULE_FOUND : RULE_UNREADABLE;
}

// Finds the laws for a name without its suffix. The name is a copy, so `where` must not point into
// its line.
static RuleSearch find_laws(Text name, SearchPath search_path, const Place *where, Rule *rule) {
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%.*s", (int)name.length, name.at);
    if (rule_is_known(name)) {
        rule->pattern.law = rule_law(name, where);
        return rule->pattern.law ? RULE_FOUND : RULE_UNREADABLE;
    }
    if (!is_missing(path) && !is_folder(path))
        return read_path(path, where, rule);
    return rule_find(name, search_path, where, &rule->pattern.law);
}

RuleSearch find_rule(const char *name, SearchPath search_path, const Place *where, Nearest nearest,
                     Rule *rule) {
    *rule = (Rule){0};
    const Builtin *shipped = shipped_find(BUILTIN_SCRIPTS, text_of(name));
    rule->shipped = shipped != NULL;
    if (shipped)
        return read_script(source_from_text(&rule->source, shipped->name, shipped->text, where),
                           rule);

    Text whole = rule_without_remark(text_of(name));
    const Text stem = rule_without_suffix(whole);
    char longer[PATH_SIZE];
    const char *path = rule_is_known(stem) ? NULL : existing_path(name, ".world", longer);
    if (path && !is_folder(path))
        return read_path(path, where, rule);

    const Place line = place_kept(where, NULL);
    const RuleSearch search = find_laws(stem, search_path, &line, rule);
    if (search == RULE_FOUND)
        return suffix_parse(&whole, &line, &rule->suffix) ? RULE_FOUND : RULE_UNKNOWN;
    if (search == RULE_UNREADABLE)
        return search;
    if (path) // a folder, which fails to open and says why
        return read_path(path, where, rule);
    shipped_offer(BUILTIN_SCRIPTS, &nearest);
    rule_offer(&nearest);
    if (rule_explain_fault(stem, &line))
        return RULE_UNKNOWN;
    const Phrase opening = phrase("no rule or script is called %s", quote_path(name).text);
    if (strchr(name, '/'))
        complain_of_name(name, nearest, where);
    else if (*nearest_hint(nearest).text)
        complain(where, NULL, "%s%s", opening.text, nearest_hint(nearest).text);
    else
        rule_file_complain(opening.text, stem, search_path, nearest, &line);
    return RULE_UNKNOWN;
}

void rule_free(Rule *rule) {
    pattern_free(&rule->pattern);
    source_close(&rule->source);
}

Settings rule_settings(const Rule *rule, Origin origin) {
    Settings settings = settings_of_topology(rule->suffix, ORIGIN_SUFFIX);
    settings.law.value = rule->pattern.law;
    settings.law.origin = origin;
    return settings;
}
