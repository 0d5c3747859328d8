// What is printed while a game is played: which generations, in what form, and the last line.
#ifndef LIFE_PRINTOUT_H
#define LIFE_PRINTOUT_H

#include "help/console/progress.h"
#include "help/console/session.h"
#include "rules/formats/picture.h"
#include "rules/formats/plot.h"

// For one stretch of play.
typedef struct {
    Session *session;
    View view;
    uint64_t end;   // the generation where the stretch ends at the latest
    uint64_t delay; // in milliseconds
    bool awaited;   // whether someone is waiting for each generation
    bool begun;     // whether the first generation has been dealt with
    bool limited;   // by PRINTOUT_LIMIT
    Square focus;   // what --watch keeps in view
    Picture picture;
    Plot plot;
    Progress progress;
} Printout;

// Whatever comes of this, the printout must be ended.
bool printout_begin(Printout *printout, Session *session, uint64_t end);

// The next generation that it wants to see.
uint64_t printout_next(const Printout *printout);

// Prints the game's generation, if that is still to do, and pauses.
bool printout_generation(Printout *printout);

// Tells of a game that is still on its way.
void printout_busy(Printout *printout);

// Prints the last generation and the ending. Returns the outcome, or OUTCOME_FAILED.
Outcome printout_end(Printout *printout, Outcome outcome);

#endif
