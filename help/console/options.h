// The command line, and SET. One table parses the options, changes them and explains them.
#ifndef LIFE_OPTIONS_H
#define LIFE_OPTIONS_H

#include "rules/formats/format.h"
#include "rules/game/settings.h"
#include "rules/views/view.h"

typedef enum { STATUS_OK, STATUS_BAD_INPUT, STATUS_BAD_USAGE } Status;

// Of several that are asked for, the last here wins. Those after ACTION_CHECK read no game.
typedef enum {
    ACTION_PLAY,
    ACTION_CHECK,
    ACTION_USAGE,
    ACTION_VERSION,
    ACTION_LIST,
    ACTION_HELP
} Action;

typedef struct {
    uint64_t value;
    bool given;
} Count;

typedef struct {
    const char *topic; // for ACTION_HELP
    char **files;      // NULL ends them
    size_t file_count;
    bool each;
    bool identify;
    Action action;
    bool interactive;

    Settings settings; // the size and the edge
    const char *rule;
    bool random;
    Densities densities; // at the one that is being played
    Symmetries symmetry; // of random boards and of what is to be found, or 0
    Count seed;
    Count soups;
    // These three default to GENERATION_LIMIT, which "forever" also gives.
    Count generations;
    Count at;
    Count through;

    Count parent; // generations back
    Count find;   // the period
    Point moved;
    Count seconds; // for either search

    Count threads;
    Count memory; // in megabytes

    const View *view; // as it was chosen; options_view has the last word
    Viewport viewport;
    Count across;
    bool last;
    bool quiet;
    bool census;
    bool itemised; // by --where
    bool counts;
    bool wide;
    bool again;
    bool ascii;
    Count delay; // in milliseconds
    Count every;

    const char *output;
    bool output_only;            // whether it is "-", so that nothing else may be printed
    const Format *format;        // as --format gave it, or NULL
    const Format *output_format; // that, or what the output's name says
} Options;

// Parses the command line. It gathers the files at the front of `argv`, as getopt does its
// operands.
bool options_parse(int argc, char *argv[], const Place *where, Options *options);

// Returns the view that is printed, once --quiet and "--output -" have had their say.
const View *options_view(const Options *options);

// Whether the options ask for one generation alone. --quiet prints one, but animates them all.
static inline bool options_want_one(const Options *options) {
    return options->last || options->at.given || options->census;
}

// Whether they may name several games, so that each must be printed with its name.
static inline bool options_name_several(const Options *options) {
    return options->each || options->file_count > 1;
}

// Reads the value of --moved.
bool move_parse(Text text, const Place *where, Point *move);

// Whether there is an option of this name, in any case, with or without its dashes.
bool options_include(Text name);

// Carry out SET and UNSET, for the options that shape the printout. SET takes the values that
// options_print_set prints, and one view takes the place of another. On failure nothing changes.
bool options_set(Options *options, Text arguments, const Place *where);
bool options_unset(Options *options, Text name, const Place *where);

// Prints those options, with their values.
void options_print_set(const Options *options, FILE *out);

// Prints the usage, in one screen, on the standard output.
void options_print_usage(void);

#endif
