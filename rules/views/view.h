// A view turns generations into a printout. A new one needs a source file, and the row of the table
// of options that chooses it.
#ifndef LIFE_VIEW_H
#define LIFE_VIEW_H

#include <stdio.h>

#include "rules/engine/run.h"
#include "rules/views/window.h"

enum { PRINTOUT_LIMIT_MIB = 256, PRINTOUT_LIMIT = PRINTOUT_LIMIT_MIB << 20 };

enum { ACROSS_GAP = 2 }; // between pictures side by side

// What a view prints on, for the whole of one game.
typedef struct {
    FILE *out;
    const Place *where;
    Viewport viewport;
    bool wide;            // whether to put a space between squares
    unsigned across;      // how many generations go side by side, in the view that does that
    bool census;          // whether the objects are wanted, in a view that may leave them out
    bool continued;       // whether this view has printed on it before
    bool limited;         // whether what is printed now counts towards PRINTOUT_LIMIT
    uint64_t counted;     // the bytes that have
    bool refused;         // whether a view has given up on a board that is sound
    const Random *random; // that may have made the board
} Page;

typedef struct {
    const World *world;
    uint64_t number;
    Run *run; // that has played it, or NULL
} Generation;

// The period with which the board repeats, if that is known; or 0.
static inline uint64_t generation_period(Generation generation) {
    return generation.run ? generation.run->period : 0;
}

// `state` is `state_size` zeroed bytes, from `begin` to `end`. Any function may be NULL.
typedef struct {
    size_t state_size;
    void (*begin)(void *state, Page *page, const World *world);
    bool (*generation)(void *state, Page *page, Generation generation);
    void (*flush)(void *state, Page *page); // someone is waiting for what it has held back
    bool (*end)(void *state, Page *page, const World *world,
                const Ending *ending); // NULL after a failure
    // A summary has this function. It chooses for itself the generation to see after `now`, up to
    // `last`, and prints nothing before its `end`.
    uint64_t (*next)(const void *state, Generation now, uint64_t last);
    bool turnover;     // whether it asks the run for births and deaths
    bool animated;     // whether a terminal needs a pause after each generation
    bool in_place;     // whether each generation is drawn over the one before
    bool for_programs; // whether the ending must keep out of its way, on the standard error
} View;

extern const View PICTURE_VIEW, HEADING_VIEW, ACROSS_VIEW, CSV_VIEW, JSON_VIEW, PLOT_VIEW,
    CENSUS_VIEW;

// Counts bytes that are about to be printed, or reports that they would pass the limit.
static inline bool page_reserve(Page *page, uint64_t bytes) {
    page->counted += page->limited ? bytes : 0;
    page->refused = page->counted > PRINTOUT_LIMIT;
    if (!page->refused)
        return true;
    return fail(page->where, NULL,
                "the printout would pass its limit of %d MiB: to go on without one, give "
                "\"--generations forever\"",
                PRINTOUT_LIMIT_MIB);
}

// ---- Endings

// The last line, as in "EXTINCT AT GENERATION 130."
void ending_print(const Ending *ending, FILE *out);

// What a program is told: "extinct" and so on; or NULL for a pause or a failure.
const char *ending_word(EndingKind kind);

// ---- What other pictures share with picture.c

Phrase picture_heading(Generation generation);

// The characters in a line, without its end.
static inline int64_t picture_width(int64_t columns, bool wide) {
    return wide ? 2 * columns - 1 : columns;
}

// With the rows numbered on the left, and the columns above. False if that is cancelled.
bool picture_write_numbered(Window *window, bool wide, FILE *out, const Place *where);

// The most bytes that this takes.
uint64_t picture_numbered_bytes(const Window *window, bool wide);

#endif
