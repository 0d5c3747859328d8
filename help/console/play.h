// Playing at the console: a game until it pauses or ends, with its printout, its last line and
// --output; or a search of soups.
#ifndef LIFE_PLAY_H
#define LIFE_PLAY_H

#include "help/console/messages.h"
#include "help/console/options.h"
#include "rules/game/recorder.h"

// What lasts from one play to the next.
typedef struct {
    const Options *options;
    Messages *messages;
    const Random *random;
    bool can_break;        // whether Ctrl-C leads to READY, and not out of the program
    const View *last_view; // that has printed some of this game
    uint64_t counted;      // the bytes of this game that count towards PRINTOUT_LIMIT
    uint32_t columns;      // a hash of the symbols that it has counted
    const char *file;      // the name of this game, if it is one of several
    Forecaster forecaster; // of their endings
    Recorder recorder;
    Camera camera; // as the player has left it in the viewer
    int speed;     // there: how many times the pace has been doubled
    bool warned_of_width;
    bool broken; // the standard output cannot be written
} Printer;

static inline void printer_new_game(Printer *printer) {
    printer->last_view = NULL;
    printer->counted = 0;
    printer->camera = (Camera){.by_age = printer->camera.by_age};
    printer->speed = 0;
}

// Returns a page as the options ask for it.
Page printer_page(Printer *printer, const Place *where);

// Where the player wants play to pause.
typedef struct {
    uint64_t generation;
    bool direct; // whether to go straight there, forwards or back, and print nothing on the way
} Goal;

#define NO_GOAL ((Goal){GENERATION_LIMIT, false})

// A view, and how far it has come.
typedef struct {
    const View *view;
    void *state; // NULL until it has begun
    Page page;
    bool last_only; // whether it is shown no other generation
    uint64_t due;   // the next generation that it is to be shown
} Display;

// In the order in which they are shown a generation.
enum { DISPLAY_GIF, DISPLAY_PRINTOUT, DISPLAYS };

typedef struct {
    Printer *printer;
    Game *game;
    Plan plan;
    uint64_t end;    // the generation where it pauses or stops at the latest
    bool bounded;    // whether an option has set that
    Run *seek;       // to a direct goal
    Ending ending;   // once it has come to one
    Ending forecast; // that it will come to at its end, if that is known
    Display displays[DISPLAYS];
    uint64_t delay; // after each printed generation, in milliseconds
    bool awaited;   // whether someone is waiting for each of those
    bool watched;   // whether it is for the viewer
    bool begun;     // whether a view has been shown a generation
    Progress progress;
} Play;

// Sets up a play towards a goal. Whatever comes of this, it must be ended.
bool play_begin(Play *play, Printer *printer, Game *game, Goal goal);

// Plays a little towards the next generation that a view is to be shown.
Outcome play_on(Play *play);

// Whether it has come to an ending, or to where it pauses.
bool play_is_over(const Play *play);

// Shows the game's generation to the views that are due, and waits for the delay.
bool play_print(Play *play);

// These two are for the viewer, which has its own schedule. The first chooses again which endings
// to look for, after an edit. The second gives the present generation to an animation.
void play_replan(Play *play);
bool play_record(Play *play);

// Shows that a game is still on its way.
void play_show_progress(Play *play);

// Breaks play off, for the signal that has come. On the way to a direct goal, that leaves the game
// as it was.
bool play_interrupt(Play *play);

// Prints the last generation and the ending, and saves for --output. False if anything has failed.
// `ok` is whether all has gone well so far.
bool play_end(Play *play, bool ok);

// Finds and prints the facts of a world, as --identify does. Returns the bytes, or 0 if that fails
// or is cancelled.
uint64_t play_identify(const Options *options, const World *world, const Page *page);

// Carries out --soups. The settings are those of the command line, with the law of --rule.
Status play_soups(Printer *printer, Settings settings);

#endif
