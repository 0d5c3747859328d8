// The table of commands against their help. tests/transcripts/manual.t holds the rest of the manual
// against that.
#include <stdio.h>

#include "rules/base/source.h"
#include "rules/formats/list_syntax.h"
#include "tests/unit/unit.h"

static bool commands_have_pages(void) {
    bool passed = true;
    for (const Command *command = COMMANDS; command->name; command++) {
        char synopsis[100];
        snprintf(synopsis, sizeof synopsis, "  %s%s%s", command->name,
                 *command->arguments ? " " : "", command->arguments);
        const Builtin *page = shipped_find(BUILTIN_COMMANDS, text_of(command->name));
        Text text = page ? page->text : text_of("");
        if (!text_eat(&text, synopsis))
            passed = failure("no page starts with \"%s\"", synopsis);
    }
    return passed;
}

static bool pages_have_commands(void) {
    bool passed = true;
    for (const Builtin *page = BUILTIN_COMMANDS; page->name; page++)
        if (!command_find(text_of(page->name)))
            passed = failure("%s is no command", page->name);
    return passed;
}

const Test MANUAL_TESTS[] = {
    {"manual: each command has a page that starts with its arguments", commands_have_pages},
    {"manual: each of those pages is a command's", pages_have_commands},
    {0},
};
