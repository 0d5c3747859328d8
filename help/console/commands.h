// Carries out a command at the console, and tells the player what it did. What a command does to
// the game is in rules/game/.
#ifndef LIFE_COMMANDS_H
#define LIFE_COMMANDS_H

#include "help/console/session.h"

Event command_run(Session *session, const Line *line, const Place *where);

#endif
