#include "help/console/listings.h"

#include "rules/formats/shipped.h"
#include "rules/views/view.h"

// No topic, nor the catalog, is longer than this.
enum { TOPIC_SIZE_LIMIT = 16 << 10 };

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

// Finds the pages whose names start with `name`: the first, and the second if there are several.
static void search(const Builtin *pages, Text name, const Builtin *found[2]) {
    for (; pages->name && !found[1]; pages++)
        if (text_alike(name, (Text){pages->name, MIN(name.length, strlen(pages->name))}))
            found[found[0] != NULL] = pages;
}

static bool print_help(Text name, FILE *out, const Place *where) {
    if (text_is(name, "*")) {
        list_topics(out);
        return true;
    }
    // A command's whole name comes first, then the start of a topic's, then of a command's.
    const Command *command = command_find(name);
    const Builtin *found[2] = {NULL, NULL};
    if (command)
        found[0] = shipped_find(BUILTIN_COMMANDS, text_of(command->name));
    else
        search(BUILTIN_TOPICS, name.length ? name : text_of("LIFE"), found);
    if (!found[0])
        search(BUILTIN_COMMANDS, name, found);
    if (found[1])
        return fail(where, name.at, "the topic %s is ambiguous: it may be %s or %s",
                    quote(name).text, found[0]->name, found[1]->name);
    if (!found[0]) {
        Nearest nearest = nearest_to(name);
        shipped_offer(BUILTIN_TOPICS, &nearest);
        shipped_offer(BUILTIN_COMMANDS, &nearest);
        return fail(where, name.at, "unknown topic %s: did you mean %s? HELP * lists them",
                    quote(name).text, nearest.best.at);
    }
    fwrite(found[0]->text.at, 1, found[0]->text.length, out);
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
    if (verb == VERB_SHOW) {
        picture_write_numbered(world, listings->wide, listings->out);
    } else {
        list_shipped("RULE SCRIPTS", BUILTIN_SCRIPTS, listings->out);
        list_shipped("PATTERNS", BUILTIN_PATTERNS, listings->out);
    }
    return true;
}
