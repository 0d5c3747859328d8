#include "help/console/topics.h"

#include "help/console/commands.h"
#include "rules/formats/shipped.h"

// The one topic that has no file, since the table of commands writes it.
static const char COMMANDS_TOPIC[] = "COMMANDS";

typedef struct {
    const char *name;
    const Builtin *file;
    const Command *command;
} Subject;

// The files, then COMMANDS, then each command. Past the last, the name is NULL.
static Subject subject_at(size_t number) {
    for (const Builtin *file = BUILTIN_TOPICS; file->name; file++)
        if (number-- == 0)
            return (Subject){file->name, file, NULL};
    if (number-- == 0)
        return (Subject){COMMANDS_TOPIC, NULL, NULL};
    return (Subject){COMMANDS[number].name, NULL, &COMMANDS[number]};
}

static void print_subject(Subject subject, FILE *out) {
    if (subject.file)
        fwrite(subject.file->text.at, 1, subject.file->text.length, out);
    else if (subject.command)
        commands_explain(subject.command, out);
    else
        commands_list(out);
}

// A topic's first line is its name and what it is about: "LISTS - Coordinate lists".
static void list_topics(FILE *out) {
    fputs("TOPICS.  TYPE HELP AND A TOPIC, OR HELP AND A COMMAND.\n\n", out);
    for (const Builtin *file = BUILTIN_TOPICS; file->name; file++) {
        Text rest = file->text;
        Text title = text_until(&rest, '\n');
        text_until(&title, '-');
        fprintf(out, "  %-9s%.*s\n", file->name, (int)title.length, title.at);
    }
    fprintf(out, "  %-9s What can be typed at the prompts\n", COMMANDS_TOPIC);
}

// Finds the subjects that start with `name`: the first two, and how many there are.
static size_t search(Text name, bool commands, Subject found[2]) {
    size_t count = 0;
    Subject subject;
    for (size_t i = 0; (subject = subject_at(i)).name; i++) {
        const Text start = {subject.name, MIN(name.length, strlen(subject.name))};
        if ((subject.command != NULL) == commands && text_alike(start, name) && count++ < 2)
            found[count - 1] = subject;
    }
    return count;
}

bool topics_print(Text name, FILE *out, const Place *where) {
    if (text_is(name, "*")) {
        list_topics(out);
        return true;
    }
    if (name.length == 0)
        name = text_of("LIFE");
    // A command's whole name comes first, then the start of a topic's, then of a command's.
    Subject found[2] = {{.command = commands_find(name)}};
    size_t count = found->command ? 1 : search(name, false, found);
    if (count == 0)
        count = search(name, true, found);
    if (count > 1)
        return fail(where, name.at, "the topic %s is ambiguous: it may be %s or %s",
                    quote(name).text, found[0].name, found[1].name);
    if (count == 0) {
        Nearest nearest = nearest_to(name);
        for (size_t i = 0; subject_at(i).name; i++)
            nearest_offer(&nearest, text_of(subject_at(i).name));
        return fail(where, name.at, "unknown topic %s: did you mean %s? HELP * lists them",
                    quote(name).text, nearest.best.at);
    }
    print_subject(found[0], out);
    return true;
}

static void list_shipped(const char *title, const Builtin *collection, FILE *out) {
    fprintf(out, "%s\n", title);
    for (; collection->name; collection++) {
        const Text summary = shipped_summary(collection);
        fprintf(out, "  %-20s %.*s\n", collection->name, (int)summary.length, summary.at);
    }
}

void topics_print_catalog(FILE *out) {
    list_shipped("RULE SCRIPTS", BUILTIN_SCRIPTS, out);
    list_shipped("PATTERNS", BUILTIN_PATTERNS, out);
}
