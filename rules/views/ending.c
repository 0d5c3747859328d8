// The words for how a game has ended.
#include <inttypes.h>

#include "rules/views/view.h"

static const struct {
    const char *name;
    const char *word;
} ENDINGS[] = {[ENDING_NONE] = {NULL, NULL},
               [ENDING_EXTINCT] = {"EXTINCT", "extinct"},
               [ENDING_STABLE] = {"STABLE", "stable"},
               [ENDING_LIMIT] = {"BOARD LIMIT", "limit"},
               [ENDING_SPACESHIP] = {"SPACESHIP", "spaceship"},
               [ENDING_GROWING] = {"GROWING", "growing"},
               [ENDING_SETTLED] = {"SETTLED", "settled"},
               [ENDING_STOPPED] = {"STOPPED", "stopped"},
               [ENDING_INTERRUPTED] = {"INTERRUPTED", "interrupted"},
               [ENDING_BREAK] = {"BREAK", NULL}};

const char *ending_word(EndingKind kind) {
    return ENDINGS[kind].word;
}

static void print_growth(const Ending *ending, FILE *out) {
    if (!ending->period) {
        fprintf(out, ": POPULATION WAS %s AT GENERATION %" PRIu64,
                population_text(ending->population).text, ending->earlier);
        return;
    }
    fprintf(out, ": %" PRIu64, ending->least_gain);
    if (ending->most_gain > ending->least_gain)
        fprintf(out, " TO %" PRIu64, ending->most_gain);
    fprintf(out, " MORE EVERY %" PRIu64 " GENERATIONS", ending->period);
}

void ending_print(const Ending *ending, FILE *out) {
    const EndingKind kind = ending->kind;
    if (kind == ENDING_NONE)
        return;
    fprintf(out, "%s AT GENERATION %" PRIu64, ENDINGS[kind].name, ending->generation);
    if (kind == ENDING_STABLE || kind == ENDING_SPACESHIP)
        fprintf(out, ": SAME AS GENERATION %" PRIu64 ", PERIOD %" PRIu64,
                ending->generation - ending->period, ending->period);
    if (kind == ENDING_SPACESHIP)
        fprintf(out, ", MOVED %" PRId64 ",%" PRId64, ending->moved.row, ending->moved.column);
    if (kind == ENDING_GROWING)
        print_growth(ending, out);
    if (kind == ENDING_SETTLED)
        fprintf(out, ": %" PRIu64 " STAYING, %" PRIu64 " LEAVING", ending->staying,
                ending->leaving);
    if (kind == ENDING_LIMIT)
        fputs(": A COUNTER WOULD BE BORN OFF THE BOARD", out);
    fputs(".\n", out);
    fflush(out);
}
