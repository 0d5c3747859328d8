// Prints the pages that the build has taken in from help/, and makes pages for what is shipped.
#include "help/console/manual.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "help/console/terminal.h"
#include "rules/census/apgcode.h"
#include "rules/formats/format.h"
#include "rules/formats/list_syntax.h"

// ---- What is shipped

// Prints the opening comments of a shipped file, but for those that are meant for the program.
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

// Prints one way to use a shipped name, with its effect in a second column.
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

// Prints a page on a shipped script or pattern: what it is, and how to play it.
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

// Prints a line for each shipped file: its name, and its first comment.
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

// Prints a line for each topic, from its first: "LISTS - Coordinate lists".
static void list_topics(FILE *out) {
    fputs("TOPICS.  TYPE HELP AND A TOPIC, OR HELP AND A COMMAND.\n\n", out);
    for (const Builtin *file = BUILTIN_TOPICS; file->name; file++) {
        Text rest = file->text;
        Text title = text_until(&rest, '\n');
        text_until(&title, '-');
        fprintf(out, "  %-9s%.*s\n", file->name, (int)title.length, title.at);
    }
}

// Where a name is looked for, in this order. The first two are printed as they are.
static const Builtin *const COLLECTIONS[] = {BUILTIN_TOPICS, BUILTIN_COMMANDS, BUILTIN_SCRIPTS,
                                             BUILTIN_PATTERNS};
enum { PAGE_COLLECTIONS = 2 };

typedef struct {
    const Builtin *first;  // or NULL
    const Builtin *second; // that starts in the same way, if any
    bool shipped;
} Matches;

// Looks for a whole name in each collection, and then for the start of one.
static Matches find_pages(Text name) {
    const Command *command = command_find(name);
    if (command)
        return (Matches){.first = shipped_find(BUILTIN_COMMANDS, text_of(command->name))};
    Matches found = {0};
    for (size_t i = 0; i < COUNT_OF(COLLECTIONS) && !found.first; i++)
        found = (Matches){shipped_find(COLLECTIONS[i], name), NULL, i >= PAGE_COLLECTIONS};
    for (size_t i = 0; i < COUNT_OF(COLLECTIONS) && !found.first; i++) {
        found.shipped = i >= PAGE_COLLECTIONS;
        for (const Builtin *page = COLLECTIONS[i]; page->name && !found.second; page++)
            if (text_abbreviates(name, text_of(page->name)))
                *(found.first ? &found.second : &found.first) = page;
    }
    return found;
}

// Counts how often a page has a word. As an option, or in the page's title, it counts for more.
static size_t mentions(Text page, Text word) {
    enum { AS_OPTION = 10, IN_TITLE = 100 };
    Text rest = page;
    const char *const title_end = text_end(text_until(&rest, '\n'));
    size_t count = 0;
    for (const char *at = page.at + 2; at + word.length < text_end(page); at++)
        if (!is_letter(at[-1]) && !is_letter(at[word.length]) &&
            text_alike((Text){at, word.length}, word))
            count += at < title_end ? IN_TITLE : at[-2] == '-' && at[-1] == '-' ? AS_OPTION : 1;
    return count;
}

// Returns the topic that has most to say of a word, or NULL. What has changed is no subject.
static const Builtin *find_by_word(Text word) {
    const Builtin *best = NULL;
    size_t most = 0;
    for (const Builtin *topic = BUILTIN_TOPICS; topic->name && word.length > 1; topic++) {
        const size_t count = strcmp(topic->name, "CHANGES") ? mentions(topic->text, word) : 0;
        best = count > 0 && count >= most ? topic : best;
        most = MAX(most, count);
    }
    return best;
}

static bool refuse_topic(Text name, const Place *where) {
    Nearest nearest = nearest_to(name);
    for (size_t i = 0; i < COUNT_OF(COLLECTIONS); i++)
        shipped_offer(COLLECTIONS[i], &nearest);
    return fail(where, name.at, "unknown topic %s%s HELP * lists them", quote(name).text,
                nearest.best.length ? nearest_word_hint(nearest, "").text : ".");
}

bool manual_has_help(Text name) {
    return text_is(name, "*") || find_pages(name).first;
}

bool manual_print_help(Text name, FILE *out, const Place *where) {
    if (text_is(name, "*")) {
        list_topics(out);
        return true;
    }
    text_eat(&name, "--");
    Matches found = find_pages(name.length ? name : text_of("LIFE"));
    if (!found.first)
        found = (Matches){.first = find_by_word(name)};
    if (!found.first)
        return refuse_topic(name, where);
    if (found.second)
        return fail(where, name.at, "the topic %s is ambiguous: it may be %s or %s",
                    quote(name).text, found.first->name, found.second->name);
    if (found.shipped)
        return print_shipped(found.first, out, where);
    fwrite(found.first->text.at, 1, found.first->text.length, out);
    // A name that is both a command and a topic gets both pages.
    const Builtin *topic = shipped_find(BUILTIN_TOPICS, name);
    if (topic && topic != found.first)
        fprintf(out, "\n%.*s", (int)topic->text.length, topic->text.at);
    return true;
}

// ---- The pager

// Shows a text through $PAGER, and returns whether there is one. As under system(), Ctrl-C is the
// pager's meanwhile.
static bool run_pager(const char *text) {
    enum { STATUS_NOT_RUN = 127 };
    static const int IGNORED[] = {SIGINT, SIGQUIT, SIGPIPE};
    struct sigaction before[COUNT_OF(IGNORED)];
    fflush(stdout);
    terminal_leave();
    // NOLINTNEXTLINE(cert-env33-c): $PAGER is a command for the shell
    FILE *pager = popen(
        "set -- ${PAGER:=more}; command -v \"$1\" >/dev/null || exit 127; eval \"$PAGER\"", "w");
    if (!pager)
        return false;
    for (size_t i = 0; i < COUNT_OF(IGNORED); i++)
        sigaction(IGNORED[i], &(struct sigaction){.sa_handler = SIG_IGN}, &before[i]);
    fputs(text, pager);
    const int status = pclose(pager);
    for (size_t i = 0; i < COUNT_OF(IGNORED); i++)
        sigaction(IGNORED[i], &before[i], NULL);
    return !WIFEXITED(status) || WEXITSTATUS(status) != STATUS_NOT_RUN;
}

bool manual_page(PagePrinter *print, Text name, const Place *where) {
    char text[MANUAL_PAGE_LIMIT + 1] = "";
    const bool paged = terminal_can_draw(STDOUT_FILENO) && terminal_has_keys();
    FILE *page = paged ? fmemopen(text, MANUAL_PAGE_LIMIT, "w") : NULL;
    if (!page)
        return print(name, stdout, where);
    const bool printed = print(name, page, where);
    fclose(page);
    int64_t lines = 0;
    for (const char *c = text; *c; c++)
        lines += *c == '\n';
    if (lines < terminal_size(STDOUT_FILENO).rows || !run_pager(text))
        fputs(text, stdout);
    return printed;
}
