// PARENT and FIND at the console: waiting for a search, and telling what came of it.
#ifndef LIFE_FINDING_H
#define LIFE_FINDING_H

#include "help/console/session.h"
#include "rules/search/search.h"

// Each makes a search, and prints its last line. An answer is printed before that, and becomes the
// game. They return false only for a failure, which has been reported.
bool find_ancestor(Session *session, unsigned generations, const Place *where);
bool find_pattern(Session *session, Order order, const Place *where);

// Whether --parent or --find is to take the place of playing the game.
bool finding_is_due(const Session *session);

// Carries that out, and returns the event that follows.
Event finding_take_turn(Session *session);

#endif
