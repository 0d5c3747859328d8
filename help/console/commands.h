// Carries out a command or a paste at the console. What they do to the game is in rules/game/; here
// the player is told of it.
#ifndef LIFE_COMMANDS_H
#define LIFE_COMMANDS_H

#include "help/console/session.h"

Event command_run(Session *session, const Line *line, const Place *where);

// Reads the rest of the paste that this line starts.
Event command_paste(Session *session, const Line *line, const Place *where);

// What to tell a player whose typed counters are not saved.
const char *command_advice_on_unsaved(const Session *session, const Game *unsaved);

// At a terminal it first asks, if typed counters would be lost.
Event command_leave(Session *session);

#endif
