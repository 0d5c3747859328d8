// The viewer: a game that is drawn in place, and steered by keys.
#ifndef LIFE_VIEWER_H
#define LIFE_VIEWER_H

#include "help/console/session.h"

// Plays a game that is watched, until the player leaves or the play is over. Returns whether all
// has gone well.
bool viewer_play(Session *session, Play *play);

// Lets the player draw on the board, for DRAW.
bool viewer_draw(Session *session, const Place *where);

#endif
