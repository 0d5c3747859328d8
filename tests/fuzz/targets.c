// The fuzz targets, one for each parser. The first argument chooses: fuzzer --rle [OPTION]...
// Each has a folder of the same name in seeds/.
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "tests/fuzz/sandbox.h"
#include "tests/fuzz/trial.h"

// The main of life.c.
int life_main(int argc, char *argv[]);

// The input must fit in a pipe, since nothing reads it until it is all there.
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
    char *arguments[] = {"life", "--seed=1", "--threads=1", "--delay=0", option, NULL};
    const int status = life_main(COUNT_OF(arguments) - 1, arguments);
    trial_require(status == 0 || status == 1, "the status is 0 or 1");
}

// Lists and commands: as answers to prompts, in a pipe, and as a file.
static void try_dialogue(Text input) {
    pipe_to_life(input, "--interactive");
    pipe_to_life(input, "--wide");
    pipe_to_life(input, "-");
}

// The rule is given to a pattern, as --rule gives it.
static void try_rule(Text input) {
    Place place = trial_place();
    place.text = input;
    Overrides overrides = {0};
    if (frame_parse(&input, &place, &overrides.frame))
        overrides.law = rule_law(input, &place);
    if (overrides.law)
        trial_run(trial_load(text_of(".OO.O\nOO...\n.O.OO\n"), FORMAT_PLAINTEXT, &overrides));
    law_release(overrides.law);
}

typedef struct {
    const char *option;
    Format format;
    void (*try)(Text input); // for what is not a format
} Target;

static const Target TARGETS[] = {
    {"--script", FORMAT_SCRIPT, NULL},         {"--rle", FORMAT_RLE, NULL},
    {"--plaintext", FORMAT_PLAINTEXT, NULL},   {"--life105", FORMAT_LIFE_105, NULL},
    {"--life106", FORMAT_LIFE_106, NULL},      {"--rule", FORMAT_NONE, try_rule},
    {"--dialogue", FORMAT_NONE, try_dialogue},
};

static const Target *target;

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
        trial_run(trial_load(input, target->format, &(Overrides){0}));
    return 0;
}
