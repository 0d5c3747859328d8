// The fuzz targets, one for each parser. The first argument chooses: fuzzer --rle [OPTION]...
// Each has a folder of the same name in seeds/.
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "help/console/editor.h"
#include "help/console/options.h"
#include "rules/formats/format.h"
#include "tests/fuzz/sandbox.h"
#include "tests/fuzz/trial.h"

// The main of life.c.
int life_main(int argc, char *argv[]);

// Runs the whole program on this input. It must fit in a pipe, since nothing reads it until it is
// all there.
static void pipe_to_life(Text input, char *option) {
    enum { PIPE_SIZE = 16 << 10 };
    int ends[2] = {-1, -1};
    trial_require(input.length <= PIPE_SIZE && pipe(ends) == 0 &&
                      write(ends[1], input.at, input.length) == (ssize_t)input.length &&
                      dup2(ends[0], STDIN_FILENO) == STDIN_FILENO,
                  "the input can be piped");
    close(ends[0]);
    close(ends[1]);
    sandbox_reset();
    char *arguments[] = {"life",        "--seed=1", "--threads=1", "--delay=0",
                         "--seconds=1", option,     NULL};
    const int status = life_main(COUNT_OF(arguments) - 1, arguments);
    trial_require(status == 0 || status == 1, "the status is 0 or 1");
}

// Tries a list as answers to prompts, in a pipe, and as a file.
static void try_dialogue(Text input) {
    pipe_to_life(input, "--interactive");
    pipe_to_life(input, "--wide");
    pipe_to_life(input, "-");
}

// Tries many patterns in one input.
static void try_series(Text input) {
    pipe_to_life(input, "--each");
}

// Tries a paste among the cells of a dialogue. Whatever it has left is then played, and leapt.
static void try_paste(Text input) {
    Buffer answers = {0};
    if (buffer_add(&answers, text_of("40,70\n1,1\n")) && buffer_add(&answers, input) &&
        buffer_add(&answers, text_of("\nSTEP\nEDGE endless\nGOTO 64\n")))
        pipe_to_life(buffer_text(&answers), "-iq");
    buffer_free(&answers);
}

// Plays a pattern under these laws, as --rule would, and releases them.
static void try_law(Law *law, Topology suffix) {
    Settings settings = settings_of_topology(suffix, ORIGIN_SUFFIX);
    settings.law.value = law;
    settings.law.origin = ORIGIN_OPTION;
    if (law)
        trial_run(trial_load(text_of(".OO.O\nOO...\n.O.OO\n"), &PLAINTEXT_FORMAT, settings));
    law_release(law);
}

static void try_rule(Text input) {
    Place place = trial_place();
    place.text = input;
    Topology suffix;
    if (suffix_parse(&input, &place, &suffix))
        try_law(rule_law(input, &place), suffix);
}

// Tries a rule table or a rule tree.
static void try_rule_file(Text input) {
    const Place place = trial_place();
    Source source;
    trial_require(source_from_text(&source, "input", input, &place), "there is room for the input");
    try_law(rule_file_read(&source), (Topology){0});
    source_close(&source);
}

// Types the input into the line editor, by way of the key decoder. A byte 0xff stands for a pause.
static void try_keys(Text input) {
    Keyboard keyboard = {0};
    Messages messages;
    messages_init(&messages);
    Editor editor = {&keyboard, &messages, .home = "."};
    editor_begin(&editor, "? ");
    for (size_t i = 0; i < input.length; i++) {
        const bool late = i > 0 && input.at[i - 1] == '\xff';
        if (input.at[i] == '\xff')
            continue;
        if (editor_press(&editor, key_decode(&keyboard.decoder, input.at[i], late).code) !=
            TYPED_MORE)
            editor_begin(&editor, "? ");
        const Text line = buffer_text(&editor.line);
        trial_require(editor.cursor <= line.length, "the cursor is in the line");
        trial_require(!text_has(line, '\033') && !text_has(line, '\n'), "the line is text");
    }
    editor_free(&editor);
}

// Parses the input as a command line, with an argument to a line.
static void try_options(Text input) {
    enum { MOST_ARGUMENTS = 32 };
    char *const lines = strndup(input.length ? input.at : "", input.length);
    char *arguments[MOST_ARGUMENTS + 1] = {"life"};
    int count = 1;
    for (char *line = strtok(lines, "\n"); line && count < MOST_ARGUMENTS;
         line = strtok(NULL, "\n"))
        arguments[count++] = line;
    const Place place = trial_place();
    Options options;
    if (options_parse(count, arguments, &place, &options))
        trial_require(options_view(&options) != NULL, "a command line chooses a view");
    free(lines);
}

typedef struct {
    const char *option;
    const Format *format;
    void (*try)(Text input); // for what is not a format
} Target;

static const Target TARGETS[] = {
    {"--script", &WORLD_FORMAT, NULL},
    {"--rle", &RLE_FORMAT, NULL},
    {"--plaintext", &PLAINTEXT_FORMAT, NULL},
    {"--life105", &LIFE_105_FORMAT, NULL},
    {"--life106", &LIFE_106_FORMAT, NULL},
    {"--rule", NULL, try_rule},
    {"--dialogue", NULL, try_dialogue},
    {"--grid", &GRID_FORMAT, NULL},
    {"--pbm", &PBM_FORMAT, NULL},
    {"--macrocell", &MACROCELL_FORMAT, NULL},
    {"--code", &CODE_FORMAT, NULL},
    {"--mcell", &MCELL_FORMAT, NULL},
    {"--rule-file", NULL, try_rule_file},
    {"--series", NULL, try_series},
    {"--paste", NULL, try_paste},
    {"--keys", NULL, try_keys},
    {"--options", NULL, try_options},
};

static const Target *target;

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer has settled the types
int LLVMFuzzerInitialize(int *argc, char ***argv) {
    for (size_t i = 0; i < COUNT_OF(TARGETS) && *argc > 1; i++)
        if (strcmp((*argv)[1], TARGETS[i].option) == 0)
            target = &TARGETS[i];
    trial_require(target != NULL, "the first argument names a target");
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    const Text input = {(const char *)bytes, length};
    sandbox_reset();
    if (target->try)
        target->try(input);
    else
        trial_run(trial_load(input, target->format, (Settings){0}));
    return 0;
}
