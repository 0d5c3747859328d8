// A view turns generations into a printout or an animation. Play decides which generations it is
// shown. A new view needs its row here, and the row of the table of options that chooses it.
#ifndef LIFE_VIEW_H
#define LIFE_VIEW_H

#include "rules/census/census.h"
#include "rules/census/soup.h"
#include "rules/engine/run.h"
#include "rules/formats/format.h"
#include "rules/views/camera.h"

enum { PRINTOUT_LIMIT_MIB = 256, PRINTOUT_LIMIT = PRINTOUT_LIMIT_MIB << 20 };

// What a view prints on, for one play.
typedef struct {
    FILE *out;
    const Place *where;
    const Random *random; // that may have made the board
    Viewport viewport;
    bool wide;        // whether to put a space between squares
    unsigned across;  // how many generations go side by side, in the view that does that
    uint64_t delay;   // between the frames of an animation, in milliseconds
    bool census;      // whether the objects are wanted, in a view that may leave them out
    Camera *camera;   // for a view that draws in place
    bool ascii;       // whether that is to keep to ASCII
    bool counts;      // whether each symbol is wanted by itself, in a view of numbers
    Phrase density;   // of a random board, if several are played; or empty
    bool continued;   // whether this view printed last, in this game or the one before in a batch
    uint64_t unseen;  // it is shown no generation before this. Its `begin` may lower that.
    bool limited;     // whether what is printed now counts towards PRINTOUT_LIMIT
    uint64_t counted; // the bytes of this game that have
    bool refused;     // whether the view has given up on a board that is sound
    bool itemised;    // whether a census gives each object a row, with its place
    const char *file; // the game's name, if it is one of several; or NULL
} Page;

typedef struct {
    const World *world;
    uint64_t number;
    Run *run;             // that has played it, or NULL
    const Ending *ending; // NULL, unless it is the last of a play that has gone well
} Generation;

// Returns the period with which the board repeats, if that is known; or 0.
static inline uint64_t generation_period(Generation generation) {
    return generation.run ? generation.run->period : 0;
}

// How a view would have the facts of a pattern printed.
typedef enum { FORM_WORDS, FORM_CSV, FORM_JSON } Form;

// `state` is `state_size` zeroed bytes, from `begin` to `end`. Any function may be NULL.
typedef struct {
    size_t state_size;
    void (*begin)(void *state, Page *page, Generation first);
    bool (*generation)(void *state, Page *page, Generation generation);
    void (*flush)(void *state, Page *page); // someone is waiting for what it has held back
    bool (*end)(void *state, Page *page, Generation last);
    // A summary has this function. It chooses for itself the next generation to see, from `now` up
    // to `last`, and prints nothing before its `end`.
    uint64_t (*next)(const void *state, Generation now, uint64_t last);
    // These two are for a view that has a line for each of --soups. The first makes what needs the
    // board.
    SoupDescriber *describe_soup;
    void (*print_soup)(const Page *page, const Law *law, const Soup *soup);
    Form form;
    bool for_soups;    // whether it goes with --soups
    bool for_programs; // whether the ending must keep out of its way, on stderr
    bool objects;      // whether it has room for a census
    bool turnover;     // whether it asks the run for births and deaths
    bool figures_only; // whether it needs no board before the last, but only generation_figures
    bool pictures;     // whether it shows the squares, so that a terminal needs pauses
    bool in_place;     // whether each picture is drawn over the one before
    bool side_by_side; // whether `across` of them stand in a row
} View;

extern const View PICTURE_VIEW, HEADING_VIEW, ACROSS_VIEW, CSV_VIEW, JSON_VIEW, PLOT_VIEW,
    CENSUS_VIEW;

// ---- picture.c

// Counts bytes that are about to be printed, or reports that they would pass the limit.
bool page_reserve(Page *page, uint64_t bytes);

// Opens the page's window on a generation, and has `show` print it.
typedef bool WindowShower(void *state, Page *page, Generation generation, Window *window);
bool page_show_window(void *state, Page *page, Generation generation, WindowShower *show);

// Returns "GENERATION 3  POPULATION 5" or the like.
Phrase heading_text(uint64_t generation, Population population);
Phrase picture_heading(Generation generation);

// Returns the characters in a line of so many pictures side by side, without its end.
int64_t picture_width(int64_t columns, bool wide, int64_t pictures);

// Prints a window with the rows numbered on the left, and the columns above. It returns false if
// that is cancelled.
bool picture_write_numbered(Window *window, bool wide, FILE *out, const Place *where);

// Returns the most bytes that this takes.
uint64_t picture_numbered_bytes(const Window *window, bool wide);

// ---- data.c

// Returns a generation's population, whether or not that is on the board. Unless they are NULL, it
// also gives the `counts` of the law's states from 1 on, and the counters' `bounds`.
Population generation_figures(Generation generation, Population counts[STATE_LIMIT], Range *bounds);

// Returns the last line, as in "EXTINCT AT GENERATION 130."; or for ENDING_NONE nothing.
Phrase ending_text(const Ending *ending);

// Returns what GROWING has observed, as in "5 MORE EVERY 30 GENERATIONS".
Phrase growth_text(const Ending *ending);

// These add to a line for programs, and return false when memory runs out. A file may be NULL, and
// then has no column or key.
bool csv_add_field(Buffer *line, Text text);
bool csv_add_file(Buffer *line, const char *file);
bool json_open(Buffer *line, const char *file);
bool json_add_string(Buffer *line, Text text);
bool json_add_objects(Buffer *line, const Census *census);

// Writes the counters as cells, several to a line, which can be typed again. It stops once the
// output is too long or has been cancelled.
void counters_write(const World *world, Output *out);

#endif
