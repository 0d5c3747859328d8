// The table of options, and its three uses: parsing the command line, SET and UNSET, and the usage.
// A row points into the Options that it fills, so the table is made anew for each of those.
#include "help/console/options.h"

#include <inttypes.h>

#include "help/console/canvas.h"
#include "rules/board/symmetry.h"
#include "rules/formats/pairs.h"
#include "rules/game/game.h"
#include "rules/search/search.h"

enum { DELAY_LIMIT = 24 * 60 * 60 * 1000, MEMORY_LIMIT = 1 << 30, ACROSS_LIMIT = 1000 };

// An option sets each of the things that its row points to.
typedef struct {
    const char *letter;  // or empty
    const char *name;    // NULL ends the table
    const char *value;   // what it takes, or NULL
    const char *summary; // for the usage, or NULL if that only names it
    bool *flag;
    const char **text;
    Count *count; // from `least` to `most`
    uint64_t least;
    uint64_t most;
    bool (*parse)(Text value, const Place *where, Options *options);
    const View *view;
    Action action;
    bool printout; // whether it shapes that, so that SET may change it
} Option;

typedef struct {
    Option rows[56];
} OptionTable;

static const Options DEFAULTS = {.generations.value = GENERATION_LIMIT,
                                 .at.value = GENERATION_LIMIT,
                                 .through.value = GENERATION_LIMIT,
                                 .seconds.value = 60,
                                 .threads.value = UINT32_MAX,
                                 .view = &PICTURE_VIEW,
                                 .every.value = 1};

static bool parse_size(Text value, const Place *where, Options *options) {
    Pair pair;
    options->settings.size.origin = ORIGIN_OPTION;
    return pair_parse(value, true, where, &pair) &&
           pair_as_size(&pair, where, &options->settings.size.value);
}

static bool parse_edge(Text value, const Place *where, Options *options) {
    options->settings.edge.origin = ORIGIN_OPTION;
    return edge_parse(value, where, &options->settings.edge.value);
}

static bool parse_densities(Text value, const Place *where, Options *options) {
    return densities_parse(value, where, &options->densities);
}

static bool parse_symmetry(Text value, const Place *where, Options *options) {
    return symmetry_parse(value, where, &options->symmetry);
}

static bool parse_moved(Text value, const Place *where, Options *options) {
    return move_parse(value, where, &options->moved);
}

static bool parse_format(Text value, const Place *where, Options *options) {
    options->format = format_named(value, where);
    return options->format != NULL;
}

static bool parse_viewport(Text value, const Place *where, Options *options) {
    return viewport_parse(text_trim(value), where, &options->viewport);
}

static bool parse_scale(Text value, const Place *where, Options *options) {
    return viewport_parse_scale(value, where, &options->viewport);
}

bool move_parse(Text text, const Place *where, Point *move) {
    Pair pair;
    if (!pair_parse(text, false, SILENTLY, &pair) || pair.range || pair.symbol.length)
        return fail(where, text.at,
                    "expected how many rows down and columns right, such as 1,-1, found %s",
                    quote_found(text).text);
    *move = (Point){pair.row.value, pair.column.value};
    return true;
}

// Returns the table, with its rows pointing into `to`. Of those with a summary, the usage has the
// first half on the left, and the rest beside them, where there is less room.
static OptionTable table_for(Options *to) {
    const uint64_t last = GENERATION_LIMIT;
    return (OptionTable){{
        {"s", "size", "ROWS,COLS", "the board's size", .parse = parse_size},
        {"r", "rule", "RULE", "B36/S23, or a script", .text = &to->rule},
        {"e", "edge", "EDGE", "stop,dead,wrap,endless", .parse = parse_edge},
        {"", "random", "PERCENT", "play a random board", &to->random, .parse = parse_densities},
        {"", "seed", "N", "repeat a random board", .count = &to->seed, 0, UINT64_MAX},
        {"", "soups", "N", "census of N soups", .count = &to->soups, 1, GENERATION_LIMIT},
        {"", "symmetry", "NAME", NULL, .parse = parse_symmetry},
        {"g", "generations", "N", "stop by N, or forever", .count = &to->generations, 0, last},
        {"", "at", "N", "generation N alone", .count = &to->at, 0, last},
        {"", "through", "N", "generations 0 to N", .count = &to->through, 0, last},
        {"", "every", "K", "print 0, K, 2K, ...", .count = &to->every, 1, last, .printout = true},
        {"", "view", "VIEW", "board, all, 1,1:9,40", .parse = parse_viewport, .printout = true},
        {"", "parent", "N", "search N steps back", .count = &to->parent, 1, SEARCH_DEPTH_LIMIT},
        {"", "find", "N", "search for a period N", .count = &to->find, 1, SEARCH_DEPTH_LIMIT},
        {"", "moved", "R,C", NULL, .parse = parse_moved},
        {"", "seconds", "N", NULL, .count = &to->seconds, 0, UINT32_MAX, .printout = true},
        {"", "delay", "MS", NULL, .count = &to->delay, 0, DELAY_LIMIT, .printout = true},
        {"o", "output", "FILE", "save the last board", .text = &to->output},
        {"", "format", "NAME", NULL, .parse = parse_format},
        {"", "threads", "N", NULL, .count = &to->threads, 1, UINT32_MAX},
        {"", "memory", "MB", NULL, .count = &to->memory, 1, MEMORY_LIMIT},
        {"", "scale", "N", NULL, .parse = parse_scale, .printout = true},
        {"", "across", "N", NULL, .count = &to->across, 1, ACROSS_LIMIT, .view = &ACROSS_VIEW,
         .printout = true},
        {"l", "last", NULL, "last board only", .flag = &to->last, .printout = true},
        {"q", "quiet", NULL, "no pictures", .flag = &to->quiet, .printout = true},
        {"", "csv", NULL, "numbers only", .view = &CSV_VIEW, .printout = true},
        {"", "json", NULL, "for programs", .view = &JSON_VIEW, .printout = true},
        {"", "plot", NULL, "population chart", .view = &PLOT_VIEW, .printout = true},
        {"", "counts", NULL, NULL, .flag = &to->counts, .printout = true},
        {"", "census", NULL, "name what's left", &to->census, .view = &CENSUS_VIEW,
         .printout = true},
        {"", "where", NULL, "and where it is", .flag = &to->itemised, .printout = true},
        {"", "identify", NULL, "say what it is", .flag = &to->identify},
        {"", "each", NULL, "all RLEs in FILE", .flag = &to->each},
        {"w", "watch", NULL, "moving pictures", .view = &WATCH_VIEW, .printout = true},
        {"", "again", NULL, NULL, &to->again, .view = &WATCH_VIEW, .printout = true},
        {"", "ascii", NULL, NULL, .flag = &to->ascii, .printout = true},
        {"", "wide", NULL, "spaced squares", .flag = &to->wide, .printout = true},
        {"i", "interactive", NULL, "ask questions", .flag = &to->interactive},
        {"", "check", NULL, NULL, .action = ACTION_CHECK},
        {"", "list", NULL, "what is shipped", .action = ACTION_LIST},
        {"h", "help", NULL, "this screen", .action = ACTION_USAGE},
        {"", "version", NULL, NULL, .action = ACTION_VERSION},
        {0},
    }};
}

static bool set_count(const Option *option, Text value, const Place *where,
                      const Options *options) {
    Count *count = option->count;
    *count = (Count){option->most, true};
    if (count == &options->generations && text_is(value, "forever"))
        return true;
    // The largest number looks like one that overflowed, unless it is spelt out.
    if (text_is_count(value, option->least, option->most, &count->value) &&
        (count->value < UINT64_MAX || text_is(value, "18446744073709551615")))
        return true;
    return fail(where, NULL,
                "expected a whole number from %" PRIu64 " to the limit of %" PRIu64 ", found %s",
                option->least, option->most, quote_found(value).text);
}

// Whether view `b` may be asked for after view `a`.
static bool go_together(const View *a, const View *b) {
    return a == b || a == DEFAULTS.view || (a->objects && b->objects);
}

// Makes this the view, and keeps a census only where it fits. A census goes into a view for
// programs that has room for it, and does not take its place.
static void choose_view(const View *view, Options *options) {
    options->census &= view->objects;
    if (!view->objects || !options->view->objects || view->for_programs)
        options->view = view;
}

// Gives an option its value. One that is kept as text must be a whole string.
static bool set(const Option *option, Text value, const Place *where, Options *options) {
    if (option->view)
        choose_view(option->view, options);
    options->action = MAX(options->action, option->action);
    if (option->flag)
        *option->flag = true;
    if (option->text)
        *option->text = value.at;
    if (option->count)
        return set_count(option, value, where, options);
    if (option->parse)
        return option->parse(value, where, options);
    return true;
}

// ---- Parsing

typedef struct {
    char *const *rest; // the arguments still to come; NULL ends them
    OptionTable table;
    Options *options;
    const Place *where;
} Arguments;

// Lists the options that choose a view, for a message.
static Phrase views_in(const OptionTable *table, const Options *options) {
    Phrase views = {""};
    for (const Option *option = table->rows; option->name; option++)
        if (option->view && option->flag != &options->again)
            views = phrase_append(views, " and ", phrase("--%s", option->name).text);
    return views;
}

// Sets an option of the command line. `attached` is a value that came in the same argument, or NULL
// to take the next argument if one is needed.
static bool apply(Arguments *arguments, const Option *option, const char *attached) {
    const Phrase name = phrase("--%s", option->name);
    const Place place = {.listener = arguments->where->listener, .file = name.text};
    if (attached && !option->value)
        return fail(&place, NULL, "expected no value, found %s", quote(text_of(attached)).text);
    if (option->value && !attached && !*arguments->rest)
        return fail(&place, NULL, "expected %s, found nothing", option->value);
    if (option->view && !go_together(arguments->options->view, option->view))
        return fail(&place, NULL, "only one of %s can be given",
                    views_in(&arguments->table, arguments->options).text);
    const char *value = attached ? attached : "";
    if (option->value && !attached)
        value = *arguments->rest++;
    return set(option, text_of(value), &place, arguments->options);
}

static bool refuse_option(const Arguments *arguments, const char *argument) {
    Text name = text_of(argument + strspn(argument, "-"));
    Nearest nearest = nearest_to(text_until(&name, '='));
    for (const Option *option = arguments->table.rows; option->name; option++)
        nearest_offer(&nearest, text_of(option->name));
    return fail(arguments->where, NULL, "unknown option %s%s See life --help",
                quote(text_of(argument)).text,
                nearest.best.length ? nearest_word_hint(nearest, "--").text : ".");
}

// Parses "--name", "--name value" or "--name=value".
static bool parse_long(Arguments *arguments, const char *argument) {
    const char *const equals = strchr(argument, '=');
    const Text name = equals ? text_between(argument + 2, equals) : text_of(argument + 2);
    for (const Option *option = arguments->table.rows; option->name; option++)
        if (text_equals(name, text_of(option->name)))
            return apply(arguments, option, equals ? equals + 1 : NULL);
    return refuse_option(arguments, argument);
}

// Parses "-q", "-ql", "-g 5" or "-g5".
static bool parse_letters(Arguments *arguments, const char *argument) {
    for (const char *letter = argument + 1; *letter; letter++) {
        const Option *option = arguments->table.rows;
        while (option->name && *option->letter != *letter)
            option++;
        if (!option->name)
            return refuse_option(arguments, argument);
        if (option->value)
            return apply(arguments, option, letter[1] ? letter + 1 : NULL);
        if (!apply(arguments, option, NULL))
            return false;
    }
    return true;
}

// Takes a FILE, the word "help", or its topic. After "--" an operand is `literal`, and never that
// word.
static bool parse_operand(const Arguments *arguments, char *argument, bool literal) {
    Options *options = arguments->options;
    if (options->topic)
        return fail(arguments->where, NULL, "expected one topic, found both %s and %s",
                    quote_path(options->topic).text, quote_path(argument).text);
    if (options->action == ACTION_HELP)
        options->topic = argument;
    else if (!literal && options->file_count == 0 && text_is(text_of(argument), "help"))
        options->action = ACTION_HELP;
    else
        options->files[options->file_count++] = argument;
    return true;
}

// An option that does not go with another, and whether it has been given.
typedef struct {
    bool given;
    const char *name;
} Misfit;

// Refuses the first of some misfits that has been given, after the reason. NULL ends them.
static bool check_misfits(const char *reason, const Misfit *misfits, const Place *where) {
    for (; misfits->name; misfits++)
        if (misfits->given)
            return fail(where, NULL, "%s, so it takes no %s", reason, misfits->name);
    return true;
}

// Names the option that has chosen the view.
static Phrase view_option(const Arguments *arguments) {
    for (const Option *option = arguments->table.rows; option->name; option++)
        if (option->view == arguments->options->view && (!option->flag || *option->flag))
            return phrase("--%s", option->name);
    return (Phrase){""};
}

// Checks the options that come with --soups, which makes its own boards, and shows and saves none.
static bool reconcile_soups(const Arguments *arguments) {
    Options *options = arguments->options;
    const Place *where = arguments->where;
    const Phrase view = view_option(arguments);
    const Misfit misfits[] = {
        {options->file_count > 0, "file"},
        {options->each, "--each"},
        {options->identify, "--identify"},
        {options->parent.given || options->find.given, "--parent or --find"},
        {options->itemised, "--where"},
        {options->interactive, "--interactive"},
        {options->action == ACTION_CHECK, "--check"},
        {options->at.given && options->view != &CSV_VIEW, "--at without --csv"},
        {options->through.given, "--through"},
        {options->output != NULL, "--output"},
        {!options->view->for_soups, view.text},
        {0}};
    if (!check_misfits("--soups plays random boards of its own to their endings", misfits, where))
        return false;
    if (!options->seed.given)
        options->seed.value = 1;
    if (options->soups.value - 1 > UINT64_MAX - options->seed.value)
        return fail(where, NULL, "the seeds of --soups would pass the limit of %" PRIu64,
                    UINT64_MAX);
    return true;
}

// Checks the options that come with --identify, and with several games.
static bool reconcile_modes(const Arguments *arguments) {
    const Options *options = arguments->options;
    const Phrase view = view_option(arguments);
    const Misfit not_facts[] = {{options->at.given, "--at"},
                                {options->through.given, "--through"},
                                {options->itemised, "--where"},
                                {options->census, "--census"},
                                {options->counts, "--counts"},
                                {options->densities.several, "range of densities"},
                                {*view.text && options->view->form == FORM_WORDS, view.text},
                                {0}};
    const Misfit for_one[] = {{options->output != NULL, "--output"},
                              {options->interactive, "--interactive"},
                              {options->random, "--random"},
                              {0}};
    return (!options->identify || check_misfits("--identify prints facts and no generation",
                                                not_facts, arguments->where)) &&
           (!options_name_several(options) ||
            check_misfits(options->each ? "--each plays many games"
                                        : "this command has several files",
                          for_one, arguments->where));
}

// Checks the options that come with --parent and --find.
static bool reconcile_search(const Options *options, const Place *where) {
    const bool finds = options->find.given;
    const Misfit misfits[] = {{finds && options->parent.given, "--parent with --find"},
                              {options->at.given, "--at"},
                              {options->through.given, "--through"},
                              {options->identify, "--identify"},
                              {0}};
    if (!finds && !point_is_zero(options->moved))
        return fail(where, NULL, "--moved is for --find, which has not been given");
    if (finds && options->settings.size.origin == ORIGIN_DEFAULT && options->file_count == 0 &&
        !options->interactive)
        return fail(where, NULL, "--find needs the board to search: give --size, or a file");
    return !(finds || options->parent.given) ||
           check_misfits("a search prints one answer", misfits, where);
}

// Checks the options against each other, and settles the format of --output. Outside a dialogue,
// --where brings a census with it.
static bool reconcile(Arguments *arguments) {
    Options *options = arguments->options;
    const Place *where = arguments->where;
    const char *file = options->file_count > 0 ? *options->files : NULL;
    if (options->random && file)
        return fail(where, NULL, "--random makes its own board, so it takes no file");
    if (options->densities.several &&
        (options->interactive || options->output || options->view->in_place))
        return fail(where, NULL,
                    "several densities are several games, so they take no -i, --watch or --output");
    if (options->interactive && file && strcmp(file, "-") == 0)
        return fail(where, NULL,
                    "-i needs the standard input for answers, so the file cannot be -");
    if (!reconcile_modes(arguments) || !reconcile_search(options, where) ||
        (options->itemised && !options->interactive && !parse_long(arguments, "--census")))
        return false;
    if (!options->output)
        return true;
    options->output_only = strcmp(options->output, "-") == 0;
    options->output_format = options->format;
    const char *const extension = strrchr(options->output, '.');
    if (options->view == &CSV_VIEW && extension && text_is(text_of(extension), ".csv"))
        warn(where, NULL, "--output saves the last board: for the table of --csv, write > FILE");
    if (!options->format)
        options->output_format = format_for_path(options->output, where);
    return options->output_format != NULL;
}

bool options_parse(int argc, char *argv[], const Place *where, Options *options) {
    *options = DEFAULTS;
    options->files = argv + (argc > 0);
    Arguments arguments = {argv + (argc > 0), table_for(options), options, where};
    for (bool operands_only = false; *arguments.rest;) {
        char *const argument = *arguments.rest++;
        bool parsed = true;
        const bool is_topic = options->action == ACTION_HELP && !options->topic &&
                              !*arguments.rest && options_include(text_of(argument));
        if (operands_only || is_topic || argument[0] != '-' || argument[1] == '\0')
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
    options->files[options->file_count] = NULL;
    const bool asks = options->interactive || !(*options->files || options->each ||
                                                options->random || options->soups.given);
    if (options->counts && !asks && !options->view->for_programs && options->view != &PLOT_VIEW)
        return fail(where, NULL, "--counts adds to --csv or --plot: give one of those too");
    return options->soups.given ? reconcile_soups(&arguments) : reconcile(&arguments);
}

const View *options_view(const Options *options) {
    static const View NO_VIEW = {.for_programs = true};
    if (options->output_only)
        return &NO_VIEW;
    return options->quiet && options->view->pictures ? &HEADING_VIEW : options->view;
}

// ---- SET and UNSET

// Finds an option that SET may change, by its name in any case, with or without its dashes. NULL if
// there is none, which is reported.
static const Option *find_printout(const OptionTable *table, Text name, const Place *where) {
    text_eat(&name, "--");
    Nearest nearest = nearest_to(name);
    for (const Option *option = table->rows; option->name; option++) {
        if (text_is(name, option->name) && option->printout)
            return option;
        if (text_is(name, option->name)) {
            complain(where, name.at,
                     "SET changes only the printout: \"--%s\" is for the command line",
                     option->name);
            return NULL;
        }
        if (option->printout)
            nearest_offer(&nearest, text_of(option->name));
    }
    complain(where, name.at, "unknown option %s%s SET alone lists them", quote(name).text,
             nearest.best.length ? nearest_word_hint(nearest, "").text : ".");
    return NULL;
}

bool options_include(Text name) {
    const OptionTable table = table_for(&(Options){0});
    text_eat(&name, "--");
    for (const Option *option = table.rows; option->name; option++)
        if (text_is(name, option->name))
            return true;
    return false;
}

static void unset(const Option *option, Options *options) {
    if (option->flag)
        *option->flag = false;
    if (option->count)
        *option->count = option->count == &options->every     ? DEFAULTS.every
                         : option->count == &options->seconds ? DEFAULTS.seconds
                                                              : (Count){0};
    if (option->view == options->view && option->flag != &options->again)
        options->view = options->census ? &CENSUS_VIEW : DEFAULTS.view;
    if (option->parse == parse_viewport)
        options->viewport.showing = SHOWING_DEFAULT;
    if (option->parse == parse_scale)
        options->viewport.shift = 0;
}

bool options_unset(Options *options, Text name, const Place *where) {
    const OptionTable table = table_for(options);
    const Option *option = find_printout(&table, name, where);
    if (option)
        unset(option, options);
    return option != NULL;
}

bool options_set(Options *options, Text arguments, const Place *where) {
    Options changed = *options;
    const OptionTable table = table_for(&changed);
    Text word = text_first_word(arguments);
    const Text name = text_until(&word, '=');
    Text value = text_trim(text_between(text_end(name), text_end(arguments)));
    text_eat(&value, "=");
    value = text_trim(value);
    const Option *option = find_printout(&table, name, where);
    if (!option)
        return false;
    if (text_is(value, "OFF") || text_is(value, "DEFAULT"))
        unset(option, &changed);
    else if (option->value && value.length == 0)
        return fail(where, value.at, "expected more: SET %s %s", option->name, option->value);
    else if (!option->value && value.length > 0 && !text_is(value, "ON"))
        return fail(where, value.at, "expected ON, OFF or nothing after SET %s, found %s",
                    option->name, quote(value).text);
    else if (!set(option, value, where, &changed))
        return false;
    *options = changed;
    return true;
}

// Returns an option's value, as a bare SET prints it.
static Phrase value_of(const Option *option, const Options *options) {
    const bool on = option->flag ? *option->flag : option->view == options->view;
    if (option->parse == parse_viewport)
        return viewport_text(options->viewport);
    if (option->parse == parse_scale)
        return population_text(UINT64_C(1) << options->viewport.shift);
    if (!option->count || (option->view && !on))
        return phrase("%s", on ? "ON" : "OFF");
    return option->count->given || option->count->value ? population_text(option->count->value)
                                                        : (Phrase){"DEFAULT"};
}

void options_print_set(const Options *options, FILE *out) {
    Options copy = *options;
    const OptionTable table = table_for(&copy);
    for (const Option *option = table.rows; option->name; option++)
        if (option->printout)
            fprintf(out, "%-8s%s\n", phrase_in_capitals(option->name).text,
                    value_of(option, options).text);
}

// ---- Explaining

static void print_option(const Option *option, int width, int summary_width) {
    const char letter[] = {'-', *option->letter, ',', '\0'};
    const int length = printf("%3s --%s %s", *option->letter ? letter : "", option->name,
                              option->value ? option->value : "");
    printf("%*s%-*s", width - length, "", summary_width, option->summary);
}

// Names the options that have no summary, on as few lines as they fit.
static void print_rarer(const OptionTable *table) {
    enum { WIDTH = 79 };
    int length = printf("Also:");
    for (const Option *option = table->rows; option->name; option++) {
        const Phrase words = phrase(" --%s", option->name);
        if (option->summary)
            continue;
        if (length + (int)strlen(words.text) > WIDTH)
            length = printf("\n     ") - 1;
        length += printf("%s", words.text);
    }
    putchar('\n');
}

void options_print_usage(void) {
    enum { LEFT = 21, LEFT_SUMMARY = 24, RIGHT = 18 };
    puts("usage: life [OPTION]... [FILE]...\n"
         "Plays Life from a script, pattern, list, shipped name or -. With no FILE, asks.");
    const OptionTable table = table_for(&(Options){0});
    const Option *shown[COUNT_OF(table.rows)];
    size_t count = 0;
    for (const Option *option = table.rows; option->name; option++)
        if (option->summary)
            shown[count++] = option;
    const size_t lines = (count + 1) / 2;
    for (size_t i = 0; i < lines; i++) {
        print_option(shown[i], LEFT, i + lines < count ? LEFT_SUMMARY : 0);
        if (i + lines < count)
            print_option(shown[i + lines], RIGHT, 0);
        putchar('\n');
    }
    print_rarer(&table);
    puts("Examples:\n"
         "  life gosper-gun --watch\n"
         "  life --random 30 --rule B36/S23 --plot\n"
         "  life r-pentomino -e endless --view all -q -o r.gif\n"
         "  life help options");
}
