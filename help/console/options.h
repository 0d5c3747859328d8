// The command line. One table both parses the options and explains them.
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
    const char *file;
    Action action;
    bool interactive;

    Settings settings; // the size and the edge
    const char *rule;
    bool random;
    Chance chance;
    Count seed;
    Count soups;
    Count
        generations; // it and the next two default to GENERATION_LIMIT, which "forever" also gives
    Count at;
    Count through;
    Count threads;
    Count memory; // in megabytes

    const View *view;
    Viewport viewport;
    bool last_only;
    bool quiet;
    bool census;
    bool wide;
    Count delay; // in milliseconds
    Count every;

    const char *output;
    bool output_only;            // whether it is "-", so that nothing else may be printed
    const Format *format;        // as --format gave it, or NULL
    const Format *output_format; // that, or what the output's name says
} Options;

bool options_parse(int argc, char *const argv[], const Place *where, Options *options);

// One screen, on the standard output.
void options_print_usage(void);

#endif
