// What comes before and after a stretch of play.
#ifndef LIFE_STRETCH_H
#define LIFE_STRETCH_H

#include "help/console/session.h"

// How far the game is to be played now.
Plan stretch_plan(const Session *session);
uint64_t stretch_end(const Session *session, const Plan *plan);

// Refuses, before the first generation, a game that --output could not save.
bool stretch_may_begin(Session *session);

// What a signal that has come does to the game.
Outcome stretch_interruption(const Session *session);

// Saves for --output, gives any hint, and chooses the next stage.
void stretch_conclude(Session *session, Outcome outcome);

#endif
