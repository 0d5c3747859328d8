#include "help/console/options.h"

#include <inttypes.h>
#include <stdio.h>

#include "help/console/terminal.h"
#include "rules/formats/pairs.h"
#include "rules/game/game.h"

enum { DELAY_LIMIT = 24 * 60 * 60 * 1000 };

typedef struct Option Option;

// One option as it was given.
typedef struct {
    const Option *option;
    Text value;
    Options *options;
    const Place *where;
} Given;

struct Option {
    const char *letter; // or empty
    const char *name;
    const char *value; // what it takes, or NULL
    const char *summary;
    bool (*apply)(Given given);
    const View *view; // for set_view
    Errand errand;    // for set_errand
};

// ---- What each option does

static bool take_number(Given given, uint64_t least, uint64_t most, uint64_t *number) {
    // The largest number looks like one that overflowed, unless it is spelt out.
    if (text_is_number(given.value, least, most, number) &&
        (*number < UINT64_MAX || text_is(given.value, "18446744073709551615")))
        return true;
    return fail(given.where, NULL,
                "expected a whole number from %" PRIu64 " to the limit of %" PRIu64 ", found %s",
                least, most, quote_found(given.value).text);
}

static bool set_size(Given given) {
    Pair pair;
    return pair_parse(given.value, true, given.where, &pair) &&
           pair_as_size(&pair, given.where, &given.options->size);
}

static bool set_rule(Given given) {
    given.options->rule = given.value.at;
    return true;
}

static bool set_edge(Given given) {
    return edge_parse(given.value, given.where, &given.options->edge);
}

static bool set_random(Given given) {
    given.options->random = true;
    return chance_parse(given.value, given.where, &given.options->chance);
}

static bool set_seed(Given given) {
    given.options->seeded = true;
    return take_number(given, 0, UINT64_MAX, &given.options->seed);
}

static bool set_generations(Given given) {
    given.options->bounded = true;
    given.options->generations = GENERATION_LIMIT;
    if (text_is(given.value, "forever"))
        return true;
    return take_number(given, 0, GENERATION_LIMIT, &given.options->generations);
}

static bool set_at(Given given) {
    given.options->bounded = given.options->regardless = given.options->last_only = true;
    return take_number(given, 0, GENERATION_LIMIT, &given.options->at);
}

static bool set_every(Given given) {
    return take_number(given, 1, GENERATION_LIMIT, &given.options->every);
}

static bool set_delay(Given given) {
    given.options->delay_given = true;
    return take_number(given, 0, DELAY_LIMIT, &given.options->delay);
}

static bool set_output(Given given) {
    given.options->output = given.value.at;
    return true;
}

static bool set_format(Given given) {
    given.options->format = format_named(given.value, given.where);
    return given.options->format != NULL;
}

static bool set_threads(Given given) {
    return take_number(given, 1, UINT32_MAX, &given.options->threads);
}

static bool set_last(Given given) {
    given.options->last_only = true;
    return true;
}

static bool set_quiet(Given given) {
    given.options->quiet = given.options->last_only = true;
    return true;
}

static bool set_view(Given given) {
    const View *before = given.options->view;
    if (before != &PICTURE_VIEW && before != given.option->view)
        return fail(given.where, NULL, "only one of --csv, --plot and --watch can be given");
    given.options->view = given.option->view;
    return true;
}

static bool set_wide(Given given) {
    given.options->wide = true;
    return true;
}

static bool set_interactive(Given given) {
    given.options->interactive = true;
    return true;
}

static bool set_errand(Given given) {
    given.options->errand = MAX(given.options->errand, given.option->errand);
    return true;
}

// Those that take a value come first: the usage has them on the left, and the others beside them.
static const Option OPTIONS[] = {
    {"s", "size", "ROWS,COLS", "the board's size", .apply = set_size},
    {"r", "rule", "RULE", "B36/S23, or a script", .apply = set_rule},
    {"e", "edge", "EDGE", "stop, dead or wrap", .apply = set_edge},
    {"", "random", "PERCENT", "play a random board", .apply = set_random},
    {"", "seed", "N", "repeat a random board", .apply = set_seed},
    {"g", "generations", "N", "stop by N, or forever", .apply = set_generations},
    {"", "at", "N", "generation N alone", .apply = set_at},
    {"", "every", "K", "print 0, K, 2K, ...", .apply = set_every},
    {"", "delay", "MS", "pause between prints", .apply = set_delay},
    {"o", "output", "FILE", "save the last board", .apply = set_output},
    {"", "format", "NAME", "rle, cells, world ...", .apply = set_format},
    {"", "threads", "N", "use at most N threads", .apply = set_threads},
    {"l", "last", NULL, "last board only", .apply = set_last},
    {"q", "quiet", NULL, "no pictures", .apply = set_quiet},
    {"", "csv", NULL, "numbers only", set_view, .view = &CSV_VIEW},
    {"", "plot", NULL, "chart them", set_view, .view = &PLOT_VIEW},
    {"w", "watch", NULL, "draw in place", set_view, .view = &WATCH_VIEW},
    {"", "wide", NULL, "spaced squares", .apply = set_wide},
    {"i", "interactive", NULL, "ask questions", .apply = set_interactive},
    {"", "check", NULL, "only read FILE", set_errand, .errand = ERRAND_CHECK},
    {"", "list", NULL, "what is shipped", set_errand, .errand = ERRAND_LIST},
    {"h", "help", NULL, "this screen", set_errand, .errand = ERRAND_USAGE},
    {"", "version", NULL, "the version", set_errand, .errand = ERRAND_VERSION},
};

// ---- Parsing

typedef struct {
    char *const *rest; // the arguments still to come; NULL ends them
    Options *options;
    const Place *where;
} Arguments;

// `attached` is a value that came in the same argument, or NULL. Messages name the option.
static bool apply(Arguments *arguments, const Option *option, const char *attached) {
    char name[32];
    snprintf(name, sizeof name, "--%s", option->name);
    const Place place = {.listener = arguments->where->listener, .file = name};
    if (attached && !option->value)
        return fail(&place, NULL, "expected no value, found %s", quote(text_of(attached)).text);
    if (option->value && !attached && !*arguments->rest)
        return fail(&place, NULL, "expected %s, found nothing", option->value);
    const char *value = attached ? attached : "";
    if (option->value && !attached)
        value = *arguments->rest++;
    return option->apply((Given){option, text_of(value), arguments->options, &place});
}

static bool refuse_option(const Arguments *arguments, const char *argument) {
    Text name = text_of(argument + strspn(argument, "-"));
    Nearest nearest = nearest_to(text_until(&name, '='));
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++)
        nearest_offer(&nearest, text_of(OPTIONS[i].name));
    return fail(arguments->where, NULL, "unknown option %s: did you mean --%s? See life --help",
                quote(text_of(argument)).text, nearest.best.at);
}

// "--name", "--name value" or "--name=value"
static bool parse_long(Arguments *arguments, const char *argument) {
    const char *const equals = strchr(argument, '=');
    const Text name = equals ? text_between(argument + 2, equals) : text_of(argument + 2);
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++)
        if (text_equals(name, text_of(OPTIONS[i].name)))
            return apply(arguments, &OPTIONS[i], equals ? equals + 1 : NULL);
    return refuse_option(arguments, argument);
}

// "-q", "-ql", "-g 5" or "-g5"
static bool parse_letters(Arguments *arguments, const char *argument) {
    for (const char *letter = argument + 1; *letter; letter++) {
        const Option *option = OPTIONS;
        while (option < OPTIONS + COUNT_OF(OPTIONS) && *option->letter != *letter)
            option++;
        if (option == OPTIONS + COUNT_OF(OPTIONS))
            return refuse_option(arguments, argument);
        if (option->value)
            return apply(arguments, option, letter[1] ? letter + 1 : NULL);
        if (!apply(arguments, option, NULL))
            return false;
    }
    return true;
}

// After "--" an operand is `literal`: it is never the word "help".
static bool parse_operand(const Arguments *arguments, const char *argument, bool literal) {
    Options *options = arguments->options;
    const char **operand = options->errand == ERRAND_HELP ? &options->topic : &options->file;
    if (*operand)
        return fail(arguments->where, NULL, "expected one %s, found both %s and %s",
                    operand == &options->file ? "file" : "topic", quote_path(*operand).text,
                    quote_path(argument).text);
    if (!literal && options->errand != ERRAND_HELP && text_is(text_of(argument), "help"))
        options->errand = ERRAND_HELP;
    else
        *operand = argument;
    return true;
}

static bool reconcile(Options *options, const Place *where) {
    if (options->random && options->file)
        return fail(where, NULL, "--random makes its own board, so it takes no file");
    if (options->interactive && options->file && strcmp(options->file, "-") == 0)
        return fail(where, NULL,
                    "-i needs the standard input for answers, so the file cannot be -");
    if (options->quiet && options->view->animated)
        options->view = &HEADING_VIEW;
    if (!options->output)
        return true;
    options->output_only = strcmp(options->output, "-") == 0;
    if (options->output_only) {
        static const View NO_VIEW = {.for_programs = true};
        options->view = &NO_VIEW;
        options->last_only = true;
    }
    options->output_format = options->format;
    if (!options->format)
        options->output_format = format_for_path(options->output, where);
    return options->output_format != NULL;
}

bool options_parse(int argc, char *const argv[], const Place *where, Options *options) {
    *options = (Options){.generations = GENERATION_LIMIT,
                         .at = GENERATION_LIMIT,
                         .view = &PICTURE_VIEW,
                         .every = 1,
                         .threads = UINT32_MAX};
    Arguments arguments = {argv + (argc > 0), options, where};
    for (bool operands_only = false; *arguments.rest;) {
        const char *const argument = *arguments.rest++;
        bool parsed = true;
        if (operands_only || argument[0] != '-' || argument[1] == '\0')
            parsed = parse_operand(&arguments, argument, operands_only);
        else if (strcmp(argument, "--") == 0)
            operands_only = true;
        else if (argument[1] == '-')
            parsed = parse_long(&arguments, argument);
        else
            parsed = parse_letters(&arguments, argument);
        if (!parsed)
            return false;
    }
    return reconcile(options, where);
}

// ---- Explaining

static void print_option(const Option *option, int width, int summary_width) {
    const char letter[] = {'-', *option->letter, ',', '\0'};
    const int length = printf("%3s --%s %s", *option->letter ? letter : "", option->name,
                              option->value ? option->value : "");
    printf("%*s%-*s", width - length, "", summary_width, option->summary);
}

void options_print_usage(void) {
    enum { LEFT = 21, LEFT_SUMMARY = 24, RIGHT = 18 };
    puts("usage: life [OPTION]... [FILE]\n"
         "Plays the Game of Life, or any automaton that a rule script describes. FILE is\n"
         "a script, a pattern, a coordinate list, a shipped name, or -. Without it, asks.\n");
    size_t valued = 0;
    while (OPTIONS[valued].value)
        valued++;
    for (size_t i = 0; i < MAX(valued, COUNT_OF(OPTIONS) - valued); i++) {
        const bool paired = valued + i < COUNT_OF(OPTIONS);
        if (i < valued)
            print_option(&OPTIONS[i], LEFT, paired ? LEFT_SUMMARY : 0);
        if (paired)
            print_option(&OPTIONS[valued + i], RIGHT, 0);
        putchar('\n');
    }
    puts("\nExamples:\n"
         "  life gosper-gun --watch\n"
         "  life --random 30 --rule B36/S23 --plot\n"
         "  life acorn -s 3000,3000 --at 5206 -q -o acorn.rle\n"
         "  life help options");
}
