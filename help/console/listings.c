#include "help/console/listings.h"

#include "rules/formats/shipped.h"
#include "rules/views/picture.h"

// No topic, nor the catalog, is longer than this.
enum { TOPIC_SIZE_LIMIT = 16 << 10 };

static void print_synopsis(const Command *command, FILE *out) {
    enum { WIDTH = 24 };
    int length = fprintf(out, "  %s", command->name);
    if (*command->arguments)
        length += fprintf(out, " %s", command->arguments);
    for (Text rest = text_of(command->synonyms); rest.length && !*command->arguments;) {
        const Text synonym = text_word(&rest);
        length += fprintf(out, ", %.*s", (int)synonym.length, synonym.at);
    }
    fprintf(out, "%s%*s%s\n", length < WIDTH ? "" : "\n", length < WIDTH ? WIDTH - length : WIDTH,
            "", command->summary);
}

static void list_commands(FILE *out) {
    fputs("COMMANDS - What can be typed at the prompts\n\n", out);
    for (const Command *command = COMMANDS; command->name; command++)
        print_synopsis(command, out);
    fputs("\nCtrl-C during play breaks off.  HELP and a command tells more of it.\n", out);
}

static void explain_command(const Command *command, FILE *out) {
    print_synopsis(command, out);
    fprintf(out, "\n%s\n", command->details);
}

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
        explain_command(subject.command, out);
    else
        list_commands(out);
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
        if ((subject.command != NULL) != commands || !text_alike(start, name))
            continue;
        if (count < 2)
            found[count] = subject;
        count++;
    }
    return count;
}

static bool print_help(Text name, FILE *out, const Place *where) {
    if (text_is(name, "*")) {
        list_topics(out);
        return true;
    }
    if (name.length == 0)
        name = text_of("LIFE");
    // A command's whole name comes first, then the start of a topic's, then of a command's.
    Subject found[2] = {{.command = command_find(name)}};
    size_t count = found->command != NULL;
    if (count == 0)
        count = search(name, false, found);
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

static void print_catalog(FILE *out) {
    list_shipped("RULE SCRIPTS", BUILTIN_SCRIPTS, out);
    list_shipped("PATTERNS", BUILTIN_PATTERNS, out);
}

bool listings_print(void *state, Verb verb, Text arguments, const World *world,
                    const Place *where) {
    Listings *listings = state;
    const uint64_t bytes = verb == VERB_SHOW
                               ? picture_numbered_bytes(board_size(world->board), listings->wide)
                               : TOPIC_SIZE_LIMIT;
    if (listings->bytes + bytes > PRINTOUT_LIMIT)
        return fail(where, NULL, "the listings would pass their limit of %d MiB",
                    PRINTOUT_LIMIT_MIB);
    listings->bytes += bytes;
    if (verb == VERB_HELP)
        return print_help(arguments, listings->out, where);
    if (verb == VERB_CATALOG)
        print_catalog(listings->out);
    else
        picture_write_numbered(world, listings->wide, listings->out);
    return true;
}
