// Playing a game at the console until it pauses or ends: how far, which generations the view is
// shown, the last line, and --output.
#ifndef LIFE_PLAY_H
#define LIFE_PLAY_H

#include "help/console/messages.h"
#include "help/console/options.h"
#include "help/console/terminal.h"
#include "rules/game/game.h"

// What lasts from one play to the next.
typedef struct {
    const Options *options;
    const Messages *messages;
    bool can_break; // whether Ctrl-C leads to READY, and not out of the program
    Page page;
    bool warned_of_width;
    bool broken; // the standard output cannot be written
} Printer;

typedef struct {
    Printer *printer;
    Game *game;
    Plan plan;
    uint64_t end; // the generation where it pauses or stops at the latest
    const View *view;
    void *view_state;
    uint64_t delay; // in milliseconds
    bool awaited;   // whether someone is waiting for each generation
    bool begun;     // whether the view has been offered a generation
    Progress progress;
} Play;

// With the threads, the memory and the view that the options give.
Plan play_plan(const Options *options, RunKind kind, uint64_t stop);

// Prepares to play at most `steps` generations. Whatever comes of this, the play must be ended.
bool play_begin(Play *play, Printer *printer, Game *game, uint64_t steps);

// Plays a little towards the next generation that is to be printed.
Outcome play_on(Play *play);

// Prints the game's generation, if that is still to do, and waits for the delay.
bool play_print(Play *play);

// Shows that a game is still on its way.
void play_show_progress(Play *play);

// What the signal that has come does to the game.
Outcome play_interruption(const Play *play);

// Prints the last generation and the ending, and saves for --output. False if anything has failed.
bool play_end(Play *play, Outcome outcome);

#endif
