// The words for how a game has ended.
#include <inttypes.h>

#include "rules/views/view.h"

static const struct {
    const char *name;
    const char *word;
} ENDINGS[] = {[OUTCOME_EXTINCT] = {"EXTINCT", "extinct"},
               [OUTCOME_STABLE] = {"STABLE", "stable"},
               [OUTCOME_LIMIT] = {"BOARD LIMIT", "limit"},
               [OUTCOME_SPACESHIP] = {"SPACESHIP", "spaceship"},
               [OUTCOME_GROWING] = {"GROWING", "growing"},
               [OUTCOME_SETTLED] = {"SETTLED", "settled"},
               [OUTCOME_STOPPED] = {"STOPPED", "stopped"},
               [OUTCOME_INTERRUPTED] = {"INTERRUPTED", "interrupted"},
               [OUTCOME_BREAK] = {"BREAK", NULL},
               [OUTCOME_PAUSED] = {NULL, NULL}};

const char *ending_word(Outcome outcome) {
    return ENDINGS[outcome].word;
}

void ending_print(const Ending *ending, FILE *out) {
    const Outcome outcome = ending->outcome;
    const Findings found = ending->findings;
    if (!ENDINGS[outcome].name)
        return;
    fprintf(out, "%s AT GENERATION %" PRIu64, ENDINGS[outcome].name, ending->generation);
    if (outcome == OUTCOME_STABLE || outcome == OUTCOME_SPACESHIP)
        fprintf(out, ": SAME AS GENERATION %" PRIu64 ", PERIOD %" PRIu64,
                ending->generation - found.period, found.period);
    if (outcome == OUTCOME_SPACESHIP)
        fprintf(out, ", MOVED %" PRId64 ",%" PRId64, found.moved.row, found.moved.column);
    if (outcome == OUTCOME_GROWING && found.period)
        fprintf(out, ": %" PRIu64 " MORE EVERY %" PRIu64 " GENERATIONS", found.gain, found.period);
    if (outcome == OUTCOME_GROWING && !found.period)
        fprintf(out, ": POPULATION WAS %" PRIu64 " AT GENERATION %" PRIu64, found.half_way,
                ending->generation / 2);
    if (outcome == OUTCOME_SETTLED)
        fprintf(out, ": %" PRIu64 " STAYING, %" PRIu64 " LEAVING", found.staying, found.leaving);
    if (outcome == OUTCOME_LIMIT)
        fputs(": A COUNTER WOULD BE BORN OFF THE BOARD", out);
    fputs(".\n", out);
    fflush(out);
}
