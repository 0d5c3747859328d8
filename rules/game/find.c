#include "rules/game/find.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

#include "rules/formats/shipped.h"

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

// A folder or a program of the same name must not hide what is shipped. A file that cannot be read
// does, so that the player is told.
static bool hides_shipped(const char *path) {
    return !is_missing(path) && !is_folder(path) && !source_is_binary(path);
}

// A name with a folder in it was not meant as a shipped one.
static void complain_of_name(const char *name, const char *kinds, Nearest nearest,
                             const Place *where) {
    if (strchr(name, '/'))
        complain(where, NULL, "cannot open %s: %s", quote_path(name).text, strerror(ENOENT));
    else
        complain(where, NULL, "no %s is called %s: did you mean %s?", kinds, quote_path(name).text,
                 quote(nearest.best).text);
}

bool find_file(const char *name, const Place *where, Source *source) {
    const Builtin *shipped = shipped_find(BUILTIN_SCRIPTS, text_of(name));
    if (!shipped)
        shipped = shipped_find(BUILTIN_PATTERNS, text_of(name));
    if (shipped && !hides_shipped(name))
        return shipped_open(shipped, where, source);

    char longer[PATH_SIZE];
    const char *path = existing_path(name, ".world", longer);
    if (path || (path = existing_path(name, ".rle", longer)))
        return source_open(source, path, where);
    Text stem = text_of(name);
    Nearest nearest = nearest_to(text_until(&stem, '.'));
    shipped_offer(BUILTIN_PATTERNS, &nearest);
    shipped_offer(BUILTIN_SCRIPTS, &nearest);
    complain_of_name(name, "file, shipped script or pattern", nearest, where);
    return false;
}

static RuleSearch read_script(bool opened, Rule *rule) {
    if (!opened || !script_read(&rule->source, &rule->script))
        return RULE_UNREADABLE;
    rule->law = law_hold(rule->script.law);
    return RULE_FOUND;
}

static RuleSearch read_rule_string(Text text, const Place *where, Rule *rule) {
    if (!frame_parse(&text, where, &rule->frame))
        return RULE_UNKNOWN;
    rule->law = rule_law(text, where);
    if (rule->law)
        return RULE_FOUND;
    return rule_is_known(text) ? RULE_UNREADABLE : RULE_UNKNOWN;
}

RuleSearch find_rule(const char *name, const Place *where, Nearest nearest, Rule *rule) {
    *rule = (Rule){0};
    const Text text = text_of(name);
    const Builtin *shipped = shipped_find(BUILTIN_SCRIPTS, text);
    rule->shipped = shipped != NULL;
    if (shipped)
        return read_script(shipped_open(shipped, where, &rule->source), rule);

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
    law_release(rule->law);
    script_free(&rule->script);
    source_close(&rule->source);
}
