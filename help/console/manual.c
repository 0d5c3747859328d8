#include "help/console/manual.h"

#include "rules/census/apgcode.h"
#include "rules/formats/command.h"
#include "rules/formats/format.h"

// ---- What is shipped

// The opening comments of a shipped file, but for those that are meant for the program.
static void print_story(const Builtin *file, FILE *out) {
    Text rest = file->text;
    for (Text line; is_comment_line(line = text_until(&rest, '\n'));) {
        const Text tag = text_word(&line);
        text_skip_blanks(&line);
        if (!text_is(tag, "#N") && !text_is(tag, "#CXRLE") && !edge_in_comment(line, &(Text){0}) &&
            !text_starts(line, "board:"))
            fprintf(out, "  %s%.*s\n", text_is(tag, "#O") ? "Found by " : "", (int)line.length,
                    line.at);
    }
}

static void print_way(const char *command, const char *name, const char *rest, const char *effect,
                      FILE *out) {
    const int width = (int)(sizeof "life --rule " + strlen(name));
    fprintf(out, "  %-*s  %s\n", width, phrase("%s %s%s", command, name, rest).text, effect);
}

static void print_symbols(const Law *law, FILE *out) {
    Text name;
    State state;
    fprintf(out, "\nA typed cell is %s.  For another symbol, type row,column,symbol:\n\n",
            quote_symbol(law_symbols(law)[law_live(law)]).text);
    for (size_t i = 0; law_alias(law, i, &name, &state); i++)
        fprintf(out, "  %c  %.*s\n", law_symbols(law)[state], (int)name.length, name.at);
}

static bool print_shipped(const Builtin *file, FILE *out, const Place *where) {
    const char *const name = file->name;
    const bool script = shipped_find(BUILTIN_SCRIPTS, text_of(name)) == file;
    Law *law = script ? rule_law(text_of(name), where) : NULL;
    if (script && !law)
        return false;
    fprintf(out, "%s - A shipped %s\n\n", name, script ? "rule script" : "pattern");
    print_story(file, out);
    fputs("\nTo play it:\n\n", out);
    print_way("life", name, "", "from the command line", out);
    print_way("OLD", name, "", "at a prompt; then RUN", out);
    if (script)
        print_way("RULE", name, "", "its laws alone, for your own cells", out);
    else
        print_way("PUT", name, " 2,2", "on your board, with its top left there", out);
    if (script && law_states(law) > 2)
        print_symbols(law, out);
    law_release(law);
    return true;
}

// Each gets a line: its name, and its first comment.
static void list_shipped(const char *title, const Builtin *collection, FILE *out) {
    fprintf(out, "%s\n", title);
    for (; collection->name; collection++) {
        Text rest = collection->text;
        while (rest.length && !text_eat(&rest, "; ") && !text_eat(&rest, "#C "))
            text_until(&rest, '\n');
        const Text summary = text_until(&rest, '\n');
        fprintf(out, "  %-20s %.*s\n", collection->name, (int)summary.length, summary.at);
    }
}

static void list_objects(FILE *out) {
    fputs("OBJECTS\n", out);
    for (const Name *known = OBJECT_NAMES; known->name; known++) {
        Phrase name = phrase("%s", known->name);
        for (char *c = name.text; *c; c++)
            *c = (char)(*c == ' ' ? '-' : to_lower(*c));
        fprintf(out, "  %-20s %s\n", name.text, known->code);
    }
}

static void list_rules(FILE *out) {
    fputs("RULES\n", out);
    for (const RuleName *known = RULE_NAMES; known->name; known++)
        fprintf(out, "  %-20s %s\n", known->name, known->rule);
    fprintf(out, "  %-20s %s\n", "Rule 30", "W30, and so for each even number");
}

bool manual_print_catalog(Text which, FILE *out, const Place *where) {
    if (text_is(which, "OBJECTS") || text_is(which, "RULES")) {
        (text_is(which, "RULES") ? list_rules : list_objects)(out);
        return true;
    }
    if (which.length > 0)
        return fail(where, which.at, "expected OBJECTS, RULES or nothing after CATALOG, found %s",
                    quote(which).text);
    list_shipped("RULE SCRIPTS", BUILTIN_SCRIPTS, out);
    list_shipped("PATTERNS", BUILTIN_PATTERNS, out);
    return true;
}

// ---- HELP

// A topic's first line is its name and what it is about: "LISTS - Coordinate lists".
static void list_topics(FILE *out) {
    fputs("TOPICS.  TYPE HELP AND A TOPIC, OR HELP AND A COMMAND.\n\n", out);
    for (const Builtin *file = BUILTIN_TOPICS; file->name; file++) {
        Text rest = file->text;
        Text title = text_until(&rest, '\n');
        text_until(&title, '-');
        fprintf(out, "  %-9s%.*s\n", file->name, (int)title.length, title.at);
    }
}

// The start of a name keeps the meaning that it had in 0.1.0, so those pages are searched first.
static bool is_original(const Builtin *page) {
    static const char *const TOPICS[] = {"COMMANDS", "CONSOLE", "ENDINGS", "FILES",  "LIFE",
                                         "LISTS",    "OPTIONS", "RULES",   "SCRIPTS"};
    const Command *command = command_find(text_of(page->name));
    bool original = command && !(command->traits & YIELDS);
    for (size_t i = 0; i < COUNT_OF(TOPICS); i++)
        original |= strcmp(page->name, TOPICS[i]) == 0;
    return original;
}

// Finds the pages whose names start with `name`: the first, and the second if there are several.
static void search(const Builtin *pages, Text name, bool originals, const Builtin *found[2]) {
    for (; pages->name && !found[1]; pages++)
        if (text_alike(name, (Text){pages->name, MIN(name.length, strlen(pages->name))}) &&
            (!originals || is_original(pages)))
            found[found[0] != NULL] = pages;
}

// Where a name is looked for, in this order.
static const Builtin *const SHELVES[] = {BUILTIN_TOPICS, BUILTIN_COMMANDS, BUILTIN_SCRIPTS,
                                         BUILTIN_PATTERNS};
enum { PAGE_SHELVES = 2 }; // of pages that are printed as they are

static bool refuse_topic(Text name, const Place *where) {
    Nearest nearest = nearest_to(name);
    for (size_t shelf = 0; shelf < COUNT_OF(SHELVES); shelf++)
        shipped_offer(SHELVES[shelf], &nearest);
    return fail(where, name.at, "unknown topic %s%s HELP * lists them", quote(name).text,
                nearest.best.length ? nearest_word_hint(nearest, "").text : ".");
}

// A command's whole name comes first, and then a topic of that name follows its page. After that,
// the start of a name is enough.
static bool print_page(Text name, FILE *out, const Place *where) {
    const Command *command = command_find(name);
    const Builtin *found[2] = {NULL, NULL};
    size_t searched = 0;
    if (command)
        found[0] = shipped_find(BUILTIN_COMMANDS, text_of(command->name));
    for (; !found[0] && searched < PAGE_SHELVES; searched++)
        search(SHELVES[searched], name, true, found);
    for (size_t shelf = 0; !found[0] && shelf < COUNT_OF(SHELVES); searched = ++shelf) {
        found[0] = shipped_find(SHELVES[shelf], name);
        if (!found[0])
            search(SHELVES[shelf], name, false, found);
    }
    if (!found[0])
        return refuse_topic(name, where);
    if (found[1])
        return fail(where, name.at, "the topic %s is ambiguous: it may be %s or %s",
                    quote(name).text, found[0]->name, found[1]->name);
    if (searched > PAGE_SHELVES)
        return print_shipped(found[0], out, where);
    fwrite(found[0]->text.at, 1, found[0]->text.length, out);
    const Builtin *topic = searched == 0 ? shipped_find(BUILTIN_TOPICS, name) : NULL;
    if (topic)
        fprintf(out, "\n%.*s", (int)topic->text.length, topic->text.at);
    return true;
}

bool manual_print_help(Text name, FILE *out, const Place *where) {
    if (!text_is(name, "*"))
        return print_page(name.length ? name : text_of("LIFE"), out, where);
    list_topics(out);
    return true;
}
