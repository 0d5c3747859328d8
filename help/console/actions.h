// What each command does. The table in commands.c has checked what it can; a command that fails
// has reported why, and changed nothing.
#ifndef LIFE_ACTIONS_H
#define LIFE_ACTIONS_H

#include "help/console/session.h"

typedef bool Action(Session *session, Text arguments, const Place *where);

// In actions.c: those that look, and those that steer.
Action do_help, do_catalog, do_show, do_step, do_continue, do_new, do_bye;

// In edits.c: those that change the game.
Action do_put, do_random, do_erase, do_undo, do_edge, do_rule;

// In files.c.
Action do_old, do_save;

#endif
