// Playing a game at the console until it pauses or ends: how far, which generations the view and
// the animation are shown, the last line, and --output.
#ifndef LIFE_PLAY_H
#define LIFE_PLAY_H

#include "help/console/messages.h"
#include "help/console/options.h"
#include "help/console/progress.h"
#include "rules/game/film.h"
#include "rules/game/save.h"
#include "rules/game/seek.h"

// What lasts from one play to the next.
typedef struct {
    const Options *options;
    Messages *messages;
    const Random *random;
    bool can_break;     // whether Ctrl-C leads to READY, and not out of the program
    Destination output; // of --output
    Page page;
    const View *last_view; // that has printed on the page
    bool written;          // whether --output has been, for any game
    Film film;             // for --output in the format gif
    uint64_t loop_start;   // the generation where that last began, or came round to its beginning
    bool frame_withheld;   // whether it has just come round, and so lacks the present generation
    bool warned_of_width;
    bool broken; // the standard output cannot be written
} Printer;

void printer_new_game(Printer *printer);

// Saves the game's board in any format. An animation gets one frame.
bool printer_save(const Printer *printer, const Game *game, Destination to, const Place *where);

// The latest game that has been changed since the last play, for --output; or NULL. It may be one
// that the present game has replaced.
Game *printer_find_due(const Printer *printer, Game *present);

// Writes that game.
bool printer_write_output(Printer *printer, Game *present);

// Where the player wants play to pause.
typedef struct {
    uint64_t generation;
    bool direct; // whether to go straight there, forwards or back, and print nothing on the way
} Goal;

#define NO_GOAL ((Goal){GENERATION_LIMIT, false})

typedef struct {
    Printer *printer;
    Game *game;
    Plan plan;
    uint64_t end;  // the generation where it pauses or stops at the latest
    bool bounded;  // whether an option has set that
    Run *seek;     // to a direct goal
    Ending ending; // once it has come to one
    const View *view;
    void *view_state;  // NULL until the view has begun
    uint64_t to_print; // the next generation that the view wants
    uint64_t unfilmed; // the generations before this one need no frame; or else NEVER
    uint64_t delay;    // in milliseconds
    bool awaited;      // whether someone is waiting for each generation
    bool begun;        // whether the view has been offered a generation
    Film earlier;      // the animation of another game, until this one is sure to replace it
    Progress progress;
} Play;

// With the threads, the memory and the view that the options give.
Plan play_plan(const Options *options, RunKind kind, uint64_t stop);

// Whatever comes of this, the play must be ended.
bool play_begin(Play *play, Printer *printer, Game *game, Goal goal);

// Plays a little towards the next generation that is to be printed or filmed.
Outcome play_on(Play *play);

// Whether it has come to an ending, or to where it pauses.
bool play_is_over(const Play *play);

// Prints and films the game's generation, if that is due, and waits for the delay.
bool play_print(Play *play);

// Shows that a game is still on its way.
void play_show_progress(Play *play);

// Breaks play off, for the signal that has come. On the way to a direct goal, that leaves the game
// as it was.
bool play_interrupt(Play *play);

// Prints the last generation and the ending, and saves for --output. False if anything has failed.
// `ok` is whether all has gone well so far.
bool play_end(Play *play, bool ok);

#endif
