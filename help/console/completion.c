// The first word of a line is a command, or else a name as the rule prompt takes it. What follows a
// command is told by the arguments in its row.
#include "help/console/completion.h"

#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "rules/formats/list_syntax.h"

// Counts a name that fits, which is to stand after `folder` and before `end`.
static void add(Completion *completion, Text folder, const char *name, const char *end) {
    Path whole;
    snprintf(whole.text, sizeof whole.text, "%.*s%s%s", (int)folder.length, folder.at, name, end);
    const Phrase listed = phrase("%s%s", name, *end == '/' ? end : "");
    for (size_t i = 0; i < MIN(completion->count, COMPLETIONS_LISTED); i++)
        if (strcmp(completion->names[i].text, listed.text) == 0)
            return;
    if (completion->count < COMPLETIONS_LISTED)
        completion->names[completion->count] = listed;
    if (completion->count++ == 0)
        completion->common = whole;
    char *common = completion->common.text;
    size_t length = 0;
    while (common[length] && common[length] == whole.text[length])
        length++;
    while (length > 0 && is_continuation(common[length]))
        length--;
    common[length] = '\0';
}

// Offers one of the program's own words, which is written in the letter case that has been typed.
static void offer(Completion *completion, const char *name, const char *end) {
    const Text word = completion->word;
    Phrase cased = phrase("%s", name);
    if (!text_abbreviates(word, text_of(name)))
        return;
    const bool capitals = text_peek(word) != to_lower(text_peek(word));
    for (char *c = cased.text; *c; c++)
        *c = (char)(capitals ? to_upper(*c) : to_lower(*c));
    add(completion, text_of(""), cased.text, end);
}

static void offer_shipped(Completion *completion, const Builtin *collection) {
    for (; collection->name; collection++)
        offer(completion, collection->name, "");
}

static void offer_commands(Completion *completion, bool to_run) {
    for (const Command *command = COMMANDS; command->name; command++)
        offer(completion, command->name, to_run && *command->arguments ? " " : "");
}

// Offers the files whose paths start with the word. It leaves out hidden ones unless a dot has been
// typed, and any whose name the terminal might obey.
static void offer_files(Completion *completion, const char *home) {
    Text folder = completion->word;
    while (folder.length > 0 && text_end(folder)[-1] != '/')
        folder.length--;
    const Text start = text_after(completion->word, folder.length);
    Path path = {"."};
    DIR *files =
        folder.length == 0 || path_from(folder, home, SILENTLY, &path) ? opendir(path.text) : NULL;
    if (!files)
        return;
    for (const struct dirent *file = readdir(files); file; file = readdir(files)) {
        const Text name = text_of(file->d_name);
        struct stat status;
        if (text_equals(start, (Text){name.at, MIN(start.length, name.length)}) &&
            (*name.at != '.' || start.length > 0) && !text_has_controls(name) &&
            fstatat(dirfd(files), name.at, &status, 0) == 0)
            add(completion, folder, name.at, S_ISDIR(status.st_mode) ? "/" : "");
    }
    closedir(files);
}

void completion_find(Completion *completion, Text typed, const char *home) {
    text_skip_blanks(&typed);
    Text rest = typed;
    const Text first = text_word(&rest);
    const Command *command = first.length < typed.length ? command_find(first) : NULL;
    const char *const wanted = command ? command->arguments : "name";
    text_skip_blanks(&rest);
    completion->word = command ? rest : typed;
    completion->count = 0;
    if (typed.length == 0 || typed.length >= PATH_SIZE / 2 || is_digit(*typed.at))
        return;
    if (!command || strstr(wanted, "topic"))
        offer_commands(completion, !command);
    if (!command && completion->count > 0)
        return;
    for (Text choice = {0}; command && command_next_choice(command, &choice);)
        if (!text_has(choice, ','))
            offer(completion, phrase_of(choice).text, "");
    if (strstr(wanted, "topic"))
        offer_shipped(completion, BUILTIN_TOPICS);
    if (strstr(wanted, "topic") || strstr(wanted, "name") || strstr(wanted, "rule"))
        offer_shipped(completion, BUILTIN_SCRIPTS);
    if (strstr(wanted, "topic") || strstr(wanted, "name"))
        offer_shipped(completion, BUILTIN_PATTERNS);
    if (strstr(wanted, "name") || strstr(wanted, "rule") || strstr(wanted, "file"))
        offer_files(completion, home);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(((const Phrase *)a)->text, ((const Phrase *)b)->text);
}

void completion_list(Completion *completion, size_t width, FILE *out) {
    const size_t count = MIN(completion->count, COMPLETIONS_LISTED);
    qsort(completion->names, count, sizeof(Phrase), compare_names);
    for (size_t i = 0, column = 0; i < count; i++) {
        const size_t length = strlen(completion->names[i].text) + strlen("  ");
        const bool fits = column == 0 || column + length < width;
        fprintf(out, "%s  %s", fits ? "" : "\n", completion->names[i].text);
        column = (fits ? column : 0) + length;
    }
    fputs(count < completion->count ? "  ...\n" : "\n", out);
}
