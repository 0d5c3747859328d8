#include "rules/game/find.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

#include "rules/census/code.h"
#include "rules/census/names.h"
#include "rules/formats/format.h"
#include "rules/formats/rule_string.h"
#include "rules/formats/shipped.h"

bool path_from(Text typed, const char *home, const Place *where, Path *path) {
    if (typed.length > 1 && is_one_of(*typed.at, "\"'") && text_end(typed)[-1] == *typed.at)
        typed = (Text){typed.at + 1, typed.length - 2};
    const bool from_home = home && text_starts(typed, "~/");
    text_skip(&typed, from_home);
    const int length = snprintf(path->text, PATH_SIZE, "%s%.*s", from_home ? home : "",
                                (int)typed.length, typed.at);
    if (length >= PATH_SIZE || memchr(typed.at, '\0', typed.length))
        return fail(where, typed.at, "%s is no name for a file: the limit is %d bytes, and no NUL",
                    quote(typed).text, PATH_SIZE - 1);
    return true;
}

static bool is_missing(const char *path) {
    struct stat status;
    return stat(path, &status) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

static bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

// The name itself, unless only the name with an extension is a file. NULL if neither is there.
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

// Suggests a shipped name, unless the name has a folder in it.
static void complain_of_name(const char *name, const char *kinds, Nearest nearest,
                             const Place *where) {
    if (strchr(name, '/'))
        complain(where, NULL, "cannot open %s: %s", quote_path(name).text, strerror(ENOENT));
    else
        complain(where, NULL, "no %s is called %s%s", kinds, quote_path(name).text,
                 nearest_hint(nearest).text);
}

// The code that a name stands for, which may be the name itself; or NULL.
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
    complain_of_name(name, "file, shipped script or pattern", nearest, where);
    return false;
}

bool find_script_exists(const char *name) {
    char longer[PATH_SIZE];
    const char *path = existing_path(name, ".world", longer);
    return path && !is_folder(path);
}

static RuleSearch read_script(bool opened, Rule *rule) {
    return opened && WORLD_FORMAT.read(&rule->source, &rule->pattern) ? RULE_FOUND
                                                                      : RULE_UNREADABLE;
}

static RuleSearch read_rule_string(Text text, const Place *where, Rule *rule) {
    if (!frame_parse(&text, where, &rule->suffix))
        return RULE_UNKNOWN;
    rule->pattern.law = rule_law(text, where);
    if (rule->pattern.law)
        return RULE_FOUND;
    return rule_is_known(text) ? RULE_UNREADABLE : RULE_UNKNOWN;
}

RuleSearch find_rule(const char *name, const Place *where, Nearest nearest, Rule *rule) {
    *rule = (Rule){0};
    const Text text = text_of(name);
    const Builtin *shipped = shipped_find(BUILTIN_SCRIPTS, text);
    rule->shipped = shipped != NULL;
    if (shipped)
        return read_script(source_from_text(&rule->source, shipped->name, shipped->text, where),
                           rule);

    Text suffix = text;
    const Text stem = text_trim(text_until(&suffix, ':'));
    char longer[PATH_SIZE];
    const char *path = rule_is_known(stem) ? NULL : existing_path(name, ".world", longer);
    if (path)
        return read_script(source_open(&rule->source, path, where), rule);
    if (rule_is_known(stem) || rule_string_intended(stem)) {
        // The name is a copy, so a message can point at its line but not into it.
        Place line = *where;
        line.text = (Text){0};
        return read_rule_string(text, &line, rule);
    }
    shipped_offer(BUILTIN_SCRIPTS, &nearest);
    complain_of_name(name, "rule or script", nearest, where);
    return RULE_UNKNOWN;
}

void rule_free(Rule *rule) {
    pattern_free(&rule->pattern);
    source_close(&rule->source);
}

Settings rule_settings(const Rule *rule, Origin origin) {
    Settings settings = settings_of_frame(rule->suffix, ORIGIN_SUFFIX);
    settings.law.value = rule->pattern.law;
    settings.law.origin = origin;
    return settings;
}
